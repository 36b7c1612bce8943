/* A scripted fight on the frozen data, for tests of the sim. Seats count from 0 here. */
#ifndef TESTS_SUPPORT_BOUT_H
#define TESTS_SUPPORT_BOUT_H

#include "sim/query.h"
#include "sim/step.h"
#include "support/frozen.h"

enum {
    BOUT_TICKS = 2000,
    BOUT_EVENTS = 1000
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
    Input script[BOUT_TICKS][MAX_SEATS];
    Logged log[BOUT_EVENTS];
    int logged;
} Bout;

/* Two fighters `gap` apart about the middle. There is one bout at a time. */
Bout *bout_start(const GameData *data, const char *a, const char *b, double gap);

/* These start the bout again, with its script kept. */
void bout_restart(Bout *bout);
void bout_place(Bout *bout, int seat, double x);
void bout_join(Bout *bout, const char *id, double x, int team);

void bout_tap(Bout *bout, int seat, Ticks tick, Button button);
void bout_hold(Bout *bout, int seat, Ticks tick, Button button, Ticks ticks);

/* Steps until the world is as that tick left it. */
void bout_run_to(Bout *bout, Ticks tick);

int bout_count(const Bout *bout, EventType type);

/* The nth of a type so far, from 0. The test fails if there is none. */
const Logged *bout_event(const Bout *bout, EventType type, int nth);

/* Steps until there is an nth. */
const Logged *bout_await(Bout *bout, EventType type, int nth);

/* The id of a seat's move, or "" outside one. */
const char *bout_move(const Bout *bout, int seat);

/* The nth live projectile in a seat's pool. */
const Projectile *bout_projectile(const Bout *bout, int seat, int nth);

#endif
