#include "batch/variables.h"

#include "base/names.h"
#include "base/number.h"
#include "load/tunables.h"

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define VARY IN_FILE("--vary")

enum {
    RANGE_PARTS = 3
};

typedef struct {
    char *path;
    const char *numbers[RANGE_PARTS]; /* the step may be NULL */
} Request;

/* The base under more sets, each of which ends with a zero byte. */
static const GameData *variables_apply(const GameData *base, const Text *sets, Problems *problems)
{
    Sources sources = { 0 };
    bool complete = sources_copy_files(&sources, &base->sources, problems) &&
                    sources_copy_sets(&sources, &base->sources, NULL, problems);
    for (size_t at = 0; at < sets->length; at += strlen(sets->bytes + at) + 1)
        complete = complete && sources_add_set(&sources, sets->bytes + at, problems);
    if (complete)
        return game_data_derive(base, &sources, problems);
    sources_free(&sources);
    return NULL;
}

const GameData *variables_load(const Variables *variables, const Setting *setting,
                               const GameData *base, bool written[MAX_VARIABLES],
                               Problems *problems)
{
    bool own[MAX_VARIABLES];
    written = memset(written ? written : own, 0, sizeof own);
    Text sets = { 0 };
    const GameData *data = game_data_retain(base);
    for (size_t applied = 0; data; applied = sets.length) {
        Tunables list;
        tunables_list(data, &list);
        for (int i = 0; i < variables->count; i++) {
            const Variable *variable = &variables->items[i];
            const Tunable *now = tunables_find(&list, variable->path);
            if (written[i] || (now && now->value == setting->values[i] && !variable->from_set))
                continue;
            written[i] = true;
            text_printf(&sets, "%s=", variable->path);
            text_add_scaled(&sets, setting->values[i], variable->scale);
            text_add_bytes(&sets, "", 1);
        }
        tunables_free(&list);
        if (sets.length == applied)
            break;
        game_data_release(data);
        data = variables_apply(base, &sets, problems);
    }
    text_free(&sets);
    return data;
}

int32_t variable_round_step(const Variable *variable, int steps)
{
    static const int32_t FACTORS[] = { 1, 2, 5 };
    const int64_t range = (int64_t)variable->high - variable->low;
    int64_t unit = variable->scale == SIXTY ? 3 : 1; /* sixtieths are written in twentieths */
    for (int i = 0;; i++) {
        const int64_t step = unit * FACTORS[i % COUNT_OF(FACTORS)];
        if (step * steps >= range)
            return (int32_t)step;
        unit *= i % COUNT_OF(FACTORS) == COUNT_OF(FACTORS) - 1 ? 10 : 1;
    }
}

static bool variables_read_range(Variable *variable, const Field *field, const Request *request,
                                 Problems *problems)
{
    int64_t numbers[RANGE_PARTS] = { 0 };
    for (int i = 0; i < RANGE_PARTS && request->numbers[i]; i++) {
        const bool step = i == RANGE_PARTS - 1;
        Json number = { .type = JSON_STRING, .text = request->numbers[i] };
        Problems *refusal = memory_new(1, sizeof *refusal);
        const bool read =
            json_number(&number, variable->scale, step ? 1 : field->min,
                        step ? numbers[1] - numbers[0] : field->max, &numbers[i], refusal);
        if (!read)
            problems_error(problems, VARY, variable->path, "%s%s", step ? "for the step, " : "",
                           refusal->items[0].message);
        free(refusal);
        if (!read)
            return false;
        if (i == 1 && numbers[0] >= numbers[1])
            return problems_error(problems, VARY, variable->path,
                                  "the range is empty: %s is not below %s", request->numbers[0],
                                  request->numbers[1]);
    }
    variable->low = (int32_t)numbers[0];
    variable->high = (int32_t)numbers[1];
    variable->step = (int32_t)numbers[2];
    return true;
}

static bool variables_add_one(Variables *variables, const Tunable *tunable, const Request *request,
                              Problems *problems)
{
    for (int i = 0; i < variables->count; i++) {
        if (strcmp(variables->items[i].path, tunable->path) == 0)
            return problems_error(problems, VARY, tunable->path, "given twice");
    }
    if (variables->count == MAX_VARIABLES)
        return problems_error(problems, VARY, request->path, "over the limit of %d values",
                              MAX_VARIABLES);
    Variable *variable = &variables->items[variables->count++];
    *variable = (Variable){ .scale = field_scale(&tunable->field),
                            .value = tunable->value,
                            .from_set = tunable->source && tunable->source->layer == LAYER_SET };
    memcpy(variable->path, tunable->path, sizeof variable->path);
    if (variable->scale == 0)
        return problems_error(problems, VARY, tunable->path, "not a number, so it has no range");
    return variables_read_range(variable, &tunable->field, request, problems);
}

