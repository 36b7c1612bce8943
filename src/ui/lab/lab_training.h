/* The lab's commands that set up, compare and save a situation. */
#ifndef UI_LAB_LAB_TRAINING_H
#define UI_LAB_LAB_TRAINING_H

#include "ui/lab/lab_ui.h"

extern const LabCommand TRAINING_COMMANDS[];

#endif
