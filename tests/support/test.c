/* The runner. Each suite runs in a process of its own, as many at once as there are cores, and
 * Check forks again for each test. */
#include "support/test.h"

#include "support/frozen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MAX_SUITES = 256,
    SUITE_NAME_SIZE = 64,
    HANG_SECONDS = 180, /* catches a hang; it is no speed target */
};

typedef struct {
    int run;
    int failed;
} Score;

static SRunner *runner;
static char suite_names[MAX_SUITES][SUITE_NAME_SIZE];
static int suite_count;

/* Before the forks, so that a suite's tests share one load. */
static void preload(void)
{
    frozen_data();
}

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
        tcase_add_unchecked_fixture(cases[slow], preload, NULL);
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

/* Sends its score down the pipe, and ends the process. */
static void run_suite(const char *name, int scores)
{
    srunner_run(runner, name, NULL, CK_SILENT);
    const Score score = { srunner_ntests_run(runner), srunner_ntests_failed(runner) };
    if (score.failed > 0 || getenv("CK_VERBOSITY")) {
        printf("%s: ", name);
        srunner_print(runner, CK_ENV);
    }
    srunner_free(runner);
    exit(write(scores, &score, sizeof score) == sizeof score ? EXIT_SUCCESS : EXIT_FAILURE);
}

/* A suite that dies without a score counts as one failure. */
static void await_suite(int scores, Score *total)
{
    int status = 0;
    Score score = { 1, 1 };
    if (wait(&status) > 0 && status == 0 && read(scores, &score, sizeof score) != sizeof score)
        abort();
    total->run += score.run;
    total->failed += score.failed;
}

int main(void)
{
    int scores[2];
    if (!runner || pipe(scores) != 0)
        return EXIT_FAILURE;
    const char *only = getenv("CK_RUN_SUITE");
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    Score total = { 0 };
    int running = 0;
    for (int i = 0; i < suite_count; i++) {
        if (only && strcmp(only, suite_names[i]) != 0)
            continue;
        if (fork() == 0)
            run_suite(suite_names[i], scores[1]);
        for (running++; running >= cores; running--)
            await_suite(scores[0], &total);
    }
    for (; running > 0; running--)
        await_suite(scores[0], &total);
    srunner_free(runner);
    printf("%d passed, %d failed\n", total.run - total.failed, total.failed);
    return total.failed == 0 && total.run > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
