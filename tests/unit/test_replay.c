#include "match/chunk.h"
#include "match/recorder.h"
#include "match/replay.h"
#include "match/setup.h"
#include "sim/start.h"
#include "support/fight.h"
#include "support/frozen.h"
#include "support/problems.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static Problems problems;
static ReplayReport report;

static const char *replay_path(void)
{
    return scratch_path("fight.replay");
}

static void assert_file_holds(const Match *match)
{
    Match *played = replay_read_file(replay_path(), &report, &problems);
    assert_no_problems(&problems);
    ck_assert(report.complete);
    ck_assert_int_eq(report.first_difference, NONE);
    ck_assert_int_eq(match_position(played), 0);
    assert_same_history(match, played);
    match_free(played);
}

static void record(Recorder *recorder, Match *match, Ticks ticks)
{
    for (Ticks i = 0; i < ticks; i++) {
        match_step(match, NULL);
        ck_assert(recorder_follow(recorder, match, &problems));
    }
}

/* The bytes of a replay of 600 ticks. */
static Text saved_bytes(void)
{
    Text bytes = { 0 };
    Match *match = fight_between_cpus(frozen_data(), "dragon", "bull", 600);
    ck_assert(recorder_save(match, replay_path(), &problems));
    ck_assert(file_read_bytes(replay_path(), REPLAY_MAX_BYTES, &bytes, &problems));
    match_free(match);
    return bytes;
}

/* Changes one byte of the nth chunk of a type, and gives the chunk a true checksum again. */
static Text rewritten(const Text *bytes, ChunkType wanted, int nth, int offset, int change)
{
    Text file = { 0 };
    Text payload = { 0 };
    ByteReader reader = { (const unsigned char *)bytes->bytes + REPLAY_SIGNATURE_SIZE,
                          bytes->length - REPLAY_SIGNATURE_SIZE, false };
    ByteReader chunk;
    int type;
    text_add(&file, REPLAY_SIGNATURE);
    while (chunk_next(&reader, &type, &chunk)) {
        text_add_bytes(&payload, chunk.at, chunk.left);
        if (type == (int)wanted && nth-- == 0) {
            char *byte = &payload.bytes[(size_t)offset % payload.length];
            *byte = (char)(*byte ^ change);
        }
        chunk_add(&file, (ChunkType)type, &payload);
    }
    text_free(&payload);
    return file;
}

TEST(a_replay_holds_its_rules_reloads_and_restarts)
{
    Match *match =
        fight_between_cpus(frozen_data_with("timing.hit_frames=20"), "sapper", "bull", 400);
    ck_assert(match_reload(match, frozen_data_with("timing.hit_frames=5"), &problems));
    fight_wait(match, 400);
    ck_assert(match_reload(match, frozen_data_with("fighters.tiger=null"), &problems));
    fight_wait(match, 200);
    match_restart(match, match_setup(match));
    fight_wait(match, 200);
    ck_assert(recorder_save(match, replay_path(), &problems));
    assert_file_holds(match);
    match_free(match);
}

TEST(every_member_of_a_setup_is_written_and_read)
{
    const Setup setup = { .mode = MODE_TRAINING,
                          .seed = UINT64_MAX,
                          .seat_count = 3,
                          .seats = { [2] = { .kind = 1,
                                             .team = 2,
                                             .has_x = true,
                                             .x = -12345,
                                             .hp = 7,
                                             .has_stamina = true,
                                             .stamina = 123,
                                             .meter = 61,
                                             .thinks = true,
                                             .refills = REFILL_STAMINA } },
                          .skip_countdown = true };
    const Rules *rules = &frozen_data()->rules;
    Text text = { 0 };
    Setup read;
    setup_write(&setup, &text);
    ck_assert(setup_read("test", text.bytes, rules, &read, &problems));
    ck_assert_uint_eq(read.seed, UINT64_MAX);
    ck_assert(read.skip_countdown && read.seats[2].thinks);
    static World worlds[2];
    world_start(rules, &worlds[0], &setup);
    world_start(rules, &worlds[1], &read);
    ck_assert_mem_eq(&worlds[0], &worlds[1], sizeof(World));
    text_free(&text);
}

TEST(a_recording_that_is_never_closed_loses_under_a_second)
{
    Match *match = fight_between_cpus(frozen_data(), "dragon", "bull", 0);
    Recorder *recorder = recorder_open(replay_path(), &problems);
    record(recorder, match, 509);
    Match *played = replay_read_file(replay_path(), &report, &problems);
    ck_assert(!report.complete);
    ck_assert_int_gt(match_length(played), 509 - TICKS_PER_SECOND);
    assert_problem(&problems, "cut short or damaged; it plays up to tick");
    recorder_close(recorder, match, &problems);
    match_free(played);
    match_free(match);
}

