/* Moves, projectiles and explosions as the sim reads them. Offsets are given facing right, from
 * the owner's feet, and speeds are per tick. A comment gives a field's default and range. */
#ifndef SIM_MOVE_RULES_H
#define SIM_MOVE_RULES_H

#include "base/command.h"
#include "base/geometry.h"

/* With these ranges no sum or product in the sim can overflow. */
enum {
    MAX_ACTION_TICKS = 600,
    MAX_WAIT_TICKS = 36000,
    MAX_LIFETIME_TICKS = 1800,
    MAX_DAMAGE = 1000,
    MAX_STAMINA = 1000,
    MAX_MULTIPLIER = 10 * HUNDRED,
    MAX_DISTANCE = 50 * FIXED_ONE,
    MAX_SPEED = 5 * FIXED_ONE,

    MAX_METER = 9 * HUNDRED, /* in points, 100 to a bar */

    MAX_MOVES_PER_FIGHTER = 64,
    MAX_COMMANDS_PER_FIGHTER = 128,
    MAX_WINDOWS_OF_A_KIND = 8, /* in one stage */
    MAX_STAGES_PER_MOVE = 8,
    MAX_HITBOXES_PER_STAGE = 4,
    MAX_SHOTS_PER_STAGE = 12,
    MAX_MOVE_PARAMS = 6,
    MAX_CHAINED_EXPLOSIONS = 4,
    MAX_RING = 16,
};

/* A set of a fighter's own moves or commands is an array of these words. */
enum {
    SET_BITS = 32,
    COMMAND_WORDS = MAX_COMMANDS_PER_FIGHTER / SET_BITS,
};

static inline bool set_has(const uint32_t set[], int32_t member)
{
    return set[member / SET_BITS] >> member % SET_BITS & 1;
}

static inline void set_add(uint32_t set[], int32_t member)
{
    set[member / SET_BITS] |= 1U << member % SET_BITS;
}

/* What stops a blow. */
typedef enum {
    BLOW_MID,      /* either guard */
    BLOW_LOW,      /* a crouching one */
    BLOW_OVERHEAD, /* a standing one */
    BLOW_THROW,
    BLOW_UNBLOCKABLE,
} BlowGuard;

/* As the data spells them, in that order, then NULL. */
extern const char *const BLOW_GUARD_NAMES[];

/* What a contact does. Its keys sit directly in a hitbox or an explosion. */
typedef struct {
    int32_t damage;        /* 0 to MAX_DAMAGE */
    Ticks stun;            /* 0; up to MAX_ACTION_TICKS. A punch's is timing's hit_frames */
    Point knockback;       /* 0, 0; a speed, with x away from the attacker */
    Fixed push;            /* 0; a distance, covered over the reaction */
    Hundredths block_cost; /* the move's stamina if it has any, else the damage */
    int32_t parriable;     /* true, but false for an explosion */
    int32_t knocks_down;   /* false; true with a `knockdown` */
    int32_t effect;        /* NONE; index into Rules.effects */

    int32_t guard;       /* BlowGuard; mid */
    Ticks block_stun;    /* timing's block_frames */
    Ticks hitstop;       /* timing's hitstop_frames */
    Ticks block_hitstop; /* as hitstop */
    int32_t chip;        /* NONE for the match's share of the damage */
    Fixed block_push;    /* 0 */
    Hundredths drain;    /* 0; the stamina that a hit takes */
    Hundredths counter;  /* damage factor on a counter hit; the match's for a punch or a table */
    Ticks counter_stun;  /* the match's; added on a counter hit */
    int32_t meter;       /* NONE for what its fighter's meter gains from any hit */
    Ticks knockdown;     /* 0; time on the floor, once the stun is over and the victim has landed */
    int32_t quick_rise;  /* true */
    int32_t hits_down;   /* false; it reaches a fighter on the floor */
    int32_t juggle;      /* 1; the points that it uses on a launched or floored fighter */
    int32_t breakable;   /* true; of a throw, like the next */
    int32_t swaps_sides; /* false */
} Blow;

/* "animation": { "start", "end" } may stand for first_frame and active, at 4 ticks to a frame.
 * "reach": R may stand for a box's x and width: from the owner's centre to R - 0.5, so that it
 * touches a body of the usual radius whose centre is R away. */
typedef struct {
    Ticks first_frame; /* a punch's comes from timing */
    Ticks active;      /* 1; first_frame + active is at most the stage's length */
    Shape shape;       /* "shape" (box), "x" (0), "y" (2.2), "end_x", "end_y" (as y), "radius",
                          "width", "height" (1.6), "angle" (0; -180 to 180) */
    Blow blow;
    int32_t interruptible; /* true */
    int32_t hit;           /* the first of its stage's hitboxes with which it is the "same_hit" */
} Hitbox;

