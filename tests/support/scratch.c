#include "support/scratch.h"

#include "base/file.h"
#include "base/memory.h"
#include "support/problems.h"

#include <check.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static char folder[PATH_SIZE];
static pid_t owner;
static Arena strings;

static int scratch_remove_entry(const char *path, const struct stat *status, int type,
                                struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

static void scratch_remove(void)
{
    if (getpid() == owner)
        nftw(folder, scratch_remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_folder(void)
{
    if (folder[0] == '\0') {
        const char *temporary = getenv("TMPDIR");
        file_join(folder, temporary && temporary[0] ? temporary : "/tmp", "ringside-test-XXXXXX");
        ck_assert_ptr_nonnull(mkdtemp(folder));
        owner = getpid();
        atexit(scratch_remove);
    }
    return folder;
}

const char *scratch_path(const char *name)
{
    char path[PATH_SIZE];
    ck_assert(file_join(path, scratch_folder(), name));
    return arena_string(&strings, path, strlen(path));
}

const char *scratch_write_bytes(const char *name, const void *bytes, size_t length)
{
    const char *path = scratch_path(name);
    Problems problems = { 0 };
    file_make_parent(path, &problems);
    assert_no_errors(&problems);
    FILE *file = fopen(path, "wb");
    ck_assert_ptr_nonnull(file);
    ck_assert_uint_eq(fwrite(bytes, 1, length, file), length);
    ck_assert_int_eq(fclose(file), 0);
    return path;
}

const char *scratch_write(const char *name, const char *text)
{
    return scratch_write_bytes(name, text, strlen(text));
}

const char *scratch_read(const char *name)
{
    Problems problems = { 0 };
    Text text = { 0 };
    file_read_bytes(scratch_path(name), SIZE_MAX, &text, &problems);
    assert_no_errors(&problems);
    const char *kept = arena_string(&strings, text_string(&text), text.length);
    text_free(&text);
    return kept;
}

void scratch_fill_disk(bool full)
{
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = full ? 0 : limit.rlim_max;
    /* No assertion here: Check writes each one to a file. */
    if (setrlimit(RLIMIT_FSIZE, &limit) != 0)
        abort();
}
