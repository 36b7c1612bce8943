#include "sim/events.h"

const char *const EVENT_NAMES[EVENT_TYPE_COUNT + 1] = {
    "start",       "hit",        "blocked", "parried",    "explosion",   "ko",     "combo",
    "guard_break", "shot",       "impact",  "pool_full",  "tired",       "heal",   "enhanced",
    "stagger",     "phase",      "fight",   "round_over", "match_over",  "arrive", "lock",
    "clear",       "checkpoint", "fall",    "grab",       "throw_break", "cancel", "knockdown",
    "rise",        "freeze",     "clash",   "caught",     "bar",         "evaded", NULL,
};
