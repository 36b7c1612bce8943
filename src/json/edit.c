#include "json/edit.h"

#include "json/json.h"
#include "json/syntax.h"

#include <stdlib.h>
#include <string.h>

/* The deepest value on the path that exists. `rest` is left at the keys that do not. */
static const Json *edit_descend(const Json *value, char **rest)
{
    while (**rest) {
        const size_t length = strcspn(*rest, ".");
        const char after = (*rest)[length];
        (*rest)[length] = '\0';
        const Json *child = length > 0 ? json_find(value, *rest) : NULL;
        (*rest)[length] = after;
        if (!child)
            break;
        value = child;
        *rest += length + (after == '.');
    }
    return value;
}

/* "a": { "b": value } for the path a.b. */
static void edit_add_member(Text *text, char *path, const char *value)
{
    int depth = 0;
    for (const char *key = strsep(&path, "."); key; key = strsep(&path, ".")) {
        text_add_json(text, key);
        text_add(text, path ? ": { " : ": ");
        depth += path != NULL;
    }
    text_add(text, value);
    while (depth-- > 0)
        text_add(text, " }");
}

static void edit_add_indent(Text *text, const char *old, size_t offset)
{
    while (offset > 0 && old[offset - 1] != '\n')
        offset--;
    text_add_bytes(text, old + offset, strspn(old + offset, " \t"));
}

/* The new member goes last, after any comment, so that comments stay with their own keys. */
static void edit_insert(Text *text, const char *old, const Json *object, const char *strict_tail,
                        const char *member)
{
    const size_t close = object->end - 1;
    const size_t last_end = object->last ? object->last->end : object->start + 1;
    size_t end = close;
    while (strchr(JSON_SPACES, old[end - 1]))
        end--;
    const bool own_lines = memchr(old + end, '\n', close - end) != NULL;

    text_add_bytes(text, old, last_end);
    text_add(text, object->last && !strchr(strict_tail, ',') ? "," : "");
    text_add_bytes(text, old + last_end, end - last_end);
    text_add(text, own_lines ? "\n" : " ");
    if (own_lines) {
        edit_add_indent(text, old, object->last ? object->last->start : close);
        text_add(text, object->last ? "" : "  ");
    }
    text_add(text, member);
    text_add(text, end == close ? " " : "");
    text_add(text, old + end);
}

/* What lies between an object's last member and its brace, with the comments blanked. */
static char *edit_strict_tail(const char *old, const Json *object, Problems *problems)
{
    const size_t start = object->last ? object->last->end : object->start + 1;
    Text tail = { 0 };
    text_add_bytes(&tail, old + start, object->end - 1 - start);
    syntax_blank(tail.bytes, (Cursor){ tail.bytes, 0, object->place }, problems);
    return text_take(&tail);
}

static bool edit_rewrite(Text *text, const char *old, const Json *root, char *path,
                         const char *value, Problems *problems)
{
    const Json *found = edit_descend(root, &path);
    if (*path && found->type != JSON_OBJECT)
        return json_error(problems, found, "has no \"%s\" to set", path);
    if (!*path) {
        text_add_bytes(text, old, found->start);
        text_add(text, value);
        text_add(text, old + found->end);
        return true;
    }
    Text member = { 0 };
    char *tail = edit_strict_tail(old, found, problems);
    edit_add_member(&member, path, value);
    edit_insert(text, old, found, tail, text_string(&member));
    free(tail);
    text_free(&member);
    return true;
}

bool json_edit(Text *text, const char *file, const char *path, const char *value,
               Problems *problems)
{
    const char *old = text_string(text);
    if (old[strspn(old, JSON_SPACES)] == '\0')
        old = "{\n}\n";
    Json *root = json_parse(file, old, problems);
    Json *result = NULL;
    char *keys = memory_string(path);
    Text edited = { 0 };
    if (root && edit_rewrite(&edited, old, root, keys, value, problems))
        result = json_parse(file, text_string(&edited), problems);
    const bool ok = result != NULL;
    if (ok) {
        text_clear(text);
        text_add(text, text_string(&edited));
    }
    text_free(&edited);
    free(keys);
    json_free(result);
    json_free(root);
    return ok;
}
