/* Flames, beams and blasts, drawn over exactly the ground that they can hit. */
#ifndef DRAW_FIRE_H
#define DRAW_FIRE_H

#include "draw/scene.h"

/* Draws nothing for a style that the fighter's own pose shows, such as a punch. */
void fire_draw_hitbox(Canvas *canvas, const Scene *scene, const HitboxView *hitbox);

/* A dotted edge where the hitbox is going to be. */
void fire_draw_warning(Canvas *canvas, const Scene *scene, const Shape *shape, Style style);

void fire_draw_blast(Canvas *canvas, const Scene *scene, const Cue *cue);

#endif
