/* People at a terminal that is not there. Their keys go as real bytes through the decoder and the
 * keyboard, on a clock that follows the ticks:
 *
 *     Hands *hands = hands_new(KEY_MODE_TAP);
 *     hands_tap(hands, 0, BUTTON_DOWN);
 *     hands_take(hands, rules, world, inputs);
 *
 * In held mode the terminal speaks the kitty protocol. Otherwise it is like xterm: no releases, and
 * only the last key repeats. */
#ifndef TESTS_SUPPORT_HANDS_H
#define TESTS_SUPPORT_HANDS_H

#include "support/spar.h"
#include "term/decoder.h"
#include "term/keyboard.h"

enum {
    HANDS_TAP_TICKS = 7, /* about as fast as fingers go, and slower than any key repeat */
};

typedef struct {
    Decoder decoder;
    Keyboard keyboard;
    int delay_ms, repeat_ms; /* 660 and 40, as under X */
    Micros now;
    Key repeating;
    Micros next_repeat;
} Hands;

/* With the default keys, and each player in the seat of that number. There is one at a time. */
Hands *hands_new(KeyMode mode);

/* A control is a Button, CONTROL_STOP or CONTROL_HOLD. A tap is a press and its release at once. */
void hands_press(Hands *hands, int player, int control);
void hands_release(Hands *hands, int player, int control);
void hands_tap(Hands *hands, int player, int control);

/* Gives each seat's input for the world's next step, and lets that tick's time pass. */
void hands_take(Hands *hands, const Rules *rules, const World *world, Input inputs[MAX_SEATS]);

/* Plays so many ticks of a spar, and keeps their inputs in its script. */
void hands_play(Hands *hands, Spar *spar, Ticks ticks);

#endif
