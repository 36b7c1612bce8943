#include "scenario/scenario_writer.h"

#include "base/memory.h"
#include "base/names.h"
#include "match/setup.h"
#include "scenario/scenario.h"
#include "scenario/script.h"

#include <inttypes.h>
#include <stdlib.h>

/* What a fighter is expected to show. Poses are left out, so that new art breaks no test. */
static const char *const FIGHTER_KEYS[] = { "seat", "state", "move", "frame", "hp", "x", NULL };

typedef struct {
    Text *text;
    Ticks origin; /* the position that is the scenario's tick 0 */
    Ticks end;
    bool begun;
    TraceTick tick;
} ExpectWriter;

static void writer_add_number(Text *text, const char *key, int32_t value, int32_t scale)
{
    text_printf(text, ", \"%s\": ", key);
    text_add_scaled(text, value, scale);
}

static void writer_add_fighter(Text *text, const Rules *rules, const Entrant *entrant)
{
    text_add(text, "{ \"id\": ");
    text_add_json(text, rules->names.fighters[entrant->kind].id);
    if (entrant->has_x) {
        const Fixed limit = rules->round.arena_limit;
        writer_add_number(text, "x", int_clamp(entrant->x, -limit, limit), FIXED_ONE);
    }
    if (entrant->hp)
        writer_add_number(text, "hp", entrant->hp, 1);
    if (entrant->has_stamina)
        writer_add_number(text, "stamina", entrant->stamina, HUNDRED);
    if (entrant->meter)
        writer_add_number(text, "meter", entrant->meter, SIXTY);
    if (entrant->team)
        writer_add_number(text, "team", entrant->team, 1);
    /* Any other CPU is in the inputs. */
    if (entrant->thinks && rules->fighters[entrant->kind].brain.choice_count > 0)
        text_add(text, ", \"cpu\": 1");
    if (entrant->refills & REFILL_HEALTH)
        text_add(text, ", \"refill_hp\": true");
    if (entrant->refills & REFILL_STAMINA)
        text_add(text, ", \"refill_stamina\": true");
    if (entrant->refills & REFILL_METER)
        text_add(text, ", \"refill_meter\": true");
    text_add(text, " }");
}

static void writer_add_fighters(Text *text, const Rules *rules, const Setup *setup)
{
    text_add(text, "  \"fighters\": [");
    for (int seat = 0; seat < setup->seat_count; seat++) {
        text_add(text, seat > 0 ? ",\n    " : "\n    ");
        writer_add_fighter(text, rules, &setup->seats[seat]);
    }
    text_add(text, "\n  ],\n");
}

static void writer_add_sets(Text *text, const Sources *sources)
{
    bool begun = false;
    for (int i = 0; i < sources->count; i++) {
        if (sources->items[i].layer != LAYER_SET)
            continue;
        text_add(text, begun ? ", " : "  \"set\": [");
        text_add_json(text, sources->items[i].text);
        begun = true;
    }
    if (begun)
        text_add(text, "],\n");
}

static void writer_add_setup(Text *text, const TimelineEntry *start)
{
    const Setup *setup = &start->setup;
    if (setup->mode != MODE_ROUND)
        text_printf(text, "  \"mode\": \"%s\",\n", MODE_NAMES[setup->mode]);
    if (setup->skip_countdown)
        text_add(text, "  \"skip_countdown\": true,\n");
    text_printf(text, "  \"seed\": \"%" PRIu64 "\",\n", setup->seed);
    writer_add_sets(text, &start->data->sources);
    writer_add_fighters(text, &start->data->rules, setup);
}

