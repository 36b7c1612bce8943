#include "draw/lettering.h"

#include "draw/widgets.h"

#include <ctype.h>
#include <string.h>

enum {
    MAX_SIZE = 2,
    SHADES = 5,
    OUTLINE = 16,
    SLANT = 4, /* half rows to a column */
};

typedef const char *const Letter[LETTERING_ROWS];

static Letter LETTERS['Z' + 1] = {
    ['A'] = { " #### ", "##  ##", "######", "##  ##", "##  ##" },
    ['B'] = { "##### ", "##  ##", "##### ", "##  ##", "##### " },
    ['C'] = { " #####", "##    ", "##    ", "##    ", " #####" },
    ['D'] = { "##### ", "##  ##", "##  ##", "##  ##", "##### " },
    ['E'] = { "######", "##    ", "##### ", "##    ", "######" },
    ['F'] = { "######", "##    ", "##### ", "##    ", "##    " },
    ['G'] = { " #####", "##    ", "## ###", "##  ##", " #####" },
    ['H'] = { "##  ##", "##  ##", "######", "##  ##", "##  ##" },
    ['I'] = { "##", "##", "##", "##", "##" },
    ['J'] = { "    ##", "    ##", "    ##", "##  ##", " #### " },
    ['K'] = { "##  ##", "## ## ", "####  ", "## ## ", "##  ##" },
    ['L'] = { "##    ", "##    ", "##    ", "##    ", "######" },
    ['M'] = { "##    ##", "###  ###", "## ## ##", "##    ##", "##    ##" },
    ['N'] = { "##   ##", "###  ##", "## # ##", "##  ###", "##   ##" },
    ['O'] = { " #### ", "##  ##", "##  ##", "##  ##", " #### " },
    ['P'] = { "##### ", "##  ##", "##### ", "##    ", "##    " },
    ['Q'] = { " #### ", "##  ##", "##  ##", "## ## ", " ## ##" },
    ['R'] = { "##### ", "##  ##", "##### ", "## ## ", "##  ##" },
    ['S'] = { " #####", "##    ", " #### ", "    ##", "##### " },
    ['T'] = { "######", "  ##  ", "  ##  ", "  ##  ", "  ##  " },
    ['U'] = { "##  ##", "##  ##", "##  ##", "##  ##", " #### " },
    ['V'] = { "##  ##", "##  ##", "##  ##", " #### ", "  ##  " },
    ['W'] = { "##    ##", "##    ##", "## ## ##", "###  ###", "##    ##" },
    ['X'] = { "##  ##", " #### ", "  ##  ", " #### ", "##  ##" },
    ['Y'] = { "##  ##", "##  ##", " #### ", "  ##  ", "  ##  " },
    ['Z'] = { "######", "   ## ", "  ##  ", " ##   ", "######" },
    ['0'] = { " #### ", "##  ##", "##  ##", "##  ##", " #### " },
    ['1'] = { " ## ", "### ", " ## ", " ## ", "####" },
    ['2'] = { "##### ", "    ##", " #### ", "##    ", "######" },
    ['3'] = { "##### ", "    ##", " #### ", "    ##", "##### " },
    ['4'] = { "##  ##", "##  ##", "######", "    ##", "    ##" },
    ['5'] = { "######", "##    ", "##### ", "    ##", "##### " },
    ['6'] = { " #### ", "##    ", "##### ", "##  ##", " #### " },
    ['7'] = { "######", "    ##", "   ## ", "  ##  ", "  ##  " },
    ['8'] = { " #### ", "##  ##", " #### ", "##  ##", " #### " },
    ['9'] = { " #### ", "##  ##", " #####", "    ##", " #### " },
    ['!'] = { "##", "##", "##", "  ", "##" },
    ['?'] = { "##### ", "    ##", "  ### ", "      ", "  ##  " },
    ['.'] = { "  ", "  ", "  ", "  ", "##" },
    [' '] = { "  ", "  ", "  ", "  ", "  " },
};

static Letter *lettering_letter(char character)
{
    const unsigned char code = (unsigned char)toupper((unsigned char)character);
    return &LETTERS[code < COUNT_OF(LETTERS) && LETTERS[code][0] ? code : ' '];
}

static int lettering_dots(const char *text)
{
    int dots = -1;
    for (; *text; text++)
        dots += (int)strlen((*lettering_letter(*text))[0]) + 1;
    return dots;
}

int lettering_size(const char *text, int width, int height)
{
    const int size = int_min(width / (lettering_dots(text) + 4), height / LETTERING_ROWS);
    return int_clamp(size, 1, MAX_SIZE);
}

int lettering_width(const char *text)
{
    for (const char *character = text; *character; character++)
        if (*character != ' ' && lettering_letter(*character) == lettering_letter(' '))
            return NONE;
    return lettering_dots(text);
}

