/* Everything that one fighter can show, each clip with the timing that it has in play. */
#ifndef UI_REEL_H
#define UI_REEL_H

#include "base/text.h"
#include "draw/figure.h"
#include "load/game_data.h"

typedef struct {
    const char *name; /* as it is asked for; the clip that stands in for it may have another */
    const ArtClip *clip;
    bool loops;
    Ticks length;
    Ticks hit_frame; /* or NONE */
    Fixed reach;     /* or 0 */
} Take;

/* It points into the data that it was made from. */
typedef struct {
    const ArtSheet *figure;
    ArtVariant variant;
    Take *takes; /* idle, its moves, its other states, and then the rest */
    int count;
    int capacity;
} Reel;

/* A look is one pairing of a form with a boss's phase. Most fighters have one. */
int reel_look_count(const GameData *data, int fighter);

Reel reel_new(const GameData *data, int fighter, int look);
void reel_free(Reel *reel);

ArtShot reel_shot(const Reel *reel, const Take *take, Ticks frame);

/* Adds "28 ticks, strikes on 7" or the like. */
void reel_describe(const Take *take, Text *text);

/* Adds every pose of every take as text, side by side within `width` columns. */
void reel_print(const Reel *reel, int width, Text *text);

#endif
