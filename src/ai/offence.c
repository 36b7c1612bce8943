#include "ai/offence.h"

/* Worth is counted in hundredths of a point of damage. */
enum {
    STUN_WORTH = 500, /* of the stun that a finished sequence brings */
    GUARD_BREAK_WORTH = 1200,
    KO_WORTH = 4000,
    EXCHANGE_TICKS = 25,    /* from its own press to the foe's reply, roughly */
    WORST_TRADE = 200,      /* it passes up an opening that would cost more than this */
    WHIM = 500,             /* the most that whim adds to a move's worth, at the top level */
    SHORT_RANGE_COST = 600, /* of each unit that must be walked inside the foe's reach */
    CHARGE_WAIT = 30,       /* the most ticks that it expects a foe to lose on the way in */
    SAFE_SHOT_TICKS = 14,
    REPLY_SHARE = 80, /* of the foe's reply to a hit, since that may be answered in its turn */
};

/* What each move adds by finishing or furthering a named sequence. */
typedef struct {
    int32_t finishes[MAX_MOVES_PER_FIGHTER];    /* the sequence's worth, or 0 */
    Hundredths furthers[MAX_MOVES_PER_FIGHTER]; /* its bonus, or 0 */
} Prospects;

static void offence_find_prospects(const Thought *thought, Prospects *prospects)
{
    const Kit *kit = &thought->cpu->kit;
    for (int32_t slot = 0; slot < kit->tool_count; slot++) {
        prospects->finishes[slot] = 0;
        prospects->furthers[slot] = kit->tools[slot].opens / 2;
    }
    const Chain *chain = &thought->me->chain;
    const Ticks gap = thought->world->tick + thought->cpu->menace.startup - chain->last_tick;
    if (chain->hits == 0 || gap > thought->rules->damage.chain_gap)
        return;
    for (int32_t i = 0; i < kit->sequence_count; i++) {
        const Sequence *sequence = &kit->sequences[i];
        for (int32_t done = int_min(chain->hits, sequence->length - 1); done > 0; done--) {
            const int32_t left = sequence->length - done;
            const int32_t landed = thought->cpu->thrown & ((1 << SLOT_BITS * done) - 1);
            if (landed != sequence->slots >> SLOT_BITS * left)
                continue;
            const int32_t slot = (sequence->slots >> SLOT_BITS * (left - 1)) & SLOT_MASK;
            if (left == 1)
                prospects->finishes[slot] = int_max(prospects->finishes[slot], sequence->worth);
            else
                prospects->furthers[slot] = int_max(prospects->furthers[slot], sequence->bonus);
        }
    }
}

static bool offence_foe_has(const Thought *thought, const Reply *reply)
{
    const Fighter *foe = thought->foe;
    if (reply->stamina > thought->cpu->glance.stamina)
        return false;
    if (reply->cooldown < EXCHANGE_TICKS)
        return true;
    const bool in_use = thought->sees && foe->move == thought->foe_kind->first_move + reply->slot;
    return !in_use && foe->move_ready[reply->slot] < thought->world->tick + EXCHANGE_TICKS;
}

/* The most that the foe can do with `ticks` to spare, from `gap` as the CPU measures it. */
static int32_t offence_reply_damage(const Thought *thought, Ticks ticks, Fixed gap)
{
    const Menace *menace = &thought->cpu->menace;
    if (ticks <= menace->startup)
        return 0;
    gap += thought->foe_gap - thought->gap;
    int32_t damage = 0;
    for (int32_t i = 0; i < menace->reply_count; i++) {
        const Reply *reply = &menace->replies[i];
        const Ticks spare = ticks - reply->startup - 1;
        if (spare >= 0 && offence_foe_has(thought, reply) &&
            gap <= reply->reach + thought->foe_kind->walk_speed * spare)
            damage = int_max(damage, reply->damage);
    }
    return damage;
}