static bool lettering_has_dot(Letter *letter, int column, int row)
{
    return row >= 0 && row < LETTERING_ROWS && column >= 0 && column < (int)strlen((*letter)[0]) &&
           (*letter)[row][column] != ' ';
}

/* A dot is two pixels high. Half of an empty one is filled where that smooths a slope. */
static bool lettering_has_pixel(Letter *letter, int column, int half_row)
{
    const int row = half_row / 2;
    const int near = half_row % 2 ? 1 : -1;
    return lettering_has_dot(letter, column, row) ||
           (lettering_has_dot(letter, column, row + near) &&
            !lettering_has_dot(letter, column, row - near) &&
            ((lettering_has_dot(letter, column - 1, row) &&
              !lettering_has_dot(letter, column - 1, row + near)) ||
             (lettering_has_dot(letter, column + 1, row) &&
              !lettering_has_dot(letter, column + 1, row + near))));
}

static Colour lettering_shade(Colour colour, int shade)
{
    static const struct {
        Colour colour;
        uint8_t shades[SHADES];
    } RAMPS[] = {
        { COLOUR_WHITE, { 231, 255, 189, 153, 110 } }, /* and any colour that is not listed */
        { COLOUR_YELLOW, { 230, 227, 220, 208, 202 } },
        { COLOUR_RED, { 224, 217, 210, 203, 196 } },
        { COLOUR_BLUE, { 195, 153, 117, 75, 33 } },
        { COLOUR_GREEN, { 194, 157, 120, 77, 34 } },
        { COLOUR_PINK, { 225, 219, 213, 206, 163 } },
        { COLOUR_CYAN, { 195, 159, 87, 44, 37 } },
        { COLOUR_ORANGE, { 223, 215, 214, 208, 166 } },
        { COLOUR_PURPLE, { 189, 183, 141, 135, 93 } },
    };
    int ramp = COUNT_OF(RAMPS) - 1;
    while (ramp > 0 && RAMPS[ramp].colour != colour)
        ramp--;
    return NUMBERED(RAMPS[ramp].shades[shade]);
}

/* `at` is in pixels. Large letters lean, as small ones cannot without breaking up. */
static void lettering_paint_dot(Canvas *canvas, Area area, Area at, Colour colour, bool outline)
{
    const int margin = outline;
    for (int y = at.y; y < at.y + at.height; y++) {
        const int lean = at.width > 1 ? (2 * area.height - 1 - y) / SLANT - 2 : 0;
        const Colour ink =
            outline ? NUMBERED(OUTLINE) : lettering_shade(colour, y * SHADES / (2 * area.height));
        for (int down = -margin; down <= margin; down++)
            for (int x = at.x - margin; x < at.x + at.width + margin; x++)
                canvas_pixel(canvas, x + lean, 2 * area.y + y + down, ink);
    }
}

static void lettering_paint(Canvas *canvas, Area area, const Lettering *look, const char *text,
                            bool outline)
{
    const int size = look->size;
    for (int left = area.x + 2; *text; text++) {
        Letter *letter = lettering_letter(*text);
        const int width = (int)strlen((*letter)[0]);
        for (int y = 0; y < 2 * LETTERING_ROWS; y++)
            for (int x = 0; x < width; x++)
                if (lettering_has_pixel(letter, x, y))
                    lettering_paint_dot(canvas, area,
                                        (Area){ left + x * size, y * size, size, size },
                                        look->colour, outline);
        left += (width + 1) * size;
    }
}

static void lettering_type(Canvas *canvas, Area area, const Lettering *look, const char *text)
{
    static const Colour FIRE[LETTERING_ROWS] = { COLOUR_YELLOW, COLOUR_YELLOW, COLOUR_ORANGE,
                                                 COLOUR_ORANGE, COLOUR_RED };
    const int size = look->size;
    canvas_erase(canvas, area, NUMBERED(OUTLINE));
    for (int row = 0; row < LETTERING_ROWS; row++) {
        Style style = PLAIN(look->colour == COLOUR_YELLOW ? FIRE[row] : look->colour);
        if (canvas->rich)
            style.fg = style.bg = lettering_shade(look->colour, row);
        int x = area.x + 2;
        for (const char *character = text; *character; character++, x += size) {
            for (const char *dot = (*lettering_letter(*character))[row]; *dot; dot++, x += size)
                if (*dot != ' ')
                    canvas_fill(canvas, (Area){ x, area.y + row * size, size, size }, style, U'█');
        }
    }
}

Area lettering_draw(Canvas *canvas, int centre, int top, const Lettering *look, const char *text)
{
    const int width = lettering_dots(text) * look->size;
    const Area area = { centre - width / 2 - 2, top, width + 4, LETTERING_ROWS * look->size };
    if (canvas->rich && canvas->unicode) {
        lettering_paint(canvas, area, look, text, true);
        lettering_paint(canvas, area, look, text, false);
    } else {
        lettering_type(canvas, area, look, text);
    }
    return area;
}
