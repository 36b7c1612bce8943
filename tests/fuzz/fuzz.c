#include "fuzz/fuzz.h"

#include "base/encoding.h"
#include "base/memory.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xxhash.h>

static const char DIVIDER[] = "\n@@";

#define FUZZ_ROW(name) { #name, fuzz_##name },
const FuzzTarget FUZZ_TABLE[FUZZ_TARGET_COUNT] = { FUZZ_TARGETS(FUZZ_ROW) };

bool fuzz_run(const FuzzTarget *target, const void *bytes, size_t length)
{
    const Text input = { memcpy(memory_new(length + 1, 1), bytes, length), length, length + 1 };
    const bool accepted = target->run(&input);
    free(input.bytes);
    return accepted;
}

void fuzz_require(bool holds, const char *rule)
{
    if (holds)
        return;
    fprintf(stderr, "broken rule: %s\n", rule);
    abort();
}

Problems *fuzz_problems(void)
{
    static Problems problems;
    problems_clear(&problems);
    return &problems;
}

bool fuzz_verdict(bool accepted, const Problems *problems)
{
    fuzz_require(accepted || problems->errors > 0, "a refusal gives a reason");
    char line[PROBLEM_LINE_SIZE];
    for (int i = 0; i < int_min(problems->count, 2); i++)
        for (const char *at = problem_format(&problems->items[i], line); *at;)
            fuzz_require(utf8_is_printable(utf8_next(&at)), "messages are plain text");
    return accepted;
}

bool fuzz_next_part(const Text *input, size_t *at, Text *part)
{
    if (*at > input->length)
        return false;
    const char *start = input->bytes + *at;
    const char *end = memmem(start, input->length - *at, DIVIDER, strlen(DIVIDER));
    text_clear(part);
    text_add_bytes(part, start, end ? (size_t)(end - start) : input->length - *at);
    *at += part->length + strlen(DIVIDER);
    return true;
}

const char *fuzz_file(const Text *input)
{
    static char path[32];
    static int descriptor;
    if (path[0] == '\0') {
        descriptor = memfd_create("input", MFD_CLOEXEC);
        snprintf(path, sizeof path, "/proc/self/fd/%d", descriptor);
    }
    fuzz_require(ftruncate(descriptor, 0) == 0 &&
                     pwrite(descriptor, input->bytes, input->length, 0) == (ssize_t)input->length,
                 "the input can be written");
    return path;
}

uint64_t fuzz_seed(const Text *input)
{
    return XXH3_64bits(input->bytes, input->length);
}
