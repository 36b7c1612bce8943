/* The art of a GameData, which one load hands on to the next while its files stay the same. */
#ifndef LOAD_SHARED_ART_H
#define LOAD_SHARED_ART_H

#include "load/art.h"
#include "load/layers.h"

typedef struct SharedArt {
    Art *art;
    uint64_t key; /* a hash of all that it was built from */
    _Atomic int references;
} SharedArt;

/* NULL after an error. `previous` may be NULL. Stored data, as in a replay, cannot be mended, so
 * there bad art is no error: its fighters get stand-ins. */
SharedArt *shared_art_load(const Sources *sources, const Tree *tree, const Rules *rules,
                           SharedArt *previous, Problems *problems);
SharedArt *shared_art_retain(SharedArt *shared);
void shared_art_release(SharedArt *shared); /* takes NULL */

#endif
