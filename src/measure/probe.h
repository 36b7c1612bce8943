/* One experiment: a fighter does one move to a target, and the sim says what happens when. */
#ifndef MEASURE_PROBE_H
#define MEASURE_PROBE_H

#include "measure/route.h"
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
    bool placed; /* the fighter is put into the move, which no command starts from here */
    Fixed distance;
    Ticks wait;      /* the least time before the press, for charging an answer */
    Ticks jump_lead; /* above 0: it jumps this long before the press */
    ProbeTarget target;
    BlowGuard guard;  /* how the target blocks a projectile */
    Ticks guard_tick; /* when it would be hit, counted from the probe's first tick */
} Probe;

/* A run of frames. Both are NONE if there are none. */
typedef struct {
    Ticks first;
    Ticks last;
} Span;

typedef struct {
    Span frames;
    int32_t to; /* ATTACK_ bits; 0 if there is no such run */
} Invincibility;

/* What a move does by itself. Places are measured from where its owner's feet were at the start. */
typedef struct {
    Ticks length;  /* ticks spent in the move */
    Span striking; /* the frames with a hitbox or a shot */
    Ticks active;  /* how many those are */
    Box sweep;     /* all that its hitboxes cover; left > right with none */
    Box first_box; /* those of its first active frame, from where its feet are then */
    Point feet;    /* which is here */
    Fixed travel; /* how far forward it has come by its last active frame, or without one its end */
    Invincibility invincible[2]; /* its first two runs */
    Span counters;
    int32_t counters_to; /* ATTACK_ bits */
    int32_t answer;      /* the move that its counter starts, or NONE */
    Ticks limb_last;     /* the last frame with a hurtbox beside its body, or NONE */
    bool shoots;
    bool seeks;    /* it warps or turns, so its sweep depends on where the target is */
    bool armoured; /* at some point up to its first active frame */
} Whiff;

/* Times count from the tick on which the move, or its chosen stage, starts, and leave out a super's
 * freeze. What did not happen is NONE. */
typedef struct {
    Ticks start;    /* counted from the probe's first tick */
    int32_t stages; /* the number of the last stage that started, plus one */
    Whiff whiff;

    Ticks first_contact;
    Ticks last_contact;
    int32_t contacts;
    int32_t damage;
    int32_t base;  /* the damage before any factor, in ten-thousandths */
    bool blocked;  /* the first contact was */
    int32_t flags; /* its HIT_ bits */
    Ticks hitstop; /* and the target's */
    Ticks floor;   /* ticks that the target lay there */
    bool launched;
    Ticks attacker_free;
    Ticks target_free; /* after the last contact */
    Fixed pushed;      /* how far the target has been moved by then */
    Fixed parted;      /* how far apart the two are at the end */
} ProbeResult;

/* A probe under way. */
typedef struct {
    const Rules *rules;
    Probe probe;
    RouteLink press;
    ProbeResult result;
    Point origin;
    Fixed target_x; /* at the first contact */
    World world;
} Rig;

void probe_start(Rig *rig, const Rules *rules, const Probe *probe);

void probe_copy(Rig *to, const Rig *from);

/* These go on from where the rig is: to the end, to the first contact, or to a tick. */
const ProbeResult *probe_finish(Rig *rig);
const ProbeResult *probe_touch(Rig *rig);
void probe_run_to(Rig *rig, Ticks tick);

/* Goes on to the first tick after a contact on which the attacker can cancel into a move. */
bool probe_await_cancel(Rig *rig, int32_t move);

/* The first contact of a second move. */
typedef struct {
    int32_t move; /* NONE if there was none */
    bool blocked;
    Ticks gap; /* the ticks on which its victim could act, that one included */
} Answer;

/* One of the two enters a link's move, which is followed until tick `by`. The rig must be
 * at or before the first tick of the move's command, if it can be. */
Answer probe_answer(Rig *rig, int seat, RouteLink link, Ticks by);

#endif
