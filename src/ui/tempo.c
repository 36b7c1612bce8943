#include "ui/tempo.h"

enum {
    FULL_SPEED = 3
};

static const Hundredths SPEEDS[] = { 10, 25, 50, [FULL_SPEED] = 100, 200, 400 };

void tempo_pause(Tempo *tempo, Keyboard *keyboard, bool paused)
{
    tempo->paused = paused;
    keyboard->paused = paused;
}

void tempo_shift(Tempo *tempo, int direction)
{
    tempo->notch = int_clamp(tempo->notch + int_sign(direction), -FULL_SPEED,
                             COUNT_OF(SPEEDS) - 1 - FULL_SPEED);
}

Hundredths tempo_speed(const Tempo *tempo)
{
    return SPEEDS[FULL_SPEED + tempo->notch];
}

Ticks tempo_take_due(Tempo *tempo)
{
    if (tempo->paused)
        return 0;
    const Hundredths owed = tempo->owed + tempo_speed(tempo);
    tempo->owed = owed % HUNDRED;
    return owed / HUNDRED;
}
