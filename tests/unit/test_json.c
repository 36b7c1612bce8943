#include "support/problems.h"
#include "support/test.h"
#include "json/edit.h"
#include "json/field.h"
#include "json/tree.h"

typedef struct {
    Ticks commit;
    Hundredths ratio;
    bool scaled;
    int32_t mode;
    char id[ID_SIZE];
    char name[8];
    int16_t steps[2];
    int32_t step_count;
} Sample;

static const char *const MODES[] = { "window", "off", NULL };
static const Field STEP = { NULL, FIELD_INT, ITEM(int16_t), -9, 9, .help = "a step" };
static const Field SAMPLE_FIELDS[] = {
    { "commit", FIELD_TICKS, AT(Sample, commit), 1, 600, REQUIRED, .help = "its length" },
    { "ratio", FIELD_HUNDREDTHS, AT(Sample, ratio), 0, HUNDRED, 25, .help = "" },
    { "scaled", FIELD_BOOL, AT(Sample, scaled), .help = "" },
    { "mode", FIELD_CHOICE, AT(Sample, mode), .names = MODES, .help = "" },
    { "id", FIELD_ID, AT(Sample, id), .help = "" },
    { "name", FIELD_STRING, AT(Sample, name), .help = "" },
    { "steps", FIELD_LIST, AT(Sample, steps), 1, 2, .item = &STEP,
      .count_offset = offsetof(Sample, step_count), .help = "" },
    { 0 },
};

static bool read_sample(const char *text, Sample *sample, Problems *problems)
{
    Json *root = json_parse("f", text, problems);
    const bool ok = root && json_format(root, 1, problems) &&
                    fields_read(SAMPLE_FIELDS, root, sample, problems);
    json_free(root);
    return ok;
}

static const char *const ACCEPTED[] = {
    "{\"commit\":28,\"ratio\":0.29,\"scaled\":true,\"mode\":\"off\",\"id\":\"jab\"}",
    "{\"COMMIT\":28.0,\"Ratio\":29e-2,\"scaled\":\"TRUE\",\"mode\":\"Off\",\"id\":\"JAB\"}",
    "{\" commit \":\" 28\",\"ratio\":\".29\",\"scaled\":true,\"mode\":\"off \",\"id\":\" jab\",}",
    "// top\n{/* \"a\": [ */\"commit\":28, // it's \"x\n\"ratio\":0.29,\"scaled\":true,"
    "\"mode\":\"off\",\"id\":\"jab\", /* last */ } // end",
    "{\u00A0\"format\":1.0,\"$schema\":\"http://x/*\\\\\",\"commit\":28,\"ratio\":0.29,\t"
    "\"scaled\":true,\"mode\":\"off\",\"id\":\"j\\u0061b\",\"steps\":null}",
};

TEST_EACH(every_way_of_typing_a_file_reads_alike, COUNT_OF(ACCEPTED))
{
    Problems problems = { 0 };
    Sample sample = { 0 };
    read_sample(ACCEPTED[row], &sample, &problems);
    assert_no_problems(&problems);
    ck_assert_int_eq(sample.commit, 28);
    ck_assert_int_eq(sample.ratio, 29);
    ck_assert(sample.scaled);
    ck_assert_int_eq(sample.mode, 1);
    ck_assert_str_eq(sample.id, "jab");
}

TEST(absent_keys_take_their_fallbacks_and_lists_are_counted)
{
    Problems problems = { 0 };
    Sample sample = { .scaled = true, .id = "old" };
    ck_assert(read_sample("{\"commit\":1,\"steps\":[-3,4,]}", &sample, &problems));
    ck_assert(sample.ratio == 25 && !sample.scaled && sample.id[0] == '\0');
    ck_assert(sample.step_count == 2 && sample.steps[0] == -3 && sample.steps[1] == 4);
}

