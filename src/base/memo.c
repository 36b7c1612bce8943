#include "base/memo.h"

#include "base/memory.h"

#include <stdlib.h>

Memo *memo_new(int count)
{
    Memo *memo = memory_new(1, sizeof *memo + (size_t)count * sizeof memo->blocks[0]);
    memo->count = count;
    return memo;
}

void memo_free(Memo *memo)
{
    for (int slot = 0; memo && slot < memo->count; slot++)
        free(memo->blocks[slot]);
    free(memo);
}

const void *memo_keep(Memo *memo, int slot, void *block)
{
    void *kept = NULL;
    if (atomic_compare_exchange_strong(&memo->blocks[slot], &kept, block))
        return block;
    free(block);
    return kept;
}
