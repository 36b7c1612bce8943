#include "json/json.h"

#include "base/names.h"
#include "base/number.h"
#include "base/text.h"

#include <string.h>

Json *json_new_root(void)
{
    Arena first = { 0 };
    Arena *arena = arena_new(&first, sizeof *arena);
    *arena = first;
    Json *root = arena_new(arena, sizeof *root);
    *root = (Json){ .type = JSON_OBJECT, .text = "", .arena = arena };
    return root;
}

Json *json_append(Json *container, JsonType type)
{
    Json *value = arena_new(container->arena, sizeof *value);
    *value = (Json){ .type = type, .text = "", .parent = container, .arena = container->arena };
    if (container->last)
        container->last->next = value;
    else
        container->first = value;
    container->last = value;
    container->count++;
    return value;
}

void json_free(Json *root)
{
    if (root)
        arena_free(root->arena);
}

const Json *json_first(const Json *container)
{
    return container ? container->first : NULL;
}

const Json *json_get(const Json *object, const char *key)
{
    const Json *member = object && object->type == JSON_OBJECT ? object->first : NULL;
    while (member && !names_equal(member->key, key))
        member = member->next;
    return member;
}

const Json *json_given(const Json *object, const char *key)
{
    const Json *value = json_get(object, key);
    return value && value->type != JSON_NULL ? value : NULL;
}

const Json *json_at(const Json *array, int index)
{
    const Json *item = array && array->type == JSON_ARRAY && index >= 0 ? array->first : NULL;
    for (; item && index > 0; index--)
        item = item->next;
    return item;
}

const Json *json_find(const Json *root, const char *path)
{
    while (root && *path) {
        char key[PROBLEM_KEY_SIZE] = "";
        const size_t length = strcspn(path, ".");
        if (length >= sizeof key)
            return NULL;
        memcpy(key, path, length);
        path += length + (path[length] == '.');

        int64_t index = 0;
        if (root->type != JSON_ARRAY)
            root = json_get(root, key);
        else if (number_parse(key, 1, &index) == NUMBER_OK && index >= 0 && index < root->count)
            root = json_at(root, (int)index);
        else
            return NULL;
    }
    return root;
}

static int json_index(const Json *item)
{
    int index = 0;
    for (const Json *other = item->parent->first; other && other != item; other = other->next)
        index++;
    return index;
}

const char *json_path(const Json *value, char path[PROBLEM_KEY_SIZE])
{
    const Json *steps[2 * JSON_MAX_DEPTH];
    int count = 0;
    for (; value && value->parent && count < COUNT_OF(steps); value = value->parent)
        steps[count++] = value;

    Text text = { 0 };
    while (count-- > 0) {
        if (steps[count]->key)
            text_add(&text, steps[count]->key);
        else
            text_printf(&text, "%d", json_index(steps[count]));
        text_add(&text, count > 0 ? "." : "");
    }
    text_clean(path, PROBLEM_KEY_SIZE, text_string(&text));
    text_free(&text);
    return path;
}

PRINTF_LIKE(4, 0)
static void json_report(Problems *problems, Severity severity, const Json *value,
                        const char *format, va_list arguments)
{
    /* A path costs a walk along its arrays, which a long list of faults must not repeat. */
    char path[PROBLEM_KEY_SIZE] = "";
    if (problems->unlisted < MAX_PROBLEMS)
        json_path(value, path);
    problems_add(problems, severity, value->place, path, format, arguments);
}

bool json_error(Problems *problems, const Json *value, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_report(problems, PROBLEM_ERROR, value, format, arguments);
    va_end(arguments);
    return false;
}

void json_warning(Problems *problems, const Json *value, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_report(problems, PROBLEM_WARNING, value, format, arguments);
    va_end(arguments);
}
