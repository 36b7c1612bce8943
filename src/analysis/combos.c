#include "analysis/combos.h"

#include "base/memory.h"
#include "sim/query.h"
#include "sim/start.h"

#include <stdlib.h>

enum {
    BEAM_WIDTH = 96,
    BEAM_TWINS = 3, /* timings of the same moves that the beam keeps */
    LONGEST_LOOP = 4,
    LOOP_PROOF_TICKS = 60 * TICKS_PER_SECOND,
    STEP_BUDGET = 12000000,
    GAP_COUNT = 5,
};

static const int GAPS[GAP_COUNT] = { 1, 0, 2, 4, 7 }; /* between the bodies; the usual one first */

/* Where the two stand at first. */
typedef struct {
    World world; /* first, so that a route's start leads to the rest */
    Setup setup;
    bool corner;
} Opening;

/* Supers and knockdowns do the most damage but seldom lead on, so they have beams of their own. */
typedef enum {
    LANE_OPEN,
    LANE_FLOORED,
    LANE_PAID,
    LANE_COUNT
} Lane;

typedef struct {
    RouteNode nodes[BEAM_WIDTH];
    int32_t promises[BEAM_WIDTH];
    int count;
} Beam;

typedef struct {
    RouteSearch routes; /* first, so that `found` can get from it to the rest */
    ComboList *list;
    int32_t bait;     /* the defender's move for a counter hit to interrupt, or NONE */
    Ticks plain_hold; /* of the opener that is being tried as one */
    Opening openings[2][GAP_COUNT]; /* by corner and gap */
    Beam beams[2][LANE_COUNT];
    Beam *next; /* by lane */
} Search;

static const Opening *combos_opening(const RouteNode *node)
{
    return (const Opening *)node->start.world;
}

/* Whether the last links, repeated input for input, hold the defender for a whole round. */
static bool combos_repeats(Search *search, const RouteNode *from, int length, bool refill)
{
    RouteNode node;
    route_node_copy(&node, from);
    Fighter *attacker = &node.world.fighters[COMBO_ATTACKER];
    node.route.loop = length;
    while (node.world.tick < from->world.tick + LOOP_PROOF_TICKS) {
        const int32_t hits = node.route.hits;
        for (Ticks left = route_period(&node.route); left > 0; left--) {
            node.world.fighters[COMBO_DEFENDER].hp = MAX_HP;
            if (refill)
                attacker->stamina = fighter_kind(search->routes.rules, attacker)->stamina;
            if (!route_step(&search->routes, &node))
                return false;
        }
        if (node.route.hits < hits + length)
            return false;
    }
    return true;
}

/* True if the route ends in a loop, whether it is new or known. */
static bool combos_find_loop(Search *search, const RouteNode *node, Finding *finding)
{
    Route *route = &finding->route;
    const RouteLink *last = &route->links[route->count - 1];
    for (int length = 1; length <= LONGEST_LOOP && length < route->count - route->lead; length++) {
        if (!route_same_move(last, last - length))
            continue;
        if (route->count > 2 && combo_list_has_loop(search->list, route, length))
            return true;
        if (combos_repeats(search, node, length, true)) {
            route->loop = length;
            finding->needs_stamina = !combos_repeats(search, node, length, false);
            return true;
        }
    }
    return false;
}

static bool combos_are_twins(const RouteNode *a, const RouteNode *b)
{
    return combos_opening(a)->corner == combos_opening(b)->corner &&
           a->start.bait.move == b->start.bait.move && a->route.count == b->route.count &&
           route_same_moves(&a->route, &b->route, a->route.count);
}

