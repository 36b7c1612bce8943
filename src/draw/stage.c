#include "draw/stage.h"

#include "draw/figure.h"
#include "draw/level_stage.h"
#include "draw/scene.h"
#include "draw/widgets.h"

#include <stdio.h>

/* The scenery, built from the sprites of art/stage.txt to suit the room that there is. */

enum {
    HORIZON = 4 * FIXED_ONE, /* scenery stays clear of a boxer who stands */
    SIDE_GAP = 14 * FIXED_ONE / 10,
    APRON_ROWS = 3,
    CHEER_TICKS = 60,

    /* A layer scrolls by one column for this many of the world's. */
    NEAR_DEPTH = 2,
    FAR_DEPTH = 4,
    SKY_DEPTH = 16,
};

static ArtShot backdrop_layer(const Scene *scene, const char *layer)
{
    char name[POSE_NAME_SIZE];
    snprintf(name, sizeof name, "%s_%s", scene->backdrop ? scene->backdrop : "ring", layer);
    return art_loop(scene->scenery, ART_SPRITE, name, (ArtVariant){ 0 }, scene->snapshot->tick);
}

static bool backdrop_is_cheering(const Snapshot *snapshot)
{
    for (int i = 0; i < snapshot->cue_count; i++) {
        const Cue *cue = &snapshot->cues[i];
        if (cue->age < CHEER_TICKS && (cue->kind == CUE_COMBO || cue->kind == CUE_GUARD_BREAK))
            return true;
    }
    return snapshot->phase >= PHASE_ROUND_OVER;
}

static ArtShot backdrop_lively_layer(const Scene *scene, const char *layer, const char *cheering)
{
    if (backdrop_is_cheering(scene->snapshot)) {
        const ArtShot shot = backdrop_layer(scene, cheering);
        if (shot.pose)
            return shot;
    }
    return backdrop_layer(scene, layer);
}

static int backdrop_height(const ArtShot *shot)
{
    return shot->pose ? shot->pose->height : 0;
}

static void backdrop_stamp(Canvas *canvas, const ArtShot *shot, int left, int bottom, int facing)
{
    const FigureLook look = { .facing = facing, .flags = STYLE_DIM };
    figure_draw_flat(canvas, left, bottom - shot->pose->height + 1, shot, &look);
}

/* Fills a band from side to side, every other tile mirrored. Returns the row above it. */
static int backdrop_band(Canvas *canvas, const Camera *camera, const ArtShot *shot, int bottom,
                         int shift)
{
    if (!shot->pose || shot->pose->width == 0)
        return bottom;
    const Area area = camera->area;
    const int width = shot->pose->width;
    const int origin = area.x + area.width / 2 - width / 2 - shift;
    for (int tile = (area.x - origin) / width - 1; origin + tile * width < area.x + area.width;
         tile++)
        backdrop_stamp(canvas, shot, origin + tile * width, bottom, tile % 2 ? -1 : 1);
    return bottom - shot->pose->height;
}

static void backdrop_draw_sky(Canvas *canvas, const Scene *scene, int bottom, int scroll)
{
    const Area area = scene->camera.area;
    const ArtShot sky = backdrop_layer(scene, "sky");
    for (int row = bottom; backdrop_height(&sky) > 0 && row >= area.y;)
        row = backdrop_band(canvas, &scene->camera, &sky, row, scroll / SKY_DEPTH + 7 * row);
    const ArtShot moon = backdrop_layer(scene, "moon");
    if (moon.pose && bottom - area.y > moon.pose->height)
        backdrop_stamp(canvas, &moon, area.x + area.width * 3 / 4,
                       (area.y + bottom + moon.pose->height) / 2, 1);
}

static void backdrop_draw_sides(Canvas *canvas, const Scene *scene)
{
    const Camera *camera = &scene->camera;
    const int ground =
        int_min(camera_feet_row(camera, 0) + APRON_ROWS, camera->area.y + camera->area.height - 1);
    const ArtShot side = backdrop_layer(scene, "side");
    if (!side.pose)
        return;
    const int left = camera_column(camera, scene->snapshot->left - SIDE_GAP) - camera->jolt;
    const int right = camera_column(camera, scene->snapshot->right + SIDE_GAP) - camera->jolt;
    if (left - side.pose->width < camera->area.x)
        return;
    backdrop_stamp(canvas, &side, left - side.pose->width, ground, 1);
    backdrop_stamp(canvas, &side, right + 1, ground, -1);
}

static void backdrop_draw(Canvas *canvas, const Scene *scene)
{
    const Camera *camera = &scene->camera;
    const Area area = camera->area;
    const int scroll = camera_columns(camera, camera->focus.x);
    const int horizon = camera->ground_row - camera_rows(camera, HORIZON);
    const ArtShot near = backdrop_lively_layer(scene, "near", "near_cheer");
    if (horizon - backdrop_height(&near) + 1 < area.y)
        return;

    const int far_row = horizon - backdrop_height(&near);
    ArtShot far = backdrop_layer(scene, "far_tall");
    if (!far.pose || far_row - far.pose->height < area.y)
        far = backdrop_layer(scene, "far");
    if (far_row - backdrop_height(&far) / 2 < area.y)
        far.pose = NULL;
    backdrop_draw_sky(canvas, scene, far_row - backdrop_height(&far), scroll);
    backdrop_band(canvas, camera, &far, far_row, scroll / FAR_DEPTH);
    backdrop_band(canvas, camera, &near, horizon, scroll / NEAR_DEPTH);
    backdrop_draw_sides(canvas, scene);

    const ArtShot front = backdrop_lively_layer(scene, "front", "front_cheer");
    const int last_row = area.y + area.height - 1;
    if (last_row - backdrop_height(&front) >= camera->ground_row + APRON_ROWS)
        backdrop_band(canvas, camera, &front, last_row, scroll);
}

