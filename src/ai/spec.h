/* Which CPU player is wanted, a style and a level, and how people type that. */
#ifndef AI_SPEC_H
#define AI_SPEC_H

#include "base/problem.h"

/* Levels are hundredths: people type 0 to 1. */
enum {
    CPU_TOP_LEVEL = HUNDRED,
    CPU_DEFAULT_LEVEL = 50,
    CPU_SPEC_SIZE = 48,
};

typedef enum {
    CPU_BALANCED,
    CPU_RUSHDOWN,
    CPU_FOOTSIES,
    CPU_COUNTER,
    CPU_SEARCH, /* looks ahead with the step function: slow */
    CPU_RANDOM, /* this and the one-rule bots after it ignore their level */
    CPU_BLOCKER,
    CPU_RUNNER,
    CPU_MASH_A1,
    CPU_MASH_A2,
    CPU_MASH_A3,
    CPU_MASH_A4,
    CPU_STYLE_COUNT
} CpuStyle;

/* In CpuStyle order, then NULL. */
extern const char *const CPU_STYLE_NAMES[CPU_STYLE_COUNT + 1];

typedef struct {
    int32_t style; /* CpuStyle */
    int32_t level;
} CpuSpec;

#define CPU_DEFAULT_SPEC ((CpuSpec){ CPU_BALANCED, CPU_DEFAULT_LEVEL })

/* Reads "0.8", "rushdown" or "rushdown:0.8". What the text leaves out stays as `spec` had it,
 * and so does all of it after an error. `key` may be NULL. */
bool cpu_spec_parse(const char *string, CpuSpec *spec, Place place, const char *key,
                    Problems *problems);

/* Writes "balanced:0.5" and returns `string`. */
const char *cpu_spec_format(CpuSpec spec, char string[CPU_SPEC_SIZE]);

#endif
