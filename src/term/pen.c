#include "term/pen.h"

#include <stdlib.h>
#include <string.h>

enum {
    ESC = 0x1B,
    SHIFT_IN = 0x0F,
    DECIMAL = 10,

    SGR_RESET = 0,
    SGR_UNDERLINE = 4,
    SGR_REVERSE = 7,
    SGR_FIRST_FONT = 10,
    SGR_OFF = 20, /* added to underline or reverse */
    SGR_FG = 30,
    SGR_BG = 40,
    SGR_BRIGHT = 60, /* added to either */
    COLOUR_BY_NUMBER = 8,
    COLOUR_THE_DEFAULT = 9,

    INTENSITIES = 1 << 1 | 1 << 2, /* bold and dim, which one code turns off */
    SHOWN_ON_BLANKS = 1 << SGR_UNDERLINE | 1 << SGR_REVERSE,
};

static void pen_add_parameter(Text *out, size_t first, const char *parameter)
{
    if (out->length > first)
        text_add(out, ";");
    text_add(out, parameter);
}

/* A reset would lose a background too, and a numbered one is long. Any terminal that has those can
 * turn attributes off one at a time. */
static void pen_drop_attributes(PenStyle *actual, unsigned dropped, Text *out, size_t first)
{
    if (dropped & INTENSITIES) {
        pen_add_parameter(out, first, "22");
        dropped |= INTENSITIES;
    }
    if (dropped & 1U << SGR_UNDERLINE)
        pen_add_parameter(out, first, "24");
    if (dropped & 1U << SGR_REVERSE)
        pen_add_parameter(out, first, "27");
    actual->attributes &= ~dropped;
}

static void pen_change_to(PenStyle *actual, const PenStyle *wanted, Text *out)
{
    if (memcmp(wanted, actual, sizeof *actual) == 0)
        return;
    text_add(out, "\x1B[");
    const size_t first = out->length;
    const bool plain = !wanted->attributes && !wanted->fg[0] && !wanted->bg[0];
    const unsigned dropped = actual->attributes & ~wanted->attributes;
    if (strchr(wanted->bg, ';') && !(dropped & ~(unsigned)(INTENSITIES | SHOWN_ON_BLANKS))) {
        pen_drop_attributes(actual, dropped, out, first);
    } else if (plain || dropped) {
        *actual = (PenStyle){ 0 };
        text_add(out, plain ? "" : "0");
    }
    for (int code = 1; code <= SGR_REVERSE; code++)
        if (wanted->attributes & ~actual->attributes & 1U << code)
            pen_add_parameter(out, first, (char[]){ (char)('0' + code), '\0' });
    if (strcmp(wanted->fg, actual->fg) != 0)
        pen_add_parameter(out, first, wanted->fg[0] ? wanted->fg : "39");
    if (strcmp(wanted->bg, actual->bg) != 0)
        pen_add_parameter(out, first, wanted->bg[0] ? wanted->bg : "49");
    text_add(out, "m");
    *actual = *wanted;
}

static void pen_change(Pen *pen, Text *out)
{
    pen_change_to(&pen->actual, &pen->wanted, out);
}

/* A blank shows only its background, so the ink stays for the next glyph, which often wants it. */
static void pen_change_for_blank(Pen *pen, Text *out)
{
    PenStyle blank = pen->wanted;
    if (!(blank.attributes & SHOWN_ON_BLANKS)) {
        if (!(pen->actual.attributes & SHOWN_ON_BLANKS) && strcmp(blank.bg, pen->actual.bg) == 0)
            return;
        if (blank.bg[0]) {
            memcpy(blank.fg, pen->actual.fg, sizeof blank.fg);
            blank.attributes = pen->actual.attributes & INTENSITIES;
        }
    }
    pen_change_to(&pen->actual, &blank, out);
}

