#include "draw/stage.h"

#include "draw/backdrop.h"
#include "draw/level_stage.h"
#include "draw/widgets.h"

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
