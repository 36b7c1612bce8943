/* cJSON checks and decodes the text; a second walk over it adds the positions that cJSON lacks. */
#include "base/file.h"
#include "base/names.h"
#include "json/json.h"
#include "json/syntax.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *strict;
    size_t at;
    Cursor cursor;
    Problems *problems;
} Walk;

static JsonType parse_type(const cJSON *item)
{
    if (cJSON_IsObject(item))
        return JSON_OBJECT;
    if (cJSON_IsArray(item))
        return JSON_ARRAY;
    if (cJSON_IsString(item))
        return JSON_STRING;
    if (cJSON_IsNumber(item))
        return JSON_NUMBER;
    return cJSON_IsBool(item) ? JSON_BOOL : JSON_NULL;
}

static Place parse_next_token(Walk *walk)
{
    walk->at += strspn(walk->strict + walk->at, " ,:");
    return syntax_place(&walk->cursor, walk->at);
}

static bool parse_key(Walk *walk, const cJSON *item, Json *member)
{
    const char *start = item->string + strspn(item->string, " ");
    size_t length = strlen(start);
    while (length > 0 && start[length - 1] == ' ')
        length--;
    char *key = arena_string(member->arena, start, length);
    names_lower(key);
    member->key = key;
    member->place = member->key_place = parse_next_token(walk);
    walk->at = syntax_string_end(walk->strict, walk->at);

    if (member->parent->count > JSON_MAX_KEYS)
        return json_error(walk->problems, member->parent, "more keys than the limit of %d",
                          JSON_MAX_KEYS);
    for (const Json *other = member->parent->first; other != member; other = other->next) {
        if (strcmp(other->key, key) == 0)
            return json_error(walk->problems, member, "repeated key; it is also on line %d",
                              other->key_place.line);
    }
    return true;
}

static bool parse_value(Walk *walk, const cJSON *item, Json *value)
{
    value->type = parse_type(item);
    value->place = parse_next_token(walk);
    value->start = walk->at;
    if (value->type == JSON_STRING) {
        value->text = arena_string(value->arena, item->valuestring, strlen(item->valuestring));
        walk->at = syntax_string_end(walk->strict, walk->at);
    } else if (value->type == JSON_OBJECT || value->type == JSON_ARRAY) {
        walk->at++;
        for (const cJSON *child = item->child; child; child = child->next) {
            Json *added = json_append(value, JSON_NULL);
            if ((child->string && !parse_key(walk, child, added)) ||
                !parse_value(walk, child, added))
                return false;
        }
        parse_next_token(walk);
        walk->at++;
    } else {
        walk->at += strcspn(walk->strict + walk->at, " ,]}");
        value->text =
            arena_string(value->arena, walk->strict + value->start, walk->at - value->start);
    }
    value->end = walk->at;
    return true;
}

static bool parse_strict(Walk *walk, Json *root)
{
    const char *stop = walk->strict;
    cJSON *document = cJSON_ParseWithOpts(walk->strict, &stop, true);
    if (!document) {
        syntax_explain(walk->strict, (size_t)(stop - walk->strict), walk->cursor, walk->problems);
        return false;
    }
    const bool ok = parse_value(walk, document, root);
    cJSON_Delete(document);
    return ok;
}

Json *json_parse(const char *file, const char *text, Problems *problems)
{
    Json *root = json_new_root();
    char *strict = memory_string(text);
    const Place start = { file ? arena_string(root->arena, file, strlen(file)) : NULL, 1, 1 };
    Walk walk = { strict, 0, { text, 0, start }, problems };
    if (!syntax_blank(strict, walk.cursor, problems) || !parse_strict(&walk, root)) {
        json_free(root);
        root = NULL;
    }
    free(strict);
    return root;
}

Json *json_read_file(const char *path, size_t limit, Problems *problems)
{
    Text text = { 0 };
    Json *root = NULL;
    if (file_read_text(path, limit, &text, problems))
        root = json_parse(path, text_string(&text), problems);
    text_free(&text);
    return root;
}
