/* One line of an art file or a level, read word by word. Each reader reports its own error. */
#ifndef LOAD_WORDS_H
#define LOAD_WORDS_H

#include "base/problem.h"

enum {
    WORD_SIZE = 2 * ID_SIZE
};

typedef struct {
    const char *start, *end; /* of the line */
    const char *cursor;
    const char *word; /* where the last word read began */
    Place place;
    Problems *problems;
} Words;

/* The place of a byte of the line. */
Place words_place(const Words *words, const char *at);

/* At the last word read. Returns false. */
bool words_error(const Words *words, const char *format, ...) PRINTF_LIKE(2, 3);

/* Moves to the next thing that is not a space, and returns its first byte, or 0. */
char words_peek(Words *words);

/* Whether anything but a comment is left. */
bool words_remain(Words *words);

/* In lower case, and empty if none is left. It stops before '|', '>' and '=', each a word. */
void words_next(Words *words, char word[WORD_SIZE]);

/* Reads the next word only if it is one of `names`, which ends with NULL. Returns NONE if not. */
int words_accept(Words *words, const char *const names[]);

/* `what` names the thing expected. The choice is NONE after an error. */
int words_choice(Words *words, const char *what, const char *const names[]);
bool words_name(Words *words, const char *what, char name[ID_SIZE]);
bool words_number(Words *words, const char *what, int low, int high, int *number);
bool words_glyph(Words *words, char *glyph); /* a space for any kind of blank */
bool words_finish(Words *words);

/* The line "format N", which starts `what`, such as "a level". */
bool words_format(Words *words, const char *what, int newest);

/* Walks a drawn row's glyphs from the cursor. Tabs count from the line's start, as in an editor. */
typedef struct {
    Words *words;
    int gutter, next; /* columns of the line */
    int column;       /* of the row */
    char glyph;
    bool failed;
} RowScan;

RowScan words_scan_row(Words *words);
bool words_scan_next(RowScan *scan); /* skips blanks; false at the end, or once it has failed */

#endif
