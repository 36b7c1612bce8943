#include "draw/level_hud.h"

#include "base/text.h"
#include "draw/banner.h"
#include "draw/hud.h"
#include "draw/scene.h"
#include "draw/widgets.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_BOSS_BAR = 100,
    STUN_WIDTH = 10,
    TEXT_SIZE = 2 * NAME_SIZE + 32,
};

static Colour level_hud_ground(const Canvas *canvas, const Scene *scene)
{
    return scene_painted(canvas, scene) ? GROUND_BLACK : COLOUR_DEFAULT;
}

static void level_hud_mark(Canvas *canvas, Area track, const LevelView *level, Fixed x, Style style,
                           uint32_t glyph)
{
    const Fixed start = level->flags[0].x;
    const Fixed length = int_max(level->goal.x - start, 1);
    const int column = int_scale(int_clamp(x - start, 0, length), track.width - 1, length);
    canvas_put(canvas, track.x + column, track.y, style, glyph);
}

/* The whole level in one row: its arenas, its checkpoints, its goal and the player. */
static void level_hud_draw_track(Canvas *canvas, Area track, const Scene *scene)
{
    const LevelView *level = &scene->snapshot->level;
    canvas_fill(canvas, track, LOOK_FAINT, U'─');
    for (int i = 1; i < level->flag_count; i++)
        level_hud_mark(canvas, track, level, level->flags[i].x,
                       i < level->flags_passed ? PLAIN(COLOUR_GREEN) : LOOK_QUIET, '|');
    for (int i = level->arena; i < level->arena_count; i++)
        level_hud_mark(canvas, track, level, (level->arenas[i].left + level->arenas[i].right) / 2,
                       BOLD(COLOUR_RED), 'x');
    level_hud_mark(canvas, track, level, level->goal.x, BOLD(COLOUR_YELLOW), U'★');
    level_hud_mark(canvas, track, level, scene->snapshot->fighters[0].at.x,
                   BOLD(scene_colour(scene->snapshot, 0)), U'●');
}

void level_hud_draw(Canvas *canvas, Area area, const Scene *scene)
{
    const Snapshot *snapshot = scene->snapshot;
    const LevelView *level = &snapshot->level;
    const int middle = area.x + area.width / 2;
    char text[TEXT_SIZE];
    if (level->locked && level->wave_count > 1) {
        snprintf(text, sizeof text, "Wave %d/%d", level->wave, level->wave_count);
        canvas_text_centred(canvas, middle, area.y, BOLD(COLOUR_RED), text);
    }
    canvas_text_centred(canvas, middle, area.y + 1, LOOK_STRONG,
                        widget_clock(level->ticks, false).text);
    if (snapshot->seat_count > 2 || (snapshot->seat_count == 2 && snapshot->fighters[1].present))
        return;
    const Area side = hud_side(area, 1, HUD_CLOCK_GAP);
    snprintf(text, sizeof text, "%d  %s", level->number, level->name);
    canvas_text_fit(canvas, side.x + int_max(side.width - canvas_text_width(canvas, text), 0),
                    side.y, side.width, BOLD(level->colour), text);
    level_hud_draw_track(canvas, (Area){ side.x, side.y + 1, side.width, 1 }, scene);
}

static void level_hud_draw_boss(Canvas *canvas, Area row, const FighterView *boss)
{
    static const char *const PHASES[] = { "", " II", " III", " IV" };
    char label[TEXT_SIZE];
    snprintf(label, sizeof label, " %s%s ", boss->name,
             PHASES[int_min(boss->boss_phase, COUNT_OF(PHASES) - 1)]);
    const int used = canvas_text_fit(canvas, row.x, row.y, row.width / 2, BADGE(COLOUR_RED), label);
    Area bar = { row.x + used + 1, row.y, row.width - used - 2, 1 };
    if (boss->stagger_limit > 0 && bar.width > 2 * STUN_WIDTH + 6) {
        const bool stunned = boss->state == STATE_STUNNED;
        bar.width -= STUN_WIDTH + 6;
        canvas_text(canvas, bar.x + bar.width + 1, row.y, LOOK_QUIET, "stun");
        widget_gauge(canvas, bar.x + bar.width + 6, row.y, STUN_WIDTH,
                     BOLD(stunned ? COLOUR_YELLOW : COLOUR_PURPLE),
                     stunned ? boss->length - boss->frame : boss->stagger,
                     stunned ? boss->length : boss->stagger_limit);
    }
    hud_draw_health(canvas, bar, boss, false);
}

