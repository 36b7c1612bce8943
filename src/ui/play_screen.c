#include "ui/play_screen.h"

#include "sim/query.h"
#include "ui/pause_screen.h"
#include "ui/results.h"
#include "ui/screen.h"
#include "ui/select_screen.h"
#include "ui/settings_screen.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    PAUSE_RESUME,
    PAUSE_DEBUG,
    PAUSE_RESTART,
    PAUSE_FIGHTERS,
    PAUSE_SETTINGS,
    PAUSE_LEAVE,
    PAUSE_COUNT
} PauseChoice;

typedef struct {
    Lineup *lineup;
    const PlayOptions *options;
    LocalMatch local;
    Results *results; /* while they show */
    MenuItem after[AFTER_COUNT];
    int32_t matches_won[MAX_SEATS]; /* by team, before this one */
    bool wants_pause;
} Play;

static const char *play_leave_label(const Play *play)
{
    return play->options->from_menu ? "Main menu" : "Quit";
}

static void play_hide_results(Play *play)
{
    results_free(play->results);
    play->results = NULL;
}

/* A recording keeps every match in one history. Otherwise each has its own, to be saved alone. */
static void play_start(Play *play, App *app)
{
    LocalMatch *local = &play->local;
    const Lineup *lineup = play->lineup;
    const uint64_t seed = app->seed++;
    if (play->results)
        memcpy(play->matches_won, play->results->matches_won, sizeof play->matches_won);
    play_hide_results(play);

    const bool continues = local->match && local->recorder;
    if (continues)
        local_match_reload(local, app);
    Setup setup =
        lineup_setup(lineup, &(continues ? match_data(local->match) : app->data)->rules, seed);
    setup.skip_countdown = local->debugging;
    if (continues) {
        match_restart(local->match, &setup);
    } else {
        match_free(local->match);
        local->match = match_new(app->data, &setup);
    }
    lineup_players(lineup, &app->keyboard.bindings, local->seating.players);
    for (int seat = 0; seat < lineup->seat_count; seat++) {
        local->seating.cpu[seat] = lineup->seats[seat].cpu;
        if (lineup->seats[seat].cpu)
            match_set_source(local->match, seat, source_cpu(lineup->seats[seat].spec, seed, seat));
    }
    keyboard_release_all(&app->keyboard);
    local_match_pause(local, app, local->debugging);
}

static void play_change_fighters(Play *play, App *app)
{
    if (select_screen_run(app, play->lineup))
        play_start(play, app);
}

static void play_pause(Play *play, App *app)
{
    LocalMatch *local = &play->local;
    const MenuItem items[PAUSE_COUNT] = {
        [PAUSE_RESUME] = { "Resume", NULL },
        [PAUSE_DEBUG] = { local->debugging ? "Leave debug mode" : "Debug mode", NULL },
        [PAUSE_RESTART] = { "Restart match", NULL },
        [PAUSE_FIGHTERS] = { "Change fighters", NULL },
        [PAUSE_SETTINGS] = { "Settings", NULL },
        [PAUSE_LEAVE] = { play_leave_label(play), NULL },
    };
    const int choice = pause_screen_run(app, local, items, PAUSE_COUNT);
    play->wants_pause = false;
    if (choice == PAUSE_DEBUG) {
        local_match_debug(local, app, !local->debugging);
    } else if (choice == PAUSE_RESTART) {
        play_start(play, app);
    } else if (choice == PAUSE_FIGHTERS) {
        play->wants_pause = !select_screen_run(app, play->lineup);
        if (!play->wants_pause)
            play_start(play, app);
    } else if (choice == PAUSE_SETTINGS) {
        settings_screen_run(app);
        lineup_players(play->lineup, &app->keyboard.bindings, local->seating.players);
        play->wants_pause = true;
    } else if (choice == PAUSE_LEAVE) {
        app_leave(app);
    }
}

static void play_results_event(Play *play, App *app, const TermEvent *event)
{
    const int choice = results_event(play->results, app, event);
    const Fact *fact = debrief_asked(&play->results->debrief, app, event);
    if (fact && choice == NONE)
        debrief_open(&play->results->debrief, app, fact);
    else if (choice == AFTER_REMATCH)
        play_start(play, app);
    else if (choice == AFTER_FIGHTERS)
        play_change_fighters(play, app);
    else if (choice == AFTER_SAVE)
        app_save_replay(app, play->local.match);
    else if (choice == AFTER_LEAVE)
        app_leave(app);
}

