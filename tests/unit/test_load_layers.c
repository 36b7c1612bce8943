#include "load/find.h"
#include "load/layers.h"
#include "load/tunables.h"
#include "support/frozen.h"
#include "support/problems.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static DataOptions with_scratch(void)
{
    return (DataOptions){ .shipped = FROZEN_FOLDER, .folder = scratch_folder() };
}

static const FighterKind *kind_of(const GameData *data, const char *id)
{
    return &data->rules.fighters[frozen_fighter(data, id)];
}

static bool loads(DataOptions options, Problems *problems)
{
    const GameData *data = game_data_load(&options, problems);
    const bool ok = data != NULL;
    game_data_release(data);
    return ok;
}

TEST(rules_then_data_then_set_each_change_only_their_own_keys)
{
    scratch_write("rules/mine/timing.json",
                  "{\"ko_frames\":1,\"stun_frames\":1,\"block_frames\":1}");
    scratch_write("timing.json", "{\"stun_frames\":2,\"block_frames\":2}");
    const Timing *timing = &frozen_load((DataOptions){ .rules = "MINE",
                                                       .folder = scratch_folder(),
                                                       .sets = { "timing.block_frames=3" },
                                                       .set_count = 1 })
                                ->rules.timing;
    ck_assert(timing->ko_frames == 1 && timing->stun_frames == 2 && timing->block_frames == 3);
    ck_assert_int_eq(timing->wake_buffer_frames, 6);
}

TEST(a_fighter_inherits_all_but_its_name_and_place)
{
    scratch_write("Fighters/Wyrm.JSON", "{\"extends\":\"Dragon\",\"hp\":5,\"combos\":null,"
                                        "\"moves\":{\"hook\":null}}");
    const GameData *data = frozen_load(with_scratch());
    const FighterKind *wyrm = kind_of(data, "wyrm");
    ck_assert(wyrm->hp == 5 && wyrm->power == kind_of(data, "dragon")->power);
    ck_assert_int_eq(wyrm->move_count, kind_of(data, "dragon")->move_count - 1);
    ck_assert(wyrm->combo_count == 0 && wyrm->order == 100);
    ck_assert_str_eq(data->rules.names.fighters[frozen_fighter(data, "wyrm")].name, "wyrm");
    ck_assert_int_eq(rules_find_fighter(&data->rules, "boxer"), NONE);
}

TEST(a_set_on_a_parent_reaches_its_heirs_and_one_on_an_heir_stays_there)
{
    const GameData *data = frozen_data_with("fighters.dragon.jumps=4", "fighters.boxer.jumps=1");
    ck_assert_int_eq(kind_of(data, "dragon")->jumps, 4);
    ck_assert_int_eq(kind_of(data, "bull")->jumps, 1);
}

TEST(the_last_set_wins_however_it_is_typed)
{
    const GameData *data =
        frozen_data_with("match.round_seconds=9", " Match.Round_Seconds = 30.0 ");
    ck_assert_int_eq(data->rules.round.round_seconds, 30);
}

static const char *const BAD_SETS[][2] = {
    { "timing.hit_frames", "expected PATH=VALUE" },
    { "timing..hit_frames=1", "expected PATH=VALUE" },
    { "timng.hit_frames=1", "did you mean \"timing\"?" },
    { "timing.hit_frame=1", "--set: error: timing.hit_frame: unknown key; did you mean" },
    { "timing.hit_frames=", "not \"\"" },
    { "timing.hit_frames={1", "--set: error: timing.hit_frames: expected a key" },
    { "timing.hit_frames=\"1\",\"x\":2", "expected one value" },
    { "fighters.dragn.hp=1", "unknown fighter \"dragn\"; did you mean \"dragon\"?" },
    { "fighters.blade.moves.slash.stages.1.length=1", "no item \"1\" in a list of 1" },
};

TEST_EACH(a_bad_set_is_refused, COUNT_OF(BAD_SETS))
{
    Problems problems = { 0 };
    ck_assert_ptr_null(frozen_try_set(frozen_data(), BAD_SETS[row][0], &problems));
    assert_problem(&problems, BAD_SETS[row][1]);
}

static const char *const BAD_FILES[][3] = {
    { "timing.json", "{\n\"ko_frames\": 0}", "/timing.json:2:14: error: timing.ko_frames:" },
    { "timing.json", "", "there is no JSON in it" },
    { "match.json", "{\"format\":2}", "needs a newer Ringside" },
    { "effects.json", "{\"timing\":{}}", "timing: unknown key" },
    { "copy.json", "{\"whole\":1}", "copy.json:1:10: error: whole: expected true or false" },
    { "fighters/boxer.json", "{\"jumps\":9}", "boxer.json:1:10: error: fighters.dragon.jumps" },
    { "timing.json/x", "", "not a regular file" },
};

