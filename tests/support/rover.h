/* A bot that plays a level through ordinary inputs: it proves that levels can be finished, and
 * measures how hard they are. It knows no map and no enemy, only what it could see. */
#ifndef TESTS_SUPPORT_ROVER_H
#define TESTS_SUPPORT_ROVER_H

#include "sim/world.h"

enum {
    ROVER_REACTION = 15, /* a quarter of a second before it notices that an attack has begun */
    ROVER_JITTER = 16,   /* the most that a parry is pressed early or late */
};

typedef enum {
    ROVER_SLASHER, /* only walks, jumps and attacks */
    ROVER_PARRIER, /* also parries, ducks and backs away */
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
