/* Turns canvases into the fewest bytes for this kind of terminal. Curses does that and nothing
 * else: it writes to memory, so it can neither block nor touch the terminal's modes. */
#ifndef TERM_DISPLAY_H
#define TERM_DISPLAY_H

#include "base/text.h"
#include "term/palette.h"

typedef struct Display Display;

/* NULL if terminfo has no such entry, or the entry cannot move the cursor. */
Display *display_open(const char *name);
void display_close(Display *display);

/* Whether terminfo has the entry at all. Call it with no display open. */
bool display_is_known(const char *name);

/* The strings that enter and leave the full screen. */
const char *display_enter_string(const Display *display);
const char *display_leave_string(const Display *display);

/* Picks the richest palette that the entry and NO_COLOR allow. */
Palette display_choose_palette(Display *display, bool light);

/* Makes the next frame a full redraw. */
void display_forget(Display *display);

/* The bytes that change the last frame into this one. They last until the next call. */
const Text *display_render(Display *display, const Canvas *canvas);

#endif
