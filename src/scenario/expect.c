#include "scenario/expect.h"

#include "base/names.h"
#include "scenario/script.h"

#include <stdlib.h>
#include <string.h>

enum {
    FOUR_DECIMALS = EXPECT_SCALE / 10000,
};

/* The key that says what an expectation is about stands for its table's first column. */
static const char *const SUBJECTS[TRACE_TABLE_COUNT] = { "tick", "seat", "entity", "event" };

/* A column's key as an expectation spells it. */
static const char *expect_key(TraceTable table, int column)
{
    return column == 0 ? SUBJECTS[table] : TRACE_COLUMNS[table][column].key;
}

static bool expect_has_column(TraceTable table, const char *key)
{
    for (const TraceColumn *column = TRACE_COLUMNS[table]; column->key; column++) {
        if (strcmp(column->key, key) == 0)
            return true;
    }
    return false;
}

/* Whether it is about how many rows match, and not about one row. */
static bool expect_is_counted(TraceTable table)
{
    return table == TRACE_ENTITY || table == TRACE_EVENT;
}

static int expect_list_ids(const char **ids, int count, const Label *labels, int label_count)
{
    for (int i = 0; i < label_count; i++) {
        ids[count] = NULL;
        if (names_find(ids, labels[i].id) == NONE)
            ids[count++] = labels[i].id;
    }
    ids[count] = NULL;
    return count;
}

/* A mistyped id would otherwise pass wherever "count" is 0. */
static bool expect_read_text(const Json *value, const TraceColumn *column, const Rules *rules,
                             Problems *problems)
{
    const char *ids[MAX_MOVES + MAX_COMBOS + 1];
    ids[0] = NULL;
    const Names *names = &rules->names;
    int count = 0;
    if (strcmp(column->key, "move") == 0 || strcmp(column->key, "buffered") == 0 ||
        strcmp(column->key, "from") == 0) {
        count = expect_list_ids(ids, count, names->moves, rules->move_count);
    } else if (strcmp(column->key, "kind") == 0) {
        count = expect_list_ids(ids, count, names->projectiles, rules->projectile_count);
        count = expect_list_ids(ids, count, names->explosions, rules->explosion_count);
        count = expect_list_ids(ids, count, names->combos, rules->combo_count);
    }
    int32_t index;
    if (column->names || count > 0)
        return json_choice(value, column->names ? column->names : ids, &index, problems);
    return json_expect(value, JSON_STRING, problems);
}

static bool expect_read_number(const Json *value, int64_t *number, Problems *problems)
{
    /* A script may print 7 / 31 to seventeen places. */
    return json_number_nearest(value, EXPECT_SCALE, (int64_t)EXPECT_SCALE * -INT32_MAX,
                               (int64_t)EXPECT_SCALE * INT32_MAX, number, problems);
}

static bool expect_read_range(const Json *value, Wanted *wanted, Problems *problems)
{
    wanted->low = INT64_MIN;
    wanted->high = INT64_MAX;
    JSON_EACH (end, value) {
        const bool low = strcmp(end->key, "min") == 0;
        if (!low && strcmp(end->key, "max") != 0)
            return json_error(problems, end, "unknown key; a range has \"min\" and \"max\"");
        if (!expect_read_number(end, low ? &wanted->low : &wanted->high, problems))
            return false;
    }
    if (value->count == 0 || wanted->low > wanted->high)
        return json_error(problems, value, "a range needs a \"min\" or a \"max\", in that order");
    return true;
}

static bool expect_read_wanted(const Json *value, const TraceColumn *column, const Rules *rules,
                               Wanted *wanted, Problems *problems)
{
    wanted->json = value;
    if (column->type == TRACE_FLAG) {
        bool truth = false;
        const bool read = json_bool(value, &truth, problems);
        wanted->low = truth;
        return read;
    }
    if (value->type == JSON_NULL)
        return true;
    if (column->type == TRACE_TEXT)
        return expect_read_text(value, column, rules, problems);
    if (value->type == JSON_OBJECT)
        return expect_read_range(value, wanted, problems);
    if (!expect_read_number(value, &wanted->low, problems))
        return false;
    /* What has no exact decimal matches when it is right to four places. */
    const bool inexact = column->type == TRACE_FRACTION || EXPECT_SCALE % column->scale != 0;
    const int64_t slack = inexact ? FOUR_DECIMALS - 1 : 0;
    wanted->high = wanted->low + slack;
    wanted->low -= slack;
    return true;
}

