#include "ui/title_screen.h"

#include "draw/action.h"
#include "draw/lettering.h"
#include "draw/stage.h"
#include "draw/widgets.h"
#include "match/match.h"
#include "ui/campaign/campaign_screen.h"
#include "ui/dojo/dojo_screen.h"
#include "ui/lab/lab_screen.h"
#include "ui/lab/replays_screen.h"
#include "ui/ladder/ladder_screen.h"
#include "ui/menu.h"
#include "ui/online/net_menu.h"
#include "ui/screen.h"
#include "ui/seating.h"
#include "ui/select.h"
#include "ui/settings_screen.h"
#include "ui/setup_screen.h"

#include <stdlib.h>

enum {
    FIRST_ROW = 4, /* entries: playing, and the lab */
    HELP_ROWS = 2, /* under the entries */
    SHOW_LEVEL = 80,
    CURTAIN_TICKS = 110,
    MAX_ENTRY_GAP = 3,
};

typedef struct {
    Match *show;
    Rng rng;
    Snapshot snapshot;
    int cursor;
} Title;

static void title_play(App *app, bool against_cpu)
{
    Lineup lineup = lineup_default();
    const Rules *rules = &app->data->rules;
    int32_t kinds[MAX_KINDS];
    const int count = select_roster(rules, kinds);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        lineup_set_kind(&lineup, rules, seat, kinds[seat % count]);
    lineup.seats[1].cpu = against_cpu;
    setup_screen_run(app, &lineup);
}

static void title_versus(App *app)
{
    title_play(app, false);
}

static void title_versus_cpu(App *app)
{
    title_play(app, true);
}

static const struct {
    const char *label;
    const char *about;
    void (*run)(App *app);
} ENTRIES[] = {
    { "Versus", "Two to four fighters, on one keyboard", title_versus },
    { "Vs CPU", "Fight the computer, from beginner to champion", title_versus_cpu },
    { "Lab", "Train, step through frames, edit the timing and check the result",
      lab_screen_run_empty },
    { "Replays", "Watch a saved fight, or take over in the middle of it", replays_screen_run },
    { "Campaign", "Five levels and three bosses, alone or with a friend", campaign_screen_run },
    { "Ladder", "A run of ever harder opponents, to the champion", ladder_screen_run },
    { "Dojo", "Short lessons, and combo trials for each fighter", dojo_screen_run },
    { "Online", "Host, join or watch a match over the network", net_menu_run },
    { "Settings", "Keys, sound, shake, flashes and tint", settings_screen_run },
    { "Quit", "Leave the game", app_quit },
    { "Hall", "Go back to the hall", app_leave },
};

/* What --arcade offers. None of these can lead to the network, or to a file that a player names. */
static void (*const ARCADE_SAFE[])(App *app) = {
    title_versus,        title_versus_cpu, campaign_screen_run, ladder_screen_run, dojo_screen_run,
    settings_screen_run, app_quit,
};

/* Fills in the indexes of the entries on offer, and returns how many. */
static int title_entries(const App *app, int shown[COUNT_OF(ENTRIES)])
{
    int count = 0;
    for (int i = 0; i < COUNT_OF(ENTRIES); i++) {
        bool offered = !app->arcade;
        for (int safe = 0; safe < COUNT_OF(ARCADE_SAFE); safe++)
            offered |= ENTRIES[i].run == ARCADE_SAFE[safe];
        /* From a hall, which keeps watch, the way out leads back there. */
        if (ENTRIES[i].run == app_quit || ENTRIES[i].run == app_leave)
            offered = ENTRIES[i].run == (app->watcher.run ? app_leave : app_quit);
        if (offered)
            shown[count++] = i;
    }
    return count;
}

static void title_start_show(App *app, void *self)
{
    Title *title = self;
    int32_t kinds[MAX_KINDS];
    const int count = select_roster(&app->data->rules, kinds);
    const int first = rng_below(&title->rng, count);
    const int second = (first + 1 + rng_below(&title->rng, int_max(count - 1, 1))) % count;
    const Setup setup = { .mode = MODE_MATCH,
                          .seed = rng_next(&title->rng),
                          .seat_count = 2,
                          .seats = { { .kind = kinds[first] }, { .kind = kinds[second] } },
                          .skip_countdown = true };
    match_free(title->show);
    title->show = match_new(app->data, &setup);
    for (int seat = 0; seat < setup.seat_count; seat++)
        match_set_source(title->show, seat,
                         source_cpu((CpuSpec){ CPU_RUSHDOWN, SHOW_LEVEL }, setup.seed, seat));
}

