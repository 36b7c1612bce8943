#include "analysis/frames_report.h"

#include "analysis/matchup.h"
#include "base/number.h"
#include "report/page.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FOLD_AFTER = 52
};

/* A figure of a row. Those that JSON and CSV have come first, in their order. */
typedef enum {
    FIGURE_COMMIT,
    FIGURE_HIT_FRAME,
    FIGURE_DAMAGE,
    FIGURE_ON_HIT,
    FIGURE_ON_BLOCK,
    FIGURE_STARTUP,
    FIGURE_ACTIVE,
    FIGURE_HITS,
    FIGURE_REACH,
    FIGURE_DISTANCE,
    FIGURE_RECOVERY,
    FIGURE_FIRST_ACTIVE, /* the start-up, counted from 1 */
    FIGURE_COUNT
} Figure;

static const struct {
    const char *key;
    const char *heading;
    size_t offset;
    int32_t scale;
} FIGURES[FIGURE_COUNT] = {
    { "commit", "commit", offsetof(FrameRow, commit), 1 },
    { "hit_frame", "hit frame", offsetof(FrameRow, hit_frame), 1 },
    { "damage", "damage", offsetof(FrameRow, damage), 1 },
    { "on_hit", "on hit", offsetof(FrameRow, on_hit), 1 },
    { "on_block", "on block", offsetof(FrameRow, on_block), 1 },
    { "startup", NULL, offsetof(FrameRow, startup), 1 },
    { "active", "active", offsetof(FrameRow, active), 1 },
    { "hits", NULL, offsetof(FrameRow, hits), 1 },
    { "reach", "reach", offsetof(FrameRow, reach), FIXED_ONE },
    { "distance", NULL, offsetof(FrameRow, distance), FIXED_ONE },
    { "recovery", "recovery", offsetof(FrameRow, recovery), 1 },
    { "startup", "start-up", offsetof(FrameRow, startup), 1 },
};

/* Data with commands and guards is shown as published tables are. Both end with FIGURE_REACH. */
static const Figure PLAIN_COLUMNS[] = { FIGURE_COMMIT, FIGURE_HIT_FRAME, FIGURE_DAMAGE,
                                        FIGURE_ON_HIT, FIGURE_ON_BLOCK,  FIGURE_ACTIVE,
                                        FIGURE_REACH };
static const Figure PUBLISHED_COLUMNS[COUNT_OF(PLAIN_COLUMNS)] = {
    FIGURE_FIRST_ACTIVE, FIGURE_ACTIVE,   FIGURE_RECOVERY, FIGURE_DAMAGE,
    FIGURE_ON_HIT,       FIGURE_ON_BLOCK, FIGURE_REACH
};

static const char *const ATTACK_NAMES[] = { "strikes", "throws", "projectiles", "air attacks" };

static int32_t frames_figure(const FrameRow *row, Figure figure)
{
    int32_t value;
    memcpy(&value, (const char *)row + FIGURES[figure].offset, sizeof(value));
    return value + (figure == FIGURE_FIRST_ACTIVE && value != FRAMES_UNKNOWN);
}

static const char *frames_id(const Rules *rules, int32_t move)
{
    return rules->names.moves[move].id;
}

static bool frames_is_air(const Rules *rules, const FrameRow *row)
{
    return rules->moves[row->move].where == WHERE_AIR;
}

/* The most specific of its commands, or NULL. */
static const char *frames_input(const Rules *rules, const FrameRow *row,
                                char text[COMMAND_TEXT_SIZE])
{
    const FighterKind *kind = &rules->fighters[row->probe.fighter];
    const MoveCommand *found = NULL;
    for (int i = kind->first_command; !found && i < kind->first_command + kind->command_count; i++)
        found = rules->commands[i].move == row->move ? &rules->commands[i] : NULL;
    return found ? command_format(found, text) : NULL;
}

int frames_label(const Rules *rules, const FrameRow *row, char label[FRAME_LABEL_SIZE])
{
    char stage[NUMBER_SIZE] = "";
    if (row->stage > 0)
        snprintf(stage, sizeof(stage), ", stage %d", row->stage);
    return snprintf(label, FRAME_LABEL_SIZE, "%s%s%s", frames_id(rules, row->move),
                    row->charged ? ", charged" : "", stage);
}

/* The page for people. */

