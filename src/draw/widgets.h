/* The small pieces that screens are made of, and the styles that they share. */
#ifndef DRAW_WIDGETS_H
#define DRAW_WIDGETS_H

#include "term/canvas.h"

#define PLAIN(colour) ((Style){ .fg = (colour) })
#define BOLD(colour) ((Style){ .fg = (colour), .flags = STYLE_BOLD })
#define BADGE(colour) ((Style){ .fg = (colour), .flags = STYLE_BOLD | STYLE_REVERSE })

#define LOOK_TEXT PLAIN(COLOUR_DEFAULT)
#define LOOK_STRONG BOLD(COLOUR_DEFAULT)
#define LOOK_QUIET PLAIN(COLOUR_GREY)
#define LOOK_FAINT ((Style){ .fg = COLOUR_DARK })
#define LOOK_KEY BOLD(COLOUR_YELLOW)

/* For canvas_erase. */
#define GROUND_BLACK NUMBERED(232)
#define GROUND_DARK NUMBERED(233)
#define GROUND_RAISED NUMBERED(235)

/* Teams count from 0. Without teams, each seat is its own. */
Colour widget_team_colour(int32_t team);

Area widget_whole(const Canvas *canvas);
Area widget_centred(Area within, int width, int height);

/* A cleared box with a title, which may be NULL. Returns the room inside its margin. */
Area widget_panel(Canvas *canvas, Area area, const char *title);

/* Breaks text at spaces to fit the area. Both return the rows that the whole text needs. */
int widget_wrapped(Canvas *canvas, Area area, Style style, const char *text);
int widget_wrapped_rows(const Canvas *canvas, int width, const char *text);

/* Text that ends just before column `right`. Returns its width. */
int widget_text_right(Canvas *canvas, int right, int y, Style style, const char *text);

/* A line such as "[Enter] choose  [Esc] back", with what is in brackets drawn as a key and the
 * brackets left out. "[[]" and "[]]" are the bracket keys. Each returns its width. */
int widget_hints(Canvas *canvas, int x, int y, const char *hints);
int widget_hints_width(Canvas *canvas, const char *hints);
int widget_hints_centred(Canvas *canvas, int centre, int y, const char *hints);

/* A thin gauge that fills from the left, or from the right if `width` is negative. */
void widget_gauge(Canvas *canvas, int x, int y, int width, Style style, int32_t value,
                  int32_t full);

/* How many of `cells` a value fills: at least one unless it is 0, and all only when it is full. */
int widget_share(int32_t value, int32_t full, int cells);

typedef struct {
    char text[16];
} ClockText;

/* "1:07", or "1:07.4" with tenths. */
ClockText widget_clock(Ticks ticks, bool tenths);

/* The top of the ring's mat, and of a level's ground. */
uint32_t widget_floor_glyph(const Canvas *canvas);

/* The first of `count` items to show in so many rows, with the cursor as near the middle as it can
 * be. */
int widget_scroll(int cursor, int count, int rows);

#endif
