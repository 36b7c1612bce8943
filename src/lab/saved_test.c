#include "lab/saved_test.h"

#include "load/layers.h"
#include "scenario/scenario.h"
#include "scenario/scenario_writer.h"
#include "json/tree.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MAX_NAME_TRIES = 10000
};

typedef struct {
    TestOrder order;
    const GameData *disk; /* the files that the lab reads */
    const GameData *shipped;
    const GameData *frozen; /* NULL outside a checkout */
    char suite[PATH_SIZE];
    Match *played; /* a copy, on the stretch's last tick */
    Sources sources;
    Text text;
    Problems *problems;
    Problems quiet; /* for what the user need not hear */
} Job;

/* `value` is NULL for one that has been taken out. */
static void saved_test_pin(Job *job, const char *path, const Json *value)
{
    for (int i = 0; i < job->sources.count; i++)
        if (source_sets(&job->sources.items[i], path))
            return;
    Text set = { 0 };
    text_printf(&set, "%s=%s", path, value ? "" : "null");
    if (value)
        json_write(value, &set);
    sources_add_set(&job->sources, set.bytes, &job->quiet);
    text_free(&set);
}

static void saved_test_pin_changes(Job *job, const Json *own, const Json *other)
{
    char path[PROBLEM_KEY_SIZE];
    if (!own || !other) {
        if (own || other)
            saved_test_pin(job, json_path(own ? own : other, path), own);
    } else if (own->type == JSON_OBJECT && other->type == JSON_OBJECT) {
        JSON_EACH (member, own)
            saved_test_pin_changes(job, member, json_get(other, member->key));
        JSON_EACH (member, other)
            if (!json_get(own, member->key))
                saved_test_pin_changes(job, NULL, member);
    } else if (own->type == JSON_ARRAY && other->type == JSON_ARRAY && own->count == other->count) {
        for (int i = 0; i < own->count; i++)
            saved_test_pin_changes(job, json_at(own, i), json_at(other, i));
    } else if (own->type >= JSON_ARRAY || other->type >= JSON_ARRAY ||
               !json_same_scalar(own, other)) {
        saved_test_pin(job, json_path(own, path), own);
    }
}

/* A NULL reference has nothing, so all that the fight uses is spelt out. */
static void saved_test_pin_against(Job *job, const Json *own, const GameData *reference)
{
    Tree tree = { 0 };
    if (!reference || layers_open(&tree, &reference->sources, &job->quiet)) {
        const Json *other = tree.root;
        saved_test_pin_changes(job, json_get(own, "timing"), json_get(other, "timing"));
        saved_test_pin_changes(job, json_get(own, "match"), json_get(other, "match"));
        JSON_EACH (effect, json_get(own, "effects"))
            if (!json_get(json_get(other, "effects"), effect->key))
                saved_test_pin_changes(job, effect, NULL);
        const Setup *setup = match_setup(job->played);
        for (int seat = 0; seat < setup->seat_count; seat++) {
            const char *id =
                match_data(job->played)->rules.names.fighters[setup->seats[seat].kind].id;
            saved_test_pin_changes(job, json_get(json_get(own, "fighters"), id),
                                   json_get(json_get(other, "fighters"), id));
        }
    }
    if (reference)
        layers_close(&tree);
}

/* The same rules, with all that the references lack spelt out as --set values. */
static const GameData *saved_test_pinned_data(Job *job)
{
    const Sources *own = &match_data(job->played)->sources;
    sources_copy_files(&job->sources, own, job->problems);
    sources_copy_sets(&job->sources, own, NULL, job->problems);
    Tree tree;
    if (layers_open(&tree, own, &job->quiet)) {
        if (job->order.pinned)
            saved_test_pin_against(job, tree.root, NULL);
        saved_test_pin_against(job, tree.root, job->order.pinned ? job->shipped : job->disk);
        if (job->order.pinned && job->frozen)
            saved_test_pin_against(job, tree.root, job->frozen);
    }
    layers_close(&tree);
    return game_data_derive(match_data(job->played), &job->sources, job->problems);
}

