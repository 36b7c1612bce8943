#include "dojo/advice.h"

#include <stdlib.h>

enum {
    FURTHEST_SHIFT = 30,
    MOST_PRESSES = 4,
    PLAY_ON_TICKS = 2 * TICKS_PER_SECOND,
};

/* What comes before and after the move's name. */
static const char *const FAULTS[][2] = {
    [FAULT_NONE] = { "", "" },
    [FAULT_TIME] = { "Time ran out before ", "." },
    [FAULT_WRONG_MOVE] = { "", " was the wrong move." },
    [FAULT_MISSED] = { "", " missed." },
    [FAULT_BLOCKED] = { "", " was stopped." },
    [FAULT_DROPPED] = { "The combo ended before ", " hit." },
    [FAULT_HIT] = { "Their ", " hit you." },
    [FAULT_GUARD_HIGH] = { "Their ", " is a low: block it crouching." },
    [FAULT_GUARD_LOW] = { "Their ", " is an overhead: block it standing." },
    [FAULT_IMPATIENT] = { "Wait for their ", "." },
    [FAULT_IN_REACH] = { "Their ", " reached you: step further back." },
    [FAULT_NO_CANCEL] = { "", " did not cut the move before short." },
    [FAULT_NO_BUFFER] = { "", " was not pressed during the move before." },
    [FAULT_NO_PUNISH] = { "", " did not catch them recovering." },
    [FAULT_NO_COUNTER] = { "", " did not interrupt their move." },
    [FAULT_GROUNDED] = { "", " did not catch them in the air." },
};

/* The inputs with all from `press` on moved later by `shift`. Any gap holds what was held. */
static Input advice_shifted(const Track *played, Ticks press, Ticks shift, Ticks tick)
{
    if (tick < press + int_min(shift, 0))
        return track_input(played, tick);
    if (tick < press + shift)
        return (Input){ .held = press > 0 ? track_input(played, press - 1).held : 0 };
    if (tick - shift >= played->length)
        return (Input){ .held = track_input(played, played->length - 1).held };
    return track_input(played, tick - shift);
}

static bool advice_mends(Try *try, const Scenario *scenario, int step, const Track *played,
                         Ticks press, Ticks shift)
{
    while (try->judge.step <= step && try->judge.fault == FAULT_NONE &&
           try->bout.position < press + PLAY_ON_TICKS)
        try_step(try, scenario, advice_shifted(played, press, shift, try->bout.position));
    return try->judge.step > step;
}

/* The least shift of one of the last presses that does the step, or 0. */
static Ticks advice_shift(const Scenario *scenario, const Judge *judge, const Track *played)
{
    const Ticks since = judge->step > 0 ? judge->began[judge->step - 1] : 0;
    Try *before = memory_new(2, sizeof *before);
    Try *try = before + 1;
    Ticks best = 0;
    int presses = 0;
    for (Ticks press = played->length - 1; press >= since && presses < MOST_PRESSES; press--) {
        if (!played->inputs[press].pressed)
            continue;
        presses++;
        try_start(before, scenario);
        while (before->bout.position < press - FURTHEST_SHIFT)
            try_step(before, scenario, played->inputs[before->bout.position]);
        for (int i = 2; i / 2 <= (best ? int_abs(best) - 1 : FURTHEST_SHIFT); i++) {
            const Ticks shift = i % 2 ? i / 2 : -i / 2;
            try_copy(try, before);
            if (press + shift >= since &&
                advice_mends(try, scenario, judge->step, played, press, shift))
                best = shift;
        }
    }
    free(before);
    return best;
}

void advice_write(Text *text, const Scenario *scenario, const Judge *judge, const Track *played)
{
    const Fault fault = judge->fault;
    const char *move = scenario->data->rules.names.moves[judge->culprit].name;
    const Ticks shift = fault == FAULT_WRONG_MOVE ? 0 : advice_shift(scenario, judge, played);
    if (shift != 0)
        text_printf(text, "%d frame%s %s. ", int_abs(shift), int_abs(shift) == 1 ? "" : "s",
                    shift < 0 ? "late" : "early");
    text_printf(text, "%s%s%s", FAULTS[fault][0], move, FAULTS[fault][1]);
}
