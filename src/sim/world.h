/* The whole state of a fight: flat, made only of 32-bit integers, and saved by a copy. */
#ifndef SIM_WORLD_H
#define SIM_WORLD_H

#include "base/rng.h"
#include "sim/rules.h"

#include <string.h>

enum {
    POOL_SIZE = 24,
    HISTORY_LENGTH = 12,
};

typedef enum {
    MODE_MATCH,    /* countdowns, a clock and rounds */
    MODE_ROUND,    /* one round with a clock, already under way: a scenario */
    MODE_TRAINING, /* the same with no clock */
    MODE_LEVEL,
} WorldMode;

/* An enemy's memory. */
typedef struct {
    int32_t active; /* it chooses for itself, and its seat's input is ignored */
    Sixtieths aggression;
    Rng rng;
    Ticks next_roll; /* the tick of its next roll */
    Ticks act_until; /* the tick on which its timed walk or wait ends */
    int32_t walk;    /* -1, 0 or 1 */
    int32_t last_choice;
    int32_t last_roll;
} EnemyState;

/* The run of clean punches that a fighter has landed. */
typedef struct {
    int32_t hits;
    Ticks last_tick;
    int32_t repeats; /* how often the latest punch has landed in a row */
    int32_t history; /* CHAIN_BITS for each punch, the latest lowest */
} Chain;

/* What a seat has been pressing. It holds lengths and no ticks, so waiting brings it to rest. */
typedef struct {
    int32_t directions[HISTORY_LENGTH];  /* the latest first; see command.c. 0 past the last */
    Ticks buttons[COMMAND_BUTTON_COUNT]; /* 1 on the tick of a press, and up while it may matter */
    int32_t held;                        /* Buttons */
} History;

/* What a fighter has taken since it was last free to act. */
typedef struct {
    int32_t hits;
    int32_t damage;
    int32_t juggle; /* points used */
} ComboTaken;

/* The throw that holds a fighter. */
typedef struct {
    int32_t by;
    int32_t hitbox; /* counted within the thrower's stage */
    int32_t broken; /* the victim has pressed its own throw */
} Hold;

typedef enum {
    QUICK_RISE_BARRED,
    QUICK_RISE_ALLOWED,
    QUICK_RISE_TAKEN
} QuickRise;

/* What is still to come of a knockdown. */
typedef struct {
    Ticks floor;
    Ticks rise;
    int32_t quick; /* QuickRise */
} Knockdown;

typedef struct {
    int32_t kind; /* index into Rules.fighters */
    int32_t gone; /* a level's empty slot: knocked out, and not to be shown */
    int32_t team; /* from 0 */

    int32_t state;  /* FighterState */
    Ticks frame;    /* how long it has been in this state, or this stage */
    Ticks length;   /* the frame on which the state ends; 0 if the fighter is free to act */
    Ticks hitstop;  /* left to sit out */
    int32_t frozen; /* it sat out the latest tick */

    int32_t move;  /* index into Rules.moves, or NONE */
    int32_t stage; /* index into Rules.stages, or NONE */
    Ticks strike;  /* copied from the stage, like the next, so a reload cannot move them */
    Ticks last_active;
    int32_t struck;   /* a bit for each hitbox and target that have met */
    int32_t landed;   /* this stage has hit cleanly */
    int32_t buffered; /* the Button of a press that is waiting, or NONE */
    int32_t kept;     /* other Buttons, pressed just before it could act */
    Fixed aim;        /* how far to the right the aim mark is */

    Point at;     /* the middle of its feet */
    Point before; /* where it stood before this tick's motion */
    Point velocity;
    Fixed knockback; /* a sideways speed that decays */
    Fixed push_left;
    Ticks push_ticks;
    int32_t facing; /* 1 right, -1 left */
    int32_t airborne;
    int32_t jumps_used;
    int32_t downed;      /* knocked down: it cannot rise in the air, or be hit on the ground */
    Warp warp;           /* `ticks` counts down; a negative range lies beyond the target */
    int32_t warp_target; /* a fighter, or NONE for the nearest opponent */

    int32_t hp;
    Hundredths stamina;
    Sixtieths meter;
    Ticks meter_tick; /* of its last gain */
    int32_t enhanced;
    int32_t stagger;
    int32_t form;
    Chain chain;

    /* Each is the first tick on which the wait is over. */
    Ticks immune_until;
    Ticks arrives;
    Ticks dash_ready;
    Ticks guard_ready;

    int32_t refills; /* REFILL_ bits */
    int32_t projectile_count;
    EnemyState mind;

    /* These stay zero unless the rules are general. */
    History history;
    uint32_t buffered_commands[COMMAND_WORDS]; /* those of its own that the waiting press spelt */
    int32_t crouched;    /* in a block, a move or a hit reaction; see fighter_is_crouching */
    int32_t contact;     /* CONTACT_HIT and CONTACT_BLOCK, of its move's latest striking stage */
    int32_t armour_hits; /* that this stage has taken */
    Ticks throw_safe;    /* left until it can be thrown again */
    ComboTaken combo;
    Hold hold;
    Knockdown knockdown;

    /* The first tick on which each move is off cooldown. It is last, as few ticks read much of it.
     */
    Ticks move_ready[MAX_MOVES_PER_FIGHTER];
} Fighter;

