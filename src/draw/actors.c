#include "draw/actors.h"

#include "draw/figure.h"
#include "draw/fire.h"
#include "draw/level_ground.h"
#include "draw/spacing.h"
#include "draw/widgets.h"

enum {
    HIT_FLASH_TICKS = 4,
    BLINK_TICKS = 6,
    FUSE_WARNING_TICKS = 45,
    MAX_TETHER_CELLS = 1000,
};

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
        .flags = STYLE_BOLD,
    };
    if (look.tint == COLOUR_DEFAULT && fighter->activity == ACTIVITY_ARMOUR)
        look.tint = COLOUR_YELLOW;
    if (fighter->arrives_in > 0) {
        look.tint = COLOUR_GREY;
        look.flags = STYLE_DIM;
    }
    return look;
}

/* Anything between a figure's limbs, or touching them, would read as part of it. A level is
 * fought in front of its sky as well, so there a figure brings the band's darkness with it. */
static void actors_clear_behind(Canvas *canvas, const Scene *scene, const Actor *actor,
                                unsigned roles)
{
    const bool darkens = scene->snapshot->in_level && scene_painted(canvas, scene);
    const Area area = actor->picture.area;
    for (int y = area.y; y < area.y + area.height && y <= 0; y++) {
        const Area span = actor_span(actor, actor->y + y, roles);
        const Area cleared = { span.x - 1, span.y, span.width + 2, 1 };
        if (span.width > 0 && darkens)
            canvas_erase(canvas, cleared, GROUND_DARK);
        else if (span.width > 0)
            canvas_fill(canvas, cleared, LOOK_TEXT, ' ');
    }
}

static Spot actors_spot(const Actor *actor)
{
    const Picture *picture = &actor->picture;
    const int facing = actor->fighter->facing;
    const Area tip = figure_placed(picture_blow_tip(picture), actor->x, actor->y, facing);
    return (Spot){
        .x = actor->x,
        .y = actor->y,
        .area = figure_placed(picture_bounds(picture, ROLE_ANY), actor->x, actor->y, facing),
        .face = figure_placed(picture_bounds(picture, ROLE_FACE), actor->x, actor->y, facing),
        .striking = tip.width > 0,
        .blow_x = tip.x,
        .blow_y = tip.y,
    };
}

/* The fallen are at the back and one whose blow lands is at the front. Between them the lower is in
 * front, so that a jumper's legs never hide a face. */
static int64_t actors_depth(const Actor *actor)
{
    const FighterView *fighter = actor->fighter;
    if (fighter->state == STATE_KO)
        return INT64_MIN;
    if (actor->victim != NONE)
        return INT64_MAX;
    return -2 * (int64_t)fighter->at.y + (fighter->state == STATE_ATTACK);
}

static void actors_draw_fighters(Canvas *canvas, const Scene *scene, const Actor actors[])
{
    int order[MAX_FIGHTERS];
    int count = 0;
    for (int i = 0; i < scene->snapshot->fighter_count; i++) {
        if (!actors[i].fighter)
            continue;
        int place = count++;
        for (; place > 0 && actors_depth(&actors[order[place - 1]]) > actors_depth(&actors[i]);
             place--)
            order[place] = order[place - 1];
        order[place] = i;
    }
    for (int i = 0; i < count; i++) {
        const Actor *actor = &actors[order[i]];
        const FigureLook look = actors_look(scene, order[i]);
        for (int behind = 0; behind < i && !scene->snapshot->in_level; behind++)
            if (actor_gap(actor, ROLE_FIGURE, &actors[order[behind]], ROLE_FIGURE) < 1)
                actors_clear_behind(canvas, scene, actor, ROLE_FIGURE);
        figure_draw_picture(canvas, actor->x, actor->y, &actor->picture, &actor->fighter->shot,
                            &look);
    }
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
                        .side = scene_colour(scene->snapshot, entity->owner),
                        .flags = STYLE_BOLD };
    if (entity->reflected)
        look.tint = look.side;
    if (entity->ticks_left < FUSE_WARNING_TICKS && !entity->harmful && scene->flashes &&
        entity->ticks_left / BLINK_TICKS % 2)
        look.flags = STYLE_REVERSE;
    if (entity->tethered && owned)
        actors_draw_tether(canvas, scene, entity);

    /* A projectile meets the ground with its middle, and its sprite must not sink in. */
    const bool resting = entity->velocity.x == 0 && entity->velocity.y == 0;
    const Area bounds = figure_bounds(&entity->shot, &look);
    int row = camera_row(camera, entity->at.y);
    if (resting || !scene->snapshot->in_level) {
        const int ground = camera_feet_row(camera, scene->snapshot->in_level ? entity->at.y : 0);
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

void actors_draw(Canvas *canvas, Scene *scene)
{
    const Snapshot *snapshot = scene->snapshot;
    Actor actors[MAX_FIGHTERS];
    spacing_place(scene, actors);
    actors_draw_fire(canvas, scene);
    for (int i = 0; i < snapshot->fighter_count; i++) {
        if (!actors[i].fighter)
            continue;
        scene->spots[i] = actors_spot(&actors[i]);
        actors_clear_behind(canvas, scene, &actors[i], ROLE_ANY);
        const Area area = scene->spots[i].area;
        if (snapshot->in_level)
            level_ground_draw(
                canvas, scene,
                (Area){ area.x - 1, area.y, area.width + 2, actors[i].y - area.y + 1 });
    }
    actors_draw_fighters(canvas, scene, actors);
    for (int i = 0; i < snapshot->entity_count; i++)
        actors_draw_entity(canvas, scene, &snapshot->entities[i]);
    for (int i = 0;
         i < snapshot->fighter_count && snapshot->entity_count > 0 && !snapshot->in_level; i++) {
        if (!actors[i].fighter || actors[i].fighter->at.y > 0)
            continue;
        FigureLook look = actors_look(scene, i);
        look.face_only = true; /* projectiles pass behind it */
        figure_draw_picture(canvas, actors[i].x, actors[i].y, &actors[i].picture,
                            &actors[i].fighter->shot, &look);
    }
    spacing_free(actors);
}
