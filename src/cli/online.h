/* What host, join and watch share: their options, and running with or without a terminal. */
#ifndef CLI_ONLINE_H
#define CLI_ONLINE_H

#include "cli/screen.h"
#include "net/netplay.h"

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

/* The options need only their role, and a host's own part. The rest comes from the arguments. */
int online_run(const Args *args, NetplayOptions *options);

#endif
