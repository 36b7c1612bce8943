#include "ui/records.h"

#include "base/names.h"
#include "json/field.h"

#include <string.h>

/* In the order of RecordKind. */
static const Field KINDS[] = {
    { "lessons", FIELD_MAP, NOT_STORED, .fallback = 0 },
    { "trials", FIELD_MAP, NOT_STORED, .fallback = 0 },
    { "wins", FIELD_MAP, NOT_STORED, .fallback = 0 },
    { "ladder_clears", FIELD_MAP, NOT_STORED, .fallback = 0 },
    { "ladder_scores", FIELD_MAP, NOT_STORED, .fallback = 0 },
    { 0 },
};
_Static_assert(COUNT_OF(KINDS) == RECORD_KIND_COUNT + 1, "each kind has a key");

static void records_reset(void *records)
{
    memset(records, 0, sizeof(Records));
}

/* `count` if there is none. The id is compared as it would be stored. */
static int records_find(const Records *records, RecordKind kind, const char *id)
{
    char clean[RECORD_ID_SIZE];
    int index = 0;
    text_clean(clean, sizeof clean, id);
    while (index < records->count &&
           (records->list[index].kind != kind || !names_equal(records->list[index].id, clean)))
        index++;
    return index;
}

static int32_t records_combine(RecordKind kind, int32_t value, int32_t amount)
{
    amount = int_clamp(amount, 0, MAX_RECORD_VALUE);
    return kind == RECORD_LADDER_SCORES ? int_max(value, amount)
                                        : int_min(value + amount, MAX_RECORD_VALUE);
}

/* NULL, with an error, if there is no room. */
static Record *records_put(Records *records, RecordKind kind, const char *id, int32_t amount,
                           Problems *problems)
{
    const int index = records_find(records, kind, id);
    if (index == MAX_RECORD_IDS) {
        problems_error(problems, NOWHERE, NULL, "the records are full, at %d", MAX_RECORD_IDS);
        return NULL;
    }
    Record *record = &records->list[index];
    if (index == records->count) {
        *record = (Record){ .kind = kind };
        text_clean(record->id, sizeof record->id, id);
        records->count++;
    }
    record->value = records_combine(kind, record->value, amount);
    return record;
}

static bool records_read(const Json *root, void *records, Problems *problems)
{
    if (!fields_read(KINDS, root, records, problems))
        return false;
    for (int kind = 0; kind < RECORD_KIND_COUNT; kind++) {
        JSON_EACH (entry, json_given(root, KINDS[kind].key)) {
            int64_t value = 0;
            if (!json_number(entry, 1, 0, MAX_RECORD_VALUE, &value, problems) ||
                !records_put(records, (RecordKind)kind, entry->key, (int32_t)value, problems))
                return false;
        }
    }
    return true;
}

const UserFile RECORDS_FILE = { "records.json",  file_state_path, RECORDS_FORMAT, 16 * MIB,
                                sizeof(Records), records_reset,   records_read };

bool records_load(Records *records, Problems *problems)
{
    records_reset(records);
    return !file_keeps_user_files() || user_file_load(&RECORDS_FILE, records, problems);
}

int32_t records_get(const Records *records, RecordKind kind, const char *id)
{
    const int index = records_find(records, kind, id);
    return index < records->count ? records->list[index].value : 0;
}

static void records_write(const Records *records, Text *text)
{
    text_printf(text, "{\n  \"format\": %d", RECORDS_FORMAT);
    for (int kind = 0; kind < RECORD_KIND_COUNT; kind++) {
        int written = 0;
        text_printf(text, ",\n  \"%s\": {", KINDS[kind].key);
        for (int i = 0; i < records->count; i++) {
            const Record *record = &records->list[i];
            if (record->kind != (RecordKind)kind)
                continue;
            text_add(text, written++ ? ",\n    " : "\n    ");
            text_add_json(text, record->id);
            text_printf(text, ": %d", record->value);
        }
        text_add(text, written ? "\n  }" : "}");
    }
    text_add(text, "\n}\n");
}

/* The file gains only what is unsaved, so two copies of the game never count a win twice. */
static bool records_merge(void *file, void *context, Text *text, Problems *problems)
{
    Records *stored = file;
    Records *records = context;
    for (int i = 0; stored && i < records->count; i++) {
        const Record *known = &records->list[i];
        if (known->unsaved == 0)
            continue;
        Record *merged = records_put(stored, known->kind, known->id, known->unsaved, problems);
        if (!merged)
            return false;
        merged->unsaved = known->unsaved;
    }
    if (stored)
        *records = *stored;
    records_write(records, text);
    return true;
}

bool records_earn(Records *records, RecordKind kind, const char *id, int32_t amount,
                  Problems *problems)
{
    Record *record = records_put(records, kind, id, amount, problems);
    if (!record)
        return false;
    record->unsaved = records_combine(kind, record->unsaved, amount);
    if (file_keeps_user_files() &&
        !user_file_update(&RECORDS_FILE, records_merge, records, problems))
        return false;
    for (int i = 0; i < records->count; i++)
        records->list[i].unsaved = 0;
    return true;
}
