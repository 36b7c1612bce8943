/* The files that the game keeps for its user: keys, settings and progress. What one of them holds
 * is never lost to a save, even if it cannot be understood. */
#ifndef JSON_USER_FILE_H
#define JSON_USER_FILE_H

#include "base/file.h"
#include "json/json.h"

typedef struct {
    const char *name;
    bool (*locate)(char path[PATH_SIZE],
                   const char *name); /* file_config_path or file_state_path */
    int format;
    size_t limit; /* bytes */
    size_t value_size;
    /* Gives the value its defaults. */
    void (*reset)(void *value);
    bool (*read)(const Json *root, void *value, Problems *problems);
} UserFile;

/* Both always fill `value`. After an error it has its defaults, and they return false. The first
 * takes no file for an empty one. */
bool user_file_load(const UserFile *file, void *value, Problems *problems);
bool user_file_read(const UserFile *file, const char *path, void *value, Problems *problems);

/* Adds the file's new text: the caller's change, made to `stored`. That is what the file holds at
 * this moment, or NULL if it is missing or damaged. False, with an error, saves nothing. */
typedef bool (*UserFileChange)(void *stored, void *context, Text *text, Problems *problems);

/* Instances take turns, so each change is made over the others'. A damaged file is first copied
 * to NAME.damaged-N, with a warning. One that cannot be read, or that a later release wrote, is
 * left alone, with an error. */
bool user_file_update(const UserFile *file, UserFileChange change, void *context,
                      Problems *problems);

#endif
