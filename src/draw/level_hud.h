/* The words and bars over a level: its clock and track, boss bars, prompts and banners. */
#ifndef DRAW_LEVEL_HUD_H
#define DRAW_LEVEL_HUD_H

#include "draw/scene.h"

typedef struct {
    char text[16];
} LevelClock;

/* "1:07", or "1:07.4" with tenths. */
LevelClock level_hud_clock(Ticks ticks, bool tenths);

/* In the room that hud_draw leaves in the same area. */
void level_hud_draw(Canvas *canvas, Area area, const Scene *scene);

/* Along the last row of the scene. */
void level_hud_draw_bosses(Canvas *canvas, const Scene *scene);

/* A banner if one is due, or else the prompt. */
void level_hud_draw_words(Canvas *canvas, const Scene *scene);

#endif
