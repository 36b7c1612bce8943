#include "ui/lab/lab_view.h"

#include "draw/buttons.h"
#include "draw/fight.h"
#include "draw/hud.h"
#include "draw/legend.h"
#include "draw/meter_rows.h"
#include "draw/overlay.h"
#include "draw/widgets.h"
#include "ui/lab/lab_meters.h"
#include "ui/lab/lab_panel_view.h"
#include "ui/lab/lab_ui.h"

/* The line of keys at the foot of the lab. */

enum {
    IN_LAB = 1,
    IN_VIEWER = 2,
    COMPARING = 4,
    RECORDING = 8,
    UNSEATED = 16,
};

/* In order of need, since the last may not fit. */
static const struct {
    unsigned when;
    Key key;
    const char *hint;
} HINTS[] = {
    { RECORDING, 'z', "[Z] stop recording" },
    { 0, KEYS_ESCAPE, "[Esc] menu" },
    { 0, KEYS_SPACE, "[Space] run/pause" },
    { 0, ',', "[,.] step" },
    { IN_VIEWER, KEYS_LEFT, "[←→] seek" },
    { IN_LAB, KEYS_ENTER, "[Enter] what if" },
    { UNSEATED, 'h', "[H] take over" },
    { IN_VIEWER, 'k', "[K] meters" },
    { IN_LAB | COMPARING, '/', "[/] difference" },
    { IN_LAB, 'l', "[L] solve" },
    { IN_LAB, 'u', "[U] dummy" },
    { IN_LAB, '2', "[123] reset" },
    { 0, 'n', "[PN] contact" },
    { IN_LAB, 'y', "[Y] save a test" },
    { 0, '-', "[-=] speed" },
    { IN_LAB, '4', "[45] save/load" },
    { IN_LAB, 'z', "[Z] record" },
    { 0, KEYS_TAB, "[Tab] hitboxes" },
    { 0, '?', "[?] keys" },
};

static void lab_ui_draw_hints(const LabUi *ui, Canvas *canvas, Area area)
{
    const Lab *lab = ui->lab;
    const unsigned now = (ui->watching ? IN_VIEWER : IN_LAB) | (lab->old.match ? COMPARING : 0U) |
                         (lab->recording != NONE ? RECORDING : 0U) |
                         (lab->seat == NONE ? UNSEATED : 0U);
    int x = 0;
    int row = 0;
    for (int i = 0; i < COUNT_OF(HINTS); i++) {
        if ((HINTS[i].when & ~now) || !lab_ui_has_key(ui, HINTS[i].key))
            continue;
        const bool fits = x + widget_hints_width(canvas, HINTS[i].hint) <= area.width;
        if (!fits && row + 1 == area.height)
            continue;
        row += !fits;
        x = fits ? x : 0;
        x += widget_hints(canvas, area.x + x, area.y + row, HINTS[i].hint) + 2;
    }
}

enum {
    LEAST_SCENE_ROWS = 10,
    OVERLAY_SCENE_ROWS = 15,
    ROOMY_HEIGHT = 30,
    SIDE_PANEL_WIDTH = 76,
    HISTORY_WIDTH = 21,
    HISTORY_ROWS = 12,
    LONGEST_HOLD = 999,
};

static Buttons lab_ui_buttons(const Timeline *timeline, Ticks tick, int seat)
{
    const Input *input = &timeline->steps[tick].inputs[seat];
    return input->held | input->pressed;
}

/* Text in a side's own alignment, which covers a rope but gives way to a figure. */
static void lab_ui_write_behind(Canvas *canvas, Area row, bool right, Style style, const char *text)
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
static void lab_ui_draw_history(const LabUi *ui, Canvas *canvas, Area side, int seat)
{
    const Timeline *timeline = match_timeline(ui->lab->now.match);
    const FighterView *fighter = &ui->snapshot.fighters[seat];
    const Ticks start = lab_attempt_start(ui->lab);
    char names[BUTTONS_TEXT_SIZE];
    Text line = { 0 };
    if (fighter->present && ui->snapshot.seat_count > 2)
        text_printf(&line, "%s ", scene_tag(&ui->snapshot, seat).text);
    if (fighter->present)
        text_add(&line, fighter->move ? fighter->move : STATE_NAMES[fighter->state]);
    if (fighter->present && fighter->length > 0)
        text_printf(&line, " %d/%d", fighter->frame, fighter->length);
    lab_ui_write_behind(canvas, side, seat % 2, BOLD(scene_colour(&ui->snapshot, seat)),
                        text_string(&line));

    Ticks tick = match_position(ui->lab->now.match) - 1;
    for (int row = 1; fighter->present && row < side.height && tick >= start; row++) {
        const Buttons buttons = lab_ui_buttons(timeline, tick, seat);
        const Ticks last = tick;
        while (tick >= start && lab_ui_buttons(timeline, tick, seat) == buttons)
            tick--;
        const char *name = buttons ? buttons_text(fighter, buttons, names) : "-";
        const Ticks held = int_min(last - tick, LONGEST_HOLD);
        text_clear(&line);
        if (seat % 2)
            text_printf(&line, "%s %3d", name, held);
        else
            text_printf(&line, "%3d %s", held, name);
        lab_ui_write_behind(canvas, (Area){ side.x, side.y + row, side.width, 1 }, seat % 2,
                            buttons ? LOOK_TEXT : LOOK_QUIET, line.bytes);
    }
    text_free(&line);
}

