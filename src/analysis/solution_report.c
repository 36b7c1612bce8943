#include "analysis/solution_report.h"

#include "report/page.h"
#include "scenario/scenario_writer.h"

#include <math.h>
#include <stdio.h>

static const char *fighter_of(const Solution *solution, int side)
{
    const Situation *situation = &solution->situation;
    return situation->rules->names.fighters[situation->world.fighters[side].kind].id;
}

int solution_heat(const Solution *solution, double payoff)
{
    const MatrixGame *game = &solution->game;
    double largest = 1;
    for (int row = 0; row < game->counts[0]; row++)
        for (int column = 0; column < game->counts[1]; column++)
            largest = fmax(largest, fabs(game->payoffs[row][column]));
    return (int)copysign(ceil(MAX_HEAT * fabs(payoff) / largest), payoff);
}

static void report_seat(Report *report, const Solution *solution, int side)
{
    report_object(report, NULL);
    report_int(report, "seat", side + 1);
    report_text(report, "fighter", fighter_of(solution, side));
    report_int(report, "free_in",
               solution->situation.free_at[side] - solution->situation.world.tick);
    report_rows(report, "options", 4);
    for (int option = 0; option < solution->game.counts[side]; option++) {
        const OptionWorth *worth = &solution->game.worth[side][option];
        report_object(report, NULL);
        report_text(report, "name", solution_option(solution, side, option));
        report_real(report, "weight", worth->weight);
        report_real(report, "value", worth->value);
        report_flag(report, "dominated", worth->dominated);
        report_end(report);
    }
    report_end(report);
    report_end(report);
}

static void report_for_programs(Report *report, const Solution *solution)
{
    const MatrixGame *game = &solution->game;
    report_object(report, NULL);
    report_real(report, "value", game->value);
    report_int(report, "depth", solution->depth);
    report_rows(report, "payoffs", 2);
    for (int row = 0; row < game->counts[0]; row++) {
        report_list(report, NULL);
        for (int column = 0; column < game->counts[1]; column++)
            report_real(report, NULL, game->payoffs[row][column]);
        report_end(report);
    }
    report_end(report);
    report_rows(report, "seats", 2);
    for (int side = 0; side < SIDES; side++)
        report_seat(report, solution, side);
    report_end(report);
    report_end(report);
}

static void page_mix(Report *report, const Solution *solution, int side)
{
    const MatrixGame *game = &solution->game;
    Text mix = { 0 };
    Text never = { 0 };
    bool listed[MAX_OPTIONS] = { 0 };
    for (int place = 0; place < game->counts[side]; place++) {
        const OptionWorth *worth = game->worth[side];
        int next = NONE;
        for (int option = 0; option < game->counts[side]; option++)
            if (!listed[option] && (next == NONE || worth[option].weight > worth[next].weight))
                next = option;
        listed[int_max(next, 0)] = true;
        if (next != NONE && worth[next].weight > 0)
            text_printf(&mix, "%s%s %.0f%%", mix.length ? ", " : "",
                        solution_option(solution, side, next), HUNDRED * worth[next].weight);
        if (worth[place].dominated)
            text_printf(&never, "%s%s", never.length ? ", " : "",
                        solution_option(solution, side, place));
    }
    page_item(report, 1, "P%d %s should mix: %s", side + 1, fighter_of(solution, side),
              text_string(&mix));
    if (never.length > 0)
        page_item(report, 2, "never worth taking: %s", never.bytes);
    text_free(&mix);
    text_free(&never);
}

/* Of the columns that are alike, the first stands for all. */
static int first_alike(const MatrixGame *game, int side, int option)
{
    int first = 0;
    while (!matrix_game_alike(game, side, first, option))
        first++;
    return first;
}

static void page_payoffs(Report *report, const Solution *solution)
{
    const MatrixGame *game = &solution->game;
    const bool named = report->format == FORMAT_MARKDOWN;
    Table table = { .tight = true };
    Text key = { 0 };
    table_column(&table, COLUMN_NUMBER, "");
    table_column(&table, COLUMN_TEXT, "");
    for (int column = 0; column < game->counts[1]; column++) {
        char number[TACTIC_NAME_SIZE];
        snprintf(number, sizeof number, "%3d", column + 1);
        const int first = first_alike(game, 1, column);
        if (first == column)
            table_column(&table, COLUMN_NUMBER,
                         named ? solution_option(solution, 1, column) : number);
        text_printf(&key, "%s%d %s", column ? ", " : "", column + 1,
                    solution_option(solution, 1, column));
        if (first != column)
            text_printf(&key, " (as %d)", first + 1);
    }
    for (int row = 0; row < game->counts[0]; row++) {
        table_cell(&table, "%d", row + 1);
        table_cell(&table, named ? "%s" : " %s", solution_option(solution, 0, row));
        for (int column = 0; column < game->counts[1]; column++) {
            const double payoff = game->payoffs[row][column];
            if (first_alike(game, 1, column) != column)
                continue;
            table_cell(&table, named ? "%ld" : " %ld", lround(payoff));
            table_paint(&table, solution_heat(solution, payoff));
        }
    }
    page_line(report, "The damage that P1 deals, less what it takes. P1 picks the row.");
    page_gap(report);
    page_table(report, &table);
    page_gap(report);
    page_item(report, 1, "P2's columns: %s", text_string(&key));
    text_free(&key);
}

void solution_report(Report *report, const Solution *solution)
{
    if (report->format == FORMAT_JSON) {
        report_for_programs(report, solution);
        return;
    }
    const Ticks *free_at = solution->situation.free_at;
    page_title(report, "%s against %s, with P1 %+d in frames: worth %+.2f to P1",
               fighter_of(solution, 0), fighter_of(solution, 1), free_at[1] - free_at[0],
               solution->game.value);
    page_gap(report);
    for (int side = 0; side < SIDES; side++)
        page_mix(report, solution, side);
    page_gap(report);
    page_payoffs(report, solution);
}

static bool write_cell(const Solution *solution, const Match *match, int row, int column,
                       const char *folder, Problems *problems)
{
    char name[ID_SIZE];
    char about[3 * TACTIC_NAME_SIZE];
    char path[PATH_SIZE];
    snprintf(name, sizeof name, "%d-%d.json", row + 1, column + 1);
    snprintf(about, sizeof about, "%s against %s", solution_option(solution, 0, row),
             solution_option(solution, 1, column));
    if (!file_join(path, folder, name))
        return problems_error(problems, IN_FILE(folder), NULL, "the path is too long");
    Text text = { 0 };
    Match *played = match_copy(match);
    solution_play_cell(solution, row, column, played);
    const bool written = scenario_write(played, match_position(match), match_length(played), about,
                                        &text, problems) &&
                         file_replace(path, text.bytes, text.length, problems);
    match_free(played);
    text_free(&text);
    return written;
}

bool solution_write_cells(const Solution *solution, const Match *match, const char *folder,
                          Problems *problems)
{
    bool written = file_make_folder(folder, problems);
    for (int row = 0; written && row < solution->game.counts[0]; row++)
        for (int column = 0; written && column < solution->game.counts[1]; column++)
            written = write_cell(solution, match, row, column, folder, problems);
    return written;
}
