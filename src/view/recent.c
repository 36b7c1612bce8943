#include "view/recent.h"

#include "base/rng.h"
#include "sim/windows.h"

enum {
    LIGHT_SHAKE = 3,
    SHAKE_FREE_DAMAGE = 10, /* each point beyond this shakes one step harder */
    HARDEST_SHAKE = 60,
    TRAIL_HOLD_TICKS = 40,
    NO_CUE = -1,
};

static const struct {
    EventType event;
    CueKind cue;
} CUES[] = {
    { EVENT_HIT, CUE_HIT },         { EVENT_BLOCKED, CUE_BLOCK },
    { EVENT_PARRIED, CUE_PARRY },   { EVENT_EXPLOSION, CUE_BLAST },
    { EVENT_COMBO, CUE_COMBO },     { EVENT_GUARD_BREAK, CUE_GUARD_BREAK },
    { EVENT_KO, CUE_KO },           { EVENT_TIRED, CUE_TIRED },
    { EVENT_HEAL, CUE_HEAL },       { EVENT_ENHANCED, CUE_ENHANCED },
    { EVENT_STAGGER, CUE_STAGGER }, { EVENT_PHASE, CUE_PHASE },
    { EVENT_GRAB, CUE_GRAB },       { EVENT_THROW_BREAK, CUE_THROW_BREAK },
    { EVENT_CANCEL, CUE_CANCEL },   { EVENT_KNOCKDOWN, CUE_KNOCKDOWN },
    { EVENT_FREEZE, CUE_SUPER },    { EVENT_CLASH, CUE_CLASH },
    { EVENT_CAUGHT, CUE_CAUGHT },   { EVENT_EVADED, CUE_EVADED },
};

/* A move on the first tick off the floor, or an invincible one on the first tick out of a stun. */
static bool recent_is_reversal(const Recent *recent, const Rules *rules, const World *world,
                               const Event *event)
{
    const RecentFighter *before = &recent->fighters[event->by];
    return before->rising ||
           (before->stunned && fighter_invincibility(rules, &world->fighters[event->by]) != 0);
}

static int32_t recent_cue_kind(const Recent *recent, const Rules *rules, const World *world,
                               const Event *event)
{
    for (int i = 0; i < COUNT_OF(CUES); i++)
        if ((int)CUES[i].event == event->type)
            return (int32_t)CUES[i].cue;
    if (event->type == EVENT_RISE && event->detail == 1)
        return CUE_QUICK_RISE;
    if (event->type == EVENT_START && recent_is_reversal(recent, rules, world, event))
        return CUE_REVERSAL;
    const bool puffs = event->type == EVENT_START || event->type == EVENT_IMPACT;
    return puffs && event->effect != NONE ? CUE_PUFF : NO_CUE;
}

static Fixed recent_radius(const Rules *rules, const Event *event)
{
    if (event->type == EVENT_EXPLOSION)
        return rules->explosions[event->detail].radius;
    return event->type == EVENT_IMPACT ? rules->projectiles[event->detail].radius : FIXED_ONE / 2;
}

static void recent_mark(Recent *recent, const Rules *rules, const Event *event)
{
    if (event->effect == NONE || (event->type != EVENT_EXPLOSION && event->type != EVENT_IMPACT))
        return;
    const MarkKind kind = (MarkKind)rules->effects[event->effect].mark;
    if (kind != MARK_NONE)
        recent->marks[recent->mark_total++ % SNAPSHOT_MARKS] =
            (Mark){ kind, event->at, recent_radius(rules, event) };
}

static RecentEvent recent_entry(Recent *recent, const World *world, const Event *event,
                                CueKind kind)
{
    RecentEvent entry = { .tick = world->tick - 1, .event = *event, .kind = kind };
    if (kind != CUE_HIT)
        return entry;
    RecentFighter *victim = &recent->fighters[event->to];
    /* The sim counts combos itself only under rules that use the general move model. */
    if (event->hits == 1 || (event->hits == 0 && !victim->held))
        victim->combo_hits = victim->combo_damage = 0;
    victim->held = true;
    entry.punish = victim->recovering;
    entry.combo_hits = ++victim->combo_hits;
    entry.combo_damage = victim->combo_damage += event->damage;
    return entry;
}

static void recent_watch(RecentFighter *watched, const Fighter *fighter)
{
    watched->recovering = fighter_is_recovering(fighter);
    watched->held = fighter_is_reeling(fighter) && fighter_ticks_until_free(fighter) > 1;
    watched->rising = fighter->state == STATE_RISE || fighter->state == STATE_DOWN;
    watched->stunned =
        fighter_is_reeling(fighter) || (fighter->state == STATE_BLOCK && fighter->length != 0);
}

