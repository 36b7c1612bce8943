#include "draw/picture.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_STRETCH = 250, /* columns */
};

/* One pose of the figure or of a part, in its place. */
typedef struct {
    const ArtClip *clip;
    const ArtPose *pose;
    int x, y;
    int anchor_column, anchor_row; /* the cell that is at (x, y) */
    int scale;                     /* SCALE_SMALL if it was redrawn at the size that is wanted */
    int stretch;                   /* columns added, or dropped if below 0 */
    ArtDepth depth;
} Piece;

typedef struct {
    Piece items[ART_MAX_PIECES];
    int count;
} Pieces;

/* Where a cell `offset` from the anchor starts once enlarged. It rounds down on both sides. */
static int picture_scaled(int offset, int scale)
{
    const int halves = offset * scale;
    return (halves - (halves < 0)) / 2;
}

/* Columns are counted after stretching. */
static int piece_x(const Piece *piece, int column)
{
    return piece->x + picture_scaled(column - piece->anchor_column, piece->scale);
}

/* The anchor row keeps its bottom edge, so soles stay on the floor at every scale. */
static int piece_y(const Piece *piece, int row)
{
    return piece->y + 1 + picture_scaled(row - piece->anchor_row - 1, piece->scale);
}

/* Only the rows that reach the end of the run give way, so a leg under the arm keeps its shape. */
static int piece_row_stretch(const Piece *piece, int row)
{
    const ArtPose *pose = piece->pose;
    if (piece->stretch == 0)
        return 0;
    for (int column = pose->saved_test_column + pose->saved_test_run - 1; column < pose->width;
         column++)
        if (pose->cells[row * pose->width + column].glyph)
            return piece->stretch;
    return 0;
}

static int pose_stretched_column(const ArtPose *pose, int stretch, int column)
{
    const int end = pose->saved_test_column + pose->saved_test_run;
    return column >= end ? column + stretch : int_min(column, end + stretch);
}

static int pose_typed_column(const ArtPose *pose, int stretch, int column)
{
    const int end = pose->saved_test_column + pose->saved_test_run;
    return column >= end + stretch ? column - stretch : int_min(column, end - 1);
}

static Area piece_area(const Piece *piece)
{
    const int x = piece_x(piece, 0);
    const int y = piece_y(piece, 0);
    return (Area){ x, y, piece_x(piece, piece->pose->width + int_max(piece->stretch, 0)) - x,
                   piece_y(piece, piece->pose->height) - y };
}

/* A part is enlarged about its own anchor, so it keeps one shape wherever it goes. A part of one
 * glyph stays on its holder's grid instead, and fills its marker's place exactly. */
static Piece piece_on(const Piece *holder, int column, int row, const ArtClip *part, Ticks tick,
                      int scale)
{
    const ArtPose *pose = art_loop_pose(part, tick);
    Piece piece = { .clip = part,
                    .pose = pose,
                    .x = piece_x(holder, column),
                    .y = piece_y(holder, row + 1) - 1,
                    .anchor_column = pose->anchor_column,
                    .anchor_row = pose->anchor_row,
                    .scale = part->variant.size ? SCALE_SMALL : scale,
                    .depth = part->depth == DEPTH_ON_BODY ? holder->depth : part->depth };
    if (pose->width == 1 && pose->height == 1 && !part->variant.size) {
        piece.x = holder->x;
        piece.y = holder->y;
        piece.anchor_column += holder->anchor_column - column;
        piece.anchor_row += holder->anchor_row - row;
        piece.scale = holder->scale;
    }
    return piece;
}

