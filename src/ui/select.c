#include "ui/select.h"

#include "ui/menu.h"

Select select_start(const Lineup *lineup, const Bindings *bindings)
{
    Select select = { .lineup = *lineup };
    lineup_players(lineup, bindings, select.players);
    return select;
}

int select_roster(const Rules *rules, int32_t kinds[MAX_KINDS])
{
    int count = 0;
    for (int32_t kind = 0; kind < rules->fighter_count; kind++)
        if (rules_is_playable(rules, kind))
            kinds[count++] = kind;
    return count;
}

bool select_is_done(const Select *select)
{
    for (int seat = 0; seat < select->lineup.seat_count; seat++)
        if (!select->ready[seat])
            return false;
    return true;
}

static int select_own_seat(const Select *select, int player)
{
    for (int seat = 0; player != NONE && seat < select->lineup.seat_count; seat++)
        if (select->players[seat] == player)
            return seat;
    return NONE;
}

static int select_first_waiting(const Select *select, bool keyless)
{
    for (int seat = 0; seat < select->lineup.seat_count; seat++)
        if (!select->ready[seat] && !select->remote[seat] &&
            (select->players[seat] == NONE) == keyless)
            return seat;
    return NONE;
}

/* A player who is ready goes on to choose for the CPUs, but never for another person. */
int select_seat_of(const Select *select, int player)
{
    const int own = select_own_seat(select, player);
    if (own != NONE && !select->ready[own])
        return own;
    const int person = own == NONE ? select_first_waiting(select, false) : NONE;
    return person != NONE ? person : select_first_waiting(select, true);
}

static void select_move(Select *select, const Rules *rules, int seat, NavAction action)
{
    int32_t kinds[MAX_KINDS];
    const int count = select_roster(rules, kinds);
    if (count == 0)
        return;
    int place = 0;
    for (int i = 0; i < count; i++)
        if (kinds[i] == lineup_kind(&select->lineup, rules, seat))
            place = i;
    if (action == NAV_LEFT || action == NAV_RIGHT) {
        place = menu_cycle(place, count, action);
    } else {
        const int rows = (count + SELECT_COLUMNS - 1) / SELECT_COLUMNS;
        const int row = menu_move(place / SELECT_COLUMNS, rows, action);
        place = int_min(row * SELECT_COLUMNS + place % SELECT_COLUMNS, count - 1);
    }
    lineup_set_kind(&select->lineup, rules, seat, kinds[place]);
    select->last_seat = seat;
}

/* Takes back the last choice that the player could have made. */
static bool select_undo(Select *select, int player)
{
    const int own = select_own_seat(select, player);
    for (int seat = select->lineup.seat_count - 1; seat >= 0; seat--) {
        const bool theirs = own == NONE || own == seat || select->players[seat] == NONE;
        if (select->ready[seat] && !select->remote[seat] && theirs) {
            select->ready[seat] = false;
            return true;
        }
    }
    return false;
}

bool select_event(Select *select, const Rules *rules, const Bindings *bindings,
                  const TermEvent *event)
{
    const Nav nav = menu_nav(bindings, event);
    const int seat = select_seat_of(select, nav.player);
    if (nav.action == NAV_BACK || nav.action == NAV_UNDO)
        return select_undo(select, nav.player) || nav.action == NAV_UNDO;
    if (seat != NONE && nav.action == NAV_CHOOSE)
        select->ready[seat] = true;
    else if (seat != NONE && nav.action != NAV_NONE)
        select_move(select, rules, seat, nav.action);
    return true;
}
