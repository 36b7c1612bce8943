#include "analysis/notation.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum {
    MAX_DIRECTIONS = 16,
    BUTTONS = 6,
    PUNCHES = 0x07,
    KICKS = 0x38,
};

typedef enum {
    WORD_NOTHING,
    WORD_DIRECTIONS,
    WORD_BUTTON,
    WORD_ANY_OF,
    WORD_AIR,
    WORD_CLOSE,
    WORD_OR,
} WordKind;

/* The first that fits is taken, so a word comes before any that it starts with. */
static const struct {
    const char *text;
    WordKind kind;
    unsigned buttons;
    const char *directions;
} WORDS[] = {
    { "(close)", WORD_CLOSE, 0, "" },
    { "(cl)", WORD_CLOSE, 0, "" },
    { "close", WORD_CLOSE, 0, "" },
    { "cl.", WORD_CLOSE, 0, "" },
    { "(far)", WORD_NOTHING, 0, "" },
    { "far", WORD_NOTHING, 0, "" },
    { "standing", WORD_NOTHING, 0, "" },
    { "stand", WORD_NOTHING, 0, "" },
    { "st.", WORD_NOTHING, 0, "" },
    { "s.", WORD_NOTHING, 0, "" },
    { "(air)", WORD_AIR, 0, "" },
    { "jumping", WORD_AIR, 0, "" },
    { "jump", WORD_AIR, 0, "" },
    { "j", WORD_AIR, 0, "" },
    { "or", WORD_OR, 0, "" },
    { "/", WORD_OR, 0, "" },
    { "crouching", WORD_DIRECTIONS, 0, "2" },
    { "crouch", WORD_DIRECTIONS, 0, "2" },
    { "cr", WORD_DIRECTIONS, 0, "2" },
    { "qcf", WORD_DIRECTIONS, 0, "236" },
    { "qcb", WORD_DIRECTIONS, 0, "214" },
    { "hcf", WORD_DIRECTIONS, 0, "41236" },
    { "hcb", WORD_DIRECTIONS, 0, "63214" },
    { "dp", WORD_DIRECTIONS, 0, "623" },
    { "df+", WORD_DIRECTIONS, 0, "3" },
    { "db+", WORD_DIRECTIONS, 0, "1" },
    { "f+", WORD_DIRECTIONS, 0, "6" },
    { "lp", WORD_BUTTON, 0x01, "" },
    { "mp", WORD_BUTTON, 0x02, "" },
    { "hp", WORD_BUTTON, 0x04, "" },
    { "lk", WORD_BUTTON, 0x08, "" },
    { "mk", WORD_BUTTON, 0x10, "" },
    { "hk", WORD_BUTTON, 0x20, "" },
    { "a1", WORD_BUTTON, 0x01, "" },
    { "a2", WORD_BUTTON, 0x02, "" },
    { "a3", WORD_BUTTON, 0x04, "" },
    { "a4", WORD_BUTTON, 0x08, "" },
    { "a5", WORD_BUTTON, 0x10, "" },
    { "a6", WORD_BUTTON, 0x20, "" },
    { "p", WORD_ANY_OF, PUNCHES, "" },
    { "k", WORD_ANY_OF, KICKS, "" },
    { " ", WORD_NOTHING, 0, "" },
    { ".", WORD_NOTHING, 0, "" },
    { ",", WORD_NOTHING, 0, "" },
    { "+", WORD_NOTHING, 0, "" },
};

/* One alternative. "PP" is any two of the three punches. */
typedef struct {
    char directions[MAX_DIRECTIONS + 1];
    unsigned buttons;
    unsigned any_of;
    int any_count;
} Press;

static const char *add_input(Notation *notation, const char *directions, unsigned buttons)
{
    char input[NOTATION_INPUT_SIZE];
    int length = snprintf(input, sizeof input, "%s%s", notation->air ? "j." : "", directions);
    for (int button = 0; button < BUTTONS; button++)
        if (buttons >> button & 1)
            length += snprintf(input + length, sizeof input - (size_t)length, "a%d%s", button + 1,
                               buttons >> (button + 1) ? "+" : "");
    for (int i = 0; i < notation->count; i++)
        if (strcmp(notation->inputs[i], input) == 0)
            return NULL;
    if (notation->count == NOTATION_MAX_INPUTS)
        return "has too many alternatives";
    memcpy(notation->inputs[notation->count++], input, sizeof input);
    return NULL;
}

static const char *add_press(Notation *notation, const Press *press)
{
    const char *directions = press->directions;
    if (!press->buttons && !press->any_of)
        return "names no button";
    if (press->any_count > 3 || (press->any_of == (PUNCHES | KICKS)))
        return "does not say which buttons";
    if (strcmp(directions, "8") == 0 && !notation->air) {
        notation->air = true;
        return "needs a jump straight up, which a command cannot ask for";
    }
    if (strcmp(directions, "7") == 0 || strcmp(directions, "9") == 0) {
        notation->air = true;
        directions = "";
    }
    if (!directions[0] && !notation->air)
        directions = "5";
    notation->motion |= strlen(directions) > 1;
    const char *fault = NULL;
    for (unsigned some = 0; some < 1U << BUTTONS && !fault; some++)
        if (!(some & ~press->any_of) && __builtin_popcount(some) == press->any_count)
            fault = add_input(notation, directions, press->buttons | some);
    return fault;
}

static int find_word(const char *text)
{
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        if (strncasecmp(text, WORDS[i].text, strlen(WORDS[i].text)) == 0)
            return i;
    return NONE;
}

static bool add_directions(Press *press, const char *directions, size_t count)
{
    const size_t length = strlen(press->directions);
    if (length + count > MAX_DIRECTIONS || press->buttons || press->any_of)
        return false;
    memcpy(press->directions + length, directions, count);
    return true;
}

const char *notation_read(const char *text, Notation *notation)
{
    static const char UNKNOWN[] = "is not a notation that is read, such as 2MK, cr.MK, 236P or 2a5";
    Press presses[NOTATION_MAX_INPUTS] = { 0 };
    Press *press = presses;
    *notation = (Notation){ 0 };
    while (*text) {
        const size_t digits = strspn(text, "123456789[]");
        const int word = digits ? NONE : find_word(text);
        if (word == NONE) {
            if (!digits || !add_directions(press, text, digits))
                return UNKNOWN;
            text += digits;
            continue;
        }
        const WordKind kind = WORDS[word].kind;
        const char *directions = WORDS[word].directions;
        text += strlen(WORDS[word].text);
        if (kind == WORD_DIRECTIONS && !add_directions(press, directions, strlen(directions)))
            return UNKNOWN;
        *(kind == WORD_ANY_OF ? &press->any_of : &press->buttons) |= WORDS[word].buttons;
        press->any_count += kind == WORD_ANY_OF;
        notation->air |= kind == WORD_AIR;
        notation->close |= kind == WORD_CLOSE;
        if (kind == WORD_OR && ++press == presses + NOTATION_MAX_INPUTS)
            return "has too many alternatives";
    }
    /* In "236LP/MP" the second button shares the motion. */
    const char *fault = NULL;
    for (Press *each = presses; each <= press && !fault; each++) {
        if (!each->directions[0])
            memmove(each->directions, presses->directions, sizeof each->directions);
        fault = add_press(notation, each);
    }
    return fault;
}
