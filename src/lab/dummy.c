#include "lab/dummy.h"

#include "match/bout.h"
#include "sim/query.h"

#include <string.h>

enum {
    WARY_TICKS = 40, /* how long it goes on blocking after a hit */
    REST_TICKS = 20, /* between two recordings */
    BLOCK = BUTTON_BIT(BUTTON_BLOCK),
};

const char *const DUMMY_ACTION_NAMES[DUMMY_ACTION_COUNT] = {
    "stand", "crouch",         "jump", "play slots in order", "play slots at random",
    "CPU",   "as in the file",
};

const char *const DUMMY_GUARD_NAMES[DUMMY_GUARD_COUNT] = {
    "none", "block always", "block after a hit", "block at random", "parry",
};

typedef struct {
    Rng rng;
    int32_t blocks_this; /* the toss for the latest attack */
    Ticks wary;
    int32_t slot;
    Ticks played; /* of the slot; it rests while this is negative */
    int32_t facing;
} Memory;

/* Whether the last step had such an event, aimed at the seat or started by another. */
static bool dummy_saw(const Bout *bout, int seat, EventType type)
{
    for (int i = 0; i < bout->events.count; i++) {
        const Event *event = &bout->events.list[i];
        if (event->type == (int16_t)type &&
            (type == EVENT_START ? event->by != seat : event->to == seat))
            return true;
    }
    return false;
}

static bool dummy_is_threatened(const World *world, int seat)
{
    for (int i = 0; i < world->fighter_count; i++)
        if (world->fighters[i].projectile_count > 0 ||
            (i != seat && world->fighters[i].move != NONE))
            return true;
    return false;
}

/* Whether a hit would land within so many steps, if everyone held what they hold now. */
static bool dummy_foresees_hit(const Bout *bout, int seat, Ticks steps)
{
    if (!dummy_is_threatened(&bout->world, seat))
        return false;
    Bout ahead = { .rules = bout->rules, .world = bout->world };
    for (int i = 0; i < bout->world.seat_count; i++)
        ahead.inputs[i].held = i == seat ? 0 : bout->inputs[i].held;
    for (Ticks step = 0; step < steps; step++) {
        bout_apply(&ahead);
        if (dummy_saw(&ahead, seat, EVENT_HIT))
            return true;
    }
    return false;
}

static bool dummy_wants_guard(const Dummy *dummy, Memory *memory, const Bout *bout, int seat)
{
    if (dummy_saw(bout, seat, EVENT_START))
        memory->blocks_this = rng_below(&memory->rng, 2);
    const bool touched = fighter_is_reeling(&bout->world.fighters[seat]) ||
                         dummy_saw(bout, seat, EVENT_HIT) || dummy_saw(bout, seat, EVENT_BLOCKED);
    memory->wary = touched ? WARY_TICKS : int_max(memory->wary - 1, 0);
    switch (dummy->guard) {
    case DUMMY_BLOCKS_AFTER_HIT:
        return memory->wary > 0;
    case DUMMY_BLOCKS_AT_RANDOM:
        return memory->blocks_this && dummy_is_threatened(&bout->world, seat);
    default:
        return dummy->guard != DUMMY_NO_GUARD;
    }
}

/* A timed guard parries first, so to block it is pressed early enough for the parry to pass. */
static Input dummy_guard(const Dummy *dummy, const Bout *bout, int seat)
{
    const Fighter *fighter = &bout->world.fighters[seat];
    if (fighter_kind(bout->rules, fighter)->guard != GUARD_TIMED)
        return (Input){ .held = BLOCK };
    const Ticks lead = dummy->guard == DUMMY_PARRIES ? 0 : bout->rules->guard.parry_ticks;
    return (Input){ .pressed = dummy_foresees_hit(bout, seat, lead + 1) ? BLOCK : 0 };
}

static bool dummy_wakes(const Bout *bout, int seat)
{
    const Fighter *fighter = &bout->world.fighters[seat];
    const bool timed = fighter_kind(bout->rules, fighter)->guard == GUARD_TIMED;
    if (dummy_saw(bout, seat, EVENT_BLOCKED) || dummy_saw(bout, seat, EVENT_PARRIED))
        return timed || fighter->length <= 1; /* the press waits out any hitstop */
    const bool held = fighter_is_reeling(fighter) ||
                      (fighter->state == STATE_BLOCK && fighter->length > 1 && !timed);
    return held && fighter_ticks_until_free(fighter) == 1;
}

