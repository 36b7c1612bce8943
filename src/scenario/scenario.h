/* A scenario file: a setup, scripted inputs and expectations. ringside-scenario(5) has the
 * format. */
#ifndef SCENARIO_SCENARIO_H
#define SCENARIO_SCENARIO_H

#include "scenario/expect.h"
#include "scenario/goal.h"
#include "scenario/script.h"
#include "json/field.h"

enum {
    SCENARIO_FORMAT = 1,
    SCENARIO_MAX_BYTES = 16 * MIB,
    SCENARIO_MAX_TICKS = 10000000,
    SCENARIO_ABOUT_SIZE = 1024,
};

typedef struct {
    char about[SCENARIO_ABOUT_SIZE];
    Ticks ticks;
    const GameData *data; /* what it was read with, and its own `set` over that */
    Setup setup;
    CpuSpec cpus[MAX_SEATS]; /* for the seats whose entrant thinks */
    Script scripts[MAX_SEATS];
    Expectations expectations;
    Goal goal;
    Json *json;
} Scenario;

extern const Field SCENARIO_FIELDS[];
extern const Field SCENARIO_FIGHTER_FIELDS[];

/* NULL after an error. `seed` overrides the file's, or is NULL; a --set in the data likewise wins
 * over the file's own. */
Scenario *scenario_parse(const char *origin, const char *text, const GameData *data,
                         const uint64_t *seed, Problems *problems);
/* From a file that has been read, and is not a replay. */
Scenario *scenario_read_bytes(const char *path, const Text *bytes, const GameData *data,
                              const uint64_t *seed, Problems *problems);
void scenario_free(Scenario *scenario); /* takes NULL */

/* Runs it with no history, and adds an error for each expectation that is not met. `visit`, if
 * not NULL, sees each tick and may stop the run. True if it ran to its end and met them all. */
typedef bool ScenarioVisit(const TraceTick *tick, void *context);
bool scenario_run(Scenario *scenario, ScenarioVisit *visit, void *context, Problems *problems);

/* What plays a seat: its script, and any CPU. It borrows the scenario. */
InputSource scenario_source(const Scenario *scenario, int seat);

/* A match at position 0 that has all its ticks as history. Its sources borrow the scenario. */
Match *scenario_match(const Scenario *scenario);

#endif
