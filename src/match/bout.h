/* The one loop: sources -> inputs -> step. A bout keeps no history and allocates nothing, so
 * batches run it directly. A Match is a bout with a timeline. */
#ifndef MATCH_BOUT_H
#define MATCH_BOUT_H

#include "match/source.h"
#include "sim/step.h"

/* What every step touches is together, from the count of the events to the world's fighters. */
struct Bout {
    InputSource sources[MAX_SEATS];
    Events events; /* of the last step */
    const Rules *rules;
    Ticks position;          /* steps taken; unlike the world's tick, a restart does not reset it */
    Input inputs[MAX_SEATS]; /* of the last step; write here for a seat that has no source */
    World world;
};

/* Starts at position 0, with no sources. The rules must outlive the bout. */
void bout_start(Bout *bout, const Rules *rules, const Setup *setup);

/* Copies only what is alive. */
void bout_copy(Bout *to, const Bout *from);

/* The two halves of a step. */
static inline void bout_ask(Bout *bout)
{
    for (int seat = 0; seat < bout->world.seat_count; seat++) {
        InputSource *source = &bout->sources[seat];
        if (source->next)
            bout->inputs[seat] = source->next(source, bout, seat);
    }
}

static inline void bout_apply(Bout *bout)
{
    world_step(bout->rules, &bout->world, bout->inputs, &bout->events);
    bout->position++;
}

static inline void bout_step(Bout *bout)
{
    bout_ask(bout);
    bout_apply(bout);
}

#endif
