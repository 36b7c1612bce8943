#include "load/backdrop_file.h"

#include "base/names.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#define FOLDER "art/stages/"

enum {
    FARTHEST = 400, /* percent, so that a shape may start well outside its zone */
    THOUSAND = 1000,
    USUAL_GROUND = 232,
};

typedef enum {
    KEY_NAME = PAINT_KINDS,
    KEY_SKETCH,
    KEY_FRAME,
    KEY_ROPES,
    KEY_ZONE,
    KEY_COLOUR,
    KEY_COLOR,
} Keyword;

static const char *const KEYWORDS[] = { "fade", "disc",    "shape", "ridge",  "towers", "scatter",
                                        "text", "picture", "name",  "sketch", "frame",  "ropes",
                                        "zone", "colour",  "color", NULL };
static const char *const ZONES[] = { "sky", "band", "floor", NULL };
static const char *const OPTIONS[] = { "repeat", "hang", "mirror", "calm", "cheer", "prop", NULL };

/* The numbers of each kind of layer: c for a colour, p for a percentage and n for a density. */
static const struct {
    const char *first;
    const char *repeated; /* to the end of the line */
} NUMBERS[PAINT_KINDS] = {
    [PAINT_FADE] = { "ppc", "c" },       [PAINT_DISC] = { "cppp", "" },
    [PAINT_SHAPE] = { "cpppppp", "pp" }, [PAINT_RIDGE] = { "cpp", "p" },
    [PAINT_TOWERS] = { "ccpp", "" },     [PAINT_SCATTER] = { "cppn", "" },
    [PAINT_TEXT] = { "cpp", "" },        [PAINT_PICTURE] = { "pp", "" },
};

typedef struct {
    Backdrop *backdrop;
    Art *art;
    Words words;
    Zone zone;
    uint8_t colours[ART_GLYPHS]; /* of the glyphs in pictures */
    PaintLayer *last;
    int layer_count;
} Reader;

static bool backdrop_read_number(Words *words, char type, int *number)
{
    if (type == 'c')
        return words_number(words, "a colour", FIRST_COLOUR_NUMBER, LAST_COLOUR_NUMBER, number);
    if (type == 'n')
        return words_number(words, "a density", 1, THOUSAND, number);
    return words_number(words, "a place or size", -FARTHEST, FARTHEST, number);
}

static bool backdrop_read_colour(Words *words, Colour *colour)
{
    int number = 0;
    const bool ok = backdrop_read_number(words, 'c', &number);
    *colour = NUMBERED(number);
    return ok;
}

static bool backdrop_read_numbers(Words *words, const char *types, PaintLayer *layer)
{
    for (; *types; types++) {
        if (layer->count == MAX_PAINT_NUMBERS)
            return words_error(words, "a line has at most %d numbers", MAX_PAINT_NUMBERS);
        if (!backdrop_read_number(words, *types, &layer->numbers[layer->count++]))
            return false;
    }
    return true;
}

/* The rest of the line, which has no comment. NULL after an error. */
static const char *backdrop_read_text(Reader *reader)
{
    Words *words = &reader->words;
    if (!words_peek(words)) {
        words_error(words, "expected some text after this");
        return NULL;
    }
    const char *end = words->end;
    while (end[-1] == ' ' || end[-1] == '\t')
        end--;
    return arena_string(&reader->art->arena, words->cursor, (size_t)(end - words->cursor));
}

static bool backdrop_read_layer(Reader *reader, PaintKind kind)
{
    Words *words = &reader->words;
    if (++reader->layer_count > MAX_PAINT_LAYERS)
        return words_error(words, "a stage has at most %d layers", MAX_PAINT_LAYERS);
    PaintLayer *layer = arena_new(&reader->art->arena, sizeof *layer);
    layer->kind = kind;
    layer->zone = reader->zone;
    *(reader->last ? &reader->last->next : &reader->backdrop->layers) = layer;
    reader->last = layer;

    bool ok = backdrop_read_numbers(words, NUMBERS[kind].first, layer);
    while (ok && NUMBERS[kind].repeated[0] && words_remain(words))
        ok = backdrop_read_numbers(words, NUMBERS[kind].repeated, layer);
    if (ok && (kind == PAINT_SCATTER || kind == PAINT_TEXT)) {
        layer->text = backdrop_read_text(reader);
        for (char glyph = 0; ok && words_peek(words);)
            ok = words_glyph(words, &glyph);
        return ok && layer->text;
    }
    while (ok && kind == PAINT_PICTURE && words_remain(words)) {
        const int option = words_choice(words, "option", OPTIONS);
        ok = option != NONE;
        layer->options |= ok ? 1U << option : 0;
    }
    return ok && words_finish(words);
}

static bool backdrop_read_row(Reader *reader)
{
    Words *words = &reader->words;
    PaintLayer *layer = reader->last;
    if (!layer || layer->kind != PAINT_PICTURE)
        return words_error(words, "expected a picture line before this row");
    if (layer->height == MAX_PIXEL_ROWS)
        return words_error(words, "a picture has at most %d rows", MAX_PIXEL_ROWS);
    uint8_t *row = arena_new(&reader->art->arena, MAX_PIXEL_COLUMNS);
    layer->rows[layer->height++] = row;
    words->cursor++;
    RowScan scan = words_scan_row(words);
    while (words_scan_next(&scan)) {
        if (scan.column >= MAX_PIXEL_COLUMNS)
            return words_error(words, "a picture has at most %d columns", MAX_PIXEL_COLUMNS);
        row[scan.column] = reader->colours[(unsigned char)scan.glyph];
        if (!row[scan.column] && scan.glyph != '.')
            return words_error(words, "%c has no colour; give it one first, as in \"colour 52 %c\"",
                               scan.glyph, scan.glyph);
        layer->width = int_max(layer->width, scan.column + 1);
    }
    return !scan.failed;
}

