/* Reads one art file. */
#ifndef LOAD_ART_SHEET_H
#define LOAD_ART_SHEET_H

#include "base/art.h"
#include "load/sources.h"

/* It takes its markers and colours from the sheets `under` it, which may be NULL. After an error
 * the sheet holds what was read before it. */
const ArtSheet *sheet_read(const Source *source, SheetRole role, const ArtSheet *under,
                           Arena *arena, Problems *problems);

#endif
