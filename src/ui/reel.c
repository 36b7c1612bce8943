#include "ui/reel.h"

#include "view/pose.h"

#include <stdlib.h>
#include <string.h>

enum {
    POSE_GAP = 3
};

static const Take *reel_find(const Reel *reel, ArtKind kind, const char *name)
{
    for (int i = 0; i < reel->count; i++)
        if (reel->takes[i].clip->kind == kind && strcmp(reel->takes[i].name, name) == 0)
            return &reel->takes[i];
    return NULL;
}

/* A take with no length gets the clip's own. */
static void reel_add(Reel *reel, ArtKind kind, Take take)
{
    take.clip = art_find(reel->figure, kind, take.name, reel->variant, NULL);
    if (!take.clip || reel_find(reel, kind, take.name))
        return;
    if (take.length <= 0)
        take.length = art_loop_ticks(take.clip);
    reel->takes = memory_grow(reel->takes, reel->count, &reel->capacity, sizeof take);
    reel->takes[reel->count++] = take;
}

static void reel_add_loop(Reel *reel, ArtKind kind, const char *name)
{
    reel_add(reel, kind, (Take){ .name = name, .loops = true, .hit_frame = NONE });
}

static void reel_add_stages(Reel *reel, const Rules *rules, int first, int count)
{
    for (int i = first; i < first + count; i++) {
        const Stage *stage = &rules->stages[i];
        reel_add(
            reel, ART_CLIP,
            (Take){ .name = rules->names.stage_clips[i],
                    .length = stage->length,
                    .hit_frame = stage->strike,
                    .reach = stage->hitbox_count > 0
                                 ? shape_bounds(&rules->hitboxes[stage->first_hitbox].shape).right
                                 : 0 });
    }
}

static void reel_add_moves(Reel *reel, const Rules *rules, const FighterKind *kind)
{
    for (int i = kind->first_move; i < kind->first_move + kind->move_count; i++) {
        const Move *move = &rules->moves[i];
        if (move->form != NONE && move->form != reel->variant.form)
            continue;
        reel_add_stages(reel, rules, move->first_stage, move->stage_count);
        reel_add_stages(reel, rules, move->first_charged_stage, move->charged_stage_count);
    }
}

/* 0 where it is up to the opponent or the terrain. A hit is shown as the first one in the rules. */
static Ticks reel_state_length(const Rules *rules, const FighterKind *kind, StateClip clip)
{
    switch (clip) {
    case CLIP_HIT:
        return rules->hitbox_count > 0 ? rules->hitboxes[0].blow.stun : 0;
    case CLIP_KO:
        return rules->timing.ko_frames;
    case CLIP_JUMP:
    case CLIP_DOUBLE_JUMP:
        return kind->jump_speed / rules->movement.gravity;
    case CLIP_LAND:
        return rules->movement.land_ticks;
    case CLIP_DASH:
        return rules->movement.dash_ticks;
    case CLIP_BLOCK_HIT:
        return rules->timing.block_frames;
    case CLIP_PARRY:
        return rules->guard.parry_ticks;
    case CLIP_GUARD_RECOVER:
        return rules->guard.recovery_ticks;
    default:
        return 0;
    }
}

static void reel_add_states(Reel *reel, const Rules *rules, const FighterKind *kind)
{
    const int count = kind->guard == GUARD_TIMED ? CLIP_COUNT : CLIP_FIRST_GUARD;
    for (int i = 0; i < count; i++)
        reel_add(reel, ART_CLIP,
                 (Take){ .name = CLIP_NAMES[i],
                         .loops = i < CLIP_FIRST_ONE_SHOT,
                         .length = reel_state_length(rules, kind, (StateClip)i),
                         .hit_frame = NONE });
}

/* Whatever else was drawn for it: sprites, clips for charging, and clips that no move uses yet. */
static void reel_add_drawn(Reel *reel, const ArtSheet *shared)
{
    for (const ArtSheet *sheet = reel->figure; sheet != shared; sheet = sheet->under)
        for (const ArtClip *clip = sheet->clips; clip; clip = clip->next)
            if (clip->kind != ART_PART && !clip->same_as[0])
                reel_add_loop(reel, clip->kind, clip->name);
}

static int reel_form_count(const FighterKind *kind)
{
    return int_max(kind->form_count, 1);
}

