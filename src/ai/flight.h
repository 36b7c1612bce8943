/* Where a projectile is going, as a player would judge it by eye. */
#ifndef AI_FLIGHT_H
#define AI_FLIGHT_H

#include "sim/world.h"

enum {
    FLIGHT_TICKS = 64
};

typedef struct {
    Point path[FLIGHT_TICKS + 1]; /* by ticks from now */
    Ticks ticks;                  /* the last one in the path */
    Fixed radius;                 /* within which it hurts on the way, or NONE if it cannot */
    Fixed blast;                  /* the radius of its explosion at the path's end, or 0 */
} Flight;

/* Looks at most `horizon` ticks ahead, up to FLIGHT_TICKS. */
void flight_predict(Flight *flight, const Rules *rules, const Projectile *projectile,
                    Ticks horizon);

#endif
