#include "sim/shot.h"

#include "sim/move_rules.h"
#include "sim/query.h"
#include "sim/terrain.h"

Projectile projectile_new(const Rules *rules, int32_t kind, int32_t owner, int32_t move, Point at,
                          int32_t facing)
{
    return (Projectile){
        .kind = kind,
        .explosion = NONE,
        .owner = owner,
        .move = move,
        .at = at,
        .before = at,
        .facing = facing,
        .lifetime = kind == NONE ? 0 : rules->projectiles[kind].lifetime,
        .homing = NONE,
        .attached = NONE,
    };
}

/* The angle fixes the time of flight. Rounding that to whole ticks and solving again for the
 * speeds is what puts the projectile on the mark. */
static Point shot_lob(Point from, Point mark, int32_t angle, Fixed gravity)
{
    const Point slope = point_at_angle(FIXED_ONE, angle);
    const Fixed across = mark.x - from.x;
    const int64_t drop = from.y - mark.y + (int64_t)int_abs(across) * slope.y / slope.x;
    const Ticks ticks = int_clamp(int_sqrt(2 * drop / int_max(gravity, 1)), 1, MAX_LIFETIME_TICKS);
    const int64_t fall = (int64_t)gravity * ticks * (ticks + 1) / 2;
    return (Point){ across / ticks, (Fixed)((fall - (from.y - mark.y)) / ticks) };
}

Projectile shot_projectile(const Rules *rules, const World *world, const Fighter *fighter,
                           const Shot *shot)
{
    const Fighter *target = fighter_target(world, fighter);
    const Point feet = shot->aim == AIM_ABOVE && target ? target->at : fighter->at;
    const int32_t facing =
        shot->aim == AIM_MARK && fighter->aim != 0 ? int_sign(fighter->aim) : fighter->facing;

    /* It comes out from the body, so nothing that stands close, wall or fighter, is skipped. */
    const Point inside = { feet.x, int_max(feet.y + shot->offset.y, 0) };
    Point at = { feet.x + shot->offset.x * facing, inside.y };
    terrain_trace(rules, world, inside, &at);

    /* Aimed from a muzzle that is already past its target, it would come from behind. */
    if (shot->aim == AIM_TARGET && target && (target->at.x - at.x) * facing <= 0 &&
        (target->at.x - feet.x) * facing >= 0)
        at = inside;

    Projectile projectile = projectile_new(
        rules, shot->projectile, (int32_t)(fighter - world->fighters), fighter->move, at, facing);
    if (shot->aim != AIM_ABOVE)
        projectile.before = inside;
    projectile.velocity = (Point){ shot->velocity.x * facing, shot->velocity.y };
    if (shot->aim == AIM_MARK) {
        projectile.velocity = shot_lob(at, fighter_aim_mark(rules, world, fighter), shot->angle,
                                       rules->projectiles[shot->projectile].gravity);
    } else if (shot->aim == AIM_TARGET && target) {
        const Point chest = fighter_chest(rules, target);
        projectile.velocity = point_resized((Point){ chest.x - at.x, chest.y - at.y },
                                            point_distance(shot->velocity, (Point){ 0, 0 }));
    }
    return projectile;
}
