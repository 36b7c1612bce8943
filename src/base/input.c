#include "base/input.h"

const char *const BUTTON_NAMES[BUTTON_COUNT + 1] = {
    "left", "right", "up", "down", "block", "dash", "a1", "a2", "a3", "a4", "a5", "a6", NULL,
};

static Buttons buttons_mirrored(Buttons buttons)
{
    const Buttons sideways = BUTTON_BIT(BUTTON_LEFT) | BUTTON_BIT(BUTTON_RIGHT);
    const Buttons down = buttons & sideways;
    return down == 0 || down == sideways ? buttons : (Buttons)(buttons ^ sideways);
}

Input input_mirrored(Input input)
{
    return (Input){ buttons_mirrored(input.held), buttons_mirrored(input.pressed),
                    (int16_t)-input.aim };
}
