#include "lab/frame_meter.h"

#include "base/snapshot.h"
#include "sim/command.h"
#include "view/pose.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FORESIGHT_TICKS = 2 * MAX_ACTION_TICKS,
    LULL_TICKS = 24, /* this long with nothing happening ends an exchange */
    MEMORY_TICKS = 60 * TICKS_PER_SECOND,
    LEAD_TICKS = 2,
    TAIL_TICKS = 8,
};

static bool frame_meter_was_free(const Rules *rules, const Fighter *fighter)
{
    return !fighter->frozen && fighter_stands(fighter) &&
           (fighter->length == 0 || fighter_is_in_timed_guard(rules, fighter));
}

static bool frame_meter_reached(const Events *events, int32_t fighter)
{
    for (int i = 0; i < events->count; i++)
        if (event_is_contact(&events->list[i]) && events->list[i].to == fighter)
            return true;
    return false;
}

/* Runs a copy of the world on with no presses, so the figure is known on the tick of contact. */
static Ticks frame_meter_advantage(const Bout *bout, const Event *contact)
{
    if (contact->by == NONE || contact->by == contact->to)
        return NO_ADVANTAGE;
    World world = bout->world;
    Events events;
    Input inputs[MAX_SEATS] = { 0 };
    for (int i = 0; i < world.fighter_count; i++) {
        fighter_forget_inputs(&world.fighters[i]);
        world.fighters[i].mind.active = false;
    }
    const Fighter *attacker = &world.fighters[contact->by];
    const Fighter *target = &world.fighters[contact->to];
    if (contact->type == EVENT_BLOCKED && contact->to < world.seat_count)
        inputs[contact->to].held =
            guard_input(bout->rules, target, fighter_is_crouching(target) ? BLOW_LOW : BLOW_MID);

    Ticks attacker_free = NONE;
    Ticks target_free = NONE;
    for (Ticks tick = 0; tick < FORESIGHT_TICKS; tick++) {
        if (!fighter_stands(attacker) || !fighter_stands(target))
            break;
        world_step(bout->rules, &world, inputs, &events);
        if (attacker_free == NONE && frame_meter_was_free(bout->rules, attacker))
            attacker_free = tick;
        if (target_free == NONE && frame_meter_was_free(bout->rules, target))
            target_free = tick;
        if (frame_meter_reached(&events, contact->to))
            target_free = NONE;
        if (attacker_free != NONE && target_free != NONE)
            return target_free - attacker_free;
    }
    return NO_ADVANTAGE;
}

static void frame_meter_trace_start(const FrameMeter *meter, Note *contact)
{
    const Event *event = &contact->event;
    for (const Note *note = contact; note-- > meter->notes;) {
        if (contact->tick - note->tick > MEMORY_TICKS)
            break;
        if (note->event.by != event->by || note->event.move != event->move)
            continue;
        if (note->event.type == EVENT_START) {
            contact->started = note->tick;
            contact->stage = note->event.stage;
            return;
        }
        contact->nth += event_is_contact(&note->event) && note->event.to == event->to;
    }
    contact->nth = 0;
}

static void frame_meter_describe_contact(const FrameMeter *meter, const Bout *bout, Note *note)
{
    const int seats = bout->world.seat_count;
    const int to = note->event.to;
    snprintf(note->sides, sizeof note->sides, "%.2s on %.2s", tag_of(note->event.by, seats).text,
             tag_of(to, seats).text);
    frame_meter_trace_start(meter, note);
    note->advantage = frame_meter_advantage(bout, &note->event);
    for (int i = 0; i < bout->events.count; i++)
        note->breaks_guard |=
            bout->events.list[i].type == EVENT_GUARD_BREAK && bout->events.list[i].to == to;
}

static void frame_meter_add_note(FrameMeter *meter, const Bout *bout, const Event *event)
{
    meter->notes =
        memory_grow(meter->notes, meter->note_count, &meter->note_capacity, sizeof(Note));
    Note *note = &meter->notes[meter->note_count++];
    const int32_t move = event->type == EVENT_CANCEL ? event->detail : event->move;
    *note = (Note){
        .tick = bout->position - 1,
        .event = *event,
        .move = move == NONE ? "attack" : bout->rules->names.moves[move].id,
        .started = NONE,
    };
    if (event_is_contact(event)) {
        meter->ticks[note->tick].cells[event->to] |= METER_CONTACT;
        frame_meter_describe_contact(meter, bout, note);
    }
}

void frame_meter_follow(FrameMeter *meter, const Match *match)
{
    const Bout *bout = match_bout(match);
    frame_meter_cut(meter, bout->position - 1);
    meter->ticks =
        memory_grow(meter->ticks, meter->length, &meter->tick_capacity, sizeof(MeterTick));
    MeterTick *tick = &meter->ticks[meter->length++];
    for (int i = 0; i < MAX_FIGHTERS; i++) {
        const Fighter *fighter = &bout->world.fighters[i];
        const bool present = i < bout->world.fighter_count && !fighter->gone;
        tick->cells[i] = present ? (uint8_t)action_activity(bout->rules, fighter) : METER_ABSENT;
    }
    for (int i = 0; i < bout->events.count; i++) {
        const Event *event = &bout->events.list[i];
        if (event->type == EVENT_START || event->type == EVENT_EVADED ||
            event->type == EVENT_CLASH || event->type == EVENT_CANCEL || event_is_contact(event))
            frame_meter_add_note(meter, bout, event);
    }
}

