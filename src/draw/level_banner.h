/* The words over a level: its title, its news and its end. */
#ifndef DRAW_LEVEL_BANNER_H
#define DRAW_LEVEL_BANNER_H

#include "draw/scene.h"

/* A banner if one is due, or else the prompt. */
void level_banner_draw(Canvas *canvas, const Scene *scene);

#endif