static void combos_offer(Search *search, const RouteNode *node, bool paid)
{
    const bool floored = node->world.fighters[COMBO_DEFENDER].knockdown.floor != 0;
    Beam *beam = &search->next[paid ? LANE_PAID : floored ? LANE_FLOORED : LANE_OPEN];
    /* A chain is followed to its end, however little it does. */
    const int32_t promise =
        route_promise(&search->routes, node) + (route_is_chain(&node->route) ? 4 * MAX_HP : 0);
    int worst = 0;
    int worst_twin = NONE;
    int twins = 0;
    for (int i = 0; i < beam->count; i++) {
        worst = beam->promises[i] < beam->promises[worst] ? i : worst;
        if (!combos_are_twins(&beam->nodes[i], node))
            continue;
        twins++;
        if (worst_twin == NONE || beam->promises[i] < beam->promises[worst_twin])
            worst_twin = i;
    }
    int place = twins >= BEAM_TWINS ? worst_twin : worst;
    if (twins < BEAM_TWINS && beam->count < BEAM_WIDTH)
        place = beam->count++;
    else if (promise <= beam->promises[place])
        return;
    route_node_copy(&beam->nodes[place], node);
    beam->promises[place] = promise;
}

static void combos_record(Search *search, const RouteNode *node)
{
    /* What the last move has yet to do counts too. */
    RouteNode rest;
    route_node_copy(&rest, node);
    route_run_out(&search->routes, &rest);
    Finding finding = { .route = rest.route,
                        .setup = combos_opening(node)->setup,
                        .bait = node->start.bait,
                        .corner = combos_opening(node)->corner };
    for (const RouteLink *link = rest.route.links; link < rest.route.links + rest.route.count;
         link++)
        finding.cost += link->stage == 0 ? search->routes.rules->moves[link->move].cost : 0;
    const bool loops = combos_find_loop(search, node, &finding);
    if (!loops || finding.route.loop > 0)
        combo_list_add(search->list, &finding);
    if (!loops)
        combos_offer(search, node, finding.cost > 0);
}

static void combos_expand(Search *search, const RouteNode *from)
{
    for (Approach approach = 0; approach < APPROACH_COUNT; approach++) {
        if (from->route.count > 0 || approach == APPROACH_STAND || approach == APPROACH_JUMP)
            route_extend(&search->routes, from, approach, 0);
    }
}

/* Lands an opener again, on the second frame of a move of the defender's. That is followed up only
 * if it holds the defender for longer. */
static void combos_counter(Search *search, const RouteNode *plain)
{
    if (search->bait == NONE || plain->route.lead > 0 || plain->pending != NONE)
        return;
    RouteNode node;
    route_node_start(&node, plain->start.world, false);
    node.start.bait =
        (RouteLink){ .move = search->bait, .facing = -1, .press_at = plain->route.first_hit - 1 };
    search->plain_hold = fighter_ticks_until_free(&plain->world.fighters[COMBO_DEFENDER]);
    route_try(&search->routes, &node, plain->route.links[0]);
}

/* A move on a lone button that a blow can interrupt, or NONE. */
static int32_t combos_bait(const Rules *rules, int32_t defender)
{
    for (int button = 0; rules->general && button < ATTACK_BUTTON_COUNT; button++) {
        const int32_t move = rules->fighters[defender].move_for[0][false][button];
        if (move == NONE || rules->moves[move].conditional)
            continue;
        const FrameRow *row =
            frames_row(frames_of(rules, defender), move - rules->fighters[defender].first_move);
        if (row->startup >= 2 && !row->whiff.armoured && !row->whiff.invincible[0].to &&
            row->whiff.answer == NONE)
            return move;
    }
    return NONE;
}

static void combos_found(RouteSearch *routes, const RouteNode *node)
{
    Search *search = (Search *)routes;
    if (node->route.count > node->route.lead + 1) {
        combos_record(search, node);
    } else if (node->start.bait.move == NONE) {
        combos_expand(search, node);
        combos_counter(search, node);
    } else if (fighter_ticks_until_free(&node->world.fighters[COMBO_DEFENDER]) >
               search->plain_hold) {
        combos_expand(search, node);
    }
}

