#include "ui/setup_screen.h"

#include "base/names.h"
#include "draw/stage.h"
#include "load/overridden.h"
#include "ui/app.h"
#include "ui/menu.h"
#include "ui/play_screen.h"
#include "ui/screen.h"
#include "ui/select_screen.h"

#include <stdio.h>

enum {
    RULES_ABOUT_SIZE = 256
};

typedef enum {
    ROW_START,
    ROW_RULES,
    ROW_STAGE,
    ROW_SEATS,
    ROW_TEAMS,
    ROW_FIRST_SEAT,
    MAX_ROWS = ROW_FIRST_SEAT + MAX_SEATS
} Row;

static const struct {
    const char *name;
    int32_t level; /* NONE for a person */
} PLAYERS[] = {
    { "Human", NONE },   { "CPU: beginner", 0 },
    { "CPU: easy", 25 }, { "CPU: normal", CPU_DEFAULT_LEVEL },
    { "CPU: hard", 75 }, { "CPU: champion", CPU_TOP_LEVEL },
};

static const struct {
    int seat_count; /* 0 for any */
    const char *name;
    int32_t teams[MAX_SEATS];
} TEAMS[] = {
    { 0, "none", { 0 } },
    { 3, "P1 P2 v P3", { 1, 1, 2 } },
    { 3, "P1 P3 v P2", { 1, 2, 1 } },
    { 3, "P1 v P2 P3", { 1, 2, 2 } },
    { 4, "P1 P3 v P2 P4", { 1, 2, 1, 2 } },
    { 4, "P1 P2 v P3 P4", { 1, 1, 2, 2 } },
    { 4, "P1 v P2 P3 P4", { 1, 2, 2, 2 } },
};

static const char *const ABOUT[] = {
    [ROW_STAGE] = "The backdrop, which changes nothing in the fight.",
    [ROW_SEATS] = "Two to four fighters share the ring.",
    [ROW_TEAMS] = "With three or four fighters, they can fight in teams.",
    [ROW_FIRST_SEAT] = "A third and a fourth person need keys: bind them in Settings.",
};

typedef struct {
    Lineup *lineup;
    int cursor;
    bool rules_borrowed; /* the rest of the menu goes back to the default rules */
    char about_rules[RULES_ABOUT_SIZE];
} SetupScreen;

static int setup_player(const LineupSeat *seat)
{
    int player = 0;
    for (int i = 1; seat->cpu && i < COUNT_OF(PLAYERS); i++)
        if (PLAYERS[i].level <= seat->spec.level)
            player = i;
    return player;
}

static int setup_teams(const Lineup *lineup)
{
    for (int i = 1; i < COUNT_OF(TEAMS); i++) {
        bool same = TEAMS[i].seat_count == lineup->seat_count;
        for (int seat = 0; seat < lineup->seat_count; seat++)
            same &= TEAMS[i].teams[seat] == lineup->seats[seat].team;
        if (same)
            return i;
    }
    return 0;
}

static void setup_set_teams(Lineup *lineup, int teams)
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        lineup->seats[seat].team = TEAMS[teams].teams[seat];
}

static void setup_change_teams(Lineup *lineup, NavAction action)
{
    int teams = setup_teams(lineup);
    do
        teams = menu_cycle(teams, COUNT_OF(TEAMS), action);
    while (teams != 0 && TEAMS[teams].seat_count != lineup->seat_count);
    setup_set_teams(lineup, teams);
}

static const char *setup_rules_name(const App *app)
{
    return app->options.rules ? app->options.rules : "default";
}

/* A layer that does not load is passed over, so that it cannot block those after it. */
static void setup_change_rules(App *app, SetupScreen *screen, NavAction action)
{
    char names[MAX_RULE_SETS][ID_SIZE];
    const int count = data_options_rule_sets(&app->options, names);
    int current = 0;
    for (int i = 0; i < count; i++)
        if (names_equal(names[i], setup_rules_name(app)))
            current = i;
    int next = menu_cycle(current, count, action);
    while (next != current && !app_use_rules(app, names[next]))
        next = menu_cycle(next, count, action);
    if (next == current)
        return;
    screen->rules_borrowed = false;
    data_options_about_rules(&app->options, screen->about_rules, RULES_ABOUT_SIZE);
    snprintf(app->settings.rules, ID_SIZE, "%s", names[next]);
    if (file_keeps_user_files())
        settings_save(&app->settings, app->settings.rules, &app->problems);
    app_report(app);
}

