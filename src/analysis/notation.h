/* A move's input as published tables write it, such as "cr.MK" or "236P", turned into ours. */
#ifndef ANALYSIS_NOTATION_H
#define ANALYSIS_NOTATION_H

#include "base/units.h"

enum {
    NOTATION_MAX_INPUTS = 12,
    NOTATION_INPUT_SIZE = 48,
};

typedef struct {
    char inputs[NOTATION_MAX_INPUTS][NOTATION_INPUT_SIZE]; /* alternatives */
    int count;
    bool close;
    bool air;
    bool motion; /* it has more than one direction */
} Notation;

/* NULL, or why the text cannot be expressed. */
const char *notation_read(const char *text, Notation *notation);

#endif
