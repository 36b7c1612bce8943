/* An outside program in a seat. It is sent a JSON line each tick, and answers with an input. */
#ifndef LAB_OUTSIDER_H
#define LAB_OUTSIDER_H

#include "load/game_data.h"
#include "match/bout.h"

#include <stdatomic.h>

typedef struct Outsider Outsider;

typedef struct {
    const GameData *data;
    const Bout *bout;
    int seat;
    int64_t match;
    uint64_t seed;
} OutsiderSeat;

/* Borrows its arguments. The program starts when it is first asked, and again after a forfeit. */
Outsider *outsider_new(const char *command, int timeout_ms, const atomic_bool *stop);
void outsider_free(Outsider *outsider); /* takes NULL */

/* Gets the input for the bout's next step. False is a forfeit, and the program has been ended. */
bool outsider_ask(Outsider *outsider, const OutsiderSeat *place, Input *input);

/* `winner` is a seat, or NONE. */
void outsider_tell_result(Outsider *outsider, const OutsiderSeat *place, int32_t winner);

/* One answer, for a fighter of that kind. A newly held button is not yet marked as pressed. */
bool outsider_parse(const char *answer, const Rules *rules, int32_t kind, Input *input,
                    Problems *problems);

/* The reason for the latest forfeit, as in "gave no answer in 1000 ms". */
const char *outsider_fault(const Outsider *outsider);

#endif
