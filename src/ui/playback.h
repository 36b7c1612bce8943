/* Pausing, stepping and slowing a fight, in debug mode and in the lab alike. */
#ifndef UI_PLAYBACK_H
#define UI_PLAYBACK_H

#include "match/match.h"
#include "term/keyboard.h"

/* All zero runs at full speed. */
typedef struct {
    bool paused;
    bool overlay;
    int notch;       /* above or below full speed */
    Hundredths owed; /* the part of a step that slow motion has built up */
} Playback;

void playback_pause(Playback *playback, Keyboard *keyboard, bool paused);

Hundredths playback_speed(const Playback *playback);

/* The steps that are due on this tick of the clock. */
Ticks playback_take_due(Playback *playback);

/* What the stepping commands act on. `advance` may make new history, and `seek` pauses. */
typedef struct {
    Playback *playback;
    Keyboard *keyboard;
    const Match *match;
    void *owner;
    void (*advance)(void *owner, Ticks ticks);
    void (*seek)(void *owner, Ticks position);
} Stepper;

/* Runs the stepping command on that key. False if there is none. */
bool playback_command(const Stepper *stepper, Key key);

/* Their rows of a key sheet. */
#define STEPPING_HELP                                                                              \
    { "Space", "run or pause" }, { ", . [ ]", "step 1 or 10 ticks" },                              \
        { "0", "back to the start" }, { "- =", "slower or faster" },                               \
    {                                                                                              \
        "Tab", "show or hide hitboxes"                                                             \
    }

#endif
