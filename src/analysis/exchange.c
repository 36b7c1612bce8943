/* Playing out one option of each side. Each keeps to its option until it is hit, or until the
 * other is open: reeling, or in the recovery of the option that it chose. Then it takes the best
 * route that is sure to land. */
#include "analysis/situation.h"

#include "match/timeline.h"
#include "measure/follow_up.h"
#include "measure/route_search.h"
#include "sim/command.h"
#include "sim/query.h"

enum {
    WALK_TICKS = 20,
    LONGEST_EXCHANGE = 15 * TICKS_PER_SECOND,
};

typedef struct {
    const Tactic *tactic; /* NULL once it is given up */
    Route route;
    bool has_looked; /* for a route, since anything last happened */
} Side;

typedef struct {
    const Rules *rules;
    Side sides[SIDES];
    int32_t payoff;
    bool touched;
    World world;
    Events events;
} Exchange;

static Input tap(Buttons held, Button button)
{
    return (Input){ held, BUTTON_BIT(button), 0 };
}

Input tactic_input(const Rules *rules, const World *world, int side, const Tactic *tactic)
{
    const RouteLink *link = &tactic->link;
    const Fighter *fighter = &world->fighters[side];
    const Ticks age = world->tick - link->press_at;
    const Buttons forward = BUTTON_BIT(link->facing > 0 ? BUTTON_RIGHT : BUTTON_LEFT);
    const Buttons back = BUTTON_BIT(link->facing > 0 ? BUTTON_LEFT : BUTTON_RIGHT);
    if (tactic->kind == TACTIC_MOVE)
        return route_link_input(rules, link, world->tick);
    if (age < 0)
        return (Input){ .held = link->approach == APPROACH_WALK && world->tick >= link->go_at
                                    ? forward
                                    : 0 };
    if (tactic->kind == TACTIC_BLOCK || tactic->kind == TACTIC_BLOCK_LOW) {
        const Buttons guard =
            guard_input(rules, fighter, tactic->kind == TACTIC_BLOCK ? BLOW_OVERHEAD : BLOW_LOW);
        return (Input){ guard, age == 0 ? guard & BUTTON_BIT(BUTTON_BLOCK) : 0, 0 };
    }
    if (tactic->kind == TACTIC_THROW_BREAK && fighter->state == STATE_THROWN)
        return (Input){ .pressed = (Buttons)fighter_kind(rules, fighter)->break_buttons };
    if (tactic->kind == TACTIC_WALK_BACK)
        return (Input){ .held = age < WALK_TICKS ? back : 0 };
    if (age == 0 && tactic->kind == TACTIC_JUMP)
        return tap(0, BUTTON_UP);
    if (age == 0 && (tactic->kind == TACTIC_DASH || tactic->kind == TACTIC_BACK_DASH))
        return tap(tactic->kind == TACTIC_DASH ? forward : back, BUTTON_DASH);
    return (Input){ 0 };
}

static bool is_routing(const Exchange *exchange, int side)
{
    const Route *route = &exchange->sides[side].route;
    return route->count > 0 && exchange->world.tick < route_end(route);
}

static bool has_chosen(const Exchange *exchange, int side)
{
    const Tactic *tactic = exchange->sides[side].tactic;
    return !tactic || exchange->world.tick > tactic->link.press_at;
}

static bool is_open(const Exchange *exchange, int side)
{
    const Fighter *fighter = &exchange->world.fighters[side];
    if (!has_chosen(exchange, side) || !route_holds(fighter) || fighter->state == STATE_THROWN)
        return false;
    if (fighter->state == STATE_ATTACK)
        return fighter->frame > fighter->last_active ||
               (exchange->touched && fighter->frame >= fighter->strike);
    return exchange->touched && (fighter_is_reeling(fighter) || fighter->state == STATE_LAND);
}

