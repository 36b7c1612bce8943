/* The user's saved preferences: settings.json in the XDG config folder. */
#ifndef UI_SETTINGS_H
#define UI_SETTINGS_H

#include "json/field.h"
#include "json/user_file.h"

enum {
    SETTINGS_FORMAT = 1
};

#define VERSUS_RULES "tournament" /* what the match set-up opens on, until others are chosen */

typedef struct {
    char rules[ID_SIZE]; /* last chosen in the match set-up, or empty */
    bool sound;
    bool shake;
    bool flashes;
    bool tint;
    bool latched;
    uint32_t unsaved; /* a bit for each field whose save has failed */
} Settings;

extern const Field SETTINGS_FIELDS[];
extern const UserFile SETTINGS_FILE; /* of a Settings */

/* Saves only the member that `changed` points to: the rest may have been set by flags for this
 * run alone, or changed by another instance. */
bool settings_save(Settings *settings, const void *changed, Problems *problems);

#endif
