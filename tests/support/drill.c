#include "support/drill.h"

#include "load/find.h"
#include "sim/command.h"
#include "support/frozen.h"
#include "support/problems.h"

#include <check.h>

Lab *drill_new(const GameData *data, const char *own, const char *dummy)
{
    return lab_new(data, frozen_fighter(data, own), frozen_fighter(data, dummy), 1);
}

void drill_wait(Lab *lab, Ticks tick)
{
    while (match_position(lab->now.match) < tick && lab_advance(lab, (Input){ 0 }))
        continue;
}

void drill_tap(Lab *lab, Ticks tick, Button button)
{
    drill_wait(lab, tick);
    lab_advance(lab, (Input){ .pressed = BUTTON_BIT(button) });
}

void drill_perform(Lab *lab, Ticks tick, const char *move)
{
    drill_wait(lab, tick);
    const Rules *rules = &match_data(lab->now.match)->rules;
    const Fighter *fighter = &match_world(lab->now.match)->fighters[lab->seat];
    const MoveCommand *command =
        move_command(rules, rules_find_move(rules, fighter->kind, move), fighter->airborne);
    for (Ticks i = 0; i < command_ticks(rules, command); i++)
        lab_advance(lab, command_input(rules, command, fighter->facing, i));
}

void drill_edit(Lab *lab, const char *path, int32_t value)
{
    static Problems problems;
    const Tunable *tunable = edits_tunable(&lab->edits, path);
    ck_assert_msg(tunable, "no value at %s", path);
    if (edits_set(&lab->edits, tunable, value, true, &problems))
        lab_apply_edits(lab, &problems);
    assert_no_errors(&problems);
}

const char *drill_log(const Lab *lab, int fighter, bool starts)
{
    static Text log;
    text_clear(&log);
    for (int i = 0; i < lab->now.meter.note_count; i++) {
        const Note *note = &lab->now.meter.notes[i];
        if (note->event.by == fighter && (note->event.type == EVENT_START) == starts)
            text_printf(&log, "%s%d %s %s", log.length ? ", " : "", note->tick,
                        EVENT_NAMES[note->event.type], note->move);
    }
    return text_string(&log);
}