enum {
    REFILL_HEALTH = 1,
    REFILL_STAMINA = 2,
    REFILL_METER = 4
};

/* A projectile, or a chained explosion that is waiting to go off. */
typedef struct {
    int32_t kind;      /* index into Rules.projectiles, or NONE for a waiting explosion */
    int32_t explosion; /* the waiting one; NONE for a projectile */
    int32_t owner;     /* a parry changes it, but not the pool that it is in */
    int32_t move;      /* that fired it */
    Point at;
    Point before;
    Point velocity;
    int32_t facing;
    Ticks age;
    Ticks lifetime;
    int32_t struck;   /* a bit for each fighter that it has met */
    int32_t homing;   /* the fighter that it steers toward, or NONE */
    int32_t attached; /* the fighter that it hangs on, or NONE */
    int32_t resting;
    int32_t fate; /* ProjectileFate; FATE_FLYING between ticks */
} Projectile;

typedef enum {
    FATE_FLYING,
    FATE_VANISHES,
    FATE_EXPLODES
} ProjectileFate;

enum {
    MAX_TALLY = 1000000000
};

/* What a level's summary shows. It runs on across retries. */
typedef struct {
    Ticks ticks;
    int32_t parries;
    int32_t dealt;
    int32_t taken;
    int32_t retries;
} LevelTally;

/* How the latest try at a parry went, in an arena that asks for some. All zero elsewhere. */
typedef struct {
    int32_t parries;
    int32_t verdict;             /* Verdict */
    Ticks error;                 /* by how much it was early or late */
    Ticks tick;                  /* of the verdict */
    Ticks parry_ends[MAX_SEATS]; /* the first tick after each player's latest parry phase */
} ParryLesson;

/* How far the players have come through a level. All zero in the ring. */
typedef struct {
    int32_t checkpoint; /* the last one passed; 0 is the start */
    int32_t arena;      /* the first that has not been cleared */
    int32_t locked;
    int32_t wave;          /* from 1, while it is locked */
    int32_t spawn;         /* the next to arrive */
    Ticks checkpoint_tick; /* when these last happened, or NONE */
    Ticks gate_tick;
    Rng rng;                  /* seeds each enemy's own */
    Fixed focus;              /* the middle of the screen, kept here so that it steps back too */
    Point footing[MAX_SEATS]; /* where each player last stood */
    LevelTally tally;
    ParryLesson lesson;
} LevelProgress;

typedef struct {
    Ticks tick;    /* steps taken, which is the number of the next one */
    int32_t mode;  /* WorldMode */
    int32_t phase; /* RoundPhase */
    Ticks phase_start;
    int32_t round;  /* from 1 */
    Ticks clock;    /* left in the round, or NONE */
    int32_t winner; /* the team that took the latest round, or NONE for a draw or no result */
    int32_t wins[MAX_SEATS]; /* by team */
    int32_t seat_count;
    int32_t fighter_count; /* the seats, then a level's enemy slots */
    Fixed left;            /* limits for a fighter's centre */
    Fixed right;
    int32_t level; /* index into Rules.levels, or NONE in the ring */
    Fixed start_x[MAX_SEATS];
    LevelProgress course;
    Ticks freeze; /* left for which a super holds everything still */

    Fighter fighters[MAX_FIGHTERS];
    Projectile pools[MAX_FIGHTERS][POOL_SIZE]; /* the live ones first, oldest first */
} World;

/* Copies only what is alive. The rest of `to` keeps what it held, which nothing reads. */
static inline void world_copy(World *to, const World *from)
{
    memcpy(to, from, offsetof(World, fighters) + (size_t)from->fighter_count * sizeof(Fighter));
    for (int i = 0; i < from->fighter_count; i++)
        if (from->fighters[i].projectile_count > 0)
            memcpy(to->pools[i], from->pools[i],
                   (size_t)from->fighters[i].projectile_count * sizeof(Projectile));
}

static inline const FighterKind *fighter_kind(const Rules *rules, const Fighter *fighter)
{
    return &rules->fighters[fighter->kind];
}

static inline const Level *level_of(const Rules *rules, const World *world)
{
    return &rules->levels[world->level];
}

/* One seat of a new world. Zero in any field but `kind` means the usual. */
typedef struct {
    int32_t kind;
    int32_t team; /* from 1; 0 fights alone, in the first team that no seat names */
    bool has_x;
    Fixed x;
    int32_t hp;
    bool has_stamina;
    Hundredths stamina;
    Sixtieths meter;
    bool thinks; /* if its kind has choices, it makes them itself, inside the step */
    int32_t refills;
    bool waits; /* in a level, it stays out until its player presses an attack */
} Entrant;

typedef struct {
    WorldMode mode;
    uint64_t seed; /* for enemies alone */
    int32_t seat_count;
    Entrant seats[MAX_SEATS];
    bool skip_countdown; /* of a match's first round */

    int32_t level; /* these three are for MODE_LEVEL, which ignores the seats' teams and places */
    int32_t checkpoint;
    LevelTally tally;
} Setup;

#endif
