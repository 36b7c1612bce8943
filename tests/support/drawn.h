/* What a pose looks like once drawn, as text. */
#ifndef TESTS_SUPPORT_DRAWN_H
#define TESTS_SUPPORT_DRAWN_H

#include "draw/figure.h"
#include "load/game_data.h"

enum {
    DRAWN_SIZE = 4096
};

/* Its rows, each ending in a newline. */
typedef struct {
    char text[DRAWN_SIZE];
} Drawn;

Drawn drawn(const ArtShot *shot, FigureLook look);

/* The first pose of a fighter's clip. It fails the test if there is none. */
ArtShot drawn_shot(const GameData *data, const char *id, const char *clip, ArtVariant variant);

#endif
