/* man/schemas/ is written from the field tables. After changing one, run this suite with
 * UPDATE_SCHEMAS=1. */
#include "base/file.h"
#include "base/names.h"
#include "load/layers.h"
#include "load/tables.h"
#include "scenario/scenario.h"
#include "scenario/script.h"
#include "support/problems.h"
#include "support/test.h"
#include "term/bindings.h"
#include "ui/settings.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    const Field *fields;
    int format;
    bool whole; /* it is no layer, so what is required must be there */
} SCHEMAS[] = {
    { "timing", TIMING_FILE_FIELDS, DATA_FORMAT, false },
    { "match", MATCH_FILE_FIELDS, DATA_FORMAT, false },
    { "effects", EFFECTS_FILE_FIELDS, DATA_FORMAT, false },
    { "fighter", FIGHTER_FILE_FIELDS, DATA_FORMAT, false },
    { "keys", BINDINGS_FILE_FIELDS, KEYS_FORMAT, true },
    { "settings", SETTINGS_FIELDS, SETTINGS_FORMAT, true },
    { "scenario", SCENARIO_FIELDS, SCENARIO_FORMAT, true },
};

/* Outside a list, a layer may leave any key out, remove it with null or shift it. */
typedef struct {
    int depth;
    bool in_list;
} Nesting;

static void schema_value(Text *text, const Field *field, Nesting nesting);

static const char *schema_type(const Field *field)
{
    switch (field->type) {
    case FIELD_BOOL:
        return "boolean";
    case FIELD_OBJECT:
    case FIELD_MAP:
        return "object";
    case FIELD_LIST:
        return "array";
    default:
        if (field_scale(field) == 0)
            return "string";
        return field_scale(field) == 1 ? "integer" : "number";
    }
}

static void schema_properties(Text *text, const Field fields[], Nesting nesting)
{
    const Nesting inner = { nesting.depth + 1, nesting.in_list };
    for (const Field *field = fields; field->key; field++) {
        text_printf(text, "\n%*s\"%s\": ", 2 * inner.depth, "", field->key);
        schema_value(text, field, inner);
        text_add(text, field[1].key ? "," : "");
    }
    text_printf(text, "\n%*s}, \"additionalProperties\": false", 2 * nesting.depth, "");
    bool any = false;
    for (const Field *field = fields; field->key && nesting.in_list; field++) {
        if (field->fallback == REQUIRED)
            text_printf(text, "%s\"%s\"", any ? ", " : ", \"required\": [", field->key);
        any |= field->fallback == REQUIRED;
    }
    text_add(text, any ? "]" : "");
}

static void schema_scalar(Text *text, const Field *field)
{
    const int32_t scale = field_scale(field);
    if (scale > 0) {
        text_add(text, ", \"minimum\": ");
        text_add_scaled(text, field->min, scale);
        text_add(text, ", \"maximum\": ");
        text_add_scaled(text, field->max, scale);
    }
    if (field->type == FIELD_CHOICE) {
        text_add(text, ", \"enum\": [");
        for (int i = 0; field->names[i]; i++)
            text_printf(text, "\"%s\", ", field->names[i]);
        text_add(text, "null]");
    }
    const bool in_range =
        scale == 0 || (field->fallback >= field->min && field->fallback <= field->max);
    if (field->key && field_has_default(field) && in_range) {
        text_add(text, ", \"default\": ");
        field_format(field, field->fallback, text);
    }
}

static void schema_add_names(Text *text, const char *keyword, const char *const names[])
{
    text_printf(text, ", \"%s\": [", keyword);
    for (int i = 0; names[i]; i++)
        text_printf(text, "\"%s\"%s", names[i], names[i + 1] ? ", " : "]");
}

static void schema_controls(Text *text, Nesting nesting)
{
    Field controls[CONTROL_COUNT + 1] = { { 0 } };
    for (int i = 0; i < CONTROL_COUNT; i++)
        controls[i] = (Field){ bindings_control_name(i), FIELD_STRING,
                               .help = "one character, a name such as pgup, or none" };
    text_add(text, ", \"properties\": {");
    schema_properties(text, controls, nesting);
}

