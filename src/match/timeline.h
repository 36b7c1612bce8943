/* The record of a match: all that is needed to play it again, and an index of its contacts. */
#ifndef MATCH_TIMELINE_H
#define MATCH_TIMELINE_H

#include "load/game_data.h"
#include "match/source.h"
#include "sim/events.h"

typedef struct {
    Input inputs[MAX_SEATS];
    uint64_t hash; /* of the world after the step */
} TimelineStep;

typedef enum {
    ENTRY_START, /* the first entry, and each restart */
    ENTRY_RELOAD
} EntryKind;

/* A change between two steps. The data and the setup are those in force from then on. */
typedef struct {
    EntryKind kind;
    Ticks position;
    const GameData *data;
    Setup setup;
} TimelineEntry;

/* The first so many steps and entries. */
typedef struct {
    Ticks length;
    int entry_count;
} TimelineMark;

/* Start from `= { 0 }`. */
typedef struct {
    TimelineStep *steps; /* by tick */
    Ticks length;
    int step_capacity;
    TimelineEntry *entries; /* in order */
    int entry_count;
    int entry_capacity;
    Ticks *contacts; /* the positions that show a contact, in order */
    int contact_count;
    int contact_capacity;
} Timeline;

static inline bool event_is_contact(const Event *event)
{
    return event->type == EVENT_HIT || event->type == EVENT_BLOCKED ||
           event->type == EVENT_PARRIED || event->type == EVENT_THROW_BREAK ||
           event->type == EVENT_CAUGHT;
}

/* The nearest position after, or before, this one that shows a contact; or NONE. */
Ticks timeline_next_contact(const Timeline *timeline, Ticks position);
Ticks timeline_previous_contact(const Timeline *timeline, Ticks position);

/* An attempt runs from one start to the next. These give the ends of the one at a position. */
Ticks timeline_attempt_start(const Timeline *timeline, Ticks position);
Ticks timeline_attempt_end(const Timeline *timeline, Ticks position);

/* How many of the first so many entries are reloads. */
int timeline_reloads(const Timeline *timeline, int entry_count);

/* Adds a seat's inputs to an empty track, so that it can go on as recorded after a branch. */
void timeline_track(const Timeline *timeline, int seat, Track *track);

void timeline_add_step(Timeline *timeline, const TimelineStep *step, bool contact);
void timeline_add_entry(Timeline *timeline, const TimelineEntry *entry); /* retains its data */

/* The past is drawn with the latest art, so that saving an art file does not keep the one before.
 * It spares the last two entries, into which a snapshot may still point. */
void timeline_renew_art(Timeline *timeline);

void timeline_cut(Timeline *timeline, TimelineMark keep);
Timeline timeline_copy(const Timeline *timeline);
void timeline_free(Timeline *timeline);

#endif
