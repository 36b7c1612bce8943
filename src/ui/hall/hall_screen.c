/* The hall's own screen, which keeps watch for an opponent behind any other that it leads to. */
#include "ui/hall/hall_ui.h"

#include "match/replay.h"
#include "ui/lab/lab_screen.h"
#include "ui/menu.h"
#include "ui/prompt.h"
#include "ui/title_screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    READ_MS = 250,
    KEPT_LABEL_SIZE = 2 * HANDLE_SIZE + 32,
};

static const KeyHelp HALL_HELP[] = {
    { "↑ ↓", "move" },
    { "← →", "between the menu and the visitors" },
    { "Enter", "choose; on a visitor, challenge, accept or watch" },
    { "Ctrl-C", "leave" },
    { "", "" },
    { "", "Leaving in the middle of a match is a loss." },
    { 0 },
};

/* The visitor that this one should open a room for, or NULL. */
static const Visitor *hall_opponent(const HallUi *hall, const Visitor *own)
{
    const Visitor *queued = NULL;
    for (const Visitor *other = hall->visitors; other < hall->visitors + hall->count; other++) {
        if (other == own || other->room || other->foreign)
            continue;
        if (own->challenges == other->id && other->challenges == own->id)
            return other;
        if (own->queued && other->queued && !queued)
            queued = other;
    }
    return queued;
}

static void hall_read(HallUi *hall)
{
    const int count = visit_list(hall->visit, hall->visitors);
    hall->count = int_max(count, 0);
    hall->next_read = clock_now() + MILLISECONDS(READ_MS);
    if (!hall->away)
        hall->ranked = results_ranking(&hall->visit->database, 0, hall->ranking);
    const Visitor *challenger = NULL;
    for (const Visitor *other = hall->visitors; other < hall->visitors + hall->count; other++)
        if (other->challenges == hall->visit->id && (!challenger || other->id == hall->challenger))
            challenger = other;
    if (challenger && challenger->id != hall->challenger) {
        app_notice(hall->app, "%s challenges you.%s", challenger->handle,
                   hall->away ? " Go back to the hall to accept." : "");
        app_sound(hall->app);
    }
    hall->challenger = challenger ? challenger->id : 0;
}

static bool hall_has_a_fight(const HallUi *hall)
{
    const Visitor *own = hall_visitor(hall, hall->visit->id);
    return own && (own->room || hall_opponent(hall, own));
}

/* Quitting unwinds whatever screens are open, as far as hall_step_out. */
static void hall_keep_watch(App *app, void *self)
{
    HallUi *hall = self;
    hall_mind_idleness(hall);
    if (clock_now() < hall->next_read)
        return;
    hall_read(hall);
    if (hall->away && hall_has_a_fight(hall))
        app_quit(app);
}

static void hall_step_out(HallUi *hall, void (*run)(HallUi *hall))
{
    hall->away = true;
    run(hall);
    hall->away = false;
    hall->app->quitting = hall->idle;
    hall->next_read = 0;
}

static void hall_play_alone(HallUi *hall)
{
    App *app = hall->app;
    const GameData *data = game_data_retain(app->data);
    const DataOptions options = app->options;
    title_screen_run(app);
    /* The set-up may have changed the rules, and the hall's are the operator's. */
    game_data_release(app->data);
    app->data = data;
    app->options = options;
}

static void hall_train(HallUi *hall)
{
    lab_screen_run_empty(hall->app);
}

static void hall_ask_handle(HallUi *hall)
{
    char handle[HANDLE_SIZE] = "";
    char question[PROBLEM_LINE_SIZE] = "Pick a handle, which the others will see:";
    App *app = hall->app;
    while (prompt_run(app, &hall->screen, question, handle, sizeof handle) &&
           !visit_set_handle(hall->visit, handle, &app->problems)) {
        snprintf(question, sizeof question,
                 "%s Pick another:", problems_worst(&app->problems)->message);
        problems_clear(&app->problems);
    }
}

/* The kept replays */

typedef struct {
    KeptMatch matches[MAX_LISTED];
    int count;
    int cursor;
} Archive;

static bool archive_event(App *app, void *self, const TermEvent *event)
{
    Archive *archive = self;
    const NavAction action = menu_nav(&app->keyboard.bindings, event).action;
    archive->cursor = menu_move(archive->cursor, archive->count + 1, action);
    if (action == NAV_CHOOSE && archive->cursor < archive->count) {
        char path[SOCKET_NAME_SIZE];
        ReplayReport report;
        Match *match = replay_read_file(visit_replay(archive->matches[archive->cursor].id, path),
                                        &report, &app->problems);
        app_report(app);
        Lab *lab = match ? lab_open(match, LAB_REPLAY) : NULL;
        if (lab)
            lab_screen_run(app, lab, &(LabOptions){ .watching = true });
        lab_free(lab);
    } else if (action == NAV_CHOOSE || action == NAV_BACK) {
        app_leave(app);
    }
    return action != NAV_NONE;
}

