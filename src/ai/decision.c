#include "ai/decision.h"

#include "sim/projectiles.h"

enum {
    GLANCE_TICKS = 12,         /* an older glance says nothing about where the foe is now */
    TOP_SPEED = FIXED_ONE / 2, /* anything faster is a warp, which will not last */
    AIM_LEAD_TICKS = 16,
};

/* In how many ticks it will see what a fighter is doing; 0 or less if it does. */
static Ticks decision_sees_in(const Decision *decision, const Fighter *foe)
{
    const Skill *skill = &decision->cpu->skill;
    if (foe->state <= STATE_RUN || foe->state == STATE_FALL || foe->state == STATE_LAND ||
        fighter_is_reeling(foe) || (foe->state == STATE_BLOCK && decision->moment == MOMENT_MISSED))
        return 0;
    if (foe->state != STATE_ATTACK)
        return skill->reaction - foe->frame;
    /* A chain's later stages come as no surprise, and nor does a charge that is let go. */
    if (foe->stage != decision->rules->moves[foe->move].first_stage)
        return 0;
    if (foe->struck != 0)
        return skill->reflex - foe->frame - decision->rules->timing.hitstop_frames;
    return skill->reaction - foe->frame;
}

/* Takes back what a fighter has just begun. */
static void decision_undo(Fighter *foe, FighterState stance)
{
    foe->state = (int32_t)(foe->airborne ? STATE_FALL : stance);
    foe->frame = foe->length = foe->hitstop = 0;
    foe->move = foe->stage = foe->strike = foe->last_active = NONE;
    foe->warp.ticks = 0;
    if (!foe->airborne)
        foe->velocity = (Point){ 0, 0 };
}

static Moment decision_moment(const Decision *decision)
{
    const Fighter *me = decision->me;
    if (me->length == 0)
        return MOMENT_NEUTRAL;
    if (me->state == STATE_ATTACK)
        return me->landed ? MOMENT_LANDED : MOMENT_MISSED;
    if (me->state == STATE_BLOCK)
        return decision->kind->guard == GUARD_HELD ? MOMENT_BLOCKED : MOMENT_NEUTRAL;
    return fighter_is_reeling(me) ? MOMENT_HURT : MOMENT_NEUTRAL;
}

static void decision_perceive(Decision *decision, const Fighter *foe)
{
    const World *world = decision->world;
    const Ticks reaction = decision->cpu->skill.reaction;
    Glance *glance = &decision->cpu->glance;
    const int32_t index = (int32_t)(foe - world->fighters);
    if (glance->foe != index)
        *glance =
            (Glance){ index, world->tick, foe->at.x, .stamina = foe->stamina, .takeoff = NONE };
    if (!foe->airborne || fighter_is_reeling(foe))
        glance->takeoff = NONE;
    else if (glance->takeoff == NONE || glance->takeoff > world->tick)
        glance->takeoff = world->tick - (foe->state == STATE_FALL ? reaction : foe->frame);

    const Ticks rises_in = glance->takeoff == NONE ? 0 : glance->takeoff + reaction - world->tick;
    const Ticks sees_in = rises_in > 0 ? rises_in : decision_sees_in(decision, foe);
    if (sees_in <= 0) {
        const bool rests =
            foe->length == 0 && (foe->state == STATE_BLOCK || foe->state == STATE_CROUCH);
        glance->stance = rests ? foe->state : STATE_IDLE;
        glance->stamina = foe->stamina;
        decision->foe = foe;
        return;
    }
    Fighter *imagined = &decision->imagined;
    *imagined = *foe;
    if (rises_in > 0) {
        imagined->airborne = false;
        imagined->at.y = 0;
    }
    imagined->stamina = glance->stamina;
    decision_undo(imagined, (FighterState)glance->stance);
    decision->foe = imagined;
    decision_again_in(decision, sees_in);
}

/* It expects a foe to carry on as it was going at the last glance, so a feint can fool it. */
static Fixed decision_locate(Decision *decision)
{
    const Fighter *foe = decision->foe;
    Glance *glance = &decision->cpu->glance;
    const Ticks age = decision->world->tick - glance->tick;
    const Fixed speed = int_clamp(foe->at.x - foe->before.x, -TOP_SPEED, TOP_SPEED);
    const bool guesses = age >= 0 && age <= GLANCE_TICKS && decision->foe_wait == 0 &&
                         decision->moment == MOMENT_NEUTRAL;
    const Fixed x = guesses ? glance->x + glance->speed * age : foe->at.x;
    decision->closing = -decision->toward * (guesses ? glance->speed : speed);
    glance->tick = decision->world->tick;
    glance->x = foe->at.x;
    glance->speed = speed;
    return x;
}

