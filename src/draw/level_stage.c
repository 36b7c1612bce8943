#include "draw/level_stage.h"

#include "draw/level_ground.h"
#include "draw/widgets.h"

enum {
    FLAG_HEIGHT = 26 * FIXED_ONE / 10,
    GOAL_HEIGHT = 44 * FIXED_ONE / 10,
    GOAL_RADIUS = 14 * FIXED_ONE / 10,
    GATE_TICKS = 16,
    WAVE_TICKS = 12,
    BEAM_GAP = 3,
};

/* The flag is down until it has been passed. */
static void level_stage_draw_flag(Canvas *canvas, const Scene *scene, Point at, bool passed)
{
    static const char *const CLOTHS[][2][2] = {
        { { "#==-.", "#=-'" }, { "#=-._", "#==-" } },
        { { "███▄▄", "██▀▀" }, { "██▄▄", "███▀▀" } },
    };
    const Camera *camera = &scene->camera;
    const int x = camera_column(camera, at.x);
    const int foot = camera_feet_row(camera, at.y);
    const int top = camera_feet_row(camera, at.y + FLAG_HEIGHT);
    const int wave = passed ? int_abs(scene->snapshot->tick) / WAVE_TICKS % 2 : 0;
    canvas_fill(canvas, (Area){ x, top, 1, foot - top + 1 }, LOOK_QUIET, '|');
    canvas_put(canvas, x, top, BOLD(COLOUR_YELLOW), 'o');
    for (int row = 0; row < 2; row++)
        canvas_text(canvas, x + 1, (passed ? top + 1 : foot - 2) + row,
                    passed ? BOLD(COLOUR_GREEN) : LOOK_QUIET, CLOTHS[canvas->unicode][wave][row]);
}

static void level_stage_draw_goal(Canvas *canvas, const Scene *scene)
{
    const Point at = scene->snapshot->level.goal;
    const Area door = camera_cells(
        &scene->camera, (Box){ at.x - GOAL_RADIUS, at.x + GOAL_RADIUS, at.y, at.y + GOAL_HEIGHT });
    const Style style = BOLD(COLOUR_YELLOW);
    const int drift = scene->snapshot->tick / WAVE_TICKS;
    canvas_fill(canvas, door, style, U'║');
    for (int y = 1; y < door.height; y++) {
        for (int x = 1; x < door.width - 1; x++)
            canvas_put(canvas, door.x + x, door.y + y, PLAIN(COLOUR_YELLOW),
                       scene_noise(0, x, y + drift) % 9 ? ' ' : '.');
    }
    canvas_fill(canvas, (Area){ door.x, door.y, door.width, 1 }, style, U'═');
    canvas_put(canvas, door.x, door.y, style, U'╔');
    canvas_put(canvas, door.x + door.width - 1, door.y, style, U'╗');
    canvas_text_centred(canvas, door.x + door.width / 2, door.y, BADGE(COLOUR_YELLOW), " GOAL ");
}

/* Bars drop from the top of the view, and lift again. */
static void level_stage_draw_gates(Canvas *canvas, const Scene *scene)
{
    const LevelView *level = &scene->snapshot->level;
    const Camera *camera = &scene->camera;
    if (level->gate_age == NONE || (!level->locked && level->gate_age >= GATE_TICKS))
        return;
    const ArenaView *arena = &level->arenas[level->arena - !level->locked];
    const Ticks down =
        level->locked ? int_min(level->gate_age + 1, GATE_TICKS) : GATE_TICKS - 1 - level->gate_age;
    const int rows = (camera_feet_row(camera, 0) - camera->area.y + 1) * down / GATE_TICKS;
    const int columns[] = { camera_column(camera, arena->left),
                            camera_column(camera, arena->right) - 1 };
    for (int i = 0; i < COUNT_OF(columns); i++)
        canvas_fill(canvas, (Area){ columns[i], camera->area.y, 1, rows },
                    BOLD(level->locked ? COLOUR_RED : COLOUR_GREEN), canvas->unicode ? U'╬' : '#');
}

void level_stage_draw(Canvas *canvas, const Scene *scene)
{
    const LevelView *level = &scene->snapshot->level;
    Scene still = *scene; /* as in the ring, only the fighters shake */
    still.camera.jolt = 0;
    level_ground_draw_props(canvas, &still);
    for (int i = 1; i < level->flag_count; i++)
        level_stage_draw_flag(canvas, &still, level->flags[i], i < level->flags_passed);
    level_stage_draw_goal(canvas, &still);
    level_stage_draw_gates(canvas, &still);
    level_ground_draw_pits(canvas, &still);
    level_ground_draw(canvas, scene, scene->camera.area);
}

/* Two lines of sparks close in on the newcomer, and meet its sides as it wakes. */
static void level_stage_draw_arrival(Canvas *canvas, const Scene *scene, const FighterView *enemy)
{
    const Camera *camera = &scene->camera;
    Camera unsquashed = *camera;
    unsquashed.squash = 0;
    Area body = camera_cells(&unsquashed, enemy->hurtbox);
    body.y = camera_feet_row(camera, enemy->at.y) + 1 - body.height;
    const int gap =
        BEAM_GAP + int_scale(2 * BEAM_GAP, enemy->arrives_in,
                             int_max(scene->snapshot->level.arrival_ticks, enemy->arrives_in));
    for (int y = int_max(body.y - BEAM_GAP, camera->area.y); y < body.y + body.height; y++) {
        const uint32_t glyph = (y + enemy->arrives_in / 4) % 3 ? ':' : 'v';
        canvas_put(canvas, body.x - gap, y, BOLD(COLOUR_PINK), glyph);
        canvas_put(canvas, body.x + body.width - 1 + gap, y, BOLD(COLOUR_PINK), glyph);
    }
    if (!enemy->boss)
        canvas_text_centred(canvas, body.x + body.width / 2, int_max(body.y - 2, camera->area.y),
                            BOLD(COLOUR_PINK), enemy->name);
}

void level_stage_draw_arrivals(Canvas *canvas, const Scene *scene)
{
    for (int i = 0; i < scene->snapshot->fighter_count; i++) {
        if (scene->snapshot->fighters[i].arrives_in > 0)
            level_stage_draw_arrival(canvas, scene, &scene->snapshot->fighters[i]);
    }
}
