/* The lab's commands that set up, compare and save a situation. */
#ifndef UI_DESK_TRAINING_H
#define UI_DESK_TRAINING_H

#include "ui/desk_command.h"

extern const DeskCommand TRAINING_COMMANDS[];

#endif
