#include "ui/desk_view.h"

#include "draw/buttons.h"
#include "draw/fight.h"
#include "draw/hud.h"
#include "draw/legend.h"
#include "draw/meter_rows.h"
#include "draw/overlay.h"
#include "draw/widgets.h"
#include "ui/desk_hints.h"
#include "ui/desk_meters.h"
#include "ui/desk_panel_view.h"

enum {
    LEAST_SCENE_ROWS = 10,
    OVERLAY_SCENE_ROWS = 15,
    ROOMY_HEIGHT = 30,
    SIDE_PANEL_WIDTH = 76,
    HISTORY_WIDTH = 21,
    HISTORY_ROWS = 12,
    LONGEST_HOLD = 999,
};

static Buttons desk_buttons(const Timeline *timeline, Ticks tick, int seat)
{
    const Input *input = &timeline->steps[tick].inputs[seat];
    return input->held | input->pressed;
}

/* Text in a side's own alignment, which covers a rope but gives way to a figure. */
static void desk_write_behind(Canvas *canvas, Area row, bool right, Style style, const char *text)
{
    const int width = int_min(canvas_text_width(canvas, text), row.width);
    const int x = right ? row.x + row.width - width : row.x;
    for (int i = 0; i < width; i++) {
        const uint32_t code = canvas_get(canvas, x + i, row.y).code;
        if (code != ' ' && code != (canvas->unicode ? U'─' : U'-'))
            return;
    }
    canvas_text_fit(canvas, x, row.y, width, style, text);
}

/* What the fighter is doing, then its inputs, the latest first, each with the ticks it lasted. */
static void desk_draw_history(const Desk *desk, Canvas *canvas, Area side, int seat)
{
    const Timeline *timeline = match_timeline(desk->lab->now.match);
    const FighterView *fighter = &desk->snapshot.fighters[seat];
    const Ticks start = lab_attempt_start(desk->lab);
    char names[BUTTONS_TEXT_SIZE];
    Text line = { 0 };
    if (fighter->present && desk->snapshot.seat_count > 2)
        text_printf(&line, "%s ", scene_tag(&desk->snapshot, seat).text);
    if (fighter->present)
        text_add(&line, fighter->move ? fighter->move : STATE_NAMES[fighter->state]);
    if (fighter->present && fighter->length > 0)
        text_printf(&line, " %d/%d", fighter->frame, fighter->length);
    desk_write_behind(canvas, side, seat % 2, BOLD(scene_colour(&desk->snapshot, seat)),
                      text_string(&line));

    Ticks tick = match_position(desk->lab->now.match) - 1;
    for (int row = 1; fighter->present && row < side.height && tick >= start; row++) {
        const Buttons buttons = desk_buttons(timeline, tick, seat);
        const Ticks last = tick;
        while (tick >= start && desk_buttons(timeline, tick, seat) == buttons)
            tick--;
        const char *name = buttons ? buttons_text(fighter, buttons, names) : "-";
        const Ticks held = int_min(last - tick, LONGEST_HOLD);
        text_clear(&line);
        if (seat % 2)
            text_printf(&line, "%s %3d", name, held);
        else
            text_printf(&line, "%3d %s", held, name);
        desk_write_behind(canvas, (Area){ side.x, side.y + row, side.width, 1 }, seat % 2,
                          buttons ? LOOK_TEXT : LOOK_QUIET, line.bytes);
    }
    text_free(&line);
}

static void desk_draw_histories(const Desk *desk, Canvas *canvas, const Camera *camera)
{
    const int pairs = (desk->snapshot.seat_count + 1) / 2;
    const Area view = camera->area;
    const int rows = int_clamp((camera->ground_row - view.y - 2) / pairs, 1, HISTORY_ROWS);
    for (int seat = 0; seat < desk->snapshot.seat_count; seat++) {
        const int x = seat % 2 ? view.x + view.width - HISTORY_WIDTH - 3 : view.x + 3;
        desk_draw_history(desk, canvas, (Area){ x, view.y + seat / 2 * rows, HISTORY_WIDTH, rows },
                          seat);
    }
}

