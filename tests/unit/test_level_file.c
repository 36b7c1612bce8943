/* Levels as people write and save them, and what they are told about a fault. */
#include "base/file.h"
#include "load/find.h"
#include "sim/level.h"
#include "support/problems.h"
#include "support/scratch.h"
#include "support/spar.h"
#include "support/test.h"

#include <string.h>

static const GameData *load(const char *text)
{
    scratch_write("mine/levels/yard.txt", text);
    return frozen_load((DataOptions){ .folder = scratch_path("mine") });
}

/* The sample, with each `from` replaced. It lasts until the next call. */
static const char *sample_with(const char *from, const char *to)
{
    static char changed[4096];
    Problems problems = { 0 };
    Text sample = { 0 };
    Text text = { 0 };
    ck_assert(file_read_text(SOURCE_DIR "/tests/formats/level-1.txt", MIB, &sample, &problems));
    ck_assert_ptr_nonnull(strstr(sample.bytes, from));
    for (const char *at = sample.bytes; *at;) {
        const bool found = text_starts_with(at, from);
        text_add_bytes(&text, found ? to : at, found ? strlen(to) : 1);
        at += found ? strlen(from) : 1;
    }
    ck_assert_uint_lt(text.length, sizeof changed);
    memcpy(changed, text_string(&text), text.length + 1);
    text_free(&sample);
    text_free(&text);
    return changed;
}

TEST(the_sample_of_format_1_reads_as_drawn)
{
    const GameData *data = load(sample_with("\n", "\n"));
    const Level *level = &data->rules.levels[5];
    const LevelNames *names = &data->rules.names.levels[5];
    ck_assert_str_eq(names->name, "The Yard");
    ck_assert_str_eq(names->prompts[0].latched, "Tap {right} to walk.");
    ck_assert_int_eq(level->hero, frozen_fighter(data, "blade"));
    ck_assert_int_eq(level->width, UNITS(22 + 12 + 7));
    ck_assert_int_eq(level->block_count, 3); /* the ground runs on from section to section */
    ck_assert_int_eq(level->checkpoints[1].x, UNITS(19.5));
    ck_assert_int_eq(level->goal.x, UNITS(38.5));
    ck_assert_int_eq(level->arenas[0].left, UNITS(22));
    ck_assert_int_eq(level->spawn_count, 4);
    ck_assert_int_eq(level->spawns[0].at.y, UNITS(2));
    ck_assert_int_eq(level->spawns[3].kind, frozen_fighter(data, "shield"));
    ck_assert_int_eq(level->spawns[3].wave, 2);
}

static const char *const SAME[][2] = {
    { "\n", "\r\n" },
    { "\n", " \t \n" },
    { "\n", "\n\n" },
    { "\n", "\n\t" },
    { "format", "\xEF\xBB\xBF"
                "FORMAT" },
    { "    ", "\t" },
    { "|...............a......", "|               A" },
    { "|...............a......", "|\t\ta" },
    { "|............======....", "|\t\xC2\xA0    ======" },
    { "flyer a, shield b", "Flyer A,SHIELD b,  # both at once" },
    { "{right}", "{Right}" },
    { "colour", "color" },
    { "|....>..\n|#######\n", "|....>\n|#######" },
};

TEST_EACH(a_level_reads_the_same_however_it_was_saved, COUNT_OF(SAME))
{
    const GameData *clean = load(sample_with("\n", "\n"));
    const GameData *saved = load(sample_with(SAME[row][0], SAME[row][1]));
    ck_assert_uint_eq(saved->rules_hash, clean->rules_hash);
    ck_assert_mem_eq(&saved->rules.names.levels[5], &clean->rules.names.levels[5],
                     sizeof(LevelNames));
}

static const char *const FAULTS[][3] = {
    { "format 1", "format 2", ":1:8: error: format 2 needs a newer Ringside" },
    { "format 1", "", ":2:1: error: a level starts with the line \"format 1\"" },
    { "hero    blade", "hero    blad", ":5:9: error: unknown fighter \"blad\"; did you mean" },
    { "hero    blade", "", "the level needs a line \"hero\"" },
    { "hills", "hils", ":6:9: error: art/scenery.txt has no sprite \"hils_far\"" },
    { "about ", "name ", ":3:1: error: \"name\" is given twice" },
    { "..*..", "..?..", ":13:9: error: '?' means nothing in a map" },
    { "..*..", "..é..", ":13:9: error: U+00E9" },
    { "..*..", "..a..", ":13:9: error: this section already has a mark 'a', on line 11" },
    { "..*..", "..z..", ":13:9: error: 'z' is a mark that no line below the map uses" },
    { "..*..", "..@..", ":13:9: error: '@' is a second start" },
    { "*...........!", "*...!........", ":13:13: error: '!' has no ground under it" },
    { "|..@", "|..!", ":13:4: error: '!' comes before the start" },
    { "....>..", ".......", "the level needs a goal" },
    { "...!..", "...>..", ":19:1: error: this arena must lie between the start and the goal" },
    { "..a......b", "..a...!..b", ":20:8: error: '!' belongs in a stretch" },
    { "|############\nwave", "|##..########\nwave", "needs ground in its third column" },
    { "shooter a", "shooter c", ":17:17: error: the map above has no mark 'c'" },
    { "...............a", "..........a.....", ":17:17: error: this mark is over a pit" },
    { "enemy  ", "wave", ":17:1: error: waves belong in an arena" },
    { "brawler b", "brawler", ":22:13: error: expected the letter" },
    { "Hold {right}", "Hold {rigth}", ":15:16: error: unknown control \"rigth\"; did you mean" },
    { "Hold {right}", "Hold {right", ":15:16: error: this { has no }" },
    { "|....>..", "....>..", ":26:1: error: unknown word (a map's row starts with |)" },
    { "enemy  ", "parries 1 #", ":17:1: error: only an arena can ask for parries" },
    { "wave brawler b", "parries 0", ":22:9: error: parries takes a whole number from 1 to 9" },
    { "arena\n", "", ":19:1: error: a map goes straight after" },
};

TEST_EACH(a_fault_is_named_with_its_row_and_column, COUNT_OF(FAULTS))
{
    Problems problems = { 0 };
    scratch_write("mine/levels/yard.txt", sample_with(FAULTS[row][0], FAULTS[row][1]));
    const DataOptions options = { .shipped = FROZEN_FOLDER, .folder = scratch_path("mine") };
    ck_assert_ptr_null(game_data_load(&options, &problems));
    assert_problem(&problems, FAULTS[row][2]);
}

TEST(own_levels_follow_the_shipped_ones_by_number_and_the_same_id_replaces)
{
    const char *const files[] = { "10-b.txt", "2-a.map", "3-The-Foundry.TXT", "cellar.txt" };
    for (int i = 0; i < COUNT_OF(files); i++) {
        char path[PATH_SIZE];
        file_join(path, "mine/levels", files[i]);
        scratch_write(path, sample_with("\n", "\n"));
    }
    const Rules *rules = &frozen_load((DataOptions){ .folder = scratch_path("mine") })->rules;
    ck_assert_str_eq(rules->names.levels[2].name, "The Yard");
    ck_assert_int_eq(rules_find_level(rules, "2-a"), 5);
    ck_assert_int_eq(rules_find_level(rules, "10-b"), 6);
    ck_assert_int_eq(rules_find_level(rules, "Cellar"), 7);
}

TEST(control_codes_in_a_level_never_reach_the_screen)
{
    const GameData *data = load(sample_with("The Yard", "The \x1B[2JYard"));
    ck_assert_str_eq(data->rules.names.levels[5].name, "The ?[2JYard");
}
