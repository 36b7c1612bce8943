/* All the sources as one text: "ringside-data 2", "engine N", then for each a line
 * "LAYER BYTES NAME" and its text, then "end". Every part ends with a newline. Format 1 has no
 * engine line, and means engine 1. */
#ifndef LOAD_BUNDLE_H
#define LOAD_BUNDLE_H

#include "base/text.h"
#include "load/sources.h"

void bundle_write(const Sources *sources, Text *bundle);
bool bundle_read(const char *origin, const char *bundle, size_t length, Sources *sources,
                 Problems *problems);

#endif
