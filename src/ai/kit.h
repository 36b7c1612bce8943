/* What a CPU makes of a fighter's measured frame data: what each move is for, what the fighter
 * threatens, and how it should be played. */
#ifndef AI_KIT_H
#define AI_KIT_H

#include "ai/skill.h"
#include "base/memo.h"
#include "measure/frames.h"

typedef enum {
    USE_NOTHING,
    USE_STRIKE,  /* a hitbox, which may be a throw's */
    USE_SHOT,    /* a projectile that travels */
    USE_TRAP,    /* one that stays where it is put */
    USE_COUNTER, /* it waits to be hit */
    USE_TRAVEL,  /* it only goes somewhere */
} MoveUse;

enum {
    KIT_AIMS = 1,
    KIT_ARMOURED = 2,
    KIT_WARPS = 4,
    KIT_THROWS = 8,
    KIT_REVERSES = 16,     /* strikes pass through it until it is out */
    KIT_ANTI_AIR = 32,     /* it reaches above its owner's head, or attacks from the air miss it */
    KIT_PASSES_SHOTS = 64, /* projectiles do */
    KIT_CLASHES = 128,
    KIT_STORED = 256, /* its command is a charge, or a release */
};

enum {
    QUICK_TICKS = 12, /* no one reacts to a strike that starts this fast */
    SLOT_BITS = 6,    /* enough for a move's place among its fighter's */
    SLOT_MASK = (1 << SLOT_BITS) - 1,
};

/* Worth is counted in hundredths of a percent of a health bar. */
enum {
    WHOLE_BAR = HUNDRED * HUNDRED
};

/* What to expect of a fighter up close, too fast to be seen. */
typedef struct {
    Ticks startup;
    Ticks block_spare;
    Hundredths stamina;
    Fixed reach;
    int32_t worth;
} Threat;

/* One move. Distances run from its owner's centre to the near side of the target. */
typedef struct {
    const FrameRow *row;
    const FrameRow *charged; /* or NULL */
    int32_t use;             /* MoveUse */
    int32_t flags;
    Hundredths stamina;
    int32_t cost;
    int32_t damage; /* of every stage, to a defence of 1 */
    int32_t worth;  /* of that, and of a knockdown */
    int32_t follow; /* of the combo that it leads to with no meter */
    int32_t chip;   /* as a worth */
    Ticks lead;     /* of its command, once any charge is stored */
    Ticks startup;
    Ticks recovery;    /* from the first hit until its owner can act */
    Ticks hit_spare;   /* how long its victim is free before its owner is */
    Ticks block_spare; /* the same if it is blocked */
    Fixed least;
    Fixed reach;
    Fixed lunge;        /* the ground that it covers while a projectile could hit it */
    Ticks charge_ticks; /* how long to hold it for its charged form; 0 without one */
    Fixed charged_reach;
    int32_t opens; /* the best bonus of a sequence that starts with it, or 0 */
    Threat threat; /* of a fighter who does little else */
} KitMove;

typedef struct {
    uint64_t slots; /* SLOT_BITS for each punch, the last lowest */
    int32_t length;
    Hundredths bonus;
    int32_t worth; /* of its last punch, and of those that then link */
} Sequence;

typedef struct {
    int32_t move_count;
    MoveSet strikes; /* on the ground, with throws and counters */
    MoveSet air_moves;
    MoveSet shots; /* with traps, and strikes that can be charged */
    MoveSet travels;
    MoveSet anti_airs;
    MoveSet answers; /* that go through a blow or a projectile, or catch one */
    MoveSet costly;
    bool shoots;
    bool flies; /* it has a strike for the air */
    bool has_lows;
    bool has_reversal;
    bool grapples;                  /* it has a throw that cannot be broken */
    bool bombs;                     /* it has a shot for the air alone */
    int32_t throw_worth;            /* of its best throw, or 0 */
    int32_t stored;                 /* the direction of its first charge, or 0 */
    int32_t releases;               /* the Buttons that it has a move for letting go of */
    Ticks lead;                     /* of its longest motion */
    Fixed leap;                     /* the ground that a forward jump covers */
    int32_t leanings[INTENT_COUNT]; /* percentages of a style's */

    Threat
        threat; /* its quickest strike, with the longest reach and mean worth of the quick ones */
    int8_t
        replies[MAX_MOVES_PER_FIGHTER]; /* the slots of its ground strikes, the worthiest first */
    Ticks quickest;                     /* start-up of any of those */
    int32_t reply_count;
    Sequence sequences[MAX_COMBOS_PER_FIGHTER];
    int32_t sequence_count;
    KitMove moves[]; /* by slot: in the order of the fighter's moves */
} Kit;

/* Works a kit out, for kit_of. */
const Kit *kit_study(const Rules *rules, int32_t kind);

/* It lasts as long as the rules. Safe from any thread. */
static inline const Kit *kit_of(const Rules *rules, int32_t kind)
{
    const Kit *kit = memo_find(rules->memo, MEMO_KITS + kind);
    return kit ? kit : kit_study(rules, kind);
}

/* How far ahead of where it now is a strike has yet to get, on that frame of it. */
Fixed kit_reach_left(const FrameRow *row, Ticks frame);

#endif
