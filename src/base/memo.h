/* Results that are worked out from something immutable when first wanted, and then kept. Any
 * thread may use a memo: two that race both do the work, and one result is thrown away. */
#ifndef BASE_MEMO_H
#define BASE_MEMO_H

#include <stdatomic.h>

typedef struct Memo {
    int count;
    _Atomic(void *) blocks[];
} Memo;

Memo *memo_new(int count);
void memo_free(Memo *memo); /* with its blocks; it takes NULL */

/* NULL until something has been kept there. */
static inline const void *memo_find(Memo *memo, int slot)
{
    return atomic_load_explicit(&memo->blocks[slot], memory_order_acquire);
}

/* Takes over a block from memory_new, and returns the one that the slot holds from here on. */
const void *memo_keep(Memo *memo, int slot, void *block);

#endif
