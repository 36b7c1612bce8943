/* Recorded inputs as a scenario's `inputs` list. */
#ifndef LAB_SCRIPT_WRITER_H
#define LAB_SCRIPT_WRITER_H

#include "match/timeline.h"

/* Adds the list's items, one to a line, such that reading them gives back exactly these inputs. */
void script_write(Text *text, const TimelineStep steps[], Ticks ticks, const Rules *rules,
                  const Setup *setup);

#endif
