#include "cli/teams.h"

#include <ctype.h>

/* "A,B,A,B", "abab" and "1,2,1,2" all say the same. */
int teams_read(const Args *args, const char *text, Lineup *lineup)
{
    int seat = 0;
    for (const char *letter = text; *letter; letter++) {
        if (*letter == ',' || *letter == ' ')
            continue;
        const int upper = toupper((unsigned char)*letter);
        const int team = upper - (isdigit(upper) ? '1' : 'A');
        if (team < 0 || team >= MAX_SEATS || seat == MAX_SEATS)
            return args_usage_error(args, "--teams %s: expected A to D for each seat", text);
        lineup->seats[seat++].team = team + 1;
    }
    if (seat < lineup->seat_count)
        return args_usage_error(args, "--teams %s: expected a team for each of the %d seats", text,
                                lineup->seat_count);
    lineup->seat_count = seat;
    if (!lineup_has_rivals(lineup))
        return args_usage_error(args, "--teams %s: a match needs at least two teams", text);
    return STATUS_OK;
}
