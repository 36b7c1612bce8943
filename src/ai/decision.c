#include "ai/decision.h"

#include "sim/command.h"
#include "sim/projectiles.h"

enum {
    GLANCE_TICKS = 12,         /* an older glance says nothing about where the foe is now */
    TOP_SPEED = FIXED_ONE / 2, /* anything faster is a warp, which will not last */
    AIM_LEAD_TICKS = 16,
    MUDDLE_TICKS = 6,
};

/* In how many ticks it will see what a fighter is doing; 0 or less if it does. */
static Ticks decision_sees_in(const Decision *decision, const Fighter *foe)
{
    const Skill *skill = &decision->cpu->skill;
    if (foe->state <= STATE_RUN || foe->state == STATE_FALL || foe->state == STATE_LAND ||
        foe->state == STATE_THROW_BREAK || fighter_is_reeling(foe) ||
        (foe->state == STATE_BLOCK && (decision->moment == MOMENT_MISSED || foe->throw_safe > 0)))
        return 0;
    if (foe->state != STATE_ATTACK)
        return skill->reaction - foe->frame;
    /* A chain's later stages come as no surprise, and nor does a charge that is let go. */
    const Move *move = &decision->rules->moves[foe->move];
    if (foe->stage != move->first_stage)
        return 0;
    const Ticks age = foe->frame + int_max(0, move->freeze - decision->world->freeze);
    if (foe->struck == 0 || decision->rules->stages[foe->stage].hitbox_count == 0)
        return skill->reaction - age;
    return skill->reflex - age -
           int_max(0, fighter_hitbox(decision->rules, foe, 0)->blow.hitstop - foe->hitstop);
}

/* Takes back what a fighter has just begun. */
static void decision_undo(Fighter *foe, FighterState stance)
{
    foe->state = (int32_t)(foe->airborne ? STATE_FALL : stance);
    foe->frame = foe->length = foe->hitstop = 0;
    foe->move = foe->stage = foe->strike = foe->last_active = NONE;
    foe->warp.ticks = foe->contact = 0;
    if (!foe->airborne)
        foe->velocity = (Point){ 0, 0 };
}

static Moment decision_moment(const Decision *decision)
{
    const Fighter *me = decision->me;
    if (me->length == 0)
        return MOMENT_NEUTRAL;
    if (me->state == STATE_ATTACK)
        return me->landed ? MOMENT_LANDED : MOMENT_MISSED;
    if (me->state == STATE_BLOCK)
        return decision->kind->guard != GUARD_TIMED ? MOMENT_BLOCKED : MOMENT_NEUTRAL;
    if (me->downed)
        return MOMENT_WAKING;
    return fighter_is_reeling(me) ? MOMENT_HURT : MOMENT_NEUTRAL;
}

static void decision_note_move(Decision *decision, const Fighter *foe)
{
    Cpu *cpu = decision->cpu;
    const int32_t slot = foe->move - decision->foe_kind->first_move;
    const KitMove *known = &decision->foe_kit->moves[slot];
    const Ticks start = decision->world->tick - foe->frame;
    /* Hitstop makes one move seem to have started later, but by less than it lasts. */
    if ((uint32_t)(start - cpu->glance.move_start) < (uint32_t)known->recovery ||
        foe->stage != decision->rules->moves[foe->move].first_stage)
        return;
    cpu->glance.move_start = start;
    habits_note_move(&cpu->habits, slot, (BlowGuard)known->row->guard,
                     !foe->airborne && known->startup < cpu->skill.reaction);
}

static void decision_perceive(Decision *decision, const Fighter *foe)
{
    const World *world = decision->world;
    const Ticks reaction = decision->cpu->skill.reaction;
    Glance *glance = &decision->cpu->glance;
    const int32_t index = (int32_t)(foe - world->fighters);
    if (glance->foe != index)
        *glance =
            (Glance){ index, world->tick, foe->at.x, .stamina = foe->stamina, .takeoff = NONE };
    if (!foe->airborne || fighter_is_reeling(foe))
        glance->takeoff = NONE;
    else if (glance->takeoff == NONE || glance->takeoff > world->tick)
        glance->takeoff = world->tick - (foe->state == STATE_FALL ? reaction : foe->frame);

    const Ticks rises_in = glance->takeoff == NONE ? 0 : glance->takeoff + reaction - world->tick;
    const Ticks sees_in = rises_in > 0 ? rises_in : decision_sees_in(decision, foe);
    if (sees_in <= 0) {
        const bool rests =
            foe->length == 0 && (foe->state == STATE_BLOCK || foe->state == STATE_CROUCH);
        glance->stance = rests ? foe->state : STATE_IDLE;
        glance->crouched = rests && foe->crouched;
        glance->stamina = foe->stamina;
        decision->foe = foe;
        if (foe->state == STATE_ATTACK)
            decision_note_move(decision, foe);
        return;
    }
    Fighter *imagined = &decision->imagined;
    *imagined = *foe;
    if (rises_in > 0) {
        imagined->airborne = false;
        imagined->at.y = 0;
    }
    imagined->stamina = glance->stamina;
    imagined->crouched = glance->crouched;
    if (foe->move != NONE)
        imagined->meter += decision->rules->moves[foe->move].cost * SIXTY;
    decision_undo(imagined, (FighterState)glance->stance);
    decision->foe = imagined;
    decision->sees_at = world->tick + sees_in;
}

