/* { "add": n } in a layer, and the timing under the shipped rule sets. */
#include "load/tables.h"
#include "load/tunables.h"
#include "support/frozen.h"
#include "support/problems.h"
#include "support/scratch.h"
#include "support/test.h"
#include "json/edit.h"

#include <string.h>

static DataOptions my_rules(void)
{
    return (DataOptions){ .shipped = FROZEN_FOLDER, .rules = "mine", .folder = scratch_folder() };
}

static int32_t value_at(const GameData *data, const char *path)
{
    Tunables list;
    tunables_list(data, &list);
    int at = 0;
    while (at < list.count && strcmp(list.items[at].path, path) != 0)
        at++;
    ck_assert_msg(at < list.count, "no %s", path);
    const int32_t value = list.items[at].value;
    tunables_free(&list);
    return value;
}

/* The frozen timing has hit_frames 12, stun_frames 30, a jab of 28 and a ratio of 0.25. */
static const struct {
    const char *rules, *data, *set, *path;
    int32_t value;
} SUMS[] = {
    { "{\"stun_frames\":{\"add\":6}}", "{\"stun_frames\":{\"Add\":\"-1\"}}",
      "timing.stun_frames={\"add\":2}", "timing.stun_frames", 37 },
    { "{\"stun_frames\":{\"add\":6}}", "{\"stun_frames\":9}", "timing.stun_frames.add=1",
      "timing.stun_frames", 10 },
    { "{\"startup_ratio\":{\"add\":0.1}}", "{}", NULL, "timing.startup_ratio", 3500 },
    { "{\"hit_frames\":{\"default\":1,\"jab\":{\"add\":10}}}", "{}", NULL, "timing.hit_frames.jab",
      22 },
    { "{\"hit_frames\":{\"jab\":20}}", "{\"hit_frames\":{\"add\":1}}",
      "timing.hit_frames.hook.add=2", "timing.hit_frames.hook", 15 },
    { "{}", "{}", "timing.commit_frames.add=3", "timing.commit_frames.jab", 31 },
    { "{\"wake_buffer_frames\":null}", "{\"wake_buffer_frames\":{\"add\":1}}",
      "timing.wake_buffer_frames.add=1", "timing.wake_buffer_frames", 8 },
    { "{}", "{}", "fighters.blade.moves.slash.stages.0.lunge_ticks.add=-4",
      "fighters.blade.moves.slash.stages.0.lunge_ticks", 6 },
};

TEST_EACH(a_shift_adds_to_what_is_under_it, COUNT_OF(SUMS))
{
    scratch_write("rules/mine/timing.json", SUMS[row].rules);
    scratch_write("timing.json", SUMS[row].data);
    DataOptions options = my_rules();
    options.sets[0] = SUMS[row].set;
    options.set_count = SUMS[row].set != NULL;
    ck_assert_int_eq(value_at(frozen_load(options), SUMS[row].path), SUMS[row].value);
}

TEST(an_heir_shifts_what_it_inherits)
{
    scratch_write("rules/mine/fighters/wyrm.json", "{\"extends\":\"dragon\",\"hp\":{\"add\":5}}");
    scratch_write("fighters/wyrm.json", "{\"hp\":{\"add\":2}}");
    scratch_write("fighters/dragon.json", "{\"hp\":50}");
    ck_assert_int_eq(value_at(frozen_load(my_rules()), "fighters.wyrm.hp"), 57);
}

