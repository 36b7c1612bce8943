/* The sheet that `?` opens: a screen's own keys, and each player's. */
#ifndef UI_KEY_SHEET_H
#define UI_KEY_SHEET_H

#include "term/canvas.h"
#include "term/keyboard.h"

/* A list of these ends with { 0 }. */
typedef struct {
    const char *keys;
    const char *action;
} KeyHelp;

extern const KeyHelp MENU_HELP[];

/* Either of `help` and `keyboard` may be NULL. */
void key_sheet_draw(Canvas *canvas, const KeyHelp *help, const Keyboard *keyboard);

#endif
