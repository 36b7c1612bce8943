/* How far a batch's results depend on the CPU style that played them. */
#ifndef BATCH_STYLES_H
#define BATCH_STYLES_H

#include "batch/stats.h"
#include "report/report.h"

/* These write nothing for a batch without styles. */

/* JSON or CSV members: one fighter's range over the styles, and its results under one. */
void styles_report_range(Report *report, const Batch *batch, int32_t fighter);
void styles_report_fighter(Report *report, const Batch *batch, int style, int32_t fighter);

/* The JSON's "styles". */
void styles_report(Report *report, const Batch *batch);

/* A table of fighters against styles, with `corner` above their ids. */
void styles_page(Report *report, const Batch *batch, const char *corner);

#endif
