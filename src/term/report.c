#include "term/report.h"

#include "term/glyph.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_PARAMETERS = 6,
    MAX_PARTS = 3,
    DECIMAL = 10,
    HEX = 16,
    LAST_CODE_POINT = 0x10FFFF,

    ALL_MODIFIERS = MODIFIER_SHIFT | MODIFIER_ALT | MODIFIER_CTRL | MODIFIER_SUPER,
    KITTY_CAPS_LOCK = 64,
    KITTY_REPEAT = 2,
    KITTY_RELEASE = 3,
    KITTY_FIRST_SPECIAL = 0xE000,
    KITTY_LAST_SPECIAL = 0xF8FF,
    KITTY_PAD_0 = 57399,
    KITTY_LEFT_SUPER = 57444,
    KITTY_RIGHT_SUPER = 57450,
    KITTY_NEEDED_FLAGS = 2 | 8, /* event types, and for keys that print too */

    WIN32_ALT = 0x03,
    WIN32_CTRL = 0x0C,
    WIN32_SHIFT = 0x10,
    WIN32_PAD_0 = 0x60,
    WIN32_F1 = 0x70,
    WIN32_INPUT_MODE = 9001,

    SYNCHRONIZED_OUTPUT_MODE = 2026,
    PASTE_START = 200,
};

/* "1074::100;1:3u" has at[0] = { 1074, 0, 100 } and at[1] = { 1, 3 }. Omitted numbers are 0. */
typedef struct {
    char leader;
    uint32_t at[MAX_PARAMETERS][MAX_PARTS];
    char final;
} Csi;

/* A table ends with { 0 }. */
typedef struct {
    uint32_t code;
    Key key;
} KeyCode;

static const KeyCode FINAL_KEYS[] = {
    { 'A', KEYS_UP },     { 'B', KEYS_DOWN },   { 'C', KEYS_RIGHT }, { 'D', KEYS_LEFT },
    { 'H', KEYS_HOME },   { 'F', KEYS_END },    { 'P', KEYS_F1 },    { 'Q', KEYS_F1 + 1 },
    { 'R', KEYS_F1 + 2 }, { 'S', KEYS_F1 + 3 }, { 'Z', KEYS_TAB },   { 0 },
};

static const KeyCode TILDE_KEYS[] = {
    { 1, KEYS_HOME },     { 2, KEYS_INSERT },  { 3, KEYS_DELETE },
    { 4, KEYS_END },      { 5, KEYS_PAGE_UP }, { 6, KEYS_PAGE_DOWN },
    { 7, KEYS_HOME },     { 8, KEYS_END },     { 11, KEYS_F1 },
    { 12, KEYS_F1 + 1 },  { 13, KEYS_F1 + 2 }, { 14, KEYS_F1 + 3 },
    { 15, KEYS_F1 + 4 },  { 17, KEYS_F1 + 5 }, { 18, KEYS_F1 + 6 },
    { 19, KEYS_F1 + 7 },  { 20, KEYS_F1 + 8 }, { 21, KEYS_F1 + 9 },
    { 23, KEYS_F1 + 10 }, { 24, KEYS_F12 },    { 0 },
};

/* From 57417 on, Num Lock is off. They are still the pad's digits, and not another player's arrows.
 */
static const KeyCode KITTY_PAD_KEYS[] = {
    { 57409, '.' },
    { 57410, '/' },
    { 57411, '*' },
    { 57412, '-' },
    { 57413, '+' },
    { 57414, KEYS_ENTER },
    { 57417, KEYS_PAD_0 + 4 },
    { 57418, KEYS_PAD_0 + 6 },
    { 57419, KEYS_PAD_0 + 8 },
    { 57420, KEYS_PAD_0 + 2 },
    { 57421, KEYS_PAD_0 + 9 },
    { 57422, KEYS_PAD_0 + 3 },
    { 57423, KEYS_PAD_0 + 7 },
    { 57424, KEYS_PAD_0 + 1 },
    { 57425, KEYS_PAD_0 },
    { 57426, '.' },
    { 57427, KEYS_PAD_0 + 5 },
    { 0 },
};

static const KeyCode WIN32_VIRTUAL_KEYS[] = {
    { 0x08, KEYS_BACKSPACE },
    { 0x09, KEYS_TAB },
    { 0x0D, KEYS_ENTER },
    { 0x1B, KEYS_ESCAPE },
    { 0x20, KEYS_SPACE },
    { 0x21, KEYS_PAGE_UP },
    { 0x22, KEYS_PAGE_DOWN },
    { 0x23, KEYS_END },
    { 0x24, KEYS_HOME },
    { 0x25, KEYS_LEFT },
    { 0x26, KEYS_UP },
    { 0x27, KEYS_RIGHT },
    { 0x28, KEYS_DOWN },
    { 0x2D, KEYS_INSERT },
    { 0x2E, KEYS_DELETE },
    { 0xBA, ';' },
    { 0xBB, '=' },
    { 0xBC, ',' },
    { 0xBD, '-' },
    { 0xBE, '.' },
    { 0xBF, '/' },
    { 0xC0, '`' },
    { 0xDB, '[' },
    { 0xDC, '\\' },
    { 0xDD, ']' },
    { 0xDE, '\'' },
    { 0 },
};

