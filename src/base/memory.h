/* Allocation that never returns NULL. Every input has a size limit, so running out aborts. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include "base/units.h"

/* Zeroed. Release the results of these three with free(). */
void *memory_new(size_t count, size_t size);
void *memory_resize(void *block, size_t count, size_t size);
char *memory_string(const char *string);

/* Returns the array, moved if it had no room for an item at index `count`. */
void *memory_grow(void *array, int count, int *capacity, size_t size);

/* Many small zeroed blocks that are freed together. Start from `= { 0 }`. */
typedef struct {
    struct ArenaChunk *chunks;
} Arena;

void *arena_new(Arena *arena, size_t size);
char *arena_string(Arena *arena, const char *bytes, size_t length);
void arena_free(Arena *arena);

#endif
