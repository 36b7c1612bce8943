/* A bot that plays a level through ordinary inputs: it proves that levels can be finished, and
 * measures how hard they are. It knows no map and no enemy, only what it could see. */
#ifndef TESTS_SUPPORT_ROVER_H
#define TESTS_SUPPORT_ROVER_H

#include "sim/world.h"

typedef enum {
    ROVER_SLASHER, /* only walks, jumps and attacks, but for a lesson that asks for parries */
    ROVER_WEAK,    /* also parries, ducks and backs away, though slowly and not always */
    ROVER_STRONG,
    ROVER_PARRIER, /* the same, and it never overlooks an attack */
    ROVER_STYLES
} RoverStyle;

/* Flat, and saved by a copy. */
typedef struct {
    int32_t seat;
    int32_t style; /* RoverStyle */
    Rng salt;
} Rover;

Rover rover_new(int32_t seat, RoverStyle style, uint64_t seed);

/* Call it before each step of a level. */
Input rover_input(const Rover *rover, const Rules *rules, const World *world);

#endif
