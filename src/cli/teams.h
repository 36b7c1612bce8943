/* The --teams option of the commands that set up a match. */
#ifndef CLI_TEAMS_H
#define CLI_TEAMS_H

#include "cli/command.h"
#include "ui/lineup.h"

#define TEAMS_OPTION                                                                               \
    {                                                                                              \
        "teams", OPTION_TEXT, "LIST", .help = "each seat's team, A to D, as in A,B,A,B"            \
    }

/* Sets each seat's team, and adds seats if the list is longer. Returns a status. */
int teams_read(const Args *args, const char *text, Lineup *lineup);

#endif
