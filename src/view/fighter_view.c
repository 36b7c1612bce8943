#include "view/fighter_view.h"

#include "sim/behaviour.h"
#include "sim/chain.h"
#include "sim/command.h"
#include "sim/projectiles.h"
#include "sim/windows.h"
#include "view/pose.h"

#include <string.h>

_Static_assert((int)SNAPSHOT_MOVES == MAX_MOVES_PER_FIGHTER, "a view holds every move");
_Static_assert((int)SNAPSHOT_HITBOXES == MAX_HITBOXES_PER_STAGE, "a view holds every hitbox");
_Static_assert((int)SNAPSHOT_HURTBOXES == MAX_HURTBOXES, "a view holds every hurtbox");

const char *const ATTACK_SET_NAMES[ATTACK_ANY + 1] = {
    "strikes",
    "throws",
    "strikes throws",
    "projectiles",
    "strikes projectiles",
    "throws projectiles",
    "strikes throws projectiles",
    "air",
    "strikes air",
    "throws air",
    "strikes throws air",
    "projectiles air",
    "strikes projectiles air",
    "throws projectiles air",
    "all",
};

static const char ARRIVAL_CLIP[] = "arrive"; /* a figure need not have it */

static PoseCue cue_of(StateClip clip, Ticks frame, Ticks length)
{
    return (
        PoseCue){ .clip = CLIP_NAMES[clip], .frame = frame, .length = length, .hit_frame = NONE };
}

static PoseCue guard_cue(const Rules *rules, const Fighter *fighter)
{
    const Ticks recovery = fighter->last_active + 1;
    switch (fighter_guard_phase(rules, fighter)) {
    case GUARD_PARRYING:
        return cue_of(CLIP_PARRY, fighter->frame, fighter->strike);
    case GUARD_RECOVERING:
        return cue_of(CLIP_GUARD_RECOVER, fighter->frame - recovery, fighter->length - recovery);
    case GUARD_GUARDING:
        return cue_of(CLIP_BLOCK, 0, 0);
    default:
        if (fighter_is_crouching(fighter))
            return cue_of(fighter->length != 0 ? CLIP_BLOCK_LOW_HIT : CLIP_BLOCK_LOW,
                          fighter->frame, fighter->length);
        return cue_of(fighter->length != 0 ? CLIP_BLOCK_HIT : CLIP_BLOCK, fighter->frame,
                      fighter->length);
    }
}

static StateClip state_clip(const Fighter *fighter)
{
    static const StateClip clips[STATE_COUNT] = {
        [STATE_IDLE] = CLIP_IDLE,
        [STATE_WALK] = CLIP_WALK,
        [STATE_RUN] = CLIP_RUN,
        [STATE_FALL] = CLIP_FALL,
        [STATE_LAND] = CLIP_LAND,
        [STATE_CROUCH] = CLIP_CROUCH,
        [STATE_DASH] = CLIP_DASH,
        [STATE_HIT] = CLIP_HIT,
        [STATE_STUNNED] = CLIP_STUNNED,
        [STATE_KNOCKBACK] = CLIP_KNOCKBACK,
        [STATE_KO] = CLIP_KO,
        [STATE_DANCE] = CLIP_DANCE,
        [STATE_PRE_JUMP] = CLIP_PRE_JUMP,
        [STATE_THROW_BREAK] = CLIP_THROW_BREAK,
        [STATE_THROWN] = CLIP_THROWN,
        [STATE_DOWN] = CLIP_DOWN,
        [STATE_RISE] = CLIP_RISE,
    };
    const StateClip clip = clips[fighter->state];
    const bool backward = fighter->velocity.x * fighter->facing < 0;
    if ((clip == CLIP_WALK || clip == CLIP_RUN) && backward)
        return CLIP_WALK_BACK;
    if (clip == CLIP_DASH && backward)
        return CLIP_BACK_DASH;
    if (clip == CLIP_HIT && fighter_is_crouching(fighter))
        return CLIP_HIT_LOW;
    if (clip == CLIP_KNOCKBACK && fighter->knockdown.floor != 0)
        return CLIP_LAUNCHED;
    return clip == CLIP_KNOCKBACK && fighter->downed ? CLIP_KNOCKDOWN : clip;
}

static PoseCue state_cue(const Rules *rules, const Fighter *fighter)
{
    const Progress progress = action_progress(fighter);
    const StateClip clip = state_clip(fighter);
    switch (fighter->state) {
    case STATE_ATTACK:
        return (PoseCue){ .clip = rules->names.stage_clips[fighter->stage],
                          .frame = progress.done,
                          .length = progress.total,
                          .hit_frame = fighter->strike,
                          .later_hits = pose_later_hits(rules, fighter->stage) };
    case STATE_CHARGE:
        return (PoseCue){ .clip = rules->names.charge_clips[fighter->move], .hit_frame = NONE };
    case STATE_BLOCK:
        return guard_cue(rules, fighter);
    case STATE_JUMP: /* it plays once over the rise */
        return cue_of(
            fighter->jumps_used > 1 ? CLIP_DOUBLE_JUMP : CLIP_JUMP, fighter->frame,
            int_max(1, fighter_kind(rules, fighter)->jump_speed / rules->movement.gravity));
    default:
        return cue_of(clip, progress.done, clip >= CLIP_FIRST_ONE_SHOT ? progress.total : 0);
    }
}

