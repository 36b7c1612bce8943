#include "ui/lab/lab_meters.h"

#include "base/number.h"
#include "draw/meter_rows.h"
#include "draw/widgets.h"

enum {
    LABEL_WIDTH = 8,
    ADVANTAGE_WIDTH = 5,
    BAR_COLUMN = 29,
};

static void lab_ui_mark_bar(Canvas *canvas, Area bar, Ticks position, Ticks length, Style style,
                            uint32_t code)
{
    if (position != NONE)
        canvas_put(canvas, bar.x + int_scale(position, bar.width - 1, int_max(length, 1)), bar.y,
                   style, code);
}

static void lab_ui_draw_bar(const Lab *lab, Canvas *canvas, Area bar)
{
    const Timeline *timeline = match_timeline(lab->now.match);
    const Ticks length = timeline->length;
    const Ticks position = match_position(lab->now.match);
    canvas_fill(canvas, bar, LOOK_FAINT, U'─');
    /* One contact to a column, since an hour has thousands. */
    for (Ticks at = timeline_next_contact(timeline, 0); at != NONE;) {
        lab_ui_mark_bar(canvas, bar, at, length, PLAIN(COLOUR_RED), U'┼');
        const int column = int_scale(at, bar.width - 1, length);
        at = timeline_next_contact(timeline,
                                   int_max(at, int_scale(column + 1, length, bar.width - 1) - 1));
    }
    for (int i = 1; i < timeline->entry_count; i++)
        lab_ui_mark_bar(canvas, bar, timeline->entries[i].position, length, LOOK_QUIET, U'│');
    for (int i = 0; i < lab->marks.bookmark_count; i++)
        lab_ui_mark_bar(canvas, bar, lab->marks.bookmarks[i], length, BOLD(COLOUR_CYAN), 'M');
    lab_ui_mark_bar(canvas, bar, lab->marks.from, length, BOLD(COLOUR_GREEN), '[');
    lab_ui_mark_bar(canvas, bar, lab->marks.to, length, BOLD(COLOUR_GREEN), ']');
    lab_ui_mark_bar(canvas, bar, position, length, LOOK_KEY, U'●');
}

static void lab_ui_describe_seats(const Lab *lab, Text *text)
{
    const Dummy *dummy = &lab->dummy;
    const bool guards = dummy->action < DUMMY_CPU && dummy->guard != DUMMY_NO_GUARD;
    if (lab->recording != NONE)
        text_printf(text, "recording slot %d", lab->recording + 1);
    else if (lab->seat == NONE)
        text_add(text, lab->origin == LAB_SCENARIO ? "scenario" : "replay");
    else if (dummy->action == DUMMY_FOLLOWS_FILE)
        text_printf(text, "you are P%d", lab->seat + 1);
    else if (guards && dummy->action == DUMMY_STANDS)
        text_printf(text, "dummy: %s", DUMMY_GUARD_NAMES[dummy->guard]);
    else
        text_printf(text, "dummy: %s", DUMMY_ACTION_NAMES[dummy->action]);
    if (lab->edits.pending.count > 0)
        text_printf(text, ", %d unsaved", lab->edits.pending.count);
}

void lab_ui_draw_status(const LabUi *ui, Canvas *canvas, Area row)
{
    const Lab *lab = ui->lab;
    const Ticks position = match_position(lab->now.match);
    const Ticks length = match_length(lab->now.match);
    const char *running = position < length ? " PLAYING " : "  LIVE   ";
    char speed[NUMBER_SIZE];
    int x = row.x + canvas_text(canvas, row.x, row.y,
                                BADGE(ui->playback.paused ? COLOUR_YELLOW : COLOUR_GREEN),
                                ui->playback.paused ? " PAUSED  " : running);
    x += canvas_printf(canvas, x, row.y, ui->playback.notch == 0 ? LOOK_QUIET : LOOK_KEY, " %sx",
                       number_format(playback_speed(&ui->playback), HUNDRED, speed));
    x += position == 0 ? canvas_text(canvas, x, row.y, LOOK_STRONG, " start")
                       : canvas_printf(canvas, x, row.y, LOOK_STRONG, " tick %d", position - 1);
    if (position < length)
        x += canvas_printf(canvas, x, row.y, LOOK_QUIET, " of %d", length - 1);
    x = int_max(x + 1, row.x + BAR_COLUMN);

    Text seats = { 0 };
    lab_ui_describe_seats(lab, &seats);
    const int right = row.x + row.width;
    const int width = widget_text_right(
        canvas, right, row.y, lab->recording != NONE ? BOLD(COLOUR_RED) : LOOK_QUIET, seats.bytes);
    text_free(&seats);
    if (right - width - 1 - x > 1)
        lab_ui_draw_bar(lab, canvas, (Area){ x, row.y, right - width - 1 - x, 1 });
}

static int lab_ui_runs(const LabUi *ui)
{
    return ui->lab->old.match ? 2 : 1;
}

int lab_ui_meter_rows(const LabUi *ui, int most)
{
    int present = 0;
    for (int i = 0; i < ui->snapshot.fighter_count; i++)
        present += ui->snapshot.fighters[i].present;
    /* Enemies come and go, and the picture must not jump when they do. */
    present = ui->snapshot.in_level ? MAX_FIGHTERS : present;
    return 1 + lab_ui_runs(ui) * int_min(present, int_max((most - 1) / lab_ui_runs(ui), 2));
}

