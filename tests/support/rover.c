#include "support/rover.h"

#include "sim/projectile_contacts.h"
#include "sim/query.h"
#include "sim/terrain.h"

enum {
    HORIZON = 48,      /* it looks no further ahead than this */
    SLASH_MARGIN = 24, /* nor starts an attack with a threat this near its parry */
    CLEARANCE = FIXED_ONE / 2,
    STRIDE = FIXED_ONE,
    IN_THE_WAY = 4 * FIXED_ONE,
};

typedef struct {
    Ticks reaction; /* before it notices that an attack has begun */
    Ticks jitter;   /* the most that a parry is pressed early or late */
    int lapses;     /* attacks in a hundred that it overlooks */
} Skill;

static const Skill SKILLS[ROVER_STYLES] = {
    [ROVER_SLASHER] = { 15, 16, 0 },
    [ROVER_WEAK] = { 21, 22, 45 },
    [ROVER_STRONG] = { 15, 18, 25 },
    [ROVER_PARRIER] = { 15, 16, 0 },
};

typedef struct {
    const Skill *skill;
    const Rover *rover;
    const Rules *rules;
    const World *world;
    const Fighter *me;
    const FighterKind *kind;
    Input input;
} Look;

typedef struct {
    Ticks in; /* until it hits, or past HORIZON if nothing will */
    Ticks began;
    bool parriable;
    bool duckable;
    Fixed from;
} Threat;

Rover rover_new(int32_t seat, RoverStyle style, uint64_t seed)
{
    return (Rover){ seat, (int32_t)style, rng_stream(seed, (uint32_t)seat) };
}

static void rover_tap(Look *look, Button button)
{
    look->input.pressed |= BUTTON_BIT(button);
}

static Fixed rover_floor(const Look *look, Fixed ahead)
{
    const Point feet = { look->me->at.x + ahead, look->me->at.y };
    return terrain_floor(look->rules, look->world, feet, 0);
}

/* Whether holding this way until it lands would carry it past the ground that is under it. */
static bool rover_overshoots(const Look *look, int32_t way)
{
    const Fighter *me = look->me;
    const Fixed floor = rover_floor(look, 0);
    Fixed ahead = way * CLEARANCE;
    for (Fixed y = me->at.y, speed = me->velocity.y; floor != TERRAIN_PIT && y > floor;
         y += speed) {
        speed -= look->rules->movement.gravity;
        ahead += way * int_max(look->kind->walk_speed, int_abs(me->velocity.x));
    }
    return floor != TERRAIN_PIT && rover_floor(look, ahead) == TERRAIN_PIT;
}

static void rover_travel(Look *look, int32_t way)
{
    const Fighter *me = look->me;
    const Fixed step = int_clamp(me->at.x + way * STRIDE, look->world->left, look->world->right);
    const bool walled = terrain_slide(look->rules, look->world, me, step) != step;
    const bool falling = me->airborne && me->velocity.y < 0;
    const bool stranded =
        rover_floor(look, 0) == TERRAIN_PIT && rover_floor(look, way * STRIDE) == TERRAIN_PIT;
    if (!(falling && rover_overshoots(look, way)))
        look->input.held |= BUTTON_BIT(way > 0 ? BUTTON_RIGHT : BUTTON_LEFT);
    if (!me->airborne && (walled || rover_floor(look, way * STRIDE) == TERRAIN_PIT))
        rover_tap(look, BUTTON_UP);
    else if (falling && (walled || stranded))
        rover_tap(look, me->jumps_used < look->kind->jumps ? BUTTON_UP : BUTTON_DASH);
}

static Box rover_body(const Look *look, Fixed height)
{
    const Point at = look->me->at;
    const Fixed radius = look->kind->radius + CLEARANCE;
    return (Box){ at.x - radius, at.x + radius, at.y, at.y + height };
}