static bool backdrop_read_key(Reader *reader)
{
    Words *words = &reader->words;
    int number = 0;
    char glyph = 0;
    if (!backdrop_read_number(words, 'c', &number))
        return false;
    words_peek(words);
    if (!words_glyph(words, &glyph))
        return false;
    reader->colours[(unsigned char)glyph] = (uint8_t)number;
    return words_finish(words);
}

bool backdrop_read_sketch(Words *words, const Art *art, const char *what, char name[ID_SIZE])
{
    char sprite[POSE_NAME_SIZE];
    if (!words_name(words, what, name))
        return false;
    snprintf(sprite, sizeof sprite, "%s_far", name);
    return !art || art_find(art->stage, ART_SPRITE, sprite, (ArtVariant){ 0 }, NULL) ||
           words_error(words, "art/scenery.txt has no sprite \"%s\"", sprite);
}

static bool backdrop_read_line(Reader *reader)
{
    Words *words = &reader->words;
    Backdrop *backdrop = reader->backdrop;
    words->word = words->cursor;
    if (*words->cursor == '|')
        return backdrop_read_row(reader);
    const int keyword = words_choice(words, "word (a row starts with |)", KEYWORDS);
    switch (keyword) {
    case NONE:
        return false;
    case KEY_NAME: {
        const char *name = backdrop_read_text(reader);
        text_clean(backdrop->name, sizeof backdrop->name, name ? name : "");
        return name != NULL;
    }
    case KEY_SKETCH:
        return backdrop_read_sketch(&reader->words, reader->art, "some line art",
                                    reader->backdrop->sketch) &&
               words_finish(words);
    case KEY_FRAME:
        return backdrop_read_colour(words, &backdrop->top) &&
               backdrop_read_colour(words, &backdrop->foot) && words_finish(words);
    case KEY_ROPES:
        return backdrop_read_colour(words, &backdrop->ropes) && words_finish(words);
    case KEY_ZONE: {
        const int zone = words_choice(words, "zone", ZONES);
        reader->zone = (Zone)int_max(zone, 0);
        return zone != NONE && words_finish(words);
    }
    case KEY_COLOUR:
    case KEY_COLOR:
        return backdrop_read_key(reader);
    default:
        return backdrop_read_layer(reader, (PaintKind)keyword);
    }
}

static void backdrop_read(const Source *source, Art *art, Backdrop *backdrop, Problems *problems)
{
    Reader reader = { .backdrop = backdrop, .art = art };
    bool has_format = false;
    const char *text = source->text;
    for (int number = 1; *text; number++) {
        const char *end = text + strcspn(text, "\n");
        reader.words = (Words){ text, end, text, text, { source->path, number, 0 }, problems };
        text = *end ? end + 1 : end;
        if (!words_remain(&reader.words))
            continue;
        if (has_format ? !backdrop_read_line(&reader)
                       : !words_format(&reader.words, "a stage", BACKDROP_FORMAT))
            return;
        has_format = true;
    }
    if (!has_format)
        problems_error(problems, IN_FILE(source->path), NULL,
                       "the file is empty; it starts with the line \"format %d\"", BACKDROP_FORMAT);
}

static void backdrops_add(const Source *source, Art *art, Problems *problems)
{
    Backdrops *backdrops = &art->backdrops;
    const char *file = source->name + strlen(FOLDER);
    char id[SOURCE_NAME_SIZE];
    snprintf(id, sizeof id, "%.*s", (int)strlen(file) - (int)strlen(".txt"), file);
    if (!text_ends_with(file, ".txt") || !names_is_id(id) || strcmp(id, "random") == 0) {
        problems_warning(problems, IN_FILE(source->path), NULL,
                         "this file is not read; a stage is " FOLDER "ID.txt, where ID is up to %d "
                         "letters, digits, _ or -, and is not \"random\"",
                         ID_SIZE - 1);
    } else if (backdrops->count == MAX_BACKDROPS) {
        problems_warning(problems, IN_FILE(source->path), NULL,
                         "this file is not read; there are at most %d stages", MAX_BACKDROPS);
    } else {
        Backdrop *backdrop = &backdrops->list[backdrops->count++];
        *backdrop = (Backdrop){ .sketch = "ring",
                                .top = NUMBERED(USUAL_GROUND),
                                .foot = NUMBERED(USUAL_GROUND),
                                .digest = XXH3_64bits(source->text, strlen(source->text)) };
        text_clean(backdrop->id, sizeof backdrop->id, id);
        text_clean(backdrop->name, sizeof backdrop->name, id);
        backdrop_read(source, art, backdrop, problems);
    }
}

static int backdrops_compare(const void *a, const void *b)
{
    return strcmp(((const Backdrop *)a)->id, ((const Backdrop *)b)->id);
}

static bool backdrops_is_redrawn(const Sources *sources, const char *name)
{
    const Source *shipped = sources_find_in(sources, LAYER_SHIPPED, name);
    return shipped && strcmp(shipped->text, sources_find(sources, name)->text) != 0;
}

void backdrops_load(const Sources *sources, Art *art, Problems *problems)
{
    Backdrops *backdrops = &art->backdrops;
    for (const Source *source = sources_next(sources, FOLDER, NULL); source;
         source = sources_next(sources, FOLDER, source))
        if (source == sources_find(sources, source->name))
            backdrops_add(source, art, problems);
    qsort(backdrops->list, (size_t)backdrops->count, sizeof(Backdrop), backdrops_compare);

    backdrops->own_sketch = backdrops_is_redrawn(sources, "art/stage.txt");
    backdrops->own_scenery = backdrops_is_redrawn(sources, "art/scenery.txt");
}
