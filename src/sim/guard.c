#include "sim/guard.h"

#include "sim/fighter.h"
#include "sim/query.h"

bool guard_try(Step *step, Fighter *fighter)
{
    const GuardRules *guard = &step->rules->guard;
    if (fighter_kind(step->rules, fighter)->guard != GUARD_TIMED ||
        step->world->tick < fighter->guard_ready)
        return false;
    const Ticks protected_ticks = guard->parry_ticks + guard->guard_ticks;
    fighter_enter(fighter, STATE_BLOCK, protected_ticks + guard->recovery_ticks);
    fighter->strike = guard->parry_ticks;
    fighter->last_active = protected_ticks - 1;
    fighter->guard_ready = step->world->tick + protected_ticks + guard->cooldown;
    if (!fighter->airborne)
        fighter->velocity.x = 0;
    return true;
}

bool guard_yields(const Step *step, const Fighter *fighter, Input input)
{
    /* Only a fresh press counts: a direction that was already held must not undo the guard. */
    const int32_t footwork = ALL_BUTTONS & ~ATTACK_BUTTONS & ~BUTTON_BIT(BUTTON_BLOCK);
    const FighterKind *kind = fighter_kind(step->rules, fighter);
    return fighter_is_in_timed_guard(step->rules, fighter) &&
           (input.pressed & (footwork | kind->attack_buttons));
}

void guard_drop(Step *step, Fighter *fighter)
{
    const GuardPhase phase = fighter_guard_phase(step->rules, fighter);
    if (phase == GUARD_PARRYING || phase == GUARD_GUARDING)
        fighter->guard_ready = step->world->tick + step->rules->guard.cooldown;
}

void guard_take_hit(Step *step, Fighter *fighter)
{
    guard_drop(step, fighter);
    fighter->frame = fighter->last_active + 1;
}

void guard_parry(Fighter *fighter)
{
    fighter->guard_ready = 0;
    fighter_release(fighter);
}