TEST_EACH(a_recording_follows_rewinds_and_other_matches, 2)
{
    const GameData *edited = frozen_data_with("timing.commit_frames.jab=20");
    Match *match = fight_between_cpus(frozen_data(), "dragon", "bull", 0);
    Recorder *recorder = recorder_open(replay_path(), &problems);
    record(recorder, match, 200);
    ck_assert(match_reload(match, edited, &problems));
    record(recorder, match, 200);
    match_seek(match, 150);
    match_set_source(match, 0, source_cpu(CPU_DEFAULT_SPEC, 99, 0));
    record(recorder, match, 100);
    if (row == 1) {
        Match *rerun = match_rerun(match, edited, &problems);
        match_free(match);
        match = rerun;
    }
    match_restart(match, match_setup(match));
    record(recorder, match, 100);
    match_seek(match, 345);
    record(recorder, match, 2);
    ck_assert(recorder_close(recorder, match, &problems));
    assert_file_holds(match);
    match_free(match);
}

TEST(a_file_is_kept_until_there_is_something_to_put_in_it)
{
    scratch_write("fight.replay", "precious");
    Match *match = fight_between_cpus(frozen_data(), "dragon", "bull", 0);
    Recorder *recorder = recorder_open(replay_path(), &problems);
    for (int frame = 0; frame < 100; frame++)
        recorder_follow(recorder, match, &problems);
    ck_assert(recorder_close(recorder, match, &problems));
    ck_assert(!recorder_save(match, replay_path(), &problems));
    ck_assert_str_eq(scratch_read("fight.replay"), "precious");
    match_free(match);
}

TEST(a_path_that_cannot_be_written_is_refused_before_the_fight)
{
    ck_assert_ptr_null(recorder_open(scratch_path("missing/fight.replay"), &problems));
    assert_problem(&problems, "cannot write: No such file");
    ck_assert_ptr_null(recorder_open(scratch_folder(), &problems));
    assert_problem(&problems, "not a plain file");
    ck_assert_int_eq(mkfifo(scratch_path("pipe"), 0600), 0);
    ck_assert_ptr_null(recorder_open(scratch_path("pipe"), &problems));
}

TEST(a_cut_or_damaged_file_plays_up_to_the_fault)
{
    Text bytes = saved_bytes();
    Ticks longest = 600;
    for (size_t lost = 1; lost < 3000; lost += 211) {
        const size_t fault = bytes.length - lost;
        Match *cut = replay_read("cut", bytes.bytes, fault, &report, &problems);
        ck_assert(!report.complete);
        bytes.bytes[fault] ^= 0x10;
        Match *damaged = replay_read("damaged", bytes.bytes, bytes.length, &report, &problems);
        ck_assert(!report.complete);
        ck_assert_int_eq(report.first_difference, NONE);
        assert_same_history(cut, damaged);
        /* A tick takes at least 5 bytes, and the chunk with the fault goes whole. */
        ck_assert_int_ge(match_length(cut), 600 - (Ticks)lost / 5 - CHUNK_TICKS);
        ck_assert_int_le(match_length(cut), longest);
        longest = match_length(cut);
        match_free(cut);
        match_free(damaged);
    }
    text_free(&bytes);
}

TEST(a_file_with_no_whole_tick_is_an_error)
{
    Text bytes = saved_bytes();
    ck_assert_ptr_null(replay_read("f", bytes.bytes, 0, &report, &problems));
    assert_problem(&problems, "not a Ringside replay");
    ck_assert_ptr_null(replay_read("f", bytes.bytes, 20, &report, &problems));
    assert_problem(&problems, "header is cut short");
    ck_assert_ptr_null(replay_read("f", bytes.bytes, 500, &report, &problems));
    assert_problem(&problems, "before its first tick");
    Text newer = rewritten(&bytes, CHUNK_HEADER, 0, 0, 3);
    ck_assert_ptr_null(replay_read("f", newer.bytes, newer.length, &report, &problems));
    assert_problem(&problems, "has format 2, and this program reads format 1");
    text_free(&newer);
    text_free(&bytes);
}

TEST(the_very_tick_that_differs_is_named)
{
    Match *match = fight_new(frozen_data(), MODE_ROUND, "dragon", "dragon");
    fight_wait(match, 77);
    fight_tap(match, 0, BUTTON_A1);
    fight_wait(match, 100);
    ck_assert(recorder_save(match, replay_path(), &problems));
    Text bytes = { 0 };
    ck_assert(file_read_bytes(replay_path(), REPLAY_MAX_BYTES, &bytes, &problems));
    /* In the second run of ticks: its number, 17 idle ticks, a mask and `held`, then `pressed`. */
    Text changed = rewritten(&bytes, CHUNK_TICK_RUN, 1, 4 + 17 * 5 + 1 + 2, BUTTON_BIT(BUTTON_A1));
    match_free(replay_read("f", changed.bytes, changed.length, &report, &problems));
    ck_assert(report.complete);
    ck_assert_int_eq(report.first_difference, 77);
    assert_problem(&problems, "tick 77 is the first that differs");
    text_free(&changed);
    text_free(&bytes);
    match_free(match);
}

