/* Everything that a match needs from the data files: checked, immutable and shared by count. */
#ifndef LOAD_GAME_DATA_H
#define LOAD_GAME_DATA_H

#include "base/art.h"
#include "load/options.h"
#include "load/sources.h"
#include "sim/rules.h"

enum {
    MAX_BUNDLE_BYTES = MAX_SOURCES_BYTES + MAX_SOURCES * 2 * SOURCE_NAME_SIZE
};

typedef struct GameData {
    Rules rules;
    Art *art;
    struct SharedArt *shared_art; /* which owns it */
    uint64_t rules_hash;          /* of the values alone: not of their spelling, nor of the art */
    Sources sources;
    _Atomic int references;
} GameData;

/* These return one reference, or NULL after an error. Warnings may come with a success. */
const GameData *game_data_load(const DataOptions *options, Problems *problems);

/* Shares with `previous` the texts, tables and art that have not changed, and warns of each edit
 * that a later layer hides. */
const GameData *game_data_reload(const GameData *previous, const DataOptions *options,
                                 Problems *problems);

/* From sources put together in memory. It takes them over, whatever the result. */
const GameData *game_data_from_sources(Sources *sources, Problems *problems);

/* Both of those. `previous` may be NULL. */
const GameData *game_data_derive(const GameData *previous, Sources *sources, Problems *problems);

/* A bundle is one text that holds all the sources. `origin` names it in messages. */
void game_data_pack(const GameData *data, Text *bundle);
const GameData *game_data_unpack(const char *origin, const char *bundle, size_t length,
                                 Problems *problems);

/* Safe from any thread. Release takes NULL. */
const GameData *game_data_retain(const GameData *data);
void game_data_release(const GameData *data);

/* Lets data that is only history give up its art for that of later data, if both call for the same
 * figures and clips. It does nothing unless the caller has all the references, which it counts. */
void game_data_renew_art(const GameData *data, int references, const GameData *later);

/* The index of a fighter's id, in any case; or NONE, with an error that suggests the nearest. */
int game_data_fighter(const GameData *data, const char *id, Place place, const char *key,
                      Problems *problems);

#endif