void level_hud_draw_bosses(Canvas *canvas, const Scene *scene)
{
    const Snapshot *snapshot = scene->snapshot;
    const Area view = scene->camera.area;
    const FighterView *bosses[MAX_FIGHTERS];
    int count = 0;
    for (int i = snapshot->seat_count; i < snapshot->fighter_count; i++) {
        if (snapshot->fighters[i].present && snapshot->fighters[i].boss)
            bosses[count++] = &snapshot->fighters[i];
    }
    if (count > 0)
        canvas_erase(canvas, (Area){ view.x, view.y + view.height - 1, view.width, 1 },
                     level_hud_ground(canvas, scene));
    for (int i = 0; i < count; i++) {
        const int width = int_min((view.width - 2) / count, MAX_BOSS_BAR);
        const int left = view.x + (view.width - width * count) / 2;
        level_hud_draw_boss(canvas, (Area){ left + i * width, view.y + view.height - 1, width, 1 },
                            bosses[i]);
    }
}

/* A level's prompt, on a board over its place, with the players' own keys filled in. */

enum {
    BOARD_WIDTH = 78,
    BOARD_MARGIN = 2, /* its edge and a space */
};

/* Each player's key for a control, or its name where nobody has one, as in a replay. */
static void level_prompt_add_keys(Text *hints, const Scene *scene, int control)
{
    int count = 0;
    for (int seat = 0; seat < scene->snapshot->seat_count; seat++) {
        const Key *keys = scene->seats[seat].keys;
        if (keys && keys[control] != KEYS_NONE)
            text_printf(hints, "%s[%s]", count++ ? "/" : "", key_label(keys[control]).text);
    }
    if (count == 0)
        text_printf(hints, "[%s]", bindings_control_name(control));
}

static int level_prompt_control(const char *text)
{
    for (int control = 0; text[0] == '{' && control < CONTROL_COUNT; control++) {
        const char *name = bindings_control_name(control);
        if (text_starts_with(text + 1, name) && text[1 + strlen(name)] == '}')
            return control;
    }
    return NONE;
}

/* Turns one word into what widget_hints takes. Returns where the next word starts. */
static const char *level_prompt_word(const Scene *scene, const char *text, Text *hints)
{
    text_clear(hints);
    for (; *text && *text != ' '; text++) {
        const int control = level_prompt_control(text);
        if (control != NONE) {
            level_prompt_add_keys(hints, scene, control);
            text = strchr(text, '}');
        } else if (*text == '[' || *text == ']') {
            text_printf(hints, "[%c]", *text);
        } else {
            text_add_bytes(hints, text, 1);
        }
    }
    return text + (*text == ' ');
}

/* Draws from (x, y), or only measures if y is NONE. Returns the size that the text needs. */
static Area level_prompt_flow(Canvas *canvas, const Scene *scene, const char *text, int x, int y)
{
    const int limit = int_min(BOARD_WIDTH, scene->camera.area.width) - 2 * BOARD_MARGIN;
    Area size = { .height = 1 };
    Text word = { 0 };
    for (int column = 0; *text;) {
        text = level_prompt_word(scene, text, &word);
        const int width = widget_hints_width(canvas, text_string(&word));
        if (column > 0 && column + width > limit) {
            column = 0;
            size.height++;
        }
        if (y != NONE)
            widget_hints(canvas, x + column, y + size.height - 1, text_string(&word));
        size.width = int_clamp(column + width, size.width, limit);
        column += width + 1;
    }
    text_free(&word);
    return size;
}

/* Returns the rows that it took from the top of the scene. */
static int level_prompt_draw(Canvas *canvas, const Scene *scene)
{
    const PromptView *prompt = &scene->snapshot->level.prompt;
    if (!prompt->text)
        return 0;
    const Area view = scene->camera.area;
    const char *text = scene->key_mode >= KEY_MODE_TAP ? prompt->latched : prompt->text;
    const Area size = level_prompt_flow(canvas, scene, text, 0, NONE);
    Area board = { 0, view.y, size.width + 2 * BOARD_MARGIN, size.height };
    const int post = camera_column(&scene->camera, prompt->at.x) - scene->camera.jolt;
    board.x = int_clamp(post - board.width / 2, view.x + 1, view.x + view.width - board.width - 1);
    canvas_erase(canvas, board, level_hud_ground(canvas, scene));
    for (int side = 0; side < 2; side++)
        canvas_fill(canvas, (Area){ board.x + side * (board.width - 1), board.y, 1, board.height },
                    BOLD(COLOUR_YELLOW), U'┃');
    level_prompt_flow(canvas, scene, text, board.x + BOARD_MARGIN, board.y);
    for (int y = board.y; y < board.y + board.height; y++)
        for (int x = board.x; x < board.x + board.width; x++)
            if (canvas_get(canvas, x, y).style.fg == LOOK_QUIET.fg)
                canvas_restyle(canvas, x, y, LOOK_STRONG);
    return board.height;
}

/* An arena that teaches the parry: the count, the moment to press, and how the last try went. */

enum {
    VERDICT_TICKS = 100
};

static bool level_lesson_is_now(const Snapshot *snapshot, const FighterView *player)
{
    for (int i = 0; i < snapshot->entity_count; i++) {
        const EntityView *shot = &snapshot->entities[i];
        const Ticks ticks = snapshot->level.lesson.window - 1;
        const Point end = { shot->at.x + shot->velocity.x * ticks,
                            shot->at.y + shot->velocity.y * ticks };
        if (shot->harmful && shot->parriable && shot->owner >= snapshot->seat_count &&
            box_sweep(box_grown(player->hurtbox, shot->radius), shot->at, end) != SWEEP_MISS)
            return true;
    }
    return false;
}

