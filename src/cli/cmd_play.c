/* play, the menu, and keys. */
#include "base/memory.h"
#include "cli/output.h"
#include "cli/screen.h"
#include "cli/seats.h"
#include "ui/keys_screen.h"
#include "ui/play_screen.h"
#include "ui/title_screen.h"

#include <stdlib.h>

static const char *const SEAT_OPTIONS[MAX_SEATS] = { "p1", "p2", "p3", "p4" };

static const Option PLAY_OPTIONS[] = {
    { "p1", OPTION_FIGHTER, "ID", .help = "the fighter in seat 1" },
    { "p2", OPTION_FIGHTER, "ID", .help = "the fighter in seat 2" },
    { "p3", OPTION_FIGHTER, "ID", .help = "add a third fighter" },
    { "p4", OPTION_FIGHTER, "ID", .help = "add a fourth fighter" },
    { "cpu", OPTION_TEXT, "SEAT[:LEVEL]", .repeats = true,
      .help = "let the CPU play a seat, at a level from 0 to 1" },
    TEAMS_OPTION,
    { "debug", OPTION_FLAG, .help = "start paused on the fight's first tick" },
    { "record", OPTION_FILE, "FILE", .help = "write a replay as you play" },
    FIGHT_OPTIONS,
    { 0 },
};

static int play_read_cpu(const Args *args, const char *text, Lineup *lineup)
{
    const int seat = seats_read_prefix(args, "cpu", text, MAX_SEATS);
    if (seat == NONE)
        return STATUS_USAGE;
    lineup->seat_count = int_max(lineup->seat_count, seat + 1);
    lineup->seats[seat].cpu = true;
    return seats_read_cpu(args, text, &lineup->seats[seat].spec);
}

static int play_read_seats(const Args *args, Lineup *lineup)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        lineup->seats[seat].cpu = false;
        if (args_text(args, SEAT_OPTIONS[seat]))
            lineup->seat_count = int_max(lineup->seat_count, seat + 1);
    }
    int status = STATUS_OK;
    for (int i = 0; status == STATUS_OK && i < args_count(args, "cpu"); i++)
        status = play_read_cpu(args, args_text_at(args, "cpu", i), lineup);
    if (status == STATUS_OK && args_text(args, "teams"))
        status = seats_read_teams(args, args_text(args, "teams"), lineup);
    return status;
}

static int play_read_fighters(const Args *args, const GameData *data, Lineup *lineup)
{
    for (int seat = 0; seat < lineup->seat_count; seat++) {
        const char *id = args_text(args, SEAT_OPTIONS[seat]);
        const int kind = id ? output_find_fighter(data, id) : 0;
        if (kind == NONE)
            return STATUS_USAGE;
        lineup_set_kind(lineup, &data->rules, seat, kind);
    }
    return STATUS_OK;
}

static int play_match(const Args *args, App *app, Lineup *lineup, Problems *problems)
{
    PlayOptions options = { .debug = args_count(args, "debug") > 0 };
    if (!screen_take_over_recording(app, args, &options.recorder, problems))
        return STATUS_FAILED;
    play_screen_run(app, lineup, &options, problems);
    return STATUS_OK;
}

static int play_run(const Args *args)
{
    Lineup lineup = lineup_default();
    Problems *problems = memory_new(1, sizeof *problems);
    int status = play_read_seats(args, &lineup);
    if (status == STATUS_OK) {
        App *app = screen_load(args);
        status = app ? play_read_fighters(args, app->data, &lineup) : STATUS_FAILED;
        if (status == STATUS_OK)
            status = play_match(args, app, &lineup, problems);
        app_close(app);
        if (output_problems(problems) != STATUS_OK)
            status = STATUS_FAILED;
    }
    free(problems);
    return status;
}

const Command command_play = {
    .name = "play",
    .summary = "go straight into a match",
    .details = "Esc opens the pause menu, with each fighter's moves, and ? shows the keys.",
    .options = PLAY_OPTIONS,
    .run = play_run,
};

static int menu_run(const Args *args)
{
    App *app = screen_open(args);
    if (!app)
        return STATUS_FAILED;
    app->arcade = args_count(args, "arcade") > 0;
    title_screen_run(app);
    app_close(app);
    return STATUS_OK;
}

static const Option MENU_OPTIONS[] = {
    ARCADE_OPTION,
    FIGHT_OPTIONS,
    { 0 },
};

const Command command_menu = {
    .name = "menu",
    .summary = "open the main menu, as with no command",
    .options = MENU_OPTIONS,
    .run = menu_run,
};

static int cmd_keys_run(const Args *args)
{
    App *app = screen_open_without_data(args);
    if (!app)
        return STATUS_FAILED;
    keys_screen_run(app);
    app_close(app);
    return STATUS_OK;
}

static const Option KEYS_OPTIONS[] = { KEYS_OPTION, { 0 } };

const Command command_keys = {
    .name = "keys",
    .summary = "show what this terminal reports, and rebind keys",
    .details = "Keys are saved in ringside/keys.json under $XDG_CONFIG_HOME or ~/.config.\n"
               "See ringside-keys(7).",
    .options = KEYS_OPTIONS,
    .run = cmd_keys_run,
};
