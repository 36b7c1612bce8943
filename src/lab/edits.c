#include "lab/edits.h"

#include "load/tables.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HIT_FRAMES "timing.startup_frames."

/* A punch's hit frame while it is left to the ratio. */
static bool edits_is_derived(const Tunable *tunable)
{
    return !tunable->source && text_starts_with(tunable->path, HIT_FRAMES);
}

static Ticks edits_hit_frame(const Rules *rules, const char *id)
{
    for (int i = 0; i < rules->move_count; i++)
        if (rules->moves[i].punch && strcmp(rules->names.moves[i].id, id) == 0)
            return rules->stages[rules->moves[i].first_stage].strike;
    return 0;
}

const Tunable *edits_tunable(const Edits *edits, const char *path)
{
    return tunables_find(&edits->tunables, path);
}

/* Each goes just before the ratio that it would replace. */
static void edits_list_hit_frames(Edits *edits)
{
    const Rules *rules = &edits->base->rules;
    Tunables *list = &edits->tunables;
    for (int i = 0; i < rules->move_count; i++) {
        Tunable added = { .field = *fields_find(TIMING_FILE_FIELDS, "startup_frames")->item };
        snprintf(added.path, sizeof added.path, HIT_FRAMES "%s", rules->names.moves[i].id);
        if (!rules->moves[i].punch || edits_tunable(edits, added.path))
            continue;
        added.value = edits_hit_frame(rules, rules->names.moves[i].id);
        const Tunable *ratio = edits_tunable(edits, "timing.startup_ratio");
        const int at = ratio ? (int)(ratio - list->items) : list->count;
        list->items = memory_grow(list->items, list->count, &list->capacity, sizeof(Tunable));
        memmove(&list->items[at + 1], &list->items[at],
                (size_t)(list->count++ - at) * sizeof(Tunable));
        list->items[at] = added;
    }
}

static bool edits_add_set(Sources *sources, const Edit *edit, Problems *problems)
{
    Text set = { 0 };
    text_printf(&set, "%s=", edit->target);
    field_format(&edit->field, edit->value, &set);
    const bool added = sources_add_set(sources, set.bytes, problems);
    text_free(&set);
    return added;
}

static const GameData *edits_load(const GameData *files, const GameData *sets, const char *without,
                                  const Edit edits[], int count, Problems *problems)
{
    Sources sources = { 0 };
    bool complete = sources_copy_files(&sources, &files->sources, problems) &&
                    sources_copy_sets(&sources, &sets->sources, without, problems);
    for (int i = 0; i < count; i++)
        complete = complete && edits_add_set(&sources, &edits[i], problems);
    if (complete)
        return game_data_derive(files, &sources, problems);
    sources_free(&sources);
    return NULL;
}

const GameData *edits_carry_sets(const GameData *files, const GameData *sets, const char *without,
                                 Problems *problems)
{
    return edits_load(files, sets, without, NULL, 0, problems);
}

static bool edits_commit(Edits *edits, const EditList *list, Problems *problems)
{
    const GameData *base = edits->base;
    const GameData *data = list->count == 0
                               ? game_data_retain(base)
                               : edits_load(base, base, NULL, list->items, list->count, problems);
    if (!data)
        return false;
    game_data_release(edits->data);
    edits->data = data;
    edits->pending = *list;
    return true;
}

void edits_rebase(Edits *edits, const GameData *base)
{
    const GameData *old = edits->base;
    edits->base = game_data_retain(base);
    tunables_free(&edits->tunables);
    game_data_release(old);
    tunables_list(base, &edits->tunables);
    edits_list_hit_frames(edits);

    EditList kept = { 0 };
    for (int i = 0; i < edits->pending.count; i++) {
        const Edit *edit = &edits->pending.items[i];
        const Tunable *tunable = edits_tunable(edits, edit->path);
        if (tunable && (tunable->value == edit->original || edits_is_derived(tunable)))
            kept.items[kept.count++] = *edit;
    }
    Problems *ignored = memory_new(1, sizeof *ignored);
    if (!edits_commit(edits, &kept, ignored)) {
        kept.count = 0;
        edits_commit(edits, &kept, ignored);
    }
    free(ignored);
}

void edits_free(Edits *edits)
{
    tunables_free(&edits->tunables);
    game_data_release(edits->base);
    game_data_release(edits->data);
}

bool edits_origin(const Tunable *tunable, char origin[PROBLEM_KEY_SIZE])
{
    snprintf(origin, PROBLEM_KEY_SIZE, "%s", tunable->path);
    const Source *source = tunable->source;
    if (!source || !text_starts_with(source->name, "fighters/"))
        return false;
    const char *id = source->name + strlen("fighters/");
    const char *rest = strchr(tunable->path + strlen("fighters."), '.');
    snprintf(origin, PROBLEM_KEY_SIZE, "fighters.%.*s%s", (int)strcspn(id, "."), id,
             rest ? rest : "");
    return strcmp(origin, tunable->path) != 0;
}