static void level_lesson_draw_verdict(Canvas *canvas, int middle, int y,
                                      const ParryLessonView *lesson)
{
    char text[TEXT_SIZE];
    const bool early = lesson->verdict == VERDICT_EARLY;
    if (early || lesson->verdict == VERDICT_LATE)
        snprintf(text, sizeof text, " %s by %d frame%s: %s ", early ? "EARLY" : "LATE",
                 lesson->error, lesson->error == 1 ? "" : "s",
                 early ? "wait until it is nearer" : "press before it lands");
    else if (lesson->verdict == VERDICT_NO_PRESS)
        snprintf(text, sizeof text, " LATE: press before it lands ");
    else if (lesson->verdict == VERDICT_DROPPED)
        snprintf(text, sizeof text, " IN TIME, but moving or slashing ends a parry ");
    else
        snprintf(text, sizeof text, " JUST RIGHT ");
    const Colour missed = early ? COLOUR_CYAN : COLOUR_ORANGE;
    canvas_text_centred(canvas, middle, y,
                        BADGE(lesson->verdict == VERDICT_PARRIED ? COLOUR_GREEN : missed), text);
}

static void level_lesson_draw(Canvas *canvas, const Scene *scene, int row)
{
    const Snapshot *snapshot = scene->snapshot;
    const ParryLessonView *lesson = &snapshot->level.lesson;
    const Camera *camera = &scene->camera;
    const int middle = camera->area.x + camera->area.width / 2;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, " Parries %d of %d ", int_min(lesson->made, lesson->asked),
             lesson->asked);
    canvas_text_centred(canvas, middle, row, BADGE(COLOUR_YELLOW), text);
    if (lesson->verdict != VERDICT_NONE && lesson->age < VERDICT_TICKS)
        level_lesson_draw_verdict(canvas, middle, row + 2, lesson);
    for (int seat = 0; seat < snapshot->seat_count; seat++) {
        const FighterView *player = &snapshot->fighters[seat];
        if (player->present && level_lesson_is_now(snapshot, player))
            canvas_text_centred(canvas, camera_column(camera, player->at.x),
                                camera_feet_row(camera, player->hurtbox.top) - 2,
                                BADGE(COLOUR_GREEN), " NOW ");
    }
}

enum {
    TITLE_TICKS = 80,
    NEWS_TICKS = 75,
};

static bool level_banner_is_news(Ticks age)
{
    return age != NONE && age < NEWS_TICKS;
}

/* "WARDEN" or "WARDEN and SEER", while they arrive. */
static bool level_banner_name_bosses(const Snapshot *snapshot, char text[TEXT_SIZE])
{
    int length = 0;
    for (int i = snapshot->seat_count; i < snapshot->fighter_count && length < TEXT_SIZE; i++) {
        const FighterView *enemy = &snapshot->fighters[i];
        if (enemy->boss && enemy->arrives_in > 0)
            length += snprintf(text + length, (size_t)(TEXT_SIZE - length), "%s%s ",
                               length ? "and " : " BOSS: ", enemy->name);
    }
    return length > 0;
}

void level_banner_draw(Canvas *canvas, const Scene *scene)
{
    const Snapshot *snapshot = scene->snapshot;
    const LevelView *level = &snapshot->level;
    const Area view = scene->camera.area;
    const int middle = view.x + view.width / 2;
    char text[TEXT_SIZE];
    if (snapshot->phase != PHASE_FIGHT) {
        if (snapshot->phase == PHASE_MATCH_OVER || snapshot->phase_age >= BANNER_DELAY_TICKS)
            banner_show(canvas, &scene->camera, level->won ? COLOUR_YELLOW : COLOUR_RED,
                        level->won ? "CLEAR!" : "DEFEAT", NULL);
        return;
    }
    if (level->fresh && level->flags_passed == 1 && snapshot->tick < TITLE_TICKS) {
        snprintf(text, sizeof text, "LEVEL %d", level->number);
        banner_show(canvas, &scene->camera, level->colour, text, level->name);
        return;
    }
    const int row = view.y + level_prompt_draw(canvas, scene);
    if (level->lesson.asked > 0)
        level_lesson_draw(canvas, scene, row);
    else if (level_banner_name_bosses(snapshot, text))
        canvas_text_centred(canvas, middle, row, BADGE(COLOUR_RED), text);
    else if (level_banner_is_news(level->flag_age))
        canvas_text_centred(canvas, middle, row, BADGE(COLOUR_GREEN), " CHECKPOINT ");
    else if (!level->locked && level_banner_is_news(level->gate_age))
        widget_text_right(canvas, view.x + view.width - 2, row + 1, BADGE(COLOUR_GREEN),
                          " GO ON ▶ ");
}
