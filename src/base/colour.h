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
    COLOUR_COUNT
} Colour;

/* In Colour order, then NULL. */
extern const char *const COLOUR_NAMES[COLOUR_COUNT + 1];

#endif
