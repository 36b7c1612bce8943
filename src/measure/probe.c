#include "measure/probe.h"

#include "sim/query.h"
#include "sim/start.h"

enum {
    /* Longer than any move and the life of what it fires, short of a chain of long fuses. */
    PROBE_LIMIT = MAX_STAGES_PER_MOVE * MAX_ACTION_TICKS + 4 * MAX_LIFETIME_TICKS,
};

/* Time for a hovering fighter to rise, and for a timed guard to get past its parry. */
static Ticks probe_lead_in(const Rules *rules, const Probe *probe)
{
    const FighterKind *kind = &rules->fighters[probe->fighter];
    const FighterKind *defender = &rules->fighters[probe->defender];
    const bool rises =
        kind->hover[int_max(0, rules->moves[probe->move].form)] || defender->hover[0];
    return int_max(rises ? TICKS_PER_SECOND : 0,
                   defender->guard == GUARD_TIMED ? rules->guard.parry_ticks : 0);
}

void probe_start(Rig *rig, const Rules *rules, const Probe *probe)
{
    const Setup setup = {
        .mode = MODE_TRAINING,
        .seat_count = 2,
        .seats = { { .kind = probe->fighter,
                     .has_x = true,
                     .x = -probe->distance / 2,
                     .hp = MAX_HP },
                   { .kind = probe->defender,
                     .has_x = true,
                     .x = probe->distance / 2,
                     .hp = MAX_HP } },
    };
    rig->rules = rules;
    rig->probe = *probe;
    rig->result =
        (ProbeResult){ .start = NONE,
                       .startup = NONE,
                       .last_active = NONE,
                       .sweep = { MAX_DISTANCE, -MAX_DISTANCE, MAX_DISTANCE, -MAX_DISTANCE },
                       .first_contact = NONE,
                       .last_contact = NONE,
                       .attacker_free = NONE,
                       .target_free = NONE };
    world_start(rules, &rig->world, &setup);
    rig->world.fighters[PROBE_ATTACKER].form = int_max(0, rules->moves[probe->move].form);
    if (probe->target == TARGET_ABSENT)
        rig->world.fighters[PROBE_TARGET].immune_until = INT32_MAX;
}

static Input probe_attacker(const Rig *rig)
{
    const Probe *probe = &rig->probe;
    const Move *move = &rig->rules->moves[probe->move];
    const Fighter *fighter = &rig->world.fighters[PROBE_ATTACKER];
    const Buttons button = BUTTON_BIT(move->button);
    const Ticks since = rig->world.tick - probe_lead_in(rig->rules, probe) - probe->jump_lead;
    Input input = { 0 };
    if (probe->jump_lead > 0 && since == -probe->jump_lead)
        input.pressed = BUTTON_BIT(BUTTON_UP);
    if (since == 0 || (fighter->stage != NONE && rig->result.stages <= probe->stage))
        input.pressed = button;
    if (probe->charged && since >= 0 && since < move->charge_threshold)
        input.held = button;
    return input;
}

static Input probe_target(const Rig *rig)
{
    const Probe *probe = &rig->probe;
    const Buttons block = BUTTON_BIT(BUTTON_BLOCK);
    if (probe->target != TARGET_BLOCKS)
        return (Input){ 0 };
    if (rig->rules->fighters[probe->defender].guard == GUARD_TIMED)
        return (Input){ .pressed = rig->world.tick == probe->guard_tick ? block : 0 };
    return (Input){ .held = block };
}

static void probe_note_contact(ProbeResult *result, const Event *event, Ticks now)
{
    if (result->contacts++ == 0) {
        result->first_contact = now;
        result->blocked = event->type == EVENT_BLOCKED;
    }
    result->last_contact = now;
    result->damage += event->damage;
    result->target_free = NONE;
}

static void probe_note_events(Rig *rig, const Events *events)
{
    ProbeResult *result = &rig->result;
    const Fighter *attacker = &rig->world.fighters[PROBE_ATTACKER];
    const Ticks tick = rig->world.tick - 1;
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        if (event->type == EVENT_START && event->by == PROBE_ATTACKER &&
            event->move == rig->probe.move) {
            result->stages = int_max(result->stages, event->stage + 1);
            if (event->stage == rig->probe.stage && result->start == NONE &&
                attacker->state != STATE_CHARGE) {
                result->start = tick;
                rig->origin = attacker->before;
            }
        }
        if (result->start != NONE && event->to == PROBE_TARGET &&
            (event->type == EVENT_HIT || event->type == EVENT_BLOCKED ||
             event->type == EVENT_PARRIED))
            probe_note_contact(result, event, tick - result->start);
    }
}

static void probe_sweep(Rig *rig, const Hitbox *hitbox)
{
    const Fighter *fighter = &rig->world.fighters[PROBE_ATTACKER];
    const Point feet = { fighter->at.x - rig->origin.x, fighter->at.y - rig->origin.y };
    const Shape shape = shape_placed(&hitbox->shape, feet, fighter->facing);
    const Box box = shape_bounds(&shape);
    Box *sweep = &rig->result.sweep;
    *sweep = (Box){ int_min(sweep->left, box.left), int_max(sweep->right, box.right),
                    int_min(sweep->bottom, box.bottom), int_max(sweep->top, box.top) };
}

