#include "support/typist.h"

#include <string.h>

enum {
    WIN32_SHIFT = 0x10,
};

typedef struct {
    Key key;
    int number; /* it is sent as CSI number final */
    char final;
    int virtual_key;
} SpecialKey;

static const SpecialKey SPECIAL_KEYS[] = {
    { KEYS_UP, 1, 'A', 0x26 },        { KEYS_DOWN, 1, 'B', 0x28 },   { KEYS_RIGHT, 1, 'C', 0x27 },
    { KEYS_LEFT, 1, 'D', 0x25 },      { KEYS_HOME, 1, 'H', 0x24 },   { KEYS_END, 1, 'F', 0x23 },
    { KEYS_INSERT, 2, '~', 0x2D },    { KEYS_DELETE, 3, '~', 0x2E }, { KEYS_PAGE_UP, 5, '~', 0x21 },
    { KEYS_PAGE_DOWN, 6, '~', 0x22 },
};

/* The same keys without and with Shift, by scan code. */
static const char UNSHIFTED[] = "  1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./";
static const char SHIFTED[] = "  !@#$%^&*()_+  QWERTYUIOP{}  ASDFGHJKL:\"~ |ZXCVBNM<>?";

static int typist_scan_code(const char *layout, Key key)
{
    const char *found = key > ' ' && key <= '~' ? strchr(layout, (int)key) : NULL;
    return found ? (int)(found - layout) : 0;
}

static int typist_kitty_type(TermEventType type)
{
    return 1 + (type == TERM_KEY_REPEAT) + 2 * (type == TERM_KEY_RELEASE);
}

static void typist_special(Text *bytes, KeyProtocol protocol, SpecialKey key, TermEventType type)
{
    if (protocol == PROTOCOL_WIN32)
        text_printf(bytes, "\x1B[%d;0;0;%d_", key.virtual_key, type != TERM_KEY_RELEASE);
    else if (type != TERM_KEY_PRESS && protocol == PROTOCOL_KITTY)
        text_printf(bytes, "\x1B[%d;1:%d%c", key.number, typist_kitty_type(type), key.final);
    else if (key.final == '~')
        text_printf(bytes, "\x1B[%d~", key.number);
    else
        text_printf(bytes, "\x1B[%c", key.final);
}

static void typist_character(Text *bytes, KeyProtocol protocol, Key key, TermEventType type)
{
    const int shifted = typist_scan_code(SHIFTED, key);
    if (protocol == PROTOCOL_PLAIN)
        text_add_codepoint(bytes, key);
    else if (protocol == PROTOCOL_WIN32)
        text_printf(bytes, "\x1B[%u;%d;%u;%d;%d_",
                    key == KEYS_BACKSPACE ? '\b' : (key <= ' ' ? key : 0),
                    shifted + typist_scan_code(UNSHIFTED, key), key, type != TERM_KEY_RELEASE,
                    shifted ? WIN32_SHIFT : 0);
    else if (shifted)
        text_printf(bytes, "\x1B[%d:%u;2:%du", UNSHIFTED[shifted], key, typist_kitty_type(type));
    else
        text_printf(bytes, "\x1B[%u;1:%du", key, typist_kitty_type(type));
}

void typist_encode(Text *bytes, KeyProtocol protocol, Key key, TermEventType type)
{
    if (protocol == PROTOCOL_PLAIN && type == TERM_KEY_RELEASE)
        return;
    for (int i = 0; i < COUNT_OF(SPECIAL_KEYS); i++) {
        if (SPECIAL_KEYS[i].key == key) {
            typist_special(bytes, protocol, SPECIAL_KEYS[i], type);
            return;
        }
    }
    typist_character(bytes, protocol, key, type);
}
