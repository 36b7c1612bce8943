#include "analysis/frames_report.h"

#include "base/number.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *key;
    size_t offset;
    int32_t scale;       /* 0 for a set of moves */
    const char *heading; /* NULL for one that the table leaves out */
    bool is_signed;
} FrameColumn;

static const FrameColumn COLUMNS[] = {
    { "commit", offsetof(FrameRow, commit), 1, "commit", false },
    { "hit_frame", offsetof(FrameRow, hit_frame), 1, "hit frame", false },
    { "damage", offsetof(FrameRow, damage), 1, "damage", false },
    { "on_hit", offsetof(FrameRow, on_hit), 1, "on hit", true },
    { "on_block", offsetof(FrameRow, on_block), 1, "on block", true },
    { "startup", offsetof(FrameRow, startup), 1, NULL, false },
    { "active", offsetof(FrameRow, active), 1, "active", false },
    { "hits", offsetof(FrameRow, hits), 1, NULL, false },
    { "reach", offsetof(FrameRow, reach), FIXED_ONE, "reach", false },
    { "distance", offsetof(FrameRow, distance), FIXED_ONE, NULL, false },
    { "punished_on_hit", offsetof(FrameRow, punished_on_hit), 0, "punished on hit by", false },
    { "punished_on_block", offsetof(FrameRow, punished_on_block), 0, "punished on block by",
      false },
    { "links", offsetof(FrameRow, links), 0, "links into", false },
};

static int32_t report_value(const FrameRow *row, const FrameColumn *column)
{
    int32_t value;
    memcpy(&value, (const char *)row + column->offset, sizeof(value));
    return value;
}

static bool report_is_air(const Rules *rules, const FrameRow *row)
{
    return rules->moves[row->move].where == WHERE_AIR;
}

static const char *report_button(const Rules *rules, const FrameRow *row)
{
    return BUTTON_NAMES[rules->moves[row->move].button];
}

static void report_add_moves(Text *text, const Rules *rules, int32_t fighter, int32_t moves,
                             const char *separator, void (*add)(Text *, const char *))
{
    const FighterKind *kind = &rules->fighters[fighter];
    bool begun = false;
    for (int i = 0; i < kind->move_count; i++) {
        if (!(moves & (1 << i)))
            continue;
        text_add(text, begun ? separator : "");
        add(text, rules->names.moves[kind->first_move + i].id);
        begun = true;
    }
}

int frames_label(const Rules *rules, const FrameRow *row, char label[FRAME_LABEL_SIZE])
{
    char stage[NUMBER_SIZE] = "";
    if (row->stage > 0)
        snprintf(stage, sizeof(stage), ", stage %d", row->stage);
    return snprintf(label, FRAME_LABEL_SIZE, "%s%s%s", rules->names.moves[row->move].id,
                    row->charged ? ", charged" : "", stage);
}

static void report_add_cell(Text *text, const FrameColumn *column, int32_t value)
{
    const int width = (int)strlen(column->heading) + 2;
    if (value == FRAMES_UNKNOWN)
        text_printf(text, "%*s", width, "-");
    else if (column->scale == FIXED_ONE)
        text_printf(text, "%*d.%02d", width - 3, value / FIXED_ONE, value % FIXED_ONE / HUNDRED);
    else
        text_printf(text, column->is_signed && value != 0 ? "%+*d" : "%*d", width, value);
}

static void report_add_figures(Text *text, const Rules *rules, const FrameRow *row, int width)
{
    char label[FRAME_LABEL_SIZE];
    frames_label(rules, row, label);
    text_add_padded(text, label, width);
    text_printf(text, "  %s%-4s", report_button(rules, row),
                report_is_air(rules, row) ? " air" : "");
    for (int i = 0; i < COUNT_OF(COLUMNS); i++) {
        if (COLUMNS[i].heading && COLUMNS[i].scale)
            report_add_cell(text, &COLUMNS[i], report_value(row, &COLUMNS[i]));
    }
    text_add(text, "\n");
}

static void report_add_notes(Text *text, const Rules *rules, int32_t fighter, const FrameRow *row,
                             int width)
{
    char label[FRAME_LABEL_SIZE];
    char digits[NUMBER_SIZE];
    frames_label(rules, row, label);
    if (row->distance != FRAMES_UNKNOWN && row->distance != FRAMES_DISTANCE) {
        text_add_padded(text, label, width);
        text_printf(text, "  measured %s apart, the nearest at which it connects\n",
                    number_format(row->distance, FIXED_ONE, digits));
        label[0] = '\0';
    }
    for (int i = 0; i < COUNT_OF(COLUMNS); i++) {
        const int32_t moves = report_value(row, &COLUMNS[i]);
        if (COLUMNS[i].scale || moves == 0)
            continue;
        text_add_padded(text, label, width);
        text_printf(text, "  %s ", COLUMNS[i].heading);
        report_add_moves(text, rules, fighter, moves, ", ", text_add);
        text_add(text, "\n");
        label[0] = '\0';
    }
}

