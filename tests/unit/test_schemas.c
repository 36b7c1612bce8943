/* schemas/ is written from the field tables. After changing one, run this suite with
 * UPDATE_SCHEMAS=1. */
#include "base/file.h"
#include "load/layers.h"
#include "load/tables.h"
#include "support/problems.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    const Field *fields;
} SCHEMAS[] = {
    { "timing", TIMING_FILE_FIELDS },
    { "match", MATCH_FILE_FIELDS },
    { "effects", EFFECTS_FILE_FIELDS },
    { "fighter", FIGHTER_FILE_FIELDS },
};

/* Outside a list, a layer may leave any key out or remove it with null. */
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
    if (field->key && field_has_default(field)) {
        text_add(text, ", \"default\": ");
        field_format(field, field->fallback, text);
    }
}

static void schema_value(Text *text, const Field *field, Nesting nesting)
{
    text_printf(text, "{ \"type\": [\"%s\"", schema_type(field));
    if (field->otherwise)
        text_printf(text, ", \"%s\"", schema_type(field->otherwise));
    text_add(text, field->key || !nesting.in_list ? ", \"null\"]" : "]");
    if (field->help) {
        text_add(text, ", \"description\": ");
        text_add_json(text, field->help);
    }
    schema_scalar(text, field);
    const Field *container = field->otherwise ? field->otherwise : field;
    if (container->type == FIELD_OBJECT) {
        text_add(text, ", \"properties\": {");
        schema_properties(text, container->fields, nesting);
    } else if (container->type == FIELD_MAP) {
        text_add(text, ", \"additionalProperties\": ");
        schema_value(text, container->item, nesting);
    } else if (container->type == FIELD_LIST) {
        text_printf(text, ", \"minItems\": %d, \"maxItems\": %d, \"items\": ", container->min,
                    container->max);
        schema_value(text, container->item, (Nesting){ nesting.depth, true });
    }
    text_add(text, " }");
}

static void schema_document(Text *text, const char *name, const Field fields[])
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
                name, DATA_FORMAT);
    schema_properties(text, fields, (Nesting){ 1, false });
    text_add(text, "\n}\n");
}

TEST_EACH(each_schema_is_in_step_with_its_field_table, COUNT_OF(SCHEMAS))
{
    Problems problems = { 0 };
    Text path = { 0 };
    Text expected = { 0 };
    Text found = { 0 };
    text_printf(&path, SOURCE_DIR "/schemas/%s.schema.json", SCHEMAS[row].name);
    schema_document(&expected, SCHEMAS[row].name, SCHEMAS[row].fields);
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
