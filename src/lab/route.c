#include "lab/route.h"

#include "sim/query.h"

enum {
    LOOPS_SHOWN = 3
};

static Input route_attacker(const RouteLink *link, Ticks at)
{
    Input input = { 0 };
    if (at >= link->press_at) {
        if (at == link->press_at)
            input.pressed = BUTTON_BIT(link->button);
        if (at - link->press_at < link->hold)
            input.held = BUTTON_BIT(link->button);
    } else if (link->approach != APPROACH_STAND && at >= link->go_at) {
        input.held = BUTTON_BIT(link->forward);
        if (at == link->go_at && link->approach != APPROACH_WALK)
            input.pressed = BUTTON_BIT(link->approach == APPROACH_DASH ? BUTTON_DASH : BUTTON_UP);
    }
    return input;
}

void route_inputs(const Rules *rules, const Route *route, const RouteLink *link, Ticks at,
                  Input inputs[MAX_SEATS])
{
    const Buttons block = route->first_hit != NONE ? BUTTON_BIT(BUTTON_BLOCK) : 0;
    const bool timed =
        rules->fighters[route->setup.seats[ROUTE_DEFENDER].kind].guard == GUARD_TIMED;
    inputs[ROUTE_ATTACKER] = link ? route_attacker(link, at) : (Input){ 0 };
    inputs[ROUTE_DEFENDER] = timed ? (Input){ .pressed = block } : (Input){ .held = block };
}

bool route_holds(const World *world)
{
    const Fighter *defender = &world->fighters[ROUTE_DEFENDER];
    return fighter_stands(defender) &&
           (fighter_ticks_until_free(defender) > 1 || (defender->downed && defender->airborne));
}

bool route_same_move(const RouteLink *a, const RouteLink *b)
{
    return a->move == b->move && a->stage == b->stage && a->hold == b->hold;
}

bool route_same_moves(const Route *a, const Route *b, int count)
{
    for (int i = 0; i < count; i++) {
        if (a->lead != b->lead || !route_same_move(&a->links[i], &b->links[i]))
            return false;
    }
    return true;
}

bool route_is_chain(const Route *route)
{
    for (int i = 1; i < route->count; i++) {
        if (route->links[i].move != route->links[0].move ||
            route->links[i].stage <= route->links[i - 1].stage)
            return false;
    }
    return true;
}

static void route_step(Match *match, const Route *route, const RouteLink *link, Ticks at)
{
    Route so_far = *route;
    if (match_position(match) <= route->first_hit)
        so_far.first_hit = NONE;
    Input inputs[MAX_SEATS] = { 0 };
    route_inputs(&match_data(match)->rules, &so_far, link, at, inputs);
    match_step(match, inputs);
}

static void route_play(Match *match, const Route *route, int first)
{
    for (const RouteLink *link = &route->links[first]; link < route->links + route->count; link++) {
        for (Ticks at = 0; at < link->ticks; at++)
            route_step(match, route, link, at);
    }
}

Match *route_match(const GameData *data, const Route *route)
{
    Match *match = match_new(data, &route->setup);
    route_play(match, route, 0);
    for (int i = 0; route->loop > 0 && i < LOOPS_SHOWN; i++)
        route_play(match, route, route->count - route->loop);
    for (Ticks left = MAX_LIFETIME_TICKS; left > 0 && route_holds(match_world(match)); left--)
        route_step(match, route, NULL, 0);
    route_step(match, route, NULL, 0);
    return match;
}
