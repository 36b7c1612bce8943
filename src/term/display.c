#include "term/display.h"

#include "base/memory.h"
#include "term/pen.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <term.h>
#include <unistd.h>

struct Display {
    SCREEN *screen;
    FILE *sink;
    Palette palette;
    Pen pen;
    Text enter, leave, reset, written, frame;
    Canvas *shown; /* NULL when the screen's contents are unknown */
};

static FILE *display_open_sink(void)
{
#ifdef MFD_CLOEXEC
    const int fd = memfd_create("frame", MFD_CLOEXEC);
    if (fd >= 0)
        return fdopen(fd, "w+");
#endif
    return tmpfile();
}

/* Moves what curses has written into `written`. */
static void display_collect(Display *display)
{
    const int fd = fileno(display->sink);
    fflush(display->sink);
    text_clear(&display->written);
    const off_t length = lseek(fd, 0, SEEK_CUR);
    char chunk[BUFSIZ];
    for (off_t at = 0; at < length;) {
        const size_t wanted = length - at < BUFSIZ ? (size_t)(length - at) : BUFSIZ;
        const ssize_t got = pread(fd, chunk, wanted, at);
        if (got <= 0)
            break;
        for (const char *part = chunk; part < chunk + got;) {
            const size_t size = strnlen(part, (size_t)(chunk + got - part));
            text_add_bytes(&display->written, part, size);
            part += size + 1; /* a NUL is padding */
        }
        at += got;
    }
    lseek(fd, 0, SEEK_SET);
}

/* Leaves out padding such as "$<2>", which only a real serial terminal needs. */
static void display_add_string(Text *text, const char *capability)
{
    const char *string = tigetstr(capability);
    while (string && *string) {
        const char *padding_end = text_starts_with(string, "$<") ? strchr(string, '>') : NULL;
        if (!padding_end)
            text_add_bytes(text, string, 1);
        string = (padding_end ? padding_end : string) + 1;
    }
}

static void display_build_strings(Display *display)
{
    display_add_string(&display->enter, "smcup");
    display_add_string(&display->enter, "civis");

    display_add_string(&display->reset, "sgr0");

    display_add_string(&display->leave, "sgr0");
    display_add_string(&display->leave, "smam");
    display_add_string(&display->leave, "clear");
    display_add_string(&display->leave, "cnorm");
    display_add_string(&display->leave, "rmcup");
}

/* Returns whether the entry exists, and tells if it can place the cursor. */
static bool display_look_up(const char *name, bool *addressable)
{
    int status = 0;
    const bool loaded = setupterm(name, STDOUT_FILENO, &status) == OK;
    *addressable = loaded && tigetstr("cup") && tigetstr("clear");
    if (loaded)
        del_curterm(cur_term);
    return loaded || status == 1;
}

bool display_is_known(const char *name)
{
    bool addressable = false;
    return display_look_up(name, &addressable);
}

Display *display_open(const char *name)
{
    bool addressable = false;
    if (!display_look_up(name, &addressable) || !addressable)
        return NULL;
    Display *display = memory_new(1, sizeof *display);
    display->sink = display_open_sink();
    display->screen = display->sink ? newterm(name, display->sink, display->sink) : NULL;
    if (!display->screen) {
        display_close(display);
        return NULL;
    }
    typeahead(-1);
    leaveok(stdscr, TRUE);
    display_build_strings(display);
    refresh();
    display_collect(display); /* its way of entering the screen is not sent */
    return display;
}

void display_close(Display *display)
{
    if (display->screen) {
        endwin();
        delscreen(display->screen);
    }
    if (display->sink)
        fclose(display->sink);
    text_free(&display->enter);
    text_free(&display->leave);
    text_free(&display->reset);
    text_free(&display->written);
    text_free(&display->frame);
    canvas_free(display->shown);
    free(display);
}

const char *display_enter_string(const Display *display)
{
    return text_string(&display->enter);
}

const char *display_leave_string(const Display *display)
{
    return text_string(&display->leave);
}

Palette display_choose_palette(Display *display, bool light)
{
    const char *no_colour = getenv("NO_COLOR");
    display->palette = (Palette){ .light = light };
    if ((no_colour && *no_colour) || !has_colors() || start_color() != OK)
        return display->palette;
    use_default_colors();
    /* An entry with more than 256 takes RGB values, but still has the basic eight by number. */
    if (COLORS >= PALETTE_BASIC)
        display->palette.colours = COLORS == PALETTE_FULL ? PALETTE_FULL : PALETTE_BASIC;
    return display->palette;
}

void display_forget(Display *display)
{
    canvas_free(display->shown);
    display->shown = NULL;
}

static void display_put(const Display *display, int x, int y, Cell cell)
{
    /* A blank shows no ink, so it need not cost a change of colour. */
    if (cell.code == ' ' && !cell.mark && !(cell.style.flags & (STYLE_REVERSE | STYLE_UNDERLINE)))
        cell.style = (Style){ .bg = cell.style.bg, .flags = cell.style.flags & STYLE_WASH };
    const TermInk ink = palette_cell_ink(display->palette, cell);
    const attr_t attributes = (ink.flags & STYLE_BOLD ? A_BOLD : 0) |
                              (ink.flags & STYLE_DIM ? A_DIM : 0) |
                              (ink.flags & STYLE_REVERSE ? A_REVERSE : 0) |
                              (ink.flags & STYLE_UNDERLINE ? A_UNDERLINE : 0);
    const bool plain = ink.fg == PALETTE_DEFAULT && ink.bg == PALETTE_DEFAULT;
    const int pair = plain ? 0 : int_max(0, alloc_pair(ink.fg, ink.bg));
    const wchar_t codes[] = { (wchar_t)cell.code, (wchar_t)cell.mark, 0 };
    cchar_t character;
    if (setcchar(&character, codes, attributes, (short)pair, NULL) == OK)
        mvadd_wch(y, x, &character);
}

/* Returns whether any of it had changed. */
static bool display_put_row(const Display *display, const Canvas *canvas, int y)
{
    const Cell *cells = &canvas->cells[(ptrdiff_t)y * canvas->width];
    Cell *shown = &display->shown->cells[(ptrdiff_t)y * canvas->width];
    if (memcmp(cells, shown, (size_t)canvas->width * sizeof *cells) == 0)
        return false;
    for (int x = 0; x < canvas->width; x++) {
        if (memcmp(&cells[x], &shown[x], sizeof *cells) == 0)
            continue;
        shown[x] = cells[x];
        if (cells[x].code != CELL_WIDE_TAIL)
            display_put(display, x, y, cells[x]);
    }
    return true;
}

static void display_start_afresh(Display *display, const Canvas *canvas)
{
    display_forget(display);
    display->shown = canvas_new(canvas->width, canvas->height, true, true);
    resize_term(canvas->height, canvas->width);
    erase();
    clearok(curscr, TRUE);
    text_add(&display->frame, text_string(&display->reset));
    display->pen = (Pen){ 0 };
}

const Text *display_render(Display *display, const Canvas *canvas)
{
    text_clear(&display->frame);
    bool changed = !display->shown || display->shown->width != canvas->width ||
                   display->shown->height != canvas->height;
    if (changed)
        display_start_afresh(display, canvas);
    for (int y = 0; y < canvas->height; y++)
        changed |= display_put_row(display, canvas, y);
    if (!changed)
        return &display->frame;
    refresh();
    display_collect(display);
    pen_compact(&display->pen, text_string(&display->written), &display->frame);
    return &display->frame;
}
