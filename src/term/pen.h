/* Shortens a frame's changes of style, which are most of its bytes. Curses resets the style at each
 * blank and at the end of each frame; this sends one change, and only where it will show. */
#ifndef TERM_PEN_H
#define TERM_PEN_H

#include "base/text.h"

/* The SGR parameters that select each colour, such as "31" or "38;5;69"; "" is the default. */
typedef struct {
    char fg[12], bg[12];
    unsigned attributes; /* bit n is SGR n */
} PenStyle;

/* Start from `= { 0 }` whenever the terminal's style has been reset. */
typedef struct {
    PenStyle wanted, actual;
    bool lost; /* it met a code that it does not know, and now changes nothing */
} Pen;

/* Adds to `out` bytes that leave the same picture as `frame` would. */
void pen_compact(Pen *pen, const char *frame, Text *out);

#endif
