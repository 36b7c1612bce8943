#include "ui/campaign/campaign_screen.h"

#include "base/names.h"
#include "draw/action.h"
#include "draw/widgets.h"
#include "sim/level.h"
#include "sim/start.h"
#include "ui/campaign/level_screen.h"
#include "ui/menu.h"
#include "ui/screen.h"
#include "view/snapshot.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    LIST_WIDTH = 72,
    LIST_ROWS = 5, /* the list scrolls past this many on the smallest screen */
    FOOT_ROWS = 5, /* the borders, a level's line and the hints */
    LEAST_VIEW_ROWS = 14,
    LABEL_SIZE = NAME_SIZE + 24,
    STATUS_SIZE = 48,
};

typedef struct {
    Campaign campaign;
    int cursor;
    bool from_start; /* though the level has a checkpoint to go on from */
    World preview;
    Snapshot snapshot;
} LevelList;

static LevelRecord campaign_screen_record(const LevelList *list, const App *app, int32_t level)
{
    return save_record(&list->campaign.save, app->data->rules.names.levels[level].id);
}

static void campaign_screen_preview(App *app, void *self)
{
    LevelList *list = self;
    const Rules *rules = &app->data->rules;
    if (rules->level_count == 0) {
        app_notice(app, "The data has no levels.");
        app_leave(app);
        return;
    }
    list->cursor = int_min(list->cursor, rules->level_count - 1);
    Setup setup = level_setup(rules, list->cursor, 0);
    setup.checkpoint =
        list->from_start ? 0 : campaign_screen_record(list, app, list->cursor).checkpoint;
    world_start(rules, &list->preview, &setup);
}

/* On the first level that is open and not yet cleared. */
static void campaign_screen_point(LevelList *list, App *app)
{
    for (int i = app->data->rules.level_count - 1; i >= 0; i--) {
        if (!campaign_screen_record(list, app, i).cleared &&
            save_is_open(&list->campaign.save, &app->data->rules, i))
            list->cursor = i;
    }
    list->from_start = false;
}

static bool campaign_screen_event(App *app, void *self, const TermEvent *event)
{
    LevelList *list = self;
    const Rules *rules = &app->data->rules;
    const NavAction action = menu_nav(&app->keyboard.bindings, event).action;
    if (action == NAV_NONE)
        return false;
    list->cursor = menu_move(list->cursor, rules->level_count, action);
    if (action == NAV_CHOOSE && !save_is_open(&list->campaign.save, rules, list->cursor)) {
        app_notice(app, "Clear level %d first.", list->cursor);
    } else if (action == NAV_CHOOSE) {
        const bool resumes = campaign_screen_record(list, app, list->cursor).checkpoint > 0;
        level_screen_run(app, &list->campaign, list->cursor, resumes && !list->from_start);
        campaign_screen_point(list, app);
    } else if (action == NAV_BACK) {
        app_leave(app);
    } else {
        list->from_start = (action == NAV_LEFT || action == NAV_RIGHT) && !list->from_start;
    }
    campaign_screen_preview(app, list);
    return true;
}

static void campaign_screen_tick(App *app, void *self)
{
    LevelList *list = self;
    (void)app;
    list->preview.tick = (list->preview.tick + 1) % MAX_WAIT_TICKS; /* it runs the art's loops */
}

static void campaign_screen_draw_row(const LevelList *list, const App *app, Canvas *canvas,
                                     Area row, int32_t level)
{
    const Rules *rules = &app->data->rules;
    const LevelRecord record = campaign_screen_record(list, app, level);
    const bool open = save_is_open(&list->campaign.save, rules, level);
    const bool chosen = level == list->cursor;
    char label[LABEL_SIZE];
    char status[STATUS_SIZE];
    snprintf(label, sizeof label, "%s %d  %s", record.cleared ? "★" : " ", level + 1,
             rules->names.levels[level].name);
    if (record.checkpoint > 0 && chosen && list->from_start)
        snprintf(status, sizeof status, "from the start");
    else if (record.checkpoint > 0)
        snprintf(status, sizeof status, "from checkpoint %d", record.checkpoint);
    else if (record.cleared)
        snprintf(status, sizeof status, "best %s", widget_clock(record.best.ticks, true).text);
    else
        snprintf(status, sizeof status, "%s", open ? "new" : "locked");

    const bool changes = record.checkpoint > 0;
    const Style style = chosen ? BADGE(COLOUR_YELLOW) : LOOK_QUIET;
    menu_draw(canvas, row, &(MenuItem){ label, changes ? status : NULL }, 1, chosen ? 0 : NONE);
    if (!changes)
        widget_text_right(canvas, row.x + row.width - 3, row.y, style, status);
    for (int x = row.x; !open && !chosen && x < row.x + row.width; x++)
        canvas_restyle(canvas, x, row.y, LOOK_FAINT);
}

