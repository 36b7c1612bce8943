#include "draw/overlay.h"

#include "base/problem.h"
#include "draw/buttons.h"
#include "draw/fire.h"
#include "draw/hud.h"
#include "draw/widgets.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    STATE_ROWS = 3,
    MIDDLE_GAP = 2,
    PROGRESS_SCALE = 10000,
    VALUE_SIZE = 2 * POSE_NAME_SIZE,
};

static void overlay_draw_hurtbox(Canvas *canvas, const Camera *camera, Box hurtbox, Colour colour)
{
    const Style style = BOLD(colour);
    const Area box = camera_cells(camera, hurtbox);
    const int right = box.x + box.width - 1;
    const int bottom = box.y + box.height - 1;
    for (int x = box.x + 1; x < right; x++) {
        scene_put_behind(canvas, x, box.y, style, U'─');
        scene_put_behind(canvas, x, bottom, style, U'─');
    }
    for (int y = box.y + 1; y < bottom; y++) {
        scene_put_behind(canvas, box.x, y, style, U'│');
        scene_put_behind(canvas, right, y, style, U'│');
    }
    canvas_put(canvas, box.x, box.y, style, U'┌');
    canvas_put(canvas, right, box.y, style, U'┐');
    canvas_put(canvas, box.x, bottom, style, U'└');
    canvas_put(canvas, right, bottom, style, U'┘');
    for (int y = box.y; y <= bottom; y++) {
        for (int x = box.x; x <= right; x++) {
            Style shaded = canvas_get(canvas, x, y).style;
            shaded.bg = style.fg;
            shaded.flags |= STYLE_WASH;
            canvas_restyle(canvas, x, y, shaded);
        }
    }
}

static Colour overlay_body_colour(const FighterView *fighter)
{
    if (fighter->immune)
        return COLOUR_GREY;
    if (fighter->invincible)
        return COLOUR_WHITE;
    return fighter->armoured ? COLOUR_ORANGE : COLOUR_CYAN;
}

static void overlay_fill(Canvas *canvas, const Camera *camera, const Shape *shape, Colour colour,
                         uint32_t code)
{
    const Style style = { .fg = colour, .flags = STYLE_REVERSE };
    const Area cells = camera_shape_cells(camera, shape);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            if (!camera_covers(camera, shape, x, y))
                continue;
            scene_put_behind(canvas, x, y, style, code);
            canvas_restyle(canvas, x, y, style);
        }
    }
}

static void overlay_draw_hitbox(Canvas *canvas, const Camera *camera, const HitboxView *hitbox)
{
    if (hitbox->throws)
        overlay_fill(canvas, camera, &hitbox->shape, COLOUR_GREEN, 't');
    else
        overlay_fill(canvas, camera, &hitbox->shape, hitbox->parriable ? COLOUR_RED : COLOUR_PURPLE,
                     ':');
}

static void overlay_draw_entity(Canvas *canvas, const Scene *scene, const EntityView *entity)
{
    const Camera *camera = &scene->camera;
    const Shape disc = { .kind = SHAPE_CIRCLE, .at = entity->at, .radius = entity->radius };
    if (entity->shot.pose)
        overlay_fill(canvas, camera, &disc, entity->harmful ? COLOUR_RED : COLOUR_GREY, ':');
    else
        fire_draw_warning(canvas, scene, &disc, BOLD(COLOUR_YELLOW));
    char label[VALUE_SIZE];
    snprintf(label, sizeof label, "%s %d", entity->kind, entity->ticks_left);
    canvas_text_centred(canvas, camera_column(camera, entity->at.x),
                        camera_row(camera, entity->at.y + entity->radius) - 1, LOOK_QUIET, label);
}

void overlay_draw_shapes(Canvas *canvas, const Scene *scene)
{
    const Snapshot *snapshot = scene->snapshot;
    const Camera *camera = &scene->camera;
    const Area clip = canvas_confine(canvas, camera->area);
    for (int i = 0; i < snapshot->fighter_count; i++) {
        const FighterView *fighter = &snapshot->fighters[i];
        for (int box = 0; fighter->hp > 0 && box < fighter->hurtbox_count; box++)
            overlay_draw_hurtbox(canvas, camera, fighter->hurtboxes[box],
                                 overlay_body_colour(fighter));
    }
    for (int i = 0; i < snapshot->fighter_count; i++) {
        const FighterView *fighter = &snapshot->fighters[i];
        for (int box = 0; fighter->present && box < fighter->coming_count; box++)
            fire_draw_warning(canvas, scene, &fighter->coming[box].shape, BOLD(COLOUR_YELLOW));
        for (int box = 0; fighter->present && box < fighter->hitbox_count; box++)
            overlay_draw_hitbox(canvas, camera, &fighter->hitboxes[box]);
    }
    for (int i = 0; i < snapshot->entity_count; i++)
        overlay_draw_entity(canvas, scene, &snapshot->entities[i]);
    canvas_clip(canvas, clip);
}

