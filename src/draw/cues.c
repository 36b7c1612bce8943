#include "draw/cues.h"

#include "draw/widgets.h"

#include <stdio.h>

enum {
    SPARK_STEP_TICKS = 4,
    SPARK_STEPS = 3,
    HEAVY_DAMAGE = 10,
    BLOCK_TICKS = 10,
    NUMBER_TICKS = 42,
    NUMBER_RISE_TICKS = 14,
    CALL_TICKS = 50,
    LABEL_SIZE = NAME_SIZE + 24,
    LABEL_LANES = 4,
};

static const struct {
    int across, down;
    char glyph;
} RAYS[] = {
    { 2, -1, '/' }, { -2, -1, '\\' }, { 2, 1, '\\' }, { -2, 1, '/' },
    { 0, -1, '|' }, { 0, 1, '|' },    { 3, 0, '-' },  { -3, 0, '-' },
};

static const struct {
    const char *text;
    Colour colour;
} CALLS[] = {
    [CUE_PARRY] = { " PARRY! ", COLOUR_CYAN },
    [CUE_GUARD_BREAK] = { " GUARD BREAK! ", COLOUR_ORANGE },
    [CUE_TIRED] = { " no stamina ", COLOUR_GREY },
    [CUE_ENHANCED] = { " POWER UP! ", COLOUR_YELLOW },
    [CUE_STAGGER] = { " STAGGERED! ", COLOUR_YELLOW },
    [CUE_PUFF] = { NULL, COLOUR_DEFAULT },
};

/* The labels drawn so far, so that later ones can step out of their way. */
typedef struct {
    Area taken[2 * SNAPSHOT_CUES];
    int count;
} Labels;

static void cues_draw_spark(Canvas *canvas, const Camera *camera, const Cue *cue, bool heavy)
{
    const int step = cue->age / SPARK_STEP_TICKS;
    if (step >= SPARK_STEPS)
        return;
    const int x = camera_column(camera, cue->at.x);
    const int y = camera_row(camera, cue->at.y);
    const Style style = BOLD(cue->colour == COLOUR_WHITE ? COLOUR_YELLOW : cue->colour);
    const int length = heavy + (camera->scale > SCALE_SMALL);
    const int rays = heavy ? COUNT_OF(RAYS) : COUNT_OF(RAYS) - 2;
    const int start = step + 2; /* clear of the glove */
    const bool fading = step == SPARK_STEPS - 1;
    for (int i = 0; i < rays; i++)
        for (int out = start; out <= start + (fading ? 0 : length); out++)
            scene_put_behind(canvas, x + RAYS[i].across * out, y + RAYS[i].down * out, style,
                             fading ? '.' : (uint32_t)RAYS[i].glyph);
    if (step == 0)
        canvas_put(canvas, x, y, BOLD(COLOUR_WHITE), '*');
}

static void cues_draw_shield(Canvas *canvas, const Scene *scene, const Cue *cue)
{
    if (cue->age >= BLOCK_TICKS || cue->to == NONE)
        return;
    const Camera *camera = &scene->camera;
    const int facing = scene->snapshot->fighters[cue->to].facing;
    const int x = camera_column(camera, cue->at.x) + facing * (1 + cue->age / SPARK_STEP_TICKS);
    const int y = camera_row(camera, cue->at.y);
    for (int row = -2; row <= 2; row++)
        canvas_put(canvas, x - facing * (int_abs(row) / 2), y + row, BOLD(COLOUR_CYAN),
                   facing > 0 ? ')' : '(');
}

static void cues_draw_puff(Canvas *canvas, const Camera *camera, const Cue *cue)
{
    static const char PUFFS[SPARK_STEPS] = { 'O', 'o', '.' };
    const int step = cue->age / SPARK_STEP_TICKS;
    if (step >= SPARK_STEPS)
        return;
    const int x = camera_column(camera, cue->at.x);
    const int y = camera_row(camera, cue->at.y);
    for (int side = -1; side <= 1; side += 2) {
        canvas_put(canvas, x + side * (2 + 2 * step), y, PLAIN(cue->colour), (uint32_t)PUFFS[step]);
        canvas_put(canvas, x + side * (1 + step), y - 1, PLAIN(cue->colour), '.');
    }
}

static void cues_draw_effect(Canvas *canvas, const Scene *scene, const Cue *cue)
{
    if (cue->kind == CUE_HIT)
        cues_draw_spark(canvas, &scene->camera, cue, cue->amount >= HEAVY_DAMAGE || cue->lethal);
    else if (cue->kind == CUE_PARRY || cue->kind == CUE_GUARD_BREAK || cue->kind == CUE_PHASE)
        cues_draw_spark(canvas, &scene->camera, cue, true);
    else if (cue->kind == CUE_BLOCK)
        cues_draw_shield(canvas, scene, cue);
    else if (cue->kind == CUE_PUFF)
        cues_draw_puff(canvas, &scene->camera, cue);
}

