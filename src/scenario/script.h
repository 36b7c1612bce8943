/* A scenario's `inputs` list, read into one track for each seat and written from them. */
#ifndef SCENARIO_SCRIPT_H
#define SCENARIO_SCRIPT_H

#include "match/timeline.h"
#include "json/field.h"

/* Of a scenario's inputs, and of its expectations: each tick that one of them spans takes time. */
enum {
    MAX_SPANNED_TICKS = 200000000
};

extern const Field SCRIPT_LINE_FIELDS[];

/* A button's name, or the id of one of the fighter's moves, as that button's bit. */
bool script_read_button(const Json *value, const Rules *rules, int32_t fighter, Buttons *button,
                        Problems *problems);

/* `list` may be NULL. The tracks start empty, and the caller frees them whatever the result. */
bool script_read(Track tracks[MAX_SEATS], const Json *list, const Rules *rules, const Setup *setup,
                 Ticks ticks, Problems *problems);

/* Recorded inputs as a scenario's `inputs` list. */

/* Adds the list's items, one to a line, such that reading them gives back exactly these inputs. */
void script_write(Text *text, const TimelineStep steps[], Ticks ticks, const Rules *rules,
                  const Setup *setup);

#endif
