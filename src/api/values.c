/* What the library's first structs have no room for, one figure or one list to a call. */
#include "api/handles.h"

#include "sim/command.h"
#include "sim/meters.h"
#include "sim/windows.h"

_Static_assert((int)RINGSIDE_ATTACK_AIR == ATTACK_AIR &&
                   (int)RINGSIDE_GUARD_UNBLOCKABLE == BLOW_UNBLOCKABLE,
               "the public numbers are the engine's");

static const Fighter *values_fighter(const RingsideWorld *world, int seat)
{
    return handles_given(world, "world") &&
                   handles_in_range("seat", seat, 0, world->bout.world.seat_count - 1)
               ? &world->bout.world.fighters[seat]
               : NULL;
}

static int values_pick(const int32_t values[], int count, int what)
{
    return handles_in_range("what", what, 0, count - 1) ? values[what] : -1;
}

int ringside_fighter_value(const RingsideWorld *world, int seat, int what)
{
    const Fighter *fighter = values_fighter(world, seat);
    if (!fighter)
        return -1;
    const Rules *rules = world->bout.rules;
    const World *now = &world->bout.world;
    const FighterKind *kind = fighter_kind(rules, fighter);
    const int32_t values[] = {
        [RINGSIDE_FIGHTER_CROUCHING] = fighter_is_crouching(fighter),
        [RINGSIDE_FIGHTER_INVINCIBLE] = fighter_invincibility(rules, fighter),
        [RINGSIDE_FIGHTER_ARMOURED] = fighter_is_armoured(rules, fighter),
        [RINGSIDE_FIGHTER_THROWABLE] = fighter_can_be_thrown(rules, now, fighter),
        [RINGSIDE_FIGHTER_COMBO_HITS] = fighter->combo.hits,
        [RINGSIDE_FIGHTER_COMBO_DAMAGE] = fighter->combo.damage,
        [RINGSIDE_FIGHTER_JUGGLE_POINTS] = fighter->combo.juggle,
        [RINGSIDE_FIGHTER_MAX_METER] = kind->has_meter ? kind->meter.bars * METER_FULL : 0,
        [RINGSIDE_FIGHTER_FREE_IN] = fighter_ticks_until_free(fighter) + now->freeze,
        [RINGSIDE_FIGHTER_BREAK_BUTTONS] = kind->break_buttons,
        [RINGSIDE_FIGHTER_FREEZE] = now->freeze,
    };
    return values_pick(values, COUNT_OF(values), what);
}

int ringside_move_value(const RingsideWorld *world, int seat, int move, int what)
{
    const Fighter *fighter = values_fighter(world, seat);
    if (!fighter || !handles_in_range("move", move, 0, world->bout.rules->move_count - 1))
        return -1;
    const Rules *rules = world->bout.rules;
    const World *now = &world->bout.world;
    const bool own = rules->moves[move].kind == fighter->kind;
    const int32_t values[] = {
        [RINGSIDE_MOVE_FIGHTER] = rules->moves[move].kind,
        [RINGSIDE_MOVE_GUARD] = rules->moves[move].guard,
        [RINGSIDE_MOVE_COST] = rules->moves[move].cost * SIXTY,
        [RINGSIDE_MOVE_READY] = own && fighter_can_start(rules, now, fighter, move),
        [RINGSIDE_MOVE_CANCELS] = own && fighter_can_cancel(rules, now, fighter, move),
    };
    return values_pick(values, COUNT_OF(values), what);
}

int ringside_event_value(const RingsideWorld *world, int event, int what)
{
    if (!handles_given(world, "world") ||
        !handles_in_range("event", event, 0, world->bout.events.count - 1))
        return -1;
    const int flags = world->bout.events.list[event].flags;
    const int32_t values[] = {
        [RINGSIDE_EVENT_COMBO_HITS] = world->bout.events.list[event].hits,
        [RINGSIDE_EVENT_COUNTER] = (flags & HIT_COUNTER) != 0,
        [RINGSIDE_EVENT_ARMOURED] = (flags & HIT_ARMOURED) != 0,
        [RINGSIDE_EVENT_THROW] = (flags & HIT_THROW) != 0,
        [RINGSIDE_EVENT_LOW] = (flags & HIT_LOW) != 0,
        [RINGSIDE_EVENT_OVERHEAD] = (flags & HIT_OVERHEAD) != 0,
        [RINGSIDE_EVENT_CROSS_UP] = (flags & HIT_CROSS_UP) != 0,
        [RINGSIDE_EVENT_JUGGLE] = (flags & HIT_JUGGLE) != 0,
        [RINGSIDE_EVENT_WRONG_GUARD] = (flags & HIT_WRONG_GUARD) != 0,
    };
    return values_pick(values, COUNT_OF(values), what);
}

int ringside_hurtboxes(const RingsideWorld *world, int seat, RingsideBox *boxes, int capacity)
{
    const Fighter *fighter = values_fighter(world, seat);
    if (!fighter || (capacity > 0 && !handles_given(boxes, "boxes")))
        return -1;
    Box all[MAX_HURTBOXES];
    const int count = fighter_hurtboxes(world->bout.rules, fighter, all);
    for (int i = 0; i < int_min(count, capacity); i++)
        boxes[i] = (RingsideBox){ all[i].left, all[i].right, all[i].bottom, all[i].top };
    return count;
}

int ringside_command(const RingsideWorld *world, int seat, int move, RingsideInput *inputs,
                     int capacity)
{
    const Fighter *fighter = values_fighter(world, seat);
    if (!fighter || (capacity > 0 && !handles_given(inputs, "inputs")))
        return -1;
    const Rules *rules = world->bout.rules;
    const FighterKind *kind = fighter_kind(rules, fighter);
    if (!handles_in_range("move", move, kind->first_move, kind->first_move + kind->move_count - 1))
        return -1;
    const MoveCommand *command = move_command(rules, move, fighter->airborne);
    const Ticks ticks = command ? command_ticks(rules, command) : 0;
    for (Ticks tick = 0; tick < int_min(ticks, capacity); tick++) {
        const Input input = command_input(rules, command, fighter->facing, tick);
        inputs[tick] = (RingsideInput){ input.held, input.pressed, 0 };
    }
    return ticks;
}
