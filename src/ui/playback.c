#include "ui/playback.h"

enum {
    FULL_SPEED = 3,
    LEAP_TICKS = 10,
};

static const Hundredths SPEEDS[] = { 10, 25, 50, [FULL_SPEED] = 100, 200, 400 };

void playback_pause(Playback *playback, Keyboard *keyboard, bool paused)
{
    playback->paused = paused;
    keyboard->paused = paused;
}

static void playback_shift(Playback *playback, int direction)
{
    playback->notch =
        int_clamp(playback->notch + direction, -FULL_SPEED, COUNT_OF(SPEEDS) - 1 - FULL_SPEED);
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

bool playback_command(const Stepper *stepper, Key key)
{
    Playback *playback = stepper->playback;
    const Match *match = stepper->match;
    if (key == KEYS_SPACE) {
        playback_pause(playback, stepper->keyboard, !playback->paused);
    } else if (key == '.' || key == ']') {
        playback_pause(playback, stepper->keyboard, true);
        stepper->advance(stepper->owner, key == '.' ? 1 : LEAP_TICKS);
    } else if (key == ',' || key == '[') {
        stepper->seek(stepper->owner, match_position(match) - (key == ',' ? 1 : LEAP_TICKS));
    } else if (key == '0') {
        stepper->seek(stepper->owner, match_attempt_start(match));
    } else if (key == '-' || key == '=' || key == '+') {
        playback_shift(playback, key == '-' ? -1 : 1);
    } else if (key == KEYS_TAB) {
        playback->overlay = !playback->overlay;
    } else {
        return false;
    }
    return true;
}