static bool play_event(App *app, void *self, const TermEvent *event)
{
    Play *play = self;
    if (play->results && play->local.debugging && key_typed(event) == ',')
        play_hide_results(play);
    if (play->results) {
        play_results_event(play, app, event);
        return false;
    }
    if (event->type == TERM_KEY_PRESS && key_typed(event) == KEYS_ESCAPE) {
        play_pause(play, app);
        return true;
    }
    return local_match_event(&play->local, app, event);
}

/* A win counts when one person has beaten CPUs alone, outside debug mode. */
static void play_record_win(const Play *play, App *app, int32_t winner)
{
    const Lineup *lineup = play->lineup;
    const World *world = match_world(play->local.match);
    const Fighter *person = NULL;
    int people = 0;
    for (int seat = 0; seat < lineup->seat_count; seat++) {
        if (!lineup->seats[seat].cpu) {
            person = &world->fighters[seat];
            people++;
        }
    }
    if (people != 1 || person->team != winner || play->local.debugging)
        return;
    const char *id = match_data(play->local.match)->rules.names.fighters[person->kind].id;
    records_earn(&app->records, RECORD_WINS, id, 1, &app->problems);
    app_report(app);
}

static void play_show_results(Play *play, App *app)
{
    const int32_t winner = world_match_winner(match_world(play->local.match));
    play_record_win(play, app, winner);
    play->results = results_new(play->local.match, &play->local.seating, play->after, AFTER_COUNT);
    memcpy(play->results->matches_won, play->matches_won, sizeof play->matches_won);
    if (winner != NONE)
        play->results->matches_won[winner]++;
}

static void play_tick(App *app, void *self)
{
    Play *play = self;
    LocalMatch *local = &play->local;
    if (play->results) {
        results_tick(play->results);
    } else if (play->wants_pause) {
        play_pause(play, app);
    } else {
        local_match_tick(local, app);
        if (match_world(local->match)->phase == PHASE_MATCH_OVER && !local->playback.paused)
            play_show_results(play, app);
    }
}

static void play_draw(App *app, void *self, Canvas *canvas)
{
    Play *play = self;
    if (play->results)
        results_draw(play->results, app, &play->local.seating, canvas);
    else
        local_match_draw(&play->local, app, canvas);
}

static void play_interrupted(App *app, void *self)
{
    Play *play = self;
    if (play->local.debugging)
        local_match_pause(&play->local, app, true);
    else
        play->wants_pause = !play->results;
}

static void play_reloaded(App *app, void *self)
{
    Play *play = self;
    if (!play->results)
        local_match_reload(&play->local, app);
}

/* A seat that nobody has keys for would only stand there. */
static void play_fill_empty_seats(App *app, Lineup *lineup)
{
    int players[MAX_SEATS];
    lineup_players(lineup, &app->keyboard.bindings, players);
    for (int seat = 0; seat < lineup->seat_count; seat++) {
        if (!lineup->seats[seat].cpu && players[seat] == NONE) {
            lineup->seats[seat].cpu = true;
            app_notice(app,
                       "The CPU plays the seats that have no keys. Bind more in ringside keys.");
        }
    }
}

void play_screen_run(App *app, Lineup *lineup, const PlayOptions *options, Problems *problems)
{
    Play *play = memory_new(1, sizeof *play);
    play->lineup = lineup;
    play->options = options;
    play->local.recorder = options->recorder;
    play->local.debugging = options->debug;
    play->local.playback.overlay = true;
    play->after[AFTER_REMATCH].label = "Rematch";
    play->after[AFTER_FIGHTERS].label = "Change fighters";
    play->after[AFTER_SAVE].label = "Save replay";
    play->after[AFTER_LEAVE].label = play_leave_label(play);
    play_fill_empty_seats(app, lineup);
    play_start(play, app);
    screen_run(app, &(Screen){ .self = play,
                               .event = play_event,
                               .tick = play_tick,
                               .draw = play_draw,
                               .interrupted = play_interrupted,
                               .reloaded = play_reloaded,
                               .help = LOCAL_MATCH_HELP,
                               .player_keys = true });
    local_match_pause(&play->local, app, false);
    recorder_close(options->recorder, play->local.match, problems);
    play_hide_results(play);
    match_free(play->local.match);
    free(play);
}
