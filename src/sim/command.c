#include "sim/command.h"

#include "sim/step.h"

#include <string.h>

/* The history of directions is a list of runs. Each is a length in ticks above a direction, as if
 * facing right. A new run begins on a change or on a fresh press, so that two taps are two runs. */
enum {
    RUN_BITS = 4,
    RUN_DIRECTION = (1 << RUN_BITS) - 1,
    LONGEST_RUN = MAX_ACTION_TICKS + 1,
};

static Ticks run_ticks(int32_t run)
{
    return run >> RUN_BITS;
}

static int32_t run_direction(int32_t run, int32_t facing)
{
    const int32_t direction = run ? run & RUN_DIRECTION : NEUTRAL;
    return facing > 0 ? direction : direction - 2 * direction_x(direction);
}

static void history_record_direction(const InputRules *leniency, History *history, Input input)
{
    static const uint8_t DIRECTIONS[DIRECTION_BUTTONS + 1] = { 5, 4, 6, 5, 8, 7, 9, 8,
                                                               2, 1, 3, 2, 5, 4, 6, 5 };
    int32_t *runs = history->directions;
    const int32_t direction = DIRECTIONS[(input.held | input.pressed) & DIRECTION_BUTTONS];
    if (direction == NEUTRAL && runs[0] == 0)
        return;
    if (direction != (runs[0] & RUN_DIRECTION) ||
        ((input.pressed & DIRECTION_BUTTONS) && direction != NEUTRAL)) {
        for (int i = HISTORY_LENGTH - 1; i > 0; i--)
            runs[i] = runs[i - 1];
        runs[0] = direction;
    }
    if (run_ticks(runs[0]) < LONGEST_RUN)
        runs[0] += 1 << RUN_BITS;
    if (direction == NEUTRAL && run_ticks(runs[0]) > leniency->step_ticks &&
        run_ticks(runs[0]) > leniency->direction_ticks)
        memset(runs, 0, sizeof history->directions); /* too long ago to matter */
}

static Buttons history_record_buttons(const InputRules *leniency, History *history, Input input)
{
    Buttons released = 0;
#pragma GCC unroll 8
    for (int i = 0; i < COMMAND_BUTTON_COUNT; i++) {
        const Buttons bit = BUTTON_BIT(FIRST_COMMAND_BUTTON + i);
        const Ticks since = history->buttons[i];
        if (since == 0)
            continue;
        const bool held = input.held & bit;
        if (!held && since >= leniency->charge_ticks)
            released |= (Buttons)(history->held & bit);
        history->buttons[i] =
            held || since <= leniency->chord_ticks ? int_min(since + 1, LONGEST_RUN) : 0;
    }
    unsigned fresh = (unsigned)(input.pressed | (input.held & ~history->held)) & COMMAND_BUTTONS;
    for (; fresh != 0; fresh &= fresh - 1)
        history->buttons[__builtin_ctz(fresh) - FIRST_COMMAND_BUTTON] = 1;
    history->held = input.held & COMMAND_BUTTONS;
    return released;
}

Buttons history_record(const Rules *rules, History *history, Input input)
{
    history_record_direction(&rules->input, history, input);
    uint64_t counts[(COMMAND_BUTTON_COUNT + 1) / 2] = { 0 }; /* two at a time */
    uint64_t any = (uint64_t)(input.held | input.pressed) & COMMAND_BUTTONS;
    memcpy(counts, history->buttons, sizeof history->buttons);
#pragma GCC unroll 4
    for (int i = 0; i < COUNT_OF(counts); i++)
        any |= counts[i];
    return any ? history_record_buttons(&rules->input, history, input) : 0;
}

int32_t fighter_direction(const Fighter *fighter)
{
    return run_direction(fighter->history.directions[0], fighter->facing);
}

/* Reading a command back through the history. */

typedef struct {
    const InputRules *leniency;
    const Fighter *fighter;
    const MoveCommand *command;
} Reading;

/* Whether it has every part of `wanted`: 3 has both 2 and 6. */
static bool direction_has(int32_t direction, int32_t wanted)
{
    return (direction_x(wanted) == 0 || direction_x(direction) == direction_x(wanted)) &&
           (direction_y(wanted) == 0 || direction_y(direction) == direction_y(wanted));
}

static int32_t reading_direction(const Reading *reading, int run)
{
    return run_direction(reading->fighter->history.directions[run], reading->fighter->facing);
}

static bool reading_is_charged(const Reading *reading, int run)
{
    Ticks held = 0;
    for (; run < HISTORY_LENGTH &&
           direction_has(reading_direction(reading, run), reading->command->charge);
         run++)
        held += run_ticks(reading->fighter->history.directions[run]);
    return held >= reading->leniency->charge_ticks;
}

