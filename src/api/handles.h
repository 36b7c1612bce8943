/* What the library's opaque handles hold. */
#ifndef API_HANDLES_H
#define API_HANDLES_H

#include "api/ringside.h"
#include "load/game_data.h"
#include "match/bout.h"

struct RingsideRules {
    const GameData *data;
};

struct RingsideWorld {
    const GameData *data;
    Bout bout;
};

struct RingsideSave {
    RingsideWorld world;
};

/* Keeps the first error for ringside_error. */
void handles_fail(const Problems *problems);

void handles_fail_null(const char *name);

/* False, with an error that names the argument, for NULL. */
static inline bool handles_given(const void *argument, const char *name)
{
    if (!argument)
        handles_fail_null(name);
    return argument != NULL;
}

/* The same for a number out of range. */
bool handles_in_range(const char *name, int32_t value, int32_t low, int32_t high);

#endif
