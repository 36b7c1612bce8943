#include "ui/online/net_draw.h"

#include "draw/widgets.h"
#include "ui/menu.h"

#include <stdio.h>

enum {
    PANEL_WIDTH = 66,
    PANEL_ROWS = 14,
    GAUGE_WIDTH = 30,
    FAIR_PING = 80,
    POOR_PING = 160,
    LINE_SIZE = 128,
    DOT_TICKS = 20,
    BOX_TOP = 5,
};

static int net_draw_ping(Canvas *canvas, int x, int y, int ping)
{
    const Colour usual = ping < FAIR_PING ? COLOUR_GREEN : COLOUR_YELLOW;
    const int width = canvas_text(canvas, x, y, LOOK_QUIET, "ping ");
    return width + canvas_printf(canvas, x + width, y, PLAIN(ping < POOR_PING ? usual : COLOUR_RED),
                                 "%d ms", ping);
}

static int net_draw_tag(Canvas *canvas, int x, int y, const Room *room, int seat)
{
    const int32_t team = room->lobby.seats[seat].team;
    return canvas_printf(canvas, x, y, BADGE(widget_team_colour(team ? team - 1 : seat)), " P%d ",
                         seat + 1);
}

static void net_draw_seats(Canvas *canvas, Area area, const Room *room, const char *dots)
{
    for (int seat = 0; seat < room->seat_count; seat++) {
        const LobbySeat *place = &room->lobby.seats[seat];
        const int y = area.y + seat;
        const int x = area.x + net_draw_tag(canvas, area.x, y, room, seat) + 2;
        if (seat == room->seat)
            canvas_text(canvas, x, y, LOOK_STRONG, "You");
        else if (place->state < SEAT_CHOOSING)
            canvas_printf(canvas, x, y, LOOK_QUIET, "%s%s",
                          place->state == SEAT_EMPTY ? "Waiting for a player" : "Getting the rules",
                          dots);
        else
            canvas_text(canvas, x, y, LOOK_TEXT, seat == 0 ? "The host" : "Here");
        if (seat > 0 && place->state >= SEAT_CHOOSING)
            net_draw_ping(canvas, x + 12, y, place->ping);
    }
}

static void net_draw_invitation(Canvas *canvas, Area area, const Netplay *netplay)
{
    const char *code = netplay->options.room.code;
    Text command = { 0 };
    text_printf(&command, "ringside join %s", netplay->reachable);
    if (code)
        text_printf(&command, " --code %s", code);
    canvas_printf(canvas, area.x, area.y, LOOK_TEXT,
                  "Listening on %s (UDP). Others join with:", netplay->address);
    widget_wrapped(canvas, (Area){ area.x + 2, area.y + 2, area.width - 2, 2 }, LOOK_KEY,
                   text_string(&command));
    text_free(&command);
}

void net_draw_waiting(Canvas *canvas, const Netplay *netplay, Ticks ticks)
{
    static const char *const TITLES[] = { "Hosting", "Joining", "Watching" };
    const Room *room = netplay->room;
    const char *dots = &"..."[3 - ticks / DOT_TICKS % 4];
    if (netplay->local) {
        const Area box = form_draw_panel(canvas, "A match", PANEL_WIDTH, 3, "[Esc] leave");
        canvas_printf(canvas, box.x, box.y + 1, LOOK_STRONG, "%s against %s%s",
                      netplay->options.handles[0], netplay->options.handles[1], dots);
        return;
    }
    Area inside =
        form_draw_panel(canvas, TITLES[room->options.role], PANEL_WIDTH, PANEL_ROWS, "[Esc] leave");
    const Area clip = canvas_confine(canvas, inside);
    const int foot = inside.y + inside.height - 1;
    inside.y++;
    if (room->options.role == ROLE_HOST) {
        net_draw_invitation(canvas, inside, netplay);
    } else if (room->phase == ROOM_CONNECTING) {
        canvas_printf(canvas, inside.x, inside.y, LOOK_TEXT, "Calling %s%s", netplay->address,
                      dots);
    } else if (room->phase == ROOM_LOADING) {
        canvas_printf(canvas, inside.x, inside.y, LOOK_TEXT, "Getting the host's rules%s", dots);
        widget_gauge(canvas, inside.x, inside.y + 2, GAUGE_WIDTH, LOOK_KEY,
                     (int32_t)room->bundle.length, room->welcome.data_size);
    } else {
        canvas_printf(canvas, inside.x, inside.y, LOOK_TEXT, "Connected to %s.", netplay->address);
        canvas_text(canvas, inside.x, inside.y + 2, LOOK_TEXT,
                    "Fighters are chosen once every seat is taken.");
    }
    inside.y += 5;
    if (room->phase == ROOM_LOBBY)
        net_draw_seats(canvas, inside, room, dots);
    canvas_text(canvas, inside.x, foot, LOOK_QUIET, "Traffic is not encrypted.");
    canvas_clip(canvas, clip);
}

