#include "scenario/scenario.h"

#include "base/encoding.h"
#include "base/names.h"
#include "base/number.h"
#include "scenario/expect.h"
#include "scenario/script.h"
#include "json/tree.h"

#include <stdlib.h>

/* Those that a scenario can ask for, in WorldMode order. */
static const char *const SCENARIO_MODES[] = { "match", "round", "training", NULL };

typedef struct {
    char id[ID_SIZE];
    Entrant entrant;
    bool refill_hp;
    bool refill_stamina;
    bool refill_meter;
} Listing;

const Field SCENARIO_FIGHTER_FIELDS[] = {
    { "id", FIELD_ID, AT(Listing, id), .fallback = REQUIRED, .help = "any fighter or enemy" },
    { "x", FIELD_FIXED, AT(Listing, entrant.x), -MAX_DISTANCE, MAX_DISTANCE, .rounds = true,
      .help = "its place in the arena" },
    { "hp", FIELD_INT, AT(Listing, entrant.hp), 1, MAX_HP, .fallback = 0,
      .help = "its health at the start" },
    { "stamina", FIELD_HUNDREDTHS, AT(Listing, entrant.stamina), 0, MAX_STAMINA *HUNDRED,
      .rounds = true, .help = "its stamina at the start" },
    { "meter", FIELD_SIXTIETHS, AT(Listing, entrant.meter), 0, MAX_METER *SIXTY, .rounds = true,
      .help = "its meter at the start, 100 to a bar" },
    { "team", FIELD_OTHER, NOT_STORED, .fallback = 0, .help = "1 to 4, A to D, or a name" },
    { "cpu", FIELD_OTHER, NOT_STORED, .fallback = 0,
      .help = "a level from 0 to 1, or STYLE:LEVEL" },
    { "refill_hp", FIELD_BOOL, AT(Listing, refill_hp), .fallback = false,
      .help = "its health comes back" },
    { "refill_stamina", FIELD_BOOL, AT(Listing, refill_stamina), .fallback = false,
      .help = "its stamina comes back" },
    { "refill_meter", FIELD_BOOL, AT(Listing, refill_meter), .fallback = false,
      .help = "its meter comes back" },
    { 0 },
};

const Field SCENARIO_FIELDS[] = {
    { "about", FIELD_STRING, AT(Scenario, about), .fallback = 0,
      .help = "one line of description" },
    { "ticks", FIELD_TICKS, AT(Scenario, ticks), 1, SCENARIO_MAX_TICKS, .fallback = REQUIRED,
      .help = "how many ticks to run" },
    { "seed", FIELD_UNSIGNED, AT(Scenario, setup.seed), .fallback = UNCHANGED,
      .help = "for CPUs and enemies" },
    { "mode", FIELD_CHOICE, AT(Scenario, setup.mode), .fallback = MODE_ROUND,
      .names = SCENARIO_MODES, .help = "one round, one with no clock, or a whole match" },
    { "skip_countdown", FIELD_BOOL, AT(Scenario, setup.skip_countdown), .fallback = false,
      .help = "a match starts in the fight" },
    { "set", FIELD_OTHER, NOT_STORED, .fallback = 0,
      .help = "changes to the data, each PATH=VALUE" },
    { "fighters", FIELD_OTHER, NOT_STORED, .fallback = 0, .help = "in order of seat" },
    { "inputs", FIELD_OTHER, NOT_STORED, .fallback = 0, .help = "what each seat presses" },
    { "expect", FIELD_OTHER, NOT_STORED, .fallback = 0, .help = "what must happen" },
    { "goal", FIELD_OBJECT, AT(Scenario, goal), .fallback = UNCHANGED, .fields = GOAL_FIELDS,
      .help = "what a player must do in the dojo" },
    { 0 },
};

/* They load as one, since two may be valid only together, and under the command line's own. */
static const GameData *scenario_apply_sets(const Json *list, const GameData *data,
                                           Problems *problems)
{
    Sources sources = { 0 };
    bool complete = sources_copy_files(&sources, &data->sources, problems);
    JSON_EACH (set, list)
        complete = complete && sources_add_set(&sources, set->text, problems);
    if (complete && sources_copy_sets(&sources, &data->sources, NULL, problems))
        return game_data_derive(data, &sources, problems);
    sources_free(&sources);
    return NULL;
}

static bool scenario_read_sets(Scenario *scenario, Problems *problems)
{
    const Json *list = json_given(scenario->json, "set");
    if (!list)
        return true;
    if (!json_expect(list, JSON_ARRAY, problems))
        return false;
    JSON_EACH (set, list) {
        if (!json_expect(set, JSON_STRING, problems))
            return false;
    }
    Problems found = { 0 };
    const GameData *data = scenario_apply_sets(list, scenario->data, &found);
    if (!data) {
        const Problem *problem = problems_worst(&found);
        return json_error(problems, list, "%s%s%s", problem->key, *problem->key ? ": " : "",
                          problem->message);
    }
    game_data_release(scenario->data);
    scenario->data = data;
    return true;
}

