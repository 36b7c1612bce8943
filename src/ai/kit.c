#include "ai/kit.h"

#include "sim/behaviour.h"

#include <string.h>

void flight_predict(Flight *flight, const Rules *rules, const Projectile *projectile, Ticks horizon)
{
    const ProjectileKind *kind = &rules->projectiles[projectile->kind];
    const Ticks fuse = int_max(0, projectile->lifetime - projectile->age);
    const Ticks last = int_min(fuse, horizon);
    const bool bursts_on_contact = kind->explosive && !kind->piercing;
    Point at = projectile->at;
    Point velocity = projectile->velocity;
    bool stopped = false;

    Ticks tick = 0;
    flight->path[0] = at;
    while (tick < last && !stopped) {
        if (!projectile->resting) {
            velocity.x += kind->force.x * projectile->facing;
            velocity.y += kind->force.y - kind->gravity;
            at = (Point){ at.x + velocity.x, at.y + velocity.y };
        }
        if (at.y <= kind->radius && velocity.y < 0) {
            at.y = kind->radius;
            velocity.y = -int_scale(velocity.y, kind->bounciness, HUNDRED);
            velocity.x = kind->bounciness > 0 ? velocity.x : 0;
            stopped = !kind->bounce;
        }
        flight->path[++tick] = at;
    }
    flight->ticks = tick;
    flight->radius =
        (kind->has_blow || bursts_on_contact) && !projectile->resting ? kind->radius : NONE;
    flight->blast = kind->explosive && (stopped || tick == fuse)
                        ? rules->explosions[kind->explosion].radius
                        : 0;
}

enum {

    TRAP_RANGE = 2 * FIXED_ONE,  /* a projectile that gets no further is a trap */
    BODY_HEIGHT = 3 * FIXED_ONE, /* a shot that flies higher threatens no one */
    LOB_SPEED = FIXED_ONE / 7,   /* about what a throw at a mark makes over the ground */
    LOB_LEAST = 3 * FIXED_ONE,
};

Fixed kit_stage_reach(const Rules *rules, const Stage *stage, Ticks frame)
{
    if (stage->warp.ticks > 0 && frame < stage->warp.frame + stage->warp.ticks)
        return MAX_DISTANCE;
    Fixed reach = 0;
    for (int32_t i = 0; i < stage->hitbox_count; i++) {
        const Hitbox *hitbox = &rules->hitboxes[stage->first_hitbox + i];
        const Ticks last = hitbox->first_frame + hitbox->active - 1;
        const Fixed travel =
            stage->lunge.x * int_max(0, int_min(last, stage->lunge_ticks) - frame) +
            stage->movement.x * int_max(0, last - frame);
        reach = int_max(reach, shape_bounds(&hitbox->shape).right + travel);
    }
    return int_min(reach, MAX_DISTANCE);
}

Fixed kit_slide(const Rules *rules, Fixed knockback)
{
    const MovementRules *movement = &rules->movement;
    return knockback * movement->knockback_parts / movement->knockback_loss;
}

static void kit_study_strike(KitMove *known, const Rules *rules, const Stage *stage)
{
    const Hitbox *hitbox = &rules->hitboxes[stage->first_hitbox];
    const Box bounds = shape_bounds(&hitbox->shape);
    const Fixed rise = stage->movement.y * (hitbox->first_frame + hitbox->active / 2);
    known->use = USE_STRIKE;
    known->stun = hitbox->blow.stun;
    known->push = hitbox->blow.push + kit_slide(rules, hitbox->blow.knockback.x);
    known->reach = kit_stage_reach(rules, stage, 0);
    known->bottom = bounds.bottom + int_min(rise, 0);
    known->top = bounds.top + int_max(rise, 0);
    known->flags |= (stage->armoured ? KIT_ARMOURED : 0) | (stage->warp.ticks > 0 ? KIT_WARPS : 0);
}

