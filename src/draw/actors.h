/* Fighters and projectiles in their places, in front of any fire. */
#ifndef DRAW_ACTORS_H
#define DRAW_ACTORS_H

#include "draw/scene.h"

/* It notes in the scene where each fighter went. */
void actors_draw(Canvas *canvas, Scene *scene);

#endif
