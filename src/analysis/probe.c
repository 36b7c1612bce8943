#include "analysis/probe.h"

#include "match/timeline.h"
#include "sim/query.h"

enum {
    ATTACKER,
    TARGET,
    /* Longer than any move and the life of what it fires, short of a chain of long fuses. */
    PROBE_LIMIT = MAX_STAGES_PER_MOVE * MAX_ACTION_TICKS + 4 * MAX_LIFETIME_TICKS,
};

/* Time for a hovering fighter to rise, and for a timed guard to get past its parry. */
static Ticks probe_lead_in(const Rules *rules, const Probe *probe)
{
    const FighterKind *kind = &rules->fighters[probe->fighter];
    const Ticks rise =
        kind->hover[int_max(0, rules->moves[probe->move].form)] ? TICKS_PER_SECOND : 0;
    return int_max(rise, kind->guard == GUARD_TIMED ? rules->guard.parry_ticks : 0);
}

static void probe_start(Bout *bout, const Rules *rules, const Probe *probe)
{
    Setup setup = { .mode = MODE_TRAINING, .seat_count = 2 };
    for (int seat = 0; seat < setup.seat_count; seat++)
        setup.seats[seat] = (Entrant){ .kind = probe->fighter,
                                       .has_x = true,
                                       .x = (seat == ATTACKER ? -1 : 1) * probe->distance / 2,
                                       .hp = MAX_HP };
    bout_start(bout, rules, &setup);
    bout->world.fighters[ATTACKER].form = int_max(0, rules->moves[probe->move].form);
    if (probe->target == TARGET_ABSENT)
        bout->world.fighters[TARGET].immune_until = INT32_MAX;
}

static Input probe_attacker(const Bout *bout, const Probe *probe, const ProbeResult *result)
{
    const Rules *rules = bout->rules;
    const Move *move = &rules->moves[probe->move];
    const Fighter *fighter = &bout->world.fighters[ATTACKER];
    const Buttons button = BUTTON_BIT(move->button);
    const Ticks since = bout->position - probe_lead_in(rules, probe) - probe->jump_lead;
    Input input = { 0 };
    if (probe->jump_lead > 0 && since == -probe->jump_lead)
        input.pressed = BUTTON_BIT(BUTTON_UP);
    if (since == 0 || (fighter->stage != NONE && result->stages <= probe->stage))
        input.pressed = button;
    if (probe->charged && since >= 0 && since < move->charge_threshold)
        input.held = button;
    return input;
}

static Input probe_target(const Bout *bout, const Probe *probe)
{
    const Buttons block = BUTTON_BIT(BUTTON_BLOCK);
    if (probe->target != TARGET_BLOCKS)
        return (Input){ 0 };
    if (bout->rules->fighters[probe->fighter].guard == GUARD_TIMED)
        return (Input){ .pressed = bout->position == probe->guard_tick ? block : 0 };
    return (Input){ .held = block };
}

static void probe_note_events(const Bout *bout, const Probe *probe, ProbeResult *result)
{
    const Ticks tick = bout->position - 1;
    for (int i = 0; i < bout->events.count; i++) {
        const Event *event = &bout->events.list[i];
        const bool own = event->by == ATTACKER && event->move == probe->move;
        if (event->type == EVENT_START && own) {
            result->stages = int_max(result->stages, event->stage + 1);
            if (event->stage == probe->stage && result->start == NONE &&
                bout->world.fighters[ATTACKER].state != STATE_CHARGE)
                result->start = tick;
        }
        if (result->start == NONE || !event_is_contact(event))
            continue;
        const Ticks now = tick - result->start;
        if (probe->answer && now >= probe->answer_at) {
            if (event->type == EVENT_HIT && event->by == probe->answer_seat)
                result->answer = event->move;
        } else if (event->to == TARGET) {
            if (result->contacts++ == 0) {
                result->first_contact = now;
                result->blocked = event->type == EVENT_BLOCKED;
            }
            result->last_contact = now;
            result->damage += event->damage;
            result->target_free = NONE;
        }
    }
}

static bool probe_is_active(const Bout *bout)
{
    const Fighter *fighter = &bout->world.fighters[ATTACKER];
    if (fighter->state != STATE_ATTACK)
        return false;
    bool active = false;
    for (int i = 0; i < bout->rules->stages[fighter->stage].hitbox_count; i++)
        active |= fighter_hitbox_is_out(bout->rules, fighter, i);
    for (int i = 0; i < bout->events.count; i++)
        active |= bout->events.list[i].type == EVENT_SHOT;
    return active;
}

/* Whether a press on the tick just stepped would have started a move. */
static bool probe_was_free(const Bout *bout, int seat, Ticks hitstop_before)
{
    const Fighter *fighter = &bout->world.fighters[seat];

    return hitstop_before == 0 &&
           (fighter->length == 0 || fighter_is_in_timed_guard(bout->rules, fighter));
}

static void probe_step(Bout *bout, const Probe *probe, ProbeResult *result)
{
    const Fighter *fighters = bout->world.fighters;
    const Ticks hitstops[] = { fighters[ATTACKER].hitstop, fighters[TARGET].hitstop };
    bout->inputs[ATTACKER] = probe_attacker(bout, probe, result);
    bout->inputs[TARGET] = probe_target(bout, probe);
    if (probe->answer && result->start != NONE &&
        bout->position - result->start == probe->answer_at)
        bout->inputs[probe->answer_seat].pressed = probe->answer;
    bout_step(bout);
    probe_note_events(bout, probe, result);
    if (result->start == NONE)
        return;

    const Ticks now = bout->position - 1 - result->start;
    if (result->attacker_free == NONE && probe_was_free(bout, ATTACKER, hitstops[ATTACKER]))
        result->attacker_free = now;
    if (result->contacts > 0 && result->target_free == NONE && now > result->last_contact &&
        probe_was_free(bout, TARGET, hitstops[TARGET]))
        result->target_free = now;
    if (result->attacker_free == NONE && fighters[ATTACKER].move == probe->move)
        result->length = now + 1;
    if (result->attacker_free == NONE && probe_is_active(bout) && result->active++ == 0)
        result->startup = now;
}

static bool probe_is_over(const Bout *bout, const Probe *probe, const ProbeResult *result)
{
    const Fighter *attacker = &bout->world.fighters[ATTACKER];
    if (!fighter_stands(&bout->world.fighters[TARGET]))
        return true;
    if (result->start == NONE)
        return bout->position > probe_lead_in(bout->rules, probe) + probe->jump_lead &&
               attacker->move == NONE;
    if (probe->answer)
        return result->answer != NONE || bout->position - result->start >= probe->answer_by;
    return (result->attacker_free != NONE || !fighter_stands(attacker)) &&
           attacker->projectile_count == 0 &&
           (result->contacts == 0 || result->target_free != NONE);
}

ProbeResult probe_run(Bout *bout, const Rules *rules, const Probe *probe)
{
    ProbeResult result = { .start = NONE,
                           .startup = NONE,
                           .first_contact = NONE,
                           .last_contact = NONE,
                           .attacker_free = NONE,
                           .target_free = NONE,
                           .answer = NONE };
    probe_start(bout, rules, probe);
    while (bout->position < PROBE_LIMIT && !probe_is_over(bout, probe, &result))
        probe_step(bout, probe, &result);
    return result;
}
