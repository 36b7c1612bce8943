#include "draw/enlarge.h"

#include <string.h>

typedef struct {
    char wide[3];   /* left to right */
    char tall[3];   /* top to bottom */
    char big[2][3]; /* row by row */
} Blocks;

static const Blocks STROKES[ART_GLYPHS] = {
    ['|'] = { "| ", "||", { "| ", "| " } },   ['('] = { " (", "/\\", { " /", " \\" } },
    [')'] = { ") ", "\\/", { "\\ ", "/ " } }, ['{'] = { " {", "{{", { " {", " {" } },
    ['}'] = { "} ", "}}", { "} ", "} " } },   ['<'] = { " <", "/\\", { ".-", "`-" } },
    ['>'] = { "> ", "\\/", { "-.", "-'" } },  ['_'] = { "__", " _", { "  ", "__" } },
    ['-'] = { "--", "_ ", { "__", "  " } },   ['='] = { "==", "==", { "==", "==" } },
    ['~'] = { "~~", "~ ", { "~~", "  " } },   ['.'] = { " .", " .", { "  ", " ." } },
    [','] = { " ,", " ,", { "  ", " ," } },   ['\''] = { "' ", "' ", { "' ", "  " } },
    ['`'] = { " `", "` ", { " `", "  " } },   ['"'] = { "\"\"", "\" ", { "\"\"", "  " } },
    ['^'] = { "/\\", " ^", { "  ", "/\\" } }, ['v'] = { "\\/", "v ", { "\\/", "  " } },
    ['V'] = { "\\/", "|V", { "||", "\\/" } }, ['o'] = { "o ", " o", { "  ", "()" } },
    ['O'] = { "()", "OO", { "/\\", "\\/" } }, ['x'] = { "><", " x", { "\\/", "/\\" } },
    ['X'] = { "><", "XX", { "\\/", "/\\" } }, ['+'] = { "+-", "+|", { "|_", "| " } },
    ['!'] = { "! ", "|.", { "| ", ". " } },   ['Y'] = { "\\/", "V|", { "\\/", "| " } },
    ['['] = { "[ ", "||", { "| ", "|_" } },   [']'] = { " ]", "||", { " |", "_|" } },
};

/* Some glyphs also round off a filled shape, as in ",d88P'". There they grow as part of it. */
static const Blocks EDGES[ART_GLYPHS] = {
    ['d'] = { "d8", "d8", { ",d", "88" } },    ['b'] = { "8b", "b8", { "b.", "88" } },
    ['Y'] = { "Y8", "8Y", { "88", "`Y" } },    ['P'] = { "8P", "8P", { "88", "P'" } },
    [','] = { " ,", " ,", { "  ", ",d" } },    ['.'] = { ". ", " .", { "  ", "b." } },
    ['`'] = { " `", "` ", { "`Y", "  " } },    ['\''] = { "' ", "' ", { "P'", "  " } },
    ['"'] = { "\"\"", "\" ", { "88", "  " } }, ['a'] = { "aa", " 8", { "  ", "88" } },
};

/* Dots and ticks join lines, and grow so that the outline stays closed: before a dash, as in ".-",
 * after one, and in a slope such as ".'". */
static const Blocks OPENINGS[ART_GLYPHS] = {
    ['.'] = { ".-", " /", { " _", "/ " } },
    [','] = { ",-", " /", { " _", "/ " } },
    ['`'] = { "`-", "\\ ", { "\\_", "  " } },
};
static const Blocks CLOSINGS[ART_GLYPHS] = {
    ['.'] = { "-.", " \\", { "_ ", " \\" } },
    [','] = { "-,", " \\", { "_ ", " \\" } },
    ['\''] = { "-'", "/ ", { "_/", "  " } },
};
static const Blocks RISES[ART_GLYPHS] = {
    ['.'] = { "_.", " /", { "  ", ".'" } },
    [','] = { "_,", " /", { "  ", ".'" } },
    ['\''] = { "-'", "/ ", { ".'", "  " } },
};
static const Blocks FALLS[ART_GLYPHS] = {
    ['`'] = { "`-", "\\ ", { "`.", "  " } },
    ['.'] = { "._", " \\", { "  ", "`." } },
};

