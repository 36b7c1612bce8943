#include "base/file.h"

#include "base/encoding.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    READ_CHUNK = 16 * KIB,
    MAX_LINKS = 32,
    MAX_TEMPORARY_TRIES = 100,
};

static bool writing_forbidden;
static const char *allowed_folders[2];

void file_forbid_writing(void)
{
    writing_forbidden = true;
}

bool file_writing_is_forbidden(void)
{
    return writing_forbidden;
}

void file_allow_writing_in(const char *folder)
{
    allowed_folders[allowed_folders[0] != NULL] = folder;
}

static bool file_may_write(const char *path)
{
    for (int i = 0; i < COUNT_OF(allowed_folders); i++)
        if (allowed_folders[i] && text_starts_with(path, allowed_folders[i]) &&
            !strstr(path, "/../"))
            return true;
    return !writing_forbidden;
}

bool file_keeps_user_files(void)
{
    char path[PATH_SIZE];
    return !writing_forbidden || (file_state_path(path, "") && file_may_write(path));
}

static bool file_error(Problems *problems, const char *path, const char *action, int error)
{
    return problems_error(problems, IN_FILE(path), NULL, "cannot %s: %s", action, strerror(error));
}

/* A standard stream may be a socket, which cannot be opened again by its name. */
static int file_open(const char *path, int flags)
{
    if (strcmp(path, flags == O_RDONLY ? "/dev/stdin" : "/dev/stdout") == 0)
        return fcntl(flags == O_RDONLY ? STDIN_FILENO : STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
    return open(path, flags | O_CLOEXEC | O_NOCTTY);
}

/* After a failed read or write. Whoever gave us the stream may have made it non-blocking. */
static bool file_can_retry(int descriptor, short events)
{
    if (errno == EAGAIN && poll(&(struct pollfd){ descriptor, events, 0 }, 1, -1) > 0)
        return true;
    return errno == EINTR;
}

/* These helpers return 0 or an errno value. */
static int file_read_all(int descriptor, size_t limit, Text *text)
{
    char chunk[READ_CHUNK];
    struct stat status;
    text_add(text, "");
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) &&
        (uint64_t)status.st_size > limit)
        return EFBIG;
    for (size_t total = 0;;) {
        const ssize_t got = read(descriptor, chunk, sizeof chunk);
        if (got == 0)
            return 0;
        if (got < 0 && !file_can_retry(descriptor, POLLIN))
            return errno;
        if (got < 0)
            continue;
        total += (size_t)got;
        if (total > limit)
            return EFBIG;
        text_add_bytes(text, chunk, (size_t)got);
    }
}

bool file_read_bytes(const char *path, size_t limit, Text *text, Problems *problems)
{
    const int descriptor = file_open(path, O_RDONLY);
    if (descriptor < 0)
        return file_error(problems, path, "read", errno);
    const int error = file_read_all(descriptor, limit, text);
    close(descriptor);
    if (error == EFBIG)
        return problems_error(problems, IN_FILE(path), NULL, "larger than the limit of %zu bytes",
                              limit);
    return error == 0 || file_error(problems, path, "read", error);
}

bool file_decode(const char *path, const Text *bytes, Text *text, Problems *problems)
{
    return encoding_decode(bytes->bytes, bytes->length, text) ||
           problems_error(problems, IN_FILE(path), NULL,
                          "not a text file (it holds a NUL byte); save it as plain UTF-8 text");
}

bool file_read_text(const char *path, size_t limit, Text *text, Problems *problems)
{
    Text raw = { 0 };
    const bool read =
        file_read_bytes(path, limit, &raw, problems) && file_decode(path, &raw, text, problems);
    text_free(&raw);
    return read;
}

static size_t file_folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

/* Unlike realpath, this follows a link to a file that does not exist yet. */
static int file_follow_links(const char *path, char target[PATH_SIZE])
{
    if (snprintf(target, PATH_SIZE, "%s", path) >= PATH_SIZE)
        return ENAMETOOLONG;
    for (int i = 0; i < MAX_LINKS; i++) {
        char link[PATH_SIZE];
        const ssize_t length = readlink(target, link, sizeof link);
        if (length <= 0)
            return 0;
        const size_t start = link[0] == '/' ? 0 : file_folder_length(target);
        if (start + (size_t)length >= PATH_SIZE)
            return ENAMETOOLONG;
        memcpy(target + start, link, (size_t)length);
        target[start + (size_t)length] = '\0';
    }
    return ELOOP;
}

static int file_write_and_close(int descriptor, const char *bytes, size_t length, bool sync)
{
    int error = 0;
    while (length > 0 && error == 0) {
        const ssize_t wrote = write(descriptor, bytes, length);
        if (wrote < 0 && !file_can_retry(descriptor, POLLOUT))
            error = errno;
        if (wrote > 0) {
            bytes += wrote;
            length -= (size_t)wrote;
        }
    }
    if (error == 0 && sync && fsync(descriptor) != 0 && errno != EINVAL)
        error = errno;
    if (close(descriptor) != 0 && error == 0)
        error = errno;
    return error;
}

