#include "batch/heat_map.h"

#include <math.h>
#include <string.h>

enum {
    PAGE_WIDTH = 80,
    CELL_WIDTH = 5,
    MIN_NAME_WIDTH = 8,
    DARK_INK = 16,
    LIGHT_INK = 231,
};

/* Blue through grey to orange, which colour-blind readers can tell apart. */
static const int BACKGROUNDS[2 * MAX_HEAT + 1] = { 25, 32, 74, 152, 253, 223, 215, 208, 166 };
static const double THRESHOLDS[MAX_HEAT] = { 2.5, 7.5, 15, 30 };

int heat_map_heat(double points)
{
    int heat = 0;
    while (heat < MAX_HEAT && fabs(points) > THRESHOLDS[heat])
        heat++;
    return points < 0 ? -heat : heat;
}

void heat_map_paint(Text *text, const char *string, int heat, bool colour)
{
    const int ink = heat == MAX_HEAT || heat <= 1 - MAX_HEAT ? LIGHT_INK : DARK_INK;
    if (colour)
        text_printf(text, "\x1B[38;5;%d;48;5;%dm%s\x1B[m", ink, BACKGROUNDS[heat + MAX_HEAT],
                    string);
    else
        text_add(text, string);
}

int heat_map_name_width(const Batch *batch)
{
    int width = MIN_NAME_WIDTH;
    for (int i = 0; i < batch->fighter_count; i++)
        width = int_max(width, (int)strlen(batch->fighters[i].id));
    return width;
}

static void heat_map_add_cell(Text *text, HeatCell cell, bool colour)
{
    if (cell.text[0])
        heat_map_paint(text, cell.text, cell.heat, colour);
    else
        text_add(text, "  .  ");
}

void heat_map_add(Text *text, const Batch *batch, HeatSource *source, const void *context,
                  bool colour)
{
    const int count = batch->fighter_count;
    const int room = PAGE_WIDTH - (count + 1) * CELL_WIDTH - 4;
    const int width = int_min(heat_map_name_width(batch), int_max(room, MIN_NAME_WIDTH));
    text_printf(text, "%*s", width + 1, "");
    for (int i = 0; i < count; i++) {
        text_add_padded(text, batch->fighters[i].id, CELL_WIDTH - 1);
        text_add(text, " ");
    }
    text_add(text, "  all\n");
    for (int fighter = 0; fighter < count; fighter++) {
        text_add_padded(text, batch->fighters[fighter].id, width);
        text_add(text, " ");
        for (int opponent = 0; opponent < count; opponent++)
            heat_map_add_cell(text, source(context, fighter, opponent), colour);
        text_add(text, "  ");
        heat_map_add_cell(text, source(context, fighter, NONE), colour);
        while (text->bytes[text->length - 1] == ' ')
            text->bytes[--text->length] = '\0';
        text_add(text, "\n");
    }
}
