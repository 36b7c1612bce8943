/* The debugger's view of a fight: every shape, and each fighter's state in figures. */
#ifndef DRAW_OVERLAY_H
#define DRAW_OVERLAY_H

#include "draw/scene.h"

/* Hurtboxes, hitboxes that are out or coming, and projectiles, over a scene that is drawn. */
void overlay_draw_shapes(Canvas *canvas, const Scene *scene);

/* Two fighters side by side, from the top of the area. */
void overlay_draw_states(Canvas *canvas, Area area, const Scene *scene);

#endif
