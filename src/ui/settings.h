/* The user's saved preferences: settings.json in the XDG config folder. */
#ifndef UI_SETTINGS_H
#define UI_SETTINGS_H

#include "json/field.h"
#include "json/user_file.h"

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
extern const UserFile SETTINGS_FILE; /* of a Settings */

bool settings_save(const Settings *settings, Problems *problems);

#endif
