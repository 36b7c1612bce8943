#include "load/find.h"
#include "measure/frames.h"
#include "support/frozen.h"
#include "support/test.h"

enum {
    JAB = 1,
    CROSS = 2,
    HOOK = 4,
    UPPERCUT = 8
};

static const FrameRow *find_row(const GameData *data, const char *fighter, const char *move,
                                int stage, bool charged)
{
    const FrameData *measured = frames_of(&data->rules, frozen_fighter(data, fighter));
    for (const FrameRow *row = measured->rows; row < measured->rows + measured->count; row++) {
        if (row->move == rules_find_move(&data->rules, measured->fighter, move) &&
            row->stage == stage && row->charged == charged)
            return row;
    }
    ck_abort_msg("no row for %s, stage %d", move, stage);
    return NULL;
}

TEST_EACH(the_punches_have_their_worked_values, 4)
{
    static const struct {
        const char *move;
        int commit, hit_frame, damage, on_hit, on_block, reach;
    } punches[] = { { "jab", 28, 7, 5, -9, -20, 26000 },
                    { "cross", 31, 7, 9, -12, -23, 24500 },
                    { "hook", 34, 8, 12, -14, -25, 22500 },
                    { "uppercut", 37, 9, 14, -16, -27, 20500 } };
    const FrameRow *punch = find_row(frozen_data(), "dragon", punches[row].move, 0, false);
    ck_assert_int_eq(punch->commit, punches[row].commit);
    ck_assert_int_eq(punch->hit_frame, punches[row].hit_frame);
    ck_assert_int_eq(punch->active, 1);
    ck_assert_int_eq(punch->damage, punches[row].damage);
    ck_assert_int_eq(punch->on_hit, punches[row].on_hit);
    ck_assert_int_eq(punch->on_block, punches[row].on_block);
    ck_assert_int_eq(punch->reach, punches[row].reach);
    ck_assert_uint_eq(punch->links, 0);
}

TEST(a_jab_is_punished_by_what_is_fast_and_long_enough)
{
    /* At -9 a hit frame of 8 is in time, and one of 9 meets the block. */
    const FrameRow *jab = find_row(frozen_data(), "dragon", "jab", 0, false);
    ck_assert_uint_eq(jab->punished_on_hit, JAB | CROSS | HOOK);
    ck_assert_uint_eq(jab->punished_on_block, JAB | CROSS | HOOK | UPPERCUT);
}

TEST(a_link_must_land_before_its_victim_can_act)
{
    /* 7 + 29 - 28 is +8: enough for a hit frame of 7, and not for one of 8. */
    const FrameRow *jab =
        find_row(frozen_data_with("timing.hit_frames=29"), "dragon", "jab", 0, false);
    ck_assert_int_eq(jab->on_hit, 8);
    ck_assert_uint_eq(jab->links, JAB | CROSS);
    ck_assert_uint_eq(jab->punished_on_hit, 0);
}

TEST(hitstop_changes_neither_commit_nor_advantage)
{
    const GameData *data = frozen_data_with("timing.hitstop_frames=4", "timing.block_frames=16");
    const FrameRow *jab = find_row(data, "dragon", "jab", 0, false);
    ck_assert_int_eq(jab->commit, 28);
    ck_assert_int_eq(jab->on_hit, -9);
    ck_assert_int_eq(jab->on_block, 7 + 16 - 28);
}

TEST(a_move_too_short_for_the_usual_distance_is_measured_closer)
{
    const GameData *data =
        frozen_data_with("fighters.boxer.moves.jab.stages.0.hitboxes.0.reach=1.7");
    const FrameRow *jab = find_row(data, "dragon", "jab", 0, false);
    ck_assert_int_eq(jab->reach, 17000);
    ck_assert_int_eq(jab->distance, 16000);
    ck_assert_int_eq(jab->on_hit, -9);
}

TEST(stages_charges_air_moves_and_fuses_have_rows)
{
    const GameData *data = frozen_data();
    ck_assert_int_eq(find_row(data, "sapper", "chain", 1, false)->damage, 5);
    ck_assert_int_eq(find_row(data, "sapper", "chain", 2, false)->hit_frame, 10);
    ck_assert_int_eq(find_row(data, "sapper", "flame", 0, false)->commit, 58);
    ck_assert_int_eq(find_row(data, "sapper", "flame", 0, true)->commit, 50);
    ck_assert_int_eq(find_row(data, "sapper", "flame", 0, true)->damage, 28);
    ck_assert_int_eq(find_row(data, "sapper", "air_swipe", 0, false)->hit_frame, 4);
    ck_assert_int_eq(find_row(data, "sapper", "bomb", 0, false)->startup, 10);
    ck_assert_int_eq(find_row(data, "sapper", "mine", 0, false)->hit_frame, 180);
}

TEST(a_timed_guard_blocks_in_its_guard_phase)
{
    ck_assert_int_eq(find_row(frozen_data(), "blade", "slash", 0, false)->on_block, 5 + 1 - 20);
}

TEST(every_move_of_every_fighter_can_be_started)
{
    const Rules *rules = &frozen_data()->rules;
    for (int fighter = 0; fighter < rules->fighter_count; fighter++) {
        const FrameData *measured = frames_of(rules, fighter);
        ck_assert_int_ge(measured->count, rules->fighters[fighter].move_count);
        for (int i = 0; i < measured->count; i++)
            ck_assert_int_gt(measured->rows[i].commit, 0);
    }
}
