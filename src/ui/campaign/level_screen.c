#include "ui/campaign/level_screen.h"

#include "draw/widgets.h"
#include "load/find.h"
#include "sim/level.h"
#include "ui/campaign/level_summary.h"
#include "ui/pause_screen.h"
#include "ui/screen.h"
#include "ui/settings_screen.h"

#include <stdio.h>

enum {
    SETTLE_TICKS = 30, /* keys that were meant for the fight must not choose anything */
    HINT_SIZE = 96,
};

typedef enum {
    PAUSE_RESUME,
    PAUSE_RETRY,
    PAUSE_RESTART,
    PAUSE_DEBUG,
    PAUSE_SETTINGS,
    PAUSE_LEAVE,
    PAUSE_ALONE, /* last, since it shows only with a second player */
    PAUSE_COUNT
} PauseChoice;

typedef struct {
    Campaign *campaign;
    LocalMatch *local;
    int32_t saved_checkpoint;
    bool recorded;     /* this run's end is in the save */
    LevelRecord rival; /* the level's record before that */
    bool wants_pause;
} Run;

static const char *level_screen_id(const Run *run)
{
    const Match *match = run->local->match;
    return match_data(match)->rules.names.levels[match_world(match)->level].id;
}

/* A whole run is one history, so that it can be saved as one replay. A recording has them all. */
static void level_screen_start(Run *run, App *app, const Setup *setup, bool is_retry)
{
    LocalMatch *local = run->local;
    if (local->match && (is_retry || local->recorder)) {
        match_restart(local->match, setup);
    } else {
        const GameData *data = local->match ? match_data(local->match) : app->data;
        Match *match = match_new(data, setup);
        match_free(local->match);
        local->match = match;
    }
    run->saved_checkpoint = match_world(local->match)->course.checkpoint;
    run->recorded = false;
    if (app->keyboard.mode != KEY_MODE_HELD)
        keyboard_release_all(&app->keyboard);
    local_match_pause(local, app, local->debugging);
}

static void level_screen_start_level(Run *run, App *app, int32_t level)
{
    const Match *match = run->local->match;
    Setup setup = level_setup(&match_data(match)->rules, level, app->seed++);
    setup.seats[1].waits = match_world(match)->fighters[1].gone;
    level_screen_start(run, app, &setup, false);
}

static void level_screen_retry(Run *run, App *app, bool alone)
{
    const Match *match = run->local->match;
    const World *world = match_world(match);
    Setup setup = level_setup(&match_data(match)->rules, world->level, match_setup(match)->seed);
    level_resume(world, &setup);
    setup.tally.retries = int_min(setup.tally.retries + 1, MAX_TALLY);
    setup.seats[1].waits |= alone;
    level_screen_start(run, app, &setup, true);
}

static void level_screen_save(Run *run, App *app)
{
    const World *world = match_world(run->local->match);
    const LevelProgress *course = &world->course;
    Campaign *campaign = run->campaign;
    const char *id = level_screen_id(run);

    run->saved_checkpoint = course->checkpoint;
    run->recorded = world->phase != PHASE_FIGHT;
    run->rival = save_record(&campaign->save, id);
    if (world->winner == LEVEL_PLAYERS)
        save_clear(&campaign->save, id, course->tally, &app->problems);
    else if (course->checkpoint > 0)
        save_reach(&campaign->save, id, course->checkpoint, course->tally, &app->problems);
    app_report(app);
}

static void level_screen_pause(Run *run, App *app)
{
    LocalMatch *local = run->local;
    const MenuItem items[PAUSE_COUNT] = {
        [PAUSE_RESUME] = { "Resume", NULL },
        [PAUSE_RETRY] = { "Last checkpoint", NULL },
        [PAUSE_RESTART] = { "Restart level", NULL },
        [PAUSE_DEBUG] = { local->debugging ? "Leave debug mode" : "Debug mode", NULL },
        [PAUSE_SETTINGS] = { "Settings", NULL },
        [PAUSE_LEAVE] = { "Levels", NULL },
        [PAUSE_ALONE] = { "Retry without P2", NULL },
    };
    const bool alone = match_world(local->match)->fighters[1].gone;
    const int choice = pause_screen_run(app, local, items, PAUSE_COUNT - alone);
    run->wants_pause = choice == PAUSE_SETTINGS;
    if (choice == PAUSE_RETRY || choice == PAUSE_ALONE)
        level_screen_retry(run, app, choice == PAUSE_ALONE);
    else if (choice == PAUSE_RESTART)
        level_screen_start_level(run, app, match_world(local->match)->level);
    else if (choice == PAUSE_DEBUG)
        local_match_debug(local, app, !local->debugging);
    else if (choice == PAUSE_SETTINGS)
        settings_screen_run(app);
    else if (choice == PAUSE_LEAVE)
        app_leave(app);
}

static void level_screen_sum_up(Run *run, App *app)
{
    LocalMatch *local = run->local;
    const SummaryChoice choice = level_summary_run(app, local, &run->campaign->save, &run->rival);
    const int32_t level = match_world(local->match)->level;
    if (choice == SUMMARY_BACK)
        local_match_pause(local, app, true);
    else if (choice == SUMMARY_LEVELS)
        app_leave(app);
    else
        level_screen_start_level(run, app, level + (choice == SUMMARY_NEXT));
}