/* The fight's own foot is cut off: its last row always, and its moves if the scene needs them. */
static void desk_draw_fight(Desk *desk, Canvas *canvas, Area area)
{
    const Seating seating = desk_seating(desk);
    Scene scene = seating_scene(&seating, desk->app, &desk->snapshot);
    const Area clip = canvas_confine(canvas, area);
    Area whole = { area.x, area.y, area.width, area.height + 1 };
    fight_frame(&scene, whole);
    if (scene.camera.area.height < LEAST_SCENE_ROWS) {
        whole.height += area.y + area.height - scene.camera.area.y - scene.camera.area.height;
        fight_frame(&scene, whole);
    }
    if (!desk->watching)
        scene.scenery = NULL;
    /* The opening banner would cover the very ticks that are being studied. */
    if (!desk->watching && desk->snapshot.phase == PHASE_FIGHT)
        desk->snapshot.phase_age = int_max(desk->snapshot.phase_age, 2 * TICKS_PER_SECOND);
    const bool shakes = desk->app->settings.shake && !desk->tempo.paused;
    /* In a low scene, the overlay's figures would cover the fighters' heads. */
    const bool figures = desk->overlay && scene.camera.area.height >= OVERLAY_SCENE_ROWS;
    scene.tint &= !desk->overlay;
    fight_draw(canvas, whole, &scene,
               &(FightLook){ .shake = shakes && !desk->overlay, .overlay = figures });
    if (desk->overlay && !figures)
        overlay_draw_shapes(canvas, &scene);
    if (!desk->watching && !figures)
        desk_draw_histories(desk, canvas, &scene.camera);
    canvas_clip(canvas, clip);
}

static void desk_draw_top(Desk *desk, Canvas *canvas, Area top)
{
    Area panel = top;
    if (desk->panel.open && top.width >= APP_MIN_WIDTH + SIDE_PANEL_WIDTH) {
        top.width -= SIDE_PANEL_WIDTH;
        panel = (Area){ top.x + top.width, top.y, SIDE_PANEL_WIDTH, top.height };
    } else if (desk->panel.open && top.height >= 2 * DESK_PANEL_ROWS) {
        top.height -= DESK_PANEL_ROWS;
        panel = (Area){ top.x, top.y + top.height, top.width, DESK_PANEL_ROWS };
    } else if (desk->panel.open && desk->tempo.paused) {
        top.height = 0;
    } else {
        panel.height = 0;
    }
    if (top.height > 0)
        desk_draw_fight(desk, canvas, top);
    if (panel.height > 0)
        desk_panel_draw(desk, canvas, panel);
}

/* Takes the rows that it fills from the top of the area. */
static void desk_write(Canvas *canvas, Area *area, Style style, const char *text)
{
    const int rows = int_min(widget_wrapped(canvas, *area, style, text), area->height);
    area->y += rows;
    area->height -= rows;
}

static void desk_write_difference(const Lab *lab, Canvas *canvas, Area *area,
                                  const Difference *difference)
{
    const Ticks last = lab_attempt_end(lab) - 1;
    const bool drifts =
        last >= lab_attempt_start(lab) && match_timeline(lab->old.match)->steps[last].hash !=
                                              match_timeline(lab->now.match)->steps[last].hash;
    const char *headline = "Every attack ends as it did, for the same damage.";
    if (difference->outcome.tick != NONE)
        headline = difference->outcome.why;
    else if (difference->timing.tick == NONE && drifts)
        headline = "The same outcome and timing. Only values such as position or health differ.";
    else if (difference->timing.tick == NONE)
        headline = "No difference in these inputs. Play on, and both run side by side.";
    desk_write(canvas, area, BOLD(COLOUR_ORANGE), headline);
    if (difference->timing.tick != NONE)
        desk_write(canvas, area, LOOK_TEXT, difference->timing.why);
}

