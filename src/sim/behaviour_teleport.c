/* A teleport: on one frame the fighter reappears on the far side of its target. */
#include "sim/behaviour.h"
#include "sim/warp.h"

enum {
    PARAM_FRAME,
    PARAM_DISTANCE
};

static Buttons teleport_tick(Step *step, Fighter *fighter, Input input)
{
    (void)input;
    const Move *move = &step->rules->moves[fighter->move];
    if (fighter->stage == move->first_stage && fighter->frame == move->params[PARAM_FRAME])
        warp_start(fighter, (Warp){ .ticks = 1, .range = -move->params[PARAM_DISTANCE] }, NONE);
    return 0;
}

const Behaviour BEHAVIOUR_TELEPORT = {
    .name = "teleport",
    .params = {
        { "frame", PARAM_TICKS, 1, MAX_ACTION_TICKS, 1, "the frame on which it moves" },
        { "distance", PARAM_FIXED, FIXED_ONE, MAX_DISTANCE, 5 * FIXED_ONE,
          "how far beyond its target it appears" },
    },
    .tick = teleport_tick,
};