enum {
    POST_GAP = 8 * FIXED_ONE / 10, /* beyond the limit of a fighter's centre */
    POST_HEIGHT = 28 * FIXED_ONE / 10,
    ROPE_GAP = 8 * FIXED_ONE / 10,
    ROPE_COUNT = 3,
    SKIRT_ROWS = 2,
};

static Style stage_faint(const Canvas *canvas)
{
    return (Style){ .fg = COLOUR_DARK, .flags = canvas->colour ? 0 : STYLE_DIM };
}

static int stage_rope_row(const Camera *camera, int rope)
{
    return camera_feet_row(camera, 0) - (rope + 1) * camera_rows(camera, ROPE_GAP) + 1;
}

static void stage_draw_post(Canvas *canvas, const Camera *camera, int x, Colour colour)
{
    const int top = camera_feet_row(camera, POST_HEIGHT) + 1;
    canvas_fill(canvas, (Area){ x, top, 1, camera_feet_row(camera, 0) - top + 1 }, PLAIN(colour),
                U'┃');
    canvas_put(canvas, x, top, PLAIN(colour), U'┳');
    for (int rope = 0; rope < ROPE_COUNT; rope++)
        canvas_put(canvas, x, stage_rope_row(camera, rope), PLAIN(colour), U'█');
}

static void stage_draw_skirt(Canvas *canvas, const Camera *camera, Area mat)
{
    const Style style = stage_faint(canvas);
    if (mat.y + SKIRT_ROWS >= camera->area.y + camera->area.height)
        return;
    for (int row = mat.y + 1; row <= mat.y + SKIRT_ROWS; row++) {
        if (row == mat.y + SKIRT_ROWS)
            canvas_fill(canvas, (Area){ camera->area.x, row, camera->area.width, 1 }, style, '_');
        canvas_put(canvas, mat.x, row, style, '|');
        canvas_put(canvas, mat.x + mat.width - 1, row, style, '|');
    }
    canvas_text_centred(canvas, mat.x + mat.width / 2, mat.y + 1, style,
                        "·   R   I   N   G   S   I   D   E   ·");
}

/* The ring does not shake with the fighters: they stand out more against it, for fewer bytes. */
static void stage_draw_ring(Canvas *canvas, const Scene *scene)
{
    Camera camera = scene->camera;
    camera.jolt = 0;
    const int left = camera_column(&camera, scene->snapshot->left - POST_GAP);
    const int right = camera_column(&camera, scene->snapshot->right + POST_GAP);
    const bool flashing = scene_is_flashing(scene);
    for (int rope = 0; rope < ROPE_COUNT; rope++)
        canvas_fill(canvas, (Area){ left, stage_rope_row(&camera, rope), right - left, 1 },
                    flashing ? BOLD(COLOUR_CYAN) : stage_faint(canvas), flashing ? U'═' : U'─');
    stage_draw_post(canvas, &camera, left, widget_team_colour(0));
    stage_draw_post(canvas, &camera, right, widget_team_colour(1));

    const Area mat = { left, camera_feet_row(&camera, 0) + 1, right - left + 1, 1 };
    canvas_fill(canvas, mat, flashing ? BOLD(COLOUR_CYAN) : LOOK_QUIET, widget_floor_glyph(canvas));
    stage_draw_skirt(canvas, &camera, mat);
}

static void stage_draw_mark(Canvas *canvas, const Camera *camera, const Mark *mark)
{
    const int row = camera_feet_row(camera, mark->at.y) + 1;
    const int middle = camera_column(camera, mark->at.x) - camera->jolt;
    const bool scorch = mark->kind == MARK_SCORCH;
    const int half = scorch ? int_max(camera_columns(camera, mark->radius) / 3, 1) : 1;
    for (int offset = -half; offset <= half; offset++) {
        const bool on_floor =
            canvas_get(canvas, middle + offset, row).code == widget_floor_glyph(canvas);
        if (on_floor && scorch)
            canvas_put(canvas, middle + offset, row, PLAIN(COLOUR_BROWN),
                       canvas->unicode ? U'▘' : '"');
        else if (on_floor)
            canvas_put(canvas, middle + offset, row, LOOK_QUIET, (uint32_t) "\\_/"[offset + 1]);
    }
}

void stage_draw(Canvas *canvas, const Scene *scene)
{
    const Snapshot *snapshot = scene->snapshot;
    const Area clip = canvas_confine(canvas, scene->camera.area);
    if (scene->scenery)
        backdrop_draw(canvas, scene);
    if (snapshot->in_level)
        level_stage_draw(canvas, scene);
    else
        stage_draw_ring(canvas, scene);
    for (int i = 0; i < snapshot->mark_count; i++)
        stage_draw_mark(canvas, &scene->camera, &snapshot->marks[i]);
    canvas_clip(canvas, clip);
}
