#include "support/bout.h"

#include <check.h>

Bout *bout_start(const GameData *data, const char *a, const char *b, double gap)
{
    static Bout bout;
    bout = (Bout){ .data = data, .rules = &data->rules, .setup = { .mode = MODE_ROUND } };
    bout.a = &bout.world.fighters[0];
    bout.b = &bout.world.fighters[1];
    bout_join(&bout, a, -gap / 2, 0);
    bout_join(&bout, b, gap / 2, 0);
    return &bout;
}

void bout_restart(Bout *bout)
{
    bout->logged = 0;
    world_start(bout->rules, &bout->world, &bout->setup);
}

void bout_place(Bout *bout, int seat, double x)
{
    bout->setup.seats[seat].x = UNITS(x);
    bout_restart(bout);
}

void bout_join(Bout *bout, const char *id, double x, int team)
{
    bout->setup.seats[bout->setup.seat_count++] = (Entrant){
        .kind = frozen_fighter(bout->data, id), .team = team, .has_x = true, .x = UNITS(x)
    };
    bout_restart(bout);
}

void bout_tap(Bout *bout, int seat, Ticks tick, Button button)
{
    bout->script[tick][seat].pressed |= BUTTON_BIT(button);
}

void bout_hold(Bout *bout, int seat, Ticks tick, Button button, Ticks ticks)
{
    bout_tap(bout, seat, tick, button);
    for (Ticks t = tick; t < tick + ticks; t++)
        bout->script[t][seat].held |= BUTTON_BIT(button);
}

void bout_run_to(Bout *bout, Ticks tick)
{
    static const Input nothing[MAX_SEATS];
    ck_assert_int_le(bout->world.tick, tick + 1);
    for (Ticks t = bout->world.tick; t <= tick; t++) {
        Events events;
        world_step(bout->rules, &bout->world, t < BOUT_TICKS ? bout->script[t] : nothing, &events);
        for (int i = 0; i < events.count && bout->logged < BOUT_EVENTS; i++)
            bout->log[bout->logged++] = (Logged){ t, events.list[i] };
    }
}

int bout_count(const Bout *bout, EventType type)
{
    int count = 0;
    for (int i = 0; i < bout->logged; i++)
        count += bout->log[i].event.type == (int)type;
    return count;
}

const Logged *bout_event(const Bout *bout, EventType type, int nth)
{
    ck_assert_msg(bout_count(bout, type) > nth, "no %s event number %d by tick %d",
                  EVENT_NAMES[type], nth, bout->world.tick - 1);
    const Logged *logged = bout->log;
    while (logged->event.type != (int)type || nth-- > 0)
        logged++;
    return logged;
}

const Logged *bout_await(Bout *bout, EventType type, int nth)
{
    while (bout_count(bout, type) <= nth && bout->world.tick < BOUT_TICKS)
        bout_run_to(bout, bout->world.tick);
    return bout_event(bout, type, nth);
}

const char *bout_move(const Bout *bout, int seat)
{
    const int32_t move = bout->world.fighters[seat].move;
    return move == NONE ? "" : bout->rules->names.moves[move].id;
}

const Projectile *bout_projectile(const Bout *bout, int seat, int nth)
{
    ck_assert_int_lt(nth, bout->world.fighters[seat].projectile_count);
    return &bout->world.pools[seat][nth];
}
