/* All that drawing sees of a fight. Its strings and art belong to the data it was built from. */
#ifndef BASE_SNAPSHOT_H
#define BASE_SNAPSHOT_H

#include "base/art.h"
#include "base/colour.h"
#include "base/command.h"
#include "base/geometry.h"
#include "base/input.h"
#include "base/state.h"

#include <stdbool.h>

enum {
    SNAPSHOT_HITBOXES = 4,
    SNAPSHOT_HURTBOXES = 9,
    SNAPSHOT_MOVES = 64,
    SNAPSHOT_ARC_POINTS = 24,
    SNAPSHOT_ENTITIES = 144,
    SNAPSHOT_CUES = 48,
    SNAPSHOT_MARKS = 16,
    SNAPSHOT_BLOCKS = 128,
    SNAPSHOT_FLAGS = 16,
    SNAPSHOT_ARENAS = 12,
    CUE_TICKS = 75, /* no cue is older */
    SHAKE_TICKS = 18,
};

/* actionProgress, as the exact fraction done / total. A loop's is 0 / 1. */
typedef struct {
    Ticks done;
    Ticks total;
} Progress;

/* What a frame meter shows for one tick. */
typedef enum {
    ACTIVITY_FREE,
    ACTIVITY_STARTUP,
    ACTIVITY_ACTIVE,
    ACTIVITY_RECOVERY,
    ACTIVITY_HIT_STUN,
    ACTIVITY_BLOCK,
    ACTIVITY_ARMOUR, /* an armoured stage, outside its active frames */
    ACTIVITY_PARRY,
    ACTIVITY_CHARGE,
    ACTIVITY_MOVEMENT, /* held by a dash or a landing */
    ACTIVITY_HITSTOP,
    ACTIVITY_DOWN,
    ACTIVITY_INVINCIBLE, /* to anything, outside its active frames */
    ACTIVITY_THROWN,     /* held in a throw, or parting from one that was broken */
    ACTIVITY_FLOORED,    /* on the floor, or rising */
    ACTIVITY_COUNT
} Activity;

typedef struct {
    Shape shape; /* in the world */
    bool parriable;
    bool throws;
    EffectStyle style; /* flames, beams and blasts are drawn in play, at this shape */
    Colour colour;
} HitboxView;

typedef struct {
    const char *id;
    const char *name;
    const MoveCommand *command; /* its shortest; NULL if another move has taken it */
    Button button;
    bool in_air_only;
    bool affordable;
    Ticks cooldown;
    Ticks cooldown_left;
} MoveView;

