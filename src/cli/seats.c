#include "cli/seats.h"

#include <ctype.h>

/* "A,B,A,B", "abab" and "1,2,1,2" all say the same. */
int seats_read_teams(const Args *args, const char *text, Lineup *lineup)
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

int seats_read_prefix(const Args *args, const char *option, const char *text, int seat_count)
{
    const int seat = text[0] - '1';
    if (seat >= 0 && seat < seat_count && (text[1] == '\0' || text[1] == ':'))
        return seat;
    args_usage_error(args, "--%s %s: expected a seat from 1 to %d, alone or before a colon", option,
                     text, seat_count);
    return NONE;
}

int seats_read_cpu(const Args *args, const char *text, CpuSpec *spec)
{
    Problems problems = { 0 };
    if (text[1] && !cpu_spec_parse(text + 2, spec, NOWHERE, NULL, &problems))
        return args_usage_error(args, "--cpu %s: %s", text, problems_worst(&problems)->message);
    return STATUS_OK;
}
