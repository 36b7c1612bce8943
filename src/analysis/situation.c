/* Listing each side's options, and timing them. */
#include "analysis/situation.h"

#include "base/memory.h"
#include "base/names.h"
#include "base/number.h"
#include "measure/frames.h"
#include "measure/route_search.h"
#include "sim/command.h"
#include "sim/query.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_WAIT = 10 * TICKS_PER_SECOND,
    LONGEST_JUMP = TICKS_PER_SECOND,
    USUAL_DELAY = 8,
    SET_TICKS = 4,     /* one who walks up to a waking opponent stands this long before it acts */
    LATEST_MEATY = 12, /* ticks after it can act */
};

/* In TacticKind order. */
static const char *const TACTIC_NAMES[] = {
    "block", "block_low", "throw_break", "jump", "dash", "back_dash", "walk_back", "wait", NULL,
};

/* Room to try things out in. */
typedef struct {
    Situation *situation;
    World ready[SIDES]; /* on the tick that each can first act, if nobody does anything */
    World world;
    Events events;
} Planner;

/* Block stun holds a fighter too, but a timed guard gives way to any press. */
static bool is_held(const Rules *rules, const Fighter *fighter)
{
    return route_holds(fighter) ||
           (fighter->state == STATE_BLOCK && !fighter_is_in_timed_guard(rules, fighter) &&
            fighter_ticks_until_free(fighter) > 1);
}

static bool find_free_ticks(Planner *planner)
{
    Situation *situation = planner->situation;
    World *world = &planner->world;
    Ticks *free_at = situation->free_at;
    world_copy(world, &situation->world);
    free_at[0] = free_at[1] = NONE;
    for (Ticks waited = 0; waited < LONGEST_WAIT && world->phase == PHASE_FIGHT; waited++) {
        for (int side = 0; side < SIDES; side++) {
            const Fighter *other = &world->fighters[!side];
            if (free_at[side] != NONE || world->freeze > 0 ||
                is_held(situation->rules, &world->fighters[side]))
                continue;
            free_at[side] = world->tick;
            situation->waking[!side] =
                other->downed || other->state == STATE_DOWN || other->state == STATE_RISE;
            world_copy(&planner->ready[side], world);
        }
        if (free_at[0] != NONE && free_at[1] != NONE)
            return true;
        world_step(situation->rules, world, (const Input[MAX_SEATS]){ 0 }, &planner->events);
    }
    return false;
}

/* Against an opponent who does nothing: whether the move starts, or else whether it also lands. */
static bool rehearse(Planner *planner, int side, const Tactic *tactic, bool must_land)
{
    const Rules *rules = planner->situation->rules;
    const RouteLink *link = &tactic->link;
    const bool early = link->press_at - route_link_lead(rules, link) < planner->ready[side].tick;
    World *world = &planner->world;
    bool started = false;
    world_copy(world, early ? &planner->situation->world : &planner->ready[side]);
    while (world->tick <= link->press_at + rules->input.chord_ticks ||
           (started && world->fighters[side].move == link->move && world->phase == PHASE_FIGHT)) {
        Input inputs[MAX_SEATS] = { 0 };
        inputs[side] = tactic_input(rules, world, side, tactic);
        world_step(rules, world, inputs, &planner->events);
        started |= world->fighters[side].move == link->move && world->tick > link->press_at;
        if (started && !must_land)
            return true;
        for (int i = 0; started && i < planner->events.count; i++) {
            const Event *event = &planner->events.list[i];
            if (event->by == side && (event->type == EVENT_HIT || event->type == EVENT_GRAB))
                return true;
        }
        if (world->tick > link->press_at + LONGEST_WAIT)
            break;
    }
    return false;
}

/* Tries the ticks from `first` to `last`, either way, for one from which the move lands. */
static bool time_to_land(Planner *planner, int side, Tactic *tactic, Ticks first, Ticks last)
{
    Tactic tried = *tactic;
    for (Ticks i = 0; i <= int_abs(last - first); i++) {
        tried.link.press_at = first + int_sign(last - first) * i;
        if (rehearse(planner, side, &tried, true)) {
            *tactic = tried;
            return true;
        }
    }
    return false;
}

/* A move comes at the first chance, but one that is only for the air comes as late in a forward
 * jump as it still lands, and one on a waking opponent as early as it does. */
