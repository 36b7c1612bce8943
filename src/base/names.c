#include "base/names.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/units.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    LONGEST_COMPARED = 64,
    NO_BREAK_SPACE = 0xA0,
};

static char names_ascii_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c);
}

static bool names_is_ascii(char c)
{
    return (unsigned char)c < 0x80;
}

static utf8proc_int32_t names_lower_codepoint(utf8proc_int32_t codepoint, void *unused)
{
    (void)unused;
    return utf8proc_tolower(codepoint);
}

/* In lower case, with each accent joined to its letter: macOS saves them apart. The caller frees
 * it. */
static char *names_folded(const char *name)
{
    utf8proc_uint8_t *folded = NULL;
    if (utf8proc_map_custom((const utf8proc_uint8_t *)name, 0, &folded,
                            UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE,
                            names_lower_codepoint, NULL) >= 0)
        return (char *)folded;
    char *broken = memory_string(name);
    for (char *at = broken; *at; at++)
        *at = names_ascii_lower(*at);
    return broken;
}

bool names_equal(const char *a, const char *b)
{
    for (size_t i = 0; names_is_ascii(a[i]) && names_is_ascii(b[i]); i++) {
        if (names_ascii_lower(a[i]) != names_ascii_lower(b[i]))
            return false;
        if (a[i] == '\0')
            return true;
    }
    char *first = names_folded(a);
    char *second = names_folded(b);
    const bool equal = strcmp(first, second) == 0;
    free(first);
    free(second);
    return equal;
}

void names_lower(char *name)
{
    bool ascii = true;
    for (char *at = name; *at; at++) {
        *at = names_ascii_lower(*at);
        ascii &= names_is_ascii(*at);
    }
    char *folded = ascii ? NULL : names_folded(name);
    /* A few rare letters grow when folded. Those stay as typed; names_equal finds them. */
    if (folded && strlen(folded) <= strlen(name))
        memcpy(name, folded, strlen(folded) + 1);
    free(folded);
}

bool names_is_id(const char *name)
{
    if (name[0] == '\0' || strlen(name) >= ID_SIZE)
        return false;
    while (*name) {
        const uint32_t c = utf8_next(&name);
        const bool ascii = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
                           (c >= '0' && c <= '9') || c == '_' || c == '-';
        if (!ascii && (c <= NO_BREAK_SPACE || !utf8_is_printable(c)))
            return false;
    }
    return true;
}

int names_find(const char *const names[], const char *name)
{
    for (int i = 0; names[i]; i++) {
        if (names_equal(names[i], name))
            return i;
    }
    return NONE;
}

/* Edits from one to the other, where swapping two neighbours is one edit. */
static int names_distance(const char *a, const char *b)
{
    const size_t a_length = strnlen(a, LONGEST_COMPARED);
    const size_t b_length = strnlen(b, LONGEST_COMPARED);
    int rows[3][LONGEST_COMPARED + 1] = { 0 };
    for (size_t j = 0; j <= b_length; j++)
        rows[0][j] = (int)j;
    for (size_t i = 1; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3];
        row[0] = (int)i;
        for (size_t j = 1; j <= b_length; j++) {
            const bool differs = names_ascii_lower(a[i - 1]) != names_ascii_lower(b[j - 1]);
            row[j] = int_min(int_min(above[j], row[j - 1]) + 1, above[j - 1] + differs);
            if (i > 1 && j > 1 && names_ascii_lower(a[i - 1]) == names_ascii_lower(b[j - 2]) &&
                names_ascii_lower(a[i - 2]) == names_ascii_lower(b[j - 1]))
                row[j] = int_min(row[j], rows[(i + 1) % 3][j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

int names_nearest(const char *const names[], const char *name)
{
    const int length = (int)strnlen(name, LONGEST_COMPARED);
    const int tolerance = int_max(1, length / 3);
    int best = NONE;
    int best_distance = tolerance + 2;
    for (int i = 0; names[i]; i++) {
        int distance = names_distance(names[i], name);
        if (distance > tolerance)
            distance = length >= 3 && strcasestr(names[i], name) ? tolerance + 1 : tolerance + 2;
        if (distance < best_distance) {
            best = i;
            best_distance = distance;
        }
    }
    return best;
}

const char *names_hint(const char *const names[], const char *name, char hint[NAMES_HINT_SIZE])
{
    Text text = { 0 };
    const int nearest = names_nearest(names, name);
    if (nearest != NONE)
        text_printf(&text, "did you mean \"%s\"?", names[nearest]);
    else
        text_add(&text, names[0] ? "expected one of: " : "there are none");
    for (int i = 0; nearest == NONE && names[i]; i++) {
        const bool fits = text.length + strlen(names[i]) + sizeof ", , ..." <= NAMES_HINT_SIZE;
        text_printf(&text, "%s%s", i > 0 ? ", " : "", fits ? names[i] : "...");
        if (!fits)
            break;
    }
    text_clean(hint, NAMES_HINT_SIZE, text_string(&text));
    text_free(&text);
    return hint;
}
