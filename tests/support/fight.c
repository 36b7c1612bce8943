#include "support/fight.h"

#include "sim/fields.h"
#include "support/frozen.h"
#include "support/test.h"

#include <string.h>

Match *fight_new(const GameData *data, WorldMode mode, const char *first, const char *second)
{
    const Setup setup = {
        .mode = mode,
        .seed = 7,
        .seat_count = 2,
        .seats = { { .kind = frozen_fighter(data, first), .has_x = true, .x = -FIXED_ONE },
                   { .kind = frozen_fighter(data, second), .has_x = true, .x = FIXED_ONE } },
        .skip_countdown = true,
    };
    return match_new(data, &setup);
}

Match *fight_between_cpus(const GameData *data, const char *first, const char *second, Ticks ticks)
{
    Match *match = fight_new(data, MODE_MATCH, first, second);
    for (int seat = 0; seat < 2; seat++)
        match_set_source(match, seat,
                         source_cpu((CpuSpec){ CPU_BALANCED, CPU_TOP_LEVEL }, 7, seat));
    fight_wait(match, ticks);
    return match;
}

void fight_wait(Match *match, Ticks ticks)
{
    for (Ticks i = 0; i < ticks; i++)
        match_step(match, NULL);
}

void fight_tap(Match *match, int seat, Button button)
{
    Input inputs[MAX_SEATS] = { 0 };
    inputs[seat].pressed = BUTTON_BIT(button);
    match_step(match, inputs);
}

uint64_t fight_hash(const Match *match)
{
    return world_hash(match_world(match));
}

void assert_same_history(const Match *a, const Match *b)
{
    const Timeline *left = match_timeline(a);
    const Timeline *right = match_timeline(b);
    ck_assert_int_eq(left->length, right->length);
    ck_assert_int_eq(left->entry_count, right->entry_count);
    Ticks same = 0;
    while (same < left->length && left->steps[same].hash == right->steps[same].hash &&
           memcmp(left->steps[same].inputs, right->steps[same].inputs, MAX_SEATS * sizeof(Input)) ==
               0)
        same++;
    ck_assert_int_eq(same, left->length);
}
