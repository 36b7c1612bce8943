/* What the ladder shows between its fights. Each page is drawn from the run and its own age. */
#ifndef UI_LADDER_LADDER_PAGES_H
#define UI_LADDER_LADDER_PAGES_H

#include "ui/app.h"
#include "ui/ladder/climb.h"

enum {
    COUNTDOWN_TICKS = 10 * TICKS_PER_SECOND
};

typedef struct {
    const App *app;
    const Climb *climb;
    int32_t best; /* the fighter's, before this run */
    Ticks age;
} LadderPage;

/* The tower of opponents, beside the next one on its stage. */
void ladder_page_tower(Canvas *canvas, const LadderPage *page);

/* The bonuses of a win, counted into the score. It goes over the finished fight. */
void ladder_page_bonuses(Canvas *canvas, Area room, const LadderPage *page);

void ladder_page_continue(Canvas *canvas, const LadderPage *page);
void ladder_page_ending(Canvas *canvas, const LadderPage *page);

/* The end of any run: its score among each fighter's records. */
void ladder_page_records(Canvas *canvas, const LadderPage *page);

#endif
