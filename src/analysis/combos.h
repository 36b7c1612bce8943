/* Searching a fighter's inputs for true combos: hits between which the defender cannot act. */
#ifndef ANALYSIS_COMBOS_H
#define ANALYSIS_COMBOS_H

#include "analysis/combo_list.h"

enum {
    COMBOS_DEFAULT_DEPTH = 10,
    COMBOS_MAX_DEPTH = MAX_ROUTE_MOVES - (MAX_COMBO_LENGTH - 1),
};

typedef struct {
    int32_t fighter;
    int32_t defender;
    int depth;      /* 2 to COMBOS_MAX_DEPTH */
    bool sequences; /* also open with the hit that completes each named sequence */
} ComboQuery;

/* Fills an empty list. Rules under which nearly everything links
 * may use up the search's fixed budget of steps sooner, and the list then has a smaller depth. */
void combos_search(const Rules *rules, const ComboQuery *query, ComboList *list);

#endif
