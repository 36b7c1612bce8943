#include "ai/thought.h"

enum {

    GLANCE_TICKS = 12,         /* an older glance says nothing about where the foe is now */
    TOP_SPEED = FIXED_ONE / 2, /* anything faster is a warp, which will not last */
    AIM_LEAD_TICKS = 16,
};

static bool thought_sees(const Thought *thought)
{
    const Fighter *foe = thought->foe;
    const Ticks reaction = thought->cpu->skill.reaction;
    if (foe->state != STATE_ATTACK)
        return foe->frame >= reaction || fighter_is_reeling(foe) ||
               (foe->state == STATE_BLOCK && thought->moment == MOMENT_MISSED);
    if (foe->struck != 0)
        return foe->frame + thought->rules->timing.hitstop_frames >= thought->cpu->skill.reflex;
    /* A chain's later stages come as no surprise, and nor does a charge that is let go. */
    return foe->frame >= reaction || foe->stage != thought->rules->moves[foe->move].first_stage;
}

static Moment thought_moment(const Thought *thought)
{
    const Fighter *me = thought->me;
    if (me->length == 0)
        return MOMENT_NEUTRAL;
    if (me->state == STATE_ATTACK)
        return me->landed ? MOMENT_LANDED : MOMENT_MISSED;
    if (me->state == STATE_BLOCK)
        return thought->kind->guard == GUARD_HELD ? MOMENT_BLOCKED : MOMENT_NEUTRAL;
    return fighter_is_reeling(me) ? MOMENT_HURT : MOMENT_NEUTRAL;
}

/* It expects a foe to carry on as it was going at the last glance, so a feint can fool it. */
static Fixed thought_locate(Thought *thought, int32_t foe_index)
{
    const Fighter *foe = thought->foe;
    Glance *glance = &thought->cpu->glance;
    const Ticks age = thought->world->tick - glance->tick;
    const bool fresh = glance->foe == foe_index && age >= 0 && age <= GLANCE_TICKS;
    const Fixed speed = int_clamp(foe->at.x - foe->before.x, -TOP_SPEED, TOP_SPEED);
    const bool guesses = fresh && thought->foe_wait == 0 && thought->moment == MOMENT_NEUTRAL;
    const Fixed x = guesses ? glance->x + glance->speed * age : foe->at.x;

    thought->closing = -thought->toward * (guesses ? glance->speed : speed);
    const bool hidden = foe->state == STATE_ATTACK && !thought->sees;
    if (hidden)
        thought_again_in(thought, thought->cpu->skill.reaction - foe->frame);
    *glance = (Glance){ .foe = foe_index,
                        .tick = thought->world->tick,
                        .x = foe->at.x,
                        .speed = speed,
                        .stamina = hidden ? glance->stamina : foe->stamina };
    return x;
}

bool thought_begin(Thought *thought, Cpu *cpu, const Rules *rules, const World *world)
{
    const Fighter *me = &world->fighters[cpu->seat];
    const Fighter *foe = fighter_target(world, me);
    if (foe == NULL)
        return false;
    if (cpu->menace.kind != foe->kind)
        kit_study_menace(&cpu->menace, rules, foe->kind);

    thought->cpu = cpu;
    thought->rules = rules;
    thought->world = world;
    thought->me = me;
    thought->kind = fighter_kind(rules, me);
    thought->foe = foe;
    thought->foe_kind = fighter_kind(rules, foe);
    thought->toward = foe->at.x == me->at.x ? me->facing : int_sign(foe->at.x - me->at.x);
    thought->moment = thought_moment(thought);
    thought->sees = thought_sees(thought);
    const bool held = thought->sees && !fighter_is_in_timed_guard(rules, foe);
    thought->foe_wait = held ? fighter_ticks_until_free(foe) - 1 : 0;
    thought->input = (Input){ 0 };

    const Fixed x = thought_locate(thought, (int32_t)(foe - world->fighters));
    const Fixed distance = (x - me->at.x) * thought->toward;
    thought->gap = distance - thought->foe_kind->radius;
    thought->foe_gap = distance - thought->kind->radius;
    return true;
}

void thought_use(Thought *thought, int32_t slot)
{
    Cpu *cpu = thought->cpu;
    thought_tap(thought, thought_move(thought, slot)->button);
    if (cpu->kit.tools[slot].flags & TOOL_AIMS) {
        const Ticks lead = thought_between(thought, 0, AIM_LEAD_TICKS);
        const Fixed mark = thought->gap + thought->foe_kind->radius - thought->closing * lead;
        const int32_t hundredths = int_clamp(mark, FIXED_ONE, MAX_DISTANCE) / (FIXED_ONE / HUNDRED);
        thought->input.aim = (int16_t)(hundredths * thought->toward);
    }
    cpu->thrown = thought_thrown_with(cpu, slot);
    cpu->last_attack = thought->world->tick;
    cpu->plan.kind = PLAN_NONE;
    thought_again_in(thought, 1);
}

bool thought_guard(Thought *thought)
{
    if (thought->me->airborne || thought->kind->guard == GUARD_NONE)
        return false;
    if (thought->kind->guard == GUARD_HELD) {
        thought->input.held |= BUTTON_BIT(BUTTON_BLOCK);
        return true;
    }
    const GuardPhase phase = fighter_guard_phase(thought->rules, thought->me);
    if (phase != GUARD_DOWN)
        return phase != GUARD_RECOVERING;
    if (thought->me->guard_ready > thought->world->tick)
        return false;
    thought_tap(thought, BUTTON_BLOCK);
    return true;
}
