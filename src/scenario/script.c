#include "scenario/script.h"

#include "base/memory.h"
#include "base/names.h"
#include "sim/command.h"

#include <stdlib.h>

enum {
    AIM_STEP = FIXED_ONE / HUNDRED,
    MAX_AIM = INT16_MAX * AIM_STEP,
    NO_AIM = INT32_MAX,
};

typedef struct {
    Ticks tick;
    int32_t seat;
    Ticks ticks;
    Fixed aim;
    bool fresh;
    ScriptAction tapped;
    ScriptAction held;
    bool holds;
    Ticks lead; /* how long its motions take before their last tick */
} ScriptLine;

const Field SCRIPT_LINE_FIELDS[] = {
    { "tick", FIELD_TICKS, AT(ScriptLine, tick), 0, INT32_MAX, .fallback = REQUIRED,
      .help = "when it starts" },
    { "seat", FIELD_INT, AT(ScriptLine, seat), 1, MAX_SEATS, .fallback = REQUIRED,
      .help = "whose it is, from 1" },
    { "press", FIELD_OTHER, NOT_STORED, .fallback = 0, .help = "a button or a move, tapped" },
    { "hold", FIELD_OTHER, NOT_STORED, .fallback = 0, .help = "a button or a move, held" },
    { "ticks", FIELD_TICKS, AT(ScriptLine, ticks), 1, INT32_MAX, .fallback = NONE,
      .help = "how long it lasts" },
    { "aim", FIELD_FIXED, AT(ScriptLine, aim), -MAX_AIM, MAX_AIM, .fallback = NO_AIM,
      .rounds = true, .help = "a distance from the fighter, positive to the right" },
    { "fresh", FIELD_BOOL, AT(ScriptLine, fresh), .fallback = true,
      .help = "a hold begins with a press" },
    { 0 },
};

const MoveCommand *script_command(const Rules *rules, int32_t move, bool airborne)
{
    const MoveCommand *command = move_command(rules, move, airborne);
    return command ? command : move_command(rules, move, !airborne);
}

static bool script_is_button(const Rules *rules, int32_t move)
{
    const MoveCommand *ground = script_command(rules, move, false);
    const MoveCommand *air = script_command(rules, move, true);
    return ground && ground->plain && air->plain && ground->buttons == air->buttons;
}

Input script_perform(const Rules *rules, const MoveCommand *command, int32_t facing, Ticks tick,
                     bool holds)
{
    const Ticks last = command_ticks(rules, command) - 1;
    if (tick > last && !holds)
        return (Input){ 0 };
    Input input = command_input(rules, command, facing, int_min(tick, last));
    input.held |= holds && tick >= last ? input.pressed : 0;
    input.pressed = tick > last ? 0 : input.pressed;
    return input;
}

bool script_read_action(const Json *value, const Rules *rules, int32_t fighter,
                        ScriptAction *action, Problems *problems)
{
    const FighterKind *kind = &rules->fighters[fighter];
    const char *names[BUTTON_COUNT + MAX_MOVES_PER_FIGHTER + 1] = { NULL };
    for (int i = 0; i < BUTTON_COUNT; i++)
        names[i] = BUTTON_NAMES[i];
    for (int i = 0; i < kind->move_count; i++)
        names[BUTTON_COUNT + i] = rules->names.moves[kind->first_move + i].id;
    int32_t index;
    if (!json_choice(value, names, &index, problems))
        return false;
    const int32_t move = kind->first_move + index - BUTTON_COUNT;
    if (index < BUTTON_COUNT)
        *action = (ScriptAction){ BUTTON_BIT(index), NONE };
    else if (script_is_button(rules, move))
        *action = (ScriptAction){ (Buttons)script_command(rules, move, false)->buttons, NONE };
    else if (script_command(rules, move, false))
        *action = (ScriptAction){ 0, move };
    else
        return json_error(problems, value, "the move \"%s\" has no input that starts it",
                          names[index]);
    return true;
}

/* An input's aim of 0 means none, so the nearest aim stands in for it. */
static int16_t script_aim(Fixed aim)
{
    const int32_t steps = (aim + int_sign(aim) * AIM_STEP / 2) / AIM_STEP;
    return (int16_t)(steps != 0 ? steps : 1);
}

/* The first tick after the line's own. */
static Ticks script_line_end(const ScriptLine *line, Ticks ticks)
{
    Ticks length = line->holds ? ticks : 1;
    if (line->ticks != NONE)
        length = int_min(line->ticks, ticks);
    return line->tick + int_min(line->lead + length, ticks - line->tick);
}

