/* A route: moves, each with its footwork and timing, that one fighter lands in a row. */
#ifndef MEASURE_ROUTE_H
#define MEASURE_ROUTE_H

#include "sim/query.h"

enum {
    MAX_ROUTE_MOVES = 25,
    NEVER = 2100000000, /* a tick that no world reaches */
};

typedef enum {
    APPROACH_STAND,
    APPROACH_WALK,
    APPROACH_DASH,
    APPROACH_JUMP,
    APPROACH_COUNT
} Approach;

extern const char *const APPROACH_NAMES[APPROACH_COUNT + 1];

/* One move and the footwork before it. Its times are the world's ticks. */
typedef struct {
    int32_t move;
    int32_t stage;
    Approach approach;
    int32_t facing;
    Ticks go_at;    /* when the footwork starts */
    Ticks press_at; /* when its command is complete */
    Ticks hold;     /* 0 for a tap */
    Ticks end;      /* the tick after it hit */
    bool airborne;
    bool cancel; /* it cuts the move before short, by a follow-up command if it has one */

    /* How it landed. */
    bool juggle;
    int32_t damage;     /* of its first hit */
    Hundredths scaling; /* likewise */
} RouteLink;

typedef struct {
    int count;
    int lead;        /* how many of the first links only set up a sequence, and could be blocked */
    int loop;        /* how many of the last links can repeat without end, or 0 */
    Ticks first_hit; /* the tick of the first after the lead, or NONE before it */
    int32_t damage;
    int32_t hits;
    RouteLink links[MAX_ROUTE_MOVES];
} Route;

/* How long before its press a link's command begins, which may be before the last link has hit. */
Ticks route_link_lead(const Rules *rules, const RouteLink *link);
Ticks route_longest_lead(const Rules *rules, int32_t fighter);

/* With a `move` of NONE it is the footwork alone. */
Input route_link_input(const Rules *rules, const RouteLink *link, Ticks tick);

/* The attacker's input on a tick. A loop goes round for ever. */
Input route_input(const Rules *rules, const Route *route, Ticks tick);

/* The tick after the last link has hit. The route must have one. */
static inline Ticks route_end(const Route *route)
{
    return route->links[route->count - 1].end;
}

/* How long one turn of its loop takes. */
static inline Ticks route_period(const Route *route)
{
    return route_end(route) - route->links[route->count - route->loop - 1].end;
}

/* The meter to start with so that all of a fighter's moves can be tried: none, unless one costs. */
Sixtieths route_meter(const Rules *rules, int32_t fighter);

/* Whether the defender will be open on the next tick, and unable to act. */
static inline bool route_holds(const Fighter *defender)
{
    return fighter_stands(defender) && defender->state != STATE_BLOCK &&
           (fighter_ticks_until_free(defender) > 1 || (defender->downed && defender->airborne));
}

#endif
