#include "term/canvas.h"

#include "base/memory.h"
#include "base/text.h"
#include "term/glyph.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PRINTF_SIZE = 2048, /* more than a row of the widest window */
};

static const Cell BLANK = { .code = ' ' };

Canvas *canvas_new(int width, int height, bool unicode, bool colour)
{
    Canvas *canvas = memory_new(1, sizeof *canvas);
    *canvas = (Canvas){ .unicode = unicode, .colour = colour };
    canvas_resize(canvas, width, height);
    return canvas;
}

void canvas_free(Canvas *canvas)
{
    if (!canvas)
        return;
    free(canvas->cells);
    free(canvas->kept);
    free(canvas);
}

void canvas_resize(Canvas *canvas, int width, int height)
{
    canvas->width = int_max(width, 1);
    canvas->height = int_max(height, 1);
    canvas->cells =
        memory_resize(canvas->cells, (size_t)canvas->width * (size_t)canvas->height, sizeof(Cell));
    canvas_clear(canvas);
}

void canvas_clear(Canvas *canvas)
{
    for (int i = 0; i < canvas->width * canvas->height; i++)
        canvas->cells[i] = BLANK;
    canvas->clip = (Area){ 0, 0, canvas->width, canvas->height };
}

static Area canvas_overlap(Area a, Area b)
{
    const int x = int_max(a.x, b.x);
    const int y = int_max(a.y, b.y);
    return (Area){ x, y, int_max(0, int_min(a.x + a.width, b.x + b.width) - x),
                   int_max(0, int_min(a.y + a.height, b.y + b.height) - y) };
}

Area canvas_clip(Canvas *canvas, Area area)
{
    const Area previous = canvas->clip;
    canvas->clip = canvas_overlap(area, (Area){ 0, 0, canvas->width, canvas->height });
    return previous;
}

Area canvas_confine(Canvas *canvas, Area area)
{
    return canvas_clip(canvas, canvas_overlap(area, canvas->clip));
}

/* NULL outside the clip. */
static Cell *canvas_cell(Canvas *canvas, int x, int y)
{
    const Area clip = canvas->clip;
    if (x < clip.x || y < clip.y || x >= clip.x + clip.width || y >= clip.y + clip.height)
        return NULL;
    return &canvas->cells[y * canvas->width + x];
}

/* Half of a wide character cannot be shown, so drawing over one half blanks the other. */
static void canvas_store(Canvas *canvas, int x, int y, Style style, uint32_t code)
{
    Cell *cell = canvas_cell(canvas, x, y);
    if (!cell)
        return;
    if (cell->code == CELL_WIDE_TAIL)
        cell[-1] = (Cell){ .code = ' ', .style = cell[-1].style, .ground = cell[-1].ground };
    else if (x + 1 < canvas->width && cell[1].code == CELL_WIDE_TAIL)
        cell[1].code = ' ';
    *cell = (Cell){ .code = code, .style = style, .ground = cell->ground };
}

static void canvas_add_mark(Canvas *canvas, int x, int y, uint32_t mark)
{
    Cell *cell = canvas_cell(canvas, x, y);
    if (cell && canvas->unicode)
        (cell->code == CELL_WIDE_TAIL ? cell - 1 : cell)->mark = mark;
}

static int canvas_code_width(const Canvas *canvas, uint32_t code)
{
    const int width = glyph_width(code);
    return width == 0 || (width == 2 && canvas->unicode) ? width : 1;
}

int canvas_put(Canvas *canvas, int x, int y, Style style, uint32_t code)
{
    int width = glyph_width(code);
    if (width < 0)
        code = code == '\t' || code == '\n' ? ' ' : '?';
    if (width != 1)
        width = canvas_code_width(canvas, code);
    if (width == 0) {
        canvas_add_mark(canvas, x - 1, y, code);
    } else if (width == 1) {
        canvas_store(canvas, x, y, style, canvas->unicode ? code : glyph_ascii(code));
    } else {
        const bool whole = canvas_cell(canvas, x, y) && canvas_cell(canvas, x + 1, y);
        canvas_store(canvas, x, y, style, whole ? code : ' ');
        canvas_store(canvas, x + 1, y, style, whole ? CELL_WIDE_TAIL : ' ');
    }
    return width;
}

int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text)
{
    int used = 0;
    while (*text)
        used += canvas_put(canvas, x + used, y, style, utf8_next(&text));
    return used;
}

int canvas_printf(Canvas *canvas, int x, int y, Style style, const char *format, ...)
{
    char text[PRINTF_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(canvas, x, y, style, text);
}

int canvas_text_width(const Canvas *canvas, const char *text)
{
    int width = 0;
    while (*text)
        width += canvas_code_width(canvas, utf8_next(&text));
    return width;
}

int canvas_text_fit(Canvas *canvas, int x, int y, int width, Style style, const char *text)
{
    if (width <= 0)
        return 0;
    if (canvas_text_width(canvas, text) <= width)
        return canvas_text(canvas, x, y, style, text);
    int used = 0;
    for (;;) {
        const uint32_t code = utf8_next(&text);
        if (used + canvas_code_width(canvas, code) >= width)
            return used + canvas_put(canvas, x + used, y, style, L'…');
        used += canvas_put(canvas, x + used, y, style, code);
    }
}

int canvas_text_centred(Canvas *canvas, int centre, int y, Style style, const char *text)
{
    return canvas_text(canvas, centre - canvas_text_width(canvas, text) / 2, y, style, text);
}

void canvas_fill(Canvas *canvas, Area area, Style style, uint32_t code)
{
    area = canvas_overlap(area, canvas->clip);
    const int step = int_max(1, canvas_code_width(canvas, code));
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x + step <= area.x + area.width; x += step)
            canvas_put(canvas, x, y, style, code);
}

