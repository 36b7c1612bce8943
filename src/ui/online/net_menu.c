#include "ui/online/net_menu.h"

#include "base/number.h"
#include "ui/menu.h"
#include "ui/online/net_screen.h"
#include "ui/prompt.h"
#include "ui/screen.h"

#include <stdio.h>
#include <string.h>

typedef enum {
    ROW_START,
    ROW_PLAYERS,
    ROW_REACH,
    ROW_DELAY,
    ROW_ADDRESS, /* from here on, rows are typed into */
    ROW_PORT,
    ROW_CODE,
    ROW_KINDS
} Row;

enum {
    SHOWN_LETTERS = 30,
    VALUE_SIZE = SHOWN_LETTERS + 8,
    TWO_TEAMS = 3, /* in PLAYERS */
};

static const char *const PLAYERS[] = { "2", "3", "4", "2 against 2" };

static const struct {
    const char *label;
    const char *about;
    size_t size; /* of what can be typed */
    const char *empty;
} ROWS[ROW_KINDS] = {
    [ROW_START] = { "Start", "The host's rules and art are used on every side.", 0, NULL },
    [ROW_PLAYERS] = { "Players", "One at each terminal. You are P1.", 0, NULL },
    [ROW_REACH] = { "Open to", "SSH logins to this machine need no more than this machine.", 0,
                    NULL },
    [ROW_DELAY] = { "Input delay", "More delay means fewer corrections. Auto goes by the ping.", 0,
                    NULL },
    [ROW_ADDRESS] = { "Address", "Type what the host's screen shows: HOST or HOST:PORT.",
                      ADDRESS_TEXT_SIZE, "type it here" },
    [ROW_PORT] = { "Port", "Type a UDP port, or leave it empty for any that is free.",
                   sizeof "65535", "any" },
    [ROW_CODE] = { "Join code", "Type the word that the host asks of those who come, if any.",
                   WIRE_CODE_SIZE, "none" },
};

static const struct {
    const char *label;
    const char *about;
    int count;
    Row rows[ROW_KINDS];
} PAGES[] = {
    [ROLE_HOST] = { "Host a match",
                    "Open a match for others to join. Your rules are the ones played.",
                    6,
                    { ROW_START, ROW_PLAYERS, ROW_REACH, ROW_PORT, ROW_CODE, ROW_DELAY } },
    [ROLE_GUEST] = { "Join a match",
                     "Take a seat in a match that someone is hosting.",
                     4,
                     { ROW_ADDRESS, ROW_CODE, ROW_DELAY, ROW_START } },
    [ROLE_WATCHER] = { "Watch a match",
                       "Look on, even at a match that has begun.",
                       3,
                       { ROW_ADDRESS, ROW_CODE, ROW_START } },
};

typedef struct {
    int role;
    bool open; /* that role's page, and not the list of roles */
    int cursor;
    int players;
    int local;
    int delay; /* one more than the ticks; 0 is automatic */
    char typed[ROW_KINDS][ADDRESS_TEXT_SIZE];
} NetMenu;

static bool net_menu_options(const NetMenu *menu, NetplayOptions *options, Problems *problems)
{
    const char *code = menu->typed[ROW_CODE];
    const char *port = menu->typed[ROW_PORT];
    options->room = (RoomOptions){ .role = (Role)menu->role,
                                   .code = code[0] ? code : NULL,
                                   .delay = menu->delay - 1,
                                   .seat_count = int_min(menu->players + 2, MAX_SEATS) };
    for (int seat = 0; menu->players == TWO_TEAMS && seat < MAX_SEATS; seat++)
        options->room.teams[seat] = seat % 2 + 1;
    if (code[0] && !address_check_code(code, problems))
        return false;
    options->address.port = DEFAULT_PORT;
    if (menu->role != ROLE_HOST)
        return address_parse(menu->typed[ROW_ADDRESS], &options->address, problems);
    uint64_t number = 0;
    if (port[0] && (!number_parse_unsigned(port, &number) || number > MAX_PORT))
        return problems_error(problems, NOWHERE, NULL, "A port is a number up to %d.", MAX_PORT);
    options->address.port = (int)number;
    return address_parse(menu->local ? "127.0.0.1" : "0.0.0.0", &options->address, problems);
}

