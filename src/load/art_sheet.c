#include "load/art_sheet.h"

#include "load/art_draft.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_POSE_TICKS = 8,
    MAX_POSE_TICKS = 600,
    MAX_HOLD = 600,
    MAX_VARIANT = 99,
    MAX_NAMES = 32, /* on one line */
};

typedef enum {
    KEY_CLIP = ART_CLIP,
    KEY_PART = ART_PART,
    KEY_SPRITE = ART_SPRITE,
    KEY_POSE,
    KEY_COLOUR,
    KEY_COLOR,
    KEY_MARK,
    KEY_BODY,
} Keyword;

static const char *const KEYWORDS[] = { "clip",  "part", "sprite", "pose", "colour",
                                        "color", "mark", "body",   NULL };

typedef enum {
    OPTION_TICKS,
    OPTION_FORM,
    OPTION_PHASE,
    OPTION_TWIN,
    OPTION_SIZE,
    OPTION_MOOD,
    OPTION_BEHIND,
    OPTION_FRONT,
    OPTION_UNDER,
    OPTION_SAME_AS,
} ClipOption;

static const char *const CLIP_OPTIONS[] = { "ticks",  "form",  "phase", "twin", "size", "mood",
                                            "behind", "front", "under", "=",    NULL };
static const char *const POSE_OPTIONS[] = { "hold", "mood", NULL };

typedef struct {
    ArtSheet *sheet;
    Arena *arena;
    Words words;
    const char *ink_names[INK_SOLID + 2];

    ArtClip *last; /* of the sheet's clips */
    int clip_count;
    ArtClip *clip; /* the one that takes poses, or NULL */
    Ink clip_inks[ART_GLYPHS];
    ArtPose poses[ART_MAX_POSES];
    bool drafting;
    Draft draft;
} Reader;

static bool sheet_end_pose(Reader *reader)
{
    if (!reader->drafting)
        return true;
    reader->drafting = false;
    ArtClip *clip = reader->clip;
    const int index = clip->pose_count++;
    ArtPose *pose = &reader->poses[index];
    *pose = draft_finish(&reader->draft, clip->kind, index ? pose - 1 : NULL, reader->arena);
    if (!pose->name[0])
        (void)snprintf(pose->name, sizeof pose->name, "%d", index + 1);
    if (!pose->mood[0])
        memcpy(pose->mood, clip->mood, sizeof pose->mood);

    Problems *problems = reader->words.problems;
    const Place place = reader->draft.place;
    if (clip->kind == ART_CLIP && pose->width == 0)
        return problems_error(problems, place, clip->name, "this pose is blank; rows start with |");
    for (int i = 0; i < index; i++)
        if (strcmp(reader->poses[i].name, pose->name) == 0)
            return problems_error(problems, place, clip->name, "two poses are named \"%s\"",
                                  pose->name);
    if (strcmp(pose->name, "strike") == 0)
        clip->strike = index;
    pose->strikes =
        clip->strike == index || (clip->strike != NONE && reader->sheet->format > 1 &&
                                  strncmp(pose->name, "strike_", strlen("strike_")) == 0);
    if (clip->strike == 0)
        return problems_error(problems, place, clip->name,
                              "the strike needs a pose before it, to show until the hit frame");
    return true;
}

static bool sheet_start_pose(Reader *reader, Place place)
{
    if (!reader->clip)
        return words_error(&reader->words, "expected a clip, part or sprite line before this");
    if (!sheet_end_pose(reader))
        return false;
    if (reader->clip->pose_count == ART_MAX_POSES)
        return words_error(&reader->words, "a clip has at most %d poses", ART_MAX_POSES);
    draft_start(&reader->draft, place);
    reader->drafting = true;
    return true;
}

static bool sheet_end_clip(Reader *reader)
{
    ArtClip *clip = reader->clip;
    if (!clip)
        return true;
    if (!reader->drafting)
        sheet_start_pose(reader, (Place){ reader->sheet->path, clip->line, 1 });
    if (!sheet_end_pose(reader))
        return false;
    const size_t size = (size_t)clip->pose_count * sizeof(ArtPose);
    clip->poses = memcpy(arena_new(reader->arena, size), reader->poses, size);
    reader->clip = NULL;
    return true;
}