static void probe_note_frame(Rig *rig, const Events *events, Ticks now)
{
    ProbeResult *result = &rig->result;
    const Fighter *fighter = &rig->world.fighters[PROBE_ATTACKER];
    if (fighter->move == rig->probe.move)
        result->length = now + 1;
    if (fighter->state != STATE_ATTACK)
        return;
    const Stage *stage = &rig->rules->stages[fighter->stage];
    result->seeks |= stage->warp.ticks != 0 || fighter->warp.ticks != 0 || fighter->facing < 0;
    if (!fighter_is_striking(fighter))
        return;
    bool active = false;
    for (int i = 0; i < stage->hitbox_count; i++) {
        if (fighter_hitbox_is_out(rig->rules, fighter, i)) {
            probe_sweep(rig, &rig->rules->hitboxes[stage->first_hitbox + i]);
            active = true;
        }
    }
    for (int i = 0; i < events->count; i++) {
        if (events->list[i].type == EVENT_SHOT)
            active = result->shoots = true;
    }
    if (!active)
        return;
    if (result->active++ == 0) {
        result->startup = now;
        result->armoured = fighter_is_armoured(rig->rules, fighter);
    }
    result->last_active = now;
    result->travel = fighter->at.x - rig->origin.x;
}

/* Whether a press on the tick just stepped would have started a move. */
static bool probe_was_free(const Rig *rig, int seat, Ticks hitstop_before)
{
    const Fighter *fighter = &rig->world.fighters[seat];
    return hitstop_before == 0 &&
           (fighter->length == 0 || fighter_is_in_timed_guard(rig->rules, fighter));
}

static void probe_step(Rig *rig)
{
    ProbeResult *result = &rig->result;
    const Fighter *fighters = rig->world.fighters;
    const Ticks hitstops[] = { fighters[PROBE_ATTACKER].hitstop, fighters[PROBE_TARGET].hitstop };
    const Input inputs[MAX_SEATS] = { probe_attacker(rig), probe_target(rig) };
    Events events;
    world_step(rig->rules, &rig->world, inputs, &events);
    probe_note_events(rig, &events);
    if (result->start == NONE)
        return;

    const Ticks now = rig->world.tick - 1 - result->start;
    if (result->attacker_free == NONE &&
        probe_was_free(rig, PROBE_ATTACKER, hitstops[PROBE_ATTACKER]))
        result->attacker_free = now;
    if (result->contacts > 0 && result->target_free == NONE && now > result->last_contact &&
        probe_was_free(rig, PROBE_TARGET, hitstops[PROBE_TARGET]))
        result->target_free = now;
    if (result->attacker_free == NONE)
        probe_note_frame(rig, &events, now);
}

static bool probe_is_over(const Rig *rig)
{
    const ProbeResult *result = &rig->result;
    const Fighter *attacker = &rig->world.fighters[PROBE_ATTACKER];
    if (rig->world.tick >= PROBE_LIMIT || !fighter_stands(&rig->world.fighters[PROBE_TARGET]))
        return true;
    if (result->start == NONE)
        return rig->world.tick > probe_lead_in(rig->rules, &rig->probe) + rig->probe.jump_lead &&
               attacker->move == NONE;
    return (result->attacker_free != NONE || !fighter_stands(attacker)) &&
           attacker->projectile_count == 0 &&
           (result->contacts == 0 || result->target_free != NONE);
}

ProbeResult probe_finish(Rig *rig)
{
    const Fighter *fighters = rig->world.fighters;
    while (!probe_is_over(rig))
        probe_step(rig);
    rig->result.parted = int_abs(fighters[PROBE_TARGET].at.x - fighters[PROBE_ATTACKER].at.x);
    return rig->result;
}

ProbeResult probe_touch(Rig *rig)
{
    while (rig->result.contacts == 0 && !probe_is_over(rig))
        probe_step(rig);
    return rig->result;
}

void probe_run_to(Rig *rig, Ticks tick)
{
    while (rig->world.tick < tick)
        probe_step(rig);
}

int32_t probe_answer(Rig *rig, int seat, int32_t move, Ticks at, Ticks by)
{
    const Fighter *fighter = &rig->world.fighters[seat];
    while (rig->world.tick < by) {
        Input inputs[MAX_SEATS] = { probe_attacker(rig), probe_target(rig) };
        if (rig->world.tick == at)
            inputs[seat].pressed = BUTTON_BIT(rig->rules->moves[move].button);
        Events events;
        world_step(rig->rules, &rig->world, inputs, &events);
        if (rig->world.tick <= at)
            continue;
        for (const Event *event = events.list; event < events.list + events.count; event++) {
            if (event->type == EVENT_HIT && event->by == seat)
                return event->move;
        }
        if (fighter->move == NONE && fighter->projectile_count == 0)
            break;
    }
    return NONE;
}
