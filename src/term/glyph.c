#include "term/glyph.h"

#include "base/units.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

typedef struct {
    uint32_t first, last;
} Range;

/* Controls, and the invisible characters that reorder or join their neighbours. */
static const Range UNSAFE[] = {
    { 0x00, 0x1F },     { 0x7F, 0x9F },     { 0xAD, 0xAD },     { 0x061C, 0x061C },
    { 0x200B, 0x200F }, { 0x2028, 0x202E }, { 0x2060, 0x206F }, { 0xD800, 0xDFFF },
    { 0xFE00, 0xFE0F }, { 0xFEFF, 0xFEFF }, { 0xFFFE, 0xFFFF }, { 0xE0000, UINT32_MAX },
};

static const Range COMBINING_ACCENTS = { 0x300, 0x36F };
static const Range ACCENTED_LATIN = { 0xC0, 0x17F };

/* One letter for each code point of ACCENTED_LATIN. */
static const char PLAIN_LATIN[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPs"
                                  "aaaaaaaceeeeiiiidnooooo/ouuuuypy"
                                  "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGg"
                                  "GgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
                                  "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSs"
                                  "SsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";

static const struct {
    char ascii;
    const wchar_t *glyphs;
} STAND_INS[] = {
    { '-', L"─━┄┅┈┉╌╍╴╶–—−‾▔¯░↔" },
    { '|', L"│┃┆┇┊┋╎╏║╵╷▏▎▍▕¦↕" },
    { '=', L"═≡▬▃▄" },
    { '_', L"▁▂" },
    { ':', L"▒" },
    { '"', L"“”„▀" },
    { '\'', L"‘’′´" },
    { '.', L"·…∙˙" },
    { '<', L"←◀◄◂‹«≤⇐" },
    { '>', L"→▶►▸›»≥⇒" },
    { '^', L"↑▲△▴⇑" },
    { 'v', L"↓▼▽▾⇓✓✔" },
    { '/', L"╱↗↙" },
    { '\\', L"╲↖↘" },
    { 'x', L"╳✕✗✘" },
    { '*', L"•●◆★✦✧✶✱✸♥♦◉" },
    { 'o', L"○◇◦°☆◯□" },
    { '#', L"■▪▮" },
    { '~', L"≈∼" },
    { '+', L"±†" },
    { ' ', L"\u00A0\u3000" },
};

static const Range BOX_DRAWING = { 0x2500, 0x257F };
static const Range BLOCKS = { 0x2580, 0x259F };

void glyph_use_locale(void)
{
    static const char *const VARIABLES[] = { "LC_ALL", "LC_CTYPE", "LANG" };
    if (setlocale(LC_CTYPE, ""))
        return;
    for (int i = 0; i < COUNT_OF(VARIABLES); i++) {
        const char *name = getenv(VARIABLES[i]);
        if (!name || !*name)
            continue;
        if (strcasestr(name, "UTF-8") || strcasestr(name, "UTF8"))
            setlocale(LC_CTYPE, "C.UTF-8");
        return;
    }
}

static bool glyph_in(uint32_t code, Range range)
{
    return code >= range.first && code <= range.last;
}

int glyph_width(uint32_t code)
{
    if ((code >= ' ' && code <= '~') || glyph_in(code, BOX_DRAWING) || glyph_in(code, BLOCKS))
        return 1;
    for (int i = 0; i < COUNT_OF(UNSAFE); i++)
        if (glyph_in(code, UNSAFE[i]))
            return -1;
    if (glyph_in(code, COMBINING_ACCENTS))
        return 0;
    /* Outside a UTF-8 locale wcwidth() knows no widths, and a stand-in takes one column. */
    const int width = wcwidth((wchar_t)code);
    return width < 0 ? 1 : width;
}

uint32_t glyph_ascii(uint32_t code)
{
    if (code >= ' ' && code <= '~')
        return code;
    if (glyph_in(code, ACCENTED_LATIN))
        return (uint32_t)PLAIN_LATIN[code - ACCENTED_LATIN.first];
    for (int i = 0; code != 0 && i < COUNT_OF(STAND_INS); i++)
        if (wcschr(STAND_INS[i].glyphs, (wchar_t)code))
            return (uint32_t)STAND_INS[i].ascii;
    if (glyph_in(code, BOX_DRAWING))
        return '+';
    return glyph_in(code, BLOCKS) ? '#' : '?';
}
