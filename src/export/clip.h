/* Draws a stretch of a match with no terminal, one canvas for each tick, for a writer to keep. */
#ifndef EXPORT_CLIP_H
#define EXPORT_CLIP_H

#include "match/match.h"
#include "term/palette.h"

/* A file has no theme, so it is drawn as on a dark one. */
#define CLIP_PALETTE ((Palette){ .colours = PALETTE_FULL })

typedef struct {
    Ticks from, to;    /* the first and the last tick */
    int width, height; /* of the fight; the frame meter adds rows */
    bool meter, boxes;
    const char *caption; /* or NULL */
    const ArtSheet *scenery;
    const Backdrop *stage;
} Clip;

/* `frame` counts from 0. The canvas is the same size each time. */
typedef void ClipVisit(const Canvas *canvas, Ticks frame, void *context);

/* The ticks must be in the match's history. */
void clip_draw(const Clip *clip, Match *match, ClipVisit *visit, void *context);

/* Each adds a whole file to `out`: an asciicast v2, or an SVG that loops. */
void cast_write(const Clip *clip, Match *match, Text *out);
void svg_write(const Clip *clip, Match *match, Text *out);

#endif