static void campaign_screen_draw(App *app, void *self, Canvas *canvas)
{
    LevelList *list = self;
    const Rules *rules = &app->data->rules;
    if (list->cursor >= rules->level_count)
        return;
    const int rows = int_min(rules->level_count,
                             int_max(LIST_ROWS, canvas->height - LEAST_VIEW_ROWS - FOOT_ROWS));
    const Area view = { 0, 0, canvas->width, canvas->height - rows - FOOT_ROWS + 1 };
    snapshot_build(app->data, &list->preview, NULL, &list->snapshot);
    Scene scene = seating_scene(NULL, app, &list->snapshot);
    scene.camera = camera_frame(view, &list->snapshot);
    scene.camera.ground_row = int_max(scene.camera.ground_row, view.height - 2 - view.height / 20);
    action_draw_on_stage(canvas, &scene);

    const Area box = { (canvas->width - LIST_WIDTH) / 2, view.height, LIST_WIDTH, rows + 2 };
    const Area inside = widget_panel(canvas, box, "Campaign");
    const int first = widget_scroll(list->cursor, rules->level_count, rows);
    for (int i = 0; i < rows; i++)
        campaign_screen_draw_row(list, app, canvas,
                                 (Area){ inside.x, inside.y + i, inside.width, 1 }, first + i);
    const char *about = rules->names.levels[list->cursor].about;
    const int width = int_min(canvas_text_width(canvas, about), canvas->width);
    canvas_text_fit(canvas, (canvas->width - width) / 2, canvas->height - 2, width, LOOK_TEXT,
                    about);
    widget_hints_centred(canvas, canvas->width / 2, canvas->height - 1,
                         "[↑↓] move   [Enter] play   [Esc] back   [?] keys");
}

void campaign_screen_open(App *app, const CampaignOptions *options, Problems *problems)
{
    LevelList *list = memory_new(1, sizeof *list);
    Campaign *campaign = &list->campaign;

    /* The versus rules remake the hero, who then lacks the jumps that the levels are built for. */
    const bool leaves_rules = app->options.rules && names_equal(app->options.rules, VERSUS_RULES) &&
                              app_use_rules(app, NULL);
    campaign->local.recorder = options->recorder;
    campaign->local.debugging = options->debug;
    campaign->local.playback.overlay = true;
    save_load(&campaign->save, &app->problems);
    app_report(app);
    if (options->level != NONE)
        level_screen_run(app, campaign, options->level, false);

    campaign_screen_point(list, app);
    if (app->data->rules.level_count == 0) {
        app_notice(app, "The data has no levels.");
    } else {
        campaign_screen_preview(app, list);
        screen_run(app, &(Screen){ .self = list,
                                   .event = campaign_screen_event,
                                   .tick = campaign_screen_tick,
                                   .draw = campaign_screen_draw,
                                   .reloaded = campaign_screen_preview,
                                   .help = MENU_HELP,
                                   .player_keys = true });
    }
    save_retry(&campaign->save, problems);
    recorder_close(options->recorder, campaign->local.match, problems);
    match_free(campaign->local.match);
    free(list);
    if (leaves_rules)
        app_use_rules(app, VERSUS_RULES);
}

void campaign_screen_run(App *app)
{
    campaign_screen_open(app, &(CampaignOptions){ .level = NONE }, &app->problems);
    app_report(app);
}
