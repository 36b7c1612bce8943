#include "draw/enlarge.h"

#include <string.h>

typedef struct {
    char wide[3];   /* left to right */
    char tall[3];   /* top to bottom */
    char big[2][3]; /* row by row */
} Blocks;

static const Blocks STROKES[ART_GLYPHS] = {
    ['/'] = { "_/", "//", { " /", "/ " } },   ['\\'] = { "\\_", "\\\\", { "\\ ", " \\" } },
    ['|'] = { "| ", "||", { "| ", "| " } },   ['('] = { " (", "/\\", { " /", " \\" } },
    [')'] = { ") ", "\\/", { "\\ ", "/ " } }, ['{'] = { " {", "{{", { " {", " {" } },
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
    ['Y'] = { "\\/", "V|", { "\\/", "| " } }, ['['] = { "[ ", "||", { "|\"", "|_" } },
    [']'] = { " ]", "||", { "\"|", "_|" } },
};

/* Some glyphs also round off a filled shape, as in ",d88P'". There they grow as part of it. */
static const Blocks EDGES[ART_GLYPHS] = {
    ['d'] = { "d8", "d8", { ",d", "88" } },    ['b'] = { "8b", "b8", { "b.", "88" } },
    ['Y'] = { "Y8", "8Y", { "88", "`Y" } },    ['P'] = { "8P", "8P", { "88", "P'" } },
    [','] = { " ,", " ,", { "  ", ",d" } },    ['.'] = { ". ", " .", { "  ", "b." } },
    ['`'] = { " `", "` ", { "`Y", "  " } },    ['\''] = { "' ", "' ", { "P'", "  " } },
    ['"'] = { "\"\"", "\" ", { "88", "  " } }, ['a'] = { "aa", " 8", { "  ", "88" } },
};

/* Glyphs that shade an area. Any other is a letter or a sign, and shows once. */
static const char TEXTURES[] = "#@%&$:;80HMWNBmw";

bool enlarge_is_edge(const ArtCell *row, int width, int column)
{
    if (!EDGES[(unsigned char)row[column].glyph].wide[0])
        return false;
    for (int at = int_max(column - 2, 0); at <= column + 2 && at < width; at++)
        if (row[at].glyph != '\0' && strchr("8dbP", row[at].glyph))
            return true;
    return row[column].glyph == 'a';
}

char enlarge_glyph(char glyph, bool is_edge, Area block, int column, int row)
{
    if (block.width == 1 && block.height == 1)
        return glyph;
    const Blocks *blocks = &(is_edge ? EDGES : STROKES)[(unsigned char)glyph];
    if (!blocks->wide[0]) {
        if (strchr(TEXTURES, glyph) || (column == 0 && row == block.height - 1))
            return glyph;
        return ' ';
    }
    if (block.height == 1)
        return blocks->wide[column];
    if (block.width == 1)
        return blocks->tall[row];
    return blocks->big[row][column];
}
