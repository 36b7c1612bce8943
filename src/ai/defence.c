#include "ai/defence.h"

#include "ai/flight.h"

enum {
    CLASHES = ATTACK_ANY + 1, /* beside the ATTACK_ bits: a projectile that another can stop */
    CAUTION = FIXED_ONE / 5,  /* room left for error around anything that hurts */
    BEGINNER_LOWS = 35,       /* the chance that it guards low */
    GUESS_TICKS = 32,         /* how long it keeps to one guess at high or low */
    WAKING_GAMBLE = 12,       /* the chance of a reversal with no reason to expect an attack */
    JUMPS_SHOTS = 70,         /* the chance, before it has learnt better */
    POINT_BLANK = FIXED_ONE,  /* it guards a wind-up as if the foe were this much nearer */
    HORIZON = 30,             /* it minds no projectile that is further off, in ticks */
    MOST_HAZARDS = 8,         /* nor more of them than this */
    GUARD_LEAD = 14,          /* it raises its guard this long before a blow */
};

static bool defence_notices(const Decision *decision, Ticks age)
{
    return decision_settled_chance(decision, decision->world->tick - age,
                                   decision->cpu->skill.defends);
}

/* The row of a foe that it sees in a move which has yet to finish hitting, or NULL. */
static const FrameRow *defence_coming(const Decision *decision, Ticks *frame)
{
    const Fighter *foe = decision->foe;
    if (foe->state != STATE_ATTACK)
        return NULL;
    const FrameRow *row = frames_row_in_use(decision->rules, foe, frame);
    return *frame < row->whiff.striking.last && (foe->struck == 0 || row->hits > 1) ? row : NULL;
}

BlowGuard defence_height(const Decision *decision)
{
    const Cpu *cpu = decision->cpu;
    if (!decision->rules->general || !decision->kind->crouches)
        return BLOW_MID;
    Ticks frame = 0;
    const FrameRow *row = defence_coming(decision, &frame);
    if (row && (row->guard == BLOW_LOW || row->guard == BLOW_OVERHEAD) &&
        defence_notices(decision, frame))
        return (BlowGuard)row->guard;
    if (decision->foe->airborne &&
        decision_settled_chance(decision, -cpu->glance.takeoff, cpu->skill.defends))
        return BLOW_OVERHEAD;
    if (!decision->foe_kit->has_lows)
        return decision->kit->stored ? BLOW_LOW : BLOW_MID;
    /* A beginner forgets to crouch, whatever it has been hit by. */
    const int32_t chance =
        BEGINNER_LOWS + (cpu->habits.lows - BEGINNER_LOWS) * cpu->skill.insight / HUNDRED;
    return decision_settled_chance(decision, decision->world->tick / GUESS_TICKS, chance)
               ? BLOW_LOW
               : BLOW_MID;
}

/* Walks in behind its guard, where it can. */
static void defence_creep(Decision *decision, BlowGuard guard)
{
    if (!decision_guard(decision, guard))
        decision_walk(decision, -1);
    else if (decision->kind->guard == GUARD_HELD && guard != BLOW_LOW)
        decision_walk(decision, 1);
}

/* A charged blow comes too fast to be seen, so it walks into one only behind its guard. */
static bool defence_against_charge(Decision *decision)
{
    const Fighter *foe = decision->foe;
    const KitMove *known = &decision->foe_kit->moves[foe->move - decision->foe_kind->first_move];
    const Ticks pace = decision->cpu->skill.pace;
    const bool ready = known->charged && foe->frame + pace >= known->charge_ticks;
    const Fixed stride = decision->kind->walk_speed * (pace + known->startup);
    if (known->use != USE_STRIKE ||
        decision->foe_gap > (ready ? known->charged_reach : known->reach) + stride ||
        !defence_notices(decision, foe->frame))
        return false;
    defence_creep(decision, (BlowGuard)known->row->guard);
    return true;
}

/* It starts nothing until the shot is out and can be judged, and guards if that will be late. */
static void defence_against_wind_up(Decision *decision, const FrameRow *row, Ticks frame)
{
    const Ticks ticks = row->startup - frame;
    const Fixed distance = decision->foe_gap + decision->kind->hurt_radius - POINT_BLANK;
    const Ticks arrives =
        row->reach == FRAMES_UNKNOWN ? NEVER : frames_arrival(row, distance) - frame;
    decision_again_in(decision, ticks + 1);
    if (arrives > GUARD_LEAD || !decision_guard(decision, (BlowGuard)row->guard))
        decision_walk(decision, 1);
}

/* Whether a move, started now, would be safe from that kind of attack when it arrives, and then
 * hit back. */
