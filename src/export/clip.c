#include "export/clip.h"

#include "base/memory.h"
#include "draw/fight.h"
#include "draw/meter_rows.h"
#include "draw/widgets.h"
#include "lab/frame_meter.h"

#include <stdlib.h>

enum {
    LABEL_WIDTH = 4,
    ADVANTAGE_WIDTH = 5,
    METER_MARGIN_ROWS = 2, /* the ruler and the key */
};

typedef struct {
    const Clip *clip;
    Canvas *canvas;
    FrameMeter meter;
    int meter_fighters;
    Snapshot snapshot;
    Ticks frame;
    ClipVisit *visit;
    void *context;
} Drawing;

static void clip_draw_meter(const Drawing *drawing, const Match *match)
{
    Canvas *canvas = drawing->canvas;
    const FrameMeter *meter = &drawing->meter;
    const Ticks tick = drawing->clip->from + drawing->frame;
    const Ticks start = match_attempt_start(match);
    MeterView view = { LABEL_WIDTH, canvas->width - LABEL_WIDTH - ADVANTAGE_WIDTH, 0, tick };
    view.first = frame_meter_window(meter, start, tick, view.width);
    const Note *contact = frame_meter_last_contact(meter, start, tick + 1);

    int y = drawing->clip->height;
    canvas_erase(canvas, (Area){ 0, y, canvas->width, canvas->height - y }, GROUND_BLACK);
    widget_text_right(canvas, canvas->width - 1, y, LOOK_QUIET, "adv");
    meter_rows_draw_ruler(canvas, &view, y++);
    unsigned drawn = 0;
    for (int i = 0; i < drawing->meter_fighters; i++, y++) {
        canvas_printf(canvas, 1, y, BOLD(scene_colour(&drawing->snapshot, i)), "%.2s",
                      scene_tag(&drawing->snapshot, i).text);
        drawn |= meter_rows_draw(canvas, &view, y, meter->ticks, tick + 1, i);
        if (contact && contact->advantage != NO_ADVANTAGE &&
            (i == contact->event.by || i == contact->event.to))
            meter_rows_draw_advantage(canvas, canvas->width - 1, y,
                                      i == contact->event.by ? contact->advantage
                                                             : -contact->advantage);
    }
    meter_rows_draw_key(canvas, (Area){ 1, y, canvas->width - 2, 1 }, drawn);
}

static bool clip_draw_tick(const Match *match, void *context)
{
    Drawing *drawing = context;
    const Clip *clip = drawing->clip;
    Canvas *canvas = drawing->canvas;
    Snapshot *snapshot = &drawing->snapshot;
    match_snapshot(match, snapshot);
    /* A scenario starts on the fight's first tick, and is about what the banner would hide. */
    if (snapshot->phase == PHASE_FIGHT && snapshot->phase_age >= snapshot->tick)
        snapshot->phase_age += 2 * TICKS_PER_SECOND;

    const Area area = { 0, 0, clip->width, clip->height };
    Scene scene = {
        .snapshot = snapshot, .scenery = clip->scenery, .stage = clip->stage, .flashes = true
    };
    canvas_clear(canvas);
    fight_frame(&scene, area);
    fight_draw(canvas, area, &scene, &(FightLook){ .shake = true, .overlay = clip->boxes });
    if (clip->caption) {
        const int width = int_min(canvas_text_width(canvas, clip->caption), area.width - 2);
        canvas_text_fit(canvas, (area.width - width) / 2, area.height - 1, width, LOOK_TEXT,
                        clip->caption);
    }
    if (clip->meter)
        clip_draw_meter(drawing, match);
    drawing->visit(canvas, drawing->frame++, drawing->context);
    return true;
}

static int clip_count_fighters(const Clip *clip, const FrameMeter *meter)
{
    int count = 0;
    for (Ticks tick = clip->from; tick <= clip->to; tick++)
        for (int i = count; i < MAX_FIGHTERS; i++)
            if (meter_activity(&meter->ticks[tick], i) != METER_ABSENT)
                count = i + 1;
    return count;
}

void clip_draw(const Clip *clip, Match *match, ClipVisit *visit, void *context)
{
    Drawing *drawing = memory_new(1, sizeof *drawing);
    drawing->clip = clip;
    drawing->visit = visit;
    drawing->context = context;
    int height = clip->height;
    if (clip->meter) {
        frame_meter_build(&drawing->meter, match, 0, clip->to + 1);
        drawing->meter_fighters = clip_count_fighters(clip, &drawing->meter);
        height += drawing->meter_fighters + METER_MARGIN_ROWS;
    }
    drawing->canvas = canvas_new(clip->width, height, true, true);
    drawing->canvas->rich = true;
    match_seek(match, clip->from);
    match_play(match, clip->to + 1, clip_draw_tick, drawing);
    canvas_free(drawing->canvas);
    frame_meter_free(&drawing->meter);
    free(drawing);
}
