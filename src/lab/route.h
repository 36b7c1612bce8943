/* A run of moves against a defender, as the inputs that perform it. */
#ifndef LAB_ROUTE_H
#define LAB_ROUTE_H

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

#endif
