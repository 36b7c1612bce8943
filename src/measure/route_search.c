#include "measure/route_search.h"

#include "sim/command.h"
#include "sim/stages.h"
#include "sim/windows.h"

enum {
    LONGEST_WAIT = 4 * TICKS_PER_SECOND,
    LONGEST_LINK = MAX_ACTION_TICKS + MAX_LIFETIME_TICKS,
    DRIFT = FIXED_ONE, /* how much nearer a body on the ground may come while a move starts */
    MOST_MISSES = 3,   /* of one move in one approach, in a search that is not thorough */
    RETRY_TICKS = 3,   /* between those */
};

void route_node_start(RouteNode *node, const World *world, bool held)
{
    node->start = (RouteStart){ .world = world, .held = held, .bait.move = NONE };
    node->pending = NONE;
    node->route = (Route){ .first_hit = NONE };
    world_copy(&node->world, world);
}

void route_node_copy(RouteNode *to, const RouteNode *from)
{
    memcpy(to, from,
           offsetof(RouteNode, route.links) + (size_t)from->route.count * sizeof(RouteLink));
    world_copy(&to->world, &from->world);
}

Input route_defence(const Rules *rules, const RouteStart *start, const Route *route,
                    const Fighter *defender, Ticks tick)
{
    if (route->first_hit == NONE || tick <= route->first_hit)
        return start->bait.move != NONE ? route_link_input(rules, &start->bait, tick)
                                        : (Input){ 0 };
    if (defender->state == STATE_DOWN)
        return (Input){ .pressed = defender->frame == 0 ? BUTTON_BIT(BUTTON_UP) : 0 };
    const Buttons guard = guard_input(rules, defender, BLOW_MID);
    if (fighter_kind(rules, defender)->guard == GUARD_TIMED)
        return (Input){ .pressed = guard };
    return (Input){ .held = guard };
}

bool route_step(RouteSearch *search, RouteNode *node)
{
    Route *route = &node->route;
    const Fighter *defender = &node->world.fighters[search->defender];
    const Ticks tick = node->world.tick;
    if ((route->first_hit != NONE || node->start.held) &&
        (!route_holds(defender) || node->world.phase != PHASE_FIGHT || tick >= MAX_WORLD_TICKS))
        return false;
    Input inputs[MAX_FIGHTERS] = { 0 };
    inputs[search->attacker] = route_input(search->rules, route, tick);
    inputs[search->defender] = route_defence(search->rules, &node->start, route, defender, tick);
    world_step(search->rules, &node->world, inputs, &search->events);
    search->steps++;

    bool safe = true;
    for (const Event *event = search->events.list;
         event < search->events.list + search->events.count; event++) {
        safe &= event->type != EVENT_THROW_BREAK &&
                (event->type != EVENT_GRAB || event->to != search->attacker);
        if (event->type != EVENT_HIT || tick < node->start.counts)
            continue;
        safe &= event->to != search->attacker || event->by == search->attacker;
        if (event->to != search->defender || event->by != search->attacker)
            continue;
        if (route->first_hit == NONE)
            route->first_hit = tick;
        if (event->move == node->pending)
            node->pending = NONE;
        route->damage += event->damage;
        route->hits++;
    }
    return safe;
}

static bool route_is_spent(const Fighter *attacker)
{
    return attacker->move == NONE && attacker->projectile_count == 0;
}

void route_run_out(RouteSearch *search, RouteNode *node)
{
    const Fighter *attacker = &node->world.fighters[search->attacker];
    for (Ticks left = LONGEST_LINK; left > 0 && !route_is_spent(attacker); left--) {
        if (!route_step(search, node))
            break;
    }
}

static const Event *route_event(const RouteSearch *search, EventType type, int32_t move)
{
    for (const Event *event = search->events.list;
         event < search->events.list + search->events.count; event++) {
        if (event->type == (int)type && event->by == search->attacker && event->move == move &&
            (type != EVENT_HIT || event->to == search->defender))
            return event;
    }
    return NULL;
}

/* Adds the link and steps up to its press. A command that begins before the node's own tick is
 * played from the start of the route, which must then come out as it did. */
static bool route_lead_up(RouteSearch *search, const RouteNode *from, RouteLink link,
                          RouteNode *node)
{
    route_node_copy(node, from);
    node->route.links[node->route.count++] = link;
    if (link.press_at - route_link_lead(search->rules, &link) < from->world.tick) {
        world_copy(&node->world, from->start.world);
        node->route.first_hit = NONE;
        node->route.damage = node->route.hits = 0;
        while (node->world.tick < from->world.tick) {
            if (!route_step(search, node))
                return false;
        }
        if (node->route.damage != from->route.damage)
            return false;
    }
    while (node->world.tick < link.press_at) {
        if (!route_step(search, node))
            return false;
    }
    return true;
}

