/* The training dummy: an input source that stands, guards, answers or plays recordings. */
#ifndef LAB_DUMMY_H
#define LAB_DUMMY_H

#include "match/timeline.h"

enum {
    DUMMY_SLOTS = 4
};

typedef enum {
    DUMMY_STANDS,
    DUMMY_CROUCHES,
    DUMMY_JUMPS,
    DUMMY_PLAYS_IN_ORDER,
    DUMMY_PLAYS_AT_RANDOM,
    DUMMY_CPU,
    DUMMY_FOLLOWS_FILE, /* its seat's inputs in the replay or scenario that was opened */
    DUMMY_ACTION_COUNT
} DummyAction;

typedef enum {
    DUMMY_NO_GUARD,
    DUMMY_BLOCKS,
    DUMMY_BLOCKS_AFTER_HIT,
    DUMMY_BLOCKS_AT_RANDOM,
    DUMMY_PARRIES, /* a fighter that has no parry blocks */
    DUMMY_GUARD_COUNT
} DummyGuard;

typedef enum {
    DUMMY_GUARDS_CORRECTLY,
    DUMMY_GUARDS_HIGH,
    DUMMY_GUARDS_LOW,
    DUMMY_HEIGHT_COUNT
} DummyHeight;

typedef enum {
    DUMMY_NEVER,
    DUMMY_ALWAYS,
    DUMMY_AT_RANDOM,
    DUMMY_HABIT_COUNT
} DummyHabit;

/* Reversals from here on are the fighter's own moves, in order. */
enum {
    REVERSAL_FIRST_MOVE = BUTTON_COUNT
};

extern const char *const DUMMY_HEIGHT_NAMES[DUMMY_HEIGHT_COUNT];
extern const char *const DUMMY_HABIT_NAMES[DUMMY_HABIT_COUNT];
extern const char *const DUMMY_ACTION_NAMES[DUMMY_ACTION_COUNT];
extern const char *const DUMMY_GUARD_NAMES[DUMMY_GUARD_COUNT];

/* A CPU, and a seat that follows the file, take no notice of its defence. */
typedef struct {
    DummyAction action;
    DummyGuard guard;
    DummyHeight height;
    DummyHabit breaks_throws;
    DummyHabit rises_quickly;
    int32_t reversal; /* a Button or a move for its first free tick after a contact, or NONE */
    CpuSpec cpu;
    Track slots[DUMMY_SLOTS]; /* as for a fighter that faces right */
    Track file[MAX_SEATS];
} Dummy;

/* How that kind of fighter performs a reversal on the ground, or NULL if it is no such move. */
const MoveCommand *dummy_reversal_command(const Rules *rules, int32_t kind, int32_t reversal);

/* It borrows the dummy. */
InputSource dummy_source(const Dummy *dummy, uint64_t seed, int seat);

/* Fills a slot with a seat's inputs between two positions, from its first press. */
void dummy_record(Dummy *dummy, int slot, const Timeline *timeline, int seat, Ticks from, Ticks to,
                  int32_t facing);

void dummy_free(Dummy *dummy);

#endif
