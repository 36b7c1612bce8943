#include "term/key.h"

#include "base/encoding.h"
#include "base/names.h"
#include "term/glyph.h"

#include <stdio.h>
#include <string.h>
#include <wchar.h>

typedef struct {
    Key key;
    const char *name;
    const char *label;
} NamedKey;

static const NamedKey NAMED_KEYS[] = {
    { KEYS_NONE, "none", "-" },       { KEYS_TAB, "tab", "Tab" },
    { KEYS_ENTER, "enter", "Ret" },   { KEYS_ESCAPE, "escape", "Esc" },
    { KEYS_SPACE, "space", "Spc" },   { KEYS_BACKSPACE, "backspace", "Bksp" },
    { KEYS_LEFT, "left", "←" },       { KEYS_RIGHT, "right", "→" },
    { KEYS_UP, "up", "↑" },           { KEYS_DOWN, "down", "↓" },
    { KEYS_HOME, "home", "Home" },    { KEYS_END, "end", "End" },
    { KEYS_PAGE_UP, "pgup", "PgUp" }, { KEYS_PAGE_DOWN, "pgdn", "PgDn" },
    { KEYS_INSERT, "insert", "Ins" }, { KEYS_DELETE, "delete", "Del" },
};

/* Capitals and their distance from lower case. towlower() would tie bindings to the locale. */
static const struct {
    uint32_t first, last, offset;
} CAPITALS[] = {
    { 'A', 'Z', 32 },   { L'À', L'Ö', 32 }, { L'Ø', L'Þ', 32 },
    { L'Α', L'Ω', 32 }, { L'А', L'Я', 32 }, { L'Ѐ', L'Џ', 80 },
};

/* Some editors save an accented letter as the plain letter and a combining mark. */
static const struct {
    uint32_t mark;
    const wchar_t *plain, *accented;
} ACCENTS[] = {
    { 0x300, L"aeiou", L"àèìòù" }, { 0x301, L"aeiouyc", L"áéíóúýć" },
    { 0x302, L"aeiou", L"âêîôû" }, { 0x303, L"ano", L"ãñõ" },
    { 0x306, L"agи", L"ăğй" },     { 0x308, L"aeiouyеі", L"äëïöüÿёї" },
    { 0x30A, L"au", L"åů" },       { 0x30C, L"cersz", L"čěřšž" },
    { 0x327, L"cs", L"çş" },
};

Key key_from_text(uint32_t text)
{
    for (int i = 0; i < COUNT_OF(CAPITALS); i++)
        if (text >= CAPITALS[i].first && text <= CAPITALS[i].last)
            return text + CAPITALS[i].offset;
    return text;
}

/* A layout with no Latin letters borrows those of the physical keys. */
static Key key_meant(const TermEvent *event)
{
    return event->text == 0 || (event->text > '~' && event->key <= '~') ? event->key : event->text;
}

bool key_is_ctrl(const TermEvent *event, char letter)
{
    return event->type == TERM_KEY_PRESS && (event->modifiers & MODIFIER_CTRL) &&
           key_from_text(key_meant(event)) == (Key)letter;
}

Key key_typed(const TermEvent *event)
{
    const bool down = event->type == TERM_KEY_PRESS || event->type == TERM_KEY_REPEAT;
    if (!down || (event->modifiers & (MODIFIER_CTRL | MODIFIER_ALT)))
        return KEYS_NONE;
    return key_meant(event);
}

static const NamedKey *key_find(Key key)
{
    for (int i = 0; i < COUNT_OF(NAMED_KEYS); i++)
        if (NAMED_KEYS[i].key == key)
            return &NAMED_KEYS[i];
    return NULL;
}

static KeyName key_character(Key key)
{
    KeyName name;
    Text text = { 0 };
    text_add_codepoint(&text, key);
    text_clean(name.text, sizeof name.text, text_string(&text));
    text_free(&text);
    return name;
}

KeyName key_name(Key key)
{
    KeyName name = { "" };
    const NamedKey *named = key_find(key);
    if (named)
        snprintf(name.text, sizeof name.text, "%s", named->name);
    else if (key >= KEYS_F1 && key <= KEYS_F12)
        snprintf(name.text, sizeof name.text, "f%u", key - KEYS_F1 + 1);
    else if (key >= KEYS_PAD_0 && key <= KEYS_PAD_9)
        snprintf(name.text, sizeof name.text, "pad%u", key - KEYS_PAD_0);
    else
        name = key_character(key);
    return name;
}

KeyName key_label(Key key)
{
    KeyName label = key_name(key);
    const NamedKey *named = key_find(key);
    if (named)
        snprintf(label.text, sizeof label.text, "%s", named->label);
    else if (label.text[0] >= 'a' && label.text[0] <= 'z')
        label.text[0] = (char)(label.text[0] - 'a' + 'A');
    return label;
}

static bool key_is_named(Key candidate, const char *name, Key *key)
{
    const KeyName known = key_name(candidate);
    if (!names_equal(name, known.text))
        return false;
    *key = candidate;
    return true;
}

static Key key_with_accent(Key letter, uint32_t mark)
{
    for (int i = 0; i < COUNT_OF(ACCENTS); i++) {
        const wchar_t *found = wcschr(ACCENTS[i].plain, (wchar_t)letter);
        if (ACCENTS[i].mark == mark && found)
            return (Key)ACCENTS[i].accented[found - ACCENTS[i].plain];
    }
    return KEYS_NONE;
}

static bool key_from_bare_name(const char *name, Key *key)
{
    for (int i = 0; i < COUNT_OF(NAMED_KEYS); i++)
        if (key_is_named(NAMED_KEYS[i].key, name, key))
            return true;
    for (Key numbered = KEYS_F1; numbered <= KEYS_PAD_9; numbered++)
        if (key_is_named(numbered, name, key))
            return true;
    if (*name == '\0')
        return false;
    Key character = key_from_text(encoding_next(&name));
    if (*name != '\0')
        character = key_with_accent(character, encoding_next(&name));
    if (*name != '\0' || glyph_width(character) < 1)
        return false;
    *key = character;
    return true;
}

bool key_from_name(const char *name, Key *key)
{
    char bare[KEY_NAME_SIZE];
    const char *start = name + strspn(name, " ");
    const size_t length = strcspn(start, " ");
    if (length >= sizeof bare || start[length + strspn(start + length, " ")] != '\0')
        return false;
    snprintf(bare, sizeof bare, "%.*s", (int)length, start);
    return key_from_bare_name(length > 0 ? bare : name, key);
}