static const char *const REFUSED[][2] = {
    { "{\n  \"comit\": 1}", "f:2:3: error: comit: unknown key; did you mean \"commit\"?" },
    { "{\"commit\":1,\n\"Commit\":2}", "f:2:1: error: commit: repeated key; it is also on line 1" },
    { "{\"commit\":28.5}",
      "f:1:11: error: commit: expected a whole number from 1 to 600, not 28.5" },
    { "{\"commit\":4294967297}", "from 1 to 600, not 4294967297" },
    { "{\"commit\":[1]}", "from 1 to 600, not a list" },
    { "{\"commit\":true}", "from 1 to 600, not true" },
    { "{\"name\":\"\u00E9\u00E9\",\"commit\":0}", "f:1:23:" },
    { "{\"commit\":1,\"ratio\":0.255}", "from 0 to 1 in steps of 0.01, not 0.255" },
    { "{\"commit\":1,\"scaled\":1}", "expected true or false, not 1" },
    { "{\"commit\":1,\"mode\":\"of\"}", "unknown name \"of\"; did you mean \"off\"?" },
    { "{\"commit\":1,\"mode\":3}", "expected one of: window, off" },
    { "{\"commit\":1,\"id\":\"a b\"}", "\"a b\" is not an id" },
    { "{\"commit\":1,\"name\":\"12345678\"}", "longer than the limit of 7 bytes" },
    { "{\"commit\":1,\"name\":\"\\u001b[\"}", "printable text, not \"?[\"" },
    { "{\"commit\":1,\"name\":\"a\\u0000b\"}", "cannot hold \\u0000" },
    { "{\"commit\":1,\"steps\":[1,2,3]}", "steps: expected 1 to 2 items, not 3" },
    { "{\"commit\":1,\"steps\":[1,10]}", "steps.1: expected a whole number from -9 to 9" },
    { "{}", "missing key \"commit\" (its length)" },
    { "{\"commit\":null}", "f:1:11: error: commit: this key is required, and cannot be null" },
    { "{\"commit\":NaN}", "(found NaN)" },
    { "```json\n{}\n```", "remove the Markdown fence" },
    { "[]", "expected an object, not a list" },
    { "{\"format\":2,\"future\":1}", "format 2 needs a newer Ringside" },
    { "{\"format\":0}", "format: expected 1, not 0" },
    { "{\"commit\":1} x", "f:1:14: error: text after the end of the document" },
    { "{\"commit\":1}}", "f:1:13: error: text after the end" },
    { " // nothing\n", "there is no JSON in it" },
    { "{\"commit\":1", "ends before its brackets are closed" },
    { "{\"commit\":1,", "ends before its brackets are closed" },
    { "{\"commit\":1\n \"ratio\":1}", "f:2:2: error: expected ',' or '}'" },
    { "{\"steps\":[1 2]}", "f:1:13: error: expected ',' or ']'" },
    { "{\"commit\" 1}", "f:1:11: error: expected ':' after the key" },
    { "{commit:1}", "f:1:2: error: expected a key in double quotes" },
    { "{\"commit\":1,,}", "f:1:13: error: expected a key" },
    { "{'commit':1}", "f:1:2: error: strings and keys take straight double quotes" },
    { "{\u201Ccommit\u201D:1}", "f:1:2: error: strings and keys take straight" },
    { "{\"ratio\":0,25}", "numbers take a decimal point" },
    { "{\"mode\":off}", "f:1:9: error: expected a number, a string in double quotes" },
    { "{\"name\":\"a\\q\"}", "unknown escape" },
    { "{\"name\":\"open\n}", "f:1:9: error: this string is not closed" },
    { "{ /* open }", "f:1:3: error: this comment is not closed" },
    { "{ # note\n}", "f:1:3: error: comments start with //" },
};

TEST_EACH(a_fault_is_refused_with_its_place_and_cause, COUNT_OF(REFUSED))
{
    Problems problems = { 0 };
    Sample sample = { 0 };
    ck_assert(!read_sample(REFUSED[row][0], &sample, &problems));
    assert_problem(&problems, REFUSED[row][1]);
    ck_assert_int_eq(problems.count, 1);
}

static bool parses(Text *text, Problems *problems)
{
    Json *root = json_parse("f", text_string(text), problems);
    const bool ok = root != NULL;
    json_free(root);
    text_free(text);
    return ok;
}

