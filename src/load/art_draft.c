#include "load/art_draft.h"

#include <string.h>

static bool draft_scan_next(RowScan *scan)
{
    if (!words_scan_next(scan))
        return false;
    if (scan->column >= ART_MAX_WIDTH)
        scan->failed = !words_error(scan->words, "a pose has at most %d columns", ART_MAX_WIDTH);
    return !scan->failed;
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
    RowScan scan = words_scan_row(words);
    while (draft_scan_next(&scan)) {
        const Ink ink = inks[(unsigned char)scan.glyph];
        row[scan.column] = (ArtCell){ scan.glyph, ink == INK_BODY ? row_ink : ink };
        pose->width = int_max(pose->width, scan.column + 1);
    }
    return !scan.failed;
}

static bool draft_add_stretch(ArtPose *pose, const RowScan *scan)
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
    RowScan scan = words_scan_row(words);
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