static void rover_watch_hitbox(const Look *look, const Fighter *enemy, const Hitbox *hitbox,
                               Threat *worst)
{
    const Stage *stage = &look->rules->stages[enemy->stage];
    const Ticks first = int_max(hitbox->first_frame - enemy->frame, 1);
    const Ticks end = int_min(hitbox->first_frame + hitbox->active - enemy->frame, worst->in);
    const Ticks moving_from =
        int_max(stage->lunge.x != 0 ? stage->lunge_ticks - enemy->frame : 0, 0);
    for (Ticks in = first; in < end; in++) {
        const Fixed travel = stage->movement.x * enemy->facing * int_max(in - moving_from, 0);
        const Point feet = { enemy->at.x + travel, enemy->at.y };
        const Shape shape = shape_placed(&hitbox->shape, feet, enemy->facing);
        if (shape_touches(&shape, rover_body(look, look->kind->height))) {
            *worst = (Threat){ in, look->world->tick - enemy->frame, hitbox->blow.parriable,
                               !shape_touches(&shape, rover_body(look, look->kind->crouch_height)),
                               enemy->at.x };
            return;
        }
    }
}

static void rover_watch_projectile(const Look *look, const Projectile *projectile, Threat *worst)
{
    const ProjectileKind *kind = &look->rules->projectiles[projectile->kind];
    const Box body = box_grown(fighter_hurtbox(look->rules, look->me), kind->radius);
    Point at = projectile->at;
    Point velocity = projectile->velocity;
    for (Ticks in = 1; in < worst->in; in++) {
        velocity.y -= kind->gravity;
        const Point next = { at.x + velocity.x - look->me->velocity.x, at.y + velocity.y };
        if (box_sweep(body, at, next) != SWEEP_MISS)
            *worst = (Threat){ in, look->world->tick - projectile->age, kind->blow.parriable, false,
                               projectile->at.x };
        at = next;
    }
}

/* A shot counts as seen from the wind-up that came before it. */
static Threat rover_threat(const Look *look)
{
    const Rules *rules = look->rules;
    const World *world = look->world;
    Threat worst = { .in = HORIZON + 1 };
    for (int i = world->seat_count; i < world->fighter_count; i++) {
        const Fighter *enemy = &world->fighters[i];
        const bool seen = enemy->state == STATE_ATTACK && enemy->frame >= look->skill->reaction;
        for (int j = 0; seen && j < rules->stages[enemy->stage].hitbox_count; j++) {
            if (!(enemy->struck & 1 << (j * MAX_FIGHTERS + look->rover->seat)))
                rover_watch_hitbox(look, enemy,
                                   &rules->hitboxes[rules->stages[enemy->stage].first_hitbox + j],
                                   &worst);
        }
        for (int j = 0; j < enemy->projectile_count; j++) {
            const Projectile *projectile = &world->pools[i][j];
            if (projectile->owner == i && projectile_is_live(rules, projectile))
                rover_watch_projectile(look, projectile, &worst);
        }
    }
    return worst;
}

/* It aims for the middle of the parry phase, and errs by the same amount for one attack. */
static Ticks rover_parry_lead(const Look *look, const Threat *threat)
{
    Rng rng = look->rover->salt + (uint32_t)threat->began;
    const Ticks early = rng_below(&rng, look->skill->jitter + 1);
    const Ticks late = rng_below(&rng, look->skill->jitter + 1);
    return look->rules->guard.parry_ticks / 2 + early - late;
}

static bool rover_overlooks(const Look *look, Ticks began)
{
    Rng rng = rng_mix(look->rover->salt ^ (uint32_t)began);
    return rng_below(&rng, HUNDRED) < look->skill->lapses;
}

/* Returns whether the threat has taken all its attention. */
static bool rover_defend(Look *look)
{
    const Fighter *me = look->me;
    const Threat threat = rover_threat(look);
    if (threat.in > HORIZON || rover_overlooks(look, threat.began) ||
        (me->airborne && !look->world->course.locked))
        return false;
    if (!threat.parriable && threat.duckable) {
        look->input.held = BUTTON_BIT(BUTTON_DOWN);
    } else if (!threat.parriable) {
        rover_travel(look, threat.from > me->at.x ? -1 : 1);
    } else {
        const Ticks lead = rover_parry_lead(look, &threat);
        if (threat.in <= lead && fighter_is_free(me))
            rover_tap(look, BUTTON_BLOCK);
        return threat.in <= lead + SLASH_MARGIN;
    }
    return true;
}

