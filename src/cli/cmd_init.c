#include "cli/output.h"
#include "load/folders.h"

#include <stdio.h>

typedef struct {
    const char *folder;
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

static int init_run(const Args *args)
{
    Copy copy = { .folder = args->operands[0] };
    if (copy.folder[0] == '\0')
        return args_usage_error(args, "the folder's name is empty");
    if (args->data.rules || args->data.folder || args->data.set_count > 0)
        output_note("init copies the shipped data, without --rules, --data or --set");

    char shipped[PATH_SIZE];
    data_options_shipped(&args->data, shipped);
    if (!folders_walk_one(shipped, LAYER_SHIPPED, init_copy_file, &copy, &copy.problems))
        return output_problems(&copy.problems);

    char shown[PATH_SIZE];
    text_clean(shown, sizeof shown, copy.folder);
    printf("Copied %d file%s to %s", copy.copied, copy.copied == 1 ? "" : "s", shown);
    if (copy.kept > 0)
        printf(", and kept %d that were already there", copy.kept);
    puts(".\nEdit them, delete any that you leave as they are, and give the folder to --data.");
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