static bool combos_place(const Rules *rules, const ComboQuery *query, Fixed gap, Opening *opening)
{
    const Fixed limit = rules->round.arena_limit;
    const Fixed distance =
        rules->fighters[query->fighter].radius + rules->fighters[query->defender].radius + gap;
    const Fixed x = opening->corner ? limit : distance / 2;
    opening->setup = (Setup){
        .mode = MODE_TRAINING,
        .seat_count = 2,
        .seats = { { .kind = query->fighter,
                     .has_x = true,
                     .x = x - distance,
                     .meter = route_meter(rules, query->fighter) },
                   { .kind = query->defender, .has_x = true, .x = x, .hp = MAX_HP } },
    };
    world_start(rules, &opening->world, &opening->setup);
    return distance <= 2 * limit;
}

/* Lands all but the last punch of a sequence on a defender who lets it, and opens with the last. */
static void combos_open_sequence(Search *search, RouteNode *node, const Combo *sequence)
{
    const Fighter *attacker = &node->world.fighters[COMBO_ATTACKER];
    Route *route = &node->route;
    node->start.counts = NEVER;
    for (int i = 0;; i++) {
        RouteLink link = { .move = sequence->moves[i], .facing = 1, .press_at = node->world.tick };
        link.press_at += route_link_lead(search->routes.rules, &link);
        if (i == sequence->length - 1) {
            route->lead = route->count;
            node->start.counts = node->world.tick;
            route_try(&search->routes, node, link);
            return;
        }
        RouteLink *added = &route->links[route->count++];
        *added = link;
        bool landed = false;
        do {
            route_step(&search->routes, node);
            landed |= attacker->move == link.move && attacker->landed;
        } while (node->world.tick <= link.press_at || fighter_ticks_until_free(attacker) > 1);
        added->end = node->world.tick;
        if (!landed)
            return;
    }
}

static void combos_open(Search *search, const ComboQuery *query, bool corner)
{
    const Rules *rules = search->routes.rules;
    const FighterKind *kind = &rules->fighters[query->fighter];
    RouteNode node;
    for (int i = 0; i < GAP_COUNT; i++) {
        Opening *opening = &search->openings[corner][i];
        opening->corner = corner;
        if (!combos_place(rules, query, GAPS[i] * FIXED_ONE, opening))
            continue;
        route_node_start(&node, &opening->world, false);
        /* It leaves time for any command, and for a charge to be held through the opener. */
        for (Ticks wait = route_longest_lead(rules, query->fighter); wait > 0; wait--)
            route_step(&search->routes, &node);
        combos_expand(search, &node);
        for (int k = 0; query->sequences && GAPS[i] == 0 && k < kind->combo_count; k++) {
            route_node_start(&node, &opening->world, false);
            combos_open_sequence(search, &node, &rules->combos[kind->first_combo + k]);
        }
    }
}

void combos_search(const Rules *rules, const ComboQuery *query, ComboList *list)
{
    Search *search = memory_new(1, sizeof(*search));
    search->routes = (RouteSearch){ .rules = rules,
                                    .attacker = COMBO_ATTACKER,
                                    .defender = COMBO_DEFENDER,
                                    .thorough = true,
                                    .found = combos_found };
    search->list = list;
    search->bait = combos_bait(rules, query->defender);
    search->next = search->beams[0];
    combos_open(search, query, false);
    combos_open(search, query, true);

    for (list->depth = 2; list->depth < query->depth && search->routes.steps < STEP_BUDGET;
         list->depth++) {
        const Beam *beams = search->next;
        search->next = search->beams[beams == search->beams[0]];
        for (Lane lane = 0; lane < LANE_COUNT; lane++)
            search->next[lane].count = 0;
        for (const Beam *beam = beams; beam < beams + LANE_COUNT; beam++)
            for (int i = 0; i < beam->count; i++)
                combos_expand(search, &beam->nodes[i]);
    }
    combo_list_finish(list);
    free(search);
}