static const char *const BAD_SHIFTS[][3] = {
    { "timing.json", "{\"stun_frames\":\n{\"add\":-30}}",
      "timing.json:2:1: error: timing.stun_frames: expected a whole number from 1 to 600, not 0, "
      "which this shift makes it" },
    { "timing.json", "{\"stun_frames\":{\"add\":\"ten\"}}",
      ":1:23: error: timing.stun_frames.add:" },
    { "timing.json", "{\"stun_frames\":{\"add\":1e30}}", ":1:23: error: timing.stun_frames.add:" },
    { "timing.json", "{\"stun_frames\":{\"add\":0.5}}", "not 30.5, which this shift" },
    { "timing.json", "{\"buffer\":{\"add\":1}}", ":1:11: error: timing.buffer: only a number" },
    { "timing.json", "{\"startup_frames\":{\"jab\":{\"add\":1}}}", "no earlier layer gives" },
    { "fighters/blade.json", "{\"moves\":{\"slash\":{\"stages\":[{\"length\":{\"add\":1}}]}}}",
      "stages.0.length: expected a whole number from 1 to 600, not an object" },
};

TEST_EACH(a_bad_shift_is_refused_at_its_place, COUNT_OF(BAD_SHIFTS))
{
    Problems problems = { 0 };
    scratch_write(BAD_SHIFTS[row][0], BAD_SHIFTS[row][1]);
    ck_assert_ptr_null(game_data_load(
        &(DataOptions){ .shipped = FROZEN_FOLDER, .folder = scratch_folder() }, &problems));
    assert_problem(&problems, BAD_SHIFTS[row][2]);
    ck_assert_int_eq(problems.count, 1);
}

TEST(a_shift_hides_no_edit_and_a_number_hides_a_shift)
{
    Problems problems = { 0 };
    scratch_write("rules/mine/timing.json", "{\"hit_frames\":14,\"ko_frames\":{\"add\":1}}");
    scratch_write("timing.json",
                  "{\"hit_frames\":{\"jab\":{\"add\":1}},\"ko_frames\":{\"add\":1}}");
    const DataOptions options = my_rules();
    const GameData *before = frozen_load(options);
    scratch_write("rules/mine/timing.json", "{\"hit_frames\":15,\"ko_frames\":{\"add\":2}}");
    game_data_release(game_data_reload(before, &options, &problems));
    assert_no_problems(&problems);
    scratch_write("timing.json", "{\"ko_frames\":9}");
    game_data_release(game_data_load(&options, &problems));
    assert_problem(&problems, "hides what these rules set for ko_frames");
}

TEST(a_save_keeps_a_shift_a_shift)
{
    Problems problems = { 0 };
    char saved[PATH_SIZE];
    scratch_write("timing.json", "{ \"stun_frames\": { \"add\": 6 } }");
    const DataOptions options = { .shipped = FROZEN_FOLDER, .folder = scratch_folder() };
    ck_assert(tunables_save(&options, "timing.stun_frames", "29", saved, &problems));
    ck_assert(tunables_save(&options, "timing.ko_frames", "9", saved, &problems));
    ck_assert_str_eq(scratch_read("timing.json"),
                     "{ \"stun_frames\": { \"add\": -1 }, \"ko_frames\": 9 }");
}

/* The shipped data under a rule set, with one edit of the frozen timing for its timing.json. */
static const GameData *edited(const char *rules, const char *key, const char *value)
{
    Problems problems = { 0 };
    Sources sources = { 0 };
    Text timing = { 0 };
    ck_assert(file_read_text(FROZEN_FOLDER "/timing.json", MIB, &timing, &problems));
    ck_assert(json_edit(&timing, "timing.json", key, value, &problems));
    const Sources *shipped = &shipped_data(rules)->sources;
    for (const Source *each = NULL; (each = sources_next(shipped, "", each));) {
        const bool replaced =
            each->layer == LAYER_SHIPPED && strcmp(each->name, "timing.json") == 0;
        sources_add(&sources, each->layer, each->name, each->path,
                    replaced ? timing.bytes : each->text, &problems);
    }
    text_free(&timing);
    const GameData *data = game_data_from_sources(&sources, &problems);
    assert_no_errors(&problems);
    return data;
}

