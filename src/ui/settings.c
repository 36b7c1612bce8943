#include "ui/settings.h"

#include "base/file.h"
#include "json/field.h"

const Field SETTINGS_FIELDS[] = {
    { "rules", FIELD_ID, AT(Settings, rules), .help = "the rule set on which Versus opens" },
    { "sound", FIELD_BOOL, AT(Settings, sound), .fallback = false, .help = "ring the bell" },
    { "shake", FIELD_BOOL, AT(Settings, shake), .fallback = true, .help = "shake the stage" },
    { "flashes", FIELD_BOOL, AT(Settings, flashes), .fallback = true, .help = "flash on a hit" },
    { "tint", FIELD_BOOL, AT(Settings, tint), .help = "tint each fighter" },
    { "latched", FIELD_BOOL, AT(Settings, latched), .fallback = false,
      .help = "latch keys where the terminal has no releases" },
    { 0 },
};

static void settings_reset(void *settings)
{
    *(Settings *)settings = (Settings){ 0 };
    fields_reset(SETTINGS_FIELDS, settings);
}

static bool settings_read(const Json *root, void *settings, Problems *problems)
{
    return fields_read(SETTINGS_FIELDS, root, settings, problems);
}

const UserFile SETTINGS_FILE = { "settings.json",  file_config_path, SETTINGS_FORMAT, 64 * KIB,
                                 sizeof(Settings), settings_reset,   settings_read };

static bool settings_merge(void *stored, void *context, Text *text, Problems *problems)
{
    (void)problems;
    const Settings *settings = context;
    Settings defaults;
    settings_reset(&defaults);
    const Settings *others = stored ? stored : &defaults;
    text_printf(text, "{\n  \"format\": %d", SETTINGS_FORMAT);
    for (int i = 0; SETTINGS_FIELDS[i].key; i++) {
        const Settings *from = settings->unsaved & 1U << i ? settings : others;
        if (SETTINGS_FIELDS[i].offset == offsetof(Settings, rules) && !from->rules[0])
            continue;
        text_printf(text, ",\n  \"%s\": ", SETTINGS_FIELDS[i].key);
        field_write(&SETTINGS_FIELDS[i], from, text);
    }
    text_add(text, "\n}\n");
    return true;
}

bool settings_save(Settings *settings, const void *changed, Problems *problems)
{
    for (int i = 0; SETTINGS_FIELDS[i].key; i++) {
        if ((const char *)settings + SETTINGS_FIELDS[i].offset == changed)
            settings->unsaved |= 1U << i;
    }
    const bool saved = user_file_update(&SETTINGS_FILE, settings_merge, settings, problems);
    if (saved)
        settings->unsaved = 0;
    return saved;
}
