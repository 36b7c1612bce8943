#include "support/problems.h"

#include "base/text.h"

#include <check.h>
#include <stdio.h>
#include <string.h>

static void problems_require(const Problems *problems, bool holds, const char *expected)
{
    if (holds)
        return;
    char line[PROBLEM_LINE_SIZE];
    Text text = { 0 };
    for (int i = 0; i < problems->count; i++)
        text_printf(&text, "\n  %s", problem_format(&problems->items[i], line));
    char list[2048];
    snprintf(list, sizeof list, "%s", text.length > 0 ? text_string(&text) : " none");
    text_free(&text);
    ck_abort_msg("expected %s, but found:%s", expected, list);
}

void assert_no_errors(const Problems *problems)
{
    problems_require(problems, problems->errors == 0, "no errors");
}

void assert_no_problems(const Problems *problems)
{
    problems_require(problems, problems->count == 0, "no problems");
}

void assert_problem(const Problems *problems, const char *text)
{
    char line[PROBLEM_LINE_SIZE];
    bool found = false;
    for (int i = 0; i < problems->count; i++)
        found |= strstr(problem_format(&problems->items[i], line), text) != NULL;
    problems_require(problems, found, text);
}
