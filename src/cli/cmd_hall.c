/* `hall`, which a visitor runs, and `standings`, which its operator does. */
#include "cli/arcade.h"
#include "cli/output.h"
#include "cli/reports.h"
#include "cli/screen.h"
#include "hall/standings.h"
#include "ui/hall/hall_ui.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The visitor's own files go under the hall, in a folder that it does not name. */
static bool hall_confine(const Visit *visit)
{
    char name[NAME_SIZE];
    char hall[PATH_SIZE];
    static char home[PATH_SIZE];
    snprintf(name, sizeof name, "players/%" PRId64 "/", visit->player);
    const bool has_home = !visit->guest && getcwd(hall, sizeof hall) && file_join(home, hall, name);
    Problems problems = { 0 };
    file_make_folder("players", &problems);
    arcade_enter();
    file_allow_writing_in("replays/");
    if (has_home) {
        file_allow_writing_in(home);
        setenv("XDG_CONFIG_HOME", home, 1);
        setenv("XDG_STATE_HOME", home, 1);
    }
    return output_problems(&problems) == STATUS_OK;
}

static int hall_visit(const Args *args, App *app, const char *identity)
{
    const HallOptions options = { args_count(args, "quick") > 0, args_text(args, "fighter"),
                                  (int)args_number(args, "idle"), args_number(args, "disk") * MIB };
    if (options.fighter && output_find_fighter(app->data, options.fighter) == NONE)
        return STATUS_USAGE;
    Problems *problems = &app->problems;
    Visit visit;
    /* Several accounts of one group may share a hall. A socket's path is short only from inside. */
    umask(S_IRWXO);
    if (!file_make_folder(args->operands[0], problems))
        return output_problems(problems);
    if (chdir(args->operands[0]) != 0)
        return output_error("cannot enter %s: %s", args->operands[0], strerror(errno));
    if (!visit_begin(&visit, identity, (int)args_number(args, "visitors"), problems))
        return output_problems(problems);
    app->arcade = true;
    const bool opened = hall_confine(&visit) && screen_take_over(app, args);
    const bool idle = opened && hall_screen_run(app, &visit, &options);
    visit_end(&visit);
    if (idle)
        return NONE;
    return opened ? STATUS_OK : STATUS_FAILED;
}

static int hall_run(const Args *args)
{
    Text identity = { 0 };
    visit_identity(&identity);
    arcade_reset_environment();
    /* The data is found again from inside the hall. */
    Args placed = *args;
    char *folder = args->data.folder ? realpath(args->data.folder, NULL) : NULL;
    placed.data.folder = folder ? folder : args->data.folder;
    placed.data.rules = args->data.rules ? args->data.rules : "tournament";
    App *app = screen_load(&placed);
    int status = app ? hall_visit(args, app, text_string(&identity)) : STATUS_FAILED;
    app_close(app);
    if (status == NONE) {
        output_note("no key came for %d seconds, so you have left the hall",
                    (int)args_number(args, "idle"));
        status = STATUS_OK;
    }
    free(folder);
    text_free(&identity);
    return status;
}

static const Option HALL_OPTIONS[] = {
    { "quick", OPTION_FLAG, .help = "go straight into the queue" },
    { "fighter", OPTION_FIGHTER, "ID", .help = "be ready with this fighter at once" },
    { "visitors", OPTION_NUMBER, "N", .min = 1, .max = MAX_VISITORS, .fallback = 64,
      .help = "the most who may be in at once" },
    { "idle", OPTION_NUMBER, "SECONDS", .min = 1, .max = 86400, .fallback = 900,
      .help = "how long a visitor may stay without a key" },
    { "disk", OPTION_NUMBER, "MB", .min = 0, .max = 1000000, .fallback = 256,
      .help = "the most that the kept replays take" },
    FIGHT_OPTIONS,
    { 0 },
};

const Command command_hall = {
    .name = "hall",
    .summary = "meet and fight whoever else is in the hall in that folder",
    .details = "It is made for strangers over SSH, and plays the tournament rules unless told\n"
               "otherwise. ringside-hall(7) has the recipe.",
    .operands = "DIR",
    .min_operands = 1,
    .max_operands = 1,
    .options = HALL_OPTIONS,
    .run = hall_run,
};

static int standings_run(const Args *args)
{
    const int rows = args_count(args, "rows") > 0 ? args_choice(args, "rows") : NONE;
    char path[PATH_SIZE] = "";
    Problems problems = { 0 };
    Database database;
    if (rows == ROWS_STYLES)
        return args_usage_error(args, "a hall has no styles; --rows is pairs, fighters or moves");
    if (!file_join(path, args->operands[0], "hall.db") || !file_exists(path))
        return output_error("%s holds no hall", args->operands[0]);
    if (!database_open(&database, path, false, &problems))
        return output_problems(&problems);
    Text text = { 0 };
    Report report = reports_start(args, &text, rows == NONE ? FORMAT_TABLE : FORMAT_CSV);
    standings_report(&report, &database, rows);
    const int status = database.failed ? output_error("cannot read %s", path)
                                       : reports_deliver(args, &text, false);
    text_free(&text);
    database_close(&database);
    return status;
}

static const Option STANDINGS_OPTIONS[] = { REPORT_OPTIONS, ROWS_OPTION, { 0 } };

const Command command_standings = {
    .name = "standings",
    .summary = "print a hall's ratings, match-ups and moves",
    .details = "A line of CSV is about a player, unless --rows says otherwise.",
    .operands = "DIR",
    .min_operands = 1,
    .max_operands = 1,
    .options = STANDINGS_OPTIONS,
    .run = standings_run,
};
