/* The whole picture of a fight: the HUD above, the scene, the legend below and a line of hints. */
#ifndef DRAW_FIGHT_H
#define DRAW_FIGHT_H

#include "draw/scene.h"

typedef struct {
    bool shake;
    bool overlay;      /* shapes and states take the place of the backdrop and the banners */
    bool teach;        /* the players' keys take the place of the hints */
    const char *hints; /* as for widget_hints, or NULL to leave the last row to the caller */
} FightLook;

/* Sets the scene's camera to the room between the HUD and the legend. */
void fight_frame(Scene *scene, Area area);

/* The scene must have been framed in the same area. */
void fight_draw(Canvas *canvas, Area area, const Scene *scene, const FightLook *look);

#endif
