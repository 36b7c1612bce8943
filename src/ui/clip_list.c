#include "ui/clip_list.h"

#include "view/pose.h"

#include <stdlib.h>
#include <string.h>

enum {
    POSE_GAP = 3
};

static const TimedClip *clip_list_find(const ClipList *list, ArtKind kind, const char *name)
{
    for (int i = 0; i < list->count; i++)
        if (list->clips[i].clip->kind == kind && strcmp(list->clips[i].name, name) == 0)
            return &list->clips[i];
    return NULL;
}

/* A take with no length gets the clip's own. */
static void clip_list_add(ClipList *list, ArtKind kind, TimedClip take)
{
    take.clip = kind == ART_CLIP ? art_find_clip(list->figure, take.name, list->variant)
                                 : art_find(list->figure, kind, take.name, list->variant, NULL);
    if (!take.clip || clip_list_find(list, kind, take.name))
        return;
    if (take.length <= 0)
        take.length = art_loop_ticks(take.clip);
    list->clips = memory_grow(list->clips, list->count, &list->capacity, sizeof take);
    list->clips[list->count++] = take;
}

static void clip_list_add_loop(ClipList *list, ArtKind kind, const char *name)
{
    clip_list_add(list, kind, (TimedClip){ .name = name, .loops = true, .hit_frame = NONE });
}

static void clip_list_add_stages(ClipList *list, const Rules *rules, int move, int first, int count)
{
    for (int i = first; i < first + count; i++) {
        const Stage *stage = &rules->stages[i];
        clip_list_add(
            list, ART_CLIP,
            (TimedClip){ .name = pose_stage_clip(rules, list->figure, list->variant, move, i),
                         .length = stage->length,
                         .hit_frame = stage->strike,
                         .later_hits = pose_later_hits(rules, i),
                         .reach =
                             stage->hitbox_count > 0
                                 ? shape_bounds(&rules->hitboxes[stage->first_hitbox].shape).right
                                 : 0 });
    }
}

static void clip_list_add_moves(ClipList *list, const Rules *rules, const FighterKind *kind)
{
    for (int i = kind->first_move; i < kind->first_move + kind->move_count; i++) {
        const Move *move = &rules->moves[i];
        if (move->form != NONE && move->form != list->variant.form)
            continue;
        clip_list_add_stages(list, rules, i, move->first_stage, move->stage_count);
        clip_list_add_stages(list, rules, i, move->first_charged_stage, move->charged_stage_count);
    }
}

/* 0 where it is up to the opponent or the terrain. A hit is shown as the first one in the rules. */
static Ticks clip_list_state_length(const Rules *rules, const FighterKind *kind, StateClip clip)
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
    case CLIP_BACK_DASH:
        return rules->movement.back_dash_ticks;
    case CLIP_RISE:
        return rules->knockdown.rise_ticks;
    case CLIP_THROWN:
        return rules->throws.break_ticks;
    case CLIP_BLOCK_LOW_HIT:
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

static void clip_list_add_states(ClipList *list, const Rules *rules, const FighterKind *kind)
{
    const int count = kind->guard == GUARD_TIMED ? CLIP_COUNT : CLIP_FIRST_GUARD;
    for (int i = 0; i < count; i++)
        clip_list_add(list, ART_CLIP,
                      (TimedClip){ .name = CLIP_NAMES[i],
                                   .loops = i < CLIP_FIRST_ONE_SHOT,
                                   .length = clip_list_state_length(rules, kind, (StateClip)i),
                                   .hit_frame = NONE });
}

/* Whatever else was drawn for it: sprites, clips for charging, and clips that no move uses yet. */
static void clip_list_add_drawn(ClipList *list)
{
    for (const ArtSheet *sheet = list->figure; sheet->role == SHEET_FIGHTER; sheet = sheet->under)
        for (const ArtClip *clip = sheet->clips; clip; clip = clip->next)
            if (clip->kind != ART_PART && !clip->same_as[0] &&
                art_find(list->figure, clip->kind, clip->name, list->variant, NULL))
                clip_list_add_loop(list, clip->kind, clip->name);
}