static void script_lay_move(Script *script, const Rules *rules, const ScriptLine *line, bool holds,
                            Ticks end)
{
    const int32_t move = holds ? line->held.move : line->tapped.move;
    for (int airborne = 0; move != NONE && airborne < 2; airborne++) {
        const MoveCommand *command = script_command(rules, move, airborne);
        for (Ticks tick = line->tick; tick < end; tick++) {
            const Input step = script_perform(rules, command, 1, tick - line->tick, holds);
            Input *input = track_reach(&script->moves[airborne], tick);
            input->held |= step.held;
            input->pressed |=
                holds && !line->fresh ? step.pressed & DIRECTION_BUTTONS : step.pressed;
        }
    }
}

static void script_lay(Script *script, const Rules *rules, const ScriptLine *line, Ticks ticks)
{
    const Ticks end = script_line_end(line, ticks);
    Track *track = &script->buttons;
    track_reach(track, end);
    track->inputs[line->tick].pressed |= line->tapped.button;
    track->inputs[line->tick].pressed |= line->fresh ? line->held.button : 0;
    for (Ticks tick = line->tick; tick < end; tick++) {
        track->inputs[tick].held |= line->held.button;
        if (line->aim != NO_AIM)
            track->inputs[tick].aim = script_aim(line->aim);
    }
    /* A held throw is aimed as it is released. */
    if (line->holds && line->aim != NO_AIM && track->inputs[end].aim == 0)
        track->inputs[end].aim = script_aim(line->aim);
    script_lay_move(script, rules, line, false, end);
    script_lay_move(script, rules, line, true, end);
}

/* The attack may wait in the buffer, so its aim stays until the seat's next attack or aim. */
static void script_keep_aim(Script *script, const ScriptLine *line, Ticks ticks)
{
    const bool attacks = ((line->tapped.button | line->held.button) & ATTACK_BUTTONS) ||
                         line->tapped.move != NONE || line->held.move != NONE;
    if (line->aim == NO_AIM || !attacks)
        return;
    const int16_t aim = script_aim(line->aim);
    const Ticks end = script_line_end(line, ticks);
    for (Ticks tick = end; tick < int_min(end + MAX_ACTION_TICKS, ticks); tick++) {
        Input *input = track_reach(&script->buttons, tick);
        if (((input->pressed | track_input(&script->moves[0], tick).pressed) & ATTACK_BUTTONS) ||
            (input->aim != 0 && input->aim != aim))
            return;
        input->aim = aim;
    }
}

static Ticks script_lead(const Rules *rules, int32_t move)
{
    return move == NONE ? 0
                        : int_max(command_ticks(rules, script_command(rules, move, false)),
                                  command_ticks(rules, script_command(rules, move, true))) -
                              1;
}

static bool script_read_line(ScriptLine *line, const Json *json, const Rules *rules,
                             const Setup *setup, Ticks ticks, Problems *problems)
{
    if (!fields_read(SCRIPT_LINE_FIELDS, json, line, problems))
        return false;
    const Json *press = json_given(json, "press");
    const Json *hold = json_given(json, "hold");
    if (line->seat > setup->seat_count)
        return json_error(problems, json_get(json, "seat"), "there is no seat %d; expected 1 to %d",
                          line->seat, setup->seat_count);
    if (!press && !hold && line->aim == NO_AIM)
        return json_error(problems, json, "it needs a \"press\", a \"hold\" or an \"aim\"");
    if (press && !hold && line->ticks != NONE)
        return json_error(problems, json_get(json, "ticks"),
                          "a press is a tap; use \"hold\" to keep a button down");

    const Entrant *entrant = &setup->seats[line->seat - 1];
    if ((press && !script_read_action(press, rules, entrant->kind, &line->tapped, problems)) ||
        (hold && !script_read_action(hold, rules, entrant->kind, &line->held, problems)))
        return false;
    line->holds = hold != NULL;
    line->lead =
        int_max(script_lead(rules, line->tapped.move), script_lead(rules, line->held.move));
    if (entrant->thinks && rules->fighters[entrant->kind].brain.choice_count > 0)
        json_warning(problems, json, "an enemy with \"cpu\" chooses for itself and ignores this");
    if (line->tick >= ticks)
        json_warning(problems, json_get(json, "tick"), "never reached: the last tick is %d",
                     ticks - 1);
    return true;
}

