/* The lab's screen that solves the paused moment, beside the answer from before a what-if. */
#ifndef UI_LAB_LAB_SOLVE_H
#define UI_LAB_LAB_SOLVE_H

#include "ui/lab/lab_ui.h"

void lab_solve_run(LabUi *ui);

#endif
