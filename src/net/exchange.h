/* One end of one link during a fight: the inputs and hashes that the other end still lacks, and
 * which of the two runs ahead. */
#ifndef NET_EXCHANGE_H
#define NET_EXCHANGE_H

#include "net/rollback.h"
#include "net/wire.h"

/* Start from `= { .gives = ..., .takes = ... }`. */
typedef struct {
    unsigned gives, takes; /* a bit for each seat whose inputs go that way */
    Ticks acked[MAX_SEATS];
    Ticks hashes_acked;
    Ticks agreed;   /* this many of its hashes were the same as ours */
    Ticks position; /* the latest that it has told of */
    int32_t advantage;
    int32_t lead; /* how far this end runs ahead, smoothed, in EXCHANGE_TICK parts */
} Exchange;

enum {
    EXCHANGE_TICK = 256
};

/* All but the number of the fight. */
void exchange_write(const Exchange *exchange, const Rollback *rollback, bool with_hashes,
                    Inputs *inputs);

/* False, with nothing taken, for what an honest peer cannot have sent. */
bool exchange_read(Exchange *exchange, Rollback *rollback, const Inputs *inputs);

/* Compares the hashes of confirmed ticks. Returns the first tick that differs, or NONE. */
Ticks exchange_compare(Exchange *exchange, const Rollback *rollback, const Inputs *inputs);

/* The input delay that suits a one-way trip. */
int exchange_delay(int milliseconds);

#endif
