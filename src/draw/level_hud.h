/* The bars over a level: its clock, its track and its bosses. */
#ifndef DRAW_LEVEL_HUD_H
#define DRAW_LEVEL_HUD_H

#include "draw/scene.h"

/* In the room that hud_draw leaves in the same area. */
void level_hud_draw(Canvas *canvas, Area area, const Scene *scene);

/* Along the last row of the scene. */
void level_hud_draw_bosses(Canvas *canvas, const Scene *scene);

/* The words over a level: its title, its news and its end. */

/* A banner if one is due, or else the prompt. */
void level_banner_draw(Canvas *canvas, const Scene *scene);

#endif
