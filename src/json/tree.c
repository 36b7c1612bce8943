#include "json/tree.h"

#include "base/names.h"
#include "base/number.h"

#include <string.h>

enum {
    SUM_SCALE = 1000000 /* finer than any field */
};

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
    target->shifted = source->shifted;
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

const Json *json_shift_amount(const Json *value)
{
    const Json *amount = json_given(value, JSON_SHIFT_KEY);
    return amount && (value->count == 1 || value->shifted) && amount->type != JSON_OBJECT ? amount
                                                                                          : NULL;
}

static bool tree_add(Json *number, const Json *amount)
{
    int64_t sum = 0;
    int64_t more = 0;
    char digits[NUMBER_SIZE];
    if (number_parse_nearest(number->text, SUM_SCALE, &sum) != NUMBER_OK ||
        number_parse_nearest(amount->text, SUM_SCALE, &more) != NUMBER_OK ||
        __builtin_add_overflow(sum, more, &sum))
        return false;
    number_format(sum, SUM_SCALE, digits);
    number->text = arena_string(number->arena, digits, strlen(digits));
    number->place = amount->place;
    return true;
}

static bool tree_holds_only_numbers(const Json *value)
{
    bool numbers = value->type == JSON_OBJECT && value->count > 0 && !json_shift_amount(value);
    JSON_EACH (member, value)
        numbers &= member->type == JSON_NULL || member->shifted || tree_is_number(member);
    return numbers;
}

static void tree_shift(Json *target, const Json *shift)
{
    const Json *amount = json_shift_amount(shift);
    if (tree_holds_only_numbers(target) && tree_is_number(amount)) {
        for (Json *member = target->first; member; member = member->next) {
            if (member->type != JSON_NULL)
                tree_shift(member, shift);
        }
        return;
    }
    /* The object's default stands for a key that it lacks. */
    const Json *usual = json_given(target->parent, JSON_DEFAULT_KEY);
    if (target->type == JSON_NULL && usual && tree_is_number(usual))
        tree_replace(target, usual);

    const Json under = *target;
    const bool waiting = under.shifted && under.type == JSON_OBJECT;
    if (!tree_add(waiting ? json_member(target, JSON_SHIFT_KEY, under.place) : target, amount)) {
        tree_replace(target, shift);
        if (under.type != JSON_NULL)
            tree_replace(json_member(target, JSON_DEFAULT_KEY, under.place), &under);
    }
    target->place = shift->place;
    target->shifted = true;
}

void json_merge(Json *target, const Json *source)
{
    if (source->type != JSON_OBJECT) {
        tree_replace(target, source);
        return;
    }
    if (json_shift_amount(source)) {
        tree_shift(target, source);
        return;
    }
    if (target->type != JSON_OBJECT) {
        const Json under = *target;
        tree_replace(target, &(Json){ .type = JSON_OBJECT, .text = "", .place = source->place });
        if (tree_is_number(&under))
            tree_replace(json_member(target, JSON_DEFAULT_KEY, under.place), &under);
    }
    /* A new default comes last, since the shifts beside it start from the old one. */
    const Json *usual = json_get(source, JSON_DEFAULT_KEY);
    JSON_EACH (child, source) {
        Json *member = json_member(target, child->key, child->key_place);
        if (child != usual)
            json_merge(member, child);
    }
    if (usual)
        json_merge(json_member(target, usual->key, usual->key_place), usual);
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
