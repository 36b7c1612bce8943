/* What holds for every pair of fighters, and for crowds, under seeded random inputs. */
#include "sim/fields.h"
#include "sim/query.h"
#include "sim/start.h"
#include "sim/step.h"
#include "support/frozen.h"
#include "support/test.h"
#include "view/snapshot.h"

#include <string.h>

enum {
    PAIR_TICKS = 900,
    CROWDS = 40,
    MECHANICS = 2, /* the rule set in which every fight has the fighter that uses them all */
    MASTER_DUELS = 40,
    RULE_SETS = 3
};

typedef void Property(const GameData *data, const Setup *setup, Rng rng);

static const GameData *rule_set(int row)
{
    if (row == MECHANICS) /* lenient enough for random keys to spell every command */
        return mechanics_data_with("match.countdown_ticks=5", "match.round_pause_ticks=50",
                                   "match.input={\"step_ticks\":40,\"charge_ticks\":12}",
                                   "fighters.master.meter.hit=60");
    return row == 0 ? frozen_data_with("match.countdown_ticks=5", "match.round_pause_ticks=50")
                    : frozen_load((DataOptions){ .rules = "tournament" });
}

static void for_every_pair_and_some_crowds(int row, Property *property)
{
    const GameData *data = rule_set(row);
    const int kinds = data->rules.fighter_count;
    Rng rng = rng_stream(2, (uint32_t)row);
    const int pairs = row == MECHANICS ? kinds + MASTER_DUELS : kinds * kinds;
    for (int i = 0; i < pairs + CROWDS; i++) {
        const bool pair = i < pairs;
        if (pair && row != MECHANICS && i / kinds > i % kinds)
            continue;
        Setup setup = { .mode = MODE_MATCH, .seed = rng_next(&rng), .skip_countdown = true };
        setup.seat_count = pair ? 2 : 3 + i % 2;
        for (int seat = 0; seat < setup.seat_count; seat++) {
            const int kind = seat == 0 ? i / kinds : i % kinds;
            setup.seats[seat] = (Entrant){
                .kind = pair ? kind : rng_below(&rng, kinds),
                .team = !pair && i % 4 == 1 ? 1 + seat % 2 : 1 + seat,
                .has_x = true,
                .x = (seat * 3 - 4) * FIXED_ONE + rng_below(&rng, FIXED_ONE),
                .hp = 20 + rng_below(&rng, 10),
                .thinks = rng_below(&rng, 2),
            };
            if (row == MECHANICS && (seat != 1 || (pair && i >= kinds))) {
                setup.seats[seat].kind = frozen_fighter(data, "master");
                setup.seats[seat].hp = 0;
            }
        }
        property(data, &setup, rng_next(&rng));
    }
}

/* Buttons stay down for a while, so that walks, blocks and charges happen. */
static void random_inputs(Rng *rng, Input inputs[MAX_SEATS])
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        Input *input = &inputs[seat];
        input->pressed = 0;
        if (rng_below(rng, 6) == 0)
            input->pressed = BUTTON_BIT(rng_below(rng, BUTTON_COUNT));
        if (rng_below(rng, 20) == 0)
            input->held = 0;
        if (rng_below(rng, 2) == 0)
            input->held |= input->pressed;
        input->aim = (int16_t)(rng_below(rng, 4) == 0 ? rng_below(rng, 3000) - 1500 : 0);
    }
}

static void run(const Rules *rules, World *world, Rng rng, Ticks ticks)
{
    Input inputs[MAX_SEATS] = { 0 };
    Events events;
    for (int i = 0; i < ticks; i++) {
        random_inputs(&rng, inputs);
        world_step(rules, world, inputs, &events);
    }
}

static void assert_same(const World *a, const World *b)
{
    FieldDifference at;
    if (world_differs(a, b, &at))
        ck_abort_msg("kinds %d and %d, tick %d: fighter %d, projectile %d, %s is %d and %d",
                     a->fighters[0].kind, a->fighters[1].kind, a->tick, at.fighter, at.projectile,
                     at.name, at.values[0], at.values[1]);
}

static void repeats(const GameData *data, const Setup *setup, Rng rng)
{
    World worlds[3];
    for (int i = 0; i < 3; i++) {
        memset(&worlds[i], 0x55 * i, sizeof(World));
        world_start(&data->rules, &worlds[i], setup);
        run(&data->rules, &worlds[i], i < 2 ? rng : rng + 1, PAIR_TICKS / 2);
    }
    ck_assert_uint_eq(world_hash(&worlds[0]), world_hash(&worlds[1]));
    if (!setup->seats[0].thinks)
        ck_assert_uint_ne(world_hash(&worlds[0]), world_hash(&worlds[2]));
}

