/* The user's saved preferences: settings.json in the XDG config folder. */
#ifndef UI_SETTINGS_H
#define UI_SETTINGS_H

#include "json/field.h"

enum {
    SETTINGS_FORMAT = 1
};

typedef struct {
    bool sound;
    bool shake;
    bool flashes;
    bool tint;
} Settings;

extern const Field SETTINGS_FIELDS[];

/* Always fills `settings`. With no file they are the defaults; with a broken one they are too,
 * and it returns false. */
bool settings_load(Settings *settings, Problems *problems);

/* Like settings_load, from a file that must exist. */
bool settings_read(const char *path, Settings *settings, Problems *problems);

/* A file that cannot be read is first kept aside as settings.json.broken, with a warning. */
bool settings_save(const Settings *settings, Problems *problems);

#endif
