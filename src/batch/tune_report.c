#include "batch/tune.h"

#include "batch/batch_report.h"
#include "batch/batch_table.h"
#include "batch/changes.h"
#include "batch/heat_map.h"
#include "batch/styles.h"

#include <inttypes.h>
#include <math.h>

enum {
    TUNE_FORMAT = 1
};

static const char *const OUTCOME_NAMES[] = { "met", "out_of_reach", "unconfirmed", "interrupted" };

static Standing tune_standing(const Goal *goal, const Batch *played)
{
    return played ? goal_standing(goal, played) : (Standing){ 0 };
}

static bool tune_meets(const Tune *tune, const Goal *goal)
{
    const Rate rate = stats_rate(tune_standing(goal, tune->after));
    return rate.matches > 0 && goal_miss(goal, tune->after) <= 1 + 1e-9;
}

static void tune_report_goal(Report *report, const Tune *tune, const Batch *batch, const Goal *goal)
{
    const Rate before = stats_rate(tune_standing(goal, tune->before));
    report_object(report, NULL);
    report_text(report, "fighter", batch->fighters[goal->fighter].id);
    report_text(report, "opponent",
                goal->opponent == NONE ? NULL : batch->fighters[goal->opponent].id);
    report_real(report, "wanted", goal->rate);
    report_real(report, "before", before.matches > 0 ? before.rate : NAN);
    stats_report_rate(report, "after", tune_standing(goal, tune->after));
    report_flag(report, "met", tune_meets(tune, goal));
    report_text(report, "style", goal->style == NONE ? NULL : batch->plan.styles[goal->style]);
    report_real(report, "within", goal->within);
    report_end(report);
}

static void tune_report_json(Report *report, const Tune *tune, const Batch *batch,
                             const Changes changes[2])
{
    report_object(report, NULL);
    report_int(report, "format", TUNE_FORMAT);
    report_text(report, "outcome", OUTCOME_NAMES[tune->outcome]);
    report_real(report, "tolerance", tune->goals.items[0].within);
    report_printf(report, "search_seed", "%" PRIu64, batch->plan.seed);
    batch_report_plan(report, tune->after ? &tune->after->plan : &batch->plan);
    report_int(report, "confirmations", tune->confirmations);
    report_list(report, "held");
    for (int i = 0; i < tune->variables.count; i++) {
        if (tune->held[i])
            report_text(report, NULL, tune->variables.items[i].path);
    }
    report_end(report);
    changes_report(report, "values", &changes[0]);
    changes_report(report, "frames", &changes[1]);
    report_section(report, "goals");
    for (int i = 0; i < tune->goals.count; i++)
        tune_report_goal(report, tune, batch, &tune->goals.items[i]);
    report_end(report);
    if (tune->after)
        styles_report(report, tune->after);
    report_end(report);
}

static void tune_page_goals(Report *report, const Tune *tune, const Batch *batch)
{
    static const char *const HEADINGS[] = { "wanted", "before", "after", "95% interval" };
    Table table = { 0 };
    table_column(&table, COLUMN_TEXT, "Wins");
    for (int i = 0; i < COUNT_OF(HEADINGS); i++)
        table_column(&table, COLUMN_NUMBER, HEADINGS[i]);
    table_column(&table, COLUMN_TEXT, "");
    for (int i = 0; tune->after && i < tune->goals.count; i++) {
        const Goal *goal = &tune->goals.items[i];
        const Rate rates[2] = { goal_rate(goal, tune->before), goal_rate(goal, tune->after) };
        const char *id = batch->fighters[goal->fighter].id;
        if (goal->opponent != NONE)
            table_cell(&table, "%s against %s", id, batch->fighters[goal->opponent].id);
        else if (goal->style != NONE)
            table_cell(&table, "%s under %s", id, batch->plan.styles[goal->style]);
        else
            table_cell(&table, "%s", id);
        table_cell(&table, "%.1f%% +-%.0f", HUNDRED * goal->rate, HUNDRED * goal->within);
        for (int when = 0; when < 2; when++) {
            table_cell(&table, "%.1f%%", HUNDRED * rates[when].rate);
            table_paint(&table, heat_map_heat(HUNDRED * (rates[when].rate - goal->rate)));
        }
        table_cell(&table, "%.1f to %5.1f", HUNDRED * rates[1].low, HUNDRED * rates[1].high);
        table_cell(&table, "%s", tune_meets(tune, goal) ? "" : "missed");
    }
    page_table(report, &table);
}

static void tune_page_limits(Report *report, const Tune *tune)
{
    for (int i = 0; i < tune->variables.count; i++) {
        const Variable *variable = &tune->variables.items[i];
        const int32_t value = tune->setting.values[i];
        if (tune->held[i])
            page_item(report, 1,
                      "%s is held back: further on, the data gains an infinite or does not load",
                      variable->path);
        else if (tune->outcome != TUNE_MET && (value == variable->low || value == variable->high))
            page_item(report, 1, "%s is at the end of its range", variable->path);
    }
}

static void tune_page_outcome(Report *report, const Tune *tune)
{
    if (tune->outcome == TUNE_MET)
        page_line(report, "Every goal is met, on a seed that was not searched");
    else if (tune->outcome == TUNE_OUT_OF_REACH)
        page_line(report,
                  "The goal is out of reach within these ranges. This is the best that was found");
    else if (tune->outcome == TUNE_UNCONFIRMED)
        page_line(report, "Not confirmed: a goal is missed, but within noise. Try more --matches");
    else
        page_line(report, "Interrupted. This is the best so far, on the search's own seed");
    if (tune->confirmations > 1)
        page_line(report, "That is fresh seed number %d; each one before it led to another step",
                  tune->confirmations);
    tune_page_limits(report, tune);
}

static void tune_page(Report *report, const Tune *tune, const Batch *batch,
                      const Changes changes[2], const char *usage)
{
    page_title(report, changes[0].count > 0 ? "Patch notes" : "Patch notes: nothing changes");
    changes_page_values(report, &changes[0], changes[0].count);
    page_gap(report);
    if (changes[1].count > 0)
        page_line(report, "Frame data");
    changes_page_frames(report, &changes[1]);
    page_gap(report);
    if (tune->after && tune->goals.items[0].opponent == NONE)
        styles_page(report, tune->after, "after");
    tune_page_goals(report, tune, batch);
    page_gap(report);
    if (tune->after)
        batch_page_plan(report, tune->after);
    tune_page_outcome(report, tune);
    if (usage)
        page_line(report, "Play it with %s", usage);
}

void tune_report(Report *report, const Tune *tune, const Batch *batch, const char *usage)
{
    Changes changes[2] = { 0 };
    changes_of_values(&changes[0], tune->base, tune->tuned);
    changes_of_frames(&changes[1], tune->base, tune->tuned, batch);
    if (report->format == FORMAT_JSON) {
        tune_report_json(report, tune, batch, changes);
    } else if (report->format == FORMAT_CSV) {
        report->header = true;
        for (int i = -1; i < tune->goals.count; i++)
            tune_report_goal(report, tune, batch, &tune->goals.items[int_max(i, 0)]);
    } else {
        tune_page(report, tune, batch, changes, usage);
    }
    changes_free(&changes[0]);
    changes_free(&changes[1]);
}
