/* The recent events that effects are drawn from. It is flat and is saved and restored with its
 * world, so that stepping back or rolling back leaves no false spark. */
#ifndef VIEW_RECENT_H
#define VIEW_RECENT_H

#include "base/snapshot.h"
#include "sim/events.h"
#include "sim/world.h"

typedef struct {
    Ticks tick;
    Event event;
    CueKind kind;
    bool punish;
    int32_t combo_hits, combo_damage;
} RecentEvent;

/* How a fighter stood after the last step, which an event alone does not tell. */
typedef struct {
    bool recovering;
    bool held;    /* it cannot act on the next tick either, for a hit that it took */
    bool rising;  /* from the floor */
    bool stunned; /* by a hit or a block */
    int32_t combo_hits, combo_damage; /* taken */
} RecentFighter;

/* All zero is empty. It holds indexes into the rules, so it is emptied when their ids change. */
typedef struct {
    RecentEvent events[SNAPSHOT_CUES]; /* a ring */
    uint32_t event_total;
    Mark marks[SNAPSHOT_MARKS]; /* a ring, emptied with each round */
    uint32_t mark_total;
    RecentFighter fighters[MAX_FIGHTERS];
} Recent;

/* Call it after each step, with that step's events. */
void recent_record(Recent *recent, const Rules *rules, const World *world, const Events *events);

/* Fills in the cues, marks, shake and recent damage of a snapshot that has its fighters. */
void recent_show(const Recent *recent, const Rules *rules, Snapshot *snapshot);

#endif
