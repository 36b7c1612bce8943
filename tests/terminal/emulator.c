#include "terminal/emulator.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    ESC = 0x1B,
    MAX_SEQUENCE = 16,
};

static void emulator_answer(const char *bytes, size_t length, void *context)
{
    Emulator *emulator = context;
    text_add_bytes(&emulator->answers, bytes, length);
}

Emulator *emulator_new(int width, int height, TerminalKind kind, bool light)
{
    Emulator *emulator = memory_new(1, sizeof *emulator);
    *emulator = (Emulator){ .vterm = vterm_new(height, width), .kind = kind, .light = light };
    vterm_set_utf8(emulator->vterm, true);
    vterm_output_set_callback(emulator->vterm, emulator_answer, emulator);
    VTermScreen *screen = vterm_obtain_screen(emulator->vterm);
    vterm_screen_enable_altscreen(screen, true);
    vterm_screen_reset(screen, true);
    return emulator;
}

void emulator_free(Emulator *emulator)
{
    vterm_free(emulator->vterm);
    text_free(&emulator->sequence);
    text_free(&emulator->answers);
    text_free(&emulator->screen);
    free(emulator);
}

void emulator_resize(Emulator *emulator, int width, int height)
{
    vterm_set_size(emulator->vterm, height, width);
}

static bool emulator_saw(const Emulator *emulator, const char *sequence)
{
    return strcmp(text_string(&emulator->sequence), sequence) == 0;
}

static void emulator_track(const Emulator *emulator, const char *on, const char *off, bool *mode)
{
    if (emulator_saw(emulator, on) || emulator_saw(emulator, off))
        *mode = emulator_saw(emulator, on);
}

static void emulator_check_sequence(Emulator *emulator)
{
    Modes *modes = &emulator->modes;
    emulator_track(emulator, "[?1049h", "[?1049l", &modes->alternate_screen);
    emulator_track(emulator, "[?25l", "[?25h", &modes->cursor_hidden);
    emulator_track(emulator, "[?1004h", "[?1004l", &modes->focus_events);
    emulator_track(emulator, "[?2004h", "[?2004l", &modes->bracketed_paste);
    emulator_track(emulator, "[?9001h", "[?9001l", &modes->win32_keys);
    emulator->whole_frames += modes->in_frame && emulator_saw(emulator, "[?2026l");
    emulator_track(emulator, "[?2026h", "[?2026l", &modes->in_frame);
    emulator->frames += emulator_saw(emulator, "[5n");

    int *depth = &modes->kitty_depth[modes->alternate_screen];
    *depth = int_max(0, *depth + emulator_saw(emulator, "[>15u") - emulator_saw(emulator, "[<u"));
    if (emulator->kind == TERMINAL_KITTY && emulator_saw(emulator, "[?u"))
        text_add(&emulator->answers, *depth ? "\x1B[?15u" : "\x1B[?0u");
    if (emulator->kind == TERMINAL_PART_KITTY && emulator_saw(emulator, "[?u"))
        text_add(&emulator->answers, *depth ? "\x1B[?1u" : "\x1B[?0u");
    if (emulator->kind == TERMINAL_KITTY && emulator_saw(emulator, "[?2026$p"))
        text_add(&emulator->answers, "\x1B[?2026;2$y");
    if (emulator->kind == TERMINAL_WIN32 && emulator_saw(emulator, "[?9001$p"))
        text_add(&emulator->answers, "\x1B[?9001;2$y");
    if (emulator_saw(emulator, "]11;?"))
        text_add(&emulator->answers, emulator->light ? "\x1B]11;rgb:ffff/ffff/dddd\x1B\\"
                                                     : "\x1B]11;rgb:1111/1111/1111\a");
}

/* libvterm gets each sequence before the next is looked at, so that answers keep their order. */
const char *emulator_feed(Emulator *emulator, const char *bytes, size_t length)
{
    text_clear(&emulator->answers);
    size_t fed = 0;
    for (size_t i = 0; i < length; i++) {
        emulator->saw_non_ascii |= (unsigned char)bytes[i] > '~';
        emulator->bells += bytes[i] == '\a';
        if (bytes[i] == ESC) {
            fed += vterm_input_write(emulator->vterm, bytes + fed, i - fed);
            text_clear(&emulator->sequence);
        } else if (emulator->sequence.length < MAX_SEQUENCE) {
            text_add_bytes(&emulator->sequence, &bytes[i], 1);
            emulator_check_sequence(emulator);
        }
    }
    vterm_input_write(emulator->vterm, bytes + fed, length - fed);
    return emulator->kind == TERMINAL_MUTE ? "" : text_string(&emulator->answers);
}

KeyProtocol emulator_protocol(const Emulator *emulator)
{
    const Modes *modes = &emulator->modes;
    if (emulator->kind == TERMINAL_KITTY && modes->kitty_depth[modes->alternate_screen] > 0)
        return PROTOCOL_KITTY;
    return emulator->kind == TERMINAL_WIN32 && modes->win32_keys ? PROTOCOL_WIN32 : PROTOCOL_PLAIN;
}

VTermScreenCell emulator_cell(const Emulator *emulator, int x, int y)
{
    VTermScreenCell cell = { .width = 1 };
    vterm_screen_get_cell(vterm_obtain_screen(emulator->vterm), (VTermPos){ y, x }, &cell);
    return cell;
}

const char *emulator_screen(Emulator *emulator)
{
    int width = 0;
    int height = 0;
    vterm_get_size(emulator->vterm, &height, &width);
    text_clear(&emulator->screen);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width;) {
            const VTermScreenCell cell = emulator_cell(emulator, x, y);
            text_add_codepoint(&emulator->screen, cell.chars[0] ? cell.chars[0] : ' ');
            if (cell.chars[0] && cell.chars[1])
                text_add_codepoint(&emulator->screen, cell.chars[1]);
            x += cell.width == 2 ? 2 : 1;
        }
        text_add(&emulator->screen, "\n");
    }
    return text_string(&emulator->screen);
}

int emulator_coloured_cells(const Emulator *emulator)
{
    int width = 0;
    int height = 0;
    int count = 0;
    vterm_get_size(emulator->vterm, &height, &width);
    for (int i = 0; i < width * height; i++) {
        const VTermScreenCell cell = emulator_cell(emulator, i % width, i / width);
        count += !VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) || !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg);
    }
    return count;
}