static bool sheet_read_pose(Reader *reader)
{
    Words *words = &reader->words;
    if (!sheet_start_pose(reader, words_place(words, words->word)))
        return false;
    ArtPose *pose = &reader->draft.pose;
    Words ahead = *words;
    if (words_remain(words) && words_accept(&ahead, POSE_OPTIONS) == NONE &&
        !words_name(words, "a pose", pose->name))
        return false;
    while (words_remain(words)) {
        const int option = words_choice(words, "option", POSE_OPTIONS);
        if (option == NONE)
            return false;
        if (option == 0 ? !words_number(words, "hold", 1, MAX_HOLD, &pose->hold)
                        : !words_name(words, "a mood", pose->mood))
            return false;
    }
    return true;
}

/* Files count variants from 1. */
static bool sheet_read_variant(Words *words, ClipOption option, int most, int *variant)
{
    int number = 1;
    const bool ok = words_number(words, CLIP_OPTIONS[option], 1, most, &number);
    *variant = number - 1;
    return ok;
}

static bool sheet_read_option(Words *words, ArtClip *clip)
{
    switch (words_choice(words, "option", CLIP_OPTIONS)) {
    case OPTION_TICKS:
        return words_number(words, "ticks", 1, MAX_POSE_TICKS, &clip->pose_ticks);
    case OPTION_FORM:
        return sheet_read_variant(words, OPTION_FORM, MAX_VARIANT, &clip->variant.form);
    case OPTION_PHASE:
        return sheet_read_variant(words, OPTION_PHASE, MAX_VARIANT, &clip->variant.phase);
    case OPTION_TWIN:
        return sheet_read_variant(words, OPTION_TWIN, MAX_FIGHTERS, &clip->variant.twin);
    case OPTION_SIZE:
        if (clip->kind != ART_PART)
            return words_error(words, "only a part can be redrawn at another size");
        return sheet_read_variant(words, OPTION_SIZE, SCALE_LARGE - SCALE_SMALL + 1,
                                  &clip->variant.size);
    case OPTION_MOOD:
        return words_name(words, "a mood", clip->mood);
    case OPTION_BEHIND:
        clip->depth = DEPTH_BEHIND;
        return clip->kind == ART_PART || words_error(words, "only a part can be behind");
    case OPTION_FRONT:
        clip->depth = DEPTH_FRONT;
        return clip->kind == ART_PART || words_error(words, "only a part can be in front");
    case OPTION_UNDER:
        clip->depth = DEPTH_UNDER;
        if (clip->sheet->format < 2)
            return words_error(words, "\"under\" needs format 2");
        return clip->kind == ART_PART || words_error(words, "only a part can be under");
    case OPTION_SAME_AS:
        return words_name(words, "what it stands for", clip->same_as) && words_finish(words);
    default:
        return false;
    }
}

static bool sheet_same_clip(const ArtClip *a, const ArtClip *b)
{
    return a->kind == b->kind && strcmp(a->name, b->name) == 0 &&
           (a->kind != ART_PART || strcmp(a->mood, b->mood) == 0) &&
           memcmp(&a->variant, &b->variant, sizeof a->variant) == 0;
}

static bool sheet_add_clip(Reader *reader, const ArtClip *header)
{
    Problems *problems = reader->words.problems;
    const Place place = { reader->sheet->path, header->line, 1 };
    if (++reader->clip_count > ART_MAX_CLIPS)
        return problems_error(problems, place, NULL,
                              "a file has at most %d clips, parts and sprites", ART_MAX_CLIPS);
    ArtClip **end = &reader->sheet->buckets[art_bucket(header->name)];
    for (; *end; end = &(*end)->next_in_bucket)
        if (sheet_same_clip(*end, header))
            return problems_error(problems, place, header->name, "this %s is already on line %d",
                                  KEYWORDS[header->kind], (*end)->line);
    ArtClip *clip = arena_new(reader->arena, sizeof *clip);
    *clip = *header;
    *end = clip;
    if (reader->last)
        reader->last->next = clip;
    else
        reader->sheet->clips = clip;
    reader->last = clip;
    reader->clip = clip->same_as[0] ? NULL : clip;
    memcpy(reader->clip_inks, reader->sheet->inks, sizeof reader->clip_inks);
    return true;
}

