/* A fighter's moves and combos as a table, with the keys that one player has for them. */
#ifndef UI_MOVE_LIST_H
#define UI_MOVE_LIST_H

#include "sim/rules.h"
#include "term/bindings.h"
#include "term/canvas.h"

enum {
    MOVE_LIST_WIDTH = 50
};

int move_list_rows(const Rules *rules, int32_t kind);

/* Without `keys`, which are by control, it names the buttons. */
void move_list_draw(Canvas *canvas, Area area, const Rules *rules, int32_t kind, const Key *keys);

#endif