static bool cues_is_taken(const Labels *labels, Area area)
{
    for (int i = 0; i < labels->count; i++) {
        const Area other = labels->taken[i];
        if (other.y == area.y && other.x < area.x + area.width && area.x < other.x + other.width)
            return true;
    }
    return false;
}

static void cues_label(Canvas *canvas, const Camera *camera, Labels *labels, Area at, Style style,
                       const char *text)
{
    const Area view = camera->area;
    const int width = canvas_text_width(canvas, text);
    Area area = { int_clamp(at.x - width / 2, view.x, view.x + view.width - width),
                  int_max(at.y, view.y), width, 1 };
    const int away = area.y - view.y < LABEL_LANES ? 1 : -1;
    for (int lane = 0; lane < LABEL_LANES && cues_is_taken(labels, area); lane++)
        area.y += away;
    canvas_text(canvas, area.x, area.y, style, text);
    if (labels->count < COUNT_OF(labels->taken))
        labels->taken[labels->count++] = area;
}

/* Above the head of a fighter who stood where the cue happened. It stays still to be read. */
static Area cues_label_place(const Scene *scene, const Cue *cue, int fighter)
{
    const Camera *camera = &scene->camera;
    Fixed top = cue->at.y;
    if (fighter != NONE && scene->snapshot->fighters[fighter].present) {
        const Box body = scene->snapshot->fighters[fighter].hurtbox;
        top = int_max(top + FIXED_ONE, body.top - body.bottom);
    }
    return (Area){ camera_column(camera, cue->at.x) - camera->jolt,
                   camera_feet_row(camera, top) - 1, 0, 0 };
}

static void cues_draw_number(Canvas *canvas, const Scene *scene, Labels *labels, const Cue *cue)
{
    if (cue->age >= NUMBER_TICKS || cue->amount <= 0)
        return;
    Style style = cue->kind == CUE_BLOCK ? LOOK_QUIET : BOLD(COLOUR_WHITE);
    const char *note = "";
    if (cue->counter || cue->enhanced) {
        style = BOLD(COLOUR_YELLOW);
        note = cue->counter ? "COUNTER " : "POWER ";
    }
    if (cue->lethal)
        style = BADGE(COLOUR_RED);
    if (cue->kind == CUE_HEAL)
        style = BOLD(COLOUR_GREEN);
    char text[LABEL_SIZE];
    snprintf(text, sizeof text, " %c%d %s", cue->kind == CUE_HEAL ? '+' : '-', cue->amount, note);
    Area at = cues_label_place(scene, cue, cue->to);
    at.y -= cue->age / NUMBER_RISE_TICKS;
    cues_label(canvas, &scene->camera, labels, at, style, text);
}

/* On the side of the view where its fighter's health bar is. */
static void cues_draw_combo(Canvas *canvas, const Scene *scene, Labels *labels, const Cue *cue)
{
    const Area view = scene->camera.area;
    char text[LABEL_SIZE];
    snprintf(text, sizeof text, " ★ %s ★ ", cue->text ? cue->text : "Combo");
    const Area at = { view.x + view.width * (cue->by % 2 ? 4 : 1) / 5, view.y + 1, 0, 0 };
    cues_label(canvas, &scene->camera, labels, at, BADGE(scene_colour(scene->snapshot, cue->by)),
               text);
}

static void cues_draw_words(Canvas *canvas, const Scene *scene, Labels *labels, const Cue *cue)
{
    const int fighter = cue->to == NONE ? cue->by : cue->to;
    if (cue->kind == CUE_HIT || cue->kind == CUE_BLOCK || cue->kind == CUE_HEAL)
        cues_draw_number(canvas, scene, labels, cue);
    else if (cue->kind == CUE_COMBO)
        cues_draw_combo(canvas, scene, labels, cue);
    else if (CALLS[cue->kind].text && cue->age < CALL_TICKS)
        cues_label(canvas, &scene->camera, labels, cues_label_place(scene, cue, fighter),
                   BADGE(CALLS[cue->kind].colour), CALLS[cue->kind].text);
}

/* Whether a newer cue says the same, as when a tired fighter's key is mashed. */
static bool cues_is_repeated(const Snapshot *snapshot, int index)
{
    const Cue *cue = &snapshot->cues[index];
    for (int i = index + 1; CALLS[cue->kind].text && i < snapshot->cue_count; i++) {
        const Cue *newer = &snapshot->cues[i];
        if (newer->kind == cue->kind && newer->by == cue->by && newer->to == cue->to)
            return true;
    }
    return false;
}

void cues_draw(Canvas *canvas, const Scene *scene)
{
    const Snapshot *snapshot = scene->snapshot;
    Labels labels = { .count = 0 };
    for (int i = 0; i < snapshot->cue_count; i++)
        cues_draw_effect(canvas, scene, &snapshot->cues[i]);
    for (int i = 0; i < snapshot->cue_count; i++)
        if (!cues_is_repeated(snapshot, i))
            cues_draw_words(canvas, scene, &labels, &snapshot->cues[i]);
}