static bool sheet_read_clip(Reader *reader, ArtKind kind)
{
    Words *words = &reader->words;
    if (!sheet_end_clip(reader))
        return false;
    const bool stands_in = memchr(words->cursor, '=', strcspn(words->cursor, "#\n")) != NULL;
    char names[MAX_NAMES][ID_SIZE];
    int count = 0;
    Words ahead;
    do {
        if (!words_name(words, kind == ART_PART ? "a part" : "a clip", names[count++]))
            return false;
        ahead = *words;
    } while (stands_in && count < MAX_NAMES && words_accept(&ahead, CLIP_OPTIONS) == NONE);

    ArtClip header = { .kind = kind,
                       .pose_ticks = DEFAULT_POSE_TICKS,
                       .strike = NONE,
                       .line = words->place.line,
                       .sheet = reader->sheet };
    while (words_remain(words))
        if (!sheet_read_option(words, &header))
            return false;
    for (int i = 0; i < count; i++) {
        memcpy(header.name, names[i], sizeof header.name);
        if (!sheet_add_clip(reader, &header))
            return false;
    }
    return true;
}

static bool sheet_read_colour(Reader *reader)
{
    Words *words = &reader->words;
    Ink *inks = reader->clip ? reader->clip_inks : reader->sheet->inks;
    const int ink = words_choice(words, "colour", reader->ink_names);
    if (ink == NONE)
        return false;
    if (!words_peek(words))
        memset(inks, ink, ART_GLYPHS);
    for (char glyph = 0; words_peek(words); inks[(unsigned char)glyph] = (Ink)ink)
        if (!words_glyph(words, &glyph))
            return false;
    return true;
}

static bool sheet_read_mark(Reader *reader)
{
    Words *words = &reader->words;
    char glyph = 0;
    char part[ID_SIZE] = "";
    words_peek(words);
    if (!words_glyph(words, &glyph))
        return false;
    const char *after = words->cursor;
    if (words_peek(words) && words->cursor == after)
        return words_error(words, "a marker is one glyph, as in \"mark H head\"");
    if (words_remain(words) && !words_name(words, "a part", part))
        return false;
    reader->sheet->mark_lines[(unsigned char)glyph] = words->place.line;
    reader->sheet->marks[(unsigned char)glyph] =
        part[0] ? arena_string(reader->arena, part, strlen(part)) : NULL;
    return words_finish(words);
}

static bool sheet_read_body(Reader *reader)
{
    int colour = NONE;
    for (int twin = 0; twin < MAX_SEATS; twin++) {
        if (twin == 0 || words_remain(&reader->words))
            colour = words_choice(&reader->words, "colour", COLOUR_NAMES);
        if (colour == NONE)
            return false;
        reader->sheet->body[twin] = (Colour)colour;
    }
    return words_finish(&reader->words);
}

static bool sheet_read_row(Reader *reader, Ink row_ink)
{
    Words *words = &reader->words;
    const char gutter = words_peek(words);
    words->word = words->cursor;
    if (gutter != '|' && gutter != '>' && gutter != '+')
        return words_error(words, "expected | and a row after the colour");
    if (!reader->drafting && !sheet_start_pose(reader, words_place(words, words->word)))
        return false;
    words->cursor++;
    if (gutter == '+')
        return draft_add_ruler(&reader->draft, words);
    return draft_add_row(&reader->draft, words, reader->clip_inks, row_ink, gutter == '>');
}

/* "body" is a keyword and a colour, so what follows a colour tells a row from a statement. */
static int sheet_accept_row_ink(Reader *reader)
{
    Words ahead = reader->words;
    char word[WORD_SIZE];
    words_next(&ahead, word);
    const char next = words_peek(&ahead);
    return next == '|' || next == '>' ? words_accept(&reader->words, reader->ink_names) : NONE;
}

static bool sheet_inherits_from(const ArtSheet *sheet, const ArtSheet *other)
{
    return other &&
           (other->role == sheet->role ||
            (other->role == SHEET_STOCK && sheet->role == SHEET_FIGHTER && sheet->format > 1));
}

/* A glyph of format 1 must not turn into a marker that came later, so markers and colours pass only
 * between files of one format. The markers that format 1 documented hold in it still. */
