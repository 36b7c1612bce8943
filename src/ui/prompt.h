/* One line of typed text, asked for at the foot of another screen. */
#ifndef UI_PROMPT_H
#define UI_PROMPT_H

#include "ui/app.h"
#include "ui/screen.h"

/* Applies a typed character or Backspace to UTF-8 text. Returns whether the key was one. */
bool prompt_type(char *text, size_t size, Key key);

/* `text` starts as the suggestion. `behind` is only drawn. False for Esc. */
bool prompt_run(App *app, const Screen *behind, const char *question, char *text, size_t size);

#endif
