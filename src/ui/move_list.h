/* A fighter's moves and combos as a table, with the keys that one player has for them. */
#ifndef UI_MOVE_LIST_H
#define UI_MOVE_LIST_H

#include "sim/rules.h"
#include "term/canvas.h"
#include "term/stick.h"

enum {
    MOVE_LIST_WIDTH = 52
};

typedef struct {
    const Rules *rules;
    int32_t kind;
    int32_t facing;
    const Key *keys; /* by control; NULL for the notation of the data */
    KeyMode mode;
} MoveList;

/* The rows that it needs to be one page, and the pages that it makes of fewer. */
int move_list_rows(const MoveList *list);
int move_list_pages(const MoveList *list, int rows);

void move_list_draw(Canvas *canvas, Area area, const MoveList *list, int page);

#endif
