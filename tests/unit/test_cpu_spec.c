#include "ai/spec.h"
#include "support/problems.h"
#include "support/test.h"

static Problems problems;

static const struct {
    const char *typed;
    const char *means;
} GOOD[] = {
    { "0", "balanced:0" },         { "1", "balanced:1" },
    { "1.0", "balanced:1" },       { ".8", "balanced:0.8" },
    { " 0.29 ", "balanced:0.29" }, { "rushdown", "rushdown:0.5" },
    { "Counter:1", "counter:1" },  { " footsies : 0.25 ", "footsies:0.25" },
    { "0.125", "balanced:0.13" },  { "MASH-A4", "mash-a4:0.5" },
};

TEST_EACH(a_level_a_style_or_both_are_read_as_people_type_them, COUNT_OF(GOOD))
{
    CpuSpec spec = CPU_DEFAULT_SPEC;
    char string[CPU_SPEC_SIZE];
    cpu_spec_parse(GOOD[row].typed, &spec, NOWHERE, NULL, &problems);
    assert_no_problems(&problems);
    ck_assert_str_eq(cpu_spec_format(spec, string), GOOD[row].means);
}

static const struct {
    const char *typed;
    const char *says;
} BAD[] = {
    { "", "expected 0 to 1" },
    { "50", "expected 0 to 1" },
    { "-0.1", "expected 0 to 1" },

    { "rushdown:", "expected 0 to 1" },
    { "rushdown:hard", "\"hard\" is not a CPU level" },
    { "rushdwon:1", "did you mean \"rushdown\"?" },
    { ":1", "unknown CPU style" },
    { "a-name-that-is-far-longer-than-any-style-that-has-ever-had-one", "balanced, rushdown" },
};

TEST_EACH(a_bad_spec_says_what_is_allowed_and_changes_nothing, COUNT_OF(BAD))
{
    CpuSpec spec = { CPU_COUNTER, 70 };
    ck_assert(!cpu_spec_parse(BAD[row].typed, &spec, NOWHERE, "--cpu", &problems));
    assert_problem(&problems, BAD[row].says);
    ck_assert_int_eq(spec.style, CPU_COUNTER);
    ck_assert_int_eq(spec.level, 70);
}
