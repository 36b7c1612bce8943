#include "base/colour.h"

#include "base/units.h"

const char *const COLOUR_NAMES[COLOUR_COUNT + 1] = {
    "default", "white", "grey",   "dark", "red",   "orange", "yellow", "green",
    "cyan",    "blue",  "purple", "pink", "brown", "tan",    NULL,
};

/* xterm's colours are a cube with six levels each of red, green and blue, and then 24 greys. */
enum {
    LEVELS = 6,
    FIRST_GREY = FIRST_COLOUR_NUMBER + LEVELS * LEVELS * LEVELS,
    SHADOW_GREY = 236,
    CHANNELS = 3,
};

static void colour_levels(int number, int levels[CHANNELS])
{
    number -= FIRST_COLOUR_NUMBER;
    for (int i = CHANNELS; i-- > 0; number /= LEVELS)
        levels[i] = number % LEVELS;
}

Colour colour_shadow(Colour numbered)
{
    const int number = (int)numbered - COLOUR_NUMBERED;
    if (number >= FIRST_GREY)
        return NUMBERED(int_min(number, SHADOW_GREY));
    int levels[CHANNELS];
    colour_levels(number, levels);
    const int most = int_max(levels[0], int_max(levels[1], levels[2]));
    const int least = int_min(levels[0], int_min(levels[1], levels[2]));
    if (most == 0)
        return numbered;
    if (least > 0 && most - least < 2)
        return NUMBERED(SHADOW_GREY);
    int shadow = 0;
    for (int i = 0; i < CHANNELS; i++)
        shadow = shadow * LEVELS + (levels[i] == most);
    return NUMBERED(FIRST_COLOUR_NUMBER + shadow);
}

int colour_rgb(Colour numbered)
{
    const int number = (int)numbered - COLOUR_NUMBERED;
    if (number >= FIRST_GREY)
        return (8 + 10 * (number - FIRST_GREY)) * 0x010101;
    int levels[CHANNELS];
    colour_levels(number, levels);
    int rgb = 0;
    for (int i = 0; i < CHANNELS; i++)
        rgb = rgb << 8 | (levels[i] ? 55 + 40 * levels[i] : 0);
    return rgb;
}
