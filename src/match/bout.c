#include "match/bout.h"

#include "sim/start.h"

void bout_start(Bout *bout, const Rules *rules, const Setup *setup)
{
    bout->rules = rules;
    bout->position = 0;
    events_clear(&bout->events);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        bout->inputs[seat] = (Input){ 0 };
        bout->sources[seat].next = NULL;
        bout->sources[seat].size = 0;
    }
    world_start(rules, &bout->world, setup);
}
