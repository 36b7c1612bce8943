#include "json/value.h"

#include "base/names.h"
#include "base/number.h"
#include "base/text.h"

#include <string.h>

enum {
    SHOWN_SIZE = 48,
    WORD_SIZE = 2 * ID_SIZE,
};

static const char *const TYPE_NAMES[] = {
    [JSON_NULL] = "null",       [JSON_BOOL] = "true or false", [JSON_NUMBER] = "a number",
    [JSON_STRING] = "a string", [JSON_ARRAY] = "a list",       [JSON_OBJECT] = "an object",
};

static bool value_refuse(const Json *value, const char *expected, Problems *problems)
{
    char shown[SHOWN_SIZE];
    const bool container = value->type == JSON_ARRAY || value->type == JSON_OBJECT;
    const char *quote = value->type == JSON_STRING ? "\"" : "";
    text_clean(shown, sizeof shown, container ? TYPE_NAMES[value->type] : value->text);
    return json_error(problems, value, "expected %s, not %s%s%s%s%s", expected, quote, shown,
                      strlen(value->text) >= sizeof shown ? "..." : "", quote,
                      value->shifted && !container ? ", which this shift makes it" : "");
}

/* Without the spaces around it and in lower case. One that is cut short is too long for an id. */
static const char *value_word(const char *text, char word[WORD_SIZE])
{
    text_clean(word, WORD_SIZE, text + strspn(text, " "));
    for (size_t end = strlen(word); end > 0 && word[end - 1] == ' '; end--)
        word[end - 1] = '\0';
    names_lower(word);
    return word;
}

bool json_number(const Json *value, int32_t scale, int64_t min, int64_t max, int64_t *number,
                 Problems *problems)
{
    int64_t parsed = 0;
    const NumberResult result = number_parse(value->text, scale, &parsed);
    if (result == NUMBER_OK && parsed >= min && parsed <= max) {
        *number = parsed;
        return true;
    }
    char digits[NUMBER_SIZE];
    if (min == max)
        return value_refuse(value, number_format(min, scale, digits), problems);
    Text expected = { 0 };
    text_printf(&expected, "a %snumber from %s", scale == 1 ? "whole " : "",
                number_format(min, scale, digits));
    text_printf(&expected, " to %s", number_format(max, scale, digits));
    if (result == NUMBER_TOO_FINE && scale > 1)
        text_printf(&expected, " in steps of %s",
                    scale == SIXTY ? "0.05" : number_format(1, scale, digits));
    value_refuse(value, text_string(&expected), problems);
    text_free(&expected);
    return false;
}

bool json_number_nearest(const Json *value, int32_t scale, int64_t min, int64_t max,
                         int64_t *number, Problems *problems)
{
    int64_t nearest = 0;
    if (number_parse_nearest(value->text, scale, &nearest) != NUMBER_OK || nearest < min ||
        nearest > max)
        return json_number(value, scale, min, max, number, problems);
    *number = nearest;
    return true;
}

bool json_unsigned(const Json *value, uint64_t *number, Problems *problems)
{
    return number_parse_unsigned(value->text, number) ||
           value_refuse(value, "a whole number from 0 to 18446744073709551615", problems);
}

bool json_bool(const Json *value, bool *truth, Problems *problems)
{
    static const char *const WORDS[] = { "false", "true", NULL };
    char word[WORD_SIZE];
    const int index = names_find(WORDS, value_word(value->text, word));
    if (index == NONE)
        return value_refuse(value, TYPE_NAMES[JSON_BOOL], problems);
    *truth = index == 1;
    return true;
}

bool json_choice(const Json *value, const char *const names[], int32_t *index, Problems *problems)
{
    char word[WORD_SIZE];
    char hint[NAMES_HINT_SIZE];
    const int found = names_find(names, value_word(value->text, word));
    if (found != NONE) {
        *index = found;
        return true;
    }
    if (value->type != JSON_STRING)
        return json_error(problems, value, "this takes a name, not %s; %s",
                          value->text[0] ? word : TYPE_NAMES[value->type],
                          names_hint(names, "", hint));
    return json_error(problems, value, "unknown name \"%s\"; %s", word,
                      names_hint(names, word, hint));
}

static bool value_id(const Json *value, const char *text, char id[ID_SIZE], Problems *problems)
{
    char word[WORD_SIZE];
    if (!names_is_id(value_word(text, word)))
        return json_error(problems, value,
                          "\"%s\" is not an id: use 1 to %d letters, digits, '_' or '-'", word,
                          ID_SIZE - 1);
    memset(id, 0, ID_SIZE);
    text_clean(id, ID_SIZE, word);
    return true;
}

bool json_id(const Json *value, char id[ID_SIZE], Problems *problems)
{
    if (value->type != JSON_STRING && value->type != JSON_NUMBER)
        return value_refuse(value, "an id", problems);
    return value_id(value, value->text, id, problems);
}

bool json_key_id(const Json *value, char id[ID_SIZE], Problems *problems)
{
    return value_id(value, value->key ? value->key : "", id, problems);
}

bool json_string(const Json *value, char *string, size_t size, Problems *problems)
{
    if (value->type != JSON_STRING && value->type != JSON_NUMBER)
        return value_refuse(value, TYPE_NAMES[JSON_STRING], problems);
    if (strlen(value->text) >= size)
        return json_error(problems, value, "longer than the limit of %zu bytes", size - 1);
    for (const char *at = value->text; *at;) {
        if (!utf8_is_printable(utf8_next(&at)))
            return value_refuse(value, "one line of printable text", problems);
    }
    memset(string, 0, size);
    text_clean(string, size, value->text);
    return true;
}

bool json_expect(const Json *value, JsonType type, Problems *problems)
{
    return value->type == type || value_refuse(value, TYPE_NAMES[type], problems);
}

bool json_format_is_newer(const Json *root, int newest)
{
    const Json *format = json_get(root, "format");
    int64_t number = 0;
    return format && number_parse(format->text, 1, &number) == NUMBER_OK && number > newest;
}

bool json_format(const Json *root, int newest, Problems *problems)
{
    if (!json_expect(root, JSON_OBJECT, problems))
        return false;
    const Json *format = json_get(root, "format");
    int64_t number = 0;
    if (json_format_is_newer(root, newest))
        return json_error(problems, format,
                          "format %s needs a newer Ringside; this one reads up to %d", format->text,
                          newest);
    return !format || json_number(format, 1, 1, newest, &number, problems);
}