static const Blocks *const BLOCKS[] = {
    [GLYPH_STROKE] = STROKES,   [GLYPH_EDGE] = EDGES,       [GLYPH_LETTER] = STROKES,
    [GLYPH_OPENING] = OPENINGS, [GLYPH_CLOSING] = CLOSINGS, [GLYPH_RISE] = RISES,
    [GLYPH_FALL] = FALLS,
};

/* Glyphs that shade an area. Any other is a letter or a sign, and shows once. */
static const char TEXTURES[] = "#@%&$:;80HMWNBmw";

static bool enlarge_is_edge(const ArtClip *clip, const ArtCell *row, int width, int column)
{
    if (!EDGES[(unsigned char)row[column].glyph].wide[0])
        return false;
    for (int at = int_max(column - 2, 0); at <= column + 2 && at < width; at++)
        if (row[at].glyph != '\0' && strchr("8dbP", row[at].glyph) &&
            !(clip && art_marker(clip, row[at])))
            return true;
    return row[column].glyph == 'a';
}

static bool enlarge_is_letter(const ArtClip *clip, ArtCell cell)
{
    const int lower = cell.glyph | ('a' - 'A');
    return lower >= 'a' && lower <= 'z' && !(clip && art_marker(clip, cell));
}

/* A run of one letter is shading, and so are the letters that round off a run of 8. */
static bool enlarge_is_in_word(const ArtClip *clip, const ArtCell *row, int width, int column)
{
    if (!enlarge_is_letter(clip, row[column]))
        return false;
    bool mixed = false;
    for (int step = -1; step <= 1; step += 2) {
        int at = column + step;
        for (; at >= 0 && at < width && enlarge_is_letter(clip, row[at]); at += step)
            mixed |= row[at].glyph != row[column].glyph;
        if (at >= 0 && at < width && row[at].glyph == '8')
            return false;
    }
    return mixed;
}

GlyphUse enlarge_use(const ArtClip *clip, const ArtCell *row, int width, int column)
{
    if (enlarge_is_in_word(clip, row, width, column))
        return GLYPH_LETTER;
    if (enlarge_is_edge(clip, row, width, column))
        return GLYPH_EDGE;
    const int glyph = (unsigned char)row[column].glyph;
    const int before = column > 0 ? (unsigned char)row[column - 1].glyph : 0;
    const int after = column + 1 < width ? (unsigned char)row[column + 1].glyph : 0;
    if (after == '-' && OPENINGS[glyph].wide[0])
        return GLYPH_OPENING;
    if (before == '-' && CLOSINGS[glyph].wide[0])
        return GLYPH_CLOSING;
    if (glyph == '\'' ? before == '.' || before == ',' : after == '\'' && RISES[glyph].wide[0])
        return GLYPH_RISE;
    if ((glyph == '`' && after == '.') || (glyph == '.' && before == '`'))
        return GLYPH_FALL;
    return GLYPH_STROKE;
}

char enlarge_glyph(char glyph, GlyphUse use, Area block, int column, int row)
{
    if (block.width == 1 && block.height == 1)
        return glyph;
    const Blocks *blocks = &BLOCKS[use][(unsigned char)glyph];
    if (use == GLYPH_LETTER || !blocks->wide[0]) {
        const bool shades = use != GLYPH_LETTER && strchr(TEXTURES, glyph);
        if (shades || (column == 0 && row == block.height - 1))
            return glyph;
        return ' ';
    }
    if (block.height == 1)
        return blocks->wide[column];
    if (block.width == 1)
        return blocks->tall[row];
    return blocks->big[row][column];
}
