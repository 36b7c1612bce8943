#include "draw/fire.h"

#include "draw/widgets.h"

#include <string.h>

enum {
    FLICKER_TICKS = 5,
    BLAST_STEP_TICKS = 4,
    BLAST_STEPS = 5,
};

static uint32_t fire_pick(const char *glyphs, uint32_t noise)
{
    return (uint32_t)glyphs[noise % strlen(glyphs)];
}

static bool fire_is_edge(const Camera *camera, const Shape *shape, int x, int y)
{
    return !camera_covers(camera, shape, x - 1, y) || !camera_covers(camera, shape, x + 1, y) ||
           !camera_covers(camera, shape, x, y - 1) || !camera_covers(camera, shape, x, y + 1);
}

/* Fire stops at the ring's floor. */
static Area fire_cells(const Scene *scene, const Shape *shape)
{
    Area cells = camera_shape_cells(&scene->camera, shape);
    if (!scene->snapshot->in_level)
        cells.height = int_min(cells.height, camera_feet_row(&scene->camera, 0) - cells.y + 1);
    return cells;
}

static const char *fire_glyphs(const HitboxView *hitbox, bool edge)
{
    const Shape *shape = &hitbox->shape;
    const bool leftwards = shape->kind == SHAPE_CAPSULE && shape->end.x < shape->at.x;
    if (hitbox->style == STYLE_BEAM)
        return edge ? "==-=" : "#";
    if (hitbox->style == STYLE_BLAST)
        return edge ? "*#%*" : "    .  +  ";
    if (edge)
        return leftwards ? "~(^~,(" : "~)^~,)";
    return leftwards ? "{%#&{" : "}%#&}";
}

void fire_draw_hitbox(Canvas *canvas, const Scene *scene, const HitboxView *hitbox)
{
    if (hitbox->style != STYLE_FLAME && hitbox->style != STYLE_BEAM && hitbox->style != STYLE_BLAST)
        return;
    const Camera *camera = &scene->camera;
    const Area cells = fire_cells(scene, &hitbox->shape);
    const uint32_t flicker = (uint32_t)scene->snapshot->tick / FLICKER_TICKS;
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            if (!camera_covers(camera, &hitbox->shape, x, y))
                continue;
            const bool edge = fire_is_edge(camera, &hitbox->shape, x, y);
            const bool hot = !edge && hitbox->style != STYLE_BLAST;
            const Colour core = hitbox->colour == COLOUR_ORANGE ? COLOUR_YELLOW : COLOUR_WHITE;
            canvas_put(canvas, x, y, BOLD(hot ? core : hitbox->colour),
                       fire_pick(fire_glyphs(hitbox, edge), scene_noise(flicker, x, y)));
        }
    }
}

void fire_draw_warning(Canvas *canvas, const Scene *scene, const Shape *shape, Style style)
{
    const Camera *camera = &scene->camera;
    const Area cells = camera_shape_cells(camera, shape);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            if (camera_covers(camera, shape, x, y) && fire_is_edge(camera, shape, x, y) &&
                scene_is_open(canvas, scene, x, y))
                canvas_put(canvas, x, y, style, U'·');
        }
    }
}

/* It fills its radius at once, burns out from the middle and leaves smoke. */
void fire_draw_blast(Canvas *canvas, const Scene *scene, const Cue *cue)
{
    static const struct {
        int32_t hollow; /* percent of the radius */
        const char *glyphs;
    } STEPS[BLAST_STEPS] = {
        { 0, "#*#%" }, { 35, "*#%*&" }, { 60, "*%+* " }, { 75, "+:*  " }, { 80, ".:'     " },
    };
    const int step = cue->age / BLAST_STEP_TICKS;
    if (step >= BLAST_STEPS || cue->radius <= 0)
        return;
    const Shape disc = { .kind = SHAPE_CIRCLE, .at = cue->at, .radius = cue->radius };
    const Area cells = fire_cells(scene, &disc);
    const Style style = step == BLAST_STEPS - 1 ? LOOK_QUIET : BOLD(cue->colour);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            const Fixed distance = point_distance(camera_point(&scene->camera, x, y), cue->at);
            const int32_t percent = int_scale(distance, HUNDRED, cue->radius);
            const uint32_t glyph = fire_pick(STEPS[step].glyphs, scene_noise(cue->seed, x, y));
            if (distance > cue->radius || percent < STEPS[step].hollow || glyph == ' ')
                continue;
            const bool core = scene->flashes && percent < HUNDRED / 2;
            canvas_put(canvas, x, y, core ? BOLD(COLOUR_WHITE) : style, core ? '@' : glyph);
        }
    }
}
