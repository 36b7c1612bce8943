#include "base/names.h"

#include "base/encoding.h"

#include <string.h>

enum {
    LONGEST_COMPARED = 64,
    LATIN_LEAD = 0xC3, /* the first byte of the accented Latin-1 letters in UTF-8 */
    NO_BREAK_SPACE = 0xA0,
};

static char names_fold(const char *name, size_t index)
{
    const unsigned char byte = (unsigned char)name[index];
    const bool accented = index > 0 && (unsigned char)name[index - 1] == LATIN_LEAD &&
                          byte >= 0x80 && byte <= 0x9E && byte != 0x97;
    return (char)((byte >= 'A' && byte <= 'Z') || accented ? byte + ('a' - 'A') : byte);
}

bool names_equal(const char *a, const char *b)
{
    for (size_t i = 0; names_fold(a, i) == names_fold(b, i); i++) {
        if (a[i] == '\0')
            return true;
    }
    return false;
}

void names_lower(char *name)
{
    for (size_t i = 0; name[i]; i++)
        name[i] = names_fold(name, i);
}

bool names_is_id(const char *name)
{
    if (name[0] == '\0' || strlen(name) >= ID_SIZE)
        return false;
    while (*name) {
        const uint32_t c = encoding_next(&name);
        const bool ascii = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
                           (c >= '0' && c <= '9') || c == '_' || c == '-';
        if (!ascii && (c <= NO_BREAK_SPACE || !encoding_is_printable(c)))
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
            const bool differs = names_fold(a, i - 1) != names_fold(b, j - 1);
            row[j] = int_min(int_min(above[j], row[j - 1]) + 1, above[j - 1] + differs);
            if (i > 1 && j > 1 && names_fold(a, i - 1) == names_fold(b, j - 2) &&
                names_fold(a, i - 2) == names_fold(b, j - 1))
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
