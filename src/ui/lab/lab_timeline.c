#include "ui/lab/lab_timeline.h"

#include "base/number.h"
#include "ui/prompt.h"

#include <stdio.h>

enum {
    PAGE_TICKS = 5 * TICKS_PER_SECOND,
};

static void lab_ui_seek_or_say(LabUi *ui, Ticks position, const char *otherwise)
{
    if (position == NONE)
        app_notice(ui->app, "%s", otherwise);
    else
        lab_ui_seek(ui, position);
}

static void lab_step_forward(void *ui, Ticks ticks)
{
    lab_ui_advance(ui, ticks);
}

static void lab_step_to(void *ui, Ticks position)
{
    lab_ui_seek(ui, position);
}

/* Where a key would have nothing to do, the lab goes back first: 0 to the attempt before, and
 * Space to the start of what it can play. */
static void command_step(LabUi *ui, int key)
{
    const Lab *lab = ui->lab;
    const Ticks position = lab_ui_position(ui);
    const bool stuck =
        (lab->seat == NONE || ui->panel.open) && position == match_length(lab->now.match);
    if (key == KEYS_SPACE && ui->playback.paused && stuck)
        lab_ui_seek(ui, ui->panel.open ? lab_attempt_start(lab) : 0);
    if (key == '0' && position == lab_attempt_start(lab))
        lab_ui_seek(ui, position - 1);
    playback_command(&(Stepper){ &ui->playback, &ui->app->keyboard, lab->now.match, ui,
                                 lab_step_forward, lab_step_to },
                     (Key)key);
}

/* It plays on if it was playing. */
static void command_skip(LabUi *ui, int ticks)
{
    const bool paused = ui->playback.paused;
    lab_ui_seek(ui, lab_ui_position(ui) + ticks);
    lab_ui_pause(ui, paused);
}

static void command_end(LabUi *ui, int direction)
{
    lab_ui_seek(ui, direction < 0 ? 0 : match_length(ui->lab->now.match));
}

static void command_contact(LabUi *ui, int direction)
{
    const Timeline *timeline = match_timeline(ui->lab->now.match);
    if (direction > 0)
        lab_ui_seek_or_say(ui, timeline_next_contact(timeline, lab_ui_position(ui)),
                           "There is no later contact.");
    else
        lab_ui_seek_or_say(ui, timeline_previous_contact(timeline, lab_ui_position(ui)),
                           "There is no earlier contact.");
}

static void command_jump(LabUi *ui, int unused)
{
    (void)unused;
    const Ticks last = match_length(ui->lab->now.match) - 1;
    char question[64];
    char answer[NUMBER_SIZE] = "";
    int64_t tick = 0;
    snprintf(question, sizeof question, "Jump to which tick, from 0 to %d?", int_max(last, 0));
    if (!prompt_run(ui->app, &ui->screen, question, answer, sizeof answer))
        return;
    if (number_parse(answer, 1, &tick) == NUMBER_OK && tick >= 0 && tick <= last)
        lab_ui_seek(ui, (Ticks)tick + 1);
    else
        app_notice(ui->app, "\"%s\" is not a tick from 0 to %d.", answer, int_max(last, 0));
}

static void command_bookmark(LabUi *ui, int direction)
{
    if (direction != 0)
        lab_ui_seek_or_say(ui, lab_next_bookmark(ui->lab, direction),
                           "There is no bookmark that way.");
    else if (lab_toggle_bookmark(ui->lab))
        app_notice(ui->app, "Bookmarked. The up and down arrows go between bookmarks.");
}

static void command_cut(LabUi *ui, int unused)
{
    (void)unused;
    lab_cut(ui->lab);
}

const LabCommand TIMELINE_COMMANDS[] = {
    { KEYS_SPACE, COMMAND_IN_PANEL, "Run or pause", command_step, KEYS_SPACE },
    { '.', COMMAND_SCRUBS, "Step forward", command_step, '.' },
    { ',', COMMAND_SCRUBS, "Step back", command_step, ',' },
    { ']', COMMAND_SCRUBS, "10 ticks forward", command_step, ']' },
    { '[', COMMAND_SCRUBS, "10 ticks back", command_step, '[' },
    { KEYS_RIGHT, COMMAND_REPEATS, "5 seconds forward", command_skip, PAGE_TICKS },
    { KEYS_LEFT, COMMAND_REPEATS, "5 seconds back", command_skip, -PAGE_TICKS },
    { 'n', COMMAND_SCRUBS, "Next contact", command_contact, 1 },
    { 'p', COMMAND_SCRUBS, "Previous contact", command_contact, -1 },
    { 'j', 0, "Jump to a tick", command_jump, 0 },
    { '0', 0, "Back to the last reset", command_step, '0' },
    { KEYS_END, 0, "To the end", command_end, 1 },
    { 'm', 0, "Set or clear a bookmark", command_bookmark, 0 },
    { KEYS_DOWN, COMMAND_REPEATS, "Next bookmark", command_bookmark, 1 },
    { KEYS_UP, COMMAND_REPEATS, "Previous bookmark", command_bookmark, -1 },
    { '-', COMMAND_REPEATS, "Slower", command_step, '-' },
    { '=', COMMAND_REPEATS, "Faster", command_step, '=' },
    { KEYS_DELETE, 0, "Forget what follows", command_cut, 0 },
    { KEYS_TAB, 0, "Show or hide hitboxes", command_step, KEYS_TAB },

    { '+', COMMAND_REPEATS, NULL, command_step, '+' },
    { KEYS_HOME, 0, NULL, command_end, -1 },
    { 0 },
};
