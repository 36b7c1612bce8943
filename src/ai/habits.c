#include "ai/habits.h"

enum {
    WATCH_TICKS = 10,
    LOOK_TICKS = 3, /* between two looks in that time */
    FIRST_GUESS = 35,
    FIRST_THROWS = 5,
    FIRST_LOWS = 80,
    MEMORY = 4, /* each new answer counts for one part in this many */
    RESULT_MEMORY = 6,
    LARGEST_RESULT = 3000,
    FOND = 3, /* this many more uses than all other moves make a favourite */
    FONDEST = 6,
    CAUTION_STEP = FIXED_ONE / 5,
    MOST_CAUTION = FIXED_ONE,
};

void habits_start(Habits *habits, Ticks reaction)
{
    *habits = (Habits){
        .next_look = NEVER, .delay = reaction, .crouches = HUNDRED / 2, .lows = FIRST_LOWS
    };
    for (int32_t moment = 0; moment < MOMENT_COUNT; moment++)
        habits->in[moment] = (Habit){ FIRST_GUESS, FIRST_GUESS, FIRST_THROWS };
}

static void habits_lean(int32_t *chance, int32_t seen)
{
    *chance += (seen - *chance) / MEMORY;
}

static void habits_learn(Habits *habits)
{
    Habit *habit = &habits->in[habits->moment];
    habits_lean(&habit->strikes, habits->seen.strikes);
    habits_lean(&habit->guards, habits->seen.guards);
    habits_lean(&habit->throws, habits->seen.throws);
    if (habits->seen.guards > 0)
        habits_lean(&habits->crouches, habits->seen_low);
}

void habits_watch(Habits *habits, Moment moment, int32_t foe, Ticks now, Ticks wait)
{
    const bool watching = now < habits->looks_end + habits->delay;
    if (watching && (moment == MOMENT_NEUTRAL ||
                     (moment == MOMENT_FOE_DOWN && habits->moment == MOMENT_FOE_DOWN)))
        return;
    /* Either its reaction time has passed or the two have met since, so the answer is no secret. */
    if (habits->unlearnt && habits->next_look == NEVER)
        habits_learn(habits);
    habits->unlearnt = true;
    habits->next_look = now + wait + 1;
    habits->looks_end = now + wait + WATCH_TICKS;
    habits->moment = (int32_t)moment;
    habits->foe = foe;
    habits->seen = (Habit){ 0 };
}

void habits_look(Habits *habits, const Rules *rules, const World *world)
{
    const Fighter *foe = &world->fighters[habits->foe];
    habits->next_look =
        world->tick + LOOK_TICKS <= habits->looks_end ? world->tick + LOOK_TICKS : NEVER;
    /* An attack on a waking fighter is out before that can act. */
    const Ticks latest = habits->moment == MOMENT_WAKING ? foe->last_active : foe->strike;
    if (foe->state == STATE_ATTACK && foe->strike != NONE && foe->frame < latest + LOOK_TICKS) {
        habits->next_look = NEVER;
        const bool throws = rules->moves[foe->move].guard == BLOW_THROW;
        habits->seen = (Habit){ .strikes = throws ? 0 : HUNDRED, .throws = throws ? HUNDRED : 0 };
    } else if (fighter_looks_guarded(rules, foe)) {
        habits->seen.guards = HUNDRED;
        habits->seen_low = fighter_is_crouching(foe) ? HUNDRED : 0;
    }
}

/* The favourite is found by a majority vote, which needs no count for each move. */
void habits_note_move(Habits *habits, int32_t slot, BlowGuard guard, bool surprises)
{
    if (habits->fondness == 0)
        habits->favourite = slot;
    habits->fondness = int_min(FONDEST, habits->fondness + (slot == habits->favourite ? 1 : -1));
    if (surprises && (guard == BLOW_LOW || guard == BLOW_OVERHEAD))
        habits_lean(&habits->lows, guard == BLOW_LOW ? HUNDRED : 0);
}

int32_t habits_favourite(const Habits *habits)
{
    return habits->fondness >= FOND ? habits->favourite : NONE;
}

void habits_note_aim(Habits *habits, bool touched)
{
    habits->caution =
        int_clamp(habits->caution + (touched ? -CAUTION_STEP / 3 : CAUTION_STEP), 0, MOST_CAUTION);
}

static void habits_blend(int16_t *result, int32_t gain)
{
    *result = (int16_t)(*result + (gain - *result) / RESULT_MEMORY);
}

void habits_note_result(Habits *habits, Intent intent, int32_t slot, int32_t gain)
{
    gain = int_clamp(gain, -LARGEST_RESULT, LARGEST_RESULT);
    habits_blend(&habits->intents[intent], gain);
    if (slot != NONE)
        habits_blend(&habits->moves[slot], gain);
}
