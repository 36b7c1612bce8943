#include "ai/reflex.h"

#include "ai/defence.h"
#include "ai/offence.h"
#include "measure/follow_up.h"
#include "sim/command.h"
#include "sim/meters.h"

enum {
    GUARD_PACE = 3,   /* between two looks in block stun */
    QUICK_RISES = 60, /* the chance that the top level does */
    BLIND_CANCELS = 60,
    SPENDS = 70,
    LATEST_FUMBLE = 5, /* ticks */
};

/* It keeps its meter for another time now and then, but not if that is full or the foe is weak. */
static MoveSet reflex_banned(Decision *decision)
{
    const bool spends = decision->me->meter >= decision->kind->meter.bars * METER_FULL ||
                        decision->foe->hp * 3 <= decision->foe_kind->hp ||
                        decision_chance(decision, SPENDS);
    return spends ? 0 : decision->kit->costly;
}

bool reflex_follow_up(Decision *decision)
{
    Cpu *cpu = decision->cpu;
    const Fighter *foe = decision->foe;
    const int32_t occasion = foe->hp * MAX_ROUTE_MOVES + foe->combo.hits;
    if (!fighter_is_reeling(foe) || foe->combo.hits == 0 || foe->state == STATE_THROWN ||
        cpu->followed == occasion)
        return false;
    cpu->followed = occasion;
    if (!decision_chance(decision, cpu->skill.combos))
        return false;
    World seen;
    RouteLink link;
    decision_imagine(decision, &seen);
    if (!follow_up_next(decision->rules, &seen, cpu->seat, reflex_banned(decision), &link))
        return false;
    if (decision_chance(decision, cpu->skill.fumbles))
        link.press_at += decision_between(decision, 1, LATEST_FUMBLE);
    decision_perform(decision, &link);
    cpu->sure = true;
    return true;
}

/* Cancels without knowing whether it hit, into a move that combos if it did, or a follow-up. Unless
 * it was sure of the hit, the first kind must be safe on block. */
static void reflex_cancel_blind(Decision *decision, const FrameRow *first)
{
    const Ticks safe = decision->foe_kit->threat.startup;
    int32_t picked = NONE;
    int32_t count = 0;
    EACH_SLOT (slot, first->cancellable & ~decision->kit->costly) {
        const KitMove *known = &decision->kit->moves[slot];
        const bool suits = decision_move(decision, slot)->places == 0 ||
                           (first->cancels & MOVE_BIT(slot) && decision->gap <= known->reach &&
                            (decision->cpu->sure || known->block_spare <= safe));
        if (!suits)
            continue;
        if (!fighter_can_cancel(decision->rules, decision->world, decision->me, known->row->move))
            decision_again_in(decision, GUARD_PACE); /* its window may open later */
        else if (rng_below(&decision->cpu->rng, ++count) == 0)
            picked = slot;
    }
    if (picked == NONE)
        return;
    const Ticks contact_tick = decision->cpu->contact_tick;
    decision->wait = int_max(0, decision->me->hitstop - 1);
    if (decision_use(decision, picked))
        decision->cpu->contact_tick = contact_tick;
}

/* It knows that a move hit once its reflex time has passed since the first contact of the string,
 * or from the start if the foe could not have blocked. */
static void reflex_after_contact(Decision *decision)
{
    Cpu *cpu = decision->cpu;
    const Fighter *me = decision->me;
    const Ticks now = decision->world->tick;
    if (cpu->contact_tick == NONE || cpu->contact_tick > now)
        cpu->contact_tick = now;
    const Ticks knows_in = cpu->contact_tick + cpu->skill.reflex - now;
    if (me->landed && (knows_in <= 0 || cpu->sure)) {
        reflex_follow_up(decision);
        return;
    }
    if (knows_in > 0)
        decision_again_in(decision, knows_in);
    const int32_t chance = cpu->skill.combos * (cpu->sure ? HUNDRED : BLIND_CANCELS) / HUNDRED;
    if (decision_settled_chance(decision, cpu->last_attack, knows_in > 0 ? chance : chance / 2))
        reflex_cancel_blind(decision,
                            decision->kit->moves[me->move - decision->kind->first_move].row);
}

/* It breaks on reaction two times in five at the most, and at once if it expected a throw. */
static void reflex_break_throw(Decision *decision)
{
    const Cpu *cpu = decision->cpu;
    const Ticks held = decision->me->frame;
    const Ticks occasion = decision->world->tick - held;
    const int32_t expects =
        cpu->habits.in[cpu->habits.moment].throws * cpu->skill.insight / HUNDRED;
    const bool reacts = held >= cpu->skill.reflex &&
                        decision_settled_chance(decision, occasion, cpu->skill.defends * 2 / 5);
    if (reacts || decision_settled_chance(decision, -occasion, expects * 2 / 3))
        decision->input.pressed = (Buttons)decision->kind->break_buttons;
    else if (held < cpu->skill.reflex)
        decision_again_in(decision, cpu->skill.reflex - held);
}

void reflex_think(Decision *decision)
{
    const Cpu *cpu = decision->cpu;
    const Fighter *me = decision->me;
    const Ticks early = decision->wait - decision->kit->lead;
    if (me->state == STATE_THROWN) {
        reflex_break_throw(decision);
    } else if (me->state == STATE_ATTACK) {
        if (me->contact != 0)
            reflex_after_contact(decision);
    } else if (me->state == STATE_DOWN && me->frame == 0 &&
               decision_chance(decision, QUICK_RISES * cpu->skill.defends / HUNDRED)) {
        decision_tap(decision, BUTTON_UP);
        decision_again_in(decision, 1);
    } else if (me->state == STATE_BLOCK || fighter_is_reeling(me)) {
        /* A motion must be under way before its fighter is free. */
        if (early > 0)
            decision_again_in(decision, early);
        else if (offence_punish(decision) || defence_reverse(decision))
            return;
        if (me->state == STATE_BLOCK) {
            decision_guard(decision, defence_height(decision));
            if (decision->foe_kit->has_lows)
                decision_again_in(decision, GUARD_PACE);
        }
    } else {
        decision->input.held = (Buttons)cpu->held; /* a jump or a dash keeps its direction */
        return;
    }
    if (cpu->act.move == NONE && decision->input.pressed == 0 && me->state != STATE_BLOCK)
        decision_store_charge(decision, true);
}
