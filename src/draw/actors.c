#include "draw/actors.h"

#include "draw/figure.h"
#include "draw/fire.h"
#include "draw/level_stage.h"
#include "draw/widgets.h"

enum {
    HIT_FLASH_TICKS = 4,
    BLINK_TICKS = 6,
    FUSE_WARNING_TICKS = 45,
    MAX_TETHER_CELLS = 1000,
};

typedef enum {
    DEPTH_DOWN,
    DEPTH_STANDING,
    DEPTH_ATTACKING,
    DEPTH_COUNT
} Depth;

static Depth actors_depth(const FighterView *fighter)
{
    if (fighter->state == STATE_KO)
        return DEPTH_DOWN;
    return fighter->state == STATE_ATTACK ? DEPTH_ATTACKING : DEPTH_STANDING;
}

/* A strike stops on a body that is nearer than its reach. */
static Fixed actors_reach(const Snapshot *snapshot, const FighterView *fighter)
{
    Fixed reach = fighter->reach;
    for (int i = 0; i < snapshot->fighter_count && reach > 0; i++) {
        const FighterView *other = &snapshot->fighters[i];
        if (!other->present || other->team == fighter->team || other->hp <= 0 ||
            other->hurtbox.bottom > fighter->hurtbox.top || other->hurtbox.top < fighter->at.y)
            continue;
        const Fixed edge = fighter->facing > 0 ? other->hurtbox.left - fighter->at.x
                                               : fighter->at.x - other->hurtbox.right;
        if (edge > 0)
            reach = int_min(reach, edge);
    }
    return reach;
}

static Colour actors_flash(const Scene *scene, int index)
{
    const Snapshot *snapshot = scene->snapshot;
    for (int i = 0; scene->flashes && i < snapshot->cue_count; i++) {
        const Cue *cue = &snapshot->cues[i];
        if (cue->to != index || cue->age >= HIT_FLASH_TICKS)
            continue;
        if (cue->kind == CUE_HIT || cue->kind == CUE_PARRY)
            return cue->kind == CUE_HIT ? COLOUR_WHITE : COLOUR_CYAN;
    }
    return COLOUR_DEFAULT;
}

static FigureLook actors_look(const Scene *scene, int index)
{
    const FighterView *fighter = &scene->snapshot->fighters[index];
    FigureLook look = {
        .facing = fighter->facing,
        .scale = scene->camera.scale,
        .side = scene_colour(scene->snapshot, index),
        .washed = scene->tint && index < scene->snapshot->seat_count,
        .tint = actors_flash(scene, index),
    };
    if (look.tint != COLOUR_DEFAULT || fighter->activity == ACTIVITY_ARMOUR)
        look.flags = STYLE_BOLD;
    if (fighter->arrives_in > 0) {
        look.tint = COLOUR_GREY;
        look.flags = STYLE_DIM;
    }
    return look;
}

/* Scenery between a figure's limbs, or touching them, would read as part of it. */
static void actors_clear_behind(Canvas *canvas, const Scene *scene, int index,
                                const Picture *picture)
{
    const FighterView *fighter = &scene->snapshot->fighters[index];
    const int x = camera_column(&scene->camera, fighter->at.x);
    const int y = camera_feet_row(&scene->camera, fighter->at.y);
    const Area area = picture->area;
    for (int row = 0; row < area.height && area.y + row <= 0; row++) {
        const ArtCell *cells = &picture->cells[(ptrdiff_t)row * area.width];
        int first = 0;
        int last = area.width - 1;
        while (first <= last && !cells[first].glyph)
            first++;
        while (last > first && !cells[last].glyph)
            last--;
        const int left = fighter->facing < 0 ? x - area.x - last : x + area.x + first;
        if (first <= last)
            canvas_fill(canvas, (Area){ left - 1, y + area.y + row, last - first + 3, 1 },
                        LOOK_TEXT, ' ');
    }
    const int reach = int_max(-area.x, area.x + area.width) + 1;
    if (scene->snapshot->in_level)
        level_stage_draw_ground(canvas, scene,
                                (Area){ x - reach, y + area.y, 2 * reach + 1, 1 - area.y });
}

