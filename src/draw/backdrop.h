/* The scenery, built from the sprites of art/stage.txt to suit the room that there is. */
#ifndef DRAW_BACKDROP_H
#define DRAW_BACKDROP_H

#include "draw/scene.h"

void backdrop_draw(Canvas *canvas, const Scene *scene);

#endif
