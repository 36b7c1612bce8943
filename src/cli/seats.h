/* The options that say who is in which seat: --teams, and those that start with a seat. */
#ifndef CLI_SEATS_H
#define CLI_SEATS_H

#include "cli/command.h"
#include "ui/lineup.h"

#define TEAMS_OPTION                                                                               \
    {                                                                                              \
        "teams", OPTION_TEXT, "LIST", .help = "each seat's team, A to D, as in A,B,A,B"            \
    }

/* Sets each seat's team, and adds seats if the list is longer. Returns a status. */
int seats_read_teams(const Args *args, const char *text, Lineup *lineup);

/* The seat, from 0, that a value such as "2" or "2:rest" starts with. NONE after a usage error. */
int seats_read_prefix(const Args *args, const char *option, const char *text, int seat_count);

/* The rest of such a value of --cpu. With none, `spec` stays as it is. Returns a status. */
int seats_read_cpu(const Args *args, const char *text, CpuSpec *spec);

#endif