static void frames_add_figure(Table *table, const FrameRow *row, Figure figure)
{
    const int32_t value = frames_figure(row, figure);
    const bool is_signed = figure == FIGURE_ON_HIT || figure == FIGURE_ON_BLOCK;
    if (value == FRAMES_UNKNOWN)
        table_cell(table, "-");
    else if (FIGURES[figure].scale == FIXED_ONE)
        table_cell(table, "%d.%02d", value / FIXED_ONE, value % FIXED_ONE / HUNDRED);
    else if (figure == FIGURE_ON_HIT && row->close.knockdown > 0)
        table_cell(table, "KD %+d", value);
    else
        table_cell(table, is_signed && value != 0 ? "%+d" : "%d", value);
}

static void frames_page_figures(Report *report, const Rules *rules, const FrameData *data)
{
    const Figure *columns = rules->general ? PUBLISHED_COLUMNS : PLAIN_COLUMNS;
    Table table = { 0 };
    table_column(&table, COLUMN_TEXT, "move");
    table_column(&table, COLUMN_TEXT, rules->general ? "input" : "button");
    if (rules->general)
        table_column(&table, COLUMN_TEXT, "guard");
    for (int i = 0; i < COUNT_OF(PLAIN_COLUMNS); i++)
        table_column(&table, COLUMN_NUMBER, FIGURES[columns[i]].heading);
    for (const FrameRow *row = data->rows; row < data->rows + data->count; row++) {
        char text[FRAME_LABEL_SIZE + COMMAND_TEXT_SIZE];
        frames_label(rules, row, text);
        table_cell(&table, "%s", text);
        if (rules->general) {
            table_cell(&table, "%s", frames_input(rules, row, text) ? text : "-");
            table_cell(&table, "%s",
                       row->startup != FRAMES_UNKNOWN ? BLOW_GUARD_NAMES[row->guard] : "-");
        } else {
            table_cell(&table, "%s%s", BUTTON_NAMES[rules->moves[row->move].button],
                       frames_is_air(rules, row) ? " air" : "");
        }
        for (int i = 0; i < COUNT_OF(PLAIN_COLUMNS); i++)
            frames_add_figure(&table, row, columns[i]);
    }
    page_table(report, &table);
}

/* The lines about one row. Only the first has its label. */
typedef struct {
    const Rules *rules;
    Table table;
    char label[FRAME_LABEL_SIZE];
    Text line;
    bool folds; /* long lists go on over several lines */
} Notes;

static void notes_end_line(Notes *notes)
{
    if (notes->line.length == 0)
        return;
    table_cell(&notes->table, "%s", notes->label);
    table_cell(&notes->table, "%s", text_string(&notes->line));
    notes->label[0] = '\0';
    text_clear(&notes->line);
}

/* Starts the next item of a list, or the list. */
static Text *notes_item(Notes *notes, const char *heading)
{
    text_add(&notes->line, notes->line.length > 0 ? "," : heading);
    if (notes->folds && notes->line.length > FOLD_AFTER) {
        notes_end_line(notes);
        text_add(&notes->line, " ");
    }
    text_add(&notes->line, " ");
    return &notes->line;
}

static void notes_add_moves(Notes *notes, const char *heading, int32_t fighter, MoveSet moves)
{
    const int32_t first = notes->rules->fighters[fighter].first_move;
    for (; moves != 0; moves &= moves - 1)
        text_add(notes_item(notes, heading),
                 frames_id(notes->rules, first + __builtin_ctzll(moves)));
    notes_end_line(notes);
}

/* Starts the next of several remarks on one line. */
static Text *notes_remark(Notes *notes)
{
    text_add(&notes->line, notes->line.length > 0 ? "; " : "");
    return &notes->line;
}

static void notes_add_invincibility(Notes *notes, Invincibility run)
{
    text_printf(notes_remark(notes), "invincible on frames %d-%d", run.frames.first + 1,
                run.frames.last + 1);
    const char *joint = " to ";
    for (int i = 0; run.to != ATTACK_ANY && i < COUNT_OF(ATTACK_NAMES); i++) {
        if (run.to >> i & 1) {
            text_printf(&notes->line, "%s%s", joint, ATTACK_NAMES[i]);
            joint = " and ";
        }
    }
    notes_end_line(notes);
}

