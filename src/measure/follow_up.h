/* What a fighter is sure of from any moment of a fight: the rest of a combo, or a punish. */
#ifndef MEASURE_FOLLOW_UP_H
#define MEASURE_FOLLOW_UP_H

#include "measure/frames.h"
#include "measure/route.h"

/* The most damaging route that a quick search finds for a seat against its nearest opponent, who
 * cannot act from now until the last hit. The seat may still be busy. `route->damage` is all that
 * it then deals, counting what it has under way. Without such a route, the result is false and
 * the route has no links. To play one, give route_input until route_end. */
bool follow_up_find(const Rules *rules, const World *world, int seat, Route *route);

/* Only the next move, chosen for its damage and for what the frame data says can follow it. This
 * is far cheaper. */
bool follow_up_next(const Rules *rules, const World *world, int seat, MoveSet banned,
                    RouteLink *link);

#endif
