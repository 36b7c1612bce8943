#include "cli/output.h"
#include "load/data_copy.h"
#include "load/folders.h"

#include <stdio.h>
#include <string.h>

static bool init_note_file(const DataFile *file, void *any)
{
    (void)file;
    *(bool *)any = true;
    return false;
}

/* A folder that already holds data, and no mark, was made to lie over the rules, and stays so. */
static bool init_mark(const char *folder, Problems *problems)
{
    static const char MARK[] =
        "// Made by ringside init. A whole copy lies under --rules, as the shipped data does.\n"
        "{ \"format\": 1, \"whole\": true }\n";
    char mark[PATH_SIZE];
    char rules[PATH_SIZE];
    if (!file_join(mark, folder, COPY_FILE) || !file_join(rules, folder, "rules"))
        return problems_error(problems, IN_FILE(folder), NULL, "the path is too long");
    bool used = file_exists(mark) || file_exists(rules);
    folders_walk_one(folder, LAYER_DATA, init_note_file, &used, &(Problems){ 0 });
    return used ||
           (file_make_folder(folder, problems) && file_replace(mark, MARK, strlen(MARK), problems));
}

static int init_run(const Args *args)
{
    const char *target = args->operands[0];
    if (target[0] == '\0')
        return args_usage_error(args, "the folder's name is empty");
    if (args->data.rules || args->data.folder || args->data.set_count > 0)
        output_note("init copies the shipped data, without --rules, --data or --set");

    DataCopy copy = { 0 };
    Problems problems = { 0 };
    char shipped[PATH_SIZE];
    data_options_shipped(&args->data, shipped);
    if (!init_mark(target, &problems) || !data_copy_files(&copy, shipped, target, &problems))
        return output_problems(&problems);
    const bool whole = folders_is_whole(target, &(Problems){ 0 });
    if (whole && !data_copy_rule_sets(&copy, shipped, target, &problems))
        return output_problems(&problems);

    char shown[PATH_SIZE];
    text_clean(shown, sizeof shown, target);
    printf("Copied %d file%s to %s", copy.copied, copy.copied == 1 ? "" : "s", shown);
    if (copy.kept > 0)
        printf(", and kept %d that were already there", copy.kept);
    puts(".\nEdit them, delete any that you leave as they are, and give the folder to --data.");
    if (!whole)
        puts("The folder is not marked as whole, so it lies over --rules; see ringside-data(5).");
    return STATUS_OK;
}

const Command command_init = {
    .name = "init",
    .summary = "copy the data out for editing",
    .details = "Makes DIR if it is missing, and never overwrites a file. Play with the copy by "
               "giving any command --data DIR.",
    .operands = "DIR",
    .min_operands = 1,
    .max_operands = 1,
    .run = init_run,
};