/* Of a clean hit from that gap. */
static int32_t offence_hit_worth(const Thought *thought, const Prospects *prospects, int32_t slot,
                                 Fixed gap)
{
    const Tool *tool = &thought->cpu->kit.tools[slot];
    if (tool->damage * thought->kind->power >= thought->foe->hp * thought->foe_kind->defence)
        return KO_WORTH - tool->startup * HUNDRED;
    if (prospects->finishes[slot] > 0)
        return prospects->finishes[slot] + STUN_WORTH + prospects->furthers[slot] * 2;
    if (fighter_is_armoured(thought->rules, thought->foe) && thought->sees)
        return tool->damage * HUNDRED -
               offence_reply_damage(thought, tool->startup + tool->recovery - thought->foe_wait,
                                    gap) *
                   REPLY_SHARE;
    /* A plain hit that leaves the foe time to hit back is only a trade, and ends a chain. */
    const Fixed push = int_min(tool->push, thought_foe_room(thought));
    const int32_t reply = offence_reply_damage(thought, tool->recovery - tool->stun, gap + push);
    return tool->damage * HUNDRED +
           (reply > 0 ? -reply * REPLY_SHARE : prospects->furthers[slot] * 2);
}

/* Stamina is dearer the less there is. */
static int32_t offence_stamina_cost(const Thought *thought, const Tool *tool)
{
    const Hundredths left = thought->me->stamina - tool->stamina;
    return tool->stamina / (left * 3 < thought->kind->stamina ? 3 : 8);
}

static int32_t offence_whim(Thought *thought)
{
    return rng_below(&thought->cpu->rng, WHIM + (HUNDRED - thought->cpu->skill.insight) * 8);
}

bool offence_is_level(const Thought *thought, const Tool *tool)
{
    const Fighter *foe = thought->foe;
    if (tool->flags & TOOL_WARPS)
        return true;
    Fixed feet = foe->at.y;
    if (foe->airborne) {
        const Ticks ticks = int_min(tool->startup, TICKS_PER_SECOND);
        feet += foe->velocity.y * ticks - thought->rules->movement.gravity * ticks * ticks / 2;
        feet = int_max(feet, 0);
    }
    const bool crouches = thought->sees && foe->state == STATE_CROUCH;
    const Fixed height = crouches ? thought->foe_kind->crouch_height : thought->foe_kind->height;
    feet -= thought->me->at.y;
    return feet <= tool->top && feet + height >= tool->bottom;
}

/* How many ticks of walking a move needs before it is pressed, or NONE if it cannot get there. */
static Ticks offence_walk_needed(const Thought *thought, const Tool *tool)
{
    const Fighter *foe = thought->foe;
    const Fixed drift =
        (foe->push_left +
         (foe->knockback != 0 ? kit_slide(thought->rules, foe->knockback) * 2 / 3 : 0)) *
        thought->toward;
    const Fixed short_by = thought->gap + int_max(drift, 0) - tool->reach;
    if (short_by <= 0)
        return thought->gap >= tool->least ? 0 : NONE;
    const Fixed speed = thought->kind->walk_speed;
    return speed > 0 ? (short_by + speed - 1) / speed : NONE;
}

/* A charging foe can let go at any time, which matters only if that would be a blow. */
static Ticks offence_charge_opening(const Thought *thought)
{
    const Stage *stage =
        &thought->rules->stages[thought->rules->moves[thought->foe->move].first_stage];
    return stage->hitbox_count > 0 ? stage->strike + 1 : stage->length / 2;
}

/* For how long the foe can be attacked. One that is still to strike must be beaten to it. */
static Ticks offence_opening(const Thought *thought)
{
    const Fighter *foe = thought->foe;
    if (!thought->sees || foe->downed)
        return 0;
    if (foe->state == STATE_CHARGE)
        return offence_charge_opening(thought);
    /* A timed guard that has run out cannot come back for a while. */
    if (foe->state == STATE_BLOCK)
        return fighter_guard_phase(thought->rules, foe) == GUARD_RECOVERING
                   ? foe->guard_ready - thought->world->tick
                   : 0;
    if (foe->state != STATE_ATTACK || foe->frame >= foe->last_active || foe->struck != 0)
        return thought->foe_wait;
    const Stage *stage = &thought->rules->stages[foe->stage];
    return stage->armoured ? 0 : foe->strike - foe->frame - 1;
}

/* One way to use an opening. */
typedef struct {
    Pick pick;
    Ticks walk; /* before the press: toward the foe, or away if negative */
} Punish;

