/* Routes of moves against a defender, and the choice of those worth showing. */
#ifndef ANALYSIS_ROUTES_H
#define ANALYSIS_ROUTES_H

#include "match/match.h"

enum {
    MAX_ROUTE_MOVES = 25,
    ROUTE_ATTACKER = 0,
    ROUTE_DEFENDER = 1,
};

typedef enum {
    APPROACH_STAND,
    APPROACH_WALK,
    APPROACH_DASH,
    APPROACH_JUMP,
    APPROACH_COUNT
} Approach;

/* One move and the footwork before it. Its times count from the end of the link before. */
typedef struct {
    Approach approach;
    Button forward;
    Ticks go_at; /* when the dash or jump is pressed */
    Ticks press_at;
    Button button;
    Ticks hold; /* 0 for a tap */
    Ticks ticks;
    int32_t move;
    int32_t stage;
} RouteLink;

typedef struct {
    Setup setup;
    bool corner; /* the defender starts against the wall */
    RouteLink links[MAX_ROUTE_MOVES];
    int count;
    int lead;        /* how many of the first links only set up a sequence, and could be blocked */
    Ticks first_hit; /* the tick of the first after those, or NONE before it */
    int32_t damage;
    int32_t hits;
    int loop;           /* how many of the last links can repeat without end, or 0 */
    bool needs_stamina; /* the loop holds only until the stamina runs out */
} Route;

/* Both seats' inputs for one tick of a link, or of no link. Once hit, the defender tries to block
 * on every tick. */
void route_inputs(const Rules *rules, const Route *route, const RouteLink *link, Ticks at,
                  Input inputs[MAX_SEATS]);

/* Whether the defender will be unable to act on the next tick. */
bool route_holds(const World *world);

bool route_same_move(const RouteLink *a, const RouteLink *b);

/* Whether the first `count` links of both are the same moves, however they are timed. */
bool route_same_moves(const Route *a, const Route *b, int count);

/* Whether it is one move taken through its stages. */
bool route_is_chain(const Route *route);

/* The route played out, with a few more turns of any loop, until the defender is free. */
Match *route_match(const GameData *data, const Route *route);

/* Start from `= { 0 }`. */
typedef struct {
    Route *routes;
    int count;
    int capacity;
    int depth; /* the search covered routes of up to this many moves */
} ComboList;

/* Of routes with the same moves it keeps one: a loop, else the most damage, else midscreen. */
void combo_list_add(ComboList *list, const Route *route);

/* Whether the route's last so many links are listed as a loop, starting from any of them. */
bool combo_list_has_loop(const ComboList *list, const Route *route, int length);

/* Keeps every link and whole chain, and the best loops and longer routes. Loops come first, and
 * the rest by damage. */
void combo_list_finish(ComboList *list);

void combo_list_free(ComboList *list);

#endif