/* What invincibility and counters tell apart. A strike from the air is of two classes. */
enum {
    ATTACK_STRIKE = 1,
    ATTACK_THROW = 2,
    ATTACK_PROJECTILE = 4, /* blasts too */
    ATTACK_AIR = 8,
    ATTACK_ANY = 15,
};

/* What a move's hitboxes have met so far. */
enum {
    CONTACT_HIT = 1,
    CONTACT_BLOCK = 2,
    CONTACT_MISS = 4,
    CONTACT_ANY = 7,
};

typedef enum {
    WINDOW_HURTBOX,
    WINDOW_INVINCIBLE,
    WINDOW_ARMOUR,
    WINDOW_COUNTER,
    WINDOW_CANCEL,
    WINDOW_TRAVEL,
    WINDOW_KIND_COUNT
} WindowKind;

/* Something that holds for a run of a stage's frames. Each kind has a list in the stage's data. */
typedef struct {
    int32_t kind; /* WindowKind */
    Ticks first;
    Ticks last;
    Box box;                                         /* hurtbox */
    int32_t replaces_body;                           /* hurtbox */
    int32_t to;                                      /* invincible, counter: ATTACK_ bits */
    int32_t hits;                                    /* armour: how many it takes in one stage */
    int32_t move;                                    /* counter: its answer */
    int32_t on;                                      /* cancel: CONTACT_ bits */
    uint32_t into[MAX_MOVES_PER_FIGHTER / SET_BITS]; /* cancel: among its fighter's moves */
    Point speed;                                     /* travel */
} Window;

typedef enum {
    AIM_FIXED,  /* "fixed": leaves at `velocity` */
    AIM_TARGET, /* "target": toward the nearest opponent, at the speed of `velocity` */
    AIM_MARK,   /* "mark": lobbed at `angle` onto the aim mark; the projectile needs gravity */
    AIM_ABOVE,  /* "above": as fixed, but offset from the nearest opponent's feet */
} ShotAim;

typedef struct {
    Ticks frame;        /* inside the stage */
    int32_t projectile; /* index into Rules.projectiles */
    Point offset;       /* "x" (0), "y" (2.2) */
    Point velocity;     /* 0, 0 */
    int32_t aim;        /* ShotAim; fixed */
    int32_t angle;      /* 30; 1 to 80 degrees */
} Shot;

/* "warp": closes on the nearest opponent. */
typedef struct {
    Ticks frame;      /* 0; inside the stage */
    Ticks ticks;      /* 12 at the most, from 1; 0 where a stage has no warp */
    Hundredths share; /* 0.30; 0.01 to 1 */
    Fixed range;      /* 1.5; it stops this far from its target's centre */
} Warp;

typedef struct {
    Ticks length;       /* 1 to MAX_ACTION_TICKS. A punch's comes from timing */
    Ticks chain_window; /* 0; at most the length. Without one, the next stage just follows */
    Point lunge;        /* 0, 0; x is driven for lunge_ticks, and y is a leap on frame 0 */
    Ticks lunge_ticks;  /* 10 */
    Hundredths coast;   /* 0.85; 0 to 1: the share of its speed that a coasting fighter keeps */
    Point movement;     /* 0, 0; added on every tick. With a y, gravity is off */
    int32_t turns;      /* false */
    Warp warp;
    int32_t first_hitbox;
    int32_t hitbox_count; /* "hitboxes" */
    int32_t first_shot;
    int32_t shot_count; /* "shots" */
    int32_t first_window;
    int32_t window_count;

    /* Set by rules_finish. */
    Ticks strike;      /* the first frame with a hitbox or a shot, or NONE */
    Ticks last_active; /* the last such frame, or NONE */
    int32_t armoured;
    int32_t number;       /* among its move's stages, or among the charged ones */
    int32_t grabs;        /* one of its hitboxes is a throw */
    int32_t scripted;     /* it turns or warps, or its behaviour runs on each tick */
    int32_t travels;      /* by a lunge or a movement */
    int32_t cancels_on;   /* the CONTACT_ bits of all its cancels */
    Ticks last_cancel;    /* the last frame of any of them */
    int32_t window_kinds; /* a bit for each WindowKind that it has */
} Stage;

typedef enum {
    STANCE_STANDING,
    STANCE_CROUCHING
} MoveStance;

/* With "punch": true a move has one stage with one hitbox. The loader takes its length, hit frame
 * and stun from timing under the move's id, scaled for its fighter if timing asks for that. */
