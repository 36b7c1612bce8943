/* A room in the hall: the net game's own screen, with someone beside it who reports each result. */
#include "ui/hall/hall_ui.h"

#include "sim/query.h"
#include "ui/online/net_screen.h"

enum {
    ANSWER_MS = 10 * 1000, /* that an opponent has to take its seat */
    ABSENT_MS = ROOM_TIMEOUT_MS / 2,
    SETTLE_TRIES = 20,
    LOCAL_DELAY = 1,
};

typedef struct {
    HallUi *hall;
    Netplay *netplay;
    int64_t room;
    Visitor players[2];
    Watcher outer;

    int fight;     /* the last that was seen to begin */
    int finished;  /* how many were seen to end */
    int64_t match; /* that fight's id, once the hall has it */
    bool settled;
    bool desynced;
    bool met; /* the other seat has been taken */
    Millis opened, last_seen;
    Millis absent_until; /* this process stood still, so for a while a lost link is its own fault */
    bool gave_up;
} Steward;

static void steward_settle(Steward *steward, ResultKind kind, int winner)
{
    HallUi *hall = steward->hall;
    const Room *room = steward->netplay->room;
    for (int i = 0; i < SETTLE_TRIES && !steward->settled; i++) {
        if (!steward->match)
            steward->match = results_open(hall->visit, steward->players, steward->room,
                                          steward->fight, room->match);
        steward->settled =
            steward->match && results_settle(hall->visit, steward->match, kind, winner, room->match,
                                             hall->options.disk_bytes);
    }
    int points = 0;
    if (!steward->settled)
        app_notice(hall->app, "The hall is busy, and this match could not be recorded.");
    else if (results_points(hall->visit, steward->match, &points))
        app_notice(hall->app, "Your rating changes by %+d.", points);
    else
        app_notice(hall->app, "This match was not rated.");
    steward->settled = true;
}

/* Whoever left loses, unless the last round has been won already. */
static void steward_settle_early(Steward *steward, int leaver)
{
    const Room *room = steward->netplay->room;
    const World *world = match_world(room->match);
    const int leader = world->wins[1] > world->wins[0];
    if (steward->desynced)
        steward_settle(steward, RESULT_VOID, NONE);
    else if (world->wins[leader] >= room->data->rules.round.rounds_to_win &&
             world->wins[0] != world->wins[1])
        steward_settle(steward, RESULT_PLAYED, leader);
    else
        steward_settle(steward, RESULT_FORFEIT, !leaver);
}

static void steward_follow(Steward *steward, bool leaving)
{
    const Room *room = steward->netplay->room;
    const Millis now = net_now();
    if (now - steward->last_seen > ABSENT_MS)
        steward->absent_until = now + ROOM_TIMEOUT_MS;
    steward->last_seen = now;
    steward->desynced |= room->phase == ROOM_DESYNC;
    if (room->seat == NONE || !room->match)
        return;
    if (room->start.fight != steward->fight) {
        steward->fight = room->start.fight;
        steward->settled = false;
        steward->match = results_open(steward->hall->visit, steward->players, steward->room,
                                      steward->fight, room->match);
    }
    if (steward->settled)
        return;
    if (room->finished != steward->finished)
        steward_settle(steward, RESULT_PLAYED, world_match_winner(match_world(room->match)));
    else if (leaving || room->phase == ROOM_ENDED)
        steward_settle_early(steward,
                             leaving || now < steward->absent_until ? room->seat : !room->seat);
    steward->finished = room->finished;
}

/* Nobody else will come to an empty seat, so the room ends with it. */
static void steward_watch(App *app, void *self)
{
    Steward *steward = self;
    const Room *room = steward->netplay->room;
    steward_follow(steward, false);
    if (room->seat == NONE)
        steward->outer.run(app, steward->outer.self);
    hall_mind_idleness(steward->hall);
    const bool seated = room->lobby.seats[1].state != SEAT_EMPTY;
    steward->met |= seated;
    if (room->seat == 0 && room->phase == ROOM_LOBBY && !seated &&
        (steward->met || net_now() - steward->opened > ANSWER_MS)) {
        app_notice(app, steward->met ? "%s left." : "%s did not answer.",
                   steward->players[1].handle);
        steward->gave_up = true;
        app_quit(app);
    }
}

static Netplay *steward_open(Steward *steward, Role role, char socket[SOCKET_NAME_SIZE])
{
    App *app = steward->hall->app;
    const NetplayOptions options = {
        .room = { .role = role,
                  .fighter = role == ROLE_WATCHER ? NULL : steward->hall->options.fighter,
                  .delay = LOCAL_DELAY,
                  .seat_count = 2,
                  .seed = app->seed + (uint64_t)steward->room },
        .socket = visit_socket(steward->room, socket),
        .handles = { steward->players[0].handle, steward->players[1].handle },
    };
    steward->netplay = netplay_open(&options, app->data, net_now(), &app->problems);
    app_report(app);
    return steward->netplay;
}

static void steward_leave(void *self)
{
    steward_follow(self, true);
}

static void steward_run(Steward *steward)
{
    App *app = steward->hall->app;
    steward->opened = steward->last_seen = net_now();
    steward->outer = app->watcher;
    steward->netplay->before_leaving = steward_leave;
    steward->netplay->owner = steward;
    app->watcher = (Watcher){ steward_watch, steward };
    app_dismiss_notice(app);
    app_sound(app);
    net_screen_run(app, steward->netplay);
    app->watcher = steward->outer;
    if (steward->gave_up)
        app->quitting = steward->hall->idle;
}

void hall_room_host(HallUi *hall, const Visitor *other)
{
    char socket[SOCKET_NAME_SIZE];
    Steward steward = { .hall = hall,
                        .room = visit_room_number(hall->visit, ++hall->rooms),
                        .players = { *hall_visitor(hall, hall->visit->id), *other } };
    if (!steward_open(&steward, ROLE_HOST, socket)) {
        visit_queue(hall->visit, false);
    } else if (visit_pair(hall->visit, other->id, steward.room)) {
        steward_run(&steward);
        visit_leave_room(hall->visit);
        if (!steward.met)
            visit_queue(hall->visit, steward.players[0].queued);
    }
    netplay_close(steward.netplay);
}

void hall_room_enter(HallUi *hall, const Visitor *player, bool watches)
{
    char socket[SOCKET_NAME_SIZE];
    const Visitor *other = hall_visitor(hall, player->opponent);
    Steward steward = { .hall = hall, .room = player->room };
    const bool may_enter = other && other->room == player->room && (watches || player->seat == 1);
    if (may_enter) {
        steward.players[player->seat != 0] = *player;
        steward.players[player->seat == 0] = *other;
    }
    if (may_enter && steward_open(&steward, watches ? ROLE_WATCHER : ROLE_GUEST, socket))
        steward_run(&steward);
    else if (!may_enter)
        app_notice(hall->app, "That match is over.");
    if (!watches)
        visit_leave_room(hall->visit);
    netplay_close(steward.netplay);
}