/* A US keyboard, indexed by PC scan code. A space stands for a key that does not print. */
static const char SCAN_CODE_KEYS[] = "  1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./";

static Key report_look_up(const KeyCode *table, uint32_t code)
{
    while (table->code != 0 && table->code != code)
        table++;
    return table->key;
}

static bool report_prints(uint32_t code)
{
    return code <= LAST_CODE_POINT && glyph_width(code) > 0;
}

static TermReport report_of(ReportType type)
{
    return (TermReport){ .type = type };
}

static TermReport report_key(TermEvent event)
{
    return (TermReport){ event.key == KEYS_NONE ? REPORT_NONE : REPORT_EVENT, event };
}

static TermReport report_plain_key(Key key, uint32_t text, unsigned modifiers)
{
    return report_key(
        (TermEvent){ .key = key, .text = text, .modifiers = modifiers, .no_release = true });
}

TermReport report_from_text(uint32_t text)
{
    if (report_prints(text))
        return report_plain_key(key_from_text(text), text, 0);
    if (text == '\r' || text == '\n')
        return report_plain_key(KEYS_ENTER, 0, 0);
    if (text == '\b' || text == KEYS_BACKSPACE)
        return report_plain_key(KEYS_BACKSPACE, 0, 0);
    if (text == KEYS_TAB || text == KEYS_ESCAPE)
        return report_plain_key(text, 0, 0);
    if (text >= 1 && text <= 'z' - 'a' + 1)
        return report_plain_key('a' + text - 1, 0, MODIFIER_CTRL);
    return report_of(REPORT_NONE);
}

TermReport report_from_ss3(char final)
{
    return report_plain_key(final == 'M' ? KEYS_ENTER : report_look_up(FINAL_KEYS, (Key) final), 0,
                            0);
}

static Csi report_parse(const char *body)
{
    Csi csi = { 0 };
    if (*body >= '<' && *body <= '?')
        csi.leader = *body++;
    int parameter = 0;
    int part = 0;
    for (; *body; body++) {
        if (*body == ';') {
            parameter++;
            part = 0;
        } else if (*body == ':') {
            part++;
        } else if (*body < '0' || *body > '9') {
            csi.final = *body;
        } else if (parameter < MAX_PARAMETERS && part < MAX_PARTS) {
            uint32_t *number = &csi.at[parameter][part];
            if (*number <= LAST_CODE_POINT)
                *number = *number * DECIMAL + (uint32_t)(*body - '0');
        }
    }
    return csi;
}

static unsigned report_modifier_bits(const Csi *csi)
{
    return csi->at[1][0] == 0 ? 0 : csi->at[1][0] - 1;
}

/* Modifiers and the event's type are written alike for every kind of key. */
static TermReport report_csi_key(const Csi *csi, Key key, uint32_t text)
{
    TermEvent event = { .key = key, .text = text };
    event.modifiers = report_modifier_bits(csi) & ALL_MODIFIERS;
    if (csi->final == 'Z')
        event.modifiers |= MODIFIER_SHIFT;
    if (csi->at[1][1] == KITTY_REPEAT)
        event.type = TERM_KEY_REPEAT;
    else if (csi->at[1][1] == KITTY_RELEASE)
        event.type = TERM_KEY_RELEASE;
    return report_key(event);
}

static TermReport report_kitty_key(const Csi *csi)
{
    const uint32_t code = csi->at[0][0];
    const uint32_t shifted = csi->at[0][1];
    const uint32_t physical = csi->at[0][2];
    if ((code == KITTY_LEFT_SUPER || code == KITTY_RIGHT_SUPER) && csi->at[1][1] < KITTY_REPEAT)
        return (TermReport){ REPORT_EVENT, { .type = TERM_FOCUS_LOST } };
    if (code >= KITTY_PAD_0 && code < KITTY_PAD_0 + DECIMAL)
        return report_csi_key(csi, KEYS_PAD_0 + code - KITTY_PAD_0, '0' + code - KITTY_PAD_0);
    if (code >= KITTY_FIRST_SPECIAL && code <= KITTY_LAST_SPECIAL)
        return report_csi_key(csi, report_look_up(KITTY_PAD_KEYS, code), 0);
    if (!report_prints(code))
        return report_csi_key(csi, report_from_text(code).event.key, 0);

    const unsigned modifiers = report_modifier_bits(csi);
    uint32_t text = code;
    if ((modifiers & MODIFIER_SHIFT) && report_prints(shifted))
        text = shifted;
    else if ((modifiers & (MODIFIER_SHIFT | KITTY_CAPS_LOCK)) && code >= 'a' && code <= 'z')
        text = code - 'a' + 'A';
    return report_csi_key(csi, key_from_text(report_prints(physical) ? physical : code), text);
}

