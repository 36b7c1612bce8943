#include "measure/route.h"

Ticks route_link_start(const Rules *rules, const RouteLink *link)
{
    (void)rules;
    return link->press_at;
}

Input route_link_input(const Rules *rules, const RouteLink *link, Ticks tick)
{
    Input input = { 0 };
    if (tick >= link->press_at) {
        const Buttons button = BUTTON_BIT(rules->moves[link->move].button);
        input.pressed = tick == link->press_at ? button : 0;
        input.held = tick - link->press_at < link->hold ? button : 0;
    } else if (link->approach != APPROACH_STAND && tick >= link->go_at) {
        input.held = BUTTON_BIT(link->facing > 0 ? BUTTON_RIGHT : BUTTON_LEFT);
        if (tick == link->go_at && link->approach != APPROACH_WALK)
            input.pressed = BUTTON_BIT(link->approach == APPROACH_DASH ? BUTTON_DASH : BUTTON_UP);
    }
    return input;
}

/* Where the commands of two links overlap, both are given at once. */
static void route_add_inputs(const Rules *rules, const Route *route, int first, Ticks tick,
                             Input *input)
{
    for (const RouteLink *link = &route->links[first]; link < route->links + route->count; link++) {
        if (tick > link->press_at + link->hold)
            continue;
        const Input own = route_link_input(rules, link, tick);
        input->held |= own.held;
        input->pressed |= own.pressed;
    }
}

Input route_input(const Rules *rules, const Route *route, Ticks tick)
{
    Input input = { 0 };
    route_add_inputs(rules, route, 0, tick, &input);
    if (route->loop == 0)
        return input;
    const Ticks period = route_period(route);
    const int32_t turn = tick < route_end(route) ? 0 : 1 + (tick - route_end(route)) / period;
    for (int32_t i = int_max(1, turn); i <= turn + 1; i++)
        route_add_inputs(rules, route, route->count - route->loop, tick - i * period, &input);
    return input;
}
