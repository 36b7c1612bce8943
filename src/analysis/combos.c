#include "analysis/combos.h"

#include "base/memory.h"
#include "sim/query.h"
#include "sim/start.h"

#include <stdlib.h>

enum {
    BEAM_WIDTH = 96,
    BEAM_TWINS = 3, /* timings of the same moves that the beam keeps */
    LONGEST_WAIT = 4 * TICKS_PER_SECOND,
    LONGEST_LINK = MAX_ACTION_TICKS + MAX_LIFETIME_TICKS,
    LONGEST_LOOP = 4,
    LOOP_PROOF_TICKS = 60 * TICKS_PER_SECOND,
    STEP_BUDGET = 12000000,
};

/* A route, and the world at its end. */
typedef struct {
    Route route;
    int32_t pending; /* an opener that is still in flight, or NONE */
    World world;
} Node;

typedef struct {
    Node nodes[BEAM_WIDTH];
    int count;
} Beam;

typedef struct {
    const Rules *rules;
    ComboList *list;
    int64_t steps;
    Events events;
    Beam beams[2];
    Beam *next;
} Search;

static void combos_expand(Search *search, const Node *from);

static const Fighter *combos_attacker(const Node *node)
{
    return &node->world.fighters[ROUTE_ATTACKER];
}

static bool combos_is_hit(const Event *event)
{
    return event->type == EVENT_HIT && event->to == ROUTE_DEFENDER;
}

/* False, with no step, once the defender has been hit and could act. */
static bool combos_step(Search *search, Node *node, const RouteLink *link, Ticks at)
{
    Route *route = &node->route;
    if (route->first_hit != NONE && !route_holds(&node->world))
        return false;
    Input inputs[MAX_SEATS];
    route_inputs(search->rules, route, link, at, inputs);
    world_step(search->rules, &node->world, inputs, &search->events);
    search->steps++;
    for (int i = 0; i < search->events.count; i++) {
        const Event *event = &search->events.list[i];
        if (!combos_is_hit(event))
            continue;
        if (route->first_hit == NONE)
            route->first_hit = node->world.tick - 1;
        if (event->move == node->pending)
            node->pending = NONE;
        route->damage += event->damage;
        route->hits++;
    }
    return true;
}

/* Whether the last links, repeated input for input, hold the defender for a whole round. */
static bool combos_repeats(Search *search, const Node *from, int length, bool refill)
{
    Node node = *from;
    const RouteLink *end = from->route.links + from->route.count;
    Fighter *attacker = &node.world.fighters[ROUTE_ATTACKER];
    while (node.world.tick < from->world.tick + LOOP_PROOF_TICKS) {
        for (const RouteLink *link = end - length; link < end; link++) {
            node.world.fighters[ROUTE_DEFENDER].hp = MAX_HP;
            if (refill)
                attacker->stamina = fighter_kind(search->rules, attacker)->stamina;
            const int32_t hits = node.route.hits;
            for (Ticks at = 0; at < link->ticks; at++) {
                if (!combos_step(search, &node, link, at))
                    return false;
            }
            if (node.route.hits == hits)
                return false;
        }
    }
    return true;
}

/* True if the route ends in a loop, whether it is new or known. */
static bool combos_find_loop(Search *search, const Node *node, Route *route)
{
    const RouteLink *last = &route->links[route->count - 1];
    for (int length = 1; length <= LONGEST_LOOP && length < route->count - route->lead; length++) {
        if (!route_same_move(last, last - length))
            continue;
        if (route->count > 2 && combo_list_has_loop(search->list, route, length))
            return true;
        if (combos_repeats(search, node, length, true)) {
            route->loop = length;
            route->needs_stamina = !combos_repeats(search, node, length, false);
            return true;
        }
    }
    return false;
}

static int32_t combos_promise(const Node *node)
{
    const Ticks advantage = fighter_ticks_until_free(&node->world.fighters[ROUTE_DEFENDER]) -
                            fighter_ticks_until_free(combos_attacker(node));
    /* A chain is followed to its end, however little it does. */
    return (route_is_chain(&node->route) ? MAX_HP : node->route.damage) * 4 + advantage;
}

