#include "ui/lab/lab_solve.h"

#include "analysis/solution_report.h"
#include "base/clock.h"
#include "draw/widgets.h"
#include "ui/lab/lab_panel.h"
#include "ui/menu.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    WORK_MS = 8, /* of each tick, so that the keys stay live */
    NAME_COLUMNS = 14,
    CELL_COLUMNS = 4,
    SHARE_COLUMNS = 6,
    NOW = 0,
    BEFORE = 1,
};

static const KeyHelp SOLVE_HELP[] = {
    { "← ↑ ↓ →", "pick a cell" },
    { "Enter", "play it" },
    { "/", "what if: change a number, and solve again" },
    { "Esc", "back to the lab" },
    { "", "" },
    { "", "P1 picks the row and P2 the column, unseen." },
    { "", "A cell is the damage P1 deals, less what it takes." },
    { "", "\"mix\" is how often to pick each; \"never\" marks" },
    { "", "an option that another always equals or beats." },
    { 0 },
};

typedef struct {
    const GameData *data;
    Solution *solution; /* NULL where there is nothing to solve */
} Answer;

typedef struct {
    LabUi *ui;
    Ticks position;
    Answer answers[2];
    int order[SIDES][MAX_OPTIONS]; /* the best first, once it is solved */
    int cursor[SIDES];             /* into `order` */
} Solver;

static bool is_solved(const Solution *solution)
{
    return solution && solution->played == solution_cell_count(solution);
}

static void solver_drop(Solver *solver)
{
    for (int i = 0; i < COUNT_OF(solver->answers); i++) {
        free(solver->answers[i].solution);
        game_data_release(solver->answers[i].data);
        solver->answers[i] = (Answer){ 0 };
    }
}

static Answer answer_of(Match *match, Ticks position, Problems *problems)
{
    match_seek(match, position);
    const GameData *data = game_data_retain(match_data(match));
    return (Answer){ data, solution_new(&data->rules, match_world(match),
                                        (const char *[SIDES]){ 0 }, problems) };
}

static bool solver_start(Solver *solver)
{
    LabUi *ui = solver->ui;
    solver_drop(solver);
    lab_catch_up(ui->lab);
    lab_ui_seek(ui, solver->position);
    if (ui->lab->old.match)
        solver->answers[BEFORE] = answer_of(ui->lab->old.match, solver->position, &ui->problems);
    problems_clear(&ui->problems);
    solver->answers[NOW] = answer_of(ui->lab->now.match, solver->position, &ui->problems);
    for (int side = 0; side < SIDES; side++) {
        solver->cursor[side] = 0;
        for (int option = 0; option < MAX_OPTIONS; option++)
            solver->order[side][option] = option;
    }
    return solver->answers[NOW].solution != NULL;
}

static bool is_better(const OptionWorth *a, const OptionWorth *b)
{
    if (a->weight != b->weight)
        return a->weight > b->weight;
    return a->dominated != b->dominated ? b->dominated : a->value > b->value;
}

static void solver_sort(Solver *solver)
{
    const MatrixGame *game = &solver->answers[NOW].solution->game;
    for (int side = 0; side < SIDES; side++) {
        int *order = solver->order[side];
        for (int option = 0; option < game->counts[side]; option++) {
            int at = option;
            for (;
                 at > 0 && is_better(&game->worth[side][option], &game->worth[side][order[at - 1]]);
                 at--)
                order[at] = order[at - 1];
            order[at] = option;
        }
    }
}

static void solver_tick(App *app, void *self)
{
    Solver *solver = self;
    if (match_data(solver->ui->lab->now.match) != solver->answers[NOW].data &&
        !solver_start(solver)) {
        app_leave(app);
        return;
    }
    Solution *now = solver->answers[NOW].solution;
    Solution *before = solver->answers[BEFORE].solution;
    const Micros until = clock_now() + MILLISECONDS(WORK_MS);
    while (clock_now() < until) {
        if (!solution_play_next(now)) {
            if (!before || !solution_play_next(before))
                break;
        } else if (is_solved(now)) {
            solver_sort(solver);
        }
    }
}

static int solver_picked(const Solver *solver, int side)
{
    return solver->order[side][solver->cursor[side]];
}

static void solver_play(Solver *solver)
{
    LabUi *ui = solver->ui;
    const Situation *situation = &solver->answers[NOW].solution->situation;
    const int row = solver_picked(solver, 0);
    const int column = solver_picked(solver, 1);
    Track tracks[MAX_SEATS] = { 0 };
    const int32_t payoff = situation_play(situation, row, column, (Keepsakes){ .tracks = tracks });
    lab_branch(ui->lab, tracks);
    if (!lab_toggle_bookmark(ui->lab))
        lab_toggle_bookmark(ui->lab);
    app_notice(ui->app, "%s against %s: %+d. The up arrow goes back to the moment.",
               situation->tactics[0][row].name, situation->tactics[1][column].name, payoff);
    lab_ui_pause(ui, false);
    for (int side = 0; side < SIDES; side++)
        track_free(&tracks[side]);
}

