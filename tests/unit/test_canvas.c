#include "support/test.h"
#include "term/canvas.h"
#include "term/palette.h"

#include <locale.h>

static const Style PLAIN = { 0 };

static Canvas *open_canvas(bool unicode)
{
    ck_assert(setlocale(LC_CTYPE, unicode ? "C.UTF-8" : "C"));
    return canvas_new(8, 3, unicode, true);
}

static const char *row_of(const Canvas *canvas, int y)
{
    static char text[128];
    return canvas_row(canvas, y, text, sizeof text);
}

static const struct {
    bool unicode;
    int x;
    const char *text, *shown;
} TEXTS[] = {
    { true, -2, "abcdefghijkl", "cdefghij" },
    { true, 0, "a\x1B[2J\xFF\tb", "a?[2J? b" },
    { true, 0, "e\u0301x", "e\u0301x" },
    { true, 3, "拳闘家", "   拳闘" },
    { true, -1, "拳闘", " 闘" },
    { false, 0, "é←█┌─拳e\u0301ž", "e<#+-?ez" },
};

TEST_EACH(any_text_is_clipped_and_made_safe, COUNT_OF(TEXTS))
{
    Canvas *canvas = open_canvas(TEXTS[row].unicode);
    canvas_text(canvas, TEXTS[row].x, 1, PLAIN, TEXTS[row].text);
    ck_assert_str_eq(row_of(canvas, 0), "");
    ck_assert_str_eq(row_of(canvas, 1), TEXTS[row].shown);
    ck_assert_str_eq(row_of(canvas, 2), "");
    canvas_free(canvas);
}

TEST(drawing_over_half_a_wide_character_blanks_the_other_half)
{
    Canvas *canvas = open_canvas(true);
    canvas_text(canvas, 0, 0, PLAIN, "拳闘家!");
    canvas_text(canvas, 1, 0, PLAIN, "闘");
    canvas_put(canvas, 4, 0, PLAIN, 'x');
    ck_assert_str_eq(row_of(canvas, 0), " 闘 x !");
    canvas_free(canvas);
}

TEST(fitted_text_never_passes_its_width)
{
    Canvas *canvas = open_canvas(true);
    ck_assert_int_eq(canvas_text_fit(canvas, 0, 0, 4, PLAIN, "拳闘家"), 3);
    ck_assert_int_eq(canvas_text_fit(canvas, 0, 1, 4, PLAIN, "hook"), 4);
    ck_assert_str_eq(row_of(canvas, 0), "拳…");
    ck_assert_str_eq(row_of(canvas, 1), "hook");
    canvas_free(canvas);
}

TEST(a_box_obeys_the_clip)
{
    Canvas *canvas = open_canvas(false);
    canvas_clip(canvas, (Area){ -5, 1, 8, 99 });
    canvas_box(canvas, (Area){ 0, 0, 5, 3 }, PLAIN);
    ck_assert_str_eq(row_of(canvas, 0), "");
    ck_assert_str_eq(row_of(canvas, 1), "|");
    ck_assert_str_eq(row_of(canvas, 2), "+--");
    canvas_free(canvas);
}

TEST_EACH(different_colours_never_give_text_the_colour_of_its_background, 4)
{
    const Palette palette = { row / 2 ? PALETTE_FULL : PALETTE_BASIC, row % 2 };
    for (Colour bg = COLOUR_WHITE; bg < COLOUR_COUNT; bg++) {
        for (Colour fg = COLOUR_DEFAULT; fg < COLOUR_COUNT; fg++) {
            const TermInk ink = palette_ink(palette, (Style){ fg, bg, 0 });
            ck_assert(fg == bg || (ink.fg != ink.bg && ink.fg != PALETTE_DEFAULT));
            ck_assert(ink.fg < palette.colours && ink.bg < palette.colours);
        }
    }
}

TEST(eight_colours_put_no_pale_ink_on_a_light_theme)
{
    enum {
        BLACK = 0,
        GREEN = 2,
        YELLOW = 3,
        CYAN = 6,
        WHITE = 7
    };
    const Palette palette = { PALETTE_BASIC, true };
    for (Colour fg = COLOUR_DEFAULT; fg < COLOUR_COUNT; fg++) {
        const TermInk ink = palette_ink(palette, (Style){ .fg = fg, .flags = STYLE_BOLD });
        ck_assert(ink.fg != YELLOW && ink.fg != WHITE);
        ck_assert(!(ink.flags & STYLE_BOLD) || (ink.fg != GREEN && ink.fg != CYAN));
    }
    const TermInk badge =
        palette_ink(palette, (Style){ .fg = COLOUR_YELLOW, .flags = STYLE_REVERSE | STYLE_BOLD });
    ck_assert(badge.fg == BLACK && badge.bg == YELLOW && badge.flags == 0);
}

TEST_EACH(a_wash_keeps_the_ink_and_needs_256_colours, 4)
{
    const Palette palette = { row / 2 ? PALETTE_FULL : PALETTE_BASIC, row % 2 };
    for (Colour fg = COLOUR_DEFAULT; fg < COLOUR_COUNT; fg++) {
        const TermInk washed = palette_ink(palette, (Style){ fg, COLOUR_RED, STYLE_WASH });
        ck_assert_int_eq(washed.fg, palette_ink(palette, (Style){ .fg = fg }).fg);
        ck_assert_int_ne(washed.bg, palette_ink(palette, (Style){ .bg = COLOUR_RED }).bg);
        ck_assert((washed.bg == PALETTE_DEFAULT) == (palette.colours == PALETTE_BASIC));
    }
}

TEST(a_kept_area_comes_back_only_under_its_key_and_clip)
{
    Canvas *canvas = open_canvas(true);
    const Area area = { 1, 0, 3, 1 };
    ck_assert(!canvas_recall(canvas, area, 0));
    canvas_text(canvas, 0, 0, PLAIN, "abcde");
    canvas_keep(canvas, area, 7);
    canvas_clear(canvas);
    canvas_text(canvas, 0, 0, PLAIN, "龍x虎");
    ck_assert(!canvas_recall(canvas, area, 8));
    const Area clip = canvas_clip(canvas, (Area){ 2, 0, 4, 1 });
    ck_assert(!canvas_recall(canvas, area, 7));
    canvas_clip(canvas, clip);
    ck_assert(canvas_recall(canvas, area, 7));
    ck_assert_str_eq(row_of(canvas, 0), " bcd");
    canvas_free(canvas);
}
