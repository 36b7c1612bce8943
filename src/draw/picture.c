#include "draw/picture.h"

#include "draw/enlarge.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_STRETCH = 250, /* columns */
    GUARD_COLUMNS = 5, /* what a strike with no run has beyond this is its blow */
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
    uint8_t role; /* 0 if each cell's place decides */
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
    for (int column = pose->stretch_column + pose->stretch_run - 1; column < pose->width; column++)
        if (pose->cells[row * pose->width + column].glyph)
            return piece->stretch;
    return 0;
}

static int pose_stretched_column(const ArtPose *pose, int stretch, int column)
{
    const int end = pose->stretch_column + pose->stretch_run;
    return column >= end ? column + stretch : int_min(column, end + stretch);
}

static int pose_typed_column(const ArtPose *pose, int stretch, int column)
{
    const int end = pose->stretch_column + pose->stretch_run;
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
 * glyph, or one under the pose, stays on its holder's grid instead, so that their lines meet. */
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
                    .depth = part->depth == DEPTH_ON_BODY ? holder->depth : part->depth,
                    .role = holder->role };
    if (strcmp(part->name, "head") == 0)
        piece.role = ROLE_FACE;
    else if (piece.role == 0 && (piece.depth == DEPTH_UNDER || piece.depth == DEPTH_BEHIND))
        piece.role = ROLE_BODY;
    const bool one_glyph = pose->width == 1 && pose->height == 1;
    if ((one_glyph || piece.depth == DEPTH_UNDER) && !part->variant.size) {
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
    const int run = shot->pose->stretch_run;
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

static Area picture_joined(Area a, Area b)
{
    if (a.width == 0 || b.width == 0)
        return b.width == 0 ? a : b;
    const int x = int_min(a.x, b.x);
    const int y = int_min(a.y, b.y);
    return (Area){ x, y, int_max(a.x + a.width, b.x + b.width) - x,
                   int_max(a.y + a.height, b.y + b.height) - y };
}

static Area pieces_area(const Pieces *pieces)
{
    Area all = piece_area(&pieces->items[0]);
    for (int i = 1; i < pieces->count; i++)
        all = picture_joined(all, piece_area(&pieces->items[i]));
    return all;
}

/* A part is solid between the first glyph of a row and the last, so that it covers the body. These
 * are their typed columns, or 0 twice. */
static void piece_find_solid(const Piece *piece, const ArtCell *row, int *first, int *last)
{
    *first = *last = 0;
    if (piece->clip->kind != ART_PART || piece->depth == DEPTH_BEHIND)
        return;
    *last = piece->pose->width - 1;
    while (*last > 0 && !row[*last].glyph)
        --*last;
    while (*first < *last && !row[*first].glyph)
        ++*first;
}

static void picture_put(Picture *picture, int x, int y, ArtCell cell, uint8_t role)
{
    const int column = x - picture->area.x;
    if (column < 0 || column >= picture->area.width)
        return;
    const int at = (y - picture->area.y) * picture->area.width + column;
    picture->cells[at] = cell;
    picture->roles[at] = role;
}

/* A diagonal has one glyph on each row, on the line that it shares with its neighbours. That may
 * lie just outside its block. */
static void picture_paint_diagonal(Picture *picture, const Piece *piece, int column, int row,
                                   ArtCell cell)
{
    const int across = column - piece->anchor_column;
    const int down = row - piece->anchor_row - 1;
    for (int y = piece_y(piece, row); y < piece_y(piece, row + 1); y++) {
        const int lower = y - piece->y - 1;
        const int x = cell.glyph == '/'
                          ? picture_scaled(across + down + 1, piece->scale) - 1 - lower
                          : picture_scaled(across - down, piece->scale) + lower;
        picture_put(picture, piece->x + x, y, cell, piece->role);
    }
}

static void picture_paint_block(Picture *picture, const Piece *piece, Area block, ArtCell cell,
                                GlyphUse use, bool solid)
{
    for (int row = 0; row < block.height; row++) {
        for (int column = 0; column < block.width; column++) {
            char glyph = enlarge_glyph(cell.glyph, use, block, column, row);
            if (cell.ink == INK_SOLID && (glyph == ' ' || (glyph == '=' && row > 0)))
                glyph = PICTURE_FLAT;
            if (glyph != ' ' || solid)
                picture_put(picture, block.x + column, block.y + row, (ArtCell){ glyph, cell.ink },
                            piece->role);
        }
    }
}

static bool picture_is_diagonal(ArtCell cell)
{
    return (cell.glyph == '/' || cell.glyph == '\\') && cell.ink != INK_SOLID;
}

static void picture_paint_row(Picture *picture, const Piece *piece, int row)
{
    const ArtPose *pose = piece->pose;
    const ArtCell *cells = &pose->cells[(ptrdiff_t)row * pose->width];
    const int y = piece_y(piece, row);
    const int stretch = piece_row_stretch(piece, row);
    const int height = piece_y(piece, row + 1) - y;
    bool slants = false;
    int first = 0;
    int last = 0;
    piece_find_solid(piece, cells, &first, &last);
    for (int column = 0; column < pose->width + stretch; column++) {
        const int typed = pose_typed_column(pose, stretch, column);
        const bool solid = typed > first && typed < last;
        ArtCell cell = cells[typed];
        if (!cell.glyph && !solid)
            continue;
        slants |= picture_is_diagonal(cell);
        if (!cell.glyph || art_marker(piece->clip, cell) || picture_is_diagonal(cell))
            cell = (ArtCell){ ' ', INK_BODY };
        const int x = piece_x(piece, column);
        const Area block = { x, y, piece_x(piece, column + 1) - x, height };
        const GlyphUse use = piece->scale > SCALE_SMALL && cell.glyph != ' '
                                 ? enlarge_use(piece->clip, cells, pose->width, typed)
                                 : GLYPH_STROKE;
        picture_paint_block(picture, piece, block, cell, use, solid);
    }
    for (int column = 0; slants && column < pose->width + stretch; column++) {
        const ArtCell cell = cells[pose_typed_column(pose, stretch, column)];
        if (picture_is_diagonal(cell) && !art_marker(piece->clip, cell))
            picture_paint_diagonal(picture, piece, column, row, cell);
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
    const size_t count = picture_cell_count(area) + 1;
    return (Picture){ area, memory_new(count, sizeof(ArtCell)), memory_new(count, 1) };
}

static void picture_paint_depth(Picture *picture, const Pieces *pieces, ArtDepth depth)
{
    for (const Piece *piece = pieces->items; piece < pieces->items + pieces->count; piece++)
        for (int row = 0; piece->depth == depth && row < piece->pose->height; row++)
            picture_paint_row(picture, piece, row);
}

/* The first column of the blow: the start of the run, in a pose that has one. */
static int picture_blow_start(const ArtShot *shot, const Piece *whole)
{
    const ArtPose *pose = shot->pose;
    if (pose->stretch_run > 0)
        return piece_x(whole, pose->stretch_column);
    if (pose->strikes)
        return piece_x(whole, pose->anchor_column + GUARD_COLUMNS + 1);
    return INT32_MAX;
}

Picture picture_new(const ArtShot *shot, ArtScale scale, int stretch)
{
    if (!shot->pose)
        return (Picture){ 0 };
    Pieces pieces;
    pieces_gather(&pieces, shot, (int)scale, stretch);
    const Area area = pieces_area(&pieces);

    Picture picture = picture_blank(area);
    picture_paint_depth(&picture, &pieces, DEPTH_UNDER);
    picture_paint_depth(&picture, &pieces, DEPTH_ON_BODY);
    picture_paint_depth(&picture, &pieces, DEPTH_FRONT);
    picture_fill(&picture, (int)scale);
    Picture back = picture_blank(area);
    picture_paint_depth(&back, &pieces, DEPTH_BEHIND);
    const int blow = picture_blow_start(shot, &pieces.items[0]);
    for (int i = 0; i < area.width * area.height; i++) {
        if (!picture.cells[i].glyph) {
            picture.cells[i] = back.cells[i];
            picture.roles[i] = back.roles[i];
        } else if (picture.roles[i] == 0) {
            picture.roles[i] = area.x + i % area.width >= blow && picture.cells[i].glyph != ' '
                                   ? ROLE_BLOW
                                   : ROLE_BODY;
        }
    }
    picture_free(&back);
    return picture;
}

void picture_free(Picture *picture)
{
    free(picture->cells);
    free(picture->roles);
    *picture = (Picture){ 0 };
}

static bool picture_shows(const Picture *picture, int at, unsigned roles)
{
    return (picture->roles[at] & roles) && picture->cells[at].glyph != ' ';
}

Area picture_span(const Picture *picture, int y, unsigned roles)
{
    const Area area = picture->area;
    if (y < area.y || y >= area.y + area.height)
        return (Area){ 0, y, 0, 1 };
    const int row = (y - area.y) * area.width;
    int first = row;
    int end = row + area.width;
    while (first < end && !picture_shows(picture, first, roles))
        first++;
    while (end > first && !picture_shows(picture, end - 1, roles))
        end--;
    return (Area){ first < end ? area.x + first - row : 0, y, end - first, 1 };
}

Area picture_bounds(const Picture *picture, unsigned roles)
{
    Area all = { 0 };
    for (int y = picture->area.y; y < picture->area.y + picture->area.height; y++)
        all = picture_joined(all, picture_span(picture, y, roles));
    return all;
}

Area picture_blow_tip(const Picture *picture)
{
    Area tip = { 0 };
    for (int y = picture->area.y; y < picture->area.y + picture->area.height; y++) {
        const Area span = picture_span(picture, y, ROLE_BLOW);
        if (span.width > 0 && (tip.width == 0 || span.x + span.width > tip.x))
            tip = (Area){ span.x + span.width - 1, y, 1, 1 };
    }
    return tip;
}

void picture_lower_blow(Picture *picture, int rows)
{
    const Area blow = picture_bounds(picture, ROLE_BLOW);
    const Area area = picture->area;
    const int drop = int_min(rows, area.y + area.height - blow.y - blow.height) * area.width;
    for (int i = area.width * area.height - 1; i >= 0 && drop > 0; i--) {
        if (picture->roles[i] != ROLE_BLOW)
            continue;
        picture->cells[i + drop] = picture->cells[i];
        picture->roles[i + drop] = ROLE_BLOW;
        picture->cells[i] = (ArtCell){ 0 };
        picture->roles[i] = 0;
    }
}

int picture_strike_end(const ArtShot *shot, ArtScale scale)
{
    if (!shot->pose || shot->clip->strike == NONE)
        return 0;
    ArtShot strike = *shot;
    if (!shot->pose->strikes)
        strike.pose = &shot->clip->poses[shot->clip->strike];
    Picture picture = picture_new(&strike, scale, 0);
    const int end = picture_blow_tip(&picture).x;
    picture_free(&picture);
    return end;
}