typedef struct {
    bool present; /* false for a level's empty slot, of which nothing else is set */
    const char *id;
    const char *name;
    int32_t team; /* from 0 */
    bool enemy;
    bool boss;

    FighterState state;
    Activity activity;
    const char *move; /* NULL outside a move */
    int32_t stage;
    Ticks frame;
    Ticks length;    /* 0 while it is free */
    Ticks hit_frame; /* or NONE */
    Progress progress;
    const char *buffered; /* a move's id, or NULL */
    Ticks hitstop;

    ArtShot shot;

    Point at;
    int32_t facing;
    Fixed radius;                      /* of the body that pushes */
    Box hurtbox;                       /* its body */
    Box hurtboxes[SNAPSHOT_HURTBOXES]; /* all that can be hit, limbs included */
    int hurtbox_count;
    const char *invincible; /* to what, or NULL */
    bool armoured;
    bool cancellable;                       /* a press now would cut its move short */
    int32_t held_by;                        /* the fighter whose throw it is in, or NONE */
    HitboxView hitboxes[SNAPSHOT_HITBOXES]; /* those that are out */
    int hitbox_count;
    HitboxView coming[SNAPSHOT_HITBOXES]; /* those of this stage or charge that are yet to come */
    int coming_count;
    Fixed reach;      /* how far ahead the stage's first hitbox ends; 0 if none, or if it is fire */
    bool unparriable; /* the attack that is coming or out */
    bool immune;
    Ticks arrives_in; /* an enemy's arrival is being telegraphed */

    int32_t hp;
    int32_t max_hp;
    int32_t recent_damage; /* for the trail on its health bar; it shrinks to 0 */
    Hundredths stamina;
    Hundredths max_stamina;
    bool timed_guard;
    bool has_meter;
    Sixtieths meter;    /* 100 x SIXTY to a bar */
    int32_t meter_bars; /* 0 for a meter that pays out by itself */
    bool enhanced;
    int32_t stagger;
    int32_t stagger_limit; /* 0 without a stun meter */
    int32_t form;
    const char *form_name;
    int32_t boss_phase;
    int32_t chain_hits;
    int32_t
        combo_hits; /* that it has taken since it could last act; 0 under rules with no combos */
    int32_t combo_damage;

    int move_count;
    Ticks dash_cooldown_left;
    Ticks guard_cooldown_left;

    Ticks charge_threshold; /* in `charge`, against `frame`; 0 if holding only aims */
    Ticks charge_limit;
    bool aiming;
    Point aim_mark;
    Point arc[SNAPSHOT_ARC_POINTS];
    int arc_count;

    bool thinks;
    Sixtieths aggression;
    const char *last_choice; /* NULL before its first */
    int32_t last_roll;       /* or NONE */

    MoveView moves[SNAPSHOT_MOVES]; /* last, since only the first move_count are written */
} FighterView;

typedef struct {
    const char *kind;
    int32_t owner; /* index into Snapshot.fighters */
    Point at;
    Point velocity;
    Fixed radius;
    int32_t facing;
    Ticks ticks_left;
    Colour colour;
    bool harmful; /* it has a hitbox that is live */
    bool parriable;
    bool reflected;
    bool tethered; /* a line runs back to its owner */
    ArtShot shot;  /* its pose is NULL for an explosion that is waiting */
} EntityView;

typedef enum {
    CUE_HIT,
    CUE_BLOCK,
    CUE_PARRY,
    CUE_BLAST,
    CUE_COMBO, /* text is its name */
    CUE_GUARD_BREAK,
    CUE_KO,
    CUE_TIRED,
    CUE_HEAL,
    CUE_ENHANCED,
    CUE_STAGGER,
    CUE_PHASE,
    CUE_PUFF, /* a move's own effect, or a projectile meeting terrain */
    CUE_GRAB,
    CUE_THROW_BREAK,
    CUE_CANCEL,
    CUE_REVERSAL,
    CUE_EVADED,
    CUE_CLASH,
    CUE_CAUGHT,
    CUE_KNOCKDOWN,
    CUE_QUICK_RISE,
    CUE_SUPER, /* text is the move's name */
    CUE_KIND_COUNT
} CueKind;

/* What is notable about a hit or a block. */
typedef enum {
    TRAIT_ARMOURED,
    TRAIT_COUNTER,
    TRAIT_PUNISH, /* its victim was recovering from a move */
    TRAIT_THROW,
    TRAIT_CROSS_UP,
    TRAIT_LOW,
    TRAIT_OVERHEAD,
    TRAIT_JUGGLE,
    TRAIT_ENHANCED,
    TRAIT_LETHAL,
    TRAIT_COUNT
} Trait;

/* A recent event. Drawn from its age and seed alone, it looks the same after a step back. */
typedef struct {
    CueKind kind;
    Ticks age;
    uint32_t seed;
    Point at;
    int32_t by; /* index into Snapshot.fighters, or NONE */
    int32_t to;
    int32_t amount; /* damage, or health gained */
    bool traits[TRAIT_COUNT];
    int32_t combo_hits; /* of a hit's combo so far, of whatever moves */
    int32_t combo_damage;
    Fixed radius;
    EffectStyle style;
    Colour colour;
    const char *text;
    const char *sound; /* or NULL */
} Cue;