static bool rover_can_hit(const Look *look, const Fighter *enemy, int32_t way)
{
    const Rules *rules = look->rules;
    const int32_t move = fighter_move_for(rules, look->me, BUTTON_A1);
    const Stage *stage = move == NONE ? NULL : &rules->stages[rules->moves[move].first_stage];
    if (!stage || stage->hitbox_count == 0)
        return false;
    const Shape shape =
        shape_placed(&rules->hitboxes[stage->first_hitbox].shape, look->me->at, way);
    return shape_touches(&shape, box_grown(fighter_hurtbox(rules, enemy), -CLEARANCE / 2));
}

/* It will not walk back into a blast that it has just left. */
static bool rover_is_wary(const Look *look, const Fighter *enemy)
{
    if (look->rover->style == ROVER_SLASHER || enemy->state != STATE_ATTACK ||
        enemy->frame > enemy->last_active || enemy->strike - enemy->frame > HORIZON)
        return false;
    const Stage *stage = &look->rules->stages[enemy->stage];
    return enemy->frame >= look->skill->reaction && stage->hitbox_count > 0 &&
           !look->rules->hitboxes[stage->first_hitbox].blow.parriable;
}

static bool rover_faces_shield(const Look *look, const Fighter *enemy, int32_t way)
{
    return look->rover->style != ROVER_SLASHER && enemy->state != STATE_STUNNED &&
           fighter_kind(look->rules, enemy)->shield_strength > 0 && enemy->facing != way;
}

/* Toward the nearer end of its ledge that is not against a wall. */
static int32_t rover_way_down(const Look *look)
{
    const World *world = look->world;
    const Fighter *me = look->me;
    const Block *ledge = terrain_ledge(level_of(look->rules, world), me->at);
    if (!ledge)
        return me->facing;
    if (ledge->box.left <= world->left || ledge->box.right >= world->right)
        return ledge->box.left <= world->left ? 1 : -1;
    return me->at.x - ledge->box.left < ledge->box.right - me->at.x ? -1 : 1;
}

static void rover_attack(Look *look, const Fighter *enemy)
{
    const Fighter *me = look->me;
    const Fixed gap = enemy->at.x - me->at.x;
    const int32_t way = gap != 0 ? int_sign(gap) : me->facing;
    const bool can_act = fighter_is_free(me) || me->state == STATE_BLOCK;
    if (rover_can_hit(look, enemy, way)) {
        if (can_act && !fighter_is_immune(enemy, look->world->tick) &&
            !rover_faces_shield(look, enemy, way))
            rover_tap(look, BUTTON_A1);
    } else if (!rover_is_wary(look, enemy)) {
        if (enemy->at.y < me->at.y && !me->airborne && int_abs(gap) < IN_THE_WAY)
            rover_travel(look, rover_way_down(look));
        else if (int_abs(gap) > STRIDE)
            rover_travel(look, way);
        if (enemy->at.y > me->at.y + STRIDE && int_abs(gap) < IN_THE_WAY && me->velocity.y <= 0)
            rover_tap(look, BUTTON_UP);
    }
}

static bool rover_must_fight(const Look *look, const Fighter *enemy)
{
    const Point me = look->me->at;
    return look->world->course.locked ||
           (!look->me->airborne && enemy->at.y == me.y && int_abs(enemy->at.x - me.x) < IN_THE_WAY);
}

Input rover_input(const Rover *rover, const Rules *rules, const World *world)
{
    const Fighter *me = &world->fighters[rover->seat];
    Look look = { &SKILLS[rover->style], rover, rules, world, me, fighter_kind(rules, me), { 0 } };
    if (me->gone)
        return (Input){ .pressed = BUTTON_BIT(BUTTON_A1) };
    const LevelProgress *course = &world->course;
    const bool learning =
        course->locked &&
        course->lesson.parries < level_of(rules, world)->arenas[course->arena].parries;
    if (((learning || rover->style != ROVER_SLASHER) && rover_defend(&look)) || learning)
        return look.input;
    const Fighter *enemy = fighter_target(world, me);
    if (enemy && rover_must_fight(&look, enemy))
        rover_attack(&look, enemy);
    else if (!world->course.locked)
        rover_travel(&look, 1);
    if (me->state == STATE_BLOCK)
        look.input.pressed |= look.input.held; /* only a fresh press drops the guard */
    return look.input;
}
