/* What each fighter did on each tick of a match, with a note of each move and each contact. */
#ifndef LAB_FRAME_METER_H
#define LAB_FRAME_METER_H

#include "base/snapshot.h"
#include "match/match.h"

enum {
    NO_ADVANTAGE = INT32_MIN /* one of the two does not get up */
};

/* A move's start, a contact, or why there was none: it was evaded, clashed or cancelled. */
typedef struct {
    Ticks tick;
    Event event;
    const char *move; /* its id, or that of the one cut short; it belongs to the match's data */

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
} FrameMeter;

/* Adds the step that led to the match's present, in place of that tick and all after it. */
void frame_meter_follow(FrameMeter *meter, const Match *match);

/* Takes in the history between two positions, with nobody there before them. The match ends up
 * where it was. */
void frame_meter_build(FrameMeter *meter, Match *match, Ticks from, Ticks to);

void frame_meter_cut(FrameMeter *meter, Ticks length);
void frame_meter_free(FrameMeter *meter);

/* The index of the first note on or after a tick; `note_count` if there is none. */
int frame_meter_note_from(const FrameMeter *meter, Ticks tick);

/* The last contact on the ticks from `from` up to but not including `to`, or NULL. */
const Note *frame_meter_last_contact(const FrameMeter *meter, Ticks from, Ticks to);

/* The first of `width` ticks that best show the exchange at `tick`, or else the last one before
 * it, so that the meter holds still while nothing happens. It is not before `earliest`. */
Ticks frame_meter_window(const FrameMeter *meter, Ticks earliest, Ticks tick, int width);

/* Adds "5 = 4 base x 1.2 power / 0.9 defence", with each factor that is not 1. */
void frame_meter_explain_damage(const Rules *rules, const Event *event, Text *text);

#endif
