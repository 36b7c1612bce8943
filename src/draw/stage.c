#include "draw/stage.h"

#include "draw/figure.h"
#include "draw/level_stage.h"
#include "draw/paint.h"
#include "draw/scene.h"
#include "draw/widgets.h"

#include <stdio.h>

/* Line art, built from sprites to suit the room that there is: for levels, and where a stage
 * cannot be painted. */

enum {
    BAND_ROWS = 10, /* at SCALE_SMALL: a fighter who stands */
    SIDE_GAP = 14 * FIXED_ONE / 10,
    APRON_ROWS = 3,
    CHEER_TICKS = 60,

    /* A layer scrolls by one column for this many of the world's. */
    NEAR_DEPTH = 2,
    FAR_DEPTH = 4,
    SKY_DEPTH = 16,
};

int stage_band_row(const Camera *camera)
{
    return camera->ground_row + 1 - BAND_ROWS * (int)camera->scale / 2;
}

static bool sketch_is_cheering(const Snapshot *snapshot)
{
    for (int i = 0; i < snapshot->cue_count; i++) {
        const Cue *cue = &snapshot->cues[i];
        if (cue->age < CHEER_TICKS && (cue->kind == CUE_COMBO || cue->kind == CUE_GUARD_BREAK))
            return true;
    }
    return snapshot->phase >= PHASE_ROUND_OVER;
}

static ArtShot sketch_lively_layer(const Scene *scene, const char *layer, const char *cheering)
{
    if (sketch_is_cheering(scene->snapshot)) {
        const ArtShot shot = scene_sketch(scene, cheering);
        if (shot.pose)
            return shot;
    }
    return scene_sketch(scene, layer);
}

static int sketch_height(const ArtShot *shot)
{
    return shot->pose ? shot->pose->height : 0;
}

static void sketch_stamp(Canvas *canvas, const ArtShot *shot, int left, int bottom, int facing)
{
    const FigureLook look = { .facing = facing, .flags = STYLE_DIM };
    figure_draw_flat(canvas, left, bottom - shot->pose->height + 1, shot, &look);
}

/* Fills a band from side to side, every other tile mirrored. Returns the row above it. */
static int sketch_band(Canvas *canvas, const Camera *camera, const ArtShot *shot, int bottom,
                       int shift)
{
    if (!shot->pose || shot->pose->width == 0)
        return bottom;
    const Area area = camera->area;
    const int width = shot->pose->width;
    const int origin = area.x + area.width / 2 - width / 2 - shift;
    for (int tile = (area.x - origin) / width - 1; origin + tile * width < area.x + area.width;
         tile++)
        sketch_stamp(canvas, shot, origin + tile * width, bottom, tile % 2 ? -1 : 1);
    return bottom - shot->pose->height;
}

static void sketch_draw_sky(Canvas *canvas, const Scene *scene, int bottom, int scroll)
{
    const Area area = scene->camera.area;
    const ArtShot sky = scene_sketch(scene, "sky");
    for (int row = bottom; sketch_height(&sky) > 0 && row >= area.y;)
        row = sketch_band(canvas, &scene->camera, &sky, row, scroll / SKY_DEPTH + 7 * row);
    const ArtShot moon = scene_sketch(scene, "moon");
    if (moon.pose && bottom - area.y > moon.pose->height)
        sketch_stamp(canvas, &moon, area.x + area.width * 3 / 4,
                     (area.y + bottom + moon.pose->height) / 2, 1);
}

static void sketch_draw_sides(Canvas *canvas, const Scene *scene)
{
    const Camera *camera = &scene->camera;
    const int ground =
        int_min(camera_feet_row(camera, 0) + APRON_ROWS, camera->area.y + camera->area.height - 1);
    const ArtShot side = scene_sketch(scene, "side");
    if (!side.pose)
        return;
    const int left = camera_column(camera, scene->snapshot->left - SIDE_GAP) - camera->jolt;
    const int right = camera_column(camera, scene->snapshot->right + SIDE_GAP) - camera->jolt;
    if (left - side.pose->width < camera->area.x)
        return;
    sketch_stamp(canvas, &side, left - side.pose->width, ground, 1);
    sketch_stamp(canvas, &side, right + 1, ground, -1);
}