/* Writes "label value" and moves the row's start past it. */
PRINTF_LIKE(5, 6)
static void overlay_field(Canvas *canvas, Area *row, Style style, const char *label,
                          const char *format, ...)
{
    char value[BUTTONS_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    if (*label)
        row->x += canvas_text(canvas, row->x, row->y, LOOK_QUIET, label) + 1;
    row->x += canvas_text(canvas, row->x, row->y, style, value) + 1;
}

static void overlay_draw_action(Canvas *canvas, Area row, const Scene *scene, int index)
{
    const FighterView *fighter = &scene->snapshot->fighters[index];
    overlay_field(canvas, &row, BADGE(scene_colour(scene->snapshot, index)), "", "%s",
                  scene_tag(scene->snapshot, index).text);
    overlay_field(canvas, &row, LOOK_STRONG, "", "%s", STATE_NAMES[fighter->state]);
    if (fighter->move && fighter->stage > 0)
        overlay_field(canvas, &row, LOOK_STRONG, "", "%s.%d", fighter->move, fighter->stage);
    else if (fighter->move)
        overlay_field(canvas, &row, LOOK_STRONG, "", "%s", fighter->move);
    if (fighter->length > 0)
        overlay_field(canvas, &row, LOOK_STRONG, "", "%d/%d", fighter->frame, fighter->length);
    else
        overlay_field(canvas, &row, LOOK_TEXT, "frame", "%d", fighter->frame);
    if (fighter->hit_frame != NONE && fighter->move)
        overlay_field(canvas, &row, LOOK_TEXT, "hit frame", "%d", fighter->hit_frame);
}

static void overlay_draw_state(Canvas *canvas, Area area, const Scene *scene, int index)
{
    const FighterView *fighter = &scene->snapshot->fighters[index];
    const Area clip = canvas_confine(canvas, area);
    overlay_draw_action(canvas, area, scene, index);

    char pose[POSE_NAME_SIZE];
    art_shot_name(&fighter->shot, pose);
    const int32_t total = int_max(fighter->progress.total, 1);
    const int32_t progress = (int_scale(fighter->progress.done, 2 * PROGRESS_SCALE, total) + 1) / 2;
    Area row = { area.x, area.y + 1, area.width, 1 };
    overlay_field(canvas, &row, LOOK_TEXT, "progress", "%d.%04d", progress / PROGRESS_SCALE,
                  progress % PROGRESS_SCALE);
    overlay_field(canvas, &row, LOOK_TEXT, "pose", "%s", pose);

    char queued[BUTTONS_TEXT_SIZE];
    row = (Area){ area.x, area.y + 2, area.width, 1 };
    overlay_field(canvas, &row, LOOK_TEXT, "buffer", "%s",
                  fighter->buffered ? fighter->buffered : "-");
    if (fighter->hitstop > 0)
        overlay_field(canvas, &row, LOOK_TEXT, "hitstop", "%d", fighter->hitstop);
    if (fighter->invincible)
        overlay_field(canvas, &row, LOOK_STRONG, "invincible", "%s", fighter->invincible);
    if (fighter->armoured)
        overlay_field(canvas, &row, BOLD(COLOUR_ORANGE), "", "armour");
    if (fighter->cancellable)
        overlay_field(canvas, &row, BOLD(COLOUR_GREEN), "", "cancel");
    if (index < scene->snapshot->seat_count && scene->seats[index].queued)
        overlay_field(canvas, &row, BADGE(COLOUR_YELLOW), "queued", "%s",
                      buttons_text(fighter, scene->seats[index].queued, queued));

    row = (Area){ area.x, area.y + STATE_ROWS, area.width, 1 };
    if (fighter->thinks) {
        overlay_field(canvas, &row, LOOK_TEXT, "aggression", "%d", fighter->aggression / SIXTY);
        if (fighter->last_roll != NONE)
            overlay_field(canvas, &row, LOOK_TEXT, "roll", "%d", fighter->last_roll);
        if (fighter->last_choice)
            overlay_field(canvas, &row, LOOK_TEXT, "chose", "%s", fighter->last_choice);
    }
    canvas_clip(canvas, clip);
}

static int overlay_rows_each(const Snapshot *snapshot)
{
    for (int i = 0; i < snapshot->fighter_count; i++)
        if (snapshot->fighters[i].present && snapshot->fighters[i].thinks)
            return STATE_ROWS + 1;
    return STATE_ROWS;
}

void overlay_draw_states(Canvas *canvas, Area area, const Scene *scene)
{
    const Snapshot *snapshot = scene->snapshot;
    const int rows = overlay_rows_each(snapshot);
    int shown = 0;
    for (int i = 0; i < snapshot->fighter_count; i++) {
        if (!snapshot->fighters[i].present)
            continue;
        Area place = hud_side(area, shown, MIDDLE_GAP);
        place.y += shown++ / 2 * rows;
        place.height = rows;
        canvas_fill(canvas, place, LOOK_TEXT, ' ');
        overlay_draw_state(canvas, place, scene, i);
    }
}
