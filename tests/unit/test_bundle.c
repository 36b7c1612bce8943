#include "sim/fields.h"
#include "support/fight.h"
#include "support/frozen.h"
#include "support/problems.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

TEST(a_bundle_carries_every_layer_and_needs_no_disk)
{
    Problems problems = { 0 };
    scratch_write("fighters/wyrm.json", "{\"extends\":\"dragon\",\"name\":\"W\u00FCrm\"}");
    scratch_write("art/wyrm.txt", "format 1\nbody pink");
    const GameData *data = frozen_load((DataOptions){ .rules = "tournament",
                                                      .folder = scratch_folder(),
                                                      .sets = { "fighters.wyrm.hp=7" },
                                                      .set_count = 1 });
    Text bundle = { 0 };
    game_data_pack(data, &bundle);
    ck_assert_ptr_null(strstr(bundle.bytes, scratch_folder()));
    remove(scratch_path("fighters/wyrm.json"));
    setenv("RINGSIDE_DATA", scratch_path("gone"), 1);

    const GameData *copy = game_data_unpack("replay", bundle.bytes, bundle.length, &problems);
    assert_no_errors(&problems);
    ck_assert_uint_eq(copy->rules_hash, data->rules_hash);
    ck_assert_int_eq(copy->rules.engine, ENGINE_VERSION);
    ck_assert_str_eq(copy->rules.names.fighters[frozen_fighter(copy, "wyrm")].name, "W\u00FCrm");
    Text again = { 0 };
    game_data_pack(copy, &again);
    ck_assert(strcmp(again.bytes, bundle.bytes) == 0);
    text_free(&again);
    text_free(&bundle);
    game_data_release(copy);
}

TEST(a_bundle_cut_short_is_refused)
{
    Text bundle = { 0 };
    game_data_pack(frozen_data(), &bundle);
    for (size_t cut = 1; cut <= bundle.length; cut += 1 + cut / 2) {
        Problems problems = { 0 };
        ck_assert_ptr_null(game_data_unpack("r", bundle.bytes, bundle.length - cut, &problems));
        assert_problem(&problems, "damaged or cut short");
    }
    text_free(&bundle);
}

static const char *const REFUSED[][2] = {
    { "ringside-data 3\nend\n", "needs a newer Ringside" },
    { "ringside-data 2\nengine 4294967297\nend\n", "needs a newer Ringside" },
    { "ringside-data 2\nengine 0\nend\n", "damaged" },
    { "ringside-data 2\nend\n", "damaged" },
    { "something else\n", "damaged" },
    { "ringside-data 1\nend\nmore", "damaged" },
    { "ringside-data 1\nend\n", "the data has no timing.json" },
    { "ringside-data 1\nshipped 2 notes\n{}\nend\n", "damaged" },
    { "ringside-data 1\nshipped\nend\n", "damaged" },
    { "ringside-data 1\nshipped 18446744073709551615 timing.json\n{}\nend\n", "damaged" },
    { "ringside-data 1\ndata 2 match.json\n{}\ndata 2 MATCH.json\n{}\nend\n", "the same name" },
    { "ringside-data 1\nshipped 1 timing.json\n{\nend\n", "r(timing.json):1:2: error" },
};

TEST_EACH(a_bundle_passes_the_same_checks_as_a_folder, COUNT_OF(REFUSED))
{
    Problems problems = { 0 };
    ck_assert_ptr_null(game_data_unpack("r", REFUSED[row][0], strlen(REFUSED[row][0]), &problems));
    assert_problem(&problems, REFUSED[row][1]);
}

TEST(a_bundle_has_the_same_limits_as_a_folder)
{
    Problems problems = { 0 };
    Text bundle = { 0 };
    text_printf(&bundle, "ringside-data 1\ndata %d art/a.txt\n%*s\nend\n", MAX_SOURCE_BYTES + 1,
                MAX_SOURCE_BYTES + 1, "");
    ck_assert_ptr_null(game_data_unpack("r", bundle.bytes, bundle.length, &problems));
    assert_problem(&problems, "larger than the limit");

    text_clear(&bundle);
    text_printf(&bundle, "ringside-data 1\nset %d --set\n%*s\nend\n", MAX_SET_BYTES + 1,
                MAX_SET_BYTES + 1, "");
    ck_assert_ptr_null(game_data_unpack("r", bundle.bytes, bundle.length, &problems));
    assert_problem(&problems, "over the limit of 65536 bytes");

    text_clear(&bundle);
    text_add(&bundle, "ringside-data 1\n");
    for (int i = 0; i <= MAX_SOURCES; i++)
        text_printf(&bundle, "data 0 art/%d.txt\n\n", i);
    ck_assert_ptr_null(game_data_unpack("r", bundle.bytes, bundle.length, &problems));
    assert_problem(&problems, "over the limit of 1024 files");
    text_free(&bundle);
}

