#include "term/palette.h"

enum {
    ANSI_BLACK,
    ANSI_RED,
    ANSI_GREEN,
    ANSI_YELLOW,
    ANSI_BLUE,
    ANSI_MAGENTA,
    ANSI_CYAN,
    ANSI_WHITE,
    FULL_BLACK = 16,
    FULL_WHITE = 231,
    TEXT_ON_GROUND = 255,
};

/* White stands for the strongest ink and dark for the faintest, so a light theme swaps them. */
static const struct {
    short on_dark, on_light, basic;
    bool bright; /* as a background on a dark theme, it needs black text */
} SHADES[COLOUR_COUNT] = {
    [COLOUR_DEFAULT] = { PALETTE_DEFAULT, PALETTE_DEFAULT, PALETTE_DEFAULT, false },
    [COLOUR_WHITE] = { FULL_WHITE, FULL_BLACK, ANSI_WHITE, true },
    [COLOUR_GREY] = { 246, 242, ANSI_WHITE, true },
    [COLOUR_DARK] = { 240, 249, ANSI_BLACK, false },
    [COLOUR_RED] = { 203, 160, ANSI_RED, true },
    [COLOUR_ORANGE] = { 208, 166, ANSI_YELLOW, true },
    [COLOUR_YELLOW] = { 220, 136, ANSI_YELLOW, true },
    [COLOUR_GREEN] = { 77, 28, ANSI_GREEN, true },
    [COLOUR_CYAN] = { 44, 30, ANSI_CYAN, true },
    [COLOUR_BLUE] = { 69, 26, ANSI_BLUE, false },
    [COLOUR_PURPLE] = { 135, 91, ANSI_MAGENTA, false },
    [COLOUR_PINK] = { 212, 162, ANSI_MAGENTA, true },
    [COLOUR_BROWN] = { 173, 94, ANSI_YELLOW, false },
    [COLOUR_TAN] = { 180, 137, ANSI_YELLOW, true },
};

static const struct {
    Colour colour;
    short on_dark, on_light;
} WASHES[] = {
    { COLOUR_GREY, 236, 254 }, /* and any colour that is not listed */
    { COLOUR_RED, 52, 224 },    { COLOUR_BLUE, 17, 189 },   { COLOUR_GREEN, 22, 194 },
    { COLOUR_YELLOW, 58, 230 }, { COLOUR_PURPLE, 53, 225 }, { COLOUR_CYAN, 23, 195 },
};

static int palette_wash(Palette palette, Colour colour)
{
    if (palette.colours != PALETTE_FULL || colour == COLOUR_DEFAULT)
        return PALETTE_DEFAULT;
    int row = COUNT_OF(WASHES) - 1;
    while (row > 0 && WASHES[row].colour != colour)
        row--;
    return palette.light ? WASHES[row].on_light : WASHES[row].on_dark;
}

static int palette_shade(Palette palette, Colour colour)
{
    if (colour >= COLOUR_NUMBERED)
        return palette.colours == PALETTE_FULL ? (int)colour - COLOUR_NUMBERED : PALETTE_DEFAULT;
    if (palette.colours == PALETTE_BASIC)
        return SHADES[colour].basic;
    return palette.light ? SHADES[colour].on_light : SHADES[colour].on_dark;
}

/* Plain text on a coloured background must stand out from it, whatever the theme's ink is. */
static int palette_contrast(Palette palette, Colour background)
{
    if (background >= COLOUR_NUMBERED)
        return palette_shade(palette, NUMBERED(TEXT_ON_GROUND));
    if (palette.colours == PALETTE_BASIC)
        return SHADES[background].bright ? ANSI_BLACK : ANSI_WHITE;
    const bool bright = palette.light ? background == COLOUR_DARK : SHADES[background].bright;
    return bright ? FULL_BLACK : FULL_WHITE;
}

/* ANSI yellow cannot be read on white, nor can green and cyan once bold has brightened them. */
static TermInk palette_darken_basic(TermInk ink, Colour colour)
{
    if (ink.fg != ANSI_YELLOW && ink.fg != ANSI_GREEN && ink.fg != ANSI_CYAN)
        return ink;
    if (ink.flags & STYLE_REVERSE)
        return (TermInk){ ANSI_BLACK, ink.fg, ink.flags & ~(unsigned)(STYLE_REVERSE | STYLE_BOLD) };
    if (ink.fg != ANSI_YELLOW)
        ink.flags &= ~(unsigned)STYLE_BOLD;
    else if (colour == COLOUR_YELLOW)
        ink.fg = ANSI_MAGENTA;
    else
        ink.fg = colour == COLOUR_ORANGE ? ANSI_RED : PALETTE_DEFAULT;
    return ink;
}

TermInk palette_ink(Palette palette, Style style)
{
    TermInk ink = { PALETTE_DEFAULT, PALETTE_DEFAULT, style.flags };
    if (palette.colours == 0)
        return ink;
    const bool wash = style.flags & STYLE_WASH;
    ink.bg = wash ? palette_wash(palette, style.bg) : palette_shade(palette, style.bg);
    ink.fg = palette_shade(palette, style.fg);
    if (style.bg != COLOUR_DEFAULT && !wash) {
        if (style.fg == COLOUR_DEFAULT || (ink.fg == ink.bg && style.fg != style.bg))
            ink.fg = palette_contrast(palette, style.bg);
    } else if (style.fg == COLOUR_WHITE) {
        /* Not every terminal tells its theme, and its own ink can be read on any. */
        ink.fg = PALETTE_DEFAULT;
    } else if (palette.colours == PALETTE_BASIC &&
               (style.fg == COLOUR_GREY || style.fg == COLOUR_DARK)) {
        ink.fg = PALETTE_DEFAULT;
        ink.flags |= STYLE_DIM;
    } else if (palette.colours == PALETTE_BASIC && style.fg == COLOUR_BLUE && !palette.light &&
               !(style.flags & STYLE_DIM)) {
        ink.flags |= STYLE_BOLD; /* plain ANSI blue is all but invisible on black */
    } else if (palette.colours == PALETTE_BASIC && palette.light) {
        ink = palette_darken_basic(ink, style.fg);
    }
    return ink;
}

/* A ground is dark whatever the theme is, and the theme's own ink may not show on it. */
TermInk palette_cell_ink(Palette palette, Cell cell)
{
    if (cell.ground == COLOUR_DEFAULT || palette.colours != PALETTE_FULL)
        return palette_ink(palette, cell.style);
    palette.light = false;
    TermInk ink = palette_ink(palette, cell.style);
    if (ink.fg == PALETTE_DEFAULT)
        ink.fg = TEXT_ON_GROUND;
    if (ink.bg == PALETTE_DEFAULT)
        ink.bg = palette_shade(palette, cell.ground);
    return ink;
}