static void sketch_draw(Canvas *canvas, const Scene *scene)
{
    const Camera *camera = &scene->camera;
    const Area area = camera->area;
    const int scroll = scene->snapshot->in_level ? camera_columns(camera, camera->focus.x) : 0;
    const int horizon = stage_band_row(camera) - 1;
    const ArtShot near = sketch_lively_layer(scene, "near", "near_cheer");
    if (horizon - sketch_height(&near) + 1 < area.y)
        return;

    const int far_row = horizon - sketch_height(&near);
    ArtShot far = scene_sketch(scene, "far_tall");
    if (!far.pose || far_row - far.pose->height < area.y)
        far = scene_sketch(scene, "far");
    if (far_row - sketch_height(&far) / 2 < area.y)
        far.pose = NULL;
    sketch_draw_sky(canvas, scene, far_row - sketch_height(&far), scroll);
    sketch_band(canvas, camera, &far, far_row, scroll / FAR_DEPTH);
    sketch_band(canvas, camera, &near, horizon, scroll / NEAR_DEPTH);
    sketch_draw_sides(canvas, scene);

    const ArtShot front = sketch_lively_layer(scene, "front", "front_cheer");
    const int last_row = area.y + area.height - 1;
    if (last_row - sketch_height(&front) >= camera->ground_row + APRON_ROWS)
        sketch_band(canvas, camera, &front, last_row, scroll);
}

