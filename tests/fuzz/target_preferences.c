/* The files in a user's home. Each reader gets every input, and so does the JSON editor. */
#include "base/encoding.h"
#include "base/file.h"
#include "fuzz/fuzz.h"
#include "term/bindings_file.h"
#include "ui/save.h"
#include "ui/settings.h"

#include "json/edit.h"
#include "json/json.h"
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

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

static char state_folder[] = "/tmp/ringside-fuzz-XXXXXX";
static char save_path[PATH_SIZE];

static void preferences_remove_state(void)
{
    char folder[PATH_SIZE];
    file_join(folder, state_folder, "ringside");
    rmdir(folder);
    rmdir(state_folder);
}

/* A damaged save is moved aside, so it needs a real folder. */
static bool preferences_load_save(const char *path)
{
    static Save save;
    if (save_path[0] == '\0') {
        fuzz_require(mkdtemp(state_folder) != NULL, "there is a temporary folder");
        setenv("XDG_STATE_HOME", state_folder, 1);
        file_state_path(save_path, "campaign.json");
        file_make_parent(save_path, fuzz_problems());
        atexit(preferences_remove_state);
    }
    fuzz_require(symlink(path, save_path) == 0, "the save can be put in place");
    Problems *problems = fuzz_problems();
    const bool accepted = fuzz_verdict(save_load(&save, problems), problems);
    char aside[PATH_SIZE + 16];
    snprintf(aside, sizeof aside, "%s.damaged-1", save_path);
    fuzz_require(unlink(save_path) == 0 || unlink(aside) == 0, "a save is never lost");
    return accepted && problems->count == 0;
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
    return preferences_load_save(path) || accepted;
}
