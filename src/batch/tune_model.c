#include "batch/tune_model.h"

#include "base/linear_program.h"

#include <math.h>

/* A linear program. Each variable has two columns, for how far it rises and falls from the
 * origin, and each goal two, for how far it is missed either way. Making their sum least leaves
 * most variables alone, where a sum of squares would nudge them all. */

enum {
    MISS_COST = 50, /* of a unit of log odds, where a whole range costs 1 */
    USUAL_STEPS = 1000,
};

double tune_odds(double rate, double matches)
{
    const double wins = rate * matches + 0.5;
    return log(wins / (matches + 1 - wins));
}

static double model_range(const Variable *variable)
{
    return (double)variable->high - variable->low;
}

int32_t tune_step(const Variable *variable)
{
    return variable->step ? variable->step : variable_round_step(variable, USUAL_STEPS);
}

static void model_bound(lprec *program, const TuneModel *model, int index, int32_t least,
                        int32_t most)
{
    const Variable *variable = &model->variables->items[index];
    const double low = ((double)least - model->origin.values[index]) / model_range(variable);
    const double high = ((double)most - model->origin.values[index]) / model_range(variable);
    set_bounds(program, 2 * index + 1, fmax(low, 0), fmax(high, 0));
    set_bounds(program, 2 * index + 2, fmax(-high, 0), fmax(-low, 0));
}

static void model_add_goal(lprec *program, const TuneModel *model, int goal)
{
    const int count = model->variables->count;
    double row[2 * MAX_VARIABLES + 2];
    int columns[COUNT_OF(row)];
    double unchanged = model->odds[goal]; /* as the model has it at the origin */
    for (int i = 0; i < 2 * count + 2; i++)
        columns[i] = i + 1 + (i < 2 * count ? 0 : 2 * goal);
    double *entry = row;
    for (int i = 0; i < count; i++) {
        const Variable *variable = &model->variables->items[i];
        *entry++ = model->slopes[i][goal] * model_range(variable);
        *entry++ = -model->slopes[i][goal] * model_range(variable);
        unchanged +=
            model->slopes[i][goal] * ((double)model->origin.values[i] - model->at.values[i]);
    }
    entry[0] = 1;
    entry[1] = -1;
    for (int side = -1; side <= 1; side += 2) {
        const double wanted = model->goals->items[goal].rate;
        const double slack = model->slack * model->goals->items[goal].within;
        const double edge = wanted + side * fmin(slack, (side < 0 ? wanted : 1 - wanted) / 2);
        add_constraintex(program, 2 * count + 2, row, columns, side < 0 ? GE : LE,
                         log(edge / (1 - edge)) - unchanged);
    }
}

/* The nearest that the variable may take: its origin, or a value on its steps. */
static int32_t model_round(const TuneModel *model, int index, double wanted)
{
    const Variable *variable = &model->variables->items[index];
    const double zero = variable->step ? variable->low : 0;
    const double step = tune_step(variable);
    const double first = ceil((model->least.values[index] - zero) / step);
    const double last = floor((model->most.values[index] - zero) / step);
    if (first > last)
        return model->at.values[index];
    const double nearest = zero + step * fmin(fmax(round((wanted - zero) / step), first), last);
    const int32_t own = model->origin.values[index];
    const bool stays = fabs(wanted - own) <= fabs(wanted - nearest) &&
                       own >= model->least.values[index] && own <= model->most.values[index];
    return stays ? own : (int32_t)nearest;
}

/* Of those not yet fixed, the one whose single step moves a goal most. */
static int model_coarsest(const TuneModel *model, const bool fixed[MAX_VARIABLES])
{
    int coarsest = 0;
    double most = -1;
    for (int i = 0; i < model->variables->count; i++) {
        for (int goal = 0; !fixed[i] && goal < model->goals->count; goal++) {
            const double effect =
                fabs(model->slopes[i][goal]) * tune_step(&model->variables->items[i]);
            coarsest = effect > most ? i : coarsest;
            most = fmax(most, effect);
        }
    }
    return coarsest;
}

/* Rounding the coarse variables first lets the fine ones make up for it. */
Setting tune_model_solve(const TuneModel *model)
{
    const int count = model->variables->count;
    const int columns = 2 * (count + model->goals->count);
    Setting next = model->at;
    lprec *program = make_lp(0, columns);
    if (!program)
        return next;
    set_verbose(program, NEUTRAL);
    for (int column = 1; column <= columns; column++)
        set_obj(program, column, column <= 2 * count ? 1 : MISS_COST);
    for (int goal = 0; goal < model->goals->count; goal++)
        model_add_goal(program, model, goal);
    for (int i = 0; i < count; i++)
        model_bound(program, model, i, model->least.values[i], model->most.values[i]);

    bool fixed[MAX_VARIABLES] = { false };
    double *solution = NULL;
    for (int done = 0; done < count; done++) {
        if (solve(program) > SUBOPTIMAL || !get_ptr_variables(program, &solution))
            break;
        const int i = model_coarsest(model, fixed);
        const Variable *variable = &model->variables->items[i];
        const double *moves = solution + 2 * (size_t)i;
        next.values[i] = model_round(
            model, i, model->origin.values[i] + (moves[0] - moves[1]) * model_range(variable));
        model_bound(program, model, i, next.values[i], next.values[i]);
        fixed[i] = true;
    }
    delete_lp(program);
    return next;
}
