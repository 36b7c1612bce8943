/* A solved situation for people and for programs, and its cells as scenarios. */
#ifndef ANALYSIS_SOLUTION_REPORT_H
#define ANALYSIS_SOLUTION_REPORT_H

#include "analysis/solution.h"
#include "report/report.h"

void solution_report(Report *report, const Solution *solution);

/* From -MAX_HEAT to MAX_HEAT, by the payoff's size among the table's. */
int solution_heat(const Solution *solution, double payoff);

/* Saves each cell as ROW-COLUMN.json. The match stands at the situation. */
bool solution_write_cells(const Solution *solution, const Match *match, const char *folder,
                          Problems *problems);

#endif