static bool scenario_read_cpu(const Json *value, CpuSpec *spec, Problems *problems)
{
    char path[PROBLEM_KEY_SIZE];
    *spec = CPU_DEFAULT_SPEC;
    if (value->type != JSON_NUMBER && value->type != JSON_STRING)
        return json_error(problems, value, "expected a level from 0 to 1, or \"STYLE:LEVEL\"");
    return cpu_spec_parse(value->text, spec, value->place, json_path(value, path), problems);
}

/* The sim would clamp these without a word, and the scenario would not be the one written. */
static bool scenario_check_limits(const Json *json, const Rules *rules, const Entrant *entrant,
                                  Problems *problems)
{
    const Fixed limit = rules->round.arena_limit;
    const int32_t bars = int_max(1, rules->fighters[entrant->kind].meter.bars);
    int64_t unused;
    return (!entrant->has_x || json_number_nearest(json_get(json, "x"), FIXED_ONE, -limit, limit,
                                                   &unused, problems)) &&
           (entrant->meter == 0 || json_number_nearest(json_get(json, "meter"), SIXTY, 0,
                                                       bars * HUNDRED * SIXTY, &unused, problems));
}

static bool scenario_read_fighter(Scenario *scenario, const Json *json, Problems *problems)
{
    const int seat = scenario->setup.seat_count++;
    Listing listing = { 0 };
    if (!fields_read(SCENARIO_FIGHTER_FIELDS, json, &listing, problems))
        return false;
    char path[PROBLEM_KEY_SIZE];
    const Json *id = json_get(json, "id");
    const Json *cpu = json_given(json, "cpu");
    Entrant *entrant = &scenario->setup.seats[seat];
    *entrant = listing.entrant;
    entrant->kind =
        game_data_fighter(scenario->data, listing.id, id->place, json_path(id, path), problems);
    entrant->has_x = json_given(json, "x") != NULL;
    entrant->has_stamina = json_given(json, "stamina") != NULL;
    entrant->thinks = cpu != NULL;
    entrant->refills = (listing.refill_hp ? REFILL_HEALTH : 0) |
                       (listing.refill_stamina ? REFILL_STAMINA : 0) |
                       (listing.refill_meter ? REFILL_METER : 0);
    return entrant->kind != NONE &&
           scenario_check_limits(json, &scenario->data->rules, entrant, problems) &&
           (!cpu || scenario_read_cpu(cpu, &scenario->cpus[seat], problems));
}

/* 1 to 4 for those numbers and for A to D, and 0 for any other label. */
static int32_t scenario_numbered_team(const Json *label)
{
    static const char *const letters[MAX_SEATS + 1] = { "a", "b", "c", "d", NULL };
    int64_t number = 0;
    if (number_parse(label->text, 1, &number) != NUMBER_OK)
        return names_find(letters, label->text) + 1;
    return number >= 1 && number <= MAX_SEATS ? (int32_t)number : 0;
}

/* Any other label, such as 0 or "red", takes the first number that is left. */
static bool scenario_read_teams(Setup *setup, const Json *list, Problems *problems)
{
    const Json *labels[MAX_SEATS] = { 0 };
    unsigned taken = 1;
    for (int seat = 0; seat < setup->seat_count; seat++) {
        const Json *label = labels[seat] = json_given(json_at(list, seat), "team");
        if (label && label->type != JSON_NUMBER && label->type != JSON_STRING)
            return json_error(problems, label, "expected a team's number or name");
        setup->seats[seat].team = label ? scenario_numbered_team(label) : 0;
        taken |= 1U << setup->seats[seat].team;
    }
    for (int seat = 0; seat < setup->seat_count; seat++) {
        if (!labels[seat] || setup->seats[seat].team != 0)
            continue;
        const int32_t team = __builtin_ctz(~taken);
        taken |= 1U << team;
        for (int mate = seat; mate < setup->seat_count; mate++) {
            if (labels[mate] && json_same_scalar(labels[seat], labels[mate]))
                setup->seats[mate].team = team;
        }
    }
    return true;
}

static bool scenario_read_fighters(Scenario *scenario, Problems *problems)
{
    const Json *list = json_given(scenario->json, "fighters");
    if (!list)
        return json_error(problems, scenario->json, "\"fighters\" is missing");
    if (!json_expect(list, JSON_ARRAY, problems))
        return false;
    if (list->count < 1 || list->count > MAX_SEATS)
        return json_error(problems, list, "expected 1 to %d fighters, not %d", MAX_SEATS,
                          list->count);
    bool read = true;
    JSON_EACH (json, list)
        read &= scenario_read_fighter(scenario, json, problems);
    return read && scenario_read_teams(&scenario->setup, list, problems);
}

