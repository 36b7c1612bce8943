/* The files in a user's home. Each reader gets every input, and so does the JSON editor. */
#include "base/encoding.h"
#include "fuzz/fuzz.h"
#include "term/bindings_file.h"
#include "ui/settings.h"
#include "json/edit.h"
#include "json/json.h"

static void preferences_edit(const Text *input)
{
    Text text = { 0 };
    if (encoding_decode(input->bytes, input->length, &text) &&
        json_edit(&text, "input", "levels.sound", "true", fuzz_problems())) {
        Json *root = json_parse("edited", text.bytes, fuzz_problems());
        const Json *value = json_find(root, "levels.sound");
        fuzz_require(value && value->type == JSON_BOOL, "an edit can be read back");
        json_free(root);
    }
    text_free(&text);
}

bool fuzz_preferences(const Text *input)
{
    const char *path = fuzz_file(input);
    Bindings bindings;
    Settings settings;
    preferences_edit(input);
    Problems *problems = fuzz_problems();
    bool accepted = fuzz_verdict(bindings_file_read(path, &bindings, problems), problems);
    problems = fuzz_problems();
    accepted |= fuzz_verdict(settings_read(path, &settings, problems), problems);
    return accepted;
}
