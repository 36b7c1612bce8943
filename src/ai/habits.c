#include "ai/habits.h"

enum {

    FIRST_GUESS = 35,
    MEMORY = 4, /* each new answer counts for one part in this many */
};

void habits_start(Habits *habits, Ticks reaction)
{
    *habits = (Habits){ .delay = reaction };
    for (int32_t moment = 0; moment < MOMENT_COUNT; moment++)
        habits->in[moment] = (Habit){ FIRST_GUESS, FIRST_GUESS };
}

static void habits_learn(Habits *habits)
{
    Habit *habit = &habits->in[habits->moment];
    habit->strikes += (habits->seen.strikes - habit->strikes) / MEMORY;
    habit->guards += (habits->seen.guards - habit->guards) / MEMORY;
}

void habits_watch(Habits *habits, Moment moment, int32_t foe, Ticks wait)
{
    if (habits->watch_left > 0 && moment == MOMENT_NEUTRAL)
        return;
    /* Either its reaction time has passed or the two have met since, so the answer is no secret. */
    if (habits->unlearnt && habits->watch_left <= habits->delay)
        habits_learn(habits);
    habits->unlearnt = true;
    habits->watch_left = wait + WATCH_TICKS + habits->delay;
    habits->moment = (int32_t)moment;
    habits->foe = foe;
    habits->seen = (Habit){ 0, 0 };
}