static void pieces_add_parts(Pieces *pieces, const Piece *holder, const ArtShot *shot, int scale)
{
    ArtVariant variant = shot->variant;
    variant.size = scale - SCALE_SMALL;
    const ArtPose *pose = holder->pose;
    for (int i = 0; i < pose->width * pose->height && pieces->count < ART_MAX_PIECES; i++) {
        const char *name = art_marker(holder->clip, pose->cells[i]);
        const ArtClip *part =
            name ? art_find(shot->figure, ART_PART, name, variant, shot->pose->mood) : NULL;
        if (!part)
            continue;
        const int row = i / pose->width;
        const int column =
            pose_stretched_column(pose, piece_row_stretch(holder, row), i % pose->width);
        pieces->items[pieces->count++] = piece_on(holder, column, row, part, shot->tick, scale);
    }
}

static void pieces_gather(Pieces *pieces, const ArtShot *shot, int scale, int stretch)
{
    const int run = shot->pose->saved_test_run;
    pieces->items[0] = (Piece){ .clip = shot->clip,
                                .pose = shot->pose,
                                .anchor_column = shot->pose->anchor_column,
                                .anchor_row = shot->pose->anchor_row,
                                .scale = scale,
                                .stretch = run ? int_clamp(stretch, -run, MAX_STRETCH) : 0 };
    pieces->count = 1;
    for (int i = 0; i < pieces->count; i++)
        pieces_add_parts(pieces, &pieces->items[i], shot, scale);
}

static Area pieces_area(const Pieces *pieces)
{
    Area all = piece_area(&pieces->items[0]);
    for (int i = 1; i < pieces->count; i++) {
        const Area one = piece_area(&pieces->items[i]);
        if (one.width == 0)
            continue;
        const int x = int_min(all.x, one.x);
        const int y = int_min(all.y, one.y);
        all = (Area){ x, y, int_max(all.x + all.width, one.x + one.width) - x,
                      int_max(all.y + all.height, one.y + one.height) - y };
    }
    return all;
}

/* The columns to add so that the clip's strike ends `reach` ahead. That is rounded up, since
 * the two fighters' columns may be rounded apart. */
static int picture_stretch(const ArtShot *shot, Fixed reach)
{
    if (reach <= 0 || shot->clip->strike == NONE || shot->pose->saved_test_run == 0)
        return 0;
    ArtShot strike = *shot;
    strike.pose = &shot->clip->poses[shot->clip->strike];
    Pieces pieces;
    pieces_gather(&pieces, &strike, SCALE_SMALL, 0);
    const Area drawn = pieces_area(&pieces);
    const int64_t columns = ((int64_t)reach * ART_COLUMNS_PER_UNIT + FIXED_ONE / 2 - 1) / FIXED_ONE;
    return (int)columns + 1 - (drawn.x + drawn.width - 1);
}

/* A part is solid from the first glyph of a row to the last, so that it covers the body. */
static bool piece_is_solid(const Piece *piece, const ArtCell *row, int column)
{
    if (piece->clip->kind != ART_PART || piece->depth == DEPTH_BEHIND)
        return false;
    bool before = false;
    bool after = false;
    for (int i = 0; i < piece->pose->width; i++) {
        before |= i < column && row[i].glyph;
        after |= i > column && row[i].glyph;
    }
    return before && after;
}

static void picture_paint_cell(Picture *picture, Area block, ArtCell cell, bool is_edge, bool solid)
{
    for (int row = 0; row < block.height; row++) {
        for (int column = 0; column < block.width; column++) {
            const char glyph = enlarge_glyph(cell.glyph, is_edge, block, column, row);
            if (glyph == ' ' && !solid)
                continue;
            const int x = block.x + column - picture->area.x;
            const int y = block.y + row - picture->area.y;
            picture->cells[y * picture->area.width + x] = (ArtCell){ glyph, cell.ink };
        }
    }
}

