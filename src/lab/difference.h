/* Where two runs of the same inputs part, and why, in words. */
#ifndef LAB_DIFFERENCE_H
#define LAB_DIFFERENCE_H

#include "lab/frame_meter.h"

enum {
    DIFFERENCE_TEXT_SIZE = 192
};

typedef struct {
    Ticks tick; /* or NONE */
    int32_t by; /* the fighters that it is about, or NONE */
    int32_t to;
    char why[DIFFERENCE_TEXT_SIZE]; /* "tick 35: cross was blocked, now hits (P1 on P2)" */
} Finding;

typedef struct {
    Finding outcome; /* the first attack that ends another way, or for other damage */
    Finding timing;  /* the first change before it that left every outcome alone */
} Difference;

/* Looks at the ticks from `from` up to but not including `to`. */
Difference difference_find(const FrameMeter *old, const FrameMeter *new, Ticks from, Ticks to,
                           int seat_count);

/* "hits", "is blocked" and so on. */
const char *difference_verb(const Note *contact);

#endif
