#include "batch/comparison_table.h"

#include "batch/comparison.h"

#include "batch/batch_table.h"
#include "batch/heat_map.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PAGE_WIDTH = 80,
    MAX_LISTED_VALUES = 30,
};

static void table_add_change(Text *text, const Change *change)
{
    Text raw = { 0 };
    text_printf(&raw, "%s %s -> %s", change->key, change->a, change->b);
    for (const char *byte = raw.bytes; *byte; byte++) {
        if (*byte != '"')
            text_add_bytes(text, byte, 1);
    }
    text_free(&raw);
}

static void table_add_values(Text *text, const Changes *values)
{
    text_add(text, values->count > 0 ? "Values\n" : "No number, flag or choice differs.\n");
    for (int i = 0; i < int_min(values->count, MAX_LISTED_VALUES); i++) {
        text_add(text, "  ");
        table_add_change(text, &values->items[i]);
        text_add(text, "\n");
    }
    if (values->count > MAX_LISTED_VALUES)
        text_printf(text, "  and %d more, which --format json lists\n",
                    values->count - MAX_LISTED_VALUES);
}

/* Adds to a list with commas, on a new line where it would pass the edge. */
static void table_add_item(Text *text, const char *item, bool first)
{
    const char *line = strrchr(text_string(text), '\n');
    const size_t column = line ? strlen(line + 1) : text->length;
    if (!first)
        text_add(text, column + strlen(", ,") + strlen(item) > PAGE_WIDTH ? ",\n    " : ", ");
    text_add(text, item);
}

static int table_move_end(const Changes *frames, int first)
{
    const Change *items = frames->items;
    int end = first;
    while (end < frames->count && strcmp(items[end].fighter, items[first].fighter) == 0 &&
           strcmp(items[end].move, items[first].move) == 0)
        end++;
    return end;
}

static bool table_same_changes(const Changes *frames, int first, int other)
{
    const int count = table_move_end(frames, first) - first;
    bool same = table_move_end(frames, other) - other == count;
    for (int i = 0; same && i < count; i++) {
        const Change *a = &frames->items[first + i];
        const Change *b = &frames->items[other + i];
        same = strcmp(a->move, b->move) == 0 && strcmp(a->key, b->key) == 0 &&
               strcmp(a->a, b->a) == 0 && strcmp(a->b, b->b) == 0;
    }
    return same;
}

/* Fighters whose move changed in the same way share an entry. */
static void table_add_frames(Text *text, const Changes *frames)
{
    text_add(text, frames->count > 0 ? "Frame data\n" : "The frame data is the same.\n");
    bool *listed = memory_new((size_t)frames->count + 1, sizeof *listed);
    Text item = { 0 };
    for (int first = 0; first < frames->count; first = table_move_end(frames, first)) {
        if (listed[first])
            continue;
        text_printf(text, "  %s: ", frames->items[first].move);
        for (int other = first; other < frames->count; other = table_move_end(frames, other)) {
            if (!table_same_changes(frames, first, other))
                continue;
            listed[other] = true;
            table_add_item(text, frames->items[other].fighter, other == first);
        }
        text_add(text, "\n    ");
        for (int i = first; i < table_move_end(frames, first); i++) {
            text_clear(&item);
            table_add_change(&item, &frames->items[i]);
            table_add_item(text, item.bytes, i == first);
        }
        text_add(text, "\n");
    }
    text_free(&item);
    free(listed);
}

/* Only what is beyond noise has any heat. */
static int table_heat(const Verdict *verdict, double points)
{
    const int least = points < 0 ? -1 : 1;
    const int heat = heat_map_heat(points) != 0 ? heat_map_heat(points) : least;
    return verdict->beyond_noise ? heat : 0;
}

static HeatCell table_cell(const void *context, int32_t fighter, int32_t opponent)
{
    const Comparison *comparison = context;
    HeatCell cell = { 0 };
    for (int i = 0; i < comparison->verdict_count; i++) {
        const Verdict *verdict = &comparison->verdicts[i];
        const int sign = (verdict->fighter == fighter && verdict->opponent == opponent) -
                         (verdict->fighter == opponent && verdict->opponent == fighter);
        if (sign == 0 || verdict->rates[0].matches == 0)
            continue;
        const double points = sign * HUNDRED * verdict->change;
        snprintf(cell.text, sizeof cell.text, lround(points) != 0 ? "%+4ld%c" : "%4ld%c",
                 lround(points), verdict->beyond_noise ? '*' : ' ');
        cell.heat = table_heat(verdict, points);
    }
    return cell;
}

static void table_add_rates(Text *text, const Comparison *comparison, bool colour)
{
    const Batch *batch = comparison->batches[0];
    const int width = heat_map_name_width(batch);
    text_printf(text, "%-*s       A       B   change\n", width, "Wins");
    for (int i = batch->plan.round_robin ? batch->pair_count : 0; i < comparison->verdict_count;
         i++) {
        const Verdict *verdict = &comparison->verdicts[i];
        if (verdict->rates[0].matches == 0)
            continue;
        text_add_padded(text, batch->fighters[verdict->fighter].id, width);
        text_printf(text, "%7.1f%%%7.1f%%%+9.1f +/-%4.1f", HUNDRED * verdict->rates[0].rate,
                    HUNDRED * verdict->rates[1].rate, HUNDRED * verdict->change,
                    HUNDRED * verdict->margin);
        if (verdict->beyond_noise) {
            text_add(text, "  ");
            heat_map_paint(text, "* beyond noise", table_heat(verdict, HUNDRED * verdict->change),
                           colour);
        }
        text_add(text, "\n");
    }
}

static double table_round_seconds(const Batch *batch)
{
    return (double)batch_total(batch, PAIR_ROUND_TICKS) /
           fmax((double)batch_total(batch, PAIR_ROUNDS), 1) / TICKS_PER_SECOND;
}

static void table_add_summary(Text *text, const Comparison *comparison)
{
    batch_add_heading(text, comparison->batches[0]);
    for (int i = 0; i < MAX_VARIANTS; i++) {
        char name[PATH_SIZE];
        text_clean(name, sizeof name, comparison->names[i]);
        text_printf(text, "%c is %s, where a round lasts %.1f seconds\n", 'A' + i, name,
                    table_round_seconds(comparison->batches[i]));
        batch_add_mishaps(text, comparison->batches[i]);
    }
    int beyond = 0;
    for (int i = 0; i < comparison->verdict_count; i++)
        beyond += comparison->verdicts[i].beyond_noise;
    if (beyond == 0)
        text_add(text, "No win rate moved by more than noise\n");
    else
        text_printf(text, "%d of %d win rates moved beyond noise\n", beyond,
                    comparison->verdict_count);
}

void comparison_add_table(Text *text, const Comparison *comparison, bool colour)
{
    const Batch *batch = comparison->batches[0];
    table_add_values(text, &comparison->values);
    text_add(text, "\n");
    table_add_frames(text, &comparison->frames);
    text_add(text, "\n");
    table_add_rates(text, comparison, colour);
    text_add(text, "\n");
    if (batch->plan.round_robin) {
        heat_map_add(text, batch, table_cell, comparison, colour);
        text_add(text, "The change in each row's wins, in points.   * more than noise\n\n");
    }
    table_add_summary(text, comparison);
}
