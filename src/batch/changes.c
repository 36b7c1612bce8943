#include "batch/changes.h"

#include "analysis/frames_report.h"
#include "load/find.h"
#include "load/tunables.h"
#include "report/page.h"
#include "json/tree.h"

#include <stdlib.h>
#include <string.h>

static const char *changes_keep(Changes *changes, const char *string)
{
    return string ? arena_string(&changes->strings, string, strlen(string)) : NULL;
}

void changes_add(Changes *changes, Change change)
{
    changes->items =
        memory_grow(changes->items, changes->count, &changes->capacity, sizeof(Change));
    changes->items[changes->count++] =
        (Change){ changes_keep(changes, change.fighter), changes_keep(changes, change.move),
                  changes_keep(changes, change.key), changes_keep(changes, change.a),
                  changes_keep(changes, change.b) };
}

/* Takes the two values' texts over. */
static void changes_note(Changes *changes, Change change, Text values[2])
{
    change.a = values[0].length > 0 ? values[0].bytes : "null";
    change.b = values[1].length > 0 ? values[1].bytes : "null";
    if (strcmp(change.a, change.b) != 0)
        changes_add(changes, change);
    text_free(&values[0]);
    text_free(&values[1]);
}

static int changes_order(const void *a, const void *b)
{
    return strcmp(((const Tunable *)a)->path, ((const Tunable *)b)->path);
}

void changes_of_values(Changes *changes, const GameData *a, const GameData *b)
{
    Tunables lists[2] = { 0 };
    for (int side = 0; side < 2; side++) {
        tunables_list(side == 0 ? a : b, &lists[side]);
        qsort(lists[side].items, (size_t)lists[side].count, sizeof(Tunable), changes_order);
    }
    for (int i = 0, j = 0; i < lists[0].count || j < lists[1].count;) {
        int order = i < lists[0].count ? -1 : 1;
        if (i < lists[0].count && j < lists[1].count)
            order = changes_order(&lists[0].items[i], &lists[1].items[j]);
        const Tunable *both[2] = { order <= 0 ? &lists[0].items[i++] : NULL,
                                   order >= 0 ? &lists[1].items[j++] : NULL };
        Change change = { 0 };
        Text values[2] = { 0 };
        for (int side = 0; side < 2; side++) {
            if (!both[side])
                continue;
            change.key = both[side]->path;
            field_format(&both[side]->field, both[side]->value, &values[side]);
        }
        changes_note(changes, change, values);
    }
    tunables_free(&lists[0]);
    tunables_free(&lists[1]);
}

void changes_reach(const GameData *a, const GameData *b, bool kinds[MAX_KINDS])
{
    Changes values = { 0 };
    changes_of_values(&values, a, b);
    memset(kinds, 0, MAX_KINDS * sizeof *kinds);
    for (int i = 0; i < values.count; i++) {
        const char *path = values.items[i].key;
        const char *id = text_starts_with(path, "fighters.") ? strchr(path, '.') + 1 : NULL;
        for (int kind = 0; kind < a->rules.fighter_count; kind++) {
            const char *own = a->rules.names.fighters[kind].id;
            kinds[kind] |= !id || (text_starts_with(id, own) && id[strlen(own)] == '.');
        }
    }
    changes_free(&values);
}

/* Every way of doing a move, by its label. The report is the source, so no field is left out. */
typedef struct {
    Json *report;
    const Json *rows[MAX_FRAME_ROWS];
    char labels[MAX_FRAME_ROWS][FRAME_LABEL_SIZE];
    int count;
} Sheet;

static void changes_measure(Sheet *sheet, const Rules *rules, const char *fighter)
{
    const FrameData *data = frames_of(rules, rules_find_fighter(rules, fighter));
    Text text = { 0 };
    Problems problems = { 0 };
    frames_report(&(Report){ .text = &text, .format = FORMAT_JSON }, rules, data);
    sheet->report = json_parse(NULL, text_string(&text), &problems);
    JSON_EACH (move, json_get(sheet->report, "moves")) {
        sheet->rows[sheet->count++] = move;
        JSON_EACH (variant, json_get(move, "variants")) {
            sheet->rows[sheet->count++] = variant;
        }
    }
    for (int i = 0; i < sheet->count; i++)
        frames_label(rules, &data->rows[i], sheet->labels[i]);
    text_free(&text);
}

static const Json *changes_find_row(const Sheet *sheet, const char *label)
{
    for (int i = 0; i < sheet->count; i++) {
        if (strcmp(sheet->labels[i], label) == 0)
            return sheet->rows[i];
    }
    return NULL;
}