static Punish offence_try_punish(Thought *thought, const Prospects *prospects, int32_t slot,
                                 Ticks opening)
{
    const Tool *tool = &thought->cpu->kit.tools[slot];
    const Punish none = { { NONE, 0 }, 0 };
    if (tool->startup >= opening || (tool->use != USE_STRIKE && tool->use != USE_SHOT))
        return none;
    const Ticks walk = offence_walk_needed(thought, tool);
    const Ticks flight = tool->use == USE_SHOT ? thought->gap / tool->speed : 0;
    const Ticks spare = opening - 1 - walk - tool->startup - flight;
    if (walk == NONE || spare < 0 || !thought_can_use(thought, slot) ||
        (tool->use == USE_STRIKE && !offence_is_level(thought, tool)))
        return none;

    const Fixed speed = thought->kind->walk_speed;
    const Fixed gap = thought->gap - walk * speed;
    Punish punish = { { slot, offence_hit_worth(thought, prospects, slot, gap) }, walk };
    /* With time in hand it steps back first, if that takes it out of reach of the reply. */
    const Fixed slack = int_min(tool->reach - gap, thought_room(thought));
    if (spare > 0 && speed > 0 && slack >= speed &&
        tool->recovery - tool->stun > thought->cpu->menace.startup) {
        const Ticks back = int_min(spare, slack / speed);
        const int32_t worth = offence_hit_worth(thought, prospects, slot, gap + back * speed);
        if (worth > punish.pick.worth)
            punish = (Punish){ { slot, worth }, -back };
    }
    punish.pick.worth += offence_whim(thought) / 2 - offence_stamina_cost(thought, tool);
    return punish;
}

bool offence_punish(Thought *thought)
{
    const Cpu *cpu = thought->cpu;
    const Ticks opening = offence_opening(thought);
    if (opening <= 1)
        return false;
    /* A foe that attacks at every chance is expected to, and so is punished more surely. */
    const int32_t expects = int_max(0, cpu->habits.in[MOMENT_NEUTRAL].strikes - HUNDRED / 2);
    const int32_t chance = cpu->skill.punishes + expects * cpu->skill.insight / HUNDRED;
    if (!thought_settled_chance(thought, thought->world->tick - thought->foe->frame, chance))
        return false;

    Prospects prospects;
    offence_find_prospects(thought, &prospects);
    Punish best = { { NONE, -WORST_TRADE }, 0 };
    for (int32_t slot = 0; slot < cpu->kit.tool_count; slot++) {
        const Punish punish = offence_try_punish(thought, &prospects, slot, opening);
        if (punish.pick.slot != NONE && punish.pick.worth > best.pick.worth)
            best = punish;
    }
    if (best.pick.slot == NONE)
        return false;
    if (best.walk == 0) {
        thought_use(thought, best.pick.slot);
    } else {
        thought_walk(thought, int_sign(best.walk));
        thought_again_in(thought, int_abs(best.walk));
    }
    return true;
}

static int32_t offence_blocked_worth(const Thought *thought, const Tool *tool)
{
    const Cpu *cpu = thought->cpu;
    if (thought->foe_kind->guard == GUARD_TIMED)
        return -2 * cpu->menace.damage * HUNDRED;
    const int32_t chip = tool->damage * thought->rules->damage.blocked;
    if (cpu->glance.stamina <= (tool->stamina > 0 ? tool->stamina : tool->damage * HUNDRED))
        return chip + GUARD_BREAK_WORTH;
    const Ticks spare = tool->recovery - thought->rules->timing.block_frames;
    return chip -
           offence_reply_damage(thought, spare, int_min(thought->gap, tool->reach)) * HUNDRED;
}

/* What it comes to if the foe attacks as soon as it can. */
static int32_t offence_race_worth(const Thought *thought, const Tool *tool, int32_t hit)
{
    const Menace *menace = &thought->cpu->menace;
    const int32_t loss = menace->damage * HUNDRED;
    if (tool->flags & TOOL_ARMOURED)
        return hit - loss;
    const Fixed inside = menace->reach - tool->reach;
    const bool must_walk = thought->gap > tool->reach;
    if (must_walk && inside > 0)
        return -int_min(loss, int_scale(inside, SHORT_RANGE_COST * 4, FIXED_ONE));
    if (must_walk || thought->foe_gap > menace->reach)
        return tool->startup <= menace->startup || inside < 0 ? hit / 2 : 0;
    const bool behind = thought->moment != MOMENT_NEUTRAL && thought->foe_wait == 0;
    const Ticks lead = behind ? -1 : thought->foe_wait + menace->startup - tool->startup;
    if (lead == 0)
        return hit - loss;
    return lead > 0 ? hit : -loss;
}

