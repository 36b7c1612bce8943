/* For the parser alone: turning typed JSON into strict JSON, and explaining what is still wrong. */
#ifndef JSON_SYNTAX_H
#define JSON_SYNTAX_H

#include "base/problem.h"

#define JSON_SPACES " \t\n\r"

/* Moves only forward through a text. Start from `{ text, 0, { file, 1, 1 } }`. */
typedef struct {
    const char *text;
    size_t offset;
    Place place;
} Cursor;

Place syntax_place(Cursor *cursor, size_t offset);

/* Overwrites comments, trailing commas and odd spaces in `strict`, a copy of the cursor's text,
 * so that every offset stays true. Also enforces the limits on depth and on values. */
bool syntax_blank(char *strict, Cursor start, Problems *problems);

/* Reports the likeliest cause of a parse that stopped at `offset`. */
void syntax_explain(const char *strict, size_t offset, Cursor start, Problems *problems);

/* The offset just past the string that opens at `offset`, or 0 if its line does not close it. */
size_t syntax_string_end(const char *text, size_t offset);

#endif
