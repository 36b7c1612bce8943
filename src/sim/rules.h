/* Everything that the step function reads and never changes. Its tables refer to each other by
 * index. All but `names` is made of int32_t, so it hashes alike on any machine. */
#ifndef SIM_RULES_H
#define SIM_RULES_H

#include "sim/fighter_rules.h"
#include "sim/level_rules.h"

enum {
    MAX_KINDS = 96, /* 64 of a user's, beside those that ship */
    MAX_MOVES = MAX_KINDS * MAX_MOVES_PER_FIGHTER,
    MAX_COMMANDS = MAX_KINDS * MAX_COMMANDS_PER_FIGHTER,
    MAX_STAGES = 4 * MAX_MOVES,
    MAX_HITBOXES = 8 * MAX_MOVES,
    MAX_WINDOWS = 12 * MAX_MOVES,
    MAX_SHOTS = 2 * MAX_MOVES,
    MAX_COMBOS = MAX_KINDS * MAX_COMBOS_PER_FIGHTER,
    MAX_PROJECTILE_KINDS = 1024,
    MAX_EXPLOSION_KINDS = 1024,
    MAX_SCALING_STEPS = 16,
    TAGS_SIZE = 4 * ID_SIZE,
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
    Ticks pre_jump;          /* on the ground, before a jump leaves it */
    Hundredths back_walk;    /* up to 4 */
    Ticks back_dash_ticks;   /* as dash_ticks */
    Fixed back_dash_speed;   /* as dash_speed */
    int32_t air_control;     /* without it, a jump keeps the course that it began on */
    int32_t corner_push;     /* the push that a wall stops goes to the attacker */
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

/* How far apart the parts of a command may be. */
typedef struct {
    Ticks step_ticks;
    Ticks chord_ticks;
    Ticks charge_ticks;    /* the least that a charge, or a button that is to be let go, is held */
    Ticks direction_ticks; /* a lone direction counts for this long after it is let go */
} InputRules;              /* "input" */

typedef struct {
    int32_t covers_behind; /* the block button also stops a cross-up */
    Ticks break_hitstop;   /* of a blow that breaks a guard; NONE for its block_hitstop */
} BlockRules;              /* "block" */

typedef struct {
    Ticks break_ticks; /* a throw holds its victim this long before it lands */
    Ticks safe_ticks;  /* after a stun or a rise, no throw takes a fighter for this long */
    Ticks break_stun;  /* from 1 */
    Fixed break_push;
} ThrowRules; /* "throw" */

typedef struct {
    Ticks rise_ticks; /* from 1 */
    Ticks quick_rise; /* the least time on the floor for a fighter who presses up; 0 for none */
} KnockdownRules;     /* "knockdown" */

typedef struct {
    Hundredths scaling[MAX_SCALING_STEPS]; /* by hit, each up to 1; the last is the floor */
    int32_t scaling_count;
    Ticks stun_decay; /* lost for each earlier hit */
    Ticks counter_stun;
    int32_t juggle_points; /* NONE for no limit */
} ComboRules;              /* "combo" */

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
    char (*tags)[TAGS_SIZE];       /* a move's, with a space between each two */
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
    InputRules input;
    BlockRules block;
    ThrowRules throws;
    KnockdownRules knockdown;
    ComboRules combo;

    /* Set by rules_finish. Data that is not general needs no history of inputs, no stances and no
     * count of a combo, so its worlds keep none: they cost less, and hash as old replays expect. */
    int32_t general;
    int32_t clashes; /* some projectile does */

    int32_t engine; /* the version to run as, from 1 to ENGINE_VERSION: an old replay's is lower */

    int32_t fighter_count;
    int32_t move_count;
    int32_t command_count;
    int32_t window_count;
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
    MoveCommand *commands;
    Window *windows;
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
 * those, no two moves of a fighter answer to one command in the same place and form. */
void rules_finish(Rules *rules);

/* Enemies are not for picking, unless the rules have nobody else. Any index is safe. */
bool rules_is_playable(const Rules *rules, int32_t kind);

#endif
