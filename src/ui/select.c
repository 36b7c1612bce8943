#include "ui/select.h"

#include "base/rng.h"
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

int select_place(const Select *select, const Rules *rules, int seat)
{
    int32_t kinds[MAX_KINDS];
    const int count = select_roster(rules, kinds);
    int place = 0;
    for (int i = 0; i < count; i++)
        if (kinds[i] == lineup_kind(&select->lineup, rules, seat))
            place = i;
    return select->undecided[seat] ? count : place;
}

static void select_move(Select *select, const Rules *rules, int seat, NavAction action)
{
    int32_t kinds[MAX_KINDS];
    const int count = select_roster(rules, kinds);
    if (count == 0)
        return;
    int place = select_place(select, rules, seat);
    if (action == NAV_LEFT || action == NAV_RIGHT) {
        place = menu_cycle(place, count + 1, action);
    } else {
        const int row = menu_move(place / SELECT_COLUMNS, count / SELECT_COLUMNS + 1, action);
        place = int_min(row * SELECT_COLUMNS + place % SELECT_COLUMNS, count);
    }
    select->undecided[seat] = place == count;
    if (place < count)
        lineup_set_kind(&select->lineup, rules, seat, kinds[place]);
    select->last_seat = seat;
}

/* A random pick is a wheel that the key stops, at the microsecond when it comes. */
static void select_confirm(Select *select, const Rules *rules, int seat, const TermEvent *event)
{
    int32_t kinds[MAX_KINDS];
    const int count = select_roster(rules, kinds);
    Rng rng = rng_stream((uint64_t)event->time, (uint32_t)seat);
    if (select->undecided[seat] && count > 0)
        lineup_set_kind(&select->lineup, rules, seat, kinds[rng_below(&rng, count)]);
    select->undecided[seat] = false;
    select->ready[seat] = true;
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
        select_confirm(select, rules, seat, event);
    else if (seat != NONE && nav.action != NAV_NONE)
        select_move(select, rules, seat, nav.action);
    return true;
}