/* Not mkstemp, which would ignore the umask. The leading dot hides it from the data watcher. */
static int file_open_beside(const char *target, char temporary[PATH_SIZE])
{
    for (int attempt = 0; attempt < MAX_TEMPORARY_TRIES; attempt++) {
        if (snprintf(temporary, PATH_SIZE, "%.*s.ringside-%ld-%d.tmp",
                     (int)file_folder_length(target), target, (long)getpid(),
                     attempt) >= PATH_SIZE) {
            errno = ENAMETOOLONG;
            break;
        }
        const int descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
    }
    return -1;
}

static int file_swap_in(const char *path, const struct stat *old, const void *bytes, size_t length)
{
    char target[PATH_SIZE];
    char temporary[PATH_SIZE];
    int error = file_follow_links(path, target);
    if (error != 0)
        return error;
    if (old && access(target, W_OK) != 0)
        return errno;
    const int descriptor = file_open_beside(target, temporary);
    if (descriptor < 0)
        return errno;
    if (old)
        fchmod(descriptor, old->st_mode & 0777); /* some file systems have no modes */
    error = file_write_and_close(descriptor, bytes, length, true);
    if (error == 0 && rename(temporary, target) != 0)
        error = errno;
    if (error != 0)
        unlink(temporary);
    return error;
}

bool file_replace(const char *path, const void *bytes, size_t length, Problems *problems)
{
    if (!file_may_write(path))
        return file_error(problems, path, "write", EROFS);
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    int error = 0;
    if (exists && !S_ISREG(old.st_mode)) {
        /* A pipe or a device is written to, never replaced. */
        const int descriptor = file_open(path, O_WRONLY);
        error = descriptor < 0 ? errno : file_write_and_close(descriptor, bytes, length, false);
    } else {
        error = file_swap_in(path, exists ? &old : NULL, bytes, length);
    }
    return error == 0 || file_error(problems, path, "write", error);
}

bool file_check_writable(const char *path, Problems *problems)
{
    char folder[PATH_SIZE];
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    snprintf(folder, sizeof folder, "%.*s.", (int)file_folder_length(path), path);
    if (exists && S_ISDIR(old.st_mode))
        return file_error(problems, path, "write", EISDIR);
    /* A plain file is replaced by a new one beside it. */
    const bool needs_folder = !exists || S_ISREG(old.st_mode);
    return ((!exists || access(path, W_OK) == 0) &&
            (!needs_folder || access(folder, W_OK | X_OK) == 0)) ||
           file_error(problems, path, "write", errno);
}

static bool file_make_folders(const char *path, size_t length, mode_t mode, Problems *problems)
{
    char folder[PATH_SIZE];
    if (!file_may_write(path))
        return file_error(problems, path, "make the folder", EROFS);
    if (length >= PATH_SIZE)
        return file_error(problems, path, "make the folder", ENAMETOOLONG);
    for (size_t end = 1; end <= length; end++) {
        if (end < length && path[end] != '/')
            continue;
        snprintf(folder, sizeof folder, "%.*s", (int)end, path);
        const int error = mkdir(folder, mode) == 0 ? 0 : errno;
        if (error != 0 && !file_is_folder(folder))
            return file_error(problems, folder, "make the folder", error);
    }
    return true;
}

bool file_make_folder(const char *path, Problems *problems)
{
    return file_make_folders(path, strlen(path), 0777, problems);
}

bool file_make_parent(const char *path, Problems *problems)
{
    return file_make_folders(path, file_folder_length(path), 0777, problems);
}

bool file_make_private_parent(const char *path, Problems *problems)
{
    return file_make_folders(path, file_folder_length(path), 0700, problems);
}

/* The folder is locked, since a save replaces the file and a lock on it would go with it. */
int file_lock_parent(const char *path)
{
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%.*s.", (int)file_folder_length(path), path);
    const int lock = open(folder, O_RDONLY | O_CLOEXEC);
    while (lock >= 0 && flock(lock, LOCK_EX) != 0 && errno == EINTR)
        continue;
    return lock;
}

void file_unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}

bool file_exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

bool file_has_target(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 || (errno != ENOENT && errno != ENOTDIR);
}

bool file_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool file_join(char path[PATH_SIZE], const char *folder, const char *name)
{
    const char *slash = folder[0] == '\0' || text_ends_with(folder, "/") ? "" : "/";
    return snprintf(path, PATH_SIZE, "%s%s%s", folder, slash, name) < PATH_SIZE;
}

static bool file_user_path(char path[PATH_SIZE], const char *variable, const char *under_home,
                           const char *name)
{
    const char *folder = getenv(variable);
    if (folder && folder[0] == '/')
        return snprintf(path, PATH_SIZE, "%s/ringside/%s", folder, name) < PATH_SIZE;
    const char *home = getenv("HOME");
    return home && home[0] &&
           snprintf(path, PATH_SIZE, "%s/%s/ringside/%s", home, under_home, name) < PATH_SIZE;
}

bool file_config_path(char path[PATH_SIZE], const char *name)
{
    return file_user_path(path, "XDG_CONFIG_HOME", ".config", name);
}

bool file_state_path(char path[PATH_SIZE], const char *name)
{
    return file_user_path(path, "XDG_STATE_HOME", ".local/state", name);
}

bool file_pipe(int ends[2], bool blocks)
{
    if (pipe(ends) != 0)
        return false;
    for (int end = 0; end < 2; end++) {
        fcntl(ends[end], F_SETFD, FD_CLOEXEC);
        fcntl(ends[end], F_SETFL, blocks ? 0 : O_NONBLOCK);
    }
    return true;
}
