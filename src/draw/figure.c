#include "draw/figure.h"

#include "draw/enlarge.h"

#include <string.h>

static char figure_mirrored(const ArtCell *row, int width, int column)
{
    static const char PAIRS[] = "/\\()[]{}<>`',.bdpqJLYP";
    const char glyph = row[column].glyph;
    const char *found = strchr(PAIRS, glyph);
    if (!found || (glyph == 'Y' && enlarge_use(NULL, row, width, column) != GLYPH_EDGE))
        return glyph;
    return PAIRS[(found - PAIRS) ^ 1];
}

static Colour figure_colour(Ink ink, const ArtShot *shot, const FigureLook *look)
{
    if (look->tint != COLOUR_DEFAULT)
        return look->tint;
    if (ink == INK_SIDE || ink == INK_SOLID)
        return look->side;
    return ink == INK_BODY ? shot->figure->body[int_min(shot->variant.twin, MAX_SEATS - 1)]
                           : (Colour)ink;
}

/* A solid cell keeps its side's colour through a flash, since that says who is who. */
static Style figure_style(const Canvas *canvas, ArtCell cell, const ArtShot *shot,
                          const FigureLook *look)
{
    if (cell.glyph == ' ')
        return (Style){ 0 };
    if (cell.ink != INK_SOLID || (look->flags & STYLE_DIM))
        return (Style){ .fg = figure_colour(cell.ink, shot, look), .flags = look->flags };
    if (!canvas->colour || look->side == COLOUR_DEFAULT)
        return (Style){ .fg = look->side, .flags = STYLE_REVERSE };
    /* The named white is black on a light theme. */
    const Colour white = canvas->rich ? NUMBERED(231) : COLOUR_WHITE;
    return (Style){ .fg = cell.glyph == PICTURE_FLAT ? look->side : white,
                    .bg = look->side,
                    .flags = cell.glyph == PICTURE_FLAT ? 0 : look->flags & STYLE_BOLD };
}

static ArtScale figure_scale(const FigureLook *look)
{
    return (ArtScale)int_clamp((int32_t)look->scale, SCALE_SMALL, SCALE_LARGE);
}

Area figure_placed(Area area, int x, int y, int facing)
{
    area.x = facing < 0 ? x - (area.x + area.width - 1) : x + area.x;
    area.y += y;
    return area;
}

/* The steps this way to a glyph that is not among `skipped`, or NONE if the figure ends first. */
static int figure_steps_past(const ArtCell *row, int width, int column, int step,
                             const char *skipped)
{
    for (int at = column; at >= 0 && at < width && row[at].glyph; at += step)
        if (!strchr(skipped, row[at].glyph))
            return int_abs(at - column);
    return NONE;
}

/* Thin glyphs on the outline would look square on a ground, and a wide gap is not body at all. */
static bool figure_is_body(const ArtCell *row, int width, int column, ArtScale scale)
{
    static const char THIN[] = " _,.`'\"~-^*";
    const int gap = figure_steps_past(row, width, column, -1, " ") +
                    figure_steps_past(row, width, column, 1, " ") - 1;
    return gap <= 2 * (int)scale && figure_steps_past(row, width, column, -1, THIN) != NONE &&
           figure_steps_past(row, width, column, 1, THIN) != NONE;
}

Area figure_draw_picture(Canvas *canvas, int x, int y, const Picture *picture, const ArtShot *shot,
                         const FigureLook *look)
{
    const Area area = figure_placed(picture->area, x, y, look->facing);
    const bool mirrored = look->facing < 0;
    for (int row = 0; row < area.height; row++) {
        const ArtCell *cells = &picture->cells[(ptrdiff_t)row * area.width];
        for (int column = 0; column < area.width; column++) {
            const int typed = mirrored ? area.width - 1 - column : column;
            ArtCell cell = cells[typed];
            if (!cell.glyph ||
                (look->face_only && picture->roles[row * area.width + typed] != ROLE_FACE))
                continue;
            if (mirrored)
                cell.glyph = figure_mirrored(cells, area.width, typed);
            Style style = figure_style(canvas, cell, shot, look);
            if (look->washed && cell.ink != INK_SOLID &&
                figure_is_body(cells, area.width, typed, figure_scale(look))) {
                style.bg = look->side;
                style.flags |= STYLE_WASH;
            }
            canvas_put(canvas, area.x + column, area.y + row, style, (uint32_t)cell.glyph);
        }
    }
    return area;
}

static Picture figure_picture(const ArtShot *shot, const FigureLook *look)
{
    const int end = look->reach > 0 ? picture_strike_end(shot, SCALE_SMALL) : 0;
    const int reach = int_scale(look->reach, ART_CLOSE_COLUMNS_PER_UNIT, FIXED_ONE);
    return picture_new(shot, figure_scale(look), end > 0 ? reach - end : 0);
}

Area figure_draw(Canvas *canvas, int x, int y, const ArtShot *shot, const FigureLook *look)
{
    Picture picture = figure_picture(shot, look);
    const Area area = figure_draw_picture(canvas, x, y, &picture, shot, look);
    picture_free(&picture);
    return area;
}

void figure_draw_flat(Canvas *canvas, int left, int top, const ArtShot *shot,
                      const FigureLook *look)
{
    const int width = shot->pose->width;
    const bool mirrored = look->facing < 0;
    for (int row = 0; row < shot->pose->height; row++) {
        const ArtCell *cells = &shot->pose->cells[(ptrdiff_t)row * width];
        for (int typed = 0; typed < width; typed++) {
            ArtCell cell = cells[typed];
            if (!cell.glyph)
                continue;
            if (mirrored)
                cell.glyph = figure_mirrored(cells, width, typed);
            canvas_put(canvas, left + (mirrored ? width - 1 - typed : typed), top + row,
                       figure_style(canvas, cell, shot, look), (uint32_t)cell.glyph);
        }
    }
}

Area figure_bounds(const ArtShot *shot, const FigureLook *look)
{
    Picture picture = figure_picture(shot, look);
    const Area area = figure_placed(picture.area, 0, 0, look->facing);
    picture_free(&picture);
    return area;
}
