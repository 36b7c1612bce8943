#include "base/encoding.h"
#include "dojo/demo.h"
#include "fuzz/exercise.h"
#include "fuzz/fuzz.h"
#include "scenario/scenario.h"

enum {
    MOST_TICKS = 400
};

static bool scenario_goes_on(const TraceTick *tick, void *context)
{
    (void)context;
    return tick->bout->position < MOST_TICKS;
}

bool fuzz_scenario(const Text *input)
{
    static const GameData *data;
    if (!data)
        data = exercise_load_frozen("dragon bull sapper wrecker blade shooter");
    Text text = { 0 };
    Problems *problems = fuzz_problems();
    if (!encoding_decode(input->bytes, input->length, &text)) {
        text_free(&text);
        return false;
    }
    Scenario *scenario = scenario_parse("input", text_string(&text), data, NULL, problems);
    const bool accepted = fuzz_verdict(scenario != NULL, problems);
    if (scenario) {
        /* One that searches ahead takes seconds, by design. */
        for (int seat = 0; seat < MAX_SEATS; seat++)
            if (scenario->cpus[seat].style == CPU_SEARCH)
                scenario->cpus[seat].style = CPU_BALANCED;
        scenario_run(scenario, scenario_goes_on, NULL, problems);
        if (scenario->goal.count > 0 && !scenario->setup.seats[GOAL_OPPONENT].thinks)
            demo_find(scenario, &(Demo){ 0 });
        fuzz_verdict(true, problems);
    }
    scenario_free(scenario);
    text_free(&text);
    return accepted;
}