static void notes_add_properties(Notes *notes, const FrameRow *row)
{
    const Move *move = &notes->rules->moves[row->move];
    const Whiff *whiff = &row->whiff;
    if (move->cost > 0)
        text_printf(notes_remark(notes), "costs %d meter", move->cost);
    for (int i = 0; i < COUNT_OF(whiff->invincible) && whiff->invincible[i].to; i++)
        notes_add_invincibility(notes, whiff->invincible[i]);
    if (whiff->answer != NONE)
        text_printf(notes_remark(notes), "counters with %s on frames %d-%d",
                    frames_id(notes->rules, whiff->answer), whiff->counters.first + 1,
                    whiff->counters.last + 1);
    if (whiff->armoured && notes->rules->general)
        text_add(notes_remark(notes), "armoured");
    if (row->guard == BLOW_THROW && !move->breaks)
        text_add(notes_remark(notes), "cannot be broken");
    if (row->close.knockdown > 0)
        text_printf(notes_remark(notes), "knocks down for %d ticks", row->close.knockdown);
    notes_end_line(notes);
}

static void notes_add_punish(Notes *notes, const char *heading, const Route *route)
{
    for (int i = 0; i < route->count; i++) {
        const char *joint = route->links[i].cancel ? " xx" : ",";
        text_printf(&notes->line, "%s %s", i == 0 ? heading : joint,
                    frames_id(notes->rules, route->links[i].move));
    }
    if (route->count > 0)
        text_printf(&notes->line, " for %d", route->damage);
    notes_end_line(notes);
}

/* The strings whose gap is from `least` up to but not including `limit`. */
static void notes_add_strings(Notes *notes, const char *heading, const Blocked *blocked,
                              Ticks least, Ticks limit)
{
    for (const BlockString *string = blocked->strings;
         string < blocked->strings + blocked->string_count; string++) {
        if (string->gap < least || string->gap >= limit)
            continue;
        text_printf(notes_item(notes, heading), "%s%s", string->cancel ? "xx " : "",
                    frames_id(notes->rules, string->move));
        if (string->gap > 0)
            text_printf(&notes->line, " (%d)", string->gap);
    }
    notes_end_line(notes);
}

static void notes_add_matchup(Notes *notes, const FrameRow *row)
{
    Blocked blocked;
    matchup_measure(notes->rules, row, &blocked);
    const Ticks quickest = int_max(1, matchup_quickest(notes->rules, row->probe.defender));
    notes_add_punish(notes, "best punish:", &blocked.punish);
    notes_add_punish(notes, "with meter:", &blocked.metered_punish);
    notes_add_strings(notes, "true block string into", &blocked, 0, 1);
    notes_add_strings(notes, "frame trap into", &blocked, 1, quickest);
    notes_add_strings(notes, "longer gap before", &blocked, quickest, INT32_MAX);
}

static void frames_report_page(Report *report, const Rules *rules, const FrameData *data,
                               bool matchup)
{
    const Label *fighter = &rules->names.fighters[data->fighter];
    const Label *defender = &rules->names.fighters[data->defender];
    page_title(report, "%s (%s) against %s, 2.0 apart", fighter->name, fighter->id,
               fighter == defender ? "its mirror" : defender->name);
    page_gap(report);
    frames_page_figures(report, rules, data);

    Notes notes = { .rules = rules,
                    .table.headless = true,
                    .folds = report->format == FORMAT_TABLE };
    table_column(&notes.table, COLUMN_TEXT, "move");
    table_column(&notes.table, COLUMN_TEXT, "notes");
    for (const FrameRow *row = data->rows; row < data->rows + data->count; row++) {
        char digits[NUMBER_SIZE];
        frames_label(rules, row, notes.label);
        if (row->distance != FRAMES_UNKNOWN && row->distance != FRAMES_DISTANCE)
            text_printf(&notes.line, "measured %s apart, the nearest at which it connects",
                        number_format(row->distance, FIXED_ONE, digits));
        notes_end_line(&notes);
        notes_add_properties(&notes, row);
        notes_add_moves(&notes, "punished on hit by", data->defender, row->punished_on_hit);
        notes_add_moves(&notes, "punished on block by", data->defender, row->punished_on_block);
        notes_add_moves(&notes, "links into", data->fighter, row->links);
        notes_add_moves(&notes, "cancels and combos into", data->fighter, row->cancels);
        notes_add_moves(&notes, "cancels with no combo into", data->fighter,
                        row->cancellable & ~row->cancels);
        if (matchup)
            notes_add_matchup(&notes, row);
    }
    text_free(&notes.line);
    page_gap(report);
    page_table(report, &notes.table);
    page_gap(report);
}

