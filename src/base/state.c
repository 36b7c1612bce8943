#include "base/state.h"

#include <stddef.h>

const char *const STATE_NAMES[STATE_COUNT + 1] = {
    "idle",     "walk",        "run",    "jump", "fall",    "land",      "crouch", "dash",
    "block",    "attack",      "charge", "hit",  "stunned", "knockback", "ko",     "dance",
    "pre_jump", "throw_break", "thrown", "down", "rise",    NULL,
};

const char *const PHASE_NAMES[PHASE_COUNT + 1] = {
    "countdown", "fight", "round_over", "match_over", NULL,
};

const char *const STYLE_NAMES[STYLE_COUNT + 1] = {
    "none", "spark", "flame", "beam", "blast", "dust", NULL,
};

const char *const MARK_NAMES[MARK_COUNT + 1] = { "none", "scorch", "impact", NULL };
