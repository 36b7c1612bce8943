#include "draw/paint.h"

#include "base/memory.h"
#include "base/text.h"
#include "draw/scene.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum {
    UNPAINTED = 233,
    SKY_PIXELS_PER_ZOOM = 17,
    COLUMNS_PER_ZOOM = 56,
    BOB_TICKS = 24,
    LEAST_TOWER_WIDTH = 5,
    TOWER_WIDTHS = 6,
    LIT_WINDOWS = 3, /* one in this many */
    THOUSAND = 1000,
    RAYS_PER_QUARTER = 7,
    CLEAR_PERCENT = 62, /* of the width, which rays leave to the fighters */
};

typedef struct {
    uint8_t pixels[2]; /* colour numbers: upper, lower */
    uint8_t ink;
    char glyph; /* or 0; paint that comes later covers it */
} PaintCell;

/* One zone. Its pixels count from the bottom left. */
typedef struct {
    PaintCell *cells; /* from the bottom row up */
    int width, height;
    int zoom; /* of pictures */
    uint32_t seed;
    const PaintFrame *frame;
} Easel;

static PaintCell *paint_cell(const Easel *easel, int x, int y)
{
    const bool inside = x >= 0 && x < easel->width && y >= 0 && y < easel->height;
    return inside ? &easel->cells[y / 2 * easel->width + x] : NULL;
}

static void paint_block(const Easel *easel, Area block, int colour)
{
    const int right = int_min(block.x + block.width, easel->width);
    const int top = int_min(block.y + block.height, easel->height);
    for (int y = int_max(block.y, 0); y < top; y++) {
        PaintCell *row = &easel->cells[y / 2 * easel->width];
        for (int x = int_max(block.x, 0); x < right; x++) {
            row[x].pixels[1 - y % 2] = (uint8_t)colour;
            row[x].glyph = 0;
        }
    }
}

static void paint_glyph(const Easel *easel, int x, int y, int colour, char glyph)
{
    PaintCell *cell = paint_cell(easel, x, y);
    if (cell) {
        cell->ink = (uint8_t)colour;
        cell->glyph = glyph;
    }
}

static int paint_x(const Easel *easel, int percent)
{
    return (percent * easel->width + HUNDRED / 2) / HUNDRED;
}

static int paint_y(const Easel *easel, int percent)
{
    return (percent * easel->height + HUNDRED / 2) / HUNDRED;
}

static void paint_fade(const Easel *easel, const PaintLayer *layer)
{
    const int bottom = paint_y(easel, layer->numbers[0]);
    const int rows = paint_y(easel, layer->numbers[1]) - bottom;
    for (int row = 0; row < rows; row++)
        paint_block(easel, (Area){ 0, bottom + rows - 1 - row, easel->width, 1 },
                    layer->numbers[2 + row * (layer->count - 2) / rows]);
}

static void paint_disc(const Easel *easel, const PaintLayer *layer)
{
    const int x = paint_x(easel, layer->numbers[1]);
    const int y = paint_y(easel, layer->numbers[2]);
    const int across = paint_y(easel, 2 * layer->numbers[3]); /* the radius in half pixels */
    for (int row = int_max(-across, -y); row < across && y + row < easel->height; row++) {
        int half = 0;
        while ((2 * half + 1) * (2 * half + 1) + (2 * row + 1) * (2 * row + 1) <= across * across)
            half++;
        paint_block(easel, (Area){ x - half, y + row, 2 * half, 1 }, layer->numbers[0]);
    }
}