/* A last diagonal may be entered as the half of it that is new: 623 as 6, 2, 6. */
static bool reading_fits(const Reading *reading, int step, int32_t direction)
{
    const MoveCommand *command = reading->command;
    const int32_t wanted = command->steps[step];
    if (command->charge && wanted != NEUTRAL && direction_has(direction, wanted))
        return true;
    return direction == wanted ||
           (step == command->step_count - 1 && step > 0 && direction_is_diagonal(wanted) &&
            direction_has(wanted, direction) &&
            !direction_has(command->steps[step - 1], direction));
}

/* Whether a run that is no step of the motion may stand after this step. */
static bool reading_passes(const Reading *reading, int step, int32_t direction)
{
    const MoveCommand *command = reading->command;
    if (direction == NEUTRAL || command->buttons == 0)
        return direction == NEUTRAL && step < command->step_count - (command->buttons == 0);
    return step < command->step_count - 1 || direction_has(direction, command->steps[step]) ||
           direction_has(command->steps[step], direction);
}

/* Looks for `step` and those before it, from `run` back. That run ended `age` ticks ago, and the
 * next step began `next` ticks ago. Step -1 is the charge. A first step may be held for as long as
 * one likes, except in a double tap, so it is timed from its end and any other from its start. */
static bool reading_finds(const Reading *reading, int step, int run, Ticks age, Ticks next)
{
    const MoveCommand *command = reading->command;
    const Ticks allowed = reading->leniency->step_ticks;
    if (step < 0 && !command->charge)
        return true;
    if (command_may_skip(command, step) && reading_finds(reading, step - 1, run, age, next))
        return true;
    for (; run < HISTORY_LENGTH && age - next <= allowed; run++) {
        const Ticks ticks = run_ticks(reading->fighter->history.directions[run]);
        const int32_t direction = reading_direction(reading, run);
        const Ticks began = age + ticks - 1;
        if (ticks == 0)
            break;
        if (step < 0 && reading_is_charged(reading, run))
            return true;
        if (step >= 0 && reading_fits(reading, step, direction)) {
            const bool in_time = step == 0 && !command->charge
                                     ? command->buttons != 0 || ticks <= allowed
                                     : began - next <= allowed;
            if (in_time && reading_finds(reading, step - 1, run + 1, began + 1, began))
                return true;
        }
        if (!reading_passes(reading, step, direction))
            break;
        age += ticks;
    }
    return false;
}

static bool reading_has_directions(const Reading *reading)
{
    const MoveCommand *command = reading->command;
    if (command->step_count != 1 || command->charge)
        return reading_finds(reading, command->step_count - 1, 0, 0, 0);
    const bool let_go =
        reading_direction(reading, 0) == NEUTRAL &&
        run_ticks(reading->fighter->history.directions[0]) <= reading->leniency->direction_ticks;
    return direction_has(reading_direction(reading, let_go), command->steps[0]);
}

static bool reading_has_buttons(const Reading *reading, Buttons pressed, Buttons released)
{
    const MoveCommand *command = reading->command;
    if (command->buttons == 0)
        return pressed & DIRECTION_BUTTONS;
    if (command->release)
        return released & command->buttons;
    if (!(pressed & command->buttons))
        return false;
    for (unsigned rest = (unsigned)(command->buttons & ~pressed); rest != 0; rest &= rest - 1) {
        const Ticks since =
            reading->fighter->history.buttons[__builtin_ctz(rest) - FIRST_COMMAND_BUTTON];
        if (since == 0 || since > reading->leniency->chord_ticks + 1)
            return false;
    }
    return true;
}

SELDOM static void press_spell(const Rules *rules, const Fighter *fighter, Buttons pressed,
                               Buttons released, Press *press)
{
    const FighterKind *kind = fighter_kind(rules, fighter);
    for (int word = 0; word * SET_BITS < kind->command_count; word++) {
        uint32_t rest = 0;
        for (unsigned buttons = pressed | released; buttons != 0; buttons &= buttons - 1)
            rest |= kind->commands_on[__builtin_ctz(buttons)][word];
        for (rest &= ~kind->plain_commands[word]; rest != 0; rest &= rest - 1) {
            const int number = word * SET_BITS + __builtin_ctz(rest);
            const Reading reading = { &rules->input, fighter,
                                      &rules->commands[kind->first_command + number] };
            if (!reading_has_buttons(&reading, pressed, released) ||
                !reading_has_directions(&reading))
                continue;
            set_add(press->commands, number);
            if (press->button == NONE)
                press->button =
                    (int32_t)(released ? BUTTON_BLOCK : command_button(reading.command));
        }
    }
}

