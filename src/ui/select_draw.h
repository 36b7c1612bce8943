/* The picture of character select: the roster, and each seat's card. */
#ifndef UI_SELECT_DRAW_H
#define UI_SELECT_DRAW_H

#include "ui/app.h"
#include "ui/select.h"

void select_draw(const Select *select, const App *app, const GameData *data, Canvas *canvas);

#endif