/* JSON and CSV. */

static void frames_report_figure(Report *report, const char *key, int32_t value, int32_t scale)
{
    if (value == FRAMES_UNKNOWN)
        report_null(report, key);
    else
        report_scaled(report, key, value, scale);
}

static void frames_report_moves(Report *report, const char *key, const Rules *rules,
                                int32_t fighter, MoveSet moves)
{
    report_list(report, key);
    for (; moves != 0; moves &= moves - 1)
        report_text(report, NULL,
                    frames_id(rules, rules->fighters[fighter].first_move + __builtin_ctzll(moves)));
    report_end(report);
}

static void frames_report_span(Report *report, const char *key, Span span)
{
    report_list(report, key);
    report_int(report, NULL, span.first + 1);
    report_int(report, NULL, span.last + 1);
    report_end(report);
}

/* It can be pasted back as a move's "table", so what the move lacks is left out. */
static void frames_report_table(Report *report, const Rules *rules, const FrameRow *row)
{
    if (row->startup == FRAMES_UNKNOWN) {
        report_null(report, "table");
        return;
    }
    const FrameContact *close = &row->close;
    report_object(report, "table");
    report_int(report, "startup", row->startup + 1);
    report_int(report, "active", row->whiff.striking.last - row->startup + 1);
    report_int(report, "recovery", row->recovery);
    if (close->on_hit != FRAMES_UNKNOWN && close->knockdown == 0)
        report_int(report, "on_hit", close->on_hit);
    if (close->on_block != FRAMES_UNKNOWN)
        report_int(report, "on_block", close->on_block);
    report_int(report, "damage", close->damage);
    report_text(report, "guard", BLOW_GUARD_NAMES[row->guard]);
    if (row->reach != FRAMES_UNKNOWN)
        report_scaled(report, "reach", row->reach, FIXED_ONE);
    report_int(report, "chip", close->chip);
    report_int(report, "hitstop", close->hitstop);
    report_scaled(report, "push", close->push, FIXED_ONE);
    report_scaled(report, "block_push", close->block_push, FIXED_ONE);
    if (close->knockdown > 0)
        report_int(report, "knockdown", close->knockdown);
    if (row->whiff.invincible[0].to == ATTACK_ANY)
        frames_report_span(report, "invincible", row->whiff.invincible[0].frames);
    if (rules->moves[row->move].cost > 0)
        report_int(report, "cost", rules->moves[row->move].cost);
    frames_report_moves(report, "cancel", rules, row->probe.fighter, row->cancellable);
    report_end(report);
}

static void frames_report_punish(Report *report, const char *key, const Rules *rules,
                                 const Route *route)
{
    if (route->count == 0) {
        report_null(report, key);
        return;
    }
    report_object(report, key);
    report_list(report, "moves");
    for (int i = 0; i < route->count; i++)
        report_text(report, NULL, frames_id(rules, route->links[i].move));
    report_end(report);
    report_int(report, "damage", route->damage);
    report_end(report);
}

static void frames_report_matchup(Report *report, const Rules *rules, const FrameRow *row)
{
    Blocked blocked;
    matchup_measure(rules, row, &blocked);
    if (report->format == FORMAT_CSV) {
        report_list(report, "best_punish");
        for (int i = 0; i < blocked.punish.count; i++)
            report_text(report, NULL, frames_id(rules, blocked.punish.links[i].move));
        report_end(report);
        report_int(report, "punish_damage", blocked.punish.damage);
        report_list(report, "gaps");
        for (const BlockString *string = blocked.strings;
             string < blocked.strings + blocked.string_count; string++)
            report_printf(report, NULL, "%s%s:%d", string->cancel ? "xx:" : "",
                          frames_id(rules, string->move), string->gap);
        report_end(report);
        return;
    }
    const Ticks quickest = matchup_quickest(rules, row->probe.defender);
    frames_report_punish(report, "best_punish", rules, &blocked.punish);
    frames_report_punish(report, "best_punish_with_meter", rules, &blocked.metered_punish);
    report_list(report, "gaps");
    for (const BlockString *string = blocked.strings;
         string < blocked.strings + blocked.string_count; string++) {
        report_object(report, NULL);
        report_text(report, "move", frames_id(rules, string->move));
        report_flag(report, "cancel", string->cancel);
        report_int(report, "gap", string->gap);
        report_flag(report, "frame_trap", string->gap > 0 && string->gap < quickest);
        report_end(report);
    }
    report_end(report);
}

