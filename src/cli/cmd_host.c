#include "cli/online.h"
#include "cli/seats.h"

static const Option OPTIONS[] = {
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
    .options = OPTIONS,
    .run = host_run,
};