/* It expects a foe to carry on as it was going at the last glance, so a feint can fool it. */
static Fixed decision_locate(Decision *decision)
{
    const Fighter *foe = decision->foe;
    Glance *glance = &decision->cpu->glance;
    const Ticks age = decision->world->tick - glance->tick;
    Fixed speed = int_clamp(foe->at.x - foe->before.x, -TOP_SPEED, TOP_SPEED);
    /* A foe that shuffles to and fro is going nowhere. */
    if (age > 0 && age <= GLANCE_TICKS && foe->length == 0) {
        const Fixed mean = (foe->at.x - glance->x) / age;
        speed = int_clamp(speed, int_min(0, mean), int_max(0, mean));
    }
    const bool guesses = age >= 0 && age <= GLANCE_TICKS && decision->foe_wait == 0 &&
                         decision->moment == MOMENT_NEUTRAL;
    const Fixed x = guesses ? glance->x + glance->speed * age : foe->at.x;
    decision->closing = -decision->toward * (guesses ? glance->speed : speed);
    glance->tick = decision->world->tick;
    glance->x = foe->at.x;
    glance->speed = speed;
    return x;
}

bool decision_begin(Decision *decision, Cpu *cpu, const Rules *rules, const World *world)
{
    const Fighter *me = &world->fighters[cpu->seat];
    const Fighter *target = fighter_target(world, me);
    if (target == NULL)
        return false;
    decision->cpu = cpu;
    decision->rules = rules;
    decision->world = world;
    decision->me = me;
    decision->kind = fighter_kind(rules, me);
    decision->foe_kind = fighter_kind(rules, target);
    decision->kit = kit_of(rules, me->kind);
    decision->foe_kit = kit_of(rules, target->kind);
    decision->toward = target->at.x == me->at.x ? me->facing : int_sign(target->at.x - me->at.x);
    decision->moment = decision_moment(decision);
    decision->input = (Input){ 0 };
    decision->sees_at = NEVER;
    decision->exact = false;
    decision->clear = MAX_DISTANCE;

    decision_perceive(decision, target);
    const Fighter *foe = decision->foe;
    decision->foe_wait =
        fighter_is_in_timed_guard(rules, foe) ? 0 : fighter_ticks_until_free(foe) - 1;
    const Fixed distance = (decision_locate(decision) - me->at.x) * decision->toward;
    decision->gap = distance - decision->foe_kind->hurt_radius;
    decision->foe_gap = distance - decision->kind->hurt_radius;
    if (foe->downed && !me->downed)
        decision->moment = MOMENT_FOE_DOWN;

    const int32_t favourite = habits_favourite(&cpu->habits);
    const bool strikes = favourite != NONE && favourite < decision->foe_kit->move_count &&
                         decision->foe_kit->moves[favourite].threat.worth > 0;
    decision->threat =
        strikes ? &decision->foe_kit->moves[favourite].threat : &decision->foe_kit->threat;
    return true;
}

bool decision_sees_shot(const Decision *decision, const Projectile *projectile)
{
    const Rules *rules = decision->rules;
    const Move *move = &rules->moves[projectile->move];
    return projectile->age + move->freeze + int_max(0, rules->stages[move->first_stage].strike) >=
           decision->cpu->skill.reaction;
}

void decision_imagine(const Decision *decision, World *world)
{
    world_copy(world, decision->world);
    const Fighter *target = fighter_target(world, &world->fighters[decision->cpu->seat]);
    for (int32_t i = 0; i < world->fighter_count; i++) {
        Fighter *other = &world->fighters[i];
        if (i == decision->cpu->seat) {
            other->history.held &= ~decision->cpu->keeps; /* it is not about to let go of those */
            continue;
        }
        if (other == target)
            *other = *decision->foe;
        else if (fighter_stands(other) && decision_sees_in(decision, other) > 0)
            decision_undo(other, STATE_IDLE);
        fighter_forget_inputs(other);
        for (int32_t k = 0; k < other->projectile_count; k++) {
            Projectile *projectile = &world->pools[i][k];
            if (projectile->kind != NONE && !decision_sees_shot(decision, projectile))
                projectile->fate = FATE_VANISHES;
        }
        projectiles_sweep(world, i);
    }
}

