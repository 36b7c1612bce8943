/* What a CPU makes of a fighter's measured frame data: what each move is for, and what the fighter
 * threatens. */
#ifndef AI_KIT_H
#define AI_KIT_H

#include "base/memo.h"
#include "measure/frames.h"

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
    SLOT_BITS = 6,    /* enough for a move's place among its fighter's */
    SLOT_MASK = (1 << SLOT_BITS) - 1,
};

/* One move. Distances run from its owner's centre to the near side of the target. */
typedef struct {
    const FrameRow *row;
    const FrameRow *charged; /* or NULL */
    int32_t use;             /* MoveUse */
    int32_t flags;
    Hundredths stamina;
    int32_t damage; /* of every stage, to a defence of 1 */
    Ticks startup;
    Ticks recovery;    /* from the first hit until its owner can act */
    Ticks hit_spare;   /* how long its victim is free before its owner is */
    Ticks block_spare; /* the same if it is blocked */
    Fixed least;
    Fixed reach;
    Ticks charge_ticks; /* how long to hold it for its charged form; 0 without one */
    Fixed charged_reach;
    int32_t opens; /* the best bonus of a sequence that starts with it, or 0 */
} KitMove;

typedef struct {
    uint64_t slots; /* SLOT_BITS for each punch, the last lowest */
    int32_t length;
    Hundredths bonus;
    int32_t worth; /* in hundredths of damage: of its last punch, and of those that then link */
} Sequence;

/* What a fighter can do on the ground, up close and too fast to be seen. */
typedef struct {
    Ticks startup;                          /* of its quickest strike */
    Ticks block_spare;                      /* of that strike */
    Hundredths stamina;                     /* likewise */
    Fixed reach;                            /* of its longest quick one */
    int32_t damage;                         /* the mean of those */
    int32_t replies[MAX_MOVES_PER_FIGHTER]; /* the slots of all its ground strikes */
    int32_t reply_count;
} Threat;

typedef struct {
    int32_t move_count;
    bool shoots;
    bool flies; /* it has a strike for the air */
    Threat threat;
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
