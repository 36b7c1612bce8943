#include "sim/projectile_contacts.h"

#include "sim/move_rules.h"
#include "sim/query.h"
#include "sim/stages.h"
#include "sim/strike.h"

enum {
    BODY_BOUNCE = 40, /* in hundredths: the speed that is kept off a fighter */
};

bool projectile_is_live(const Rules *rules, const Projectile *projectile)
{
    return projectile->kind != NONE &&
           rules->projectiles[projectile->kind].live[projectile->resting] &&
           projectile->attached == NONE;
}

/* A body that can be hurt on this tick, worked out once for all projectiles. */
typedef struct {
    int32_t fighter;
    int32_t team;
    Box box;
    Point moved;
    Fixed left; /* the ground that it covered */
    Fixed right;
} Body;

typedef struct {
    Body list[MAX_FIGHTERS];
    int count;
} Bodies;

static void bodies_list(const Step *step, Bodies *bodies)
{
    const World *world = step->world;
    bodies->count = 0;
    for (int i = 0; i < world->fighter_count; i++) {
        const Fighter *fighter = &world->fighters[i];
        if (!fighter_can_be_hurt(world, fighter))
            continue;
        const Box box = fighter_hurtbox(step->rules, fighter);
        const Point moved = { fighter->at.x - fighter->before.x,
                              fighter->at.y - fighter->before.y };
        bodies->list[bodies->count++] = (Body){ i,
                                                fighter->team,
                                                box,
                                                moved,
                                                box.left - int_max(0, moved.x),
                                                box.right - int_min(0, moved.x) };
    }
}

/* The path is taken as the body sees it, so that neither can jump over the other. */
static int32_t projectile_sweep(const Projectile *projectile, Fixed radius, const Body *body)
{
    const Point from = { projectile->before.x + body->moved.x,
                         projectile->before.y + body->moved.y };
    return box_sweep(box_grown(body->box, radius), from, projectile->at);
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

/* `met` has a bit for each fighter on its path, and `shares` says how far along. */
SELDOM static void projectile_meet(Step *step, Projectile *projectile, const int32_t shares[],
                                   int32_t met, int32_t first, Outcomes *outcomes)
{
    const World *world = step->world;
    const bool piercing = step->rules->projectiles[projectile->kind].piercing;
    if (!piercing)
        projectile->at = point_between(projectile->before, projectile->at, first);

    int32_t victim = NONE;
    int32_t parrier = NONE;
    for (int to = 0; to < world->fighter_count; to++) {
        if (!(met & 1 << to) || (shares[to] != first && !piercing))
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

static void projectile_find(Step *step, Projectile *projectile, const Bodies *bodies,
                            Outcomes *outcomes)
{
    const Fixed radius = step->rules->projectiles[projectile->kind].radius;
    const Fixed left = int_min(projectile->before.x, projectile->at.x) - radius;
    const Fixed right = int_max(projectile->before.x, projectile->at.x) + radius;
    const int32_t team = step->world->fighters[projectile->owner].team;
    int32_t shares[MAX_FIGHTERS];
    int32_t met = 0;
    int32_t first = SWEEP_MISS;
    for (const Body *body = bodies->list; body < bodies->list + bodies->count; body++) {
        if (body->left > right || body->right < left || body->team == team ||
            (projectile->struck & 1 << body->fighter))
            continue;
        shares[body->fighter] = projectile_sweep(projectile, radius, body);
        met |= (shares[body->fighter] != SWEEP_MISS) << body->fighter;
        first = int_min(first, shares[body->fighter]);
    }
    if (met)
        projectile_meet(step, projectile, shares, met, first, outcomes);
}

SELDOM void projectile_contacts_find(Step *step, Outcomes *outcomes)
{
    World *world = step->world;
    Bodies bodies;
    bodies_list(step, &bodies);
    for (int i = 0; i < world->fighter_count; i++) {
        Projectile *end = &world->pools[i][world->fighters[i].projectile_count];
        for (Projectile *projectile = world->pools[i]; projectile < end; projectile++) {
            if (projectile_is_live(step->rules, projectile))
                projectile_find(step, projectile, &bodies, outcomes);
            if (projectile->fate != FATE_FLYING)
                step->spent_pools |= 1 << i;
        }
    }
}
