#include "sim/rules.h"

#include "sim/behaviour.h"

const char *const BLOW_GUARD_NAMES[] = { "mid", "low", "overhead", "throw", "unblockable", NULL };

static void stage_include(Stage *stage, Ticks first, Ticks last)
{
    stage->strike = stage->strike == NONE ? first : int_min(stage->strike, first);
    stage->last_active = int_max(stage->last_active, last);
}

static void stage_finish(const Rules *rules, Move *move, int32_t first, int32_t number)
{
    Stage *stage = &rules->stages[first + number];
    stage->number = number;
    stage->strike = NONE;
    stage->last_active = NONE;
    for (int i = 0; i < stage->hitbox_count; i++) {
        const Hitbox *hitbox = &rules->hitboxes[stage->first_hitbox + i];
        stage_include(stage, hitbox->first_frame, hitbox->first_frame + hitbox->active - 1);
        stage->grabs |= hitbox->blow.guard == BLOW_THROW;
        if (move->guard == NONE) {
            move->guard = hitbox->blow.guard;
            move->breaks = move->guard == BLOW_THROW && hitbox->blow.breakable;
        }
    }
    for (int i = 0; i < stage->shot_count; i++) {
        const Shot *shot = &rules->shots[stage->first_shot + i];
        stage_include(stage, shot->frame, shot->frame);
        if (move->limited == NONE && rules->projectiles[shot->projectile].limit > 0)
            move->limited = shot->projectile;
    }
    stage->window_kinds = 0;
    for (int i = 0; i < stage->window_count; i++) {
        const Window *window = &rules->windows[stage->first_window + i];
        stage->window_kinds |= 1 << window->kind;
        stage->cancels_on |= window->on;
        if (window->kind == WINDOW_CANCEL)
            stage->last_cancel = int_max(stage->last_cancel, window->last);
    }
    stage->armoured =
        stage->hitbox_count > 0 && !rules->hitboxes[stage->first_hitbox].interruptible;
    stage->scripted = stage->turns || stage->warp.ticks != 0 || BEHAVIOURS[move->behaviour]->tick;
    stage->travels = stage->lunge.x != 0 || stage->movement.x != 0 || stage->movement.y != 0 ||
                     (stage->window_kinds & 1 << WINDOW_TRAVEL);
}

static void move_finish(const Rules *rules, Move *move)
{
    move->places = 0;
    move->limited = move->guard = NONE;
    for (int i = 0; i < move->stage_count; i++)
        stage_finish(rules, move, move->first_stage, i);
    for (int i = 0; i < move->charged_stage_count; i++)
        stage_finish(rules, move, move->first_charged_stage, i);
    move->guard = int_max(move->guard, BLOW_MID);
    move->conditional = move->cost != 0 || move->within != 0 || move->limited != NONE;
}

static void kind_add_command(const Rules *rules, FighterKind *kind, int32_t number)
{
    const MoveCommand *command = &rules->commands[kind->first_command + number];
    const int32_t buttons = command->buttons ? command->buttons : DIRECTION_BUTTONS;
    Move *move = &rules->moves[command->move];
    kind->attack_buttons |= command->buttons & ATTACK_BUTTONS;
    kind->plain_buttons |= command->plain ? command->buttons : 0;
    kind->spelling_buttons |= command->plain ? 0 : buttons;
    if (command->plain)
        set_add(kind->plain_commands, number);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if (buttons & BUTTON_BIT(button))
            set_add(kind->commands_on[button], number);
    }
    if (command->follows)
        return;
    if (move->breaks && command->buttons && !command->release)
        kind->break_buttons = command->buttons;
    for (int form = 0; form < MAX_FORMS; form++) {
        for (int airborne = 0; airborne < 2; airborne++) {
            if ((move->form != NONE && move->form != form) ||
                command->where == (airborne ? WHERE_GROUND : WHERE_AIR))
                continue;
            move->places |= move_place(form, airborne);
            if (command->plain) /* the last is the least specific */
                kind->move_for[form][airborne][__builtin_ctz((unsigned)command->buttons) -
                                               BUTTON_A1] = command->move;
        }
    }
}

/* Old replays hold a punch's place among its fighter's moves, so that is its code if it fits. */
static void kind_code_punches(const Rules *rules, const FighterKind *kind)
{
    int32_t code = 0;
    for (int i = 0; i < kind->move_count; i++) {
        Move *move = &rules->moves[kind->first_move + i];
        code += move->punch || kind->move_count <= MAX_PUNCHES_PER_FIGHTER;
        move->chain_code = code;
    }
}

