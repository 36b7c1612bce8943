#include "ai/air.h"

enum {
    AIR_PACE = 2,    /* between two looks while a body in the air is near */
    GUARD_LEAD = 10, /* it guards this long before a jumper could reach it */
    LONGEST_LOOK = TICKS_PER_SECOND,
    LATE_FRAMES = 3, /* it also counts on a move's hitbox this long after that comes out */
    SAFE_WORTH = 2000,
    AIR_SHOTS = 15, /* the chance, at each look, of firing from the air */
};

/* How far a fighter goes in that time, with x toward the CPU's foe. */
static Point air_course(const Decision *decision, const Fighter *fighter, Ticks ticks,
                        Hundredths gravity)
{
    if (!fighter->airborne)
        return (Point){ 0, 0 };
    ticks = int_min(ticks, LONGEST_LOOK);
    const Fixed rise = int_scale(fighter->velocity.y, int_min(gravity, HUNDRED), HUNDRED) * ticks;
    const Fixed fall =
        int_scale(decision->rules->movement.gravity * (ticks * (ticks + 1) / 2), gravity, HUNDRED);
    return (Point){ fighter->velocity.x * decision->toward * ticks,
                    int_max(rise - fall, -fighter->at.y) };
}

/* The foe's body after some ticks, from the CPU's feet as they are now. */
static Box air_foe_body(const Decision *decision, Ticks ticks)
{
    const Fighter *foe = decision->foe;
    const Point course = air_course(decision, foe, ticks, HUNDRED);
    const Box body = fighter_hurtbox(decision->rules, foe);
    const Fixed rise = course.y - decision->me->at.y;
    const Fixed left = decision->gap + course.x;
    return (Box){ left, left + body.right - body.left, body.bottom + rise, body.top + rise };
}

static bool air_overlaps(Box box, Point feet, Box body)
{
    return box.right + feet.x >= body.left && box.left + feet.x <= body.right &&
           box.top + feet.y >= body.bottom && box.bottom + feet.y <= body.top;
}

static bool air_would_land(const Decision *decision, const KitMove *known)
{
    const Whiff *whiff = &known->row->whiff;
    const Move *move = &decision->rules->moves[known->row->move];
    const Stage *stage = &decision->rules->stages[move->first_stage];
    const Ticks ticks = known->lead + known->startup + 1;
    Point feet = air_course(decision, decision->me, ticks, move->air_gravity);
    if (move->landing != NONE && feet.y <= -decision->me->at.y)
        return false;
    /* A move that travels goes where it was measured to, whatever the jump was doing. */
    if (stage->travels)
        return air_overlaps(whiff->sweep, (Point){ 0, 0 }, air_foe_body(decision, ticks));
    return air_overlaps(whiff->first_box, feet, air_foe_body(decision, ticks));
}

bool air_strike(Decision *decision)
{
    const Kit *kit = decision->kit;
    /* The later a jump-in hits, the more can follow it. */
    const bool due = decision->me->velocity.y < 0 || decision->foe->airborne;
    int32_t picked = NONE;
    int32_t total = 0;
    if (kit->air_moves && decision->gap < kit->leap + kit->threat.reach)
        decision_again_in(decision, decision->cpu->skill.pace / AIR_PACE);
    EACH_SLOT (slot, kit->air_moves) {
        const KitMove *known = &kit->moves[slot];
        const bool deep = decision->rules->moves[known->row->move].landing != NONE;
        const bool suits =
            known->use == USE_STRIKE
                ? (due || !deep) && !(known->flags & KIT_WARPS) && air_would_land(decision, known)
                : decision->gap <= known->reach && decision_chance(decision, AIR_SHOTS);
        if (!suits || decision->foe->downed || !decision_can_use(decision, slot))
            continue;
        total += known->worth;
        picked = rng_below(&decision->cpu->rng, total) < known->worth ? slot : picked;
    }
    return picked != NONE && decision_use(decision, picked);
}

/* The anti-air that would hit the foe in the air if it were started now, or NONE. */
static int32_t air_pick_anti_air(Decision *decision)
{
    int32_t best = NONE;
    int32_t best_worth = 0;
    EACH_SLOT (slot, decision->kit->anti_airs) {
        const KitMove *known = &decision->kit->moves[slot];
        const Whiff *whiff = &known->row->whiff;
        const Ticks ticks = known->lead + known->startup + 1;
        const Box body = air_foe_body(decision, ticks);
        const Box late = air_foe_body(decision, ticks + int_min(LATE_FRAMES, whiff->active - 1));
        if (body.bottom <= 0 || !decision_can_use(decision, slot) ||
            !(air_overlaps(whiff->first_box, whiff->feet, body) ||
              air_overlaps(whiff->first_box, whiff->feet, late)))
            continue;
        const int32_t worth = known->worth + (whiff->invincible[0].to ? SAFE_WORTH : 0) +
                              whiff->first_box.top / HUNDRED;
        best = worth > best_worth ? slot : best;
        best_worth = int_max(best_worth, worth);
    }
    return best;
}

bool air_defend(Decision *decision)
{
    const Cpu *cpu = decision->cpu;
    const Fighter *foe = decision->foe;
    if (!foe->airborne || decision->me->airborne || fighter_is_reeling(foe) ||
        air_foe_body(decision, 2 * GUARD_LEAD).left >
            decision->foe_kit->threat.reach + FIXED_ONE / 2)
        return false;
    const Ticks occasion = cpu->glance.takeoff;
    if (decision_settled_chance(decision, occasion, cpu->skill.punishes * 9 / 10)) {
        const int32_t slot = air_pick_anti_air(decision);
        if (slot != NONE && decision_use(decision, slot))
            return true;
    }
    if (!decision->foe_kit->flies ||
        !decision_settled_chance(decision, -occasion, cpu->skill.defends))
        return false;
    decision_again_in(decision, AIR_PACE);
    if (decision->kind->guard != GUARD_TIMED &&
        air_foe_body(decision, GUARD_LEAD).left <= decision->foe_kit->threat.reach)
        decision_guard(decision, BLOW_OVERHEAD);
    return true;
}

bool air_leap_fits(const Decision *decision)
{
    const Kit *kit = decision->kit;
    return kit->leap > 0 && kit->air_moves && decision->gap > kit->leap / 2 &&
           (kit->bombs || decision->gap < kit->leap + kit->threat.reach * 3 / 4);
}