/* Makes the press. It must begin the move, or the next stage of a chain, at once, or as soon as a
 * hold or the last tick of a hitstop is over. */
static bool route_begin(RouteSearch *search, RouteNode *node, const RouteLink *link)
{
    const Fighter *attacker = &node->world.fighters[search->attacker];
    for (Ticks left = link->hold + (attacker->hitstop > 0); left >= 0; left--) {
        if (!route_step(search, node))
            return false;
        const Event *start = route_event(search, EVENT_START, link->move);
        if (start)
            return start->stage == link->stage &&
                   link->cancel == (route_event(search, EVENT_CANCEL, link->move) != NULL);
    }
    return false;
}

/* Nothing of its move is out, or still to come by itself. */
static bool route_has_missed(const Rules *rules, const Fighter *attacker)
{
    return attacker->projectile_count == 0 &&
           (attacker->move == NONE ||
            (attacker->state == STATE_ATTACK && attacker->frame > attacker->last_active &&
             !stages_has_next(rules, attacker)));
}

bool route_try(RouteSearch *search, const RouteNode *from, RouteLink link)
{
    RouteNode node;
    const Fighter *attacker = &node.world.fighters[search->attacker];
    RouteLink *added = &node.route.links[from->route.count];
    if (!route_lead_up(search, from, link, &node) || !route_begin(search, &node, added))
        return false;

    /* An opener's projectile frees its owner before it lands, so the next move starts there. */
    const bool opener = from->route.count == from->route.lead && !from->start.held;
    RouteNode waiting;
    bool waits = false;
    bool out = false;
    const Event *hit = NULL;
    for (;;) {
        out |= attacker->state == STATE_ATTACK && attacker->strike != NONE &&
               attacker->frame >= attacker->strike;
        hit = out ? route_event(search, EVENT_HIT, link.move) : NULL;
        added->end = node.world.tick;
        if (hit)
            break;
        if (opener && !waits && out && attacker->projectile_count > 0 &&
            fighter_ticks_until_free(attacker) == 1) {
            route_node_copy(&waiting, &node);
            waiting.pending = link.move;
            waits = true;
        }
        if (route_has_missed(search->rules, attacker) ||
            node.world.tick - link.press_at > LONGEST_LINK || !route_step(search, &node))
            return false;
    }
    if (node.pending != NONE || node.route.hits < node.route.count - node.route.lead)
        return false;
    RouteNode *reached = waits ? &waiting : &node;
    added = &reached->route.links[from->route.count];
    added->damage = hit->damage;
    added->scaling = hit->factors.scaling;
    added->juggle = hit->flags & HIT_JUGGLE;
    search->found(search, reached);
    return true;
}

/* One approach under way. */
typedef struct {
    const RouteNode *from;
    RouteNode now;
    RouteLink link;
    const FrameData *frames;
    bool opener;
    MoveSet landed;
    MoveSet barred;  /* as the defender now is */
    int32_t footing; /* stands for that */
    MoveSet done[2]; /* tapped, and charged */
    uint8_t misses[MAX_MOVES_PER_FIGHTER];
    Ticks retry_at[MAX_MOVES_PER_FIGHTER];
} Advance;

/* Whether the move can never touch this defender again before it is free. */
static bool route_is_barred(const Rules *rules, const Fighter *defender, const FrameRow *row)
{
    const int32_t points = rules->combo.juggle_points;
    if (row->startup == FRAMES_UNKNOWN)
        return true;
    if (!fighter_is_juggled(defender))
        return row->guard == BLOW_THROW && defender->state == STATE_HIT;
    return row->guard == BLOW_THROW ||
           (points != NONE && defender->combo.juggle + row->juggle > points) ||
           (!defender->airborne && (!row->hits_down || defender->state == STATE_RISE));
}

/* False only where the frame data shows that a move pressed now is too slow or too short. */
static bool route_could_land(const RouteSearch *search, const Advance *advance, const FrameRow *row)
{
    const Rules *rules = search->rules;
    const Fighter *attacker = &advance->now.world.fighters[search->attacker];
    const Fighter *defender = &advance->now.world.fighters[search->defender];
    if (advance->opener || defender->airborne ||
        (attacker->projectile_count > 0 && search->thorough))
        return true;
    if (row->startup >= fighter_ticks_until_free(defender) - 1 && attacker->projectile_count == 0)
        return false;
    if (row->whiff.shoots || row->whiff.seeks || attacker->airborne || defender->move != NONE)
        return true;
    const Fixed drift = search->thorough ? DRIFT : 0;
    return int_abs(defender->at.x - attacker->at.x) <=
           row->whiff.sweep.right + fighter_kind(rules, defender)->hurt_radius + drift;
}

