/* A stage as loaded from art/stages/: the paint behind a fight, which the sim never sees. It is
 * layers of shapes in shares of the room, so that it fits any window. ringside-stage(5) has the
 * file format. */
#ifndef BASE_BACKDROP_H
#define BASE_BACKDROP_H

#include "base/colour.h"
#include "base/units.h"

enum {
    BACKDROP_FORMAT = 1,
    MAX_BACKDROPS = 64,
    MAX_PAINT_LAYERS = 128, /* in a stage */
    MAX_PAINT_NUMBERS = 64, /* on one line */
    MAX_PIXEL_COLUMNS = 160,
    MAX_PIXEL_ROWS = 64,
};

typedef enum {
    ZONE_SKY,
    ZONE_BAND, /* behind fighters who stand */
    ZONE_FLOOR,
    ZONE_COUNT
} Zone;

/* Each with its numbers. Places are percent of the zone, from its bottom left. */
typedef enum {
    PAINT_FADE,    /* bottom, top, and then colours from the top down */
    PAINT_DISC,    /* colour, x, y, radius */
    PAINT_SHAPE,   /* colour, and then each corner's x and y */
    PAINT_RIDGE,   /* colour, and then heights from side to side */
    PAINT_TOWERS,  /* colour, colour of the windows, least height, most height */
    PAINT_SCATTER, /* colour, bottom, top, glyphs to a thousand cells */
    PAINT_TEXT,    /* colour, x, y */
    PAINT_PICTURE, /* x, y */
    PAINT_KINDS
} PaintKind;

/* Bits. */
typedef enum {
    PICTURE_REPEAT = 1, /* from side to side */
    PICTURE_HANG = 2,   /* y is its top */
    PICTURE_MIRROR = 4,
    PICTURE_CALM = 8,   /* only while the crowd is */
    PICTURE_CHEER = 16, /* only while it is not, and then it bobs */
    PICTURE_PROP = 32,  /* only in a level, where it stands on the ground */
} PictureOption;

typedef struct PaintLayer PaintLayer;

struct PaintLayer {
    PaintKind kind;
    Zone zone;
    int numbers[MAX_PAINT_NUMBERS];
    int count;
    const char *text;

    unsigned options;
    int width, height;
    const uint8_t *rows[MAX_PIXEL_ROWS]; /* of MAX_PIXEL_COLUMNS colour numbers; 0 is clear */

    const PaintLayer *next; /* in front of this */
};

typedef struct Backdrop {
    char id[ID_SIZE];
    char name[NAME_SIZE];
    char sketch[ID_SIZE];     /* the start of the names of the line art that stands in for paint */
    Colour top, foot;         /* the grounds of the HUD and of the keys */
    Colour ropes;             /* COLOUR_DEFAULT for none */
    const PaintLayer *layers; /* NULL for a stage that is only line art */
    uint64_t digest;          /* of its file */
} Backdrop;

/* In the order of their ids. */
typedef struct {
    Backdrop list[MAX_BACKDROPS];
    int count;
    bool own_sketch;  /* the user has redrawn art/stage.txt */
    bool own_scenery; /* or art/scenery.txt */
} Backdrops;

/* The stage of that id, or NULL. */
const Backdrop *backdrop_find(const Backdrops *backdrops, const char *id);

/* The same, or else one that `seed` picks. NULL stands for the line art of art/stage.txt, which
 * is what a user who has redrawn it gets. */
const Backdrop *backdrop_choose(const Backdrops *backdrops, const char *id, uint64_t seed);

#endif
