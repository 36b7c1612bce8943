/* Reads dump_rules' words, plays seeded fights, and prints a digest of each kind's hashes. */
#include "ai/cpu.h"
#include "base/memo.h"
#include "load/rules_tables.h"
#include "sim/fields.h"
#include "sim/start.h"
#include "sim/step.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    FIGHT_TICKS = 1200,
    HASH_EVERY = 20
};

static Rules *rules;

static void read_words(int32_t *words, size_t count, void *context)
{
    (void)context;
    for (size_t i = 0; i < count; i++) {
        uint32_t word = 0;
        for (int shift = 0; shift < 32; shift += 8)
            word |= (uint32_t)(getchar() & 0xff) << shift;
        words[i] = (int32_t)word;
    }
}

static bool read_rules(void)
{
    rules = rules_draft();
    rules_visit(rules, read_words, NULL);
    rules->memo = memo_new(MEMO_SLOTS);
    return !feof(stdin) && getchar() == EOF;
}

/* One draw to a statement: compilers order the parts of an expression differently. */
static Input random_input(Rng *rng, Input last)
{
    const uint32_t bits = rng_next(rng);
    if (bits % 6 != 0)
        return (Input){ .held = last.held };
    const Buttons button = BUTTON_BIT((bits >> 8) % BUTTON_COUNT);
    return (Input){ bits >> 31 ? button : 0, button,
                    (int16_t)((int32_t)(bits >> 16 & 1023) - 512) };
}

static uint64_t fight(const Setup *setup, bool by_cpus, uint64_t digest)
{
    static World world;
    static Events events;
    static Cpu cpus[MAX_SEATS];
    Input inputs[MAX_SEATS] = { 0 };
    Rng rng = rng_stream(setup->seed, 0);
    world_start(rules, &world, setup);
    for (int seat = 0; seat < setup->seat_count; seat++)
        cpu_start(&cpus[seat], seat, CPU_TOP_LEVEL, (CpuStyle)seat, setup->seed);
    for (int tick = 1; tick <= FIGHT_TICKS; tick++) {
        for (int seat = 0; seat < setup->seat_count; seat++)
            inputs[seat] =
                by_cpus ? cpu_input(&cpus[seat], rules, &world) : random_input(&rng, inputs[seat]);
        world_step(rules, &world, inputs, &events);
        if (tick % HASH_EVERY == 0)
            digest = digest * 31 + world_hash(&world);
    }
    return digest;
}

static uint64_t every_pair(int32_t seats, bool by_cpus)
{
    const int32_t kinds = rules->fighter_count;
    uint64_t digest = 0;
    for (int32_t a = 0; a < kinds; a++) {
        for (int32_t b = a; b < kinds; b++) {
            Setup setup = { .seed = (uint64_t)a << 32 | (uint64_t)b,
                            .seat_count = seats,
                            .skip_countdown = true };
            for (int seat = 0; seat < seats; seat++)
                setup.seats[seat] = (Entrant){ .kind = seat % 2 ? b : a, .thinks = true };
            digest = fight(&setup, by_cpus, digest);
        }
    }
    return digest;
}

int main(void)
{
    if (!read_rules()) {
        fprintf(stderr, "the rules have another size on this target\n");
        return EXIT_FAILURE;
    }
    printf("duels %016" PRIx64 "\n", every_pair(2, false));
    printf("crowds %016" PRIx64 "\n", every_pair(MAX_SEATS, false));
    printf("cpus %016" PRIx64 "\n", every_pair(2, true));
    return EXIT_SUCCESS;
}