/* Two values of each key, of which the second is as far as a sensible edit goes. */
static const char *const EDITS[][3] = {
    { "commit_frames.jab", "28", "2" },
    { "commit_frames.cross", "31", "8" },
    { "commit_frames.hook", "34", "5" },
    { "commit_frames.uppercut", "37", "4" },
    { "commit_frames", "{\"default\":1}", "{\"default\":300}" },
    { "startup_ratio", "0", "0.99" },
    { "startup_frames.jab", "0", "27" },
    { "hit_frames", "1", "300" },
    { "hit_frames", "{\"default\":12}", "{\"default\":12,\"hook\":13}" },
    { "hit_frames", "12", "{\"jab\":9,\"cross\":12,\"hook\":12,\"uppercut\":12}" },
    { "ko_frames", "1", "600" },
    { "stun_frames", "1", "300" },
    { "block_frames", "null", "300" },
    { "hitstop_frames", "null", "40" },
    { "buffer", "\"after_hit_frame\"", "\"off\"" },
    { "wake_buffer_frames", "0", "600" },
    { "scale_by_punch_speed", "false", "true" },
};

SLOW_TEST_EACH(each_edit_of_the_timing_loads_and_shows_under_both_rule_sets, 2 * COUNT_OF(EDITS))
{
    const char *const *edit = EDITS[row / 2];
    const char *rules = row % 2 ? "tournament" : NULL;
    const GameData *first = edited(rules, edit[0], edit[1]);
    const GameData *second = edited(rules, edit[0], edit[2]);
    ck_assert_msg(first->rules_hash != second->rules_hash, "%s has no effect", edit[0]);
    game_data_release(first);
    game_data_release(second);
}

TEST(those_edits_leave_out_no_key)
{
    for (const Field *field = TIMING_FILE_FIELDS; field->key; field++) {
        bool listed = false;
        for (int i = 0; i < COUNT_OF(EDITS); i++)
            listed |= text_starts_with(EDITS[i][0], field->key);
        ck_assert_msg(listed, "%s needs a row in EDITS", field->key);
    }
}

TEST(a_whole_copy_lies_under_its_rules_in_a_bundle_and_in_a_save)
{
    Problems problems = { 0 };
    char saved[PATH_SIZE];
    Text bundle = { 0 };
    scratch_write("copy.json", "{\"whole\":true}");
    scratch_write("timing.json", "{\"ko_frames\":10,\"stun_frames\":10}");
    scratch_write("rules/mine/timing.json", "{ \"ko_frames\": { \"add\": 1 } }");
    const DataOptions options = my_rules();
    ck_assert(tunables_save(&options, "timing.stun_frames", "14", saved, &problems));
    ck_assert_str_eq(scratch_read("rules/mine/timing.json"),
                     "{ \"ko_frames\": { \"add\": 1 }, \"stun_frames\": { \"add\": 4 } }");
    game_data_pack(frozen_load(options), &bundle);
    const GameData *data = game_data_unpack("replay", bundle.bytes, bundle.length, &problems);
    assert_no_problems(&problems);
    ck_assert(data->rules.timing.ko_frames == 11 && data->rules.timing.stun_frames == 14);
    game_data_release(data);
    text_free(&bundle);
}

TEST(a_save_goes_to_the_whole_copy_even_where_it_uses_the_shipped_rules)
{
    Problems problems = { 0 };
    char saved[PATH_SIZE];
    scratch_write("mine/copy.json", "{\"whole\":true}");
    scratch_write("shipped/rules/fast/timing.json", "{ \"ko_frames\": 5 }");
    const Sources *frozen = &frozen_data()->sources;
    for (const Source *each = NULL; (each = sources_next(frozen, "", each));) {
        file_join(saved, "shipped", each->name);
        scratch_write(saved, each->text);
    }
    const DataOptions options = { scratch_path("shipped"), "fast", .folder = scratch_path("mine") };
    ck_assert(tunables_save(&options, "timing.ko_frames", "6", saved, &problems));
    ck_assert_str_eq(scratch_read("mine/rules/fast/timing.json"), "{ \"ko_frames\": 6 }");
    ck_assert_str_eq(scratch_read("shipped/rules/fast/timing.json"), "{ \"ko_frames\": 5 }");
}
