#include "load/blob.h"

#include "base/memory.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    _Atomic int references;
    size_t size;
    alignas(max_align_t) char bytes[];
} Blob;

static Blob *blob_of(const void *bytes)
{
    return (Blob *)((char *)bytes - offsetof(Blob, bytes));
}

void *blob_new(const void *bytes, size_t size)
{
    /* The spare byte keeps an empty blob's pointer inside its block, where leak checkers look. */
    Blob *blob = memory_new(1, sizeof *blob + size + 1);
    blob->references = 1;
    blob->size = size;
    return memcpy(blob->bytes, bytes, size);
}

char *blob_string(const char *string)
{
    return blob_new(string, strlen(string) + 1);
}

static void *blob_retain(const void *blob)
{
    blob_of(blob)->references++;
    return blob_of(blob)->bytes;
}

void blob_release(const void *blob)
{
    if (blob && --blob_of(blob)->references == 0)
        free(blob_of(blob));
}

void *blob_share(void *own, const void *other)
{
    const size_t size = blob_of(own)->size;
    if (own == other || size != blob_of(other)->size || memcmp(own, other, size) != 0)
        return own;
    blob_release(own);
    return blob_retain(other);
}
