#include "lab/expect_check.h"

#include "base/names.h"

#include <string.h>

enum {
    LONGEST_LISTING = 200,
};

static bool expect_is_met(const Wanted *wanted, const TraceColumn *column, const TraceValue *value)
{
    if (!wanted->json)
        return true;
    if (column->type == TRACE_FLAG)
        return wanted->low == value->number;
    if (wanted->json->type == JSON_NULL || !value->present)
        return wanted->json->type == JSON_NULL && !value->present;
    if (column->type == TRACE_TEXT)
        return names_equal(wanted->json->text, value->text);
    const int64_t fine = (int64_t)value->number * EXPECT_SCALE /
                         (column->type == TRACE_FRACTION ? value->total : column->scale);
    return fine >= wanted->low && fine <= wanted->high;
}

static void expect_add_wanted(Text *text, const Json *json)
{
    if (json->type == JSON_STRING)
        text_add_json(text, json->text);
    else if (json->type != JSON_OBJECT)
        text_add(text, json->type == JSON_NULL ? "null" : json->text);
    JSON_EACH (end, json)
        text_printf(text, "%s%s %s", end == json->first ? "" : " and ",
                    strcmp(end->key, "min") == 0 ? "at least" : "at most", end->text);
}

static void expect_check_row(Expectation *expectation, const TraceTick *tick, Problems *problems)
{
    const TraceColumn *columns = TRACE_COLUMNS[expectation->table];
    TraceRow row;
    trace_row(tick, expectation->table, expectation->seat - 1, &row);
    for (int i = 0; columns[i].key; i++) {
        const Wanted *wanted = &expectation->wanted[i];
        if (expect_is_met(wanted, &columns[i], &row.values[i]))
            continue;
        Text text = { 0 };
        if (expectation->table == TRACE_FIGHTER)
            text_printf(&text, "seat %d: ", expectation->seat);
        text_printf(&text, "%s is ", columns[i].key);
        trace_add_value(&text, &columns[i], &row.values[i]);
        text_add(&text, ", expected ");
        expect_add_wanted(&text, wanted->json);
        json_error(problems, wanted->json, "tick %d: %s", tick->bout->position - 1, text.bytes);
        text_free(&text);
        expectation->failed = true;
    }
}

/* The first column in which a row is not as expected, or NONE. */
static int expect_mismatch(const Expectation *expectation, const TraceRow *row)
{
    const TraceColumn *columns = TRACE_COLUMNS[expectation->table];
    for (int i = 0; columns[i].key; i++) {
        if (!expect_is_met(&expectation->wanted[i], &columns[i], &row->values[i]))
            return i;
    }
    return NONE;
}

/* Says how this tick's rows of the right type miss. */
static void expect_add_misses(Text *text, const Expectation *expectation, const TraceTick *tick)
{
    const TraceTable table = expectation->table;
    for (int i = 0; i < trace_row_count(tick, table) && text->length < LONGEST_LISTING; i++) {
        TraceRow row;
        trace_row(tick, table, i, &row);
        const int column = expect_mismatch(expectation, &row);
        if (column == NONE)
            continue;
        text_printf(text, "; in one, %s is ", expect_key(table, column));
        trace_add_value(text, &TRACE_COLUMNS[table][column], &row.values[column]);
        text_add(text, ", expected ");
        expect_add_wanted(text, expectation->wanted[column].json);
    }
}

/* Events are counted over the whole stretch, and entities on each tick of it. */
static void expect_check_count(Expectation *expectation, const TraceTick *tick, Problems *problems)
{
    const Ticks now = tick->bout->position - 1;
    const bool summed = expectation->table == TRACE_EVENT;
    if (!summed || now == expectation->tick)
        expectation->found = 0;
    for (int i = 0; i < trace_row_count(tick, expectation->table); i++) {
        TraceRow row;
        trace_row(tick, expectation->table, i, &row);
        expectation->found += expect_mismatch(expectation, &row) == NONE;
    }
    const bool any = expectation->count == NONE;
    if ((summed && now < expectation->until) ||
        (any ? expectation->found > 0 : expectation->found == expectation->count))
        return;

    Text text = { 0 };
    if (summed && expectation->tick < now)
        text_printf(&text, "ticks %d to %d: ", expectation->tick, now);
    else
        text_printf(&text, "tick %d: ", now);
    text_printf(&text, "%s \"%s\": %d match, expected %s%d", expect_key(expectation->table, 0),
                expectation->wanted[0].json->text, expectation->found, any ? "at least " : "",
                any ? 1 : expectation->count);
    if (any || expectation->found < expectation->count)
        expect_add_misses(&text, expectation, tick);
    json_error(problems, expectation->json, "%s", text.bytes);
    text_free(&text);
    expectation->failed = true;
}

void expect_check(Expectations *expectations, const TraceTick *tick, Problems *problems)
{
    const Ticks now = tick->bout->position - 1;
    if (now == 0) {
        expectations->opened = 0;
        expectations->open = NULL;
    }
    for (Expectation **link = &expectations->open;;) {
        if (!*link) {
            if (expectations->opened == expectations->count ||
                expectations->items[expectations->opened].tick > now)
                return;
            *link = &expectations->items[expectations->opened++];
            (*link)->failed = false;
            (*link)->next_open = NULL;
        }
        Expectation *expectation = *link;
        if (expect_is_counted(expectation->table))
            expect_check_count(expectation, tick, problems);
        else
            expect_check_row(expectation, tick, problems);
        if (expectation->failed || expectation->until <= now)
            *link = expectation->next_open;
        else
            link = &expectation->next_open;
    }
}
