#include "sim/projectile_contacts.h"

#include "sim/projectiles.h"
#include "sim/stages.h"
#include "sim/strike.h"
#include "sim/windows.h"

enum {
    BODY_BOUNCE = 40, /* in hundredths: the speed that is kept off a fighter */
};

bool projectile_is_live(const Rules *rules, const Projectile *projectile)
{
    return projectile->kind != NONE &&
           rules->projectiles[projectile->kind].live[projectile->resting] &&
           projectile->attached == NONE;
}

/* The fighters, worked out once for all projectiles. */
typedef struct {
    Box boxes[MAX_HURTBOXES];
    int box_count;
    Point moved;
} Body;

typedef struct {
    Body of[MAX_FIGHTERS];
    Box bounds[MAX_FIGHTERS];         /* of all that each covered on this tick */
    unsigned opponents[MAX_FIGHTERS]; /* a bit for each of those that stand */
} Bodies;

static Box body_bounds(const Body *body)
{
    Box all = body->boxes[0];
    for (const Box *box = body->boxes + 1; box < body->boxes + body->box_count; box++)
        all = (Box){ int_min(all.left, box->left), int_max(all.right, box->right),
                     int_min(all.bottom, box->bottom), int_max(all.top, box->top) };
    return (Box){ all.left - int_max(0, body->moved.x), all.right - int_min(0, body->moved.x),
                  all.bottom - int_max(0, body->moved.y), all.top - int_min(0, body->moved.y) };
}

static void bodies_list(const Step *step, Bodies *bodies)
{
    const World *world = step->world;
    unsigned standing = 0;
    unsigned teams[MAX_FIGHTERS] = { 0 };
    for (int i = 0; i < world->fighter_count; i++) {
        const Fighter *fighter = &world->fighters[i];
        Body *body = &bodies->of[i];
        standing |= (unsigned)fighter_stands(fighter) << i;
        teams[fighter->team] |= 1U << i;
        body->box_count = fighter_hurtboxes(step->rules, fighter, body->boxes);
        body->moved =
            (Point){ fighter->at.x - fighter->before.x, fighter->at.y - fighter->before.y };
        bodies->bounds[i] = body_bounds(body);
    }
    for (int i = 0; i < world->fighter_count; i++)
        bodies->opponents[i] = standing & ~teams[world->fighters[i].team];
}

/* The path is taken as the box sees it, so that neither can jump over the other. */
static int32_t projectile_sweep_box(const Projectile *projectile, Box box, Point moved)
{
    const Point from = { projectile->before.x + moved.x, projectile->before.y + moved.y };
    return box_sweep(box, from, projectile->at);
}

static int32_t projectile_sweep(const Projectile *projectile, Fixed radius, const Body *body)
{
    int32_t share = SWEEP_MISS;
    for (int i = 0; i < body->box_count; i++)
        share = int_min(share, projectile_sweep_box(projectile, box_grown(body->boxes[i], radius),
                                                    body->moved));
    return share;
}

static int32_t projectile_strength(const Rules *rules, const Projectile *projectile)
{
    return projectile_is_live(rules, projectile) ? rules->projectiles[projectile->kind].clash : 0;
}

static bool projectile_loses_to(const Step *step, const Projectile *projectile,
                                const Projectile *other)
{
    const Rules *rules = step->rules;
    const Fighter *fighters = step->world->fighters;
    const int32_t strength = projectile_strength(rules, projectile);
    if (strength == 0 || projectile_strength(rules, other) < strength ||
        fighters[projectile->owner].team == fighters[other->owner].team)
        return false;
    const Fixed radius =
        rules->projectiles[projectile->kind].radius + rules->projectiles[other->kind].radius;
    const Box centre = { other->at.x, other->at.x, other->at.y, other->at.y };
    const Point moved = { other->at.x - other->before.x, other->at.y - other->before.y };
    return projectile_sweep_box(projectile, box_grown(centre, radius), moved) != SWEEP_MISS;
}