static void schema_expected(Text *text, const char *key, const TraceColumn *column, int depth)
{
    static const char *const TYPES[] = {
        [TRACE_NUMBER] = "\"number\", \"object\"",
        [TRACE_FRACTION] = "\"number\", \"object\"",
        [TRACE_TEXT] = "\"string\"",
        [TRACE_FLAG] = "\"boolean\"",
    };
    text_printf(text, ",\n%*s\"%s\": { \"type\": [%s, \"null\"]", 2 * depth, "", key,
                TYPES[column->type]);
    if (column->names)
        schema_add_names(text, "enum", column->names);
    text_add(text, " }");
}

/* Whatever a trace shows. The first column of an entity and of an event goes by that word. */
static void schema_expectations(Text *text, Nesting nesting)
{
    const char *keys[TRACE_TABLE_COUNT * MAX_TRACE_COLUMNS + 1] = { 0 };
    int count = 0;
    text_add(text, ", \"items\": { \"type\": \"object\", \"properties\": { "
                   "\"until\": { \"type\": \"integer\" }, \"count\": { \"type\": \"integer\" }");
    for (int table = 0; table < TRACE_TABLE_COUNT; table++) {
        for (const TraceColumn *column = TRACE_COLUMNS[table]; column->key; column++) {
            const char *key = column->key;
            if (column == TRACE_COLUMNS[table] && table >= TRACE_ENTITY)
                key = table == TRACE_ENTITY ? "entity" : "event";
            if (names_find(keys, key) != NONE)
                continue;
            keys[count++] = key;
            schema_expected(text, key, column, nesting.depth + 1);
        }
    }
    text_printf(text, "\n%*s}, \"additionalProperties\": false, \"required\": [\"tick\"] }",
                2 * nesting.depth, "");
}

static void schema_items(Text *text, const Field fields[], Nesting nesting)
{
    text_add(text, ", \"items\": ");
    schema_value(text, &(Field){ .type = FIELD_OBJECT, .fields = fields }, nesting);
}

static void schema_fighters(Text *text, Nesting nesting)
{
    text_printf(text, ", \"minItems\": 1, \"maxItems\": %d", MAX_SEATS);
    schema_items(text, SCENARIO_FIGHTER_FIELDS, nesting);
}

static void schema_inputs(Text *text, Nesting nesting)
{
    schema_items(text, SCRIPT_LINE_FIELDS, nesting);
}

static void schema_strings(Text *text, Nesting nesting)
{
    text_add(text, ", \"items\": ");
    schema_value(text, &(Field){ .type = FIELD_STRING }, nesting);
}

/* The keys that a table leaves to its caller. A new one fails the test until it has a row. */
static const struct {
    const char *key;
    const char *types;
    void (*inside)(Text *text, Nesting nesting);
} OTHERS[] = {
    { "p1", "\"object\"", schema_controls },
    { "p2", "\"object\"", schema_controls },
    { "p3", "\"object\"", schema_controls },
    { "p4", "\"object\"", schema_controls },
    { "fighters", "\"array\"", schema_fighters },
    { "inputs", "\"array\"", schema_inputs },
    { "expect", "\"array\"", schema_expectations },
    { "set", "\"array\"", schema_strings },
    { "cpu", "\"number\", \"string\"", NULL },
    { "team", "\"integer\", \"string\"", NULL },
    { "press", "\"string\"", NULL },
    { "hold", "\"string\"", NULL },
};

static void schema_other(Text *text, const Field *field, Nesting nesting)
{
    int row = 0;
    while (row < COUNT_OF(OTHERS) && strcmp(OTHERS[row].key, field->key) != 0)
        row++;
    ck_assert_msg(row < COUNT_OF(OTHERS), "\"%s\" needs a row in OTHERS", field->key);
    text_printf(text, "{ \"type\": [%s, \"null\"], \"description\": ", OTHERS[row].types);
    text_add_json(text, field->help);
    if (OTHERS[row].inside)
        OTHERS[row].inside(text, nesting);
    text_add(text, " }");
}