TEST_EACH(the_same_inputs_give_the_same_hashes, RULE_SETS)
{
    for_every_pair_and_some_crowds(row, repeats);
}

/* Through the packed form, which also shows that the hashed fields are all that matter. */
static void restores(const GameData *data, const Setup *setup, Rng rng)
{
    World straight;
    World restored;
    uint8_t saved[WORLD_PACKED_MAX];
    world_start(&data->rules, &straight, setup);
    restored = straight;
    for (int stretch = 0; stretch < PAIR_TICKS / 50; stretch++, rng_next(&rng)) {
        const size_t size = world_pack(&restored, saved);
        run(&data->rules, &restored, ~rng, 8);
        ck_assert(world_unpack(&restored, saved, size));
        run(&data->rules, &restored, rng, 50);
        run(&data->rules, &straight, rng, 50);
        assert_same(&straight, &restored);
    }
}

TEST_EACH(restoring_a_saved_world_changes_nothing, RULE_SETS)
{
    for_every_pair_and_some_crowds(row, restores);
}

static bool fighters_mirror(const Fighter *a, const Fighter *b)
{
    return a->at.x == -b->at.x && a->at.y == b->at.y && a->facing == -b->facing && a->hp == b->hp &&
           a->state == b->state && a->frame == b->frame && a->move == b->move &&
           a->stamina == b->stamina && a->meter == b->meter && a->buffered == b->buffered &&
           a->projectile_count == b->projectile_count && a->combo.hits == b->combo.hits;
}

static void assert_mirrored(const World *world, const World *mirror)
{
    const int last = world->seat_count - 1;
    bool same = world->winner == mirror->winner && world->phase == mirror->phase;
    for (int seat = 0; seat <= last; seat++) {
        same &= fighters_mirror(&world->fighters[seat], &mirror->fighters[last - seat]);
        for (int i = 0; i < world->fighters[seat].projectile_count; i++) {
            const Projectile *a = &world->pools[seat][i];
            const Projectile *b = &mirror->pools[last - seat][i];
            same &= a->at.x == -b->at.x && a->at.y == b->at.y && a->owner == last - b->owner;
        }
    }
    if (!same)
        ck_abort_msg("%d seats, kinds %d and %d, differ on tick %d", last + 1,
                     world->fighters[0].kind, world->fighters[1].kind, world->tick - 1);
}

static void mirrors(const GameData *data, const Setup *setup, Rng rng)
{
    const int last = setup->seat_count - 1;
    Setup swapped = *setup;
    for (int seat = 0; seat <= last; seat++) {
        swapped.seats[last - seat] = setup->seats[seat];
        swapped.seats[last - seat].x = -setup->seats[seat].x;
    }
    World world;
    World mirror;
    world_start(&data->rules, &world, setup);
    world_start(&data->rules, &mirror, &swapped);
    for (int seat = 0; seat <= last; seat++)
        mirror.fighters[last - seat].mind.rng = world.fighters[seat].mind.rng;

    Input inputs[MAX_SEATS] = { 0 };
    Input mirrored[MAX_SEATS];
    Events events;
    for (int tick = 0; tick < 2 * PAIR_TICKS; tick++) {
        random_inputs(&rng, inputs);
        for (int seat = 0; seat <= last; seat++)
            mirrored[last - seat] = input_mirrored(inputs[seat]);
        world_step(&data->rules, &world, inputs, &events);
        world_step(&data->rules, &mirror, mirrored, &events);
        assert_mirrored(&world, &mirror);
    }
}

TEST_EACH(swapped_seats_in_a_mirrored_arena_give_the_mirrored_result, RULE_SETS)
{
    for_every_pair_and_some_crowds(row, mirrors);
}

static unsigned states_seen;
static uint64_t events_seen;

static bool view_is_whole(const Snapshot *snapshot, const FighterView *view)
{
    states_seen |= 1U << view->state;
    return view->shot.pose && view->progress.done >= 0 &&
           view->progress.done <= view->progress.total && view->at.x >= snapshot->left &&
           view->at.x <= snapshot->right && view->at.y >= 0 && view->hp >= 0 &&
           view->stamina >= 0 && view->stamina <= view->max_stamina;
}

