#include "json/field_write.h"

#include <inttypes.h>
#include <string.h>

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
