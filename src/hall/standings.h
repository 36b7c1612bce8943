/* The operator's report: the ratings, and the hall's matches in the form that `sim` gives. */
#ifndef HALL_STANDINGS_H
#define HALL_STANDINGS_H

#include "batch/batch_report.h"
#include "hall/database.h"

/* A line of CSV is about a player, or for any but NONE about what `rows` says. */
void standings_report(Report *report, Database *database, int rows);

#endif