void frames_add_table(Text *text, const Rules *rules, const FrameData *data)
{
    const Label *fighter = &rules->names.fighters[data->fighter];
    char label[FRAME_LABEL_SIZE];
    int width = (int)strlen("move");
    for (int i = 0; i < data->count; i++)
        width = int_max(width, frames_label(rules, &data->rows[i], label));

    text_printf(text, "%s (%s) against its mirror, 2.0 apart\n\n%-*s  button", fighter->name,
                fighter->id, width, "move");
    for (int i = 0; i < COUNT_OF(COLUMNS); i++) {
        if (COLUMNS[i].heading && COLUMNS[i].scale)
            text_printf(text, "  %s", COLUMNS[i].heading);
    }
    text_add(text, "\n");
    Text notes = { 0 };
    for (int i = 0; i < data->count; i++) {
        report_add_figures(text, rules, &data->rows[i], width);
        report_add_notes(&notes, rules, data->fighter, &data->rows[i], width);
    }
    if (notes.length > 0)
        text_printf(text, "\n%s", notes.bytes);
    text_free(&notes);
}

/* Leaves the object open. */
static void report_add_object(Text *text, const Rules *rules, int32_t fighter, const FrameRow *row)
{
    text_add(text, "{\"move\": ");
    text_add_json(text, rules->names.moves[row->move].id);
    for (int i = 0; i < COUNT_OF(COLUMNS); i++) {
        const int32_t value = report_value(row, &COLUMNS[i]);
        text_printf(text, ", \"%s\": ", COLUMNS[i].key);
        if (COLUMNS[i].scale == 0) {
            text_add(text, "[");
            report_add_moves(text, rules, fighter, value, ", ", text_add_json);
            text_add(text, "]");
        } else if (value == FRAMES_UNKNOWN) {
            text_add(text, "null");
        } else {
            text_add_scaled(text, value, COLUMNS[i].scale);
        }
    }
    text_printf(text, ", \"button\": \"%s\", \"air\": %s, \"stage\": %d, \"charged\": %s",
                report_button(rules, row), report_is_air(rules, row) ? "true" : "false", row->stage,
                row->charged ? "true" : "false");
}

/* Variants sit inside their move, so that "moves" has each id once. */
void frames_add_json(Text *text, const Rules *rules, const FrameData *data)
{
    text_add(text, "{\"fighter\": ");
    text_add_json(text, rules->names.fighters[data->fighter].id);
    text_add(text, ", \"moves\": [");
    for (int first = 0, next = 0; first < data->count; first = next) {
        text_add(text, first > 0 ? ",\n  " : "\n  ");
        report_add_object(text, rules, data->fighter, &data->rows[first]);
        text_add(text, ", \"variants\": [");
        for (next = first + 1;
             next < data->count && data->rows[next].move == data->rows[first].move; next++) {
            text_add(text, next > first + 1 ? ",\n    " : "\n    ");
            report_add_object(text, rules, data->fighter, &data->rows[next]);
            text_add(text, "}");
        }
        text_add(text, "]}");
    }
    text_add(text, "\n]}");
}

void frames_add_csv_header(Text *text)
{
    text_add(text, "fighter,move");
    for (int i = 0; i < COUNT_OF(COLUMNS); i++)
        text_printf(text, ",%s", COLUMNS[i].key);
    text_add(text, ",button,air,stage,charged\n");
}

void frames_add_csv(Text *text, const Rules *rules, const FrameData *data)
{
    Text moves = { 0 };
    for (const FrameRow *row = data->rows; row < data->rows + data->count; row++) {
        text_add_csv(text, rules->names.fighters[data->fighter].id);
        text_add(text, ",");
        text_add_csv(text, rules->names.moves[row->move].id);
        for (int i = 0; i < COUNT_OF(COLUMNS); i++) {
            const int32_t value = report_value(row, &COLUMNS[i]);
            text_add(text, ",");
            if (COLUMNS[i].scale == 0) {
                text_clear(&moves);
                report_add_moves(&moves, rules, data->fighter, value, " ", text_add);
                text_add_csv(text, text_string(&moves));
            } else if (value != FRAMES_UNKNOWN) {
                text_add_scaled(text, value, COLUMNS[i].scale);
            }
        }
        text_printf(text, ",%s,%s,%d,%s\n", report_button(rules, row),
                    report_is_air(rules, row) ? "true" : "false", row->stage,
                    row->charged ? "true" : "false");
    }
    text_free(&moves);
}
