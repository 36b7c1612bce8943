/* Combos as a table for people, as JSON, and as scenario files. */
#ifndef ANALYSIS_COMBOS_REPORT_H
#define ANALYSIS_COMBOS_REPORT_H

#include "analysis/combo_list.h"
#include "report/report.h"

void combos_report_page(Report *report, const Rules *rules, int32_t fighter, int32_t defender,
                        const ComboList *list);

/* One object. `scenario` is the file that holds the route, or NULL. */
void combos_report_route(Report *report, const Rules *rules, const Finding *finding,
                         const char *scenario);

/* Writes FIGHTER-NN.json into the folder, and gives its path. */
bool combos_write(const GameData *data, const Finding *finding, const char *folder, int number,
                  char path[PATH_SIZE], Problems *problems);

/* The same as a trial for the dojo. False with no error if a trial's opponent, who only stands
 * there, does not allow the route: it needs a counter hit, say. */
bool combos_write_trial(const GameData *data, const Finding *finding, const char *folder,
                        int number, char path[PATH_SIZE], Problems *problems);

#endif
