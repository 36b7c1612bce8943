#include "sim/enemy.h"

#include "sim/command.h"
#include "sim/fighter.h"
#include "sim/query.h"
#include "sim/terrain.h"

#include <stddef.h>

const char *const ACT_NAMES[] = { "move", "approach", "retreat", "jump", "wait", NULL };

static void enemy_anger(EnemyState *mind, Sixtieths amount)
{
    mind->aggression = int_min(mind->aggression + amount, AGGRESSION_FULL);
}

void enemy_take_damage(Fighter *fighter, int32_t damage)
{
    if (fighter->mind.active)
        enemy_anger(&fighter->mind, int_min(damage, 100) * SIXTY);
}

static ChoiceRange enemy_range(const Brain *brain, const Fighter *fighter, const Fighter *target)
{
    const Fixed distance = int_abs(target->at.x - fighter->at.x);
    if (distance <= brain->close)
        return RANGE_CLOSE;
    return distance > brain->far ? RANGE_FAR : RANGE_MIDDLE;
}

static bool choice_applies(const Step *step, const Fighter *fighter, const Choice *choice,
                           ChoiceRange range)
{
    if ((choice->range != RANGE_ANY && choice->range != (int32_t)range) ||
        (choice->hp_below != 0 && fighter->hp >= choice->hp_below) ||
        (choice->form != NONE && choice->form != fighter->form))
        return false;
    return choice->act != ACT_MOVE ||
           fighter_can_start(step->rules, step->world, fighter, choice->move);
}

static bool choice_passes_gate(const Step *step, EnemyState *mind, const Choice *choice,
                               bool may_roll)
{
    const AggressionRules *rules = &step->rules->aggression;
    if (choice->gate == GATE_THRESHOLD) {
        if (mind->aggression <= choice->above * SIXTY)
            return false;
        mind->aggression = 0;
    } else if (choice->gate == GATE_ROLL) {
        if (!may_roll)
            return false;
        mind->next_roll = step->world->tick + rules->roll_min +
                          rng_below(&mind->rng, rules->roll_max - rules->roll_min + 1);
        mind->last_roll = rng_below(&mind->rng, 100);
        if (mind->last_roll * SIXTY > mind->aggression)
            return false;
        mind->aggression = int_min(mind->aggression, rules->roll_cap * SIXTY);
    }
    return true;
}

/* It keeps to its timed walk, but not off a ledge. */
static Input enemy_walk(const Step *step, const Fighter *fighter)
{
    const FighterKind *kind = fighter_kind(step->rules, fighter);
    const int32_t walk = fighter->mind.walk;
    const Point ahead = { fighter->at.x + walk * kind->radius, fighter->at.y };
    const bool walks_on_ground = !fighter->airborne && kind->hover[fighter->form] == 0;
    if (walk == 0 ||
        (walks_on_ground && terrain_floor(step->rules, step->world, ahead, 0) < ahead.y))
        return (Input){ 0 };
    return (Input){ .held = BUTTON_BIT(walk > 0 ? BUTTON_RIGHT : BUTTON_LEFT) };
}

static Input enemy_act(const Step *step, Fighter *fighter, const Choice *choice)
{
    EnemyState *mind = &fighter->mind;
    if (choice->act == ACT_MOVE) {
        fighter_buffer_move(step->rules, fighter, choice->move);
        return (Input){ 0 };
    }
    mind->act_until = step->world->tick + choice->ticks;
    mind->walk = choice->act == ACT_RETREAT ? -fighter->facing : fighter->facing;
    if (choice->act == ACT_WAIT)
        mind->walk = 0;
    Input input = enemy_walk(step, fighter);
    if (choice->act == ACT_JUMP)
        input.pressed = BUTTON_BIT(BUTTON_UP);
    return input;
}

Input enemy_think(Step *step, Fighter *fighter)
{
    const World *world = step->world;
    const Brain *brain = &fighter_kind(step->rules, fighter)->brain;
    EnemyState *mind = &fighter->mind;
    if (!fighter_stands(fighter))
        return (Input){ 0 };
    enemy_anger(mind, step->rules->aggression.per_second);

    const Fighter *target = fighter_target(world, fighter);
    if (!target || world->tick < fighter->arrives || !fighter_is_free(fighter) ||
        fighter->buffered != NONE)
        return (Input){ 0 };
    if (world->tick < mind->act_until)
        return enemy_walk(step, fighter);

    fighter_face_target(world, fighter);
    const ChoiceRange range = enemy_range(brain, fighter, target);
    const bool may_roll = world->tick >= mind->next_roll;
    for (int i = 0; i < brain->choice_count; i++) {
        const Choice *choice = &brain->choices[i];
        if (choice_applies(step, fighter, choice, range) &&
            choice_passes_gate(step, mind, choice, may_roll)) {
            mind->last_choice = i;
            return enemy_act(step, fighter, choice);
        }
    }
    return (Input){ 0 };
}
