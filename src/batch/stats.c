#include "batch/stats.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

static const double Z_95 = 1.959964;

Rate stats_rate(Standing standing)
{
    const int64_t matches = standing.wins + standing.losses + standing.draws;
    if (matches == 0)
        return (Rate){ 0, 0.5, 0, 1 };
    const double n = (double)matches;
    const double rate = ((double)standing.wins + (double)standing.draws / 2) / n;
    const double pull = Z_95 * Z_95 / n;
    const double middle = (rate + pull / 2) / (1 + pull);
    const double margin = sqrt(pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull);
    return (Rate){ matches, rate, fmax(middle - margin, 0), fmin(middle + margin, 1) };
}

void stats_report_rate(Report *report, const char *key, Standing standing)
{
    const Rate rate = stats_rate(standing);
    report_real(report, key, rate.matches > 0 ? rate.rate : NAN);
    report_real(report, "low", rate.matches > 0 ? rate.low : NAN);
    report_real(report, "high", rate.matches > 0 ? rate.high : NAN);
}

void stats_report(Report *report, Standing standing)
{
    report_int(report, "matches", standing.wins + standing.losses + standing.draws);
    report_int(report, "wins", standing.wins);
    report_int(report, "losses", standing.losses);
    report_int(report, "draws", standing.draws);
    stats_report_rate(report, "win_rate", standing);
}

void stats_rank(const Batch *batch, int32_t order[MAX_KINDS])
{
    double rates[MAX_KINDS];
    for (int fighter = 0; fighter < batch->fighter_count; fighter++) {
        rates[fighter] = stats_rate(batch_standing(batch, fighter, NONE)).rate;
        int place = fighter;
        for (; place > 0 && rates[order[place - 1]] < rates[fighter]; place--)
            order[place] = order[place - 1];
        order[place] = fighter;
    }
}

double stats_ratio(int64_t part, int64_t whole)
{
    return whole > 0 ? (double)part / (double)whole : NAN;
}

double stats_margin(Shift shift, int64_t matches)
{
    const double n = fmax((double)matches, 1);
    const double spread = (double)shift.squares - (double)shift.sum * (double)shift.sum / n;
    return Z_95 * sqrt(fmax(spread, 0)) / (2 * n);
}

/* McNemar's test, widened to draws. One win comes off for continuity. */
double stats_chance(Shift shift)
{
    if (shift.sum == 0)
        return 1;
    const double excess = fmax(fabs((double)shift.sum) - 2, 0);
    return erfc(excess / sqrt(2 * (double)shift.squares));
}

typedef struct {
    double chance;
    int index;
} RankedChance;

static int stats_compare(const void *a, const void *b)
{
    const double first = ((const RankedChance *)a)->chance;
    const double second = ((const RankedChance *)b)->chance;
    return (first > second) - (first < second);
}

void stats_correct(double chances[], int count)
{
    RankedChance *ranked = memory_new((size_t)count, sizeof *ranked);
    for (int i = 0; i < count; i++)
        ranked[i] = (RankedChance){ chances[i], i };
    qsort(ranked, (size_t)count, sizeof *ranked, stats_compare);
    double highest = 0;
    for (int rank = 0; rank < count; rank++) {
        highest = fmax(highest, ranked[rank].chance * (count - rank));
        chances[ranked[rank].index] = fmin(highest, 1);
    }
    free(ranked);
}
