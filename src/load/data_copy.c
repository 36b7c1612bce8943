#include "load/data_copy.h"

#include "load/folders.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    OPEN_FOLDERS = 8
};

typedef struct {
    DataCopy *tally;
    const char *to;
    Problems *problems;
} Copy;

static bool data_copy_file(const DataFile *file, void *context)
{
    const Copy *copy = context;
    char path[PATH_SIZE];
    if (!file_join(path, copy->to, file->name))
        return problems_error(copy->problems, IN_FILE(copy->to), NULL, "the path is too long");
    if (file_exists(path)) {
        copy->tally->kept++;
        return true;
    }
    Text text = { 0 };
    const bool ok = file_read_bytes(file->path, MAX_SOURCE_BYTES, &text, copy->problems) &&
                    file_make_parent(path, copy->problems) &&
                    file_replace(path, text.bytes, text.length, copy->problems);
    text_free(&text);
    copy->tally->copied += ok;
    return ok;
}

static bool data_copy_if_there(Copy *copy, const char *from, const char *name)
{
    char path[PATH_SIZE];
    return !file_join(path, from, name) || !file_exists(path) ||
           data_copy_file(&(DataFile){ .name = name, .path = path }, copy);
}

bool data_copy_files(DataCopy *tally, const char *from, const char *to, Problems *problems)
{
    return folders_walk_one(from, LAYER_SHIPPED, data_copy_file, &(Copy){ tally, to, problems },
                            problems);
}

bool data_copy_rule_sets(DataCopy *tally, const char *from, const char *to, Problems *problems)
{
    char names[MAX_RULE_SETS][ID_SIZE];
    const int count = data_options_rule_sets(&(DataOptions){ .shipped = from }, names);
    bool ok = true;
    for (int i = 0; i < count && ok; i++) {
        char source[PATH_SIZE];
        char target[PATH_SIZE];
        if (!data_options_rules_folder(&(DataOptions){ .shipped = from, .rules = names[i] },
                                       source))
            continue;
        snprintf(target, PATH_SIZE, "%s/rules/%s", to, names[i]);
        Copy copy = { tally, target, problems };
        ok = folders_walk_one(source, LAYER_RULES, data_copy_file, &copy, problems) &&
             data_copy_if_there(&copy, source, ABOUT_FILE);
    }
    return ok;
}

bool data_copy_all(const char *from, const char *to, Problems *problems)
{
    DataCopy tally = { 0 };
    return data_copy_files(&tally, from, to, problems) &&
           data_copy_rule_sets(&tally, from, to, problems) &&
           data_copy_if_there(&(Copy){ &tally, to, problems }, from, COPY_FILE);
}

static bool data_copy_refuse(const char *folder, Problems *problems)
{
    return problems_error(problems, IN_FILE(folder), NULL, "cannot make the folder: %s",
                          strerror(errno));
}

static bool data_copy_is_empty(const char *folder)
{
    DIR *listing = opendir(folder);
    bool empty = listing != NULL;
    for (const struct dirent *entry = NULL; empty && (entry = readdir(listing));)
        empty = strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0;
    if (listing)
        closedir(listing);
    return empty;
}

bool data_copy_check(const char *folder, Problems *problems)
{
    char draft[PATH_SIZE];
    if (file_exists(folder) && !data_copy_is_empty(folder))
        return problems_error(problems, IN_FILE(folder), NULL,
                              "is there already; name a new or empty folder");
    if (!data_copy_begin(folder, draft, problems))
        return false;
    data_copy_end(draft, NULL, problems);
    return true;
}

/* Its name ends as a backup's does, so that no walk of the data enters it. */
bool data_copy_begin(const char *folder, char draft[PATH_SIZE], Problems *problems)
{
    int length = (int)strlen(folder);
    while (length > 1 && folder[length - 1] == '/')
        length--;
    errno = ENAMETOOLONG;
    return (snprintf(draft, PATH_SIZE, "%.*s.%ld~", length, folder, (long)getpid()) < PATH_SIZE &&
            mkdir(draft, S_IRWXU | S_IRWXG | S_IRWXO) == 0) ||
           data_copy_refuse(folder, problems);
}

static int data_copy_remove(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

void data_copy_end(const char *draft, const char *folder, Problems *problems)
{
    if (folder && rename(draft, folder) != 0)
        problems_error(problems, IN_FILE(folder), NULL, "cannot make the folder: %s; it is in %s",
                       strerror(errno), draft);
    if (!folder)
        nftw(draft, data_copy_remove, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}
