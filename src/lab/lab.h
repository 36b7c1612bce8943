/* The lab without its screen: a match that one person drives against dummies, and beside it the
 * same inputs under the rules as they were before an edit.
 *
 * An attempt is the part of the history between two resets. */
#ifndef LAB_LAB_H
#define LAB_LAB_H

#include "lab/difference.h"
#include "lab/dummy.h"
#include "lab/edits.h"
#include "lab/lab_run.h"

enum {
    LAB_STATES = 4,
    LAB_BOOKMARKS = 64,
};

typedef enum {
    LAB_EMPTY,
    LAB_SCENARIO,
    LAB_REPLAY, /* it keeps its own rules until others are asked for */
} LabOrigin;

typedef enum {
    PLACE_LEFT, /* the dummy has its back to that wall */
    PLACE_MIDDLE,
    PLACE_RIGHT,
    PLACE_HERE,
} LabPlace;

/* Positions in the history. */
typedef struct {
    Ticks bookmarks[LAB_BOOKMARKS];
    int bookmark_count;
    Ticks from, to; /* of the marked stretch, or NONE */
} LabMarks;

typedef struct {
    Match *match; /* or NULL */
    LabMarks marks;
} LabState;

typedef struct {
    LabOrigin origin;
    LabRun now;
    LabRun old; /* its match is NULL while nothing is compared */
    Difference difference;
    Ticks difference_from; /* the start of the attempt that it is about, or NONE */
    Edits edits;
    LabMarks marks;
    LabState states[LAB_STATES];

    int seat; /* that the person drives, or NONE */
    Dummy dummy;
    int32_t refills; /* for the next reset */
    bool branches;   /* the next step is a new one, even if the history goes on */

    int recording; /* the slot, or NONE */
    Ticks recording_from;
    int32_t recording_facing;
    int own_seat; /* to go back to after a recording */
} Lab;

/* In lab.c. A new lab has two fighters within reach, and seat 1 driven. An opened one takes over a
 * match with a history, and has no seat driven. */
Lab *lab_new(const GameData *data, int32_t first, int32_t second, uint64_t seed);
Lab *lab_open(Match *match, LabOrigin origin);
void lab_free(Lab *lab); /* takes NULL */

void lab_end_comparison(Lab *lab);

/* Plays the next tick of the history; or, with a press or at its end, takes a new step in place of
 * what followed. False at the end with no seat driven. */
bool lab_advance(Lab *lab, Input input);

void lab_catch_up(Lab *lab); /* after lab_preview_edits */
void lab_seek(Lab *lab, Ticks position);
void lab_cut(Lab *lab); /* forgets what follows */

/* Every seat's inputs from the present on become the history, in place of what followed. */
void lab_branch(Lab *lab, const Track tracks[MAX_SEATS]);

/* The positions at which the present attempt starts and ends. */
Ticks lab_attempt_start(const Lab *lab);
Ticks lab_attempt_end(const Lab *lab);

/* Gives the other seats to the dummy. Call it again after changing the dummy. */
void lab_drive(Lab *lab, int seat);

/* A new attempt in the training ring. `kinds` has one for each seat, or is NULL to keep them. */
void lab_reset(Lab *lab, LabPlace place, const int32_t kinds[]);

/* Whether the refills, or an enemy's own mind, wait for a reset. */
bool lab_needs_reset(const Lab *lab);

/* Runs the driven seat's inputs of this attempt again, with the dummy answering afresh. */
void lab_retry(Lab *lab);

/* The person drives the dummy's seat between these two. The second returns the ticks recorded. */
void lab_start_recording(Lab *lab, int slot);
Ticks lab_stop_recording(Lab *lab);

/* The seat that recordings are made in. */
int lab_dummy_seat(const Lab *lab);

/* The first returns whether the present is now marked. */
bool lab_toggle_bookmark(Lab *lab);
Ticks lab_next_bookmark(const Lab *lab, int direction); /* or NONE */

/* An end that is not marked is the start of the attempt, or the present. */
void lab_stretch(const Lab *lab, Ticks *from, Ticks *to);

/* In lab_rules.c. Call the first after each change to `edits`: it runs the history again, and
 * compares with the rules from before the unsaved edits. False if a fighter in play is gone. */
bool lab_apply_edits(Lab *lab, Problems *problems);

/* The same for the present attempt alone, which takes no longer in a long history. The rest waits
 * for lab_catch_up. The lab's own functions call that as they need to; call it before using the
 * match in another way than to look at it. */
bool lab_preview_edits(Lab *lab, Problems *problems);

/* The data on disk has changed. It is compared with the rules that were in force. */
bool lab_reload(Lab *lab, const GameData *data, Problems *problems);

Difference lab_difference(Lab *lab); /* in the present attempt, while comparing */

/* A state is the whole history. It is loaded under the present rules. */
void lab_save_state(Lab *lab, int slot);
bool lab_load_state(Lab *lab, int slot, Problems *problems);

#endif
