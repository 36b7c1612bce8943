/* A frame table for `import`. What it accepts has been loaded as a fighter on the way. */
#include "analysis/import.h"
#include "fuzz/exercise.h"
#include "fuzz/fuzz.h"

bool fuzz_sheet(const Text *input)
{
    Problems *problems = fuzz_problems();
    static const GameData *data;
    data = data ? data : exercise_load_frozen("");
    const ImportQuery query = { "sheet.csv", "imported", 0, data };
    Import import = { 0 };
    Text text = { 0 };
    const bool accepted = file_decode(query.path, input, &text, problems) &&
                          import_sheet(&import, &query, text_string(&text), problems);
    for (const char *at = text_string(&import.left_out); *at;) {
        const uint32_t code = utf8_next(&at);
        fuzz_require(code == '\n' || utf8_is_printable(code), "a warning is safe to print");
    }
    import_free(&import);
    text_free(&text);
    return fuzz_verdict(accepted, problems);
}
