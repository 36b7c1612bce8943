#include "draw/enlarge.h"

#include "base/art.h"

#include <string.h>

typedef struct {
    char wide[3];   /* left to right */
    char tall[3];   /* top to bottom */
    char big[2][3]; /* row by row */
} Blocks;

static const Blocks STROKES[ART_GLYPHS] = {
    ['/'] = { "_/", "//", { " /", "/ " } },   ['\\'] = { "\\_", "\\\\", { "\\ ", " \\" } },
    ['|'] = { "| ", "||", { "| ", "| " } },   ['('] = { " (", "/\\", { " /", " \\" } },
    [')'] = { ") ", "\\/", { "\\ ", "/ " } }, ['['] = { "[_", "||", { "|\"", "|_" } },
    [']'] = { "_]", "||", { "\"|", "_|" } },  ['{'] = { " {", "{{", { " {", " {" } },
    ['}'] = { "} ", "}}", { "} ", "} " } },   ['<'] = { "<:", "/\\", { ".-", "`-" } },
    ['>'] = { ":>", "\\/", { "-.", "-'" } },  ['_'] = { "__", " _", { "  ", "__" } },
    ['-'] = { "--", "_ ", { "__", "  " } },   ['='] = { "==", "==", { "==", "==" } },
    ['~'] = { "~~", "~ ", { "~~", "  " } },   ['.'] = { " .", " .", { "  ", " ." } },
    [','] = { " ,", " ,", { "  ", " ," } },   ['\''] = { "' ", "' ", { "' ", "  " } },
    ['`'] = { " `", "` ", { " `", "  " } },   ['"'] = { "\"\"", "\" ", { "\"\"", "  " } },
    ['^'] = { "/\\", " ^", { "  ", "/\\" } }, ['v'] = { "\\/", "v ", { "\\/", "  " } },
    ['V'] = { "\\/", "|V", { "||", "\\/" } }, ['o'] = { "()", " o", { "  ", "()" } },
    ['O'] = { "()", "OO", { "/\\", "\\/" } }, ['x'] = { "><", " x", { "\\/", "/\\" } },
    ['X'] = { "><", "XX", { "\\/", "/\\" } }, ['+'] = { "+-", "+|", { "|_", "| " } },
    ['*'] = { "* ", "* ", { "\\/", "/\\" } }, ['!'] = { "! ", "|.", { "| ", ". " } },
    ['d'] = { "d8", "d8", { " d", "d8" } },   ['b'] = { "8b", "b8", { "b ", "8b" } },
    ['Y'] = { "Y8", "8Y", { "Y8", " Y" } },   ['P'] = { "8P", "8P", { "8P", "P " } },
};

/* Glyphs that shade an area. Any other is a letter or a sign, and shows once. */
static const char TEXTURES[] = "#@%&$:;80HMWNBmw";

char enlarge_glyph(char glyph, int width, int height, int column, int row)
{
    if (width == 1 && height == 1)
        return glyph;
    const Blocks *blocks = &STROKES[(unsigned char)glyph];
    if (!blocks->wide[0]) {
        if (strchr(TEXTURES, glyph) || (column == 0 && row == height - 1))
            return glyph;
        return ' ';
    }
    if (height == 1)
        return blocks->wide[column];
    if (width == 1)
        return blocks->tall[row];
    return blocks->big[row][column];
}