static void dummy_pick_slot(const Dummy *dummy, Memory *memory)
{
    int32_t filled[DUMMY_SLOTS];
    int count = 0;
    for (int i = 1; i <= DUMMY_SLOTS; i++)
        if (dummy->slots[(memory->slot + i) % DUMMY_SLOTS].length > 0)
            filled[count++] = (memory->slot + i) % DUMMY_SLOTS;
    if (count > 0)
        memory->slot =
            filled[dummy->action == DUMMY_PLAYS_AT_RANDOM ? rng_below(&memory->rng, count) : 0];
}

static Input dummy_play(const Dummy *dummy, Memory *memory, const Fighter *fighter)
{
    if (memory->played < 0) {
        memory->played += fighter_is_free(fighter) && !fighter->airborne;
        return (Input){ 0 };
    }
    if (memory->played == 0) {
        dummy_pick_slot(dummy, memory);
        memory->facing = fighter->facing;
    }
    const Track *track = &dummy->slots[memory->slot];
    const Input input = track_input(track, memory->played++);
    if (memory->played >= track->length)
        memory->played = -REST_TICKS;
    return memory->facing < 0 ? input_mirrored(input) : input;
}

static Input dummy_act(const Dummy *dummy, Memory *memory, const Fighter *fighter)
{
    switch (dummy->action) {
    case DUMMY_CROUCHES:
        return (Input){ .held = BUTTON_BIT(BUTTON_DOWN) };
    case DUMMY_JUMPS:
        return (Input){ .pressed = fighter_is_free(fighter) && !fighter->airborne
                                       ? BUTTON_BIT(BUTTON_UP)
                                       : 0 };
    case DUMMY_PLAYS_IN_ORDER:
    case DUMMY_PLAYS_AT_RANDOM:
        return dummy_play(dummy, memory, fighter);
    default:
        return (Input){ 0 };
    }
}

static Input dummy_next(InputSource *source, const Bout *bout, int seat)
{
    const Dummy *dummy = source->context;
    Memory memory;
    memcpy(&memory, source->memory.words, sizeof memory);
    const Input action = dummy_act(dummy, &memory, &bout->world.fighters[seat]);
    const bool guards = dummy_wants_guard(dummy, &memory, bout, seat);
    memcpy(source->memory.words, &memory, sizeof memory);

    if (dummy->reversal != NONE && dummy_wakes(bout, seat))
        return (Input){ .pressed = BUTTON_BIT(dummy->reversal) };
    /* What it was told to do gives way only to an attack that is on its way. */
    const bool acts = action.held || action.pressed;
    const bool attacks = (action.held | action.pressed) & ATTACK_BUTTONS;
    if (!guards || attacks || (acts && !dummy_is_threatened(&bout->world, seat)))
        return action;
    return dummy_guard(dummy, bout, seat);
}

InputSource dummy_source(const Dummy *dummy, uint64_t seed, int seat)
{
    if (dummy->action == DUMMY_CPU)
        return source_cpu(dummy->cpu, seed, seat);
    if (dummy->action == DUMMY_FOLLOWS_FILE)
        return source_track(&dummy->file[seat]);
    const Memory memory = { .rng = rng_stream(seed, (uint32_t)seat),
                            .slot = DUMMY_SLOTS - 1,
                            .played = -REST_TICKS };
    InputSource source = { .next = dummy_next, .context = dummy, .size = sizeof memory };
    memcpy(source.memory.words, &memory, sizeof memory);
    return source;
}

void dummy_record(Dummy *dummy, int slot, const Timeline *timeline, int seat, Ticks from, Ticks to,
                  int32_t facing)
{
    Track *track = &dummy->slots[slot];
    track_free(track);
    for (Ticks tick = from; tick < int_min(to, timeline->length); tick++) {
        const Input input = timeline->steps[tick].inputs[seat];
        if (track->length > 0 || input.held || input.pressed)
            *track_reach(track, track->length) = facing < 0 ? input_mirrored(input) : input;
    }
}

void dummy_free(Dummy *dummy)
{
    for (int slot = 0; slot < DUMMY_SLOTS; slot++)
        track_free(&dummy->slots[slot]);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        track_free(&dummy->file[seat]);
}
