/* Check tests that register themselves, so none can be left out. A file is one suite:
 * CK_RUN_SUITE=buffer runs test_buffer.c alone. CK_EXCLUDE_TAGS=slow leaves out the slow tests, as
 * `make check` does. */
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <check.h>
#include <stdbool.h>

void test_register(const char *file, const TTest *test, int runs, bool slow);

#define DEFINE_TEST(name, runs, slow)                                                              \
    static void name##_body(int row);                                                              \
    START_TEST(name)                                                                               \
    {                                                                                              \
        name##_body(_i);                                                                           \
    }                                                                                              \
    END_TEST                                                                                       \
    __attribute__((constructor)) static void name##_register(void)                                 \
    {                                                                                              \
        test_register(__FILE__, name, runs, slow);                                                 \
    }                                                                                              \
    static void name##_body(int row __attribute__((unused)))

/* Runs its body once for each `row` from 0 to runs - 1. */
#define TEST_EACH(name, runs) DEFINE_TEST(name, runs, false)
#define TEST(name) TEST_EACH(name, 1)

/* Only for `make check-all`: a long run, or a test that holds data/ to the shipped numbers. */
#define SLOW_TEST_EACH(name, runs) DEFINE_TEST(name, runs, true)
#define SLOW_TEST(name) SLOW_TEST_EACH(name, 1)

#endif
