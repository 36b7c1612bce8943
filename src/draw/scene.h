/* What every piece of the fight's picture is drawn from, and the helpers that they share. */
#ifndef DRAW_SCENE_H
#define DRAW_SCENE_H

#include "base/snapshot.h"
#include "draw/camera.h"
#include "term/stick.h"

/* What the sim does not know about a seat. All zero is a player who is not at this keyboard. */
typedef struct {
    bool cpu;
    const Key *keys; /* by control, or NULL */
    Buttons latched; /* active with no key known to be down */
    Buttons queued;  /* pressed while paused */
    bool hold_armed;
} SeatView;

/* Where a fighter was drawn, which may be a few columns from where the camera puts it. */
typedef struct {
    int x, y; /* of its anchor */
    Area area;
    Area face; /* 0 wide if its art has no head */
    bool striking;
    int blow_x, blow_y; /* the tip of the glove or weapon, if it is striking */
} Spot;

typedef struct {
    const Snapshot *snapshot;
    Camera camera;
    const ArtSheet *scenery; /* Art.stage; NULL leaves the backdrop out */
    const Backdrop *stage;   /* outside a level; NULL for the scenery's own ring */
    SeatView seats[MAX_SEATS];
    KeyMode key_mode;
    bool flashes;
    bool tint;                /* each seat's fighter stands on a wash of its colour */
    bool exact;               /* each figure stands on its hurtbox, even if two then overlap */
    Spot spots[MAX_FIGHTERS]; /* actors_draw fills them in */
} Scene;

/* Whether anyone at this keyboard is in the fight. */
bool scene_has_keys(const Scene *scene);

/* The stage of the ring or the level, if this canvas shows it in paint; otherwise NULL. */
const Backdrop *scene_painted(const Canvas *canvas, const Scene *scene);

/* One layer of that stage's line art, such as "far". It has no pose if none is drawn. */
ArtShot scene_sketch(const Scene *scene, const char *layer);

/* A parry or a KO lights up the ropes and the ground for a moment. */
bool scene_is_flashing(const Scene *scene);

/* "P1", or "P1:A" in a team, or "E1" for a level's enemy. */
Tag scene_tag(const Snapshot *snapshot, int fighter);
Colour scene_colour(const Snapshot *snapshot, int fighter);

/* Draws only over scenery or nothing, so that figures stay whole. */
void scene_put_behind(Canvas *canvas, int x, int y, Style style, uint32_t code);

/* These two need the spots. An open cell is above the floor, shows only scenery or nothing, and is
 * not inside a figure. */
bool scene_meets_face(const Scene *scene, Area area);
bool scene_is_open(const Canvas *canvas, const Scene *scene, int x, int y);

/* The same for the same arguments, so that an effect looks the same after a step back. */
uint32_t scene_noise(uint32_t seed, int a, int b);

#endif
