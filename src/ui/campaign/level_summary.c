#include "ui/campaign/level_summary.h"

#include "draw/figure.h"
#include "draw/lettering.h"
#include "draw/widgets.h"
#include "ui/menu.h"
#include "ui/screen.h"

#include <stdio.h>

enum {
    SETTLE_TICKS = 20,
    PAGE_WIDTH = 76,
    PAGE_HEIGHT = 23,
    PORTRAIT_WIDTH = 22,
    TABLE_ROWS = 8,
    COLUMN_WIDTH = 11,
    ENDING_ROWS = 5,
    TEXT_SIZE = NAME_SIZE + 32,
};

static const MenuItem ITEMS[] = {
    [SUMMARY_NEXT] = { "Next level", NULL },
    [SUMMARY_AGAIN] = { "Play it again", NULL },
    [SUMMARY_REPLAY] = { "Save replay", NULL },
    [SUMMARY_LEVELS] = { "Levels", NULL },
};

typedef struct {
    LocalMatch *local;
    const GameData *data;
    const World *world;
    const LevelNames *names;
    const Save *save;
    const LevelRecord *rival;
    int first; /* the last level has no next */
    int cursor;
    Ticks age;
    SummaryChoice choice;
} Summary;

static void level_summary_tick(App *app, void *self)
{
    (void)app;
    ((Summary *)self)->age++;
}

static NavAction level_summary_action(const App *app, const Summary *summary,
                                      const TermEvent *event)
{
    return summary->age < SETTLE_TICKS ? NAV_NONE : menu_nav(&app->keyboard.bindings, event).action;
}

static bool level_summary_event(App *app, void *self, const TermEvent *event)
{
    Summary *summary = self;
    const NavAction action = level_summary_action(app, summary, event);
    summary->cursor = menu_move(summary->cursor, COUNT_OF(ITEMS) - summary->first, action);
    const SummaryChoice row = (SummaryChoice)(summary->first + summary->cursor);
    if (summary->local->debugging && key_typed(event) == ',') {
        summary->choice = SUMMARY_BACK;
        app_leave(app);
    } else if (action == NAV_CHOOSE && row == SUMMARY_REPLAY) {
        app_save_replay(app, summary->local->match);
    } else if (action == NAV_CHOOSE || action == NAV_BACK) {
        summary->choice = action == NAV_BACK ? SUMMARY_LEVELS : row;
        app_leave(app);
    }
    return action != NAV_NONE;
}

/* The words in large letters and the hero's dance. Returns the room beside the hero. */
static Area level_summary_draw_page(Canvas *canvas, const Summary *summary, const char *words)
{
    const Area page = widget_centred(widget_whole(canvas), PAGE_WIDTH, PAGE_HEIGHT);
    const ArtShot hero =
        art_loop(summary->data->art->figures[summary->world->fighters[0].kind], ART_CLIP,
                 CLIP_NAMES[CLIP_DANCE], (ArtVariant){ 0 }, summary->age);
    const int ground = page.y + page.height - 4;
    lettering_draw(canvas, page.x + page.width / 2, page.y, &LETTERING_FIERY(1), words);
    canvas_fill(canvas, (Area){ page.x, ground + 1, PORTRAIT_WIDTH - 2, 1 },
                PLAIN((Colour)summary->names->colour), widget_floor_glyph(canvas));
    figure_draw(canvas, page.x + PORTRAIT_WIDTH / 2 - 1, ground, &hero,
                &(FigureLook){ .side = widget_team_colour(0) });
    return (Area){ page.x + PORTRAIT_WIDTH, page.y + LETTERING_ROWS + 1,
                   page.width - PORTRAIT_WIDTH, page.height - LETTERING_ROWS - 1 };
}

static void level_summary_draw_column(Canvas *canvas, int right, int y, Style style,
                                      const char *heading, LevelTally tally)
{
    const int32_t counts[] = { tally.parries, tally.dealt, tally.taken, tally.retries };
    char text[TEXT_SIZE];
    widget_text_right(canvas, right, y, LOOK_QUIET, heading);
    widget_text_right(canvas, right, y + 1, style, widget_clock(tally.ticks, true).text);
    for (int i = 0; i < COUNT_OF(counts); i++) {
        snprintf(text, sizeof text, "%d", counts[i]);
        widget_text_right(canvas, right, y + 2 + i, style, text);
    }
}

/* Returns the room inside it. */
static Area level_summary_draw_table(Canvas *canvas, Area room, const char *title)
{
    static const char *const LABELS[] = { "Time", "Parries", "Damage dealt", "Damage taken",
                                          "Retries" };
    const Area inside =
        widget_panel(canvas, (Area){ room.x, room.y, room.width, TABLE_ROWS }, title);
    for (int i = 0; i < COUNT_OF(LABELS); i++)
        canvas_text(canvas, inside.x, inside.y + 1 + i, LOOK_TEXT, LABELS[i]);
    return inside;
}

