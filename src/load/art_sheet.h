/* Reads one art file. */
#ifndef LOAD_ART_SHEET_H
#define LOAD_ART_SHEET_H

#include "base/art.h"
#include "load/sources.h"

/* The sheet takes its colours and markers from `inherited`, which may be NULL, and lies on
 * `under`. After an error it holds only what came before, and must not be drawn. */
const ArtSheet *sheet_read(const Source *source, const ArtSheet *inherited, const ArtSheet *under,
                           Arena *arena, Problems *problems);

#endif
