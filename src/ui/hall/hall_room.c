/* A room in the hall: the net game's own screen, with someone beside it who reports each result. */
#include "ui/hall/hall_ui.h"

#include "sim/query.h"
#include "ui/online/net_screen.h"

#include <stdio.h>

enum {
    ANSWER_MS = 10 * 1000, /* that an opponent has to take its seat */
    SLOW_PASS_MS = 50,     /* what a pass of the loop takes beyond this is time lost */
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
    char verdict[PROBLEM_LINE_SIZE]; /* on the last that was settled */
    bool met;                        /* both seats have been taken */
    Millis opened, last_seen;
    Millis lost; /* of late, by this process standing still */
    bool closing;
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
    char *verdict = steward->verdict;
    if (!steward->settled)
        snprintf(verdict, PROBLEM_LINE_SIZE, "The hall is busy, and could not record the match.");
    else if (!results_points(hall->visit, steward->match, &points))
        snprintf(verdict, PROBLEM_LINE_SIZE, "The match was not rated.");
    else if (points == 0)
        snprintf(verdict, PROBLEM_LINE_SIZE, "Your rating stays as it is.");
    else
        snprintf(verdict, PROBLEM_LINE_SIZE, "Your rating changes by %+d.", points);
    app_notice(hall->app, "%s", verdict);
    steward->settled = true;
}

static bool is_out_of_step(const Room *room)
{
    return room->phase == ROOM_DESYNC || room->desync_tick > 0;
}

/* If so, a lost link is this side's own fault. */
static bool steward_was_absent(const Steward *steward)
{
    return steward->lost > ABSENT_MS;
}

/* Whoever left loses, unless the last round has been won already. */
static void steward_settle_early(Steward *steward, int leaver)
{
    const Room *room = steward->netplay->room;
    const World *world = match_world(room->match);
    const int leader = world->wins[1] > world->wins[0];
    if (is_out_of_step(room))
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
    const Millis lost = steward->lost + now - steward->last_seen - SLOW_PASS_MS;
    steward->lost = lost > 2 * ROOM_TIMEOUT_MS ? 2 * ROOM_TIMEOUT_MS : int_max((int)lost, 0);
    steward->last_seen = now;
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
                             leaving || steward_was_absent(steward) ? room->seat : !room->seat);
    steward->finished = room->finished;
}

static void steward_say_why(const Steward *steward)
{
    App *app = steward->hall->app;
    const Room *room = steward->netplay->room;
    const char *other = steward->players[room->options.role == ROLE_HOST].handle;
    if (room->options.role == ROLE_WATCHER)
        app_notice(app, "%s", steward->met ? "That match is over." : room->ending);
    else if (!steward->met)
        app_notice(app, "%s did not answer.", other);
    else if (is_out_of_step(room))
        app_notice(app, "%s %s", room->ending, steward->verdict);
    else if (steward_was_absent(steward))
        app_notice(app, "You stalled for too long. %s", steward->verdict);
    else
        app_notice(app, "%s has gone. %s", other, steward->verdict);
}

/* Nobody else will come to an empty seat, so the room ends with it. */
static void steward_watch(App *app, void *self)
{
    Steward *steward = self;
    const Room *room = steward->netplay->room;
    steward_follow(steward, false);
    if (room->options.role == ROLE_WATCHER)
        steward->outer.run(app, steward->outer.self);
    hall_mind_idleness(steward->hall);
    const bool seated = room->lobby.seats[1].state != SEAT_EMPTY;
    steward->met |= seated;
    const bool deserted = room->seat == 0 && room->phase == ROOM_LOBBY && !seated &&
                          (steward->met || net_now() - steward->opened > ANSWER_MS);
    if (deserted || room->phase == ROOM_ENDED) {
        steward_say_why(steward);
        steward->closing = true;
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
    if (steward->closing)
        app->quitting = steward->hall->idle;
}

/* One who was taken from the queue for nothing goes back into it. */
static void steward_return(const Steward *steward)
{
    HallUi *hall = steward->hall;
    visit_leave_room(hall->visit);
    hall_queue(hall, hall->queued && !steward->met);
}

void hall_room_host(HallUi *hall, const Visitor *other)
{
    char socket[SOCKET_NAME_SIZE];
    Steward steward = { .hall = hall,
                        .room = visit_room_number(hall->visit, ++hall->rooms),
                        .players = { *hall_visitor(hall, hall->visit->id), *other } };
    if (!steward_open(&steward, ROLE_HOST, socket)) {
        hall_queue(hall, false);
    } else if (visit_pair(hall->visit, other->id, steward.room)) {
        steward_run(&steward);
        steward_return(&steward);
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
        steward_return(&steward);
    netplay_close(steward.netplay);
}
