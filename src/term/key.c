#include "term/key.h"

#include "base/names.h"
#include "base/text.h"
#include "term/glyph.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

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

/* Not towlower(), which would tie bindings to the locale. */
Key key_from_text(uint32_t text)
{
    return text < KEYS_LEFT ? (Key)utf8proc_tolower((utf8proc_int32_t)text) : text;
}

bool key_is_foreign_letter(Key key)
{
    if (key <= KEYS_BACKSPACE || key >= KEYS_LEFT)
        return false;
    const utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)key);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ME;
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
    if (!down || (event->modifiers & (MODIFIER_CTRL | MODIFIER_ALT | MODIFIER_SUPER)))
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
    const Key character = key_from_text(utf8_next(&name));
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
    names_lower(bare);
    return key_from_bare_name(length > 0 ? bare : name, key);
}
