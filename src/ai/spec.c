#include "ai/spec.h"

#include "base/names.h"
#include "base/number.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

const char *const CPU_STYLE_NAMES[CPU_STYLE_COUNT + 1] = {
    "balanced", "rushdown", "footsies", "counter", "search",  "random", "blocker",
    "runner",   "mash-a1",  "mash-a2",  "mash-a3", "mash-a4", NULL,
};

static bool spec_parse_level(const char *string, int32_t *level)
{
    int64_t value = 0;
    if (number_parse_nearest(string, CPU_TOP_LEVEL, &value) != NUMBER_OK || value < 0 ||
        value > CPU_TOP_LEVEL)
        return false;
    *level = (int32_t)value;
    return true;
}

/* Copies the text before any colon, without the spaces around it. */
static void spec_copy_style(const char *string, char name[CPU_SPEC_SIZE])
{
    string += strspn(string, " \t");
    size_t length = strcspn(string, ":");
    while (length > 0 && isspace((unsigned char)string[length - 1]))
        length--;
    if (length >= CPU_SPEC_SIZE)
        length = CPU_SPEC_SIZE - 1;
    memcpy(name, string, length);
    name[length] = '\0';
}

bool cpu_spec_parse(const char *string, CpuSpec *spec, Place place, const char *key,
                    Problems *problems)
{
    CpuSpec parsed = *spec;
    char name[CPU_SPEC_SIZE];
    spec_copy_style(string, name);

    const char *colon = strchr(string, ':');
    const char *level = string;
    if (colon != NULL || isalpha((unsigned char)name[0])) {
        char hint[NAMES_HINT_SIZE];
        parsed.style = names_find(CPU_STYLE_NAMES, name);
        if (parsed.style == NONE)
            return problems_error(problems, place, key, "unknown CPU style \"%s\"; %s", name,
                                  names_hint(CPU_STYLE_NAMES, name, hint));
        level = colon != NULL ? colon + 1 : NULL;
    }
    if (level != NULL && !spec_parse_level(level, &parsed.level))
        return problems_error(problems, place, key, "\"%s\" is not a CPU level; expected 0 to 1",
                              level);
    *spec = parsed;
    return true;
}

const char *cpu_spec_format(CpuSpec spec, char string[CPU_SPEC_SIZE])
{
    char digits[NUMBER_SIZE];
    snprintf(string, CPU_SPEC_SIZE, "%s:%s", CPU_STYLE_NAMES[spec.style],
             number_format(spec.level, CPU_TOP_LEVEL, digits));
    return string;
}
