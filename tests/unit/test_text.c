#include "base/encoding.h"
#include "base/names.h"
#include "base/number.h"
#include "support/problems.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

#define BYTES(literal) literal, sizeof(literal) - 1

static const struct {
    const char *bytes;
    size_t length;
} SAVED_FORMS[] = {
    { BYTES("a\xC3\xA9\nb\n") },
    { BYTES("\xEF\xBB\xBF"
            "a\xC3\xA9\r\nb\r\n") },
    { BYTES("a\xE9\rb\r") },
    { BYTES("a\xE9\r\nb\r\n\x1A") },
    { BYTES("\xFF\xFE"
            "a\0\xE9\0\r\0\n\0b\0\n\0") },
    { BYTES("\xFE\xFF\0a\0\xE9\0\n\0b\0\n") },
    { BYTES("a\0\xE9\0\n\0b\0\n\0") },
    { BYTES("\0a\0\xE9\0\n\0b\0\n") },
    { BYTES("\xFF\xFE\0\0"
            "a\0\0\0\xE9\0\0\0\n\0\0\0b\0\0\0\n\0\0\0") },
    { BYTES("\0\0\0a\0\0\0\xE9\0\0\0\n\0\0\0b\0\0\0\n") },
};

static void assert_text(Text *text, const char *expected)
{
    ck_assert_str_eq(text_string(text), expected);
    text_free(text);
}

TEST_EACH(every_encoding_and_line_end_decodes_alike, COUNT_OF(SAVED_FORMS))
{
    Text text = { 0 };
    ck_assert(encoding_decode(SAVED_FORMS[row].bytes, SAVED_FORMS[row].length, &text));
    assert_text(&text, "a\xC3\xA9\nb\n");
}

TEST(surrogate_pairs_and_windows_punctuation_decode)
{
    Text text = { 0 };
    ck_assert(encoding_decode(BYTES("\xFF\xFE\x3E\xD8\x4A\xDD\x3E\xD8!\0"), &text));
    assert_text(&text, "\U0001F94A\uFFFD!");
    ck_assert(encoding_decode(BYTES("\x93hi\x94 \x80"), &text));
    assert_text(&text, "\u201Chi\u201D \u20AC");
}

TEST(each_broken_unit_is_one_character_and_the_rest_is_kept)
{
    Text text = { 0 };
    ck_assert(encoding_decode(BYTES("\xC3\xA9\xE9\x81\x1A\xEF\xBB\xBFz\xC3"), &text));
    assert_text(&text, "\u00E9\u00E9\uFFFD\x1Az\u00C3");
    ck_assert(encoding_decode(BYTES("x\0\0\0\0\0\x11\0y\0\0\0z"), &text));
    assert_text(&text, "x\uFFFDy\uFFFD");
}

TEST(a_long_wide_text_is_decoded_to_its_end)
{
    Text wide = { 0 };
    Text text = { 0 };
    text_add(&wide, "\xFF\xFE");
    for (int i = 0; i < 2000; i++)
        text_add_bytes(&wide, BYTES("a\0\xAC\x20"));
    ck_assert(encoding_decode(wide.bytes, wide.length, &text));
    ck_assert_uint_eq(text.length, 2000 * strlen("a\u20AC"));
    text_free(&wide);
    text_free(&text);
}

TEST(a_nul_is_not_text)
{
    Text text = { 0 };
    ck_assert(!encoding_decode(BYTES("plain text\0 and more"), &text));
    text_free(&text);
}

TEST(cleaning_replaces_controls_and_cuts_between_characters)
{
    char clean[16];
    text_clean(clean, sizeof clean, "\x1B[2J\xC2\x9B\xFF\xC0\x80\xE2\x80\xA8x");
    ck_assert_str_eq(clean, "?[2J?????x");
    text_clean(clean, 5, "abc\u00E9");
    ck_assert_str_eq(clean, "abc");
}

TEST(json_strings_escape_all_that_is_not_printable)
{
    Text text = { 0 };
    text_add_json(&text, "\"a\\\n\x1B\u00E9\xFF");
    assert_text(&text, "\"\\\"a\\\\\\n\\u001b\u00E9\\ufffd\"");
}

