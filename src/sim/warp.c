#include "sim/warp.h"

#include "sim/move_rules.h"
#include "sim/query.h"

/* Beyond the target, or on the near side if a wall is in the way. */
static Fixed warp_far_side(const World *world, const Fighter *fighter, const Fighter *target)
{
    const Fixed gap = target->at.x - fighter->at.x;
    const Fixed beyond = -fighter->warp.range * (gap ? int_sign(gap) : fighter->facing);
    const Fixed x = target->at.x + beyond;
    return x >= world->left && x <= world->right ? x : target->at.x - beyond;
}

SELDOM void warp_aim(Step *step, Fighter *fighter)
{
    const World *world = step->world;
    Warp *warp = &fighter->warp;
    const Fighter *target = fighter->warp_target == NONE ? fighter_target(world, fighter)
                                                         : &world->fighters[fighter->warp_target];
    if (target && warp->range < 0) {
        fighter->velocity = (Point){ warp_far_side(world, fighter, target) - fighter->at.x, 0 };
        return;
    }
    const Fixed gap = target ? target->at.x - fighter->at.x : 0;
    const Fixed room = int_abs(gap) - warp->range;
    if (!target || room <= 0) {
        warp->ticks = 0;
        return;
    }
    fighter->velocity = (Point){ int_clamp(int_scale(gap, warp->share, HUNDRED), -room, room),
                                 int_scale(target->at.y - fighter->at.y, warp->share, HUNDRED) };
}
