#include "analysis/import.h"

#include "analysis/notation.h"
#include "analysis/spreadsheet.h"
#include "base/names.h"
#include "base/number.h"
#include "report/report.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The last seven are in the CSV of `frames`, which gives a move's length and counts from 0. */
typedef enum {
    HEAD_STARTUP,
    HEAD_ACTIVE,
    HEAD_RECOVERY,
    HEAD_DAMAGE,
    HEAD_ON_HIT,
    HEAD_ON_BLOCK,
    HEAD_REACH,
    HEAD_MOVE,
    HEAD_INPUT,
    HEAD_GUARD,
    HEAD_CANCEL,
    HEAD_COMMIT,
    HEAD_BUTTON,
    HEAD_AIR,
    HEAD_STAGE,
    HEAD_CHARGED,
    HEAD_HITS,
    HEAD_FIGHTER,
    HEAD_COUNT
} Head;

enum {
    NUMBER_HEADS = HEAD_REACH + 1,
    ABSENT = INT32_MIN,
    MAX_CELL_NUMBER = 1000000,
    MAX_IMPORTED_ROWS = 1000,
    LINES_BEFORE_MOVES = 1,
    /* A sheet says that a move knocks down or is for close range, and not by how much. */
    KNOCKDOWN_TICKS = 30,
    CLOSE_RANGE = 2 * FIXED_ONE,
};

/* Its key in a `table`, then other headers that mean the same, in letters alone. */
static const char *const HEADS[HEAD_COUNT][6] = {
    { "startup" },
    { "active" },
    { "recovery" },
    { "damage", "dmg" },
    { "on_hit", "onhit", "hitadv", "hitadvantage", "hit" },
    { "on_block", "onblock", "blockadv", "blockadvantage", "block" },
    { "reach", "range" },
    { "move", "name", "movename" },
    { "input", "command" },
    { "guard", "hitlevel", "level" },
    { "cancel", "cancels" },
    { "commit" },
    { "button" },
    { "air" },
    { "stage" },
    { "charged" },
    { "hits" },
    { "fighter" },
};

static const char *const GUARDS[] = { "mid", "low", "overhead", "throw", "unblockable", NULL };

/* The moves that a sheet says can chain cancel into each other. */
static const char CHAIN_TAG[] = "chain";

typedef struct {
    const SheetRow *row;
    char id[ID_SIZE];
    char name[NAME_SIZE];
    Notation notation;
    int32_t numbers[NUMBER_HEADS]; /* reach is Fixed */
    int guard;
    bool knocks_down;
    bool chains;
    bool refused;
} ImportedMove;

typedef struct {
    Import *import;
    const ImportQuery *query;
    Spreadsheet sheet;
    const SheetRow *header;
    int columns[HEAD_COUNT];
    ImportedMove *moves;
    int count;
} Importer;

static const char *cell_of(const Importer *importer, const SheetRow *row, Head head)
{
    return spreadsheet_cell(row, importer->columns[head]);
}

static bool is_blank(const char *cell)
{
    return !cell[strspn(cell, "-")] || names_equal(cell, "n/a");
}

static void leave_out(Importer *importer, const ImportedMove *move, Head head, const char *why,
                      const char *what)
{
    char line[PROBLEM_LINE_SIZE];
    Problem problem = { .severity = PROBLEM_WARNING, .line = move->row->line };
    char cell[NAME_SIZE];
    char reason[PROBLEM_MESSAGE_SIZE - 2 * NAME_SIZE];
    text_clean(cell, sizeof cell, cell_of(importer, move->row, head));
    text_clean(problem.file, sizeof problem.file, importer->query->path);
    snprintf(problem.key, sizeof problem.key, "%s, %s", move->name, HEADS[head][0]);
    text_clean(reason, sizeof reason, why);
    if (cell[0])
        snprintf(problem.message, sizeof problem.message, "\"%s\" %s; %s", cell, reason, what);
    else
        snprintf(problem.message, sizeof problem.message, "the cell %s; %s", reason, what);
    text_printf(&importer->import->left_out, "%s\n", problem_format(&problem, line));
}

static void refuse(Importer *importer, ImportedMove *move, Head head, const char *why)
{
    leave_out(importer, move, head, why, "the move is left out");
    move->refused = true;
}

/* Finding the header */

