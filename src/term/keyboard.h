/* Sends key events to each player's stick, and tells auto-repeats from taps. It needs no terminal:
 * tests give it events and times of their own. */
#ifndef TERM_KEYBOARD_H
#define TERM_KEYBOARD_H

#include "term/stick.h"

/* The run of one key that a terminal without releases is sending. */
typedef struct {
    Key key;
    Micros last;
    Micros interval; /* between its last two, or 0 after the first */
    int repeats;     /* how many in a row came at the repeat rate */
    bool primed;     /* the key came before this run too, as it must have if it is repeating */
} KeyRun;

/* A plain value: there is nothing to free. */
typedef struct {
    Bindings bindings;
    KeyMode mode;
    bool paused; /* set while stepping by hand: every tap then counts, however fast */
    Stick sticks[MAX_SEATS];
    KeyRun run;
    int pressed_for[MAX_SEATS][CONTROL_COUNT]; /* whose stick each key last worked */
    bool borrowing; /* a lone player's latest direction came from another player's keys */
} Keyboard;

/* One person playing alone, for whom every set of keys works. */
typedef struct {
    int player; /* NONE if there are more, or none */
    int joiner; /* whose attacks still bring a second player in, or NONE */
} LonePlayer;

void keyboard_init(Keyboard *keyboard, const Bindings *bindings, KeyMode mode);

/* Give one of these every event: it lets go by itself on a loss of focus or a resume. They return
 * true if the event was a player's key. */
bool keyboard_event(Keyboard *keyboard, const TermEvent *event);
bool keyboard_event_for(Keyboard *keyboard, const TermEvent *event, LonePlayer lone);

/* Call once on each pass of the loop, after the events: it notices repeats falling silent. */
void keyboard_update(Keyboard *keyboard, Micros now);

/* Forgets everything held, latched and queued, as when a menu opens or a round starts. */
void keyboard_release_all(Keyboard *keyboard);

#endif
