/* Feedback for recent events: for each a shape, and a word that says whose it is. */
#ifndef DRAW_CUES_H
#define DRAW_CUES_H

#include "draw/scene.h"

/* After the figures, whose spots it needs. */
void cues_draw(Canvas *canvas, const Scene *scene);

/* Each seat's combo, under its health bar. It goes before the figures. */
void cues_draw_combos(Canvas *canvas, const Scene *scene);

#endif
