/* A world as the library's callers see it, in structs that outlast the engine's own. */
#include "api/handles.h"

#include "sim/query.h"

#include <string.h>

/* Of some buttons, those whose moves are cooling down or lack what they need. */
__attribute__((noinline)) static int32_t observe_barred(const Rules *rules, const World *world,
                                                        const Fighter *fighter, unsigned buttons)
{
    int32_t barred = 0;
    for (; buttons != 0; buttons &= buttons - 1) {
        const int button = __builtin_ctz(buttons);
        if (!fighter_is_ready(rules, world, fighter, fighter_move_for(rules, fighter, button)))
            barred |= BUTTON_BIT(button);
    }
    return barred;
}

static int32_t observe_ready(const Rules *rules, const World *world, const Fighter *fighter)
{
    const FighterKind *kind = fighter_kind(rules, fighter);
    const ButtonPrices *prices = &kind->prices[fighter->form][fighter->airborne];
    int32_t ready = prices->buttons;
    for (int i = 0; fighter->stamina < prices->dearest && i < ATTACK_BUTTON_COUNT; i++)
        ready &= ~((fighter->stamina < prices->stamina[i]) << (BUTTON_A1 + i));
    if (ready & prices->gated)
        ready &= ~observe_barred(rules, world, fighter, (unsigned)(ready & prices->gated));
    return ready;
}

static void observe_fighter(const Rules *rules, const World *world, const Fighter *fighter,
                            RingsideFighter *restrict seen)
{
    seen->fighter = fighter->kind;
    seen->team = fighter->team + 1;
    seen->state = fighter->state;
    seen->move = fighter->move;
    seen->stage = fighter_stage_number(rules, fighter);
    seen->frame = int_max(0, fighter->frame);
    seen->length = fighter->length;
    seen->hit_frame = fighter->state == STATE_ATTACK ? fighter->strike : NONE;
    seen->hitstop = fighter->hitstop;
    seen->buffered = 1 << (fighter->buffered + 1) >> 1; /* 0 for NONE */
    seen->ready = observe_ready(rules, world, fighter);
    seen->hp = fighter->hp;
    seen->max_hp = fighter_kind(rules, fighter)->hp;
    seen->stamina = fighter->stamina;
    seen->meter = fighter->meter;
    seen->x = fighter->at.x;
    seen->y = fighter->at.y;
    seen->vx = fighter->at.x - fighter->before.x;
    seen->vy = fighter->at.y - fighter->before.y;
    seen->facing = fighter->facing;
    seen->airborne = fighter->airborne;
    seen->wins = world->wins[fighter->team];
}

__attribute__((flatten)) void ringside_observe(const RingsideWorld *world,
                                               RingsideObservation *observation)
{
    static const RingsideFighter NOBODY;
    if (!handles_given(world, "world") || !handles_given(observation, "observation"))
        return;
    const World *now = &world->bout.world;
    observation->ticks = now->tick;
    observation->phase = now->phase;
    observation->round = now->round;
    observation->clock = now->clock;
    observation->winner = now->winner + 1;
    observation->seat_count = now->seat_count;
#pragma GCC unroll 4
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        RingsideFighter *seen = &observation->fighters[seat];
        if (seat < now->seat_count)
            observe_fighter(world->bout.rules, now, &now->fighters[seat], seen);
        else
            memcpy(seen, &NOBODY, sizeof NOBODY);
    }
}

static RingsideProjectile observe_projectile(const Rules *rules, const Projectile *projectile)
{
    return (RingsideProjectile){
        .kind = projectile->kind,
        .owner = projectile->owner + 1,
        .x = projectile->at.x,
        .y = projectile->at.y,
        .vx = projectile->velocity.x,
        .vy = projectile->velocity.y,
        .radius = rules->projectiles[projectile->kind].radius,
        .ticks_left = int_max(0, projectile->lifetime - projectile->age),
    };
}

int ringside_projectiles(const RingsideWorld *world, RingsideProjectile *projectiles, int capacity)
{
    if (!handles_given(world, "world") ||
        (capacity > 0 && !handles_given(projectiles, "projectiles")))
        return -1;
    const World *now = &world->bout.world;
    int count = 0;
    for (int pool = 0; pool < now->fighter_count; pool++) {
        for (int i = 0; i < now->fighters[pool].projectile_count; i++) {
            if (now->pools[pool][i].kind == NONE)
                continue;
            if (count < capacity)
                projectiles[count] = observe_projectile(world->bout.rules, &now->pools[pool][i]);
            count++;
        }
    }
    return count;
}

int ringside_events(const RingsideWorld *world, RingsideEvent *events, int capacity)
{
    if (!handles_given(world, "world") || (capacity > 0 && !handles_given(events, "events")))
        return -1;
    const Events *all = &world->bout.events;
    for (int i = 0; i < int_min(all->count, capacity); i++) {
        const Event *event = &all->list[i];
        events[i] = (RingsideEvent){ event->type, event->by + 1, event->to + 1, event->move,
                                     event->damage };
    }
    return all->count;
}