static ArtShot view_pose(const GameData *data, const World *world, int32_t index)
{
    const Fighter *fighter = &world->fighters[index];
    PoseCue cue = state_cue(&data->rules, fighter);
    const ArtSheet *figure = data->art->figures[fighter->kind];
    const Ticks arrival = data->rules.campaign.arrival_ticks;
    if (world->tick < fighter->arrives && art_find(figure, ART_CLIP, ARRIVAL_CLIP, cue.variant, ""))
        cue = (PoseCue){ .clip = ARRIVAL_CLIP,
                         .frame = int_max(0, arrival - (fighter->arrives - world->tick)),
                         .length = arrival,
                         .hit_frame = NONE };
    cue.tick = int_max(0, world->tick - 1);
    cue.variant.form = fighter->form;
    cue.variant.phase = fighter_boss_phase(&data->rules, fighter);
    for (int i = 0; i < index && index < world->seat_count; i++)
        cue.variant.twin += world->fighters[i].kind == fighter->kind;
    if (fighter->state == STATE_ATTACK && cue.clip != ARRIVAL_CLIP)
        cue.clip =
            pose_stage_clip(&data->rules, figure, cue.variant, fighter->move, fighter->stage);
    return pose_choose(figure, &cue);
}

static HitboxView view_hitbox(const Rules *rules, const Fighter *fighter, const Hitbox *hitbox)
{
    HitboxView view = { .shape = shape_placed(&hitbox->shape, fighter->at, fighter->facing),
                        .parriable = hitbox->blow.parriable,
                        .throws = hitbox->blow.guard == BLOW_THROW };
    if (hitbox->blow.effect != NONE) {
        view.style = (EffectStyle)rules->effects[hitbox->blow.effect].style;
        view.colour = (Colour)rules->effects[hitbox->blow.effect].colour;
    }
    return view;
}

static bool view_is_fire(EffectStyle style)
{
    return style == STYLE_FLAME || style == STYLE_BEAM || style == STYLE_BLAST;
}

/* The stage that is running, or that a release would start. */
static const Stage *view_stage(const Rules *rules, const Fighter *fighter)
{
    return &rules->stages[fighter->state == STATE_ATTACK ? fighter->stage
                                                         : fighter_release_stage(rules, fighter)];
}

static void view_hitboxes(const Rules *rules, const Fighter *fighter, FighterView *view)
{
    const Stage *stage = view_stage(rules, fighter);
    for (int i = 0; i < stage->hitbox_count; i++) {
        const Hitbox *hitbox = &rules->hitboxes[stage->first_hitbox + i];
        if (i == 0 && !view_is_fire(view_hitbox(rules, fighter, hitbox).style))
            view->reach = shape_bounds(&hitbox->shape).right;
        if (fighter_hitbox_is_out(rules, fighter, i))
            view->hitboxes[view->hitbox_count++] = view_hitbox(rules, fighter, hitbox);
        else if (fighter->state == STATE_CHARGE ||
                 fighter_stage_frame(rules, fighter) < hitbox->first_frame)
            view->coming[view->coming_count++] = view_hitbox(rules, fighter, hitbox);
        else
            continue;
        view->unparriable |= !hitbox->blow.parriable;
    }
}

static void view_arc(const Rules *rules, const World *world, const Fighter *fighter,
                     const Shot *shot, FighterView *view)
{
    const Projectile projectile = shot_projectile(rules, world, fighter, shot);
    const int64_t gravity = int_max(1, rules->projectiles[shot->projectile].gravity);
    const int64_t rise = projectile.velocity.y - gravity / 2;
    const int64_t drop = projectile.at.y - view->aim_mark.y;
    const int64_t flight = (rise + int_sqrt(rise * rise + 2 * gravity * drop)) / gravity;
    for (int i = 0; i < SNAPSHOT_ARC_POINTS; i++) {
        const int64_t t =
            (flight < MAX_LIFETIME_TICKS ? flight : MAX_LIFETIME_TICKS) * i / SNAPSHOT_ARC_POINTS;
        view->arc[view->arc_count++] =
            (Point){ (Fixed)(projectile.at.x + projectile.velocity.x * t),
                     (Fixed)(projectile.at.y + rise * t - gravity * t * t / 2) };
    }
}

static void view_charge(const Rules *rules, const World *world, const Fighter *fighter,
                        FighterView *view)
{
    const Move *move = &rules->moves[fighter->move];
    const Stage *stage = view_stage(rules, fighter);
    view->charge_threshold = move->charged_stage_count > 0 ? move->charge_threshold : 0;
    view->charge_limit = fighter->length;
    view->aiming = BEHAVIOURS[move->behaviour]->aims;
    if (!view->aiming)
        return;
    view->aim_mark = fighter_aim_mark(rules, world, fighter);
    for (int i = 0; i < stage->shot_count && view->arc_count == 0; i++) {
        if (rules->shots[stage->first_shot + i].aim == AIM_MARK)
            view_arc(rules, world, fighter, &rules->shots[stage->first_shot + i], view);
    }
}

