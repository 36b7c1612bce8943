#include "ui/desk_training.h"

#include "lab/stretch.h"
#include "ui/desk_panel.h"
#include "ui/desk_setup.h"
#include "ui/prompt.h"

#include <stdio.h>

static void command_what_if(Desk *desk, int unused)
{
    (void)unused;
    desk->watching = false;
    desk_panel_run(desk);
}

static void command_setup(Desk *desk, int unused)
{
    (void)unused;
    desk_setup_run(desk);
}

static void command_view(Desk *desk, int unused)
{
    (void)unused;
    desk->watching = !desk->watching;
}

static void command_end_comparison(Desk *desk, int unused)
{
    (void)unused;
    lab_end_comparison(desk->lab);
}

static void command_today(Desk *desk, int unused)
{
    (void)unused;
    desk->watching = false;
    desk->shows_difference = lab_reload(desk->lab, desk->app->data, &desk->problems);
    if (!desk->lab->old.match)
        app_notice(desk->app, "These are today's rules already.");
}

static void command_retry(Desk *desk, int unused)
{
    (void)unused;
    lab_retry(desk->lab);
}

static void command_save_replay(Desk *desk, int unused)
{
    (void)unused;
    app_save_replay(desk->app, desk->lab->now.match);
}

static void command_difference(Desk *desk, int unused)
{
    (void)unused;
    Ticks tick = NONE;
    if (desk->lab->old.match) {
        const Difference difference = lab_difference(desk->lab);
        tick = difference.outcome.tick != NONE ? difference.outcome.tick : difference.timing.tick;
    }
    if (tick == NONE)
        app_notice(desk->app, "There is no difference to go to.");
    else
        desk_seek(desk, tick + 1);
}

static void command_reset(Desk *desk, int place)
{
    lab_reset(desk->lab, (LabPlace)place, NULL);
    keyboard_release_all(&desk->app->keyboard);
    desk->shows_difference = false;
}

static void command_state(Desk *desk, int loads)
{
    if (!loads) {
        lab_save_state(desk->lab, desk->state_slot);
    } else if (lab_load_state(desk->lab, desk->state_slot, &desk->problems)) {
        keyboard_release_all(&desk->app->keyboard);
        desk->shows_difference = false;
    }
    app_notice(desk->app, "State %d %s.", desk->state_slot + 1, loads ? "loaded" : "saved");
}

static void command_take_over(Desk *desk, int unused)
{
    (void)unused;
    Lab *lab = desk->lab;
    const World *world = match_world(lab->now.match);
    if (lab->recording != NONE)
        lab_stop_recording(lab);
    const int next = lab->seat + 1;
    lab_drive(lab, next < world->seat_count || lab->dummy.action != DUMMY_FOLLOWS_FILE
                       ? next % world->seat_count
                       : NONE);
    desk_seek(desk, desk_position(desk));
    if (lab->seat == NONE)
        return;
    lab->branches = true;
    if (world->fighters[lab->seat].mind.active)
        app_notice(desk->app, "P%d thinks for itself until a reset (1, 2 or 3).", lab->seat + 1);
    else
        app_notice(desk->app, "You have P%d from here, on the first player's keys. Space runs.",
                   lab->seat + 1);
}

static void command_record(Desk *desk, int unused)
{
    (void)unused;
    Lab *lab = desk->lab;
    keyboard_release_all(&desk->app->keyboard);
    if (lab->recording == NONE) {
        lab_start_recording(lab, desk->dummy_slot);
        app_notice(desk->app, "Your keys drive the dummy. The same command stops the recording.");
        return;
    }
    const int slot = lab->recording;
    const Ticks ticks = lab_stop_recording(lab);
    app_notice(desk->app, "Slot %d holds %d ticks.", slot + 1, ticks);
    desk->dummy_slot = (slot + (ticks > 0)) % DUMMY_SLOTS;
}

static void command_mark(Desk *desk, int end)
{
    LabMarks *marks = &desk->lab->marks;
    Ticks *mark = end ? &marks->to : &marks->from;
    const Ticks here = end ? desk_position(desk) : int_max(desk_position(desk) - 1, 0);
    *mark = *mark == here ? NONE : here;
    if (marks->to != NONE && marks->from >= marks->to)
        *(end ? &marks->from : &marks->to) = NONE;
}

static void command_test(Desk *desk, int unused)
{
    (void)unused;
    Ticks from = 0;
    Ticks to = 0;
    SavedStretch saved;
    lab_stretch(desk->lab, &from, &to);
    if (!stretch_save(desk->lab->now.match, from, to, &desk->app->options, ".", &saved,
                      &desk->problems))
        return;
    const Problem *caveat = problems_worst(&desk->problems);
    const char *check = saved.in_suite ? "make check runs it" : "ringside trace checks it";
    app_notice(desk->app, "Saved %s; %s.", saved.path, caveat ? caveat->message : check);
    problems_clear(&desk->problems);
}

static void command_leave(Desk *desk, int unused)
{
    (void)unused;
    char answer[8] = "";
    char question[96];
    snprintf(question, sizeof question, "Unsaved values: %d. Type y to leave without them.",
             desk->lab->edits.pending.count);
    if (desk->lab->edits.pending.count == 0 ||
        (prompt_run(desk->app, &desk->screen, question, answer, sizeof answer) &&
         (answer[0] == 'y' || answer[0] == 'Y')))
        app_leave(desk->app);
}

const DeskCommand TRAINING_COMMANDS[] = {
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
    { 'y', 0, "Save the stretch as a test", command_test, 0 },
    { KEYS_NONE, 0, "Save a replay", command_save_replay, 0 },
    { 'k', 0, "Show or hide the meters", command_view, 0 },
    { KEYS_NONE, 0, "Leave", command_leave, 0 },

    { 0 },
};