RouteLink decision_link(const Decision *decision, int32_t slot)
{
    const Fighter *me = decision->me;
    RouteLink link = { .move = decision->kind->first_move + slot,
                       .facing = decision->toward,
                       .airborne = me->airborne,
                       .cancel = me->state == STATE_ATTACK && fighter_ticks_until_free(me) > 1 };
    Ticks lead = decision->kit->moves[slot].lead;
    if (link.cancel) {
        link.facing = me->facing;
        lead = int_min(lead, route_link_lead(decision->rules, &link));
    }
    link.press_at = decision->world->tick + int_max(decision->wait, lead);
    return link;
}

/* The buttons that it goes on holding through a move. */
static Buttons decision_kept(const Decision *decision, const RouteLink *link)
{
    const Buttons own = BUTTON_BIT(decision->rules->moves[link->move].button);
    return (Buttons)(decision->cpu->keeps & ~own);
}

bool decision_spells(const Decision *decision, int32_t slot)
{
    const Rules *rules = decision->rules;
    const RouteLink link = decision_link(decision, slot);
    Fighter me = *decision->me;
    Input input = { 0 };
    Buttons released = 0;
    me.facing = link.facing;
    for (Ticks tick = decision->world->tick; tick <= link.press_at; tick++) {
        input = route_link_input(rules, &link, tick);
        input.held |= decision_kept(decision, &link);
        released = history_record(rules, &me.history, input);
    }
    const Press press = press_read(rules, &me, input.pressed, released);
    if (press.button == NONE)
        return false;
    const MoveCommand *command = link.cancel
                                     ? press_cancel(rules, decision->world, decision->me, &press, 0,
                                                    MAX_ACTION_TICKS, CONTACT_ANY)
                                     : press_command(rules, decision->world, decision->me, &press);
    return command && command->move == link.move;
}

void decision_perform(Decision *decision, const RouteLink *link)
{
    Cpu *cpu = decision->cpu;
    const Ticks now = decision->world->tick;
    decision->input = route_link_input(decision->rules, link, now);
    decision->exact = true;
    if (link->press_at + link->hold > now)
        cpu->act = *link;
    cpu->thrown = decision_thrown_with(cpu, link->move - decision->kind->first_move);
    cpu->keeps =
        decision_kept(decision, link) | (decision->input.pressed & decision->kit->releases);
    cpu->last_attack = now;
    cpu->plan.kind = PLAN_NONE;
    cpu->sure = false;
    cpu->contact_tick = NONE;
    decision_again_in(decision, 1);
}

bool decision_use(Decision *decision, int32_t slot)
{
    Cpu *cpu = decision->cpu;
    const KitMove *known = &decision->kit->moves[slot];
    if (decision->rules->general && !decision_spells(decision, slot)) {
        cpu->muddled = slot;
        cpu->muddled_until = decision->world->tick + MUDDLE_TICKS;
        decision_again_in(decision, 1);
        return false;
    }
    RouteLink link = decision_link(decision, slot);
    if (known->lead > 0 && decision_chance(decision, cpu->skill.fumbles))
        link.stage = 1; /* only the button comes out, as for the next stage of a chain */
    decision_perform(decision, &link);
    if (known->flags & KIT_AIMS) {
        const Ticks lead = decision_between(decision, 0, AIM_LEAD_TICKS);
        const Fixed mark =
            decision->gap + decision->foe_kind->hurt_radius - decision->closing * lead;
        const int32_t hundredths = int_clamp(mark, FIXED_ONE, MAX_DISTANCE) / (FIXED_ONE / HUNDRED);
        decision->input.aim = (int16_t)(hundredths * decision->toward);
    }
    return true;
}

void decision_store_charge(Decision *decision, bool may_crouch)
{
    const int32_t stored = decision->kit->stored;
    if (stored == 0 || (direction_y(stored) != 0 && !may_crouch))
        return;
    decision_walk(decision, direction_y(stored) == 0 ? direction_x(stored) : -1);
    if (may_crouch)
        decision->input.held |= BUTTON_BIT(BUTTON_DOWN);
}

bool decision_guard(Decision *decision, BlowGuard guard)
{
    const FighterKind *kind = decision->kind;
    if (decision->me->airborne || (kind->guard == GUARD_NONE && !kind->back_guard))
        return false;
    if (kind->guard != GUARD_TIMED) {
        decision->input.held |= guard == BLOW_LOW ? BUTTON_BIT(BUTTON_DOWN) : 0;
        if (kind->guard == GUARD_HELD)
            decision->input.held |= BUTTON_BIT(BUTTON_BLOCK);
        else
            decision_walk(decision, -1);
        if (guard == BLOW_LOW || decision->wait > 0)
            decision_store_charge(decision, guard == BLOW_LOW);
        return true;
    }
    const GuardPhase phase = fighter_guard_phase(decision->rules, decision->me);
    if (phase != GUARD_DOWN)
        return phase != GUARD_RECOVERING;
    if (decision->me->guard_ready > decision->world->tick)
        return false;
    decision_tap(decision, BUTTON_BLOCK);
    return true;
}
