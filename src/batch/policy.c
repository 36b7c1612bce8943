#include "batch/policy.h"

#include "match/bout.h"
#include "sim/command.h"

#include <string.h>

const char *const TRIGGER_NAMES[TRIGGER_COUNT] = { "in_range", "attacked", "blocked", "jump" };

enum {
    LEEWAY = FIXED_ONE / 10, /* how much nearer than its spacing it may stand */
    GUARD_LEEWAY = FIXED_ONE / 2,
    REACTION_TICKS = 12, /* the top CPU's */
};

/* What a policy is in the middle of. All zero is nothing. */
typedef struct {
    int32_t entering; /* a command: 1 more than its index in the rules */
    Ticks tick;       /* of that command */
    int32_t facing;
    int32_t blocked; /* it has a blow to answer */
    int32_t opened;  /* the second move is still to come */
} Memory;

typedef struct {
    const Policy *policy;
    const Rules *rules;
    const World *world;
    const Fighter *me, *foe;
    Memory memory;
} Turn;

bool policy_is_possible(const Policy *policy, const Rules *rules)
{
    const FighterKind *kind = &rules->fighters[policy->kind];
    const MoveCommand *first = move_command(rules, policy->first, policy->trigger == TRIGGER_JUMP);
    if (!first || first->follows ||
        (policy->charged && rules->moves[policy->first].charged_stage_count == 0))
        return false;
    if (policy->trigger == TRIGGER_BLOCKED &&
        (kind->guard == GUARD_TIMED ||
         !guard_input(rules, &(Fighter){ .kind = policy->kind, .facing = 1 }, BLOW_MID)))
        return false;
    return policy->second == NONE ||
           (policy->second != policy->first && move_command(rules, policy->second, false));
}

void policy_describe(Text *text, const Policy *policy, const Rules *rules)
{
    static const char *const WORDS[TRIGGER_COUNT][2] = {
        [TRIGGER_IN_RANGE] = { "stay", "" },
        [TRIGGER_ATTACKED] = { "stay", " on seeing an attack" },
        [TRIGGER_BLOCKED] = { "guard", " after blocking" },
        [TRIGGER_JUMP] = { "jump in from", "" },
    };
    const char *const *words = WORDS[policy->trigger];
    text_printf(text, "%s %d.%d away and %s %s%s", words[0], policy->spacing / FIXED_ONE,
                policy->spacing % FIXED_ONE / (FIXED_ONE / 10),
                policy->charged ? "charge" : "press", rules->names.moves[policy->first].id,
                words[1]);
    if (policy->second != NONE)
        text_printf(text, ", then %s", rules->names.moves[policy->second].id);
}

static void policy_enter(Turn *turn, const MoveCommand *command)
{
    turn->memory.entering = (int32_t)(command - turn->rules->commands) + 1;
    turn->memory.tick = 0;
    turn->memory.facing = turn->me->facing;
}

/* Whether a command begun on this tick would end as the fighter comes free. */
static bool policy_is_due(const Turn *turn, const MoveCommand *command)
{
    return fighter_is_in_timed_guard(turn->rules, turn->me) ||
           fighter_ticks_until_free(turn->me) <= command_ticks(turn->rules, command);
}

static bool policy_is_triggered(const Turn *turn, Fixed distance)
{
    const Fighter *foe = turn->foe;
    switch (turn->policy->trigger) {
    case TRIGGER_ATTACKED:
        return distance <= turn->policy->spacing && foe->move != NONE &&
               foe->frame >= REACTION_TICKS;
    case TRIGGER_BLOCKED:
        return turn->memory.blocked;
    case TRIGGER_JUMP:
        return turn->me->airborne && turn->me->velocity.y < 0;
    default:
        return distance <= turn->policy->spacing;
    }
}

static void policy_open(Turn *turn, Fixed distance)
{
    const int32_t move = turn->policy->first;
    if (!policy_is_triggered(turn, distance) ||
        !fighter_can_start(turn->rules, turn->world, turn->me, move))
        return;
    const MoveCommand *command = move_command(turn->rules, move, turn->me->airborne);
    if (command && policy_is_due(turn, command)) {
        policy_enter(turn, command);
        turn->memory.opened = turn->policy->second != NONE;
    }
}

