/* Finds when to press, under the live rules, so as to pass a goal that names only its moves. */
#ifndef DOJO_DEMO_H
#define DOJO_DEMO_H

#include "dojo/judge.h"

/* One step's input: a route's link, or for a defence, buttons from the link's `press_at`. */
typedef struct {
    RouteLink link;
    Input defence;
} DemoCue;

typedef struct {
    DemoCue cues[MAX_ROUTE_MOVES];
    int count;
    int reached; /* the most steps that any timing did */
} Demo;

/* False if no timing passes, within a fixed budget of steps. */
bool demo_find(const Scenario *scenario, Demo *demo);

Input demo_input(const Rules *rules, const Demo *demo, Ticks tick);

#endif
