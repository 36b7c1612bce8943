#include "sim/windows.h"

int fighter_hurtboxes(const Rules *rules, const Fighter *fighter, Box boxes[MAX_HURTBOXES])
{
    int count = 0;
    bool body = true;
    EACH_WINDOW (window, rules, fighter, WINDOW_HURTBOX) {
        const Fixed back = fighter->at.x + window->box.left * fighter->facing;
        const Fixed front = fighter->at.x + window->box.right * fighter->facing;
        boxes[count++] =
            (Box){ int_min(back, front), int_max(back, front), fighter->at.y + window->box.bottom,
                   fighter->at.y + window->box.top };
        body &= !window->replaces_body;
    }
    if (body) {
        if (count > 0)
            boxes[count] = boxes[0];
        boxes[0] = fighter_hurtbox(rules, fighter);
        count++;
    }
    return count;
}

int32_t fighter_invincibility(const Rules *rules, const Fighter *fighter)
{
    int32_t attacks = 0;
    EACH_WINDOW (window, rules, fighter, WINDOW_INVINCIBLE)
        attacks |= window->to;
    return attacks;
}

bool fighter_is_open_to(const Rules *rules, const World *world, const Fighter *fighter,
                        const Blow *blow)
{
    if (!fighter_is_juggled(fighter))
        return fighter_can_be_hurt(world, fighter);
    const int32_t points = rules->combo.juggle_points;
    if (points != NONE && fighter->combo.juggle + blow->juggle > points)
        return false;
    return world->phase == PHASE_FIGHT && fighter_stands(fighter) &&
           world->tick >= fighter->immune_until &&
           (fighter->airborne || (blow->hits_down && fighter->state != STATE_RISE));
}

bool fighter_is_open_to_shot(const Rules *rules, const World *world, const Fighter *fighter,
                             const Blow *blow)
{
    return fighter_is_open_to(rules, world, fighter, blow) &&
           !(fighter_invincibility(rules, fighter) & ATTACK_PROJECTILE);
}

bool fighter_can_be_thrown(const Rules *rules, const World *world, const Fighter *fighter)
{
    const int32_t safe_states =
        1 << STATE_HIT | 1 << STATE_KNOCKBACK | 1 << STATE_PRE_JUMP | 1 << STATE_THROW_BREAK;
    const bool in_block_stun = fighter_guard_phase(rules, fighter) == GUARD_BLOCKING &&
                               (fighter->length != 0 || fighter->hitstop != 0);
    return fighter_can_be_hurt(world, fighter) && !fighter->airborne && !in_block_stun &&
           !(safe_states & 1 << fighter->state) && fighter->throw_safe == 0 &&
           !fighter_kind(rules, fighter)->poise &&
           !(fighter_invincibility(rules, fighter) & ATTACK_THROW);
}
