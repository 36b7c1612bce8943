#include "load/rules_files.h"

static const Json *rules_files_section(const Tree *tree, const char *key, Problems *problems)
{
    const Json *section = json_given(tree->root, key);
    if (!section)
        problems_error(problems, NOWHERE, NULL, "the data has no %s.json", key);
    return section;
}

bool rules_files_load(const Tree *tree, FieldReader reader, Rules *rules)
{
    Problems *problems = reader.problems;
    const int errors = problems->errors;
    const Json *timing = rules_files_section(tree, "timing", problems);
    const Json *match = rules_files_section(tree, "match", problems);
    const Json *effects = rules_files_section(tree, "effects", problems);
    if (!timing || !match || !effects)
        return false;

    Loader loader = { .reader = reader, .tree = tree, .rules = rules, .problems = problems };
    timing_file_load(&loader, timing);
    effects_file_load(&loader, effects);
    match_file_load(&loader, match);
    fighter_file_load_all(&loader, json_get(tree->root, "fighters"));
    timing_file_check_punches(&loader);
    return problems->errors == errors;
}
