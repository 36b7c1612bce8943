#include "ui/lab/replays_screen.h"

#include "draw/widgets.h"
#include "match/replay.h"
#include "ui/lab/lab_screen.h"
#include "ui/menu.h"
#include "ui/screen.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

enum {
    MAX_LISTED = 200,
    FILE_NAME_SIZE = 256,
    LABEL_SIZE = 64,
    ABOUT_TEXT_SIZE = 512,
};

typedef struct {
    char name[FILE_NAME_SIZE];
    time_t changed;
    char label[LABEL_SIZE];
    char about[ABOUT_TEXT_SIZE]; /* filled in when the cursor first comes to it */
} Listed;

typedef struct {
    char folder[PATH_SIZE];
    Listed *files;
    int count;
    int capacity;
    int cursor;
    Problems problems;
} Shelf;

static int replays_newest_first(const void *a, const void *b)
{
    const time_t first = ((const Listed *)a)->changed;
    const time_t second = ((const Listed *)b)->changed;
    return (first < second) - (first > second);
}

static void replays_add(Shelf *shelf, const char *name)
{
    char path[PATH_SIZE];
    struct stat status;
    struct tm local;
    if (!text_ends_with(name, ".replay") || !file_join(path, shelf->folder, name) ||
        stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        !localtime_r(&status.st_mtime, &local))
        return;
    shelf->files = memory_grow(shelf->files, shelf->count, &shelf->capacity, sizeof(Listed));
    Listed *file = &shelf->files[shelf->count++];
    *file = (Listed){ .changed = status.st_mtime };
    snprintf(file->name, sizeof file->name, "%s", name);
    const size_t length = strftime(file->label, sizeof file->label, "%d %b %H:%M   ", &local);
    text_clean(file->label + length, sizeof file->label - length, name);
}

static void replays_list(Shelf *shelf)
{
    shelf->count = 0;
    DIR *folder = file_state_path(shelf->folder, "replays") ? opendir(shelf->folder) : NULL;
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));)
        replays_add(shelf, entry->d_name);
    closedir(folder);
    if (shelf->count > 0)
        qsort(shelf->files, (size_t)shelf->count, sizeof(Listed), replays_newest_first);
    shelf->count = int_min(shelf->count, MAX_LISTED);
    shelf->cursor = int_min(shelf->cursor, shelf->count);
}

static Match *replays_read(Shelf *shelf)
{
    char path[PATH_SIZE];
    ReplayReport report;
    problems_clear(&shelf->problems);
    file_join(path, shelf->folder, shelf->files[shelf->cursor].name);
    return replay_read_file(path, &report, &shelf->problems);
}

static void replays_describe(const Match *match, Text *text)
{
    const Setup *setup = match_setup(match);
    const Names *names = &match_data(match)->rules.names;
    if (setup->mode == MODE_LEVEL)
        text_printf(text, "Campaign, level %d", setup->level + 1);
    for (int seat = 0; setup->mode != MODE_LEVEL && seat < setup->seat_count; seat++)
        text_printf(text, "%s%s", seat ? " vs " : "",
                    names->fighters[setup->seats[seat].kind].name);
    text_printf(text, ", %s. ", widget_clock(match_length(match), false).text);
}

static const char *replays_about(Shelf *shelf)
{
    if (shelf->count == 0)
        return "None yet. The results screen and the lab's menu save replays here.";
    if (shelf->cursor == shelf->count)
        return "";
    Listed *file = &shelf->files[shelf->cursor];
    if (file->about[0])
        return file->about;
    Text text = { 0 };
    Match *match = replays_read(shelf);
    if (match)
        replays_describe(match, &text);
    if (problems_worst(&shelf->problems))
        text_add(&text, problems_worst(&shelf->problems)->message);
    text_clean(file->about, sizeof file->about, text_string(&text));
    match_free(match);
    text_free(&text);
    return file->about;
}

static void replays_watch(App *app, Shelf *shelf)
{
    Match *match = replays_read(shelf);
    app_notice_problems(app, &shelf->problems);
    if (!match)
        return;
    Lab *lab = lab_open(match, LAB_REPLAY);
    lab_screen_run(app, lab, &(LabOptions){ .watching = true });
    lab_free(lab);
    replays_list(shelf);
}

static bool replays_event(App *app, void *self, const TermEvent *event)
{
    Shelf *shelf = self;
    const NavAction action = menu_nav(&app->keyboard.bindings, event).action;
    shelf->cursor = menu_move(shelf->cursor, shelf->count + 1, action);
    if (action == NAV_CHOOSE && shelf->cursor < shelf->count)
        replays_watch(app, shelf);
    else if (action == NAV_CHOOSE || action == NAV_BACK)
        app_leave(app);
    return action != NAV_NONE;
}

static void replays_draw(App *app, void *self, Canvas *canvas)
{
    (void)app;
    Shelf *shelf = self;
    MenuItem items[MAX_LISTED + 1];
    for (int i = 0; i < shelf->count; i++)
        items[i] = (MenuItem){ shelf->files[i].label, NULL };
    items[shelf->count] = (MenuItem){ "Back", NULL };
    form_draw(canvas, "Replays", items, shelf->count + 1, shelf->cursor, replays_about(shelf));
}

void replays_screen_run(App *app)
{
    Shelf *shelf = memory_new(1, sizeof *shelf);
    replays_list(shelf);
    screen_run(app, &(Screen){ .self = shelf, .event = replays_event, .draw = replays_draw });
    free(shelf->files);
    free(shelf);
}
