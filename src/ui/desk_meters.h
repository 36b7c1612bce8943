/* The lab's timeline bar, and the frame meter under it. */
#ifndef UI_DESK_METERS_H
#define UI_DESK_METERS_H

#include "ui/desk.h"

void desk_draw_status(const Desk *desk, Canvas *canvas, Area row);

/* The rows that the meter wants, out of `most`. */
int desk_meter_rows(const Desk *desk, int most);

/* From the top of the area. Returns a bit for each Activity that it drew. */
unsigned desk_draw_meters(const Desk *desk, Canvas *canvas, Area area, const Finding *finding);

/* The contact that the figures are about, or NULL. */
const Note *desk_contact(const Desk *desk, const LabRun *run, const Finding *finding);

#endif
