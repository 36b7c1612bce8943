/* host, join and watch. */
#include "base/memory.h"
#include "cli/output.h"
#include "cli/screen.h"
#include "cli/seats.h"
#include "net/netplay.h"
#include "sim/query.h"
#include "term/signals.h"
#include "ui/online/net_screen.h"

#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>

/* Rows for a command's options: those of all three, and those of the two that play. */
#define ONLINE_OPTIONS                                                                             \
    { "record", OPTION_FILE, "FILE", .help = "write a replay as the match goes on" },              \
        { "headless", OPTION_FLAG, .help = "use no terminal, and print each match's final hash" }, \
        { "matches",                                                                               \
          OPTION_NUMBER,                                                                           \
          "N",                                                                                     \
          .min = 1,                                                                                \
          .max = WIRE_MAX_FIGHTS,                                                                  \
          .fallback = 1,                                                                           \
          .help = "with --headless, leave after this many" },                                      \
        FIGHT_OPTIONS
#define ONLINE_PLAYER_OPTIONS                                                                      \
    { "fighter", OPTION_FIGHTER, "ID", .help = "be ready with this fighter at once" },             \
        { "delay",                                                                                 \
          OPTION_NUMBER,                                                                           \
          "TICKS",                                                                                 \
          .min = 0,                                                                                \
          .max = ROLLBACK_MAX_DELAY,                                                               \
          .fallback = NONE,                                                                        \
          .help = "input delay, in place of one that suits the ping" },                            \
        { "cpu", OPTION_TEXT, "LEVEL", .help = "let the CPU play your seat, at 0 to 1" },          \
        ONLINE_OPTIONS

static int online_read(const Args *args, NetplayOptions *options, Problems *problems)
{
    RoomOptions *room = &options->room;
    const bool headless = args_count(args, "headless") > 0;
    const char *address = room->role == ROLE_HOST ? args_text(args, "bind") : args->operands[0];
    room->code = args_text(args, "code");
    room->delay = NONE;
    options->record = args_text(args, "record");
    if (!address_parse(address ? address : "0.0.0.0", &options->address, problems) ||
        (room->code && !address_check_code(room->code, problems)))
        return args_usage_error(args, "%s", problems_worst(problems)->message);
    if (args_count(args, "matches") && !headless)
        return args_usage_error(args, "--matches is for --headless");
    if (room->role == ROLE_WATCHER)
        return STATUS_OK;

    const char *level = args_text(args, "cpu");
    room->fighter = args_text(args, "fighter");
    room->delay = (int)args_number(args, "delay");
    options->cpu = level || headless;
    options->spec = CPU_DEFAULT_SPEC;
    if (level && !cpu_spec_parse(level, &options->spec, NOWHERE, NULL, problems))
        return args_usage_error(args, "--cpu %s: %s", level, problems_worst(problems)->message);
    return STATUS_OK;
}

static void online_print_result(const Room *room)
{
    const Ticks ticks = room->rollback.confirmed;
    const World *world = match_world(room->match);
    const int32_t winner = world_match_winner(world);
    printf("match %d ticks %d hash %016" PRIx64 " winner ", room->start.fight, ticks,
           rollback_hash(&room->rollback, ticks - 1));
    int named = 0;
    for (int seat = 0; seat < room->seat_count; seat++)
        if (world->fighters[seat].team == winner)
            printf("%sP%d", named++ ? "," : "", seat + 1);
    puts(named ? "" : "none");
    output_flush();
}

/* What a headless run has said so far. */
typedef struct {
    int finished, notices, fight, awaited;
} Told;

static void online_tell(const Room *room, Told *told)
{
    Millis left;
    const int awaited = room_awaited(room, &left);
    if (told->notices != room->notices)
        output_note("%s", room->notice);
    if (room->phase == ROOM_FIGHT && told->fight != room->start.fight) {
        told->fight = room->start.fight;
        output_note("Match %d has begun.", told->fight);
    }
    if (awaited != NONE && told->awaited == NONE)
        output_note("Waiting for P%d.", awaited + 1);
    if (told->finished != room->finished && rollback_is_over(&room->rollback))
        online_print_result(room);
    *told = (Told){ room->finished, room->notices, told->fight, awaited };
}

static void online_run_headless(Netplay *netplay, int matches)
{
    Room *room = netplay->room;
    Told told = { .awaited = NONE };
    Pacer pacer;
    const bool catching = signals_open();
    if (room->options.role == ROLE_HOST) {
        printf("listening on %s\n", netplay->address);
        output_flush();
    }
    pacer_start(&pacer, clock_now());
    while (room->phase != ROOM_ENDED && !signals_take(SIGNAL_QUIT)) {
        const Micros wait = pacer_deadline(&pacer) - clock_now();
        struct pollfd socket = { transport_descriptor(netplay->transport), POLLIN, 0 };
        poll(&socket, 1, wait > 0 ? (int)(wait / MILLISECONDS(1)) + 1 : 0);
        if (signals_take(SIGNAL_SUSPEND))
            signals_stop_job();
        netplay_poll(netplay, net_now());
        online_tell(room, &told);
        for (int due = pacer_take_due(&pacer, clock_now()); due > 0; due--) {
            bot_attend(room, matches);
            netplay_tick(netplay, net_now(), NULL, NULL);
            online_tell(room, &told);
        }
    }
    netplay_leave(netplay);
    if (catching)
        signals_close();
}

