#include "lab/dummy.h"

#include "match/bout.h"
#include "sim/command.h"

#include <string.h>

enum {
    WARY_TICKS = 40, /* how long it goes on blocking after a hit */
    REST_TICKS = 20, /* between two recordings */
    GUARD_LEAD = 2,  /* how far ahead it looks to choose its guard */
    BLOCK = BUTTON_BIT(BUTTON_BLOCK),
};

const char *const DUMMY_ACTION_NAMES[DUMMY_ACTION_COUNT] = {
    "stand", "crouch",         "jump", "play slots in order", "play slots at random",
    "CPU",   "as in the file",
};

const char *const DUMMY_GUARD_NAMES[DUMMY_GUARD_COUNT] = {
    "none", "block always", "block after a hit", "block at random", "parry",
};

const char *const DUMMY_HEIGHT_NAMES[DUMMY_HEIGHT_COUNT] = { "correctly", "high", "low" };
const char *const DUMMY_HABIT_NAMES[DUMMY_HABIT_COUNT] = { "never", "always", "at random" };

typedef struct {
    Rng rng;
    int32_t blocks_this; /* the toss for the latest attack */
    Ticks wary;
    int32_t slot;
    Ticks played; /* of the slot; it rests while this is negative */
    int32_t facing;
    Ticks reversing; /* ticks of the reversal's input that it has given */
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

/* How many of so many steps it would go unhit, if it held that and the others what they hold now.
 */
static Ticks dummy_safe_steps(const Bout *bout, int seat, Buttons held, Ticks steps)
{
    if (!dummy_is_threatened(&bout->world, seat))
        return steps;
    Bout ahead = { .rules = bout->rules, .world = bout->world };
    for (int i = 0; i < bout->world.seat_count; i++)
        ahead.inputs[i].held = i == seat ? held : bout->inputs[i].held;
    for (Ticks step = 0; step < steps; step++) {
        bout_apply(&ahead);
        if (dummy_saw(&ahead, seat, EVENT_HIT))
            return step;
    }
    return steps;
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

/* It tries each guard on a copy of the fight, so it is right about whatever the sim can do. To
 * guard a cross-up is to hold the other way. */
static Buttons dummy_best_guard(const Bout *bout, int seat, BlowGuard usual, bool may_switch)
{
    const Fighter *fighter = &bout->world.fighters[seat];
    const Input own = { .held = guard_input(bout->rules, fighter, usual) };
    const Input other = { .held = guard_input(bout->rules, fighter,
                                              usual == BLOW_LOW ? BLOW_MID : BLOW_LOW) };
    const Buttons guards[] = { own.held, other.held, input_mirrored(own).held,
                               input_mirrored(other).held };
    Buttons best = own.held;
    Ticks longest = NONE;
    for (int i = 0; may_switch && i < COUNT_OF(guards) && longest < GUARD_LEAD; i++) {
        const Ticks safe = dummy_safe_steps(bout, seat, guards[i], GUARD_LEAD);
        best = safe > longest ? guards[i] : best;
        longest = int_max(longest, safe);
    }
    return best;
}

/* A timed guard parries first, so to block it is pressed early enough for the parry to pass. One
 * who guards by holding back waits for the blow too, or it would walk out of reach. */
static Input dummy_guard(const Dummy *dummy, const Bout *bout, int seat)
{
    const Rules *rules = bout->rules;
    const GuardKind kind = (GuardKind)fighter_kind(rules, &bout->world.fighters[seat])->guard;
    if (kind == GUARD_TIMED) {
        const Ticks steps = 1 + (dummy->guard == DUMMY_PARRIES ? 0 : rules->guard.parry_ticks);
        return (Input){ .pressed = dummy_safe_steps(bout, seat, 0, steps) < steps ? BLOCK : 0 };
    }
    const bool correctly = dummy->height == DUMMY_GUARDS_CORRECTLY;
    const bool low =
        dummy->height == DUMMY_GUARDS_LOW || (correctly && dummy->action == DUMMY_CROUCHES);
    if (kind == GUARD_NONE && !low && dummy_safe_steps(bout, seat, 0, 1) == 1)
        return (Input){ 0 };
    return (Input){ .held = dummy_best_guard(bout, seat, low ? BLOW_LOW : BLOW_MID,
                                             correctly && rules->general) };
}

static bool dummy_decides(DummyHabit habit, Memory *memory)
{
    return habit == DUMMY_AT_RANDOM ? rng_below(&memory->rng, 2) : habit == DUMMY_ALWAYS;
}

/* What it presses to break a throw or to rise quickly, as soon as it can. */
static Buttons dummy_escape(const Dummy *dummy, Memory *memory, const Bout *bout, int seat)
{
    if (dummy_saw(bout, seat, EVENT_GRAB) && dummy_decides(dummy->breaks_throws, memory))
        return (Buttons)fighter_kind(bout->rules, &bout->world.fighters[seat])->break_buttons;
    if (dummy_saw(bout, seat, EVENT_KNOCKDOWN) && dummy_decides(dummy->rises_quickly, memory))
        return BUTTON_BIT(BUTTON_UP);
    return 0;
}

/* In how many ticks it wakes from a contact, 1 meaning the next; or 0 if there is none to answer.
 */
static Ticks dummy_wakes_in(const Bout *bout, int seat)
{
    const Fighter *fighter = &bout->world.fighters[seat];
    const bool timed = fighter_kind(bout->rules, fighter)->guard == GUARD_TIMED;
    const bool stunned = fighter->state == STATE_BLOCK && fighter->length > 1 && !timed;
    if (!stunned && (dummy_saw(bout, seat, EVENT_BLOCKED) || dummy_saw(bout, seat, EVENT_PARRIED)))
        return 1; /* the press waits out any hitstop */
    if (fighter->state == STATE_THROWN || !(stunned || fighter_is_reeling(fighter)))
        return 0;
    return fighter_ticks_until_free(fighter) + bout->world.freeze;
}

const MoveCommand *dummy_reversal_command(const Rules *rules, int32_t kind, int32_t reversal)
{
    const int32_t own = reversal - REVERSAL_FIRST_MOVE;
    if (own < 0 || own >= rules->fighters[kind].move_count)
        return NULL;
    const MoveCommand *command = move_command(rules, rules->fighters[kind].first_move + own, false);
    return command && !command->follows ? command : NULL;
}

/* A motion is begun so as to end on the first free tick, and again if a hit puts that off. */
static bool dummy_reverse(const Dummy *dummy, Memory *memory, const Bout *bout, int seat,
                          Input *input)
{
    const Fighter *fighter = &bout->world.fighters[seat];
    const Ticks wait = dummy_wakes_in(bout, seat);
    const MoveCommand *command =
        dummy_reversal_command(bout->rules, fighter->kind, dummy->reversal);
    if (!command) {
        const bool presses = dummy->reversal != NONE && dummy->reversal < BUTTON_COUNT && wait == 1;
        *input = (Input){ .pressed = (Buttons)(presses ? BUTTON_BIT(dummy->reversal) : 0) };
        return presses;
    }
    const Ticks ticks = command_ticks(bout->rules, command);
    if (wait > ticks - memory->reversing)
        memory->reversing = 0;
    if (memory->reversing == 0 && (wait == 0 || wait > ticks))
        return false;
    *input = command_input(bout->rules, command, fighter->facing, memory->reversing);
    memory->reversing = (memory->reversing + 1) % ticks;
    return true;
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
    const Buttons escape = dummy_escape(dummy, &memory, bout, seat);
    Input reversal;
    const bool reverses = dummy_reverse(dummy, &memory, bout, seat, &reversal);
    memcpy(source->memory.words, &memory, sizeof memory);

    if (escape)
        return (Input){ .pressed = escape };
    if (reverses)
        return reversal;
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