TEST_EACH(nesting_and_keys_stop_just_past_their_limits, 2)
{
    Problems problems = { 0 };
    Text text = { 0 };
    for (int i = 0; i < 2 * (JSON_MAX_DEPTH + row); i++)
        text_add(&text, i < JSON_MAX_DEPTH + row ? "[" : "]");
    ck_assert_int_eq(parses(&text, &problems), row == 0);

    for (int i = 0; i < JSON_MAX_KEYS + row; i++)
        text_printf(&text, "%s\"k%d\":0", i == 0 ? "{" : ",", i);
    text_add(&text, "}");
    ck_assert_int_eq(parses(&text, &problems), row == 0);
    ck_assert_int_eq(problems.count, 2 * row);
}

TEST(a_value_knows_its_place_and_bytes)
{
    static const char TEXT[] = "{ // note\n  \"a\": [1, { \"b\": \"x\\\\\" }]\n}";
    Problems problems = { 0 };
    Json *root = json_parse("f", TEXT, &problems);
    const Json *value = json_find(root, "a.1.b");
    char path[PROBLEM_KEY_SIZE];
    ck_assert_str_eq(json_path(value, path), "a.1.b");
    ck_assert(value->place.line == 2 && value->place.column == 19);
    ck_assert_mem_eq(TEXT + value->start, "\"x\\\\\"", 5);
    ck_assert_uint_eq(value->end - value->start, 5);
    ck_assert_ptr_null(json_find(root, "a.2"));
    json_free(root);
}

TEST(objects_merge_by_key_and_all_else_replaces)
{
    Problems problems = { 0 };
    Json *under =
        json_parse("f", "{\"a\":{\"x\":1,\"y\":2},\"b\":[1,2],\"c\":3,\"d\":4}", &problems);
    Json *over =
        json_parse("g", "{\"a\":{\"y\":5},\"b\":[6],\"c\":null,\"d\":{\"z\":7}}", &problems);
    Text text = { 0 };
    json_merge(under, over);
    json_write(under, &text);
    ck_assert_str_eq(text.bytes, "{ \"a\": { \"x\": 1, \"y\": 5 }, \"b\": [6], \"c\": null, "
                                 "\"d\": { \"default\": 4, \"z\": 7 } }");
    text_free(&text);
    json_free(under);
    json_free(over);
}

static const char *const EDITS[][3] = {
    { "{ \"A\": /* was */ 1 // keep\n}", "a", "{ \"A\": /* was */ 9 // keep\n}" },
    { "{\"a\":[1,{\"b\":2}]}", "a.1.b", "{\"a\":[1,{\"b\":9}]}" },
    { "{ \"a\": 1 }", "b", "{ \"a\": 1, \"b\": 9 }" },
    { "{\n\t\"a\": 1 // one, only\n}\n", "b.c",
      "{\n\t\"a\": 1, // one, only\n\t\"b\": { \"c\": 9 }\n}\n" },
    { "{\n  \"a\": 1,\n}", "b", "{\n  \"a\": 1,\n  \"b\": 9\n}" },
    { "{}", "a", "{ \"a\": 9 }" },
    { "", "a", "{\n  \"a\": 9\n}\n" },
};

TEST_EACH(an_edit_keeps_comments_and_layout, COUNT_OF(EDITS))
{
    Problems problems = { 0 };
    Text text = { 0 };
    text_add(&text, EDITS[row][0]);
    ck_assert(json_edit(&text, "f", EDITS[row][1], "9", &problems));
    ck_assert_str_eq(text.bytes, EDITS[row][2]);
    text_free(&text);
}

TEST(an_edit_that_fails_changes_nothing)
{
    Problems problems = { 0 };
    Text text = { 0 };
    text_add(&text, "{\"a\":[1]}");
    ck_assert(!json_edit(&text, "f", "a.1", "9", &problems));
    ck_assert(!json_edit(&text, "f", "a.0", "nine", &problems));
    ck_assert_str_eq(text.bytes, "{\"a\":[1]}");
    text_free(&text);
}