/* A row that one side lacks is a single change, of its "move". */
static void changes_of_row(Changes *changes, Change change, const Json *a, const Json *b)
{
    JSON_EACH (member, a ? a : b) {
        if (strcmp(member->key, "variants") == 0 || strcmp(member->key, "table") == 0 ||
            (!(a && b) && strcmp(member->key, "move") != 0))
            continue;
        Text values[2] = { 0 };
        if (a)
            json_write(member, &values[0]);
        if (b)
            json_write(json_get(b, member->key), &values[1]);
        change.key = member->key;
        changes_note(changes, change, values);
    }
}

void changes_of_frames(Changes *changes, const GameData *a, const GameData *b, const Batch *batch)
{
    for (int fighter = 0; fighter < batch->fighter_count; fighter++) {
        Change change = { .fighter = batch->fighters[fighter].id };
        Sheet *sheets = memory_new(2, sizeof *sheets);
        changes_measure(&sheets[0], &a->rules, change.fighter);
        changes_measure(&sheets[1], &b->rules, change.fighter);
        for (int i = 0; i < sheets[0].count; i++) {
            change.move = sheets[0].labels[i];
            changes_of_row(changes, change, sheets[0].rows[i],
                           changes_find_row(&sheets[1], change.move));
        }
        for (int i = 0; i < sheets[1].count; i++) {
            change.move = sheets[1].labels[i];
            if (!changes_find_row(&sheets[0], change.move))
                changes_of_row(changes, change, NULL, sheets[1].rows[i]);
        }
        json_free(sheets[0].report);
        json_free(sheets[1].report);
        free(sheets);
    }
}

void changes_report(Report *report, const char *key, const Changes *changes)
{
    report_section(report, key);
    for (int i = 0; i < changes->count; i++) {
        const Change *change = &changes->items[i];
        report_object(report, NULL);
        if (change->fighter) {
            report_text(report, "fighter", change->fighter);
            report_text(report, "move", change->move);
        }
        report_text(report, change->fighter ? "field" : "path", change->key);
        report_json(report, "a", change->a);
        report_json(report, "b", change->b);
        report_end(report);
    }
    report_end(report);
}

static void changes_spell(Text *text, const Change *change)
{
    Text raw = { 0 };
    text_printf(&raw, "%s %s -> %s", change->key, change->a, change->b);
    for (const char *byte = raw.bytes; *byte; byte++) {
        if (*byte != '"')
            text_add_bytes(text, byte, 1);
    }
    text_free(&raw);
}

void changes_page_values(Report *report, const Changes *values, int limit)
{
    for (int i = 0; i < int_min(values->count, limit); i++) {
        Text item = { 0 };
        changes_spell(&item, &values->items[i]);
        page_item(report, 1, "%s", item.bytes);
        text_free(&item);
    }
    if (values->count > limit)
        page_item(report, 1, "and %d more, which --format json lists", values->count - limit);
}

static int changes_move_end(const Changes *frames, int first)
{
    const Change *items = frames->items;
    int end = first;
    while (end < frames->count && strcmp(items[end].fighter, items[first].fighter) == 0 &&
           strcmp(items[end].move, items[first].move) == 0)
        end++;
    return end;
}

static bool changes_are_alike(const Changes *frames, int first, int other)
{
    const int count = changes_move_end(frames, first) - first;
    bool same = changes_move_end(frames, other) - other == count;
    for (int i = 0; same && i < count; i++) {
        const Change *a = &frames->items[first + i];
        const Change *b = &frames->items[other + i];
        same = strcmp(a->move, b->move) == 0 && strcmp(a->key, b->key) == 0 &&
               strcmp(a->a, b->a) == 0 && strcmp(a->b, b->b) == 0;
    }
    return same;
}

void changes_page_frames(Report *report, const Changes *frames)
{
    bool *listed = memory_new((size_t)frames->count + 1, sizeof *listed);
    Text list = { 0 };
    for (int first = 0; first < frames->count; first = changes_move_end(frames, first)) {
        if (listed[first])
            continue;
        text_clear(&list);
        for (int other = first; other < frames->count; other = changes_move_end(frames, other)) {
            if (!changes_are_alike(frames, first, other))
                continue;
            listed[other] = true;
            text_printf(&list, "%s%s", other > first ? ", " : "", frames->items[other].fighter);
        }
        page_item(report, 1, "%s: %s", frames->items[first].move, text_string(&list));
        text_clear(&list);
        for (int i = first; i < changes_move_end(frames, first); i++) {
            text_add(&list, i > first ? ", " : "");
            changes_spell(&list, &frames->items[i]);
        }
        page_item(report, 2, "%s", text_string(&list));
    }
    text_free(&list);
    free(listed);
}

void changes_free(Changes *changes)
{
    free(changes->items);
    arena_free(&changes->strings);
    *changes = (Changes){ 0 };
}
