#include "support/scratch.h"
#include "support/test.h"
#include "term/bindings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define KEYS_FILE "ringside/keys.json"

static Problems problems;

static bool save(Bindings *bindings)
{
    const Bindings defaults = bindings_default();
    return bindings_file_save(&defaults, bindings, &problems);
}

static bool load(const char *text, Bindings *bindings)
{
    setenv("XDG_CONFIG_HOME", scratch_folder(), true);
    if (text)
        scratch_write(KEYS_FILE, text);
    return user_file_load(&BINDINGS_FILE, bindings, &problems);
}

static bool is_default(const Bindings *bindings)
{
    const Bindings defaults = bindings_default();
    return memcmp(bindings, &defaults, sizeof defaults) == 0;
}

TEST_EACH(two_players_have_a_key_of_their_own_for_every_control, 2 * CONTROL_COUNT)
{
    const Bindings bindings = bindings_default();
    const Key key = bindings.keys[row / CONTROL_COUNT][row % CONTROL_COUNT];
    const Binding found = bindings_find(&bindings, key);
    ck_assert_int_eq(found.player * CONTROL_COUNT + found.control, row);
    ck_assert(bindings_key_allowed(key));
}

TEST(binding_a_taken_key_swaps_the_two)
{
    Bindings bindings = bindings_default();
    const Binding other = bindings_set(&bindings, (Binding){ 0, BUTTON_A1 }, 'k');
    ck_assert(other.player == 1 && other.control == BUTTON_A1);
    ck_assert_uint_eq(bindings.keys[0][BUTTON_A1], 'k');
    ck_assert_uint_eq(bindings.keys[1][BUTTON_A1], 'f');
    ck_assert_int_eq(bindings_set(&bindings, (Binding){ 0, BUTTON_A1 }, 'k').player, NONE);
}

TEST(every_special_key_is_found_by_its_name)
{
    for (Key key = KEYS_LEFT; key <= KEYS_PAD_9; key++) {
        const KeyName name = key_name(key);
        Key found = KEYS_NONE;
        ck_assert(key_from_name(name.text, &found));
        ck_assert_uint_eq(found, key);
    }
}

TEST(saved_keys_come_back_the_same)
{
    Bindings saved;
    Bindings loaded;
    ck_assert(load(NULL, &saved) && is_default(&saved));
    bindings_set(&saved, (Binding){ 0, BUTTON_UP }, '\\');
    bindings_set(&saved, (Binding){ 1, CONTROL_HOLD }, KEYS_NONE);
    bindings_set(&saved, (Binding){ 3, BUTTON_A6 }, 'a');
    ck_assert(save(&saved));
    ck_assert(load(NULL, &loaded));
    ck_assert_mem_eq(&loaded, &saved, sizeof saved);
    ck_assert_int_eq(problems.count, 0);
}

TEST(format_1_still_loads)
{
    Bindings bindings;
    ck_assert(user_file_read(&BINDINGS_FILE, SOURCE_DIR "/tests/formats/keys-1.json", &bindings,
                             &problems));
    ck_assert_uint_eq(bindings.keys[0][BUTTON_A1], 'g');
    ck_assert_uint_eq(bindings.keys[0][BUTTON_LEFT], 'a');
    ck_assert_uint_eq(bindings.keys[0][CONTROL_HOLD], KEYS_NONE);
    ck_assert_uint_eq(bindings.keys[1][BUTTON_BLOCK], L'é');
    ck_assert_uint_eq(bindings.keys[2][BUTTON_LEFT], KEYS_PAD_0 + 4);
    ck_assert(!bindings_has_player(&bindings, 3));
}

TEST(a_file_as_typed_reads_like_a_clean_one)
{
    Bindings bindings;
    ck_assert(load("\xEF\xBB\xBF{ // mine\r\n\"P1\": {\"A1\": \"E\u0301\", \"Up\": \" PgUp \",},}",
                   &bindings));
    ck_assert_uint_eq(bindings.keys[0][BUTTON_A1], L'é');
    ck_assert_uint_eq(bindings.keys[0][BUTTON_UP], KEYS_PAGE_UP);
}

TEST(taking_a_default_key_unbinds_its_old_control_with_a_warning)
{
    Bindings bindings;
    ck_assert(load("{\"p1\": {\"a1\": \"k\"}}", &bindings));
    ck_assert_uint_eq(bindings.keys[1][BUTTON_A1], KEYS_NONE);
    ck_assert_int_eq(problems.warnings, 1);
}

static const struct {
    const char *text, *message;
} BROKEN[] = {
    { "{\"p1\": {\"a1\": \"ff\"}}", "not a key" },
    { "{\"p1\": {\"a1\": \"~\"}}", "reserved" },
    { "{\"p1\": {\"a1\": \"z\", \"a2\": \"Z\"}}", "already the key of p1.a1" },
    { "{\"p1\": {\"blok\": \"z\"}}", "block" },
    { "{\"p5\": {}}", "p5" },
    { "{\"p1\": [\"z\"]}", "object" },
    { "{\"format\": 2}", "format" },
};

TEST_EACH(a_broken_file_is_named_and_leaves_the_defaults, COUNT_OF(BROKEN))
{
    Bindings bindings;
    char line[PROBLEM_LINE_SIZE];
    ck_assert(!load(BROKEN[row].text, &bindings));
    ck_assert(is_default(&bindings));
    problem_format(problems_worst(&problems), line);
    ck_assert_msg(strstr(line, "keys.json:1:") && strstr(line, BROKEN[row].message), "%s", line);
}

TEST(saving_keeps_a_broken_file_aside)
{
    Bindings bindings;
    ck_assert(!load("{\"p1\": ", &bindings));
    ck_assert(save(&bindings));
    ck_assert_str_eq(scratch_read(KEYS_FILE ".damaged-1"), "{\"p1\": ");
    ck_assert(load(NULL, &bindings));
}

TEST(a_file_from_a_later_release_is_never_saved_over)
{
    Bindings bindings;
    ck_assert(!load("{\"format\": 2}", &bindings));
    ck_assert(!save(&bindings));
    ck_assert_str_eq(scratch_read(KEYS_FILE), "{\"format\": 2}");
}

TEST(a_damaged_file_stays_in_its_place_when_the_disk_is_full)
{
    Bindings bindings;
    ck_assert(!load("{\"p1\": ", &bindings));
    scratch_fill_disk(true);
    const bool saved = save(&bindings);
    scratch_fill_disk(false);
    ck_assert(!saved);
    ck_assert_str_eq(scratch_read(KEYS_FILE), "{\"p1\": ");
    ck_assert(!file_exists(scratch_path(KEYS_FILE ".damaged-1")));
}

TEST(a_damaged_file_behind_a_link_is_kept_and_the_link_stays)
{
    Bindings bindings;
    ck_assert(!load("{\"p1\": ", &bindings));
    ck_assert_int_eq(rename(scratch_path(KEYS_FILE), scratch_path("dotfile")), 0);
    ck_assert_int_eq(symlink(scratch_path("dotfile"), scratch_path(KEYS_FILE)), 0);
    ck_assert(save(&bindings));
    ck_assert_str_eq(scratch_read(KEYS_FILE ".damaged-1"), "{\"p1\": ");
    ck_assert_ptr_nonnull(strstr(scratch_read("dotfile"), "\"left\": \"a\""));
}
