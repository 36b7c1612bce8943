/* What each fighter did on each tick of a match, with a note of each move and each contact. */
#ifndef LAB_METER_H
#define LAB_METER_H

#include "base/meter_tick.h"
#include "match/match.h"

enum {
    NO_ADVANTAGE = INT32_MIN /* one of the two does not get up */
};

/* A move's start, or a contact. */
typedef struct {
    Ticks tick;
    Event event;
    const char *move; /* its id, which belongs to the match's data */

    /* The rest is for contacts. */
    char sides[12]; /* "P1 on E2" */
    Ticks started;  /* the tick of the start that it came from, or NONE for a returned shot */
    int32_t stage;  /* of that start */
    int32_t nth;    /* how often that start had reached this target before */
    bool breaks_guard;
    Ticks advantage; /* how much sooner the attacker can act, if neither presses anything */
} Note;

/* Start from `= { 0 }`. */
typedef struct {
    MeterTick *ticks;
    Ticks length;
    int tick_capacity;
    Note *notes; /* in order */
    int note_count;
    int note_capacity;
} Meter;

/* Adds the step that led to the match's present, in place of that tick and all after it. */
void meter_follow(Meter *meter, const Match *match);

/* Takes in a whole history. The match ends up where it was. */
void meter_build(Meter *meter, Match *match);

void meter_cut(Meter *meter, Ticks length);
void meter_free(Meter *meter);

/* The index of the first note on or after a tick; `note_count` if there is none. */
int meter_note_from(const Meter *meter, Ticks tick);

/* The last contact on the ticks from `from` up to but not including `to`, or NULL. */
const Note *meter_last_contact(const Meter *meter, Ticks from, Ticks to);

/* The first of `width` ticks that best show the exchange at `tick`, or else the last one before
 * it, so that the meter holds still while nothing happens. It is not before `earliest`. */
Ticks meter_window(const Meter *meter, Ticks earliest, Ticks tick, int width);

/* Adds "5 = 4 base x 1.2 power / 0.9 defence", with each factor that is not 1. */
void meter_explain_damage(const Rules *rules, const Event *event, Text *text);

#endif
