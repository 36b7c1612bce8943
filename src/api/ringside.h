/* libringside: Ringside's engine, for bots and tools. The manual is libringside(3).
 *
 * Rules never change, and any number of threads may share them. A world belongs to one thread at
 * a time. The structs here keep their layout in every later release. */
#ifndef RINGSIDE_H
#define RINGSIDE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#define RINGSIDE_API __attribute__((visibility("default")))
#else
#define RINGSIDE_API
#endif

enum {
    RINGSIDE_MAX_SEATS = 4,
    RINGSIDE_NONE = -1,
    RINGSIDE_UNIT = 10000, /* positions and speeds count ten-thousandths of an arena unit */
};

enum {
    RINGSIDE_LEFT = 1 << 0,
    RINGSIDE_RIGHT = 1 << 1,
    RINGSIDE_UP = 1 << 2,
    RINGSIDE_DOWN = 1 << 3,
    RINGSIDE_BLOCK = 1 << 4,
    RINGSIDE_DASH = 1 << 5,
    RINGSIDE_A1 = 1 << 6,
    RINGSIDE_A2 = 1 << 7,
    RINGSIDE_A3 = 1 << 8,
    RINGSIDE_A4 = 1 << 9,
    RINGSIDE_A5 = 1 << 10,
    RINGSIDE_A6 = 1 << 11,
};

enum {
    RINGSIDE_MODE_MATCH,    /* countdowns, a clock and rounds */
    RINGSIDE_MODE_ROUND,    /* one round with a clock and no countdown, as in a scenario */
    RINGSIDE_MODE_TRAINING, /* the same with no clock */
};

enum {
    RINGSIDE_PHASE_COUNTDOWN,
    RINGSIDE_PHASE_FIGHT,
    RINGSIDE_PHASE_ROUND_OVER,
    RINGSIDE_PHASE_MATCH_OVER,
};

enum {
    RINGSIDE_STATE_IDLE,
    RINGSIDE_STATE_WALK,
    RINGSIDE_STATE_RUN,
    RINGSIDE_STATE_JUMP,
    RINGSIDE_STATE_FALL,
    RINGSIDE_STATE_LAND,
    RINGSIDE_STATE_CROUCH,
    RINGSIDE_STATE_DASH,
    RINGSIDE_STATE_BLOCK,
    RINGSIDE_STATE_ATTACK,
    RINGSIDE_STATE_CHARGE,
    RINGSIDE_STATE_HIT,
    RINGSIDE_STATE_STUNNED,
    RINGSIDE_STATE_KNOCKBACK,
    RINGSIDE_STATE_KO,
    RINGSIDE_STATE_DANCE,
    RINGSIDE_STATE_PRE_JUMP,
    RINGSIDE_STATE_THROWN,
    RINGSIDE_STATE_THROW_BREAK,
    RINGSIDE_STATE_DOWN,
    RINGSIDE_STATE_RISE,
};

/* What ringside_fighter_value can tell. */
enum {
    RINGSIDE_FIGHTER_CROUCHING,
    RINGSIDE_FIGHTER_INVINCIBLE, /* RINGSIDE_ATTACK_ bits */
    RINGSIDE_FIGHTER_ARMOURED,
    RINGSIDE_FIGHTER_THROWABLE,
    RINGSIDE_FIGHTER_COMBO_HITS, /* taken since it was last free, like the next two */
    RINGSIDE_FIGHTER_COMBO_DAMAGE,
    RINGSIDE_FIGHTER_JUGGLE_POINTS,
    RINGSIDE_FIGHTER_MAX_METER,     /* in sixtieths */
    RINGSIDE_FIGHTER_FREE_IN,       /* ticks until it can act, 1 meaning the next */
    RINGSIDE_FIGHTER_BREAK_BUTTONS, /* to press while it is held in a throw */
    RINGSIDE_FIGHTER_FREEZE,        /* ticks left of a super's, which holds everyone */
};

enum {
    RINGSIDE_ATTACK_STRIKE = 1 << 0,
    RINGSIDE_ATTACK_THROW = 1 << 1,
    RINGSIDE_ATTACK_PROJECTILE = 1 << 2,
    RINGSIDE_ATTACK_AIR = 1 << 3,
};