/* Of several attack buttons on one tick, the lowest numbered. A button with no move is no press. */
Press press_read(const Rules *rules, const Fighter *fighter, Buttons pressed, Buttons released)
{
    const unsigned attacks = pressed & (unsigned)fighter_kind(rules, fighter)->plain_buttons;
    Press press = { .button = attacks ? __builtin_ctz(attacks) : NONE };
    if (rules->general && ((pressed | released) & fighter_kind(rules, fighter)->spelling_buttons))
        press_spell(rules, fighter, pressed & ALL_BUTTONS, released, &press);
    return press;
}

/* Directions do not matter. A fighter with no throw of its own breaks one with any attack. */
bool press_breaks_throw(const Rules *rules, const Fighter *fighter, Buttons pressed)
{
    const FighterKind *kind = fighter_kind(rules, fighter);
    bool throws = false;
    for (int i = 0; i < kind->command_count; i++) {
        const MoveCommand *command = &rules->commands[kind->first_command + i];
        if (!rules->moves[command->move].breaks || !command->buttons || command->follows ||
            command->release)
            continue;
        if (reading_has_buttons(&(Reading){ &rules->input, fighter, command }, pressed, 0))
            return true;
        throws = true;
    }
    return !throws && (pressed & ATTACK_BUTTONS);
}

/* Choosing among the commands that a press spelt. */

static bool command_suits(const Rules *rules, const MoveCommand *command, int32_t form,
                          bool airborne)
{
    const int32_t own = rules->moves[command->move].form;
    return command->where != (airborne ? WHERE_GROUND : WHERE_AIR) && (own == NONE || own == form);
}

/* The next that it spelt and that suits that place; the first after NULL. */
static const MoveCommand *press_next(const Rules *rules, const Fighter *fighter, const Press *press,
                                     bool airborne, const MoveCommand *after)
{
    const FighterKind *kind = fighter_kind(rules, fighter);
    const MoveCommand *first = &rules->commands[kind->first_command];
    for (int32_t i = after ? (int32_t)(after - first) + 1 : 0; i < kind->command_count; i++) {
        const uint32_t word = (uint32_t)i / SET_BITS;
        const uint32_t plain = kind->plain_commands[word];
        const uint32_t spelt =
            (kind->commands_on[press->button][word] & plain) | (press->commands[word] & ~plain);
        const uint32_t rest = spelt >> (uint32_t)i % SET_BITS;
        i = rest ? i + __builtin_ctz(rest) : i | (SET_BITS - 1);
        if (rest && i < kind->command_count &&
            command_suits(rules, &first[i], fighter->form, airborne))
            return &first[i];
    }
    return NULL;
}

const MoveCommand *press_command(const Rules *rules, const World *world, const Fighter *fighter,
                                 const Press *press)
{
    const MoveCommand *command = NULL;
    do {
        command = press_next(rules, fighter, press, fighter->airborne, command);
    } while (command &&
             (command->follows || !fighter_is_ready(rules, world, fighter, command->move)));
    return command;
}

static int32_t stage_cancels_between(const Rules *rules, const FighterKind *kind, int32_t stage,
                                     int32_t move, Ticks first, Ticks last)
{
    int32_t contacts = 0;
    for (int i = 0; i < rules->stages[stage].window_count; i++) {
        const Window *window = &rules->windows[rules->stages[stage].first_window + i];
        if (window->kind == WINDOW_CANCEL && window->first <= last && window->last >= first &&
            set_has(window->into, move - kind->first_move))
            contacts |= window->on;
    }
    return contacts;
}

int32_t stage_cancels_into(const Rules *rules, const FighterKind *kind, int32_t stage, int32_t move)
{
    return stage_cancels_between(rules, kind, stage, move, 0, MAX_ACTION_TICKS);
}

/* Follow-ups come first in the list. After them the press means what it would to a free fighter,
 * and never a lesser move just because that one could cancel. */
const MoveCommand *press_cancel(const Rules *rules, const World *world, const Fighter *fighter,
                                const Press *press, Ticks first, Ticks last, int32_t contact)
{
    const FighterKind *kind = fighter_kind(rules, fighter);
    const MoveCommand *command = NULL;
    while ((command = press_next(rules, fighter, press, fighter->airborne, command))) {
        if (!fighter_is_ready(rules, world, fighter, command->move))
            continue;
        if (stage_cancels_between(rules, kind, fighter->stage, command->move, first, last) &
            contact)
            return command;
        if (!command->follows)
            break;
    }
    return NULL;
}

