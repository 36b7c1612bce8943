/* A habit simple enough to tell a friend: a spacing, a trigger, and one or two moves. */
#ifndef BATCH_POLICY_H
#define BATCH_POLICY_H

#include "base/text.h"
#include "match/source.h"

typedef enum {
    TRIGGER_IN_RANGE, /* whenever it is no further than its spacing */
    TRIGGER_ATTACKED, /* once it has seen the opponent start a move */
    TRIGGER_BLOCKED,  /* it guards, and answers what it has blocked */
    TRIGGER_JUMP,     /* it jumps in from its spacing, and attacks on the way down */
    TRIGGER_COUNT
} Trigger;

/* As reports spell them. */
extern const char *const TRIGGER_NAMES[TRIGGER_COUNT];

typedef struct {
    int32_t kind;
    Fixed spacing; /* between the centres */
    Trigger trigger;
    int32_t first;
    bool charged;   /* the first is held until it is */
    int32_t second; /* as soon as it can follow or cancel the first; or NONE */
} Policy;

/* Whether its fighter has the commands and the guard for it. */
bool policy_is_possible(const Policy *policy, const Rules *rules);

/* As in "stay 2.8 away and press flame". */
void policy_describe(Text *text, const Policy *policy, const Rules *rules);

/* Plays the policy, which must outlive it. */
InputSource policy_source(const Policy *policy);

#endif
