#include "scenario/goal.h"

#include "base/names.h"

static const char *const TASK_NAMES[] = { "hit", "block", "break", "dodge", NULL };
const char *const MANNER_NAMES[] = { "plain",  "combo",   "cancel",   "buffered",
                                     "punish", "counter", "anti-air", NULL };

static const Field STEP_FIELDS[] = {
    { "do", FIELD_CHOICE, AT(GoalStep, task), .fallback = TASK_HIT, .names = TASK_NAMES,
      .help = "land a move, or meet one of the opponent's" },
    { "move", FIELD_ID, AT(GoalStep, id), .fallback = REQUIRED, .help = "that move" },
    { "as", FIELD_CHOICE, AT(GoalStep, manner), .fallback = MANNER_PLAIN, .names = MANNER_NAMES,
      .help = "how a hit must land" },
    { "any", FIELD_BOOL, AT(GoalStep, any), .fallback = false,
      .help = "a hit with another move counts too" },
    { "stage", FIELD_INT, AT(GoalStep, stage), 0, MAX_ROUTE_MOVES, .fallback = 0,
      .help = "of a chain, from 0" },
    { "charged", FIELD_BOOL, AT(GoalStep, charged), .fallback = false,
      .help = "the demonstration holds the button" },
    { "after", FIELD_CHOICE, AT(GoalStep, approach), .fallback = APPROACH_STAND,
      .names = APPROACH_NAMES, .help = "the demonstration's footwork before a hit" },
    { 0 },
};

static const Field STEP = { "step", FIELD_OBJECT, ITEM(GoalStep), .fields = STEP_FIELDS };

const Field GOAL_FIELDS[] = {
    { "title", FIELD_STRING, AT(Goal, title), .fallback = 0,
      .help = "its name in the dojo, in place of its moves" },
    { "trial", FIELD_BOOL, AT(Goal, trial), .fallback = false,
      .help = "it is listed under its fighter, and not as a lesson" },
    { "frame_meter", FIELD_BOOL, AT(Goal, frame_meter), .fallback = false,
      .help = "the frame meter shows" },
    { "steps", FIELD_LIST, AT(Goal, steps), 1, MAX_ROUTE_MOVES, .fallback = REQUIRED, .item = &STEP,
      .count_offset = offsetof(Goal, count), .help = "what to do, in order" },
    { 0 },
};

static bool goal_find_move(GoalStep *step, const Json *json, const Rules *rules, int32_t fighter,
                           Problems *problems)
{
    const FighterKind *kind = &rules->fighters[fighter];
    const char *ids[MAX_MOVES_PER_FIGHTER + 1] = { 0 };
    char hint[NAMES_HINT_SIZE];
    for (int i = 0; i < kind->move_count; i++)
        ids[i] = rules->names.moves[kind->first_move + i].id;
    const int found = names_find(ids, step->id);
    step->move = kind->first_move + found;
    return found != NONE ||
           json_error(problems, json, "%s has no move \"%s\"; %s",
                      rules->names.fighters[fighter].id, step->id, names_hint(ids, step->id, hint));
}

bool goal_resolve(Goal *goal, const Json *json, const Rules *rules, const Setup *setup, Ticks ticks,
                  Problems *problems)
{
    if (setup->seat_count != 2 || ticks > GOAL_MAX_TICKS)
        return json_error(problems, json, "a goal needs two fighters, and at most %d ticks",
                          GOAL_MAX_TICKS);
    for (int i = 0; i < goal->count; i++) {
        GoalStep *step = &goal->steps[i];
        const Json *item = json_at(json_get(json, "steps"), i);
        const int seat = step->task == TASK_HIT ? GOAL_PLAYER : GOAL_OPPONENT;
        if (!goal_find_move(step, json_get(item, "move"), rules, setup->seats[seat].kind, problems))
            return false;
        if (step->manner != MANNER_PLAIN && step->task != TASK_HIT)
            return json_error(problems, json_get(item, "as"), "only a hit can have this");
        if (i == 0 && goal_step_is_linked(step))
            return json_error(problems, json_get(item, "as"), "no hit comes before the first step");
    }
    Text moves = { 0 };
    for (int i = 0; i < goal->count; i++)
        text_printf(&moves, "%s%s", i ? ", " : "", rules->names.moves[goal->steps[i].move].name);
    if (!goal->title[0])
        text_clean(goal->title, sizeof goal->title, text_string(&moves));
    text_free(&moves);
    return true;
}

void goal_write_steps(Text *text, const Rules *rules, const Route *route)
{
    for (int i = 0; i < route->count; i++) {
        const RouteLink *link = &route->links[i];
        text_add(text, i ? ",\n      { \"move\": " : "\n      { \"move\": ");
        text_add_json(text, rules->names.moves[link->move].id);
        if (i > route->lead)
            text_printf(text, ", \"as\": \"%s\"",
                        MANNER_NAMES[link->cancel ? MANNER_CANCEL : MANNER_COMBO]);
        if (link->stage > 0)
            text_printf(text, ", \"stage\": %d", link->stage);
        if (link->approach != APPROACH_STAND)
            text_printf(text, ", \"after\": \"%s\"", APPROACH_NAMES[link->approach]);
        text_add(text, link->hold ? ", \"charged\": true }" : " }");
    }
}
