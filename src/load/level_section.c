#include "load/level_section.h"

#include "base/input.h"
#include "base/names.h"
#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum {
    LEAST_ARENA_WIDTH = 8,
    MOST_PARRIES = 9,
    PROMPT_BEFORE = 5 * FIXED_ONE,
    PROMPT_AFTER = 14 * FIXED_ONE, /* three seconds in all, to read it without stopping */
};

int32_t section_read_fighter(const Rules *rules, Words *words)
{
    const char *ids[MAX_KINDS + 1] = { 0 };
    for (int i = 0; i < rules->fighter_count; i++)
        ids[i] = rules->names.fighters[i].id;
    return words_choice(words, "fighter", ids);
}

bool section_read_text(Words *words, char *text, size_t size)
{
    Text typed = { 0 };
    words_peek(words);
    words->word = words->cursor;
    while (words->cursor < words->end) {
        const char *before = words->cursor;
        if (!words_peek(words))
            break;
        text_add(&typed, words->cursor > before ? " " : "");
        text_add_bytes(&typed, words->cursor++, 1);
    }
    const size_t length = typed.length;
    text_clean(text, size, text_string(&typed));
    text_free(&typed);
    if (length == 0 || length >= size)
        return words_error(words, "expected 1 to %zu bytes of text", size - 1);
    return true;
}

/* Reads a letter or a digit that is in the map. `grounded` is false over a pit. */
static bool section_read_mark(Section *section, Words *words, bool digit, Point *ground,
                              bool *grounded)
{
    char word[WORD_SIZE];
    int row = 0;
    int column = 0;
    section->mapped = true;
    words_next(words, word);
    const int glyph = (unsigned char)word[0];
    if (strlen(word) != 1 || !(digit ? isdigit(glyph) : isalpha(glyph)))
        return words_error(words, "expected the %s that marks its place in the map",
                           digit ? "digit" : "letter");
    MapCell *cell = map_find(&section->map, word[0], &row, &column);
    if (!cell)
        return words_error(words, "the map above has no mark '%c'", glyph);
    cell->used = true;
    *grounded = map_ground_under(&section->map, row, column, ground);
    return true;
}

static bool section_read_spawn(Section *section, Words *words)
{
    Level *level = section->level;
    Spawn spawn = { .kind = section_read_fighter(section->rules, words),
                    .arena = section->is_arena ? level->arena_count : NONE,
                    .wave = section->wave_count };
    if (spawn.kind == NONE)
        return false;
    const FighterKind *kind = &section->rules->fighters[spawn.kind];
    if (kind->brain.choice_count == 0)
        problems_warning(section->problems, words_place(words, words->word), NULL,
                         "this fighter has no \"ai\" choices, so it will only stand there");
    bool grounded = false;
    if (!section_read_mark(section, words, false, &spawn.at, &grounded))
        return false;
    if (!grounded && kind->hover[0] == 0)
        return words_error(words, "this mark is over a pit, and the enemy does not hover");
    if (level->spawn_count == MAX_SPAWNS)
        return words_error(words, "a level has at most %d enemies", MAX_SPAWNS);

    int at = level->spawn_count++;
    for (;
         !section->is_arena && at > section->first_spawn && level->spawns[at - 1].at.x > spawn.at.x;
         at--)
        level->spawns[at] = level->spawns[at - 1];
    level->spawns[at] = spawn;
    return true;
}

static bool section_read_spawns(Section *section, Words *words)
{
    do {
        if (!section_read_spawn(section, words))
            return false;
    } while (words_remain(words));
    return true;
}

bool section_read_enemy(Section *section, Words *words)
{
    if (section->is_arena)
        return words_error(words, "an arena's enemies come in a \"wave\"");
    return section_read_spawns(section, words);
}

bool section_read_wave(Section *section, Words *words)
{
    if (!section->is_arena)
        return words_error(words, "waves belong in an arena; in a stretch, write \"enemy\"");
    section->wave_count++;
    return section_read_spawns(section, words);
}

bool section_read_parries(Section *section, Words *words)
{
    if (!section->is_arena)
        return words_error(words, "only an arena can ask for parries");
    section->mapped = true;
    return words_number(words, "parries", 1, MOST_PARRIES, &section->parries) &&
           words_finish(words);
}

/* Checks each {control}, and puts it in lower case. */
static bool section_check_controls(Words *words, char *text)
{
    const char *controls[BUTTON_COUNT + 3] = { [BUTTON_COUNT] = "stop", "hold" };
    memcpy((void *)controls, (const void *)BUTTON_NAMES, BUTTON_COUNT * sizeof *controls);
    for (char *open = strchr(text, '{'); open; open = strchr(open + 1, '{')) {
        char name[PROMPT_SIZE];
        char hint[NAMES_HINT_SIZE];
        const size_t length = strcspn(open + 1, "}");
        words->word = strchr(words->word, '{');
        snprintf(name, sizeof name, "%.*s", (int)length, open + 1);
        const int control = names_find(controls, name);
        if (open[1 + length] != '}')
            return words_error(words, "this { has no }");
        if (control == NONE)
            return words_error(words, "unknown control \"%s\"; %s", name,
                               names_hint(controls, name, hint));
        memcpy(open + 1, controls[control], length);
        words->word++;
    }
    return true;
}

