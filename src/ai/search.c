#include "ai/search.h"

#include "sim/step.h"

enum {
    SEARCH_PACE = 4, /* how long an option is kept up, in a trial and in earnest */
    SHORTEST_TRIAL = 16,
    LONGEST_TRIAL = 120,
    MOST_TRIALS = 4, /* of each option, at the top level */
    MAX_OPTIONS = 8 + MAX_MOVES_PER_FIGHTER,
    HEALTH_WORTH = 100000, /* of a whole bar */
    STAMINA_WORTH = 16000,
    DOUBT = 3000,
    KO_WORTH = 30000,
};

static int32_t search_list_options(const Decision *decision, Input options[MAX_OPTIONS])
{
    const Buttons ahead = BUTTON_BIT(decision->toward > 0 ? BUTTON_RIGHT : BUTTON_LEFT);
    const Buttons back = BUTTON_BIT(decision->toward > 0 ? BUTTON_LEFT : BUTTON_RIGHT);
    int32_t count = 0;
    /* The first of equals is taken, so with nothing to choose between it closes in. */
    options[count++] = (Input){ .held = ahead };
    options[count++] = (Input){ 0 };
    options[count++] = (Input){ .held = back };
    options[count++] =
        (Input){ .held = BUTTON_BIT(BUTTON_BLOCK), .pressed = BUTTON_BIT(BUTTON_BLOCK) };
    if (decision->foe_kit->shoots) {
        options[count++] = (Input){ .held = BUTTON_BIT(BUTTON_DOWN) };
        options[count++] = (Input){ .held = ahead, .pressed = BUTTON_BIT(BUTTON_UP) };
        options[count++] = (Input){ .held = ahead, .pressed = BUTTON_BIT(BUTTON_DASH) };
    }
    for (int32_t slot = 0; slot < decision->kit->move_count; slot++) {
        if (decision_can_use(decision, slot))
            options[count++] =
                (Input){ .pressed = BUTTON_BIT(decision_move(decision, slot)->button) };
    }
    return count;
}

static int32_t search_slot(const Decision *decision, Input attack)
{
    const int32_t move =
        fighter_move_for(decision->rules, decision->me, __builtin_ctz(attack.pressed));
    return move - decision->kind->first_move;
}

static int32_t search_judge(const Rules *rules, const World *world, int32_t team)
{
    int32_t score = 0;
    for (int32_t i = 0; i < world->fighter_count; i++) {
        const Fighter *fighter = &world->fighters[i];

        const FighterKind *kind = fighter_kind(rules, fighter);
        const int32_t worth = int_scale(fighter->hp, HEALTH_WORTH, kind->hp) +
                              int_scale(fighter->stamina, STAMINA_WORTH, kind->stamina) +
                              (fighter_stands(fighter) ? KO_WORTH : 0);
        score += fighter->team == team ? worth : -worth;
    }
    return score;
}

static bool search_is_quiet(const World *world)
{
    for (int32_t i = 0; i < world->fighter_count; i++) {
        const Fighter *fighter = &world->fighters[i];
        if (fighter->state == STATE_ATTACK || fighter_is_reeling(fighter))
            return false;
    }
    return true;
}

/* Plays an option, and then leaves every seat to a CPU until the exchange is over. */
static int32_t search_try(const Decision *decision, const World *from, const Cpu players[],
                          Input option)
{
    const int32_t seat = decision->cpu->seat;
    World world;
    world_copy(&world, from);
    Cpu cpus[MAX_SEATS];
    for (int32_t i = 0; i < world.seat_count; i++)
        cpus[i] = players[i];
    if (option.pressed & ATTACK_BUTTONS)
        cpus[seat].thrown = decision_thrown_with(decision->cpu, search_slot(decision, option));

    Events events;
    Input inputs[MAX_SEATS] = { { 0 } };
    for (Ticks tick = 0; tick < LONGEST_TRIAL && world.phase == PHASE_FIGHT; tick++) {
        if (tick >= SHORTEST_TRIAL && search_is_quiet(&world))
            break;
        for (int32_t i = 0; i < world.seat_count; i++)
            inputs[i] = i == seat && tick < SEARCH_PACE
                            ? option
                            : cpu_input(&cpus[i], decision->rules, &world);
        option.pressed = 0;
        world_step(decision->rules, &world, inputs, &events);
    }
    return search_judge(decision->rules, &world, decision->me->team);
}

/* Its own seat only answers what it sees; the others play at the top level. */
static void search_cast(Decision *decision, Cpu players[])
{
    const uint32_t seed = rng_next(&decision->cpu->rng);
    for (int32_t i = 0; i < decision->world->seat_count; i++) {
        cpu_start(&players[i], i, CPU_TOP_LEVEL, CPU_BALANCED, seed);
        players[i].last_attack = decision->world->tick;
    }
    Cpu *own = &players[decision->cpu->seat];
    own->spec.style = CPU_BLOCKER;
    own->skill.reaction = decision->cpu->skill.reaction;
    own->skill.reflex = decision->cpu->skill.reflex;
    own->skill.pace = 2;
    own->thrown = decision->cpu->thrown;
}

void search_think(Decision *decision)
{
    Cpu *cpu = decision->cpu;
    Input options[MAX_OPTIONS];
    int32_t totals[MAX_OPTIONS] = { 0 };
    int32_t worst[MAX_OPTIONS] = { 0 };
    const int32_t count = search_list_options(decision, options);

    World seen;
    decision_imagine(decision, &seen);
    const int32_t trials = 1 + cpu->spec.level * (MOST_TRIALS - 1) / CPU_TOP_LEVEL;
    for (int32_t trial = 0; trial < trials; trial++) {
        /* Every option meets the same guesses, so luck favours none. */
        Cpu players[MAX_SEATS];
        search_cast(decision, players);
        for (int32_t i = 0; i < count; i++) {
            const int32_t score = search_try(decision, &seen, players, options[i]);
            totals[i] += score;
            worst[i] = trial == 0 ? score : int_min(worst[i], score);
        }
    }

    /* Of many options one will be lucky, so the worst case counts for as much as the mean, and an
     * attack, which cannot be taken back, must be clearly better. */
    int32_t best = 0;
    for (int32_t i = 0; i < count; i++) {
        totals[i] =
            totals[i] / trials + worst[i] - (options[i].pressed & ATTACK_BUTTONS ? DOUBT : 0);
        best = totals[i] > totals[best] ? i : best;
    }
    decision_again_in(decision, SEARCH_PACE);
    decision->input = options[best];
    if (options[best].pressed & ATTACK_BUTTONS)
        decision_use(decision, search_slot(decision, options[best]));
}
