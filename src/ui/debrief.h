/* A finished match's facts, over the top of its picture, with a key that opens each in the lab. It
 * is a piece of a screen. */
#ifndef UI_DEBRIEF_H
#define UI_DEBRIEF_H

#include "analysis/review.h"
#include "ui/seating.h"

/* All zero has nothing to say. */
typedef struct {
    Review review;
    Match *match; /* its own copy */
} Debrief;

/* For the players at this keyboard, or for every seat if there are none. */
Debrief debrief_new(const Match *match, const Seating *seating);
void debrief_free(Debrief *debrief);

/* The fact that a key asks to see in the lab, or NULL. An arcade has no lab. */
const Fact *debrief_asked(const Debrief *debrief, const App *app, const TermEvent *event);

/* Runs the lab, paused on the fact's moment, until it is left. */
void debrief_open(const Debrief *debrief, App *app, const Fact *fact);

void debrief_draw(const Debrief *debrief, const App *app, Canvas *canvas);

#endif