void fighter_view_add_moves(const Rules *rules, const World *world, const Fighter *fighter,
                            FighterView *view)
{
    const FighterKind *kind = fighter_kind(rules, fighter);
    for (int i = kind->first_move; i < kind->first_move + kind->move_count; i++) {
        const Move *move = &rules->moves[i];
        if (move->form != NONE && move->form != fighter->form)
            continue;
        view->cancellable |= fighter_can_cancel(rules, world, fighter, i);
        view->moves[view->move_count++] = (MoveView){
            .id = rules->names.moves[i].id,
            .name = rules->names.moves[i].name,
            .command = move_command(rules, i, move->where == WHERE_AIR),
            .button = (Button)move->button,
            .in_air_only = move->where == WHERE_AIR,
            .affordable = fighter->stamina >= move->stamina && fighter->meter >= move->cost * SIXTY,
            .cooldown = move->cooldown,
            .cooldown_left = fighter_cooldown(rules, world, fighter, i),
        };
    }
    view->dash_cooldown_left = int_max(0, fighter->dash_ready - world->tick);
    view->guard_cooldown_left = int_max(0, fighter->guard_ready - world->tick);
}

static const char *view_buffered(const Rules *rules, const World *world, const Fighter *fighter)
{
    const int32_t move = fighter_buffered_move(rules, world, fighter);
    return move == NONE ? NULL : rules->names.moves[move].id;
}

static const char *view_choice(const Rules *rules, const Fighter *fighter)
{
    if (fighter->mind.last_choice == NONE)
        return NULL;
    const Choice *choice = &fighter_kind(rules, fighter)->brain.choices[fighter->mind.last_choice];
    return choice->act == ACT_MOVE ? rules->names.moves[choice->move].id : ACT_NAMES[choice->act];
}

void fighter_view_build(const GameData *data, const World *world, int32_t index, FighterView *view)
{
    const Rules *rules = &data->rules;
    const Fighter *fighter = &world->fighters[index];
    const FighterKind *kind = fighter_kind(rules, fighter);
    const int32_t invincible = fighter_invincibility(rules, fighter);
    memset(view, 0, offsetof(FighterView, moves));
    if (fighter->gone)
        return;
    view->present = true;
    view->id = rules->names.fighters[fighter->kind].id;
    view->name = rules->names.fighters[fighter->kind].name;
    view->team = fighter->team;
    view->enemy = kind->enemy;
    view->boss = kind->boss;
    view->state = (FighterState)fighter->state;
    view->activity = action_activity(rules, fighter);
    view->move = fighter->move == NONE ? NULL : rules->names.moves[fighter->move].id;
    view->stage = fighter_stage_number(rules, fighter);
    view->frame = int_max(0, fighter->frame);
    view->length = fighter->length;
    view->hit_frame = fighter->state == STATE_ATTACK ? fighter->strike : NONE;
    view->progress = action_progress(fighter);
    view->buffered = view_buffered(rules, world, fighter);
    view->hitstop = fighter->hitstop;
    view->shot = view_pose(data, world, index);
    view->at = fighter->at;
    view->facing = fighter->facing;
    view->radius = kind->radius;
    view->held_by = fighter->state == STATE_THROWN ? fighter->hold.by : NONE;
    view->hurtbox = fighter_hurtbox(rules, fighter);
    view->invincible = invincible ? ATTACK_SET_NAMES[invincible - 1] : NULL;
    view->armoured = fighter_is_armoured(rules, fighter);
    view->immune = fighter_stands(fighter) && fighter_is_immune(fighter, world->tick);
    view->arrives_in = int_max(0, fighter->arrives - world->tick);
    view->hp = fighter->hp;
    view->max_hp = kind->hp;
    view->stamina = fighter->stamina;
    view->max_stamina = kind->stamina;
    view->timed_guard = kind->guard == GUARD_TIMED;
    view->has_meter = kind->has_meter;
    view->meter = fighter->meter;
    view->meter_bars = kind->has_meter && !kind->meter.pays_out ? kind->meter.bars : 0;
    view->enhanced = fighter->enhanced;
    view->stagger = fighter->stagger;
    view->stagger_limit = kind->stagger_limit;
    view->form = fighter->form;
    view->form_name = rules->names.forms[fighter->kind][fighter->form];
    view->boss_phase = fighter_boss_phase(rules, fighter);
    view->chain_hits = chain_running(rules, fighter, world->tick).hits;
    view->combo_hits = fighter->combo.hits;
    view->combo_damage = fighter->combo.damage;
    view->thinks = fighter->mind.active;
    view->aggression = fighter->mind.aggression;
    view->last_choice = view_choice(rules, fighter);
    view->last_roll = fighter->mind.last_roll;
    view->hurtbox_count = fighter_hurtboxes(rules, fighter, view->hurtboxes);
    if (fighter->move != NONE)
        view_hitboxes(rules, fighter, view);
    if (fighter->state == STATE_CHARGE)
        view_charge(rules, world, fighter, view);
}