/* Whether the path is no fighter's, or belongs to one that plays. */
static bool variables_is_played(const char *path, const Batch *batch)
{
    bool played = !text_starts_with(path, "fighters.");
    for (int i = 0; i < batch->fighter_count && !played; i++) {
        char start[PROBLEM_KEY_SIZE];
        snprintf(start, sizeof start, "fighters.%s.", batch->fighters[i].id);
        played = text_starts_with(path, start);
    }
    return played;
}

static int variables_depth(const char *path)
{
    int dots = 0;
    for (; *path; path++)
        dots += *path == '.';
    return dots;
}

static bool variables_match(const char *pattern, const Tunable *tunable, const Batch *batch)
{
    if (!strchr(pattern, '*'))
        return strcmp(pattern, tunable->path) == 0;
    return variables_depth(pattern) == variables_depth(tunable->path) &&
           fnmatch(pattern, tunable->path, 0) == 0 && field_scale(&tunable->field) > 0 &&
           variables_is_played(tunable->path, batch);
}

/* Some values, such as one punch's hit frame, are listed only once they are written. */
static bool variables_add_derived(Variables *variables, const Request *request,
                                  const GameData *base, Problems *problems)
{
    Problems *ignored = memory_new(1, sizeof *ignored);
    Text set = { 0 };
    text_printf(&set, "%s=%s", request->path, request->numbers[0]);
    const GameData *data = variables_apply(base, &set, ignored);
    Tunables list = { 0 };
    if (data)
        tunables_list(data, &list);
    const Tunable *tunable = tunables_find(&list, request->path);
    if (tunable && variables_add_one(variables, tunable, request, problems))
        variables->items[variables->count - 1].derived = true;
    tunables_free(&list);
    game_data_release(data);
    text_free(&set);
    free(ignored);
    return tunable != NULL;
}

static void variables_refuse_path(const char *path, const Tunables *list, Problems *problems)
{
    const char **paths = (const char **)memory_new((size_t)list->count + 1, sizeof *paths);
    for (int i = 0; i < list->count; i++)
        paths[i] = list->items[i].path;
    const int nearest = names_nearest(paths, path);
    if (nearest == NONE)
        problems_error(problems, VARY, path, "matches no value; paths are as --set takes them");
    else
        problems_error(problems, VARY, path, "matches no value; did you mean %s?", paths[nearest]);
    free((void *)paths);
}

static void variables_add_matches(Variables *variables, const Request *request,
                                  const GameData *data, const Batch *batch, Problems *problems)
{
    Tunables list;
    tunables_list(data, &list);
    bool found = false;
    for (int i = 0; i < list.count; i++) {
        if (!variables_match(request->path, &list.items[i], batch))
            continue;
        found = true;
        if (!variables_add_one(variables, &list.items[i], request, problems))
            break;
    }
    if (!found && !variables_add_derived(variables, request, data, problems))
        variables_refuse_path(request->path, &list, problems);
    tunables_free(&list);
}

bool variables_add(Variables *variables, const char *spec, const GameData *data, const Batch *batch,
                   Problems *problems)
{
    const int errors = problems->errors;
    char *copy = memory_string(spec + strspn(spec, " "));
    char *rest = copy;
    Request request = { .path = strsep(&rest, "=") };
    for (int i = 0; i < RANGE_PARTS; i++)
        request.numbers[i] = strsep(&rest, ":");
    while (text_ends_with(request.path, " "))
        request.path[strlen(request.path) - 1] = '\0';
    names_lower(request.path);
    if (rest || !request.numbers[1] || !request.path[0])
        problems_error(problems, VARY, NULL,
                       "expected PATH=LOW:HIGH or PATH=LOW:HIGH:STEP, as in "
                       "fighters.bull.hp=80:120, not \"%s\"",
                       spec);
    else
        variables_add_matches(variables, &request, data, batch, problems);
    free(copy);
    return problems->errors == errors;
}
