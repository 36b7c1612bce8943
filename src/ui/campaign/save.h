/* What the player has done in the campaign, saved under the XDG state folder. */
#ifndef UI_CAMPAIGN_SAVE_H
#define UI_CAMPAIGN_SAVE_H

#include "base/problem.h"
#include "sim/world.h"
#include "json/user_file.h"

enum {
    SAVE_FORMAT = 1,
    MAX_RECORDS = 256, /* levels from other data folders keep theirs */
};

typedef struct {
    char id[ID_SIZE];
    bool cleared;
    LevelTally best;    /* of the fastest clear */
    int32_t checkpoint; /* of the run that is under way; 0 without one */
    LevelTally run;
    bool unsaved; /* a write of it has failed */
} LevelRecord;

typedef struct {
    LevelRecord records[MAX_RECORDS];
    int32_t count;
} Save;

extern const UserFile SAVE_FILE; /* of a Save */

/* Where writing is forbidden, as in an arcade, progress starts empty and stays in memory. */
bool save_load(Save *save, Problems *problems);

/* An empty one for a level that has not been played. */
LevelRecord save_record(const Save *save, const char *id);

/* Each changes one level's record, over whatever another copy of the game has saved meanwhile.
 * The change holds in `save` even if it cannot be saved. */
bool save_reach(Save *save, const char *id, int32_t checkpoint, LevelTally run, Problems *problems);
bool save_clear(Save *save, const char *id, LevelTally run, Problems *problems);

/* Writes what could not be saved earlier, if anything. */
bool save_retry(Save *save, Problems *problems);

/* A shipped level opens when the one before it is cleared. A user's own is always open. */
bool save_is_open(const Save *save, const Rules *rules, int32_t level);

#endif