const Note *lab_ui_contact(const LabUi *ui, const LabRun *run, const Finding *finding)
{
    const Lab *lab = ui->lab;
    const FrameMeter *meter = &run->meter;
    if (!ui->shows_difference || finding->tick == NONE)
        return frame_meter_last_contact(meter, lab_attempt_start(lab),
                                        match_position(lab->now.match));
    for (int i = frame_meter_note_from(meter, finding->tick); i < meter->note_count; i++) {
        const Note *note = &meter->notes[i];
        if (note->tick >= int_min(finding->tick + TICKS_PER_SECOND / 2, lab_attempt_end(lab)))
            break;
        if (event_is_contact(&note->event) && note->event.by == finding->by)
            return note;
    }
    return frame_meter_last_contact(meter, lab_attempt_start(lab), finding->tick + 1);
}

/* With too few rows for all: those in the difference or the contact, and then the rest. */
static unsigned lab_ui_choose_fighters(const LabUi *ui, const Finding *finding, int room)
{
    const Note *contact = lab_ui_contact(ui, &ui->lab->now, finding);
    const int32_t first[] = { finding->by, finding->to, contact ? contact->event.by : NONE,
                              contact ? contact->event.to : NONE, ui->lab->seat };
    unsigned chosen = 0;
    for (int i = -COUNT_OF(first); i < ui->snapshot.fighter_count; i++) {
        const int32_t fighter = i < 0 ? first[i + COUNT_OF(first)] : i;
        if (fighter != NONE && __builtin_popcount(chosen) < room &&
            (i < 0 || ui->snapshot.fighters[i].present))
            chosen |= 1U << fighter;
    }
    return chosen;
}

static void lab_ui_draw_advantage(Canvas *canvas, int right, int y, const Note *contact,
                                  int fighter)
{
    if (!contact || contact->advantage == NO_ADVANTAGE ||
        (fighter != contact->event.by && fighter != contact->event.to))
        return;
    meter_rows_draw_advantage(
        canvas, right, y, fighter == contact->event.by ? contact->advantage : -contact->advantage);
}

static void lab_ui_draw_ruler(const LabUi *ui, Canvas *canvas, const MeterView *view, int y,
                              const Finding *finding)
{
    const LabMarks *marks = &ui->lab->marks;
    widget_text_right(canvas, view->x + view->width + ADVANTAGE_WIDTH, y, LOOK_QUIET, "adv");
    for (int i = 0; i < marks->bookmark_count; i++)
        meter_rows_draw_mark(canvas, view, y, marks->bookmarks[i] - 1, BOLD(COLOUR_CYAN), 'M');
    meter_rows_draw_mark(canvas, view, y, marks->from, BOLD(COLOUR_GREEN), '[');
    meter_rows_draw_mark(canvas, view, y, marks->to - 1, BOLD(COLOUR_GREEN), ']');
    meter_rows_draw_mark(canvas, view, y, finding->tick, BADGE(COLOUR_ORANGE), 'D');
    meter_rows_draw_ruler(canvas, view, y);
}

unsigned lab_ui_draw_meters(const LabUi *ui, Canvas *canvas, Area area, const Finding *finding)
{
    const Lab *lab = ui->lab;
    const int runs = lab_ui_runs(ui);
    MeterView view = { .x = area.x + (runs == 2 ? LABEL_WIDTH : LABEL_WIDTH / 2) - 1,
                       .cursor = match_position(lab->now.match) - 1 };
    view.width = area.x + area.width - ADVANTAGE_WIDTH - view.x;
    const bool looks_away = ui->shows_difference && finding->tick != NONE;
    const Ticks start = lab_attempt_start(lab);
    view.first = looks_away ? frame_meter_window(&lab->now.meter, start, finding->tick,
                                                 view.width - TICKS_PER_SECOND / 3)
                            : frame_meter_window(&lab->now.meter, start, view.cursor, view.width);
    lab_ui_draw_ruler(ui, canvas, &view, area.y, finding);

    const unsigned fighters = lab_ui_choose_fighters(ui, finding, (area.height - 1) / runs);
    unsigned drawn = 0;
    int y = area.y + 1;
    for (int side = 2 - runs; side < 2; side++) {
        const LabRun *run = side ? &lab->now : &lab->old;
        const Note *contact = lab_ui_contact(ui, run, finding);
        for (int i = 0; i < MAX_FIGHTERS; i++) {
            if (!(fighters >> i & 1))
                continue;
            if (runs == 2)
                canvas_text(canvas, area.x, y, side ? BOLD(COLOUR_ORANGE) : LOOK_QUIET,
                            side ? "new" : "old");
            canvas_printf(canvas, view.x - 3, y, BOLD(scene_colour(&ui->snapshot, i)), "%.2s",
                          scene_tag(&ui->snapshot, i).text);
            drawn |= meter_rows_draw(canvas, &view, y, run->meter.ticks, lab_attempt_end(lab), i);
            lab_ui_draw_advantage(canvas, area.x + area.width, y++, contact, i);
        }
    }
    return drawn;
}
