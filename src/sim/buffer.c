#include "sim/buffer.h"

#include "sim/behaviour.h"
#include "sim/query.h"

/* Of several pressed on one tick, the lowest numbered. A button with no move is no press. */
static int32_t buffer_attack_in(const FighterKind *kind, Buttons pressed)
{
    const unsigned attacks = pressed & (unsigned)kind->attack_buttons;
    return attacks ? __builtin_ctz(attacks) : NONE;
}

SELDOM static bool buffer_is_awaited(const Rules *rules, const Fighter *fighter, int32_t attack)
{
    if (fighter->hitstop == 0 || fighter->state != STATE_ATTACK)
        return false;
    const Behaviour *behaviour = BEHAVIOURS[rules->moves[fighter->move].behaviour];
    return behaviour->awaits && behaviour->awaits(rules, fighter, attack);
}

static bool buffer_takes_attack(const Rules *rules, const Fighter *fighter, int32_t attack,
                                Ticks frame)
{
    const Timing *timing = &rules->timing;
    if (timing->buffer == BUFFER_OFF)
        return buffer_is_awaited(rules, fighter, attack);
    if (fighter->state == STATE_ATTACK)
        return timing->buffer == BUFFER_WHOLE_WINDOW || frame > fighter->strike;
    return fighter->length - frame <= timing->wake_buffer_frames;
}

void buffer_offer(Step *step, Fighter *fighter, Buttons pressed)
{
    if (fighter->state == STATE_KO || fighter->state == STATE_CHARGE)
        return;
    const Timing *timing = &step->rules->timing;
    const FighterKind *kind = fighter_kind(step->rules, fighter);

    /* A press in hitstop counts as made on the first tick after it. */
    const Ticks frame = fighter->frame + (fighter->hitstop != 0);
    const bool free_by_then = frame >= fighter->length;

    const int32_t attack = buffer_attack_in(kind, pressed);
    if (attack != NONE &&
        (free_by_then || buffer_takes_attack(step->rules, fighter, attack, frame)))
        fighter->buffered = attack;

    if (free_by_then ||
        (timing->buffer != BUFFER_OFF && fighter->length - frame <= timing->wake_buffer_frames)) {
        const int32_t guard = kind->guard == GUARD_TIMED ? BUTTON_BIT(BUTTON_BLOCK) : 0;
        fighter->kept |= pressed & (BUTTON_BIT(BUTTON_UP) | BUTTON_BIT(BUTTON_DASH) | guard);
    }
}

int32_t buffer_take(Step *step, Fighter *fighter, Input *input)
{
    const int32_t fresh = buffer_attack_in(fighter_kind(step->rules, fighter), input->pressed);
    const int32_t button = fresh != NONE ? fresh : fighter->buffered;
    input->pressed |= (Buttons)fighter->kept;
    fighter->buffered = NONE;
    fighter->kept = 0;
    return button;
}
