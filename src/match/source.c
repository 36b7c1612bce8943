#include "match/source.h"

#include "match/bout.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

Input *track_reach(Track *track, Ticks tick)
{
    if (tick >= track->capacity) {
        track->capacity = int_max(tick + 1, 2 * track->capacity);
        track->inputs = memory_resize(track->inputs, (size_t)track->capacity, sizeof(Input));
    }
    if (tick >= track->length) {
        memset(&track->inputs[track->length], 0,
               (size_t)(tick + 1 - track->length) * sizeof(Input));
        track->length = tick + 1;
    }
    return &track->inputs[tick];
}

Input track_input(const Track *track, Ticks tick)
{
    return tick >= 0 && tick < track->length ? track->inputs[tick] : (Input){ 0 };
}

void track_free(Track *track)
{
    free(track->inputs);
    *track = (Track){ 0 };
}

static Input source_track_next(InputSource *source, const Bout *bout, int seat)
{
    (void)seat;
    return track_input(source->context, bout->position);
}

InputSource source_track(const Track *track)
{
    return (InputSource){ .next = source_track_next, .context = track };
}

Input source_cpu_next(InputSource *source, const Bout *bout, int seat)
{
    (void)seat;
    return cpu_input(&source->memory.cpu, bout->rules, &bout->world);
}

InputSource source_cpu(CpuSpec spec, uint64_t seed, int seat)
{
    InputSource source = { .next = source_cpu_next, .size = sizeof(Cpu) };
    cpu_start(&source.memory.cpu, seat, spec.level, (CpuStyle)spec.style, seed);
    return source;
}