TEST_EACH(a_fault_in_a_layer_is_reported_once_at_its_own_file, COUNT_OF(BAD_FILES))
{
    Problems problems = { 0 };
    scratch_write(BAD_FILES[row][0], BAD_FILES[row][1]);
    ck_assert(!loads(with_scratch(), &problems));
    assert_problem(&problems, BAD_FILES[row][2]);
    ck_assert_int_eq(problems.count, 1);
}

TEST(a_missing_folder_or_set_of_rules_is_an_error)
{
    Problems problems = { 0 };
    ck_assert(!loads((DataOptions){ FROZEN_FOLDER, "tornament", .folder = scratch_path("no") },
                     &problems));
    assert_problem(&problems, "did you mean \"tournament\"?");
    assert_problem(&problems, "/no: error: cannot read this data folder");
}

TEST(backups_are_ignored_and_misnamed_files_are_pointed_out)
{
    Problems problems = { 0 };
    scratch_write("timing.json~", "broken");
    scratch_write("fighters/.#dragon.json", "broken");
    scratch_write("fighters/dragon.json.bak", "broken");
    scratch_write("timings.json", "{}");
    scratch_write("match.json.txt", "{}");
    scratch_write("fighter/a.json", "{}");
    ck_assert(loads(with_scratch(), &problems));
    assert_problem(&problems, "timings.json: warning: ignored; did you mean \"timing.json\"?");
    assert_problem(&problems, "match.json.txt: warning: ignored");
    assert_problem(&problems, "did you mean \"fighters\"?");
    assert_problem(&problems, "no data here");
    ck_assert_int_eq(problems.count, 4);
}

TEST(data_that_hides_the_rules_is_warned_of_by_key)
{
    Problems problems = { 0 };
    DataOptions options = with_scratch();
    options.rules = "mine";
    scratch_write("rules/mine/timing.json", "{\"hit_frames\":{\"jab\":22},\"stun_frames\":36,"
                                            "\"block_frames\":16,\"ko_frames\":9}");
    scratch_write("timing.json", "{\"hit_frames\":12,\"stun_frames\":36.0,\"block_frames\":0}");
    ck_assert(loads(options, &problems));
    ck_assert_int_eq(problems.count, 1);
    ck_assert(text_ends_with(problems.items[0].message,
                             "hides what these rules set for hit_frames.jab, block_frames"));
}

TEST(a_reload_warns_of_the_edits_that_a_later_layer_hides)
{
    Problems problems = { 0 };
    DataOptions options = with_scratch();
    options.sets[options.set_count++] = "timing.ko_frames=9";
    options.sets[options.set_count++] = "timing.block_frames=9";
    scratch_write("timing.json", "{\"ko_frames\":1,\"stun_frames\":1,\"block_frames\":1}");
    const GameData *before = frozen_load(options);
    scratch_write("timing.json", "{\"ko_frames\":2,\"stun_frames\":2,\"block_frames\":1}");
    const GameData *after = game_data_reload(before, &options, &problems);
    ck_assert_int_eq(after->rules.timing.stun_frames, 2);
    ck_assert_int_eq(problems.count, 1);
    ck_assert_str_eq(problems.items[0].message, "--set hides this edit to ko_frames");
    game_data_release(after);
}

TEST(the_hash_follows_values_and_not_spelling_names_or_art)
{
    const uint64_t plain = frozen_data()->rules_hash;
    scratch_write("art/dragon.txt", "format 1\nbody pink\n");
    scratch_write("timing.json", "{\"HIT_FRAMES\":{\"uppercut\":\"12\",\"default\":1.2e1}}");
    scratch_write("fighters/dragon.json", "{\"name\":\"Other\",\"jumps\":2}");
    ck_assert(frozen_load(with_scratch())->rules_hash == plain);
    ck_assert(frozen_data_with("fighters.bull.regen=0.26")->rules_hash != plain);
}

TEST(the_order_of_keys_does_not_matter)
{
#define CROSS "\"cross\":{\"button\":\"a6\",\"stages\":[{\"length\":5,\"clip\":\"idle\"}]}"
#define KICK "\"kick\":{\"button\":\"a5\",\"stages\":[{\"length\":9,\"clip\":\"idle\"}]}"
    ck_assert(frozen_data_with("fighters.blade.moves={" CROSS "," KICK "}")->rules_hash ==
              frozen_data_with("fighters.blade.moves={" KICK "," CROSS "}")->rules_hash);
}

