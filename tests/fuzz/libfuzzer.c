/* libFuzzer's entry points. $FUZZ_TARGET names the target. */
#include "base/rng.h"
#include "fuzz/fuzz.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* NOLINTBEGIN(readability-identifier-naming): libFuzzer chose these names */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t length, size_t room);
/* NOLINTEND(readability-identifier-naming) */

static const FuzzTarget *libfuzzer_target(void)
{
    const char *name = getenv("FUZZ_TARGET");
    for (int i = 0; name && i < FUZZ_TARGET_COUNT; i++)
        if (strcmp(FUZZ_TABLE[i].name, name) == 0)
            return &FUZZ_TABLE[i];
    fuzz_require(false, "$FUZZ_TARGET names a target");
    return NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static const FuzzTarget *target;
    if (!target)
        target = libfuzzer_target();
    fuzz_run(target, bytes, length);
    return 0;
}

static bool libfuzzer_in_number(uint8_t byte)
{
    return isdigit(byte) || byte == '.' || byte == '-';
}

/* Swaps a number for one that tends to lie at the end of a range. */
static size_t libfuzzer_swap_number(uint8_t *bytes, size_t length, size_t room, Rng *rng)
{
    static const char *const EDGES[] = {
        "0",    "0",    "1",     "1",    "2",    "-1",    "0.01",       "0.001", "0.99", "4",
        "8",    "10",   "-10",   "16",   "20",   "32",    "50",         "60",    "90",   "99",
        "100",  "-100", "180",   "200",  "255",  "360",   "500",        "600",   "999",  "1000",
        "3600", "9999", "10000", "1e99", "-500", "36000", "2147483647",
    };
    size_t start = (size_t)rng_below(rng, (int)length);
    while (start < length && !isdigit(bytes[start]))
        start++;
    size_t end = start;
    while (end < length && libfuzzer_in_number(bytes[end]))
        end++;
    while (start > 0 && libfuzzer_in_number(bytes[start - 1]))
        start--;
    const char *edge = EDGES[rng_below(rng, COUNT_OF(EDGES))];
    const size_t size = strlen(edge);
    if (start == end || length - (end - start) + size > room)
        return length;
    memmove(bytes + start + size, bytes + end, length - end);
    for (size_t i = 0; i < size; i++)
        bytes[start + i] = (uint8_t)edge[i];
    return length - (end - start) + size;
}

/* Drops a line, or doubles it. */
static size_t libfuzzer_change_line(uint8_t *bytes, size_t length, size_t room, Rng *rng)
{
    const size_t at = (size_t)rng_below(rng, (int)length);
    const uint8_t *before = memrchr(bytes, '\n', at);
    const uint8_t *after = memchr(bytes + at, '\n', length - at);
    const size_t start = before ? (size_t)(before - bytes) + 1 : 0;
    const size_t end = after ? (size_t)(after - bytes) + 1 : length;
    if (rng_below(rng, 2) == 0 && length + end - start <= room) {
        memmove(bytes + end, bytes + start, length - start);
        return length + end - start;
    }
    memmove(bytes + start, bytes + end, length - end);
    return length - (end - start);
}

/* Nearly every change of a byte breaks a file's syntax, so some changes keep to it. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed)
{
    Rng rng = rng_stream(seed, 0);
    const int kind = length > 0 ? rng_below(&rng, 8) : NONE;
    if (kind == 0 || kind == 1 || kind == 2)
        return libfuzzer_swap_number(bytes, length, room, &rng);
    if (kind == 3)
        return libfuzzer_change_line(bytes, length, room, &rng);
    return LLVMFuzzerMutate(bytes, length, room);
}