bool script_read(Script scripts[MAX_SEATS], const Json *list, const Rules *rules,
                 const Setup *setup, Ticks ticks, Problems *problems)
{
    if (!list)
        return true;
    if (!json_expect(list, JSON_ARRAY, problems))
        return false;
    ScriptLine *lines = memory_new((size_t)list->count + 1, sizeof *lines);
    int count = 0;
    bool read = true;
    JSON_EACH (json, list) {
        ScriptLine line = { .tapped.move = NONE, .held.move = NONE };
        if (!script_read_line(&line, json, rules, setup, ticks, problems))
            read = false;
        else if (line.tick < ticks)
            lines[count++] = line;
    }
    int64_t spanned = 0;
    for (const ScriptLine *line = lines; line < lines + count; line++)
        spanned += script_line_end(line, ticks) - line->tick;
    if (spanned > MAX_SPANNED_TICKS) {
        read = json_error(problems, list, "together they last longer than the limit of %d ticks",
                          MAX_SPANNED_TICKS);
        count = 0;
    }
    for (const ScriptLine *line = lines; line < lines + count; line++)
        script_lay(&scripts[line->seat - 1], rules, line, ticks);
    for (const ScriptLine *line = lines; line < lines + count; line++) {
        /* A CPU gives way to any scripted input, so its seat gets no more than was written. */
        if (!setup->seats[line->seat - 1].thinks)
            script_keep_aim(&scripts[line->seat - 1], line, ticks);
    }
    free(lines);
    return read;
}

Input script_input(const Script *script, Ticks tick, const Fighter *fighter)
{
    Input input = track_input(&script->buttons, tick);
    Input move = track_input(&script->moves[fighter->airborne != 0], tick);
    if (fighter->facing < 0)
        move = input_mirrored(move);
    input.held |= move.held;
    input.pressed |= move.pressed;
    return input;
}

void script_free(Script *script)
{
    track_free(&script->buttons);
    track_free(&script->moves[0]);
    track_free(&script->moves[1]);
}

typedef struct {
    Text *text;
    const TimelineStep *steps;
    Ticks ticks;
    const Rules *rules;
    bool begun;
} ScriptWriter;

/* A move's id reads better than its button, where the button has no other. */
static const char *script_button_name(const Rules *rules, int32_t fighter, int button)
{
    const FighterKind *kind = &rules->fighters[fighter];
    const char *name = BUTTON_NAMES[button];
    int moves = 0;
    for (int move = kind->first_move; move < kind->first_move + kind->move_count; move++) {
        if (rules->moves[move].button == button && moves++ == 0 && script_is_button(rules, move) &&
            script_command(rules, move, false)->buttons == BUTTON_BIT(button))
            name = rules->names.moves[move].id;
    }
    return moves == 1 && names_find(BUTTON_NAMES, name) == NONE ? name : BUTTON_NAMES[button];
}

static Input script_recorded(const ScriptWriter *writer, Ticks tick, int seat)
{
    return tick >= 0 && tick < writer->ticks ? writer->steps[tick].inputs[seat] : (Input){ 0 };
}

static void script_begin_line(ScriptWriter *writer, Ticks tick, int seat, const char *key)
{
    text_printf(writer->text,
                "%s\n    { \"tick\": %d, \"seat\": %d, \"%s\": ", writer->begun ? "," : "", tick,
                seat + 1, key);
    writer->begun = true;
}

static void script_write_button(ScriptWriter *writer, Ticks tick, int seat, int32_t fighter,
                                int button)
{
    const Buttons bit = BUTTON_BIT(button);
    const Input input = script_recorded(writer, tick, seat);
    const bool holds = input.held & bit & ~script_recorded(writer, tick - 1, seat).held;
    if (!holds && !(input.pressed & bit))
        return;
    script_begin_line(writer, tick, seat, holds ? "hold" : "press");
    text_add_json(writer->text, script_button_name(writer->rules, fighter, button));
    if (holds) {
        Ticks end = tick;
        while (script_recorded(writer, end, seat).held & bit)
            end++;
        text_printf(writer->text, ", \"ticks\": %d%s", end - tick,
                    input.pressed & bit ? "" : ", \"fresh\": false");
    }
    text_add(writer->text, " }");
}

static void script_write_aim(ScriptWriter *writer, Ticks tick, int seat)
{
    const int16_t aim = script_recorded(writer, tick, seat).aim;
    if (aim == 0 || aim == script_recorded(writer, tick - 1, seat).aim)
        return;
    Ticks end = tick;
    while (script_recorded(writer, end, seat).aim == aim)
        end++;
    script_begin_line(writer, tick, seat, "aim");
    text_add_scaled(writer->text, aim, HUNDRED);
    text_printf(writer->text, ", \"ticks\": %d }", end - tick);
}

void script_write(Text *text, const TimelineStep steps[], Ticks ticks, const Rules *rules,
                  const Setup *setup)
{
    ScriptWriter writer = { text, steps, ticks, rules, false };
    for (Ticks tick = 0; tick < ticks; tick++) {
        for (int seat = 0; seat < setup->seat_count; seat++) {
            for (int button = 0; button < BUTTON_COUNT; button++)
                script_write_button(&writer, tick, seat, setup->seats[seat].kind, button);
            script_write_aim(&writer, tick, seat);
        }
    }
}
