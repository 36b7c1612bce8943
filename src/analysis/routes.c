#include "analysis/routes.h"

#include "base/memory.h"
#include "sim/query.h"

#include <stdlib.h>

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

enum {
    LOOPS_KEPT = 10,
    LONGER_KEPT = 10
};

/* Negative if `a` is the better one to show. */
static int combo_list_rank(const Route *a, const Route *b)
{
    if ((a->loop > 0) != (b->loop > 0))
        return a->loop > 0 ? -1 : 1;
    if (a->loop > 0 && a->count != b->count)
        return a->count - b->count;
    if (a->damage != b->damage)
        return b->damage - a->damage;
    return a->count != b->count ? a->count - b->count : a->corner - b->corner;
}

/* The moves settle ties, so that the order does not depend on the sort. */
static int combo_list_compare(const void *left, const void *right)
{
    const Route *a = left;
    const Route *b = right;
    int order = combo_list_rank(a, b);
    for (int i = 0; order == 0 && i < a->count; i++) {
        order = a->links[i].move - b->links[i].move;
        if (order == 0)
            order = a->links[i].stage - b->links[i].stage;
        if (order == 0)
            order = a->links[i].hold - b->links[i].hold;
    }
    return order != 0 ? order : a->lead - b->lead;
}

void combo_list_add(ComboList *list, const Route *route)
{
    for (int i = list->count - 1; i >= 0; i--) {
        Route *known = &list->routes[i];
        if (known->count != route->count || !route_same_moves(known, route, route->count))
            continue;
        if (combo_list_rank(route, known) < 0)
            *known = *route;
        return;
    }
    list->routes = memory_grow(list->routes, list->count, &list->capacity, sizeof(*route));
    list->routes[list->count++] = *route;
}

bool combo_list_has_loop(const ComboList *list, const Route *route, int length)
{
    const RouteLink *loop = &route->links[route->count - length];
    for (int index = 0; index < list->count; index++) {
        const Route *known = &list->routes[index];
        for (int turn = 0; known->loop > 0 && length % known->loop == 0 && turn < known->loop;
             turn++) {
            const RouteLink *other = &known->links[known->count - known->loop];
            int same = 0;
            while (same < length &&
                   route_same_move(&loop[same], &other[(same + turn) % known->loop]))
                same++;
            if (same == length)
                return true;
        }
    }
    return false;
}

static bool combo_list_extends(const ComboList *list, const Route *route)
{
    for (int i = 0; i < list->count; i++) {
        if (list->routes[i].count > route->count &&
            route_same_moves(&list->routes[i], route, route->count))
            return true;
    }
    return false;
}

void combo_list_finish(ComboList *list)
{
    const int found = list->count;
    int loops = 0;
    int longer = 0;
    if (found > 0)
        qsort(list->routes, (size_t)found, sizeof(Route), combo_list_compare);
    list->count = 0;
    for (int i = 0; i < found; i++) {
        const Route route = list->routes[i];
        bool keep = route.count - route.lead == 2 || route_is_chain(&route);
        if (route.loop > 0)
            keep |= loops++ < LOOPS_KEPT;
        else if (!keep && !combo_list_extends(list, &route))
            keep = longer++ < LONGER_KEPT;
        if (keep)
            list->routes[list->count++] = route;
    }
}

void combo_list_free(ComboList *list)
{
    free(list->routes);
    *list = (ComboList){ 0 };
}