static void writer_add_expectation(ExpectWriter *writer, TraceTable table, int index)
{
    const TraceColumn *columns = TRACE_COLUMNS[table];
    TraceRow row;
    trace_row(&writer->tick, table, index, &row);
    text_printf(writer->text, "%s\n    { \"tick\": %d", writer->begun ? "," : "",
                writer->tick.bout->position - 1 - writer->origin);
    writer->begun = true;
    for (int i = 0; columns[i].key; i++) {
        const bool event = table == TRACE_EVENT;
        if (!row.values[i].present || (!event && names_find(FIGHTER_KEYS, columns[i].key) == NONE))
            continue;
        text_printf(writer->text, ", \"%s\": ", event && i == 0 ? "event" : columns[i].key);
        trace_add_value(writer->text, &columns[i], &row.values[i]);
    }
    text_add(writer->text, " }");
}

/* Every event, and the fighters on each contact and at the end. */
static bool writer_visit(const Match *match, void *context)
{
    ExpectWriter *writer = context;
    const Events *events = match_events(match);
    bool shows_fighters = match_position(match) == writer->end;
    if (events->count == 0 && !shows_fighters)
        return true;
    trace_take(&writer->tick, match_data(match), match_bout(match));
    for (int i = 0; i < events->count; i++) {
        writer_add_expectation(writer, TRACE_EVENT, i);
        shows_fighters |= event_is_contact(&events->list[i]);
    }
    for (int seat = 0; shows_fighters && seat < match_world(match)->seat_count; seat++)
        writer_add_expectation(writer, TRACE_FIGHTER, seat);
    return true;
}

static void writer_add_expectations(Text *text, const Match *match, Ticks origin, Ticks from,
                                    Ticks to)
{
    ExpectWriter *writer = memory_new(1, sizeof(*writer));
    writer->text = text;
    writer->origin = origin;
    writer->end = to;
    Match *copy = match_copy(match);
    match_seek(copy, int_max(from, origin));
    match_play(copy, to, writer_visit, writer);
    match_free(copy);
    free(writer);
}

bool scenario_write(const Match *match, Ticks from, Ticks to, const char *about, Text *text,
                    Problems *problems)
{
    const Timeline *timeline = match_timeline(match);
    to = int_min(to, timeline->length);
    if (to <= int_max(from, 0))
        return problems_error(problems, NOWHERE, NULL, "the stretch has no ticks");
    const TimelineEntry *start = &timeline->entries[timeline->entry_count - 1];
    while (start->position >= to)
        start--;
    if (start->kind != ENTRY_START)
        return problems_error(problems, NOWHERE, NULL,
                              "the rules changed at tick %d, and a scenario has one set of rules",
                              start->position);
    if (start->setup.mode == MODE_LEVEL)
        return problems_error(problems, NOWHERE, NULL, "a scenario cannot be set in a level");

    text_printf(text, "{\n  \"format\": %d,\n", SCENARIO_FORMAT);
    if (about) {
        char clean[SCENARIO_ABOUT_SIZE];
        text_clean(clean, sizeof(clean), about);
        text_add(text, "  \"about\": ");
        text_add_json(text, clean);
        text_add(text, ",\n");
    }
    text_printf(text, "  \"ticks\": %d,\n", to - start->position);
    writer_add_setup(text, start);
    text_add(text, "  \"inputs\": [");
    script_write(text, &timeline->steps[start->position], to - start->position, &start->data->rules,
                 &start->setup);
    text_add(text, "\n  ],\n  \"expect\": [");
    writer_add_expectations(text, match, start->position, from, to);
    text_add(text, "\n  ]\n}\n");
    return true;
}

void scenario_write_trial(const Rules *rules, const Setup *setup, const Route *route, Text *text)
{
    text_printf(text, "{\n  \"format\": %d,\n  \"ticks\": %d,\n  \"mode\": \"%s\",\n",
                SCENARIO_FORMAT, GOAL_MAX_TICKS / 2, MODE_NAMES[setup->mode]);
    writer_add_fighters(text, rules, setup);
    text_add(text, "  \"goal\": {\n    \"trial\": true,\n    \"steps\": [");
    goal_write_steps(text, rules, route);
    text_add(text, "\n    ]\n  }\n}\n");
}
