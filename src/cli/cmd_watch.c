#include "cli/online.h"

static const Option OPTIONS[] = {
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
    .options = OPTIONS,
    .run = watch_run,
};
