#include "analysis/matchup.h"
#include "load/find.h"
#include "measure/frames.h"
#include "support/frozen.h"
#include "support/test.h"

#include <stdlib.h>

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

static const FrameRow *master(const GameData *data, const char *move)
{
    return find_row(data, "master", move, 0, false);
}

static int32_t master_move(const GameData *data, const char *move)
{
    return rules_find_move(&data->rules, frozen_fighter(data, "master"), move);
}

static bool has(const GameData *data, MoveSet moves, const char *move)
{
    const FighterKind *kind = &data->rules.fighters[frozen_fighter(data, "master")];
    return moves & MOVE_BIT(master_move(data, move) - kind->first_move);
}

TEST(a_table_measures_as_it_was_written)
{
    /* Among them: a close and a far normal, each guard, a release, and a follow-up. */
    static const struct {
        const char *move;
        int startup, active, recovery, on_hit, on_block, damage, guard;
    } rows[] = {
        { "jab", 4, 3, 6, 5, 2, 10, BLOW_MID },
        { "elbow", 5, 2, 12, 3, -1, 12, BLOW_MID },
        { "long_kick", 9, 4, 20, -2, -6, 14, BLOW_MID },
        { "low_kick", 5, 5, 12, 0, -2, 6, BLOW_LOW },
        { "chop", 20, 2, 14, 3, -2, 12, BLOW_OVERHEAD },
        { "haymaker", 24, 2, 20, 4, FRAMES_UNKNOWN, 18, BLOW_UNBLOCKABLE },
        { "rekka_2", 7, 2, 22, -3, -10, 10, BLOW_MID },
    };
    const GameData *data = mechanics_data();
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const FrameRow *move = master(data, rows[i].move);
        ck_assert_int_eq(move->startup + 1, rows[i].startup);
        ck_assert_int_eq(move->active, rows[i].active);
        ck_assert_int_eq(move->recovery, rows[i].recovery);
        ck_assert_int_eq(move->close.on_hit, rows[i].on_hit);
        ck_assert_int_eq(move->close.on_block, rows[i].on_block);
        ck_assert_int_eq(move->close.damage, rows[i].damage);
        ck_assert_int_eq(move->guard, rows[i].guard);
    }
}

TEST(ranges_throws_knockdowns_windows_and_supers_are_measured)
{
    const GameData *data = mechanics_data();
    ck_assert_int_eq(master(data, "elbow")->reach, 15000);
    ck_assert_int_eq(master(data, "long_kick")->least, 16000);
    ck_assert_int_eq(master(data, "rising_fist")->whiff.invincible[0].frames.last, 5);
    ck_assert_int_eq(master(data, "rising_fist")->whiff.invincible[1].to, ATTACK_AIR);
    ck_assert_int_eq(master(data, "sweep")->close.knockdown, 30);
    ck_assert_int_eq(master(data, "catch")->whiff.answer, master_move(data, "riposte"));
    ck_assert(master(data, "shoulder")->whiff.armoured);

    const FrameRow *grab = master(data, "piledriver");
    ck_assert_int_eq(grab->guard, BLOW_THROW);
    ck_assert_int_eq(grab->hit_frame, 7);
    ck_assert_int_eq(grab->hits, 1);
    ck_assert_int_eq(grab->reach, 22000);
    /* Its 20 ticks of freeze are no part of it. */
    ck_assert_int_eq(master(data, "super")->startup, 4);
    ck_assert_int_eq(master(data, "super")->commit, 60);
}

TEST(a_cancel_combos_only_if_it_is_fast_enough)
{
    const GameData *data = mechanics_data();
    const FrameRow *kick = master(data, "low_kick");
    ck_assert(has(data, kick->cancels, "fireball") && has(data, kick->cancels, "shoulder"));
    /* The jab's stun is 14 ticks, and the shoulder hits 15 after it. */
    const FrameRow *jab = master(data, "jab");
    ck_assert(has(data, jab->cancellable, "shoulder") && !has(data, jab->cancels, "shoulder"));
    ck_assert_uint_eq(master(data, "long_kick")->cancellable, 0);
}

TEST(a_guard_by_holding_back_gives_the_same_figures)
{
    const GameData *data = mechanics_data_with("fighters.master.guard=\"none\"");
    ck_assert_int_eq(master(data, "low_kick")->on_block, -2);
    ck_assert_int_eq(master(data, "chop")->on_block, -2);
}

static Ticks gap(const GameData *data, const char *first, const char *second, bool cancel)
{
    static Blocked blocked;
    matchup_measure(&data->rules, master(data, first), &blocked);
    for (int i = 0; i < blocked.string_count; i++) {
        if (blocked.strings[i].move == master_move(data, second) &&
            blocked.strings[i].cancel == cancel)
            return blocked.strings[i].gap;
    }
    return NONE;
}

TEST(a_gap_is_the_second_start_up_less_the_advantage)
{
    const GameData *data = mechanics_data();
    ck_assert_int_eq(gap(data, "jab", "low_kick", false), 5 - 2);
    ck_assert_int_eq(gap(data, "low_kick", "jab", false), 4 + 2);
    ck_assert_int_eq(gap(data, "jab", "jab", true), 0);
    ck_assert_int_eq(gap(data, "long_kick", "jab", false), NONE); /* pushed out of reach */
    data = mechanics_data_with("fighters.master.moves.jab.table.on_block=4");
    ck_assert_int_eq(gap(data, "jab", "jab", false), 0);
    ck_assert_int_eq(gap(data, "jab", "low_kick", false), 1);
    ck_assert_int_eq(matchup_quickest(&data->rules, frozen_fighter(data, "master")), 4);
}

TEST(another_defender_punishes_with_its_own_moves)
{
    /* A blocked jab is -20, time for any punch. The blade has only its slash, of 10. */
    static Blocked blocked;
    const GameData *data = frozen_data_with("fighters.dragon.defence=1");
    const int32_t blade = frozen_fighter(data, "blade");
    FrameData *frames = frames_against(&data->rules, frozen_fighter(data, "dragon"), blade);
    ck_assert_uint_eq(frames->rows[0].punished_on_block, 1);
    matchup_measure(&data->rules, &frames->rows[0], &blocked);
    ck_assert_int_eq(blocked.punish.links[0].move, data->rules.fighters[blade].first_move);
    ck_assert_int_eq(blocked.punish.damage, 10);
    free(frames);
}
