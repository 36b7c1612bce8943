/* The named colours that data, art and drawing share. The terminal decides how each looks. */
#ifndef BASE_COLOUR_H
#define BASE_COLOUR_H

typedef enum {
    COLOUR_DEFAULT,
    COLOUR_WHITE,
    COLOUR_GREY,
    COLOUR_DARK,
    COLOUR_RED,
    COLOUR_ORANGE,
    COLOUR_YELLOW,
    COLOUR_GREEN,
    COLOUR_CYAN,
    COLOUR_BLUE,
    COLOUR_PURPLE,
    COLOUR_PINK,
    COLOUR_BROWN,
    COLOUR_TAN,
    COLOUR_COUNT,
    COLOUR_NUMBERED = 256, /* plus one of xterm's 256, for stages; it is the same on any theme */
} Colour;

enum {
    FIRST_COLOUR_NUMBER = 16, /* those below it belong to the theme */
    LAST_COLOUR_NUMBER = 255,
};

#define NUMBERED(number) ((Colour)(COLOUR_NUMBERED + (number)))

/* In Colour order, then NULL. */
extern const char *const COLOUR_NAMES[COLOUR_COUNT + 1];

/* A colour of the same hue as a numbered one, and dark enough to write on. */
Colour colour_shadow(Colour numbered);

/* A numbered colour as 0xRRGGBB. */
int colour_rgb(Colour numbered);

#endif
