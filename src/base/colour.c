#include "base/colour.h"

#include <stddef.h>

const char *const COLOUR_NAMES[COLOUR_COUNT + 1] = {
    "default", "white", "grey",   "dark", "red",   "orange", "yellow", "green",
    "cyan",    "blue",  "purple", "pink", "brown", "tan",    NULL,
};
