/* The library's rules, names and errors. */
#include "api/handles.h"

#include "base/memory.h"
#include "config.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

static _Thread_local char last_error[PROBLEM_LINE_SIZE];

const char *ringside_version(void)
{
    return PACKAGE_VERSION;
}

const char *ringside_error(void)
{
    return last_error;
}

void handles_fail(const Problems *problems)
{
    problem_format(problems_worst(problems), last_error);
}

void handles_fail_null(const char *name)
{
    snprintf(last_error, sizeof last_error, "error: %s: is NULL", name);
}

bool handles_in_range(const char *name, int32_t value, int32_t low, int32_t high)
{
    if (value >= low && value <= high)
        return true;
    snprintf(last_error, sizeof last_error, "error: %s: is %d; expected %d to %d", name, value, low,
             high);
    return false;
}

static const GameData *api_load(DataOptions options, const char *const *sets, Problems *problems)
{
    /* cJSON notes where it failed in a global. */
    static pthread_mutex_t loading = PTHREAD_MUTEX_INITIALIZER;
    for (; sets && *sets; sets++) {
        if (options.set_count == MAX_SETS) {
            problems_error(problems, NOWHERE, "sets", "there can be at most %d", MAX_SETS);
            return NULL;
        }
        options.sets[options.set_count++] = *sets;
    }
    pthread_mutex_lock(&loading);
    const GameData *data = game_data_load(&options, problems);
    pthread_mutex_unlock(&loading);
    return data;
}

RingsideRules *ringside_rules_load(const char *rules, const char *data_folder,
                                   const char *const *sets)
{
    Problems problems = { 0 };
    const GameData *data =
        api_load((DataOptions){ .rules = rules, .folder = data_folder }, sets, &problems);
    if (!data) {
        handles_fail(&problems);
        return NULL;
    }
    RingsideRules *handle = memory_new(1, sizeof(*handle));
    handle->data = data;
    return handle;
}

void ringside_rules_free(RingsideRules *rules)
{
    if (rules)
        game_data_release(rules->data);
    free(rules);
}

uint64_t ringside_rules_hash(const RingsideRules *rules)
{
    return handles_given(rules, "rules") ? rules->data->rules_hash : 0;
}

static const char *api_label(const Label labels[], int count, int index)
{
    return index < count ? labels[index].id : NULL;
}

const char *ringside_name(const RingsideRules *rules, int what, int index)
{
    if (!handles_given(rules, "rules") || index < 0)
        return NULL;
    const Rules *tables = &rules->data->rules;
    switch (what) {
    case RINGSIDE_NAME_FIGHTER:
        return api_label(tables->names.fighters, tables->fighter_count, index);
    case RINGSIDE_NAME_MOVE:
        return api_label(tables->names.moves, tables->move_count, index);
    case RINGSIDE_NAME_PROJECTILE:
        return api_label(tables->names.projectiles, tables->projectile_count, index);
    case RINGSIDE_NAME_STATE:
        return STATE_NAMES[int_min(index, STATE_COUNT)];
    case RINGSIDE_NAME_EVENT:
        return EVENT_NAMES[int_min(index, EVENT_TYPE_COUNT)];
    default:
        return NULL;
    }
}
