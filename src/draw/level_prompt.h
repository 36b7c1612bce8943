/* A level's prompt, on a board over its place, with the players' own keys filled in. */
#ifndef DRAW_LEVEL_PROMPT_H
#define DRAW_LEVEL_PROMPT_H

#include "draw/scene.h"

/* Returns the rows that it took from the top of the scene. */
int level_prompt_draw(Canvas *canvas, const Scene *scene);

#endif