static int paint_compare(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* Each row is filled between pairs of the places where edges cross its middle. */
static void paint_shape(const Easel *easel, const PaintLayer *layer)
{
    const int corners = layer->count / 2;
    for (int y = 0; y < easel->height; y++) {
        const int level = y * HUNDRED + HUNDRED / 2;
        int crossings[MAX_PAINT_NUMBERS];
        int count = 0;
        for (int i = 0; i < corners; i++) {
            const int *from = &layer->numbers[1 + 2 * i];
            const int *to = &layer->numbers[1 + 2 * ((i + 1) % corners)];
            const int from_y = from[1] * easel->height;
            const int to_y = to[1] * easel->height;
            if ((from_y <= level) == (to_y <= level))
                continue;
            const int along =
                int_scale((to[0] - from[0]) * easel->width, level - from_y, to_y - from_y);
            crossings[count++] = (from[0] * easel->width + along + HUNDRED / 2) / HUNDRED;
        }
        qsort(crossings, (size_t)count, sizeof crossings[0], paint_compare);
        for (int i = 0; i + 1 < count; i += 2)
            paint_block(easel, (Area){ crossings[i], y, crossings[i + 1] - crossings[i], 1 },
                        layer->numbers[0]);
    }
}

static void paint_ridge(const Easel *easel, const PaintLayer *layer)
{
    const int *heights = &layer->numbers[1];
    for (int x = 0; x < easel->width; x++) {
        const int along = x * (layer->count - 2);
        const int *left = &heights[along / easel->width];
        const int height = left[0] * easel->height + int_scale((left[1] - left[0]) * easel->height,
                                                               along % easel->width, easel->width);
        paint_block(easel, (Area){ x, 0, 1, (height + HUNDRED / 2) / HUNDRED }, layer->numbers[0]);
    }
}

static int paint_roll(const Easel *easel, int a, int b, int sides)
{
    return (int)(scene_noise(easel->seed, a, b) % (uint32_t)int_max(sides, 1));
}

static void paint_tower(const Easel *easel, const PaintLayer *layer, Area tower)
{
    const int colour = layer->numbers[0];
    const int zoom = easel->zoom;
    paint_block(easel, tower, colour);
    const int roof = paint_roll(easel, tower.x, -1, 4);
    if (roof == 0)
        paint_block(easel, (Area){ tower.x + tower.width / 2, tower.height, 1, 2 * zoom }, colour);
    else if (roof == 1)
        paint_block(easel, (Area){ tower.x + zoom, tower.height, tower.width - 2 * zoom, zoom },
                    colour);
    for (int y = 0; layer->numbers[1] != colour && y + 2 < tower.height; y += 2)
        for (int x = tower.x + 1; x<tower.x + tower.width - 1; x += zoom> 1 ? 2 : 1)
            if (paint_roll(easel, x, y, LIT_WINDOWS) == 0)
                paint_glyph(easel, x, y, layer->numbers[1], paint_roll(easel, y, x, 2) ? ':' : '.');
}

static void paint_towers(const Easel *easel, const PaintLayer *layer)
{
    const int least = layer->numbers[2];
    for (int x = -easel->zoom, tower = 0; x < easel->width; tower++) {
        const int width =
            (LEAST_TOWER_WIDTH + paint_roll(easel, tower, -2, TOWER_WIDTHS)) * easel->zoom;
        const int height = least + paint_roll(easel, tower, -3, layer->numbers[3] - least);
        paint_tower(easel, layer, (Area){ x, 0, width, paint_y(easel, height) });
        x += width + paint_roll(easel, tower, -4, 3) * easel->zoom;
    }
}

static void paint_scatter(const Easel *easel, const PaintLayer *layer)
{
    const int kinds = (int)strlen(layer->text);
    const int top = int_min(paint_y(easel, layer->numbers[2]), easel->height);
    for (int y = int_max(paint_y(easel, layer->numbers[1]), 0); y < top; y += 2)
        for (int x = 0; x < easel->width; x++)
            if (paint_roll(easel, x, y, THOUSAND) < layer->numbers[3])
                paint_glyph(easel, x, y, layer->numbers[0],
                            layer->text[paint_roll(easel, y, -x, kinds)]);
}

static void paint_text(const Easel *easel, const PaintLayer *layer)
{
    int x = paint_x(easel, layer->numbers[1]) - (int)strlen(layer->text) / 2;
    for (const char *glyph = layer->text; *glyph; glyph++)
        paint_glyph(easel, x++, paint_y(easel, layer->numbers[2]), layer->numbers[0], *glyph);
}

static void paint_pixels(const Easel *easel, const PaintLayer *layer, int left, int bottom)
{
    const int zoom = easel->zoom;
    for (int row = 0; row < layer->height; row++) {
        const int y = bottom + (layer->height - 1 - row) * zoom;
        for (int column = 0; column < layer->width; column++) {
            const int typed = layer->options & PICTURE_MIRROR ? layer->width - 1 - column : column;
            if (layer->rows[row][typed])
                paint_block(easel, (Area){ left + column * zoom, y, zoom, zoom },
                            layer->rows[row][typed]);
        }
    }
}

static int paint_bob(const PaintFrame *frame)
{
    return frame->tick / BOB_TICKS % 2;
}

static void paint_picture(const Easel *easel, const PaintLayer *layer)
{
    const int width = layer->width * easel->zoom;
    const unsigned hidden = PICTURE_PROP | (easel->frame->cheering ? PICTURE_CALM : PICTURE_CHEER);
    if (width == 0 || (layer->options & hidden))
        return;
    const int left = paint_x(easel, layer->numbers[0]) - width / 2;
    int bottom = paint_y(easel, layer->numbers[1]);
    if (layer->options & PICTURE_HANG)
        bottom -= layer->height * easel->zoom;
    if (layer->options & PICTURE_CHEER)
        bottom -= paint_bob(easel->frame);
    if (!(layer->options & PICTURE_REPEAT))
        paint_pixels(easel, layer, left, bottom);
    for (int x = left % width - width; (layer->options & PICTURE_REPEAT) && x < easel->width;
         x += width)
        paint_pixels(easel, layer, x, bottom);
}

static void (*const PAINTERS[PAINT_KINDS])(const Easel *easel, const PaintLayer *layer) = {
    [PAINT_FADE] = paint_fade,   [PAINT_DISC] = paint_disc,       [PAINT_SHAPE] = paint_shape,
    [PAINT_RIDGE] = paint_ridge, [PAINT_TOWERS] = paint_towers,   [PAINT_SCATTER] = paint_scatter,
    [PAINT_TEXT] = paint_text,   [PAINT_PICTURE] = paint_picture,
};

int paint_ray(const PaintFrame *frame, int x, int half_row)
{
    const int across = int_abs(2 * (x - frame->area.x) + 1 - frame->area.width);
    const int up = 2 * int_abs(frame->band_row + frame->floor_row - half_row) + 1;
    const int64_t wide = int_scale(across, HUNDRED, frame->area.width) * HUNDRED / CLEAR_PERCENT;
    const int64_t high = int_scale(up, HUNDRED, 3 * int_max(frame->floor_row - frame->band_row, 1));
    if (wide * wide + high * high < HUNDRED * HUNDRED)
        return 0;
    return (2 * RAYS_PER_QUARTER * across / (across + 2 * up) + 1) / 2;
}

static uint8_t paint_relit(const PaintFrame *frame, uint8_t colour, int x, int half_row)
{
    const int rgb = colour_rgb(NUMBERED(colour));
    const int light = ((rgb >> 16) + 2 * (rgb >> 8 & 0xFF) + (rgb & 0xFF)) / 4;
    return frame->glare[light * (GLARE_SHADES - 1) / 0x100 + paint_ray(frame, x, half_row) % 2];
}

static void paint_relight(const Easel *easel, Area area)
{
    PaintCell *cell = easel->cells;
    for (int y = area.y + area.height - 1; y >= area.y; y--) {
        for (int x = area.x; x < area.x + area.width; x++, cell++) {
            cell->glyph = 0;
            for (int half = 0; half < 2; half++)
                cell->pixels[half] = paint_relit(easel->frame, cell->pixels[half], x, 2 * y + half);
        }
    }
}

static void paint_show(Canvas *canvas, const Easel *easel, Area area)
{
    const PaintCell *cell = easel->cells;
    for (int y = area.y + area.height - 1; y >= area.y; y--) {
        for (int x = area.x; x < area.x + area.width; x++, cell++) {
            const Colour lower = NUMBERED(cell->pixels[1]);
            canvas_paint(canvas, x, y, NUMBERED(cell->pixels[0]), lower);
            if (cell->glyph > ' ' && cell->glyph <= '~' && cell->pixels[0] == cell->pixels[1])
                canvas_put(canvas, x, y, (Style){ NUMBERED(cell->ink), lower, STYLE_PAINT },
                           (uint32_t)cell->glyph);
        }
    }
}

/* Stands for all that the picture depends on. */
static uint64_t paint_key(const Canvas *canvas, const Backdrop *backdrop, const PaintFrame *frame)
{
    const int facts[] = { frame->area.x,
                          frame->area.y,
                          frame->area.width,
                          frame->area.height,
                          frame->band_row,
                          frame->floor_row,
                          frame->cheering ? paint_bob(frame) : NONE,
                          canvas->unicode,
                          canvas->colour };
    const uint64_t key = XXH3_64bits_withSeed(facts, sizeof facts, backdrop->digest);
    return frame->glare ? XXH3_64bits_withSeed(frame->glare, GLARE_SHADES, key) : key;
}

void paint_draw(Canvas *canvas, const Backdrop *backdrop, const PaintFrame *frame)
{
    const Area area = frame->area;
    const uint64_t key = paint_key(canvas, backdrop, frame);
    if (canvas_recall(canvas, area, key))
        return;
    const int edges[] = { area.y, frame->band_row, frame->floor_row, area.y + area.height };
    const int zoom = int_min(2 * (frame->band_row - area.y) / SKY_PIXELS_PER_ZOOM,
                             area.width / COLUMNS_PER_ZOOM);
    for (Zone zone = 0; zone < ZONE_COUNT; zone++) {
        const int rows = edges[zone + 1] - edges[zone];
        if (rows <= 0 || area.width <= 0)
            continue;
        Easel easel = { memory_new((size_t)area.width * (size_t)rows, sizeof(PaintCell)),
                        area.width,
                        2 * rows,
                        int_max(zoom, 1),
                        0,
                        frame };
        paint_block(&easel, (Area){ 0, 0, easel.width, easel.height }, UNPAINTED);
        for (const PaintLayer *layer = backdrop->layers; layer; layer = layer->next, easel.seed++)
            if (layer->zone == zone)
                PAINTERS[layer->kind](&easel, layer);
        const Area shown = { area.x, edges[zone], area.width, rows };
        if (frame->glare)
            paint_relight(&easel, shown);
        paint_show(canvas, &easel, shown);
        free(easel.cells);
    }
    canvas_keep(canvas, area, key);
}
