/* A scripted fight on the frozen data, for tests of the sim. Seats count from 0 here. */
#ifndef TESTS_SUPPORT_SPAR_H
#define TESTS_SUPPORT_SPAR_H

#include "sim/query.h"
#include "sim/step.h"
#include "support/frozen.h"

enum {
    SPAR_TICKS = 2000,
    SPAR_EVENTS = 1000
};

#define UNITS(value) ((Fixed)((value)*FIXED_ONE + ((value) < 0 ? -0.5 : 0.5)))

typedef struct {
    Ticks tick;
    Event event;
} Logged;

typedef struct {
    const GameData *data;
    const Rules *rules;
    Setup setup;
    World world;
    Fighter *a; /* seat 0 */
    Fighter *b; /* seat 1 */
    Input script[SPAR_TICKS][MAX_SEATS];
    Logged log[SPAR_EVENTS];
    int logged;
} Spar;

/* Two fighters `gap` apart about the middle. There is one spar at a time. */
Spar *spar_start(const GameData *data, const char *a, const char *b, double gap);

/* These start the spar again, with its script kept. */
void spar_restart(Spar *spar);
void spar_place(Spar *spar, int seat, double x);
void spar_join(Spar *spar, const char *id, double x, int team);

void spar_tap(Spar *spar, int seat, Ticks tick, Button button);
void spar_hold(Spar *spar, int seat, Ticks tick, Button button, Ticks ticks);

/* Scripts keys from that tick, one word to a tick, as the seat faces now: "2 3 6a1". A word is a
 * numpad direction and any buttons, and "4block*30" holds them for 30 ticks. Returns the last tick.
 */
Ticks spar_keys(Spar *spar, int seat, Ticks tick, const char *words);

/* Steps until the world is as that tick left it. */
void spar_run_to(Spar *spar, Ticks tick);

int spar_count(const Spar *spar, EventType type);

/* The nth of a type so far, from 0. The test fails if there is none. */
const Logged *spar_event(const Spar *spar, EventType type, int nth);

/* Steps until there is an nth. */
const Logged *spar_await(Spar *spar, EventType type, int nth);

/* The id of a seat's move, or "" outside one. */
const char *spar_move(const Spar *spar, int seat);

/* The same, after stepping to that tick. */
const char *spar_move_on(Spar *spar, int seat, Ticks tick);

/* Steps until a seat is next free to act, and returns that tick. */
Ticks spar_await_free(Spar *spar, int seat);

/* The nth live projectile in a seat's pool. */
const Projectile *spar_projectile(const Spar *spar, int seat, int nth);

#endif
