/* How a style looks on a given terminal, so that it can be read on dark and light themes. */
#ifndef TERM_PALETTE_H
#define TERM_PALETTE_H

#include "term/canvas.h"

enum {
    PALETTE_BASIC = 8,
    PALETTE_FULL = 256,
    PALETTE_DEFAULT = -1, /* the theme's own foreground or background */
};

typedef struct {
    int colours; /* PALETTE_FULL, PALETTE_BASIC or 0 */
    bool light;
} Palette;

/* The terminal's colour numbers, and STYLE_ bits. */
typedef struct {
    int fg, bg;
    unsigned flags;
} TermInk;

TermInk palette_ink(Palette palette, Style style);

/* The same, on the cell's ground if it has one. */
TermInk palette_cell_ink(Palette palette, Cell cell);

#endif
