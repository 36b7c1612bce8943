/* Where each fighter's figure goes and how far its blow reaches. Figures are wider than the bodies
 * that the sim keeps apart, so up close they are drawn a little further apart than they are. */
#ifndef DRAW_SPACING_H
#define DRAW_SPACING_H

#include "draw/picture.h"
#include "draw/scene.h"

enum {
    GAP_CLEAR = 10000 /* between two that share no row */
};

typedef struct {
    const FighterView *fighter; /* NULL for an empty slot */
    Picture picture;
    int x, y;   /* of its anchor */
    int victim; /* whom its strike has just met, or NONE */
} Actor;

void spacing_place(const Scene *scene, Actor actors[MAX_FIGHTERS]);
void spacing_free(Actor actors[MAX_FIGHTERS]);

/* Its cells of these roles on a row of the screen. */
Area actor_span(const Actor *actor, int row, unsigned roles);

/* The fewest empty columns on any row between those cells of two actors; below 0 if they overlap.
 */
int actor_gap(const Actor *a, unsigned a_roles, const Actor *b, unsigned b_roles);

#endif
