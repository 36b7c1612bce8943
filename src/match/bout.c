#include "match/bout.h"

#include "sim/start.h"

#include <string.h>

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

void bout_copy(Bout *to, const Bout *from)
{
    to->rules = from->rules;
    to->position = from->position;
    memcpy(to->inputs, from->inputs, sizeof to->inputs);
    world_copy(&to->world, &from->world);
    to->events.count = from->events.count;
    to->events.dropped = from->events.dropped;
    for (int i = 0; i < from->events.count; i++)
        to->events.list[i] = from->events.list[i];
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const InputSource *source = &from->sources[seat];
        if (!source->next && !to->sources[seat].next)
            continue;
        memcpy(&to->sources[seat], source, offsetof(InputSource, memory));
        if (source->size > 0)
            memcpy(&to->sources[seat].memory, &source->memory, source->size);
    }
}
