/* The lab's commands that move along the timeline, or change how it plays. */
#ifndef UI_DESK_TIMELINE_H
#define UI_DESK_TIMELINE_H

#include "ui/desk_command.h"

extern const DeskCommand TIMELINE_COMMANDS[];

#endif
