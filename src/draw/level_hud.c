#include "draw/level_hud.h"

#include "draw/hud.h"
#include "draw/widgets.h"

#include <stdio.h>

enum {
    MAX_BOSS_BAR = 100,
    STUN_WIDTH = 10,
    TEXT_SIZE = 2 * NAME_SIZE + 32,
};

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
        canvas_fill(canvas, (Area){ view.x, view.y + view.height - 1, view.width, 1 }, LOOK_TEXT,
                    ' ');
    for (int i = 0; i < count; i++) {
        const int width = int_min((view.width - 2) / count, MAX_BOSS_BAR);
        const int left = view.x + (view.width - width * count) / 2;
        level_hud_draw_boss(canvas, (Area){ left + i * width, view.y + view.height - 1, width, 1 },
                            bosses[i]);
    }
}
