#include "ai/search.h"

#include "sim/command.h"
#include "sim/meters.h"

enum {
    SEARCH_PACE = 6, /* how long an option is kept up, in a trial and in earnest */
    SHORTEST_TRIAL = 24,
    LONGEST_TRIAL = 120,
    LEAST_TRIALS = 3,
    MOST_TRIALS = 8, /* of each option, at the top level */
    MAX_OPTIONS = 8 + MAX_MOVES_PER_FIGHTER,
    REACH_SLACK = 2 * FIXED_ONE, /* a strike that falls shorter than this is not tried */
    BAR_WORTH = 8000,            /* of meter that can be spent */
    HEALTH_WORTH = 100000,       /* of a whole bar */
    STAMINA_WORTH = 16000,
    DOUBT = 3000,
    KO_WORTH = 30000,
};

/* A move, or with a slot of NONE an input to keep up. */
typedef struct {
    Input input;
    int32_t slot;
} Option;

static int32_t search_list_options(const Decision *decision, Option options[MAX_OPTIONS])
{
    const Buttons ahead = BUTTON_BIT(decision->toward > 0 ? BUTTON_RIGHT : BUTTON_LEFT);
    const Buttons back = BUTTON_BIT(decision->toward > 0 ? BUTTON_LEFT : BUTTON_RIGHT);
    const Buttons guard = guard_input(decision->rules, decision->me, BLOW_MID);
    int32_t count = 0;
    options[count++] = (Option){ { .held = ahead }, NONE };
    options[count++] = (Option){ { 0 }, NONE };
    options[count++] = (Option){ { .held = back }, NONE };
    options[count++] =
        (Option){ { .held = guard, .pressed = guard & BUTTON_BIT(BUTTON_BLOCK) }, NONE };
    if (decision->foe_kit->has_lows)
        options[count++] =
            (Option){ { .held = guard_input(decision->rules, decision->me, BLOW_LOW) }, NONE };
    if (decision->foe_kit->shoots) {
        options[count++] = (Option){ { .held = BUTTON_BIT(BUTTON_DOWN) }, NONE };
        options[count++] = (Option){ { .held = ahead, .pressed = BUTTON_BIT(BUTTON_UP) }, NONE };
        options[count++] = (Option){ { .held = ahead, .pressed = BUTTON_BIT(BUTTON_DASH) }, NONE };
    }
    for (int32_t slot = 0; slot < decision->kit->move_count; slot++) {
        const KitMove *known = &decision->kit->moves[slot];
        if ((known->use != USE_STRIKE || decision->gap <= known->reach + REACH_SLACK) &&
            decision_can_use(decision, slot))
            options[count++] = (Option){ .slot = slot };
    }
    return count;
}

static int32_t search_judge(const Rules *rules, const World *world, int32_t team)
{
    int32_t score = 0;
    for (int32_t i = 0; i < world->fighter_count; i++) {
        const Fighter *fighter = &world->fighters[i];

        const FighterKind *kind = fighter_kind(rules, fighter);
        const int32_t worth =
            int_scale(fighter->hp, HEALTH_WORTH, kind->hp) +
            int_scale(fighter->stamina, STAMINA_WORTH, kind->stamina) +
            (kind->meter.pays_out ? 0 : int_scale(fighter->meter, BAR_WORTH, METER_FULL)) +
            (fighter_stands(fighter) ? KO_WORTH : 0);
        score += fighter->team == team ? worth : -worth;
    }
    return score;
}

static bool search_is_quiet(const World *world)
{
    for (int32_t i = 0; i < world->fighter_count; i++) {
        const Fighter *fighter = &world->fighters[i];
        if (fighter->state == STATE_ATTACK ||
            (fighter_is_reeling(fighter) && fighter->state < STATE_DOWN))
            return false;
    }
    return true;
}

/* Plays an option, or none, and then leaves every seat to a CPU until the exchange is over. */
static int32_t search_try(const Decision *decision, const World *from, const Cpu players[],
                          const Option *option)
{
    const int32_t seat = decision->cpu->seat;
    World world;
    world_copy(&world, from);
    Cpu cpus[MAX_SEATS];
    for (int32_t i = 0; i < world.seat_count; i++)
        cpus[i] = players[i];
    const Ticks kept = option && option->slot == NONE ? SEARCH_PACE : 0;
    if (option)
        cpus[seat].plan.kind = PLAN_NONE;
    if (option && option->slot != NONE) {
        cpus[seat].act = decision_link(decision, option->slot);
        cpus[seat].thrown = decision_thrown_with(decision->cpu, option->slot);
    }

    Events events;
    Input inputs[MAX_SEATS] = { { 0 } };
    for (Ticks tick = 0; tick < LONGEST_TRIAL && world.phase == PHASE_FIGHT; tick++) {
        if (tick >= SHORTEST_TRIAL && search_is_quiet(&world))
            break;
        for (int32_t i = 0; i < world.seat_count; i++)
            inputs[i] =
                i == seat && tick < kept
                    ? (Input){ option->input.held, tick == 0 ? option->input.pressed : 0, 0 }
                    : cpu_input(&cpus[i], decision->rules, &world);
        world_step(decision->rules, &world, inputs, &events);
    }
    return search_judge(decision->rules, &world, decision->me->team);
}

/* Its own seat goes on as it is, without the search. The others play at the top level. */
static void search_cast(Decision *decision, Cpu players[])
{
    const uint32_t seed = rng_next(&decision->cpu->rng);
    for (int32_t i = 0; i < decision->world->seat_count; i++) {
        cpu_start(&players[i], i, CPU_TOP_LEVEL, CPU_BALANCED, seed);
        players[i].last_attack = decision->world->tick;
    }
    Cpu *own = &players[decision->cpu->seat];
    const Rng rng = own->rng;
    *own = *decision->cpu;
    own->rng = rng;
    own->spec.style = CPU_BALANCED;
    own->wakes = own->next_decision = decision->world->tick;
}

bool search_think(Decision *decision)
{
    Cpu *cpu = decision->cpu;
    Option options[MAX_OPTIONS];
    int32_t gains[MAX_OPTIONS] = { 0 };
    int32_t worst[MAX_OPTIONS] = { 0 };
    const int32_t count = search_list_options(decision, options);
    World seen;
    decision_imagine(decision, &seen);

    const int32_t trials =
        LEAST_TRIALS + cpu->spec.level * (MOST_TRIALS - LEAST_TRIALS) / CPU_TOP_LEVEL;
    for (int32_t trial = 0; trial < trials; trial++) {
        /* Every option meets the same guesses, so luck favours none. */
        Cpu players[MAX_SEATS];
        search_cast(decision, players);
        const int32_t usual = search_try(decision, &seen, players, NULL);
        for (int32_t i = 0; i < count; i++) {
            if (worst[i] < -DOUBT)
                continue;
            const int32_t gain = search_try(decision, &seen, players, &options[i]) - usual;
            gains[i] += gain;
            worst[i] = int_min(worst[i], gain);
        }
    }

    /* Of many options one will be lucky, so it must never have done much worse than the usual. */
    int32_t best = NONE;
    int32_t best_gain = DOUBT * trials;
    for (int32_t i = 0; i < count; i++) {
        if (worst[i] >= -DOUBT && gains[i] > best_gain) {
            best = i;
            best_gain = gains[i];
        }
    }
    if (best == NONE)
        return false;
    cpu->plan.kind = PLAN_NONE;
    decision_again_in(decision, SEARCH_PACE);
    decision->input = options[best].input;
    return options[best].slot == NONE || decision_use(decision, options[best].slot);
}
