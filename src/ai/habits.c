#include "ai/habits.h"

enum {
    WATCH_TICKS = 10,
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
    /* The two have met since, so the last answer is no secret. */
    if (habits->watch_left > 0 && habits->watch_left <= habits->delay)
        habits_learn(habits);
    habits->watch_left = wait + WATCH_TICKS + habits->delay;
    habits->moment = moment;
    habits->foe = foe;
    habits->seen = (Habit){ 0, 0 };
}

void habits_observe(Habits *habits, const World *world)
{
    const Ticks looks_left = --habits->watch_left - habits->delay;
    if (habits->watch_left == 0)
        habits_learn(habits);
    if (looks_left < 0 || looks_left >= WATCH_TICKS)
        return;
    const Fighter *foe = &world->fighters[habits->foe];
    if (foe->state == STATE_ATTACK && foe->frame <= foe->strike)
        habits->seen = (Habit){ .strikes = HUNDRED };
    else if (foe->state == STATE_BLOCK && habits->seen.strikes == 0)
        habits->seen.guards = HUNDRED;
}
