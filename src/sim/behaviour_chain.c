/* A chain: the move's own button, pressed in or just before a stage's window, starts the next. */
#include "sim/behaviour.h"
#include "sim/stages.h"

enum {
    PARAM_BUFFER_TICKS
};

static bool chain_awaits(const Rules *rules, const Fighter *fighter, int32_t button)
{
    return button == rules->moves[fighter->move].button &&
           rules->stages[fighter->stage].chain_window != 0 && stages_has_next(rules, fighter);
}

static Buttons chain_tick(Step *step, Fighter *fighter, Input input)
{
    const Move *move = &step->rules->moves[fighter->move];
    if (!chain_awaits(step->rules, fighter, move->button))
        return 0;
    const Ticks window = step->rules->stages[fighter->stage].chain_window;

    const Ticks wait = fighter->length - window - fighter->frame;
    const Buttons own = input.pressed & BUTTON_BIT(move->button);
    if (own && wait <= move->params[PARAM_BUFFER_TICKS])
        fighter->buffered = move->button;
    if (wait <= 0 && fighter->buffered == move->button) {
        fighter->buffered = NONE;
        stages_start(step, fighter, fighter->stage + 1);
    }
    return own;
}

const Behaviour BEHAVIOUR_CHAIN = {
    .name = "chain",
    .chains = true,
    .params = { { "buffer_ticks", PARAM_TICKS, 0, MAX_ACTION_TICKS, 8,
                  "how long before its window a press is kept for it" } },
    .tick = chain_tick,
    .awaits = chain_awaits,
};
