/* The lab's settings: who fights, what the dummy does, and which slots are used. */
#ifndef UI_LAB_LAB_SETUP_H
#define UI_LAB_LAB_SETUP_H

#include "ui/lab/lab_ui.h"

void lab_setup_run(LabUi *ui);

#endif