static bool scenario_read(Scenario *scenario, Problems *problems)
{
    const Json *root = scenario->json;
    if (!json_format(root, SCENARIO_FORMAT, problems) ||
        !fields_read(SCENARIO_FIELDS, root, scenario, problems) ||
        !scenario_read_sets(scenario, problems) || !scenario_read_fighters(scenario, problems))
        return false;
    const Rules *rules = &scenario->data->rules;
    const Json *goal = json_given(root, "goal");
    if (goal &&
        !goal_resolve(&scenario->goal, goal, rules, &scenario->setup, scenario->ticks, problems))
        return false;
    const bool scripted = script_read(scenario->scripts, json_given(root, "inputs"), rules,
                                      &scenario->setup, scenario->ticks, problems);
    return expect_read(&scenario->expectations, json_given(root, "expect"), rules, scenario->ticks,
                       scenario->setup.seat_count, problems) &&
           scripted;
}

static Scenario *scenario_new(Json *json, const GameData *data, const uint64_t *seed,
                              Problems *problems)
{
    if (!json)
        return NULL;
    Scenario *scenario = memory_new(1, sizeof(*scenario));
    scenario->json = json;
    scenario->data = game_data_retain(data);
    scenario->setup.seed = 1;
    if (!scenario_read(scenario, problems)) {
        scenario_free(scenario);
        return NULL;
    }
    if (seed)
        scenario->setup.seed = *seed;
    return scenario;
}

Scenario *scenario_parse(const char *origin, const char *text, const GameData *data,
                         const uint64_t *seed, Problems *problems)
{
    return scenario_new(json_parse(origin, text, problems), data, seed, problems);
}

Scenario *scenario_read_bytes(const char *path, const Text *bytes, const GameData *data,
                              const uint64_t *seed, Problems *problems)
{
    Text text = { 0 };
    Scenario *scenario = NULL;
    if (bytes->length > SCENARIO_MAX_BYTES)
        problems_error(problems, IN_FILE(path), NULL, "a scenario may have at most %d MiB",
                       SCENARIO_MAX_BYTES / MIB);
    else if (!encoding_decode(text_string(bytes), bytes->length, &text))
        problems_error(problems, IN_FILE(path), NULL, "this is neither a scenario nor a replay");
    else
        scenario = scenario_parse(path, text_string(&text), data, seed, problems);
    text_free(&text);
    return scenario;
}

void scenario_free(Scenario *scenario)
{
    if (!scenario)
        return;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        script_free(&scenario->scripts[seat]);
    expect_free(&scenario->expectations);
    json_free(scenario->json);
    game_data_release(scenario->data);
    free(scenario);
}

static Input scenario_next(InputSource *source, const Bout *bout, int seat)
{
    return script_input(source->context, bout->position, &bout->world.fighters[seat]);
}

/* A CPU gives way on the ticks for which its seat has a scripted input. */
static Input scenario_next_shared(InputSource *source, const Bout *bout, int seat)
{
    const Input own = source_cpu_next(source, bout, seat);
    const Input scripted = scenario_next(source, bout, seat);
    return scripted.held || scripted.pressed || scripted.aim ? scripted : own;
}

InputSource scenario_source(const Scenario *scenario, int seat)
{
    if (!scenario->setup.seats[seat].thinks)
        return (InputSource){ .next = scenario_next, .context = &scenario->scripts[seat] };
    InputSource source = source_cpu(scenario->cpus[seat], scenario->setup.seed, seat);
    source.next = scenario_next_shared;
    source.context = &scenario->scripts[seat];
    return source;
}

bool scenario_run(Scenario *scenario, ScenarioVisit *visit, void *context, Problems *problems)
{
    const int errors = problems->errors;
    Bout *bout = memory_new(1, sizeof(*bout));
    TraceTick *tick = memory_new(1, sizeof(*tick));
    bout_start(bout, &scenario->data->rules, &scenario->setup);
    for (int seat = 0; seat < scenario->setup.seat_count; seat++)
        bout->sources[seat] = scenario_source(scenario, seat);

    bool going = true;
    while (going && bout->position < scenario->ticks) {
        bout_step(bout);
        trace_take(tick, scenario->data, bout);
        expect_check(&scenario->expectations, tick, problems);
        going = !visit || visit(tick, context);
    }
    free(tick);
    free(bout);
    return going && problems->errors == errors;
}

Match *scenario_match(const Scenario *scenario)
{
    Match *match = match_new(scenario->data, &scenario->setup);
    for (int seat = 0; seat < scenario->setup.seat_count; seat++)
        match_set_source(match, seat, scenario_source(scenario, seat));
    while (match_position(match) < scenario->ticks)
        match_step(match, NULL);
    match_seek(match, 0);
    return match;
}
