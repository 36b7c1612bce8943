#include "cli/output.h"
#include "load/folders.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    char folder[PATH_SIZE];
    Problems problems;
    int copied, kept;
} Copy;

static bool init_copy_file(const DataFile *file, void *context)
{
    Copy *copy = context;
    char path[PATH_SIZE];
    if (!file_join(path, copy->folder, file->name))
        return problems_error(&copy->problems, IN_FILE(copy->folder), NULL, "the path is too long");
    if (file_exists(path)) {
        copy->kept++;
        return true;
    }
    Text text = { 0 };
    const bool ok = file_read_bytes(file->path, MAX_SOURCE_BYTES, &text, &copy->problems) &&
                    file_make_parent(path, &copy->problems) &&
                    file_replace(path, text.bytes, text.length, &copy->problems);
    text_free(&text);
    copy->copied += ok;
    return ok;
}

static bool init_note_file(const DataFile *file, void *any)
{
    (void)file;
    *(bool *)any = true;
    return false;
}

/* A folder that already holds data, and no mark, was made to lie over the rules, and stays so. */
static bool init_mark(Copy *copy)
{
    static const char MARK[] =
        "// Made by ringside init. A whole copy lies under --rules, as the shipped data does.\n"
        "{ \"format\": 1, \"whole\": true }\n";
    char mark[PATH_SIZE];
    char rules[PATH_SIZE];
    if (!file_join(mark, copy->folder, COPY_FILE) || !file_join(rules, copy->folder, "rules"))
        return problems_error(&copy->problems, IN_FILE(copy->folder), NULL, "the path is too long");
    bool used = file_exists(mark) || file_exists(rules);
    folders_walk_one(copy->folder, LAYER_DATA, init_note_file, &used, &(Problems){ 0 });
    return used || (file_make_folder(copy->folder, &copy->problems) &&
                    file_replace(mark, MARK, strlen(MARK), &copy->problems));
}

static bool init_copy_rule_sets(Copy *copy, const char *shipped, const char *target)
{
    char names[MAX_RULE_SETS][ID_SIZE];
    const int count = data_options_rule_sets(&(DataOptions){ .shipped = shipped }, names);
    bool ok = true;
    for (int i = 0; i < count && ok; i++) {
        char from[PATH_SIZE];
        char about[PATH_SIZE];
        if (!data_options_rules_folder(&(DataOptions){ .shipped = shipped, .rules = names[i] },
                                       from))
            continue;
        snprintf(copy->folder, PATH_SIZE, "%s/rules/%s", target, names[i]);
        ok = folders_walk_one(from, LAYER_RULES, init_copy_file, copy, &copy->problems);
        if (ok && file_join(about, from, ABOUT_FILE) && file_exists(about))
            ok = init_copy_file(&(DataFile){ .name = ABOUT_FILE, .path = about }, copy);
    }
    return ok;
}

static int init_run(const Args *args)
{
    const char *target = args->operands[0];
    if (target[0] == '\0')
        return args_usage_error(args, "the folder's name is empty");
    if (args->data.rules || args->data.folder || args->data.set_count > 0)
        output_note("init copies the shipped data, without --rules, --data or --set");

    Copy copy = { 0 };
    char shipped[PATH_SIZE];
    snprintf(copy.folder, PATH_SIZE, "%s", target);
    data_options_shipped(&args->data, shipped);
    if (!init_mark(&copy) ||
        !folders_walk_one(shipped, LAYER_SHIPPED, init_copy_file, &copy, &copy.problems))
        return output_problems(&copy.problems);
    const bool whole = folders_is_whole(target, &(Problems){ 0 });
    if (whole && !init_copy_rule_sets(&copy, shipped, target))
        return output_problems(&copy.problems);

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
