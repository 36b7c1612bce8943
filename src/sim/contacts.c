#include "sim/contacts.h"

#include "sim/explosions.h"
#include "sim/projectile_contacts.h"
#include "sim/strike.h"
#include "sim/windows.h"

/* The first of the victim's hurtboxes that the shape touches, or NONE. */
static int contacts_touch(const Shape *shape, const Box boxes[], int count)
{
    for (int i = 0; i < count; i++) {
        if (shape_touches(shape, boxes[i]))
            return i;
    }
    return NONE;
}

static void contacts_try_hitbox(Step *step, int32_t by, int32_t number, Outcomes *outcomes)
{
    const Rules *rules = step->rules;
    const World *world = step->world;
    const Fighter *attacker = &world->fighters[by];
    const Hitbox *hitbox = fighter_hitbox(rules, attacker, number);
    if (hitbox->blow.guard == BLOW_THROW)
        return;
    const Shape shape = shape_placed(&hitbox->shape, attacker->at, attacker->facing);
    const int32_t struck = attacker->struck | outcome_struck(outcomes, by);

    for (int to = 0; to < world->fighter_count; to++) {
        const Fighter *victim = &world->fighters[to];
        const int32_t pair = hitbox_pair(hitbox, to);
        if (attacker->team == victim->team || (struck & pair) ||
            !fighter_is_open_to(rules, world, victim, &hitbox->blow))
            continue;
        Box boxes[MAX_HURTBOXES];
        const int touched = contacts_touch(&shape, boxes, fighter_hurtboxes(rules, victim, boxes));
        if (touched == NONE)
            continue;

        const int32_t away = int_sign(victim->at.x - attacker->at.x);
        Strike strike = strike_new(step, by, to, &hitbox->blow, away ? away : attacker->facing);
        strike.move = attacker->move;
        strike.from_above = attacker->at.y >= (boxes[0].bottom + boxes[0].top) / 2;
        strike.at = box_nearest(boxes[touched], (Point){ attacker->at.x, shape.at.y });
        const int32_t passes = fighter_invincibility(rules, victim);
        if (passes == 0 || !(passes & strike_class(step, &strike))) {
            outcome_of(outcomes, by)->struck |= pair;
            strike_judge(step, &strike, outcomes);
        } else if (fighter_stage_frame(rules, attacker) == hitbox->first_frame) {
            strike_event(step, EVENT_EVADED, &strike)->effect = NONE;
        }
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
