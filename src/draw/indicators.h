/* What is drawn around fighters to inform players: name tags, charge, aim and warnings. */
#ifndef DRAW_INDICATORS_H
#define DRAW_INDICATORS_H

#include "draw/scene.h"

void indicators_draw(Canvas *canvas, const Scene *scene);

#endif
