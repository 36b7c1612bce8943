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

/* Gives the suite one case of quick tests, and one of slow. */
static void start_suite(const char *file, TCase *cases[2])
{
    if (suite_count == MAX_SUITES)
        abort();
    const char *base = strrchr(file, '/') + strlen("/test_");
    char *name = suite_names[suite_count++];
    snprintf(name, SUITE_NAME_SIZE, "%.*s", (int)strcspn(base, "."), base);

    Suite *suite = suite_create(name);
    for (int slow = 0; slow < 2; slow++) {
        cases[slow] = tcase_create(slow ? "slow" : "quick");
        tcase_set_tags(cases[slow], slow ? "slow" : "quick");
        tcase_set_timeout(cases[slow], HANG_SECONDS);
        suite_add_tcase(suite, cases[slow]);
    }
    if (!runner)
        runner = srunner_create(NULL);
    srunner_add_suite(runner, suite);
}

void test_register(const char *file, const TTest *test, int runs, bool slow)
{
    static const char *current_file;
    static TCase *cases[2];
    if (!current_file || strcmp(file, current_file) != 0) {
        current_file = file;
        start_suite(file, cases);
    }
    tcase_add_loop_test(cases[slow], test, 0, runs);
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
