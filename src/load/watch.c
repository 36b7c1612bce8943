#include "load/watch.h"

#include "base/memory.h"
#include "load/folders.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <xxhash.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

enum {
    COARSEST_CLOCK_SECONDS = 2, /* of any file system's time stamps */
};

/* A digest of the files: of their status alone, or of their contents. */
typedef struct {
    uint64_t hash;
    bool reads;
    bool fresh; /* a file is so new that a further save might leave its status as it is */
    time_t now;
    size_t bytes;
} Digest;

struct Watch {
    Arena strings;
    DataOptions options;
    Digest status, contents;
    Problems ignored; /* the load that follows a change reports them */
};

static void watch_mix(Digest *digest, const void *bytes, size_t length)
{
    digest->hash = XXH3_64bits_withSeed(bytes, length, digest->hash);
}

static bool watch_visit(const DataFile *file, void *context)
{
    Digest *digest = context;
    const struct stat *status = file->status;
    watch_mix(digest, &file->layer, sizeof file->layer);
    watch_mix(digest, file->path, strlen(file->path));
    if (digest->reads) {
        Problems ignored = { 0 };
        Text text = { 0 };
        file_read_bytes(file->path, MAX_SOURCES_BYTES, &text, &ignored);
        watch_mix(digest, text_string(&text), text.length);
        digest->bytes += text.length;
        text_free(&text);
        return digest->bytes <= 2 * MAX_SOURCES_BYTES;
    }
    const int64_t facts[] = { (int64_t)status->st_ino, status->st_size,
                              status->st_mtim.tv_sec,  status->st_mtim.tv_nsec,
                              status->st_ctim.tv_sec,  status->st_ctim.tv_nsec };
    watch_mix(digest, facts, sizeof facts);
    digest->fresh |= llabs(digest->now - status->st_ctim.tv_sec) <= COARSEST_CLOCK_SECONDS;
    return true;
}

static Digest watch_digest(Watch *watch, bool reads)
{
    Digest digest = { .reads = reads, .now = time(NULL) };
    problems_clear(&watch->ignored);
    folders_walk(&watch->options, watch_visit, &digest, &watch->ignored);
    watch_mix(&digest, &watch->ignored.count, sizeof watch->ignored.count);
    return digest;
}

static const char *watch_keep(Watch *watch, const char *string)
{
    return string ? arena_string(&watch->strings, string, strlen(string)) : NULL;
}

Watch *watch_open(const DataOptions *options)
{
    Watch *watch = memory_new(1, sizeof *watch);
    char shipped[PATH_SIZE];
    data_options_shipped(options, shipped);
    watch->options.shipped = watch_keep(watch, shipped);
    watch->options.rules = watch_keep(watch, options->rules);
    watch->options.folder = watch_keep(watch, options->folder);
    watch->status = watch_digest(watch, false);
    watch->contents = watch_digest(watch, true);
    return watch;
}

void watch_close(Watch *watch)
{
    if (watch)
        arena_free(&watch->strings);
    free(watch);
}

bool watch_poll(Watch *watch)
{
    const Digest status = watch_digest(watch, false);
    if (status.hash == watch->status.hash && !watch->status.fresh)
        return false;
    const uint64_t before = watch->contents.hash;
    watch->status = status;
    watch->contents = watch_digest(watch, true);
    return watch->contents.hash != before;
}
