/* The what-if panel's keys: choosing a value, changing it and undoing. */
#ifndef UI_LAB_LAB_PANEL_H
#define UI_LAB_LAB_PANEL_H

#include "ui/lab/lab_ui.h"

void lab_panel_run(LabUi *ui);

#endif
