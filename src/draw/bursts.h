/* The shape of a cue: a few frames of solid pixels, set off from the fighters' thin lines. */
#ifndef DRAW_BURSTS_H
#define DRAW_BURSTS_H

#include "draw/scene.h"

typedef enum {
    BURST_NONE,
    BURST_STAR,    /* a hit */
    BURST_CROSS,   /* a counter or a punish */
    BURST_SHIELD,  /* a block */
    BURST_DIAMOND, /* a parry */
    BURST_SHARDS,  /* a guard or a throw is broken */
    BURST_SHOCK,   /* a knockout */
    BURST_PLATE,   /* armour */
    BURST_JAWS,    /* a throw */
    BURST_DUST,    /* a fall, or a move's own puff */
    BURST_TWINKLE, /* a cancel, a reversal, or a miss through invincibility */
    BURST_COUNT
} Burst;

typedef struct {
    Burst burst;
    Colour colour;
    int x, y;   /* of its middle */
    int facing; /* the way that the blow went */
    Ticks age;
} BurstShot;

/* Behind the figures, and never on a face. The scene's spots must be filled in. */
void burst_draw(Canvas *canvas, const Scene *scene, const BurstShot *shot);

#endif
