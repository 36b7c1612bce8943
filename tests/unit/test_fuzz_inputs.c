/* Every input kept in tests/fuzz/inputs/ still passes. One named "bad-*" must be refused, and any
 * other accepted, so that a change of format cannot leave them testing nothing. */
#include "base/file.h"
#include "fuzz/fuzz.h"
#include "support/problems.h"
#include "support/test.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

TEST_EACH(kept_inputs_are_accepted_or_refused_without_a_fault, FUZZ_TARGET_COUNT)
{
    const FuzzTarget *target = &FUZZ_TABLE[row];
    char pattern[PATH_SIZE];
    snprintf(pattern, sizeof pattern, "%s/tests/fuzz/inputs/%s/*", SOURCE_DIR, target->name);
    glob_t found;
    ck_assert_msg(glob(pattern, 0, NULL, &found) == 0, "%s has no inputs", target->name);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        Problems problems = { 0 };
        Text input = { 0 };
        file_read_bytes(path, MIB, &input, &problems);
        assert_no_errors(&problems);
        const bool good = !text_starts_with(strrchr(path, '/'), "/bad-");
        ck_assert_msg(fuzz_run(target, input.bytes, input.length) == good, "%s was %s", path,
                      good ? "refused" : "accepted");
        text_free(&input);
    }
    globfree(&found);
}
