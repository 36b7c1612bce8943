/* What a CPU learns from the rules about a fighter's moves. It holds figures and no index into
 * Rules, so a kit that a reload has made stale is wrong for a moment but never unsafe. */
#ifndef AI_KIT_H
#define AI_KIT_H

#include "sim/rules.h"
#include "sim/world.h"

enum {
    FLIGHT_TICKS = 64
};

typedef struct {
    Point path[FLIGHT_TICKS + 1]; /* by ticks from now */
    Ticks ticks;                  /* the last one in the path */
    Fixed radius;                 /* within which it hurts on the way, or NONE if it cannot */
    Fixed blast;                  /* the radius of its explosion at the path's end, or 0 */
} Flight;

/* Looks at most `horizon` ticks ahead, up to FLIGHT_TICKS. */
void flight_predict(Flight *flight, const Rules *rules, const Projectile *projectile,
                    Ticks horizon);

typedef enum {
    USE_NOTHING,
    USE_STRIKE, /* a hitbox */
    USE_SHOT,   /* a projectile that travels */
    USE_TRAP,   /* one that stays where it is put */
} MoveUse;

enum {
    KIT_AIMS = 1,
    KIT_ARMOURED = 2,
    KIT_WARPS = 4,
};

enum {
    QUICK_TICKS = 12, /* no one reacts to a strike that starts this fast */
    SLOT_BITS = 4,    /* enough for a move's place among its fighter's */
    SLOT_MASK = (1 << SLOT_BITS) - 1,
};

/* One move. Distances run from its owner's centre to the near side of the target. */
typedef struct {
    int32_t use; /* ToolUse */
    int32_t flags;
    Hundredths stamina;
    int32_t damage; /* of every stage, before any factor */
    Ticks startup;
    Ticks recovery; /* from the first hit until its owner can act */
    Ticks stun;
    Fixed push; /* how far a hit sends its victim */
    Fixed least;
    Fixed reach;
    Fixed bottom; /* of a strike, above its owner's feet */
    Fixed top;
    Fixed speed;        /* of a shot */
    Ticks charge_ticks; /* how long to hold it for its charged form; 0 without one */
    Fixed charged_reach;
    int32_t opens; /* the best bonus of a sequence that starts with it, or 0 */
} KitMove;

typedef struct {
    int32_t slots; /* SLOT_BITS for each punch, the last lowest */
    int32_t length;
    Hundredths bonus;
    int32_t
        worth; /* in hundredths of damage: of its last punch, and of those that then truly link */
} Sequence;

typedef struct {
    int32_t kind;
    KitMove moves[MAX_MOVES_PER_FIGHTER]; /* by slot: in the order of the fighter's moves */
    int32_t move_count;
    Sequence sequences[MAX_COMBOS_PER_FIGHTER];
    int32_t sequence_count;
    int32_t shoots;
    int32_t flies; /* it has a strike for the air */
} Kit;

typedef struct {
    Ticks startup;
    Fixed reach;
    int32_t damage;
    Hundredths stamina;
    int32_t slot;
    Ticks cooldown;
} Reply;

/* What a fighter can do on the ground, up close and too fast to be seen. */
typedef struct {
    int32_t kind;
    Ticks startup;      /* of its quickest strike */
    Ticks recovery;     /* of that strike */
    Fixed reach;        /* of its longest quick one */
    int32_t damage;     /* the mean of those */
    Hundredths stamina; /* of the cheapest */
    int32_t shoots;
    Reply replies[ATTACK_BUTTON_COUNT]; /* all its strikes, slow ones too */
    int32_t reply_count;
} Threat;

void kit_study(Kit *kit, const Rules *rules, int32_t kind);
void kit_study_threat(Threat *threat, const Rules *rules, int32_t kind);

/* How far a knockback of that speed carries a fighter before it dies away. */
Fixed kit_slide(const Rules *rules, Fixed knockback);

/* How far ahead a stage's hitboxes get, counting the ground that it covers after `frame`. */
Fixed kit_stage_reach(const Rules *rules, const Stage *stage, Ticks frame);

#endif
