#include "ui/save.h"

#include "base/encoding.h"
#include "base/file.h"
#include "base/names.h"
#include "base/number.h"
#include "match/setup.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    MAX_SAVE_BYTES = 16 * MIB,
    MAX_KEPT_ASIDE = 1000,
};

static const char FILE_NAME[] = "campaign.json";

static const Field RECORD_FIELDS[] = {
    { "id", FIELD_ID, AT(LevelRecord, id), .fallback = REQUIRED },
    { "cleared", FIELD_BOOL, AT(LevelRecord, cleared), .fallback = false },
    { "best", FIELD_OBJECT, AT(LevelRecord, best), .fields = TALLY_FIELDS },
    { "checkpoint", FIELD_INT, AT(LevelRecord, checkpoint), 0, MAX_CHECKPOINTS - 1, .fallback = 0 },
    { "run", FIELD_OBJECT, AT(LevelRecord, run), .fields = TALLY_FIELDS },
    { 0 },
};

static const Field RECORD = { NULL, FIELD_OBJECT, ITEM(LevelRecord), .fields = RECORD_FIELDS };

static const Field FIELDS[] = {
    { "levels", FIELD_LIST, AT(Save, records), 0, MAX_RECORDS, REQUIRED, .item = &RECORD,
      .count_offset = offsetof(Save, count) },
    { 0 },
};

static bool save_is_newer(const Json *root)
{
    const Json *format = json_get(root, "format");
    int64_t number = 0;
    return format && number_parse(format->text, 1, &number) == NUMBER_OK && number > SAVE_FORMAT;
}

/* Under a name that is new, so that an earlier damaged save is not lost either. */
static bool save_keep_aside(const char *path, const Problem *fault, Problems *problems)
{
    char aside[PATH_SIZE + 32];
    struct stat status;
    for (int number = 1; number <= MAX_KEPT_ASIDE; number++) {
        snprintf(aside, sizeof aside, "%s.damaged-%d", path, number);
        if (lstat(aside, &status) == 0)
            continue;
        if (rename(path, aside) != 0)
            break;
        problems_warning(problems, (Place){ path, fault->line, fault->column }, NULL,
                         "the save is damaged, and is kept as %s: %s", strrchr(aside, '/') + 1,
                         fault->message);
        return true;
    }
    return problems_error(problems, IN_FILE(path), NULL,
                          "the save is damaged and cannot be moved aside; progress is not saved");
}

static bool save_parse(const char *path, const Text *bytes, Save *save, Problems *problems)
{
    Problems *faults = memory_new(1, sizeof *faults);
    Text text = { 0 };
    const bool is_text = encoding_decode(text_string(bytes), bytes->length, &text) ||
                         problems_error(faults, NOWHERE, NULL, "it is not text");
    Json *root = is_text ? json_parse(path, text_string(&text), faults) : NULL;
    bool usable = true;
    if (save_is_newer(root)) {
        usable = problems_error(problems, IN_FILE(path), NULL,
                                "a newer Ringside wrote this save; it is left alone, and progress "
                                "is not saved");
    } else if (!root || !json_format(root, SAVE_FORMAT, faults) ||
               !fields_read(FIELDS, root, save, faults)) {
        save->count = 0;
        usable = save_keep_aside(path, problems_worst(faults), problems);
    }
    json_free(root);
    text_free(&text);
    free(faults);
    return usable;
}

bool save_load(Save *save, Problems *problems)
{
    char path[PATH_SIZE];
    memset(save, 0, sizeof *save);
    if (file_writing_is_forbidden())
        return true;
    if (!file_state_path(path, FILE_NAME))
        return problems_error(problems, NOWHERE, NULL, "there is no home folder to save in");
    if (!file_exists(path))
        return true;
    Text bytes = { 0 };
    const bool usable = file_read_bytes(path, MAX_SAVE_BYTES, &bytes, problems) &&
                        save_parse(path, &bytes, save, problems);
    text_free(&bytes);
    return usable;
}