static void poses(const GameData *data, const Setup *setup, Rng rng)
{
    static Snapshot snapshot;
    Recent recent = { 0 };
    Input inputs[MAX_SEATS] = { 0 };
    Events events;
    World world;
    world_start(&data->rules, &world, setup);
    for (int tick = 0; tick < PAIR_TICKS; tick++) {
        snapshot_build(data, &world, &recent, &snapshot);
        for (int i = 0; i < snapshot.fighter_count; i++) {
            const FighterView *view = &snapshot.fighters[i];
            if (!view_is_whole(&snapshot, view))
                ck_abort_msg("%s in %s on tick %d", view->id, STATE_NAMES[view->state], tick);
        }
        for (int i = 0; i < snapshot.entity_count; i++) {
            if (snapshot.entities[i].radius > 0 && !snapshot.entities[i].shot.pose)
                ck_abort_msg("%s has no sprite", snapshot.entities[i].kind);
        }
        random_inputs(&rng, inputs);
        world_step(&data->rules, &world, inputs, &events);
        recent_record(&recent, &data->rules, &world, &events);
        for (int i = 0; i < events.count; i++)
            events_seen |= UINT64_C(1) << events.list[i].type;
    }
}

TEST_EACH(every_state_is_reached_and_has_a_pose, RULE_SETS)
{
    for_every_pair_and_some_crowds(row, poses);
    const unsigned basic = (1U << STATE_PRE_JUMP) - 1;
    const unsigned wanted = row == MECHANICS ? (1U << STATE_COUNT) - 1 - basic : basic;
    ck_assert_uint_eq(states_seen & wanted, wanted);
    for (int type = EVENT_GRAB; row == MECHANICS && type <= EVENT_EVADED; type++)
        ck_assert_msg(events_seen >> type & 1, "no %s event", EVENT_NAMES[type]);
}

TEST(the_hash_covers_every_live_word_of_the_world)
{
    World world = { .fighter_count = MAX_FIGHTERS };
    for (int i = 0; i < MAX_FIGHTERS; i++)
        world.fighters[i].projectile_count = POOL_SIZE;
    const uint64_t hash = world_hash(&world);
    for (size_t at = 0; at < sizeof world; at += sizeof(int32_t)) {
        World changed = world;
        ((uint8_t *)&changed)[at] ^= 4;
        if (world_hash(&changed) == hash)
            ck_abort_msg("the word at byte %zu is in no table", at);
    }
    world.fighters[0].projectile_count = 0;
    const uint64_t without_pool = world_hash(&world);
    world.pools[0][0].age = 1;
    ck_assert_uint_eq(world_hash(&world), without_pool);
}

TEST(words_beyond_the_released_layout_are_packed_only_when_set)
{
    World world = { .fighter_count = 1, .fighters[0].mind.last_roll = NONE };
    World unpacked;
    uint8_t bytes[WORLD_PACKED_MAX];
    /* A size and 13 words up to fighter_count; a size and the released fighter's 76 words. */
    const size_t released = (1 + 13 + 1 + 76) * sizeof(int32_t);
    ck_assert_uint_eq(world_pack(&world, bytes), released);
    world.fighters[0].move_ready[16] = 7;
    ck_assert_uint_eq(world_pack(&world, bytes), released + 2 * sizeof(int32_t));
    ck_assert(world_unpack(&unpacked, bytes, released + 2 * sizeof(int32_t)));
    ck_assert_int_eq(unpacked.fighters[0].move_ready[16], 7);

    bytes[released] = 15; /* a tag for a word that has a place of its own */
    ck_assert(!world_unpack(&unpacked, bytes, released + 2 * sizeof(int32_t)));
}

TEST(a_difference_is_named_and_damaged_bytes_are_refused)
{
    const World world = { .fighter_count = 2, .fighters[1].projectile_count = 1 };
    World other = world;
    other.pools[1][0].at.y = 7;
    FieldDifference difference;
    ck_assert(world_differs(&world, &other, &difference));
    ck_assert_str_eq(difference.name, "at.y");
    ck_assert_int_eq(difference.fighter, 1);
    ck_assert_int_eq(difference.projectile, 0);
    ck_assert_int_eq(difference.values[1], 7);

    uint8_t bytes[WORLD_PACKED_MAX];
    const size_t size = world_pack(&other, bytes);
    for (size_t cut = 0; cut < size; cut++)
        ck_assert(!world_unpack(&other, bytes, cut));
}
