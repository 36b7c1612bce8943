/* A pose while its rows and ruler are being read from an art file. */
#ifndef LOAD_ART_DRAFT_H
#define LOAD_ART_DRAFT_H

#include "base/art.h"
#include "load/words.h"

typedef struct {
    ArtPose pose; /* an anchor is NONE until a line gives it */
    Place place;
    bool ruled;
    ArtCell cells[ART_MAX_HEIGHT][ART_MAX_WIDTH];
} Draft;

void draft_start(Draft *draft, Place place);

/* These read the rest of a line, from after its '|', '>' or '+'. Glyphs that `inks` leaves in the
 * body's colour take `row_ink`. */
bool draft_add_row(Draft *draft, Words *words, const Ink inks[], Ink row_ink, bool is_anchor);
bool draft_add_ruler(Draft *draft, Words *words);

/* `before` is the clip's previous pose, or NULL. */
ArtPose draft_finish(const Draft *draft, ArtKind kind, const ArtPose *before, Arena *arena);

#endif