TEST(nonsense_with_true_checksums_is_played_or_refused)
{
    const ChunkType types[] = { CHUNK_DATA, CHUNK_START, CHUNK_TICK_RUN };
    Text bytes = saved_bytes();
    Rng rng = 5;
    for (int i = 0; i < 30; i++) {
        const int offset = rng_below(&rng, 400);
        Text changed = rewritten(&bytes, types[i % 3], 0, offset, 1 << rng_below(&rng, 8));
        problems_clear(&problems);
        Match *match = replay_read("f", changed.bytes, changed.length, &report, &problems);
        ck_assert((match == NULL) == (problems.errors > 0));
        match_free(match);
        text_free(&changed);
    }
    text_free(&bytes);
}

TEST(a_recording_that_met_a_full_disk_is_whole_if_there_is_room_at_the_end)
{
    Match *match = fight_between_cpus(frozen_data(), "dragon", "bull", 0);
    Recorder *recorder = recorder_open(replay_path(), &problems);
    record(recorder, match, 100);
    int failures = 0;
    scratch_fill_disk(true);
    for (Ticks i = 0; i < 200; i++) {
        match_step(match, NULL);
        failures += !recorder_follow(recorder, match, &problems);
    }
    scratch_fill_disk(false);
    ck_assert_int_eq(failures, 1);
    assert_problem(&problems, "cannot write the replay");
    problems_clear(&problems);
    ck_assert(recorder_close(recorder, match, &problems));
    assert_file_holds(match);
    match_free(match);
}

TEST(a_second_recorder_is_told_and_leaves_the_first_one_s_file_alone)
{
    setenv("XDG_STATE_HOME", scratch_path("state"), 1);
    Match *first = fight_between_cpus(frozen_data(), "dragon", "bull", 0);
    Match *second = fight_between_cpus(frozen_data(), "tiger", "bull", 100);
    Recorder *recorder = recorder_open(replay_path(), &problems);
    Recorder *early = recorder_open(replay_path(), &problems);
    record(recorder, first, 100);
    ck_assert_ptr_null(recorder_open(replay_path(), &problems));
    ck_assert(!recorder_save(second, replay_path(), &problems));
    problems_clear(&problems);
    ck_assert(!recorder_follow(early, second, &problems));
    assert_problem(&problems, "another Ringside is recording");
    problems_clear(&problems);
    ck_assert(recorder_close(recorder, first, &problems));
    ck_assert(recorder_close(early, second, &problems));
    assert_problem(&problems, "so the replay is in");

    Match *kept =
        replay_read_file(strstr(problems.items[0].message, scratch_folder()), &report, &problems);
    assert_same_history(second, kept);
    struct stat folder;
    ck_assert_int_eq(stat(scratch_path("state/ringside/replays"), &folder), 0);
    ck_assert_int_eq(folder.st_mode & 0777, 0700);
    problems_clear(&problems);
    assert_file_holds(first);
    match_free(kept);
    match_free(first);
    match_free(second);
}

static const struct {
    const char *named;
    Ticks length;
} LIMITS[] = {
    { "at most 1000 reloads, so this one ends at tick 1000", 1001 },
    { "at most 10000 starts and reloads, so this one ends at tick 9999", 10000 },
};

SLOW_TEST_EACH(a_limit_is_named_while_recording_and_the_file_stays_whole, COUNT_OF(LIMITS))
{
    Match *match = fight_new(frozen_data(), MODE_TRAINING, "dragon", "bull");
    Recorder *recorder = recorder_open(replay_path(), &problems);
    int told = 0;
    while (match_length(match) < LIMITS[row].length + 100) {
        match_step(match, NULL);
        if (row == 0)
            match_reload(match, frozen_data(), &problems);
        else
            match_restart(match, match_setup(match));
        told += !recorder_follow(recorder, match, &problems);
    }
    ck_assert_int_eq(told, 1);
    assert_problem(&problems, LIMITS[row].named);
    ck_assert(recorder_close(recorder, match, &problems));
    match_free(match);
    problems_clear(&problems);
    match = replay_read_file(replay_path(), &report, &problems);
    assert_no_problems(&problems);
    ck_assert_int_eq(match_length(match), LIMITS[row].length);
    match_free(match);
}

SLOW_TEST(a_replay_ends_after_twelve_hours)
{
    /* The steps are only written, so they need not be played. */
    Match *match = fight_between_cpus(frozen_data(), "dragon", "bull", 7);
    while (match_length(match) <= REPLAY_MAX_TICKS)
        timeline_add_step((Timeline *)match_timeline(match), &(TimelineStep){ 0 }, false);
    ck_assert(recorder_save(match, replay_path(), &problems));
    assert_problem(&problems, "at most 12 hours, so this one ends at tick 2591999");
    match_free(match);
}

TEST(a_replay_of_a_later_engine_is_refused)
{
    Text bytes = saved_bytes();
    Text newer = rewritten(&bytes, CHUNK_HEADER, 0, 4, 64);
    ck_assert_ptr_null(replay_read("f", newer.bytes, newer.length, &report, &problems));
    assert_problem(&problems, "needs a newer Ringside");
    text_free(&newer);
    text_free(&bytes);
}
