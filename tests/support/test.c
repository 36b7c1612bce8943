#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_SUITES = 256,
    SUITE_NAME_SIZE = 64,
    HANG_SECONDS = 180, /* catches a hang; it is no speed target */
};

static SRunner *runner;
static char suite_names[MAX_SUITES][SUITE_NAME_SIZE];
static int suite_count;

static TCase *start_suite(const char *file)
{
    if (suite_count == MAX_SUITES)
        abort();
    const char *base = strrchr(file, '/') + strlen("/test_");
    char *name = suite_names[suite_count++];
    snprintf(name, SUITE_NAME_SIZE, "%.*s", (int)strcspn(base, "."), base);

    Suite *suite = suite_create(name);
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, HANG_SECONDS);
    suite_add_tcase(suite, tests);
    if (!runner)
        runner = srunner_create(NULL);
    srunner_add_suite(runner, suite);
    return tests;
}

void test_register(const char *file, const TTest *test, int runs)
{
    static const char *current_file;
    static TCase *current;
    if (!current_file || strcmp(file, current_file) != 0) {
        current_file = file;
        current = start_suite(file);
    }
    tcase_add_loop_test(current, test, 0, runs);
}

int main(void)
{
    if (!runner)
        return EXIT_FAILURE;
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    const int run = srunner_ntests_run(runner);
    srunner_free(runner);
    return failed == 0 && run > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
