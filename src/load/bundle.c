#include "load/bundle.h"

#include "base/encoding.h"
#include "base/names.h"
#include "base/number.h"
#include "sim/fields.h"

#include <string.h>

#define BUNDLE_MAGIC "ringside-data"

enum {
    BUNDLE_FORMAT = 2,
    HEADER_SIZE = 2 * SOURCE_NAME_SIZE,
};

static const char *const LAYER_NAMES[LAYER_COUNT + 1] = { "shipped", "copy", "rules",
                                                          "data",    "set",  NULL };

typedef struct {
    const char *origin;
    const char *at, *end;
    Problems *problems;
} Unpacker;

void bundle_write(const Sources *sources, Text *bundle)
{
    text_printf(bundle, BUNDLE_MAGIC " %d\nengine %d\n", BUNDLE_FORMAT, sources_engine(sources));
    for (int i = 0; i < sources->count; i++) {
        const Source *source = &sources->items[i];
        text_printf(bundle, "%s %zu %s\n", LAYER_NAMES[source->layer], strlen(source->text),
                    source->name);
        text_add(bundle, source->text);
        text_add(bundle, "\n");
    }
    text_add(bundle, "end\n");
}

static bool bundle_damaged(const Unpacker *unpacker)
{
    return problems_error(unpacker->problems, IN_FILE(unpacker->origin), NULL,
                          "the game data in it is damaged or cut short");
}

static bool bundle_read_line(Unpacker *unpacker, char line[HEADER_SIZE])
{
    const char *newline = memchr(unpacker->at, '\n', (size_t)(unpacker->end - unpacker->at));
    if (!newline || newline - unpacker->at >= HEADER_SIZE)
        return bundle_damaged(unpacker);
    memcpy(line, unpacker->at, (size_t)(newline - unpacker->at));
    line[newline - unpacker->at] = '\0';
    text_clean(line, HEADER_SIZE, line);
    unpacker->at = newline + 1;
    return true;
}

static bool bundle_read_version(Unpacker *unpacker, const char *label, int32_t latest,
                                int32_t *version)
{
    char line[HEADER_SIZE] = "";
    uint64_t number = 0;
    if (!bundle_read_line(unpacker, line))
        return false;
    if (!text_starts_with(line, label) || !number_parse_unsigned(line + strlen(label), &number) ||
        number == 0)
        return bundle_damaged(unpacker);
    if (number > (uint64_t)latest)
        return problems_error(unpacker->problems, IN_FILE(unpacker->origin), NULL,
                              "the game data in it needs a newer Ringside");
    *version = (int32_t)number;
    return true;
}

static bool bundle_read_source(Unpacker *unpacker, char *header, Sources *sources)
{
    const int layer = names_find(LAYER_NAMES, strsep(&header, " "));
    const char *digits = strsep(&header, " ");
    uint64_t length = 0;
    if (layer == NONE || !header || !number_parse_unsigned(digits, &length) ||
        length >= (uint64_t)(unpacker->end - unpacker->at) || unpacker->at[length] != '\n')
        return bundle_damaged(unpacker);
    names_lower(header);

    Text text = { 0 };
    Text path = { 0 };
    text_printf(&path, "%s(%s)", unpacker->origin, header);
    bool ok = encoding_decode(unpacker->at, length, &text) &&
              (layer == LAYER_SET ? strcmp(header, "--set") == 0 : sources_is_data_name(header));
    ok = ok ? sources_add(sources, (Layer)layer, header, path.bytes, text.bytes, unpacker->problems)
            : bundle_damaged(unpacker);
    unpacker->at += length + 1;
    text_free(&text);
    text_free(&path);
    return ok;
}

bool bundle_read(const char *origin, const char *bundle, size_t length, Sources *sources,
                 Problems *problems)
{
    Unpacker unpacker = { origin, bundle, bundle + length, problems };
    char line[HEADER_SIZE] = "";
    int32_t format = 0;
    sources->engine = 1;
    if (!bundle_read_version(&unpacker, BUNDLE_MAGIC " ", BUNDLE_FORMAT, &format) ||
        (format > 1 &&
         !bundle_read_version(&unpacker, "engine ", ENGINE_VERSION, &sources->engine)))
        return false;
    while (bundle_read_line(&unpacker, line)) {
        if (strcmp(line, "end") == 0)
            return unpacker.at == unpacker.end || bundle_damaged(&unpacker);
        if (!bundle_read_source(&unpacker, line, sources))
            return false;
    }
    return false;
}