/* Returns the end of the parameter that starts at `text`, or NULL if it is not a known one. */
static const char *pen_read_parameter(PenStyle *style, const char *text)
{
    char *end = NULL;
    const long code = strtol(text, &end, DECIMAL);
    const long family = code - code % DECIMAL - (code >= SGR_FG + SGR_BRIGHT ? SGR_BRIGHT : 0);
    if (code == SGR_RESET) {
        *style = (PenStyle){ 0 };
    } else if (code > 0 && code <= SGR_REVERSE) {
        style->attributes |= 1U << code;
    } else if (code == SGR_OFF + SGR_UNDERLINE || code == SGR_OFF + SGR_REVERSE) {
        style->attributes &= ~(1U << (code - SGR_OFF));
    } else if (family == SGR_FG || family == SGR_BG) {
        char *colour = family == SGR_FG ? style->fg : style->bg;
        if (code % DECIMAL == COLOUR_BY_NUMBER && text_starts_with(end, ";5;"))
            end += strlen(";5;") + strspn(end + strlen(";5;"), "0123456789");
        else if (code % DECIMAL == COLOUR_BY_NUMBER)
            return NULL;
        if ((size_t)(end - text) >= sizeof style->fg)
            return NULL;
        memset(colour, 0, sizeof style->fg);
        if (code % DECIMAL != COLOUR_THE_DEFAULT)
            memcpy(colour, text, (size_t)(end - text));
    } else if (code != SGR_FIRST_FONT) {
        return NULL;
    }
    return *end == ';' || *end == 'm' ? end : NULL;
}

static bool pen_read_style(Pen *pen, const char *parameters)
{
    PenStyle style = pen->wanted;
    for (const char *end = parameters - 1; *end != 'm';) {
        end = pen_read_parameter(&style, end + 1);
        if (!end)
            return false;
    }
    pen->wanted = style;
    return true;
}

/* Each of these two takes one piece of the frame, and returns its length. */

static size_t pen_take_csi(Pen *pen, const char *piece, Text *out)
{
    size_t length = 2;
    while (piece[length] && piece[length] < '@')
        length++;
    const char final = piece[length];
    length += final != '\0';
    if (final == 'm' && pen_read_style(pen, piece + 2))
        return length;
    pen->lost = final == 'm';
    if (pen->lost)
        pen_change(pen, out);
    else if (!strchr("ABCDGHd", final)) /* all but these moves may leave blanks */
        pen_change_for_blank(pen, out);
    text_add_bytes(out, piece, length);
    return length;
}

static size_t pen_take(Pen *pen, const char *piece, Text *out)
{
    if (piece[0] == ESC && piece[1] == '[')
        return pen_take_csi(pen, piece, out);
    /* These two leave the line-drawing set, which is never entered. */
    if (piece[0] == ESC && text_starts_with(piece + 1, "(B"))
        return strlen("\x1B(B");
    if (piece[0] == SHIFT_IN)
        return 1;
    if (piece[0] == ' ' || piece[0] == '\n')
        pen_change_for_blank(pen, out);
    else if (piece[0] != '\r' && piece[0] != '\b')
        pen_change(pen, out);
    text_add_bytes(out, piece, 1);
    return 1;
}

/* Many terminals that go by xterm's name lack REP, and would lose the run, so it is spelt out.
 * Curses sends it straight after its character. Returns 0 if the piece is something else. */
static size_t pen_take_repeat(const char *piece, Text *out)
{
    if (!text_starts_with(piece, "\x1B[") || out->length == 0)
        return 0;
    char *end = NULL;
    long count = strtol(piece + 2, &end, DECIMAL);
    if (*end != 'b')
        return 0;
    for (const char repeated = out->bytes[out->length - 1]; count > 0; count--)
        text_add_bytes(out, &repeated, 1);
    return (size_t)(end + 1 - piece);
}

void pen_compact(Pen *pen, const char *frame, Text *out)
{
    while (*frame) {
        const size_t repeat = pen_take_repeat(frame, out);
        if (repeat > 0)
            frame += repeat;
        else if (pen->lost)
            text_add_bytes(out, frame++, 1);
        else
            frame += pen_take(pen, frame, out);
    }
}
