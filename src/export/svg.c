/* An SVG with no script. Each row of the picture is a strip of film that holds each of its looks
 * once, side by side, and jumps to the right one on each tick. A viewer that does not animate
 * shows the first tick. Blocks and rules are shapes, so that they meet in any font. */
#include "base/memory.h"
#include "export/clip.h"

#include <stdlib.h>
#include <xxhash.h>

enum {
    CELL_WIDTH = 9,
    CELL_HEIGHT = 18,
    BASELINE = 14,
    PLAIN_INK = 253,
    PLAIN_PAPER = 232,
    MILLION = 1000000,
};

static const struct {
    uint32_t code;
    Area area;
    int cover; /* in quarters */
} SHAPES[] = {
    { U'█', { 0, 0, 9, 18 }, 4 }, { U'▒', { 0, 0, 9, 18 }, 2 }, { U'░', { 0, 0, 9, 18 }, 1 },
    { U'▀', { 0, 0, 9, 9 }, 4 },  { U'▄', { 0, 9, 9, 9 }, 4 },  { U'─', { 0, 8, 9, 1 }, 4 },
    { U'━', { 0, 7, 9, 3 }, 4 },  { U'│', { 4, 0, 1, 18 }, 4 }, { U'┃', { 3, 0, 3, 18 }, 4 },
};

typedef struct {
    Text looks, offsets, times;
    uint64_t *hashes; /* of each look's cells */
    int count, capacity;
    int showing;
} Strip;

typedef struct {
    Strip *strips;
    int width, height;
    Ticks length;
} Film;

/* Colours as 0xRRGGBB. */
typedef struct {
    int ink, paper;
    unsigned flags;
} Colours;

static int svg_mix(int ink, int paper, int quarters)
{
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= ((ink >> shift & 0xFF) * quarters + (paper >> shift & 0xFF) * (4 - quarters)) / 4
                 << shift;
    return mixed;
}

static Colours svg_colours(Cell cell)
{
    const TermInk ink = palette_cell_ink(CLIP_PALETTE, cell);
    int fg = colour_rgb(NUMBERED(ink.fg == PALETTE_DEFAULT ? PLAIN_INK : ink.fg));
    const int bg = colour_rgb(NUMBERED(ink.bg == PALETTE_DEFAULT ? PLAIN_PAPER : ink.bg));
    if (ink.flags & STYLE_DIM)
        fg = svg_mix(fg, bg, 3);
    const unsigned flags = ink.flags & (STYLE_BOLD | STYLE_UNDERLINE);
    return ink.flags & STYLE_REVERSE ? (Colours){ bg, fg, flags } : (Colours){ fg, bg, flags };
}

static int svg_shape(uint32_t code)
{
    for (int i = 0; i < COUNT_OF(SHAPES); i++)
        if (SHAPES[i].code == code)
            return i;
    return NONE;
}

static void svg_add_rectangle(Text *out, Area area, int colour)
{
    text_printf(out, "<path fill=\"#%06x\" d=\"M%d %dh%dv%dh-%dz\"/>", (unsigned)colour, area.x,
                area.y, area.width, area.height, area.width);
}

/* The canvas has already replaced every character that XML forbids. */
static void svg_add_character(Text *out, uint32_t code)
{
    if (code == '<' || code == '>' || code == '&')
        text_printf(out, "&#%u;", (unsigned)code);
    else if (code != 0)
        text_add_codepoint(out, code);
}

static bool svg_is_plain_text(Cell cell)
{
    return cell.code >= ' ' && cell.code <= '~' && !cell.mark;
}

/* Each of these two adds the run that starts at the first cell, and returns its length. */

static int svg_add_shapes(Text *out, const Cell *cells, int count, int column)
{
    const Colours colours = svg_colours(cells[0]);
    const int shape = svg_shape(cells[0].code);
    Area area = SHAPES[shape].area;
    int run = 1;
    while (area.width == CELL_WIDTH && run < count && cells[run].code == cells[0].code &&
           svg_colours(cells[run]).ink == colours.ink)
        run++;
    area.x += column * CELL_WIDTH;
    area.width *= run;
    svg_add_rectangle(out, area, svg_mix(colours.ink, colours.paper, SHAPES[shape].cover));
    return run;
}

