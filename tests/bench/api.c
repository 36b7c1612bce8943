/* What surrounds the step, on a duel of two boxers.
 *
 *     api-bench WORK COUNT   does one piece of work that often, for instructions.sh to count
 *     api-bench              times ringside_step_many on few worlds and on many */
#include "api/handles.h"
#include "base/rng.h"
#include "bench/measure.h"
#include "scenario/trace.h"

#include <stdlib.h>
#include <string.h>

enum {
    WARM_UP_TICKS = 100,
    FEW = 256,
    MANY = 4096,
    TIMED_STEPS = 1 << 21,
    TRIES = 5,
};

static const RingsideSetup DUEL = { .mode = RINGSIDE_MODE_TRAINING,
                                    .seat_count = 2,
                                    .seats = { { .fighter = "dragon" }, { .fighter = "tiger" } } };

static RingsideInput random_input(Rng *rng)
{
    const uint16_t button = rng_below(rng, 8) == 0 ? BUTTON_BIT(rng_below(rng, BUTTON_COUNT)) : 0;
    return (RingsideInput){ .held = button, .pressed = button };
}

static bool repeat(RingsideWorld *world, const char *work, long count)
{
    static TraceTick tick;
    Text line = { 0 };
    RingsideObservation observation;
    RingsideSave *save = ringside_save(world, NULL);
    const bool observes = strcmp(work, "observe") == 0;
    const bool saves = strcmp(work, "save") == 0;
    const bool traces = strcmp(work, "trace") == 0;
    for (long i = 0; observes && i < count; i++)
        ringside_observe(world, &observation);
    for (long i = 0; saves && i < count; i++)
        ringside_restore(world, ringside_save(world, save));
    for (long i = 0; traces && i < count; i++) {
        text_clear(&line);
        trace_take(&tick, world->data, &world->bout);
        trace_add_line(&line, &tick);
    }
    text_free(&line);
    ringside_save_free(save);
    return observes || saves || traces;
}

/* Steps a millisecond, with observations, on worlds that start afresh. */
static double rate(RingsideWorld *const worlds[], const RingsideInput inputs[], size_t count)
{
    static RingsideObservation observations[MANY];
    for (size_t i = 0; i < count; i++)
        ringside_reset(worlds[i], &DUEL);
    const double start = milliseconds();
    for (size_t tick = 0; tick * count < TIMED_STEPS; tick++)
        ringside_step_many(worlds, count, &inputs[tick % MANY * MAX_SEATS], observations);
    return TIMED_STEPS / (milliseconds() - start);
}

static bool compare_counts(const RingsideRules *rules, Rng *rng)
{
    static RingsideWorld *worlds[MANY];
    static RingsideInput inputs[2 * MANY * MAX_SEATS];
    for (int i = 0; i < MANY; i++)
        worlds[i] = ringside_world_new(rules, &DUEL);
    for (int i = 0; i < COUNT_OF(inputs); i++)
        inputs[i] = random_input(rng);
    double best[2] = { 0 };
    for (int i = 0; i < 2 * TRIES; i++) {
        const double now = rate(worlds, inputs, i % 2 ? MANY : FEW);
        best[i % 2] = now > best[i % 2] ? now : best[i % 2];
    }
    for (int i = 0; i < MANY; i++)
        ringside_world_free(worlds[i]);
    const double share = 100 * best[1] / best[0];
    printf("step_many: %.1f million steps a second on %d worlds, and %.1f on %d: %.0f%% "
           "(target 75%%)\n",
           best[0] / 1e3, FEW, best[1] / 1e3, MANY, share);
    return share >= 75;
}

int main(int argc, char **argv)
{
    RingsideRules *rules = ringside_rules_load(NULL, NULL, NULL);
    RingsideWorld *world = ringside_world_new(rules, &DUEL);
    if (!world) {
        fprintf(stderr, "%s\n", ringside_error());
        return EXIT_FAILURE;
    }
    Rng rng = rng_stream(1, 0);
    for (int tick = 0; tick < WARM_UP_TICKS; tick++) {
        RingsideInput inputs[MAX_SEATS] = { random_input(&rng) };
        inputs[1] = random_input(&rng);
        ringside_step(world, inputs);
    }
    const bool ok =
        argc == 3 ? repeat(world, argv[1], strtol(argv[2], NULL, 10)) : compare_counts(rules, &rng);
    ringside_world_free(world);
    ringside_rules_free(rules);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
