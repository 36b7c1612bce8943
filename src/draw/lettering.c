#include "draw/lettering.h"

#include "draw/widgets.h"

#include <string.h>

enum {
    MAX_SIZE = 2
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
    ['.'] = { "  ", "  ", "  ", "  ", "##" },
    [' '] = { "  ", "  ", "  ", "  ", "  " },
};

static Letter *lettering_letter(char character)
{
    const unsigned char code = (unsigned char)character;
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

Area lettering_draw(Canvas *canvas, int centre, int top, const Lettering *look, const char *text)
{
    const Colour colours[LETTERING_ROWS] = { look->top, look->top, look->middle, look->middle,
                                             look->bottom };
    const int size = look->size;
    const int width = lettering_dots(text) * size;
    const Area area = { centre - width / 2 - 2, top, width + 4, LETTERING_ROWS * size };
    canvas_fill(canvas, area, LOOK_TEXT, ' ');
    for (int row = 0; row < LETTERING_ROWS; row++) {
        int x = area.x + 2;
        for (const char *character = text; *character; character++, x += size) {
            for (const char *dot = (*lettering_letter(*character))[row]; *dot; dot++, x += size)
                if (*dot != ' ')
                    canvas_fill(canvas, (Area){ x, top + row * size, size, size },
                                PLAIN(colours[row]), U'█');
        }
    }
    return area;
}
