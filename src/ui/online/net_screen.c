#include "ui/online/net_screen.h"

#include "base/memory.h"
#include "draw/fight.h"
#include "ui/key_sheet.h"
#include "ui/online/net_draw.h"
#include "ui/results.h"
#include "ui/screen.h"
#include "ui/select.h"
#include "ui/select_draw.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    VIEW_WAITING,
    VIEW_SELECT,
    VIEW_FIGHT,
    VIEW_RESULTS,
    VIEW_ENDING
} View;

typedef struct {
    App *app;
    Netplay *netplay;
    Room *room;
    Seating seating;
    Results *results; /* while they show */
    MenuItem after[AFTER_COUNT];
    int fight;    /* the last that was seen to begin */
    int finished; /* and how many were seen to end */
    int notices;
    bool undecided; /* as in Select; the peers see the last fighter that the cursor was on */
    bool asking;    /* whether to leave */
    Snapshot snapshot;
} NetScreen;

static const KeyHelp HELP[] = {
    { "Esc", "leave; an online fight cannot pause" },
    { "Ctrl-C", "quit" },
    { "", "" },
    { "ping", "time to the other side and back" },
    { "delay", "ticks from a key to its effect" },
    { "rollback", "ticks just corrected" },
    { 0 },
};

static bool net_screen_is_full(const Room *room)
{
    for (int seat = 0; seat < room->seat_count; seat++)
        if (room->lobby.seats[seat].state < SEAT_CHOOSING)
            return false;
    return true;
}

static View net_screen_view(const NetScreen *screen)
{
    const Room *room = screen->room;
    if (room->phase == ROOM_ENDED)
        return VIEW_ENDING;
    if (room->phase == ROOM_FIGHT || room->phase == ROOM_DESYNC)
        return VIEW_FIGHT;
    if (screen->results)
        return VIEW_RESULTS;
    return room->phase == ROOM_LOBBY && net_screen_is_full(room) ? VIEW_SELECT : VIEW_WAITING;
}

static Select net_screen_select(const NetScreen *screen)
{
    const Room *room = screen->room;
    Select select = { .lineup.seat_count = room->seat_count, .last_seat = int_max(room->seat, 0) };
    for (int seat = 0; seat < room->seat_count; seat++) {
        const LobbySeat *from = &room->lobby.seats[seat];
        lineup_set_kind(&select.lineup, &room->data->rules, seat, from->kind);
        select.lineup.seats[seat].team = from->team;
        select.players[seat] = seat == room->seat ? 0 : NONE;
        select.remote[seat] = seat != room->seat;
        select.ready[seat] = from->state == SEAT_READY;
        select.undecided[seat] = seat == room->seat && screen->undecided;
    }
    return select;
}

static void net_screen_hide_results(NetScreen *screen)
{
    results_free(screen->results);
    screen->results = NULL;
}

static void net_screen_select_event(NetScreen *screen, const TermEvent *event)
{
    Room *room = screen->room;
    Select select = net_screen_select(screen);
    if (!select_event(&select, &room->data->rules, &screen->app->keyboard.bindings, event))
        screen->asking = true;
    else if (room->seat != NONE)
        room_choose(room, lineup_kind(&select.lineup, &room->data->rules, room->seat),
                    select.ready[room->seat]);
    screen->undecided = room->seat != NONE && select.undecided[room->seat];
}

/* A spectator's menu has only the last two rows. */
static int net_screen_first_choice(const Room *room)
{
    return room->seat == NONE ? AFTER_SAVE : AFTER_REMATCH;
}

/* The seat is not ready, so no fight that needs its keys can start. */
static Input net_screen_no_input(const Room *room, void *context)
{
    (void)room;
    (void)context;
    return (Input){ 0 };
}

static void net_screen_stay_connected(void *netplay)
{
    netplay_poll(netplay, net_now());
    netplay_tick(netplay, net_now(), net_screen_no_input, NULL);
}

static void net_screen_open_lab(NetScreen *screen, const Fact *fact)
{
    App *app = screen->app;
    app->meanwhile = net_screen_stay_connected;
    app->meanwhile_context = screen->netplay;
    debrief_open(&screen->results->debrief, app, fact);
    app->meanwhile = NULL;
}

