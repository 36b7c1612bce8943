/* Joins the players at this keyboard to the seats of a fight, and the app's settings to its
 * picture and sound. */
#ifndef UI_SEATING_H
#define UI_SEATING_H

#include "draw/fight.h"
#include "draw/scene.h"
#include "match/match.h"
#include "sim/world.h"
#include "ui/app.h"

typedef struct {
    int players[MAX_SEATS]; /* whose keys play each seat, or NONE */
    bool cpu[MAX_SEATS];
} Seating;

/* Gives the keyboard an event. Whoever plays alone may use any player's keys. */
bool seating_event(const Seating *seating, Keyboard *keyboard, const World *world,
                   const TermEvent *event);

/* Tells a stick what its fighter is doing, and takes its input for the next tick. */
Input seating_steer(Stick *stick, const Rules *rules, const Fighter *fighter);

/* Each seat's input for the next tick. Call it once a tick. */
void seating_take(const Seating *seating, App *app, const Rules *rules, const World *world,
                  Input inputs[MAX_SEATS]);

/* Whether a seated player has pressed a key that no tick has taken yet. */
bool seating_has_presses(const Seating *seating, const App *app);

/* A scene with all but its camera. `seating` may be NULL, for a fight that is only watched. */
Scene seating_scene(const Seating *seating, const App *app, const Snapshot *snapshot);

/* How a fight that is being played looks, `age` ticks after it began. */
FightLook seating_look(const App *app, const Snapshot *snapshot, Ticks age, const char *hints);

/* Rings the bell, if sound is on, for what has just happened. Call it once for each new tick. */
void seating_sound(App *app, const Match *match, Snapshot *scratch);

#endif
