/* Turns key events into one Input for each player on each tick, with or without key releases. */
#ifndef TERM_KEYBOARD_H
#define TERM_KEYBOARD_H

#include "term/bindings.h"

typedef enum {
    KEY_MODE_AUTO, /* only as a request to terminal_open */
    KEY_MODE_HELD,
    KEY_MODE_LATCHED,
    KEY_MODE_COUNT
} KeyMode;

/* "auto", "held", "latched", then NULL. */
extern const char *const KEY_MODE_NAMES[KEY_MODE_COUNT + 1];

typedef struct {
    Buttons held;
    Buttons pressed;      /* since the last tick */
    bool hold_armed;      /* the next attack will stay held */
    bool block_is_press;  /* set for a fighter with the timed guard: block then never latches */
    Ticks nudge_ticks;    /* how much longer a tap of left or right moves the aim */
    Ticks patience_ticks; /* how much longer a latched attack waits for its charge to begin */
} KeyboardPlayer;

/* The run of one key that a terminal without releases is sending. */
typedef struct {
    Key key;
    Micros last;
    Micros interval; /* between its last two, or 0 after the first */
    int repeats;     /* how many in a row came at the repeat rate */
} KeyRun;

/* A plain value: there is nothing to free. */
typedef struct {
    Bindings bindings;
    KeyMode mode;
    bool paused; /* set while stepping by hand: every tap then counts, however fast */
    KeyboardPlayer players[MAX_SEATS];
    KeyRun run;
} Keyboard;

void keyboard_init(Keyboard *keyboard, const Bindings *bindings, KeyMode mode);

/* Give it every event: it lets go by itself on a loss of focus or a resume. Returns true if the
 * event was a player's key. */
bool keyboard_event(Keyboard *keyboard, const TermEvent *event);

/* Call once on each pass of the loop, after the events: it notices repeats falling silent. */
void keyboard_update(Keyboard *keyboard, Micros now);

/* Tells it, before each tick, what the player's fighter is doing. An attack that was latched by
 * the hold key is let go once it has fired by itself, or if it turns out not to charge. */
void keyboard_follow(Keyboard *keyboard, int player, bool timed_guard, bool charging);

/* The player's input for the next tick. Call it once a tick, since it uses up the presses. */
Input keyboard_take(Keyboard *keyboard, int player);

/* What keyboard_take would give: `held` is what is latched, and `pressed` is what is queued. */
Input keyboard_peek(const Keyboard *keyboard, int player);

/* Forgets everything held, latched and queued, as when a menu opens or a round starts. */
void keyboard_release_all(Keyboard *keyboard);

#endif
