/* A kind of fighter, from fighters/ID.json. A comment gives a field's default and range. */
#ifndef SIM_FIGHTER_RULES_H
#define SIM_FIGHTER_RULES_H

#include "base/input.h"
#include "sim/move_rules.h"

enum {
    MAX_HP = 10000,
    MAX_PUNCHES_PER_FIGHTER = 31,
    MAX_COMBOS_PER_FIGHTER = 16,
    MAX_COMBO_LENGTH = 6,
    MAX_FORMS = 2,
    MAX_BOSS_PHASES = 3,
    MAX_CHOICES = 24,
};

/* "combos": { ID: { "name", "sequence": [move ids of punches], "bonus" } } */
typedef struct {
    int32_t length;                  /* 2 to MAX_COMBO_LENGTH */
    int32_t moves[MAX_COMBO_LENGTH]; /* indexes into Rules.moves */
    Hundredths bonus;                /* 0.01 to MAX_MULTIPLIER */
} Combo;

typedef enum {
    GUARD_HELD,
    GUARD_TIMED,
    GUARD_NONE
} GuardKind;

typedef enum {
    RANGE_ANY,
    RANGE_CLOSE,
    RANGE_MIDDLE,
    RANGE_FAR
} ChoiceRange;
typedef enum {
    GATE_ALWAYS,
    GATE_THRESHOLD,
    GATE_ROLL
} ChoiceGate;
typedef enum {
    ACT_MOVE,
    ACT_APPROACH,
    ACT_RETREAT,
    ACT_JUMP,
    ACT_WAIT
} ChoiceAct;

/* As the data spells them, in that order, then NULL. */
extern const char *const ACT_NAMES[];

/* One of "ai": { "choices": [...] }, tried in order. */
typedef struct {
    int32_t range;    /* ChoiceRange: "any" (default), "close", "middle", "far" */
    int32_t hp_below; /* 0 for any health; up to MAX_HP */
    int32_t form;     /* NONE for every form; the data counts forms from 1 */
    int32_t gate;     /* ChoiceGate: "always" (default), "threshold", "roll" */
    int32_t above;    /* a threshold gate's aggression; 0 to 100 */
    int32_t act;      /* ChoiceAct: "do": "move" (default), "approach", "retreat", "jump", "wait" */
    int32_t move;     /* index into Rules.moves; needed by, and only by, ACT_MOVE */
    Ticks ticks;      /* 45; 1 to MAX_ACTION_TICKS: how long any other act lasts */
} Choice;

/* "ai" */
typedef struct {
    Fixed close; /* 3; a target this near is close */
    Fixed far;   /* 8; one beyond this is far. At least `close` */
    Choice choices[MAX_CHOICES];
    int32_t choice_count; /* 0 for a fighter that does not choose for itself */
} Brain;

/* "meter": an object of these keys, or true for one bar that runs by the match's "meter". Gains are
 * in points, 100 to a bar. */
typedef struct {
    int32_t bars;    /* 1; up to 9 */
    int32_t hit;     /* for landing a blow */
    int32_t blocked; /* for having one blocked */
    int32_t block;   /* for blocking one */
    int32_t hurt;    /* for taking one */
    int32_t parry;
    Ticks drain_delay;
    int32_t drain_per_second;
    int32_t pays_out;    /* once full, it empties into health or a stronger hit */
    int32_t lost_on_hit; /* a hit empties it */
    int32_t carries;     /* into the next round */
} Meter;

/* For asking about the moves on all the attack buttons at once. */
typedef struct {
    int32_t buttons; /* the Buttons that have one */
    int32_t gated;   /* those whose move has a cooldown or a condition */
    Hundredths stamina[ATTACK_BUTTON_COUNT];
    Hundredths dearest;
} ButtonPrices;

/* Besides these, a file has "format", "name", "about" (one line for character select), "extends"
 * and "template" (true for a file that exists only to be extended; it is not inherited, and a
 * template is not in Rules). "moves", "combos", "projectiles" and "explosions" are objects by id,
 * and each fighter has its own copy of those it inherits. */
