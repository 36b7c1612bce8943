/* A list to choose from, steered by the arrows and Enter or by any player's own keys. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "term/bindings.h"
#include "term/canvas.h"

typedef enum {
    NAV_NONE,
    NAV_UP,
    NAV_DOWN,
    NAV_LEFT,
    NAV_RIGHT,
    NAV_CHOOSE, /* Enter, Space or a player's first attack */
    NAV_BACK,   /* Esc */
    NAV_UNDO,   /* Backspace or a player's second attack */
} NavAction;

typedef struct {
    NavAction action;
    int player; /* whose key it was, or NONE */
} Nav;

typedef struct {
    const char *label;
    const char *value; /* for a row that left and right change; otherwise NULL */
} MenuItem;

Nav menu_nav(const Bindings *bindings, const TermEvent *event);

/* Moves a cursor up or down a list of `count`, round its ends. */
int menu_move(int cursor, int count, NavAction action);

/* Steps a value left or right among `count`, round its ends. Choosing steps right. */
int menu_cycle(int value, int count, NavAction action);

/* One row for each item, scrolled if need be so that the cursor shows. */
void menu_draw(Canvas *canvas, Area area, const MenuItem items[], int count, int cursor);

/* A menu in a panel under the title, with a line that explains the row under the cursor. */

void form_draw(Canvas *canvas, const char *title, const MenuItem items[], int count, int cursor,
               const char *about);

/* The title, the panel and the hints alone. Returns the room inside. */
Area form_draw_panel(Canvas *canvas, const char *title, int width, int rows, const char *hints);

#endif
