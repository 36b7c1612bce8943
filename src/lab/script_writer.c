#include "lab/script_writer.h"

#include "base/names.h"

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
        if (rules->moves[move].button == button && moves++ == 0)
            name = rules->names.moves[move].id;
    }
    return moves == 1 && names_find(BUTTON_NAMES, name) == NONE ? name : BUTTON_NAMES[button];
}

static Input script_input(const ScriptWriter *writer, Ticks tick, int seat)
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
    const Input input = script_input(writer, tick, seat);
    const bool holds = input.held & bit & ~script_input(writer, tick - 1, seat).held;
    if (!holds && !(input.pressed & bit))
        return;
    script_begin_line(writer, tick, seat, holds ? "hold" : "press");
    text_add_json(writer->text, script_button_name(writer->rules, fighter, button));
    if (holds) {
        Ticks end = tick;
        while (script_input(writer, end, seat).held & bit)
            end++;
        text_printf(writer->text, ", \"ticks\": %d%s", end - tick,
                    input.pressed & bit ? "" : ", \"fresh\": false");
    }
    text_add(writer->text, " }");
}

static void script_write_aim(ScriptWriter *writer, Ticks tick, int seat)
{
    const int16_t aim = script_input(writer, tick, seat).aim;
    if (aim == 0 || aim == script_input(writer, tick - 1, seat).aim)
        return;
    Ticks end = tick;
    while (script_input(writer, end, seat).aim == aim)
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
