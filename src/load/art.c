#include "load/art.h"

#include "load/art_check.h"
#include "load/art_sheet.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Sources *sources;
    const Descent *descents;
    int descent_count;
    Art *art;
    Problems *problems;
    const ArtSheet **built; /* beside `descents` */
    bool *started;
} Builder;

static void art_file_name(char name[SOURCE_NAME_SIZE], const char *id)
{
    (void)snprintf(name, SOURCE_NAME_SIZE, "art/%s.txt", id);
}

/* Lays each layer's file for `id` on top of `under`. */
static const ArtSheet *art_stack(Builder *builder, const char *id, const ArtSheet *under)
{
    char name[SOURCE_NAME_SIZE];
    art_file_name(name, id);
    Art *art = builder->art;
    for (const Source *source = sources_next(builder->sources, name, NULL); source;
         source = sources_next(builder->sources, name, source)) {
        if (strcmp(source->name, name) == 0)
            under = sheet_read(source, under == art->shared ? NULL : under, under, &art->arena,
                               builder->problems);
    }
    return under;
}

static int art_descent(const Builder *builder, const char *id)
{
    for (int i = 0; i < builder->descent_count; i++)
        if (strcmp(builder->descents[i].id, id) == 0)
            return i;
    return NONE;
}

/* Each file is read once, however many fighters extend it. */
static const ArtSheet *art_figure(Builder *builder, const char *id)
{
    int *line = memory_new((size_t)builder->descent_count + 1, sizeof *line);
    int count = 0;
    int index = art_descent(builder, id);
    for (; index != NONE && !builder->started[index];
         index = art_descent(builder, builder->descents[index].extends)) {
        builder->started[index] = true;
        line[count++] = index;
    }
    const ArtSheet *figure = index == NONE ? builder->art->shared : builder->built[index];
    while (count-- > 0) {
        figure = art_stack(builder, builder->descents[line[count]].id, figure);
        builder->built[line[count]] = figure;
    }
    free(line);
    return figure;
}

/* A misspelt file name would otherwise change nothing, without a word. */
static void art_warn_of_strays(const Builder *builder)
{
    for (const Source *source = sources_next(builder->sources, "art/", NULL); source;
         source = sources_next(builder->sources, "art/", source)) {
        const char *file = source->name + strlen("art/");
        bool used = source->layer == LAYER_SHIPPED || strchr(file, '/') != NULL ||
                    strcmp(file, "shared.txt") == 0 || strcmp(file, "stage.txt") == 0 ||
                    strcmp(file, "scenery.txt") == 0;
        for (int i = 0; i < builder->descent_count && !used; i++) {
            char name[SOURCE_NAME_SIZE];
            art_file_name(name, builder->descents[i].id);
            used = strcmp(name, source->name) == 0;
        }
        if (!used)
            problems_warning(builder->problems, IN_FILE(source->path), NULL,
                             "no fighter uses this file; a fighter's art is art/ID.txt");
    }
}

Art *art_load(const Sources *sources, const Rules *rules, const Descent descents[],
              int descent_count, Problems *problems)
{
    const int errors = problems->errors;
    Art *art = memory_new(1, sizeof *art);
    Builder builder = { sources, descents, descent_count, art, problems, NULL, NULL };
    builder.built = arena_new(&art->arena, ((size_t)descent_count + 1) * sizeof(ArtSheet *));
    builder.started = arena_new(&art->arena, ((size_t)descent_count + 1) * sizeof(bool));
    art->figure_count = rules->fighter_count;
    art->figures = arena_new(&art->arena, MAX_KINDS * sizeof(ArtSheet *));

    art->shared = art_stack(&builder, "shared", NULL);
    art->stage = art_stack(&builder, "stage", art_stack(&builder, "scenery", NULL));
    for (int i = 0; i < art->figure_count; i++)
        art->figures[i] = art_figure(&builder, rules->names.fighters[i].id);
    art_warn_of_strays(&builder);

    /* A file that stopped at an error would seem to lack every clip after it. */
    if (problems->errors == errors)
        art_check(art, rules, problems);
    if (problems->errors == errors)
        return art;
    art_free(art);
    return NULL;
}

void art_free(Art *art)
{
    if (!art)
        return;
    arena_free(&art->arena);
    free(art);
}
