#include "measure/probe.h"

#include "sim/command.h"
#include "sim/stages.h"
#include "sim/start.h"
#include "sim/windows.h"

enum {
    /* Longer than any move and the life of what it fires, short of a chain of long fuses. */
    PROBE_LIMIT = MAX_STAGES_PER_MOVE * MAX_ACTION_TICKS + 4 * MAX_LIFETIME_TICKS,
};

static const Box NO_BOX = { MAX_DISTANCE, -MAX_DISTANCE, MAX_DISTANCE, -MAX_DISTANCE };
static const Span NO_SPAN = { NONE, NONE };

/* Time for a hovering fighter to rise, and for a timed guard to get past its parry. */
static Ticks probe_lead_in(const Rules *rules, const Probe *probe)
{
    const FighterKind *kind = &rules->fighters[probe->fighter];
    const FighterKind *defender = &rules->fighters[probe->defender];
    const bool rises =
        kind->hover[int_max(0, rules->moves[probe->move].form)] || defender->hover[0];
    return int_max(int_max(probe->wait, rises ? TICKS_PER_SECOND : 0),
                   defender->guard == GUARD_TIMED ? rules->guard.parry_ticks : 0);
}

void probe_start(Rig *rig, const Rules *rules, const Probe *probe)
{
    const Move *move = &rules->moves[probe->move];
    Setup setup = { .mode = MODE_TRAINING, .seat_count = 2 };
    for (int seat = 0; seat < setup.seat_count; seat++) {
        const int32_t kind = seat == PROBE_ATTACKER ? probe->fighter : probe->defender;
        setup.seats[seat] = (Entrant){ .kind = kind,
                                       .has_x = true,
                                       .x = (seat == PROBE_ATTACKER ? -1 : 1) * probe->distance / 2,
                                       .hp = MAX_HP,
                                       .meter = route_meter(rules, kind) };
    }
    rig->rules = rules;
    rig->probe = *probe;
    rig->press = (RouteLink){ .move = probe->move,
                              .facing = 1,
                              .hold = probe->charged ? move->charge_threshold : 0,
                              .airborne = probe->jump_lead > 0 };
    rig->press.press_at = probe->jump_lead +
                          int_max(probe_lead_in(rules, probe), route_link_lead(rules, &rig->press));
    rig->result = (ProbeResult){ .start = NONE,
                                 .whiff = { .striking = NO_SPAN,
                                            .sweep = NO_BOX,

                                            .counters = NO_SPAN,
                                            .answer = NONE,
                                            .limb_last = NONE },
                                 .first_contact = NONE,
                                 .last_contact = NONE,
                                 .attacker_free = NONE,
                                 .target_free = NONE };
    world_start(rules, &rig->world, &setup);
    rig->world.fighters[PROBE_ATTACKER].form = int_max(0, move->form);
    if (probe->target == TARGET_ABSENT)
        rig->world.fighters[PROBE_TARGET].immune_until = INT32_MAX;
}

void probe_copy(Rig *to, const Rig *from)
{
    memcpy(to, from, offsetof(Rig, world));
    world_copy(&to->world, &from->world);
}

/* Before the step of the press: undoes any walking that a command took, and starts a placed move
 * so that the step runs its frame 0. */
static void probe_place(Rig *rig)
{
    World *world = &rig->world;
    Fighter *attacker = &world->fighters[PROBE_ATTACKER];
    const Move *move = &rig->rules->moves[rig->probe.move];
    for (int seat = 0; rig->rules->general && seat < world->seat_count; seat++)
        world->fighters[seat].at.x = int_clamp(world->start_x[seat], world->left, world->right);
    if (!rig->probe.placed)
        return;
    Events events;
    events_clear(&events);
    attacker->move = rig->probe.move;
    attacker->crouched = move->stance == STANCE_CROUCHING;
    stages_start(&(Step){ .rules = rig->rules, .world = world, .events = &events }, attacker,
                 rig->probe.charged ? move->first_charged_stage : move->first_stage);
    attacker->frame = -1;
    rig->result.stages = 1;
    rig->result.start = rig->probe.stage == 0 ? world->tick : NONE;
    rig->origin = attacker->at;
}

