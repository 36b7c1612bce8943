#include "sim/projectiles.h"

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

Event *projectile_event(Step *step, EventType type, const Projectile *projectile)
{
    Event *event = events_add(step->events, type, projectile->owner, NONE);
    event->move = (int16_t)projectile->move;
    event->detail = (int16_t)projectile->kind;
    event->at = projectile->at;
    return event;
}

bool projectiles_add(Step *step, int32_t pool, const Projectile *projectile)
{
    int32_t *count = &step->world->fighters[pool].projectile_count;
    if (*count == POOL_SIZE) {
        projectile_event(step, EVENT_POOL_FULL, projectile);
        return false;
    }
    step->world->pools[pool][(*count)++] = *projectile;
    step->projectiles = true;
    return true;
}

void projectiles_sweep(World *world, int32_t pool)
{
    Projectile *projectiles = world->pools[pool];
    int32_t *count = &world->fighters[pool].projectile_count;
    int32_t kept = 0;
    for (int i = 0; i < *count; i++) {
        if (projectiles[i].fate != FATE_FLYING)
            continue;
        if (kept != i)
            projectiles[kept] = projectiles[i];
        kept++;
    }
    for (int i = kept; i < *count; i++)
        projectiles[i] = (Projectile){ 0 };
    *count = kept;
}

SELDOM void projectiles_fire(Step *step)
{
    const Rules *rules = step->rules;
    for (int i = 0; i < step->world->fighter_count; i++) {
        if (!(step->striking & 1 << i))
            continue;
        const Fighter *fighter = &step->world->fighters[i];
        const Stage *stage = &rules->stages[fighter->stage];
        for (int j = 0; j < stage->shot_count; j++) {
            const Shot *shot = &rules->shots[stage->first_shot + j];
            if (shot->frame != fighter_stage_frame(rules, fighter))
                continue;
            const Projectile projectile = shot_projectile(rules, step->world, fighter, shot);
            if (projectiles_add(step, i, &projectile))
                projectile_event(step, EVENT_SHOT, &projectile);
        }
    }
}

/* Turns it a little toward its firer, at the speed that it has. */
SELDOM static void projectile_steer(const Step *step, Projectile *projectile)
{
    const Fighter *target = &step->world->fighters[projectile->homing];
    if (!fighter_stands(target))
        return;
    const Point chest = fighter_chest(step->rules, target);
    const Point nudge =
        point_resized((Point){ chest.x - projectile->at.x, chest.y - projectile->at.y },
                      step->rules->guard.steer);
    const Point velocity = projectile->velocity;
    projectile->velocity = point_resized((Point){ velocity.x + nudge.x, velocity.y + nudge.y },
                                         point_distance(velocity, (Point){ 0, 0 }));
}

static void projectile_bounce(const ProjectileKind *kind, Projectile *projectile, Surface surface)
{
    Point *velocity = &projectile->velocity;
    if (surface == SURFACE_WALL) {
        velocity->x = -int_scale(velocity->x, kind->bounciness, HUNDRED);
        return;
    }
    velocity->y = -int_scale(velocity->y, kind->bounciness, HUNDRED);
    if (surface == SURFACE_FLOOR && velocity->y <= kind->gravity) {
        *velocity = (Point){ 0, 0 };
        projectile->resting = true;
    }
}

SELDOM static void projectile_meet_terrain(Step *step, Projectile *projectile, Surface surface)
{
    const ProjectileKind *kind = &step->rules->projectiles[projectile->kind];
    if (kind->bounce)
        projectile_bounce(kind, projectile, surface);
    else
        projectile->fate = kind->explosive ? FATE_EXPLODES : FATE_VANISHES;
    if (!kind->explosive && (projectile->resting || !kind->bounce))
        projectile_event(step, EVENT_IMPACT, projectile)->effect = (int16_t)kind->effect;
}

static bool speed_is_over_limit(Fixed speed)
{
    return __builtin_expect(speed < -MAX_SPEED || speed > MAX_SPEED, false);
}

static void projectile_fly(Step *step, Projectile *projectile)
{
    const ProjectileKind *kind = &step->rules->projectiles[projectile->kind];
    Point *velocity = &projectile->velocity;
    velocity->x += kind->force.x * projectile->facing;
    velocity->y += kind->force.y - kind->gravity;
    if (speed_is_over_limit(velocity->x) || speed_is_over_limit(velocity->y))
        *velocity = (Point){ int_clamp(velocity->x, -MAX_SPEED, MAX_SPEED),
                             int_clamp(velocity->y, -MAX_SPEED, MAX_SPEED) };
    if (projectile->homing != NONE)
        projectile_steer(step, projectile);
    projectile->at.x += velocity->x;
    projectile->at.y += velocity->y;

    if (terrain_is_open(step->world, projectile->at))
        return;
    const Surface surface =
        terrain_trace(step->rules, step->world, projectile->before, &projectile->at);
    if (surface != SURFACE_NONE)
        projectile_meet_terrain(step, projectile, surface);
    else if (projectile->at.y < TERRAIN_PIT)
        projectile->fate = FATE_VANISHES;
}

/* It rides on its victim until its owner has been drawn in. */
static void projectile_hang(Step *step, Projectile *projectile)
{
    const Fighter *victim = &step->world->fighters[projectile->attached];
    projectile->at.x += victim->at.x - victim->before.x;
    projectile->at.y += victim->at.y - victim->before.y;
    if (step->world->fighters[projectile->owner].warp.ticks == 0)
        projectile->fate = FATE_EXPLODES;
}

static void projectile_move(Step *step, Projectile *projectile)
{
    projectile->before = projectile->at;
    projectile->age++;
    if (projectile->attached != NONE) {
        projectile_hang(step, projectile);
        return;
    }
    if (!projectile->resting)
        projectile_fly(step, projectile);
    if (projectile->age >= projectile->lifetime && projectile->fate == FATE_FLYING) {
        const bool explodes =
            projectile->kind == NONE || step->rules->projectiles[projectile->kind].explosive;
        projectile->fate = explodes ? FATE_EXPLODES : FATE_VANISHES;
    }
}

SELDOM void projectiles_move(Step *step)
{
    World *world = step->world;
    step->projectiles = true;
    for (int i = 0; i < world->fighter_count; i++) {
        const Projectile *end = &world->pools[i][world->fighters[i].projectile_count];
        for (Projectile *projectile = world->pools[i]; projectile < end; projectile++)
            projectile_move(step, projectile);
    }
}