static bool header_means(const char *cell, Head head)
{
    char letters[ID_SIZE] = "";
    size_t count = 0;
    for (; *cell && *cell != '(' && count + 1 < sizeof letters; cell++)
        if (isalpha((unsigned char)*cell))
            letters[count++] = *cell;
    return names_find(HEADS[head], letters) != NONE;
}

static bool take_header(Importer *importer, const SheetRow *row)
{
    int *columns = importer->columns;
    for (Head head = 0; head < HEAD_COUNT; head++) {
        columns[head] = NONE;
        for (int column = row->count - 1; column >= 0; column--)
            if (header_means(row->cells[column], head))
                columns[head] = column;
    }
    if (columns[HEAD_INPUT] == NONE)
        columns[HEAD_INPUT] = columns[columns[HEAD_BUTTON] != NONE ? HEAD_BUTTON : HEAD_MOVE];
    if (columns[HEAD_MOVE] == NONE)
        columns[HEAD_MOVE] = columns[HEAD_INPUT];
    importer->header = row;
    return columns[HEAD_INPUT] != NONE && columns[HEAD_STARTUP] != NONE;
}

/* The separator is the one under which some row is a header. */
static bool read_sheet(Importer *importer, const char *text, Problems *problems)
{
    const Place file = IN_FILE(importer->query->path);
    for (const char *separator = ",;\t"; *separator; separator++) {
        spreadsheet_free(&importer->sheet);
        importer->sheet = spreadsheet_read(text, *separator);
        if (importer->sheet.count > MAX_IMPORTED_ROWS)
            return problems_error(problems, file, NULL, "has more than %d rows", MAX_IMPORTED_ROWS);
        for (int row = 0; row < importer->sheet.count; row++)
            if (take_header(importer, &importer->sheet.rows[row]))
                return true;
    }
    return problems_error(
        problems, file, NULL,
        "no row is a header; expected columns named move, input, startup, active, "
        "recovery, on hit, on block, damage and guard");
}

/* Reading a row */

/* Takes "+5", "5f" and "2,5". */
static bool parse_number(const char *cell, size_t length, int32_t scale, int32_t *number)
{
    char text[NUMBER_SIZE] = "";
    int64_t value = 0;
    if (length > 1 && tolower((unsigned char)cell[length - 1]) == 'f')
        length--;
    if (length >= sizeof text)
        return false;
    memcpy(text, cell, length);
    char *comma = strchr(text, ',');
    if (comma && scale > 1)
        *comma = '.';
    if (number_parse(text, scale, &value) != NUMBER_OK || llabs(value) > MAX_CELL_NUMBER)
        return false;
    *number = (int32_t)value;
    return true;
}

static bool says_knockdown(const char *cell)
{
    static const char *const WORDS[] = { "kd", "hkd", "skd", "d", "knockdown", NULL };
    char word[ID_SIZE];
    snprintf(word, sizeof word, "%.*s", (int)strcspn(cell, " (+"), cell);
    return names_find(WORDS, word) != NONE;
}

static void read_number(Importer *importer, ImportedMove *move, Head head)
{
    const char *cell = cell_of(importer, move->row, head);
    const bool needed = head == HEAD_STARTUP || head == HEAD_ACTIVE || head == HEAD_DAMAGE ||
                        (head == HEAD_RECOVERY && !move->notation.air);
    const bool advantage = head == HEAD_ON_HIT || head == HEAD_ON_BLOCK;
    const size_t first = strcspn(cell, "[");
    int32_t *number = &move->numbers[head];
    *number = ABSENT;
    if (head == HEAD_RECOVERY && importer->columns[HEAD_COMMIT] != NONE)
        return;
    if (head == HEAD_ON_HIT && says_knockdown(cell)) {
        move->knocks_down = true;
        if (strpbrk(cell, "0123456789"))
            leave_out(importer, move, head, "has a number after its knockdown", "that is left out");
    } else if (is_blank(cell)) {
        if (needed)
            refuse(importer, move, head, "is empty");
        else if (advantage && !move->refused && !move->notation.air &&
                 strcmp(GUARDS[move->guard], "throw") != 0)
            leave_out(importer, move, head, "is empty", "the rules' usual stun applies");
    } else if (parse_number(cell, first, head == HEAD_REACH ? FIXED_ONE : 1, number)) {
        if (cell[first])
            leave_out(importer, move, head, "has a second value", "that is left out");
    } else if (needed) {
        refuse(importer, move, head, "is not one whole number");
    } else {
        leave_out(importer, move, head, "is not one number", "it is left out");
    }
}