static void net_screen_results_event(NetScreen *screen, const TermEvent *event)
{
    Room *room = screen->room;
    const int row = results_event(screen->results, screen->app, event);
    const Fact *fact = debrief_asked(&screen->results->debrief, screen->app, event);
    const bool waiting = room->seat != NONE && room->lobby.seats[room->seat].state == SEAT_READY;
    if (fact && waiting)
        app_notice(screen->app, "The rematch may start at any moment. Take it back first.");
    else if (fact && row == NONE)
        net_screen_open_lab(screen, fact);
    const int choice = row == NONE ? NONE : row + net_screen_first_choice(room);
    if (choice == AFTER_REMATCH || choice == AFTER_FIGHTERS) {
        const LobbySeat *own = &room->lobby.seats[room->seat];
        room_choose(room, own->kind, choice == AFTER_REMATCH && own->state != SEAT_READY);
    }
    if (choice == AFTER_FIGHTERS)
        net_screen_hide_results(screen);
    else if (choice == AFTER_SAVE)
        app_save_replay(screen->app, room->match);
    else if (choice == AFTER_LEAVE)
        app_leave(screen->app);
}

static bool net_screen_event(App *app, void *self, const TermEvent *event)
{
    NetScreen *screen = self;
    const View view = net_screen_view(screen);
    const Key key = event->type == TERM_KEY_PRESS ? key_typed(event) : KEYS_NONE;
    const bool escape = key == KEYS_ESCAPE;
    if (view == VIEW_ENDING || view == VIEW_WAITING) {
        if (escape || (key == KEYS_ENTER && view == VIEW_ENDING))
            app_leave(app);
    } else if (screen->asking && key == 'y') {
        app_leave(app);
    } else if (screen->asking && key != KEYS_NONE) {
        screen->asking = false;
        return view == VIEW_FIGHT && keyboard_event(&app->keyboard, event);
    } else if (view == VIEW_SELECT) {
        net_screen_select_event(screen, event);
    } else if (view == VIEW_RESULTS) {
        net_screen_results_event(screen, event);
    } else if (escape) {
        screen->asking = true;
    } else {
        return keyboard_event(&app->keyboard, event);
    }
    return false;
}

/* Keys are taken once for each real input, so a rollback never touches their latches. */
static Input net_screen_input(const Room *room, void *context)
{
    NetScreen *screen = context;
    Input inputs[MAX_SEATS];
    seating_take(&screen->seating, screen->app, &room->data->rules, match_world(room->match),
                 inputs);
    return inputs[room->seat];
}

static void net_screen_begin_fight(NetScreen *screen)
{
    const Room *room = screen->room;
    const bool cpu = screen->netplay->options.cpu;
    screen->fight = room->start.fight;
    net_screen_hide_results(screen);
    keyboard_release_all(&screen->app->keyboard);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        screen->seating.players[seat] = seat == room->seat && !cpu ? 0 : NONE;
        screen->seating.cpu[seat] = seat == room->seat && cpu;
    }
}

static void net_screen_follow_results(NetScreen *screen)
{
    const Room *room = screen->room;
    const int first = net_screen_first_choice(room);
    if (screen->finished != room->finished && rollback_is_over(&room->rollback)) {
        screen->finished = room->finished;
        screen->asking = false;
        net_screen_hide_results(screen);
        screen->results =
            results_new(room->match, &screen->seating, screen->after + first, AFTER_COUNT - first);
    }
    if (!screen->results)
        return;
    results_tick(screen->results);
    if (net_screen_is_full(room))
        memcpy(screen->results->matches_won, room->lobby.matches_won,
               sizeof room->lobby.matches_won);
    const bool ready = room->seat != NONE && room->lobby.seats[room->seat].state == SEAT_READY;
    screen->after[AFTER_REMATCH].label = ready ? "Rematch: waiting" : "Rematch";
    if (ready && !net_screen_is_full(room))
        net_screen_hide_results(screen);
}

/* Every piece of the picture reads the app's data, so the host's stands in for it meanwhile. */
static void net_screen_use_data(App *app, const GameData *data)
{
    game_data_retain(data);
    game_data_release(app->data);
    app->data = data;
}

static void net_screen_follow(NetScreen *screen)
{
    const Room *room = screen->room;
    net_screen_use_data(screen->app, room->data);
    if (room->phase == ROOM_FIGHT && screen->fight != room->start.fight)
        net_screen_begin_fight(screen);
    if (screen->notices != room->notices)
        app_notice(screen->app, "%s", room->notice);
    screen->notices = room->notices;
}

