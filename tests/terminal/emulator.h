/* A terminal for tests: libvterm's screen, with the keyboard protocols that libvterm lacks. */
#ifndef TESTS_TERMINAL_EMULATOR_H
#define TESTS_TERMINAL_EMULATOR_H

#include "base/text.h"
#include "term/decoder.h"

#include <vterm.h>

typedef enum {
    TERMINAL_PLAIN,
    TERMINAL_KITTY,
    TERMINAL_WIN32,
    TERMINAL_PART_KITTY, /* answers for the protocol but keeps only its first flag, as zellij does
                          */
    TERMINAL_MUTE,       /* plain, and it answers no question */
} TerminalKind;

typedef struct {
    bool alternate_screen, cursor_hidden, focus_events, bracketed_paste, win32_keys, in_frame;
    int kitty_depth[2]; /* on the main screen, and on the alternate one */
} Modes;

typedef struct {
    VTerm *vterm;
    TerminalKind kind;
    bool light;
    Modes modes;
    int bells;
    int frames;         /* status queries, of which the game sends one after each frame */
    int whole_frames;   /* those sent as synchronized output, which only TERMINAL_KITTY offers */
    bool saw_non_ascii; /* in any byte so far */
    Text sequence, answers, screen;
} Emulator;

Emulator *emulator_new(int width, int height, TerminalKind kind, bool light);
void emulator_free(Emulator *emulator);
void emulator_resize(Emulator *emulator, int width, int height);

/* Takes a program's output, and returns the answers to send back. */
const char *emulator_feed(Emulator *emulator, const char *bytes, size_t length);

/* How it would send a key now. */
KeyProtocol emulator_protocol(const Emulator *emulator);

const char *emulator_screen(Emulator *emulator);
VTermScreenCell emulator_cell(const Emulator *emulator, int x, int y);

/* How many cells have a colour of their own. */
int emulator_coloured_cells(const Emulator *emulator);

#endif
