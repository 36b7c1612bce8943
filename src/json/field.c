#include "json/field.h"

#include "base/names.h"
#include "base/number.h"
#include "json/tree.h"

#include <inttypes.h>
#include <string.h>

enum {
    MAX_HINTED_KEYS = 64
};

int32_t field_scale(const Field *field)
{
    switch (field->type) {
    case FIELD_INT:
    case FIELD_TICKS:
        return 1;
    case FIELD_HUNDREDTHS:
        return HUNDRED;
    case FIELD_SIXTIETHS:
        return SIXTY;
    case FIELD_FIXED:
        return FIXED_ONE;
    default:
        return 0;
    }
}

static bool field_is_integer(const Field *field)
{
    return field_scale(field) > 0 || field->type == FIELD_BOOL || field->type == FIELD_CHOICE;
}

bool field_has_default(const Field *field)
{
    return field_is_integer(field) && field->fallback != REQUIRED && field->fallback != UNCHANGED;
}

void field_format(const Field *field, int32_t value, Text *text)
{
    if (field->type == FIELD_BOOL)
        text_add(text, value ? "true" : "false");
    else if (field->type == FIELD_CHOICE)
        text_add_json(text, field->names[value]);
    else
        text_add_scaled(text, value, field_scale(field));
}

static void *field_target(const Field *field, void *base)
{
    return field->offset ? (char *)base + field->offset : base; /* which may be NULL */
}

void field_store(const Field *field, void *base, int32_t number)
{
    void *target = field_target(field, base);
    if (field->size == sizeof(int8_t))
        memcpy(target, &(int8_t){ (int8_t)number }, field->size);
    else if (field->size == sizeof(int16_t))
        memcpy(target, &(int16_t){ (int16_t)number }, field->size);
    else if (field->size == sizeof(int32_t))
        memcpy(target, &number, field->size);
    else if (field->size == sizeof(int64_t))
        memcpy(target, &(int64_t){ number }, field->size);
}

static void field_store_count(const Field *list, void *base, int32_t count)
{
    memcpy((char *)base + list->count_offset, &count, sizeof count);
}

const Field *fields_find(const Field fields[], const char *key)
{
    for (const Field *field = fields; field->key; field++) {
        if (strcmp(field->key, key) == 0)
            return field;
    }
    return NULL;
}

static void field_reset(const Field *field, void *base)
{
    const int32_t fallback = field->fallback == REQUIRED ? 0 : field->fallback;
    if (fallback == UNCHANGED)
        return;
    if (field->type == FIELD_OBJECT && !field->read)
        fields_reset(field->fields, field_target(field, base));
    else if (field->type == FIELD_LIST && field->size > 0)
        field_store_count(field, base, 0);
    else if (field->type == FIELD_ID || field->type == FIELD_STRING)
        memset(field_target(field, base), 0, field->size);
    else if (field->type == FIELD_REFERENCE)
        field_store(field, base, NONE);
    else if (field_is_integer(field) || field->type == FIELD_UNSIGNED)
        field_store(field, base, fallback);
}

void fields_reset(const Field fields[], void *base)
{
    for (const Field *field = fields; field->key; field++)
        field_reset(field, base);
}

static bool field_read_integer(FieldReader *reader, const Field *field, const Json *value,
                               void *base)
{
    int32_t number = 0;
    bool ok = false;
    if (field->type == FIELD_BOOL) {
        bool truth = false;
        ok = json_bool(value, &truth, reader->problems);
        number = truth;
    } else if (field->type == FIELD_CHOICE) {
        ok = json_choice(value, field->names, &number, reader->problems);
    } else {
        int64_t wide = 0;
        ok = (field->rounds ? json_number_nearest : json_number)(
            value, field_scale(field), field->min, field->max, &wide, reader->problems);
        number = (int32_t)wide;
    }
    if (!ok)
        return false;
    field_store(field, base, number);
    if (reader->seen)
        reader->seen(reader, field, value->parent, value, number);
    return true;
}

/* A shift for which no layer had a number starts from the field's default. */
static bool field_read_shift(FieldReader *reader, const Field *field, const Json *shift, void *base)
{
    const int32_t scale = field_scale(field);
    const Json *under = json_get(shift, JSON_DEFAULT_KEY);
    int64_t amount = 0;
    if (scale == 0)
        return json_error(reader->problems, shift, "only a number can be shifted with \"add\"");
    if (!json_number(json_shift_amount(shift), scale, (int64_t)field->min - field->max,
                     (int64_t)field->max - field->min, &amount, reader->problems) ||
        (under && !field_read(reader, field, under, base)))
        return false;
    if (under || !field->key || !field_has_default(field))
        return json_error(reader->problems, shift,
                          "no earlier layer gives a number to add to; write the number itself");
    char digits[NUMBER_SIZE];
    Json sum = *shift;
    sum.type = JSON_NUMBER;
    sum.text = number_format(field->fallback + amount, scale, digits);
    return field_read_integer(reader, field, &sum, base);
}

static bool field_dispatch(FieldReader *reader, const Field *field, const Json *value, void *base)
{
    return field->read ? field->read(reader, field, value, base)
                       : field_read(reader, field, value, base);
}

