/* Fighters and projectiles in their places, in front of any fire. */
#ifndef DRAW_ACTORS_H
#define DRAW_ACTORS_H

#include "draw/scene.h"

void actors_draw(Canvas *canvas, const Scene *scene);

#endif
