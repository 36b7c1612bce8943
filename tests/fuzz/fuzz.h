/* Fuzz targets. libFuzzer runs them through run.sh, and `make check` gives each the files in
 * inputs/NAME/. A target passes by coming back: a fault aborts, or a sanitizer stops it. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "base/text.h"

/* A target is `bool fuzz_NAME(const Text *input)`, true if the input was accepted. */
#define FUZZ_TARGETS(X)                                                                            \
    X(data)                                                                                        \
    X(art)                                                                                         \
    X(level) X(scenario) X(replay) X(shard) X(chart) X(bot) X(net) X(keys) X(preferences) X(sheet)

#define FUZZ_DECLARE(name) bool fuzz_##name(const Text *input);
FUZZ_TARGETS(FUZZ_DECLARE)

#define FUZZ_INDEX(name) FUZZ_##name,
enum {
    FUZZ_TARGETS(FUZZ_INDEX) FUZZ_TARGET_COUNT
};

typedef struct {
    const char *name;
    bool (*run)(const Text *input);
} FuzzTarget;

extern const FuzzTarget FUZZ_TABLE[FUZZ_TARGET_COUNT];

/* Runs a target on a copy of the bytes that has nothing after its terminator. */
bool fuzz_run(const FuzzTarget *target, const void *bytes, size_t length);

/* Aborts, naming the rule, unless it holds. */
void fuzz_require(bool holds, const char *rule);

/* An empty list, valid until the next call. */
Problems *fuzz_problems(void);

/* Requires that a refusal gives a reason, and that every message is safe to print. Returns
 * `accepted`. */
bool fuzz_verdict(bool accepted, const Problems *problems);

/* Cuts the next part from an input that "\n@@" divides. False after the last. */
bool fuzz_next_part(const Text *input, size_t *at, Text *part);

/* A path from which the input can be read, until the next call. */
const char *fuzz_file(const Text *input);

/* The same for the same input, so that a find happens again. */
uint64_t fuzz_seed(const Text *input);

#endif
