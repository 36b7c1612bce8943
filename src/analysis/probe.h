/* One experiment: a fighter does one move to its mirror, and the sim says what happens when. */
#ifndef ANALYSIS_PROBE_H
#define ANALYSIS_PROBE_H

#include "match/bout.h"

typedef enum {
    TARGET_ABSENT, /* nothing can touch it */
    TARGET_STANDS,
    TARGET_BLOCKS
} ProbeTarget;

/* Times count from the tick on which the move, or its chosen stage, starts. */
typedef struct {
    int32_t fighter;
    int32_t move;
    int32_t stage; /* above 0: the button is pressed again until this stage starts */
    bool charged;
    Fixed distance;
    Ticks jump_lead; /* above 0: it jumps this long before the press */
    ProbeTarget target;
    Ticks guard_tick; /* when a timed guard is pressed, counted from the probe's first tick */

    /* With a button, one of the two answers with it, and the probe ends at `answer_by`. */
    Buttons answer;
    int answer_seat;
    Ticks answer_at;
    Ticks answer_by;
} Probe;

/* What did not happen is NONE. */
typedef struct {
    Ticks start;    /* counted from the probe's first tick */
    int32_t stages; /* the number of the last stage that started, plus one */
    Ticks length;   /* ticks spent in the move */
    Ticks startup;  /* the first frame with a hitbox or a shot */
    Ticks active;   /* how many frames have one */
    Ticks first_contact;
    Ticks last_contact;
    int32_t contacts;
    int32_t damage;
    bool blocked; /* the first contact was */
    Ticks attacker_free;
    Ticks target_free; /* after the last contact */
    int32_t answer;    /* the move that hit cleanly in time */
} ProbeResult;

/* `bout` is only room to work in. */
ProbeResult probe_run(Bout *bout, const Rules *rules, const Probe *probe);

#endif