/* What ringside_move_value can tell. */
enum {
    RINGSIDE_MOVE_FIGHTER, /* the number of the fighter that has it */
    RINGSIDE_MOVE_GUARD,   /* a RINGSIDE_GUARD_ */
    RINGSIDE_MOVE_COST,    /* of meter, in sixtieths */
    RINGSIDE_MOVE_READY,   /* that seat's fighter could start it from here, once it is free */
    RINGSIDE_MOVE_CANCELS, /* pressed on the next tick, it would cut that seat's move short */
};

enum {
    RINGSIDE_GUARD_MID,
    RINGSIDE_GUARD_LOW,
    RINGSIDE_GUARD_OVERHEAD,
    RINGSIDE_GUARD_THROW,
    RINGSIDE_GUARD_UNBLOCKABLE,
};

/* What ringside_event_value can tell of a hit or a block. All but the first are 0 or 1. */
enum {
    RINGSIDE_EVENT_COMBO_HITS, /* its place in a combo, from 1 */
    RINGSIDE_EVENT_COUNTER,
    RINGSIDE_EVENT_ARMOURED,
    RINGSIDE_EVENT_THROW,
    RINGSIDE_EVENT_LOW,
    RINGSIDE_EVENT_OVERHEAD,
    RINGSIDE_EVENT_CROSS_UP,
    RINGSIDE_EVENT_JUGGLE,
    RINGSIDE_EVENT_WRONG_GUARD,
};

/* What ringside_name can name. */
enum {
    RINGSIDE_NAME_FIGHTER,
    RINGSIDE_NAME_MOVE,
    RINGSIDE_NAME_PROJECTILE,
    RINGSIDE_NAME_STATE,
    RINGSIDE_NAME_EVENT,
};

typedef struct RingsideRules RingsideRules;
typedef struct RingsideWorld RingsideWorld;
typedef struct RingsideSave RingsideSave;

/* A tap is pressed and not held. */
typedef struct {
    uint16_t held;
    uint16_t pressed;
    int16_t aim; /* hundredths of a unit to the fighter's right; 0 for none */
} RingsideInput;

/* Zero in any field is the usual. */
typedef struct {
    const char *fighter; /* an id */
    const char *cpu;     /* "0.8" or "rushdown:0.8"; NULL to take the caller's input */
    int32_t team;        /* 1 to RINGSIDE_MAX_SEATS */
    int32_t hp;
    int32_t has_x;
    int32_t x;
} RingsideSeat;

typedef struct {
    uint64_t seed;
    int32_t mode;
    int32_t seat_count; /* 2 to RINGSIDE_MAX_SEATS */
    RingsideSeat seats[RINGSIDE_MAX_SEATS];
} RingsideSetup;

typedef struct {
    int32_t fighter;
    int32_t team; /* from 1 */
    int32_t state;
    int32_t move; /* or RINGSIDE_NONE */
    int32_t stage;
    int32_t frame;
    int32_t length;    /* 0 while it is free to act */
    int32_t hit_frame; /* or RINGSIDE_NONE */
    int32_t hitstop;
    int32_t buffered; /* a button's bit, or 0 */
    int32_t ready;    /* the bits of the attack buttons whose moves are off cooldown and paid for */
    int32_t hp;
    int32_t max_hp;
    int32_t stamina; /* in hundredths */
    int32_t meter;   /* in sixtieths */
    int32_t x;
    int32_t y;
    int32_t vx; /* how far it moved on the last tick */
    int32_t vy;
    int32_t facing; /* 1 right, -1 left */
    int32_t airborne;
    int32_t wins; /* rounds, by its team */
} RingsideFighter;

typedef struct {
    int32_t ticks; /* steps since the reset */
    int32_t phase;
    int32_t round;
    int32_t clock;  /* ticks left, or RINGSIDE_NONE */
    int32_t winner; /* the team that took the round or the match that is over; 0 for none */
    int32_t seat_count;
    RingsideFighter fighters[RINGSIDE_MAX_SEATS];
} RingsideObservation;

