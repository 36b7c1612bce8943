#include "analysis/combo_list.h"

#include "base/memory.h"

#include <stdlib.h>

enum {
    LOOPS_SHOWN = 3,
    LOOPS_KEPT = 10,
    LONGER_KEPT = 10
};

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

Match *finding_match(const GameData *data, const Finding *finding)
{
    const Route *route = &finding->route;
    const RouteStart start = { .bait = finding->bait };
    const Ticks end = route_end(route) + (route->loop > 0 ? LOOPS_SHOWN * route_period(route) : 0);
    Match *match = match_new(data, &finding->setup);
    for (bool holds = true; holds;) {
        const Ticks tick = match_position(match);
        const Fighter *defender = &match_world(match)->fighters[COMBO_DEFENDER];
        Input inputs[MAX_SEATS] = { 0 };
        if (tick < end)
            inputs[COMBO_ATTACKER] = route_input(&data->rules, route, tick);
        inputs[COMBO_DEFENDER] = route_defence(&data->rules, &start, route, defender, tick);
        holds = tick < end || (tick < end + MAX_LIFETIME_TICKS && route_holds(defender));
        match_step(match, inputs);
    }
    return match;
}

static bool finding_counters(const Finding *finding)
{
    return finding->bait.move != NONE;
}

/* Negative if `first` is the better one to show. */
static int combo_list_rank(const Finding *first, const Finding *second)
{
    const Route *a = &first->route;
    const Route *b = &second->route;
    if ((a->loop > 0) != (b->loop > 0))
        return a->loop > 0 ? -1 : 1;
    if (a->loop > 0 && a->count != b->count)
        return a->count - b->count;
    if (a->damage != b->damage)
        return b->damage - a->damage;
    return a->count != b->count ? a->count - b->count : first->corner - second->corner;
}

/* The moves settle ties, so that the order does not depend on the sort. */
static int combo_list_compare(const void *left, const void *right)
{
    const Route *a = &((const Finding *)left)->route;
    const Route *b = &((const Finding *)right)->route;
    int order = combo_list_rank(left, right);
    for (int i = 0; order == 0 && i < a->count; i++) {
        order = a->links[i].move - b->links[i].move;
        if (order == 0)
            order = a->links[i].stage - b->links[i].stage;
        if (order == 0)
            order = a->links[i].hold - b->links[i].hold;
    }
    return order != 0 ? order : a->lead - b->lead;
}

void combo_list_add(ComboList *list, const Finding *finding)
{
    const Route *route = &finding->route;
    for (int i = list->count - 1; i >= 0; i--) {
        Finding *known = &list->findings[i];
        if (known->route.count != route->count ||
            !route_same_moves(&known->route, route, route->count))
            continue;
        const int needs = finding_counters(finding) - finding_counters(known);
        if (needs < 0 || (needs == 0 && combo_list_rank(finding, known) < 0))
            *known = *finding;
        return;
    }
    list->findings = memory_grow(list->findings, list->count, &list->capacity, sizeof(*finding));
    list->findings[list->count++] = *finding;
}

bool combo_list_has_loop(const ComboList *list, const Route *route, int length)
{
    const RouteLink *loop = &route->links[route->count - length];
    for (int index = 0; index < list->count; index++) {
        const Route *known = &list->findings[index].route;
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

/* Routes are compared with those that need the same. */
static int finding_class(const Finding *finding)
{
    return (finding->cost > 0) * 2 + finding_counters(finding);
}

static bool combo_list_extends(const ComboList *list, const Finding *finding)
{
    const Route *route = &finding->route;
    for (const Finding *kept = list->findings; kept < list->findings + list->count; kept++) {
        if (kept->route.count > route->count && finding_class(kept) == finding_class(finding) &&
            route_same_moves(&kept->route, route, route->count))
            return true;
    }
    return false;
}

void combo_list_finish(ComboList *list)
{
    const int found = list->count;
    int loops = 0;
    int longer[4] = { 0 }; /* by class */
    if (found > 0)
        qsort(list->findings, (size_t)found, sizeof(Finding), combo_list_compare);
    list->count = 0;
    for (int i = 0; i < found; i++) {
        const Finding finding = list->findings[i];
        const Route *route = &finding.route;
        bool keep = route->count - route->lead == 2 || route_is_chain(route);
        if (route->loop > 0)
            keep |= loops++ < LOOPS_KEPT;
        else if (!keep && !combo_list_extends(list, &finding))
            keep = longer[finding_class(&finding)]++ < LONGER_KEPT;
        if (keep)
            list->findings[list->count++] = finding;
    }
}

void combo_list_free(ComboList *list)
{
    free(list->findings);
    *list = (ComboList){ 0 };
}