static void level_summary_draw(App *app, void *self, Canvas *canvas)
{
    (void)app;
    const Summary *summary = self;
    const LevelTally tally = summary->world->course.tally;
    const LevelRecord *rival = summary->rival;
    const Area room = level_summary_draw_page(canvas, summary, "CLEAR!");
    char title[TEXT_SIZE];
    snprintf(title, sizeof title, "Level %d: %s", summary->world->level + 1, summary->names->name);
    const Area table = level_summary_draw_table(canvas, room, title);
    const int right = table.x + table.width;
    level_summary_draw_column(canvas, right - (rival->cleared ? COLUMN_WIDTH : 0), table.y,
                              LOOK_STRONG, "this run", tally);
    if (rival->cleared)
        level_summary_draw_column(canvas, right, table.y, LOOK_QUIET, "to beat", rival->best);

    int x = room.x + 2;
    const int y = room.y + TABLE_ROWS;
    if (rival->cleared && tally.ticks < rival->best.ticks)
        x += canvas_text(canvas, x, y, BADGE(COLOUR_GREEN), " New best time ") + 1;
    if (tally.taken == 0)
        canvas_text(canvas, x, y, BADGE(COLOUR_CYAN), " Without a scratch ");
    menu_draw(canvas, (Area){ room.x + 2, y + 2, room.width / 2, COUNT_OF(ITEMS) },
              ITEMS + summary->first, COUNT_OF(ITEMS) - summary->first, summary->cursor);
    widget_hints(canvas, room.x + 2, room.y + room.height - 1,
                 "[↑↓] move   [Enter] choose   [Esc] levels");
}

static int32_t level_summary_add(int32_t sum, int32_t more)
{
    return int_min(sum + more, MAX_TALLY);
}

static void level_summary_draw_ending(App *app, void *self, Canvas *canvas)
{
    (void)app;
    const Summary *summary = self;
    Area room = level_summary_draw_page(canvas, summary, "THE END");
    widget_wrapped(canvas, (Area){ room.x + 2, room.y, room.width - 2, ENDING_ROWS + 2 }, LOOK_TEXT,
                   summary->names->ending);

    LevelTally sum = { 0 };
    int cleared = 0;
    for (int i = 0; i <= summary->world->level; i++) {
        const LevelRecord record =
            save_record(summary->save, summary->data->rules.names.levels[i].id);
        cleared += record.cleared;
        sum = (LevelTally){ level_summary_add(sum.ticks, record.best.ticks),
                            level_summary_add(sum.parries, record.best.parries),
                            level_summary_add(sum.dealt, record.best.dealt),
                            level_summary_add(sum.taken, record.best.taken),
                            level_summary_add(sum.retries, record.best.retries) };
    }
    char title[TEXT_SIZE];
    snprintf(title, sizeof title, "%d of %d levels cleared", cleared, summary->world->level + 1);
    widget_hints(canvas, room.x + 2, room.y + room.height - 1, "[Enter] go on");
    room.y += ENDING_ROWS + 2;
    const Area table = level_summary_draw_table(canvas, room, title);
    level_summary_draw_column(canvas, table.x + table.width, table.y, LOOK_STRONG,
                              "your fastest runs, together", sum);
}

static bool level_summary_ending_event(App *app, void *self, const TermEvent *event)
{
    const NavAction action = level_summary_action(app, self, event);
    if (action == NAV_CHOOSE || action == NAV_BACK)
        app_leave(app);
    return action != NAV_NONE;
}

SummaryChoice level_summary_run(App *app, LocalMatch *local, const Save *save,
                                const LevelRecord *rival)
{
    const GameData *data = match_data(local->match);
    const World *world = match_world(local->match);
    Summary summary = { .local = local,
                        .data = data,
                        .world = world,
                        .names = &data->rules.names.levels[world->level],
                        .save = save,
                        .rival = rival,
                        .first = world->level + 1 == data->rules.level_count,
                        .choice = SUMMARY_LEVELS };
    Screen screen = { .self = &summary,
                      .event = level_summary_ending_event,
                      .tick = level_summary_tick,
                      .draw = level_summary_draw_ending,
                      .help = MENU_HELP };
    keyboard_release_all(&app->keyboard);
    if (summary.names->ending[0])
        screen_run(app, &screen);
    summary.age = 0;
    summary.cursor = summary.first ? COUNT_OF(ITEMS) - 1 - summary.first : 0;
    screen.event = level_summary_event;
    screen.draw = level_summary_draw;
    screen_run(app, &screen);
    return summary.choice;
}
