#include "json/syntax.h"

#include "base/text.h"
#include "json/json.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    char *strict;
    size_t at;
    size_t comma; /* the offset of the last token if it is a comma after a value, or 0 */
    char previous;
    int depth;
    int values;
} Blanker;

Place syntax_place(Cursor *cursor, size_t offset)
{
    for (; cursor->offset < offset; cursor->offset++) {
        const unsigned char byte = (unsigned char)cursor->text[cursor->offset];
        if (byte == '\n') {
            cursor->place.line++;
            cursor->place.column = 1;
        } else if ((byte & 0xC0) != 0x80) {
            cursor->place.column++;
        }
    }
    return cursor->place;
}

size_t syntax_string_end(const char *text, size_t offset)
{
    for (size_t at = offset + 1; text[at] && text[at] != '\n'; at++) {
        if (text[at] == '"')
            return at + 1;
        if (text[at] == '\\' && text[at + 1])
            at++;
    }
    return 0;
}

/* The length of the space or comment that starts here; 0 for anything else or an open comment. */
static size_t syntax_gap(const char *at)
{
    if (at[0] == '/' && at[1] == '/')
        return strcspn(at, "\n");
    if (at[0] == '/' && at[1] == '*') {
        const char *end = strstr(at + 2, "*/");
        return end ? (size_t)(end - at) + 2 : 0;
    }
    if ((unsigned char)*at < 0x80)
        return strspn(at, JSON_SPACES "\f\v");
    /* The spaces that come with text pasted from a web page. */
    const char *next = at;
    const uint32_t c = utf8_next(&next);
    const bool space =
        c == 0xA0 || (c >= 0x2000 && c <= 0x200B) || c == 0x202F || c == 0x3000 || c == 0xFEFF;
    return space ? (size_t)(next - at) : 0;
}

static const char *syntax_pass_string(Blanker *blanker)
{
    const size_t end = syntax_string_end(blanker->strict, blanker->at);
    if (end == 0)
        return "this string is not closed on its line";
    for (size_t at = blanker->at; at < end; at++) {
        if (blanker->strict[at] == '\\' && text_starts_with(blanker->strict + ++at, "u0000"))
            return "a string cannot hold \\u0000";
    }
    blanker->at = end;
    return NULL;
}

/* Passes one token, or returns what is wrong with it. */
static const char *syntax_pass_token(Blanker *blanker)
{
    const char *token = blanker->strict + blanker->at;
    const char c = *token;
    if ((c == '}' || c == ']') && blanker->comma)
        blanker->strict[blanker->comma] = ' ';
    blanker->comma = c == ',' && !strchr("{[,", blanker->previous) ? blanker->at : 0;
    blanker->previous = c;
    blanker->depth += (c == '{' || c == '[') - (c == '}' || c == ']');
    blanker->values += c == ',' || c == '{' || c == '[';
    if (c == '"')
        return syntax_pass_string(blanker);
    if (c == '/' && token[1] == '*')
        return "this comment is not closed";
    if ((unsigned char)c < ' ')
        return "unexpected control character";
    blanker->at++;
    return NULL;
}

bool syntax_blank(char *strict, Cursor start, Problems *problems)
{
    Blanker blanker = { .strict = strict };
    while (strict[blanker.at]) {
        const size_t at = blanker.at;
        const size_t gap = syntax_gap(strict + at);
        memset(strict + at, ' ', gap);
        blanker.at += gap;
        const char *fault = gap ? NULL : syntax_pass_token(&blanker);
        if (fault)
            return problems_error(problems, syntax_place(&start, at), NULL, "%s", fault);
        if (blanker.depth > JSON_MAX_DEPTH)
            return problems_error(problems, syntax_place(&start, at), NULL,
                                  "nested deeper than the limit of %d", JSON_MAX_DEPTH);
        if (blanker.values > JSON_MAX_VALUES)
            return problems_error(problems, syntax_place(&start, at), NULL,
                                  "more values than the limit of %d", JSON_MAX_VALUES);
    }
    return true;
}

/* The last character before the offset that is not a space, or NUL. */
static char syntax_previous(const char *strict, size_t offset)
{
    while (offset > 0 && strict[offset - 1] == ' ')
        offset--;
    if (offset == 0)
        return '\0';
    return strict[offset - 1];
}

/* What surrounds an offset: the innermost open bracket, and whether it is inside a string. */
typedef struct {
    char bracket;
    char separator; /* the last of , : { [ */
    bool in_string;
} Context;

static Context syntax_context(const char *strict, size_t offset)
{
    char open[JSON_MAX_DEPTH + 1] = "";
    int depth = 0;
    Context context = { 0 };
    size_t at = 0;
    while (at < offset) {
        const char c = strict[at];
        if ((c == '{' || c == '[') && depth < JSON_MAX_DEPTH)
            open[++depth] = c;
        if ((c == '}' || c == ']') && depth > 0)
            depth--;
        if (strchr(",:{[}]", c))
            context.separator = c;
        at = c == '"' ? syntax_string_end(strict, at) : at + 1;
    }
    context.bracket = open[depth];
    context.in_string = at > offset;
    return context;
}

static const char *syntax_cause(const char *strict, size_t offset)
{
    const Context context = syntax_context(strict, offset);
    const char previous = syntax_previous(strict, offset);
    const char *next = strict + offset;
    const uint32_t c = *next ? utf8_next(&next) : 0;
    const bool at_key = context.bracket == '{' && strchr("{,", context.separator);
    if (c == 0)
        return previous ? "the text ends before its brackets are closed" : "there is no JSON in it";
    if (context.in_string)
        return "unknown escape in a string; write a backslash as \\\\";
    if (c == '\'' || (c >= 0x2018 && c <= 0x201E))
        return "strings and keys take straight double quotes";
    if (c == '#')
        return "comments start with //";
    if (c == '`')
        return "remove the Markdown fence around the JSON";
    if (previous && !context.bracket)
        return "text after the end of the document";
    if (at_key && previous == '"')
        return "expected ':' after the key";
    if (at_key && c >= '0' && c <= '9' && offset >= 2 && isdigit((unsigned char)strict[offset - 2]))
        return "numbers take a decimal point, and no comma";
    if (at_key)
        return "expected a key in double quotes";
    if (!previous || strchr(":,[", previous))
        return "expected a number, a string in double quotes, true, false, null, { or [";
    return context.bracket == '{' ? "expected ',' or '}'" : "expected ',' or ']'";
}

void syntax_explain(const char *strict, size_t offset, Cursor start, Problems *problems)
{
    /* cJSON reports a bad key one byte late. */
    if (offset > 0 && !strchr("\" ", strict[offset - 1])) {
        const Context context = syntax_context(strict, offset - 1);
        const char previous = syntax_previous(strict, offset - 1);
        if (!context.in_string && context.bracket == '{' && (previous == '{' || previous == ','))
            offset--;
    }
    offset += strspn(strict + offset, " ");
    const int word = (int)strcspn(strict + offset, " ,:{}[]\"");
    if (word == 0)
        problems_error(problems, syntax_place(&start, offset), NULL, "%s",
                       syntax_cause(strict, offset));
    else
        problems_error(problems, syntax_place(&start, offset), NULL, "%s (found %.*s)",
                       syntax_cause(strict, offset), int_min(word, ID_SIZE), strict + offset);
}
