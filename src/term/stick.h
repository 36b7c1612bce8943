/* One player's stick and buttons, worked by keys. Where a terminal sends no releases, this decides
 * how long each key lasts. It counts in ticks, so a paused or slowed fight steers the same. */
#ifndef TERM_STICK_H
#define TERM_STICK_H

#include "term/bindings.h"

typedef enum {
    KEY_MODE_AUTO, /* only as a request to terminal_open */
    KEY_MODE_HELD,
    KEY_MODE_TAP,
    KEY_MODE_LATCHED,
    KEY_MODE_COUNT
} KeyMode;

/* "auto", "held", "tap", "latched", then NULL. */
extern const char *const KEY_MODE_NAMES[KEY_MODE_COUNT + 1];

enum {
    STICK_QUEUE = 8
};

/* What the keys need to know of the fighter that they steer. All zero will do for a menu. */
typedef struct {
    Fixed walk_speed;
    bool timed_guard; /* block is a press, and never lasts */
    bool charging;
    bool airborne;
    bool double_taps;        /* it has a move such as 66, which a walk must not set off */
    Buttons back_guard;      /* the direction that block stands for, if it guards only so */
    Buttons release_buttons; /* those that it has a move for letting go of */
} Steered;

/* A key from a terminal that will not report its release. */
typedef struct {
    int control;
    bool latches;   /* a direction lasts until the next key, and not for a step */
    Ticks interval; /* since the key last came, if this is an auto-repeat; otherwise 0 */
} Stroke;

/* Start from `= { 0 }`. */
typedef struct {
    Steered fighter;
    Buttons held;
    Buttons pressed; /* since the last tick */
    bool tapped;     /* its latest key had no release */

    /* How much longer these stay held. At 0, what is held stays until a key ends it. */
    Ticks side_ticks;
    Ticks down_ticks;

    Buttons last_side; /* the latest left or right, while it can still go with another key */
    Ticks side_age;
    bool walking;  /* it was part of a rhythm, or a repeat */
    bool drifting; /* it lasts until the fighter lands */
    bool doubled;  /* it was the second of a double tap, and no tick has taken it */

    Buttons last_upright; /* likewise the latest up or down */
    Ticks upright_age;

    bool guard_low;
    bool guard_was_low; /* before the latest block key, which may turn out to be a repeat */

    bool hold_armed;      /* the next attack will stay held */
    bool attack_latched;  /* the attack that is held was kept by the hold key */
    Ticks patience_ticks; /* how much longer it waits for its charge to begin */
    Buttons stored;       /* one that is kept while the fighter is free, whatever else is pressed */

    /* Directions that came within one tick, as over a slow link. Each gets a tick of its own. */
    Input queue[STICK_QUEUE];
    int queued;
} Stick;

/* For keys that have releases. */
void stick_press(Stick *stick, Button button, bool repeat);
void stick_release(Stick *stick, Buttons buttons);

void stick_stroke(Stick *stick, Stroke stroke);

/* The key's repeats have stopped. If another player's key `stole` them, it may still be down. */
void stick_end_repeats(Stick *stick, Stroke stroke, bool stolen);

/* Tells it, before each tick, what the fighter is doing. */
void stick_follow(Stick *stick, Steered fighter);

/* The input for the next tick. Call it once a tick, since it uses up the presses. */
Input stick_take(Stick *stick);

/* `held` is what is active, and `pressed` is what no tick has taken yet. */
Input stick_peek(const Stick *stick);

/* Forgets everything held and queued. */
void stick_clear(Stick *stick);

#endif