/* Whether a body in the air will be about where a strike is, while that is out. */
static bool route_meets_flight(const RouteSearch *search, const World *world, const FrameRow *row)
{
    const Rules *rules = search->rules;
    const Fighter *attacker = &world->fighters[search->attacker];
    const Fighter *defender = &world->fighters[search->defender];
    if (!defender->airborne || row->whiff.seeks)
        return true;
    const Fixed distance = int_abs(defender->at.x - attacker->at.x);
    const Ticks arrives = row->whiff.shoots && row->reach != FRAMES_UNKNOWN
                              ? frames_arrival(row, distance)
                              : row->startup;
    const Ticks ticks = int_min(arrives + 1, TICKS_PER_SECOND);
    const Fixed feet = defender->at.y + defender->velocity.y * ticks -
                       rules->movement.gravity * ticks * (ticks + 1) / 2;
    if (feet <= 0 && defender->downed && !row->hits_down)
        return false;
    if (row->whiff.shoots)
        return feet <= fighter_kind(rules, attacker)->height * 2 / 3;
    const Fixed fall =
        int_min(0, defender->velocity.y - rules->movement.gravity * ticks) * (row->active - 1);
    return feet + fall - attacker->at.y <= row->whiff.sweep.top &&
           distance <= row->whiff.sweep.right + fighter_kind(rules, defender)->hurt_radius +
                           attacker->airborne * DRIFT;
}

/* On the next tick. Any press ends a timed guard. */
static bool route_is_free(const Rules *rules, const Fighter *fighter)
{
    return fighter_ticks_until_free(fighter) == 1 ||
           (fighter->hitstop == 0 && fighter_is_in_timed_guard(rules, fighter));
}

/* For a command that would have begun before the route did: whether its charge was being held. */
static bool route_is_charged(const RouteSearch *search, const Advance *advance,
                             const RouteLink *link)
{
    const MoveCommand *command = move_command(search->rules, link->move, link->airborne);
    const int32_t held = fighter_direction(&advance->from->start.world->fighters[search->attacker]);
    return command && command->charge &&
           (direction_x(command->charge) == 0 ||
            direction_x(command->charge) == direction_x(held)) &&
           (direction_y(command->charge) == 0 || direction_y(command->charge) == direction_y(held));
}

static void route_try_move(RouteSearch *search, Advance *advance, int32_t slot, bool charged)
{
    const World *world = &advance->now.world;
    const Move *move = &search->rules->moves[advance->link.move];
    RouteLink link = advance->link;
    link.hold = charged ? move->charge_threshold : 0;
    const Ticks lead = route_link_lead(search->rules, &link);
    if (!search->thorough && link.press_at - lead < advance->from->start.world->tick &&
        !route_is_charged(search, advance, &link))
        return;
    const bool in_time = lead == 0;
    if (route_try(search, in_time ? &advance->now : advance->from, link)) {
        advance->landed |= MOVE_BIT(slot);
        /* The height of a jump-in decides what follows it, so an opener is tried at every one. */
        advance->done[charged] |= advance->opener ? 0 : MOVE_BIT(slot);
    } else if (!search->thorough && world->fighters[search->attacker].hitstop == 0) {
        const bool changes = link.approach != APPROACH_STAND ||
                             world->fighters[search->defender].airborne ||
                             fighter_ticks_until_free(&world->fighters[search->attacker]) > 1;
        advance->retry_at[slot] = world->tick + RETRY_TICKS;
        if (!changes || ++advance->misses[slot] >= MOST_MISSES)
            advance->done[charged] |= MOVE_BIT(slot);
    }
}

/* Whether the move's own button would take it to its next stage now. */
static bool route_chains(const Rules *rules, const Fighter *attacker, int32_t move)
{
    if (attacker->move != move || attacker->state != STATE_ATTACK || attacker->hitstop > 0)
        return false;
    const Ticks window = rules->stages[attacker->stage].chain_window;
    return window > 0 && attacker->frame + 1 >= attacker->length - window;
}

static void route_consider(RouteSearch *search, Advance *advance, int32_t slot, bool busy)
{
    const Rules *rules = search->rules;
    const World *world = &advance->now.world;
    const Fighter *attacker = &world->fighters[search->attacker];
    const Fighter *defender = &world->fighters[search->defender];
    const FrameRow *row = frames_row(advance->frames, slot);
    const Move *move = &rules->moves[row->move];
    advance->link.move = row->move;
    advance->link.stage = 0;
    advance->link.cancel = false;
    if (busy && route_chains(rules, attacker, row->move)) {
        advance->link.stage = fighter_stage_number(rules, attacker) + 1;
        route_try_move(search, advance, slot, false);
        return;
    }
    if (busy ? !rules->general || !fighter_can_cancel(rules, world, attacker, row->move)
             : !fighter_can_start(rules, world, attacker, row->move))
        return;
    advance->link.cancel = busy;
    if (!(advance->done[false] & MOVE_BIT(slot)) && route_could_land(search, advance, row) &&
        (search->thorough || route_meets_flight(search, world, row)))
        route_try_move(search, advance, slot, false);
    if (!busy && !(advance->done[true] & MOVE_BIT(slot)) &&
        (search->thorough || move->charge_threshold < fighter_ticks_until_free(defender)))
        route_try_move(search, advance, slot, true);
}

