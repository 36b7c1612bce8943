/* Reading and replacing whole files, and where a user's files live. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/text.h"

enum {
    PATH_SIZE = 4096,
    KIB = 1024,
    MIB = 1024 * 1024,
};

/* Both add to `text`, and refuse more than `limit` bytes. Pipes can be read too. */
bool file_read_bytes(const char *path, size_t limit, Text *text, Problems *problems);
bool file_read_text(const char *path, size_t limit, Text *text, Problems *problems); /* decoded */

/* The second half of file_read_text, for bytes that were read from `path`. */
bool file_decode(const char *path, const Text *bytes, Text *text, Problems *problems);

/* Replaces the file whole or leaves it as it was. Follows links and keeps the mode. */
bool file_replace(const char *path, const void *bytes, size_t length, Problems *problems);

/* Asks early whether that would be allowed, for work that is written only later. */
bool file_check_writable(const char *path, Problems *problems);

/* Like mkdir -p, for the path itself or for the folder that it is in. */
bool file_make_folder(const char *path, Problems *problems);
bool file_make_parent(const char *path, Problems *problems);
bool file_make_private_parent(const char *path, Problems *problems); /* 0700, as XDG asks */

/* Makes other instances wait while this one reads a file, changes it and writes it back. Where
 * the folder cannot be locked, the work goes ahead without. */
int file_lock_parent(const char *path);
void file_unlock(int lock);

/* From now on, no file is replaced and no folder is made. */
void file_forbid_writing(void);
bool file_writing_is_forbidden(void);

/* Makes an exception for the paths that start so. The string must last, and two can be given. */
void file_allow_writing_in(const char *folder);

/* Whether keys, settings and progress have somewhere to go. */
bool file_keeps_user_files(void);

/* Both ends are closed in any program that is started. False with errno set. */
bool file_pipe(int ends[2], bool blocks);

bool file_exists(const char *path);
bool file_has_target(const char *path); /* the same, but false for a link to nothing */
bool file_is_folder(const char *path);

/* False if the result is too long. */
bool file_join(char path[PATH_SIZE], const char *folder, const char *name);

/* ringside/NAME under the XDG config or state folder. False if the user has no home. */
bool file_config_path(char path[PATH_SIZE], const char *name);
bool file_state_path(char path[PATH_SIZE], const char *name);

#endif
