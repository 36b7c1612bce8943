/* A grid of styled cells to draw on. Everything is clipped, and any text is safe to pass. */
#ifndef TERM_CANVAS_H
#define TERM_CANVAS_H

#include "base/colour.h"
#include "base/units.h"

enum {
    STYLE_BOLD = 1,
    STYLE_DIM = 2,
    STYLE_REVERSE = 4,
    STYLE_UNDERLINE = 8,
    STYLE_WASH = 16,  /* the background is only a faint tint, or nothing without 256 colours */
    STYLE_PAINT = 32, /* it is only a stage's paint, which anything may cover */

    CELL_WIDE_TAIL = 0, /* the code of the right half of a wide character */
};

/* All zero is the terminal's own plain text. */
typedef struct {
    Colour fg;
    Colour bg;
    unsigned flags; /* STYLE_ bits */
} Style;

typedef struct {
    uint32_t code;
    uint32_t mark; /* a combining mark on it, or 0 */
    Style style;
    Colour ground; /* dark paint that shows under a style with no background; it outlasts glyphs */
} Cell;

/* Columns and rows count from 0 at the top left. */
typedef struct {
    int x, y, width, height;
} Area;

typedef struct {
    int width, height;
    bool unicode; /* without it, each glyph is stored as its ASCII stand-in */
    bool colour;  /* without it, colours are stored but not shown, so shape must tell */
    bool rich;    /* it has 256 colours, so it can be painted */
    Area clip;
    Cell *cells;

    /* For canvas_recall. */
    Cell *kept;
    Area kept_area;
    uint64_t kept_key;
} Canvas;

Canvas *canvas_new(int width, int height, bool unicode, bool colour);
void canvas_free(Canvas *canvas);

/* Blanks it at the new size. */
void canvas_resize(Canvas *canvas, int width, int height);

/* Blanks every cell and lifts the clip. */
void canvas_clear(Canvas *canvas);

/* Confines drawing to an area, and returns the previous one so that it can be put back. */
Area canvas_clip(Canvas *canvas, Area area);

/* Narrows the clip to what it shares with an area. Returns the old one, for canvas_clip. */
Area canvas_confine(Canvas *canvas, Area area);

/* These return the columns that the text takes, whether or not it was clipped. Text is UTF-8. */
int canvas_put(Canvas *canvas, int x, int y, Style style, uint32_t code);
int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text);
int canvas_printf(Canvas *canvas, int x, int y, Style style, const char *format, ...)
    __attribute__((format(printf, 5, 6)));
int canvas_text_width(const Canvas *canvas, const char *text);

/* At most `width` columns, ending in an ellipsis if it was cut. Returns the columns used. */
int canvas_text_fit(Canvas *canvas, int x, int y, int width, Style style, const char *text);

/* Centred on column `centre`. */
int canvas_text_centred(Canvas *canvas, int centre, int y, Style style, const char *text);

void canvas_fill(Canvas *canvas, Area area, Style style, uint32_t code);

/* Blanks an area, and gives it a ground: a dark numbered colour, or COLOUR_DEFAULT for none. A
 * canvas that is not rich takes no ground. */
void canvas_erase(Canvas *canvas, Area area, Colour ground);

/* Paints the two halves of a cell; COLOUR_DEFAULT is clear. Whatever is drawn later over a
 * numbered colour stands on its shadow, and so can be read. In ASCII one half fills the cell. */
void canvas_paint(Canvas *canvas, int x, int y, Colour upper, Colour lower);

/* Paints one half of a cell, in half rows, and keeps the other half's paint and the ground. */
void canvas_pixel(Canvas *canvas, int x, int half_row, Colour colour);

/* A border on the area's outermost cells, blank inside and with no ground. */
void canvas_box(Canvas *canvas, Area area, Style style);

/* For what is dear to draw and seldom changes. The first keeps a copy of an area, in place of any
 * earlier one. The second draws it again, or is false if it was kept under another key or clip. */
void canvas_keep(Canvas *canvas, Area area, uint64_t key);
bool canvas_recall(Canvas *canvas, Area area, uint64_t key);

/* Changes a cell's style and keeps its glyph. */
void canvas_restyle(Canvas *canvas, int x, int y, Style style);

/* A blank cell when off the canvas. */
Cell canvas_get(const Canvas *canvas, int x, int y);

/* Writes a row as UTF-8, without trailing blanks, and returns `out`. */
char *canvas_row(const Canvas *canvas, int y, char *out, size_t size);

#endif
