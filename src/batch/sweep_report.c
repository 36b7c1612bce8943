#include "batch/sweep.h"

#include "base/number.h"
#include "batch/batch_report.h"
#include "batch/batch_table.h"
#include "batch/heat_map.h"

#include <string.h>

enum {
    SWEEP_FORMAT = 1
};

static const char *sweep_value(const Sweep *sweep, int point, char digits[NUMBER_SIZE])
{
    return number_format(sweep->points[point].value, sweep->variables.items[0].scale, digits);
}

/* Whether the point has a mark that starts so, and that came or went. */
static bool sweep_has_mark(const SweepPoint *point, const char *kind, bool came)
{
    bool has = false;
    for (int i = 0; i < point->marks.count; i++)
        has |=
            text_starts_with(point->marks.items[i].key, kind) && came == !point->marks.items[i].a;
    return has;
}

static void sweep_add_row(Table *table, const Sweep *sweep, int index)
{
    static const char *const KINDS[] = { "link", "punish", "infinite" };
    const SweepPoint *point = &sweep->points[index];
    const Variable *variable = &sweep->variables.items[0];
    const bool current =
        sweep->variables.count == 1 && !variable->derived && variable->value == point->value;
    char digits[NUMBER_SIZE];
    table_cell(table, "%s%s", current ? "> " : "", sweep_value(sweep, index, digits));
    heat_map_gauge(table, stats_rate(point->standings[sweep->subject]));
    Text marks = { 0 };
    for (int i = 0; i < 2 * COUNT_OF(KINDS); i++) {
        if (sweep_has_mark(point, KINDS[i / 2], i % 2 == 0))
            text_printf(&marks, "%c%c", "+-"[i % 2], "LPI"[i / 2]);
    }
    table_cell(table, "%s", text_string(&marks));
    text_free(&marks);
}

static bool sweep_same_mark(const Change *a, const Change *b)
{
    return strcmp(a->key, b->key) == 0 && !a->a == !b->a &&
           strcmp(a->a ? a->a : a->b, b->a ? b->a : b->b) == 0 &&
           (!a->move || strcmp(a->move, b->move) == 0);
}

/* Fighters with the same mark share a line. */
static void sweep_page_marks(Report *report, const Changes *marks)
{
    for (int i = 0; i < marks->count; i++) {
        const Change *mark = &marks->items[i];
        Text fighters = { 0 };
        bool listed = false;
        for (int j = 0; j < marks->count; j++) {
            if (!sweep_same_mark(mark, &marks->items[j]))
                continue;
            listed |= j < i;
            text_printf(&fighters, "%s%s", j > i ? ", " : "", marks->items[j].fighter);
        }
        const char *verb = mark->a ? "lost" : "NEW";
        const char *with = mark->a ? mark->a : mark->b;
        if (!listed && !mark->move)
            page_item(report, 1, "%s infinite, %s: %s", verb, with, fighters.bytes);
        else if (!listed && strcmp(mark->key, "link") == 0)
            page_item(report, 1, "%s link, %s into %s: %s", verb, mark->move, with, fighters.bytes);
        else if (!listed)
            page_item(report, 1, "%s punish, %s on %s by %s: %s", verb, mark->move,
                      strrchr(mark->key, '_') + 1, with, fighters.bytes);
        text_free(&fighters);
    }
}

static void sweep_page_everyone(Report *report, const Sweep *sweep)
{
    char digits[NUMBER_SIZE];
    Table table = { 0 };
    table_column(&table, COLUMN_TEXT, "");
    for (int i = 0; i < sweep->count; i++)
        table_column(&table, COLUMN_NUMBER, sweep_value(sweep, i, digits));
    for (int fighter = 0; fighter < sweep->batch->fighter_count; fighter++) {
        table_cell(&table, "%s", sweep->batch->fighters[fighter].id);
        for (int i = 0; i < sweep->count; i++) {
            const double points = HUNDRED * stats_rate(sweep->points[i].standings[fighter]).rate;
            table_cell(&table, "%.0f", points);
            table_paint(&table, heat_map_heat(points - 50));
        }
    }
    page_table(report, &table);
    page_line(report, "Each fighter's wins, in %%. The one that moves most is plotted below.");
    page_gap(report);
}