void recent_record(Recent *recent, const Rules *rules, const World *world, const Events *events)
{
    const bool new_round = world->phase <= PHASE_FIGHT && world->phase_start == world->tick;
    if (new_round && world->level == NONE)
        recent->mark_total = recent->event_total = 0;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->list[i];
        const int32_t kind = recent_cue_kind(recent, rules, world, event);
        if (kind != NO_CUE)
            recent->events[recent->event_total++ % SNAPSHOT_CUES] =
                recent_entry(recent, world, event, (CueKind)kind);
        recent_mark(recent, rules, event);
    }
    for (int i = 0; i < world->fighter_count; i++)
        recent_watch(&recent->fighters[i], &world->fighters[i]);
}

static Cue recent_cue(const Rules *rules, const RecentEvent *recent, Ticks now)
{
    const Event *event = &recent->event;
    Cue cue = {
        .kind = recent->kind,
        .age = now - recent->tick,
        .seed = rng_stream((uint32_t)recent->tick, (uint32_t)event->at.x),
        .at = event->at,
        .by = event->by,
        .to = event->to,
        .amount = event->damage,
        .traits = { [TRAIT_ARMOURED] = event->flags & HIT_ARMOURED,
                    [TRAIT_COUNTER] = event->flags & HIT_COUNTER,
                    [TRAIT_PUNISH] = recent->punish && !(event->flags & HIT_COUNTER),
                    [TRAIT_THROW] = event->flags & HIT_THROW,
                    [TRAIT_CROSS_UP] = event->flags & HIT_CROSS_UP,
                    [TRAIT_LOW] = event->flags & HIT_LOW,
                    [TRAIT_OVERHEAD] = event->flags & HIT_OVERHEAD,
                    [TRAIT_JUGGLE] = event->flags & HIT_JUGGLE,
                    [TRAIT_ENHANCED] = event->flags & HIT_ENHANCED,
                    [TRAIT_LETHAL] = event->flags & HIT_LETHAL },
        .combo_hits = recent->combo_hits,
        .combo_damage = recent->combo_damage,
        .radius = recent_radius(rules, event),
        .style = event->type == EVENT_EXPLOSION ? STYLE_BLAST : STYLE_SPARK,
        .colour = COLOUR_WHITE,
        .text = event->type == EVENT_COMBO ? rules->names.combos[event->detail].name : NULL,
    };
    if (cue.kind == CUE_SUPER)
        cue.text = rules->names.moves[event->move].name;
    if (event->effect != NONE) {
        const char *sound = rules->names.sounds[event->effect];
        cue.style = (EffectStyle)rules->effects[event->effect].style;
        cue.colour = (Colour)rules->effects[event->effect].colour;
        cue.sound = sound[0] && event->type != EVENT_COMBO ? sound : NULL;
    }
    return cue;
}

static int32_t recent_shake(const Rules *rules, const Event *event)
{
    const int32_t extra = event->effect != NONE ? rules->effects[event->effect].shake : 0;
    if (event->type == EVENT_PARRIED)
        return rules->guard.shake;
    if (event->type == EVENT_HIT && (event->flags & HIT_ENHANCED))
        return rules->meter.enhanced_shake;
    if (event->type == EVENT_HIT)
        return int_min(LIGHT_SHAKE + int_max(0, event->damage - SHAKE_FREE_DAMAGE) + extra,
                       HARDEST_SHAKE);
    return event->type == EVENT_EXPLOSION || event->type == EVENT_IMPACT ? extra : 0;
}

/* The trail holds for a moment, and then runs down. */
static void recent_add_trail(FighterView *victim, int32_t damage, Ticks age)
{
    const int32_t left =
        int_scale(damage, CUE_TICKS - int_max(age, TRAIL_HOLD_TICKS), CUE_TICKS - TRAIL_HOLD_TICKS);
    victim->recent_damage =
        int_clamp(victim->recent_damage + left, 0, int_max(0, victim->max_hp - victim->hp));
}

void recent_show(const Recent *recent, const Rules *rules, Snapshot *snapshot)
{
    const uint32_t total = recent->event_total;
    for (uint32_t i = total > SNAPSHOT_CUES ? total - SNAPSHOT_CUES : 0; i < total; i++) {
        const RecentEvent *entry = &recent->events[i % SNAPSHOT_CUES];
        const Ticks age = snapshot->tick - entry->tick;
        if (age < 0 || age >= CUE_TICKS)
            continue;
        const Cue cue = recent_cue(rules, entry, snapshot->tick);
        snapshot->cues[snapshot->cue_count++] = cue;
        snapshot->shake = int_max(snapshot->shake, int_scale(recent_shake(rules, &entry->event),
                                                             SHAKE_TICKS - age, SHAKE_TICKS));
        if (cue.kind == CUE_HIT || cue.kind == CUE_BLOCK)
            recent_add_trail(&snapshot->fighters[cue.to], cue.amount, age);
    }
    for (uint32_t i = 0; i < recent->mark_total && i < SNAPSHOT_MARKS; i++)
        snapshot->marks[snapshot->mark_count++] = recent->marks[i];
}
