/* Keys, their names, and the events that a terminal delivers. */
#ifndef TERM_KEY_H
#define TERM_KEY_H

#include "term/pacer.h"

/* A key that prints is its lower-case code point. Where the terminal reports the physical key,
 * it is the character at that place on a US keyboard. (KEY_ is curses' prefix, hence KEYS_.) */
typedef uint32_t Key;

enum {
    KEYS_NONE = 0,
    KEYS_TAB = '\t',
    KEYS_ENTER = '\r',
    KEYS_ESCAPE = 0x1B,
    KEYS_SPACE = ' ',
    KEYS_BACKSPACE = 0x7F,

    KEYS_LEFT = 0x110000, /* past the end of Unicode */
    KEYS_RIGHT,
    KEYS_UP,
    KEYS_DOWN,
    KEYS_HOME,
    KEYS_END,
    KEYS_PAGE_UP,
    KEYS_PAGE_DOWN,
    KEYS_INSERT,
    KEYS_DELETE,
    KEYS_F1, /* to KEYS_F1 + 11 */
    KEYS_F12 = KEYS_F1 + 11,
    KEYS_PAD_0, /* to KEYS_PAD_0 + 9; told from the digits in held mode only */
    KEYS_PAD_9 = KEYS_PAD_0 + 9,
};

enum {
    MODIFIER_SHIFT = 1,
    MODIFIER_ALT = 2,
    MODIFIER_CTRL = 4,
    MODIFIER_SUPER = 8,

    KEY_NAME_SIZE = 12,
};

typedef enum {
    TERM_KEY_PRESS, /* a terminal without releases sends its repeats as presses too */
    TERM_KEY_REPEAT,
    TERM_KEY_RELEASE,
    TERM_RESIZE,     /* the canvas has its new size */
    TERM_FOCUS_LOST, /* or Super went down: either way, releases may not come */
    TERM_RESUMED,    /* back from Ctrl-Z: pause, restart the pacer and redraw */
    TERM_QUIT,       /* Ctrl-C, SIGTERM or a hang-up: leave every screen and close the terminal */
} TermEventType;

typedef struct {
    TermEventType type;
    Key key;       /* what players' bindings match */
    uint32_t text; /* the character typed, such as '?' or 'A', or 0: what commands match */
    unsigned modifiers;
    bool no_release; /* this press came as plain text, so no release will follow */
    Micros time;
} TermEvent;

/* Whether it is a press of Ctrl with this lower-case letter, on any layout. */
bool key_is_ctrl(const TermEvent *event, char letter);

/* For menus and commands: a press or repeat gives the character typed, or else the KEYS_ key.
 * Any other event, and a Ctrl, Alt or Super chord, gives KEYS_NONE. */
Key key_typed(const TermEvent *event);

typedef struct {
    char text[KEY_NAME_SIZE];
} KeyName;

/* As in the keys file: "a", "left", "pgup", "f1". KEYS_NONE is "none". */
KeyName key_name(Key key);

/* For the HUD, at most four columns: "A", an arrow, "PgUp". KEYS_NONE is "-". */
KeyName key_label(Key key);

/* The key with this name in any letter case, with or without spaces round it. Returns false if
 * there is none. */
bool key_from_name(const char *name, Key *key);

/* Whether it is a letter, or a vowel sign, that no US keyboard has. */
bool key_is_foreign_letter(Key key);

/* The key that types this character: its lower case. A KEYS_ key stays as it is. */
Key key_from_text(uint32_t text);

#endif
