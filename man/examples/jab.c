/* Walks in and jabs at a CPU player for one match.
 * Build it with: cc jab.c $(pkg-config --cflags --libs ringside) */
#include <ringside.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static RingsideInput choose(const RingsideObservation *seen)
{
    const int32_t gap = seen->fighters[1].x - seen->fighters[0].x;
    if (abs(gap) > 5 * RINGSIDE_UNIT / 2)
        return (RingsideInput){ .held = gap > 0 ? RINGSIDE_RIGHT : RINGSIDE_LEFT };
    return (RingsideInput){ .pressed = RINGSIDE_A1 };
}

int main(void)
{
    const RingsideSetup setup = {
        .seed = 1,
        .seat_count = 2,
        .seats = { { .fighter = "dragon" }, { .fighter = "bull", .cpu = "0.5" } },
    };
    RingsideRules *rules = ringside_rules_load(NULL, NULL, NULL);
    RingsideWorld *world = rules ? ringside_world_new(rules, &setup) : NULL;
    ringside_rules_free(rules);
    if (!world) {
        fprintf(stderr, "%s\n", ringside_error());
        return EXIT_FAILURE;
    }

    RingsideObservation seen;
    ringside_observe(world, &seen);
    while (seen.phase != RINGSIDE_PHASE_MATCH_OVER) {
        const RingsideInput inputs[2] = { choose(&seen) };
        ringside_step(world, inputs);
        ringside_observe(world, &seen);
    }
    printf("winner %d after %d ticks, hash %016" PRIx64 "\n", seen.winner, seen.ticks,
           ringside_hash(world));
    ringside_world_free(world);
    return EXIT_SUCCESS;
}
