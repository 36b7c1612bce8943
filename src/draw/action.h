/* Draws a scene's layers in their order. */
#ifndef DRAW_ACTION_H
#define DRAW_ACTION_H

#include "draw/scene.h"

/* The stage and then the action, confined to the camera's area. */
void action_draw_on_stage(Canvas *canvas, const Scene *scene);

/* Fighters, projectiles and effects, wherever the clip allows. */
void action_draw(Canvas *canvas, const Scene *scene);

#endif