static void lab_ui_draw_histories(const LabUi *ui, Canvas *canvas, const Camera *camera)
{
    const int pairs = (ui->snapshot.seat_count + 1) / 2;
    const Area view = camera->area;
    const int rows = int_clamp((camera->ground_row - view.y - 2) / pairs, 1, HISTORY_ROWS);
    for (int seat = 0; seat < ui->snapshot.seat_count; seat++) {
        const int x = seat % 2 ? view.x + view.width - HISTORY_WIDTH - 3 : view.x + 3;
        lab_ui_draw_history(ui, canvas, (Area){ x, view.y + seat / 2 * rows, HISTORY_WIDTH, rows },
                            seat);
    }
}

/* The fight's own foot is cut off: its last row always, and its moves if the scene needs them. */
static void lab_ui_draw_fight(LabUi *ui, Canvas *canvas, Area area)
{
    const Seating seating = lab_ui_seating(ui);
    Scene scene = seating_scene(&seating, ui->app, &ui->snapshot);
    const Area clip = canvas_confine(canvas, area);
    Area whole = { area.x, area.y, area.width, area.height + 1 };
    fight_frame(&scene, whole);
    if (scene.camera.area.height < LEAST_SCENE_ROWS) {
        whole.height += area.y + area.height - scene.camera.area.y - scene.camera.area.height;
        fight_frame(&scene, whole);
    }
    if (!ui->watching)
        scene.scenery = NULL;
    /* The opening banner would cover the very ticks that are being studied. */
    if (!ui->watching && ui->snapshot.phase == PHASE_FIGHT)
        ui->snapshot.phase_age = int_max(ui->snapshot.phase_age, 2 * TICKS_PER_SECOND);
    const bool shakes = ui->app->settings.shake && !ui->playback.paused;
    /* In a low scene, the overlay's figures would cover the fighters' heads. */
    const bool figures = ui->playback.overlay && scene.camera.area.height >= OVERLAY_SCENE_ROWS;
    scene.tint &= !ui->playback.overlay;
    scene.exact = ui->playback.overlay;
    fight_draw(canvas, whole, &scene,
               &(FightLook){ .shake = shakes && !ui->playback.overlay, .overlay = figures });
    if (ui->playback.overlay && !figures)
        overlay_draw_shapes(canvas, &scene);
    if (!ui->watching && !figures)
        lab_ui_draw_histories(ui, canvas, &scene.camera);
    canvas_clip(canvas, clip);
}

static void lab_ui_draw_top(LabUi *ui, Canvas *canvas, Area top)
{
    Area panel = top;
    if (ui->panel.open && top.width >= APP_MIN_WIDTH + SIDE_PANEL_WIDTH) {
        top.width -= SIDE_PANEL_WIDTH;
        panel = (Area){ top.x + top.width, top.y, SIDE_PANEL_WIDTH, top.height };
    } else if (ui->panel.open && top.height >= 2 * LAB_PANEL_ROWS) {
        top.height -= LAB_PANEL_ROWS;
        panel = (Area){ top.x, top.y + top.height, top.width, LAB_PANEL_ROWS };
    } else if (ui->panel.open && ui->playback.paused) {
        top.height = 0;
    } else {
        panel.height = 0;
    }
    if (top.height > 0)
        lab_ui_draw_fight(ui, canvas, top);
    if (panel.height > 0)
        lab_panel_draw(ui, canvas, panel);
}

/* Takes the rows that it fills from the top of the area. */
static void lab_ui_write(Canvas *canvas, Area *area, Style style, const char *text)
{
    const int rows = int_min(widget_wrapped(canvas, *area, style, text), area->height);
    area->y += rows;
    area->height -= rows;
}

