#include "load/art_draft.h"

#include <string.h>

enum {
    TAB_STOP = 8
};

/* Walks the glyphs after a line's gutter. Tabs count from the line's start, as in an editor. */
typedef struct {
    Words *words;
    int gutter, next; /* columns of the line */
    int column;       /* of the pose */
    char glyph;
    bool failed;
} Scan;

static int draft_column_after(int column, char byte)
{
    return byte == '\t' ? (column / TAB_STOP + 1) * TAB_STOP : column + 1;
}

static Scan draft_scan(Words *words)
{
    int column = 0;
    for (const char *at = words->start; at < words->cursor; at++)
        if ((*at & 0xC0) != 0x80)
            column = draft_column_after(column, *at);
    return (Scan){ .words = words, .gutter = column, .next = column };
}

static bool draft_scan_next(Scan *scan)
{
    Words *words = scan->words;
    while (words->cursor < words->end && !scan->failed) {
        const char byte = *words->cursor;
        scan->column = scan->next - scan->gutter;
        scan->next = draft_column_after(scan->next, byte);
        scan->glyph = byte;
        words->word = words->cursor;
        if (byte >= ' ' && byte <= '~')
            words->cursor++;
        else
            scan->failed = !words_glyph(words, &scan->glyph);
        if (scan->failed || scan->glyph == ' ')
            continue;
        if (scan->column < ART_MAX_WIDTH)
            return true;
        scan->failed = !words_error(words, "a pose has at most %d columns", ART_MAX_WIDTH);
    }
    return false;
}

void draft_start(Draft *draft, Place place)
{
    draft->pose = (ArtPose){ .hold = 1, .anchor_column = NONE, .anchor_row = NONE };
    draft->place = place;
    draft->ruled = false;
}

bool draft_add_row(Draft *draft, Words *words, const Ink inks[], Ink row_ink, bool is_anchor)
{
    ArtPose *pose = &draft->pose;
    if (draft->ruled)
        return words_error(words, "a ruler ends its pose; start the next with a line \"pose\"");
    if (pose->height == ART_MAX_HEIGHT)
        return words_error(words, "a pose has at most %d rows", ART_MAX_HEIGHT);
    if (is_anchor && pose->anchor_row != NONE)
        return words_error(words, "a pose has one anchor row; start the others with |");
    if (is_anchor)
        pose->anchor_row = pose->height;

    ArtCell *row = draft->cells[pose->height++];
    memset(row, 0, sizeof draft->cells[0]);
    Scan scan = draft_scan(words);
    while (draft_scan_next(&scan)) {
        const Ink ink = inks[(unsigned char)scan.glyph];
        row[scan.column] = (ArtCell){ scan.glyph, ink == INK_BODY ? row_ink : ink };
        pose->width = int_max(pose->width, scan.column + 1);
    }
    return !scan.failed;
}

static bool draft_add_stretch(ArtPose *pose, const Scan *scan)
{
    if (pose->stretch_run == 0)
        pose->stretch_column = scan->column;
    if (scan->column != pose->stretch_column + pose->stretch_run)
        return words_error(scan->words, "a ruler has one unbroken run of ~");
    if (pose->anchor_column == NONE)
        return words_error(scan->words, "the columns that stretch come after the ruler's ^");
    if (scan->column >= pose->width)
        return words_error(scan->words, "this ~ is past the end of the pose above it");
    pose->stretch_run++;
    return true;
}

bool draft_add_ruler(Draft *draft, Words *words)
{
    ArtPose *pose = &draft->pose;
    if (draft->ruled || pose->height == 0)
        return words_error(words, "a ruler goes once, under the last row of its pose");
    draft->ruled = true;
    Scan scan = draft_scan(words);
    while (draft_scan_next(&scan)) {
        if (scan.glyph == '^' && pose->anchor_column == NONE)
            pose->anchor_column = scan.column;
        else if (scan.glyph == '~')
            scan.failed = !draft_add_stretch(pose, &scan);
        else if (scan.glyph != '-')
            return words_error(words, "a ruler holds only dashes, one ^ and a run of ~");
    }
    if (!scan.failed && pose->anchor_column == NONE)
        return words_error(words, "a ruler needs a ^ under the anchor column");
    return !scan.failed;
}

ArtPose draft_finish(const Draft *draft, ArtKind kind, const ArtPose *before, Arena *arena)
{
    ArtPose pose = draft->pose;
    if (pose.anchor_column == NONE)
        pose.anchor_column = before ? before->anchor_column : pose.width / 2;
    if (pose.anchor_row == NONE)
        pose.anchor_row = kind == ART_SPRITE ? pose.height / 2 : pose.height - 1;

    const size_t width = (size_t)pose.width;
    ArtCell *cells = arena_new(arena, (width * (size_t)pose.height + 1) * sizeof *cells);
    for (size_t row = 0; row < (size_t)pose.height; row++)
        memcpy(&cells[row * width], draft->cells[row], width * sizeof *cells);
    pose.cells = cells;
    return pose;
}