static bool solver_event(App *app, void *self, const TermEvent *event)
{
    Solver *solver = self;
    const Solution *solution = solver->answers[NOW].solution;
    if (!solution)
        return false;
    if (event->type == TERM_KEY_PRESS && key_typed(event) == '/') {
        lab_panel_run(solver->ui);
        if (!solver_start(solver))
            app_leave(app);
        return true;
    }
    const NavAction action = menu_nav(&app->keyboard.bindings, event).action;
    solver->cursor[0] = menu_move(solver->cursor[0], solution->game.counts[0], action);
    if (action == NAV_LEFT || action == NAV_RIGHT)
        solver->cursor[1] = menu_cycle(solver->cursor[1], solution->game.counts[1], action);
    if (action == NAV_CHOOSE)
        solver_play(solver);
    if (action == NAV_CHOOSE || action == NAV_BACK)
        app_leave(app);
    return action != NAV_NONE;
}

/* Drawing */

/* Options are matched by name, since an edit may add or remove some. */
static const OptionWorth *worth_of(const Solution *solution, int side, const char *name)
{
    for (int option = 0; is_solved(solution) && option < solution->game.counts[side]; option++)
        if (strcmp(solution_option(solution, side, option), name) == 0)
            return &solution->game.worth[side][option];
    return NULL;
}

/* It ends just before column `right`. */
static void draw_share(Canvas *canvas, int right, int y, const OptionWorth *worth, Style style,
                       bool narrow)
{
    if (worth && worth->weight > 0)
        canvas_printf(canvas, right - CELL_COLUMNS, y, style, "%3.0f%%", HUNDRED * worth->weight);
    else if (worth && worth->dominated)
        widget_text_right(canvas, right, y, LOOK_QUIET, narrow ? "nev" : "never");
    else if (worth)
        widget_text_right(canvas, right, y, LOOK_QUIET, "0");
}

/* Each side's gains are in its own colour. */
static Style heat_style(int heat)
{
    const Colour colour = widget_team_colour(heat < 0);
    if (heat == 0)
        return LOOK_QUIET;
    if (int_abs(heat) == 1)
        return PLAIN(colour);
    return int_abs(heat) == 2
               ? (Style){ .fg = colour, .bg = colour, .flags = STYLE_BOLD | STYLE_WASH }
               : BADGE(colour);
}

static void draw_mix(const Solver *solver, Canvas *canvas, int y, int side)
{
    const Solution *solution = solver->answers[NOW].solution;
    Text mix = { 0 };
    for (int i = 0; is_solved(solution) && i < solution->game.counts[side]; i++) {
        const int option = solver->order[side][i];
        if (solution->game.worth[side][option].weight > 0)
            text_printf(&mix, "%s%s %.0f%%", i ? ", " : "", solution_option(solution, side, option),
                        HUNDRED * solution->game.worth[side][option].weight);
    }
    const int x = 1 + canvas_printf(canvas, 1, y, BOLD(widget_team_colour(side)), "P%d ", side + 1);
    canvas_text_fit(canvas, x, y, canvas->width - x - 1, LOOK_TEXT, text_string(&mix));
    text_free(&mix);
}

static void draw_title(const Solver *solver, Canvas *canvas)
{
    const Solution *now = solver->answers[NOW].solution;
    const Solution *before = solver->answers[BEFORE].solution;
    const Ticks *free_at = now->situation.free_at;
    int x = 1 + canvas_text(canvas, 1, 0, BADGE(COLOUR_YELLOW), " SOLVE ");
    x +=
        canvas_printf(canvas, x, 0, LOOK_TEXT, "  P1 is %+d in frames.  ", free_at[1] - free_at[0]);
    if (!is_solved(now)) {
        widget_gauge(canvas, x, 0, canvas->width - x - 1, LOOK_KEY, now->played,
                     solution_cell_count(now));
        return;
    }
    x += canvas_printf(canvas, x, 0, LOOK_STRONG, "Worth %+.1f damage to P1", now->game.value);
    if (is_solved(before))
        canvas_printf(canvas, x, 0, BOLD(COLOUR_ORANGE), ", and was %+.1f", before->game.value);
}

/* A column's name takes two rows: "block_low" is blo over low, and "cross" is cro over ss. */
static void draw_heading(Canvas *canvas, int right, int y, Style style, const char *name)
{
    const int letters = CELL_COLUMNS - 1;
    const char *second = strchr(name, '@') ? strchr(name, '@') : strrchr(name, '_');
    const Area clip = canvas_confine(canvas, (Area){ right - letters, y, letters, 2 });
    canvas_text(canvas, right - letters, y, style, name);
    canvas_text(canvas, right - letters * (second ? 1 : 2), y + 1, style,
                second ? second + (*second == '_') : name);
    canvas_clip(canvas, clip);
}