static Input probe_attacker(const Rig *rig)
{
    const Probe *probe = &rig->probe;
    const Ticks tick = rig->world.tick;
    Input input = probe->placed ? (Input){ 0 } : route_link_input(rig->rules, &rig->press, tick);
    if (probe->jump_lead > 0 && tick == rig->press.press_at - probe->jump_lead)
        input.pressed |= BUTTON_BIT(BUTTON_UP);
    if (rig->world.fighters[PROBE_ATTACKER].stage != NONE && rig->result.stages <= probe->stage)
        input.pressed = BUTTON_BIT(rig->rules->moves[probe->move].button);
    return input;
}

/* The guard for the next hitbox that is due. */
static BlowGuard probe_guard(const Rig *rig)
{
    const Fighter *attacker = &rig->world.fighters[PROBE_ATTACKER];
    const Hitbox *next = NULL;
    for (int i = 0; attacker->stage != NONE && i < rig->rules->stages[attacker->stage].hitbox_count;
         i++) {
        const Hitbox *hitbox = fighter_hitbox(rig->rules, attacker, i);
        if (hitbox->first_frame + hitbox->active > attacker->frame + 1 &&
            !(attacker->struck & hitbox_pair(hitbox, PROBE_TARGET)) &&
            (!next || hitbox->first_frame < next->first_frame))
            next = hitbox;
    }
    return next ? (BlowGuard)next->blow.guard : rig->probe.guard;
}

static Input probe_target(const Rig *rig)
{
    const Probe *probe = &rig->probe;
    const Fighter *target = &rig->world.fighters[PROBE_TARGET];
    const FighterKind *kind = fighter_kind(rig->rules, target);
    const Ticks early = probe->guard_tick - rig->world.tick;
    /* Holding back any sooner would walk it out of range. */
    if (probe->target != TARGET_BLOCKS || (kind->guard == GUARD_NONE && early > 0))
        return (Input){ 0 };
    /* A timed guard meets the move on the first tick after its parry. */
    if (kind->guard == GUARD_TIMED)
        return (Input){ .pressed =
                            early == rig->rules->guard.parry_ticks ? BUTTON_BIT(BUTTON_BLOCK) : 0 };
    return (Input){ .held = guard_input(rig->rules, target, probe_guard(rig)) };
}

static bool probe_is_contact(const Event *event)
{
    return event->type == EVENT_HIT || event->type == EVENT_BLOCKED ||
           event->type == EVENT_PARRIED || event->type == EVENT_GRAB;
}

static void probe_note_contact(Rig *rig, const Event *event, Ticks now)
{
    ProbeResult *result = &rig->result;
    const Fighter *target = &rig->world.fighters[PROBE_TARGET];
    if (result->first_contact == NONE) {
        result->first_contact = now;
        result->blocked = event->type == EVENT_BLOCKED;
        result->flags = event->flags;
        rig->target_x = target->at.x;
    }
    if (event->type != EVENT_GRAB && result->contacts++ == 0)
        result->hitstop = target->hitstop;
    result->last_contact = now;
    result->damage += event->damage;
    result->base += int_min(int_scale(event->factors.base, event->factors.guard, HUNDRED),
                            INT32_MAX - result->base);
    result->launched |= target->airborne != 0;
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
        if (result->start != NONE && event->to == PROBE_TARGET && probe_is_contact(event))
            probe_note_contact(rig, event, tick - result->start);
    }
}

static void span_add(Span *span, Ticks frame)
{
    span->first = span->first == NONE ? frame : span->first;
    span->last = frame;
}

static Box box_joined(Box a, Box b)
{
    return (Box){ int_min(a.left, b.left), int_max(a.right, b.right), int_min(a.bottom, b.bottom),
                  int_max(a.top, b.top) };
}

static void probe_note_windows(Rig *rig, const Fighter *fighter, Ticks now)
{
    Whiff *whiff = &rig->result.whiff;
    const int32_t invincible = fighter_invincibility(rig->rules, fighter);
    const Window *counter = fighter_window(rig->rules, fighter, WINDOW_COUNTER, NULL);
    for (Invincibility *run = whiff->invincible;
         invincible && run < whiff->invincible + COUNT_OF(whiff->invincible); run++) {
        if (run->to == 0)
            *run = (Invincibility){ { now, now }, invincible };
        else if (run->to == invincible && run->frames.last == now - 1)
            run->frames.last = now;
        else
            continue;
        break;
    }
    if (counter) {
        span_add(&whiff->counters, now);
        whiff->counters_to |= counter->to;
        whiff->answer = counter->move;
    }
    if (fighter_window(rig->rules, fighter, WINDOW_HURTBOX, NULL))
        whiff->limb_last = now;
}