static void net_screen_tick(App *app, void *self)
{
    NetScreen *screen = self;
    Room *room = screen->room;
    netplay_tick(screen->netplay, net_now(), net_screen_input, screen);
    net_screen_follow(screen);
    net_screen_follow_results(screen);
    if (room->phase == ROOM_FIGHT && app->settings.sound) {
        rollback_snapshot(&room->rollback, &screen->snapshot);
        if (rollback_take_sounds(&room->rollback, &screen->snapshot) > 0)
            app_sound(app);
    }
}

static int net_screen_poll(App *app, void *self)
{
    NetScreen *screen = self;
    (void)app;
    /* Within one machine, the looks on each tick are soon enough. */
    if (screen->netplay->local)
        return NONE;
    netplay_poll(screen->netplay, net_now());
    net_screen_follow(screen);
    return transport_descriptor(screen->netplay->transport);
}

static void net_screen_draw_fight(NetScreen *screen, Canvas *canvas)
{
    const Room *room = screen->room;
    const App *app = screen->app;
    rollback_snapshot(&room->rollback, &screen->snapshot);
    FightLook look = seating_look(app, &screen->snapshot, rollback_position(&room->rollback),
                                  "[Esc] leave   [?] keys");
    if (room->phase != ROOM_FIGHT)
        look = (FightLook){ 0 };
    Scene scene = seating_scene(&screen->seating, app, &screen->snapshot);
    const Area area = { 0, 0, canvas->width, canvas->height - 1 };
    fight_frame(&scene, area);
    fight_draw(canvas, area, &scene, &look);
    net_draw_status(canvas, screen->netplay);
}

static void net_screen_draw(App *app, void *self, Canvas *canvas)
{
    NetScreen *screen = self;
    const Room *room = screen->room;
    const View view = net_screen_view(screen);
    if (view == VIEW_WAITING) {
        net_draw_waiting(canvas, screen->netplay, app->ticks);
    } else if (view == VIEW_SELECT) {
        const Select select = net_screen_select(screen);
        select_draw(&select, app, room->data, canvas);
        net_draw_lobby_line(canvas, room, false);
    } else if (view == VIEW_FIGHT || (view == VIEW_ENDING && room->cut_short)) {
        net_screen_draw_fight(screen, canvas);
    } else if (screen->results) {
        results_draw(screen->results, app, &screen->seating, canvas);
        net_draw_lobby_line(canvas, room, view == VIEW_RESULTS);
    }
    if (view == VIEW_ENDING)
        net_draw_ending(canvas, screen->netplay);
    else if (screen->asking && view != VIEW_WAITING)
        net_draw_question(canvas, screen->netplay);
    else
        net_draw_awaited(canvas, room);
}

void net_screen_run(App *app, Netplay *netplay)
{
    const GameData *own = game_data_retain(app->data);
    NetScreen *screen = memory_new(1, sizeof *screen);
    screen->app = app;
    screen->netplay = netplay;
    screen->room = netplay->room;
    screen->after[AFTER_REMATCH].label = "Rematch";
    screen->after[AFTER_FIGHTERS].label = "Change fighter";
    screen->after[AFTER_SAVE].label = "Save replay";
    screen->after[AFTER_LEAVE].label = "Leave";
    for (int seat = 0; seat < MAX_SEATS; seat++)
        screen->seating.players[seat] = NONE;

    /* Whichever seat this is, the first player's keys play it, so the others' must do nothing. */
    const Bindings bindings = app->keyboard.bindings;
    app->keyboard.bindings = bindings_of_first_player(&bindings);
    screen_run(app, &(Screen){ .self = screen,
                               .event = net_screen_event,
                               .tick = net_screen_tick,
                               .draw = net_screen_draw,
                               .poll = net_screen_poll,
                               .help = HELP,
                               .player_keys = true,
                               .unstoppable = true,
                               .frozen_data = true });
    app->keyboard.bindings = bindings;
    keyboard_release_all(&app->keyboard);
    netplay_leave(netplay);
    net_screen_use_data(app, own);
    game_data_release(own);
    net_screen_hide_results(screen);
    free(screen);
}
