#include "analysis/frames_report.h"

#include "base/number.h"
#include "report/page.h"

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

static int32_t frames_value(const FrameRow *row, const FrameColumn *column)
{
    int32_t value;
    memcpy(&value, (const char *)row + column->offset, sizeof(value));
    return value;
}

static MoveSet frames_set(const FrameRow *row, const FrameColumn *column)
{
    MoveSet moves;
    memcpy(&moves, (const char *)row + column->offset, sizeof(moves));
    return moves;
}

static bool frames_is_air(const Rules *rules, const FrameRow *row)
{
    return rules->moves[row->move].where == WHERE_AIR;
}

static const char *frames_button(const Rules *rules, const FrameRow *row)
{
    return BUTTON_NAMES[rules->moves[row->move].button];
}

int frames_label(const Rules *rules, const FrameRow *row, char label[FRAME_LABEL_SIZE])
{
    char stage[NUMBER_SIZE] = "";
    if (row->stage > 0)
        snprintf(stage, sizeof(stage), ", stage %d", row->stage);
    return snprintf(label, FRAME_LABEL_SIZE, "%s%s%s", rules->names.moves[row->move].id,
                    row->charged ? ", charged" : "", stage);
}

static void frames_add_figures(Table *table, const Rules *rules, const FrameRow *row)
{
    char label[FRAME_LABEL_SIZE];
    frames_label(rules, row, label);
    table_cell(table, "%s", label);
    table_cell(table, "%s%s", frames_button(rules, row), frames_is_air(rules, row) ? " air" : "");
    for (const FrameColumn *column = COLUMNS; column < COLUMNS + COUNT_OF(COLUMNS); column++) {
        const int32_t value = frames_value(row, column);
        if (!column->heading || !column->scale)
            continue;
        if (value == FRAMES_UNKNOWN)
            table_cell(table, "-");
        else if (column->scale == FIXED_ONE)
            table_cell(table, "%d.%02d", value / FIXED_ONE, value % FIXED_ONE / HUNDRED);
        else
            table_cell(table, column->is_signed && value != 0 ? "%+d" : "%d", value);
    }
}

static void frames_add_notes(Table *table, const Rules *rules, const FighterKind *kind,
                             const FrameRow *row)
{
    char label[FRAME_LABEL_SIZE];
    char digits[NUMBER_SIZE];
    frames_label(rules, row, label);
    if (row->distance != FRAMES_UNKNOWN && row->distance != FRAMES_DISTANCE) {
        table_cell(table, "%s", label);
        table_cell(table, "measured %s apart, the nearest at which it connects",
                   number_format(row->distance, FIXED_ONE, digits));
        label[0] = '\0';
    }
    for (const FrameColumn *column = COLUMNS; column < COLUMNS + COUNT_OF(COLUMNS); column++) {
        const MoveSet moves = column->scale ? 0 : frames_set(row, column);
        if (moves == 0)
            continue;
        Text ids = { 0 };
        for (int i = 0; i < kind->move_count; i++) {
            if (moves >> i & 1)
                text_printf(&ids, "%s%s", ids.length > 0 ? ", " : "",
                            rules->names.moves[kind->first_move + i].id);
        }
        table_cell(table, "%s", label);
        table_cell(table, "%s %s", column->heading, text_string(&ids));
        text_free(&ids);
        label[0] = '\0';
    }
}

static void frames_report_page(Report *report, const Rules *rules, const FrameData *data)
{
    Table figures = { 0 };
    Table notes = { .headless = true };
    table_column(&figures, COLUMN_TEXT, "move");
    table_column(&figures, COLUMN_TEXT, "button");
    for (int i = 0; i < COUNT_OF(COLUMNS); i++) {
        if (COLUMNS[i].heading && COLUMNS[i].scale)
            table_column(&figures, COLUMN_NUMBER, COLUMNS[i].heading);
    }
    table_column(&notes, COLUMN_TEXT, "move");
    table_column(&notes, COLUMN_TEXT, "notes");
    for (int i = 0; i < data->count; i++) {
        frames_add_figures(&figures, rules, &data->rows[i]);
        frames_add_notes(&notes, rules, &rules->fighters[data->fighter], &data->rows[i]);
    }
    const Label *fighter = &rules->names.fighters[data->fighter];
    page_title(report, "%s (%s) against its mirror, 2.0 apart", fighter->name, fighter->id);
    page_gap(report);
    page_table(report, &figures);
    page_gap(report);
    page_table(report, &notes);
    page_gap(report);
}

static void frames_report_row(Report *report, const Rules *rules, int32_t fighter,
                              const FrameRow *row)
{
    const FighterKind *kind = &rules->fighters[fighter];
    report_text(report, "move", rules->names.moves[row->move].id);
    for (const FrameColumn *column = COLUMNS; column < COLUMNS + COUNT_OF(COLUMNS); column++) {
        const int32_t value = frames_value(row, column);
        if (column->scale == 0) {
            report_list(report, column->key);
            for (int i = 0; i < kind->move_count; i++) {
                if (frames_set(row, column) >> i & 1)
                    report_text(report, NULL, rules->names.moves[kind->first_move + i].id);
            }
            report_end(report);
        } else if (value == FRAMES_UNKNOWN) {
            report_null(report, column->key);
        } else {
            report_scaled(report, column->key, value, column->scale);
        }
    }
    report_text(report, "button", frames_button(rules, row));
    report_flag(report, "air", frames_is_air(rules, row));
    report_int(report, "stage", row->stage);
    report_flag(report, "charged", row->charged);
}

/* Variants sit inside their move, so that "moves" has each id once. */
static void frames_report_json(Report *report, const Rules *rules, const FrameData *data)
{
    report_object(report, NULL);
    report_text(report, "fighter", rules->names.fighters[data->fighter].id);
    report_rows(report, "moves", 2);
    for (int first = 0, next = 0; first < data->count; first = next) {
        report_object(report, NULL);
        frames_report_row(report, rules, data->fighter, &data->rows[first]);
        report_rows(report, "variants", 4);
        for (next = first + 1;
             next < data->count && data->rows[next].move == data->rows[first].move; next++) {
            report_object(report, NULL);
            frames_report_row(report, rules, data->fighter, &data->rows[next]);
            report_end(report);
        }
        report_end(report);
        report_end(report);
    }
    report_break(report, 0);
    report_end(report);
    report_end(report);
}

static void frames_report_csv(Report *report, const Rules *rules, const FrameData *data)
{
    for (int i = report->header ? -1 : 0; i < data->count; i++) {
        report_object(report, NULL);
        report_text(report, "fighter", rules->names.fighters[data->fighter].id);
        frames_report_row(report, rules, data->fighter, i < 0 ? &(FrameRow){ 0 } : &data->rows[i]);
        report_end(report);
    }
}

void frames_report(Report *report, const Rules *rules, const FrameData *data)
{
    if (report->format == FORMAT_JSON)
        frames_report_json(report, rules, data);
    else if (report->format == FORMAT_CSV)
        frames_report_csv(report, rules, data);
    else
        frames_report_page(report, rules, data);
}
