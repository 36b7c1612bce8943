#include "ui/campaign/save.h"

#include "base/file.h"
#include "base/names.h"
#include "match/setup.h"
#include "json/field.h"

#include <string.h>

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

static void save_reset(void *save)
{
    memset(save, 0, sizeof(Save));
}

static bool save_read(const Json *root, void *save, Problems *problems)
{
    return fields_read(FIELDS, root, save, problems);
}

const UserFile SAVE_FILE = { "campaign.json", file_state_path, SAVE_FORMAT, 16 * MIB,
                             sizeof(Save),    save_reset,      save_read };

bool save_load(Save *save, Problems *problems)
{
    save_reset(save);
    return !file_keeps_user_files() || user_file_load(&SAVE_FILE, save, problems);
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
    text_printf(text, ",\n      \"%s\": ", key);
    fields_write(TALLY_FIELDS, &tally, text);
}

static void save_write(const Save *save, Text *text)
{
    text_printf(text, "{\n  \"format\": %d,\n  \"levels\": [", SAVE_FORMAT);
    for (int i = 0; i < save->count; i++) {
        const LevelRecord *record = &save->records[i];
        text_printf(text, "%s\n    {\n      \"id\": ", i > 0 ? "," : "");
        text_add_json(text, record->id);
        text_printf(text, ",\n      \"cleared\": %s", record->cleared ? "true" : "false");
        if (record->cleared)
            save_write_tally(text, "best", record->best);
        if (record->checkpoint > 0) {
            text_printf(text, ",\n      \"checkpoint\": %d", record->checkpoint);
            save_write_tally(text, "run", record->run);
        }
        text_add(text, "\n    }");
    }
    text_add(text, "\n  ]\n}\n");
}

static bool save_refuse_full(Problems *problems)
{
    return problems_error(problems, NOWHERE, NULL, "the save is full, at %d levels", MAX_RECORDS);
}

/* Of two runs of one level, the one that is being saved now is kept. */
static bool save_merge(void *file, void *context, Text *text, Problems *problems)
{
    Save *stored = file;
    Save *save = context;
    for (int i = 0; stored && i < save->count; i++) {
        LevelRecord known = save->records[i];
        const int index = save_find(stored, known.id);
        if (index < stored->count && !known.unsaved) {
            known.checkpoint = stored->records[index].checkpoint;
            known.run = stored->records[index].run;
        }
        if (!save_put(stored, known) && known.unsaved)
            return save_refuse_full(problems);
    }
    if (stored)
        *save = *stored;
    save_write(save, text);
    return true;
}

bool save_retry(Save *save, Problems *problems)
{
    bool unsaved = false;
    for (int i = 0; i < save->count; i++)
        unsaved |= save->records[i].unsaved;
    if (unsaved && file_keeps_user_files() &&
        !user_file_update(&SAVE_FILE, save_merge, save, problems))
        return false;
    for (int i = 0; i < save->count; i++)
        save->records[i].unsaved = false;
    return true;
}

static bool save_store(Save *save, LevelRecord record, Problems *problems)
{
    record.unsaved = true;
    return save_put(save, record) ? save_retry(save, problems) : save_refuse_full(problems);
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