static void schema_value(Text *text, const Field *field, Nesting nesting)
{
    if (field->type == FIELD_OTHER) {
        schema_other(text, field, nesting);
        return;
    }
    text_printf(text, "{ \"type\": [\"%s\"", schema_type(field));
    if (field->type == FIELD_UNSIGNED)
        text_add(text, ", \"integer\"");
    const bool shifts = field_scale(field) > 0 && !nesting.in_list;
    if (field->otherwise)
        text_printf(text, ", \"%s\"", schema_type(field->otherwise));
    else if (shifts)
        text_add(text, ", \"object\"");
    text_add(text, field->key || !nesting.in_list ? ", \"null\"]" : "]");
    if (field->help) {
        text_add(text, ", \"description\": ");
        text_add_json(text, field->help);
    }
    schema_scalar(text, field);
    if (shifts && !field->otherwise)
        text_add(text, ", \"allOf\": [{ \"$ref\": \"#/definitions/shift\" }]");
    const Field *container = field->otherwise ? field->otherwise : field;
    if (container->type == FIELD_OBJECT) {
        text_add(text, ", \"properties\": {");
        schema_properties(text, container->fields, nesting);
    } else if (container->type == FIELD_MAP) {
        if (field_scale(container->item) > 0 && !nesting.in_list)
            text_add(text, ", \"properties\": { \"add\": { \"type\": \"number\" } }");
        text_add(text, ", \"additionalProperties\": ");
        schema_value(text, container->item, nesting);
    } else if (container->type == FIELD_LIST) {
        text_printf(text, ", \"minItems\": %d, \"maxItems\": %d, \"items\": ", container->min,
                    container->max);
        schema_value(text, container->item, (Nesting){ nesting.depth, true });
    }
    text_add(text, " }");
}

static void schema_document(Text *text, int row)
{
    text_printf(text,
                "{\n"
                "  \"$schema\": \"http://json-schema.org/draft-07/schema#\",\n"
                "  \"title\": \"Ringside %s file\",\n"
                "  \"allowComments\": true,\n"
                "  \"allowTrailingCommas\": true,\n"
                "  \"type\": \"object\",\n"
                "  \"properties\": {\n"
                "    \"$schema\": { \"type\": \"string\" },\n"
                "    \"format\": { \"type\": \"integer\", \"minimum\": 1, \"maximum\": %d },",
                SCHEMAS[row].name, SCHEMAS[row].format);
    schema_properties(text, SCHEMAS[row].fields, (Nesting){ 1, SCHEMAS[row].whole });
    if (!SCHEMAS[row].whole)
        text_add(text, ",\n  \"definitions\": { \"shift\": { \"properties\": { \"add\": { "
                       "\"type\": \"number\", \"description\": \"added to the number in the layers "
                       "under this one\" } }, \"required\": [\"add\"], "
                       "\"additionalProperties\": false } }");
    text_add(text, "\n}\n");
}

TEST_EACH(each_schema_is_in_step_with_its_field_table, COUNT_OF(SCHEMAS))
{
    Problems problems = { 0 };
    Text path = { 0 };
    Text expected = { 0 };
    Text found = { 0 };
    text_printf(&path, SOURCE_DIR "/man/schemas/%s.schema.json", SCHEMAS[row].name);
    schema_document(&expected, row);
    json_free(json_parse(path.bytes, expected.bytes, &problems));
    if (getenv("UPDATE_SCHEMAS"))
        file_replace(path.bytes, expected.bytes, expected.length, &problems);
    file_read_text(path.bytes, MIB, &found, &problems);
    assert_no_errors(&problems);
    ck_assert_msg(strcmp(text_string(&found), expected.bytes) == 0,
                  "%s is out of date: run UPDATE_SCHEMAS=1 CK_RUN_SUITE=schemas ./unit-tests",
                  path.bytes);
    text_free(&path);
    text_free(&expected);
    text_free(&found);
}
