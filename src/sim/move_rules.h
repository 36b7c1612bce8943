/* Moves, projectiles and explosions as the sim reads them. Offsets are given facing right, from
 * the owner's feet, and speeds are per tick. A comment gives a field's default and range. */
#ifndef SIM_MOVE_RULES_H
#define SIM_MOVE_RULES_H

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

    MAX_STAGES_PER_MOVE = 8,
    MAX_HITBOXES_PER_STAGE = 4,
    MAX_SHOTS_PER_STAGE = 12,
    MAX_MOVE_PARAMS = 6,
    MAX_CHAINED_EXPLOSIONS = 4,
    MAX_RING = 16,
};

/* What a contact does. Its keys sit directly in a hitbox or an explosion. */
typedef struct {
    int32_t damage;        /* 0 to MAX_DAMAGE */
    Ticks stun;            /* 0; up to MAX_ACTION_TICKS. A punch's is timing's hit_frames */
    Point knockback;       /* 0, 0; a speed, with x away from the attacker */
    Fixed push;            /* 0; a distance, covered over the reaction */
    Hundredths block_cost; /* the move's stamina if it has any, else the damage */
    int32_t parriable;     /* true, but false for an explosion */
    int32_t knocks_down;   /* false */
    int32_t effect;        /* NONE; index into Rules.effects */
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
} Hitbox;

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

    /* Set by rules_finish. */
    Ticks strike;      /* the first frame with a hitbox or a shot, or NONE */
    Ticks last_active; /* the last such frame, or NONE */
    int32_t armoured;
    int32_t scripted; /* it turns or warps, or its move's behaviour runs on each tick */
    int32_t travels;  /* by a lunge or a movement */
} Stage;

typedef enum {
    WHERE_GROUND,
    WHERE_AIR,
    WHERE_ANY
} MoveWhere;

/* With "punch": true a move has one stage with one hitbox. The loader takes its length, hit frame
 * and stun from timing under the move's id, scaled for its fighter if timing asks for that. */
typedef struct {
    int32_t button;                  /* Button, a1 to a6 */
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
} Move;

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
