#include "load/levels.h"

#include "base/names.h"
#include "base/text.h"
#include "load/backdrop_file.h"
#include "load/level_section.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Reads one level's file. */

typedef enum {
    KEY_NAME,
    KEY_ABOUT,
    KEY_ENDING,
    KEY_HERO,
    KEY_SCENERY,
    KEY_COLOUR,
    KEY_COLOR,
    KEY_STRETCH,
    KEY_ARENA,
    KEY_ENEMY,
    KEY_WAVE,
    KEY_PARRIES,
    KEY_PROMPT,
    KEY_LATCHED,
} Keyword;

static const char *const KEYWORDS[] = { "name",   "about",   "ending",  "hero",    "scenery",
                                        "colour", "color",   "stretch", "arena",   "enemy",
                                        "wave",   "parries", "prompt",  "latched", NULL };

typedef struct {
    const Art *art;
    Words words;
    bool has_format;
    unsigned given; /* a bit for each Keyword of the heading */
    bool in_section;
    bool broken; /* a line had an error */
    bool blind;  /* a row of this section had, so the marks that it lacks are no news */
    bool stopped;
    Section section;
} Reader;

static void level_file_end_section(Reader *reader)
{
    /* With a section left out, the start or the goal may seem to be missing or out of order. */
    if (reader->in_section && !reader->broken)
        section_finish(&reader->section);
}

static bool level_file_start_section(Reader *reader, bool is_arena)
{
    Section *section = &reader->section;
    level_file_end_section(reader);
    reader->in_section = true;
    reader->blind = false;
    memset(&section->map, 0, sizeof section->map);
    section->map.left = section->level->width;
    section->is_arena = is_arena;
    section->place = words_place(&reader->words, reader->words.word);
    section->mapped = false;
    section->first_spawn = section->level->spawn_count;
    section->first_prompt = section->names->prompt_count;
    section->wave_count = 0;
    section->parries = 0;
    return words_finish(&reader->words);
}

static bool level_file_read_heading(Reader *reader, Keyword keyword)
{
    Words *words = &reader->words;
    Section *section = &reader->section;
    LevelNames *names = section->names;
    if (reader->given & 1U << keyword)
        return words_error(words, "\"%s\" is given twice", KEYWORDS[keyword]);
    reader->given |= 1U << keyword;
    switch (keyword) {
    case KEY_NAME:
        return section_read_text(words, names->name, sizeof names->name);
    case KEY_ABOUT:
        return section_read_text(words, names->about, sizeof names->about);
    case KEY_ENDING:
        return section_read_text(words, names->ending, sizeof names->ending);
    case KEY_HERO:
        section->level->hero = section_read_fighter(section->rules, words);
        return section->level->hero != NONE && words_finish(words);
    case KEY_SCENERY:
        return backdrop_read_sketch(&reader->words, reader->art, "some scenery",
                                    reader->section.names->scenery) &&
               words_finish(words);
    default:
        names->colour = words_choice(words, "colour", COLOUR_NAMES);
        return names->colour != NONE && words_finish(words);
    }
}

static bool level_file_read_row(Reader *reader)
{
    Words *words = &reader->words;
    if (reader->blind)
        return false;
    reader->blind = true;
    if (!reader->in_section || reader->section.mapped)
        return words_error(words, "a map goes straight after a line \"stretch\" or \"arena\"");
    words->cursor++;
    reader->blind = !map_add_row(&reader->section.map, words);
    return !reader->blind;
}

/* `line` is the text that the words point into. */
static bool level_file_read_line(Reader *reader, char *line)
{
    Words *words = &reader->words;
    if (!words_remain(words))
        return true;
    words->word = words->cursor;
    if (!reader->has_format) {
        reader->has_format = words_format(words, "a level", LEVEL_FORMAT);
        reader->stopped = !reader->has_format;
        return reader->has_format;
    }
    if (*words->cursor == '|')
        return level_file_read_row(reader);

    const int keyword = words_choice(words, "word (a map's row starts with |)", KEYWORDS);
    if (keyword == NONE)
        return false;
    if (keyword < KEY_STRETCH)
        return level_file_read_heading(reader,
                                       keyword == KEY_COLOR ? KEY_COLOUR : (Keyword)keyword);
    if (keyword <= KEY_ARENA)
        return level_file_start_section(reader, keyword == KEY_ARENA);
    if (!reader->in_section)
        return words_error(words, "this belongs under the map of a \"stretch\" or an \"arena\"");
    if (reader->blind)
        return false;
    if (keyword == KEY_PARRIES)
        return section_read_parries(&reader->section, words);
    if (keyword >= KEY_PROMPT)
        return section_read_prompt(&reader->section, words, keyword == KEY_LATCHED);
    for (char *at = line; at < words->end; at++)
        *at = (char)(*at == ',' ? ' ' : *at);
    return keyword == KEY_WAVE ? section_read_wave(&reader->section, words)
                               : section_read_enemy(&reader->section, words);
}

