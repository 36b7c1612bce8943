/* Everything that the step function reads and never changes. Its tables refer to each other by
 * index. All but `names` is made of int32_t, so it hashes alike on any machine. */
#ifndef SIM_RULES_H
#define SIM_RULES_H

#include "sim/fighter_rules.h"
#include "sim/level_rules.h"

enum {
    MAX_KINDS = 64,
    MAX_MOVES = 512,
    MAX_STAGES = 768,
    MAX_HITBOXES = 768,
    MAX_SHOTS = 512,
    MAX_COMBOS = 512,
    MAX_PROJECTILE_KINDS = 128,
    MAX_EXPLOSION_KINDS = 128,
    MAX_EFFECT_KINDS = 64,
    MAX_STALE_STEPS = 8,
    ABOUT_SIZE = 160,
    MAX_DIFFICULTY = 3,
};

typedef enum {
    BUFFER_WHOLE_WINDOW,
    BUFFER_AFTER_HIT_FRAME,
    BUFFER_OFF
} BufferMode;

/* timing.json. What it says about single punches is in their stages and hitboxes. */
typedef struct {
    Ticks ko_frames;          /* 1 to MAX_ACTION_TICKS */
    Ticks stun_frames;        /* 1 to MAX_ACTION_TICKS */
    Ticks block_frames;       /* 0 to MAX_ACTION_TICKS */
    Ticks hitstop_frames;     /* 0 to 60 */
    int32_t buffer;           /* BufferMode */
    Ticks wake_buffer_frames; /* 0 to MAX_ACTION_TICKS */
} Timing;

/* The rest are the objects of match.json, whose keys are these names. Unless a comment says
 * otherwise, Ticks run from 0 to MAX_ACTION_TICKS and Hundredths from 0 to MAX_MULTIPLIER. */
typedef struct {
    int32_t rounds_to_win; /* 1 to 9 */
    int32_t round_seconds; /* 0 for no clock; up to 999 */
    Ticks countdown_ticks;
    Ticks round_pause_ticks; /* from 1 */
    Fixed arena_limit;       /* 2 to MAX_DISTANCE: how far a centre may be from the middle */
    Fixed start_gap;         /* 1 to MAX_DISTANCE, between two fighters */
} RoundRules;                /* the top level of the file */

typedef struct {
    Fixed walk_unit;       /* 0 to 0.1: distance a tick for each point of a fighter's "move" */
    Hundredths block_walk; /* up to 1 */
    Hundredths run;        /* up to 4 */
    Fixed gravity;         /* 0.001 to 1 */
    Fixed max_fall;        /* 0.01 to MAX_SPEED */
    Ticks land_ticks;
    Ticks dash_ticks; /* from 1 */
    Ticks dash_cooldown;
    Fixed dash_speed;       /* 0 to MAX_SPEED */
    int32_t knockback_loss; /* knockback loses knockback_loss / knockback_parts of itself a tick: */
    int32_t knockback_parts; /* each 1 to 1000, and the loss no more than the parts */
    Fixed solid_height;      /* 0.1 to 10: bodies this far apart in height pass each other */
} MovementRules;             /* "movement" */

typedef struct {
    Hundredths blocked;   /* up to 1 */
    Hundredths bonus_cap; /* from 1 */
    Hundredths counter;
    Hundredths chain_step; /* up to 1 */
    int32_t chain_steps;   /* 0 to 9 */
    Ticks chain_gap;
    Hundredths stale[MAX_STALE_STEPS]; /* at least one */
    int32_t stale_count;
    Ticks blast_grace;
} DamageRules; /* "damage" */

typedef struct {
    Ticks parry_ticks;
    Ticks guard_ticks;    /* from 1; they follow the parry */
    Ticks recovery_ticks; /* from 1 */
    Ticks cooldown;
    Hundredths guarded; /* up to 1 */
    Fixed steer;        /* 0 to 1: how hard a parried projectile turns toward its firer */
    int32_t shake;      /* 0 to 100 */
    int32_t effect;     /* index into Rules.effects */
} GuardRules;           /* "guard" */

typedef struct {
    int32_t hit;              /* 0 to 100 */
    int32_t parry;            /* 0 to 100 */
    Ticks drain_delay;        /* up to MAX_WAIT_TICKS */
    int32_t drain_per_second; /* 0 to 1000 */
    int32_t heal;             /* 0 to MAX_HP */
    Hundredths enhanced;
    int32_t enhanced_shake; /* 0 to 100 */
} MeterRules;               /* "meter" */

typedef struct {
    int32_t per_second; /* 0 to 100 */
    int32_t roll_cap;   /* 0 to 100 */
    Ticks roll_min;     /* from 1 */
    Ticks roll_max;     /* at least roll_min */
} AggressionRules;      /* "aggression" */

typedef struct {
    Ticks immune_ticks;
    Ticks arrival_ticks;
    int32_t fall_damage; /* 0 to MAX_DAMAGE */
} CampaignRules;         /* "campaign" */

/* An id is lower-case letters, digits, '_' and '-'. A name is clean UTF-8, by default the id. */
typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE];
} Label;

/* The sim reads none of these. Each table runs beside the one of the same name in Rules. */
typedef struct {
    Label *fighters;
    char (*abouts)[ABOUT_SIZE];
    char (*plans)[ABOUT_SIZE];
    int32_t *difficulties; /* 1 to MAX_DIFFICULTY, or 0 */
    char (*forms)[MAX_FORMS][NAME_SIZE];
    Label *moves;
    char (*charge_clips)[ID_SIZE]; /* "charge": { "clip" }; "charge" */
    char (*stage_clips)[ID_SIZE];  /* "clip"; the move's id */
    Label *combos;
    Label *projectiles;
    char (*sprites)[ID_SIZE]; /* "sprite"; the projectile's id */
    Label *explosions;
    Label *effects;
    char (*sounds)[ID_SIZE]; /* "sound"; empty for silence */
    LevelNames *levels;
} Names;

typedef struct {
    Timing timing;
    RoundRules round;
    MovementRules movement;
    DamageRules damage;
    GuardRules guard;
    MeterRules meter;
    AggressionRules aggression;
    CampaignRules campaign;
    int32_t engine; /* the version to run as, from 1 to ENGINE_VERSION: an old replay's is lower */

    int32_t fighter_count;
    int32_t move_count;
    int32_t stage_count;
    int32_t hitbox_count;
    int32_t shot_count;
    int32_t combo_count;
    int32_t projectile_count;
    int32_t explosion_count;
    int32_t effect_count;
    int32_t level_count;

    /* As long as the counts say. Each has a row in load/rules_tables.c. */
    FighterKind *fighters;
    Move *moves;
    Stage *stages;
    Hitbox *hitboxes;
    Shot *shots;
    Combo *combos;
    ProjectileKind *projectiles;
    ExplosionKind *explosions;
    EffectKind *effects;
    Level *levels;

    Names names;
    struct Memo *memo; /* where measure/ and ai/ keep what they learn; the sim never reads it */
} Rules;

enum {
    MEMO_FRAMES = 0, /* each has a slot for every kind of fighter */
    MEMO_KITS = MAX_KINDS,
    MEMO_SLOTS = 2 * MAX_KINDS
};

/* Works out the derived fields. The loader calls it once, on rules that passed its checks; among
 * those, no two moves of a fighter answer to one button in the same place and form. */
void rules_finish(Rules *rules);

/* Enemies are not for picking, unless the rules have nobody else. Any index is safe. */
bool rules_is_playable(const Rules *rules, int32_t kind);

#endif
