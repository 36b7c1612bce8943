#include "draw/indicators.h"

#include "draw/fire.h"
#include "draw/level_ground.h"
#include "draw/widgets.h"

enum {
    GAUGE_WIDTH = 9
};

static const Spot *indicators_spot(const Scene *scene, const FighterView *fighter)
{
    return &scene->spots[fighter - scene->snapshot->fighters];
}

/* The first row above a figure where a gauge hides no face, or the top of the view. */
static int indicators_row(const Scene *scene, const FighterView *fighter)
{
    const Spot *spot = indicators_spot(scene, fighter);
    Area gauge = { spot->x - GAUGE_WIDTH / 2 - 1, spot->area.y - 2, GAUGE_WIDTH + 2, 2 };
    while (scene_meets_face(scene, gauge))
        gauge.y--;
    return int_max(gauge.y + 1, scene->camera.area.y);
}

/* What stays active with no key down, in a word that fits behind a fighter in a clinch. */
static const char *indicators_stance(const SeatView *seat)
{
    const bool low = seat->latched & BUTTON_BIT(BUTTON_DOWN);
    if (seat->hold_armed || (seat->latched & ATTACK_BUTTONS))
        return "hold";
    if (seat->latched & BUTTON_BIT(BUTTON_BLOCK))
        return low ? "low guard" : "guard";
    return low ? "crouch" : "";
}

/* Round a tag that spans `tag`: an arrow on the side that it walks to, and its stance behind it. */
static void indicators_draw_keys(Canvas *canvas, const Scene *scene, int seat, Area tag)
{
    const SeatView *keys = &scene->seats[seat];
    const Style style = BOLD(scene_colour(scene->snapshot, seat));
    const char *stance = indicators_stance(keys);
    const int width = canvas_text_width(canvas, stance);
    if (keys->latched & BUTTON_BIT(BUTTON_LEFT))
        canvas_put(canvas, tag.x - 1, tag.y, style, U'◀');
    if (keys->latched & BUTTON_BIT(BUTTON_RIGHT))
        canvas_put(canvas, tag.x + tag.width, tag.y, style, U'▶');
    const int behind =
        scene->snapshot->fighters[seat].facing > 0 ? tag.x - 1 - width : tag.x + tag.width + 1;
    const bool fits =
        behind >= canvas->clip.x && behind + width <= canvas->clip.x + canvas->clip.width;
    canvas_text(canvas, fits ? behind : 2 * tag.x + tag.width - behind - width, tag.y,
                BADGE(COLOUR_DEFAULT), stance);
}

/* It stays on the floor, where it also shows where a jump will come down. */
static void indicators_draw_tag(Canvas *canvas, const Scene *scene, int index)
{
    const Camera *camera = &scene->camera;
    const FighterView *fighter = &scene->snapshot->fighters[index];
    const int row = scene->snapshot->in_level ? level_ground_row_under(scene, fighter->at)
                                              : camera_feet_row(camera, 0) + 1;
    const Tag tag = scene_tag(scene->snapshot, index);
    const int width = canvas_text_width(canvas, tag.text);
    const int left = indicators_spot(scene, fighter)->x - camera->jolt - width / 2;
    canvas_text(canvas, left, row, BADGE(scene_colour(scene->snapshot, index)), tag.text);
    indicators_draw_keys(canvas, scene, index, (Area){ left, row, width, 1 });
}

/* Points from the edge of what can be drawn to something beyond it. */
static void indicators_point_at(Canvas *canvas, int x, int y, Style style, const char *label)
{
    const Area view = canvas->clip;
    const int width = canvas_text_width(canvas, label) + 1;
    const bool inside = x >= view.x && x < view.x + view.width;
    if (inside && y >= view.y)
        return;
    const int left = int_clamp(x - width / 2, view.x, view.x + view.width - width);
    const int row = int_clamp(y, view.y, view.y + view.height - 1);
    if (x >= view.x + view.width)
        canvas_printf(canvas, left, row, style, "%s▶", label);
    else
        canvas_printf(canvas, left, row, style, "%s%s", inside ? "▲" : "◀", label);
}

