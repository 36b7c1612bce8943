/* What stands behind a fight: the backdrop, the ring or a level's terrain, and marks on them. */
#ifndef DRAW_STAGE_H
#define DRAW_STAGE_H

#include "draw/scene.h"

enum {
    KNOCKOUT_TICKS = 70, /* how long the stage burns after one */
};

/* A stage with no fight on it, behind a menu, if it can be painted. `stage` may be NULL. */
void stage_draw_empty(Canvas *canvas, const Backdrop *stage);

/* The first row of the calm band, in which fighters stand. */
int stage_band_row(const Camera *camera);

/* Paint reaches this many rows above the camera's area, under the HUD's thin gauges. */
void stage_draw(Canvas *canvas, const Scene *scene, int rows_above);

#endif