static bool expect_read_whole(const Json *value, int32_t min, int32_t max, int32_t *number,
                              Problems *problems)
{
    int64_t wide = *number;
    const bool read = !value || json_number(value, 1, min, max, &wide, problems);
    *number = (int32_t)wide;
    return read;
}

static void expect_read_columns(Expectation *expectation, const Rules *rules, Problems *problems)
{
    const TraceTable table = expectation->table;
    const char *keys[MAX_TRACE_COLUMNS + TRACE_TABLE_COUNT + 3] = { NULL };
    int columns = 0;
    for (; TRACE_COLUMNS[table][columns].key; columns++)
        keys[columns] = expect_key(table, columns);
    int count = columns;
    keys[count++] = "until";
    if (expect_is_counted(table))
        keys[count++] = "count";
    if (table != TRACE_WORLD)
        keys[count++] = "tick";
    for (int other = TRACE_FIGHTER; table == TRACE_WORLD && other < TRACE_TABLE_COUNT; other++)
        keys[count++] = SUBJECTS[other];

    bool asks = expect_is_counted(table);
    JSON_EACH (value, expectation->json) {
        char hint[NAMES_HINT_SIZE];
        const int column = names_find(keys, value->key);
        if (column == NONE && table == TRACE_WORLD && expect_has_column(TRACE_FIGHTER, value->key))
            json_error(problems, value, "this is a fighter's field; add \"seat\" to say whose");
        else if (column == NONE)
            json_error(problems, value, "unknown key; %s", names_hint(keys, value->key, hint));
        else if (column < columns && (column > 0 || expect_is_counted(table)))
            expect_read_wanted(value, &TRACE_COLUMNS[table][column], rules,
                               &expectation->wanted[column], problems);
        asks |= column != 0 && column < columns;
    }
    if (!asks)
        json_error(problems, expectation->json, "it expects nothing; add a field such as \"%s\"",
                   expect_key(table, 2));
}

static void expect_read_one(Expectation *expectation, const Json *json, const Rules *rules,
                            Ticks ticks, int seat_count, Problems *problems)
{
    *expectation = (Expectation){ .json = json, .count = NONE };
    if (!json_expect(json, JSON_OBJECT, problems))
        return;
    for (int table = TRACE_FIGHTER; table < TRACE_TABLE_COUNT; table++) {
        if (json_get(json, SUBJECTS[table]))
            expectation->table = (TraceTable)table;
    }
    if (!json_get(json, "tick"))
        json_error(problems, json, "\"tick\" is missing");
    expect_read_whole(json_get(json, "tick"), 0, ticks - 1, &expectation->tick, problems);
    expectation->until = expectation->tick;
    expect_read_whole(json_get(json, "until"), expectation->tick, ticks - 1, &expectation->until,
                      problems);
    if (expect_is_counted(expectation->table))
        expect_read_whole(json_get(json, "count"), 0, INT32_MAX, &expectation->count, problems);
    else
        expect_read_whole(json_get(json, "seat"), 1, seat_count, &expectation->seat, problems);
    expect_read_columns(expectation, rules, problems);
}

static int expect_compare(const void *a, const void *b)
{
    const Expectation *left = a;
    const Expectation *right = b;
    if (left->tick != right->tick)
        return left->tick - right->tick;
    return (left->json->start > right->json->start) - (left->json->start < right->json->start);
}

bool expect_read(Expectations *expectations, const Json *list, const Rules *rules, Ticks ticks,
                 int seat_count, Problems *problems)
{
    if (!list)
        return true;
    if (!json_expect(list, JSON_ARRAY, problems))
        return false;
    const int errors = problems->errors;
    expectations->items = memory_new((size_t)list->count + 1, sizeof(Expectation));
    JSON_EACH (json, list)
        expect_read_one(&expectations->items[expectations->count++], json, rules, ticks, seat_count,
                        problems);
    int64_t spanned = 0;
    for (int i = 0; i < expectations->count; i++)
        spanned += expectations->items[i].until - expectations->items[i].tick + 1;
    if (spanned > MAX_SPANNED_TICKS)
        json_error(problems, list, "together they last longer than the limit of %d ticks",
                   MAX_SPANNED_TICKS);
    qsort(expectations->items, (size_t)expectations->count, sizeof(Expectation), expect_compare);
    return problems->errors == errors;
}

void expect_free(Expectations *expectations)
{
    free(expectations->items);
    *expectations = (Expectations){ 0 };
}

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