/* A motion is entered during the hitstop, so that it is ready for the cancel. */
static void policy_follow(Turn *turn)
{
    const Rules *rules = turn->rules;
    const Fighter *me = turn->me;
    const int32_t move = turn->policy->second;
    const MoveCommand *command = move_command(rules, move, false);
    const bool cancels =
        me->state == STATE_ATTACK &&
        (fighter_can_cancel(rules, turn->world, me, move) ||
         me->contact & stage_cancels_into(rules, fighter_kind(rules, me), me->stage, move));
    if (!cancels && (me->airborne || !policy_is_due(turn, command)))
        return;
    turn->memory.opened = false;
    if (cancels || fighter_can_start(rules, turn->world, me, move))
        policy_enter(turn, command);
}

/* A move of several presses is pressed to its end. */
static void policy_carry_on(Turn *turn)
{
    const Fighter *me = turn->me;
    const Ticks window = turn->rules->stages[me->stage].chain_window;
    const MoveCommand *command = move_command(turn->rules, me->move, me->airborne);
    if (window > 0 && command && me->hitstop == 0 &&
        me->length - me->frame == window + command_ticks(turn->rules, command))
        policy_enter(turn, command);
}

static Buttons policy_footwork(const Turn *turn, Fixed distance)
{
    const Policy *policy = turn->policy;
    const Fighter *me = turn->me;
    const int32_t side =
        turn->foe->at.x != me->at.x ? int_sign(turn->foe->at.x - me->at.x) : me->facing;
    const Buttons forward = BUTTON_BIT(side > 0 ? BUTTON_RIGHT : BUTTON_LEFT);
    const Buttons back = BUTTON_BIT(side > 0 ? BUTTON_LEFT : BUTTON_RIGHT);
    if (policy->trigger == TRIGGER_BLOCKED)
        return distance > policy->spacing + (me->state == STATE_BLOCK ? GUARD_LEEWAY : 0)
                   ? forward
                   : guard_input(turn->rules, me, BLOW_MID);
    if (distance > policy->spacing || (me->airborne && policy->trigger == TRIGGER_JUMP))
        return forward;
    if (policy->trigger == TRIGGER_JUMP)
        return forward | BUTTON_BIT(BUTTON_UP);
    return distance < policy->spacing - LEEWAY ? back : 0;
}

static Input policy_continue_command(Turn *turn)
{
    Memory *memory = &turn->memory;
    const MoveCommand *command = &turn->rules->commands[memory->entering - 1];
    Input input = command_input(turn->rules, command, memory->facing, memory->tick++);
    if (memory->tick < command_ticks(turn->rules, command))
        return input;
    memory->entering = 0;
    if (turn->policy->charged && command->move == turn->policy->first)
        input.held |= (Buttons)command->buttons;
    return input;
}

static Input policy_take_turn(Turn *turn)
{
    const Fighter *me = turn->me;
    const Fixed distance = int_abs(turn->foe->at.x - me->at.x);
    Memory *memory = &turn->memory;
    if (me->state == STATE_CHARGE) {
        const Move *move = &turn->rules->moves[me->move];
        const bool holds = turn->policy->charged && me->frame < move->charge_threshold;
        return holds ? (Input){ .held = BUTTON_BIT(move->button) } : (Input){ 0 };
    }
    if (fighter_is_reeling(me))
        memory->blocked = memory->opened = false;
    if (!memory->entering && me->state == STATE_ATTACK)
        policy_carry_on(turn);
    if (!memory->entering && memory->opened)
        policy_follow(turn);
    if (!memory->entering && !memory->opened)
        policy_open(turn, distance);
    memory->blocked &= !memory->entering && !fighter_is_free(me);
    if (memory->entering)
        return policy_continue_command(turn);
    const Buttons held = policy_footwork(turn, distance);
    return (Input){ .held = held,
                    .pressed = fighter_is_free(me) ? held & BUTTON_BIT(BUTTON_UP) : 0 };
}

static Input policy_next(InputSource *source, const Bout *bout, int seat)
{
    const World *world = &bout->world;
    Turn turn = { source->context,
                  bout->rules,
                  world,
                  &world->fighters[seat],
                  fighter_target(world, &world->fighters[seat]),
                  { 0 } };
    Input input = { 0 };
    if (world->phase == PHASE_FIGHT && turn.foe && fighter_stands(turn.me)) {
        memcpy(&turn.memory, source->memory.words, sizeof turn.memory);
        for (int i = 0; i < bout->events.count; i++)
            turn.memory.blocked |=
                bout->events.list[i].type == EVENT_BLOCKED && bout->events.list[i].to == seat;
        input = policy_take_turn(&turn);
    }
    memcpy(source->memory.words, &turn.memory, sizeof turn.memory);
    return input;
}

InputSource policy_source(const Policy *policy)
{
    return (InputSource){ .next = policy_next, .context = policy, .size = sizeof(Memory) };
}