static void combos_offer(Beam *beam, const Node *node)
{
    Node *worst = NULL;
    Node *worst_twin = NULL;
    int twins = 0;
    for (Node *other = beam->nodes; other < beam->nodes + beam->count; other++) {
        if (!worst || combos_promise(other) < combos_promise(worst))
            worst = other;
        if (other->route.corner != node->route.corner || other->route.count != node->route.count ||
            !route_same_moves(&other->route, &node->route, node->route.count))
            continue;
        twins++;
        if (!worst_twin || combos_promise(other) < combos_promise(worst_twin))
            worst_twin = other;
    }
    Node *rival = twins >= BEAM_TWINS ? worst_twin : worst;
    if (twins < BEAM_TWINS && beam->count < BEAM_WIDTH)
        beam->nodes[beam->count++] = *node;
    else if (rival && combos_promise(node) > combos_promise(rival))
        *rival = *node;
}

static void combos_record(Search *search, const Node *node)
{
    /* What the last move has yet to do counts too. */
    Node rest = *node;
    for (Ticks left = LONGEST_LINK; left > 0 && combos_step(search, &rest, NULL, 0); left--) {
        if (combos_attacker(&rest)->move == NONE && combos_attacker(&rest)->projectile_count == 0)
            break;
    }
    const bool loops = combos_find_loop(search, node, &rest.route);
    if (!loops || rest.route.loop > 0)
        combo_list_add(search->list, &rest.route);
    if (!loops)
        combos_offer(search->next, node);
}

/* Whether the press just made began a move or a stage. */
static bool combos_started(const Search *search, const Node *node, RouteLink *link)
{
    const Fighter *attacker = combos_attacker(node);
    if (attacker->move == NONE || attacker->frame != 0 || attacker->frozen ||
        search->rules->moves[attacker->move].button != (int32_t)link->button)
        return false;
    link->move = attacker->move;
    link->stage = attacker->stage == NONE ? 0 : fighter_stage_number(search->rules, attacker);
    return true;
}

static bool combos_landed(const Search *search, int32_t move)
{
    for (int i = 0; i < search->events.count; i++) {
        if (combos_is_hit(&search->events.list[i]) && search->events.list[i].move == move)
            return true;
    }
    return false;
}

/* Presses the link's button now, and follows the move until it hits or cannot. */
static bool combos_try(Search *search, const Node *from, RouteLink link)
{
    Node node = *from;
    const Fighter *attacker = combos_attacker(&node);
    const bool opener = from->route.count == from->route.lead;
    if (!combos_step(search, &node, &link, link.press_at) || !combos_started(search, &node, &link))
        return false;
    RouteLink *added = &node.route.links[node.route.count++];
    *added = link;
    added->ticks = link.press_at + 1;

    /* An opener's projectile frees its owner before it lands, so the next move starts there. */
    Node waiting;
    bool waits = false;
    bool out = false;
    for (;;) {
        out |= attacker->state == STATE_ATTACK && attacker->strike != NONE &&
               attacker->frame >= attacker->strike;
        if (out && combos_landed(search, link.move))
            break;
        if (opener && !waits && out && fighter_ticks_until_free(attacker) == 1) {
            waiting = node;
            waiting.pending = link.move;
            waits = true;
        }
        if ((attacker->move == NONE && attacker->projectile_count == 0) ||
            added->ticks - link.press_at > LONGEST_LINK ||
            !combos_step(search, &node, &link, added->ticks++))
            return false;
    }
    if (node.pending != NONE || node.route.hits < node.route.count - node.route.lead)
        return false;
    if (opener)
        combos_expand(search, waits ? &waiting : &node);
    else
        combos_record(search, &node);
    return true;
}

/* A bit for each button, tapped and then charged. */
typedef uint32_t Presses;

static Presses combos_try_buttons(Search *search, const Node *node, RouteLink link, Presses skipped)
{
    const Rules *rules = search->rules;
    const Fighter *attacker = combos_attacker(node);
    const bool busy = fighter_ticks_until_free(attacker) > 1;
    Presses landed = 0;
    for (link.button = BUTTON_A1; link.button < BUTTON_COUNT; link.button++) {
        const int32_t move =
            busy ? attacker->move : fighter_move_for(rules, attacker, (int32_t)link.button);
        if (move == NONE || rules->moves[move].button != (int32_t)link.button ||
            (busy && rules->moves[move].stage_count + rules->moves[move].charged_stage_count < 2))
            continue;
        for (int charged = 0; charged <= (!busy && rules->moves[move].charged_stage_count > 0);
             charged++) {
            const Presses press = 1U << (link.button + (charged ? BUTTON_COUNT : 0));
            link.hold = charged ? rules->moves[move].charge_threshold : 0;
            if (!(skipped & press) && combos_try(search, node, link))
                landed |= press;
        }
    }
    return landed;
}