static void probe_note_strike(Rig *rig, const Fighter *fighter, const Events *events, Ticks now)
{
    Whiff *whiff = &rig->result.whiff;
    const Point feet = { fighter->at.x - rig->origin.x, fighter->at.y - rig->origin.y };
    Box out = NO_BOX;
    for (int i = 0; i < rig->rules->stages[fighter->stage].hitbox_count; i++) {
        if (!fighter_hitbox_is_out(rig->rules, fighter, i))
            continue;
        const Shape *shape = &fighter_hitbox(rig->rules, fighter, i)->shape;
        const Shape placed = shape_placed(shape, feet, fighter->facing);
        whiff->sweep = box_joined(whiff->sweep, shape_bounds(&placed));
        out = box_joined(out, shape_bounds(shape));
    }
    bool active = out.left <= out.right;
    for (int i = 0; i < events->count; i++) {
        if (events->list[i].type == EVENT_SHOT)
            active = whiff->shoots = true;
    }
    if (!active)
        return;
    if (whiff->active++ == 0) {
        whiff->first_box = out;
        whiff->feet = feet;
    }
    span_add(&whiff->striking, now);
    whiff->travel = feet.x;
}

static void probe_note_frame(Rig *rig, const Events *events, Ticks now)
{
    Whiff *whiff = &rig->result.whiff;
    const Fighter *fighter = &rig->world.fighters[PROBE_ATTACKER];
    if (fighter->move == rig->probe.move)
        whiff->length = now + 1;
    if (fighter->state != STATE_ATTACK)
        return;
    const Stage *stage = &rig->rules->stages[fighter->stage];
    whiff->seeks |= stage->warp.ticks != 0 || fighter->warp.ticks != 0 || fighter->facing < 0;
    if (whiff->active == 0) {
        whiff->armoured |= fighter_is_armoured(rig->rules, fighter);
        whiff->travel = fighter->at.x - rig->origin.x;
    }
    if (stage->window_count > 0)
        probe_note_windows(rig, fighter, now);
    if (fighter_is_striking(fighter))
        probe_note_strike(rig, fighter, events, now);
}

/* Whether a press on the tick just stepped would have started a move. */
static bool probe_was_free(const Rig *rig, int seat, Ticks hitstop_before)
{
    const Fighter *fighter = &rig->world.fighters[seat];
    return hitstop_before == 0 &&
           (fighter->length == 0 || fighter_is_in_timed_guard(rig->rules, fighter));
}

static void probe_step(Rig *rig, Input extra, int seat, Events *events)
{
    ProbeResult *result = &rig->result;
    const Fighter *fighters = rig->world.fighters;
    const Ticks hitstops[] = { fighters[PROBE_ATTACKER].hitstop, fighters[PROBE_TARGET].hitstop };
    const bool frozen = rig->world.freeze != 0;
    if (rig->world.tick == rig->press.press_at)
        probe_place(rig);
    Input inputs[MAX_SEATS] = { probe_attacker(rig), probe_target(rig) };
    inputs[seat].held |= extra.held;
    inputs[seat].pressed |= extra.pressed;
    world_step(rig->rules, &rig->world, inputs, events);
    probe_note_events(rig, events);
    if (result->start == NONE)
        return;
    if (frozen) {
        result->start++;
        return;
    }

    const Ticks now = rig->world.tick - 1 - result->start;
    if (result->attacker_free == NONE &&
        probe_was_free(rig, PROBE_ATTACKER, hitstops[PROBE_ATTACKER]))
        result->attacker_free = now;
    if (result->contacts > 0 && result->target_free == NONE && now > result->last_contact &&
        probe_was_free(rig, PROBE_TARGET, hitstops[PROBE_TARGET])) {
        result->target_free = now;
        result->pushed = fighters[PROBE_TARGET].before.x - rig->target_x;
    }
    result->floor += fighters[PROBE_TARGET].state == STATE_DOWN;
    if (result->attacker_free == NONE && rig->probe.target == TARGET_ABSENT)
        probe_note_frame(rig, events, now);
}

