#include "json/user_file.h"

#include "json/value.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_KEPT_ASIDE = 1000
};

typedef enum {
    FOUND_NOTHING,
    FOUND_SOUND,
    FOUND_DAMAGED,
    FOUND_NEWER,
} Found;

static Found user_file_parse(const UserFile *file, const char *path, const Text *bytes, void *value,
                             Problems *problems)
{
    Text text = { 0 };
    Json *root = file_decode(path, bytes, &text, problems)
                     ? json_parse(path, text_string(&text), problems)
                     : NULL;
    Found found = FOUND_SOUND;
    if (!root || !json_format(root, file->format, problems) || !file->read(root, value, problems)) {
        found = json_format_is_newer(root, file->format) ? FOUND_NEWER : FOUND_DAMAGED;
        file->reset(value);
    }
    json_free(root);
    text_free(&text);
    return found;
}

bool user_file_read(const UserFile *file, const char *path, void *value, Problems *problems)
{
    Text bytes = { 0 };
    file->reset(value);
    const bool read = file_read_bytes(path, file->limit, &bytes, problems) &&
                      user_file_parse(file, path, &bytes, value, problems) == FOUND_SOUND;
    text_free(&bytes);
    return read;
}

bool user_file_load(const UserFile *file, void *value, Problems *problems)
{
    char path[PATH_SIZE];
    file->reset(value);
    return !file->locate(path, file->name) || !file_has_target(path) ||
           user_file_read(file, path, value, problems);
}

/* A copy, not a move: the file may be a link, and must stay if the new one has no room. */
static bool user_file_replace_damaged(const char *path, const Text *old, const Text *text,
                                      Problems *problems)
{
    char aside[PATH_SIZE + ID_SIZE];
    for (int number = 1; number <= MAX_KEPT_ASIDE; number++) {
        snprintf(aside, sizeof aside, "%s.damaged-%d", path, number);
        if (file_exists(aside))
            continue;
        if (!file_replace(aside, old->bytes, old->length, problems))
            return false;
        if (!file_replace(path, text->bytes, text->length, problems)) {
            remove(aside);
            return false;
        }
        problems_warning(problems, NOWHERE, NULL, "the damaged file is kept as %s",
                         strrchr(aside, '/') + 1);
        return true;
    }
    return problems_error(problems, IN_FILE(path), NULL,
                          "not saved: it is damaged, and %d earlier copies are in the way",
                          MAX_KEPT_ASIDE);
}

static bool user_file_change(const UserFile *file, const char *path, const Text *old,
                             UserFileChange change, void *context, Problems *problems)
{
    Problems *ignored = memory_new(1, sizeof *ignored);
    void *stored = memory_new(1, file->value_size);
    Text text = { 0 };
    file->reset(stored);
    const Found found =
        old->bytes ? user_file_parse(file, path, old, stored, ignored) : FOUND_NOTHING;
    bool saved = false;
    if (found == FOUND_NEWER)
        problems_error(problems, IN_FILE(path), NULL,
                       "not saved: a newer Ringside wrote this file, so it is left alone");
    else if (change(found == FOUND_SOUND ? stored : NULL, context, &text, problems))
        saved = found == FOUND_DAMAGED ? user_file_replace_damaged(path, old, &text, problems)
                                       : file_replace(path, text.bytes, text.length, problems);
    text_free(&text);
    free(stored);
    free(ignored);
    return saved;
}

bool user_file_update(const UserFile *file, UserFileChange change, void *context,
                      Problems *problems)
{
    char path[PATH_SIZE];
    if (!file->locate(path, file->name))
        return problems_error(problems, NOWHERE, NULL, "cannot save %s: HOME is not set",
                              file->name);
    if (!file_has_target(path) && !file_make_private_parent(path, problems))
        return false;
    const int lock = file_lock_parent(path);
    Text old = { 0 };
    const bool saved =
        (!file_has_target(path) || file_read_bytes(path, file->limit, &old, problems)) &&
        user_file_change(file, path, &old, change, context, problems);
    text_free(&old);
    file_unlock(lock);
    return saved;
}