static const char *const CELLS[][2] = {
    { "jab", "jab" },     { "a,b", "\"a,b\"" }, { "say \"hi\"", "\"say \"\"hi\"\"\"" },
    { "=1+1", "'=1+1" },  { " @x", "' @x" },    { "-2,3", "\"'-2,3\"" },
    { "\t=1\n", "?=1?" }, { "", "" },
};

TEST_EACH(a_csv_cell_is_never_a_formula, COUNT_OF(CELLS))
{
    Text text = { 0 };
    text_add_csv(&text, CELLS[row][0]);
    assert_text(&text, CELLS[row][1]);
}

TEST(printing_grows_the_text_to_fit)
{
    Text text = { 0 };
    text_printf(&text, "<%1000d>", 7);
    ck_assert_uint_eq(text.length, 1002);
    ck_assert(text_ends_with(text.bytes, " 7>"));
    text_free(&text);
}

static const struct {
    const char *text;
    int32_t scale;
    NumberResult result;
    int64_t value;
} NUMBERS[] = {
    { "0.29", 100, NUMBER_OK, 29 },
    { "-1.15", 100, NUMBER_OK, -115 },
    { " +28.000000000000000000000000 ", 1, NUMBER_OK, 28 },
    { "2.8e1", 1, NUMBER_OK, 28 },
    { "280E-1", 1, NUMBER_OK, 28 },
    { ".25", FIXED_ONE, NUMBER_OK, 2500 },
    { "0.05", SIXTY, NUMBER_OK, 3 },
    { "0e99999999999", 1, NUMBER_OK, 0 },
    { "9007199254740993", 1, NUMBER_OK, 9007199254740993 },
    { "0.30000000000000004", 100, NUMBER_OK, 30 },
    { "-5.999999999999995", FIXED_ONE, NUMBER_OK, -6 * FIXED_ONE },
    { "5.551115123125783e-17", FIXED_ONE, NUMBER_OK, 0 },
    { "28.000000000000004", 1, NUMBER_OK, 28 },
    { "28.0000000001", 1, NUMBER_TOO_FINE, 0 },
    { "0.3333333333333333", FIXED_ONE, NUMBER_TOO_FINE, 0 },
    { "28.5", 1, NUMBER_TOO_FINE, 0 },
    { "0.291", 100, NUMBER_TOO_FINE, 0 },
    { "1e-400", 1, NUMBER_TOO_FINE, 0 },
    { "1e400", 1, NUMBER_TOO_LARGE, 0 },
    { "9223372036854775808", 1, NUMBER_TOO_LARGE, 0 },
    { "", 1, NUMBER_MALFORMED, 0 },
    { "1,5", 100, NUMBER_MALFORMED, 0 },
    { "1e", 1, NUMBER_MALFORMED, 0 },
    { "0x10", 1, NUMBER_MALFORMED, 0 },
};

TEST_EACH(decimals_become_exact_integers, COUNT_OF(NUMBERS))
{
    int64_t value = 0;
    ck_assert_int_eq(number_parse(NUMBERS[row].text, NUMBERS[row].scale, &value),
                     NUMBERS[row].result);
    ck_assert_int_eq(value, NUMBERS[row].value);
}

static const struct {
    const char *text;
    int32_t scale;
    int64_t value;
} NEAREST[] = {
    { "0.3333333333333333", 100, 33 },
    { "0.125", 100, 13 },
    { "-0.125", 100, -13 },
    { "0.1249", 100, 12 },
    { "49.833333", SIXTY, 2990 },
    { "1e-400", 100, 0 },
    { "2e1", 100, 2000 },
};

TEST_EACH(rounding_is_to_the_nearest_step_and_alike_on_both_sides, COUNT_OF(NEAREST))
{
    int64_t value = 1;
    ck_assert_int_eq(number_parse_nearest(NEAREST[row].text, NEAREST[row].scale, &value),
                     NUMBER_OK);
    ck_assert_int_eq(value, NEAREST[row].value);
}