typedef struct {
    int32_t order; /* 100; 0 to 1000. Rules.fighters is sorted by it and then by id, and the first
                      is the default fighter. It is not inherited */
    int32_t enemy; /* false; an enemy is left out of character select and of round robins */
    int32_t boss;  /* false */
    int32_t hp;    /* 100; 1 to MAX_HP */
    Hundredths power;       /* 1; 0.01 to MAX_MULTIPLIER, as are the next two */
    Hundredths defence;     /* 1 */
    Hundredths punch_speed; /* 1 */
    Hundredths move_speed;  /* "move": 1.8; 0 to MAX_MULTIPLIER */
    Hundredths stamina;     /* 100; 1 to MAX_STAMINA */
    Hundredths regen;       /* 0.35; 0 to 100 */
    Fixed radius;           /* 0.5; 0.1 to 4 */
    Fixed height;           /* 3.4; 0.5 to 10 */
    Fixed crouch_height;    /* 2; 0.5 to 10 */
    Fixed jump_speed;       /* 0.33; 0 to MAX_SPEED */
    int32_t jumps;          /* 2; 0 to 5 */
    int32_t guard;          /* GuardKind: "held" (default), "timed", "none" */
    int32_t has_meter;      /* "meter": false */
    Ticks parry_stun;       /* 30; 0 to MAX_ACTION_TICKS: how long being parried stuns it */
    int32_t poise;          /* false; with it no hit interrupts or moves the fighter */

    Hundredths back_move; /* as "move", times the match's back_walk */
    Fixed hurt_radius;    /* as radius: half the width that can be hit */
    int32_t back_guard;   /* false; holding away from a blow guards it */
    int32_t crouches;     /* true */
    int32_t dashes;       /* true */
    Meter meter;

    int32_t shield_strength; /* "shield": { "strength" (1 to MAX_DAMAGE; 0 without a shield), */
    int32_t shield_counter;  /*             "counter" (a move; NONE) } */

    int32_t stagger_limit; /* "stun_meter": { "limit" (1 to 1000; 0 without one), */
    int32_t stagger_hit;   /*                 "hit" (5; 0 to 1000), */
    int32_t stagger_parry; /*                 "parry" (25; 0 to 1000) } */

    int32_t form_count;     /* "forms": [{ "name", "hover" }]; 1 without the key */
    Fixed hover[MAX_FORMS]; /* 0; up to 10: height above the floor */

    int32_t phase_count;               /* "phases": the healths, falling, below which a boss's */
    int32_t phase_hp[MAX_BOSS_PHASES]; /* next phase begins */

    Brain brain;

    int32_t first_move;
    int32_t move_count;
    int32_t first_command; /* the most specific first */
    int32_t command_count;
    int32_t first_combo;
    int32_t combo_count;

    /* Set by rules_finish. */
    Fixed walk_speed;
    Fixed back_speed;
    Fixed block_walk_speed;
    Fixed run_speed;
    int32_t hovers;           /* in any form */
    int32_t attack_buttons;   /* the Buttons that it has a move on */
    int32_t meter_runs;       /* it drains or pays out */
    int32_t plain_buttons;    /* those that start one alone */
    int32_t spelling_buttons; /* those that may complete a command that is not plain */
    int32_t heeded_buttons;   /* those whose press may start a move or wait in the buffer */
    int32_t break_buttons;    /* the Buttons that break a throw */
    int32_t move_for[MAX_FORMS][2][ATTACK_BUTTON_COUNT]; /* by form, in the air, and lone button */
    ButtonPrices prices[MAX_FORMS][2];                   /* of those moves */

    /* Sets of its own commands. */
    uint32_t plain_commands[COMMAND_WORDS];
    uint32_t commands_on[BUTTON_COUNT][COMMAND_WORDS]; /* that a press of each may complete */
} FighterKind;

#endif
