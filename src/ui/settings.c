#include "ui/settings.h"

#include "base/file.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_SETTINGS_BYTES = 64 * KIB,
};

static const char FILE_NAME[] = "settings.json";

const Field SETTINGS_FIELDS[] = {
    { "sound", FIELD_BOOL, AT(Settings, sound), .fallback = false, .help = "ring the bell" },
    { "shake", FIELD_BOOL, AT(Settings, shake), .fallback = true, .help = "shake the stage" },
    { "flashes", FIELD_BOOL, AT(Settings, flashes), .fallback = true, .help = "flash on a hit" },
    { "tint", FIELD_BOOL, AT(Settings, tint), .fallback = true, .help = "tint each fighter" },
    { 0 },
};

bool settings_read(const char *path, Settings *settings, Problems *problems)
{
    Json *root = json_read_file(path, MAX_SETTINGS_BYTES, problems);
    const bool read = root && json_format(root, SETTINGS_FORMAT, problems) &&
                      fields_read(SETTINGS_FIELDS, root, settings, problems);
    if (root)
        json_free(root);
    if (!read)
        fields_reset(SETTINGS_FIELDS, settings);
    return read;
}

bool settings_load(Settings *settings, Problems *problems)
{
    char path[PATH_SIZE];
    fields_reset(SETTINGS_FIELDS, settings);
    if (!file_config_path(path, FILE_NAME) || !file_exists(path))
        return true;
    return settings_read(path, settings, problems);
}

static bool settings_keep_broken(const char *path, Problems *problems)
{
    Problems *faults = memory_new(1, sizeof *faults);
    Settings ignored;
    const bool readable = settings_load(&ignored, faults);
    free(faults);
    if (readable)
        return true;
    char aside[PATH_SIZE + sizeof ".broken"];
    snprintf(aside, sizeof aside, "%s.broken", path);
    if (rename(path, aside) != 0)
        return problems_error(problems, IN_FILE(path), NULL, "cannot be read or kept aside");
    problems_warning(problems, IN_FILE(path), NULL, "could not be read, so it is kept as %s",
                     aside);
    return true;
}

bool settings_save(const Settings *settings, Problems *problems)
{
    char path[PATH_SIZE];
    if (!file_config_path(path, FILE_NAME))
        return problems_error(problems, NOWHERE, NULL, "there is no home folder to save in");
    Text text = { 0 };
    text_printf(&text, "{\n  \"format\": %d", SETTINGS_FORMAT);
    for (const Field *field = SETTINGS_FIELDS; field->key; field++) {
        const bool on = *(const bool *)((const char *)settings + field->offset);
        text_printf(&text, ",\n  \"%s\": %s", field->key, on ? "true" : "false");
    }
    text_add(&text, "\n}\n");
    const bool saved = file_make_parent(path, problems) && settings_keep_broken(path, problems) &&
                       file_replace(path, text.bytes, text.length, problems);
    text_free(&text);
    return saved;
}
