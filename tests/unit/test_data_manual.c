#include "base/file.h"
#include "load/tables.h"
#include "support/problems.h"
#include "support/test.h"

#include <string.h>

typedef struct {
    Text page;
    Text missing;
} Manual;

static void manual_require(Manual *manual, Text *line)
{
    if (!strstr(manual->page.bytes, line->bytes) &&
        !strstr(text_string(&manual->missing), line->bytes))
        text_add(&manual->missing, line->bytes);
    text_free(line);
}

static void manual_add_range(Text *line, const Field *field)
{
    if (field_scale(field) > 0) {
        text_add_scaled(line, field->min, field_scale(field));
        text_add(line, " to ");
        text_add_scaled(line, field->max, field_scale(field));
    } else if (field->type == FIELD_CHOICE) {
        for (int i = 0; field->names[i]; i++)
            text_printf(line, "%s%s", i > 0 ? ", " : "", field->names[i]);
    } else if (field->type == FIELD_LIST || field->type == FIELD_MAP) {
        if (field->type == FIELD_LIST)
            text_printf(line, "list of %d to %d", field->min, field->max);
        else
            text_add(line, "by id");
        if (field_scale(field->item) > 0 && field->item->max < INT32_MAX) {
            text_add(line, ", each ");
            manual_add_range(line, field->item);
        }
    } else if (field->type == FIELD_STRING) {
        text_printf(line, "text of up to %zu bytes", field->size - 1);
    } else if (field->type == FIELD_BOOL) {
        text_add(line, "true or false");
    } else {
        text_add(line, field->type == FIELD_OBJECT ? "object" : "id");
    }
}

static void manual_check(Manual *manual, const Field *field)
{
    if (field->key) {
        Text line = { 0 };
        text_printf(&line, "\n.It Cm %s Pq ", field->key);
        manual_add_range(&line, field);
        if (field_has_default(field)) {
            text_add(&line, "; default ");
            if (field->type == FIELD_CHOICE)
                text_add(&line, field->names[field->fallback]);
            else
                field_format(field, field->fallback, &line);
        }
        text_add(&line, "\n");
        manual_require(manual, &line);
    }
    if (field->item)
        manual_check(manual, field->item);
    for (const Field *inner = field->fields; inner && inner->key; inner++)
        manual_check(manual, inner);
}

TEST(the_manual_gives_every_field_with_its_range_and_default)
{
    const Field *const files[] = { TIMING_FILE_FIELDS, MATCH_FILE_FIELDS, EFFECTS_FILE_FIELDS,
                                   FIGHTER_FILE_FIELDS, NULL };
    Problems problems = { 0 };
    Manual manual = { 0 };
    file_read_text(SOURCE_DIR "/man/ringside-data.5", MIB, &manual.page, &problems);
    assert_no_errors(&problems);
    for (int i = 0; files[i]; i++)
        manual_check(&manual, &(Field){ .fields = files[i] });
    for (int i = 0; i < BEHAVIOUR_COUNT; i++) {
        Field params[MAX_MOVE_PARAMS + 1];
        Text line = { 0 };
        text_printf(&line, "\n.It Cm %s\n", BEHAVIOURS[i]->name);
        manual_require(&manual, &line);
        tables_params(BEHAVIOURS[i], params);
        manual_check(&manual, &(Field){ .fields = params });
    }
    ck_assert_msg(manual.missing.length == 0, "man/ringside-data.5 lacks these lines:%.2000s",
                  text_string(&manual.missing));
    text_free(&manual.page);
    text_free(&manual.missing);
}
