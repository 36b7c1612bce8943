/* Whatever is left out to save bytes, the terminal ends up showing the canvas. */
#include "base/rng.h"
#include "support/test.h"
#include "term/display.h"
#include "term/pen.h"
#include "terminal/emulator.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 40,
    HEIGHT = 12,
    FRAMES = 60,
};

static const char *const ENTRIES[] = { "xterm-256color", "screen-256color", "xterm", "vt100" };

static void scribble(Canvas *canvas, Rng *rng)
{
    static const char *const WORDS[] = { "a b  c", "                    ", "█─█", "拳",
                                         "########" };
    static const unsigned FLAGS[] = {
        0, STYLE_WASH, STYLE_BOLD, STYLE_REVERSE, STYLE_UNDERLINE, STYLE_DIM
    };
    for (int strokes = rng_below(rng, 30); strokes > 0; strokes--) {
        Style style = { (Colour)rng_below(rng, COLOUR_COUNT), COLOUR_DEFAULT, 0 };
        style.bg = rng_below(rng, 4) ? COLOUR_DEFAULT : (Colour)rng_below(rng, COLOUR_COUNT);
        style.flags = FLAGS[rng_below(rng, COUNT_OF(FLAGS))];
        const int x = rng_below(rng, WIDTH);
        const int y = rng_below(rng, HEIGHT - 1);
        if (rng_below(rng, 4) == 0)
            canvas_erase(canvas, (Area){ x, y, 12, 1 }, NUMBERED(16 + rng_below(rng, 240)));
        canvas_text(canvas, x, y, style, WORDS[rng_below(rng, COUNT_OF(WORDS))]);
    }
}

static int colour_number(VTermColor colour)
{
    const bool plain = VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour);
    return plain ? PALETTE_DEFAULT : colour.indexed.idx;
}

static bool looks_right(Palette palette, Cell cell, VTermScreenCell shown)
{
    const TermInk ink = palette_cell_ink(palette, cell);
    const bool has_ink = cell.code != ' ' || shown.attrs.reverse || shown.attrs.underline;
    return (shown.chars[0] ? shown.chars[0] : ' ') == cell.code &&
           colour_number(shown.bg) == ink.bg &&
           shown.attrs.reverse == !!(ink.flags & STYLE_REVERSE) &&
           shown.attrs.underline == !!(ink.flags & STYLE_UNDERLINE) &&
           (!has_ink ||
            (colour_number(shown.fg) == ink.fg && shown.attrs.bold == !!(ink.flags & STYLE_BOLD)));
}

TEST_EACH(the_terminal_shows_each_frame_as_drawn, COUNT_OF(ENTRIES))
{
    ck_assert(setlocale(LC_CTYPE, "C.UTF-8"));
    unsetenv("NO_COLOR");
    Display *display = display_open(ENTRIES[row]);
    ck_assert_ptr_nonnull(display);
    const Palette palette = display_choose_palette(display, false);
    Emulator *emulator = emulator_new(WIDTH, HEIGHT, TERMINAL_PLAIN, false);
    Canvas *canvas = canvas_new(WIDTH, HEIGHT, true, true);
    canvas->rich = palette.colours == PALETTE_FULL;
    Rng rng = rng_stream(1, (uint32_t)row);
    for (int frame = 0; frame < FRAMES; frame++) {
        scribble(canvas, &rng);
        const Text *bytes = display_render(display, canvas);
        emulator_feed(emulator, text_string(bytes), bytes->length);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            const Cell cell = canvas->cells[i];
            if (cell.code != CELL_WIDE_TAIL &&
                !looks_right(palette, cell, emulator_cell(emulator, i % WIDTH, i / WIDTH)))
                ck_abort_msg("frame %d differs at %d,%d", frame, i % WIDTH, i / WIDTH);
        }
    }
    ck_assert_uint_eq(display_render(display, canvas)->length, 0);
    canvas_free(canvas);
    emulator_free(emulator);
    display_close(display);
}

TEST(a_run_of_one_character_is_sent_whole_for_terminals_that_cannot_repeat)
{
    static const char RUN[] = "##############################";
    Display *display = display_open("xterm-256color");
    Canvas *canvas = canvas_new(WIDTH, HEIGHT, false, true);
    canvas_text(canvas, 0, 0, (Style){ 0 }, RUN);
    ck_assert_ptr_nonnull(strstr(text_string(display_render(display, canvas)), RUN));
    canvas_free(canvas);
    display_close(display);
}

static const struct {
    const char *frame, *sent;
} FRAMES_SENT[] = {
    { "\x1B[31ma\x1B[39m\x1B(B\x1B[m \x1B[31mb\x1B[m", "\x1B[31ma b" },
    { "\x1B[0;1m\x1B[38;5;69ma\x1B[0;10m\x0F\x1B[32mb", "\x1B[1;38;5;69ma\x1B[0;32mb" },
    { "\x1B[44m \x1B[49m\x1B[2;3H\x1B[K", "\x1B[44m \x1B[2;3H\x1B[m\x1B[K" },
    { "\x1B[1m\x1B[38:5:9ma\x1B[m ", "\x1B[1m\x1B[38:5:9ma\x1B[m " },
};

TEST_EACH(a_style_is_sent_only_where_it_shows, COUNT_OF(FRAMES_SENT))
{
    Pen pen = { 0 };
    Text sent = { 0 };
    pen_compact(&pen, FRAMES_SENT[row].frame, &sent);
    ck_assert_str_eq(text_string(&sent), FRAMES_SENT[row].sent);
    text_free(&sent);
}
