#include "batch/workload.h"

#include "base/memory.h"
#include "match/bout.h"
#include "sim/fields.h"
#include "sim/projectiles.h"
#include "sim/query.h"
#include "sim/start.h"

#include <stdlib.h>

const char *const WORKLOAD_NAMES[WORKLOAD_COUNT + 1] = { "boxers", "bots", "chaos", "tournament",
                                                         NULL };

enum {
    CHAOS_PROJECTILES = 32,
    CHOICE_BITS = 4,
    CHOICES = 1 << CHOICE_BITS,
    DECIDE_MASK = 7, /* a random player changes its mind on one tick in eight */
};

/* What a random player picks from while it faces right. It leans in, so as to stay in range. */
static const uint8_t BOXER_CHOICES[CHOICES] = {
    BUTTON_A1,    BUTTON_A1,    BUTTON_A2,    BUTTON_A2,    BUTTON_A3,    BUTTON_A4,
    BUTTON_BLOCK, BUTTON_BLOCK, BUTTON_BLOCK, BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_RIGHT,
    BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_LEFT,
};

static const uint8_t CHAOS_CHOICES[CHOICES] = {
    BUTTON_A1,   BUTTON_A2,   BUTTON_A3,    BUTTON_A4,    BUTTON_A5,    BUTTON_A6,
    BUTTON_UP,   BUTTON_UP,   BUTTON_DOWN,  BUTTON_DASH,  BUTTON_BLOCK, BUTTON_BLOCK,
    BUTTON_LEFT, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_RIGHT,
};

typedef struct {
    int32_t move;
    const Shot *shot;
} Armament;

/* The shots that one seat's moves can fire, used in turn. */
typedef struct {
    Armament items[MAX_SHOTS];
    int count;
    int next;
} Arsenal;

typedef struct {
    Bout bout;
    Setup setup;
    Arsenal arsenals[MAX_SEATS];
    WorkloadTally tally;
} Bench;

static void workload_list_shots(const Rules *rules, const FighterKind *kind, Arsenal *arsenal)
{
    arsenal->count = 0;
    for (int32_t move = kind->first_move; move < kind->first_move + kind->move_count; move++) {
        const Stage *stages = &rules->stages[rules->moves[move].first_stage];
        for (const Stage *stage = stages; stage < stages + rules->moves[move].stage_count;
             stage++) {
            for (int i = 0; i < stage->shot_count && arsenal->count < MAX_SHOTS; i++)
                arsenal->items[arsenal->count++] =
                    (Armament){ move, &rules->shots[stage->first_shot + i] };
        }
    }
}

/* Two of the first fighter that punches. */
static bool workload_seat_boxers(Bench *bench, const Rules *rules)
{
    for (int32_t kind = 0; kind < rules->fighter_count; kind++) {
        const FighterKind *fighter = &rules->fighters[kind];
        if (fighter->move_count == 0 || !rules->moves[fighter->first_move].punch)
            continue;
        bench->setup.seat_count = 2;
        bench->setup.seats[0] = (Entrant){ .kind = kind, .has_x = true, .x = -FIXED_ONE };
        bench->setup.seats[1] = (Entrant){ .kind = kind, .has_x = true, .x = FIXED_ONE };
        return true;
    }
    return false;
}

/* The first two that can be picked, with all their moves. */
static bool workload_seat_kits(Bench *bench, const Rules *rules)
{
    Setup *setup = &bench->setup;
    for (int i = 0; setup->seat_count < 2; i = (i + 1) % rules->fighter_count) {
        if (rules_is_playable(rules, i)) {
            const Fixed x = setup->seat_count ? FIXED_ONE : -FIXED_ONE;
            setup->seats[setup->seat_count++] = (Entrant){ .kind = i, .has_x = true, .x = x };
        }
    }
    return true;
}

/* The playable fighters that shoot, in turn until the seats are full. */
static bool workload_seat_shooters(Bench *bench, const Rules *rules)
{
    Setup *setup = &bench->setup;
    for (int i = 0; i < MAX_SEATS * rules->fighter_count && setup->seat_count < MAX_SEATS; i++) {
        const int32_t kind = i % rules->fighter_count;
        Arsenal *arsenal = &bench->arsenals[setup->seat_count];
        workload_list_shots(rules, &rules->fighters[kind], arsenal);
        if (!rules->fighters[kind].enemy && arsenal->count > 0)
            setup->seats[setup->seat_count++] = (Entrant){ .kind = kind, .hp = MAX_HP };
    }
    return setup->seat_count == MAX_SEATS;
}

static inline void workload_choose(Bout *bout, int seat, uint32_t bits, const uint8_t *choices)
{
    Input *input = &bout->inputs[seat];
    input->pressed = 0;
    if (bits & DECIDE_MASK)
        return;
    int button = choices[(bits >> CHOICE_BITS) % CHOICES];
    if (button <= BUTTON_RIGHT && bout->world.fighters[seat].facing < 0)
        button = BUTTON_LEFT + BUTTON_RIGHT - button;
    input->held = input->pressed = BUTTON_BIT(button);
}

static void workload_new_round(Bench *bench)
{
    world_start(bench->bout.rules, &bench->bout.world, &bench->setup);
    bench->tally.rounds++;
}