static void desk_write_contact(const Desk *desk, Canvas *canvas, Area *area, const Note *contact)
{
    Text text = { 0 };
    text_printf(&text, "%.2s %s %s on tick %d", contact->sides, contact->move,
                difference_verb(contact), contact->tick);
    if (contact->event.type != EVENT_PARRIED) {
        text_add(&text, ": ");
        meter_explain_damage(&match_data(desk->lab->now.match)->rules, &contact->event, &text);
    }
    desk_write(canvas, area, LOOK_TEXT, text.bytes);
    text_free(&text);
}

static void desk_write_welcome(const Desk *desk, Canvas *canvas, Area *area)
{
    if (desk->lab->seat == NONE) {
        desk_write(canvas, area, LOOK_QUIET, "No contact yet. N goes to the next.");
        return;
    }
    const Scene scene = { .snapshot = &desk->snapshot,
                          .seats = { { .keys = desk->app->keyboard.bindings.keys[0] } },
                          .latched_keys = desk->app->keyboard.mode == KEY_MODE_LATCHED };
    const int width = int_min(area->width, APP_MIN_WIDTH);
    legend_draw_keys(canvas, (Area){ area->x - 1, area->y, 2 * width - 8, 1 }, &scene);
    area->y++;
    area->height--;
    desk_write(canvas, area, LOOK_QUIET,
               "Throw something, then press Enter to see it under other numbers.");
}

static void desk_draw_figures(const Desk *desk, Canvas *canvas, Area area, int meter_rows)
{
    const Lab *lab = desk->lab;
    const Finding nothing = { .tick = NONE, .by = NONE, .to = NONE };
    const Difference difference =
        lab->old.match ? lab_difference(lab) : (Difference){ nothing, nothing };
    const Finding *finding =
        difference.outcome.tick != NONE ? &difference.outcome : &difference.timing;
    const unsigned drawn =
        desk_draw_meters(desk, canvas, (Area){ area.x, area.y, area.width, meter_rows }, finding);

    Area text = { area.x, area.y + meter_rows, area.width, area.height - meter_rows };
    const Note *contact = desk_contact(desk, &lab->now, finding);
    if (lab->old.match)
        desk_write_difference(lab, canvas, &text, &difference);
    if (contact)
        desk_write_contact(desk, canvas, &text, contact);
    else if (!lab->old.match)
        desk_write_welcome(desk, canvas, &text);
    if (text.height > 0)
        meter_rows_draw_key(canvas, (Area){ text.x, text.y + text.height - 1, text.width, 1 },
                            drawn);
}

void desk_draw(App *app, void *self, Canvas *canvas)
{
    (void)app;
    Desk *desk = self;
    match_snapshot(desk->lab->now.match, &desk->snapshot);
    const int width = canvas->width - 2;
    const bool roomy = canvas->height >= ROOMY_HEIGHT;
    const bool comparing = desk->lab->old.match != NULL;
    const int hint_rows = roomy && !desk->watching && !desk->panel.open ? 2 : 1;
    const int spare = canvas->height - hud_rows(&desk->snapshot) - LEAST_SCENE_ROWS - hint_rows - 1;
    const int text_rows = 3 + comparing + (comparing && roomy);
    const int meter_rows = desk_meter_rows(desk, spare - text_rows - (roomy ? 6 : 0));
    const int rows = desk->watching ? 0 : int_min(meter_rows + text_rows, spare);
    const int top = canvas->height - rows - hint_rows - 1;

    desk_draw_top(desk, canvas, (Area){ 0, 0, canvas->width, top });
    desk_draw_status(desk, canvas, (Area){ 1, top, width, 1 });
    if (rows > 0)
        desk_draw_figures(desk, canvas, (Area){ 1, top + 1, width, rows }, meter_rows);
    if (desk->panel.open)
        widget_hints(
            canvas, 1, canvas->height - 1,
            "[←→] change  [/] search  [U] undo  [S] save  [Space] play  [Esc] close  [?] more");
    else
        desk_draw_hints(desk, canvas, (Area){ 1, canvas->height - hint_rows, width, hint_rows });
}
