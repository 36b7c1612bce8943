#include "sim/level_lesson.h"

#include "sim/query.h"

enum {
    LATE_TICKS = 45 /* a press this soon after a hit was meant for it */
};

static void level_lesson_say(World *world, Verdict verdict, Ticks error)
{
    ParryLesson *lesson = &world->course.lesson;
    lesson->verdict = (int32_t)verdict;
    lesson->error = error;
    lesson->tick = world->tick;
}

/* Until its cooldown ends a guard cannot start again, so the last one answers for a hit. */
static void level_lesson_judge_hit(const Rules *rules, World *world, int32_t seat)
{
    const GuardRules *guard = &rules->guard;
    const Ticks parry_end = world->course.lesson.parry_ends[seat];
    if (world->tick < parry_end)
        level_lesson_say(world, VERDICT_DROPPED, 0);
    else if (parry_end > 0 && world->tick < parry_end + guard->guard_ticks + guard->cooldown)
        level_lesson_say(world, VERDICT_EARLY, world->tick - parry_end + 1);
    else
        level_lesson_say(world, VERDICT_NO_PRESS, 0);
}

void level_lesson_step(Step *step, const Input inputs[], int32_t parries_asked)
{
    World *world = step->world;
    ParryLesson *lesson = &world->course.lesson;
    for (int seat = 0; seat < world->seat_count; seat++) {
        const Fighter *player = &world->fighters[seat];
        if (fighter_guard_phase(step->rules, player) == GUARD_PARRYING)
            lesson->parry_ends[seat] = world->tick + step->rules->guard.parry_ticks - player->frame;
        if ((inputs[seat].pressed & BUTTON_BIT(BUTTON_BLOCK)) &&
            lesson->verdict == VERDICT_NO_PRESS && world->tick - lesson->tick <= LATE_TICKS)
            level_lesson_say(world, VERDICT_LATE, world->tick - lesson->tick);
    }
    for (int i = 0; i < step->events->count; i++) {
        const Event *event = &step->events->list[i];
        if (event->to == NONE || event->to >= world->seat_count)
            continue;
        if (event->type == EVENT_PARRIED) {
            lesson->parries++;
            lesson->parry_ends[event->to] = 0;
            level_lesson_say(world, VERDICT_PARRIED, 0);
        } else if (event->type == EVENT_HIT || event->type == EVENT_BLOCKED) {
            level_lesson_judge_hit(step->rules, world, event->to);
        }
    }
    /* The lesson is learnt, so the shot that is on its way back ends it. */
    for (int i = world->seat_count; lesson->parries >= parries_asked && i < world->fighter_count;
         i++)
        world->fighters[i].hp = int_min(world->fighters[i].hp, 1);
}