bool decision_begin(Decision *decision, Cpu *cpu, const Rules *rules, const World *world)
{
    const Fighter *me = &world->fighters[cpu->seat];
    const Fighter *target = fighter_target(world, me);
    if (target == NULL)
        return false;
    decision->cpu = cpu;
    decision->rules = rules;
    decision->world = world;
    decision->me = me;
    decision->kind = fighter_kind(rules, me);
    decision->foe_kind = fighter_kind(rules, target);
    decision->kit = kit_of(rules, me->kind);
    decision->foe_kit = kit_of(rules, target->kind);
    decision->toward = target->at.x == me->at.x ? me->facing : int_sign(target->at.x - me->at.x);
    decision->moment = decision_moment(decision);
    decision->input = (Input){ 0 };

    decision_perceive(decision, target);
    const Fighter *foe = decision->foe;
    decision->foe_wait =
        fighter_is_in_timed_guard(rules, foe) ? 0 : fighter_ticks_until_free(foe) - 1;
    const Fixed distance = (decision_locate(decision) - me->at.x) * decision->toward;
    decision->gap = distance - decision->foe_kind->radius;
    decision->foe_gap = distance - decision->kind->radius;
    return true;
}

bool decision_sees_shot(const Decision *decision, const Projectile *projectile)
{
    const Rules *rules = decision->rules;
    const Stage *stage = &rules->stages[rules->moves[projectile->move].first_stage];
    return projectile->age + int_max(0, stage->strike) >= decision->cpu->skill.reaction;
}

void decision_imagine(const Decision *decision, World *world)
{
    world_copy(world, decision->world);
    const Fighter *target = fighter_target(world, &world->fighters[decision->cpu->seat]);
    for (int32_t i = 0; i < world->fighter_count; i++) {
        Fighter *other = &world->fighters[i];
        if (i == decision->cpu->seat)
            continue;
        if (other == target)
            *other = *decision->foe;
        else if (fighter_stands(other) && decision_sees_in(decision, other) > 0)
            decision_undo(other, STATE_IDLE);
        other->buffered = NONE;
        other->kept = 0;
        for (int32_t k = 0; k < other->projectile_count; k++) {
            Projectile *projectile = &world->pools[i][k];
            if (projectile->kind != NONE && !decision_sees_shot(decision, projectile))
                projectile->fate = FATE_VANISHES;
        }
        projectiles_sweep(world, i);
    }
}

void decision_use(Decision *decision, int32_t slot)
{
    Cpu *cpu = decision->cpu;
    decision_tap(decision, decision_move(decision, slot)->button);
    if (decision->kit->moves[slot].flags & KIT_AIMS) {
        const Ticks lead = decision_between(decision, 0, AIM_LEAD_TICKS);
        const Fixed mark = decision->gap + decision->foe_kind->radius - decision->closing * lead;
        const int32_t hundredths = int_clamp(mark, FIXED_ONE, MAX_DISTANCE) / (FIXED_ONE / HUNDRED);
        decision->input.aim = (int16_t)(hundredths * decision->toward);
    }
    cpu->thrown = decision_thrown_with(cpu, slot);
    cpu->last_attack = decision->world->tick;
    cpu->plan.kind = PLAN_NONE;
    decision_again_in(decision, 1);
}

bool decision_guard(Decision *decision)
{
    if (decision->me->airborne || decision->kind->guard == GUARD_NONE)
        return false;
    if (decision->kind->guard == GUARD_HELD) {
        decision->input.held |= BUTTON_BIT(BUTTON_BLOCK);
        return true;
    }
    const GuardPhase phase = fighter_guard_phase(decision->rules, decision->me);
    if (phase != GUARD_DOWN)
        return phase != GUARD_RECOVERING;
    if (decision->me->guard_ready > decision->world->tick)
        return false;
    decision_tap(decision, BUTTON_BLOCK);
    return true;
}