typedef struct {
    MarkKind kind;
    Point at;
    Fixed radius;
} Mark;

typedef struct {
    Box box;
    BlockKind kind;
} BlockView;

typedef struct {
    Fixed left;
    Fixed right;
} ArenaView;

typedef struct {
    const char *text;    /* NULL when there is none; "{left}" stands for that control's key */
    const char *latched; /* its wording for latched controls */
    Point at;
} PromptView;

/* Of a locked arena that asks for parries. */
typedef struct {
    int32_t asked; /* 0 anywhere else */
    int32_t made;
    Ticks window; /* of a parry */
    Verdict verdict;
    Ticks error;
    Ticks age;
} ParryLessonView;

typedef struct {
    int32_t number; /* from 1 */
    const char *name;
    const char *scenery;   /* the start of its sprites' names */
    const Backdrop *stage; /* of the same name, or NULL */
    Colour colour;
    Fixed width;
    Fixed focus;
    Ticks ticks; /* played, retries included */
    bool fresh;  /* a first try, from the start */
    bool won;

    Point flags[SNAPSHOT_FLAGS]; /* the start, then the checkpoints */
    int flag_count;
    int flags_passed;
    Ticks flag_age; /* since the last was passed, or NONE */
    Point goal;

    ArenaView arenas[SNAPSHOT_ARENAS];
    int arena_count;
    int arena; /* the first that has not been cleared */
    bool locked;
    Ticks gate_age; /* since one locked or opened, or NONE */
    int32_t wave;
    int32_t wave_count;
    Ticks arrival_ticks;

    ParryLessonView lesson;
    PromptView prompt; /* the one that the leading player is at */
    const Point *props;
    int prop_count;
} LevelView;

typedef struct {
    Ticks tick; /* the one just stepped; -1 before the first */
    RoundPhase phase;
    Ticks phase_age;
    Ticks countdown_ticks; /* how long that phase lasts */
    int32_t round;
    int32_t rounds_to_win;
    Ticks clock;    /* or NONE */
    int32_t winner; /* team of the round, or of the match once it is over; NONE for a draw */
    bool by_bell;
    int32_t wins[MAX_SEATS]; /* by team */
    Fixed left;              /* limits for a fighter's centre */
    Fixed right;

    int seat_count;
    FighterView fighters[MAX_FIGHTERS];
    int fighter_count;
    EntityView entities[SNAPSHOT_ENTITIES];
    int entity_count;

    Cue cues[SNAPSHOT_CUES]; /* oldest first */
    int cue_count;
    Mark marks[SNAPSHOT_MARKS];
    int mark_count;
    Ticks freeze;  /* left for which a super holds the fight still */
    int32_t shake; /* 3 for a light hit, 40 for a parry; it fades within SHAKE_TICKS */

    bool in_level;
    BlockView blocks[SNAPSHOT_BLOCKS];
    int block_count;
    LevelView level; /* only in a level */
} Snapshot;

/* The short name of a fighter in a fight. */

typedef struct {
    char text[8];
} Tag;

/* "P1", or "E1" for a level's enemy. */
static inline Tag tag_of(int fighter, int seat_count)
{
    const bool seated = fighter < seat_count;
    return (Tag){ { seated ? 'P' : 'E', (char)('1' + fighter - (seated ? 0 : seat_count)) } };
}

/* One column of the frame meter, which the lab records and drawing shows. */

enum {
    METER_ABSENT = ACTIVITY_COUNT, /* a level's empty slot */
    METER_CONTACT = 0x80,          /* an attack reached the fighter on this tick */
};

typedef struct {
    uint8_t cells[MAX_FIGHTERS]; /* an Activity or METER_ABSENT, with METER_CONTACT */
} MeterTick;

static inline int meter_activity(const MeterTick *tick, int fighter)
{
    return tick->cells[fighter] & ~METER_CONTACT;
}

#endif