static void read_frames_columns(Importer *importer, ImportedMove *move)
{
    static const struct {
        Head head;
        const char *usual, *why;
    } PLAIN[] = {
        { HEAD_STAGE, "0", "is a later stage" },
        { HEAD_CHARGED, "false", "is a charged form" },
        { HEAD_HITS, "1", "is not one hit" },
    };
    for (int i = 0; i < COUNT_OF(PLAIN); i++) {
        const char *cell = cell_of(importer, move->row, PLAIN[i].head);
        if (cell[0] && !names_equal(cell, PLAIN[i].usual))
            refuse(importer, move, PLAIN[i].head, PLAIN[i].why);
    }
    int32_t *numbers = move->numbers;
    int32_t commit = 0;
    const char *cell = cell_of(importer, move->row, HEAD_COMMIT);
    if (!parse_number(cell, strlen(cell), 1, &commit))
        refuse(importer, move, HEAD_COMMIT, "is not one whole number");
    if (!move->refused)
        numbers[HEAD_RECOVERY] = commit - numbers[HEAD_STARTUP]++ - numbers[HEAD_ACTIVE];
}

static const ImportedMove *find_move(const Importer *importer, const char *id)
{
    for (int i = 0; i < importer->count; i++)
        if (!importer->moves[i].refused && names_equal(importer->moves[i].id, id))
            return &importer->moves[i];
    return NULL;
}

/* "Close LP" is close_lp. An id that is taken gets the row's line. */
static void name_move(const Importer *importer, ImportedMove *move)
{
    char stem[ID_SIZE - 8];
    const char *name = cell_of(importer, move->row, HEAD_MOVE);
    text_clean(move->name, sizeof move->name,
               name[0] ? name : cell_of(importer, move->row, HEAD_INPUT));
    size_t length = 0;
    for (const char *at = move->name; *at && length + 1 < sizeof stem; at++)
        if (isascii(*at) && isalnum((unsigned char)*at))
            stem[length++] = (char)tolower((unsigned char)*at);
        else if (length > 0 && stem[length - 1] != '_')
            stem[length++] = '_';
    stem[length - (length > 0 && stem[length - 1] == '_')] = '\0';
    snprintf(move->id, sizeof move->id, "%s", stem);
    if (!stem[0] || find_move(importer, stem) || names_find(BUTTON_NAMES, stem) != NONE)
        snprintf(move->id, sizeof move->id, "%s_%d", stem[0] ? stem : "move",
                 move->row->line % MAX_CELL_NUMBER);
}

static void read_move(Importer *importer, const SheetRow *row)
{
    ImportedMove *move = &importer->moves[importer->count];
    *move = (ImportedMove){ .row = row };
    name_move(importer, move);
    importer->count++;

    char input[2 * NOTATION_INPUT_SIZE];
    const char *cell = cell_of(importer, row, HEAD_INPUT);
    const bool air = names_equal(cell_of(importer, row, HEAD_AIR), "true");
    const bool fits =
        snprintf(input, sizeof input, "%s%s", air ? "j." : "", cell) < (int)sizeof input;
    const char *fault = fits ? notation_read(input, &move->notation) : "is too long";
    if (fault)
        refuse(importer, move, HEAD_INPUT, fault);
    cell = cell_of(importer, row, HEAD_GUARD);
    move->guard = is_blank(cell) ? 0 : names_find(GUARDS, cell);
    if (move->guard == NONE) {
        refuse(importer, move, HEAD_GUARD, "is not mid, low, overhead, throw or unblockable");
        move->guard = 0;
    }
    for (Head head = 0; head < (Head)NUMBER_HEADS; head++)
        read_number(importer, move, head);
    move->chains = strcasestr(cell_of(importer, row, HEAD_CANCEL), CHAIN_TAG) != NULL;
    if (importer->columns[HEAD_COMMIT] != NONE)
        read_frames_columns(importer, move);
}

/* A heading between rows has one cell, and a long sheet may repeat its header. Of a sheet with
 * several fighters, it takes the one that is named, or else the first. */