TEST(a_seed_may_fill_64_bits)
{
    uint64_t seed = 0;
    ck_assert(number_parse_unsigned("18446744073709551615", &seed));
    ck_assert(seed == UINT64_MAX);
    ck_assert(!number_parse_unsigned("18446744073709551616", &seed));
    ck_assert(!number_parse_unsigned("-1", &seed));
}

TEST(scaled_integers_print_in_the_fewest_digits)
{
    char digits[NUMBER_SIZE];
    ck_assert_str_eq(number_format(-FIXED_ONE, FIXED_ONE, digits), "-1");
    ck_assert_str_eq(number_format(-5, FIXED_ONE, digits), "-0.0005");
    ck_assert_str_eq(number_format(10000, HUNDRED, digits), "100");
    ck_assert_str_eq(number_format(0, HUNDRED, digits), "0");
    ck_assert_str_eq(number_format(40, SIXTY, digits), "0.666667");
    ck_assert_str_eq(number_format(INT64_MIN, 1, digits), "-9223372036854775808");
}

TEST(a_near_miss_is_suggested_and_a_far_one_gets_the_list)
{
    static const char *const NAMES[] = { "jab", "commit_frames", "defence", NULL };
    char hint[NAMES_HINT_SIZE];
    ck_assert_str_eq(names_hint(NAMES, "JBA", hint), "did you mean \"jab\"?");
    ck_assert_str_eq(names_hint(NAMES, "defense", hint), "did you mean \"defence\"?");
    ck_assert_str_eq(names_hint(NAMES, "commit", hint), "did you mean \"commit_frames\"?");
    ck_assert_str_eq(names_hint(NAMES, "kick", hint),
                     "expected one of: jab, commit_frames, defence");
}

static const struct {
    const char *typed, *folded;
} SPELLINGS[] = {
    { "ZOE\u0301", "zo\u00E9" }, /* as macOS names a file */
    { "\u0141ukasz", "\u0142ukasz" },    { "\u0422\u0418\u0413\u0420", "\u0442\u0438\u0433\u0440" },
    { "Vie\u0302\u0323t", "vi\u1EC7t" }, { "CAF\xC9", "caf\xC9" }, /* not UTF-8 */
};

TEST_EACH(a_name_is_the_same_in_any_case_and_however_its_accents_are_saved, COUNT_OF(SPELLINGS))
{
    char name[ID_SIZE];
    snprintf(name, sizeof name, "%s", SPELLINGS[row].typed);
    ck_assert(names_equal(name, SPELLINGS[row].folded));
    names_lower(name);
    ck_assert_str_eq(name, SPELLINGS[row].folded);
    ck_assert(!names_equal(name, "zoe"));
}

TEST(ids_may_have_accents_in_either_case)
{
    ck_assert(names_is_id("drag\u00F3n_2"));
    ck_assert(names_equal("DRAG\u00D3N", "drag\u00F3n"));
    ck_assert(!names_is_id("two words") && !names_is_id("a.b") && !names_is_id(""));
}

TEST(a_problem_names_its_place_and_is_listed_once)
{
    Problems problems = { 0 };
    char line[PROBLEM_LINE_SIZE];
    problems_warning(&problems, NOWHERE, NULL, "odd");
    for (int i = 0; i < 2; i++)
        problems_error(&problems, (Place){ "a.json", 3, 7 }, "hp", "not %s", "\x1B[0m");
    ck_assert_int_eq(problems.count, 2);
    ck_assert_str_eq(problem_format(problems_worst(&problems), line),
                     "a.json:3:7: error: hp: not ?[0m");
    ck_assert_str_eq(problem_format(&problems.items[0], line), "warning: odd");
}

TEST(warnings_never_crowd_out_an_error)
{
    Problems problems = { 0 };
    for (int i = 0; i < MAX_PROBLEMS; i++)
        problems_warning(&problems, NOWHERE, NULL, "warning %d", i);
    problems_error(&problems, NOWHERE, NULL, "the cause");
    assert_problem(&problems, "error: the cause");
    ck_assert_int_eq(problems.unlisted, 1);
}
