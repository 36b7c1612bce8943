#include "ai/flight.h"

void flight_predict(Flight *flight, const Rules *rules, const Projectile *projectile, Ticks horizon)
{
    const ProjectileKind *kind = &rules->projectiles[projectile->kind];
    const Ticks fuse = int_max(0, projectile->lifetime - projectile->age);
    const Ticks last = int_min(fuse, horizon);
    Point at = projectile->at;
    Point velocity = projectile->velocity;
    bool stopped = false;

    Ticks tick = 0;
    flight->path[0] = at;
    while (tick < last && !stopped) {
        if (!projectile->resting) {
            velocity.x += kind->force.x * projectile->facing;
            velocity.y += kind->force.y - kind->gravity;
            at = (Point){ at.x + velocity.x, at.y + velocity.y };
        }
        if (at.y <= kind->radius && velocity.y < 0) {
            at.y = kind->radius;
            velocity.y = -int_scale(velocity.y, kind->bounciness, HUNDRED);
            velocity.x = kind->bounciness > 0 ? velocity.x : 0;
            stopped = !kind->bounce;
        }
        flight->path[++tick] = at;
    }
    flight->ticks = tick;
    flight->radius = kind->live[projectile->resting != 0] ? kind->radius : NONE;
    flight->blast = kind->explosive && (stopped || tick == fuse)
                        ? rules->explosions[kind->explosion].radius
                        : 0;
}
