#include "sim/projectile_contacts.h"

#include "sim/contacts.h"
#include "sim/query.h"
#include "sim/strike.h"
#include "sim/warp.h"

enum {
    BODY_BOUNCE = 40
}; /* in hundredths: the speed that is kept off a fighter */

bool projectile_is_live(const Rules *rules, const Projectile *projectile)
{
    if (projectile->kind == NONE || projectile->attached != NONE)
        return false;
    const ProjectileKind *kind = &rules->projectiles[projectile->kind];
    if (kind->explosive && !kind->piercing)
        return true;
    return !projectile->resting && (kind->has_blow || kind->pull.ticks != 0);
}

/* The path is taken as the body sees it, so that neither can jump over the other. */
static int32_t projectile_sweep(const Step *step, const Projectile *projectile,
                                const Fighter *victim)
{
    const Fixed radius = step->rules->projectiles[projectile->kind].radius;
    const Point from = { projectile->before.x + victim->at.x - victim->before.x,
                         projectile->before.y + victim->at.y - victim->before.y };
    return box_sweep(box_grown(fighter_hurtbox(step->rules, victim), radius), from, projectile->at);
}

static void projectile_reflect(Projectile *projectile, int32_t parrier)
{
    projectile->homing = projectile->owner;
    projectile->owner = parrier;
    projectile->velocity = (Point){ -projectile->velocity.x, -projectile->velocity.y };
    projectile->facing = -projectile->facing;
    projectile->struck = 0;
    projectile->age = 0;
    projectile->fate = FATE_FLYING;
}

/* Returns whether it was parried. */
static bool projectile_strike(Step *step, const Projectile *projectile, int32_t to,
                              Outcomes *outcomes)
{
    static const Blow touch = { .parriable = true, .effect = NONE };
    const ProjectileKind *kind = &step->rules->projectiles[projectile->kind];
    const Fighter *victim = &step->world->fighters[to];
    if (!kind->has_blow && fighter_guard_phase(step->rules, victim) != GUARD_PARRYING)
        return false;

    const Box body = fighter_hurtbox(step->rules, victim);
    const int32_t heading = int_sign(projectile->velocity.x);
    Strike strike = strike_new(step, projectile->owner, to, kind->has_blow ? &kind->blow : &touch,
                               heading ? heading : projectile->facing);
    strike.move = projectile->move;
    strike.side = -heading;
    strike.from_above = projectile->before.y > body.top;
    strike.flags = HIT_PROJECTILE;
    strike.at = box_nearest(body, projectile->at);
    return strike_judge(step, &strike, outcomes);
}

static void projectile_stop(Step *step, Projectile *projectile, int32_t victim)
{
    const ProjectileKind *kind = &step->rules->projectiles[projectile->kind];
    Fighter *owner = &step->world->fighters[projectile->owner];
    if (kind->pull.ticks != 0) {
        projectile->attached = victim;
        projectile->velocity = (Point){ 0, 0 };
        projectile->fate = FATE_FLYING;
        if (fighter_stands(owner))
            warp_start(owner, kind->pull, victim); /* no contact reads a warp */
    } else if (kind->explosive) {
        projectile->fate = FATE_EXPLODES;
    } else if (kind->bounce) {
        projectile->velocity =
            (Point){ -int_scale(projectile->velocity.x, BODY_BOUNCE, HUNDRED),
                     int_scale(int_abs(projectile->velocity.x), BODY_BOUNCE, HUNDRED) };
    } else {
        projectile->fate = FATE_VANISHES;
    }
}

/* Of bodies that it meets at the same moment, the one further along the way that it faces. */
static int32_t projectile_prefer(const World *world, const Projectile *projectile, int32_t chosen,
                                 int32_t other)
{
    if (chosen == NONE)
        return other;
    const Fixed ahead = world->fighters[other].at.x - world->fighters[chosen].at.x;
    return ahead * projectile->facing > 0 ? other : chosen;
}

static void projectile_meet(Step *step, Projectile *projectile, const int32_t shares[],
                            int32_t first, Outcomes *outcomes)
{
    const World *world = step->world;
    const bool piercing = step->rules->projectiles[projectile->kind].piercing;
    if (!piercing)
        projectile->at = point_between(projectile->before, projectile->at, first);

    int32_t victim = NONE;
    int32_t parrier = NONE;
    for (int to = 0; to < world->fighter_count; to++) {
        if (shares[to] == SWEEP_MISS || (shares[to] != first && !piercing))
            continue;
        projectile->struck |= 1 << to;
        if (projectile_strike(step, projectile, to, outcomes))
            parrier = projectile_prefer(world, projectile, parrier, to);
        victim = projectile_prefer(world, projectile, victim, to);
    }
    if (parrier != NONE)
        projectile_reflect(projectile, parrier);
    else if (!piercing)
        projectile_stop(step, projectile, victim);
}

static void projectile_find(Step *step, Projectile *projectile, Outcomes *outcomes)
{
    const World *world = step->world;
    int32_t shares[MAX_FIGHTERS];
    int32_t first = SWEEP_MISS;
    for (int to = 0; to < world->fighter_count; to++) {
        const Fighter *victim = &world->fighters[to];
        shares[to] = SWEEP_MISS;
        if (!(projectile->struck & 1 << to) &&
            contacts_can_hurt(world, &world->fighters[projectile->owner], victim)) {
            shares[to] = projectile_sweep(step, projectile, victim);
            first = int_min(first, shares[to]);
        }
    }
    if (first != SWEEP_MISS)
        projectile_meet(step, projectile, shares, first, outcomes);
}

__attribute__((noinline)) void projectile_contacts_find(Step *step, Outcomes *outcomes)
{
    World *world = step->world;
    for (int i = 0; i < world->fighter_count; i++) {
        for (int j = 0; j < world->fighters[i].projectile_count; j++) {
            if (projectile_is_live(step->rules, &world->pools[i][j]))
                projectile_find(step, &world->pools[i][j], outcomes);
        }
    }
}
