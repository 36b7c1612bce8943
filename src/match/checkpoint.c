#include "match/checkpoint.h"

#include "base/memory.h"
#include "sim/fields.h"

#include <string.h>

Checkpoint *checkpoint_new(const Present *present)
{
    const Bout *bout = &present->bout;
    const size_t events_size = (size_t)bout->events.count * sizeof(Event);
    uint8_t world[WORLD_PACKED_MAX];
    const size_t world_size = world_pack(&bout->world, world);
    size_t size = sizeof(Checkpoint) + world_size + events_size;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        size += bout->sources[seat].size;

    Checkpoint *checkpoint = memory_new(1, size);
    checkpoint->position = bout->position;
    checkpoint->entries_applied = present->entries_applied;
    checkpoint->size = size;
    checkpoint->world_size = world_size;
    checkpoint->recent = present->recent;
    checkpoint->events_size = events_size;
    checkpoint->events_dropped = bout->events.dropped;
    memcpy(checkpoint->rest, world, world_size);
    memcpy(checkpoint->rest + world_size, bout->events.list, events_size);

    unsigned char *memory = checkpoint->rest + world_size + events_size;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const InputSource *source = &bout->sources[seat];
        checkpoint->inputs[seat] = bout->inputs[seat];
        checkpoint->generations[seat] = present->seats[seat].generation;
        checkpoint->memory_sizes[seat] = source->size;
        memcpy(memory, &source->memory, source->size);
        memory += source->size;
    }
    return checkpoint;
}

Checkpoint *checkpoint_copy(const Checkpoint *checkpoint)
{
    return memcpy(memory_new(1, checkpoint->size), checkpoint, checkpoint->size);
}

void checkpoint_restore(const Checkpoint *checkpoint, Present *present)
{
    Bout *bout = &present->bout;
    bout->position = checkpoint->position;
    present->entries_applied = checkpoint->entries_applied;
    present->recent = checkpoint->recent;
    const unsigned char *events = checkpoint->rest + checkpoint->world_size;
    world_unpack(&bout->world, checkpoint->rest, checkpoint->world_size);
    memcpy(bout->events.list, events, checkpoint->events_size);
    bout->events.count = (int32_t)(checkpoint->events_size / sizeof(Event));
    bout->events.dropped = checkpoint->events_dropped;

    const unsigned char *memory = events + checkpoint->events_size;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const SeatState *state = &present->seats[seat];
        bout->inputs[seat] = checkpoint->inputs[seat];
        if (checkpoint->generations[seat] == state->generation)
            memcpy(&bout->sources[seat].memory, memory, checkpoint->memory_sizes[seat]);
        else
            bout->sources[seat] = state->source;
        memory += checkpoint->memory_sizes[seat];
    }
}