static Fixed kit_throw_range(const Move *move)
{
    const BehaviourParam *params = BEHAVIOURS[move->behaviour]->params;
    for (int32_t i = 0; i < MAX_MOVE_PARAMS && params[i].key != NULL; i++) {
        if (strcmp(params[i].key, "range") == 0)
            return move->params[i];
    }
    return MAX_DISTANCE;
}

/* Finds the stretch of ground over which a shot with a fixed course is low enough to hit. */
static void kit_study_course(KitMove *known, const Rules *rules, const Shot *shot)
{
    const ProjectileKind *kind = &rules->projectiles[shot->projectile];
    const Projectile projectile = { .kind = shot->projectile,
                                    .at = shot->offset,
                                    .velocity = shot->velocity,
                                    .facing = 1,
                                    .lifetime = kind->lifetime };
    Flight flight;
    flight_predict(&flight, rules, &projectile, FLIGHT_TICKS);
    Ticks low = 0;
    while (low < flight.ticks && flight.path[low].y - kind->radius > BODY_HEIGHT)
        low++;
    const Fixed end = flight.path[flight.ticks].x;
    known->least = low > 0 ? flight.path[low].x : 0;
    known->reach = end + kind->radius;
    known->speed = int_max(1, (end - shot->offset.x) / int_max(1, flight.ticks));
    if (end < TRAP_RANGE && kind->explosive)
        known->use = USE_TRAP;
}

static void kit_study_shot(KitMove *known, const Rules *rules, const Move *move, const Shot *shot)
{
    const ProjectileKind *kind = &rules->projectiles[shot->projectile];
    known->use = USE_SHOT;
    known->damage += kind->has_blow ? kind->blow.damage : 0;
    known->damage += kind->explosion != NONE ? rules->explosions[kind->explosion].blow.damage : 0;
    if (shot->aim == AIM_FIXED) {
        kit_study_course(known, rules, shot);
    } else if (shot->aim == AIM_MARK) {
        known->least = LOB_LEAST;
        known->reach = kit_throw_range(move);
        known->speed = LOB_SPEED;
    } else {
        known->reach = MAX_DISTANCE;
        known->speed = int_max(LOB_SPEED, int_abs(shot->velocity.x));
    }
}

/* The move's first stage that does anything, and on which of the move's ticks that starts. */
static const Stage *kit_first_live_stage(const Rules *rules, const Move *move, Ticks *start)
{
    *start = 0;
    for (int32_t i = 0; i < move->stage_count; i++) {
        const Stage *stage = &rules->stages[move->first_stage + i];
        if (stage->strike != NONE)
            return stage;
        *start += stage->length;
    }
    return NULL;
}

static int32_t kit_move_damage(const Rules *rules, const Move *move)
{
    int32_t damage = 0;
    for (int32_t i = 0; i < move->stage_count; i++) {
        const Stage *stage = &rules->stages[move->first_stage + i];
        if (stage->hitbox_count > 0)
            damage += rules->hitboxes[stage->first_hitbox].blow.damage;
    }
    return damage;
}

static void kit_study_tool(KitMove *known, const Rules *rules, const Move *move)
{
    *known = (KitMove){ .stamina = move->stamina, .damage = kit_move_damage(rules, move) };
    Ticks start = 0;
    const Stage *stage = kit_first_live_stage(rules, move, &start);
    if (stage == NULL)
        return;
    known->startup = start + stage->strike;
    known->recovery = stage->length - stage->strike;
    known->flags = BEHAVIOURS[move->behaviour]->aims ? KIT_AIMS : 0;
    if (stage->hitbox_count > 0)
        kit_study_strike(known, rules, stage);
    else
        kit_study_shot(known, rules, move, &rules->shots[stage->first_shot]);
    /* A chain that hits goes straight on, so what it risks is its last stage. */
    if (stage->chain_window > 0)
        known->stun = known->recovery;
    if (move->charged_stage_count > 0) {
        const Stage *charged = &rules->stages[move->first_charged_stage];
        known->charge_ticks = move->charge_threshold;
        known->charged_reach = int_max(known->reach, kit_stage_reach(rules, charged, 0));
    }
}

