/* The end of a match: the winner's dance, each seat's figures and facts, and a menu of what to do
 * next. It is a piece of a screen, so that its owner can go on listening to peers. */
#ifndef UI_RESULTS_H
#define UI_RESULTS_H

#include "match/match.h"
#include "ui/debrief.h"
#include "ui/menu.h"
#include "ui/seating.h"

/* The rows of the menu, for a local match and a net one alike. */
typedef enum {
    AFTER_REMATCH,
    AFTER_FIGHTERS,
    AFTER_SAVE,
    AFTER_LEAVE,
    AFTER_COUNT
} AfterChoice;

typedef struct {
    int32_t hits;
    int32_t damage;
    int32_t defended; /* blocks and parries */
    int32_t best_chain;
} SeatFigures;

typedef struct {
    const GameData *data;
    World world; /* goes on by itself, outside the match's history */
    SeatFigures figures[MAX_SEATS];
    int32_t matches_won[MAX_SEATS]; /* by team; the owner's to set */
    Debrief debrief;
    const MenuItem *items;
    int count;
    int cursor;
    Ticks age;
    Ticks attacked[MAX_SEATS]; /* by player: the age at the last attack that chose nothing */
} Results;

/* For a match that is over at its present position. The items must outlast the results. */
Results *results_new(const Match *match, const Seating *seating, const MenuItem items[], int count);
void results_free(Results *results); /* takes NULL */

/* The index of the item chosen, or NONE. Esc moves to the last item, and then chooses it. */
int results_event(Results *results, const App *app, const TermEvent *event);

void results_tick(Results *results);
void results_draw(const Results *results, const App *app, const Seating *seating, Canvas *canvas);

#endif
