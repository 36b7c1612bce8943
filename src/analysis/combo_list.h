/* The combos that a search has found, and the choice of those worth showing. */
#ifndef ANALYSIS_COMBO_LIST_H
#define ANALYSIS_COMBO_LIST_H

#include "match/match.h"
#include "measure/route_search.h"

enum {
    COMBO_ATTACKER = 0,
    COMBO_DEFENDER = 1,
};

/* A route, and what it takes to play it. */
typedef struct {
    Route route;
    Setup setup;
    RouteLink bait;     /* the defender's move that the opener counters; or its `move` is NONE */
    bool corner;        /* the defender starts against the wall */
    bool needs_stamina; /* the loop holds only until the stamina runs out */
    int32_t cost;       /* in meter */
} Finding;

bool route_same_move(const RouteLink *a, const RouteLink *b);

/* Whether the first `count` links of both are the same moves, however they are timed. */
bool route_same_moves(const Route *a, const Route *b, int count);

/* Whether it is one move taken through its stages. */
bool route_is_chain(const Route *route);

/* The combo played out, with a few more turns of any loop, until the defender is free. */
Match *finding_match(const GameData *data, const Finding *finding);

/* Start from `= { 0 }`. */
typedef struct {
    Finding *findings;
    int count;
    int capacity;
    int depth; /* the search covered routes of up to this many moves */
} ComboList;

/* Of routes with the same moves it keeps one: one that needs no counter hit, else a loop, else the
 * most damage, else midscreen. */
void combo_list_add(ComboList *list, const Finding *finding);

/* Whether the route's last so many links are listed as a loop, starting from any of them. */
bool combo_list_has_loop(const ComboList *list, const Route *route, int length);

/* Keeps every link and whole chain, the best loops, and the best longer routes with and without
 * meter and a counter hit. Loops come first, and the rest by damage. */
void combo_list_finish(ComboList *list);

void combo_list_free(ComboList *list);

#endif