static void actors_draw_fighter(Canvas *canvas, const Scene *scene, int index,
                                const Picture *picture)
{
    const FighterView *fighter = &scene->snapshot->fighters[index];
    const FigureLook look = actors_look(scene, index);
    figure_draw_picture(canvas, camera_column(&scene->camera, fighter->at.x),
                        camera_feet_row(&scene->camera, fighter->at.y), picture, &fighter->shot,
                        &look);
}

static void actors_draw_tether(Canvas *canvas, const Scene *scene, const EntityView *entity)
{
    const Camera *camera = &scene->camera;
    const Box body = scene->snapshot->fighters[entity->owner].hurtbox;
    const int x = camera_column(camera, entity->at.x < body.left ? body.left : body.right);
    const int y = camera_row(camera, body.bottom + (body.top - body.bottom) * 2 / 3);
    const int across = camera_column(camera, entity->at.x) - x;
    const int down = camera_row(camera, entity->at.y) - y;
    const int steps = int_min(int_max(int_abs(across), int_abs(down)), MAX_TETHER_CELLS);
    for (int step = 1; step < steps; step++)
        canvas_put(canvas, x + across * step / steps, y + down * step / steps, LOOK_QUIET,
                   step % 2 ? '-' : 'o');
}

static void actors_draw_entity(Canvas *canvas, const Scene *scene, const EntityView *entity)
{
    const Camera *camera = &scene->camera;
    const bool owned = entity->owner >= 0 && entity->owner < scene->snapshot->fighter_count;
    FigureLook look = { .facing = entity->facing,
                        .scale = camera->scale,
                        .side = scene_colour(scene->snapshot, entity->owner) };
    if (entity->reflected)
        look.tint = look.side;
    if (entity->ticks_left < FUSE_WARNING_TICKS && !entity->harmful && scene->flashes &&
        entity->ticks_left / BLINK_TICKS % 2)
        look.flags = STYLE_REVERSE;
    if (entity->tethered && owned)
        actors_draw_tether(canvas, scene, entity);

    /* A sprite is often larger than its radius, and must not sink into the floor. */
    const bool resting = entity->velocity.x == 0 && entity->velocity.y == 0;
    const Area bounds = figure_bounds(&entity->shot, &look);
    int row = camera_row(camera, entity->at.y);
    if (resting || !scene->snapshot->in_level) {
        const int ground = camera_feet_row(camera, resting ? entity->at.y - entity->radius : 0);
        row = int_min(row, ground - (bounds.y + bounds.height - 1));
    }
    figure_draw(canvas, camera_column(camera, entity->at.x), row, &entity->shot, &look);
}

static void actors_draw_fire(Canvas *canvas, const Scene *scene)
{
    const Snapshot *snapshot = scene->snapshot;
    const FighterView *fighters = snapshot->fighters;
    for (int i = 0; i < snapshot->fighter_count; i++)
        for (int box = 0; fighters[i].present && box < fighters[i].hitbox_count; box++)
            fire_draw_hitbox(canvas, scene, &fighters[i].hitboxes[box]);
    for (int i = 0; i < snapshot->cue_count; i++)
        if (snapshot->cues[i].kind == CUE_BLAST)
            fire_draw_blast(canvas, scene, &snapshot->cues[i]);
}

void actors_draw(Canvas *canvas, const Scene *scene)
{
    const Snapshot *snapshot = scene->snapshot;
    const FighterView *fighters = snapshot->fighters;
    Picture pictures[MAX_FIGHTERS] = { 0 };
    for (int i = 0; i < snapshot->fighter_count; i++) {
        if (!fighters[i].present)
            continue;
        pictures[i] = picture_new(&fighters[i].shot, scene->camera.scale,
                                  actors_reach(snapshot, &fighters[i]));
        actors_clear_behind(canvas, scene, i, &pictures[i]);
    }
    actors_draw_fire(canvas, scene);
    for (Depth depth = 0; depth < DEPTH_COUNT; depth++)
        for (int i = 0; i < snapshot->fighter_count; i++)
            if (fighters[i].present && actors_depth(&fighters[i]) == depth)
                actors_draw_fighter(canvas, scene, i, &pictures[i]);
    for (int i = 0; i < snapshot->entity_count; i++)
        actors_draw_entity(canvas, scene, &snapshot->entities[i]);
    for (int i = 0; i < MAX_FIGHTERS; i++)
        picture_free(&pictures[i]);
}
