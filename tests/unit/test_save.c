/* Saved progress: what is kept, and what happens to a file that cannot be used. */
#include "base/file.h"
#include "support/frozen.h"
#include "support/problems.h"
#include "support/scratch.h"
#include "support/test.h"
#include "ui/campaign/save.h"

#include <stdlib.h>

#define SAVE "state/ringside/campaign.json"

static Problems problems;

static bool open_save(Save *save)
{
    setenv("XDG_STATE_HOME", scratch_path("state"), 1);
    problems_clear(&problems);
    return save_load(save, &problems);
}

TEST(the_sample_of_format_1_is_read_and_written_back_the_same)
{
    Save save;
    Text sample = { 0 };
    ck_assert(file_read_text(SOURCE_DIR "/tests/formats/campaign-1.json", MIB, &sample, &problems));
    scratch_write(SAVE, sample.bytes);
    ck_assert(open_save(&save));
    ck_assert_int_eq(save_record(&save, "1-first-steps").best.ticks, 3750);
    const LevelRecord second = save_record(&save, "2-return-fire");
    ck_assert_int_eq(second.run.taken, 110);
    ck_assert(save_reach(&save, second.id, 1, second.run, &problems));
    ck_assert_str_eq(scratch_read(SAVE), sample.bytes);
    text_free(&sample);
}

TEST(a_clear_opens_the_next_level_and_only_a_faster_one_replaces_it)
{
    const Rules *rules = &frozen_data()->rules;
    Save save;
    ck_assert(open_save(&save));
    ck_assert(!save_is_open(&save, rules, 1));
    save_reach(&save, "1-first-steps", 1, (LevelTally){ .ticks = 5 }, &problems);
    save_clear(&save, "1-first-steps", (LevelTally){ .ticks = 200 }, &problems);
    save_clear(&save, "1-first-steps", (LevelTally){ .ticks = 100, .parries = 7 }, &problems);
    save_clear(&save, "1-first-steps", (LevelTally){ .ticks = 300 }, &problems);
    assert_no_problems(&problems);
    ck_assert(open_save(&save));
    ck_assert_int_eq(save_record(&save, "1-first-steps").best.parries, 7);
    ck_assert_int_eq(save_record(&save, "1-first-steps").checkpoint, 0);
    ck_assert(save_is_open(&save, rules, 1));
    ck_assert(!save_is_open(&save, rules, 2));
}

TEST(two_copies_of_the_game_keep_each_others_progress)
{
    Save one;
    Save other;
    ck_assert(open_save(&one) && open_save(&other));
    save_clear(&one, "a", (LevelTally){ .ticks = 1 }, &problems);
    save_clear(&other, "b", (LevelTally){ .ticks = 1 }, &problems);
    ck_assert(open_save(&one));
    ck_assert(save_record(&one, "a").cleared && save_record(&one, "b").cleared);
}

static const char *const DAMAGED[] = {
    "",
    "{\"format\": 1, \"levels\": [{\"id\": \"a\", \"clea",
    "{\"format\": 1}",
    "{\"format\": 1, \"levels\": [{\"id\": \"a\", \"cleared\": true}, {\"checkpoint\": -1}]}",
    "[]",
};

TEST_EACH(a_damaged_save_is_reported_and_kept_beside_any_earlier_one, COUNT_OF(DAMAGED))
{
    Save save;
    scratch_write(SAVE ".damaged-1", "earlier");
    scratch_write(SAVE, DAMAGED[row]);
    ck_assert(!open_save(&save));
    assert_problem(&problems, "campaign.json:1:");
    ck_assert_int_eq(save.count, 0);
    ck_assert(save_clear(&save, "b", (LevelTally){ 0 }, &problems));
    assert_problem(&problems, "is kept as campaign.json.damaged-2");
    ck_assert_str_eq(scratch_read(SAVE ".damaged-1"), "earlier");
    ck_assert_str_eq(scratch_read(SAVE ".damaged-2"), DAMAGED[row]);
}

TEST(a_save_damaged_during_play_is_kept_and_what_was_loaded_is_written_again)
{
    Save save;
    ck_assert(open_save(&save));
    save_clear(&save, "a", (LevelTally){ 0 }, &problems);
    scratch_write_bytes(SAVE, "\0\0\0", 3);
    ck_assert(save_clear(&save, "b", (LevelTally){ 0 }, &problems));
    ck_assert(file_exists(scratch_path(SAVE ".damaged-1")));
    ck_assert(open_save(&save));
    ck_assert(save_record(&save, "a").cleared);
}

TEST(a_newer_save_is_left_alone_and_progress_lasts_for_the_session)
{
    static const char NEWER[] = "{\"format\": 2, \"worlds\": []}";
    Save save;
    scratch_write(SAVE, NEWER);
    ck_assert(!open_save(&save));
    assert_problem(&problems, "needs a newer Ringside");
    ck_assert(!save_clear(&save, "a", (LevelTally){ 0 }, &problems));
    assert_problem(&problems, "a newer Ringside wrote this file");
    ck_assert(!save_clear(&save, "b", (LevelTally){ 0 }, &problems));
    ck_assert(save_record(&save, "a").cleared);
    ck_assert_str_eq(scratch_read(SAVE), NEWER);
}

TEST(where_writing_is_forbidden_progress_is_neither_read_nor_written)
{
    Save save;
    scratch_write(SAVE, "damaged");
    file_forbid_writing();
    ck_assert(open_save(&save));
    ck_assert(save_clear(&save, "a", (LevelTally){ 0 }, &problems));
    ck_assert(save_clear(&save, "b", (LevelTally){ 0 }, &problems));
    assert_no_problems(&problems);
    ck_assert(save_record(&save, "a").cleared);
    ck_assert_str_eq(scratch_read(SAVE), "damaged");
}

TEST(progress_that_met_a_full_disk_is_written_once_there_is_room)
{
    Save save;
    ck_assert(open_save(&save));
    ck_assert(save_reach(&save, "a", 1, (LevelTally){ 0 }, &problems));
    const char *before = scratch_read(SAVE);
    scratch_fill_disk(true);
    const bool first = save_reach(&save, "a", 2, (LevelTally){ 0 }, &problems);
    const bool second = save_clear(&save, "b", (LevelTally){ 0 }, &problems);
    scratch_fill_disk(false);
    ck_assert(!first && !second);
    assert_problem(&problems, "campaign.json: error: cannot write");
    ck_assert_str_eq(scratch_read(SAVE), before);

    ck_assert(save_retry(&save, &problems));
    ck_assert(open_save(&save));
    ck_assert_int_eq(save_record(&save, "a").checkpoint, 2);
    ck_assert(save_record(&save, "b").cleared);
}
