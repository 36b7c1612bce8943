#include "json/tree.h"

#include "base/names.h"
#include "base/number.h"

#include <string.h>

Json *json_member(Json *object, const char *key, Place place)
{
    Json *member = object->first;
    while (member && strcmp(member->key, key) != 0)
        member = member->next;
    if (!member) {
        member = json_append(object, JSON_NULL);
        member->key = key;
        member->place = member->key_place = place;
    }
    return member;
}

static void tree_replace(Json *target, const Json *source)
{
    target->type = source->type;
    target->text = source->text;
    target->place = source->place;
    target->first = target->last = NULL;
    target->count = 0;
    JSON_EACH (child, source)
        json_append_copy(target, child);
}

void json_append_copy(Json *container, const Json *value)
{
    Json *copy = json_append(container, JSON_NULL);
    copy->key = value->key;
    copy->key_place = value->key_place;
    tree_replace(copy, value);
}

static bool tree_is_number(const Json *value)
{
    int64_t number = 0;
    return number_parse(value->text, 1, &number) != NUMBER_MALFORMED;
}

void json_merge(Json *target, const Json *source)
{
    if (source->type == JSON_OBJECT && tree_is_number(target)) {
        const Json number = *target;
        tree_replace(target, &(Json){ .type = JSON_OBJECT, .text = "", .place = source->place });
        tree_replace(json_member(target, JSON_DEFAULT_KEY, number.place), &number);
    }
    if (source->type != JSON_OBJECT || target->type != JSON_OBJECT) {
        tree_replace(target, source);
        return;
    }
    JSON_EACH (child, source)
        json_merge(json_member(target, child->key, child->key_place), child);
}

int json_size(const Json *value)
{
    int size = 1;
    JSON_EACH (child, value)
        size += json_size(child);
    return size;
}

bool json_same_scalar(const Json *a, const Json *b)
{
    int64_t first = 0;
    int64_t second = 0;
    if (a->type == JSON_ARRAY || a->type == JSON_OBJECT || b->type == JSON_ARRAY ||
        b->type == JSON_OBJECT)
        return false;
    if (number_parse(a->text, FIXED_ONE, &first) == NUMBER_OK &&
        number_parse(b->text, FIXED_ONE, &second) == NUMBER_OK)
        return first == second;
    return names_equal(a->text, b->text);
}

void json_write(const Json *value, Text *text)
{
    if (value->type == JSON_STRING) {
        text_add_json(text, value->text);
        return;
    }
    if (value->type != JSON_OBJECT && value->type != JSON_ARRAY) {
        text_add(text, value->type == JSON_NULL ? "null" : value->text);
        return;
    }
    text_add(text, value->type == JSON_OBJECT ? "{ " : "[");
    JSON_EACH (child, value) {
        if (child->key) {
            text_add_json(text, child->key);
            text_add(text, ": ");
        }
        json_write(child, text);
        text_add(text, child->next ? ", " : "");
    }
    text_add(text, value->type == JSON_OBJECT ? " }" : "]");
}
