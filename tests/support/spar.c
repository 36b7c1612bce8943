#include "support/spar.h"

#include "sim/start.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

Spar *spar_start(const GameData *data, const char *a, const char *b, double gap)
{
    static Spar spar;
    spar = (Spar){ .data = data, .rules = &data->rules, .setup = { .mode = MODE_ROUND } };
    spar.a = &spar.world.fighters[0];
    spar.b = &spar.world.fighters[1];
    spar_join(&spar, a, -gap / 2, 0);
    spar_join(&spar, b, gap / 2, 0);
    return &spar;
}

void spar_restart(Spar *spar)
{
    spar->logged = 0;
    world_start(spar->rules, &spar->world, &spar->setup);
}

void spar_place(Spar *spar, int seat, double x)
{
    spar->setup.seats[seat].x = UNITS(x);
    spar_restart(spar);
}

void spar_join(Spar *spar, const char *id, double x, int team)
{
    spar->setup.seats[spar->setup.seat_count++] = (Entrant){
        .kind = frozen_fighter(spar->data, id), .team = team, .has_x = true, .x = UNITS(x)
    };
    spar_restart(spar);
}

void spar_tap(Spar *spar, int seat, Ticks tick, Button button)
{
    spar->script[tick][seat].pressed |= BUTTON_BIT(button);
}

void spar_hold(Spar *spar, int seat, Ticks tick, Button button, Ticks ticks)
{
    spar_tap(spar, seat, tick, button);
    for (Ticks t = tick; t < tick + ticks; t++)
        spar->script[t][seat].held |= BUTTON_BIT(button);
}

Ticks spar_keys(Spar *spar, int seat, Ticks tick, const char *words)
{
    Buttons before = 0;
    for (const char *word = words; *word; word += strspn(word, " ")) {
        const char *end = word + strcspn(word, " ");
        const char *times = memchr(word, '*', (size_t)(end - word));
        Buttons down = direction_buttons(word[0] - '0', spar->world.fighters[seat].facing);
        for (int button = FIRST_COMMAND_BUTTON; button < BUTTON_COUNT; button++) {
            const char *name = strstr(word, BUTTON_NAMES[button]);
            down |= (Buttons)(name && name < end ? BUTTON_BIT(button) : 0);
        }
        spar->script[tick][seat].pressed |= down & (Buttons)~before;
        for (long left = times ? strtol(times + 1, NULL, 10) : 1; left > 0; left--)
            spar->script[tick++][seat].held |= down;
        before = down;
        word = end;
    }
    return tick - 1;
}

const char *spar_move_on(Spar *spar, int seat, Ticks tick)
{
    spar_run_to(spar, tick);
    return spar_move(spar, seat);
}

Ticks spar_await_free(Spar *spar, int seat)
{
    while (!fighter_is_free(&spar->world.fighters[seat]) || spar->world.fighters[seat].frozen) {
        ck_assert_int_lt(spar->world.tick, SPAR_TICKS);
        spar_run_to(spar, spar->world.tick);
    }
    return spar->world.tick - 1;
}

void spar_run_to(Spar *spar, Ticks tick)
{
    static const Input nothing[MAX_SEATS];
    ck_assert_int_le(spar->world.tick, tick + 1);
    for (Ticks t = spar->world.tick; t <= tick; t++) {
        Events events;
        world_step(spar->rules, &spar->world, t < SPAR_TICKS ? spar->script[t] : nothing, &events);
        for (int i = 0; i < events.count && spar->logged < SPAR_EVENTS; i++)
            spar->log[spar->logged++] = (Logged){ t, events.list[i] };
    }
}

int spar_count(const Spar *spar, EventType type)
{
    int count = 0;
    for (int i = 0; i < spar->logged; i++)
        count += spar->log[i].event.type == (int)type;
    return count;
}

const Logged *spar_event(const Spar *spar, EventType type, int nth)
{
    ck_assert_msg(spar_count(spar, type) > nth, "no %s event number %d by tick %d",
                  EVENT_NAMES[type], nth, spar->world.tick - 1);
    const Logged *logged = spar->log;
    while (logged->event.type != (int)type || nth-- > 0)
        logged++;
    return logged;
}

const Logged *spar_await(Spar *spar, EventType type, int nth)
{
    while (spar_count(spar, type) <= nth && spar->world.tick < SPAR_TICKS)
        spar_run_to(spar, spar->world.tick);
    return spar_event(spar, type, nth);
}

const char *spar_move(const Spar *spar, int seat)
{
    const int32_t move = spar->world.fighters[seat].move;
    return move == NONE ? "" : spar->rules->names.moves[move].id;
}

const Projectile *spar_projectile(const Spar *spar, int seat, int nth)
{
    ck_assert_int_lt(nth, spar->world.fighters[seat].projectile_count);
    return &spar->world.pools[seat][nth];
}