/* Switches to the remembered rules, unless --rules or an earlier choice has named some. */
static bool setup_borrow_rules(App *app)
{
    char folder[PATH_SIZE];
    DataOptions options = app->options;
    options.rules = app->settings.rules[0] ? app->settings.rules : VERSUS_RULES;
    /* They may be a rule set of some other --data folder. */
    if (data_options_has_rules(&options) && !data_options_rules_folder(&options, folder))
        options.rules = VERSUS_RULES;
    if (app->options.rules || !data_options_rules_folder(&options, folder) ||
        !app_use_rules(app, options.rules))
        return false;
    if (!overridden_hides_rules(&app->data->sources) || !app_use_rules(app, NULL))
        return true;
    app_notice(app, "Default rules: your --data folder hides numbers of the %s rules.",
               options.rules);
    return false;
}

static const char *setup_stage_name(const App *app)
{
    const Backdrop *stage = backdrop_find(&app->data->art->backdrops, app->stage);
    return stage ? stage->name : "random";
}

static void setup_change_stage(App *app, NavAction action)
{
    const Backdrops *stages = &app->data->art->backdrops;
    const Backdrop *stage = backdrop_find(stages, app->stage);
    const int next =
        menu_cycle(stage ? (int)(stage - stages->list) + 1 : 0, stages->count + 1, action);
    text_clean(app->stage, sizeof app->stage, next > 0 ? stages->list[next - 1].id : "");
}

static void setup_change(App *app, SetupScreen *screen, NavAction action)
{
    Lineup *lineup = screen->lineup;
    const int row = screen->cursor;
    if (row == ROW_RULES) {
        setup_change_rules(app, screen, action);
    } else if (row == ROW_STAGE) {
        setup_change_stage(app, action);
    } else if (row == ROW_SEATS) {
        lineup->seat_count = 2 + menu_cycle(lineup->seat_count - 2, MAX_SEATS - 1, action);
        setup_set_teams(lineup, 0);
    } else if (row == ROW_TEAMS) {
        setup_change_teams(lineup, action);
    } else if (row >= ROW_FIRST_SEAT) {
        LineupSeat *seat = &lineup->seats[row - ROW_FIRST_SEAT];
        const int player = menu_cycle(setup_player(seat), COUNT_OF(PLAYERS), action);
        seat->cpu = player != 0;
        seat->spec.level = seat->cpu ? PLAYERS[player].level : CPU_DEFAULT_LEVEL;
    }
}

static bool setup_event(App *app, void *self, const TermEvent *event)
{
    SetupScreen *screen = self;
    const NavAction action = menu_nav(&app->keyboard.bindings, event).action;
    screen->cursor = menu_move(screen->cursor, ROW_FIRST_SEAT + screen->lineup->seat_count, action);
    if (action == NAV_BACK) {
        app_leave(app);
    } else if (action == NAV_CHOOSE && screen->cursor == ROW_START) {
        if (select_screen_run(app, screen->lineup)) {
            play_screen_run(app, screen->lineup, &(PlayOptions){ .from_menu = true }, NULL);
            app_leave(app);
        }
    } else if (action == NAV_LEFT || action == NAV_RIGHT || action == NAV_CHOOSE) {
        setup_change(app, screen, action);
    }
    return action != NAV_NONE;
}

static void setup_draw(App *app, void *self, Canvas *canvas)
{
    static const char *const SEAT_LABELS[MAX_SEATS] = { "Player 1", "Player 2", "Player 3",
                                                        "Player 4" };
    const SetupScreen *screen = self;
    const Lineup *lineup = screen->lineup;
    const char seats[] = { (char)('0' + lineup->seat_count), '\0' };
    MenuItem items[MAX_ROWS] = {
        [ROW_START] = { "Choose fighters", NULL },
        [ROW_RULES] = { "Rules", setup_rules_name(app) },
        [ROW_STAGE] = { "Stage", setup_stage_name(app) },
        [ROW_SEATS] = { "Fighters", seats },
        [ROW_TEAMS] = { "Teams", TEAMS[setup_teams(lineup)].name },
    };
    for (int seat = 0; seat < lineup->seat_count; seat++)
        items[ROW_FIRST_SEAT + seat] =
            (MenuItem){ SEAT_LABELS[seat], PLAYERS[setup_player(&lineup->seats[seat])].name };
    stage_draw_empty(canvas, app_stage(app));
    form_draw(canvas, "Match set-up", items, ROW_FIRST_SEAT + lineup->seat_count, screen->cursor,
              screen->cursor <= ROW_RULES ? screen->about_rules
                                          : ABOUT[int_min(screen->cursor, ROW_FIRST_SEAT)]);
}

void setup_screen_run(App *app, Lineup *lineup)
{
    SetupScreen screen = { .lineup = lineup, .rules_borrowed = setup_borrow_rules(app) };
    data_options_about_rules(&app->options, screen.about_rules, RULES_ABOUT_SIZE);
    screen_run(
        app, &(Screen){
                 .self = &screen, .event = setup_event, .draw = setup_draw, .player_keys = true });
    if (screen.rules_borrowed)
        app_use_rules(app, NULL);
}