bool fighter_can_cancel(const Rules *rules, const World *world, const Fighter *fighter,
                        int32_t move)
{
    if (fighter->state != STATE_ATTACK || fighter->frame + 1 >= fighter->length)
        return false;
    const Ticks next = fighter_stage_frame(rules, fighter) + 1;
    const int32_t contacts =
        stage_cancels_between(rules, fighter_kind(rules, fighter), fighter->stage, move,
                              next - (fighter->hitstop != 0), next);
    if (!(contacts & fighter_contact(fighter)))
        return false;
    const MoveCommand *command = move_command(rules, move, fighter->airborne);
    return command && command_suits(rules, command, fighter->form, fighter->airborne) &&
           fighter->stamina >= rules->moves[move].stamina &&
           fighter_is_ready(rules, world, fighter, move);
}

Press fighter_buffered(const Fighter *fighter)
{
    Press press = { .button = fighter->buffered };
    memcpy(press.commands, fighter->buffered_commands, sizeof press.commands);
    return press;
}

void fighter_buffer(Fighter *fighter, const Press *press)
{
    fighter->buffered = press->button;
    memcpy(fighter->buffered_commands, press->commands, sizeof press->commands);
}

void fighter_buffer_move(const Rules *rules, Fighter *fighter, int32_t move)
{
    const FighterKind *kind = fighter_kind(rules, fighter);
    Press press = { .button = rules->moves[move].button };
    for (int i = 0; i < kind->command_count; i++) {
        const MoveCommand *command = &rules->commands[kind->first_command + i];
        if (command->move == move && !command->plain)
            set_add(press.commands, i);
    }
    fighter_buffer(fighter, &press);
}

int32_t fighter_buffered_move(const Rules *rules, const World *world, const Fighter *fighter)
{
    const Press press = fighter_buffered(fighter);
    if (press.button == NONE)
        return NONE;
    const MoveCommand *command = NULL;
    if (fighter->state == STATE_ATTACK)
        command = press_cancel(rules, world, fighter, &press, fighter_stage_frame(rules, fighter),
                               MAX_ACTION_TICKS, CONTACT_ANY);
    if (!command)
        command = press_command(rules, world, fighter, &press);
    if (!command)
        command = press_next(rules, fighter, &press, fighter->airborne, NULL);
    if (!command)
        command = press_next(rules, fighter, &press, !fighter->airborne, NULL);
    return command ? command->move : NONE;
}

void fighter_forget_inputs(Fighter *fighter)
{
    fighter_clear_buffer(fighter);
    fighter->history = (History){ 0 };
    fighter->hold.broken = false;
}

/* Performing a command. */

const MoveCommand *move_command(const Rules *rules, int32_t move, bool airborne)
{
    const Move *owner = &rules->moves[move];
    const FighterKind *kind = &rules->fighters[owner->kind];
    const MoveCommand *best = NULL;
    Ticks least = INT32_MAX;
    for (int i = 0; i < kind->command_count; i++) {
        const MoveCommand *command = &rules->commands[kind->first_command + i];
        if (command->move != move || !command_suits(rules, command, owner->form, airborne))
            continue;
        const Ticks cost = command_ticks(rules, command) + command->follows * MAX_WAIT_TICKS;
        if (cost <= least) {
            least = cost;
            best = command;
        }
    }
    return best;
}

static Ticks command_hold_ticks(const Rules *rules, const MoveCommand *command)
{
    return command->charge || command->release ? rules->input.charge_ticks : 0;
}

Ticks command_ticks(const Rules *rules, const MoveCommand *command)
{
    return command_hold_ticks(rules, command) + int_max(1, command->step_count);
}

/* Only what must be pressed is: a press of up would jump, and one of a held button would strike. */
Input command_input(const Rules *rules, const MoveCommand *command, int32_t facing, Ticks tick)
{
    const int32_t step = tick - command_hold_ticks(rules, command);
    const bool last = tick == command_ticks(rules, command) - 1;
    Input input = { 0 };
    if (step < 0 && command->charge)
        input.held = direction_buttons(command->charge, facing);
    if (step >= 0 && step < command->step_count) {
        input.held = direction_buttons(command->steps[step], facing);
        if (command->step_count > 1 || command->buttons == 0)
            input.pressed = input.held & (Buttons)~BUTTON_BIT(BUTTON_UP);
        if (last && command->buttons == 0)
            input.pressed = input.held;
    }
    if (command->release && !last)
        input.held |= (Buttons)command->buttons;
    if (!command->release && last)
        input.pressed |= (Buttons)command->buttons;
    return input;
}

Buttons guard_input(const Rules *rules, const Fighter *fighter, BlowGuard guard)
{
    const FighterKind *kind = fighter_kind(rules, fighter);
    const Buttons low =
        guard == BLOW_LOW && kind->guard != GUARD_TIMED ? BUTTON_BIT(BUTTON_DOWN) : 0;
    if (kind->guard == GUARD_NONE && kind->back_guard)
        return low | direction_buttons(NEUTRAL - 1, fighter->facing);
    return low | BUTTON_BIT(BUTTON_BLOCK);
}
