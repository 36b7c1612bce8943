#include "ui/desk_timeline.h"

#include "base/number.h"
#include "ui/prompt.h"

#include <stdio.h>

enum {
    PAGE_TICKS = 5 * TICKS_PER_SECOND,
};

static void desk_seek_or_say(Desk *desk, Ticks position, const char *otherwise)
{
    if (position == NONE)
        app_notice(desk->app, "%s", otherwise);
    else
        desk_seek(desk, position);
}

static void command_run(Desk *desk, int unused)
{
    (void)unused;
    const bool stuck = desk->lab->seat == NONE || desk->panel.open;
    if (desk->tempo.paused && stuck && desk_position(desk) == match_length(desk->lab->now.match))
        desk_seek(desk, desk->panel.open ? lab_attempt_start(desk->lab) : 0);
    desk_pause(desk, !desk->tempo.paused);
}

static void command_step(Desk *desk, int ticks)
{
    desk_pause(desk, true);
    if (ticks > 0)
        desk_advance(desk, ticks);
    else
        desk_seek(desk, desk_position(desk) + ticks);
}

/* It plays on if it was playing. */
static void command_skip(Desk *desk, int ticks)
{
    const bool paused = desk->tempo.paused;
    desk_seek(desk, desk_position(desk) + ticks);
    desk_pause(desk, paused);
}

static void command_end(Desk *desk, int direction)
{
    desk_seek(desk, direction < 0 ? 0 : match_length(desk->lab->now.match));
}

static void command_attempt(Desk *desk, int unused)
{
    (void)unused;
    if (desk_position(desk) == lab_attempt_start(desk->lab))
        desk_seek(desk, desk_position(desk) - 1);
    desk_seek(desk, lab_attempt_start(desk->lab));
}

static void command_contact(Desk *desk, int direction)
{
    const Timeline *timeline = match_timeline(desk->lab->now.match);
    if (direction > 0)
        desk_seek_or_say(desk, timeline_next_contact(timeline, desk_position(desk)),
                         "There is no later contact.");
    else
        desk_seek_or_say(desk, timeline_previous_contact(timeline, desk_position(desk)),
                         "There is no earlier contact.");
}

static void command_jump(Desk *desk, int unused)
{
    (void)unused;
    const Ticks last = match_length(desk->lab->now.match) - 1;
    char question[64];
    char answer[NUMBER_SIZE] = "";
    int64_t tick = 0;
    snprintf(question, sizeof question, "Jump to which tick, from 0 to %d?", int_max(last, 0));
    if (!prompt_run(desk->app, &desk->screen, question, answer, sizeof answer))
        return;
    if (number_parse(answer, 1, &tick) == NUMBER_OK && tick >= 0 && tick <= last)
        desk_seek(desk, (Ticks)tick + 1);
    else
        app_notice(desk->app, "\"%s\" is not a tick from 0 to %d.", answer, int_max(last, 0));
}

static void command_speed(Desk *desk, int direction)
{
    tempo_shift(&desk->tempo, direction);
}

static void command_bookmark(Desk *desk, int direction)
{
    if (direction != 0)
        desk_seek_or_say(desk, lab_next_bookmark(desk->lab, direction),
                         "There is no bookmark that way.");
    else if (lab_toggle_bookmark(desk->lab))
        app_notice(desk->app, "Bookmarked. The up and down arrows go between bookmarks.");
}

static void command_cut(Desk *desk, int unused)
{
    (void)unused;
    lab_cut(desk->lab);
}

static void command_overlay(Desk *desk, int unused)
{
    (void)unused;
    desk->overlay = !desk->overlay;
}

const DeskCommand TIMELINE_COMMANDS[] = {
    { KEYS_SPACE, COMMAND_IN_PANEL, "Run or pause", command_run, 0 },
    { '.', COMMAND_SCRUBS, "Step forward", command_step, 1 },
    { ',', COMMAND_SCRUBS, "Step back", command_step, -1 },
    { ']', COMMAND_SCRUBS, "10 ticks forward", command_step, LEAP_TICKS },
    { '[', COMMAND_SCRUBS, "10 ticks back", command_step, -LEAP_TICKS },
    { KEYS_RIGHT, COMMAND_REPEATS, "5 seconds forward", command_skip, PAGE_TICKS },
    { KEYS_LEFT, COMMAND_REPEATS, "5 seconds back", command_skip, -PAGE_TICKS },
    { 'n', COMMAND_SCRUBS, "Next contact", command_contact, 1 },
    { 'p', COMMAND_SCRUBS, "Previous contact", command_contact, -1 },
    { 'j', 0, "Jump to a tick", command_jump, 0 },
    { '0', 0, "Back to the last reset", command_attempt, 0 },
    { KEYS_END, 0, "To the end", command_end, 1 },
    { 'm', 0, "Set or clear a bookmark", command_bookmark, 0 },
    { KEYS_DOWN, COMMAND_REPEATS, "Next bookmark", command_bookmark, 1 },
    { KEYS_UP, COMMAND_REPEATS, "Previous bookmark", command_bookmark, -1 },
    { '-', COMMAND_REPEATS, "Slower", command_speed, -1 },
    { '=', COMMAND_REPEATS, "Faster", command_speed, 1 },
    { KEYS_DELETE, 0, "Forget what follows", command_cut, 0 },
    { KEYS_TAB, 0, "Show or hide hitboxes", command_overlay, 0 },

    { '+', COMMAND_REPEATS, NULL, command_speed, 1 },
    { KEYS_HOME, 0, NULL, command_end, -1 },
    { 0 },
};
