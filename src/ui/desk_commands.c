/* The lab's commands. One table gives their keys, the menu and the hints. */
#include "base/number.h"
#include "draw/widgets.h"
#include "lab/stretch.h"
#include "ui/desk.h"
#include "ui/menu.h"
#include "ui/prompt.h"
#include "ui/results.h"

#include <stdio.h>
#include <string.h>

enum {
    LEAP_TICKS = 10,
    PAGE_TICKS = 5 * TICKS_PER_SECOND,
    MENU_COLUMN_WIDTH = 37,
    MENU_ROWS = 19,
};

static Ticks desk_position(const Desk *desk)
{
    return match_position(desk->lab->now.match);
}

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
    if (desk->paused && stuck && desk_position(desk) == match_length(desk->lab->now.match))
        desk_seek(desk, desk->panel.open ? lab_attempt_start(desk->lab) : 0);
    desk_pause(desk, !desk->paused);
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
    const bool paused = desk->paused;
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

static void command_speed(Desk *desk, int change)
{
    desk->speed = int_clamp(desk->speed + change, 0, DESK_SPEED_COUNT - 1);
}

static void command_bookmark(Desk *desk, int direction)
{
    if (direction != 0)
        desk_seek_or_say(desk, lab_next_bookmark(desk->lab, direction),
                         "There is no bookmark that way.");
    else if (lab_toggle_bookmark(desk->lab))
        app_notice(desk->app, "Bookmarked. The up and down arrows go between bookmarks.");
}