typedef struct {
    int32_t button;                  /* the Button of its first command; dash if that has none */
    int32_t where;                   /* MoveWhere: "ground" (default), "air", "any" */
    int32_t form;                    /* NONE for every form; the data counts forms from 1 */
    int32_t punch;                   /* false */
    Hundredths stamina;              /* 0; up to MAX_STAMINA */
    Ticks cooldown;                  /* 0; up to MAX_WAIT_TICKS */
    Hundredths air_gravity;          /* 0.2; 0 to MAX_MULTIPLIER */
    int32_t effect;                  /* NONE; shown as the move starts */
    int32_t behaviour;               /* index into BEHAVIOURS; "plain" */
    int32_t params[MAX_MOVE_PARAMS]; /* "params", as the behaviour declares them */
    int32_t first_stage;
    int32_t stage_count; /* "stages", at least one */
    int32_t first_charged_stage;
    int32_t charged_stage_count; /* "charged_stages"; only for a behaviour that charges */
    Ticks charge_threshold;      /* "charge": { "threshold" (45), */
    Ticks charge_limit;          /*             "limit" (90) }; 1 <= threshold <= limit */
    int32_t stance;              /* MoveStance, on the ground */
    Fixed within;                /* 0 for any range; else how near its target must be */
    int32_t cost;                /* 0; up to MAX_METER */
    Ticks freeze;                /* 0; the fight stands still this long as it starts */
    Ticks landing;               /* NONE; else touching down ends it, with a landing this long */
    int32_t kind;                /* its fighter: an index into Rules.fighters */
    int32_t tabled;              /* it was written as a "table" */

    /* Set by rules_finish. */
    int32_t places;      /* a move_place for each in which a command of its own starts it */
    int32_t conditional; /* it has a cost, a range or a limited projectile */
    int32_t limited;     /* that projectile, or NONE */
    int32_t guard;       /* the BlowGuard of its first hitbox */
    int32_t breaks;      /* it is a throw that can be broken, and so also breaks one */
    int32_t chain_code;  /* what stands for a punch in a Chain, from 1 */
} Move;

static inline int32_t move_place(int32_t form, int32_t airborne)
{
    return 1 << (2 * form + airborne);
}

typedef struct {
    Fixed radius;     /* 0.3; up to 5 */
    Fixed gravity;    /* 0; up to 1 */
    Point force;      /* 0, 0; each up to 1 either way */
    Ticks lifetime;   /* 120; 1 to MAX_LIFETIME_TICKS. It is also an explosive's fuse */
    int32_t has_blow; /* whether "hitbox" is there; it holds a Blow's keys */
    Blow blow;
    int32_t explosion;     /* NONE; needed by `explosive` */
    int32_t bounce;        /* false; off terrain, and off fighters unless piercing or explosive */
    Hundredths bounciness; /* 0.5; 0 to 1, against terrain. At 0 it lands */
    int32_t explosive;     /* false; explodes on expiry, on terrain unless it bounces, and on a
                              fighter unless it pierces */
    int32_t piercing;      /* false */
    Warp pull;             /* "pull": attaches, draws its owner in, then explodes. No "frame" */
    int32_t effect;        /* NONE; its colour, and the mark that it leaves */
    int32_t clash;         /* 0; of two opposing ones that touch, one that is no stronger ends */
    int32_t limit;         /* 0; its moves cannot start while their owner has this many out */

    /* Set by rules_finish. */
    int32_t live[2]; /* whether meeting a body does anything: in flight, and at rest */
} ProjectileKind;

typedef struct {
    int32_t explosion;
    Ticks delay;  /* 6; 1 to MAX_LIFETIME_TICKS */
    Point offset; /* "x", "y"; 0, 0 */
} ChainedExplosion;

typedef struct {
    Fixed radius; /* 0.1 to MAX_DISTANCE */
    Blow blow;
    int32_t launches_owner; /* false; knockback alone, with no damage or stun */
    ChainedExplosion chain[MAX_CHAINED_EXPLOSIONS];
    int32_t chain_count;
    int32_t ring_projectile; /* "ring": { "projectile", */
    int32_t ring_count;      /*           "count" (1 to MAX_RING; 0 without a ring), */
    Fixed ring_speed;        /*           "speed" (0.2), */
    Fixed ring_height;       /*           "y" (0.6) } */
} ExplosionKind;

/* effects.json. The sim only passes an effect's index along in events. */
typedef struct {
    int32_t style;  /* EffectStyle; "spark" */
    int32_t colour; /* Colour; "white" */
    int32_t mark;   /* MarkKind; "none" */
    int32_t shake;  /* 0; up to 100, added to what the damage gives */
} EffectKind;

#endif
