/* Floors, walls and platforms: the ring's, or a level's. */
#ifndef SIM_TERRAIN_H
#define SIM_TERRAIN_H

#include "sim/world.h"

enum {
    TERRAIN_PIT = -20 * FIXED_ONE, /* the floor where there is none */
    TERRAIN_SKY = 100 * FIXED_ONE,
    TERRAIN_WALL_GAP = FIXED_ONE / 2, /* a wall stands this far beyond the limit for a centre */
};

/* The highest surface at or below the feet of a body of that radius. */
Fixed terrain_floor(const Rules *rules, const World *world, Point feet, Fixed radius);

/* The highest that a fighter's feet can rise from where they are. */
Fixed terrain_headroom(const Rules *rules, const World *world, const Fighter *fighter);

/* Where a fighter stops on its way sideways to x. */
Fixed terrain_slide(const Rules *rules, const World *world, const Fighter *fighter, Fixed x);

/* The block whose top holds this point, or NULL. */
const Block *terrain_ledge(const Level *level, Point point);

/* The top of the solid block that a point is inside, as after a reload; or else its own height. */
Fixed terrain_unbury(const Level *level, Point point);

typedef enum {
    SURFACE_NONE,
    SURFACE_FLOOR,
    SURFACE_CEILING,
    SURFACE_WALL
} Surface;

/* In the ring, clear of the floor and the walls: no path that ends here has met a surface. */
static inline bool terrain_is_open(const World *world, Point point)
{
    return point.y > 0 && point.x >= world->left && point.x <= world->right && world->level == NONE;
}

/* Follows a point, and shortens `to` to the first surface that it runs into. */
Surface terrain_trace(const Rules *rules, const World *world, Point from, Point *to);

#endif
