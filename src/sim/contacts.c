#include "sim/contacts.h"

#include "sim/explosions.h"
#include "sim/move_rules.h"
#include "sim/projectile_contacts.h"
#include "sim/query.h"
#include "sim/strike.h"

static void contacts_try_hitbox(Step *step, int32_t by, int32_t number, Outcomes *outcomes)
{
    const Rules *rules = step->rules;
    const World *world = step->world;
    const Fighter *attacker = &world->fighters[by];
    const Hitbox *hitbox = &rules->hitboxes[rules->stages[attacker->stage].first_hitbox + number];
    const Shape shape = shape_placed(&hitbox->shape, attacker->at, attacker->facing);

    for (int to = 0; to < world->fighter_count; to++) {
        const Fighter *victim = &world->fighters[to];
        const int32_t pair = 1 << (number * MAX_FIGHTERS + to);
        if ((attacker->struck & pair) || !fighter_can_hurt(world, attacker, victim))
            continue;
        const Box body = fighter_hurtbox(rules, victim);
        if (!shape_touches(&shape, body))
            continue;

        const int32_t away = int_sign(victim->at.x - attacker->at.x);
        Strike strike = strike_new(step, by, to, &hitbox->blow, away ? away : attacker->facing);
        strike.move = attacker->move;
        strike.from_above = attacker->at.y >= (body.bottom + body.top) / 2;
        strike.at = box_nearest(body, (Point){ attacker->at.x, shape.at.y });
        outcome_of(outcomes, by)->struck |= pair;
        strike_judge(step, &strike, outcomes);
    }
}

SELDOM static void contacts_find_hitboxes(Step *step, Outcomes *outcomes)
{
    for (int by = 0; by < step->world->fighter_count; by++) {
        if (!(step->striking & 1 << by))
            continue;
        const Fighter *attacker = &step->world->fighters[by];
        for (int i = 0; i < step->rules->stages[attacker->stage].hitbox_count; i++) {
            if (fighter_hitbox_is_out(step->rules, attacker, i))
                contacts_try_hitbox(step, by, i, outcomes);
        }
    }
}

void contacts_find(Step *step, Outcomes *outcomes)
{
    outcomes->touched = 0;
    if (step->striking)
        contacts_find_hitboxes(step, outcomes);
    if (step->projectiles)
        projectile_contacts_find(step, outcomes);
    if (step->spent_pools)
        explosions_step(step, outcomes);
}
