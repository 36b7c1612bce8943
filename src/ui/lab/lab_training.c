#include "ui/lab/lab_training.h"

#include "lab/saved_test.h"
#include "ui/lab/lab_panel.h"
#include "ui/lab/lab_setup.h"
#include "ui/lab/lab_solve.h"
#include "ui/prompt.h"

#include <stdio.h>

static void command_what_if(LabUi *ui, int unused)
{
    (void)unused;
    ui->watching = false;
    lab_panel_run(ui);
}

static void command_solve(LabUi *ui, int unused)
{
    (void)unused;
    lab_solve_run(ui);
}

static void command_setup(LabUi *ui, int unused)
{
    (void)unused;
    lab_setup_run(ui);
}

static void command_view(LabUi *ui, int unused)
{
    (void)unused;
    ui->watching = !ui->watching;
}

static void command_end_comparison(LabUi *ui, int unused)
{
    (void)unused;
    lab_end_comparison(ui->lab);
}

static void command_today(LabUi *ui, int unused)
{
    (void)unused;
    ui->watching = false;
    ui->shows_difference = lab_reload(ui->lab, ui->app->data, &ui->problems);
    if (!ui->lab->old.match)
        app_notice(ui->app, "These are today's rules already.");
}

static void command_retry(LabUi *ui, int unused)
{
    (void)unused;
    lab_retry(ui->lab);
}

static void command_save_replay(LabUi *ui, int unused)
{
    (void)unused;
    app_save_replay(ui->app, ui->lab->now.match);
}

static void command_difference(LabUi *ui, int unused)
{
    (void)unused;
    Ticks tick = NONE;
    if (ui->lab->old.match) {
        const Difference difference = lab_difference(ui->lab);
        tick = difference.outcome.tick != NONE ? difference.outcome.tick : difference.timing.tick;
    }
    if (tick == NONE)
        app_notice(ui->app, "There is no difference to go to.");
    else
        lab_ui_seek(ui, tick + 1);
}

static void command_reset(LabUi *ui, int place)
{
    lab_reset(ui->lab, (LabPlace)place, NULL);
    keyboard_release_all(&ui->app->keyboard);
    ui->shows_difference = false;
}

static void command_state(LabUi *ui, int loads)
{
    if (!loads) {
        lab_save_state(ui->lab, ui->state_slot);
    } else if (lab_load_state(ui->lab, ui->state_slot, &ui->problems)) {
        keyboard_release_all(&ui->app->keyboard);
        ui->shows_difference = false;
    }
    app_notice(ui->app, "State %d %s.", ui->state_slot + 1, loads ? "loaded" : "saved");
}

static void command_take_over(LabUi *ui, int unused)
{
    (void)unused;
    Lab *lab = ui->lab;
    const World *world = match_world(lab->now.match);
    if (lab->recording != NONE)
        lab_stop_recording(lab);
    const int next = lab->seat + 1;
    lab_drive(lab, next < world->seat_count || lab->dummy.action != DUMMY_FOLLOWS_FILE
                       ? next % world->seat_count
                       : NONE);
    lab_ui_seek(ui, lab_ui_position(ui));
    if (lab->seat == NONE)
        return;
    lab->branches = true;
    if (world->fighters[lab->seat].mind.active)
        app_notice(ui->app, "P%d thinks for itself until a reset (1, 2 or 3).", lab->seat + 1);
    else
        app_notice(ui->app, "You have P%d from here, on the first player's keys. Space runs.",
                   lab->seat + 1);
}

static void command_record(LabUi *ui, int unused)
{
    (void)unused;
    Lab *lab = ui->lab;
    keyboard_release_all(&ui->app->keyboard);
    if (lab->recording == NONE) {
        lab_start_recording(lab, ui->dummy_slot);
        app_notice(ui->app, "Your keys drive the dummy. The same command stops the recording.");
        return;
    }
    const int slot = lab->recording;
    const Ticks ticks = lab_stop_recording(lab);
    app_notice(ui->app, "Slot %d holds %d ticks.", slot + 1, ticks);
    ui->dummy_slot = (slot + (ticks > 0)) % DUMMY_SLOTS;
}

static void command_mark(LabUi *ui, int end)
{
    LabMarks *marks = &ui->lab->marks;
    Ticks *mark = end ? &marks->to : &marks->from;
    const Ticks here = end ? lab_ui_position(ui) : int_max(lab_ui_position(ui) - 1, 0);
    *mark = *mark == here ? NONE : here;
    if (marks->to != NONE && marks->from >= marks->to)
        *(end ? &marks->from : &marks->to) = NONE;
}

static void command_test(LabUi *ui, int pinned)
{
    TestOrder order = { .options = &ui->app->options, .folder = ".", .pinned = pinned };
    SavedTest saved;
    if (ui->app->arcade) {
        app_notice(ui->app, "A visitor cannot save tests.");
        return;
    }
    lab_stretch(ui->lab, &order.from, &order.to);
    if (!saved_test_write(ui->lab->now.match, order, &saved, &ui->problems))
        return;
    const Problem *caveat = problems_worst(&ui->problems);
    const char *check = saved.in_suite ? "make check runs it" : "ringside trace checks it";
    app_notice(ui->app, "Saved %s; %s.", saved.path, caveat ? caveat->message : check);
    problems_clear(&ui->problems);
}

static void command_leave(LabUi *ui, int unused)
{
    (void)unused;
    char answer[8] = "";
    char question[96];
    snprintf(question, sizeof question, "Unsaved values: %d. Type y to leave without them.",
             ui->lab->edits.pending.count);
    if (ui->lab->edits.pending.count == 0 ||
        (prompt_run(ui->app, &ui->screen, question, answer, sizeof answer) &&
         (answer[0] == 'y' || answer[0] == 'Y')))
        app_leave(ui->app);
}

const LabCommand TRAINING_COMMANDS[] = {
    { KEYS_ENTER, 0, "What if: change a number", command_what_if, 0 },
    { '/', 0, "Go to the difference", command_difference, 0 },
    { KEYS_BACKSPACE, 0, "Put the old meter away", command_end_comparison, 0 },
    { KEYS_NONE, 0, "Run it under today's data", command_today, 0 },
    { 'u', 0, "Fighters, dummy and slots", command_setup, 0 },
    { 'z', 0, "Record the dummy, or stop", command_record, 0 },
    { ';', 0, "Same inputs, fresh dummy", command_retry, 0 },
    { 'h', 0, "Take over the next seat", command_take_over, 0 },
    { '1', 0, "Reset to the left corner", command_reset, PLACE_LEFT },
    { '2', 0, "Reset to the middle", command_reset, PLACE_MIDDLE },
    { '3', 0, "Reset to the right corner", command_reset, PLACE_RIGHT },
    { '4', 0, "Save the state", command_state, false },
    { '5', 0, "Load the state", command_state, true },
    { 'i', 0, "Mark a stretch from here", command_mark, false },
    { 'o', 0, "Mark a stretch up to here", command_mark, true },
    { 'y', 0, "Save the stretch as a test", command_test, false },
    { KEYS_NONE, 0, "The same, with its data pinned", command_test, true },
    { 'l', 0, "Solve this moment", command_solve, 0 },
    { KEYS_NONE, 0, "Save a replay", command_save_replay, 0 },
    { 'k', 0, "Show or hide the meters", command_view, 0 },
    { KEYS_NONE, 0, "Leave", command_leave, 0 },

    { 0 },
};