static int save_find(const Save *save, const char *id)
{
    int index = 0;
    while (index < save->count && !names_equal(save->records[index].id, id))
        index++;
    return index;
}

LevelRecord save_record(const Save *save, const char *id)
{
    const int index = save_find(save, id);
    LevelRecord empty = { 0 };
    text_clean(empty.id, sizeof empty.id, id);
    return index < save->count ? save->records[index] : empty;
}

/* The run is the newcomer's, and the best is the better of the two. False if there is no room. */
static bool save_put(Save *save, LevelRecord record)
{
    const int index = save_find(save, record.id);
    if (index == MAX_RECORDS)
        return false;
    const LevelRecord old = save_record(save, record.id);
    if (old.cleared && (!record.cleared || old.best.ticks <= record.best.ticks)) {
        record.cleared = true;
        record.best = old.best;
    }
    save->records[index] = record;
    save->count = int_max(save->count, index + 1);
    return true;
}

static void save_write_tally(Text *text, const char *key, LevelTally tally)
{
    text_printf(text,
                ",\n      \"%s\": { \"ticks\": %d, \"parries\": %d, \"dealt\": %d, \"taken\": %d, "
                "\"retries\": %d }",
                key, tally.ticks, tally.parries, tally.dealt, tally.taken, tally.retries);
}

static bool save_write(const Save *save, Problems *problems)
{
    char path[PATH_SIZE];
    Text text = { 0 };
    text_printf(&text, "{\n  \"format\": %d,\n  \"levels\": [", SAVE_FORMAT);
    for (int i = 0; i < save->count; i++) {
        const LevelRecord *record = &save->records[i];
        text_printf(&text, "%s\n    {\n      \"id\": ", i > 0 ? "," : "");
        text_add_json(&text, record->id);
        text_printf(&text, ",\n      \"cleared\": %s", record->cleared ? "true" : "false");
        if (record->cleared)
            save_write_tally(&text, "best", record->best);
        if (record->checkpoint > 0) {
            text_printf(&text, ",\n      \"checkpoint\": %d", record->checkpoint);
            save_write_tally(&text, "run", record->run);
        }
        text_add(&text, "\n    }");
    }
    text_add(&text, "\n  ]\n}\n");
    const bool saved = file_state_path(path, FILE_NAME) && file_make_parent(path, problems) &&
                       file_replace(path, text.bytes, text.length, problems);
    text_free(&text);
    return saved;
}

static bool save_store(Save *save, LevelRecord record, Problems *problems)
{
    Save *stored = memory_new(1, sizeof *stored);
    bool usable = save_load(stored, problems);
    for (int i = 0; i < save->count; i++) {
        LevelRecord known = save->records[i];
        const int index = save_find(stored, known.id);
        if (index < stored->count) {
            known.checkpoint = stored->records[index].checkpoint;
            known.run = stored->records[index].run;
        }
        save_put(stored, known);
    }
    if (!save_put(stored, record))
        usable =
            problems_error(problems, NOWHERE, NULL, "the save is full, at %d levels", MAX_RECORDS);
    *save = *stored;
    free(stored);
    return usable && (file_writing_is_forbidden() || save_write(save, problems));
}

bool save_reach(Save *save, const char *id, int32_t checkpoint, LevelTally run, Problems *problems)
{
    LevelRecord record = save_record(save, id);
    record.checkpoint = checkpoint;
    record.run = run;
    return save_store(save, record, problems);
}

bool save_clear(Save *save, const char *id, LevelTally run, Problems *problems)
{
    LevelRecord record = { .cleared = true, .best = run };
    text_clean(record.id, sizeof record.id, id);
    return save_store(save, record, problems);
}

bool save_is_open(const Save *save, const Rules *rules, int32_t level)
{
    const LevelNames *names = &rules->names.levels[level];
    const LevelRecord record = save_record(save, names->id);
    return level == 0 || !names->shipped || record.cleared || record.checkpoint > 0 ||
           save_record(save, names[-1].id).cleared;
}