static Key report_win32_physical(uint32_t virtual_key, uint32_t scan_code)
{
    if (virtual_key >= WIN32_PAD_0 && virtual_key < WIN32_PAD_0 + DECIMAL)
        return KEYS_PAD_0 + virtual_key - WIN32_PAD_0;
    if (virtual_key >= WIN32_F1 && virtual_key <= WIN32_F1 + KEYS_F12 - KEYS_F1)
        return KEYS_F1 + virtual_key - WIN32_F1;
    if (scan_code < strlen(SCAN_CODE_KEYS) && SCAN_CODE_KEYS[scan_code] != ' ')
        return (Key)SCAN_CODE_KEYS[scan_code];
    /* The scan code may be 0. A letter's or a digit's virtual key is its character. */
    if ((virtual_key >= 'A' && virtual_key <= 'Z') || (virtual_key >= '0' && virtual_key <= '9'))
        return key_from_text(virtual_key);
    return report_look_up(WIN32_VIRTUAL_KEYS, virtual_key);
}

/* Virtual key; scan code; character; down; modifiers. */
static TermReport report_win32_key(const Csi *csi)
{
    const uint32_t virtual_key = csi->at[0][0];
    const uint32_t character = csi->at[2][0];
    const uint32_t state = csi->at[4][0];
    TermEvent event = { .type = csi->at[3][0] ? TERM_KEY_PRESS : TERM_KEY_RELEASE,
                        .key = report_win32_physical(virtual_key, csi->at[1][0]) };
    if (report_prints(character))
        event.text = character;
    else if (virtual_key >= 'A' && virtual_key <= 'Z')
        event.text = key_from_text(virtual_key);
    event.modifiers = (state & WIN32_SHIFT ? MODIFIER_SHIFT : 0U);
    /* AltGr shows as Ctrl with Alt, and is only a way to type a character. */
    if (!report_prints(character) || !(state & WIN32_ALT) || !(state & WIN32_CTRL))
        event.modifiers |=
            (state & WIN32_ALT ? MODIFIER_ALT : 0U) | (state & WIN32_CTRL ? MODIFIER_CTRL : 0U);
    return report_key(event);
}

static TermReport report_answer(const Csi *csi)
{
    const uint32_t setting = csi->at[1][0]; /* 1 or 2: a known mode, which is on or off */
    const uint32_t mode = csi->final == 'y' && (setting == 1 || setting == 2) ? csi->at[0][0] : 0;
    if (mode == WIN32_INPUT_MODE)
        return report_of(REPORT_HAS_WIN32_KEYS);
    if (mode == SYNCHRONIZED_OUTPUT_MODE)
        return report_of(REPORT_HAS_SYNCHRONIZED_OUTPUT);
    if (csi->final == 'u')
        return report_of((csi->at[0][0] & KITTY_NEEDED_FLAGS) == KITTY_NEEDED_FLAGS
                             ? REPORT_HAS_KITTY_KEYS
                             : REPORT_HAS_SOME_KITTY_KEYS);
    return report_of(csi->final == 'c' ? REPORT_ATTRIBUTES : REPORT_NONE);
}

TermReport report_from_csi(const char *body)
{
    /* The Linux console sends F1 to F5 as ESC [ [ A to E. */
    if (body[0] == '[')
        return report_plain_key(
            body[1] >= 'A' && body[1] <= 'E' ? KEYS_F1 + (Key)(body[1] - 'A') : KEYS_NONE, 0, 0);

    const Csi csi = report_parse(body);
    if (csi.leader)
        return csi.leader == '?' ? report_answer(&csi) : report_of(REPORT_NONE);
    switch (csi.final) {
    case 'u':
        return report_kitty_key(&csi);
    case '_':
        return report_win32_key(&csi);
    case 'n':
        return report_of(REPORT_STATUS);
    case 'O':
        return (TermReport){ REPORT_EVENT, { .type = TERM_FOCUS_LOST } };
    case '~':
        if (csi.at[0][0] == PASTE_START)
            return report_of(REPORT_PASTE_START);
        return report_csi_key(&csi, report_look_up(TILDE_KEYS, csi.at[0][0]), 0);
    default:
        return report_csi_key(&csi, report_look_up(FINAL_KEYS, (uint32_t)csi.final), 0);
    }
}

/* The background is "11;rgb:RRRR/GGGG/BBBB". Each channel's first digit is precise enough. */
TermReport report_from_osc(const char *body)
{
    static const long LUMA_PERCENT[] = { 30, 59, 11 };
    if (strncmp(body, "11;rgb", strlen("11;rgb")) != 0)
        return report_of(REPORT_NONE);
    long luma = 0;
    for (int channel = 0; channel < COUNT_OF(LUMA_PERCENT); channel++) {
        body = strchr(body, channel == 0 ? ':' : '/');
        if (!body)
            return report_of(REPORT_NONE);
        const char digit[] = { *++body, '\0' };
        luma += LUMA_PERCENT[channel] * strtol(digit, NULL, HEX);
    }
    return report_of(luma >= HUNDRED * HEX / 2 ? REPORT_LIGHT_BACKGROUND : REPORT_NONE);
}
