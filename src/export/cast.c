/* An asciicast: a header, and then a line with the bytes of each frame that differs from the last.
 * They are plain ANSI, so that the file depends on no terminfo entry. */
#include "export/clip.h"
#include "term/pen.h"

#include <string.h>

enum {
    MILLISECONDS_PER_SECOND = 1000
};

typedef struct {
    const Clip *clip;
    Text *out;
    Canvas *shown;
    Pen pen;
    Text plain, compact;
} Cast;

static void cast_add_cell(Text *text, Cell cell)
{
    const TermInk ink = palette_cell_ink(CLIP_PALETTE, cell);
    text_printf(text, "\x1B[0%s%s%s%s", ink.flags & STYLE_BOLD ? ";1" : "",
                ink.flags & STYLE_DIM ? ";2" : "", ink.flags & STYLE_UNDERLINE ? ";4" : "",
                ink.flags & STYLE_REVERSE ? ";7" : "");
    if (ink.fg != PALETTE_DEFAULT)
        text_printf(text, ";38;5;%d", ink.fg);
    if (ink.bg != PALETTE_DEFAULT)
        text_printf(text, ";48;5;%d", ink.bg);
    text_add(text, "m");
    text_add_codepoint(text, cell.code);
    if (cell.mark)
        text_add_codepoint(text, cell.mark);
}

static void cast_add_event(Cast *cast, Ticks frame, const char *bytes)
{
    const int time = int_scale(frame, MILLISECONDS_PER_SECOND, TICKS_PER_SECOND);
    text_printf(cast->out, "[%d.%03d, \"o\", ", time / MILLISECONDS_PER_SECOND,
                time % MILLISECONDS_PER_SECOND);
    text_add_json(cast->out, bytes);
    text_add(cast->out, "]\n");
}

static void cast_start(Cast *cast, const Canvas *canvas)
{
    text_printf(cast->out,
                "{\"version\": 2, \"width\": %d, \"height\": %d, \"title\": ", canvas->width,
                canvas->height);
    text_add_json(cast->out, cast->clip->caption ? cast->clip->caption : "Ringside");
    text_add(cast->out, ", \"env\": {\"TERM\": \"xterm-256color\"}}\n");
    cast_add_event(cast, 0, "\x1B[?25l\x1B[m\x1B[2J");
    cast->shown = canvas_new(canvas->width, canvas->height, true, true);
}

static void cast_add_frame(const Canvas *canvas, Ticks frame, void *context)
{
    Cast *cast = context;
    if (!cast->shown)
        cast_start(cast, canvas);
    text_clear(&cast->plain);
    text_clear(&cast->compact);
    for (int i = 0, cursor = NONE; i < canvas->width * canvas->height; i++) {
        const Cell *cell = &canvas->cells[i];
        if (memcmp(cell, &cast->shown->cells[i], sizeof *cell) == 0)
            continue;
        cast->shown->cells[i] = *cell;
        if (cell->code == CELL_WIDE_TAIL)
            continue;
        if (i != cursor || i % canvas->width == 0)
            text_printf(&cast->plain, "\x1B[%d;%dH", i / canvas->width + 1, i % canvas->width + 1);
        cast_add_cell(&cast->plain, *cell);
        cursor = i + 1;
    }
    pen_compact(&cast->pen, text_string(&cast->plain), &cast->compact);
    if (cast->compact.length > 0)
        cast_add_event(cast, frame, cast->compact.bytes);
}

void cast_write(const Clip *clip, Match *match, Text *out)
{
    Cast cast = { .clip = clip, .out = out };
    clip_draw(clip, match, cast_add_frame, &cast);
    text_clear(&cast.plain);
    text_printf(&cast.plain, "\x1B[m\x1B[%d;1H\x1B[?25h", cast.shown->height);
    cast_add_event(&cast, clip->to - clip->from + 1, cast.plain.bytes);
    canvas_free(cast.shown);
    text_free(&cast.plain);
    text_free(&cast.compact);
}
