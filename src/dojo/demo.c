#include "dojo/demo.h"

#include "sim/command.h"

#include <stdlib.h>

enum {
    STEP_BUDGET = 60000,
    LEAD_IN_TICKS = 30, /* for a watcher to take in the scene */
    WIDEST_WINDOW = 16,
};

typedef struct {
    const Scenario *scenario;
    Demo *demo;
    int budget;
    Try *waiting; /* for each step: with its footwork, and no press yet */
    Try *done;    /* before each step, and after the last */
} Search;

Input demo_input(const Rules *rules, const Demo *demo, Ticks tick)
{
    Input input = { 0 };
    for (const DemoCue *cue = demo->cues; cue < demo->cues + demo->count; cue++) {
        const Input own = route_link_input(rules, &cue->link, tick);
        const bool defends = tick >= cue->link.press_at && tick < cue->link.end;
        input.held |= own.held | (defends ? cue->defence.held : 0);
        input.pressed |= own.pressed | (tick == cue->link.press_at ? cue->defence.pressed : 0);
    }
    return input;
}

static void demo_step(Search *search, Try *try)
{
    search->budget--;
    try_step(try, search->scenario, demo_input(try->bout.rules, search->demo, try->bout.position));
}

/* The cue that acts on the next tick. */
static DemoCue demo_cue(const GoalStep *step, const Bout *bout, RouteLink footwork)
{
    const Rules *rules = bout->rules;
    const Fighter *player = &bout->world.fighters[GOAL_PLAYER];
    const Move *move = &rules->moves[step->move];
    DemoCue cue = { .link = footwork };
    cue.link.press_at = bout->position;
    if (step->task == TASK_HIT) {
        cue.link.move = step->move;
        cue.link.stage = step->stage;
        cue.link.cancel = step->manner == MANNER_CANCEL;
        cue.link.airborne = player->airborne;
        cue.link.hold = step->charged ? move->charge_threshold : 0;
    } else if (step->task == TASK_BREAK) {
        cue.defence.pressed = (Buttons)fighter_kind(rules, player)->break_buttons;
    } else if (step->task == TASK_DODGE) {
        cue.defence.held = BUTTON_BIT(footwork.facing > 0 ? BUTTON_LEFT : BUTTON_RIGHT);
    } else {
        cue.defence.held = guard_input(rules, player, (BlowGuard)move->guard);
        cue.defence.pressed = cue.defence.held & BUTTON_BIT(BUTTON_BLOCK);
    }
    return cue;
}

/* Whether the press has started nothing, and is not waiting to. */
static bool demo_is_lost(const Try *try, int index, const RouteLink *link)
{
    const Fighter *player = &try->bout.world.fighters[GOAL_PLAYER];
    return link->move != NONE && try->bout.position > link->press_at + link->hold &&
           try->judge.begun <= index && player->buffered == NONE && !player->kept &&
           player->move != link->move;
}

/* Plays a cue until its step is done, from `from` unless its command begins before that. */
static bool demo_try(Search *search, int index, const Try *from, DemoCue cue)
{
    Try *try = &search->done[index + 1];
    search->demo->cues[index] = cue;
    search->demo->count = index + 1;
    if (cue.link.press_at - route_link_lead(from->bout.rules, &cue.link) < from->bout.position)
        try_start(try, search->scenario);
    else
        try_copy(try, from);
    while (try->judge.step <= index && try->judge.fault == FAULT_NONE && search->budget > 0 &&
           !demo_is_lost(try, index, &cue.link))
        demo_step(search, try);
    search->demo->cues[index].link.end = try->bout.position;
    search->demo->reached = int_max(search->demo->reached, try->judge.step);
    return try->judge.step > index;
}

static bool demo_extend(Search *search, int index);

/* Goes on from each cue of a window in turn, starting in its middle, which leaves most room. */
static bool demo_follow(Search *search, int index, const DemoCue window[], int count)
{
    for (int i = 0; i < count; i++)
        if (demo_try(search, index, &search->done[index], window[(count / 2 + i) % count]) &&
            demo_extend(search, index + 1))
            return true;
    return false;
}

static bool demo_extend(Search *search, int index)
{
    const Goal *goal = &search->scenario->goal;
    if (index == goal->count)
        return true;
    const GoalStep *step = &goal->steps[index];
    Try *waiting = &search->waiting[index];
    const Fighter *player = &waiting->bout.world.fighters[GOAL_PLAYER];
    try_copy(waiting, &search->done[index]);
    RouteLink footwork = {
        .move = NONE,
        .approach = step->task == TASK_HIT ? step->approach : APPROACH_STAND,
        .facing = waiting->bout.world.fighters[GOAL_OPPONENT].at.x >= player->at.x ? 1 : -1,
        .go_at = NEVER,
        .press_at = NEVER,
        .end = NEVER,
    };

    /* Within a combo the first timing that lands leaves most time for the rest. */
    const bool hurries =
        goal_step_is_linked(step) || (index + 1 < goal->count && goal_step_is_linked(step + 1));
    DemoCue window[WIDEST_WINDOW];
    int count = 0;
    while (waiting->judge.fault == FAULT_NONE && waiting->judge.step == index &&
           search->budget > 0) {
        const bool ready = index > 0 || waiting->bout.position >= LEAD_IN_TICKS ||
                           search->scenario->scripts[GOAL_OPPONENT].buttons.length > 0;
        if (ready && footwork.go_at == NEVER && fighter_ticks_until_free(player) == 1)
            footwork.go_at = waiting->bout.position;
        window[count] = demo_cue(step, &waiting->bout, footwork);
        const bool lands = ready && demo_try(search, index, waiting, window[count]);
        count += lands;
        if (!lands || hurries || count == WIDEST_WINDOW) {
            if (demo_follow(search, index, window, count))
                return true;
            count = 0;
        }
        search->demo->cues[index] = (DemoCue){ .link = footwork };
        search->demo->count = index + 1;
        demo_step(search, waiting);
    }
    return demo_follow(search, index, window, count);
}

bool demo_find(const Scenario *scenario, Demo *demo)
{
    const size_t steps = (size_t)scenario->goal.count;
    Try *tries = memory_new(2 * steps + 1, sizeof *tries);
    Search search = { scenario, demo, STEP_BUDGET, tries, tries + steps };
    *demo = (Demo){ 0 };
    try_start(search.done, scenario);
    const bool found = demo_extend(&search, 0);
    free(tries);
    return found;
}