enum {
    POST_GAP = 8 * FIXED_ONE / 10, /* beyond the limit of a fighter's centre */
    POST_HEIGHT = 28 * FIXED_ONE / 10,
    ROPE_GAP = 8 * FIXED_ONE / 10,
    ROPE_COUNT = 3,
    SKIRT_ROWS = 2,
    WHITE_OUT_TICKS = 5,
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

static void stage_draw_ropes(Canvas *canvas, const Scene *scene, int left, int right)
{
    const Backdrop *painted = scene_painted(canvas, scene);
    /* Over paint at 80x24, redrawing them around the fighters takes an eighth of the bytes. */
    if (painted && (painted->ropes == COLOUR_DEFAULT || scene->camera.scale == SCALE_SMALL))
        return;
    const Style style =
        painted ? (Style){ .fg = painted->ropes, .flags = STYLE_PAINT } : stage_faint(canvas);
    for (int rope = 0; rope < ROPE_COUNT; rope++)
        canvas_fill(canvas, (Area){ left, stage_rope_row(&scene->camera, rope), right - left, 1 },
                    style, U'─');
}

/* The ring does not shake with the fighters: they stand out more against it, for fewer bytes. */
static void stage_draw_ring(Canvas *canvas, const Scene *scene)
{
    Camera camera = scene->camera;
    camera.jolt = 0;
    const int left = camera_column(&camera, scene->snapshot->left - POST_GAP);
    const int right = camera_column(&camera, scene->snapshot->right + POST_GAP);
    stage_draw_ropes(canvas, scene, left, right);
    stage_draw_post(canvas, &camera, left, widget_team_colour(0));
    stage_draw_post(canvas, &camera, right, widget_team_colour(1));

    const Area mat = { left, camera_feet_row(&camera, 0) + 1, right - left + 1, 1 };
    if (scene_is_flashing(scene))
        canvas_fill(canvas, mat, BOLD(COLOUR_WHITE), widget_floor_glyph(canvas));
    if (scene_painted(canvas, scene))
        return;
    if (!scene_is_flashing(scene))
        canvas_fill(canvas, mat, LOOK_QUIET, widget_floor_glyph(canvas));
    stage_draw_skirt(canvas, &camera, mat);
}

static void stage_draw_mark(Canvas *canvas, const Camera *camera, const Mark *mark)
{
    const int row = camera_feet_row(camera, mark->at.y) + 1;
    const int middle = camera_column(camera, mark->at.x) - camera->jolt;
    const bool scorch = mark->kind == MARK_SCORCH;
    const int half = scorch ? int_max(camera_columns(camera, mark->radius) / 3, 1) : 1;
    for (int offset = -half; offset <= half; offset++) {
        const Cell cell = canvas_get(canvas, middle + offset, row);
        const bool on_floor = cell.code == widget_floor_glyph(canvas) ||
                              (row > camera->ground_row && (cell.style.flags & STYLE_PAINT));
        if (on_floor && scorch)
            canvas_put(canvas, middle + offset, row, PLAIN(COLOUR_BROWN),
                       canvas->unicode ? U'▘' : '"');
        else if (on_floor)
            canvas_put(canvas, middle + offset, row, LOOK_QUIET, (uint32_t) "\\_/"[offset + 1]);
    }
}

void stage_draw_empty(Canvas *canvas, const Backdrop *stage)
{
    if (!canvas->rich || !stage || !stage->layers)
        return;
    const int rows = canvas->height * 11 / 12;
    canvas_erase(canvas, widget_whole(canvas), stage->foot);
    paint_draw(
        canvas, stage,
        &(PaintFrame){ { 0, 0, canvas->width, rows }, rows / 2, .floor_row = rows * 19 / 20 });
}

/* A knockout whites the stage out for an instant, and then leaves it burning red. A super turns it
 * to blue. */
static const uint8_t *stage_glare(const Scene *scene)
{
    static const uint8_t FLASH[GLARE_SHADES] = { 232, 240, 252, 231, 231, 231, 231, 231 };
    static const uint8_t BLOOD[GLARE_SHADES] = { 232, 52, 88, 124, 160, 196, 202, 208 };
    static const uint8_t ICE[GLARE_SHADES] = { 232, 17, 19, 21, 27, 39, 51, 195 };
    const Snapshot *snapshot = scene->snapshot;
    if (scene->flashes && snapshot->freeze > 0)
        return ICE;
    if (!scene->flashes || snapshot->in_level || snapshot->phase != PHASE_ROUND_OVER ||
        snapshot->by_bell || snapshot->phase_age >= KNOCKOUT_TICKS)
        return NULL;
    return snapshot->phase_age < WHITE_OUT_TICKS ? FLASH : BLOOD;
}

/* Without paint, the glare is the edges of its rays. */
static void stage_draw_rays(Canvas *canvas, const PaintFrame *frame, Colour colour)
{
    const Area area = frame->area;
    for (int y = area.y; y < frame->floor_row; y++) {
        const int up = frame->band_row + frame->floor_row - 2 * y;
        for (int x = area.x; x < area.x + area.width; x++) {
            const int across = x - area.x - area.width / 2;
            if (int_abs(paint_ray(frame, x, 2 * y) - paint_ray(frame, x + 1, 2 * y)) == 1)
                canvas_put(canvas, x, y, (Style){ .fg = colour, .flags = STYLE_PAINT },
                           (across > 0) == (up > 0) ? '/' : '\\');
        }
    }
}

void stage_draw(Canvas *canvas, const Scene *scene, int rows_above)
{
    const Snapshot *snapshot = scene->snapshot;
    const Area view = scene->camera.area;
    const Area area = { view.x, view.y - rows_above, view.width, view.height + rows_above };
    const PaintFrame frame = { .area = area,
                               .band_row = int_max(stage_band_row(&scene->camera), area.y),
                               .floor_row = snapshot->in_level ? view.y + view.height
                                                               : scene->camera.ground_row + 1,
                               .cheering = sketch_is_cheering(snapshot),
                               .tick = snapshot->tick,
                               .glare = stage_glare(scene) };
    const Backdrop *painted = scene_painted(canvas, scene);
    if (painted)
        paint_draw(canvas, painted, &frame);
    const Area clip = canvas_confine(canvas, view);
    if (scene->scenery && !painted && frame.glare)
        stage_draw_rays(canvas, &frame, snapshot->freeze > 0 ? COLOUR_CYAN : COLOUR_RED);
    else if (scene->scenery && !painted)
        sketch_draw(canvas, scene);
    if (snapshot->in_level)
        level_stage_draw(canvas, scene);
    else
        stage_draw_ring(canvas, scene);
    for (int i = 0; i < snapshot->mark_count; i++)
        stage_draw_mark(canvas, &scene->camera, &snapshot->marks[i]);
    canvas_clip(canvas, clip);
}