/* One row of an area within the clip, for a caller that replaces all its cells. */
static Cell *canvas_open_row(Canvas *canvas, Area area, int y)
{
    canvas_store(canvas, area.x, y, BLANK.style, ' ');
    canvas_store(canvas, area.x + area.width - 1, y, BLANK.style, ' ');
    return canvas_cell(canvas, area.x, y);
}

void canvas_erase(Canvas *canvas, Area area, Colour ground)
{
    area = canvas_overlap(area, canvas->clip);
    const Cell blank = { .code = ' ', .ground = canvas->rich ? ground : COLOUR_DEFAULT };
    for (int y = area.y; area.width > 0 && y < area.y + area.height; y++) {
        Cell *row = canvas_open_row(canvas, area, y);
        for (int x = 0; x < area.width; x++)
            row[x] = blank;
    }
}

/* Fonts often leave a gap above an upper half block, so the lower one is used where it can be. */
static void canvas_store_halves(Canvas *canvas, int x, int y, Colour upper, Colour lower)
{
    const Colour whole = lower == COLOUR_DEFAULT ? upper : lower;
    if ((upper == lower || !canvas->unicode) && canvas->colour)
        canvas_store(canvas, x, y, (Style){ COLOUR_DEFAULT, whole, STYLE_PAINT }, ' ');
    else if (lower == COLOUR_DEFAULT)
        canvas_put(canvas, x, y, (Style){ upper, COLOUR_DEFAULT, STYLE_PAINT }, U'▀');
    else
        canvas_put(canvas, x, y, (Style){ lower, upper, STYLE_PAINT },
                   upper != COLOUR_DEFAULT && !canvas->colour ? U'█' : U'▄');
}

void canvas_paint(Canvas *canvas, int x, int y, Colour upper, Colour lower)
{
    Cell *cell = canvas_cell(canvas, x, y);
    if (!cell)
        return;
    canvas_store_halves(canvas, x, y, upper, lower);
    if (lower >= COLOUR_NUMBERED)
        cell->ground = colour_shadow(lower);
}

void canvas_pixel(Canvas *canvas, int x, int half_row, Colour colour)
{
    const Cell *cell = half_row < 0 ? NULL : canvas_cell(canvas, x, half_row / 2);
    if (!cell)
        return;
    Colour halves[2] = { COLOUR_DEFAULT, COLOUR_DEFAULT };
    if (cell->style.flags & STYLE_PAINT) {
        halves[0] = cell->code == U'▀' ? cell->style.fg : cell->style.bg;
        halves[1] = cell->code == U'▄' ? cell->style.fg : cell->style.bg;
    }
    halves[half_row % 2] = colour;
    canvas_store_halves(canvas, x, half_row / 2, halves[0], halves[1]);
}

void canvas_box(Canvas *canvas, Area area, Style style)
{
    if (area.width < 2 || area.height < 2)
        return;
    const int right = area.x + area.width - 1;
    const int bottom = area.y + area.height - 1;
    canvas_erase(canvas, area, COLOUR_DEFAULT);
    canvas_fill(canvas, area, style, L'─');
    canvas_fill(canvas, (Area){ area.x, area.y + 1, area.width, area.height - 2 }, style, L'│');
    canvas_fill(canvas, (Area){ area.x + 1, area.y + 1, area.width - 2, area.height - 2 },
                (Style){ .bg = style.bg }, ' ');
    canvas_put(canvas, area.x, area.y, style, L'┌');
    canvas_put(canvas, right, area.y, style, L'┐');
    canvas_put(canvas, area.x, bottom, style, L'└');
    canvas_put(canvas, right, bottom, style, L'┘');
}

void canvas_keep(Canvas *canvas, Area area, uint64_t key)
{
    area = canvas_overlap(area, canvas->clip);
    const size_t width = (size_t)area.width;
    canvas->kept = memory_resize(canvas->kept, width * (size_t)area.height + 1, sizeof(Cell));
    canvas->kept_area = area;
    canvas->kept_key = key;
    for (int row = 0; width > 0 && row < area.height; row++)
        memcpy(&canvas->kept[(size_t)row * width], canvas_cell(canvas, area.x, area.y + row),
               width * sizeof(Cell));
}

bool canvas_recall(Canvas *canvas, Area area, uint64_t key)
{
    area = canvas_overlap(area, canvas->clip);
    if (!canvas->kept || key != canvas->kept_key ||
        memcmp(&area, &canvas->kept_area, sizeof area) != 0)
        return false;
    const size_t width = (size_t)area.width;
    for (int row = 0; width > 0 && row < area.height; row++)
        memcpy(canvas_open_row(canvas, area, area.y + row), &canvas->kept[(size_t)row * width],
               width * sizeof(Cell));
    return true;
}

void canvas_restyle(Canvas *canvas, int x, int y, Style style)
{
    Cell *cell = canvas_cell(canvas, x, y);
    if (cell)
        cell->style = style;
}

Cell canvas_get(const Canvas *canvas, int x, int y)
{
    if (x < 0 || y < 0 || x >= canvas->width || y >= canvas->height)
        return BLANK;
    return canvas->cells[y * canvas->width + x];
}

char *canvas_row(const Canvas *canvas, int y, char *out, size_t size)
{
    Text row = { 0 };
    int end = canvas->width;
    while (end > 0 && canvas_get(canvas, end - 1, y).code == ' ')
        end--;
    for (int x = 0; x < end; x++) {
        const Cell cell = canvas_get(canvas, x, y);
        if (cell.code != CELL_WIDE_TAIL)
            text_add_codepoint(&row, cell.code);
        if (cell.mark)
            text_add_codepoint(&row, cell.mark);
    }
    text_clean(out, size, text_string(&row));
    text_free(&row);
    return out;
}
