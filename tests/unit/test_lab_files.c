/* What the lab writes: single values, and stretches as scenarios. */
#include "lab/saved_test.h"
#include "load/folders.h"
#include "scenario/scenario.h"
#include "support/drill.h"
#include "support/frozen.h"
#include "support/problems.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>
#include <unistd.h>

#define JAB "timing.commit_frames.jab"
#define JAB_DAMAGE "moves.jab.stages.0.hitboxes.0.damage"

static Problems problems;

static bool copy_file(const DataFile *file, void *context)
{
    char name[PATH_SIZE];
    Text text = { 0 };
    ck_assert(file_join(name, context, file->name));
    ck_assert(file_read_text(file->path, MAX_SOURCE_BYTES, &text, &problems));
    scratch_write(name, text.bytes);
    text_free(&text);
    return true;
}

/* A checkout in miniature, whose data/ starts the same as its tests/frozen/. */
static DataOptions checkout(void)
{
    static char folder[] = "data";
    ck_assert(folders_walk_one(FROZEN_FOLDER, LAYER_SHIPPED, copy_file, folder, &problems));
    ck_assert(file_make_folder(scratch_path("tests"), &problems));
    ck_assert_int_eq(symlink(FROZEN_FOLDER, scratch_path("tests/frozen")), 0);
    return (DataOptions){ .shipped = scratch_path("data") };
}

static Lab *open_lab(const DataOptions *options, const char *own, const char *dummy)
{
    const GameData *data = game_data_load(options, &problems);
    assert_no_errors(&problems);
    Lab *lab = drill_new(data, own, dummy);
    game_data_release(data);
    return lab;
}

static void save_first_edit(Lab *lab, const DataOptions *options, const char *file)
{
    char saved[PATH_SIZE];
    edits_save(&lab->edits, &lab->edits.pending.items[0], options, true, saved, &problems);
    assert_no_errors(&problems);
    ck_assert_str_eq(saved, scratch_path(file));
}

static int32_t value(const Lab *lab, const char *path)
{
    return edits_value(&lab->edits, edits_tunable(&lab->edits, path));
}

static void undo(Lab *lab)
{
    char path[PROBLEM_KEY_SIZE];
    ck_assert(edits_undo(&lab->edits, path, &problems));
    ck_assert(lab_apply_edits(lab, &problems));
}

TEST(undo_goes_back_one_change_at_a_time_and_ends_the_comparison)
{
    Lab *lab = drill_new(frozen_data(), "dragon", "dragon");
    drill_edit(lab, JAB, 27);
    drill_edit(lab, JAB, 26);
    ck_assert_int_eq(value(lab, "timing.startup_frames.jab"), 6);
    undo(lab);
    ck_assert_int_eq(value(lab, JAB), 27);
    ck_assert_uint_eq(match_data(lab->old.match)->rules_hash, frozen_data()->rules_hash);
    undo(lab);
    ck_assert_int_eq(lab->edits.pending.count, 0);
    ck_assert_ptr_null(lab->old.match);
    lab_free(lab);
}

TEST(a_value_that_breaks_the_rules_is_refused_and_changes_nothing)
{
    Lab *lab = drill_new(frozen_data(), "dragon", "dragon");
    ck_assert(!edits_set(&lab->edits, edits_tunable(&lab->edits, "timing.startup_frames.jab"), 28,
                         true, &problems));
    assert_problem(&problems, "must come before the end of its commit");
    ck_assert_int_eq(lab->edits.pending.count + lab->edits.undo_count, 0);
    lab_free(lab);
}

TEST(a_save_changes_one_value_and_can_still_be_undone)
{
    const DataOptions options = { .shipped = FROZEN_FOLDER, .folder = scratch_path("mine") };
    scratch_write("mine/timing.json", "{ // mine\n\t\"commit_frames\": { \"jab\" : 27, },\n}\n");
    Lab *lab = open_lab(&options, "dragon", "dragon");
    drill_edit(lab, JAB, 26);
    drill_edit(lab, JAB, 25);
    drill_edit(lab, "timing.hit_frames", 20);
    save_first_edit(lab, &options, "mine/timing.json");
    ck_assert_str_eq(scratch_read("mine/timing.json"),
                     "{ // mine\n\t\"commit_frames\": { \"jab\" : 25, },\n}\n");
    ck_assert_int_eq(lab->edits.pending.count, 1);
    for (int i = 0; i < 3; i++)
        undo(lab);
    ck_assert_int_eq(value(lab, JAB), 27);
    ck_assert_int_eq(value(lab, "timing.hit_frames"), 12);
    lab_free(lab);
}

TEST_EACH(an_inherited_value_changes_for_all_or_for_one, 2)
{
    const DataOptions options = checkout();
    Lab *lab = open_lab(&options, "dragon", "bull");
    ck_assert(edits_set(&lab->edits, edits_tunable(&lab->edits, "fighters.dragon." JAB_DAMAGE), 9,
                        row, &problems));
    const uint64_t tried = lab->edits.data->rules_hash;
    save_first_edit(lab, &options, row ? "data/fighters/boxer.json" : "data/fighters/dragon.json");
    ck_assert_uint_eq(lab->edits.base->rules_hash, tried);
    ck_assert_int_eq(value(lab, "fighters.dragon." JAB_DAMAGE), 9);
    ck_assert_int_eq(value(lab, "fighters.bull." JAB_DAMAGE), row ? 9 : 4);
    lab_free(lab);
}

