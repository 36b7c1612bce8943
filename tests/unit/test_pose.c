#include "support/frozen.h"
#include "support/test.h"
#include "view/pose.h"

#include <string.h>

static const char *const PUNCHES[] = { "jab", "cross", "hook", "uppercut" };

static ArtShot choose(const char *clip, Ticks frame, Ticks length, Ticks hit_frame)
{
    static const GameData *data;
    if (!data)
        data = frozen_data();
    const PoseCue cue = {
        .clip = clip, .tick = frame, .frame = frame, .length = length, .hit_frame = hit_frame
    };
    return pose_choose(data->art->figures[0], &cue);
}

static int index_at(const char *clip, Ticks frame, Ticks length, Ticks hit_frame)
{
    const ArtShot shot = choose(clip, frame, length, hit_frame);
    return (int)(shot.pose - shot.clip->poses);
}

static bool strikes_first_on(const char *clip, Ticks length, Ticks hit_frame)
{
    const int strike = choose(clip, 0, length, hit_frame).clip->strike;
    int before = 0;
    for (Ticks frame = 0; frame <= length; frame++) {
        const int index = index_at(clip, frame, length, hit_frame);
        if (index < before || (frame < hit_frame && index >= strike) ||
            (frame == hit_frame && index != strike))
            return false;
        before = index;
    }
    return true;
}

TEST_EACH(strike_first_shows_on_the_hit_frame_and_poses_never_go_back, COUNT_OF(PUNCHES))
{
    for (Ticks length = 1; length <= 64; length++)
        for (Ticks hit_frame = 0; hit_frame < length; hit_frame++)
            if (!strikes_first_on(PUNCHES[row], length, hit_frame))
                ck_abort_msg("%s of %d ticks, hit on %d", PUNCHES[row], length, hit_frame);
    ck_assert(strikes_first_on(PUNCHES[row], 600, 599));
}

TEST(cross_strikes_at_seven_thirty_firsts_and_not_at_a_quarter)
{
    char name[POSE_NAME_SIZE];
    ArtShot shot = choose("cross", 7, 31, 7);
    art_shot_name(&shot, name);
    ck_assert_str_eq(name, "cross.strike");
    shot = choose("cross", 6, 31, 7);
    art_shot_name(&shot, name);
    ck_assert_str_eq(name, "cross.throw");
}

TEST_EACH(every_pose_of_a_punch_shows_under_the_default_timing, COUNT_OF(PUNCHES))
{
    const Ticks length = 28 + 3 * row;
    int seen = 1;
    for (Ticks frame = 1; frame < length; frame++)
        seen += index_at(PUNCHES[row], frame, length, length / 4) !=
                index_at(PUNCHES[row], frame - 1, length, length / 4);
    ck_assert_int_eq(seen, choose(PUNCHES[row], 0, length, 0).clip->pose_count);
}

static const char *rake_on(Ticks frame, uint64_t later_hits)
{
    const GameData *data = frozen_data();
    const PoseCue cue = {
        .clip = "super", .frame = frame, .length = 60, .hit_frame = 5, .later_hits = later_hits
    };
    return pose_choose(data->art->figures[frozen_fighter(data, "tiger")], &cue).pose->name;
}

TEST(each_later_strike_first_shows_on_its_own_hit)
{
    const uint64_t hits = 1U << 9 | 1U << 30;
    ck_assert_str_eq(rake_on(5, hits), "strike");
    ck_assert_str_eq(rake_on(13, hits), "between");
    ck_assert_str_eq(rake_on(14, hits), "strike_2");
    ck_assert_str_eq(rake_on(34, hits), "rear");
    ck_assert_str_eq(rake_on(35, hits), "strike_3");
    ck_assert_str_eq(rake_on(59, hits), "return");
}

TEST(strike_with_no_hit_of_its_own_is_a_plain_pose)
{
    /* Thirteen holds share the 55 frames from the hit, and three come before the second strike. */
    ck_assert_str_eq(rake_on(17, 0), "between");
    ck_assert_str_eq(rake_on(18, 0), "strike_2");
    ck_assert_str_eq(rake_on(59, 0), "return");
}

TEST(holds_share_out_a_clip_with_no_strike)
{
    /* The hit's holds are 2, 2 and 1, so ten frames fall 4, 4 and 2. */
    for (Ticks frame = 0; frame < 10; frame++)
        ck_assert_int_eq(index_at("hit", frame, 10, NONE), (frame >= 4) + (frame >= 8));
}

TEST(last_pose_stays_once_progress_is_one)
{
    ck_assert_str_eq(choose("ko", 35, 35, NONE).pose->name, "out");
    ck_assert_str_eq(choose("ko", 100000, 35, NONE).pose->name, "out");
}

TEST(loop_runs_by_the_tick_count)
{
    /* Three poses of six ticks. */
    for (Ticks tick = 0; tick < 100; tick++)
        ck_assert_int_eq(index_at("walk", tick, 0, NONE), tick / 6 % 3);
    ck_assert_int_eq(index_at("walk", -1, 0, NONE), 2);
}
