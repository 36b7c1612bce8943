/* One table of the world's fields, behind the state hash and every report of a difference. */
#ifndef SIM_FIELDS_H
#define SIM_FIELDS_H

#include "sim/engine.h"
#include "sim/world.h"

enum {
    /* Every word, a size for each record, and a tag for each word that may need one. */
    WORLD_PACKED_MAX = sizeof(World) + sizeof(int32_t) * (1 + MAX_FIGHTERS * (1 + POOL_SIZE)) +
                       offsetof(World, pools),
};

/* The live fields as little-endian words, alike on every machine. Returns how many bytes. */
size_t world_pack(const World *world, uint8_t bytes[WORLD_PACKED_MAX]);

/* False for bytes that world_pack cannot have made. Indexes are not checked against any rules,
 * so a stranger's world may be compared but never stepped. */
bool world_unpack(World *world, const uint8_t *bytes, size_t size);

uint64_t world_hash(const World *world);

typedef struct {
    int32_t fighter;    /* NONE for a field of the world itself */
    int32_t projectile; /* its place in that fighter's pool, or NONE */
    const char *name;   /* "hp", "at.x" */
    int32_t element;    /* in an array, or NONE */
    int32_t values[2];
} FieldDifference;

/* Finds the first live field in which two worlds differ. */
bool world_differs(const World *a, const World *b, FieldDifference *difference);

#endif