static void draw_cell(Canvas *canvas, int x, int y, const Solution *now, int row, int column,
                      bool picked)
{
    const double payoff = fmax(now->game.payoffs[row][column], -999);
    if (picked)
        canvas_printf(canvas, x, y, BADGE(COLOUR_YELLOW),
                      fabs(payoff) < HUNDRED ? ">%3.0f" : "%4.0f", payoff);
    else if (row * now->game.counts[1] + column < now->played)
        canvas_printf(canvas, x, y, heat_style(solution_heat(now, payoff)), "%4.0f", payoff);
}

static void draw_table(const Solver *solver, Canvas *canvas, Area area)
{
    const Solution *now = solver->answers[NOW].solution;
    const int shares = solver->answers[BEFORE].solution ? 2 : 1;
    const Style styles[2] = { LOOK_STRONG, PLAIN(COLOUR_ORANGE) };
    const int left = area.x + NAME_COLUMNS + shares * SHARE_COLUMNS + 1;
    const int top = area.y + 2 + shares;
    const int shown[SIDES] = { int_min(now->game.counts[0], area.y + area.height - top),
                               int_min(now->game.counts[1],
                                       (area.x + area.width - left) / CELL_COLUMNS) };
    int first[SIDES];
    for (int side = 0; side < SIDES; side++)
        first[side] = widget_scroll(solver->cursor[side], now->game.counts[side], shown[side]);
    for (int k = 0; k < shares; k++)
        widget_text_right(canvas, area.x + NAME_COLUMNS + (k + 1) * SHARE_COLUMNS, area.y + 2 + k,
                          styles[k], k ? "was" : "mix");
    for (int i = 0; i < shown[1]; i++) {
        const char *name = solution_option(now, 1, solver->order[1][first[1] + i]);
        const int right = left + (i + 1) * CELL_COLUMNS;
        draw_heading(canvas, right, area.y,
                     first[1] + i == solver->cursor[1] ? LOOK_KEY : PLAIN(widget_team_colour(1)),
                     name);
        for (int k = 0; k < shares; k++)
            draw_share(canvas, right, area.y + 2 + k,
                       worth_of(solver->answers[k].solution, 1, name), styles[k], true);
    }
    for (int j = 0; j < shown[0]; j++) {
        const int row = solver->order[0][first[0] + j];
        const bool picked = first[0] + j == solver->cursor[0];
        canvas_text_fit(canvas, area.x, top + j, NAME_COLUMNS,
                        picked ? LOOK_KEY : PLAIN(widget_team_colour(0)),
                        solution_option(now, 0, row));
        for (int k = 0; k < shares; k++)
            draw_share(canvas, area.x + NAME_COLUMNS + (k + 1) * SHARE_COLUMNS, top + j,
                       worth_of(solver->answers[k].solution, 0, solution_option(now, 0, row)),
                       styles[k], false);
        for (int i = 0; i < shown[1]; i++) {
            draw_cell(canvas, left + i * CELL_COLUMNS, top + j, now, row,
                      solver->order[1][first[1] + i], picked && first[1] + i == solver->cursor[1]);
        }
    }
}

static void solver_draw(App *app, void *self, Canvas *canvas)
{
    (void)app;
    const Solver *solver = self;
    const Solution *now = solver->answers[NOW].solution;
    if (!now)
        return;
    draw_title(solver, canvas);
    for (int side = 0; side < SIDES; side++)
        draw_mix(solver, canvas, 1 + side, side);
    draw_table(solver, canvas, (Area){ 1, 4, canvas->width - 2, canvas->height - 6 });
    canvas_printf(canvas, 1, canvas->height - 2, LOOK_KEY, "%s against %s",
                  solution_option(now, 0, solver_picked(solver, 0)),
                  solution_option(now, 1, solver_picked(solver, 1)));
    char place[ID_SIZE * 2];
    snprintf(place, sizeof place, "row %d of %d, column %d of %d", solver->cursor[0] + 1,
             now->game.counts[0], solver->cursor[1] + 1, now->game.counts[1]);
    widget_text_right(canvas, canvas->width - 1, canvas->height - 2, LOOK_QUIET, place);
    widget_hints(
        canvas, 1, canvas->height - 1,
        "[←↑↓→] pick a cell  [Enter] play it  [/] what if  [Esc] back  [?] how to read it");
}

void lab_solve_run(LabUi *ui)
{
    Solver solver = { .ui = ui, .position = lab_ui_position(ui) };
    ui->watching = false;
    if (solver_start(&solver))
        lab_ui_run_over(ui, (Screen){ .self = &solver,
                                      .event = solver_event,
                                      .tick = solver_tick,
                                      .draw = solver_draw,
                                      .help = SOLVE_HELP });
    solver_drop(&solver);
}