static void read_moves(Importer *importer)
{
    const SheetRow *end = importer->sheet.rows + importer->sheet.count;
    const char *fighter = NULL;
    for (const SheetRow *row = importer->header + 1; row < end; row++)
        if (!fighter || names_equal(cell_of(importer, row, HEAD_FIGHTER), importer->query->id))
            fighter = cell_of(importer, row, HEAD_FIGHTER);
    importer->moves = memory_new((size_t)importer->sheet.count, sizeof(ImportedMove));
    for (const SheetRow *row = importer->header + 1; row < end; row++) {
        int filled = 0;
        for (int column = 0; column < row->count; column++)
            filled += row->cells[column][0] != '\0';
        const char *own = cell_of(importer, row, HEAD_FIGHTER);
        if (filled > 1 && !header_means(cell_of(importer, row, HEAD_STARTUP), HEAD_STARTUP) &&
            (!own[0] || !fighter || !fighter[0] || names_equal(own, fighter)))
            read_move(importer, row);
    }
}

/* Writing the fighter */

/* Sheets name no tags, so a motion makes a special, and two of them a super. */
static const char *move_tag(const ImportedMove *move)
{
    const char *input = move->notation.inputs[0];
    if (strcspn(input, "a") - (move->notation.air ? strlen("j.") : 0) >= strlen("236236"))
        return "super";
    return move->notation.motion ? "special" : "normal";
}

static bool is_cancel_target(const Importer *importer, const char *word)
{
    for (const ImportedMove *move = importer->moves; move < importer->moves + importer->count;
         move++)
        if (!move->refused &&
            (names_equal(move_tag(move), word) || (move->chains && names_equal(CHAIN_TAG, word))))
            return true;
    return find_move(importer, word) != NULL;
}

static void write_cancels(Importer *importer, Report *report, const ImportedMove *move, bool tell)
{
    static const char BETWEEN[] = " ,;/";
    const char *cell = cell_of(importer, move->row, HEAD_CANCEL);
    char *words = memory_string(is_blank(cell) ? "" : cell);
    char *rest = NULL;
    Text missing = { 0 };
    bool begun = false;
    for (char *word = strtok_r(words, BETWEEN, &rest); word;
         word = strtok_r(NULL, BETWEEN, &rest)) {
        if (!is_cancel_target(importer, word)) {
            text_printf(&missing, "%s%s",
                        missing.length ? " or " : "has no move to cancel into for ", word);
            continue;
        }
        if (!begun)
            report_list(report, "cancel");
        begun = true;
        report_text(report, NULL, word);
    }
    if (begun)
        report_end(report);
    if (tell && missing.length > 0)
        leave_out(importer, move, HEAD_CANCEL, missing.bytes, "that is left out");
    text_free(&missing);
    free(words);
}

static void write_move(Importer *importer, Report *report, const ImportedMove *move, bool tell)
{
    const Notation *notation = &move->notation;
    report_break(report, 2);
    report_object(report, move->id);
    report_text(report, "name", move->name);
    if (notation->count > 1)
        report_list(report, "input");
    for (int i = 0; i < notation->count; i++)
        report_text(report, notation->count > 1 ? NULL : "input", notation->inputs[i]);
    if (notation->count > 1)
        report_end(report);
    if (notation->close)
        report_scaled(report, "within", CLOSE_RANGE, FIXED_ONE);
    report_list(report, "tags");
    report_text(report, NULL, move_tag(move));
    if (move->chains)
        report_text(report, NULL, CHAIN_TAG);
    report_end(report);
    report_object(report, "table");
    for (Head head = 0; head < (Head)NUMBER_HEADS; head++)
        if (move->numbers[head] != ABSENT)
            report_scaled(report, HEADS[head][0], move->numbers[head],
                          head == HEAD_REACH ? FIXED_ONE : 1);
    report_text(report, "guard", GUARDS[move->guard]);
    if (move->knocks_down)
        report_int(report, "knockdown", KNOCKDOWN_TICKS);
    write_cancels(importer, report, move, tell);
    report_end(report);
    report_end(report);
}

/* 100, or the power of ten that takes at least four of the sheet's usual blows. */
static int32_t health_for(const Importer *importer)
{
    int64_t damage = 0;
    int count = 0;
    for (int i = 0; i < importer->count; i++) {
        damage += importer->moves[i].refused ? 0 : importer->moves[i].numbers[HEAD_DAMAGE];
        count += !importer->moves[i].refused;
    }
    int32_t hp = HUNDRED;
    while ((int64_t)hp * count < 4 * damage && hp < HUNDRED * HUNDRED)
        hp *= 10;
    return hp;
}