/* False once there is no move left to try. */
static bool route_try_moves(RouteSearch *search, Advance *advance)
{
    const Rules *rules = search->rules;
    const World *world = &advance->now.world;
    const Fighter *attacker = &world->fighters[search->attacker];
    const Fighter *defender = &world->fighters[search->defender];
    const bool busy = !route_is_free(rules, attacker);
    const int32_t footing = defender->state * 2 + defender->airborne;
    const MoveSet open = ~(advance->done[false] & advance->done[true]);
    if (footing != advance->footing) {
        advance->footing = footing;
        advance->barred = 0;
        EACH_SLOT (slot, open)
            advance->barred |= route_is_barred(rules, defender, frames_row(advance->frames, slot))
                                   ? MOVE_BIT(slot)
                                   : 0;
    }
    const bool may_cut_in =
        attacker->state == STATE_ATTACK && attacker->hitstop <= 1 &&
        (rules->stages[attacker->stage].scripted || rules->stages[attacker->stage].cancels_on);
    if (world->freeze == 0 && (!busy || may_cut_in)) {
        advance->link.press_at = world->tick;
        advance->link.airborne = attacker->airborne;
        EACH_SLOT (slot, open & ~advance->barred) {
            if (world->tick >= advance->retry_at[slot])
                route_consider(search, advance, slot, busy);
        }
    }
    return (open & ~advance->barred) != 0 || attacker->projectile_count > 0 ||
           fighter_is_striking(attacker);
}

MoveSet route_extend(RouteSearch *search, const RouteNode *from, Approach approach, MoveSet skipped)
{
    if (from->route.count == MAX_ROUTE_MOVES)
        return 0;
    Advance advance;
    RouteNode *now = &advance.now;
    const Fighter *attacker = &now->world.fighters[search->attacker];
    route_node_copy(now, from);
    advance.from = from;
    advance.frames = frames_of(search->rules, attacker->kind);
    advance.opener = from->route.count == from->route.lead && !from->start.held;
    advance.link = (RouteLink){
        .approach = approach,
        .facing = now->world.fighters[search->defender].at.x >= attacker->at.x ? 1 : -1,
        .go_at = NEVER,
    };
    advance.landed = 0;
    advance.barred = 0;
    advance.footing = NONE;
    advance.done[false] = advance.done[true] = ~(MoveSet)0;
    const FighterKind *kind = fighter_kind(search->rules, attacker);
    for (int32_t slot = 0; slot < kind->move_count; slot++) {
        const Move *move = &search->rules->moves[kind->first_move + slot];
        advance.retry_at[slot] = advance.misses[slot] = 0;
        if ((skipped | search->banned) & MOVE_BIT(slot) || (move->breaks && !advance.opener))
            continue;
        advance.done[false] &= ~MOVE_BIT(slot);
        advance.done[true] &= move->charged_stage_count > 0 ? ~MOVE_BIT(slot) : ~(MoveSet)0;
    }

    for (Ticks waited = 0; waited < LONGEST_WAIT; waited++) {
        if ((approach == APPROACH_STAND || now->world.tick > advance.link.go_at) &&
            !route_try_moves(search, &advance))
            break;
        if (advance.link.go_at == NEVER && route_is_free(search->rules, attacker))
            advance.link.go_at = now->world.tick;

        /* The footwork is a link whose press never comes. */
        RouteLink *footwork = &now->route.links[now->route.count++];
        *footwork = advance.link;
        footwork->move = NONE;
        footwork->press_at = NEVER;
        const bool goes_on = route_step(search, now);
        now->route.count--;
        if (!goes_on ||
            (advance.opener && (approach == APPROACH_STAND ||
                                !(attacker->airborne || attacker->state == STATE_PRE_JUMP))))
            break;
    }
    return advance.landed;
}

int32_t route_promise(const RouteSearch *search, const RouteNode *node)
{
    const Fighter *fighters = node->world.fighters;
    const Fighter *defender = &fighters[search->defender];
    /* Time on the floor is no opening. */
    return node->route.damage * 4 + fighter_ticks_until_free(defender) - defender->knockdown.floor -
           defender->knockdown.rise - fighter_ticks_until_free(&fighters[search->attacker]);
}