static bool saved_test_compose(Job *job)
{
    const Ticks from = job->order.from;
    const Ticks to = job->order.to;
    const GameData *data = saved_test_pinned_data(job);
    Match *rerun = data ? match_rerun(job->played, data, job->problems) : NULL;
    bool written = false;
    if (rerun && to > from &&
        match_timeline(rerun)->steps[to - 1].hash !=
            match_timeline(job->played)->steps[to - 1].hash)
        problems_error(job->problems, NOWHERE, NULL,
                       "the rules changed during this fight, and a scenario has one set of rules");
    else if (rerun)
        written = scenario_write(rerun, from, to, "Saved from the lab.", &job->text, job->problems);
    match_free(rerun);
    game_data_release(data);
    return written;
}

static bool saved_test_passes(Job *job, const GameData *data)
{
    problems_clear(&job->quiet);
    Scenario *scenario = scenario_parse("scenario", job->text.bytes, data, NULL, &job->quiet);
    const bool passes = scenario && scenario_run(scenario, NULL, NULL, &job->quiet);
    scenario_free(scenario);
    return passes;
}

static bool saved_test_load_references(Job *job)
{
    DataOptions options = *job->order.options;
    options.set_count = 0;
    job->disk = game_data_load(&options, &job->quiet);
    if (!job->disk)
        return problems_error(job->problems, NOWHERE, NULL,
                              "the data on disk does not load, so a test cannot be tried on it");
    char shipped[PATH_SIZE];
    char path[PATH_SIZE];
    data_options_shipped(&options, shipped);
    job->shipped = game_data_load(&(DataOptions){ .shipped = shipped }, job->problems);
    char *tests = file_join(path, shipped, "../tests") ? realpath(path, NULL) : NULL;
    if (tests && file_join(path, tests, "frozen") && file_is_folder(path) &&
        file_join(job->suite, tests, job->order.pinned ? "scenarios/pinned" : "scenarios/lab"))
        job->frozen = game_data_load(&(DataOptions){ .shipped = path }, &job->quiet);
    free(tests);
    return job->shipped != NULL;
}

/* Creating the file is what reserves its name. */
static bool saved_test_create(Job *job, const char *folder, char path[PATH_SIZE])
{
    const Label *labels = match_data(job->played)->rules.names.fighters;
    const Setup *setup = match_setup(job->played);
    int error = EEXIST;
    for (int try = 1; try <= MAX_NAME_TRIES && error == EEXIST; try++) {
        char name[3 * ID_SIZE];
        snprintf(name, sizeof name, "%s-%s-%d.json", labels[setup->seats[0].kind].id,
                 labels[setup->seats[setup->seat_count - 1].kind].id, try);
        if (!file_join(path, folder, name))
            return problems_error(job->problems, IN_FILE(folder), NULL, "the path is too long");
        const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file < 0) {
            error = errno;
            continue;
        }
        close(file);
        if (file_replace(path, job->text.bytes, job->text.length, job->problems))
            return true;
        unlink(path);
        return false;
    }
    return problems_error(job->problems, IN_FILE(path), NULL, "cannot write: %s", strerror(error));
}

static bool saved_test_finish(Job *job, SavedTest *saved)
{
    if (!saved_test_passes(job, job->shipped))
        problems_warning(job->problems, NOWHERE, NULL,
                         "it needs the --data or --rules that it was played with");
    else
        saved->in_suite = job->frozen &&
                          (!job->order.pinned || saved_test_passes(job, job->frozen)) &&
                          file_make_folder(job->suite, &job->quiet);
    return saved_test_create(job, saved->in_suite ? job->suite : job->order.folder, saved->path);
}

bool saved_test_write(const Match *match, TestOrder order, SavedTest *saved, Problems *problems)
{
    Job *job = memory_new(1, sizeof *job);
    *saved = (SavedTest){ 0 };
    order.to = int_min(order.to, match_length(match));
    job->order = order;
    job->problems = problems;
    job->played = match_copy(match);
    match_seek(job->played, order.to - 1);
    const bool done =
        saved_test_load_references(job) && saved_test_compose(job) && saved_test_finish(job, saved);
    match_free(job->played);
    game_data_release(job->disk);
    game_data_release(job->shipped);
    game_data_release(job->frozen);
    text_free(&job->text);
    free(job);
    return done;
}
