/* The lab's timeline bar, and the frame meter under it. */
#ifndef UI_LAB_LAB_METERS_H
#define UI_LAB_LAB_METERS_H

#include "ui/lab/lab_ui.h"

void lab_ui_draw_status(const LabUi *ui, Canvas *canvas, Area row);

/* The rows that the meter wants, out of `most`. */
int lab_ui_meter_rows(const LabUi *ui, int most);

/* From the top of the area. Returns a bit for each Activity that it drew. */
unsigned lab_ui_draw_meters(const LabUi *ui, Canvas *canvas, Area area, const Finding *finding);

/* The contact that the figures are about, or NULL. */
const Note *lab_ui_contact(const LabUi *ui, const LabRun *run, const Finding *finding);

#endif