static void archive_draw(App *app, void *self, Canvas *canvas)
{
    (void)app;
    const Archive *archive = self;
    char labels[MAX_LISTED][KEPT_LABEL_SIZE];
    char about[KEPT_LABEL_SIZE] = "";
    MenuItem items[MAX_LISTED + 1];
    for (int i = 0; i < archive->count; i++) {
        const KeptMatch *match = &archive->matches[i];
        const int first = match->winner == 1;
        snprintf(labels[i], sizeof labels[i], "%s %s %s", match->handles[first],
                 match->winner == NONE ? "drew with" : "beat", match->handles[!first]);
        items[i] = (MenuItem){ labels[i], NULL };
        if (i == archive->cursor)
            snprintf(about, sizeof about, "%s against %s, %lld min ago%s.", match->fighters[first],
                     match->fighters[!first], (long long)(time(NULL) - match->started) / SIXTY,
                     match->forfeit ? "; the loser left" : "");
    }
    items[archive->count] = (MenuItem){ "Back", NULL };
    form_draw(canvas, "Replays", items, archive->count + 1, archive->cursor,
              archive->count ? about : "No match has been played here yet.");
}

static void hall_browse(HallUi *hall)
{
    Archive *archive = memory_new(1, sizeof *archive);
    archive->count = results_kept(hall->visit, archive->matches);
    screen_run(hall->app,
               &(Screen){ .self = archive, .event = archive_event, .draw = archive_draw });
    free(archive);
}

/* The menu and the visitors */

static void hall_choose_entry(HallUi *hall)
{
    const Visitor *own = hall_visitor(hall, hall->visit->id);
    if (hall->entry == HALL_QUEUE)
        hall_queue(hall, own && !own->queued);
    else if (hall->entry == HALL_ALONE)
        hall_step_out(hall, hall_play_alone);
    else if (hall->entry == HALL_TRAINING)
        hall_step_out(hall, hall_train);
    else if (hall->entry == HALL_REPLAYS)
        hall_step_out(hall, hall_browse);
    else if (hall->entry == HALL_HANDLE && hall->visit->guest)
        app_notice(hall->app, "Log in with an SSH key to have a handle and a rating.");
    else if (hall->entry == HALL_HANDLE)
        hall_step_out(hall, hall_ask_handle);
    else
        app_leave(hall->app);
}

static void hall_watch(HallUi *hall)
{
    hall_room_enter(hall, hall_visitor(hall, hall->chosen), true);
}

static void hall_choose_visitor(HallUi *hall, const Visitor *other)
{
    if (other->foreign)
        app_notice(hall->app, "%s runs another release of Ringside, so you cannot meet.",
                   other->handle);
    else if (other->room)
        hall_step_out(hall, hall_watch);
    else if (!visit_challenge(hall->visit, other->id))
        app_notice(hall->app, "Wait %d seconds between challenges.", CHALLENGE_GAP_SECONDS);
}

/* The next of the others, either way from the chosen one; or 0 if there are none. */
static int64_t hall_next_visitor(const HallUi *hall, int direction)
{
    const Visitor *chosen = hall_visitor(hall, hall->chosen);
    const int start = chosen ? (int)(chosen - hall->visitors) : -1;
    for (int step = 1; step <= hall->count; step++) {
        const Visitor *next =
            &hall->visitors[(start + direction * step + 2 * hall->count) % hall->count];
        if (next->id != hall->visit->id)
            return next->id;
    }
    return 0;
}

static bool hall_event(App *app, void *self, const TermEvent *event)
{
    HallUi *hall = self;
    const NavAction action = menu_nav(&app->keyboard.bindings, event).action;
    const Visitor *chosen = hall_visitor(hall, hall->chosen);
    if (action == NAV_RIGHT && !chosen)
        hall->chosen = hall->challenger ? hall->challenger : hall_next_visitor(hall, 1);
    else if (chosen && (action == NAV_LEFT || action == NAV_BACK))
        hall->chosen = 0;
    else if (chosen && (action == NAV_UP || action == NAV_DOWN))
        hall->chosen = hall_next_visitor(hall, action == NAV_UP ? -1 : 1);
    else if (action == NAV_CHOOSE && chosen)
        hall_choose_visitor(hall, chosen);
    else if (action == NAV_CHOOSE)
        hall_choose_entry(hall);
    else
        hall->entry =
            action == NAV_BACK ? HALL_LEAVE : menu_move(hall->entry, HALL_ENTRIES, action);
    if (action == NAV_CHOOSE)
        hall->next_read = 0;
    return action != NAV_NONE;
}

static void hall_tick(App *app, void *self)
{
    (void)app;
    HallUi *hall = self;
    const Visitor *own = hall_visitor(hall, hall->visit->id);
    if (!own || !hall_has_a_fight(hall))
        return;
    if (own->room)
        hall_room_enter(hall, own, false);
    else
        hall_room_host(hall, hall_opponent(hall, own));
    hall->chosen = 0;
    hall_read(hall);
}

bool hall_screen_run(App *app, Visit *visit, const HallOptions *options)
{
    HallUi *hall = memory_new(1, sizeof *hall);
    hall->app = app;
    hall->visit = visit;
    hall->options = *options;
    hall->screen = (Screen){ .self = hall,
                             .event = hall_event,
                             .tick = hall_tick,
                             .draw = hall_draw,
                             .help = HALL_HELP,
                             .unstoppable = true };
    app->last_key = clock_now();
    app->watcher = (Watcher){ hall_keep_watch, hall };
    hall_read(hall);
    for (int i = 0; i < hall->count; i++)
        if (hall->visitors[i].foreign)
            app_notice(app, "Some here run another release of Ringside, and you cannot meet them.");
    if (options->quick)
        hall_queue(hall, true);
    else if (!visit->named && !visit->guest)
        hall_step_out(hall, hall_ask_handle);
    screen_run(app, &hall->screen);
    app->watcher = (Watcher){ 0 };
    const bool idle = hall->idle;
    free(hall);
    return idle;
}
