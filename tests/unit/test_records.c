/* A lone player's records: how they add up, and what happens to a file that cannot be used. */
#include "support/problems.h"
#include "support/scratch.h"
#include "support/test.h"
#include "ui/records.h"

#include <stdio.h>
#include <stdlib.h>

#define FILE_NAME "state/ringside/records.json"

static Problems problems;
static Records records;
static Records other;

static bool open_records(Records *opened)
{
    setenv("XDG_STATE_HOME", scratch_path("state"), 1);
    problems_clear(&problems);
    return records_load(opened, &problems);
}

static bool win(Records *winner)
{
    return records_earn(winner, RECORD_WINS, "tiger", 1, &problems);
}

static int32_t saved_wins(void)
{
    ck_assert(open_records(&other));
    return records_get(&other, RECORD_WINS, "tiger");
}

TEST(the_sample_of_format_1_is_read_and_written_back_the_same)
{
    Text sample = { 0 };
    ck_assert(file_read_text(SOURCE_DIR "/tests/formats/records-1.json", MIB, &sample, &problems));
    scratch_write(FILE_NAME, sample.bytes);
    ck_assert(open_records(&records));
    ck_assert_int_eq(records_get(&records, RECORD_LESSONS, "spacing"), 2);
    ck_assert_int_eq(records_get(&records, RECORD_TRIALS, "Tiger/One-Two"), 1);
    ck_assert_int_eq(records_get(&records, RECORD_TRIALS, "spacing"), 0);
    ck_assert(records_earn(&records, RECORD_LADDER_SCORES, "tiger", 100, &problems));
    ck_assert_str_eq(scratch_read(FILE_NAME), sample.bytes);
    text_free(&sample);
}

TEST(counts_add_up_and_only_a_higher_score_replaces_one)
{
    ck_assert(open_records(&records) && win(&records) && win(&records));
    records_earn(&records, RECORD_LADDER_SCORES, "tiger", 200, &problems);
    records_earn(&records, RECORD_LADDER_SCORES, "tiger", 500, &problems);
    records_earn(&records, RECORD_LADDER_SCORES, "tiger", 300, &problems);
    ck_assert_int_eq(saved_wins(), 2);
    ck_assert_int_eq(records_get(&other, RECORD_LADDER_SCORES, "tiger"), 500);
}

TEST(two_copies_of_the_game_count_each_win_once)
{
    ck_assert(open_records(&records) && open_records(&other));
    ck_assert(win(&records) && win(&other) && win(&records));
    ck_assert_int_eq(records_get(&records, RECORD_WINS, "tiger"), 3);
    ck_assert_int_eq(saved_wins(), 3);
}

TEST(a_win_that_could_not_be_saved_is_written_once_with_the_next)
{
    ck_assert(open_records(&records) && win(&records));
    scratch_fill_disk(true);
    int saved = 0;
    for (int i = 0; i < 2; i++)
        saved += win(&records);
    scratch_fill_disk(false);
    ck_assert_int_eq(saved, 0);
    ck_assert_int_eq(records_get(&records, RECORD_WINS, "tiger"), 3);
    ck_assert_int_eq(saved_wins(), 1);
    ck_assert(win(&records));
    ck_assert_int_eq(saved_wins(), 4);
}

static const char *const DAMAGED[] = {
    "",
    "{\"format\": 1, \"wins\": {\"tiger\": 1",
    "{\"format\": 1, \"wins\": {\"tiger\": -1}}",
    "{\"format\": 1, \"wins\": [1]}",
    "{\"format\": 1, \"wnis\": {}}",
};

TEST_EACH(a_damaged_file_is_reported_and_kept_aside, COUNT_OF(DAMAGED))
{
    scratch_write(FILE_NAME, DAMAGED[row]);
    ck_assert(!open_records(&records));
    assert_problem(&problems, "records.json:1:");
    ck_assert(win(&records));
    ck_assert_str_eq(scratch_read(FILE_NAME ".damaged-1"), DAMAGED[row]);
    ck_assert_int_eq(saved_wins(), 1);
}

TEST(a_later_releases_file_is_left_alone)
{
    scratch_write(FILE_NAME, "{\"format\": 2}");
    ck_assert(!open_records(&records));
    ck_assert(!win(&records));
    ck_assert_str_eq(scratch_read(FILE_NAME), "{\"format\": 2}");
}

TEST(an_odd_or_long_id_is_found_again)
{
    char id[2 * RECORD_ID_SIZE];
    snprintf(id, sizeof id, "My \"Trial\"\t%0*d", RECORD_ID_SIZE, 1);
    ck_assert(open_records(&records));
    ck_assert(records_earn(&records, RECORD_TRIALS, id, 1, &problems));
    ck_assert(open_records(&other));
    ck_assert_int_eq(records_get(&other, RECORD_TRIALS, id), 1);
}

TEST(where_writing_is_forbidden_records_start_empty_and_stay_in_memory)
{
    scratch_write(FILE_NAME, "{\"wins\": {\"tiger\": 7}}");
    file_forbid_writing();
    ck_assert(open_records(&records) && win(&records));
    ck_assert_int_eq(records_get(&records, RECORD_WINS, "tiger"), 1);
    ck_assert_str_eq(scratch_read(FILE_NAME), "{\"wins\": {\"tiger\": 7}}");
}