static void workload_boxers(Bench *bench, Rng *generator, Ticks ticks)
{
    Bout *bout = &bench->bout;
    Rng rng = *generator;
    for (bout->position = 0; bout->position < ticks;) {
        const uint32_t bits = rng_next(&rng);
        workload_choose(bout, 0, bits, BOXER_CHOICES);
        workload_choose(bout, 1, bits >> 8, BOXER_CHOICES);
        bout_apply(bout);
        if (bout->world.phase != PHASE_FIGHT)
            workload_new_round(bench);
    }
    *generator = rng;
}

/* It holds a direction or the block, and taps the other buttons over that. */
static inline void workload_choose_command(Bout *bout, int seat, uint32_t bits)
{
    Input *input = &bout->inputs[seat];
    const Buttons stance = input->held & (DIRECTION_BUTTONS | BUTTON_BIT(BUTTON_BLOCK));
    workload_choose(bout, seat, bits, CHAOS_CHOICES);
    if (input->pressed & ATTACK_BUTTONS)
        input->held = stance;
}

static void workload_tournament(Bench *bench, Rng *generator, Ticks ticks)
{
    Bout *bout = &bench->bout;
    Rng rng = *generator;
    for (bout->position = 0; bout->position < ticks;) {
        const uint32_t bits = rng_next(&rng);
        workload_choose_command(bout, 0, bits);
        workload_choose_command(bout, 1, bits >> 8);
        bout_apply(bout);
        if (bout->world.phase != PHASE_FIGHT)
            workload_new_round(bench);
    }
    *generator = rng;
}

static void workload_seat_cpus(Bench *bench, Rng *rng)
{
    const uint64_t seed = rng_next(rng);
    for (int seat = 0; seat < bench->setup.seat_count; seat++)
        bench->bout.sources[seat] =
            source_cpu((CpuSpec){ CPU_BALANCED, CPU_TOP_LEVEL }, seed, seat);
}

static void workload_bots(Bench *bench, Rng *rng, Ticks ticks)
{
    Bout *bout = &bench->bout;
    workload_seat_cpus(bench, rng);
    for (bout->position = 0; bout->position < ticks;) {
        bout_step(bout);
        if (bout->world.phase != PHASE_FIGHT) {
            workload_new_round(bench);
            workload_seat_cpus(bench, rng);
        }
    }
}

/* Cooldowns would never let moves keep this many in the air, so the emptiest pool is topped up. */
static void workload_top_up(Bench *bench)
{
    World *world = &bench->bout.world;
    int flying = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        for (int i = 0; i < world->fighters[seat].projectile_count; i++)
            flying += world->pools[seat][i].kind != NONE;
    }
    for (; flying < CHAOS_PROJECTILES; flying++) {
        int seat = 0;
        for (int other = 1; other < MAX_SEATS; other++) {
            if (world->fighters[other].projectile_count < world->fighters[seat].projectile_count)
                seat = other;
        }
        Fighter *fighter = &world->fighters[seat];
        if (fighter->projectile_count == POOL_SIZE)
            break;
        Arsenal *arsenal = &bench->arsenals[seat];
        const Armament *armament = &arsenal->items[arsenal->next];
        arsenal->next = (arsenal->next + 1) % arsenal->count;
        Projectile projectile = shot_projectile(bench->bout.rules, world, fighter, armament->shot);
        projectile.move = armament->move;
        world->pools[seat][fighter->projectile_count++] = projectile;
    }
    bench->tally.projectiles += flying;
}

static void workload_chaos(Bench *bench, Rng *rng, Ticks ticks)
{
    Bout *bout = &bench->bout;
    for (bout->position = 0; bout->position < ticks;) {
        const uint32_t bits = rng_next(rng);
        bool all_stand = true;
        for (int seat = 0; seat < MAX_SEATS; seat++)
            workload_choose(bout, seat, bits >> (8 * seat), CHAOS_CHOICES);
        workload_top_up(bench);
        bout_apply(bout);
        for (int seat = 0; seat < MAX_SEATS; seat++)
            all_stand &= fighter_stands(&bout->world.fighters[seat]);
        if (!all_stand || bout->world.phase != PHASE_FIGHT)
            workload_new_round(bench);
    }
}

bool workload_run(Workload workload, const Rules *rules, int64_t ticks, uint64_t seed,
                  WorkloadTally *tally, Problems *problems)
{
    static const struct {
        bool (*seat)(Bench *bench, const Rules *rules);
        void (*run)(Bench *bench, Rng *rng, Ticks ticks);
    } WORKLOADS[WORKLOAD_COUNT] = {
        { workload_seat_boxers, workload_boxers },
        { workload_seat_boxers, workload_bots },
        { workload_seat_shooters, workload_chaos },
        { workload_seat_kits, workload_tournament },
    };
    Bench *bench = memory_new(1, sizeof(*bench));
    bench->setup.mode = MODE_ROUND;
    if (!WORKLOADS[workload].seat(bench, rules)) {
        free(bench);
        return problems_error(problems, NOWHERE, NULL, "\"%s\" needs a fighter that %s",
                              WORKLOAD_NAMES[workload],
                              workload == WORKLOAD_CHAOS ? "shoots" : "punches");
    }
    Rng rng = rng_stream(seed, workload);
    bout_start(&bench->bout, rules, &bench->setup);
    bench->tally.rounds = 1;
    for (; ticks > 0; ticks -= INT32_MAX)
        WORKLOADS[workload].run(bench, &rng, ticks < INT32_MAX ? (Ticks)ticks : INT32_MAX);
    *tally = bench->tally;
    tally->world = bench->bout.world;
    tally->hash = world_hash(&bench->bout.world);
    free(bench);
    return true;
}