static const char *const SAMPLES[] = { SOURCE_DIR "/tests/formats/data-1.bundle",
                                       SOURCE_DIR "/tests/formats/data-2.bundle" };

TEST_EACH(each_format_s_sample_loads_and_keeps_its_engine, COUNT_OF(SAMPLES))
{
    Problems problems = { 0 };
    Text bundle = { 0 };
    file_read_bytes(SAMPLES[row], MAX_BUNDLE_BYTES, &bundle, &problems);
    const GameData *data =
        game_data_unpack("sample", text_string(&bundle), bundle.length, &problems);
    assert_no_errors(&problems);
    ck_assert_int_eq(data->rules.timing.hitstop_frames, 4);
    ck_assert_int_eq(data->rules.fighters[frozen_fighter(data, "dragon")].hp, 90);
    ck_assert_int_eq(data->rules.round.round_seconds, 30);
    ck_assert_int_eq(data->rules.engine, row + 1);

    Sources sources = { 0 };
    sources_copy_files(&sources, &data->sources, &problems);
    sources_add_set(&sources, "fighters.dragon.hp=5", &problems);
    const GameData *edited = game_data_from_sources(&sources, &problems);
    text_clear(&bundle);
    game_data_pack(edited, &bundle);
    const GameData *sent = game_data_unpack("r", bundle.bytes, bundle.length, &problems);
    ck_assert_int_eq(sent->rules.engine, row + 1);
    game_data_release(sent);
    game_data_release(edited);
    game_data_release(data);
    text_free(&bundle);
}

TEST(a_reload_shares_what_it_did_not_change)
{
    Problems problems = { 0 };
    const DataOptions options = { .shipped = FROZEN_FOLDER, .folder = scratch_folder() };
    const GameData *before = frozen_load(options);
    scratch_write("fighters/dragon.json", "{ \"hp\": 7 }");
    const GameData *after = game_data_reload(before, &options, &problems);
    ck_assert_ptr_eq(after->art, before->art);
    ck_assert_ptr_eq(after->rules.stages, before->rules.stages);
    ck_assert_ptr_eq(sources_find(&after->sources, "timing.json")->text,
                     sources_find(&before->sources, "timing.json")->text);
    ck_assert_int_eq(after->rules.fighters[frozen_fighter(after, "dragon")].hp, 7);
    game_data_release(after);

    scratch_write("art/dragon.txt", "format 1\nbody pink");
    after = game_data_reload(before, &options, &problems);
    ck_assert_int_eq(after->art->figures[frozen_fighter(after, "dragon")]->body[0], COLOUR_PINK);
    game_data_release(after);
}

static const char *const BAD_ART[] = { "", "shipped 9 art/boxer.txt\nnonsense!\n" };

TEST_EACH(stored_data_loads_and_plays_with_missing_or_bad_art, COUNT_OF(BAD_ART))
{
    Problems problems = { 0 };
    const Sources *sources = &frozen_data()->sources;
    Text bundle = { 0 };
    text_printf(&bundle, "ringside-data 2\nengine %d\n%s", ENGINE_VERSION, BAD_ART[row]);
    for (const Source *each = sources->items; each < sources->items + sources->count; each++) {
        if (!text_starts_with(each->name, "art/"))
            text_printf(&bundle, "shipped %zu %s\n%s\n", strlen(each->text), each->name,
                        each->text);
    }
    text_add(&bundle, "end\n");
    const GameData *data = game_data_unpack("r", bundle.bytes, bundle.length, &problems);
    assert_no_errors(&problems);

    Match *bare = fight_between_cpus(data, "sapper", "wrecker", 300);
    Match *drawn = fight_between_cpus(frozen_data(), "sapper", "wrecker", 300);
    assert_same_history(bare, drawn);
    static Snapshot snapshot;
    while (match_back(bare)) {
        match_snapshot(bare, &snapshot);
        ck_assert_ptr_nonnull(snapshot.fighters[0].shot.pose);
    }
    match_free(bare);
    match_free(drawn);
    game_data_release(data);
    text_free(&bundle);
}
