#include "match/timeline.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static int timeline_contacts_up_to(const Timeline *timeline, Ticks position)
{
    int low = 0;
    int high = timeline->contact_count;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (timeline->contacts[middle] <= position)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Ticks timeline_next_contact(const Timeline *timeline, Ticks position)
{
    const int index = timeline_contacts_up_to(timeline, position);
    return index < timeline->contact_count ? timeline->contacts[index] : NONE;
}

Ticks timeline_previous_contact(const Timeline *timeline, Ticks position)
{
    const int count = timeline_contacts_up_to(timeline, position - 1);
    return count > 0 ? timeline->contacts[count - 1] : NONE;
}

Ticks timeline_attempt_start(const Timeline *timeline, Ticks position)
{
    int i = timeline->entry_count - 1;
    while (i > 0 &&
           (timeline->entries[i].kind != ENTRY_START || timeline->entries[i].position > position))
        i--;
    return timeline->entries[i].position;
}

Ticks timeline_attempt_end(const Timeline *timeline, Ticks position)
{
    for (int i = 0; i < timeline->entry_count; i++) {
        if (timeline->entries[i].kind == ENTRY_START && timeline->entries[i].position > position)
            return timeline->entries[i].position;
    }
    return timeline->length;
}

int timeline_reloads(const Timeline *timeline, int entry_count)
{
    int count = 0;
    for (int i = 0; i < entry_count; i++)
        count += timeline->entries[i].kind == ENTRY_RELOAD;
    return count;
}

void timeline_track(const Timeline *timeline, int seat, Track *track)
{
    for (Ticks tick = 0; tick < timeline->length; tick++)
        *track_reach(track, tick) = timeline->steps[tick].inputs[seat];
}

void timeline_add_step(Timeline *timeline, const TimelineStep *step, bool contact)
{
    timeline->steps =
        memory_grow(timeline->steps, timeline->length, &timeline->step_capacity, sizeof(*step));
    timeline->steps[timeline->length++] = *step;
    if (!contact)
        return;
    timeline->contacts = memory_grow(timeline->contacts, timeline->contact_count,
                                     &timeline->contact_capacity, sizeof(Ticks));
    timeline->contacts[timeline->contact_count++] = timeline->length;
}

void timeline_add_entry(Timeline *timeline, const TimelineEntry *entry)
{
    timeline->entries = memory_grow(timeline->entries, timeline->entry_count,
                                    &timeline->entry_capacity, sizeof(*entry));
    timeline->entries[timeline->entry_count++] = *entry;
    game_data_retain(entry->data);
}

void timeline_renew_art(Timeline *timeline)
{
    const TimelineEntry *entries = timeline->entries;
    int references = 1;
    for (int i = 0; i < timeline->entry_count - 2; i++) {
        if (entries[i].data == entries[i + 1].data) {
            references++;
            continue;
        }
        game_data_renew_art(entries[i].data, references, entries[timeline->entry_count - 1].data);
        references = 1;
    }
}

void timeline_cut(Timeline *timeline, TimelineMark keep)
{
    timeline->length = keep.length;
    timeline->contact_count = timeline_contacts_up_to(timeline, keep.length);
    while (timeline->entry_count > keep.entry_count)
        game_data_release(timeline->entries[--timeline->entry_count].data);
}

static void *timeline_copy_array(const void *array, int count, size_t size)
{
    return count > 0 ? memcpy(memory_new((size_t)count, size), array, (size_t)count * size) : NULL;
}

Timeline timeline_copy(const Timeline *timeline)
{
    Timeline copy = {
        .steps = timeline_copy_array(timeline->steps, timeline->length, sizeof(TimelineStep)),
        .length = timeline->length,
        .step_capacity = timeline->length,
        .contacts = timeline_copy_array(timeline->contacts, timeline->contact_count, sizeof(Ticks)),
        .contact_count = timeline->contact_count,
        .contact_capacity = timeline->contact_count,
    };
    for (int i = 0; i < timeline->entry_count; i++)
        timeline_add_entry(&copy, &timeline->entries[i]);
    return copy;
}

void timeline_free(Timeline *timeline)
{
    timeline_cut(timeline, (TimelineMark){ 0 });
    free(timeline->steps);
    free(timeline->entries);
    free(timeline->contacts);
    *timeline = (Timeline){ 0 };
}