static void frames_report_row(Report *report, const Rules *rules, const FrameRow *row, bool matchup)
{
    const Move *move = &rules->moves[row->move];
    const Invincibility *run = &row->whiff.invincible[0];
    char input[COMMAND_TEXT_SIZE];
    report_text(report, "move", frames_id(rules, row->move));
    for (Figure figure = 0; figure <= FIGURE_DISTANCE; figure++)
        frames_report_figure(report, FIGURES[figure].key, frames_figure(row, figure),
                             FIGURES[figure].scale);
    frames_report_moves(report, "punished_on_hit", rules, row->probe.defender,
                        row->punished_on_hit);
    frames_report_moves(report, "punished_on_block", rules, row->probe.defender,
                        row->punished_on_block);
    frames_report_moves(report, "links", rules, row->probe.fighter, row->links);
    report_text(report, "button", BUTTON_NAMES[move->button]);
    report_flag(report, "air", frames_is_air(rules, row));
    report_int(report, "stage", row->stage);
    report_flag(report, "charged", row->charged);
    report_text(report, "input", frames_input(rules, row, input));
    report_text(report, "guard", BLOW_GUARD_NAMES[row->guard]);
    frames_report_figure(report, "recovery", row->recovery, 1);
    report_int(report, "knockdown", row->close.knockdown);
    report_int(report, "cost", move->cost);
    frames_report_moves(report, "cancel", rules, row->probe.fighter, row->cancellable);
    frames_report_moves(report, "cancel_combos", rules, row->probe.fighter, row->cancels);
    if (report->format == FORMAT_JSON)
        frames_report_table(report, rules, row);
    else if (run->to == ATTACK_ANY)
        report_printf(report, "invincible", "%d-%d", run->frames.first + 1, run->frames.last + 1);
    else
        report_null(report, "invincible");
    if (matchup)
        frames_report_matchup(report, rules, row);
}

/* Variants sit inside their move, so that "moves" has each id once. */
static void frames_report_json(Report *report, const Rules *rules, const FrameData *data,
                               bool matchup)
{
    report_object(report, NULL);
    report_text(report, "fighter", rules->names.fighters[data->fighter].id);
    if (matchup) {
        report_text(report, "against", rules->names.fighters[data->defender].id);
        frames_report_figure(report, "quickest", matchup_quickest(rules, data->defender), 1);
    }
    report_rows(report, "moves", 2);
    for (int first = 0, next = 0; first < data->count; first = next) {
        report_object(report, NULL);
        frames_report_row(report, rules, &data->rows[first], matchup);
        report_rows(report, "variants", 4);
        for (next = first + 1;
             next < data->count && data->rows[next].move == data->rows[first].move; next++) {
            report_object(report, NULL);
            frames_report_row(report, rules, &data->rows[next], matchup);
            report_end(report);
        }
        report_end(report);
        report_end(report);
    }
    report_break(report, 0);
    report_end(report);
    report_end(report);
}

static void frames_report_csv(Report *report, const Rules *rules, const FrameData *data,
                              bool matchup)
{
    static const FrameRow HEADER = { .on_block = FRAMES_UNKNOWN };
    for (int i = report->header ? -1 : 0; i < data->count; i++) {
        report_object(report, NULL);
        report_text(report, "fighter", rules->names.fighters[data->fighter].id);
        frames_report_row(report, rules, i < 0 ? &HEADER : &data->rows[i], matchup);
        report_end(report);
    }
}

static void frames_report_any(Report *report, const Rules *rules, const FrameData *data,
                              bool matchup)
{
    if (report->format == FORMAT_JSON)
        frames_report_json(report, rules, data, matchup);
    else if (report->format == FORMAT_CSV)
        frames_report_csv(report, rules, data, matchup);
    else
        frames_report_page(report, rules, data, matchup);
}

void frames_report(Report *report, const Rules *rules, const FrameData *data)
{
    frames_report_any(report, rules, data, false);
}

void frames_report_against(Report *report, const Rules *rules, int32_t fighter, int32_t defender)
{
    FrameData *data = frames_against(rules, fighter, defender);
    frames_report_any(report, rules, data, true);
    free(data);
}