static void lab_ui_write_difference(const Lab *lab, Canvas *canvas, Area *area,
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
    lab_ui_write(canvas, area, BOLD(COLOUR_ORANGE), headline);
    if (difference->timing.tick != NONE)
        lab_ui_write(canvas, area, LOOK_TEXT, difference->timing.why);
}

static void lab_ui_write_contact(const LabUi *ui, Canvas *canvas, Area *area, const Note *contact)
{
    Text text = { 0 };
    text_printf(&text, "%.2s %s %s on tick %d", contact->sides, contact->move,
                difference_verb(contact), contact->tick);
    if (contact->event.type != EVENT_PARRIED) {
        text_add(&text, ": ");
        frame_meter_explain_damage(&match_data(ui->lab->now.match)->rules, &contact->event, &text);
    }
    lab_ui_write(canvas, area, LOOK_TEXT, text.bytes);
    text_free(&text);
}

static void lab_ui_write_welcome(const LabUi *ui, Canvas *canvas, Area *area)
{
    if (ui->lab->seat == NONE) {
        lab_ui_write(canvas, area, LOOK_QUIET, "No contact yet. N goes to the next.");
        return;
    }
    const Scene scene = { .snapshot = &ui->snapshot,
                          .seats = { { .keys = ui->app->keyboard.bindings.keys[0] } },
                          .key_mode = ui->app->keyboard.mode };
    const int width = int_min(area->width, APP_MIN_WIDTH);
    legend_draw_keys(canvas, (Area){ area->x - 1, area->y, 2 * width - 8, 1 }, &scene);
    area->y++;
    area->height--;
    lab_ui_write(canvas, area, LOOK_QUIET,
                 "Throw something, then press Enter to see it under other numbers.");
}

static void lab_ui_draw_figures(const LabUi *ui, Canvas *canvas, Area area, int meter_rows)
{
    Lab *lab = ui->lab;
    const Finding nothing = { .tick = NONE, .by = NONE, .to = NONE };
    const Difference difference =
        lab->old.match ? lab_difference(lab) : (Difference){ nothing, nothing };
    const Finding *finding =
        difference.outcome.tick != NONE ? &difference.outcome : &difference.timing;
    const unsigned drawn =
        lab_ui_draw_meters(ui, canvas, (Area){ area.x, area.y, area.width, meter_rows }, finding);

    Area text = { area.x, area.y + meter_rows, area.width, area.height - meter_rows };
    const Note *contact = lab_ui_contact(ui, &lab->now, finding);
    if (lab->old.match)
        lab_ui_write_difference(lab, canvas, &text, &difference);
    if (contact)
        lab_ui_write_contact(ui, canvas, &text, contact);
    else if (!lab->old.match)
        lab_ui_write_welcome(ui, canvas, &text);
    if (text.height > 0)
        meter_rows_draw_key(canvas, (Area){ text.x, text.y + text.height - 1, text.width, 1 },
                            drawn);
}

void lab_ui_draw(App *app, void *self, Canvas *canvas)
{
    (void)app;
    LabUi *ui = self;
    match_snapshot(ui->lab->now.match, &ui->snapshot);
    const int width = canvas->width - 2;
    const bool roomy = canvas->height >= ROOMY_HEIGHT;
    const bool comparing = ui->lab->old.match != NULL;
    const int hint_rows = roomy && !ui->watching && !ui->panel.open ? 2 : 1;
    const int spare = canvas->height - hud_rows(&ui->snapshot) - LEAST_SCENE_ROWS - hint_rows - 1;
    const int text_rows = 3 + comparing + (comparing && roomy);
    const int meter_rows = lab_ui_meter_rows(ui, spare - text_rows - (roomy ? 6 : 0));
    const int rows = ui->watching ? 0 : int_min(meter_rows + text_rows, spare);
    const int top = canvas->height - rows - hint_rows - 1;

    lab_ui_draw_top(ui, canvas, (Area){ 0, 0, canvas->width, top });
    lab_ui_draw_status(ui, canvas, (Area){ 1, top, width, 1 });
    if (rows > 0)
        lab_ui_draw_figures(ui, canvas, (Area){ 1, top + 1, width, rows }, meter_rows);
    if (ui->panel.open)
        widget_hints(
            canvas, 1, canvas->height - 1,
            "[←→] change  [/] search  [U] undo  [S] save  [Space] play  [Esc] close  [?] more");
    else
        lab_ui_draw_hints(ui, canvas, (Area){ 1, canvas->height - hint_rows, width, hint_rows });
}
