/* A scenario's `goal`: what the player in the first seat must do against the second. */
#ifndef SCENARIO_GOAL_H
#define SCENARIO_GOAL_H

#include "measure/route.h"
#include "json/field.h"

enum {
    GOAL_PLAYER = 0,
    GOAL_OPPONENT = 1,
    GOAL_TITLE_SIZE = 128,
    GOAL_MAX_TICKS = 60 * TICKS_PER_SECOND,
};

typedef enum {
    TASK_HIT,
    TASK_BLOCK,
    TASK_BREAK,
    TASK_DODGE
} Task;

/* How a hit must land. */
typedef enum {
    MANNER_PLAIN,
    MANNER_COMBO,
    MANNER_CANCEL,
    MANNER_BUFFERED,
    MANNER_PUNISH,
    MANNER_COUNTER,
    MANNER_ANTI_AIR
} Manner;

extern const char *const MANNER_NAMES[];

typedef struct {
    Task task;
    char id[ID_SIZE];
    int32_t move; /* the player's for a hit, and otherwise the opponent's */
    int32_t stage;
    bool any; /* another move will do */
    bool charged;
    Manner manner;
    Approach approach;
} GoalStep;

typedef struct {
    char title[GOAL_TITLE_SIZE];
    bool trial;
    bool frame_meter;
    GoalStep steps[MAX_ROUTE_MOVES];
    int32_t count; /* 0 in a scenario that has no goal */
} Goal;

extern const Field GOAL_FIELDS[];

/* Finds the moves of a goal that GOAL_FIELDS has read from `json`, and gives it a title. */
bool goal_resolve(Goal *goal, const Json *json, const Rules *rules, const Setup *setup, Ticks ticks,
                  Problems *problems);

/* Whether the opponent must have had no chance to act since the step before. */
static inline bool goal_step_is_linked(const GoalStep *step)
{
    return step->task == TASK_HIT &&
           (step->manner == MANNER_COMBO || step->manner == MANNER_CANCEL);
}

/* Adds the steps, one to a line, as the items of a list. */
void goal_write_steps(Text *text, const Rules *rules, const Route *route);

#endif
