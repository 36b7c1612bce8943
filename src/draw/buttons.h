/* What a fighter's buttons are called on screen. */
#ifndef DRAW_BUTTONS_H
#define DRAW_BUTTONS_H

#include "base/snapshot.h"

enum {
    BUTTONS_TEXT_SIZE = 160,
};

/* "left+block", or with the ids of the fighter's moves for attack buttons. Returns `text`. */
const char *buttons_text(const FighterView *fighter, Buttons buttons, char text[BUTTONS_TEXT_SIZE]);

/* The move that an attack button alone starts on the ground, or else in the air, or NULL. */
const MoveView *buttons_move(const FighterView *fighter, Button button);

#endif