static int svg_add_text(Text *out, const Cell *cells, int count, int column)
{
    const Colours colours = svg_colours(cells[0]);
    int run = 1 + (count > 1 && cells[1].code == CELL_WIDE_TAIL);
    for (int i = 1; svg_is_plain_text(cells[0]) && i < count && i <= run + 1; i++) {
        const Colours next = svg_colours(cells[i]);
        if (cells[i].code == ' ')
            continue;
        if (!svg_is_plain_text(cells[i]) || next.ink != colours.ink || next.flags != colours.flags)
            break;
        run = i + 1;
    }
    text_printf(out, "<text x=\"%d\" y=\"%d\" fill=\"#%06x\"", column * CELL_WIDTH, BASELINE,
                (unsigned)colours.ink);
    if (run > 2)
        text_printf(out, " textLength=\"%d\"", run * CELL_WIDTH);
    if (colours.flags)
        text_printf(out, " class=\"%s%s\"", colours.flags & STYLE_BOLD ? "b" : "",
                    colours.flags & STYLE_UNDERLINE ? " u" : "");
    text_add(out, ">");
    for (int i = 0; i < run; i++) {
        svg_add_character(out, cells[i].code);
        svg_add_character(out, cells[i].mark);
    }
    text_add(out, "</text>");
    return run;
}

static void svg_add_look(Text *out, const Cell *cells, int width, int index)
{
    text_printf(out, "<g transform=\"translate(%d)\">", index * (width + 1) * CELL_WIDTH);
    for (int x = 0, end = 0; x < width; x = end) {
        const int paper = svg_colours(cells[x]).paper;
        while (end < width && svg_colours(cells[end]).paper == paper)
            end++;
        svg_add_rectangle(out, (Area){ x * CELL_WIDTH, 0, (end - x) * CELL_WIDTH, CELL_HEIGHT },
                          paper);
    }
    for (int x = 0; x < width;) {
        if (cells[x].code == ' ')
            x++;
        else if (svg_shape(cells[x].code) != NONE)
            x += svg_add_shapes(out, &cells[x], width - x, x);
        else
            x += svg_add_text(out, &cells[x], width - x, x);
    }
    text_add(out, "</g>\n");
}

static void svg_add_row(const Film *film, Strip *strip, const Cell *cells, Ticks frame)
{
    const uint64_t hash = XXH3_64bits(cells, (size_t)film->width * sizeof *cells);
    if (frame > 0 && strip->hashes[strip->showing] == hash)
        return;
    int look = 0;
    while (look < strip->count && strip->hashes[look] != hash)
        look++;
    if (look == strip->count) {
        strip->hashes = memory_grow(strip->hashes, strip->count, &strip->capacity, sizeof hash);
        strip->hashes[strip->count++] = hash;
        svg_add_look(&strip->looks, cells, film->width, look);
    }
    strip->showing = look;
    text_printf(&strip->offsets, "%s%d", frame ? ";" : "", -look * (film->width + 1) * CELL_WIDTH);
    text_printf(&strip->times, "%s0.%06d", frame ? ";" : "",
                int_scale(frame, MILLION, film->length));
}

static void svg_add_frame(const Canvas *canvas, Ticks frame, void *context)
{
    Film *film = context;
    if (!film->strips) {
        film->strips = memory_new((size_t)canvas->height, sizeof(Strip));
        film->width = canvas->width;
        film->height = canvas->height;
    }
    for (int y = 0; y < film->height; y++)
        svg_add_row(film, &film->strips[y], &canvas->cells[(ptrdiff_t)y * film->width], frame);
}

static void svg_add_strip(Text *out, const Film *film, int y)
{
    Strip *strip = &film->strips[y];
    text_printf(out, "<g transform=\"translate(0 %d)\"><g>\n", y * CELL_HEIGHT);
    if (strip->count > 1)
        text_printf(out,
                    "<animateTransform attributeName=\"transform\" type=\"translate\" "
                    "calcMode=\"discrete\" repeatCount=\"indefinite\" dur=\"%dms\" values=\"%s\" "
                    "keyTimes=\"%s\"/>\n",
                    int_scale(film->length, 1000, TICKS_PER_SECOND), strip->offsets.bytes,
                    strip->times.bytes);
    text_add(out, strip->looks.bytes);
    text_add(out, "</g></g>\n");
    text_free(&strip->looks);
    text_free(&strip->offsets);
    text_free(&strip->times);
    free(strip->hashes);
}

void svg_write(const Clip *clip, Match *match, Text *out)
{
    Film film = { .length = clip->to - clip->from + 1 };
    clip_draw(clip, match, svg_add_frame, &film);
    const int width = film.width * CELL_WIDTH;
    const int height = film.height * CELL_HEIGHT;
    text_printf(out,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                "viewBox=\"0 0 %d %d\">\n"
                "<style>text{font-family:'DejaVu Sans Mono',Menlo,Consolas,monospace;"
                "font-size:15px;font-variant-ligatures:none}path{shape-rendering:crispEdges}"
                ".b{font-weight:bold}.u{text-decoration:underline}</style>\n"
                "<svg width=\"%d\" height=\"%d\">\n",
                width, height, width, height, width, height);
    for (int y = 0; y < film.height; y++)
        svg_add_strip(out, &film, y);
    text_add(out, "</svg></svg>\n");
    free(film.strips);
}