/* Who this side is, its ping, and the audience. Returns the column after the ping. */
static int net_draw_link(Canvas *canvas, const Room *room, int y)
{
    int x = 1;
    if (y > 0)
        canvas_fill(canvas, (Area){ 0, y, canvas->width, 1 }, LOOK_TEXT, ' ');
    if (room->seat == NONE) {
        x += canvas_text(canvas, x, y, BADGE(COLOUR_DEFAULT), " WATCHING ");
    } else {
        x += canvas_text(canvas, x, y, LOOK_QUIET, "You are ");
        x += net_draw_tag(canvas, x, y, room, room->seat);
    }
    if (room->lobby.watchers > 0) {
        char text[LINE_SIZE];
        snprintf(text, sizeof text, "%d watching", room->lobby.watchers);
        widget_text_right(canvas, canvas->width - 1, y, LOOK_QUIET, text);
    }
    x += 3;
    return room->phase == ROOM_ENDED ? x : x + net_draw_ping(canvas, x, y, room_ping(room)) + 3;
}

void net_draw_status(Canvas *canvas, const Netplay *netplay)
{
    const Room *room = netplay->room;
    const char *const *handles = netplay->options.handles;
    const Rollback *rollback = &room->rollback;
    const int y = canvas->height - 1;
    const int x = net_draw_link(canvas, room, y);
    const Ticks backlog = rollback_known(rollback) - rollback_position(rollback);
    if (room->phase != ROOM_FIGHT)
        return;
    if (netplay->local && backlog <= TICKS_PER_SECOND)
        canvas_printf(canvas, x, y, LOOK_STRONG, "%s against %s", handles[0], handles[1]);
    else if (room->seat != NONE)
        canvas_printf(canvas, x, y, LOOK_QUIET, "delay %d   rollback %d", rollback->delay,
                      room->depth);
    else if (backlog > TICKS_PER_SECOND)
        canvas_text(canvas, x, y, LOOK_KEY, "catching up");
}

void net_draw_lobby_line(Canvas *canvas, const Room *room, bool rematch)
{
    /* The select screen has room only beside its title. */
    const int y = rematch ? canvas->height - 1 : 0;
    int x = net_draw_link(canvas, room, y);
    int ready = 0;
    for (int seat = 0; rematch && seat < room->seat_count; seat++) {
        if (seat != room->seat && room->lobby.seats[seat].state == SEAT_READY) {
            x += net_draw_tag(canvas, x, y, room, seat) + 1;
            ready++;
        }
    }
    if (ready > 0)
        canvas_text(canvas, x, y, LOOK_STRONG, ready > 1 ? "want a rematch" : "wants a rematch");
}

/* Above the fighters' heads, since the fight may be going on. */
static void net_draw_box(Canvas *canvas, const char *text)
{
    const int width = canvas_text_width(canvas, text) + 4;
    const Area box = { (canvas->width - width) / 2, BOX_TOP, width, 3 };
    canvas_box(canvas, box, BOLD(COLOUR_YELLOW));
    widget_hints_centred(canvas, box.x + width / 2, box.y + 1, text);
}

void net_draw_awaited(Canvas *canvas, const Room *room)
{
    Millis left = 0;
    const int seat = room_awaited(room, &left);
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "Waiting for P%d. Giving up in [%d] s", seat + 1,
             int_max((int)(left / 1000), 0) + 1);
    if (room->phase == ROOM_DESYNC)
        net_draw_box(canvas, "The two sides disagree. Finding where");
    else if (seat != NONE)
        net_draw_box(canvas, text);
}

void net_draw_question(Canvas *canvas, const Netplay *netplay)
{
    const Room *room = netplay->room;
    const bool fighting = room->seat != NONE && room->phase == ROOM_FIGHT;
    if (netplay->local && fighting)
        net_draw_box(canvas, "Leave, and lose the match?  [Y] leave  [Esc] stay");
    else if (room->seat == 0 || fighting)
        net_draw_box(canvas, "Leave, and end it for everyone?  [Y] leave  [Esc] stay");
    else
        net_draw_box(canvas, "Leave?  [Y] leave  [Esc] stay");
}

void net_draw_ending(Canvas *canvas, const Netplay *netplay)
{
    const Room *room = netplay->room;
    const Problem *problem = problems_worst(&netplay->problems);
    char line[PROBLEM_LINE_SIZE];
    Text more = { 0 };
    if (problem)
        text_add(&more, problem_format(problem, line));
    else if (netplay->replay[0])
        text_printf(&more, "The replay is in %s", netplay->replay);
    const int width = PANEL_WIDTH - 4;
    const int rows = widget_wrapped_rows(canvas, width, room->ending);
    const int more_rows = more.length ? widget_wrapped_rows(canvas, width, more.bytes) + 1 : 0;
    const Area box = widget_centred(widget_whole(canvas), PANEL_WIDTH, rows + more_rows + 5);
    const Area inside = widget_panel(canvas, box, room->match ? "Disconnected" : "No match");
    widget_wrapped(canvas, (Area){ inside.x, inside.y + 1, width, rows }, LOOK_STRONG,
                   room->ending);
    widget_wrapped(canvas, (Area){ inside.x, inside.y + rows + 2, width, more_rows }, LOOK_TEXT,
                   text_string(&more));
    widget_hints_centred(canvas, box.x + box.width / 2, inside.y + inside.height - 1,
                         "[Enter] close");
    text_free(&more);
}