const Edit *edits_find(const Edits *edits, const Tunable *tunable)
{
    char origin[PROBLEM_KEY_SIZE];
    const Edit *inherited = NULL;
    edits_origin(tunable, origin);
    for (int i = 0; i < edits->pending.count; i++) {
        const Edit *edit = &edits->pending.items[i];
        if (strcmp(edit->target, tunable->path) == 0)
            return edit;
        if (strcmp(edit->target, origin) == 0)
            inherited = edit;
    }
    return inherited;
}

int32_t edits_value(const Edits *edits, const Tunable *tunable)
{
    const Edit *edit = edits_find(edits, tunable);
    if (edit)
        return edit->value;
    return edits_is_derived(tunable)
               ? edits_hit_frame(&edits->data->rules, tunable->path + strlen(HIT_FRAMES))
               : tunable->value;
}

static EditList edits_without(const Edits *edits, const Edit *dropped)
{
    EditList list = { 0 };
    for (int i = 0; i < edits->pending.count; i++) {
        const Edit *edit = &edits->pending.items[i];
        if (strcmp(edit->path, dropped->path) != 0 && strcmp(edit->target, dropped->target) != 0)
            list.items[list.count++] = *edit;
    }
    return list;
}

static bool edits_put(Edits *edits, const Tunable *tunable, Edit edit, Problems *problems)
{
    EditList list = edits_without(edits, &edit);
    edit.original = tunable->value;
    if (edit.value != edit.original || edits_is_derived(tunable)) {
        if (list.count == MAX_EDITS)
            return problems_error(problems, NOWHERE, NULL,
                                  "%d values are unsaved: save or undo some first", MAX_EDITS);
        list.items[list.count++] = edit;
    }
    return edits_commit(edits, &list, problems);
}

bool edits_set(Edits *edits, const Tunable *tunable, int32_t value, bool shared, Problems *problems)
{
    Edit edit = { .field = tunable->field, .value = value };
    memcpy(edit.path, tunable->path, sizeof edit.path);
    memcpy(edit.target, tunable->path, sizeof edit.target);
    if (shared)
        edits_origin(tunable, edit.target);

    const Edit *earlier = edits_find(edits, tunable);
    Undo undo = { earlier ? *earlier : edit, !earlier };
    undo.before.value = edits_value(edits, tunable);
    if (!edits_put(edits, tunable, edit, problems))
        return false;
    if (edits->undo_count == MAX_UNDOS)
        memmove(edits->undos, edits->undos + 1, (size_t)--edits->undo_count * sizeof(Undo));
    edits->undos[edits->undo_count++] = undo;
    return true;
}

bool edits_undo(Edits *edits, char path[PROBLEM_KEY_SIZE], Problems *problems)
{
    if (edits->undo_count == 0)
        return problems_error(problems, NOWHERE, NULL, "there is nothing to undo");
    const Undo *undo = &edits->undos[--edits->undo_count];
    const Tunable *tunable = edits_tunable(edits, undo->before.path);
    memcpy(path, undo->before.path, PROBLEM_KEY_SIZE);
    if (tunable && !undo->was_unedited)
        return edits_put(edits, tunable, undo->before, problems);
    const EditList list = edits_without(edits, &undo->before);
    return edits_commit(edits, &list, problems);
}

static const GameData *edits_base_after_save(const Edits *edits, const Edit *edit,
                                             const DataOptions *options, bool from_disk,
                                             Problems *problems)
{
    if (!from_disk)
        return edits_load(edits->base, edits->base, edit->target, edit, 1, problems);
    const GameData *files = game_data_load(options, problems);
    const GameData *base =
        files ? edits_carry_sets(files, edits->base, edit->target, problems) : NULL;
    game_data_release(files);
    return base;
}

bool edits_save(Edits *edits, const Edit *edit, const DataOptions *options, bool from_disk,
                char saved[PATH_SIZE], Problems *problems)
{
    Text value = { 0 };
    field_format(&edit->field, edit->value, &value);
    const bool written = tunables_save(options, edit->target, value.bytes, saved, problems);
    text_free(&value);
    const GameData *base =
        written ? edits_base_after_save(edits, edit, options, from_disk, problems) : NULL;
    if (!base)
        return false;
    for (int i = 0; i < edits->undo_count; i++)
        edits->undos[i].was_unedited &= strcmp(edits->undos[i].before.target, edit->target) != 0;
    edits->pending = edits_without(edits, edit);
    edits_rebase(edits, base);
    game_data_release(base);
    return true;
}
