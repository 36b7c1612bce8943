/* The files in a user's home. Each reader gets every input, and so does the JSON editor. */
#include "base/encoding.h"
#include "fuzz/fuzz.h"
#include "term/bindings.h"
#include "ui/campaign/save.h"
#include "ui/records.h"
#include "ui/settings.h"

#include "json/edit.h"
#include "json/json.h"
#include <stdlib.h>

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
    const UserFile *const files[] = { &BINDINGS_FILE, &SETTINGS_FILE, &SAVE_FILE, &RECORDS_FILE,
                                      NULL };
    const char *path = fuzz_file(input);
    bool accepted = false;
    preferences_edit(input);
    for (const UserFile *const *file = files; *file; file++) {
        void *value = memory_new(1, (*file)->value_size);
        Problems *problems = fuzz_problems();
        accepted |= fuzz_verdict(user_file_read(*file, path, value, problems), problems);
        free(value);
    }
    return accepted;
}
