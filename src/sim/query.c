#include "sim/query.h"

#include "sim/move_rules.h"
#include "sim/step.h"
#include "sim/terrain.h"

bool fighter_is_immune(const Fighter *fighter, Ticks tick)
{
    return !fighter_stands(fighter) || tick < fighter->immune_until ||
           (fighter->downed && !fighter->airborne) || fighter->state == STATE_THROWN;
}

const Window *fighter_window(const Rules *rules, const Fighter *fighter, WindowKind kind,
                             const Window *after)
{
    if (!rules->general || fighter->state != STATE_ATTACK)
        return NULL;
    const Stage *stage = &rules->stages[fighter->stage];
    if (!(stage->window_kinds & 1 << kind))
        return NULL;
    const Window *first = &rules->windows[stage->first_window];
    const Ticks frame = fighter_stage_frame(rules, fighter);
    for (const Window *window = after ? after + 1 : first; window < first + stage->window_count;
         window++) {
        if (window->kind == (int32_t)kind && frame >= window->first && frame <= window->last)
            return window;
    }
    return NULL;
}

bool fighter_has_armour_left(const Rules *rules, const Fighter *fighter)
{
    EACH_WINDOW (window, rules, fighter, WINDOW_ARMOUR) {
        if (fighter->armour_hits < window->hits)
            return true;
    }
    return false;
}

static int32_t fighter_projectiles_out(const World *world, const Fighter *fighter, int32_t kind)
{
    const int32_t index = (int32_t)(fighter - world->fighters);
    int32_t count = 0;
    for (int i = 0; i < fighter->projectile_count; i++)
        count += world->pools[index][i].kind == kind;
    return count;
}

bool fighter_meets_conditions(const Rules *rules, const World *world, const Fighter *fighter,
                              const Move *move)
{
    const Fighter *target = move->within != 0 ? fighter_target(world, fighter) : fighter;
    return fighter->meter >= move->cost * SIXTY && target &&
           int_abs(target->at.x - fighter->at.x) <= move->within &&
           (move->limited == NONE || fighter_projectiles_out(world, fighter, move->limited) <
                                         rules->projectiles[move->limited].limit);
}

GuardPhase fighter_guard_phase(const Rules *rules, const Fighter *fighter)
{
    if (fighter->state != STATE_BLOCK)
        return GUARD_DOWN;
    if (fighter_kind(rules, fighter)->guard != GUARD_TIMED)
        return GUARD_BLOCKING;
    /* A guard keeps the phases that it started with, where a move keeps its active frames. */
    if (fighter->frame < fighter->strike)
        return GUARD_PARRYING;
    return fighter->frame <= fighter->last_active ? GUARD_GUARDING : GUARD_RECOVERING;
}

/* Lower is nearer: by distance, then the side that the fighter faces, then height. */
static int64_t target_rank(const Fighter *fighter, const Fighter *other)
{
    const Fixed ahead = (other->at.x - fighter->at.x) * fighter->facing;
    const int64_t sideways = 2 * (int64_t)int_abs(ahead) + (ahead < 0);
    return (sideways << 32) + int_abs(other->at.y - fighter->at.y);
}

const Fighter *fighter_target_among(const Fighter fighters[], int count, const Fighter *fighter)
{
    const Fighter *nearest = NULL;
    EACH_FIGHTER
    for (int i = 0; i < count; i++) {
        const Fighter *other = &fighters[i];
        if (other->team == fighter->team || !fighter_stands(other))
            continue;
        if (!nearest || target_rank(fighter, other) < target_rank(fighter, nearest))
            nearest = other;
    }
    return nearest;
}

const Fighter *fighter_target(const World *world, const Fighter *fighter)
{
    return fighter_target_among(world->fighters, world->fighter_count, fighter);
}

bool fighter_hitbox_is_out(const Rules *rules, const Fighter *fighter, int32_t hitbox)
{
    if (!fighter_is_striking(fighter))
        return false;
    const Hitbox *box = fighter_hitbox(rules, fighter, hitbox);
    const Ticks age = fighter_stage_frame(rules, fighter) - box->first_frame;
    return age >= 0 && age < box->active;
}

int32_t fighter_release_stage(const Rules *rules, const Fighter *fighter)
{
    const Move *move = &rules->moves[fighter->move];
    const bool charged = move->charged_stage_count > 0 && fighter->frame >= move->charge_threshold;
    return charged ? move->first_charged_stage : move->first_stage;
}

int32_t fighter_boss_phase(const Rules *rules, const Fighter *fighter)
{
    const FighterKind *kind = fighter_kind(rules, fighter);
    int32_t phase = 0;
    while (phase < kind->phase_count && fighter->hp < kind->phase_hp[phase])
        phase++;
    return phase;
}

Point fighter_aim_mark(const Rules *rules, const World *world, const Fighter *fighter)
{
    const Fixed x = int_clamp(fighter->at.x + fighter->aim, world->left, world->right);
    const Point above = { x, fighter_chest(rules, fighter).y };
    return (Point){ x, int_max(0, terrain_floor(rules, world, above, 0)) };
}

int32_t world_match_winner(const World *world)
{
    int32_t best = 0;
    bool shared = false;
    for (int team = 1; team < MAX_SEATS; team++) {
        if (world->wins[team] >= world->wins[best]) {
            shared = world->wins[team] == world->wins[best];
            best = team;
        }
    }
    return shared ? NONE : best;
}
