/* Whatever loads can be stepped. The sanitizers watch for overflow and bad indexes. */
#include "base/rng.h"
#include "load/tunables.h"
#include "sim/start.h"
#include "sim/step.h"
#include "support/frozen.h"
#include "support/test.h"

#include <string.h>

enum {
    SEEDS = 12,
    MECHANICS_SEEDS = 4,
    ATTEMPTS = 40,
    TICKS = 1500,
};

static bool extreme_concerns(const Rules *rules, const Setup *setup, const char *path)
{
    if (!text_starts_with(path, "fighters."))
        return !text_starts_with(path, "effects.");
    for (int i = 0; i < setup->seat_count; i++) {
        if (text_starts_with(path + strlen("fighters."),
                             rules->names.fighters[setup->seats[i].kind].id))
            return !text_ends_with(path, ".order");
    }
    return false;
}

/* Pushes values of the match and of its fighters to an end of their range, one at a time. */
static const GameData *extreme_data(const GameData *usual, const Setup *setup, Rng *rng)
{
    Tunables list;
    const GameData *data = game_data_retain(usual);
    tunables_list(data, &list);
    for (int attempt = 0; attempt < ATTEMPTS;) {
        const Tunable *tunable = &list.items[rng_below(rng, list.count)];
        const Field *field = &tunable->field;
        if (field_scale(field) == 0 || !extreme_concerns(&data->rules, setup, tunable->path))
            continue;
        Problems refused = { 0 };
        Text set = { 0 };
        text_printf(&set, "%s=", tunable->path);
        field_format(field, rng_below(rng, 2) ? field->max : field->min, &set);
        const GameData *changed = frozen_try_set(data, set.bytes, &refused);
        if (changed) {
            game_data_release(data);
            data = changed;
        }
        text_free(&set);
        attempt++;
    }
    tunables_free(&list);
    return data;
}

SLOW_TEST_EACH(data_at_the_ends_of_its_ranges_steps_safely, SEEDS + MECHANICS_SEEDS)
{
    Rng rng = rng_stream((uint64_t)row, 0);
    Setup setup = { .seed = (uint64_t)row, .seat_count = 2 + row % 3, .skip_countdown = true };
    const GameData *usual = row < SEEDS ? frozen_data() : mechanics_data();
    for (int i = 0; i < setup.seat_count; i++)
        setup.seats[i] =
            (Entrant){ .kind = row < SEEDS ? rng_below(&rng, usual->rules.fighter_count)
                                           : frozen_fighter(usual, "master"),
                       .thinks = rng_below(&rng, 2) == 0 };
    const GameData *data = extreme_data(usual, &setup, &rng);
    ck_assert(data->rules_hash != usual->rules_hash);

    static World world;
    static Events events;
    Input inputs[MAX_FIGHTERS] = { 0 };
    world_start(&data->rules, &world, &setup);
    bool inside = true;
    for (int tick = 0; tick < TICKS; tick++) {
        for (int i = 0; i < setup.seat_count; i++) {
            const Buttons button = BUTTON_BIT(rng_below(&rng, BUTTON_COUNT));
            inputs[i].held ^= rng_below(&rng, 4) == 0 ? button : 0;
            inputs[i].pressed = inputs[i].held & button;
        }
        world_step(&data->rules, &world, inputs, &events);
        for (int i = 0; i < setup.seat_count; i++) {
            const Point at = world.fighters[i].at;
            inside &= at.x >= world.left && at.x <= world.right && at.y >= 0;
        }
    }
    ck_assert(inside);
    game_data_release(data);
}
