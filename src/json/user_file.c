#include "json/user_file.h"

#include "json/value.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_KEPT_ASIDE = 1000
};

typedef enum {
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

static Found user_file_judge(const UserFile *file, const char *path, const Text *bytes)
{
    Problems *ignored = memory_new(1, sizeof *ignored);
    void *value = memory_new(1, file->value_size);
    file->reset(value);
    const Found found = user_file_parse(file, path, bytes, value, ignored);
    free(value);
    free(ignored);
    return found;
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

static bool user_file_replace(const UserFile *file, const char *path, const Text *old,
                              const Text *text, Problems *problems)
{
    switch (user_file_judge(file, path, old)) {
    case FOUND_NEWER:
        return problems_error(problems, IN_FILE(path), NULL,
                              "not saved: a newer Ringside wrote this file, so it is left alone");
    case FOUND_DAMAGED:
        return user_file_replace_damaged(path, old, text, problems);
    default:
        return file_replace(path, text->bytes, text->length, problems);
    }
}

bool user_file_save(const UserFile *file, const Text *text, Problems *problems)
{
    char path[PATH_SIZE];
    if (!file->locate(path, file->name))
        return problems_error(problems, NOWHERE, NULL, "cannot save %s: HOME is not set",
                              file->name);
    if (!file_has_target(path))
        return file_make_parent(path, problems) &&
               file_replace(path, text->bytes, text->length, problems);
    Text old = { 0 };
    const bool saved = file_read_bytes(path, file->limit, &old, problems) &&
                       user_file_replace(file, path, &old, text, problems);
    text_free(&old);
    return saved;
}