TEST(too_many_fighters_are_refused)
{
    Problems problems = { 0 };
    for (int i = 0; i < MAX_KINDS; i++) {
        char name[64];
        snprintf(name, sizeof name, "fighters/f%d.json", i);
        scratch_write(name, "{\"extends\":\"blade\"}");
    }
    ck_assert(!loads(with_scratch(), &problems));
    assert_problem(&problems, "over the limit of 96 fighters");
}

TEST(inheritance_cannot_multiply_the_data_without_limit)
{
    Problems problems = { 0 };
    Text text = { 0 };
    text_add(&text, "{\"phases\":[");
    for (int i = 0; i < MAX_DATA_VALUES / 4; i++)
        text_add(&text, "1,");
    text_add(&text, "]}");
    scratch_write("fighters/boxer.json", text.bytes);
    text_free(&text);
    ck_assert(!loads(with_scratch(), &problems));
    assert_problem(&problems, "over the limit of 600000 values");
}

static const Tunable *find_tunable(const Tunables *tunables, const char *path)
{
    const Tunable *tunable = tunables_find(tunables, path);
    ck_assert_msg(tunable, "%s is not listed", path);
    return tunable;
}

TEST(a_tunable_has_its_value_range_and_source)
{
    Tunables list;
    tunables_list(frozen_data_with("timing.ko_frames=9"), &list);
    const Tunable *jab = find_tunable(&list, "timing.commit_frames.jab");
    ck_assert(jab->value == 28 && jab->field.min == 1 && jab->field.max == 600 && jab->line == 3);
    ck_assert_str_eq(find_tunable(&list, "timing.ko_frames")->source->name, "--set");
    ck_assert_str_eq(find_tunable(&list, "fighters.bull.moves.jab.stamina")->source->name,
                     "fighters/boxer.json");
    ck_assert_ptr_null(find_tunable(&list, "fighters.bull.moves.jab.cooldown")->source);
    tunables_free(&list);
}

TEST(setting_every_tunable_to_its_own_value_changes_nothing)
{
    Tunables list;
    tunables_list(frozen_data(), &list);
    ck_assert_int_gt(list.count, 1000);
    for (int first = 0; first < list.count; first += MAX_SETS) {
        static Text sets[MAX_SETS];
        DataOptions options = { .set_count = int_min(MAX_SETS, list.count - first) };
        for (int i = 0; i < options.set_count; i++) {
            const Tunable *tunable = &list.items[first + i];
            text_printf(&sets[i], "%s=", tunable->path);
            field_format(&tunable->field, tunable->value, &sets[i]);
            options.sets[i] = sets[i].bytes;
        }
        ck_assert(frozen_load(options)->rules_hash == frozen_data()->rules_hash);
        for (int i = 0; i < options.set_count; i++)
            text_free(&sets[i]);
    }
    tunables_free(&list);
}

TEST(a_save_changes_one_value_and_keeps_the_rest_of_the_file)
{
    Problems problems = { 0 };
    const DataOptions options = with_scratch();
    char saved[PATH_SIZE];
    scratch_write("timing.json", "{\r\n  \"ko_frames\": 40 // slow\r\n}\r\n");
    ck_assert(tunables_save(&options, "timing.ko_frames", "41", saved, &problems));
    ck_assert_str_eq(saved, scratch_path("timing.json"));
    ck_assert(!tunables_save(&options, "timing.ko_frames", "0", saved, &problems));
    ck_assert(!tunables_save(&options, "art.x", "0", saved, &problems));
    ck_assert_str_eq(scratch_read("timing.json"), "{\r\n  \"ko_frames\": 41 // slow\r\n}\r\n");
}

static const char *const SAVED[][2] = {
    { "fighters.dragon.moves.jab.stages.0.hitboxes.0.damage", "9" },
    { "effects.punch.shake", "9" },
    { "match.damage.stale.1", "0.9" },
};

TEST_EACH(a_save_into_a_new_file_does_what_the_set_does, COUNT_OF(SAVED))
{
    Problems problems = { 0 };
    const DataOptions options = with_scratch();
    char saved[PATH_SIZE];
    char set[PROBLEM_KEY_SIZE];
    tunables_save(&options, SAVED[row][0], SAVED[row][1], saved, &problems);
    assert_no_problems(&problems);
    snprintf(set, sizeof set, "%s=%s", SAVED[row][0], SAVED[row][1]);
    ck_assert(frozen_load(options)->rules_hash == frozen_data_with(set)->rules_hash);
}
