#include "batch/goals.h"

#include "base/names.h"
#include "json/field.h"

#include <math.h>

enum {
    CHART_FORMAT = 1,
    LEAST_RATE = FIXED_ONE / 20,
};

static const Field CHART_FIELDS[] = {
    { "matchups", FIELD_OTHER, NOT_STORED, .fallback = REQUIRED,
      .help = "for each fighter, its wanted win rate against some opponents" },
    { 0 },
};

void goals_even(Goals *goals, const Batch *batch, Evenness within)
{
    goals->count = 0;
    const int styles = within.styles > 0 ? batch->plan.style_count : 0;
    for (int style = NONE; style < styles; style++) {
        for (int i = 0; i < batch->fighter_count; i++)
            goals->items[goals->count++] =
                (Goal){ i, NONE, style, 0.5, style == NONE ? within.fighters : within.styles };
    }
    for (int i = 0; i < batch->pair_count; i++) {
        const int32_t *sides = batch->pairs[i].sides;
        goals->pairs[i] = true;
        if (within.pairs > 0)
            goals->items[goals->count++] = (Goal){ sides[0], sides[1], NONE, 0.5, within.pairs };
    }
}

static int32_t goals_find_fighter(const Json *member, const Batch *batch, Problems *problems)
{
    const char *ids[MAX_KINDS + 1] = { 0 };
    char id[ID_SIZE];
    char hint[NAMES_HINT_SIZE];
    for (int i = 0; i < batch->fighter_count; i++)
        ids[i] = batch->fighters[i].id;
    if (!json_key_id(member, id, problems))
        return NONE;
    const int32_t fighter = names_find(ids, id);
    if (fighter == NONE)
        json_error(problems, member, "\"%s\" is not among the fighters that play; %s", id,
                   names_hint(ids, id, hint));
    return fighter;
}

/* A full chart has each match-up from both sides, and a half on its diagonal. */
static void goals_read_cell(Goals *goals, int32_t fighter, const Json *cell, const Batch *batch,
                            Problems *problems)
{
    const int32_t opponent = goals_find_fighter(cell, batch, problems);
    int64_t rate = 0;
    if (opponent == NONE || cell->type == JSON_NULL ||
        !json_number_nearest(cell, FIXED_ONE, LEAST_RATE, FIXED_ONE - LEAST_RATE, &rate, problems))
        return;
    const Goal goal = { fighter, opponent, NONE, (double)rate / FIXED_ONE, 0 };
    if (opponent == fighter) {
        if (rate != FIXED_ONE / 2)
            json_error(problems, cell, "a mirror match can only be 0.5");
        return;
    }
    for (const Goal *each = goals->items; each < goals->items + goals->count; each++) {
        const bool same = each->fighter == fighter && each->opponent == opponent;
        if (!same && (each->fighter != opponent || each->opponent != fighter))
            continue;
        if ((same ? each->rate : (double)(FIXED_ONE - rate) / FIXED_ONE) !=
            (same ? goal.rate : each->rate))
            json_error(problems, cell, "this disagrees with the %g of %s against %s", each->rate,
                       batch->fighters[each->fighter].id, batch->fighters[each->opponent].id);
        return;
    }
    goals->items[goals->count++] = goal;
    for (int i = 0; i < batch->pair_count; i++)
        goals->pairs[i] |= batch->pairs[i].sides[0] == int_min(fighter, opponent) &&
                           batch->pairs[i].sides[1] == int_max(fighter, opponent);
}

bool goals_read_chart(Goals *goals, const char *path, const Batch *batch, double within,
                      Problems *problems)
{
    const int errors = problems->errors;
    *goals = (Goals){ 0 };
    Json *root = json_read_file(path, MAX_SOURCE_BYTES, problems);
    const Json *chart = json_get(root, "matchups");
    if (!root || !json_format(root, CHART_FORMAT, problems) ||
        !fields_read(CHART_FIELDS, root, NULL, problems) ||
        !json_expect(chart, JSON_OBJECT, problems))
        chart = NULL;
    JSON_EACH (row, chart) {
        const int32_t fighter = goals_find_fighter(row, batch, problems);
        if (fighter == NONE || !json_expect(row, JSON_OBJECT, problems))
            continue;
        JSON_EACH (cell, row) {
            goals_read_cell(goals, fighter, cell, batch, problems);
        }
    }
    if (problems->errors == errors && goals->count == 0)
        json_error(problems, chart, "expected a match-up, as in { \"dragon\": { \"bull\": 0.6 } }");
    for (int i = 0; i < goals->count; i++)
        goals->items[i].within = within;
    json_free(root);
    return problems->errors == errors;
}

Standing goal_standing(const Goal *goal, const Batch *played)
{
    return batch_style_standing(played, goal->style, goal->fighter, goal->opponent);
}

Rate goal_rate(const Goal *goal, const Batch *played)
{
    return stats_rate(goal_standing(goal, played));
}

double goal_miss(const Goal *goal, const Batch *played)
{
    return fabs(goal_rate(goal, played).rate - goal->rate) / goal->within;
}