static void picture_paint(Picture *picture, const Piece *piece)
{
    const ArtPose *pose = piece->pose;
    for (int row = 0; row < pose->height; row++) {
        const ArtCell *cells = &pose->cells[(ptrdiff_t)row * pose->width];
        const int y = piece_y(piece, row);
        const int stretch = piece_row_stretch(piece, row);
        for (int column = 0; column < pose->width + stretch; column++) {
            const int typed = pose_typed_column(pose, stretch, column);
            ArtCell cell = cells[typed];
            if (!cell.glyph || art_marker(piece->clip, cell))
                cell.glyph = ' ';
            const int x = piece_x(piece, column);
            const Area block = { x, y, piece_x(piece, column + 1) - x,
                                 piece_y(piece, row + 1) - y };
            picture_paint_cell(picture, block, cell, enlarge_is_edge(cells, pose->width, typed),
                               piece_is_solid(piece, cells, typed));
        }
    }
}

/* How many steps away the next glyph is, or 0 if there is none. */
static int picture_glyph_distance(const Picture *picture, int x, int y, int dx, int dy)
{
    for (int steps = 1;; steps++) {
        x += dx;
        y += dy;
        if (x < 0 || y < 0 || x >= picture->area.width || y >= picture->area.height)
            return 0;
        if (picture->cells[y * picture->area.width + x].glyph > ' ')
            return steps;
    }
}

/* Looking four ways copes with the gaps in an ASCII outline, where a flood fill would leak. */
static bool picture_is_inside(const Picture *picture, int x, int y, int scale)
{
    const int left = picture_glyph_distance(picture, x, y, -1, 0);
    const int right = left ? picture_glyph_distance(picture, x, y, 1, 0) : 0;
    if (!right)
        return false;
    return left + right <= scale || (picture_glyph_distance(picture, x, y, 0, -1) &&
                                     picture_glyph_distance(picture, x, y, 0, 1));
}

static void picture_fill(Picture *picture, int scale)
{
    for (int y = 0; y < picture->area.height; y++) {
        for (int x = 0; x < picture->area.width; x++) {
            ArtCell *cell = &picture->cells[y * picture->area.width + x];
            if (!cell->glyph && picture_is_inside(picture, x, y, scale))
                cell->glyph = ' ';
        }
    }
}

static size_t picture_cell_count(Area area)
{
    return (size_t)area.width * (size_t)area.height;
}

static Picture picture_blank(Area area)
{
    return (Picture){ area, memory_new(picture_cell_count(area) + 1, sizeof(ArtCell)) };
}

static void picture_paint_depth(Picture *picture, const Pieces *pieces, ArtDepth depth)
{
    for (int i = 0; i < pieces->count; i++)
        if (pieces->items[i].depth == depth)
            picture_paint(picture, &pieces->items[i]);
}

Picture picture_new(const ArtShot *shot, ArtScale scale, Fixed reach)
{
    if (!shot->pose)
        return (Picture){ 0 };
    Pieces pieces;
    pieces_gather(&pieces, shot, (int)scale, picture_stretch(shot, reach));
    const Area area = pieces_area(&pieces);

    Picture picture = picture_blank(area);
    picture_paint_depth(&picture, &pieces, DEPTH_ON_BODY);
    picture_paint_depth(&picture, &pieces, DEPTH_FRONT);
    picture_fill(&picture, (int)scale);
    Picture back = picture_blank(area);
    picture_paint_depth(&back, &pieces, DEPTH_BEHIND);
    for (size_t i = 0; i < picture_cell_count(area); i++)
        if (!picture.cells[i].glyph)
            picture.cells[i] = back.cells[i];
    picture_free(&back);
    return picture;
}

void picture_free(Picture *picture)
{
    free(picture->cells);
    picture->cells = NULL;
}

typedef struct {
    char wide[3];   /* left to right */
    char tall[3];   /* top to bottom */
    char big[2][3]; /* row by row */
} Blocks;