static bool defence_goes_through(const Decision *decision, const KitMove *known, int32_t attack,
                                 Ticks ticks)
{
    const Whiff *whiff = &known->row->whiff;
    const Ticks frame = ticks - 1 - known->lead;
    if (known->use == USE_COUNTER)
        return attack & whiff->counters_to && frame >= whiff->counters.first &&
               frame < whiff->counters.last;
    if (known->flags & KIT_CLASHES)
        return attack & CLASHES && frame > known->startup + 1 && known->cost == 0;
    const Invincibility *run = &whiff->invincible[0];
    return (run->to & attack) && frame >= run->frames.first && frame <= run->frames.last &&
           decision->gap <= known->reach && known->lead + known->startup < decision->foe_wait;
}

static bool defence_answer(Decision *decision, int32_t attack, Ticks ticks, Ticks occasion)
{
    if (!decision->kit->answers ||
        !decision_settled_chance(decision, -occasion, decision->cpu->skill.punishes * 2 / 3))
        return false;
    EACH_SLOT (slot, decision->kit->answers) {
        if (defence_goes_through(decision, &decision->kit->moves[slot], attack, ticks) &&
            decision_can_use(decision, slot) && decision_use(decision, slot))
            return true;
    }
    return false;
}

/* Outside a blow's reach it waits at the edge, ready for the recovery. If that will be too short
 * and a block would leave the foe wide open, it walks into the blow. */
static void defence_at_the_edge(Decision *decision, const FrameRow *row, Ticks frame, Fixed outside)
{
    const FighterKind *kind = decision->kind;
    const Ticks quickest = decision->kit->threat.startup;
    const Ticks left = row->whiff.striking.last - frame;
    if (kind->guard == GUARD_HELD && row->on_block != FRAMES_UNKNOWN && row->guard != BLOW_LOW &&
        -row->on_block > row->recovery + 2 * quickest &&
        outside + CAUTION < kind->block_walk_speed * (left - quickest))
        defence_creep(decision, BLOW_MID);
    else
        decision_walk(decision, outside > kind->walk_speed * decision->cpu->skill.pace);
}

bool defence_against_strike(Decision *decision)
{
    if (decision->foe->state == STATE_CHARGE)
        return defence_against_charge(decision);
    Ticks frame = 0;
    const FrameRow *row = defence_coming(decision, &frame);
    if (!row || !defence_notices(decision, frame))
        return false;
    if (row->whiff.sweep.left > row->whiff.sweep.right) {
        defence_against_wind_up(decision, row, frame);
        return true;
    }

    const Fixed inside = kit_reach_left(row, frame) + CAUTION - decision->foe_gap;
    const Ticks ticks = row->startup - frame;
    const bool blockable = row->guard < BLOW_THROW;
    decision_again_in(decision, row->whiff.striking.last - frame);
    if (inside <= 0) {
        defence_at_the_edge(decision, row, frame, -inside);
        return true;
    }
    if (defence_answer(decision, row->guard == BLOW_THROW ? ATTACK_THROW : ATTACK_STRIKE,
                       int_max(1, ticks), decision->world->tick - frame))
        return true;
    const bool walks_clear =
        inside <= int_min(decision->kind->back_speed * ticks, decision_room(decision));
    if (!walks_clear && !blockable)
        decision_tap(decision, decision_can_dash(decision) && row->guard != BLOW_THROW ? BUTTON_DASH
                                                                                       : BUTTON_UP);
    if (walks_clear || !blockable || ticks > GUARD_LEAD ||
        !decision_guard(decision, defence_height(decision)))
        decision_walk(decision, -1);
    return true;
}

bool defence_reverse(Decision *decision)
{
    const Cpu *cpu = decision->cpu;
    const Moment moment = decision->moment;
    if (moment != MOMENT_WAKING && moment != MOMENT_BLOCKED && moment != MOMENT_HURT)
        return false;
    const Habit *habit = &cpu->habits.in[moment];
    Ticks frame = 0;
    const int32_t attacks =
        defence_coming(decision, &frame) ? HUNDRED : habit->strikes + habit->throws;
    const int32_t chance =
        (moment == MOMENT_WAKING ? WAKING_GAMBLE : 1) +
        int_max(0, attacks - 50) * cpu->skill.insight / (moment == MOMENT_WAKING ? 70 : 200);
    if (!decision_settled_chance(decision, decision->world->tick + decision->wait, chance))
        return false;
    EACH_SLOT (slot, decision->kit->answers) {
        const KitMove *known = &decision->kit->moves[slot];
        if (known->use == USE_STRIKE && known->flags & KIT_REVERSES &&
            known->lead <= decision->wait && decision->gap <= known->reach &&
            decision_can_use(decision, slot) && decision_use(decision, slot))
            return true;
    }
    return false;
}

