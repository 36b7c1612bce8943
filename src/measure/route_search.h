/* Finds the moves that carry a route on, by trying them on copies of the world against a defender
 * who escapes at the first chance. Whoever asks decides which of them to take further. */
#ifndef MEASURE_ROUTE_SEARCH_H
#define MEASURE_ROUTE_SEARCH_H

#include "measure/frames.h"
#include "measure/route.h"
#include "sim/step.h"

/* Where routes begin. */
typedef struct {
    const World *world;
    bool held;      /* the defender must be unable to act even before the first hit */
    Ticks counts;   /* hits before this tick are no part of the combo */
    RouteLink bait; /* a move of the defender's own, or one whose `move` is NONE */
} RouteStart;

/* A route, and the world at its end. */
typedef struct {
    RouteStart start;
    int32_t pending; /* an opener that is still in flight, or NONE */
    Route route;
    World world;
} RouteNode;

typedef struct RouteSearch RouteSearch;
struct RouteSearch {
    const Rules *rules;
    int attacker; /* a seat */
    int defender; /* an index into World.fighters */
    MoveSet banned;
    bool thorough; /* it tries every tick, and not only the likely ones */
    void (*found)(RouteSearch *search, const RouteNode *node);

    int64_t steps;
    Events events; /* of the latest */
};

/* The world must outlive the node and all that come from it. */
void route_node_start(RouteNode *node, const World *world, bool held);
void route_node_copy(RouteNode *to, const RouteNode *from);

/* Once hit, the defender tries to block on every tick, and to rise quickly. */
Input route_defence(const Rules *rules, const RouteStart *start, const Route *route,
                    const Fighter *defender, Ticks tick);

/* False if the route has failed: the defender could act, or hit back. */
bool route_step(RouteSearch *search, RouteNode *node);

/* Steps on until the attacker's last move has done all that it will. */
void route_run_out(RouteSearch *search, RouteNode *node);

/* Calls `found` if the link starts when it is pressed, and then hits. */
bool route_try(RouteSearch *search, const RouteNode *from, RouteLink link);

/* Tries each move during one approach, and keeps the first timing of it that lands. Returns
 * those that did. */
MoveSet route_extend(RouteSearch *search, const RouteNode *from, Approach approach,
                     MoveSet skipped);

/* How good a place the node is to go on from: its damage above all, then its advantage. */
int32_t route_promise(const RouteSearch *search, const RouteNode *node);

#endif