static void net_menu_start(App *app, const NetMenu *menu)
{
    NetplayOptions options = { 0 };
    Netplay *netplay = NULL;
    if (net_menu_options(menu, &options, &app->problems)) {
        options.room.seed = app->seed++;
        netplay = netplay_open(&options, app->data, net_now(), &app->problems);
    }
    if (netplay) {
        problems_clear(&app->problems);
        app_dismiss_notice(app);
        net_screen_run(app, netplay);
    } else {
        app_notice(app, "%s", problems_worst(&app->problems)->message);
        problems_clear(&app->problems);
    }
    netplay_close(netplay);
}

/* Addresses and codes are ASCII, with no spaces. */
static bool net_menu_type(char *text, size_t size, Key key)
{
    if (key > ' ' && key <= KEYS_BACKSPACE)
        prompt_type(text, size, key);
    return key >= ' ' && key <= KEYS_BACKSPACE;
}

static bool net_menu_page_event(App *app, NetMenu *menu, const TermEvent *event)
{
    const Row row = PAGES[menu->role].rows[menu->cursor];
    const NavAction action = menu_nav(&app->keyboard.bindings, event).action;
    if (row >= ROW_ADDRESS && net_menu_type(menu->typed[row], ROWS[row].size, key_typed(event)))
        return true;
    if (action == NAV_BACK)
        menu->open = false;
    else if (action == NAV_CHOOSE && (row == ROW_START || row >= ROW_ADDRESS))
        net_menu_start(app, menu);
    else if (row == ROW_PLAYERS)
        menu->players = menu_cycle(menu->players, COUNT_OF(PLAYERS), action);
    else if (row == ROW_REACH)
        menu->local = menu_cycle(menu->local, 2, action);
    else if (row == ROW_DELAY)
        menu->delay = menu_cycle(menu->delay, ROLLBACK_MAX_DELAY + 2, action);
    menu->cursor = menu_move(menu->cursor, PAGES[menu->role].count, action);
    return action != NAV_NONE;
}

static bool net_menu_event(App *app, void *self, const TermEvent *event)
{
    NetMenu *menu = self;
    if (menu->open)
        return net_menu_page_event(app, menu, event);
    const NavAction action = menu_nav(&app->keyboard.bindings, event).action;
    menu->role = menu_move(menu->role, COUNT_OF(PAGES), action);
    menu->open = action == NAV_CHOOSE;
    menu->cursor = 0;
    if (action == NAV_BACK)
        app_leave(app);
    return action != NAV_NONE;
}

static const char *net_menu_value(const NetMenu *menu, Row row, bool chosen, char value[VALUE_SIZE])
{
    const char *typed = menu->typed[row];
    const size_t length = strlen(typed);
    if (row == ROW_START)
        return NULL;
    if (row == ROW_PLAYERS)
        return PLAYERS[menu->players];
    if (row == ROW_REACH)
        return menu->local ? "this machine only" : "the network";
    if (row == ROW_DELAY && menu->delay == 0)
        return "auto";
    if (row == ROW_DELAY)
        snprintf(value, VALUE_SIZE, "%d tick%s", menu->delay - 1, menu->delay == 2 ? "" : "s");
    else if (length == 0)
        return ROWS[row].empty;
    else
        snprintf(value, VALUE_SIZE, "%.*s%s", SHOWN_LETTERS,
                 typed + (length > SHOWN_LETTERS ? length - SHOWN_LETTERS : 0), chosen ? "_" : "");
    return value;
}

static void net_menu_draw(App *app, void *self, Canvas *canvas)
{
    const NetMenu *menu = self;
    MenuItem items[ROW_KINDS];
    char values[ROW_KINDS][VALUE_SIZE];
    (void)app;
    if (!menu->open) {
        for (int i = 0; i < COUNT_OF(PAGES); i++)
            items[i] = (MenuItem){ PAGES[i].label, NULL };
        form_draw(canvas, "Online", items, COUNT_OF(PAGES), menu->role, PAGES[menu->role].about);
        return;
    }
    const Row *rows = PAGES[menu->role].rows;
    for (int i = 0; i < PAGES[menu->role].count; i++)
        items[i] = (MenuItem){ ROWS[rows[i]].label,
                               net_menu_value(menu, rows[i], i == menu->cursor, values[i]) };
    form_draw(canvas, PAGES[menu->role].label, items, PAGES[menu->role].count, menu->cursor,
              ROWS[rows[menu->cursor]].about);
}

void net_menu_run(App *app)
{
    NetMenu menu = { .role = ROLE_HOST };
    snprintf(menu.typed[ROW_PORT], ADDRESS_TEXT_SIZE, "%d", DEFAULT_PORT);
    screen_run(app, &(Screen){ .self = &menu, .event = net_menu_event, .draw = net_menu_draw });
}
