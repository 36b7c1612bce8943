/* Check tests that register themselves, so none can be left out. A file is one suite:
 * CK_RUN_SUITE=buffer runs test_buffer.c alone. */
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <check.h>

void test_register(const char *file, const TTest *test, int runs);

/* Runs its body once for each `row` from 0 to runs - 1. */
#define TEST_EACH(name, runs)                                                                      \
    static void name##_body(int row);                                                              \
    START_TEST(name)                                                                               \
    {                                                                                              \
        name##_body(_i);                                                                           \
    }                                                                                              \
    END_TEST                                                                                       \
    __attribute__((constructor)) static void name##_register(void)                                 \
    {                                                                                              \
        test_register(__FILE__, name, runs);                                                       \
    }                                                                                              \
    static void name##_body(int row __attribute__((unused)))

#define TEST(name) TEST_EACH(name, 1)

#endif
