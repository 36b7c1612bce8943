/* A level's terrain and what grows on it: in its stage's paint, or else in line art. */
#ifndef DRAW_LEVEL_GROUND_H
#define DRAW_LEVEL_GROUND_H

#include "draw/scene.h"

/* The ledges and platforms that fall within these cells. */
void level_ground_draw(Canvas *canvas, const Scene *scene, Area within);

/* Both go behind the ledges. */
void level_ground_draw_props(Canvas *canvas, const Scene *scene);
void level_ground_draw_pits(Canvas *canvas, const Scene *scene);

/* The row of the surface that something would fall to from here; over a pit, the view's last. */
int level_ground_row_under(const Scene *scene, Point at);

#endif
