#include "ui/lineup.h"

#include "load/find.h"
#include "sim/start.h"

#include <string.h>

Lineup lineup_default(void)
{
    Lineup lineup = { .seat_count = 2 };
    for (int seat = 0; seat < MAX_SEATS; seat++)
        lineup.seats[seat] = (LineupSeat){ .cpu = seat >= 2, .spec = CPU_DEFAULT_SPEC };
    return lineup;
}

int32_t lineup_kind(const Lineup *lineup, const Rules *rules, int seat)
{
    return int_max(rules_find_fighter(rules, lineup->seats[seat].id), 0);
}

void lineup_set_kind(Lineup *lineup, const Rules *rules, int seat, int32_t kind)
{
    memcpy(lineup->seats[seat].id, rules->names.fighters[kind].id, ID_SIZE);
}

int32_t lineup_team(const Lineup *lineup, int seat)
{
    Setup setup = { .seat_count = lineup->seat_count };
    for (int i = 0; i < lineup->seat_count; i++)
        setup.seats[i].team = lineup->seats[i].team;
    return setup_team(&setup, seat);
}

bool lineup_has_rivals(const Lineup *lineup)
{
    for (int seat = 1; seat < lineup->seat_count; seat++)
        if (lineup_team(lineup, seat) != lineup_team(lineup, 0))
            return true;
    return false;
}

Setup lineup_setup(const Lineup *lineup, const Rules *rules, uint64_t seed)
{
    Setup setup = { .mode = MODE_MATCH, .seed = seed, .seat_count = lineup->seat_count };
    for (int seat = 0; seat < lineup->seat_count; seat++)
        setup.seats[seat] = (Entrant){ .kind = lineup_kind(lineup, rules, seat),
                                       .team = lineup->seats[seat].team,
                                       .thinks = lineup->seats[seat].cpu };
    return setup;
}

void lineup_players(const Lineup *lineup, const Bindings *bindings, int players[MAX_SEATS])
{
    bool human[MAX_SEATS];
    bool spare[MAX_SEATS];
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const bool bound = bindings_has_player(bindings, seat);
        human[seat] = seat < lineup->seat_count && !lineup->seats[seat].cpu;
        players[seat] = human[seat] && bound ? seat : NONE;
        spare[seat] = bound && !human[seat];
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        for (int player = 0; human[seat] && players[seat] == NONE && player < MAX_SEATS; player++) {
            if (spare[player])
                players[seat] = player;
            spare[player] = false;
        }
    }
}
