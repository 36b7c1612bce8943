/* How a fight runs against the clock, in debug mode and in the lab alike. */
#ifndef UI_PLAYBACK_H
#define UI_PLAYBACK_H

#include "term/keyboard.h"

enum {
    LEAP_TICKS = 10 /* for [ and ] */
};

/* All zero runs at full speed. */
typedef struct {
    bool paused;
    int notch;       /* above or below full speed */
    Hundredths owed; /* the part of a step that slow motion has built up */
} Playback;

void playback_pause(Playback *playback, Keyboard *keyboard, bool paused);

/* By one notch, slower if `direction` is negative. */
void playback_shift(Playback *playback, int direction);
Hundredths playback_speed(const Playback *playback);

/* The steps that are due on this tick of the clock. */
Ticks playback_take_due(Playback *playback);

#endif
