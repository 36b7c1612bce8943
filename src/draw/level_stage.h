/* A level's own part of the scene: its ground, flags, gates and arrivals. */
#ifndef DRAW_LEVEL_STAGE_H
#define DRAW_LEVEL_STAGE_H

#include "draw/scene.h"

void level_stage_draw(Canvas *canvas, const Scene *scene);

/* The beams that announce enemies. They go over the figures. */
void level_stage_draw_arrivals(Canvas *canvas, const Scene *scene);

#endif
