#include "term/flow.h"

#include <string.h>

enum {
    SPARE_FRAMES = 2,
    JITTER_PERCENT = 125,
    STALL_MS = 3000,
    STALLED_FRAME_MS = 100,
};

#define STATUS_QUERY "\x1B[5n"
#define ATTRIBUTES_QUERY "\x1B[c"

/* The frames that fit in one round trip, so that a distant but fast link gets them all. */
static int flow_window(const Flow *flow)
{
    const Micros frames =
        flow->round_trip * JITTER_PERCENT / HUNDRED * TICKS_PER_SECOND / MICROS_PER_SECOND;
    return frames < FLOW_MAX_OWED - SPARE_FRAMES ? (int)frames + SPARE_FRAMES : FLOW_MAX_OWED;
}

static bool flow_is_full(const Flow *flow)
{
    return flow->answers && flow->owed >= flow_window(flow);
}

static bool flow_is_stalled(const Flow *flow, Micros now)
{
    return flow_is_full(flow) && now - flow->waiting_since >= MILLISECONDS(STALL_MS);
}

/* Answers can be lost, so a long silence slows the picture down but does not freeze it. */
bool flow_may_draw(const Flow *flow, Micros now)
{
    return !flow_is_full(flow) ||
           (flow_is_stalled(flow, now) && now - flow->last_frame >= MILLISECONDS(STALLED_FRAME_MS));
}

const char *flow_after_frame(Flow *flow, Micros now)
{
    flow->last_frame = now;
    if (flow_is_stalled(flow, now)) {
        if (flow->fenced)
            return "";
        flow->fenced = true;
        flow->asked_since_fence = 0;
        return ATTRIBUTES_QUERY;
    }
    /* A terminal that has never answered is asked only once. */
    if (flow->owed == (flow->answers ? FLOW_MAX_OWED : 1))
        return "";
    if (flow->owed == 0)
        flow->waiting_since = now;
    flow->asked[flow->owed++] = now;
    flow->asked_since_fence = int_min(flow->asked_since_fence + 1, FLOW_MAX_OWED);
    return STATUS_QUERY;
}

static void flow_forget_oldest(Flow *flow, int count)
{
    flow->owed -= count;
    memmove(flow->asked, flow->asked + count, (size_t)flow->owed * sizeof flow->asked[0]);
}

void flow_status_arrived(Flow *flow, Micros now)
{
    if (flow->owed == 0)
        return;
    const Micros took = now - flow->asked[0];
    if (!flow->answers || took < flow->round_trip)
        flow->round_trip = took;
    flow->answers = true;
    flow->waiting_since = now;
    flow_forget_oldest(flow, 1);
}

/* Answers come in order: whatever was asked before the fence, and is still owed, was lost. */
void flow_attributes_arrived(Flow *flow)
{
    if (flow->fenced)
        flow_forget_oldest(flow, int_max(0, flow->owed - flow->asked_since_fence));
    flow->fenced = false;
}

void flow_restart(Flow *flow)
{
    flow->owed = 0;
    flow->fenced = false;
}
