#include "ui/playback.h"

enum {
    FULL_SPEED = 3
};

static const Hundredths SPEEDS[] = { 10, 25, 50, [FULL_SPEED] = 100, 200, 400 };

void playback_pause(Playback *playback, Keyboard *keyboard, bool paused)
{
    playback->paused = paused;
    keyboard->paused = paused;
}

void playback_shift(Playback *playback, int direction)
{
    playback->notch = int_clamp(playback->notch + int_sign(direction), -FULL_SPEED,
                                COUNT_OF(SPEEDS) - 1 - FULL_SPEED);
}

Hundredths playback_speed(const Playback *playback)
{
    return SPEEDS[FULL_SPEED + playback->notch];
}

Ticks playback_take_due(Playback *playback)
{
    if (playback->paused)
        return 0;
    const Hundredths owed = playback->owed + playback_speed(playback);
    playback->owed = owed % HUNDRED;
    return owed / HUNDRED;
}
