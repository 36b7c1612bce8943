#include "ui/ladder/ladder_file.h"

#include "base/names.h"
#include "load/find.h"
#include "load/layers.h"
#include "json/field.h"

#include <string.h>

enum {
    MOST_POINTS = 10000,
    MOST_CONTINUES = 9,
};

static bool ladder_read_cpu(FieldReader *reader, const Field *field, const Json *value, void *base)
{
    char key[PROBLEM_KEY_SIZE];
    Rung *rung = base;
    (void)field;
    rung->cpu = CPU_DEFAULT_SPEC;
    return (value->type == JSON_NUMBER || json_expect(value, JSON_STRING, reader->problems)) &&
           cpu_spec_parse(value->text, &rung->cpu, value->place, json_path(value, key),
                          reader->problems);
}

static const Field RUNG_FIELDS[] = {
    { "cpu", FIELD_OTHER, NOT_STORED, .fallback = REQUIRED, .read = ladder_read_cpu,
      .help = "a style and a level, such as \"rushdown:0.5\"" },
    { "fighter", FIELD_ID, AT(Rung, fighter), .fallback = 0 },
    { "stage", FIELD_ID, AT(Rung, stage), .fallback = 0 },
    { 0 },
};

static const Field RUNG = { NULL, FIELD_OBJECT, ITEM(Rung), .fields = RUNG_FIELDS };

static const Field POINTS_FIELDS[] = {
    { "win", FIELD_INT, AT(LadderPoints, win), 0, MOST_POINTS, .fallback = 0 },
    { "health", FIELD_INT, AT(LadderPoints, health), 0, MOST_POINTS, .fallback = 0 },
    { "second", FIELD_INT, AT(LadderPoints, second), 0, MOST_POINTS, .fallback = 0 },
    { "perfect", FIELD_INT, AT(LadderPoints, perfect), 0, MOST_POINTS, .fallback = 0 },
    { "continue", FIELD_INT, AT(LadderPoints, spare_continue), 0, MOST_POINTS, .fallback = 0 },
    { 0 },
};

static const Field LINES_FIELDS[] = {
    { "taunt", FIELD_STRING, AT(FighterLines, taunt), .fallback = 0 },
    { "ending", FIELD_STRING, AT(FighterLines, ending), .fallback = 0 },
    { 0 },
};

static const Field FIELDS[] = {
    { "rules", FIELD_ID, AT(Ladder, rules), .fallback = 0 },
    { "continues", FIELD_INT, AT(Ladder, continues), 0, MOST_CONTINUES, .fallback = 0 },
    { "points", FIELD_OBJECT, AT(Ladder, points), .fields = POINTS_FIELDS },
    { "rungs", FIELD_LIST, AT(Ladder, rungs), 1, MAX_RUNGS, REQUIRED, .item = &RUNG,
      .count_offset = offsetof(Ladder, rung_count), .help = "the fights, from the first" },
    { "ending", FIELD_STRING, AT(Ladder, ending), .fallback = 0 },
    { "fighters", FIELD_MAP, NOT_STORED, .fallback = 0 },
    { 0 },
};

/* An unknown id is only a warning, and none in the shipped file: a user may remove a fighter. */
static void ladder_check_id(const Tree *tree, const Json *value, const char *what, const char *id,
                            bool known)
{
    const Source *source = value ? tree_source(tree, value) : NULL;
    if (!known && id[0] && value && !(source && source->layer == LAYER_SHIPPED))
        json_warning(tree->problems, value, "ignored: the data has no %s \"%s\"", what, id);
}

static void ladder_read(const GameData *data, const Tree *tree, const Json *root, Ladder *ladder)
{
    if (!fields_read(FIELDS, root, ladder, tree->problems))
        return;
    for (int i = 0; i < ladder->rung_count; i++) {
        const Rung *rung = &ladder->rungs[i];
        const Json *object = json_at(json_get(root, "rungs"), i);
        ladder_check_id(tree, json_get(object, "fighter"), "fighter", rung->fighter,
                        rules_find_fighter(&data->rules, rung->fighter) != NONE);
        ladder_check_id(tree, json_get(object, "stage"), "stage", rung->stage,
                        backdrop_find(&data->art->backdrops, rung->stage) != NULL);
    }
    JSON_EACH (entry, json_given(root, "fighters")) {
        FighterLines lines = { 0 };
        if (entry->type == JSON_NULL || !json_key_id(entry, lines.id, tree->problems) ||
            !fields_read(LINES_FIELDS, entry, &lines, tree->problems))
            continue;
        const bool known = rules_find_fighter(&data->rules, lines.id) != NONE;
        ladder_check_id(tree, entry, "fighter", lines.id, known);
        if (known && ladder->line_count < MAX_KINDS)
            ladder->lines[ladder->line_count++] = lines;
    }
}

bool ladder_load(const GameData *data, Ladder *ladder, Problems *problems)
{
    const int errors = problems->errors;
    Tree tree;
    memset(ladder, 0, sizeof *ladder);
    if (layers_open(&tree, &data->sources, problems) && json_given(tree.root, "ladder"))
        ladder_read(data, &tree, json_given(tree.root, "ladder"), ladder);
    layers_close(&tree);
    return problems->errors == errors;
}

static const FighterLines *ladder_lines(const Ladder *ladder, const char *fighter)
{
    static const FighterLines SILENT;
    for (int i = 0; i < ladder->line_count; i++)
        if (names_equal(ladder->lines[i].id, fighter))
            return &ladder->lines[i];
    return &SILENT;
}

const char *ladder_taunt(const Ladder *ladder, const char *fighter)
{
    return ladder_lines(ladder, fighter)->taunt;
}

const char *ladder_ending(const Ladder *ladder, const char *fighter)
{
    const char *own = ladder_lines(ladder, fighter)->ending;
    return own[0] ? own : ladder->ending;
}