static const Blocks STROKES[ART_GLYPHS] = {
    ['/'] = { "_/", "//", { " /", "/ " } },   ['\\'] = { "\\_", "\\\\", { "\\ ", " \\" } },
    ['|'] = { "| ", "||", { "| ", "| " } },   ['('] = { " (", "/\\", { " /", " \\" } },
    [')'] = { ") ", "\\/", { "\\ ", "/ " } }, ['{'] = { " {", "{{", { " {", " {" } },
    ['}'] = { "} ", "}}", { "} ", "} " } },   ['<'] = { "<:", "/\\", { ".-", "`-" } },
    ['>'] = { ":>", "\\/", { "-.", "-'" } },  ['_'] = { "__", " _", { "  ", "__" } },
    ['-'] = { "--", "_ ", { "__", "  " } },   ['='] = { "==", "==", { "==", "==" } },
    ['~'] = { "~~", "~ ", { "~~", "  " } },   ['.'] = { " .", " .", { "  ", " ." } },
    [','] = { " ,", " ,", { "  ", " ," } },   ['\''] = { "' ", "' ", { "' ", "  " } },
    ['`'] = { " `", "` ", { " `", "  " } },   ['"'] = { "\"\"", "\" ", { "\"\"", "  " } },
    ['^'] = { "/\\", " ^", { "  ", "/\\" } }, ['v'] = { "\\/", "v ", { "\\/", "  " } },
    ['V'] = { "\\/", "|V", { "||", "\\/" } }, ['o'] = { "()", " o", { "  ", "()" } },
    ['O'] = { "()", "OO", { "/\\", "\\/" } }, ['x'] = { "><", " x", { "\\/", "/\\" } },
    ['X'] = { "><", "XX", { "\\/", "/\\" } }, ['+'] = { "+-", "+|", { "|_", "| " } },
    ['*'] = { "* ", "* ", { "\\/", "/\\" } }, ['!'] = { "! ", "|.", { "| ", ". " } },
    ['Y'] = { "\\/", "V|", { "\\/", "| " } }, ['['] = { "[ ", "||", { "|\"", "|_" } },
    [']'] = { " ]", "||", { "\"|", "_|" } },
};

/* Some glyphs also round off a filled shape, as in ",d88P'". There they grow as part of it. */
static const Blocks EDGES[ART_GLYPHS] = {
    ['d'] = { "d8", "d8", { ",d", "88" } },    ['b'] = { "8b", "b8", { "b.", "88" } },
    ['Y'] = { "Y8", "8Y", { "88", "`Y" } },    ['P'] = { "8P", "8P", { "88", "P'" } },
    [','] = { " ,", " ,", { "  ", ",d" } },    ['.'] = { ". ", " .", { "  ", "b." } },
    ['`'] = { " `", "` ", { "`Y", "  " } },    ['\''] = { "' ", "' ", { "P'", "  " } },
    ['"'] = { "\"\"", "\" ", { "88", "  " } }, ['a'] = { "aa", " 8", { "  ", "88" } },
};

/* Glyphs that shade an area. Any other is a letter or a sign, and shows once. */
static const char TEXTURES[] = "#@%&$:;80HMWNBmw";

bool enlarge_is_edge(const ArtCell *row, int width, int column)
{
    if (!EDGES[(unsigned char)row[column].glyph].wide[0])
        return false;
    for (int at = int_max(column - 2, 0); at <= column + 2 && at < width; at++)
        if (row[at].glyph != '\0' && strchr("8dbP", row[at].glyph))
            return true;
    return row[column].glyph == 'a';
}

char enlarge_glyph(char glyph, bool is_edge, Area block, int column, int row)
{
    if (block.width == 1 && block.height == 1)
        return glyph;
    const Blocks *blocks = &(is_edge ? EDGES : STROKES)[(unsigned char)glyph];
    if (!blocks->wide[0]) {
        if (strchr(TEXTURES, glyph) || (column == 0 && row == block.height - 1))
            return glyph;
        return ' ';
    }
    if (block.height == 1)
        return blocks->wide[column];
    if (block.width == 1)
        return blocks->tall[row];
    return blocks->big[row][column];
}
