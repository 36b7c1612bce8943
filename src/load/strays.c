#include "load/strays.h"

#include "base/names.h"
#include "load/options.h"
#include "load/sources.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NAMED_BY_ID "is named by its id: 1 to 31 letters, digits, '_' or '-'"
_Static_assert(ID_SIZE - 1 == 31, "NAMED_BY_ID gives the limit");

static const char *const TOP_FILES[] = { "timing.json", "match.json", "effects.json", "ladder.json",
                                         NULL };
static const char *const TOP_FOLDERS[] = { "fighters", "art", "levels", "rules", NULL };
static const char *const MISNAMED_JSON[] = { ".json.txt", ".jsonc", ".json5", NULL };
static const char *const DRAWINGS[] = { ".txt", ".art", ".map", NULL };
static const char *const BACKUPS_AND_NOTES[] = { ".bak", ".orig", ".old", ".swp",
                                                 ".tmp", ".md",   NULL };

static bool strays_end_in(const char *name, const char *const endings[])
{
    while (*endings && !text_ends_with(name, *endings))
        endings++;
    return *endings != NULL;
}

static void strays_warn(const Stray *stray, const char *why)
{
    problems_warning(stray->problems, IN_FILE(stray->path), NULL, "ignored: %s", why);
}

static bool strays_warn_of_misspelling(const Stray *stray, const char *const known[])
{
    const char *name = stray->name;
    const int nearest = names_nearest(known, name);
    if (nearest == NONE || name[0] != known[nearest][0] ||
        (known == TOP_FILES && text_starts_with(name, known[nearest])) ||
        abs((int)strlen(name) - (int)strlen(known[nearest])) > 1)
        return false;
    problems_warning(stray->problems, IN_FILE(stray->path), NULL, "ignored; did you mean \"%s\"?",
                     known[nearest]);
    return true;
}

static bool strays_stem_is_id(const char *file)
{
    char stem[SOURCE_NAME_SIZE];
    snprintf(stem, sizeof stem, "%.*s", (int)(strrchr(file, '.') - file), file);
    return names_is_id(stem);
}

/* The folder in which the shipped data has a file of this name, or NULL. */
static const char *strays_home(const Stray *file, const char *base)
{
    for (const char *const *home = TOP_FOLDERS; file->shipped && *home; home++) {
        char folder[PATH_SIZE];
        char path[PATH_SIZE];
        if (file_join(folder, file->shipped, *home) && file_join(path, folder, base) &&
            file_exists(path))
            return *home;
    }
    return NULL;
}

static void strays_warn_of_file(const Stray *file, const char *base)
{
    const bool json = text_ends_with(base, ".json");
    const bool among_fighters = text_starts_with(file->name, "fighters/");
    const char *home = strays_home(file, base);
    if (!home && json && among_fighters)
        home = "fighters";
    if (strays_end_in(base, MISNAMED_JSON))
        strays_warn(file, "it must end in .json");
    else if (names_find(TOP_FILES, base) != NONE)
        strays_warn(file, "it belongs at the top of the data folder, or in rules/NAME/");
    else if (home)
        problems_warning(file->problems, IN_FILE(file->path), NULL, "ignored: it belongs at %s/%s",
                         home, base);
    else if (strays_warn_of_misspelling(file, TOP_FILES) || !file->thorough)
        return;
    else if (json)
        strays_warn(file, "a fighter belongs at fighters/ID.json, and other numbers in "
                          "timing.json, match.json or effects.json");
    else if (strays_end_in(base, DRAWINGS))
        strays_warn(file, "art belongs at art/ID.txt, and a level at levels/ID.txt");
    else
        strays_warn(file, "a fighter belongs at fighters/ID.json, its art at art/ID.txt, and a "
                          "level at levels/ID.txt");
}

bool strays_judge_file(const Stray *file)
{
    const char *name = file->name;
    const char *slash = strrchr(name, '/');
    const char *base = slash ? slash + 1 : name;
    if (!sources_is_data_name(name)) {
        if (strcmp(name, COPY_FILE) != 0 && strcmp(name, ABOUT_FILE) != 0 &&
            !text_starts_with(base, "readme") && !strays_end_in(base, BACKUPS_AND_NOTES))
            strays_warn_of_file(file, base);
        return false;
    }
    const bool level = text_starts_with(name, "levels/");
    if ((!level && !text_starts_with(name, "fighters/")) ||
        strays_stem_is_id(strchr(name, '/') + 1))
        return true;
    if (slash != strchr(name, '/'))
        strays_warn(file, "a level belongs at levels/ID.txt");
    else
        strays_warn(file, level ? "a level's file " NAMED_BY_ID : "a fighter's file " NAMED_BY_ID);
    return false;
}

FolderKind strays_judge_folder(const Stray *folder)
{
    if (text_starts_with(folder->name, "rules/")) {
        if (names_is_id(folder->name + strlen("rules/")))
            return FOLDER_RULE_SET;
        strays_warn(folder, "a rule set's folder " NAMED_BY_ID);
        return FOLDER_MISNAMED;
    }
    if (strchr(folder->name, '/') || names_find(TOP_FOLDERS, folder->name) != NONE)
        return FOLDER_DATA;
    return strays_warn_of_misspelling(folder, TOP_FOLDERS) ? FOLDER_MISNAMED : FOLDER_OTHER;
}
