/* Keeps frames from piling up on a slow link. A status query follows each frame, and drawing
 * waits while too many answers are owed: buffers on the way give no other sign of being full. */
#ifndef TERM_FLOW_H
#define TERM_FLOW_H

#include "term/pacer.h"

enum {
    FLOW_MAX_OWED = 64,
};

/* Start from `= { 0 }`. */
typedef struct {
    bool answers;                /* it has answered at least once */
    Micros round_trip;           /* the quickest so far */
    Micros asked[FLOW_MAX_OWED]; /* oldest first */
    int owed;
    Micros waiting_since;
    Micros last_frame;
    bool fenced;
    int asked_since_fence;
} Flow;

bool flow_may_draw(const Flow *flow, Micros now);

/* Notes that a frame was sent, and returns the query to send after it, which may be "". */
const char *flow_after_frame(Flow *flow, Micros now);

void flow_status_arrived(Flow *flow, Micros now);
void flow_attributes_arrived(Flow *flow);

/* Forgets the answers owed, after they were drained elsewhere. */
void flow_restart(Flow *flow);

#endif