static void title_tick(App *app, void *self)
{
    Title *title = self;
    match_step(title->show, NULL);
    const World *world = match_world(title->show);
    const Ticks curtain = int_min(CURTAIN_TICKS, app->data->rules.round.round_pause_ticks - 1);
    if (world->phase != PHASE_FIGHT && world->tick - world->phase_start >= curtain)
        title_start_show(app, title);
}

/* Where the second row starts. The arcade's short menu has none. */
static int title_fold(const App *app, int count)
{
    return app->arcade ? count : FIRST_ROW;
}

/* Left and right go round all the entries. Up and down change rows, which share a centre. */
static int title_move(int cursor, int count, int fold, NavAction action)
{
    if (fold == count || (action != NAV_UP && action != NAV_DOWN))
        return menu_cycle(menu_move(cursor, count, action), count, action);
    return cursor < fold ? int_clamp(cursor + count / 2, fold, count - 1)
                         : int_clamp(cursor - count / 2, 0, fold - 1);
}

static bool title_event(App *app, void *self, const TermEvent *event)
{
    Title *title = self;
    int shown[COUNT_OF(ENTRIES)] = { 0 };
    const int count = title_entries(app, shown);
    const NavAction action = menu_nav(&app->keyboard.bindings, event).action;
    if (action == NAV_CHOOSE || (action == NAV_BACK && title->cursor == count - 1))
        ENTRIES[shown[title->cursor]].run(app);
    else if (action == NAV_BACK)
        title->cursor = count - 1;
    else
        title->cursor = title_move(title->cursor, count, title_fold(app, count), action);
    return action != NAV_NONE;
}

static void title_draw_row(Canvas *canvas, int y, Style look, const int shown[], int count,
                           int cursor)
{
    int width = 0;
    for (int i = 0; i < count; i++)
        width += canvas_text_width(canvas, ENTRIES[shown[i]].label) + 2;
    const int gap = int_clamp((canvas->width - width) / count, 0, MAX_ENTRY_GAP);
    int x = (canvas->width - width - gap * (count - 1)) / 2;
    for (int i = 0; i < count; i++) {
        const bool chosen = i == cursor;
        x += gap + canvas_printf(canvas, x, y, chosen ? BADGE(COLOUR_YELLOW) : look, "%s%s%s",
                                 chosen ? "▸" : " ", ENTRIES[shown[i]].label, chosen ? "◂" : " ");
    }
}

static void title_draw_menu(const Title *title, const App *app, Canvas *canvas, int y)
{
    int shown[COUNT_OF(ENTRIES)] = { 0 };
    const int count = title_entries(app, shown);
    const int fold = title_fold(app, count);
    title_draw_row(canvas, y++, LOOK_STRONG, shown, fold, title->cursor);
    if (fold < count)
        title_draw_row(canvas, y++, LOOK_TEXT, shown + fold, count - fold, title->cursor - fold);
    canvas_text_centred(canvas, canvas->width / 2, y, PLAIN(COLOUR_YELLOW),
                        ENTRIES[shown[title->cursor]].about);
    widget_hints_centred(canvas, canvas->width / 2, y + 1,
                         "[Arrows] move   [Enter] choose   [?] keys");
}

static void title_draw(App *app, void *self, Canvas *canvas)
{
    Title *title = self;
    match_snapshot(title->show, &title->snapshot);
    Scene scene = seating_scene(NULL, app, &title->snapshot);
    const int size = lettering_size("RINGSIDE", canvas->width, canvas->height / 4);
    const Area view = { 0, 0, canvas->width, canvas->height - HELP_ROWS - (app->arcade ? 1 : 2) };
    const int logo_rows = (LETTERING_ROWS + 1) * size + 1;
    scene.camera = camera_frame(view, &title->snapshot);
    scene.camera.area = (Area){ 0, logo_rows, view.width, view.height - logo_rows };
    const Backdrop *painted = scene_painted(canvas, &scene);
    if (painted)
        canvas_erase(canvas, widget_whole(canvas), painted->foot);
    stage_draw(canvas, &scene, logo_rows);
    lettering_draw(canvas, canvas->width / 2, size, &LETTERING_FIERY(size), "RINGSIDE");
    const Area clip = canvas_clip(canvas, view);
    action_draw(canvas, &scene);
    canvas_clip(canvas, clip);
    title_draw_menu(title, app, canvas, view.height);
}

void title_screen_run(App *app)
{
    Title *title = memory_new(1, sizeof *title);
    title->rng = rng_stream(app->seed, 0);
    title_start_show(app, title);
    screen_run(app, &(Screen){ .self = title,
                               .event = title_event,
                               .tick = title_tick,
                               .draw = title_draw,
                               .reloaded = title_start_show,
                               .player_keys = true });
    match_free(title->show);
    free(title);
}
