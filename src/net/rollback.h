/* Runs a fight ahead of its inputs, on guesses, and runs it again when a guess proves wrong. It
 * knows nothing of packets or clocks. Its ticks count from the start of the fight. */
#ifndef NET_ROLLBACK_H
#define NET_ROLLBACK_H

#include "match/match.h"

enum {
    ROLLBACK_WINDOW = 8,      /* the most ticks that may rest on a guess */
    ROLLBACK_MAX_DELAY = 10,  /* ticks from a key to its effect */
    ROLLBACK_MAX_AHEAD = 512, /* inputs are kept this far beyond the present */
};

typedef struct {
    int32_t phase;
    Ticks phase_start;
    int32_t round;
    int32_t wins[MAX_SEATS];
} RollbackScore;

typedef struct {
    Match *match; /* borrowed */
    Ticks base;   /* the match's position at tick 0 */
    int seat_count;
    int seat; /* the one that plays here, or NONE to watch */
    int delay;
    Track inputs[MAX_SEATS]; /* the real ones, with no gaps */
    Ticks confirmed;         /* this many ticks have run on real inputs alone */
    Ticks pinned;
    Ticks sounded;
    RollbackScore scores[ROLLBACK_WINDOW + 1]; /* a ring, by position */
} Rollback;

/* The match must have just started or restarted. */
void rollback_start(Rollback *rollback, Match *match, int seat, int delay);
void rollback_free(Rollback *rollback); /* takes one that is all zero */

Ticks rollback_position(const Rollback *rollback);
Ticks rollback_known(const Rollback *rollback); /* the ticks for which every seat has an input */

/* Ignored unless it is the next that the seat lacks, and within reach. */
void rollback_add(Rollback *rollback, int seat, Ticks tick, Input input);

/* Corrects the present for the inputs added. Returns how many ticks had been guessed wrong. */
int rollback_settle(Rollback *rollback);

/* Whether a step fits in the window, and whether it first needs this seat's next input. */
bool rollback_can_step(const Rollback *rollback);
bool rollback_wants_input(const Rollback *rollback);
void rollback_step(Rollback *rollback);

/* Leaves the match at the last tick whose inputs are all known, with no guess in its history. */
void rollback_drain(Rollback *rollback);

/* Whether the match has ended on real inputs. */
bool rollback_is_over(const Rollback *rollback);

/* The world after a confirmed tick, and its hash. */
uint64_t rollback_hash(const Rollback *rollback, Ticks tick);
void rollback_world(const Rollback *rollback, Ticks tick, World *world);

/* The present, but with no KO, banner or score that rests on a guess. */
void rollback_snapshot(const Rollback *rollback, Snapshot *snapshot);

/* How many of that snapshot's sounds were confirmed since the last call. */
int rollback_take_sounds(Rollback *rollback, const Snapshot *snapshot);

#endif