TEST(an_editor_wins_over_an_unsaved_edit_of_the_same_value_and_leaves_the_others)
{
    Lab *lab = drill_new(frozen_data(), "dragon", "dragon");
    drill_edit(lab, JAB, 26);
    drill_edit(lab, "timing.hit_frames", 20);
    ck_assert(lab_reload(lab, frozen_data_with(JAB "=22"), &problems));
    ck_assert_int_eq(value(lab, JAB), 22);
    ck_assert_int_eq(value(lab, "timing.hit_frames"), 20);
    lab_free(lab);
}

static bool passes(const char *path, const char *shipped)
{
    const GameData *data = game_data_load(&(DataOptions){ .shipped = shipped }, &problems);
    Text bytes = { 0 };
    ck_assert(file_read_bytes(path, SCENARIO_MAX_BYTES, &bytes, &problems));
    Scenario *scenario = scenario_read_bytes(path, &bytes, data, NULL, &problems);
    text_free(&bytes);
    const bool met = scenario && scenario_run(scenario, NULL, NULL, &problems);
    scenario_free(scenario);
    game_data_release(data);
    return met;
}

static SavedTest save(const Lab *lab, const DataOptions *options, Ticks from, Ticks to, bool pinned)
{
    SavedTest saved;
    saved_test_write(lab->now.match, (TestOrder){ from, to, options, scratch_folder(), pinned },
                     &saved, &problems);
    assert_no_errors(&problems);
    return saved;
}

TEST(a_pinned_stretch_from_mid_fight_under_saved_and_unsaved_edits_passes_on_live_and_frozen_data)
{
    const DataOptions options = checkout();
    Lab *lab = open_lab(&options, "dragon", "bull");
    drill_wait(lab, 100);
    lab_reset(lab, PLACE_LEFT, NULL);
    drill_tap(lab, 100, BUTTON_A1);
    drill_tap(lab, 110, BUTTON_A2);
    drill_wait(lab, 180);
    drill_edit(lab, JAB, 24);
    save_first_edit(lab, &options, "data/timing.json");
    drill_edit(lab, "fighters.dragon." JAB_DAMAGE, 9);

    const SavedTest saved = save(lab, &options, 120, 150, true);
    ck_assert(saved.in_suite);
    const char *text = scratch_read("tests/scenarios/pinned/dragon-bull-1.json");
    ck_assert_ptr_nonnull(strstr(text, "\"tick\": 31, \"event\": \"hit\""));
    ck_assert_ptr_null(strstr(text, "\"tick\": 6,"));
    ck_assert(passes(saved.path, FROZEN_FOLDER));
    ck_assert(passes(saved.path, options.shipped));
    lab_free(lab);
}

TEST(a_pinned_stretch_carries_a_fighter_that_only_the_data_folder_has)
{
    DataOptions options = checkout();
    options.folder = scratch_path("mine");
    scratch_write("mine/fighters/ox.json", "{ \"extends\": \"bull\", \"power\": 3 }");
    Lab *lab = open_lab(&options, "ox", "dragon");
    drill_tap(lab, 0, BUTTON_A1);
    drill_wait(lab, 20);
    const SavedTest saved = save(lab, &options, 0, 20, true);
    ck_assert(saved.in_suite);
    ck_assert(passes(saved.path, FROZEN_FOLDER));
    lab_free(lab);
}

TEST(a_stretch_against_an_enemy_that_thinks_passes_and_never_replaces_a_file)
{
    const DataOptions options = { .shipped = FROZEN_FOLDER };
    scratch_write("blade-brawler-1.json", "mine");
    Lab *lab = open_lab(&options, "blade", "brawler");
    lab->dummy.action = DUMMY_CPU;
    lab_reset(lab, PLACE_MIDDLE, NULL);
    drill_wait(lab, 600);
    const SavedTest saved = save(lab, &options, 200, 600, false);
    ck_assert(!saved.in_suite);
    ck_assert_str_eq(saved.path, scratch_path("blade-brawler-2.json"));
    ck_assert_str_eq(scratch_read("blade-brawler-1.json"), "mine");
    ck_assert(passes(saved.path, FROZEN_FOLDER));
    lab_free(lab);
}

TEST_EACH(a_saved_test_fails_after_a_nerf_unless_it_is_pinned, 2)
{
    const DataOptions options = checkout();
    scratch_write("data/fighters/ox.json", "{ \"extends\": \"bull\", \"power\": 3 }");
    Lab *lab = open_lab(&options, "ox", "dragon");
    drill_edit(lab, JAB, 24);
    drill_tap(lab, 0, BUTTON_A1);
    drill_wait(lab, 20);
    const SavedTest saved = save(lab, &options, 0, 20, row);
    ck_assert(saved.in_suite);
    ck_assert_ptr_nonnull(strstr(saved.path, row ? "/scenarios/pinned/" : "/scenarios/lab/"));
    ck_assert(passes(saved.path, options.shipped));
    scratch_write("data/fighters/ox.json", "{ \"extends\": \"bull\", \"power\": 2 }");
    ck_assert_int_eq(passes(saved.path, options.shipped), row);
    lab_free(lab);
}

TEST(an_empty_stretch_writes_nothing)
{
    Lab *lab = drill_new(frozen_data(), "dragon", "dragon");
    SavedTest saved;
    ck_assert(!saved_test_write(lab->now.match,
                                (TestOrder){ .options = &(DataOptions){ .shipped = FROZEN_FOLDER },
                                             .folder = scratch_folder() },
                                &saved, &problems));
    assert_problem(&problems, "no ticks");
    ck_assert(!file_exists(scratch_path("dragon-dragon-1.json")));
    lab_free(lab);
}