/* A loser keeps its place and its strength until the tick ends, so two equals both lose. */
static void projectile_clash(Step *step, Projectile *projectile)
{
    const World *world = step->world;
    for (int i = 0; i < world->fighter_count; i++) {
        for (int j = 0; j < world->fighters[i].projectile_count; j++) {
            if (!projectile_loses_to(step, projectile, &world->pools[i][j]))
                continue;
            const ProjectileKind *kind = &step->rules->projectiles[projectile->kind];
            projectile->fate = kind->explosive ? FATE_EXPLODES : FATE_VANISHES;
            projectile->struck = (1 << MAX_FIGHTERS) - 1;
            projectile_event(step, EVENT_CLASH, projectile)->effect = (int16_t)kind->effect;
            return;
        }
    }
}

SELDOM static void projectiles_clash(Step *step)
{
    World *world = step->world;
    for (int i = 0; i < world->fighter_count; i++) {
        for (int j = 0; j < world->fighters[i].projectile_count; j++)
            projectile_clash(step, &world->pools[i][j]);
    }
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
    const ProjectileKind *kind = &step->rules->projectiles[projectile->kind];
    const Fighter *victim = &step->world->fighters[to];
    if (!kind->has_blow && fighter_guard_phase(step->rules, victim) != GUARD_PARRYING)
        return false;

    const Box body = fighter_hurtbox(step->rules, victim);
    const int32_t heading = int_sign(projectile->velocity.x);
    Strike strike = strike_new(step, projectile->owner, to, &kind->blow,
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

SELDOM static void projectile_find(Step *step, Projectile *projectile, const Bodies *bodies,
                                   unsigned near, Outcomes *outcomes)
{
    const ProjectileKind *kind = &step->rules->projectiles[projectile->kind];
    int32_t shares[MAX_FIGHTERS];
    int32_t met = 0;
    int32_t first = SWEEP_MISS;
    for (; near != 0; near &= near - 1) {
        const int to = __builtin_ctz(near);
        shares[to] = projectile_sweep(projectile, kind->radius, &bodies->of[to]);
        if (shares[to] != SWEEP_MISS &&
            fighter_is_open_to_shot(step->rules, step->world, &step->world->fighters[to],
                                    &kind->blow)) {
            met |= 1 << to;
            first = int_min(first, shares[to]);
        }
    }
    if (met)
        projectile_meet(step, projectile, shares, met, first, outcomes);
}

/* A bit for each opponent whose bounds its path comes into, which on most ticks is none. */
static unsigned projectile_nears(const Step *step, const Projectile *projectile,
                                 const Bodies *bodies)
{
    const Fixed radius = step->rules->projectiles[projectile->kind].radius;
    const Fixed left = int_min(projectile->before.x, projectile->at.x) - radius;
    const Fixed right = int_max(projectile->before.x, projectile->at.x) + radius;
    unsigned near = 0;
    for (unsigned rest = bodies->opponents[projectile->owner] & ~(unsigned)projectile->struck;
         rest != 0; rest &= rest - 1) {
        const Box *bounds = &bodies->bounds[__builtin_ctz(rest)];
        if (bounds->left <= right && bounds->right >= left &&
            bounds->bottom <= int_max(projectile->before.y, projectile->at.y) + radius &&
            bounds->top >= int_min(projectile->before.y, projectile->at.y) - radius)
            near |= rest & -rest;
    }
    return near;
}

SELDOM void projectile_contacts_find(Step *step, Outcomes *outcomes)
{
    World *world = step->world;
    Bodies bodies;
    bodies_list(step, &bodies);
    if (step->rules->clashes)
        projectiles_clash(step);
    for (int i = 0; i < world->fighter_count; i++) {
        Projectile *end = &world->pools[i][world->fighters[i].projectile_count];
        for (Projectile *projectile = world->pools[i]; projectile < end; projectile++) {
            const unsigned near = projectile_is_live(step->rules, projectile)
                                      ? projectile_nears(step, projectile, &bodies)
                                      : 0;
            if (near != 0)
                projectile_find(step, projectile, &bodies, near, outcomes);
            if (projectile->fate != FATE_FLYING)
                step->spent_pools |= 1 << i;
        }
    }
}
