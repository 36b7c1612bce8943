/* A small seeded generator (a Weyl sequence through an integer mixer). Any state is valid. */
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include "base/units.h"

typedef uint32_t Rng;

static inline uint32_t rng_mix(uint32_t bits)
{
    bits = (bits ^ (bits >> 16)) * 0x7feb352dU;
    bits = (bits ^ (bits >> 15)) * 0x846ca68bU;
    return bits ^ (bits >> 16);
}

/* One of many unrelated generators that a single seed stands for. */
static inline Rng rng_stream(uint64_t seed, uint32_t stream)
{
    return rng_mix(rng_mix(rng_mix((uint32_t)(seed >> 32) + 1U) ^ (uint32_t)seed) + stream);
}

static inline uint32_t rng_next(Rng *rng)
{
    *rng += 0x9e3779b9U;
    return rng_mix(*rng);
}

/* 0 to bound - 1, for a positive bound. */
static inline int32_t rng_below(Rng *rng, int32_t bound)
{
    return (int32_t)(((uint64_t)rng_next(rng) * (uint32_t)bound) >> 32);
}

#endif