static int clip_list_form_count(const FighterKind *kind)
{
    return int_max(kind->form_count, 1);
}

int clip_list_look_count(const GameData *data, int fighter)
{
    const FighterKind *kind = &data->rules.fighters[fighter];
    return clip_list_form_count(kind) * (kind->phase_count + 1);
}

ClipList clip_list_new(const GameData *data, int fighter, int look)
{
    const FighterKind *kind = &data->rules.fighters[fighter];
    ClipList list = { .figure = data->art->figures[fighter],
                      .variant = { .form = look % clip_list_form_count(kind),
                                   .phase = look / clip_list_form_count(kind) } };
    clip_list_add_loop(&list, ART_CLIP, CLIP_NAMES[CLIP_IDLE]);
    clip_list_add_moves(&list, &data->rules, kind);
    clip_list_add_states(&list, &data->rules, kind);
    clip_list_add_drawn(&list);
    return list;
}

void clip_list_free(ClipList *list)
{
    free(list->clips);
    *list = (ClipList){ 0 };
}

ArtShot clip_list_shot(const ClipList *list, const TimedClip *take, Ticks frame)
{
    if (take->loops)
        return art_loop(list->figure, take->clip->kind, take->name, list->variant, frame);
    const PoseCue cue = { take->name,   list->variant,   frame,           frame,
                          take->length, take->hit_frame, take->later_hits };
    return pose_choose(list->figure, &cue);
}

void clip_list_describe(const TimedClip *take, Text *text)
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
static Area clip_list_cell(const ArtShot *shot, const FigureLook *look)
{
    char name[POSE_NAME_SIZE];
    art_shot_name(shot, name);
    Area area = figure_bounds(shot, look);
    area.width = int_max(area.width, (int)strlen(name));
    return area;
}

static void clip_list_print_canvas(const Canvas *canvas, Text *text)
{
    const size_t size = ((size_t)canvas->width + 1) * sizeof(Cell);
    char *row = memory_new(size, 1);
    for (int y = 0; y < canvas->height; y++)
        text_printf(text, "%s\n", canvas_row(canvas, y, row, size));
    text_add(text, "\n");
    free(row);
}

/* Prints as many poses as fit, from `first` on, and returns the index of the next. */
static int clip_list_print_strip(const ClipList *list, const TimedClip *take, int first, int width,
                                 Text *text)
{
    const FigureLook look = { .reach = take->reach };
    ArtShot shot = { list->figure, take->clip, NULL, list->variant, 0 };
    int end = first;
    int used = 0;
    int top = 0;
    int bottom = 0;
    for (; end < take->clip->pose_count; end++) {
        shot.pose = &take->clip->poses[end];
        const Area cell = clip_list_cell(&shot, &look);
        if (end > first && used + cell.width > width)
            break;
        used += cell.width + POSE_GAP;
        top = int_min(top, cell.y);
        bottom = int_max(bottom, cell.y + cell.height);
    }

    Canvas *canvas = canvas_new(used, bottom - top + 1, true, false);
    for (int i = first, x = 0; canvas && i < end; i++) {
        shot.pose = &take->clip->poses[i];
        const Area cell = clip_list_cell(&shot, &look);
        char name[POSE_NAME_SIZE];
        art_shot_name(&shot, name);
        figure_draw(canvas, x - cell.x, -top, &shot, &look);
        canvas_text(canvas, x, bottom - top, (Style){ 0 }, name);
        x += cell.width + POSE_GAP;
    }
    if (canvas)
        clip_list_print_canvas(canvas, text);
    canvas_free(canvas);
    return end;
}

void clip_list_print(const ClipList *list, int width, Text *text)
{
    for (int i = 0; i < list->count; i++) {
        const TimedClip *take = &list->clips[i];
        clip_list_describe(take, text);
        text_add(text, "\n\n");
        for (int pose = 0; pose < take->clip->pose_count;)
            pose = clip_list_print_strip(list, take, pose, width, text);
    }
}
