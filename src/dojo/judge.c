#include "dojo/judge.h"

static void judge_fail(Judge *judge, Fault fault, int32_t culprit)
{
    judge->fault = fault;
    judge->culprit = culprit;
}

static void judge_defended(Judge *judge, const Bout *bout)
{
    judge->began[judge->step++] = bout->position;
    judge->begun = judge->step;
}

static bool judge_saw_cancel(const Bout *bout)
{
    for (int i = 0; i < bout->events.count; i++)
        if (bout->events.list[i].type == EVENT_CANCEL && bout->events.list[i].by == GOAL_PLAYER)
            return true;
    return false;
}

static void judge_start(Judge *judge, const Goal *goal, const Bout *bout, const Event *event)
{
    if (judge->begun == goal->count || goal->steps[judge->begun].task != TASK_HIT)
        return;
    const GoalStep *step = &goal->steps[judge->begun];
    if ((!step->any && event->move != step->move) || event->stage != step->stage) {
        /* A later stage may come by itself, and so may one that a held button lets go. */
        if (event->stage == 0 && event->move != step->move)
            judge_fail(judge, FAULT_WRONG_MOVE, event->move);
        return;
    }
    const bool cancel = judge_saw_cancel(bout);
    const bool buffered = !cancel && !(bout->inputs[GOAL_PLAYER].pressed & ATTACK_BUTTONS);
    if (step->manner == MANNER_CANCEL && !cancel)
        judge_fail(judge, FAULT_NO_CANCEL, event->move);
    if (step->manner == MANNER_BUFFERED && !buffered)
        judge_fail(judge, FAULT_NO_BUFFER, event->move);
    judge->moves[judge->begun] = event->move;
    judge->began[judge->begun++] = bout->position;
}

static void judge_own_blow(Judge *judge, const GoalStep *step, const Event *event)
{
    const bool awaited = judge->begun > judge->step && event->move == judge->moves[judge->step];
    if (!awaited) {
        const bool lingers = judge->step > 0 && step[-1].task == TASK_HIT &&
                             event->move == judge->moves[judge->step - 1];
        if (step->task != TASK_HIT && !lingers)
            judge_fail(judge, FAULT_IMPATIENT, step->move);
    } else if (event->type != EVENT_HIT) {
        judge_fail(judge, FAULT_BLOCKED, event->move);
    } else if (step->manner == MANNER_PUNISH && !judge->recovering) {
        judge_fail(judge, FAULT_NO_PUNISH, event->move);
    } else if (step->manner == MANNER_COUNTER && !(event->flags & HIT_COUNTER)) {
        judge_fail(judge, FAULT_NO_COUNTER, event->move);
    } else if (step->manner == MANNER_ANTI_AIR && !judge->airborne) {
        judge_fail(judge, FAULT_GROUNDED, event->move);
    } else {
        judge->step++;
    }
}

static void judge_their_blow(Judge *judge, const GoalStep *step, const Bout *bout,
                             const Event *event)
{
    const Task met = event->type == EVENT_THROW_BREAK ? TASK_BREAK : TASK_BLOCK;
    if (event->type == EVENT_HIT) {
        const bool height =
            (event->flags & HIT_WRONG_GUARD) && (event->flags & (HIT_LOW | HIT_OVERHEAD));
        const Fault guard = event->flags & HIT_LOW ? FAULT_GUARD_HIGH : FAULT_GUARD_LOW;
        judge_fail(judge, height ? guard : FAULT_HIT, event->move);
    } else if (step->task == TASK_DODGE) {
        judge_fail(judge, FAULT_IN_REACH, event->move);
    } else if (step->task == met && event->move == step->move) {
        judge_defended(judge, bout);
    }
}

static void judge_event(Judge *judge, const Goal *goal, const Bout *bout, const Event *event)
{
    const GoalStep *step = &goal->steps[judge->step];
    const bool blow = event->type == EVENT_HIT || event->type == EVENT_BLOCKED ||
                      event->type == EVENT_PARRIED || event->type == EVENT_THROW_BREAK;
    if (event->type == EVENT_START && event->by == GOAL_PLAYER)
        judge_start(judge, goal, bout, event);
    else if (blow && event->by == GOAL_PLAYER && event->to == GOAL_OPPONENT)
        judge_own_blow(judge, step, event);
    else if (blow && event->by == GOAL_OPPONENT && event->to == GOAL_PLAYER)
        judge_their_blow(judge, step, bout, event);
}

/* What shows in the world, and in no event. */
static void judge_state(Judge *judge, const GoalStep *step, const Bout *bout)
{
    const Fighter *player = &bout->world.fighters[GOAL_PLAYER];
    const Fighter *opponent = &bout->world.fighters[GOAL_OPPONENT];
    if (step->task == TASK_DODGE && opponent->move == step->move &&
        fighter_is_recovering(opponent) && opponent->projectile_count == 0 &&
        player->state != STATE_THROWN)
        judge_defended(judge, bout);
    else if (judge->begun > judge->step && player->move != judge->moves[judge->step] &&
             player->projectile_count == 0)
        judge_fail(judge, FAULT_MISSED, judge->moves[judge->step]);
    else if (goal_step_is_linked(step) && !route_holds(opponent))
        judge_fail(judge, FAULT_DROPPED, step->move);
}

static bool judge_is_open(const Judge *judge, const Scenario *scenario)
{
    return judge->fault == FAULT_NONE && !judge_passed(judge, scenario);
}

void judge_watch(Judge *judge, const Scenario *scenario, const Bout *bout)
{
    const Goal *goal = &scenario->goal;
    for (int i = 0; i < bout->events.count && judge_is_open(judge, scenario); i++)
        judge_event(judge, goal, bout, &bout->events.list[i]);
    if (judge_is_open(judge, scenario))
        judge_state(judge, &goal->steps[judge->step], bout);
    if (judge_is_open(judge, scenario) && bout->position >= scenario->ticks)
        judge_fail(judge, FAULT_TIME, goal->steps[judge->step].move);
    const Fighter *opponent = &bout->world.fighters[GOAL_OPPONENT];
    judge->recovering = fighter_is_recovering(opponent);
    judge->airborne = opponent->airborne;
}

void try_start(Try *try, const Scenario *scenario)
{
    try->judge = (Judge){ 0 };
    bout_start(&try->bout, &scenario->data->rules, &scenario->setup);
    try->bout.sources[GOAL_OPPONENT] = scenario_source(scenario, GOAL_OPPONENT);
}

void try_copy(Try *to, const Try *from)
{
    to->judge = from->judge;
    bout_copy(&to->bout, &from->bout);
}

void try_step(Try *try, const Scenario *scenario, Input input)
{
    try->bout.inputs[GOAL_PLAYER] = input;
    bout_step(&try->bout);
    judge_watch(&try->judge, scenario, &try->bout);
}
