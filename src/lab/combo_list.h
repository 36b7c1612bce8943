/* The routes that a search has found, and the choice of those worth showing. */
#ifndef LAB_COMBO_LIST_H
#define LAB_COMBO_LIST_H

#include "lab/route.h"

/* Start from `= { 0 }`. */
typedef struct {
    Route *routes;
    int count;
    int capacity;
    int depth; /* the search covered routes of up to this many moves */
} ComboList;

/* Of routes with the same moves it keeps one: a loop, else the most damage, else midscreen. */
void combo_list_add(ComboList *list, const Route *route);

/* Whether the route's last so many links are listed as a loop, starting from any of them. */
bool combo_list_has_loop(const ComboList *list, const Route *route, int length);

/* Keeps every link and whole chain, and the best loops and longer routes. Loops come first, and
 * the rest by damage. */
void combo_list_finish(ComboList *list);

void combo_list_free(ComboList *list);

#endif
