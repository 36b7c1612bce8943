/* A room's fight: when to step. */
#include "net/room_parts.h"

enum {
    WATCHER_BEAT = 4, /* ticks between packets to and from a spectator */

    YIELD_LEAD = EXCHANGE_TICK * 9 / 10,
    YIELD_REST = 12, /* ticks between yields, so that they go unnoticed */
    LARGE_LEAD = 3 * EXCHANGE_TICK,
    LARGE_LEAD_REST = 3,

    /* A peer that lets under 20 ticks a second through runs up a debt, as a silent one does. */
    STEP_CREDIT_MS = 50,
    LONGEST_TICK_MS = 100, /* beyond this it was this side that stood still */
    DEPTH_TICKS = TICKS_PER_SECOND,

    WATCH_BUFFER = 8, /* ticks that a spectator keeps in hand */
    WATCH_HURRY = 24,
    WATCH_LEAP = 120,
};

void room_fight_start(Room *room, const Start *start)
{
    Setup setup = { .mode = MODE_MATCH, .seed = start->seed, .seat_count = room->seat_count };
    for (int seat = 0; seat < room->seat_count; seat++) {
        setup.seats[seat] = (Entrant){ .kind = start->kinds[seat], .team = start->teams[seat] };
        room->lobby.seats[seat].kind = start->kinds[seat];
        room->lobby.seats[seat].state = SEAT_CHOOSING;
    }
    if (room->match && room->options.one_history) {
        match_restart(room->match, &setup);
    } else {
        match_free(room->match);
        room->match = match_new(room->data, &setup);
    }
    rollback_free(&room->rollback);
    rollback_start(&room->rollback, room->match, room->seat,
                   room->options.delay != NONE ? room->options.delay : start->delay);
    room->start = *start;
    room->debt = room->rest = room->depth = 0;
    room_enter(room, ROOM_FIGHT);
}

void room_fight_enlist(Room *room, int link)
{
    Link *to = &room->links[link];
    const int guest = room_is_host(room) ? to->seat : room->seat;
    const unsigned guests = guest == NONE ? 0 : 1U << guest;
    const unsigned hosts = ((1U << room->seat_count) - 1) & ~guests;
    to->fight = room->start.fight;
    to->exchange = room_is_host(room) ? (Exchange){ .gives = hosts, .takes = guests }
                                      : (Exchange){ .gives = guests, .takes = hosts };
}

static void room_fight_settle(Room *room)
{
    const int depth = rollback_settle(&room->rollback);
    room->tally.rollbacks += depth > 0;
    if (depth >= room->depth || room->ticks - room->depth_tick > DEPTH_TICKS) {
        room->depth = depth;
        room->depth_tick = room->ticks;
    }
}

/* Packets of a fight that has not begun here, or is long over, are early or late but not wrong. */
bool room_fight_receive(Room *room, int link, const Inputs *inputs)
{
    Link *from = &room->links[link];
    if (!room_fight_has(room, from) || inputs->fight != from->fight || room->phase == ROOM_DESYNC)
        return true;
    if (!exchange_read(&from->exchange, &room->rollback, inputs))
        return false;
    const Ticks tick = exchange_compare(&from->exchange, &room->rollback, inputs);
    if (tick != NONE)
        room_desync_begin(room, link, tick);
    return true;
}

int room_fight_laggard(const Room *room)
{
    const Track *inputs = room->rollback.inputs;
    int laggard = NONE;
    for (int seat = 0; seat < room->seat_count; seat++)
        if (seat != room->seat && (laggard == NONE || inputs[seat].length < inputs[laggard].length))
            laggard = seat;
    return laggard;
}

static void room_fight_count(Room *room, int steps)
{
    const Millis spent = room->now - room->last_tick;
    room->debt += (spent < LONGEST_TICK_MS ? spent : LONGEST_TICK_MS) - steps * STEP_CREDIT_MS;
    if (room->debt < 0)
        room->debt = 0;
    if (steps > 0 || room->stalled == NONE)
        room->stalled = steps > 0 ? NONE : room->now;
    room->tally.steps += steps;
}

static bool room_fight_yields(Room *room)
{
    int32_t lead = 0;
    for (int i = 0; i < ROOM_MAX_LINKS; i++)
        if (room_fight_has(room, &room->links[i]) && room->links[i].seat != NONE)
            lead = int_max(lead, room->links[i].exchange.lead);
    room->rest = int_max(room->rest - 1, 0);
    if (room->rest > 0 || lead < YIELD_LEAD)
        return false;
    room->rest = lead >= LARGE_LEAD ? LARGE_LEAD_REST : YIELD_REST;
    for (int i = 0; i < ROOM_MAX_LINKS; i++)
        if (room_fight_has(room, &room->links[i]) && room->links[i].seat != NONE)
            room->links[i].exchange.lead -= EXCHANGE_TICK;
    return true;
}

/* Returns the steps taken, like the next. */
static int room_fight_play(Room *room, RoomInput *input, void *context)
{
    Rollback *rollback = &room->rollback;
    if (!rollback_can_step(rollback)) {
        room->tally.stalls += match_world(room->match)->phase != PHASE_MATCH_OVER;
        return 0;
    }
    if (room_fight_yields(room)) {
        room->tally.yields++;
        return 0;
    }
    if (rollback_wants_input(rollback))
        rollback_add(rollback, room->seat, rollback->inputs[room->seat].length,
                     input(room, context));
    rollback_step(rollback);
    return 1;
}

static int room_fight_watch(Room *room)
{
    Rollback *rollback = &room->rollback;
    const Ticks backlog = rollback_known(rollback) - rollback_position(rollback);
    room->rest = backlog == 0 ? WATCH_BUFFER : int_max(room->rest - 1, 0);
    int wanted = room->rest > 0 ? 0 : 1;
    if (backlog > WATCH_HURRY)
        wanted = backlog > WATCH_LEAP ? WATCH_LEAP / 2 : 2;
    int steps = 0;
    for (; steps < wanted && rollback_can_step(rollback); steps++)
        rollback_step(rollback);
    return steps;
}

static void room_fight_advance(Room *room, RoomInput *input, void *context)
{
    room_fight_settle(room);
    room_fight_count(room, room->seat == NONE ? room_fight_watch(room)
                                              : room_fight_play(room, input, context));
    room_fight_check_end(room);
    if (room->phase != ROOM_FIGHT)
        return;
    /* The host knows best who is at fault, so the others give it time to say. */
    if (room->debt > ROOM_TIMEOUT_MS + (room_is_host(room) ? 0 : 2 * ROOM_NOTICE_MS))
        room_end_for(room, (Bye){ .reason = BYE_SILENT, .seat = room_fight_laggard(room) });
    else if (match_position(room->match) >= WIRE_MAX_TICKS)
        room_end_for(room, (Bye){ .reason = BYE_TOO_LONG });
}

void room_fight_tick(Room *room, RoomInput *input, void *context)
{
    if (room->phase == ROOM_FIGHT)
        room_fight_advance(room, input, context);
    if (room->phase != ROOM_FIGHT && room->phase != ROOM_LOBBY)
        return;
    for (int i = 0; i < ROOM_MAX_LINKS; i++) {
        const bool players = room->seat != NONE && room->links[i].seat != NONE;
        if ((players && room->phase == ROOM_FIGHT) || room->ticks % WATCHER_BEAT == 0)
            room_fight_send(room, i, false);
    }
}
