/* Feedback for recent events: sparks, damage numbers and call-outs. */
#ifndef DRAW_CUES_H
#define DRAW_CUES_H

#include "draw/scene.h"

void cues_draw(Canvas *canvas, const Scene *scene);

#endif
