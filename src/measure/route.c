#include "measure/route.h"

#include "sim/command.h"
#include "sim/meters.h"

const char *const APPROACH_NAMES[APPROACH_COUNT + 1] = { "stand", "walk", "dash", "jump", NULL };

/* NULL for the next stage of a chain, which is its button alone. */
static const MoveCommand *route_command(const Rules *rules, const RouteLink *link)
{
    if (link->move == NONE || link->stage > 0)
        return NULL;
    const FighterKind *kind = &rules->fighters[rules->moves[link->move].kind];
    const MoveCommand *first = &rules->commands[kind->first_command];
    for (int i = 0; link->cancel && i < kind->command_count && first[i].follows; i++) {
        if (first[i].move == link->move)
            return &first[i];
    }
    const MoveCommand *command = move_command(rules, link->move, link->airborne);
    return command ? command : move_command(rules, link->move, !link->airborne);
}

Ticks route_link_lead(const Rules *rules, const RouteLink *link)
{
    const MoveCommand *command = rules->general ? route_command(rules, link) : NULL;
    return command ? command_ticks(rules, command) - 1 : 0;
}

static Input route_footwork(const RouteLink *link, Ticks tick)
{
    Input input = { 0 };
    if (link->approach == APPROACH_STAND || tick < link->go_at)
        return input;
    input.held = BUTTON_BIT(link->facing > 0 ? BUTTON_RIGHT : BUTTON_LEFT);
    if (tick == link->go_at && link->approach != APPROACH_WALK)
        input.pressed = BUTTON_BIT(link->approach == APPROACH_DASH ? BUTTON_DASH : BUTTON_UP);
    return input;
}

Input route_link_input(const Rules *rules, const RouteLink *link, Ticks tick)
{
    if (link->move == NONE)
        return route_footwork(link, tick);
    const Buttons button = BUTTON_BIT(rules->moves[link->move].button);
    const Buttons held = tick >= link->press_at && tick - link->press_at < link->hold ? button : 0;
    if (tick > link->press_at)
        return (Input){ .held = held };
    const MoveCommand *command = rules->general ? route_command(rules, link) : NULL;
    if (!command)
        return tick == link->press_at ? (Input){ held, button, 0 } : route_footwork(link, tick);
    const Ticks step = tick - link->press_at + command_ticks(rules, command) - 1;
    if (step < 0)
        return route_footwork(link, tick);
    Input input = command_input(rules, command, link->facing, step);
    input.held |= held;
    /* A charge is held crouching, so as not to walk away. */
    if (command->charge && step < rules->input.charge_ticks && direction_y(command->charge) == 0)
        input.held |= BUTTON_BIT(BUTTON_DOWN);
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

Sixtieths route_meter(const Rules *rules, int32_t fighter)
{
    const FighterKind *kind = &rules->fighters[fighter];
    for (int32_t i = 0; rules->general && i < kind->move_count; i++) {
        if (rules->moves[kind->first_move + i].cost > 0)
            return kind->meter.bars * METER_FULL;
    }
    return 0;
}

Ticks route_longest_lead(const Rules *rules, int32_t fighter)
{
    const FighterKind *kind = &rules->fighters[fighter];
    Ticks longest = 0;
    for (int32_t i = 0; i < kind->move_count; i++)
        longest =
            int_max(longest, route_link_lead(rules, &(RouteLink){ .move = kind->first_move + i }));
    return longest;
}
