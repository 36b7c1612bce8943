#include "load/rules_files.h"

static const Json *rules_files_section(const Layers *layers, const char *key, Problems *problems)
{
    const Json *section = loader_get(layers->root, key);
    if (!section)
        problems_error(problems, NOWHERE, NULL, "the data has no %s.json", key);
    return section;
}

bool rules_files_load(const Layers *layers, FieldReader reader, Rules *rules)
{
    Problems *problems = reader.problems;
    const int errors = problems->errors;
    const Json *timing = rules_files_section(layers, "timing", problems);
    const Json *match = rules_files_section(layers, "match", problems);
    const Json *effects = rules_files_section(layers, "effects", problems);
    if (!timing || !match || !effects)
        return false;

    Loader loader = { .reader = reader, .rules = rules, .problems = problems };
    timing_file_load(&loader, timing);
    effects_file_load(&loader, effects);
    match_file_load(&loader, match);
    fighter_file_load_all(&loader, json_get(layers->root, "fighters"));
    timing_file_check_punches(&loader);
    return problems->errors == errors;
}
