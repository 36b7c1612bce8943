#include "load/levels.h"

#include "base/names.h"
#include "base/text.h"
#include "load/level_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char FOLDER[] = "levels/";

typedef struct {
    const Source *source;
    char id[SOURCE_NAME_SIZE];
    bool shipped;
} LevelFile;

static void levels_id(const Source *source, char id[SOURCE_NAME_SIZE])
{
    const char *file = source->name + strlen(FOLDER);
    snprintf(id, SOURCE_NAME_SIZE, "%.*s", (int)(strrchr(file, '.') - file), file);
}

/* The shipped levels come first. Then 2 comes before 10, and a name with no number after both. */
static int levels_compare(const void *a, const void *b)
{
    const LevelFile *files[] = { a, b };
    unsigned long numbers[2];
    for (int i = 0; i < 2; i++) {
        const char *id = files[i]->id;
        numbers[i] = id[0] >= '0' && id[0] <= '9' ? strtoul(id, NULL, 10) : (unsigned long)-1;
    }
    if (files[0]->shipped != files[1]->shipped)
        return files[0]->shipped ? -1 : 1;
    if (numbers[0] != numbers[1])
        return numbers[0] < numbers[1] ? -1 : 1;
    return strcmp(files[0]->id, files[1]->id);
}

/* A later layer's file replaces the one of the same id. Returns the new count. */
static int levels_list(const Source *source, LevelFile files[], int count, Problems *problems)
{
    LevelFile file = { .source = source, .shipped = source->layer == LAYER_SHIPPED };
    levels_id(source, file.id);
    int index = 0;
    while (index < count && strcmp(files[index].id, file.id) != 0)
        index++;
    const Place place = IN_FILE(source->path);
    if (!text_ends_with(source->name, ".txt") && !text_ends_with(source->name, ".map"))
        problems_warning(problems, place, NULL, "ignored: a level's file ends in .txt or .map");
    else if (!names_is_id(file.id))
        problems_error(problems, place, NULL,
                       "a level's file is named by its id: 1 to %d letters, digits, '_' or '-'",
                       ID_SIZE - 1);
    else if (index < count && files[index].source->layer == source->layer)
        problems_error(problems, place, NULL, "%s has the same id", files[index].source->path);
    else if (index < count)
        files[index].source = source;
    else if (count == MAX_LEVELS)
        problems_error(problems, place, NULL, "over the limit of %d levels", MAX_LEVELS);
    else
        files[count++] = file;
    return count;
}

bool levels_load(const Sources *sources, const Art *art, Rules *rules, Problems *problems)
{
    const int errors = problems->errors;
    LevelFile files[MAX_LEVELS];
    int count = 0;
    for (const Source *source = NULL; (source = sources_next(sources, FOLDER, source));)
        count = levels_list(source, files, count, problems);
    qsort(files, (size_t)count, sizeof *files, levels_compare);

    rules->level_count = count;
    for (int i = 0; i < count; i++) {
        LevelNames *names = &rules->names.levels[i];
        text_clean(names->id, sizeof names->id, files[i].id);
        text_clean(names->name, sizeof names->name, files[i].id);
        names->shipped = files[i].shipped;
        level_file_read(files[i].source, art, rules, &rules->levels[i], names, problems);
    }
    return problems->errors == errors;
}