static bool field_read_list(FieldReader *reader, const Field *field, const Json *list, void *base)
{
    if (!json_expect(list, JSON_ARRAY, reader->problems))
        return false;
    if (list->count < field->min || list->count > field->max)
        return json_error(reader->problems, list, "expected %d to %d items, not %d", field->min,
                          field->max, list->count);
    bool ok = true;
    char *target = field_target(field, base);
    for (const Json *item = list->first; item; item = item->next, target += field->item->size)
        ok &= field_dispatch(reader, field->item, item, target);
    field_store_count(field, base, list->count);
    return ok;
}

static bool field_fits(const Field *field, const Json *value)
{
    const bool object = field->type == FIELD_OBJECT || field->type == FIELD_MAP;
    return object == (value->type == JSON_OBJECT) &&
           (field->type == FIELD_LIST) == (value->type == JSON_ARRAY);
}

bool field_read(FieldReader *reader, const Field *field, const Json *value, void *base)
{
    if (value->shifted && value->type == JSON_OBJECT)
        return field_read_shift(reader, field, value, base);
    if (field->otherwise && !field_fits(field, value) && field_fits(field->otherwise, value))
        return field_dispatch(reader, field->otherwise, value, base);
    void *target = field_target(field, base);
    switch (field->type) {
    case FIELD_UNSIGNED:
        return json_unsigned(value, target, reader->problems);
    case FIELD_ID:
        return json_id(value, target, reader->problems);
    case FIELD_STRING:
        return json_string(value, target, field->size, reader->problems);
    case FIELD_OBJECT:
        return fields_read_with(reader, field->fields, value, target);
    case FIELD_LIST:
        return field_read_list(reader, field, value, base);
    case FIELD_MAP:
        return json_expect(value, JSON_OBJECT, reader->problems);
    case FIELD_REFERENCE:
    case FIELD_OTHER:
        return true;
    default:
        return field_read_integer(reader, field, value, base);
    }
}

static bool fields_refuse_key(const Field fields[], const Json *member, Problems *problems)
{
    const char *keys[MAX_HINTED_KEYS + 1] = { 0 };
    for (int i = 0; i < MAX_HINTED_KEYS && fields[i].key; i++)
        keys[i] = fields[i].key;
    char hint[NAMES_HINT_SIZE] = "";
    if (problems->unlisted < MAX_PROBLEMS)
        names_hint(keys, member->key, hint);
    Json at_key = *member;
    at_key.place = member->key_place;
    return json_error(problems, &at_key, "unknown key; %s", hint);
}

static bool fields_check_keys(const Field fields[], const Json *object, Problems *problems)
{
    bool ok = true;
    for (const Json *member = object->first; member; member = member->next) {
        const bool header = !object->parent && (strcmp(member->key, "format") == 0 ||
                                                strcmp(member->key, "$schema") == 0);
        if (!header && !fields_find(fields, member->key))
            ok = fields_refuse_key(fields, member, problems);
    }
    return ok;
}

bool fields_read_with(FieldReader *reader, const Field fields[], const Json *object, void *base)
{
    if (!json_expect(object, JSON_OBJECT, reader->problems))
        return false;
    const bool keys_known = fields_check_keys(fields, object, reader->problems);
    bool ok = keys_known;
    fields_reset(fields, base);
    for (const Field *field = fields; field->key; field++) {
        const Json *value = json_get(object, field->key);
        if (value && value->type != JSON_NULL) {
            ok &= field_dispatch(reader, field, value, base);
        } else if (field->fallback == REQUIRED) {
            /* A misspelt key is one fault, not two. */
            if (value)
                ok =
                    json_error(reader->problems, value, "this key is required, and cannot be null");
            else if (keys_known)
                ok = json_error(reader->problems, object, "missing key \"%s\" (%s)", field->key,
                                field->help ? field->help : "required");
        } else if (reader->seen && field_has_default(field)) {
            reader->seen(reader, field, object, NULL, field->fallback);
        }
    }
    return ok;
}

bool fields_read(const Field fields[], const Json *object, void *base, Problems *problems)
{
    FieldReader reader = { .problems = problems };
    return fields_read_with(&reader, fields, object, base);
}

/* Fields that are written are bools, or are 32 bits wide. */
static int32_t field_load(const char *at, size_t size)
{
    int32_t word = *at != 0;
    if (size == sizeof word)
        memcpy(&word, at, sizeof word);
    return word;
}

static void field_write_list(const Field *list, const char *base, Text *text)
{
    text_add(text, "[");
    for (int i = 0; i < field_load(base + list->count_offset, sizeof(int32_t)); i++) {
        text_add(text, i > 0 ? ", " : "");
        field_write(list->item, base + list->offset + (size_t)i * list->item->size, text);
    }
    text_add(text, "]");
}

void field_write(const Field *field, const void *base, Text *text)
{
    const char *at = (const char *)base + field->offset;
    if (field->type == FIELD_OBJECT) {
        fields_write(field->fields, at, text);
    } else if (field->type == FIELD_LIST) {
        field_write_list(field, base, text);
    } else if (field->type == FIELD_ID) {
        text_add_json(text, at);
    } else if (field->type == FIELD_UNSIGNED) {
        uint64_t wide = 0;
        memcpy(&wide, at, sizeof wide);
        text_printf(text, "\"%" PRIu64 "\"", wide);
    } else {
        field_format(field, field_load(at, field->size), text);
    }
}

void fields_write(const Field fields[], const void *base, Text *text)
{
    for (const Field *field = fields; field->key; field++) {
        text_printf(text, "%s \"%s\": ", field == fields ? "{" : ",", field->key);
        field_write(field, base, text);
    }
    text_add(text, " }");
}
