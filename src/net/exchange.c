#include "net/exchange.h"

enum {
    LEAD_SMOOTHING = 12, /* packets */
    SPARE_TICKS = 2,     /* of the window, kept for jitter and loss */
};

void exchange_write(const Exchange *exchange, const Rollback *rollback, bool with_hashes,
                    Inputs *inputs)
{
    inputs->position = rollback_position(rollback);
    inputs->advantage = exchange->advantage;
    inputs->seat_count = rollback->seat_count;
    for (int seat = 0; seat < rollback->seat_count; seat++) {
        const Track *track = &rollback->inputs[seat];
        InputRun *run = &inputs->runs[seat];
        run->known = track->length;
        run->first = exchange->acked[seat];
        run->count =
            exchange->gives >> seat & 1 ? int_min(track->length - run->first, WIRE_MAX_INPUTS) : 0;
        for (int i = 0; i < run->count; i++)
            run->inputs[i] = track->inputs[run->first + i];
    }
    inputs->agreed = exchange->agreed;
    inputs->first_hash = exchange->hashes_acked;
    inputs->hash_count =
        with_hashes ? int_min(rollback->confirmed - inputs->first_hash, WIRE_MAX_HASHES) : 0;
    for (int i = 0; i < inputs->hash_count; i++)
        inputs->hashes[i] = (uint32_t)rollback_hash(rollback, inputs->first_hash + i);
}

static bool exchange_is_possible(const Exchange *exchange, const Rollback *rollback,
                                 const Inputs *inputs)
{
    bool possible = inputs->seat_count == rollback->seat_count &&
                    inputs->agreed <= rollback->confirmed && inputs->first_hash <= exchange->agreed;
    for (int seat = 0; possible && seat < rollback->seat_count; seat++) {
        const InputRun *run = &inputs->runs[seat];
        const Ticks known = rollback->inputs[seat].length;
        possible = exchange->takes >> seat & 1 ? run->first <= known
                                               : run->count == 0 && run->known <= known;
    }
    /* Nobody can be further on than a window past the inputs that we gave. */
    for (int seat = 0; possible && seat < rollback->seat_count; seat++)
        possible = !(exchange->gives >> seat & 1) ||
                   inputs->position <= rollback->inputs[seat].length + ROLLBACK_WINDOW;
    return possible;
}

/* Each end seems ahead by the time that a packet takes. Half the difference is a true lead. */
static void exchange_time(Exchange *exchange, const Rollback *rollback, const Inputs *inputs)
{
    if (inputs->position < exchange->position)
        return;
    exchange->position = inputs->position;
    exchange->advantage =
        int_clamp(rollback_position(rollback) - inputs->position, INT8_MIN, INT8_MAX);
    const int32_t lead = (exchange->advantage - inputs->advantage) * EXCHANGE_TICK / 2;
    exchange->lead += (lead - exchange->lead) / LEAD_SMOOTHING;
}

bool exchange_read(Exchange *exchange, Rollback *rollback, const Inputs *inputs)
{
    if (!exchange_is_possible(exchange, rollback, inputs))
        return false;
    for (int seat = 0; seat < rollback->seat_count; seat++) {
        const InputRun *run = &inputs->runs[seat];
        exchange->acked[seat] = int_max(exchange->acked[seat], run->known);
        for (int i = 0; i < run->count; i++)
            rollback_add(rollback, seat, run->first + i, run->inputs[i]);
    }
    exchange->hashes_acked = int_max(exchange->hashes_acked, inputs->agreed);
    exchange_time(exchange, rollback, inputs);
    return true;
}

Ticks exchange_compare(Exchange *exchange, const Rollback *rollback, const Inputs *inputs)
{
    const Ticks end = int_min(inputs->first_hash + inputs->hash_count, rollback->confirmed);
    for (; exchange->agreed < end; exchange->agreed++) {
        const uint32_t ours = (uint32_t)rollback_hash(rollback, exchange->agreed);
        if (inputs->hashes[exchange->agreed - inputs->first_hash] != ours)
            return exchange->agreed;
    }
    return NONE;
}

/* Delay hides half of the trip and rollback the rest, until the window would run out. */
int exchange_delay(int milliseconds)
{
    const int trip = (milliseconds * TICKS_PER_SECOND + 500) / 1000;
    return int_clamp(int_max((trip + 1) / 2, trip + SPARE_TICKS - ROLLBACK_WINDOW), 1,
                     ROLLBACK_MAX_DELAY);
}