bool section_read_prompt(Section *section, Words *words, bool latched)
{
    LevelNames *names = section->names;
    Point at = { 0, 0 };
    bool grounded = false;
    if (!section_read_mark(section, words, true, &at, &grounded))
        return false;
    int index = section->first_prompt;
    while (index < names->prompt_count && names->prompts[index].at.x != at.x)
        index++;
    if (latched && index == names->prompt_count)
        return words_error(words, "its \"prompt\" line must come first");
    if (index == MAX_PROMPTS)
        return words_error(words, "a level has at most %d prompts", MAX_PROMPTS);

    Prompt *prompt = &names->prompts[index];
    char *text = latched ? prompt->latched : prompt->text;
    if (text[0])
        return words_error(words, "this column already has that text");
    names->prompt_count = int_max(names->prompt_count, index + 1);
    prompt->at = at;
    prompt->from = section->is_arena ? section->map.left : at.x - PROMPT_BEFORE;
    prompt->until = section->is_arena ? section->map.left + section->map.width * FIXED_ONE
                                      : at.x + PROMPT_AFTER;
    return section_read_text(words, text, PROMPT_SIZE) && section_check_controls(words, text);
}

/* Why a start, a checkpoint or a goal cannot be added, or NULL once it has been. */
static const char *section_add_flag(Section *section, char glyph, Point ground)
{
    Level *level = section->level;
    if (section->is_arena)
        return "belongs in a stretch, not in an arena";
    if (level->goal.x != 0)
        return "comes after the goal";
    if (glyph == MAP_START && level->checkpoint_count > 0)
        return "is a second start";
    if (glyph != MAP_START && level->checkpoint_count == 0)
        return "comes before the start, '@'";
    if (glyph == MAP_GOAL)
        level->goal = ground;
    else if (level->checkpoint_count == MAX_CHECKPOINTS)
        return "is one checkpoint too many";
    else
        level->checkpoints[level->checkpoint_count++] = ground;
    return NULL;
}

static void section_add_cell(Section *section, int row, int column)
{
    const MapCell *cell = &section->map.cells[row][column];
    LevelNames *names = section->names;
    const char *fault = NULL;
    Point ground;
    if (!cell->glyph || cell->used || cell->glyph == MAP_SOLID || cell->glyph == MAP_PLATFORM)
        return;
    if (isalnum((unsigned char)cell->glyph))
        fault = "is a mark that no line below the map uses";
    else if (!map_ground_under(&section->map, row, column, &ground))
        fault = "has no ground under it";
    else if (cell->glyph != MAP_PROP)
        fault = section_add_flag(section, cell->glyph, ground);
    else if (names->prop_count == MAX_PROPS)
        fault = "is one prop too many";
    else
        names->props[names->prop_count++] = ground;
    if (fault)
        problems_error(section->problems, cell->place, NULL, "'%c' %s", cell->glyph, fault);
}

/* Why the arena cannot be added, or NULL once it has been. */
static const char *section_add_arena(Section *section)
{
    const LevelMap *map = &section->map;
    Level *level = section->level;
    LevelArena arena = { .left = map->left,
                         .right = map->left + map->width * FIXED_ONE,
                         .wave_count = section->wave_count,
                         .parries = section->parries };
    if (level->checkpoint_count == 0 || level->goal.x != 0)
        return "must lie between the start and the goal";
    if (map->width < LEAST_ARENA_WIDTH)
        return "needs at least 8 columns";
    if (!map_lowest_ground(map, ARENA_ENTRY / FIXED_ONE, &arena.entry))
        return "needs ground in its third column, where it locks";
    if (arena.wave_count == 0)
        return "needs a \"wave\"";
    if (arena.parries > 0 && level->hero != NONE &&
        section->rules->fighters[level->hero].guard != GUARD_TIMED)
        return "asks for parries, and the hero has no timed guard";
    if (level->arena_count == MAX_ARENAS)
        return "is one too many";
    level->arenas[level->arena_count++] = arena;
    return NULL;
}

void section_finish(Section *section)
{
    const LevelMap *map = &section->map;
    Level *level = section->level;
    Problems *problems = section->problems;
    if (map->width == 0) {
        problems_error(problems, section->place, NULL, "expected a map: rows that start with |");
        return;
    }
    level->width += map->width * FIXED_ONE;
    if (level->width > MAX_LEVEL_WIDTH || !map_add_blocks(map, level)) {
        problems_error(problems, section->place, NULL,
                       "a level has at most %d columns, and %d ledges and platforms",
                       MAX_LEVEL_WIDTH / FIXED_ONE, MAX_BLOCKS);
        level->width = map->left;
    }
    for (int column = 0; column < map->width; column++) {
        for (int row = 0; row < map->height; row++)
            section_add_cell(section, row, column);
    }
    const char *fault = section->is_arena ? section_add_arena(section) : NULL;
    if (fault)
        problems_error(problems, section->place, NULL, "this arena %s", fault);
}