/* Seats in these two count from 1, as in a trace, and 0 is no seat. */
typedef struct {
    int32_t kind;
    int32_t owner;
    int32_t x;
    int32_t y;
    int32_t vx;
    int32_t vy;
    int32_t radius;
    int32_t ticks_left;
} RingsideProjectile;

typedef struct {
    int32_t type;
    int32_t by;
    int32_t to;
    int32_t move; /* or RINGSIDE_NONE */
    int32_t damage;
} RingsideEvent;

typedef struct {
    int32_t left;
    int32_t right;
    int32_t bottom;
    int32_t top;
} RingsideBox;

RINGSIDE_API const char *ringside_version(void);

/* Why this thread's latest failed call failed. */
RINGSIDE_API const char *ringside_error(void);

/* The installed data under --rules, --data and --set, the last a list that ends with NULL. Any of
 * the three may be NULL. Returns NULL on an error. */
RINGSIDE_API RingsideRules *ringside_rules_load(const char *rules, const char *data_folder,
                                                const char *const *sets);

/* Worlds and saves keep their rules alive. */
RINGSIDE_API void ringside_rules_free(RingsideRules *rules);
RINGSIDE_API uint64_t ringside_rules_hash(const RingsideRules *rules);

/* The id of a fighter, move, projectile, state or event type; NULL past the last. */
RINGSIDE_API const char *ringside_name(const RingsideRules *rules, int what, int index);

/* NULL on an error. */
RINGSIDE_API RingsideWorld *ringside_world_new(const RingsideRules *rules,
                                               const RingsideSetup *setup);
RINGSIDE_API void ringside_world_free(RingsideWorld *world);

/* 0, or -1 with the world unchanged. */
RINGSIDE_API int ringside_reset(RingsideWorld *world, const RingsideSetup *setup);

/* One tick. `inputs` has one for each seat, or is NULL for none. Returns the phase. */
RINGSIDE_API int ringside_step(RingsideWorld *world, const RingsideInput *inputs);

/* One tick of each. `inputs` has RINGSIDE_MAX_SEATS for each world, and `observations` one;
 * either may be NULL. */
RINGSIDE_API void ringside_step_many(RingsideWorld *const *worlds, size_t count,
                                     const RingsideInput *inputs,
                                     RingsideObservation *observations);

RINGSIDE_API void ringside_observe(const RingsideWorld *world, RingsideObservation *observation);

/* These fill in at most `capacity`, and return how many there are. Events are the last step's. */
RINGSIDE_API int ringside_projectiles(const RingsideWorld *world, RingsideProjectile *projectiles,
                                      int capacity);
RINGSIDE_API int ringside_events(const RingsideWorld *world, RingsideEvent *events, int capacity);

/* One more figure each, or -1 on an error. `seat` and `event` are indexes, from 0. */
RINGSIDE_API int ringside_fighter_value(const RingsideWorld *world, int seat, int what);
RINGSIDE_API int ringside_move_value(const RingsideWorld *world, int seat, int move, int what);
RINGSIDE_API int ringside_event_value(const RingsideWorld *world, int event, int what);

/* Where a fighter can be hit: its body and its limbs. It counts as ringside_events does. */
RINGSIDE_API int ringside_hurtboxes(const RingsideWorld *world, int seat, RingsideBox *boxes,
                                    int capacity);

/* The inputs, one for each tick, that perform one of the seat's moves as it now faces. It counts as
 * ringside_events does, and is 0 if no input starts the move from there. */
RINGSIDE_API int ringside_command(const RingsideWorld *world, int seat, int move,
                                  RingsideInput *inputs, int capacity);

/* As `ringside trace` prints it. */
RINGSIDE_API uint64_t ringside_hash(const RingsideWorld *world);

/* Saves a world and its CPU players, in `reuse` if that is not NULL. Returns the save. */
RINGSIDE_API RingsideSave *ringside_save(const RingsideWorld *world, RingsideSave *reuse);

/* Any world can take any save, and takes its rules with it. */
RINGSIDE_API void ringside_restore(RingsideWorld *world, const RingsideSave *save);
RINGSIDE_API void ringside_save_free(RingsideSave *save);

#ifdef __cplusplus
}
#endif

#endif