static bool time_move(Planner *planner, int side, Tactic *tactic, Ticks delay)
{
    const Situation *situation = planner->situation;
    const Rules *rules = situation->rules;
    const Fighter *fighter = &planner->ready[side].fighters[side];
    RouteLink *link = &tactic->link;
    const bool jumps = !fighter->airborne && !move_command(rules, link->move, false);
    link->airborne = fighter->airborne || jumps;
    const MoveCommand *command = move_command(rules, link->move, link->airborne);
    if (!command || command->follows)
        return false;
    const Ticks soonest =
        int_max(situation->free_at[side], situation->world.tick + route_link_lead(rules, link));
    const Ticks risen = situation->free_at[!side];
    link->press_at = soonest;
    link->approach = APPROACH_STAND;
    if (jumps) {
        link->approach = APPROACH_JUMP;
        link->go_at =
            int_max(link->go_at, situation->waking[!side] ? risen - LONGEST_JUMP / 2 : 0) + delay;
        return time_to_land(planner, side, tactic, link->go_at + LONGEST_JUMP, link->go_at + 1);
    }
    if (situation->waking[!side] && soonest < risen) {
        const FrameRow *row = frames_row(frames_of(rules, fighter->kind),
                                         link->move - fighter_kind(rules, fighter)->first_move);
        const Ticks span = int_max(0, int_max(row->startup + row->active, row->far_frame));
        Tactic meaty = *tactic;
        meaty.link.approach = APPROACH_WALK;
        if (time_to_land(planner, side, &meaty, int_max(soonest, risen - span - 1),
                         risen + LATEST_MEATY))
            *tactic = meaty;
    }
    link->press_at += delay;
    return rehearse(planner, side, tactic, false);
}

static bool has_move_that(const Rules *rules, const Fighter *fighter, BlowGuard guard)
{
    const FighterKind *kind = fighter_kind(rules, fighter);
    for (int32_t move = kind->first_move; move < kind->first_move + kind->move_count; move++)
        if (rules->moves[move].guard == (int32_t)guard)
            return true;
    return false;
}

static bool has_tactic(const Situation *situation, int side, TacticKind tactic)
{
    const Rules *rules = situation->rules;
    const Fighter *own = &situation->world.fighters[side];
    const FighterKind *kind = fighter_kind(rules, own);
    const bool guards = kind->guard != GUARD_NONE || kind->back_guard;
    switch (tactic) {
    case TACTIC_BLOCK:
        return guards;
    case TACTIC_BLOCK_LOW:
        return guards && kind->crouches && rules->general;
    case TACTIC_THROW_BREAK:
        return kind->break_buttons &&
               has_move_that(rules, &situation->world.fighters[!side], BLOW_THROW);
    case TACTIC_JUMP:
        return kind->jumps > 0;
    case TACTIC_DASH:
    case TACTIC_BACK_DASH:
        return kind->dashes;
    default:
        return true;
    }
}

/* False if it cannot be done from here. */
static bool add_tactic(Planner *planner, int side, TacticKind kind, int32_t move, Ticks delay)
{
    Situation *situation = planner->situation;
    if (situation->counts[side] == MAX_OPTIONS)
        return false;
    const Fighter *fighters = planner->ready[side].fighters;
    const int32_t toward = int_sign(fighters[!side].at.x - fighters[side].at.x);
    const Ticks free_at = situation->free_at[side];
    Tactic *tactic = &situation->tactics[side][situation->counts[side]];
    *tactic = (Tactic){ .kind = kind,
                        .link = { .move = move,
                                  .facing = toward ? toward : fighters[side].facing,
                                  .go_at = free_at,
                                  .press_at = free_at + delay } };
    const char *name =
        kind == TACTIC_MOVE ? situation->rules->names.moves[move].id : TACTIC_NAMES[kind];
    snprintf(tactic->name, sizeof tactic->name, delay ? "%s@%d" : "%s", name, delay);
    if (situation->waking[!side] && kind != TACTIC_MOVE) {
        tactic->link.approach = APPROACH_WALK;
        tactic->link.press_at = int_max(free_at, situation->free_at[!side] - SET_TICKS) + delay;
    }
    const bool possible = kind == TACTIC_MOVE ? time_move(planner, side, tactic, delay)
                                              : has_tactic(situation, side, kind);
    situation->counts[side] += possible;
    return possible;
}

