#include "draw/level_stage.h"

#include "draw/figure.h"
#include "draw/widgets.h"

#include <stdio.h>

enum {
    FLAG_HEIGHT = 26 * FIXED_ONE / 10,
    GOAL_HEIGHT = 44 * FIXED_ONE / 10,
    GOAL_RADIUS = 14 * FIXED_ONE / 10,
    GATE_TICKS = 16,
    WAVE_TICKS = 12,
    BEAM_GAP = 3,
};

static ArtShot level_stage_sprite(const Scene *scene, const char *part)
{
    char name[POSE_NAME_SIZE];
    snprintf(name, sizeof name, "%s_%s", scene->snapshot->level.scenery, part);
    if (!scene->scenery)
        return (ArtShot){ 0 };
    return art_loop(scene->scenery, ART_SPRITE, name, (ArtVariant){ 0 }, scene->snapshot->tick);
}

/* The texture is fixed to the world, so it shows how fast the view is moving. */
static void level_stage_fill(Canvas *canvas, const Camera *camera, const ArtPose *texture,
                             Area cells)
{
    const Area clip = canvas_confine(canvas, cells);
    const Area shown = canvas->clip;
    const int left = camera_column(camera, 0);
    for (int y = shown.y; y < shown.y + shown.height; y++) {
        for (int x = shown.x; x < shown.x + shown.width; x++) {
            ArtCell cell = { ':', COLOUR_DARK };
            if (texture && texture->width > 0)
                cell = texture->cells[(y - cells.y) % texture->height * texture->width +
                                      int_abs(x - left) % texture->width];
            canvas_put(canvas, x, y,
                       PLAIN(cell.ink < COLOUR_COUNT ? (Colour)cell.ink : COLOUR_GREY),
                       cell.glyph ? (uint32_t)cell.glyph : ' ');
        }
    }
    canvas_clip(canvas, clip);
}

/* A side is drawn only down to where a neighbour covers it. */
static void level_stage_draw_side(Canvas *canvas, const Scene *scene, Box box, int side,
                                  Style style)
{
    const Snapshot *snapshot = scene->snapshot;
    const Fixed x = side < 0 ? box.left : box.right;
    for (int i = 0; i < snapshot->block_count; i++) {
        const Box other = snapshot->blocks[i].box;
        if (snapshot->blocks[i].kind == BLOCK_SOLID && (side < 0 ? other.right : other.left) == x &&
            other.bottom <= box.bottom)
            box.bottom = int_max(box.bottom, other.top);
    }
    if (box.bottom >= box.top || x == 0 || x == snapshot->level.width)
        return;
    const Area cells = camera_cells(&scene->camera, box);
    const Area edge = { cells.x + (side < 0 ? 0 : cells.width - 1), cells.y, 1, cells.height };
    canvas_fill(canvas, edge, style, canvas->unicode ? U'█' : '|');
}

static void level_stage_draw_blocks(Canvas *canvas, const Scene *scene, Style edge)
{
    const Snapshot *snapshot = scene->snapshot;
    const ArtShot texture = level_stage_sprite(scene, "ground");
    for (int i = 0; i < snapshot->block_count; i++) {
        const BlockView *block = &snapshot->blocks[i];
        const Area cells = camera_cells(&scene->camera, block->box);
        if (cells.x >= canvas->clip.x + canvas->clip.width ||
            cells.x + cells.width <= canvas->clip.x)
            continue;
        const Area top = { cells.x, cells.y, cells.width, 1 };
        if (block->kind == BLOCK_PLATFORM) {
            canvas_fill(canvas, top, edge, canvas->unicode ? U'╦' : '-');
            continue;
        }
        level_stage_fill(canvas, &scene->camera, texture.pose, cells);
        canvas_fill(canvas, top, edge, widget_floor_glyph(canvas));
    }
    for (int i = 0; i < snapshot->block_count; i++) {
        for (int side = -1; side <= 1 && snapshot->blocks[i].kind == BLOCK_SOLID; side += 2)
            level_stage_draw_side(canvas, scene, snapshot->blocks[i].box, side, edge);
    }
}