static void indicators_draw_charge(Canvas *canvas, const Scene *scene, const FighterView *fighter)
{
    const Camera *camera = &scene->camera;
    const int x = indicators_spot(scene, fighter)->x;
    const int y = indicators_row(scene, fighter);
    const bool charged = fighter->frame >= fighter->charge_threshold;
    if (charged) {
        canvas_text_centred(canvas, x, int_max(y - 1, camera->area.y), BADGE(COLOUR_CYAN),
                            " CHARGED ");
        widget_gauge(canvas, x - GAUGE_WIDTH / 2, y, GAUGE_WIDTH, BOLD(COLOUR_CYAN),
                     fighter->charge_limit - fighter->frame,
                     fighter->charge_limit - fighter->charge_threshold);
    } else {
        widget_gauge(canvas, x - GAUGE_WIDTH / 2, y, GAUGE_WIDTH, BOLD(COLOUR_YELLOW),
                     fighter->frame, fighter->charge_threshold);
    }
    canvas_put(canvas, x - GAUGE_WIDTH / 2 - 1, y, LOOK_STRONG, '[');
    canvas_put(canvas, x + GAUGE_WIDTH / 2 + 1, y, LOOK_STRONG, ']');
}

static void indicators_draw_aim(Canvas *canvas, const Scene *scene, int index)
{
    const Camera *camera = &scene->camera;
    const FighterView *fighter = &scene->snapshot->fighters[index];
    const Style style = BOLD(scene_colour(scene->snapshot, index));
    for (int i = 1; i < fighter->arc_count; i++) {
        const Area dot = { camera_column(camera, fighter->arc[i].x),
                           camera_row(camera, fighter->arc[i].y), 1, 1 };
        if (!scene_meets_face(scene, dot))
            canvas_put(canvas, dot.x, dot.y, style, U'•');
    }
    canvas_text(canvas, camera_column(camera, fighter->aim_mark.x) - 2,
                camera_feet_row(camera, fighter->aim_mark.y), style, " >X< ");
}

static void indicators_draw_warnings(Canvas *canvas, const Scene *scene, const FighterView *fighter)
{
    for (int i = 0; i < fighter->coming_count; i++) {
        const HitboxView *hitbox = &fighter->coming[i];
        if (fighter->state == STATE_CHARGE || hitbox->style == STYLE_BEAM ||
            hitbox->style == STYLE_BLAST)
            fire_draw_warning(canvas, scene, &hitbox->shape, BOLD(hitbox->colour));
    }
    if (fighter->unparriable && fighter->coming_count > 0)
        canvas_text_centred(canvas, indicators_spot(scene, fighter)->x,
                            indicators_row(scene, fighter), BADGE(COLOUR_RED), " !! ");
}

static void indicators_draw_fighter(Canvas *canvas, const Scene *scene, int index)
{
    const Camera *camera = &scene->camera;
    const FighterView *fighter = &scene->snapshot->fighters[index];
    const int x = indicators_spot(scene, fighter)->x;
    if (index < scene->snapshot->seat_count)
        indicators_draw_tag(canvas, scene, index);
    else if (!fighter->boss && fighter->hp > 0 && fighter->hp < fighter->max_hp)
        widget_gauge(canvas, x - GAUGE_WIDTH / 2, indicators_row(scene, fighter), GAUGE_WIDTH,
                     PLAIN(COLOUR_RED), fighter->hp, fighter->max_hp);
    indicators_draw_warnings(canvas, scene, fighter);
    if (fighter->state == STATE_CHARGE && fighter->charge_threshold > 0)
        indicators_draw_charge(canvas, scene, fighter);
    if (fighter->aiming)
        indicators_draw_aim(canvas, scene, index);
    if (fighter->hp > 0)
        indicators_point_at(
            canvas, x, camera_row(camera, (fighter->hurtbox.bottom + fighter->hurtbox.top) / 2),
            BADGE(scene_colour(scene->snapshot, index)), scene_tag(scene->snapshot, index).text);
}

void indicators_draw(Canvas *canvas, const Scene *scene)
{
    const Snapshot *snapshot = scene->snapshot;
    for (int i = 0; i < snapshot->entity_count; i++) {
        const EntityView *entity = &snapshot->entities[i];
        if (entity->shot.pose)
            indicators_point_at(canvas, camera_column(&scene->camera, entity->at.x),
                                camera_row(&scene->camera, entity->at.y),
                                BOLD(scene_colour(snapshot, entity->owner)), "");
    }
    for (int i = 0; i < snapshot->fighter_count; i++)
        if (snapshot->fighters[i].present)
            indicators_draw_fighter(canvas, scene, i);
}
