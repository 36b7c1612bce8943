/* Frame data, measured by running each move of a fighter in the sim. Reports, the CPU and the lab
 * all read it from here. */
#ifndef MEASURE_FRAMES_H
#define MEASURE_FRAMES_H

#include "measure/probe.h"

enum {
    FRAMES_DISTANCE = 2 * FIXED_ONE,
    FRAMES_UNKNOWN = INT32_MIN, /* for a figure that a move does not have */
    MAX_FRAME_ROWS = MAX_MOVES_PER_FIGHTER * 2 * MAX_STAGES_PER_MOVE,
};

/* A bit for each of a fighter's moves, from its first. */
typedef uint64_t MoveSet;

#define MOVE_BIT(slot) ((MoveSet)1 << (slot))

/* NOLINTBEGIN(bugprone-macro-parentheses): `slot` is a name that it declares */
#define EACH_SLOT(slot, set)                                                                       \
    for (int32_t slot = move_set_next(set, 0); slot != NONE; slot = move_set_next(set, slot + 1))
/* NOLINTEND(bugprone-macro-parentheses) */

/* The first slot from that one on, or NONE. */
static inline int32_t move_set_next(MoveSet set, int32_t from)
{
    const MoveSet left = from < MAX_MOVES_PER_FIGHTER ? set >> from : 0;
    return left ? from + __builtin_ctzll(left) : NONE;
}

/* The figures that a published table gives for a contact on the first active frame, or as near to
 * that as the move comes. Damage is before power and defence. */
typedef struct {
    Ticks on_hit;
    Ticks on_block;
    int32_t damage;
    int32_t chip;
    Ticks hitstop;
    Fixed push;
    Fixed block_push;
    Ticks knockdown; /* ticks on the floor */
} FrameContact;

/* One way of doing a move. Its frames count from 0 at the start of its stage, or at the release,
 * and its distances are between centres. */
typedef struct {
    int32_t move;
    int32_t stage; /* above 0 for one that takes further presses */
    bool charged;
    Probe probe; /* that makes it hit, at `distance` */

    /* When it touches nothing. */
    Whiff whiff;
    Ticks commit;
    Ticks startup;
    Ticks active;
    Ticks recovery;      /* from its last active frame until its owner can act */
    int32_t juggle;      /* the fewest points that a blow of it uses */
    bool hits_down;      /* one of them reaches the floor */
    MoveSet cancellable; /* into these, on a hit or a block */

    /* Where it connects. */
    Fixed least;
    Fixed distance; /* FRAMES_DISTANCE, or the nearest to it at which it does */
    Fixed reach;
    Ticks far_frame; /* the first contact at its reach */
    FrameContact close;

    /* From `distance`. */
    Ticks hit_frame; /* the first contact; for a projectile that is later than the startup */
    int32_t guard;   /* BlowGuard */
    int32_t damage;
    int32_t hits;
    int32_t chip;
    bool launches;
    Fixed push; /* how much further apart a hit leaves the two */
    Ticks on_hit;
    Ticks on_block;
    MoveSet punished_on_hit; /* these two are of the defender's moves */
    MoveSet punished_on_block;
    MoveSet links;
    MoveSet cancels; /* those that hit before the defender can act */
} FrameRow;

typedef struct {
    int32_t fighter;
    int32_t defender;
    int count;
    int16_t first_rows[MAX_MOVES_PER_FIGHTER]; /* by a move's place among its fighter's */
    FrameRow rows[];                           /* by move, each plain one before its variants */
} FrameData;

/* Against the fighter's mirror. It is measured when first asked for, in a few milliseconds, and
 * lasts as long as the rules. Safe from any thread. */
const FrameData *frames_of(const Rules *rules, int32_t fighter);

/* Against any defender, measured afresh. Release it with free(). */
FrameData *frames_against(const Rules *rules, int32_t fighter, int32_t defender);

/* The plain row of the fighter's move in that place. */
static inline const FrameRow *frames_row(const FrameData *data, int32_t slot)
{
    return &data->rows[data->first_rows[slot]];
}

/* The row that a fighter in a move is on, and in `frame` how far into it it is. For one that is
 * charging, it is the row that it would let go now. */
const FrameRow *frames_row_in_use(const Rules *rules, const Fighter *fighter, Ticks *frame);

/* The frame on which a row would first touch a target that far away. */
static inline Ticks frames_arrival(const FrameRow *row, Fixed distance)
{
    if (row->reach == FRAMES_UNKNOWN || distance <= row->distance ||
        row->far_frame == row->hit_frame)
        return row->hit_frame;
    if (distance >= row->reach)
        return row->far_frame;
    return row->hit_frame + int_scale(row->far_frame - row->hit_frame, distance - row->distance,
                                      row->reach - row->distance);
}

#endif
