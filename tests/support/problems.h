/* Assertions on a list of problems, which print the list when they fail. */
#ifndef TESTS_SUPPORT_PROBLEMS_H
#define TESTS_SUPPORT_PROBLEMS_H

#include "base/problem.h"

void assert_no_errors(const Problems *problems);
void assert_no_problems(const Problems *problems);

/* Some problem's "file:line:column: error: key: message" contains the text. */
void assert_problem(const Problems *problems, const char *text);

#endif
