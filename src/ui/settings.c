#include "ui/settings.h"

#include "base/file.h"
#include "json/field.h"

const Field SETTINGS_FIELDS[] = {
    { "sound", FIELD_BOOL, AT(Settings, sound), .fallback = false, .help = "ring the bell" },
    { "shake", FIELD_BOOL, AT(Settings, shake), .fallback = true, .help = "shake the stage" },
    { "flashes", FIELD_BOOL, AT(Settings, flashes), .fallback = true, .help = "flash on a hit" },
    { "tint", FIELD_BOOL, AT(Settings, tint), .fallback = true, .help = "tint each fighter" },
    { 0 },
};

static void settings_reset(void *settings)
{
    fields_reset(SETTINGS_FIELDS, settings);
}

static bool settings_read(const Json *root, void *settings, Problems *problems)
{
    return fields_read(SETTINGS_FIELDS, root, settings, problems);
}

const UserFile SETTINGS_FILE = { "settings.json",  file_config_path, SETTINGS_FORMAT, 64 * KIB,
                                 sizeof(Settings), settings_reset,   settings_read };

bool settings_save(const Settings *settings, Problems *problems)
{
    Text text = { 0 };
    text_printf(&text, "{\n  \"format\": %d", SETTINGS_FORMAT);
    for (const Field *field = SETTINGS_FIELDS; field->key; field++) {
        text_printf(&text, ",\n  \"%s\": ", field->key);
        field_write(field, settings, &text);
    }
    text_add(&text, "\n}\n");
    const bool saved = user_file_save(&SETTINGS_FILE, &text, problems);
    text_free(&text);
    return saved;
}
