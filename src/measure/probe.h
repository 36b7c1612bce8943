/* One experiment: a fighter does one move to a target, and the sim says what happens when. */
#ifndef MEASURE_PROBE_H
#define MEASURE_PROBE_H

#include "sim/step.h"

enum {
    PROBE_ATTACKER,
    PROBE_TARGET
};

typedef enum {
    TARGET_ABSENT, /* nothing can touch it */
    TARGET_STANDS,
    TARGET_BLOCKS
} ProbeTarget;

typedef struct {
    int32_t fighter;
    int32_t defender;
    int32_t move;
    int32_t stage; /* above 0: the button is pressed again until this stage starts */
    bool charged;
    Fixed distance;
    Ticks jump_lead; /* above 0: it jumps this long before the press */
    ProbeTarget target;
    Ticks guard_tick; /* when a timed guard is pressed, counted from the probe's first tick */
} Probe;

/* Times count from the tick on which the move, or its chosen stage, starts. What did not happen
 * is NONE. */
typedef struct {
    Ticks start;    /* counted from the probe's first tick */
    int32_t stages; /* the number of the last stage that started, plus one */
    Ticks length;   /* ticks spent in the move */
    Ticks startup;  /* the first frame with a hitbox or a shot */
    Ticks last_active;
    Ticks active; /* how many frames have one */
    Box sweep;    /* all that its hitboxes covered, from where its feet were at the start */
    Fixed travel; /* how far forward it had come by its last active frame */
    bool shoots;
    bool seeks;    /* it warps or turns, so its sweep depends on where the target is */
    bool armoured; /* on its first active frame */

    Ticks first_contact;
    Ticks last_contact;
    int32_t contacts;
    int32_t damage;
    bool blocked; /* the first contact was */
    Ticks attacker_free;
    Ticks target_free; /* after the last contact */
    Fixed parted;      /* how far apart the two are at the end */
} ProbeResult;

/* A probe under way. It is flat, so a copy goes on alike. */
typedef struct {
    const Rules *rules;
    Probe probe;
    ProbeResult result;
    Point origin;
    World world;
} Rig;

void probe_start(Rig *rig, const Rules *rules, const Probe *probe);

/* These go on from where the rig is: to the end, to the first contact, or to a tick. */
ProbeResult probe_finish(Rig *rig);
ProbeResult probe_touch(Rig *rig);
void probe_run_to(Rig *rig, Ticks tick);

/* One of the two starts a move on the rig's tick `at`. Returns the move with which it then hits
 * cleanly before tick `by`, or NONE. */
int32_t probe_answer(Rig *rig, int seat, int32_t move, Ticks at, Ticks by);

#endif
