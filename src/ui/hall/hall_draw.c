/* The hall's picture: the menu, who is here and what they are doing, and the standings. */
#include "ui/hall/hall_ui.h"

#include "draw/lettering.h"
#include "draw/widgets.h"
#include "ui/menu.h"

#include <stdio.h>

enum {
    MENU_WIDTH = 22,
    STANDINGS_WIDTH = 26,
    WIDEST = 120,
    RATING_COLUMNS = 5,
    DOT_TICKS = 20,
};

static const char *const ABOUT[HALL_ENTRIES] = {
    "Fight the next visitor who wants a match. You can play while you wait.",
    "The CPU, the dojo, the ladder, or two on this keyboard. You stay queued.",
    "Train against a dummy in the lab. You stay queued.",
    "Open any match in the lab: step, take over a seat, and solve a moment.",
    "Change the name that the others see.",
    "Leave the hall.",
};

static const char *doing(const HallUi *hall, const Visitor *visitor, Style *style)
{
    const Visitor *own = hall_visitor(hall, hall->visit->id);
    *style = LOOK_QUIET;
    if (visitor->foreign)
        return "other release";
    if (visitor->challenges == hall->visit->id) {
        *style = BADGE(COLOUR_ORANGE);
        return "challenges you";
    }
    if (own && own->challenges == visitor->id)
        return "challenged";
    *style = PLAIN(visitor->room ? COLOUR_RED : COLOUR_GREEN);
    if (visitor->room)
        return "fighting";
    return visitor->queued ? "queued" : "";
}

static void draw_visitors(const HallUi *hall, Canvas *canvas, Area box)
{
    char title[NAME_SIZE];
    snprintf(title, sizeof title, "Here: %d", hall->count);
    const Area inside = widget_panel(canvas, box, title);
    const Visitor *chosen = hall_visitor(hall, hall->chosen);
    const int first =
        widget_scroll(chosen ? (int)(chosen - hall->visitors) : 0, hall->count, inside.height);
    for (int row = 0; row < inside.height && first + row < hall->count; row++) {
        const Visitor *visitor = &hall->visitors[first + row];
        Style style;
        const char *state = doing(hall, visitor, &style);
        const int y = inside.y + row;
        const int taken = widget_text_right(canvas, inside.x + inside.width, y, style, state);
        if (visitor->rating != NONE)
            canvas_printf(canvas, inside.x, y, LOOK_QUIET, "%4d", visitor->rating);
        style = visitor->id == hall->visit->id ? LOOK_KEY : LOOK_TEXT;
        canvas_text_fit(canvas, inside.x + RATING_COLUMNS, y,
                        inside.width - RATING_COLUMNS - taken - 1,
                        visitor == chosen ? BADGE(COLOUR_YELLOW) : style, visitor->handle);
    }
    if (hall->count == 1)
        widget_wrapped(canvas, (Area){ inside.x, inside.y + 2, inside.width, inside.height - 2 },
                       LOOK_QUIET, "Nobody else yet. Join the queue, and warm up while you wait.");
}

static void draw_fights(const HallUi *hall, Canvas *canvas, Area box)
{
    const Area inside = widget_panel(canvas, box, "Fights");
    const int right = inside.x + inside.width;
    const Area clip = canvas_confine(canvas, inside);
    int y = inside.y;
    for (const Visitor *host = hall->visitors;
         host < hall->visitors + hall->count && y < inside.y + inside.height; host++) {
        const Visitor *guest =
            host->room && host->seat == 0 ? hall_visitor(hall, host->opponent) : NULL;
        if (!guest)
            continue;
        int x = inside.x + canvas_text_fit(canvas, inside.x, y, inside.width,
                                           BOLD(widget_team_colour(0)), host->handle);
        if (x + canvas_text_width(canvas, " v ") + canvas_text_width(canvas, guest->handle) >
            right) {
            x = inside.x;
            y++;
        }
        x += canvas_text(canvas, x, y, LOOK_QUIET, " v ");
        canvas_text_fit(canvas, x, y++, right - x, BOLD(widget_team_colour(1)), guest->handle);
    }
    canvas_clip(canvas, clip);
    if (y == inside.y)
        canvas_text(canvas, inside.x, y, LOOK_QUIET, "None now.");
}

