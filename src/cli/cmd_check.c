#include "cli/output.h"
#include "dojo/course.h"
#include "load/folders.h"
#include "ui/ladder/ladder_file.h"

#include <inttypes.h>
#include <stdio.h>

static int check_run(const Args *args)
{
    Problems problems = { 0 };
    const GameData *data = game_data_load(&args->data, &problems);
    static Ladder ladder;
    const bool loaded = data && ladder_load(data, &ladder, &problems);
    if (data)
        course_check(&args->data, data, &problems);
    folders_audit(&args->data, &problems);
    const int status = output_problems(&problems);
    if (loaded)
        printf("ok: %d fighters, %d moves, %d projectiles, %d levels; rules hash %016" PRIx64 "\n",
               data->rules.fighter_count, data->rules.move_count, data->rules.projectile_count,
               data->rules.level_count, data->rules_hash);
    game_data_release(data);
    return status;
}

const Command command_check = {
    .name = "check",
    .summary = "validate the data and print every problem",
    .details = "Checks the shipped data under any --rules, --data and --set. It warns of each "
               "lesson or trial of the dojo that cannot be passed. "
               "Errors make it exit "
               "with status 1; warnings do not. The files are described in ringside-data(5).",
    .run = check_run,
};