static int32_t offence_guess_worth(const Thought *thought, const Tool *tool, Habit habit,
                                   int32_t hit)
{
    /* A slow move gives the foe time to see it. */
    const int32_t idles = int_max(0, HUNDRED - habit.strikes - habit.guards);
    const int32_t neither = tool->startup > QUICK_TICKS ? idles / 3 : idles;
    const int32_t guards = HUNDRED - habit.strikes - neither;
    return (habit.strikes * offence_race_worth(thought, tool, hit) +
            guards * offence_blocked_worth(thought, tool) + neither * hit) /
           HUNDRED;
}

bool offence_sees_guard(const Thought *thought)
{
    const Fighter *foe = thought->foe;
    return thought->sees && foe->state == STATE_BLOCK &&
           (thought->foe_kind->guard == GUARD_HELD ||
            foe->frame + thought->cpu->menace.startup < foe->strike);
}

Pick offence_pick_strike(Thought *thought)
{
    const Cpu *cpu = thought->cpu;
    Habit habit = cpu->habits.in[thought->moment];
    if (offence_sees_guard(thought))
        habit = (Habit){ habit.strikes / 4, HUNDRED - habit.strikes / 4 };
    if (cpu->glance.stamina < cpu->menace.stamina)
        habit.strikes = 0;

    Prospects prospects;
    offence_find_prospects(thought, &prospects);
    Pick best = { NONE, 0 };
    int32_t best_appeal = INT32_MIN;
    for (int32_t slot = 0; slot < cpu->kit.tool_count; slot++) {
        const Tool *tool = &cpu->kit.tools[slot];
        if (tool->use != USE_STRIKE || !thought_can_use(thought, slot))
            continue;
        const int32_t hit =
            offence_hit_worth(thought, &prospects, slot, int_min(thought->gap, tool->reach));
        const int32_t worth =
            offence_guess_worth(thought, tool, habit, hit) - offence_stamina_cost(thought, tool);
        const int32_t appeal = worth + offence_whim(thought);
        if (appeal > best_appeal) {
            best = (Pick){ slot, worth };
            best_appeal = appeal;
        }
    }
    return best;
}

static bool offence_suits_range(const Thought *thought, const Tool *tool, Ticks daring)
{
    /* For how long the foe must travel before it can strike. */
    const Menace *menace = &thought->cpu->menace;
    const Ticks respite =
        (thought->foe_gap - menace->reach) / int_max(1, thought->foe_kind->walk_speed) +
        menace->startup + thought->foe_wait + daring;
    if (tool->use == USE_SHOT)
        return thought->gap >= tool->least && thought->gap <= tool->reach &&
               respite > tool->startup + (thought->closing > 0 ? SAFE_SHOT_TICKS : 0);
    if (tool->use == USE_TRAP)
        return respite > tool->recovery;
    return tool->charge_ticks > 0 && respite + CHARGE_WAIT > tool->charge_ticks &&
           thought->gap < tool->charged_reach * 2;
}

int32_t offence_pick_shot(Thought *thought)
{
    const Kit *kit = &thought->cpu->kit;
    const Ticks daring = thought_between(thought, 0, SAFE_SHOT_TICKS);
    int32_t picked = NONE;
    int32_t total = 0;
    for (int32_t slot = 0; slot < kit->tool_count; slot++) {
        const Tool *tool = &kit->tools[slot];
        if (!offence_suits_range(thought, tool, daring) || !thought_can_use(thought, slot))
            continue;
        const int32_t weight = 1 + (tool->use == USE_SHOT ? tool->damage * 2 : tool->damage / 2);
        total += weight;
        if (rng_below(&thought->cpu->rng, total) < weight)
            picked = slot;
    }
    return picked;
}

bool offence_strike_from_air(Thought *thought)
{
    const Kit *kit = &thought->cpu->kit;
    const Fixed closing = thought->closing + thought->me->velocity.x * thought->toward;
    const int32_t first = rng_below(&thought->cpu->rng, int_max(1, kit->tool_count));
    for (int32_t i = 0; i < kit->tool_count; i++) {
        const int32_t slot = (first + i) % kit->tool_count;
        const Tool *tool = &kit->tools[slot];
        if (tool->use == USE_STRIKE && !(tool->flags & TOOL_WARPS) &&
            thought->gap - closing * tool->startup / 2 <= tool->reach &&
            thought_can_use(thought, slot) && offence_is_level(thought, tool)) {
            thought_use(thought, slot);
            return true;
        }
    }
    return false;
}