static void probe_advance(Rig *rig)
{
    Events events;
    probe_step(rig, (Input){ 0 }, PROBE_ATTACKER, &events);
}

static bool probe_is_over(const Rig *rig)
{
    const ProbeResult *result = &rig->result;
    const Fighter *attacker = &rig->world.fighters[PROBE_ATTACKER];
    if (rig->world.tick >= PROBE_LIMIT || !fighter_stands(&rig->world.fighters[PROBE_TARGET]))
        return true;
    if (result->start == NONE)
        return rig->world.tick > rig->press.press_at && attacker->move != rig->probe.move;
    return (result->attacker_free != NONE || !fighter_stands(attacker)) &&
           attacker->projectile_count == 0 &&
           (result->contacts == 0 || result->target_free != NONE);
}

const ProbeResult *probe_finish(Rig *rig)
{
    const Fighter *fighters = rig->world.fighters;
    while (!probe_is_over(rig))
        probe_advance(rig);
    rig->result.parted = int_abs(fighters[PROBE_TARGET].at.x - fighters[PROBE_ATTACKER].at.x);
    return &rig->result;
}

const ProbeResult *probe_touch(Rig *rig)
{
    while (rig->result.first_contact == NONE && !probe_is_over(rig))
        probe_advance(rig);
    return &rig->result;
}

void probe_run_to(Rig *rig, Ticks tick)
{
    while (rig->world.tick < tick)
        probe_advance(rig);
}

bool probe_await_cancel(Rig *rig, int32_t move)
{
    const Fighter *attacker = &rig->world.fighters[PROBE_ATTACKER];
    for (probe_touch(rig); attacker->move == rig->probe.move && !probe_is_over(rig);
         probe_advance(rig)) {
        if (attacker->hitstop <= 1 && fighter_can_cancel(rig->rules, &rig->world, attacker, move))
            return true;
    }
    return false;
}

static bool probe_can_act(const Rules *rules, const Fighter *fighter)
{
    if (fighter->state == STATE_BLOCK)
        return fighter_ticks_until_free(fighter) == 1 || fighter_is_in_timed_guard(rules, fighter);
    return !route_holds(fighter);
}

/* True once the link has made contact. A later contact of the first move closes the gap again. */
static bool probe_note_answer(const Rig *rig, const Events *events, int seat, const RouteLink *link,
                              Answer *answer)
{
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        if (!probe_is_contact(event) || event->by != seat)
            continue;
        if (rig->world.tick > link->press_at &&
            (event->move != rig->probe.move || event->move == link->move || seat == PROBE_TARGET)) {
            answer->move = event->move;
            answer->blocked = event->type != EVENT_HIT && event->type != EVENT_GRAB;
            return true;
        }
        answer->gap = 0;
    }
    return false;
}

Answer probe_answer(Rig *rig, int seat, RouteLink link, Ticks by)
{
    const Rules *rules = rig->rules;
    const Fighter *fighter = &rig->world.fighters[seat];
    const Fighter *victim = &rig->world.fighters[1 - seat];
    const Ticks at = link.press_at;
    const Ticks begins = at - route_link_lead(rules, &link);
    link.facing = seat == PROBE_ATTACKER ? 1 : -1;
    Answer answer = { .move = NONE };
    while (rig->world.tick < by) {
        const Ticks tick = rig->world.tick;
        const bool frozen = rig->world.freeze != 0;
        const bool met = rig->result.first_contact != NONE;
        link.airborne = fighter->airborne;
        if (met && tick < at - 1)
            link.facing = victim->at.x < fighter->at.x ? -1 : 1;
        if (met && seat == PROBE_TARGET && tick >= int_max(begins, at - MAX_COMMAND_STEPS))
            rig->probe.target = TARGET_STANDS; /* a low guard would spoil the command */
        by += frozen && tick > at;
        answer.gap += !frozen && probe_can_act(rules, victim);

        Events events;
        probe_step(rig, tick >= begins ? route_link_input(rules, &link, tick) : (Input){ 0 }, seat,
                   &events);
        if (probe_note_answer(rig, &events, seat, &link, &answer) ||
            (tick > at && fighter->move == NONE && fighter->projectile_count == 0))
            break;
    }
    return answer;
}
