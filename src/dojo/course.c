#include "dojo/course.h"

#include "base/names.h"
#include "dojo/demo.h"
#include "load/overridden.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <strings.h>

#define ENDING ".json"

static int course_is_wanted(const struct dirent *entry)
{
    const char *ending = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && ending && strcasecmp(ending, ENDING) == 0;
}

int course_find(const Course *course, const char *id)
{
    for (int i = 0; i < course->count; i++)
        if (names_equal(course->list[i].id, id))
            return i;
    return NONE;
}

static void course_warn(Problems *problems, const Problems *found, const char *outcome)
{
    const Problem *problem = problems_worst(found);
    problems_warning(problems, (Place){ problem->file, problem->line, problem->column },
                     problem->key, "%s: %s", outcome, problem->message);
}

static void course_read(Course *course, const char *path, const char *name, const GameData *data,
                        Problems *problems)
{
    Exercise exercise = { 0 };
    Problems *found = memory_new(1, sizeof *found);
    Text bytes = { 0 };
    text_add_bytes(&bytes, name, strlen(name) - strlen(ENDING));
    text_clean(exercise.id, sizeof exercise.id, text_string(&bytes));
    text_clear(&bytes);
    if (course_find(course, exercise.id) == NONE &&
        file_read_bytes(path, SCENARIO_MAX_BYTES, &bytes, found))
        exercise.scenario = scenario_read_bytes(path, &bytes, data, NULL, found);
    if (exercise.scenario && exercise.scenario->goal.count == 0)
        json_error(found, exercise.scenario->json, "\"goal\" is missing");
    if (found->errors > 0) {
        course_warn(problems, found, "left out of the dojo");
        scenario_free(exercise.scenario);
    } else if (exercise.scenario) {
        course->list = memory_grow(course->list, course->count, &course->capacity, sizeof exercise);
        course->list[course->count++] = exercise;
    }
    text_free(&bytes);
    free(found);
}

static bool course_folder(const char *layer, char folder[PATH_SIZE])
{
    return layer && file_join(folder, layer, DOJO_FOLDER) && file_is_folder(folder);
}

static void course_add(Course *course, const char *layer, const GameData *data, Problems *problems)
{
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    struct dirent **entries = NULL;
    const int count =
        course_folder(layer, folder) ? scandir(folder, &entries, course_is_wanted, alphasort) : 0;
    if (count < 0)
        problems_warning(problems, IN_FILE(folder), NULL, "cannot read this folder: %s",
                         strerror(errno));
    for (int i = 0; i < count; i++) {
        if (file_join(path, folder, entries[i]->d_name))
            course_read(course, path, entries[i]->d_name, data, problems);
        free(entries[i]);
    }
    free((void *)entries);
}

int32_t exercise_fighter(const Exercise *exercise)
{
    const Scenario *scenario = exercise->scenario;
    return scenario->goal.trial ? scenario->setup.seats[GOAL_PLAYER].kind : NONE;
}

static int course_compare(const void *a, const void *b)
{
    const int order = exercise_fighter(a) - exercise_fighter(b);
    return order ? order : strcmp(((const Exercise *)a)->id, ((const Exercise *)b)->id);
}

void course_load(Course *course, const DataOptions *options, const GameData *data,
                 Problems *problems)
{
    char shipped[PATH_SIZE];
    data_options_shipped(options, shipped);
    course_add(course, options->folder, data, problems);
    course_add(course, shipped, data, problems);
    if (course->count > 0)
        qsort(course->list, (size_t)course->count, sizeof(Exercise), course_compare);
}

void course_free(Course *course)
{
    for (int i = 0; i < course->count; i++)
        scenario_free(course->list[i].scenario);
    free(course->list);
    *course = (Course){ 0 };
}

static void course_check_under(const DataOptions *options, const GameData *data, Problems *problems)
{
    Course course = { 0 };
    course_load(&course, options, data, problems);
    for (int i = 0; i < course.count; i++) {
        const Scenario *scenario = course.list[i].scenario;
        const Goal *goal = &scenario->goal;
        Demo demo;
        if (!demo_find(scenario, &demo))
            json_warning(problems, json_at(json_find(scenario->json, "goal.steps"), demo.reached),
                         "the %s \"%s\" cannot be passed: no timing was found for %s",
                         goal->trial ? "trial" : "lesson", goal->title,
                         goal->steps[demo.reached].id);
    }
    course_free(&course);
}

/* An unmarked copy of all the data hides the dojo's rules as a whole, and not by an edit. */
static bool course_is_hidden(const Sources *sources)
{
    return sources_find_in(sources, LAYER_DATA, "effects.json") &&
           sources_find_in(sources, LAYER_DATA, "match.json") && overridden_hides_rules(sources);
}

void course_check(const DataOptions *options, const GameData *data, Problems *problems)
{
    char shipped[PATH_SIZE];
    char folder[PATH_SIZE];
    data_options_shipped(options, shipped);
    if (!course_folder(shipped, folder) && !course_folder(options->folder, folder))
        return;
    if (options->rules) {
        if (names_equal(options->rules, DOJO_RULES))
            course_check_under(options, data, problems);
        return;
    }
    DataOptions own = *options;
    own.rules = DOJO_RULES;
    Problems *found = memory_new(1, sizeof *found);
    const GameData *ruled = game_data_reload(data, &own, found);
    if (ruled && !course_is_hidden(&ruled->sources))
        course_check_under(&own, ruled, problems);
    else if (!ruled)
        course_warn(problems, found, "the dojo cannot open under the " DOJO_RULES " rules");
    game_data_release(ruled);
    free(found);
}
