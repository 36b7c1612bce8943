#include "base/memory.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 16,
    CHUNK_BYTES = 16 * 1024,
};

typedef struct ArenaChunk {
    struct ArenaChunk *next;
    size_t used, size;
    alignas(max_align_t) unsigned char bytes[];
} ArenaChunk;

static void *memory_checked(void *block)
{
    if (!block)
        abort();
    return block;
}

void *memory_new(size_t count, size_t size)
{
    return memory_checked(calloc(count ? count : 1, size ? size : 1));
}

void *memory_resize(void *block, size_t count, size_t size)
{
    size_t bytes = 0;
    const bool overflows = __builtin_mul_overflow(count, size, &bytes);
    return memory_checked(overflows ? NULL : realloc(block, bytes ? bytes : 1));
}

char *memory_string(const char *string)
{
    return memory_checked(strdup(string));
}

void *memory_grow(void *array, int count, int *capacity, size_t size)
{
    if (count < *capacity)
        return array;
    *capacity = int_max(FIRST_CAPACITY, 2 * count);
    return memory_resize(array, (size_t)*capacity, size);
}

void *arena_new(Arena *arena, size_t size)
{
    size = (size + alignof(uint64_t) - 1) / alignof(uint64_t) * alignof(uint64_t);
    ArenaChunk *chunk = arena->chunks;
    if (!chunk || chunk->size - chunk->used < size) {
        const size_t room = size > CHUNK_BYTES ? size : CHUNK_BYTES;
        chunk = memory_new(1, sizeof *chunk + room);
        chunk->next = arena->chunks;
        chunk->size = room;
        arena->chunks = chunk;
    }
    void *block = chunk->bytes + chunk->used;
    chunk->used += size;
    return block;
}

char *arena_string(Arena *arena, const char *bytes, size_t length)
{
    return memcpy(arena_new(arena, length + 1), bytes, length);
}

void arena_free(Arena *arena)
{
    ArenaChunk *chunk = arena->chunks;
    arena->chunks = NULL;
    while (chunk) {
        ArenaChunk *next = chunk->next;
        free(chunk);
        chunk = next;
    }
}