/* A headless run fails unless it saw all of its matches. A person may leave at any time. */
static int online_report(const Netplay *netplay, int matches)
{
    const Room *room = netplay->room;
    const bool failed = room->failed || room->finished < matches;
    if (failed || room->cut_short)
        output_note("%s", room->ending);
    if (netplay->replay[0] && room->cut_short)
        output_note("The replay is in %s", netplay->replay);
    return output_problems(&netplay->problems) == STATUS_OK && !failed ? STATUS_OK : STATUS_FAILED;
}

static int online_play(const Args *args, NetplayOptions *options, App *app, Problems *problems)
{
    const char *fighter = options->room.fighter;
    if (options->room.role == ROLE_HOST && fighter &&
        output_find_fighter(app->data, fighter) == NONE) {
        app_close(app);
        return STATUS_USAGE;
    }
    options->room.seed = app->seed;
    Netplay *netplay = netplay_open(options, app->data, net_now(), problems);
    const int matches = args_count(args, "headless") ? (int)args_number(args, "matches") : 0;
    const bool runs = netplay && (matches > 0 || screen_take_over(app, args));
    if (runs && matches > 0)
        online_run_headless(netplay, matches);
    else if (runs)
        net_screen_run(app, netplay);
    app_close(app);
    const int status = runs ? online_report(netplay, matches) : STATUS_FAILED;
    const Problem *problem = problems_worst(problems);
    if (problem && problem->file[0])
        output_problems(problems);
    else if (problem)
        output_error("%s", problem->message);
    netplay_close(netplay);
    return status;
}

/* The options need only their role, and a host's own part. The rest comes from the arguments. */
static int online_run(const Args *args, NetplayOptions *options)
{
    Problems *problems = memory_new(1, sizeof *problems);
    int status = online_read(args, options, problems);
    if (status == STATUS_OK) {
        App *app = screen_load(args);
        status = app ? online_play(args, options, app, problems) : STATUS_FAILED;
    }
    free(problems);
    return status;
}

static const Option HOST_OPTIONS[] = {
    { "port", OPTION_NUMBER, "N", .min = 0, .max = MAX_PORT, .fallback = DEFAULT_PORT,
      .help = "the UDP port to listen on; 0 picks a free one" },
    { "bind", OPTION_TEXT, "ADDRESS", .help = "listen on this address alone, as in 127.0.0.1" },
    { "code", OPTION_TEXT, "WORD", .help = "let in only those who give this join code" },
    { "players", OPTION_NUMBER, "N", .min = 2, .max = MAX_SEATS, .fallback = 2,
      .help = "how many fight" },
    TEAMS_OPTION,
    ONLINE_PLAYER_OPTIONS,
    { 0 },
};

static int host_run(const Args *args)
{
    Lineup lineup = { .seat_count = (int)args_number(args, "players") };
    const char *teams = args_text(args, "teams");
    if (teams && seats_read_teams(args, teams, &lineup) != STATUS_OK)
        return STATUS_USAGE;
    NetplayOptions options = {
        .room = { .role = ROLE_HOST, .seat_count = lineup.seat_count },
        .address.port = (int)args_number(args, "port"),
    };
    for (int seat = 0; seat < lineup.seat_count; seat++)
        options.room.teams[seat] = lineup.seats[seat].team;
    return online_run(args, &options);
}

const Command command_host = {
    .name = "host",
    .summary = "open a match for others to join over the network",
    .details = "You are P1, and everyone plays by your rules and art. Traffic is not encrypted.",
    .options = HOST_OPTIONS,
    .run = host_run,
};

static const Option JOIN_OPTIONS[] = {
    { "code", OPTION_TEXT, "WORD", .help = "the join code, if the host asks for one" },
    ONLINE_PLAYER_OPTIONS,
    { 0 },
};

static int join_run(const Args *args)
{
    return online_run(args,
                      &(NetplayOptions){ .room.role = ROLE_GUEST, .address.port = DEFAULT_PORT });
}

const Command command_join = {
    .name = "join",
    .summary = "take a seat in a match that someone is hosting",
    .details = "The host's rules and art are used, and your own files are left alone.",
    .operands = "HOST[:PORT]",
    .min_operands = 1,
    .max_operands = 1,
    .options = JOIN_OPTIONS,
    .run = join_run,
};

static const Option WATCH_OPTIONS[] = {
    { "code", OPTION_TEXT, "WORD", .help = "the join code, if the host asks for one" },
    ONLINE_OPTIONS,
    { 0 },
};

static int watch_run(const Args *args)
{
    return online_run(args,
                      &(NetplayOptions){ .room.role = ROLE_WATCHER, .address.port = DEFAULT_PORT });
}

const Command command_watch = {
    .name = "watch",
    .summary = "look on at a match that someone is hosting",
    .details = "You can arrive in mid-match, and you never hold the players up.",
    .operands = "HOST[:PORT]",
    .min_operands = 1,
    .max_operands = 1,
    .options = WATCH_OPTIONS,
    .run = watch_run,
};