static void draw_standings(const HallUi *hall, Canvas *canvas, Area box)
{
    const Area inside = widget_panel(canvas, box, "Standings");
    for (int row = 0; row < int_min(hall->ranked, inside.height); row++) {
        const Ranked *player = &hall->ranking[row];
        const Style style = player->player == hall->visit->player ? LOOK_KEY : LOOK_TEXT;
        const int y = inside.y + row;
        canvas_printf(canvas, inside.x, y, row == 0 ? BOLD(COLOUR_ORANGE) : LOOK_QUIET, "%2d",
                      row + 1);
        canvas_text_fit(canvas, inside.x + 3, y, inside.width - 3 - RATING_COLUMNS, style,
                        player->handle);
        canvas_printf(canvas, inside.x + inside.width - RATING_COLUMNS, y, style, "%5d",
                      player->rating);
    }
    if (hall->ranked == 0)
        canvas_text(canvas, inside.x, inside.y, LOOK_QUIET, "No rated match yet.");
}

static const char *about_the_cursor(const HallUi *hall)
{
    const Visitor *chosen = hall_visitor(hall, hall->chosen);
    if (!chosen && hall->challenger)
        return "You are challenged. Right, then Enter, accepts.";
    if (!chosen && hall->queued && hall->entry == HALL_QUEUE)
        return "You are called when someone comes, wherever you are. Enter leaves the queue.";
    if (!chosen)
        return ABOUT[hall->entry];
    if (chosen->foreign)
        return "You cannot meet one who runs another release.";
    if (chosen->room)
        return "Enter watches this fight.";
    return chosen->challenges == hall->visit->id ? "Enter accepts the challenge."
                                                 : "Enter challenges this visitor.";
}

void hall_draw(App *app, void *self, Canvas *canvas)
{
    const HallUi *hall = self;
    const Visitor *own = hall_visitor(hall, hall->visit->id);
    const int size = lettering_size("THE HALL", canvas->width, canvas->height / 4);
    const int top = (LETTERING_ROWS + 1) * size;
    const int width = int_min(canvas->width, WIDEST);
    const Area body = { (canvas->width - width) / 2, top, width, canvas->height - top - 2 };
    lettering_draw(canvas, canvas->width / 2, 0, &LETTERING_FIERY(size), "THE HALL");

    char waiting[NAME_SIZE];
    snprintf(waiting, sizeof waiting, "In the queue%.*s", app->ticks / DOT_TICKS % 4, "...");
    const MenuItem items[HALL_ENTRIES] = {
        { own && own->queued ? waiting : "Find a fight", NULL },
        { "Play meanwhile", NULL },
        { "Training", NULL },
        { "Replays", NULL },
        { "Handle", NULL },
        { "Leave", NULL },
    };
    const int menu_rows = HALL_ENTRIES + 2;
    menu_draw(canvas, widget_panel(canvas, (Area){ body.x, body.y, MENU_WIDTH, menu_rows }, NULL),
              items, HALL_ENTRIES, hall_visitor(hall, hall->chosen) ? NONE : hall->entry);
    draw_fights(hall, canvas,
                (Area){ body.x, body.y + menu_rows, MENU_WIDTH, body.height - menu_rows });
    draw_visitors(
        hall, canvas,
        (Area){ body.x + MENU_WIDTH, body.y, width - MENU_WIDTH - STANDINGS_WIDTH, body.height });
    draw_standings(
        hall, canvas,
        (Area){ body.x + width - STANDINGS_WIDTH, body.y, STANDINGS_WIDTH, body.height });
    canvas_text_centred(canvas, canvas->width / 2, canvas->height - 2, LOOK_TEXT,
                        about_the_cursor(hall));
    widget_hints_centred(canvas, canvas->width / 2, canvas->height - 1,
                         "[↑↓] move   [←→] menu or visitors   [Enter] choose   [?] keys");
}
