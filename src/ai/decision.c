#include "ai/decision.h"

enum {

    GLANCE_TICKS = 12,         /* an older glance says nothing about where the foe is now */
    TOP_SPEED = FIXED_ONE / 2, /* anything faster is a warp, which will not last */
    AIM_LEAD_TICKS = 16,
};

static bool decision_sees(const Decision *decision)
{
    const Fighter *foe = decision->foe;
    const Ticks reaction = decision->cpu->skill.reaction;
    if (foe->state != STATE_ATTACK)
        return foe->frame >= reaction || fighter_is_reeling(foe) ||
               (foe->state == STATE_BLOCK && decision->moment == MOMENT_MISSED);
    if (foe->struck != 0)
        return foe->frame + decision->rules->timing.hitstop_frames >= decision->cpu->skill.reflex;
    /* A chain's later stages come as no surprise, and nor does a charge that is let go. */
    return foe->frame >= reaction || foe->stage != decision->rules->moves[foe->move].first_stage;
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

/* It expects a foe to carry on as it was going at the last glance, so a feint can fool it. */
static Fixed decision_locate(Decision *decision, int32_t foe_index)
{
    const Fighter *foe = decision->foe;
    Glance *glance = &decision->cpu->glance;
    const Ticks age = decision->world->tick - glance->tick;
    const bool fresh = glance->foe == foe_index && age >= 0 && age <= GLANCE_TICKS;
    const Fixed speed = int_clamp(foe->at.x - foe->before.x, -TOP_SPEED, TOP_SPEED);
    const bool guesses = fresh && decision->foe_wait == 0 && decision->moment == MOMENT_NEUTRAL;
    const Fixed x = guesses ? glance->x + glance->speed * age : foe->at.x;

    decision->closing = -decision->toward * (guesses ? glance->speed : speed);
    const bool hidden = foe->state == STATE_ATTACK && !decision->sees;
    if (hidden)
        decision_again_in(decision, decision->cpu->skill.reaction - foe->frame);
    *glance = (Glance){ .foe = foe_index,
                        .tick = decision->world->tick,
                        .x = foe->at.x,
                        .speed = speed,
                        .stamina = hidden ? glance->stamina : foe->stamina };
    return x;
}

bool decision_begin(Decision *decision, Cpu *cpu, const Rules *rules, const World *world)
{
    const Fighter *me = &world->fighters[cpu->seat];
    const Fighter *foe = fighter_target(world, me);
    if (foe == NULL)
        return false;
    if (cpu->threat.kind != foe->kind)
        kit_study_threat(&cpu->threat, rules, foe->kind);

    decision->cpu = cpu;
    decision->rules = rules;
    decision->world = world;
    decision->me = me;
    decision->kind = fighter_kind(rules, me);
    decision->foe = foe;
    decision->foe_kind = fighter_kind(rules, foe);
    decision->toward = foe->at.x == me->at.x ? me->facing : int_sign(foe->at.x - me->at.x);
    decision->moment = decision_moment(decision);
    decision->sees = decision_sees(decision);
    const bool held = decision->sees && !fighter_is_in_timed_guard(rules, foe);
    decision->foe_wait = held ? fighter_ticks_until_free(foe) - 1 : 0;
    decision->input = (Input){ 0 };

    const Fixed x = decision_locate(decision, (int32_t)(foe - world->fighters));
    const Fixed distance = (x - me->at.x) * decision->toward;
    decision->gap = distance - decision->foe_kind->radius;
    decision->foe_gap = distance - decision->kind->radius;
    return true;
}

void decision_use(Decision *decision, int32_t slot)
{
    Cpu *cpu = decision->cpu;
    decision_tap(decision, decision_move(decision, slot)->button);
    if (cpu->kit.moves[slot].flags & KIT_AIMS) {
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