typedef enum {
    DODGE_STAND,
    DODGE_ADVANCE,
    DODGE_CROUCH,
    DODGE_DASH_IN,
    DODGE_JUMP_IN,
    DODGE_BACK_OFF,
    DODGE_DASH_OUT,
    DODGE_COUNT
} Dodge;

/* 1 toward the foe, -1 away. */
static const int32_t DODGE_WAYS[DODGE_COUNT] = { 0, 1, 0, 1, 1, -1, -1 };

static bool defence_is_dash(Dodge dodge)
{
    return dodge == DODGE_DASH_IN || dodge == DODGE_DASH_OUT;
}

/* Where its body will be after some ticks of a dodge. */
static Box defence_body(const Decision *decision, Dodge dodge, Ticks ticks)
{
    const MovementRules *movement = &decision->rules->movement;
    const FighterKind *kind = decision->kind;
    const Ticks dashed = defence_is_dash(dodge) ? int_min(ticks, movement->dash_ticks) : 0;
    const Fixed travel = movement->dash_speed * dashed + kind->walk_speed * (ticks - dashed);
    const Fixed ahead = int_clamp(travel * DODGE_WAYS[dodge], -decision_room(decision),
                                  int_max(0, decision->gap - kind->radius));
    const Fixed x = decision->me->at.x + ahead * decision->toward;
    Fixed y = decision->me->at.y;
    const Ticks flown = dodge == DODGE_JUMP_IN ? int_max(0, ticks - movement->pre_jump) : 0;
    y += int_max(0, kind->jump_speed * flown - movement->gravity * flown * (flown + 1) / 2);
    return (Box){ x - kind->hurt_radius, x + kind->hurt_radius, y,
                  y + (dodge == DODGE_CROUCH ? kind->crouch_height : kind->height) };
}

static bool defence_is_within(Box body, Point point, Fixed radius)
{
    return point.x >= body.left - radius && point.x <= body.right + radius &&
           point.y >= body.bottom - radius && point.y <= body.top + radius;
}

/* In how many ticks a flight would hurt it during a dodge, or NONE. */
static Ticks defence_impact(const Decision *decision, const Flight *flight, Dodge dodge)
{
    for (Ticks tick = 1; flight->radius != NONE && tick <= flight->ticks; tick++) {
        if (defence_is_within(defence_body(decision, dodge, tick), flight->path[tick],
                              flight->radius + CAUTION / 2))
            return tick;
    }
    if (flight->blast > 0 && defence_is_within(defence_body(decision, dodge, flight->ticks),
                                               flight->path[flight->ticks], flight->blast))
        return flight->ticks;
    return NONE;
}

static bool defence_minds(const Decision *decision, const Projectile *projectile)
{
    if (projectile->kind == NONE || projectile->attached != NONE ||
        decision->world->fighters[projectile->owner].team == decision->me->team)
        return false;
    return decision_sees_shot(decision, projectile) && defence_notices(decision, projectile->age);
}

/* The projectiles that it minds, and where they are going. */
typedef struct {
    const Projectile *projectiles[MOST_HAZARDS];
    Flight flights[MOST_HAZARDS];
    int count;
} Hazards;

static void defence_list_hazards(const Decision *decision, Hazards *hazards)
{
    const World *world = decision->world;
    hazards->count = 0;
    for (int32_t pool = 0; pool < world->fighter_count; pool++) {
        for (int32_t i = 0; i < world->fighters[pool].projectile_count; i++) {
            const Projectile *projectile = &world->pools[pool][i];
            if (hazards->count == MOST_HAZARDS || !defence_minds(decision, projectile))
                continue;
            hazards->projectiles[hazards->count] = projectile;
            flight_predict(&hazards->flights[hazards->count++], decision->rules, projectile,
                           HORIZON);
        }
    }
}

/* It keeps out of the way of what is flying, but walks up to the edge of what lies still. */
static void defence_fence(Decision *decision, const Projectile *projectile, const Flight *flight)
{
    const Fixed ahead = (projectile->at.x - decision->me->at.x) * decision->toward;
    const bool lies = projectile->resting && flight->radius != NONE;
    if (lies && ahead > 0 && ahead < decision->gap)
        decision->clear = int_min(decision->clear,
                                  ahead - flight->radius - decision->kind->hurt_radius - CAUTION);
    if ((!lies || flight->blast > 0) && defence_impact(decision, flight, DODGE_ADVANCE) != NONE)
        decision->clear = 0;
}