static void sweep_page(Report *report, const Sweep *sweep)
{
    char digits[NUMBER_SIZE];
    for (int i = 0; i < sweep->count; i++) {
        if (sweep->points[i].frames.count + sweep->points[i].marks.count > 0)
            page_line(report, "At %s", sweep_value(sweep, i, digits));
        changes_page_frames(report, &sweep->points[i].frames);
        sweep_page_marks(report, &sweep->points[i].marks);
    }
    page_gap(report);
    if (sweep->everyone && sweep->batch->plan.round_robin)
        sweep_page_everyone(report, sweep);
    Table table = { 0 };
    table_column(&table, COLUMN_NUMBER, "value");
    heat_map_gauge_columns(&table);
    table_column(&table, COLUMN_TEXT, "");
    for (int i = 0; i < sweep->count; i++)
        sweep_add_row(&table, sweep, i);
    page_title(report, "Wins of %s against %s", sweep->batch->fighters[sweep->subject].id,
               sweep->path);
    page_table(report, &table);
    page_line(report, "> the data's value   + new and - lost: L a link, P a punish, I an infinite");
    page_gap(report);
    batch_page_plan(report, sweep->batch);
    if (sweep->count < sweep->planned)
        page_line(report, "PARTIAL: %d of %d values were played", sweep->count, sweep->planned);
}

static void sweep_report_marks(Report *report, const Changes *marks)
{
    report_section(report, "marks");
    for (int i = 0; i < marks->count; i++) {
        const Change *mark = &marks->items[i];
        report_object(report, NULL);
        report_text(report, "kind", mark->key);
        report_flag(report, "appears", !mark->a);
        report_text(report, "fighter", mark->fighter);
        report_text(report, "move", mark->move);
        report_text(report, "with", mark->a ? mark->a : mark->b);
        report_end(report);
    }
    report_end(report);
}

/* Each fighter that played all its pairs. CSV has the value on every line. */
static void sweep_report_fighters(Report *report, const Sweep *sweep, const SweepPoint *point)
{
    for (int fighter = 0; fighter < sweep->batch->fighter_count; fighter++) {
        if (!sweep->everyone && fighter != sweep->subject)
            continue;
        const bool header = report->header;
        report_object(report, NULL);
        if (report->format == FORMAT_CSV)
            report_scaled(report, "value", point->value, sweep->variables.items[0].scale);
        report_text(report, "fighter", sweep->batch->fighters[fighter].id);
        stats_report(report, point->standings[fighter]);
        report_end(report);
        if (header)
            return;
    }
}

static void sweep_report_json(Report *report, const Sweep *sweep)
{
    report_object(report, NULL);
    report_int(report, "format", SWEEP_FORMAT);
    report_text(report, "path", sweep->path);
    report_text(report, "fighter", sweep->batch->fighters[sweep->subject].id);
    batch_report_plan(report, &sweep->batch->plan);
    report_flag(report, "partial", sweep->count < sweep->planned);
    report_section(report, "points");
    for (const SweepPoint *point = sweep->points; point < sweep->points + sweep->count; point++) {
        report_object(report, NULL);
        report_scaled(report, "value", point->value, sweep->variables.items[0].scale);
        stats_report(report, point->standings[sweep->subject]);
        report_section(report, "fighters");
        sweep_report_fighters(report, sweep, point);
        report_end(report);
        changes_report(report, "frames", &point->frames);
        sweep_report_marks(report, &point->marks);
        report_end(report);
    }
    report_end(report);
    report_end(report);
}

void sweep_report(Report *report, const Sweep *sweep)
{
    if (report->format == FORMAT_JSON) {
        sweep_report_json(report, sweep);
    } else if (report->format == FORMAT_CSV) {
        report->header = true;
        for (int i = -1; i < sweep->count; i++)
            sweep_report_fighters(report, sweep, &sweep->points[int_max(i, 0)]);
    } else {
        sweep_page(report, sweep);
    }
}
