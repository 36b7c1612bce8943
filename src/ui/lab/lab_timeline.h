/* The lab's commands that move along the timeline, or change how it plays. */
#ifndef UI_LAB_LAB_TIMELINE_H
#define UI_LAB_LAB_TIMELINE_H

#include "ui/lab/lab_ui.h"

extern const LabCommand TIMELINE_COMMANDS[];

#endif