/* The hazard that would hurt it soonest where it stands, or NONE. The others fence it in. */
static int defence_soonest(Decision *decision, const Hazards *hazards, Ticks *soonest)
{
    int found = NONE;
    for (int i = 0; i < hazards->count; i++) {
        const Ticks impact = defence_impact(decision, &hazards->flights[i], DODGE_STAND);
        if (impact == NONE || hazards->projectiles[i]->resting)
            defence_fence(decision, hazards->projectiles[i], &hazards->flights[i]);
        if (impact != NONE && (found == NONE || impact < *soonest)) {
            found = i;
            *soonest = impact;
        }
    }
    return found;
}

static bool defence_escapes(const Decision *decision, const Hazards *hazards, Dodge dodge)
{
    for (int i = 0; i < hazards->count; i++) {
        if (defence_impact(decision, &hazards->flights[i], dodge) != NONE)
            return false;
    }
    return true;
}

static bool defence_can_dodge(const Decision *decision, Dodge dodge)
{
    if (defence_is_dash(dodge))
        return decision_can_dash(decision);
    if (dodge == DODGE_CROUCH)
        return decision->kind->crouches;
    return dodge != DODGE_JUMP_IN || decision->kind->jumps > 0;
}

static void defence_dodge(Decision *decision, Dodge dodge)
{
    decision->clear = MAX_DISTANCE;
    decision_walk(decision, DODGE_WAYS[dodge]);
    if (dodge == DODGE_CROUCH)
        decision->input.held |= BUTTON_BIT(BUTTON_DOWN);
    if (defence_is_dash(dodge))
        decision_tap(decision, BUTTON_DASH);
    if (dodge == DODGE_JUMP_IN) {
        decision_tap(decision, BUTTON_UP);
        decision->cpu->plan.kind = PLAN_LEAP;
        decision->cpu->plan.intent = decision->cpu->plan.intent != NONE ? INTENT_LEAP : NONE;
        decision->cpu->plan.until = decision->world->tick + HORIZON;
    }
}

bool defence_against_projectiles(Decision *decision)
{
    const World *world = decision->world;
    if (decision->me->airborne ||
        (world->fighter_count == 2 &&
         world->fighters[0].projectile_count + world->fighters[1].projectile_count == 0))
        return false;
    Hazards hazards;
    Ticks impact = 0;
    defence_list_hazards(decision, &hazards);
    const int soonest = defence_soonest(decision, &hazards, &impact);
    if (soonest == NONE)
        return false;
    const Projectile *projectile = hazards.projectiles[soonest];
    const Cpu *cpu = decision->cpu;
    const FighterKind *kind = decision->kind;
    const ProjectileKind *shot = &decision->rules->projectiles[projectile->kind];
    const bool bursts = !shot->has_blow && shot->explosion != NONE;
    const BlowGuard guard =
        (BlowGuard)(bursts ? decision->rules->explosions[shot->explosion].blow.guard
                           : shot->blow.guard);
    const Ticks occasion = decision->world->tick - projectile->age;
    if ((kind->guard == GUARD_TIMED && impact <= GUARD_LEAD && decision_guard(decision, guard)) ||
        defence_answer(decision, ATTACK_PROJECTILE | (shot->clash > 0 ? CLASHES : 0), impact,
                       occasion))
        return true;

    /* It gives no ground to something that it can block, and jumps that less if jumps have cost it.
     */
    const bool blocks = (hazards.flights[soonest].blast == 0 || projectile->resting) &&
                        guard < BLOW_THROW && (kind->guard != GUARD_NONE || kind->back_guard);
    const bool jumps =
        !blocks || decision_settled_chance(decision, occasion + 1,
                                           JUMPS_SHOTS + cpu->habits.intents[INTENT_LEAP] / 10);
    for (Dodge dodge = DODGE_ADVANCE; dodge < DODGE_COUNT && !(blocks && DODGE_WAYS[dodge] < 0);
         dodge++) {
        if ((jumps || dodge != DODGE_JUMP_IN) && defence_can_dodge(decision, dodge) &&
            defence_escapes(decision, &hazards, dodge)) {
            defence_dodge(decision, dodge);
            return true;
        }
    }
    decision_again_in(decision, cpu->skill.pace / 2);
    if (impact <= (kind->guard == GUARD_TIMED ? GUARD_LEAD : 2 * cpu->skill.pace))
        return decision_guard(decision, guard);
    decision_walk(decision, !decision->kit->shoots);
    return true;
}
