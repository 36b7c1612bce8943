#include "batch/heat_map.h"

#include <math.h>
#include <string.h>

enum {
    CELL_WIDTH = 5,
    MIN_NAME_WIDTH = 8,
    GAUGE_WIDTH = 41,
};

static const double THRESHOLDS[MAX_HEAT] = { 2.5, 7.5, 15, 30 };

int heat_map_heat(double points)
{
    int heat = 0;
    while (heat < MAX_HEAT && fabs(points) > THRESHOLDS[heat])
        heat++;
    return points < 0 ? -heat : heat;
}

/* An id and a space. Only plain text is short of room, and cuts it. */
static const char *heat_map_name(Text *name, const Report *report, const char *id, int width)
{
    text_clear(name);
    text_add_padded(name, id, report->format == FORMAT_MARKDOWN ? ID_SIZE : width);
    text_add(name, " ");
    return name->bytes;
}

void heat_map_page(Report *report, const Batch *batch, HeatSource *source, const void *context)
{
    const int count = batch->fighter_count;
    int width = 0;
    Text name = { 0 };
    Table table = { .tight = true };
    table_column(&table, COLUMN_TEXT, "");
    for (int i = 0; i < count; i++) {
        table_column(&table, COLUMN_NUMBER,
                     heat_map_name(&name, report, batch->fighters[i].id, CELL_WIDTH - 1));
        width = int_max(width, (int)strlen(batch->fighters[i].id));
    }
    table_column(&table, COLUMN_NUMBER, "  all  ");
    width = int_max(int_min(width, PAGE_WIDTH - (count + 1) * CELL_WIDTH - 4), MIN_NAME_WIDTH);
    for (int fighter = 0; fighter < count; fighter++) {
        table_cell(&table, "%s", heat_map_name(&name, report, batch->fighters[fighter].id, width));
        for (int opponent = 0; opponent <= count; opponent++) {
            if (!source(&table, context, fighter, opponent < count ? opponent : NONE))
                table_cell(&table, "  .  ");
        }
    }
    page_table(report, &table);
    text_free(&name);
}

void heat_map_gauge_columns(Table *table)
{
    table_column(table, COLUMN_NUMBER, "wins");
    table_column(table, COLUMN_NUMBER, "95% interval");
    table_column(table, COLUMN_DRAWING, "0%                 50%               100%");
}

void heat_map_gauge(Table *table, Rate rate)
{
    const int low = (int)lround(rate.low * (GAUGE_WIDTH - 1));
    const int span = (int)lround(rate.high * (GAUGE_WIDTH - 1)) - low + 1;
    char line[GAUGE_WIDTH + 1] = "";
    memset(line, '.', GAUGE_WIDTH);
    line[GAUGE_WIDTH / 2] = '|';
    memset(line + low, '=', (size_t)span);
    line[lround(rate.rate * (GAUGE_WIDTH - 1))] = 'O';
    table_cell(table, "%.1f%%", HUNDRED * rate.rate);
    table_cell(table, "%.1f to %5.1f", HUNDRED * rate.low, HUNDRED * rate.high);
    table_cell(table, "%s", line);
    table_paint_part(table, heat_map_heat(HUNDRED * rate.rate - 50), low, span);
}