static bool frame_meter_visit(const Match *match, void *context)
{
    frame_meter_follow(context, match);
    return true;
}

void frame_meter_build(FrameMeter *meter, Match *match, Ticks from, Ticks to)
{
    const Ticks position = match_position(match);
    frame_meter_free(meter);
    meter->ticks = memory_new((size_t)to, sizeof(MeterTick));
    meter->tick_capacity = to;
    meter->length = from;
    memset(meter->ticks, METER_ABSENT, (size_t)from * sizeof(MeterTick));
    match_seek(match, from);
    match_play(match, to, frame_meter_visit, meter);
    match_seek(match, position);
}

void frame_meter_cut(FrameMeter *meter, Ticks length)
{
    if (length >= meter->length)
        return;
    meter->length = length;
    meter->note_count = frame_meter_note_from(meter, length);
}

void frame_meter_free(FrameMeter *meter)
{
    free(meter->ticks);
    free(meter->notes);
    *meter = (FrameMeter){ 0 };
}

int frame_meter_note_from(const FrameMeter *meter, Ticks tick)
{
    int low = 0;
    for (int high = meter->note_count; low < high;) {
        const int middle = low + (high - low) / 2;
        if (meter->notes[middle].tick < tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const Note *frame_meter_last_contact(const FrameMeter *meter, Ticks from, Ticks to)
{
    for (int i = frame_meter_note_from(meter, to) - 1; i >= 0 && meter->notes[i].tick >= from; i--)
        if (event_is_contact(&meter->notes[i].event))
            return &meter->notes[i];
    return NULL;
}

/* A block that nothing hits may be held for ever, so it is no more news than standing. */
static bool frame_meter_is_busy(const FrameMeter *meter, Ticks tick)
{
    for (int i = 0; tick < meter->length && i < MAX_FIGHTERS; i++) {
        const int cell = meter->ticks[tick].cells[i];
        if (cell != ACTIVITY_FREE && cell != ACTIVITY_BLOCK && cell != ACTIVITY_DOWN &&
            cell != METER_ABSENT)
            return true;
    }
    return false;
}

static Ticks frame_meter_nearest_busy(const FrameMeter *meter, Ticks earliest, Ticks tick)
{
    for (Ticks ahead = tick; ahead < tick + LULL_TICKS; ahead++)
        if (frame_meter_is_busy(meter, ahead))
            return ahead;
    for (Ticks back = tick; back >= int_max(earliest, tick - MEMORY_TICKS); back--)
        if (frame_meter_is_busy(meter, back))
            return back;
    return NONE;
}

Ticks frame_meter_window(const FrameMeter *meter, Ticks earliest, Ticks tick, int width)
{
    tick = int_max(tick, earliest);
    const Ticks busy = frame_meter_nearest_busy(meter, earliest, tick);
    const Ticks least = int_max(earliest, (busy == NONE ? tick : busy) + TAIL_TICKS - width);
    if (busy == NONE)
        return least;
    Ticks start = busy;
    for (Ticks back = busy; back >= least && start - back < LULL_TICKS; back--)
        start = frame_meter_is_busy(meter, back) ? back : start;
    return int_max(least, int_min(start - LEAD_TICKS, tick));
}

static void frame_meter_add_factor(Text *text, const char *sign, int32_t value, const char *name)
{
    if (value == HUNDRED)
        return;
    text_printf(text, " %s ", sign);
    text_add_scaled(text, value, HUNDRED);
    text_printf(text, " %s", name);
}

void frame_meter_explain_damage(const Rules *rules, const Event *event, Text *text)
{
    const DamageFactors *factors = &event->factors;
    text_printf(text, "%d = ", event->damage);
    text_add_scaled(text, factors->base, FIXED_ONE);
    text_add(text, " base");
    frame_meter_add_factor(text, "x", factors->power, "power");
    frame_meter_add_factor(text, "x", factors->chain, "chain");
    frame_meter_add_factor(text, "x", factors->stale, "stale");
    frame_meter_add_factor(text, "x", factors->counter, "counter");
    frame_meter_add_factor(text, "x", factors->combo, "combo");
    const int64_t bonus =
        (int64_t)factors->chain * factors->stale * factors->counter * factors->combo;
    if (bonus > (int64_t)rules->damage.bonus_cap * HUNDRED * HUNDRED * HUNDRED) {
        text_add(text, " (bonuses capped at ");
        text_add_scaled(text, rules->damage.bonus_cap, HUNDRED);
        text_add(text, ")");
    }
    frame_meter_add_factor(text, "x", factors->guard, "guard");
    frame_meter_add_factor(text, "x", factors->scaling, "scaling");
    frame_meter_add_factor(text, "x", factors->enhanced, "enhanced");
    frame_meter_add_factor(text, "/", factors->defence, "defence");
    if (event->hits > 1)
        text_printf(text, "; hit %d of a combo", event->hits);
}
