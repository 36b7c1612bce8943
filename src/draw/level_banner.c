#include "draw/level_banner.h"

#include "draw/banner.h"
#include "draw/level_prompt.h"
#include "draw/widgets.h"

#include <stdio.h>

enum {
    TITLE_TICKS = 80,
    NEWS_TICKS = 75,
    TEXT_SIZE = 2 * NAME_SIZE + 32,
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
    if (level_banner_name_bosses(snapshot, text))
        canvas_text_centred(canvas, middle, row, BADGE(COLOUR_RED), text);
    else if (level_banner_is_news(level->flag_age))
        canvas_text_centred(canvas, middle, row, BADGE(COLOUR_GREEN), " CHECKPOINT ");
    else if (!level->locked && level_banner_is_news(level->gate_age))
        widget_text_right(canvas, view.x + view.width - 2, row + 1, BADGE(COLOUR_GREEN),
                          " GO ON ▶ ");
}