static void look_for_routes(Exchange *exchange)
{
    if (is_routing(exchange, 0) || is_routing(exchange, 1))
        return;
    Route routes[SIDES];
    int32_t gains[SIDES] = { 0 };
    for (int side = 0; side < SIDES; side++) {
        Side *own = &exchange->sides[side];
        const bool open = is_open(exchange, !side) && has_chosen(exchange, side);
        if (open && !own->has_looked &&
            follow_up_find(exchange->rules, &exchange->world, side, &routes[side]))
            gains[side] = routes[side].damage;
        own->has_looked = open;
    }
    if (gains[0] == gains[1])
        return;
    const int side = gains[1] > gains[0];
    exchange->sides[side].route = routes[side];
    exchange->sides[0].tactic = exchange->sides[1].tactic = NULL;
}

/* Returns whether there was a contact. */
static bool count_contacts(Exchange *exchange, int32_t hp[SIDES])
{
    bool touched = false;
    for (int i = 0; i < exchange->events.count; i++) {
        const Event *event = &exchange->events.list[i];
        if (event->to < 0 || event->to >= SIDES ||
            !(event_is_contact(event) || event->type == EVENT_THROW_BREAK))
            continue;
        const int32_t lost = event->type == EVENT_HIT || event->type == EVENT_BLOCKED
                                 ? int_min(event->damage, hp[event->to])
                                 : 0;
        hp[event->to] -= lost;
        exchange->payoff += event->to == 0 ? -lost : lost;
        if (event->type == EVENT_HIT && !(event->flags & HIT_ARMOURED))
            exchange->sides[event->to].tactic = NULL;
        touched = true;
    }
    /* A route is the best that there was, so its own hits call for no second look. */
    for (int side = 0; side < SIDES && touched; side++)
        exchange->sides[side].has_looked &= exchange->sides[side].route.count > 0;
    exchange->touched |= touched;
    return touched;
}

static bool is_settled(const Exchange *exchange, int side)
{
    const World *world = &exchange->world;
    const Fighter *fighter = &world->fighters[side];
    const Tactic *tactic = exchange->sides[side].tactic;
    for (int i = 0; i < fighter->projectile_count && !exchange->touched; i++)
        if (!world->pools[side][i].resting)
            return false;
    if (tactic && tactic->kind == TACTIC_WALK_BACK &&
        world->tick < tactic->link.press_at + WALK_TICKS)
        return false;
    return has_chosen(exchange, side) && !is_routing(exchange, side) && !route_holds(fighter) &&
           !fighter->airborne && world->freeze == 0;
}

int32_t situation_play(const Situation *situation, int row, int column, Keepsakes keep)
{
    Exchange exchange;
    World *world = &exchange.world;
    exchange.rules = situation->rules;
    exchange.payoff = 0;
    exchange.touched = false;
    world_copy(world, &situation->world);
    for (int side = 0; side < SIDES; side++)
        exchange.sides[side] = (Side){ .tactic = &situation->tactics[side][side ? column : row] };
    for (Ticks tick = 0; tick < LONGEST_EXCHANGE && world->phase == PHASE_FIGHT; tick++) {
        Input inputs[MAX_SEATS] = { 0 };
        int32_t hp[SIDES];
        for (int side = 0; side < SIDES; side++) {
            const Side *own = &exchange.sides[side];
            if (is_routing(&exchange, side))
                inputs[side] = route_input(exchange.rules, &own->route, world->tick);
            else if (own->tactic)
                inputs[side] = tactic_input(exchange.rules, world, side, own->tactic);
            if (keep.tracks)
                *track_reach(&keep.tracks[side], tick) = inputs[side];
            hp[side] = world->fighters[side].hp;
        }
        world_step(exchange.rules, world, inputs, &exchange.events);
        if (count_contacts(&exchange, hp) && keep.next)
            world_copy(keep.next, world);
        if (is_settled(&exchange, 0) && is_settled(&exchange, 1))
            break;
        look_for_routes(&exchange);
    }
    if (keep.next && !exchange.touched)
        world_copy(keep.next, world);
    return exchange.payoff;
}