static void level_stage_draw_props(Canvas *canvas, const Scene *scene)
{
    const LevelView *level = &scene->snapshot->level;
    const ArtShot prop = level_stage_sprite(scene, "prop");
    const FigureLook look = { .flags = STYLE_DIM };
    for (int i = 0; prop.pose && i < level->prop_count; i++)
        figure_draw(canvas, camera_column(&scene->camera, level->props[i].x),
                    camera_feet_row(&scene->camera, level->props[i].y) -
                        (prop.pose->height - 1 - prop.pose->anchor_row),
                    &prop, &look);
}

/* The flag is down until it has been passed. */
static void level_stage_draw_flag(Canvas *canvas, const Scene *scene, Point at, bool passed)
{
    static const char *const CLOTH[][2] = { { "#==-.", "#=-'" }, { "#=-._", "#==-" } };
    const Camera *camera = &scene->camera;
    const int x = camera_column(camera, at.x);
    const int foot = camera_feet_row(camera, at.y);
    const int top = camera_feet_row(camera, at.y + FLAG_HEIGHT);
    const int wave = passed ? int_abs(scene->snapshot->tick) / WAVE_TICKS % 2 : 0;
    canvas_fill(canvas, (Area){ x, top, 1, foot - top + 1 }, LOOK_QUIET, '|');
    canvas_put(canvas, x, top, BOLD(COLOUR_YELLOW), 'o');
    for (int row = 0; row < 2; row++)
        canvas_text(canvas, x + 1, (passed ? top + 1 : foot - 2) + row,
                    passed ? BOLD(COLOUR_GREEN) : LOOK_QUIET, CLOTH[wave][row]);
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

void level_stage_draw_ground(Canvas *canvas, const Scene *scene, Area within)
{
    const Area clip = canvas_confine(canvas, scene->camera.area);
    Scene still = *scene;
    still.camera.jolt = 0;
    canvas_confine(canvas, within);
    level_stage_draw_blocks(canvas, &still,
                            scene_is_flashing(scene) ? BOLD(COLOUR_CYAN)
                                                     : PLAIN(scene->snapshot->level.colour));
    canvas_clip(canvas, clip);
}

/* Spikes along the foot of the view, which the ground then covers wherever there is no pit. */
static void level_stage_draw_pits(Canvas *canvas, const Camera *camera)
{
    const Area view = camera->area;
    const int row = view.y + view.height - 1;
    const int left = camera_column(camera, 0);
    for (int x = view.x; row > camera_feet_row(camera, 0) + 1 && x < view.x + view.width; x++)
        canvas_put(canvas, x, row, PLAIN(COLOUR_RED), (x - left) % 2 ? '\\' : '/');
}

void level_stage_draw(Canvas *canvas, const Scene *scene)
{
    const LevelView *level = &scene->snapshot->level;
    Scene still = *scene; /* as in the ring, only the fighters shake */
    still.camera.jolt = 0;
    level_stage_draw_props(canvas, &still);
    for (int i = 1; i < level->flag_count; i++)
        level_stage_draw_flag(canvas, &still, level->flags[i], i < level->flags_passed);
    level_stage_draw_goal(canvas, &still);
    level_stage_draw_gates(canvas, &still);
    level_stage_draw_pits(canvas, &still.camera);
    level_stage_draw_ground(canvas, scene, scene->camera.area);
}

/* Two lines of sparks close in on the newcomer, and meet its sides as it wakes. */
static void level_stage_draw_arrival(Canvas *canvas, const Scene *scene, const FighterView *enemy)
{
    const Camera *camera = &scene->camera;
    const Area body = camera_cells(camera, enemy->hurtbox);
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
