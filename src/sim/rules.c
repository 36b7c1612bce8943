#include "sim/rules.h"

#include "sim/behaviour.h"

static void stage_include(Stage *stage, Ticks first, Ticks last)
{
    stage->strike = stage->strike == NONE ? first : int_min(stage->strike, first);
    stage->last_active = int_max(stage->last_active, last);
}

static void stage_finish(const Rules *rules, const Move *move, Stage *stage)
{
    stage->strike = NONE;
    stage->last_active = NONE;
    for (int i = 0; i < stage->hitbox_count; i++) {
        const Hitbox *hitbox = &rules->hitboxes[stage->first_hitbox + i];
        stage_include(stage, hitbox->first_frame, hitbox->first_frame + hitbox->active - 1);
    }
    for (int i = 0; i < stage->shot_count; i++) {
        const Ticks frame = rules->shots[stage->first_shot + i].frame;
        stage_include(stage, frame, frame);
    }
    stage->armoured =
        stage->hitbox_count > 0 && !rules->hitboxes[stage->first_hitbox].interruptible;
    stage->scripted = stage->turns || stage->warp.ticks != 0 || BEHAVIOURS[move->behaviour]->tick;
    stage->travels = stage->lunge.x != 0 || stage->movement.x != 0 || stage->movement.y != 0;
}

static int32_t kind_move_on(const Rules *rules, const FighterKind *kind, int32_t form, bool in_air,
                            int32_t button)
{
    for (int32_t i = kind->first_move; i < kind->first_move + kind->move_count; i++) {
        const Move *move = &rules->moves[i];
        if (move->button == button && (move->form == NONE || move->form == form) &&
            move->where != (in_air ? WHERE_GROUND : WHERE_AIR))
            return i;
    }
    return NONE;
}

static void kind_finish(const Rules *rules, FighterKind *kind)
{
    const MovementRules *movement = &rules->movement;
    kind->walk_speed = int_scale(movement->walk_unit, kind->move_speed, HUNDRED);
    kind->block_walk_speed = int_scale(kind->walk_speed, movement->block_walk, HUNDRED);
    kind->run_speed = int_scale(kind->walk_speed, movement->run, HUNDRED);

    kind->hovers = false;
    kind->attack_buttons = 0;
    for (int i = 0; i < kind->move_count; i++)
        kind->attack_buttons |= BUTTON_BIT(rules->moves[kind->first_move + i].button);
    for (int form = 0; form < MAX_FORMS; form++) {
        kind->hovers |= kind->hover[form] != 0;
        for (int i = 0; i < ATTACK_BUTTON_COUNT; i++) {
            kind->move_for[form][0][i] = kind_move_on(rules, kind, form, false, BUTTON_A1 + i);
            kind->move_for[form][1][i] = kind_move_on(rules, kind, form, true, BUTTON_A1 + i);
        }
    }
}

static void projectile_finish(ProjectileKind *kind)
{
    kind->live[true] = kind->explosive && !kind->piercing;
    kind->live[false] = kind->live[true] || kind->has_blow || kind->pull.ticks != 0;
}

void rules_finish(Rules *rules)
{
    for (int i = 0; i < rules->projectile_count; i++)
        projectile_finish(&rules->projectiles[i]);
    for (const Move *move = rules->moves; move < rules->moves + rules->move_count; move++) {
        for (int i = 0; i < move->stage_count; i++)
            stage_finish(rules, move, &rules->stages[move->first_stage + i]);
        for (int i = 0; i < move->charged_stage_count; i++)
            stage_finish(rules, move, &rules->stages[move->first_charged_stage + i]);
    }
    for (int i = 0; i < rules->fighter_count; i++)
        kind_finish(rules, &rules->fighters[i]);
}

bool rules_is_playable(const Rules *rules, int32_t kind)
{
    if (kind < 0 || kind >= rules->fighter_count)
        return false;
    for (int32_t other = 0; rules->fighters[kind].enemy && other < rules->fighter_count; other++) {
        if (!rules->fighters[other].enemy)
            return false;
    }
    return true;
}
