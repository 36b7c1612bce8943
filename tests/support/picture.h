/* A snapshot drawn on a canvas, and questions about what shows there. */
#ifndef TESTS_SUPPORT_PICTURE_H
#define TESTS_SUPPORT_PICTURE_H

#include "draw/fight.h"
#include "match/match.h"

typedef struct {
    Snapshot snapshot;
    Scene scene;
    FightLook look;
    Canvas *canvas;
} View;

/* A match as it stands, with flashes on and no scenery. There is one view at a time. */
View *view_of(const Match *match, int width, int height);

/* Draws it afresh, after a change to its snapshot, scene or look. */
void view_draw(View *view);

/* The rows, each ending in a newline. It lasts until the next call. */
const char *canvas_screen(const Canvas *canvas);

/* Where the text first shows, with a width of 0 if it does not. */
Area canvas_find(const Canvas *canvas, const char *text);

int canvas_count(const Canvas *canvas, Area area, uint32_t code);

#define ASSERT_SHOWS(canvas, text)                                                                 \
    ck_assert_msg(canvas_find(canvas, text).width > 0, "no \"%s\" on:\n%.3600s", text,             \
                  canvas_screen(canvas))
#define ASSERT_LACKS(canvas, text)                                                                 \
    ck_assert_msg(canvas_find(canvas, text).width == 0, "\"%s\" on:\n%.3600s", text,               \
                  canvas_screen(canvas))

#endif