static void kind_price_buttons(const Rules *rules, FighterKind *kind, int form, int airborne)
{
    ButtonPrices *prices = &kind->prices[form][airborne];
    *prices = (ButtonPrices){ 0 };
    for (int i = 0; i < ATTACK_BUTTON_COUNT; i++) {
        if (kind->move_for[form][airborne][i] == NONE)
            continue;
        const Move *move = &rules->moves[kind->move_for[form][airborne][i]];
        prices->buttons |= BUTTON_BIT(BUTTON_A1 + i);
        prices->gated |= move->cooldown != 0 || move->conditional ? BUTTON_BIT(BUTTON_A1 + i) : 0;
        prices->stamina[i] = move->stamina;
        prices->dearest = int_max(prices->dearest, move->stamina);
    }
}

static void kind_finish(const Rules *rules, FighterKind *kind)
{
    const MovementRules *movement = &rules->movement;
    kind->walk_speed = int_scale(movement->walk_unit, kind->move_speed, HUNDRED);
    kind->back_speed = int_scale(movement->walk_unit, kind->back_move, HUNDRED);
    kind->block_walk_speed = int_scale(kind->walk_speed, movement->block_walk, HUNDRED);
    kind->run_speed = int_scale(kind->walk_speed, movement->run, HUNDRED);

    kind->meter_runs = kind->meter.pays_out || kind->meter.drain_per_second != 0;
    kind->hovers = false;
    kind->attack_buttons = kind->plain_buttons = kind->spelling_buttons = 0;
    kind->break_buttons = BUTTON_BIT(BUTTON_A1);
    for (int form = 0; form < MAX_FORMS; form++) {
        kind->hovers |= kind->hover[form] != 0;
        for (int i = 0; i < ATTACK_BUTTON_COUNT; i++)
            kind->move_for[form][0][i] = kind->move_for[form][1][i] = NONE;
    }
    for (int i = 0; i < kind->command_count; i++)
        kind_add_command(rules, kind, i);
    kind->heeded_buttons = kind->spelling_buttons | kind->attack_buttons | BUTTON_BIT(BUTTON_UP) |
                           BUTTON_BIT(BUTTON_DASH) |
                           (kind->guard == GUARD_TIMED ? BUTTON_BIT(BUTTON_BLOCK) : 0);
    for (int i = 0; i < 2 * MAX_FORMS; i++)
        kind_price_buttons(rules, kind, i / 2, i % 2);
    kind_code_punches(rules, kind);
}

static void projectile_finish(ProjectileKind *kind)
{
    kind->live[true] = kind->explosive && !kind->piercing;
    kind->live[false] = kind->live[true] || kind->has_blow || kind->pull.ticks != 0;
}

static bool blow_is_general(const Blow *blow)
{
    return blow->guard != BLOW_MID || blow->knockdown != 0 || blow->hits_down;
}

static bool rules_are_general(const Rules *rules)
{
    const ComboRules *combo = &rules->combo;
    bool general = rules->window_count > 0 || rules->movement.pre_jump != 0 ||
                   combo->scaling_count > 0 || combo->stun_decay != 0 ||
                   combo->juggle_points != NONE;
    for (int i = 0; i < rules->fighter_count; i++)
        general |= rules->fighters[i].back_guard != 0;
    for (int i = 0; i < rules->move_count; i++)
        general |= rules->moves[i].stance != STANCE_STANDING || rules->moves[i].freeze != 0;
    for (int i = 0; i < rules->command_count; i++)
        general |= !rules->commands[i].plain;
    for (int i = 0; i < rules->hitbox_count; i++)
        general |= blow_is_general(&rules->hitboxes[i].blow);
    for (int i = 0; i < rules->projectile_count; i++)
        general |= blow_is_general(&rules->projectiles[i].blow);
    for (int i = 0; i < rules->explosion_count; i++)
        general |= blow_is_general(&rules->explosions[i].blow);
    return general;
}

void rules_finish(Rules *rules)
{
    for (int i = 0; i < rules->projectile_count; i++) {
        projectile_finish(&rules->projectiles[i]);
        rules->clashes |= rules->projectiles[i].clash != 0;
    }
    for (int i = 0; i < rules->move_count; i++)
        move_finish(rules, &rules->moves[i]);
    for (int i = 0; i < rules->fighter_count; i++)
        kind_finish(rules, &rules->fighters[i]);
    rules->general = rules_are_general(rules);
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
