#include "sim/meters.h"

#include "sim/fighter.h"
#include "sim/query.h"

enum {
    REFILL_DELAY = 45, /* long enough to read what a combo did */
};

static void meters_refill(const FighterKind *kind, Fighter *fighter)
{
    if (fighter->length != 0)
        return;
    if (fighter->refills & REFILL_STAMINA)
        fighter->stamina = kind->stamina;
    if ((fighter->refills & REFILL_METER) && kind->has_meter && !kind->meter.pays_out)
        fighter->meter = kind->meter.bars * METER_FULL;
    if ((fighter->refills & REFILL_HEALTH) && fighter->frame >= REFILL_DELAY)
        fighter->hp = kind->hp;
}

static void meters_pay_out(Step *step, Fighter *fighter)
{
    const FighterKind *kind = fighter_kind(step->rules, fighter);
    fighter->meter = 0;
    if (fighter->hp < kind->hp) {
        const int32_t healed = int_min(step->rules->meter.heal, kind->hp - fighter->hp);
        fighter->hp += healed;
        fighter_event(step, EVENT_HEAL, fighter)->damage = healed;
    } else {
        fighter->enhanced = true;
        fighter_event(step, EVENT_ENHANCED, fighter);
    }
}

SELDOM static void meters_run_extras(Step *step, Fighter *fighter)
{
    const Meter *meter = &fighter_kind(step->rules, fighter)->meter;
    if (meter->pays_out && fighter->meter >= meter->bars * METER_FULL)
        meters_pay_out(step, fighter); /* it was set up full */
    if (step->world->tick - fighter->meter_tick > meter->drain_delay)
        fighter->meter = int_max(0, fighter->meter - meter->drain_per_second);
    if (fighter->refills)
        meters_refill(fighter_kind(step->rules, fighter), fighter);
}

void meters_run(Step *step, Fighter *fighter)
{
    const FighterKind *kind = fighter_kind(step->rules, fighter);
    if (fighter->move == NONE && fighter->state != STATE_BLOCK)
        fighter->stamina = int_min(fighter->stamina + kind->regen, kind->stamina);
    if ((kind->meter_runs | fighter->refills) && (fighter->meter | fighter->refills))
        meters_run_extras(step, fighter);
}

void meters_gain(Step *step, Fighter *fighter, int32_t points)
{
    const FighterKind *kind = fighter_kind(step->rules, fighter);
    if (!kind->has_meter || points == 0)
        return;
    const Sixtieths before = fighter->meter;
    const Sixtieths full = kind->meter.bars * METER_FULL;
    fighter->meter = int_min(before + points * SIXTY, full);
    fighter->meter_tick = step->world->tick;
    if (kind->meter.pays_out && fighter->meter == full)
        meters_pay_out(step, fighter);
    else if (fighter->meter / METER_FULL > before / METER_FULL)
        fighter_event(step, EVENT_BAR, fighter);
}
