/* The bars above a fight: health, stamina, meter, round marks, the clock and each seat's state. */
#ifndef DRAW_HUD_H
#define DRAW_HUD_H

#include "draw/scene.h"

enum {
    HUD_CLOCK_GAP = 10,
};

int hud_rows(const Snapshot *snapshot);

/* The area has hud_rows rows, or one more for thicker bars. Seats 1 and 3 are on the left. */
void hud_draw(Canvas *canvas, Area area, const Scene *scene);

/* The half of the area, short of the middle, that belongs to a seat. */
Area hud_side(Area area, int seat, int gap);

/* A health bar with its trail, anchored on the left, or on the right if `mirrored`. */
void hud_draw_health(Canvas *canvas, Area bar, const FighterView *fighter, bool mirrored);

#endif