/* Each move is on its own line, so that the line of an error tells which it is. */
static void write_fighter(Importer *importer, bool tell)
{
    Import *import = importer->import;
    Report report = { .text = &import->fighter, .format = FORMAT_JSON };
    text_clear(&import->fighter);
    import->hp = importer->query->hp ? importer->query->hp : health_for(importer);
    import->moves = 0;
    report_object(&report, NULL);
    report_int(&report, "format", 1);
    report_text(&report, "name", importer->query->id);
    report_int(&report, "hp", import->hp);
    report_object(&report, "moves");
    for (int i = 0; i < importer->count; i++) {
        if (importer->moves[i].refused)
            continue;
        write_move(importer, &report, &importer->moves[i], tell);
        import->moves++;
    }
    report_break(&report, 0);
    report_end(&report);
    report_end(&report);
}

/* The loader is the judge of what a move may be. */
static bool try_loading(const Importer *importer, const char *name, Problems *problems)
{
    const Sources *under = &importer->query->data->sources;
    Sources sources = { 0 };
    bool copied = true;
    for (int i = 0; i < under->count && copied; i++) {
        const Source *source = &under->items[i];
        if (source->layer != LAYER_SET && text_ends_with(source->name, ".json") &&
            !text_starts_with(source->name, "fighters/"))
            copied = sources_add(&sources, source->layer, source->name, source->path, source->text,
                                 problems);
    }
    sources_add(&sources, LAYER_DATA, name, name, text_string(&importer->import->fighter),
                problems);
    const GameData *data = game_data_from_sources(&sources, problems);
    game_data_release(data);
    return data && copied;
}

/* The move on the problem's line; or, of two that clash, the one further down the sheet. */
static ImportedMove *move_at_fault(Importer *importer, const Problem *problem)
{
    ImportedMove *found = NULL;
    int line = LINES_BEFORE_MOVES;
    for (ImportedMove *move = importer->moves; move < importer->moves + importer->count; move++) {
        char quoted[ID_SIZE + 2];
        snprintf(quoted, sizeof quoted, "\"%s\"", move->id);
        if (!move->refused &&
            (++line == problem->line || (found && strstr(problem->message, quoted))))
            found = move;
    }
    return found;
}

static Head head_of_key(const char *key)
{
    for (Head head = 0; head < HEAD_COUNT; head++)
        if (text_ends_with(key, HEADS[head][0]))
            return head;
    return HEAD_INPUT;
}

/* Leaves out, one at a time, each move that the loader refuses. */
static bool settle(Importer *importer, Problems *problems)
{
    char name[SOURCE_NAME_SIZE];
    snprintf(name, sizeof name, "fighters/%s.json", importer->query->id);
    Problems *found = memory_new(1, sizeof *found);
    int kept = 0;
    for (int i = 0; i < importer->count; i++)
        if (!importer->moves[i].refused && ++kept > MAX_MOVES_PER_FIGHTER)
            refuse(importer, &importer->moves[i], HEAD_MOVE, "is one more than a fighter can have");
    for (write_fighter(importer, false);
         importer->import->moves > 0 && !try_loading(importer, name, found);
         write_fighter(importer, false)) {
        const Problem *problem = problems_worst(found);
        ImportedMove *move =
            strcmp(problem->file, name) == 0 ? move_at_fault(importer, problem) : NULL;
        if (!move) {
            problems_error(problems, IN_FILE(importer->query->path), problem->key, "%s",
                           problem->message);
            break;
        }
        char why[PROBLEM_MESSAGE_SIZE + ID_SIZE];
        snprintf(why, sizeof why, "does not load: %s", problem->message);
        refuse(importer, move, head_of_key(problem->key), why);
        problems_clear(found);
    }
    const bool loaded = found->errors == 0;
    free(found);
    write_fighter(importer, true);
    return loaded &&
           (importer->import->moves > 0 ||
            problems_error(problems, IN_FILE(importer->query->path), NULL, "no row makes a move"));
}

bool import_sheet(Import *import, const ImportQuery *query, const char *text, Problems *problems)
{
    Importer importer = { .import = import, .query = query };
    bool done = read_sheet(&importer, text, problems);
    if (done) {
        read_moves(&importer);
        import->rows = importer.count;
        done = settle(&importer, problems);
    }
    free(importer.moves);
    spreadsheet_free(&importer.sheet);
    return done;
}

void import_free(Import *import)
{
    text_free(&import->fighter);
    text_free(&import->left_out);
}
