/* A scenario's `inputs` list, read into a script for each seat and written from a history. */
#ifndef SCENARIO_SCRIPT_H
#define SCENARIO_SCRIPT_H

#include "match/timeline.h"
#include "json/field.h"

/* Of a scenario's inputs, and of its expectations: each tick that one of them spans takes time. */
enum {
    MAX_SPANNED_TICKS = 200000000
};

extern const Field SCRIPT_LINE_FIELDS[];

/* What a name in a script stands for: a button, or a move whose input is more than a button. */
typedef struct {
    Buttons button;
    int32_t move; /* or NONE */
} ScriptAction;

/* A button's name, or the id of one of the fighter's moves. */
bool script_read_action(const Json *value, const Rules *rules, int32_t fighter,
                        ScriptAction *action, Problems *problems);

/* The command that performs such a move from there, or else from the other place. */
const MoveCommand *script_command(const Rules *rules, int32_t move, bool airborne);

/* One tick of a command, from 0. With `holds`, what it ends on stays down from then on. */
Input script_perform(const Rules *rules, const MoveCommand *command, int32_t facing, Ticks tick,
                     bool holds);

/* One seat's. A fighter's footing and facing are not known until the fight runs, so moves are laid
 * out for the ground and for the air, facing right. */
typedef struct {
    Track buttons;
    Track moves[2];
} Script;

/* `list` may be NULL. The scripts start empty, and the caller frees them whatever the result. */
bool script_read(Script scripts[MAX_SEATS], const Json *list, const Rules *rules,
                 const Setup *setup, Ticks ticks, Problems *problems);
Input script_input(const Script *script, Ticks tick, const Fighter *fighter);
void script_free(Script *script);

/* Recorded inputs as a scenario's `inputs` list. */

/* Adds the list's items, one to a line, such that reading them gives back exactly these inputs. */
void script_write(Text *text, const TimelineStep steps[], Ticks ticks, const Rules *rules,
                  const Setup *setup);

#endif
