/* How a fight runs against the clock, in debug mode and in the lab alike. */
#ifndef UI_TEMPO_H
#define UI_TEMPO_H

#include "term/keyboard.h"

enum {
    LEAP_TICKS = 10 /* for [ and ] */
};

/* All zero runs at full speed. */
typedef struct {
    bool paused;
    int notch;       /* above or below full speed */
    Hundredths owed; /* the part of a step that slow motion has built up */
} Tempo;

void tempo_pause(Tempo *tempo, Keyboard *keyboard, bool paused);

/* By one notch, slower if `direction` is negative. */
void tempo_shift(Tempo *tempo, int direction);
Hundredths tempo_speed(const Tempo *tempo);

/* The steps that are due on this tick of the clock. */
Ticks tempo_take_due(Tempo *tempo);

#endif