/* Every move, the rest, and then the quickest strike and the first throw a little late. */
static void add_all_tactics(Planner *planner, int side)
{
    const Rules *rules = planner->situation->rules;
    const Fighter *fighter = &planner->situation->world.fighters[side];
    const FighterKind *kind = fighter_kind(rules, fighter);
    int32_t late[2] = { NONE, NONE };
    Ticks startups[2] = { INT32_MAX, INT32_MAX };
    for (int32_t slot = 0; slot < kind->move_count; slot++) {
        const int32_t move = kind->first_move + slot;
        const Ticks startup = frames_row(frames_of(rules, fighter->kind), slot)->hit_frame;
        const bool throws = rules->moves[move].guard == BLOW_THROW;
        if (add_tactic(planner, side, TACTIC_MOVE, move, 0) && move_command(rules, move, false) &&
            startup != FRAMES_UNKNOWN && startup < startups[throws]) {
            startups[throws] = startup;
            late[throws] = move;
        }
    }
    for (TacticKind tactic = 0; tactic < TACTIC_MOVE; tactic++)
        add_tactic(planner, side, tactic, NONE, 0);
    for (int i = 0; i < COUNT_OF(late); i++)
        if (late[i] != NONE)
            add_tactic(planner, side, TACTIC_MOVE, late[i], USUAL_DELAY);
}

static bool add_named_tactic(Planner *planner, int side, char *name, Problems *problems)
{
    const Rules *rules = planner->situation->rules;
    const FighterKind *kind = fighter_kind(rules, &planner->situation->world.fighters[side]);
    const char *names[MAX_MOVES_PER_FIGHTER + COUNT_OF(TACTIC_NAMES)];
    for (int32_t slot = 0; slot < kind->move_count; slot++)
        names[slot] = rules->names.moves[kind->first_move + slot].id;
    memcpy(names + kind->move_count, TACTIC_NAMES, sizeof TACTIC_NAMES);

    int64_t delay = 0;
    char *at = strchr(name, '@');
    if (at &&
        (number_parse(at + 1, 1, &delay) != NUMBER_OK || delay < 0 || delay > MAX_TACTIC_DELAY))
        return problems_error(problems, NOWHERE, "--options",
                              "in \"%s\", the delay after @ is 0 to %d ticks", name,
                              MAX_TACTIC_DELAY);
    if (at)
        *at = '\0';
    char hint[NAMES_HINT_SIZE];
    const int found = names_find(names, name);
    if (found == NONE)
        return problems_error(problems, NOWHERE, "--options", "seat %d has no option \"%s\"; %s",
                              side + 1, name, names_hint(names, name, hint));
    if (planner->situation->counts[side] == MAX_OPTIONS)
        return problems_error(problems, NOWHERE, "--options", "a seat has at most %d", MAX_OPTIONS);
    const bool is_move = found < kind->move_count;
    return add_tactic(planner, side, is_move ? TACTIC_MOVE : (TacticKind)(found - kind->move_count),
                      is_move ? kind->first_move + found : NONE, (Ticks)delay) ||
           problems_error(problems, NOWHERE, "--options", "seat %d cannot do \"%s\" from here",
                          side + 1, name);
}

static bool add_tactics(Planner *planner, int side, const char *list, Problems *problems)
{
    if (!list) {
        add_all_tactics(planner, side);
        return true;
    }
    char *names = memory_string(list);
    char *rest = NULL;
    bool added = true;
    for (char *name = strtok_r(names, ", ", &rest); name; name = strtok_r(NULL, ", ", &rest))
        added &= add_named_tactic(planner, side, name, problems);
    free(names);
    return added &&
           (planner->situation->counts[side] > 0 ||
            problems_error(problems, NOWHERE, "--options", "seat %d's list is empty", side + 1));
}

bool situation_open(Situation *situation, const Rules *rules, const World *world,
                    const char *const lists[SIDES], Problems *problems)
{
    const Fighter *fighters = world->fighters;
    if (world->fighter_count != SIDES || fighters[0].team == fighters[1].team)
        return problems_error(problems, NOWHERE, NULL,
                              "only a fight of one against one can be solved");
    if (fighters[0].mind.active || fighters[1].mind.active)
        return problems_error(
            problems, NOWHERE, NULL,
            "an enemy that thinks for itself takes no options; leave out its \"cpu\"");
    situation->rules = rules;
    situation->counts[0] = situation->counts[1] = 0;
    world_copy(&situation->world, world);
    Planner *planner = memory_new(1, sizeof *planner);
    planner->situation = situation;
    bool opened =
        find_free_ticks(planner) ||
        problems_error(problems, NOWHERE, NULL,
                       "nobody has a choice to make here, since the round %s",
                       planner->world.phase == PHASE_FIGHT ? "holds a fighter for over 10 seconds"
                       : world->phase == PHASE_COUNTDOWN   ? "has not begun"
                                                           : "is over before both can act");
    for (int side = 0; opened && side < SIDES; side++)
        opened = add_tactics(planner, side, lists[side], problems);
    free(planner);
    return opened;
}