static void sheet_inherit(ArtSheet *sheet)
{
    const ArtSheet *parent = sheet_inherits_from(sheet, sheet->under) ? sheet->under : NULL;
    if (parent)
        memcpy(sheet->body, parent->body, sizeof sheet->body);
    const ArtSheet *like = sheet->under;
    while (like && !(like->format == sheet->format && sheet_inherits_from(sheet, like)))
        like = like->under;
    if (like) {
        memcpy(sheet->inks, like->inks, sizeof sheet->inks);
        memcpy((void *)sheet->marks, (const void *)like->marks, sizeof sheet->marks);
    }
    for (const ArtSheet *newer = parent; newer && newer != like && newer->role == SHEET_FIGHTER;
         newer = newer->under)
        for (const char *glyph = "HEGFL%KTB"; newer->format > sheet->format && *glyph; glyph++)
            if (!sheet->marks[(int)*glyph] && newer->mark_lines[(int)*glyph] != 0)
                sheet->marks[(int)*glyph] = newer->marks[(int)*glyph];
}

static bool sheet_read_format(Reader *reader)
{
    Words ahead = reader->words;
    char word[WORD_SIZE];
    if (!words_format(&reader->words, "an art file", ART_FORMAT))
        return false;
    words_next(&ahead, word);
    words_number(&ahead, "format", 1, ART_FORMAT, &reader->sheet->format);
    sheet_inherit(reader->sheet);
    reader->ink_names[INK_SOLID] = reader->sheet->format > 1 ? "solid" : NULL;
    return true;
}

static bool sheet_read_line(Reader *reader)
{
    Words *words = &reader->words;
    if (!words_remain(words))
        return true;
    words->word = words->cursor;
    if (reader->sheet->format == 0)
        return sheet_read_format(reader);
    if (strchr("|>+", *words->cursor))
        return sheet_read_row(reader, INK_BODY);
    const int row_ink = sheet_accept_row_ink(reader);
    if (row_ink != NONE)
        return sheet_read_row(reader, (Ink)row_ink);

    const int keyword = words_choice(words, "word (a row starts with |)", KEYWORDS);
    switch (keyword) {
    case KEY_CLIP:
    case KEY_PART:
    case KEY_SPRITE:
        return sheet_read_clip(reader, (ArtKind)keyword);
    case KEY_POSE:
        return sheet_read_pose(reader);
    case KEY_COLOUR:
    case KEY_COLOR:
        return sheet_read_colour(reader);
    case KEY_MARK:
        return sheet_read_mark(reader);
    case KEY_BODY:
        return sheet_read_body(reader);
    default:
        return false;
    }
}

static void sheet_read_lines(Reader *reader, const char *text, Problems *problems)
{
    for (int number = 1; *text; number++) {
        const char *end = text + strcspn(text, "\n");
        reader->words =
            (Words){ text, end, text, text, { reader->sheet->path, number, 0 }, problems };
        if (!sheet_read_line(reader))
            return;
        text = *end ? end + 1 : end;
    }
    if (reader->sheet->format != 0)
        sheet_end_clip(reader);
    else
        problems_error(problems, IN_FILE(reader->sheet->path), NULL,
                       "the file is empty; it starts with the line \"format %d\"", ART_FORMAT);
}

const ArtSheet *sheet_read(const Source *source, SheetRole role, const ArtSheet *under,
                           Arena *arena, Problems *problems)
{
    ArtSheet *sheet = arena_new(arena, sizeof *sheet);
    memset(sheet->inks, INK_BODY, sizeof sheet->inks);
    sheet->role = role;
    sheet->shipped = source->layer == LAYER_SHIPPED;
    sheet->path = arena_string(arena, source->path, strlen(source->path));
    sheet->under = under;

    Reader *reader = memory_new(1, sizeof *reader);
    reader->sheet = sheet;
    reader->arena = arena;
    for (int i = 0; i < COLOUR_COUNT; i++)
        reader->ink_names[i] = COLOUR_NAMES[i];
    reader->ink_names[INK_BODY] = "body";
    reader->ink_names[INK_SIDE] = "side";
    sheet_read_lines(reader, source->text, problems);
    free(reader);
    return sheet;
}
