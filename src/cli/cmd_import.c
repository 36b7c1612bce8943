#include "analysis/import.h"
#include "base/names.h"
#include "cli/output.h"

#include <stdio.h>

enum {
    MAX_IMPORT_HP = 9999
};

static bool import_save(const Args *args, const Import *import, const char *id, Problems *problems)
{
    const char *folder = args_text(args, "write");
    char name[SOURCE_NAME_SIZE];
    char path[PATH_SIZE];
    snprintf(name, sizeof name, "fighters/%s.json", id);
    if (!file_join(path, folder, name))
        return problems_error(problems, IN_FILE(folder), NULL, "the path is too long");
    if (file_exists(path) && !args_count(args, "replace"))
        return problems_error(problems, IN_FILE(path), NULL,
                              "is there already; --replace writes over it");
    if (!file_make_parent(path, problems) ||
        !file_replace(path, import->fighter.bytes, import->fighter.length, problems))
        return false;
    char shown[PATH_SIZE];
    text_clean(shown, sizeof shown, path);
    printf("Wrote %s: %d moves from %d rows, and %d health.\n", shown, import->moves, import->rows,
           import->hp);
    return true;
}

static int import_run(const Args *args)
{
    char id[ID_SIZE];
    if (!args_text(args, "id") || !args_text(args, "write"))
        return args_usage_error(args, "give --id and --write");
    if (!names_is_id(args_text(args, "id")))
        return args_usage_error(args, "--id is 1 to %d letters, digits, _ or -", ID_SIZE - 1);
    snprintf(id, sizeof id, "%s", args_text(args, "id"));
    names_lower(id);
    const ImportQuery query = { args->operands[0], id, (int32_t)args_number(args, "hp"),
                                output_load_data(args) };
    if (!query.data)
        return STATUS_FAILED;

    Problems problems = { 0 };
    Text sheet = { 0 };
    Import import = { 0 };
    const bool imported = file_read_text(query.path, IMPORT_MAX_BYTES, &sheet, &problems) &&
                          import_sheet(&import, &query, text_string(&sheet), &problems);
    fputs(text_string(&import.left_out), stderr);
    if (imported)
        import_save(args, &import, id, &problems);
    import_free(&import);
    text_free(&sheet);
    game_data_release(query.data);
    return output_problems(&problems);
}

static const Option OPTIONS[] = {
    { "id", OPTION_TEXT, "ID", .help = "the new fighter's id" },
    { "write", OPTION_FOLDER, "DIR", .help = "the data folder to put it in" },
    { "hp", OPTION_NUMBER, "N", .min = 0, .max = MAX_IMPORT_HP,
      .help = "its health; 0 suits the sheet's damage" },
    { "replace", OPTION_FLAG, .help = "write over that fighter's file if it is there" },
    { 0 },
};

const Command command_import = {
    .name = "import",
    .summary = "turn a frame table, saved as CSV, into a fighter",
    .details = "Columns go by their headers: move, input, startup, active, recovery, on hit,\n"
               "on block, damage, guard, cancel and reach. Each cell that cannot be expressed\n"
               "is named, and left out. ringside-solve(7) has a tutorial.",
    .operands = "TABLE.csv",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTIONS,
    .run = import_run,
};