static void level_file_finish(Reader *reader, Place end)
{
    const Section *section = &reader->section;
    const char *missing = NULL;
    level_file_end_section(reader);
    if (reader->broken)
        return;
    if (!reader->has_format)
        missing = "a first line \"format 1\"";
    else if (!(reader->given & 1U << KEY_HERO))
        missing = "a line \"hero\", with a fighter's id";
    else if (section->level->checkpoint_count == 0)
        missing = "a start: '@' in a stretch";
    else if (section->level->goal.x == 0)
        missing = "a goal: '>' in a stretch";
    if (missing)
        problems_error(section->problems, end, NULL, "the level needs %s", missing);
}

/* Fills a zeroed level, and its names but for the id. Errors go to `problems`. */
static void level_file_read(const Source *source, const Art *art, const Rules *rules, Level *level,
                            LevelNames *names, Problems *problems)
{
    Reader *reader = memory_new(1, sizeof *reader);
    char *text = memory_string(source->text);
    Place place = { source->path, 1, 1 };
    reader->art = art;
    reader->section.rules = rules;
    reader->section.level = level;
    reader->section.names = names;
    reader->section.problems = problems;
    names->colour = COLOUR_GREY;
    for (char *line = text; *line && !reader->stopped;) {
        char *end = line + strcspn(line, "\n");
        reader->words = (Words){ line, end, line, line, place, problems };
        reader->broken |= !level_file_read_line(reader, line);
        line = *end ? end + 1 : end;
        place.line += *line != '\0';
    }
    level_file_finish(reader, place);
    free(text);
    free(reader);
}

static const char FOLDER[] = "levels/";

typedef struct {
    const Source *source;
    char id[SOURCE_NAME_SIZE];
    bool shipped;
} LevelFile;

static void levels_id(const Source *source, char id[SOURCE_NAME_SIZE])
{
    const char *file = source->name + strlen(FOLDER);
    snprintf(id, SOURCE_NAME_SIZE, "%.*s", (int)(strrchr(file, '.') - file), file);
}

/* The shipped levels come first. Then 2 comes before 10, and a name with no number after both. */
static int levels_compare(const void *a, const void *b)
{
    const LevelFile *files[] = { a, b };
    unsigned long numbers[2];
    for (int i = 0; i < 2; i++) {
        const char *id = files[i]->id;
        numbers[i] = id[0] >= '0' && id[0] <= '9' ? strtoul(id, NULL, 10) : (unsigned long)-1;
    }
    if (files[0]->shipped != files[1]->shipped)
        return files[0]->shipped ? -1 : 1;
    if (numbers[0] != numbers[1])
        return numbers[0] < numbers[1] ? -1 : 1;
    return strcmp(files[0]->id, files[1]->id);
}

/* A later layer's file replaces the one of the same id. Returns the new count. */
static int levels_list(const Source *source, LevelFile files[], int count, Problems *problems)
{
    LevelFile file = { .source = source, .shipped = source->layer == LAYER_SHIPPED };
    levels_id(source, file.id);
    int index = 0;
    while (index < count && strcmp(files[index].id, file.id) != 0)
        index++;
    const Place place = IN_FILE(source->path);
    if (!text_ends_with(source->name, ".txt") && !text_ends_with(source->name, ".map"))
        problems_warning(problems, place, NULL, "ignored: a level's file ends in .txt or .map");
    else if (!names_is_id(file.id))
        problems_error(problems, place, NULL,
                       "a level's file is named by its id: 1 to %d letters, digits, '_' or '-'",
                       ID_SIZE - 1);
    else if (index < count && files[index].source->layer == source->layer)
        problems_error(problems, place, NULL, "%s has the same id", files[index].source->path);
    else if (index < count)
        files[index].source = source;
    else if (count == MAX_LEVELS)
        problems_error(problems, place, NULL, "over the limit of %d levels", MAX_LEVELS);
    else
        files[count++] = file;
    return count;
}

bool levels_load(const Sources *sources, const Art *art, Rules *rules, Problems *problems)
{
    const int errors = problems->errors;
    LevelFile files[MAX_LEVELS];
    int count = 0;
    for (const Source *source = NULL; (source = sources_next(sources, FOLDER, source));)
        count = levels_list(source, files, count, problems);
    qsort(files, (size_t)count, sizeof *files, levels_compare);

    rules->level_count = count;
    for (int i = 0; i < count; i++) {
        LevelNames *names = &rules->names.levels[i];
        text_clean(names->id, sizeof names->id, files[i].id);
        text_clean(names->name, sizeof names->name, files[i].id);
        names->shipped = files[i].shipped;
        level_file_read(files[i].source, art, rules, &rules->levels[i], names, problems);
    }
    return problems->errors == errors;
}
