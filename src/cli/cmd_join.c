#include "cli/online.h"

static const Option OPTIONS[] = {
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
    .options = OPTIONS,
    .run = join_run,
};
