/* One seat's input for one tick: all that keys, bots, scripts and peers can tell the sim. */
#ifndef BASE_INPUT_H
#define BASE_INPUT_H

#include "base/units.h"

typedef enum {
    BUTTON_LEFT,
    BUTTON_RIGHT,
    BUTTON_UP,
    BUTTON_DOWN,
    BUTTON_BLOCK,
    BUTTON_DASH,
    BUTTON_A1,
    BUTTON_A2,
    BUTTON_A3,
    BUTTON_A4,
    BUTTON_A5,
    BUTTON_A6,
    BUTTON_COUNT
} Button;

typedef uint16_t Buttons;

#define BUTTON_BIT(button) ((Buttons)(1U << (button)))

enum {
    ATTACK_BUTTON_COUNT = BUTTON_COUNT - BUTTON_A1,
    ALL_BUTTONS = (1 << BUTTON_COUNT) - 1,
    ATTACK_BUTTONS = ALL_BUTTONS - ((1 << BUTTON_A1) - 1),
};

/* A tap is pressed and not held: it counts as held for that one tick, and charges nothing. */
typedef struct {
    Buttons held;
    Buttons pressed;
    int16_t aim; /* hundredths of a unit to the fighter's right; 0 leaves aiming to the keys */
} Input;

/* "left" to "a6", in Button order, then NULL. */
extern const char *const BUTTON_NAMES[BUTTON_COUNT + 1];

/* The same input with left and right exchanged. */
Input input_mirrored(Input input);

#endif
