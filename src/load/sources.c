#include "load/sources.h"

#include "base/encoding.h"
#include "base/memory.h"
#include "load/blob.h"
#include "sim/fields.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool sources_is_data_name(const char *name)
{
    if (text_starts_with(name, "art/") || text_starts_with(name, "levels/"))
        return text_ends_with(name, ".json") || text_ends_with(name, ".txt") ||
               text_ends_with(name, ".art") || text_ends_with(name, ".map");
    if (text_starts_with(name, "fighters/"))
        return text_ends_with(name, ".json") && strchr(name, '/') == strrchr(name, '/');
    return strcmp(name, "timing.json") == 0 || strcmp(name, "match.json") == 0 ||
           strcmp(name, "effects.json") == 0 || strcmp(name, "ladder.json") == 0;
}

int32_t sources_engine(const Sources *sources)
{
    return sources_are_stored(sources) ? sources->engine : ENGINE_VERSION;
}

const Source *sources_find(const Sources *sources, const char *name)
{
    for (int i = sources->count - 1; i >= 0; i--) {
        if (strcmp(sources->items[i].name, name) == 0)
            return &sources->items[i];
    }
    return NULL;
}

const Source *sources_find_in(const Sources *sources, Layer layer, const char *name)
{
    for (int i = 0; i < sources->count; i++) {
        if (sources->items[i].layer == layer && strcmp(sources->items[i].name, name) == 0)
            return &sources->items[i];
    }
    return NULL;
}

const Source *sources_next(const Sources *sources, const char *prefix, const Source *after)
{
    for (int i = after ? (int)(after - sources->items) + 1 : 0; i < sources->count; i++) {
        if (text_starts_with(sources->items[i].name, prefix))
            return &sources->items[i];
    }
    return NULL;
}

/* After any equals, so that each --set keeps its turn. */
static int sources_position(const Sources *sources, Layer layer, const char *name)
{
    int at = sources->count;
    for (; at > 0; at--) {
        const Source *before = &sources->items[at - 1];
        if (before->layer < layer || (before->layer == layer && strcmp(before->name, name) <= 0))
            break;
    }
    return at;
}

bool sources_add(Sources *sources, Layer layer, const char *name, const char *path,
                 const char *text, Problems *problems)
{
    const size_t length = strlen(text);
    if (length > MAX_SOURCE_BYTES)
        return problems_error(problems, IN_FILE(path), NULL, "larger than the limit of %d bytes",
                              MAX_SOURCE_BYTES);
    if (strlen(name) >= SOURCE_NAME_SIZE)
        return problems_error(problems, IN_FILE(path), NULL,
                              "its name is longer than the limit of %d bytes",
                              SOURCE_NAME_SIZE - 1);
    if (sources->count == MAX_SOURCES || sources->bytes + length > MAX_SOURCES_BYTES)
        return problems_error(problems, IN_FILE(path), NULL,
                              "the data is over the limit of %d files or %d bytes in all",
                              MAX_SOURCES, MAX_SOURCES_BYTES);
    if (layer == LAYER_SET && sources->set_bytes + length > MAX_SET_BYTES)
        return problems_error(problems, IN_FILE(path), NULL,
                              "over the limit of %d bytes in all; use a --data folder",
                              MAX_SET_BYTES);

    const int at = sources_position(sources, layer, name);
    const Source *before = at > 0 ? &sources->items[at - 1] : NULL;
    if (before && layer != LAYER_SET && before->layer == layer && strcmp(before->name, name) == 0)
        return problems_error(problems, IN_FILE(path), NULL,
                              "%s has the same name, since letter case is ignored", before->path);

    sources->items =
        memory_grow(sources->items, sources->count, &sources->capacity, sizeof(Source));
    memmove(&sources->items[at + 1], &sources->items[at],
            (size_t)(sources->count - at) * sizeof(Source));
    sources->items[at] = (Source){ layer, blob_string(name), blob_string(path), blob_string(text) };
    sources->count++;
    sources->bytes += length;
    sources->set_bytes += layer == LAYER_SET ? length : 0;
    return true;
}

bool sources_add_set(Sources *sources, const char *set, Problems *problems)
{
    Text text = { 0 };
    encoding_decode(set, strlen(set), &text);
    const bool ok = sources_add(sources, LAYER_SET, "--set", "--set", text.bytes, problems);
    text_free(&text);
    return ok;
}

void sources_free(Sources *sources)
{
    for (int i = 0; i < sources->count; i++) {
        blob_release(sources->items[i].name);
        blob_release(sources->items[i].path);
        blob_release(sources->items[i].text);
    }
    free(sources->items);
    *sources = (Sources){ 0 };
}

void sources_share(Sources *sources, const Sources *other)
{
    for (int i = 0; i < sources->count; i++) {
        Source *own = &sources->items[i];
        const Source *same = sources_find_in(other, own->layer, own->name);
        if (!same)
            continue;
        own->name = blob_share(own->name, same->name);
        own->path = blob_share(own->path, same->path);
        own->text = blob_share(own->text, same->text);
    }
}

bool source_sets(const Source *source, const char *path)
{
    const size_t length = strlen(path);
    return source->layer == LAYER_SET && strncasecmp(source->text, path, length) == 0 &&
           (source->text[length] == '=' || source->text[length] == ' ');
}

static bool sources_copy(Sources *sources, const Sources *from, bool sets, const char *without,
                         Problems *problems)
{
    bool copied = true;
    for (int i = 0; i < from->count; i++) {
        const Source *item = &from->items[i];
        if ((item->layer == LAYER_SET) == sets && !(without && source_sets(item, without)))
            copied &=
                sources_add(sources, item->layer, item->name, item->path, item->text, problems);
    }
    return copied;
}

bool sources_copy_files(Sources *sources, const Sources *from, Problems *problems)
{
    sources->engine = from->engine;
    const bool copied = sources_copy(sources, from, false, NULL, problems);
    sources_share(sources, from);
    return copied;
}

bool sources_copy_sets(Sources *sources, const Sources *from, const char *without,
                       Problems *problems)
{
    return sources_copy(sources, from, true, without, problems);
}
