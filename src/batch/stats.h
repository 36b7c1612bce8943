/* Win rates with their intervals, and telling a change from noise. */
#ifndef BATCH_STATS_H
#define BATCH_STATS_H

#include "batch/batch.h"
#include "report/report.h"

/* A share of the matches, in which a draw is half a win, with its 95% Wilson interval. */
typedef struct {
    int64_t matches;
    double rate, low, high;
} Rate;

Rate stats_rate(Standing standing);

/* As members of a report: a win rate with its "low" and "high"; and that after its counts. */
void stats_report_rate(Report *report, const char *key, Standing standing);
void stats_report(Report *report, Standing standing);

/* A batch's fighters by their win rates, best first. */
void stats_rank(const Batch *batch, int32_t order[MAX_KINDS]);

/* NAN if the whole is nothing. */
double stats_ratio(int64_t part, int64_t whole);

/* How one side's results moved between two plays of the same seeds, in half wins. */
typedef struct {
    int64_t sum;
    int64_t squares;
} Shift;

/* Half the width of the 95% interval of the change in win rate. */
double stats_margin(Shift shift, int64_t matches);

/* The chance of a shift at least this large if each change were as likely to go either way. */
double stats_chance(Shift shift);

/* Holm's correction, in place: by the results, one false alarm among all the tests is no likelier
 * than the level that they are held to. */
void stats_correct(double chances[], int count);

#endif
