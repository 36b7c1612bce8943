#include "view/progress.h"

#include "sim/query.h"

Progress action_progress(const Fighter *fighter)
{
    switch (fighter->state) {
    case STATE_ATTACK:
    case STATE_HIT:
    case STATE_KNOCKBACK:
    case STATE_KO:
    case STATE_DASH:
    case STATE_LAND:
        return (Progress){ int_clamp(fighter->frame, 0, fighter->length),
                           int_max(fighter->length, 1) };
    default:
        return (Progress){ 0, 1 };
    }
}

static Activity attack_activity(const Rules *rules, const Fighter *fighter)
{
    if (fighter_is_striking(fighter))
        return ACTIVITY_ACTIVE;
    if (rules->stages[fighter->stage].armoured)
        return ACTIVITY_ARMOUR;
    return fighter->frame < fighter->strike ? ACTIVITY_STARTUP : ACTIVITY_RECOVERY;
}

static Activity guard_activity(GuardPhase phase)
{
    if (phase == GUARD_PARRYING)
        return ACTIVITY_PARRY;
    return phase == GUARD_RECOVERING ? ACTIVITY_RECOVERY : ACTIVITY_BLOCK;
}

Activity action_activity(const Rules *rules, const Fighter *fighter)
{
    if (fighter->frozen)
        return ACTIVITY_HITSTOP;
    switch (fighter->state) {
    case STATE_ATTACK:
        return attack_activity(rules, fighter);
    case STATE_BLOCK:
        return guard_activity(fighter_guard_phase(rules, fighter));
    case STATE_CHARGE:
        return ACTIVITY_CHARGE;
    case STATE_HIT:
    case STATE_STUNNED:
    case STATE_KNOCKBACK:
        return ACTIVITY_HIT_STUN;
    case STATE_KO:
        return ACTIVITY_DOWN;
    default:
        return fighter->length != 0 ? ACTIVITY_MOVEMENT : ACTIVITY_FREE;
    }
}