int reel_look_count(const GameData *data, int fighter)
{
    const FighterKind *kind = &data->rules.fighters[fighter];
    return reel_form_count(kind) * (kind->phase_count + 1);
}

Reel reel_new(const GameData *data, int fighter, int look)
{
    const FighterKind *kind = &data->rules.fighters[fighter];
    Reel reel = { .figure = data->art->figures[fighter],
                  .variant = { .form = look % reel_form_count(kind),
                               .phase = look / reel_form_count(kind) } };
    reel_add_loop(&reel, ART_CLIP, CLIP_NAMES[CLIP_IDLE]);
    reel_add_moves(&reel, &data->rules, kind);
    reel_add_states(&reel, &data->rules, kind);
    reel_add_drawn(&reel, data->art->shared);
    return reel;
}

void reel_free(Reel *reel)
{
    free(reel->takes);
    *reel = (Reel){ 0 };
}

ArtShot reel_shot(const Reel *reel, const Take *take, Ticks frame)
{
    if (take->loops)
        return art_loop(reel->figure, take->clip->kind, take->name, reel->variant, frame);
    const PoseCue cue = { take->name, reel->variant, frame, frame, take->length, take->hit_frame };
    return pose_choose(reel->figure, &cue);
}

void reel_describe(const Take *take, Text *text)
{
    text_printf(text, "%s: ", take->name);
    if (strcmp(take->name, take->clip->name) != 0)
        text_printf(text, "drawn as %s, ", take->clip->name);
    if (take->clip->kind == ART_SPRITE)
        text_add(text, "sprite, ");
    text_printf(text, take->loops ? "loops in %d ticks" : "%d ticks", take->length);
    if (take->hit_frame != NONE)
        text_printf(text, ", strikes on %d", take->hit_frame);
}

/* A pose's cells, widened to take its name. */
static Area reel_cell(const ArtShot *shot, const FigureLook *look)
{
    char name[POSE_NAME_SIZE];
    art_shot_name(shot, name);
    Area area = figure_bounds(shot, look);
    area.width = int_max(area.width, (int)strlen(name));
    return area;
}

static void reel_print_canvas(const Canvas *canvas, Text *text)
{
    const size_t size = ((size_t)canvas->width + 1) * sizeof(Cell);
    char *row = memory_new(size, 1);
    for (int y = 0; y < canvas->height; y++)
        text_printf(text, "%s\n", canvas_row(canvas, y, row, size));
    text_add(text, "\n");
    free(row);
}

/* Prints as many poses as fit, from `first` on, and returns the index of the next. */
static int reel_print_strip(const Reel *reel, const Take *take, int first, int width, Text *text)
{
    const FigureLook look = { .reach = take->reach };
    ArtShot shot = { reel->figure, take->clip, NULL, reel->variant, 0 };
    int end = first;
    int used = 0;
    int top = 0;
    int bottom = 0;
    for (; end < take->clip->pose_count; end++) {
        shot.pose = &take->clip->poses[end];
        const Area cell = reel_cell(&shot, &look);
        if (end > first && used + cell.width > width)
            break;
        used += cell.width + POSE_GAP;
        top = int_min(top, cell.y);
        bottom = int_max(bottom, cell.y + cell.height);
    }

    Canvas *canvas = canvas_new(used, bottom - top + 1, true, false);
    for (int i = first, x = 0; canvas && i < end; i++) {
        shot.pose = &take->clip->poses[i];
        const Area cell = reel_cell(&shot, &look);
        char name[POSE_NAME_SIZE];
        art_shot_name(&shot, name);
        figure_draw(canvas, x - cell.x, -top, &shot, &look);
        canvas_text(canvas, x, bottom - top, (Style){ 0 }, name);
        x += cell.width + POSE_GAP;
    }
    if (canvas)
        reel_print_canvas(canvas, text);
    canvas_free(canvas);
    return end;
}

void reel_print(const Reel *reel, int width, Text *text)
{
    for (int i = 0; i < reel->count; i++) {
        const Take *take = &reel->takes[i];
        reel_describe(take, text);
        text_add(text, "\n\n");
        for (int pose = 0; pose < take->clip->pose_count;)
            pose = reel_print_strip(reel, take, pose, width, text);
    }
}