static void kit_study_sequences(Kit *kit, const Rules *rules, const FighterKind *fighter)
{
    kit->sequence_count = fighter->combo_count;
    for (int32_t i = 0; i < fighter->combo_count; i++) {
        const Combo *combo = &rules->combos[fighter->first_combo + i];
        Sequence *sequence = &kit->sequences[i];
        *sequence = (Sequence){ .length = combo->length, .bonus = combo->bonus };
        for (int32_t k = 0; k < combo->length; k++)
            sequence->slots =
                sequence->slots << SLOT_BITS | (combo->moves[k] - fighter->first_move);
        KitMove *opener = &kit->moves[combo->moves[0] - fighter->first_move];
        opener->opens = int_max(opener->opens, combo->bonus);
    }
}

/* Longest first, since a sequence is also worth the one that it leads into. */
static void kit_value_sequences(Kit *kit, const Rules *rules)
{
    for (int32_t length = MAX_COMBO_LENGTH; length > 1; length--) {
        for (int32_t i = 0; i < kit->sequence_count; i++) {
            Sequence *sequence = &kit->sequences[i];
            if (sequence->length != length)
                continue;
            const KitMove *last = &kit->moves[sequence->slots & SLOT_MASK];
            int32_t follow = 0;
            for (int32_t k = 0; k < kit->sequence_count; k++) {
                const Sequence *longer = &kit->sequences[k];
                if (longer->length == length + 1 && longer->slots >> SLOT_BITS == sequence->slots &&
                    last->recovery + kit->moves[longer->slots & SLOT_MASK].startup <
                        rules->timing.stun_frames)
                    follow = int_max(follow, longer->worth);
            }
            sequence->worth = last->damage * sequence->bonus + follow;
        }
    }
}

void kit_study(Kit *kit, const Rules *rules, int32_t kind)
{
    const FighterKind *fighter = &rules->fighters[kind];
    kit->kind = kind;
    kit->move_count = fighter->move_count;
    kit->shoots = false;
    kit->flies = false;
    for (int32_t slot = 0; slot < fighter->move_count; slot++) {
        const Move *move = &rules->moves[fighter->first_move + slot];
        kit_study_tool(&kit->moves[slot], rules, move);
        kit->flies |= kit->moves[slot].use == USE_STRIKE && move->where != WHERE_GROUND;
        kit->shoots |= kit->moves[slot].use == USE_SHOT;
    }
    kit_study_sequences(kit, rules, fighter);
    kit_value_sequences(kit, rules);
}

void kit_study_threat(Threat *threat, const Rules *rules, int32_t kind)
{
    const FighterKind *fighter = &rules->fighters[kind];
    *threat = (Threat){ .kind = kind, .startup = MAX_ACTION_TICKS };
    int32_t quick_count = 0;

    for (int32_t slot = 0; slot < fighter->move_count; slot++) {
        const Move *move = &rules->moves[fighter->first_move + slot];
        const Stage *stage = &rules->stages[move->first_stage];
        threat->shoots |= stage->shot_count > 0;
        if (move->where == WHERE_AIR || stage->hitbox_count == 0)
            continue;
        if (stage->strike < threat->startup) {
            threat->startup = stage->strike;
            threat->recovery = stage->length - stage->strike;
            threat->stamina = move->stamina;
        }
        if (threat->reply_count == COUNT_OF(threat->replies))
            continue;
        const Reply reply = { stage->strike,
                              kit_stage_reach(rules, stage, 0),
                              kit_move_damage(rules, move),
                              move->stamina,
                              slot,
                              move->cooldown };
        threat->replies[threat->reply_count++] = reply;
        if (reply.startup <= QUICK_TICKS) {
            threat->reach = int_max(threat->reach, reply.reach);
            threat->damage += reply.damage;
            quick_count++;
        }
    }
    threat->damage /= int_max(1, quick_count);
}