static void command_difference(Desk *desk, int unused)
{
    (void)unused;
    Ticks tick = NONE;
    if (desk->lab->old.match) {
        const Difference difference = lab_difference(desk->lab);
        tick = difference.outcome.tick != NONE ? difference.outcome.tick : difference.timing.tick;
    }
    desk_seek_or_say(desk, tick == NONE ? NONE : tick + 1, "There is no difference to go to.");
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

typedef enum {
    DO_WHAT_IF,
    DO_SETUP,
    DO_OVERLAY,
    DO_VIEW,
    DO_KEEP,
    DO_TODAY,
    DO_RETRY,
    DO_CUT,
    DO_SAVE_REPLAY,
} Errand;

static void command_errand(Desk *desk, int errand)
{
    switch ((Errand)errand) {
    case DO_WHAT_IF:
        desk->watching = false;
        desk_panel_run(desk);
        break;
    case DO_SETUP:
        desk_setup_run(desk);
        break;
    case DO_OVERLAY:
        desk->overlay = !desk->overlay;
        break;
    case DO_VIEW:
        desk->watching = !desk->watching;
        break;
    case DO_KEEP:
        lab_end_comparison(desk->lab);
        break;
    case DO_TODAY:
        desk->watching = false;
        desk->shows_difference = lab_reload(desk->lab, desk->app->data, &desk->problems);
        if (!desk->lab->old.match)
            app_notice(desk->app, "These are today's rules already.");
        break;
    case DO_RETRY:
        lab_retry(desk->lab);
        break;
    case DO_CUT:
        lab_cut(desk->lab);
        break;
    case DO_SAVE_REPLAY:
        results_save_replay(desk->app, desk->lab->now.match);
        break;
    }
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

enum {
    REPEATS = 1,
    MOVES = 2, /* it only moves along the timeline, and works in the panel too */
    SCRUBS = REPEATS | MOVES,
};

typedef struct {
    Key key;
    unsigned flags;
    const char *label; /* NULL keeps it out of the menu */
    void (*run)(Desk *desk, int argument);
    int argument;
} DeskCommand;

/* The menu has two columns of MENU_ROWS. */
static const DeskCommand COMMANDS[] = {
    { KEYS_ENTER, 0, "What if: change a number", command_errand, DO_WHAT_IF },
    { '/', 0, "Go to the difference", command_difference, 0 },
    { KEYS_BACKSPACE, 0, "Put the old meter away", command_errand, DO_KEEP },
    { KEYS_NONE, 0, "Run it under today's data", command_errand, DO_TODAY },
    { 'u', 0, "Fighters, dummy and slots", command_errand, DO_SETUP },
    { 'z', 0, "Record the dummy, or stop", command_record, 0 },
    { ';', 0, "Same inputs, fresh dummy", command_errand, DO_RETRY },
    { 'h', 0, "Take over the next seat", command_take_over, 0 },
    { '1', 0, "Reset to the left corner", command_reset, PLACE_LEFT },
    { '2', 0, "Reset to the middle", command_reset, PLACE_MIDDLE },
    { '3', 0, "Reset to the right corner", command_reset, PLACE_RIGHT },
    { '4', 0, "Save the state", command_state, false },
    { '5', 0, "Load the state", command_state, true },
    { 'i', 0, "Mark a stretch from here", command_mark, false },
    { 'o', 0, "Mark a stretch up to here", command_mark, true },
    { 'y', 0, "Save the stretch as a test", command_test, 0 },
    { KEYS_NONE, 0, "Save a replay", command_errand, DO_SAVE_REPLAY },
    { 'k', 0, "Show or hide the meters", command_errand, DO_VIEW },
    { KEYS_NONE, 0, "Leave", command_leave, 0 },

    { KEYS_SPACE, MOVES, "Run or pause", command_run, 0 },
    { '.', SCRUBS, "Step forward", command_step, 1 },
    { ',', SCRUBS, "Step back", command_step, -1 },
    { ']', SCRUBS, "10 ticks forward", command_step, LEAP_TICKS },
    { '[', SCRUBS, "10 ticks back", command_step, -LEAP_TICKS },
    { KEYS_RIGHT, REPEATS, "5 seconds forward", command_skip, PAGE_TICKS },
    { KEYS_LEFT, REPEATS, "5 seconds back", command_skip, -PAGE_TICKS },
    { 'n', SCRUBS, "Next contact", command_contact, 1 },
    { 'p', SCRUBS, "Previous contact", command_contact, -1 },
    { 'j', 0, "Jump to a tick", command_jump, 0 },
    { '0', 0, "Back to the last reset", command_attempt, 0 },
    { KEYS_END, 0, "To the end", command_end, 1 },
    { 'm', 0, "Set or clear a bookmark", command_bookmark, 0 },
    { KEYS_DOWN, REPEATS, "Next bookmark", command_bookmark, 1 },
    { KEYS_UP, REPEATS, "Previous bookmark", command_bookmark, -1 },
    { '-', REPEATS, "Slower", command_speed, -1 },
    { '=', REPEATS, "Faster", command_speed, 1 },
    { KEYS_DELETE, 0, "Forget what follows", command_errand, DO_CUT },
    { KEYS_TAB, 0, "Show or hide hitboxes", command_errand, DO_OVERLAY },

    { '+', REPEATS, NULL, command_speed, 1 },
    { KEYS_HOME, 0, NULL, command_end, -1 },
};

const KeyHelp DESK_HELP[] = {
    { "Esc", "every command, with its key" },
    { "Enter", "what if: change a number" },
    { "/", "go to the difference" },
    { "Space", "run or pause" },
    { ", . [ ]", "step 1 or 10 ticks" },
    { "P N", "previous or next contact" },
    { "J ← →", "jump to a tick, or 5 seconds" },
    { "M ↑ ↓", "set a bookmark, go to one" },
    { "- =", "slower or faster" },
    { "1 2 3", "reset: left, middle, right" },
    { "4 5", "save or load the state" },
    { "U Z", "set up or record the dummy" },
    { "H", "take over the next seat" },
    { "I O Y", "mark a stretch, save a test" },
    { "Tab K", "hitboxes, meters" },
    { "", "P1's keys drive your seat, and" },
    { "", "win over a command on the same key." },
    { 0 },
};

/* A key that the player has bound is the player's. */
static bool desk_has_key(const Desk *desk, Key key)
{
    return key != KEYS_NONE && (desk->lab->seat == NONE ||
                                bindings_find(&desk->app->keyboard.bindings, key).player != 0);
}

static void desk_do(Desk *desk, const DeskCommand *command)
{
    desk->app->notice_until = 0;
    command->run(desk, command->argument);
    desk_report(desk);
}

static const DeskCommand *desk_find_command(const TermEvent *event)
{
    const Key key = key_from_text(key_typed(event));
    for (int i = 0; key != KEYS_NONE && i < COUNT_OF(COMMANDS); i++)
        if (COMMANDS[i].key == key)
            return &COMMANDS[i];
    return NULL;
}

typedef struct {
    Desk *desk;
    const DeskCommand *chosen;
} DeskMenu;

static bool desk_menu_event(App *app, void *self, const TermEvent *event)
{
    DeskMenu *menu = self;
    int *cursor = &menu->desk->menu_cursor;
    const Nav nav = menu_nav(&app->keyboard.bindings, event);
    const int column =
        menu_cycle(*cursor / MENU_ROWS, 2, nav.action == NAV_CHOOSE ? NAV_NONE : nav.action);
    *cursor = column * MENU_ROWS + menu_move(*cursor % MENU_ROWS, MENU_ROWS, nav.action);
    if (nav.action == NAV_CHOOSE)
        menu->chosen = &COMMANDS[*cursor];
    else if (nav.action == NAV_NONE && event->type == TERM_KEY_PRESS)
        menu->chosen = desk_find_command(event);
    if (menu->chosen || nav.action == NAV_BACK)
        app_leave(app);
    return menu->chosen || nav.action != NAV_NONE;
}

static void desk_menu_draw(App *app, void *self, Canvas *canvas)
{
    Desk *desk = ((DeskMenu *)self)->desk;
    desk_draw(app, desk, canvas);
    const Area box = widget_centred(widget_whole(canvas), 2 * MENU_COLUMN_WIDTH + 6, MENU_ROWS + 2);
    const Area inside = widget_panel(canvas, box, "Lab");
    widget_hints(canvas, inside.x, box.y + box.height - 1,
                 " [↑↓←→] move  [Enter] choose  [Esc] back ");
    for (int i = 0; i < 2 * MENU_ROWS; i++) {
        const Area row = { inside.x + i / MENU_ROWS * (MENU_COLUMN_WIDTH + 2),
                           inside.y + i % MENU_ROWS, MENU_COLUMN_WIDTH, 1 };
        const bool chosen = i == desk->menu_cursor;
        const Key key = COMMANDS[i].key;
        menu_draw(canvas, row, &(MenuItem){ COMMANDS[i].label, NULL }, 1, chosen ? 0 : NONE);
        if (desk_has_key(desk, key))
            widget_text_right(canvas, row.x + row.width - 1, row.y,
                              chosen ? BADGE(COLOUR_YELLOW) : LOOK_KEY, key_label(key).text);
    }
}

bool desk_command(Desk *desk, const TermEvent *event, bool moving_only)
{
    const bool fresh = event->type == TERM_KEY_PRESS;
    DeskMenu menu = { desk, desk_find_command(event) };
    if (fresh && event->key == KEYS_ESCAPE && !moving_only)
        desk_run_over(desk,
                      (Screen){ .self = &menu, .event = desk_menu_event, .draw = desk_menu_draw });
    const DeskCommand *command = menu.chosen;
    if (!command || (moving_only && !(command->flags & MOVES)))
        return false;
    if (fresh || (command->flags & REPEATS))
        desk_do(desk, command);
    return true;
}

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

void desk_draw_hints(const Desk *desk, Canvas *canvas, Area area)
{
    const Lab *lab = desk->lab;
    const unsigned now = (desk->watching ? IN_VIEWER : IN_LAB) | (lab->old.match ? COMPARING : 0U) |
                         (lab->recording != NONE ? RECORDING : 0U) |
                         (lab->seat == NONE ? UNSEATED : 0U);
    int x = 0;
    int row = 0;
    for (int i = 0; i < COUNT_OF(HINTS); i++) {
        if ((HINTS[i].when & ~now) || !desk_has_key(desk, HINTS[i].key))
            continue;
        const bool fits = x + widget_hints_width(canvas, HINTS[i].hint) <= area.width;
        if (!fits && row + 1 == area.height)
            continue;
        row += !fits;
        x = fits ? x : 0;
        x += widget_hints(canvas, area.x + x, area.y + row, HINTS[i].hint) + 2;
    }
}
