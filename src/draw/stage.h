/* What stands behind a fight: the backdrop, the ring or a level's terrain, and marks on them. */
#ifndef DRAW_STAGE_H
#define DRAW_STAGE_H

#include "draw/scene.h"

void stage_draw(Canvas *canvas, const Scene *scene);

#endif
