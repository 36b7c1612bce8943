#include "draw/widgets.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

enum {
    LINE_SIZE = 1024
};

Colour widget_team_colour(int32_t team)
{
    static const Colour COLOURS[MAX_SEATS] = { COLOUR_RED, COLOUR_BLUE, COLOUR_GREEN, COLOUR_PINK };
    return team >= 0 && team < MAX_SEATS ? COLOURS[team] : COLOUR_PURPLE;
}

Area widget_whole(const Canvas *canvas)
{
    return (Area){ 0, 0, canvas->width, canvas->height };
}

Area widget_centred(Area within, int width, int height)
{
    width = int_min(width, within.width);
    height = int_min(height, within.height);
    return (Area){ within.x + (within.width - width) / 2, within.y + (within.height - height) / 2,
                   width, height };
}

Area widget_panel(Canvas *canvas, Area area, const char *title)
{
    canvas_box(canvas, area, LOOK_QUIET);
    if (title) {
        canvas_put(canvas, area.x + 2, area.y, LOOK_TEXT, ' ');
        const int used =
            canvas_text_fit(canvas, area.x + 3, area.y, area.width - 6, LOOK_STRONG, title);
        canvas_put(canvas, area.x + 3 + used, area.y, LOOK_TEXT, ' ');
    }
    return (Area){ area.x + 2, area.y + 1, area.width - 4, area.height - 2 };
}

/* Copies the next row's worth of text into `line`, and returns the rest. */
static const char *widget_break(const Canvas *canvas, int width, const char *text,
                                char line[LINE_SIZE])
{
    size_t length = 0;
    size_t last_space = 0;
    for (int used = 0; text[length] && text[length] != '\n';) {
        const char *next = text + length;
        utf8_next(&next);
        const size_t end = (size_t)(next - text);
        if (text[length] == ' ')
            last_space = length;
        snprintf(line, LINE_SIZE, "%.*s", (int)(end - length), text + length);
        used += canvas_text_width(canvas, line);
        if (length > 0 && (used > width || end >= LINE_SIZE)) {
            length = last_space ? last_space : length;
            break;
        }
        length = end;
    }
    snprintf(line, LINE_SIZE, "%.*s", (int)length, text);
    return text + length + (text[length] == ' ' || text[length] == '\n');
}

int widget_wrapped(Canvas *canvas, Area area, Style style, const char *text)
{
    char line[LINE_SIZE];
    int rows = 0;
    for (; *text; rows++) {
        text = widget_break(canvas, area.width, text, line);
        if (rows < area.height)
            canvas_text(canvas, area.x, area.y + rows, style, line);
    }
    return rows;
}

int widget_wrapped_rows(const Canvas *canvas, int width, const char *text)
{
    char line[LINE_SIZE];
    int rows = 0;
    for (; *text; rows++)
        text = widget_break(canvas, width, text, line);
    return rows;
}

int widget_text_right(Canvas *canvas, int right, int y, Style style, const char *text)
{
    return canvas_text(canvas, right - canvas_text_width(canvas, text), y, style, text);
}

int widget_hints(Canvas *canvas, int x, int y, const char *hints)
{
    int width = 0;
    while (*hints) {
        const char *close = hints[0] == '[' && hints[1] ? strchr(hints + 2, ']') : NULL;
        const char *start = close ? hints + 1 : hints;
        const char *end = close ? close : hints + 1 + strcspn(hints + 1, "[");
        width += canvas_printf(canvas, x + width, y, close ? LOOK_KEY : LOOK_QUIET, "%.*s",
                               (int)(end - start), start);
        hints = close ? close + 1 : end;
    }
    return width;
}

/* By drawing it off the canvas. */
int widget_hints_width(Canvas *canvas, const char *hints)
{
    return widget_hints(canvas, 0, -1, hints);
}

int widget_hints_centred(Canvas *canvas, int centre, int y, const char *hints)
{
    const int width = widget_hints_width(canvas, hints);
    return widget_hints(canvas, centre - width / 2, y, hints);
}

int widget_share(int32_t value, int32_t full, int cells)
{
    if (value <= 0 || full <= 0 || cells <= 0)
        return 0;
    if (value >= full)
        return cells;
    return int_clamp(int_scale(value, cells, full), 1, int_max(cells - 1, 1));
}

void widget_gauge(Canvas *canvas, int x, int y, int width, Style style, int32_t value, int32_t full)
{
    const int cells = int_abs(width);
    const int filled = widget_share(value, full, cells);
    for (int i = 0; i < cells; i++) {
        const int column = width < 0 ? x + cells - 1 - i : x + i;
        if (i < filled)
            canvas_put(canvas, column, y, style, canvas->unicode ? U'━' : '=');
        else
            canvas_put(canvas, column, y, LOOK_FAINT, U'·');
    }
}

ClockText widget_clock(Ticks ticks, bool tenths)
{
    ClockText clock;
    const unsigned seconds = (unsigned)ticks / TICKS_PER_SECOND;
    const int length =
        snprintf(clock.text, sizeof clock.text, "%u:%02u", seconds / SIXTY, seconds % SIXTY);
    if (tenths)
        snprintf(clock.text + length, sizeof clock.text - (size_t)length, ".%u",
                 (unsigned)ticks % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND);
    return clock;
}

uint32_t widget_floor_glyph(const Canvas *canvas)
{
    return canvas->unicode ? U'▀' : '=';
}

int widget_scroll(int cursor, int count, int rows)
{
    return int_clamp(cursor - rows / 2, 0, int_max(count - rows, 0));
}
