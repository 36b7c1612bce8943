#include "measure/follow_up.h"

#include "measure/route_search.h"
#include "sim/query.h"

enum {
    BEAM_WIDTH = 3,
    DEPTH = 10,
    STEP_BUDGET = 6000, /* once it is spent, no further routes are extended */
    LEAST_WALK = 2,     /* ticks in hand without which it does not try walking */
    KO_PROMISE = 1000000,
};

typedef struct {
    RouteNode nodes[BEAM_WIDTH];
    int32_t promises[BEAM_WIDTH];
    int count;
} Beam;

typedef struct {
    RouteSearch search; /* first, so that `found` can get from it to the rest */
    Beam *next;
    Route *best;
    RouteLink *best_link;
    int32_t best_promise;
} Hunt;

/* Adds most of the damage of the best move that the frame data says could come next. */
static int32_t follow_up_promise(const RouteSearch *search, const RouteNode *node)
{
    const Rules *rules = search->rules;
    const Fighter *attacker = &node->world.fighters[search->attacker];
    if (!fighter_stands(&node->world.fighters[search->defender]))
        return KO_PROMISE;
    const FrameData *frames = frames_of(rules, attacker->kind);
    const RouteLink *link = &node->route.links[node->route.count - 1];
    const FrameRow *row =
        frames_row(frames, link->move - fighter_kind(rules, attacker)->first_move);
    int32_t next = 0;
    for (MoveSet moves = (row->links | row->cancels) & ~search->banned; moves != 0;
         moves &= moves - 1) {
        const FrameRow *other = frames_row(frames, __builtin_ctzll(moves));
        if (rules->moves[other->move].cost * SIXTY <= attacker->meter)
            next = int_max(next, other->damage);
    }
    /* A move of several hits has landed only its first. */
    const int32_t rest = row->hits > 1 ? int_max(0, row->damage - link->damage) : 0;
    return route_promise(search, node) + rest * 4 + next * 3;
}

static void follow_up_offer(RouteSearch *search, const RouteNode *node)
{
    Hunt *hunt = (Hunt *)search;
    RouteNode rest;
    route_node_copy(&rest, node);
    route_run_out(search, &rest);
    if (rest.route.damage > hunt->best->damage)
        *hunt->best = rest.route;

    Beam *beam = hunt->next;
    const int32_t promise = follow_up_promise(search, node);
    int place = beam->count;
    if (beam->count < BEAM_WIDTH) {
        beam->count++;
    } else {
        place = 0;
        for (int i = 1; i < BEAM_WIDTH; i++)
            place = beam->promises[i] < beam->promises[place] ? i : place;
        if (promise <= beam->promises[place])
            return;
    }
    route_node_copy(&beam->nodes[place], node);
    beam->promises[place] = promise;
}

static void follow_up_weigh(RouteSearch *search, const RouteNode *node)
{
    Hunt *hunt = (Hunt *)search;
    const int32_t promise = follow_up_promise(search, node);
    if (promise > hunt->best_promise) {
        hunt->best_promise = promise;
        *hunt->best_link = node->route.links[0];
    }
}

/* False if the seat's opponent is free, or it has none. */
static bool follow_up_begin(RouteSearch *search, const Rules *rules, const World *world, int seat)
{
    const Fighter *defender = fighter_target(world, &world->fighters[seat]);
    if (!defender || !route_holds(defender) || !fighter_stands(&world->fighters[seat]))
        return false;
    search->rules = rules;
    search->attacker = seat;
    search->defender = (int)(defender - world->fighters);
    search->banned = 0;
    search->thorough = false;
    search->steps = 0;
    return true;
}

static bool follow_up_has_time(const RouteSearch *search, const RouteNode *node)
{
    const Fighter *defender = &node->world.fighters[search->defender];
    return defender->airborne ||
           fighter_ticks_until_free(defender) >
               fighter_ticks_until_free(&node->world.fighters[search->attacker]) + LEAST_WALK;
}

/* It walks up only for the moves that do not land from where it stands. */
static void follow_up_extend(RouteSearch *search, const RouteNode *node)
{
    const MoveSet landed = route_extend(search, node, APPROACH_STAND, 0);
    if (follow_up_has_time(search, node))
        route_extend(search, node, APPROACH_WALK, landed);
}

bool follow_up_find(const Rules *rules, const World *world, int seat, Route *route)
{
    Hunt hunt;
    *route = (Route){ .first_hit = NONE };
    if (!follow_up_begin(&hunt.search, rules, world, seat))
        return false;
    Beam beams[2];
    beams[0].count = 1;
    route_node_start(&beams[0].nodes[0], world, true);
    route_node_start(&beams[1].nodes[0], world, true);
    route_run_out(&hunt.search, &beams[1].nodes[0]);
    *route = beams[1].nodes[0].route;

    hunt.search.found = follow_up_offer;
    hunt.best = route;
    for (int depth = 0; depth < DEPTH; depth++) {
        const Beam *beam = &beams[depth % 2];
        hunt.next = &beams[1 - depth % 2];
        hunt.next->count = 0;
        for (int i = 0; i < beam->count && hunt.search.steps < STEP_BUDGET; i++)
            follow_up_extend(&hunt.search, &beam->nodes[i]);
    }
    return route->count > 0;
}

bool follow_up_next(const Rules *rules, const World *world, int seat, MoveSet banned,
                    RouteLink *link)
{
    Hunt hunt;
    if (!follow_up_begin(&hunt.search, rules, world, seat))
        return false;
    RouteNode node;
    route_node_start(&node, world, true);
    hunt.search.banned = banned;
    hunt.search.found = follow_up_weigh;
    hunt.best_link = link;
    hunt.best_promise = INT32_MIN;
    if (!route_extend(&hunt.search, &node, APPROACH_STAND, 0) &&
        follow_up_has_time(&hunt.search, &node))
        route_extend(&hunt.search, &node, APPROACH_WALK, 0);
    return hunt.best_promise > INT32_MIN;
}