/* Tries each button on each tick of one approach, and keeps the first timing of it that lands. */
static void combos_approach(Search *search, const Node *from, Approach approach)
{
    Node node = *from;
    const Fighter *attacker = combos_attacker(&node);
    const bool opener = from->route.count == from->route.lead;
    const bool rightward = node.world.fighters[ROUTE_DEFENDER].at.x >= attacker->at.x;
    RouteLink link = { .approach = approach,
                       .forward = rightward ? BUTTON_RIGHT : BUTTON_LEFT,
                       .go_at = INT32_MAX };
    Presses landed = 0;
    for (Ticks at = 0; at < LONGEST_WAIT; at++) {
        link.press_at = at;
        /* The height of a jump-in decides what follows it, so an opener is tried at every one. */
        if (approach == APPROACH_STAND || at > link.go_at)
            landed |= combos_try_buttons(search, &node, link, opener ? 0 : landed);
        if (link.go_at == INT32_MAX && fighter_ticks_until_free(attacker) == 1)
            link.go_at = at;
        link.press_at = INT32_MAX;
        if (!combos_step(search, &node, &link, at) ||
            (opener && (approach == APPROACH_STAND || !attacker->airborne)))
            return;
    }
}

static void combos_expand(Search *search, const Node *from)
{
    for (Approach approach = 0; approach < APPROACH_COUNT; approach++) {
        if (from->route.count > 0 || approach == APPROACH_STAND || approach == APPROACH_JUMP)
            combos_approach(search, from, approach);
    }
}

static bool combos_place(const Rules *rules, const ComboQuery *query, Fixed gap, bool corner,
                         Node *node)
{
    const Fixed limit = rules->round.arena_limit;
    const Fixed distance =
        rules->fighters[query->fighter].radius + rules->fighters[query->defender].radius + gap;
    const Fixed x = corner ? limit : distance / 2;
    node->route = (Route){ .corner = corner, .first_hit = NONE };
    node->pending = NONE;
    node->route.setup = (Setup){
        .mode = MODE_TRAINING,
        .seat_count = 2,
        .seats = { { .kind = query->fighter, .has_x = true, .x = x - distance },
                   { .kind = query->defender, .has_x = true, .x = x, .hp = MAX_HP } },
    };
    world_start(rules, &node->world, &node->route.setup);
    return distance <= 2 * limit;
}

/* Lands all but the last punch of a sequence on a defender who lets it, and opens with the last. */
static void combos_open_sequence(Search *search, Node *node, const Combo *sequence)
{
    Route *route = &node->route;
    RouteLink link = { 0 };
    for (int i = 0; i < sequence->length; i++) {
        link = (RouteLink){ .button = (Button)search->rules->moves[sequence->moves[i]].button,
                            .move = sequence->moves[i] };
        if (i == sequence->length - 1)
            break;
        do {
            combos_step(search, node, &link, link.ticks++);
            route->first_hit = NONE;
        } while (link.ticks < LONGEST_LINK && fighter_ticks_until_free(combos_attacker(node)) > 1);
        route->links[route->count++] = link;
    }
    if (route->hits != route->count)
        return;
    route->lead = route->count;
    route->hits = route->damage = 0;
    combos_try(search, node, link);
}

static void combos_open(Search *search, const ComboQuery *query, bool corner)
{
    static const int GAPS[] = { 1, 0, 2, 4, 7 }; /* between the bodies; the usual one first */
    const Rules *rules = search->rules;
    const FighterKind *kind = &rules->fighters[query->fighter];
    Node node;
    for (int i = 0; i < COUNT_OF(GAPS); i++) {
        if (combos_place(rules, query, GAPS[i] * FIXED_ONE, corner, &node))
            combos_expand(search, &node);
    }
    for (int i = 0; query->sequences && i < kind->combo_count; i++) {
        if (combos_place(rules, query, 0, corner, &node))
            combos_open_sequence(search, &node, &rules->combos[kind->first_combo + i]);
    }
}

void combos_search(const Rules *rules, const ComboQuery *query, ComboList *list)
{
    Search *search = memory_new(1, sizeof(*search));
    search->rules = rules;
    search->list = list;
    search->next = &search->beams[0];
    combos_open(search, query, false);
    combos_open(search, query, true);

    for (list->depth = 2; list->depth < query->depth && search->steps < STEP_BUDGET;
         list->depth++) {
        const Beam *beam = search->next;
        search->next = &search->beams[beam == &search->beams[0]];
        search->next->count = 0;
        for (int i = 0; i < beam->count; i++)
            combos_expand(search, &beam->nodes[i]);
    }
    combo_list_finish(list);
    free(search);
}