static bool level_screen_event(App *app, void *self, const TermEvent *event)
{
    Run *run = self;
    const World *world = match_world(run->local->match);
    const Key key = event->type == TERM_KEY_PRESS ? key_typed(event) : KEYS_NONE;
    const bool settled =
        world->phase == PHASE_MATCH_OVER || world->tick - world->phase_start >= SETTLE_TICKS;
    const bool goes_on =
        key == KEYS_ENTER || (settled && !run->local->debugging && key != KEYS_NONE &&
                              menu_nav(&app->keyboard.bindings, event).action == NAV_CHOOSE);
    if (key == KEYS_ESCAPE)
        level_screen_pause(run, app);
    else if (goes_on && world->winner == LEVEL_ENEMIES)
        level_screen_retry(run, app, false);
    else
        return local_match_event(run->local, app, event);
    return true;
}

/* A latched direction would walk the player straight back into the pit. */
static void level_screen_stop_fallers(const Run *run, App *app)
{
    const Events *events = match_events(run->local->match);
    for (int i = 0; i < events->count && app->keyboard.mode != KEY_MODE_HELD; i++) {
        const Event *event = &events->list[i];
        if (event->type == EVENT_FALL && event->to < match_world(run->local->match)->seat_count)
            stick_clear(&app->keyboard.sticks[run->local->seating.players[event->to]]);
    }
}

static void level_screen_tick(App *app, void *self)
{
    Run *run = self;
    LocalMatch *local = run->local;
    if (run->wants_pause) {
        level_screen_pause(run, app);
        return;
    }
    const Ticks position = match_position(local->match);
    local_match_tick(local, app);
    if (match_position(local->match) != position)
        level_screen_stop_fallers(run, app);

    const World *world = match_world(local->match);
    run->recorded &= world->phase != PHASE_FIGHT;
    if (world->course.checkpoint > run->saved_checkpoint ||
        (world->phase != PHASE_FIGHT && !run->recorded))
        level_screen_save(run, app);
    if (world->phase == PHASE_MATCH_OVER && world->winner == LEVEL_PLAYERS &&
        !local->playback.paused)
        level_screen_sum_up(run, app);
}

static void level_screen_draw(App *app, void *self, Canvas *canvas)
{
    const Run *run = self;
    const World *world = match_world(run->local->match);
    const Key join = app->keyboard.bindings.keys[1][BUTTON_A1];
    char hint[HINT_SIZE];
    local_match_draw(run->local, app, canvas);
    if (world->winner == LEVEL_ENEMIES) {
        canvas_fill(canvas, (Area){ 0, canvas->height - 2, canvas->width, 1 }, LOOK_TEXT, ' ');
        snprintf(hint, sizeof hint, "[Enter] try again from the %s   [Esc] menu",
                 world->course.checkpoint > 0 ? "checkpoint" : "start");
        widget_hints_centred(canvas, canvas->width / 2, canvas->height - 2, hint);
    } else if (world->phase == PHASE_FIGHT && world->fighters[1].gone && join != KEYS_NONE &&
               !app->keyboard.borrowing) {
        snprintf(hint, sizeof hint, "[%s] a second player joins", key_label(join).text);
        widget_hints(canvas, canvas->width - 1 - widget_hints_width(canvas, hint),
                     canvas->height - 2, hint);
    }
}

static void level_screen_interrupted(App *app, void *self)
{
    Run *run = self;
    if (run->local->debugging)
        local_match_pause(run->local, app, true);
    else
        run->wants_pause = match_world(run->local->match)->phase == PHASE_FIGHT;
}

static void level_screen_reloaded(App *app, void *self)
{
    local_match_reload(((Run *)self)->local, app);
}

/* A recording cannot go on under data that has lost its level, so that keeps its own. */
static Setup level_screen_first_setup(App *app, LocalMatch *local, int32_t level)
{
    if (!local->match || !local->recorder) {
        match_free(local->match);
        local->match = NULL;
        return level_setup(&app->data->rules, level, app->seed++);
    }
    local_match_reload(local, app);
    const Rules *rules = &match_data(local->match)->rules;
    const int32_t found = rules_find_level(rules, app->data->rules.names.levels[level].id);
    return level_setup(rules, int_max(found, 0), app->seed++);
}

void level_screen_run(App *app, Campaign *campaign, int32_t level, bool from_checkpoint)
{
    Run run = { .campaign = campaign, .local = &campaign->local };
    const LevelRecord record =
        save_record(&campaign->save, app->data->rules.names.levels[level].id);
    Setup setup = level_screen_first_setup(app, run.local, level);
    if (from_checkpoint) {
        setup.checkpoint = record.checkpoint;
        setup.tally = record.run;
    }
    run.local->seating = (Seating){ .players = { 0, 1, NONE, NONE } };
    keyboard_release_all(&app->keyboard);
    level_screen_start(&run, app, &setup, false);
    screen_run(app, &(Screen){ .self = &run,
                               .event = level_screen_event,
                               .tick = level_screen_tick,
                               .draw = level_screen_draw,
                               .interrupted = level_screen_interrupted,
                               .reloaded = level_screen_reloaded,
                               .help = LOCAL_MATCH_HELP,
                               .player_keys = true });
    if (match_world(run.local->match)->phase == PHASE_FIGHT)
        level_screen_save(&run, app);
    local_match_pause(run.local, app, false);
}
