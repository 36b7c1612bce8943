/* Noticing that a data file was saved, added or removed. A poll costs one stat for each file. */
#ifndef LOAD_WATCH_H
#define LOAD_WATCH_H

#include "load/options.h"

typedef struct Watch Watch;

/* Open it before loading, so that no save falls between the two. It copies what it needs. */
Watch *watch_open(const DataOptions *options);
void watch_close(Watch *watch);

/* True once for each change since the last poll. Call it about ten times a second, and then
 * game_data_reload. A file caught half-written changes again, and loads on the next poll. */
bool watch_poll(Watch *watch);

#endif
