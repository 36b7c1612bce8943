#include "ui/dojo/dojo_screen.h"

#include "base/names.h"
#include "draw/widgets.h"
#include "ui/dojo/practice.h"
#include "ui/menu.h"
#include "ui/screen.h"

#include <stdlib.h>

enum {
    PANEL_WIDTH = 76,
    PANEL_ROWS = 17,
    GROUP_WIDTH = 20,
};

/* The cursor's group is the lessons, or one fighter's trials. */
typedef struct {
    Course course;
    const GameData *data; /* that the course was read with */
    int cursor;
} Dojo;

static void dojo_reload(App *app, void *self)
{
    Dojo *dojo = self;
    Course fresh = { 0 };
    course_load(&fresh, &app->options, app->data, &app->problems);
    app_report(app);
    if (dojo->course.count > 0)
        dojo->cursor = int_max(0, course_find(&fresh, dojo->course.list[dojo->cursor].id));
    course_free(&dojo->course);
    game_data_release(dojo->data);
    dojo->course = fresh;
    dojo->data = game_data_retain(app->data);
}

static void dojo_practise(App *app, Dojo *dojo)
{
    for (PracticeEnd end = PRACTICE_NEXT; end != PRACTICE_LEFT && !app_quitting(app);) {
        end = practice_run(app, &dojo->course.list[dojo->cursor], end == PRACTICE_RELOADED);
        if (dojo->data != app->data)
            dojo_reload(app, dojo);
        if (dojo->cursor + (end == PRACTICE_NEXT) >= dojo->course.count)
            return;
        dojo->cursor += end == PRACTICE_NEXT;
    }
}

/* The first of the group that holds an index, and the first after it. */
static int dojo_group_start(const Course *course, int index)
{
    while (index > 0 &&
           exercise_fighter(&course->list[index - 1]) == exercise_fighter(&course->list[index]))
        index--;
    return index;
}

static int dojo_group_end(const Course *course, int index)
{
    const int32_t fighter = exercise_fighter(&course->list[index]);
    while (index < course->count && exercise_fighter(&course->list[index]) == fighter)
        index++;
    return index;
}

static bool dojo_event(App *app, void *self, const TermEvent *event)
{
    Dojo *dojo = self;
    const Course *course = &dojo->course;
    const NavAction action = menu_nav(&app->keyboard.bindings, event).action;
    if (action == NAV_BACK)
        app_leave(app);
    if (course->count == 0)
        return action != NAV_NONE;
    const int before = (dojo_group_start(course, dojo->cursor) + course->count - 1) % course->count;
    if (action == NAV_CHOOSE)
        dojo_practise(app, dojo);
    else if (action == NAV_RIGHT)
        dojo->cursor = dojo_group_end(course, dojo->cursor) % course->count;
    else if (action == NAV_LEFT)
        dojo->cursor = dojo_group_start(course, before);
    else
        dojo->cursor = menu_move(dojo->cursor, course->count, action);
    return action != NAV_NONE;
}

static int dojo_passed(const App *app, const Course *course, int start, int end)
{
    int passed = 0;
    for (const Exercise *each = course->list + start; each < course->list + end; each++)
        passed += records_get(&app->records, practice_record_kind(each), each->id) > 0;
    return passed;
}

static void dojo_draw_groups(const App *app, const Dojo *dojo, Canvas *canvas, Area area)
{
    const Course *course = &dojo->course;
    int groups = 0;
    int chosen = 0;
    for (int start = 0; start < course->count; start = dojo_group_end(course, start), groups++)
        chosen = start <= dojo->cursor ? groups : chosen;
    const int first = widget_scroll(chosen, groups, area.height);
    for (int start = 0, row = -first; start < course->count && row < area.height; row++) {
        const Exercise *exercise = &course->list[start];
        const int32_t fighter = exercise_fighter(exercise);
        const int end = dojo_group_end(course, start);
        const int passed = dojo_passed(app, course, start, end);
        if (row >= 0) {
            canvas_text_fit(canvas, area.x, area.y + row, area.width - 8,
                            row + first == chosen ? BADGE(COLOUR_YELLOW) : LOOK_TEXT,
                            fighter == NONE
                                ? "Lessons"
                                : exercise->scenario->data->rules.names.fighters[fighter].name);
            canvas_printf(canvas, area.x + area.width - 8, area.y + row,
                          passed == end - start ? BOLD(COLOUR_GREEN) : LOOK_QUIET, "%2d/%d", passed,
                          end - start);
        }
        start = end;
    }
}

static void dojo_draw(App *app, void *self, Canvas *canvas)
{
    const Dojo *dojo = self;
    const Course *course = &dojo->course;
    const Area room = form_draw_panel(canvas, "Dojo", PANEL_WIDTH, PANEL_ROWS,
                                      "[↑↓] move   [←→] fighter   [Enter] choose   [Esc] back");
    if (course->count == 0) {
        widget_wrapped(canvas, room, LOOK_TEXT, "No lesson or trial fits these rules.");
        return;
    }
    dojo_draw_groups(app, dojo, canvas, (Area){ room.x, room.y, GROUP_WIDTH, room.height });
    const int start = dojo_group_start(course, dojo->cursor);
    const int end = dojo_group_end(course, start);
    const int first = start + widget_scroll(dojo->cursor - start, end - start, room.height);
    for (int i = first; i < end && i - first < room.height; i++) {
        const int x = room.x + GROUP_WIDTH;
        const int y = room.y + i - first;
        canvas_text(canvas, x, y, LOOK_KEY, i == dojo->cursor ? ">" : " ");
        canvas_text_fit(canvas, x + 2, y, room.width - GROUP_WIDTH - 9,
                        i == dojo->cursor ? LOOK_KEY : LOOK_TEXT,
                        course->list[i].scenario->goal.title);
        if (dojo_passed(app, course, i, i + 1))
            widget_text_right(canvas, room.x + room.width, y, BOLD(COLOUR_GREEN), "passed");
    }
}

static void dojo_refuse(const Course *course, const char *id, Problems *problems)
{
    char hint[NAMES_HINT_SIZE];
    const char **ids = (const char **)memory_new((size_t)course->count + 1, sizeof *ids);
    for (int i = 0; i < course->count; i++)
        ids[i] = course->list[i].id;
    problems_error(problems, NOWHERE, NULL, "no lesson or trial is called \"%s\"; %s", id,
                   names_hint(ids, id, hint));
    free((void *)ids);
}

void dojo_screen_open(App *app, const char *first, Problems *problems)
{
    Dojo dojo = { 0 };
    dojo_reload(app, &dojo);
    dojo.cursor = first ? course_find(&dojo.course, first) : 0;
    if (dojo.cursor == NONE) {
        dojo_refuse(&dojo.course, first, problems);
    } else {
        if (first)
            dojo_practise(app, &dojo);
        screen_run(app, &(Screen){ .self = &dojo,
                                   .event = dojo_event,
                                   .draw = dojo_draw,
                                   .reloaded = dojo_reload,
                                   .help = MENU_HELP });
    }
    course_free(&dojo.course);
    game_data_release(dojo.data);
}

void dojo_screen_run(App *app)
{
    const bool switches = !app->options.rules;
    if (switches && !app_use_rules(app, DOJO_RULES))
        return;
    dojo_screen_open(app, NULL, &app->problems);
    if (switches)
        app_use_rules(app, NULL);
}
