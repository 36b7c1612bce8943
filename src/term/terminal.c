#include "term/terminal.h"

#include "base/memory.h"
#include "term/display.h"
#include "term/flow.h"
#include "term/glyph.h"
#include "term/signals.h"
#include "term/tty.h"

#include <errno.h>
#include <langinfo.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

enum {
    MAX_EVENTS = 256,
    PROBE_MS = 1000,
    NOTICE_SIZE = 160,
};

/* Kitty keys, win32 keys, synchronized output and the background colour; then attributes, which
 * all terminals give. The kitty flags are pushed while it asks, since some terminals answer but
 * keep only a few. */
static const char PROBE[] = "\x1B[>15u\x1B[?u\x1B[<u\x1B[?9001$p\x1B[?2026$p\x1B]11;?\x1B\\\x1B[c";

static const char *const PROTOCOL_NAMES[] = { "plain", "kitty", "win32" };

struct Terminal {
    Display *display;
    Canvas *canvas;
    Decoder decoder;
    Flow flow;
    Palette palette;
    KeyProtocol offered;
    bool offered_part; /* of the kitty protocol, without its releases */
    bool synchronized;
    bool answered;
    bool called_dumb;
    bool quitting;
    TermEvent events[MAX_EVENTS];
    int next_event, event_count;
    char name[NAME_SIZE];
    char notice[NOTICE_SIZE];
    bool notice_given;
};

static void terminal_notify(Terminal *terminal, const char *notice)
{
    snprintf(terminal->notice, sizeof terminal->notice, "%s", notice);
    terminal->notice_given = false;
}

static void terminal_use_protocol(Terminal *terminal, KeyProtocol protocol)
{
    terminal->decoder.protocol = protocol;
    tty_use_protocol(protocol);
}

static void terminal_queue(Terminal *terminal, TermEvent event)
{
    if (terminal->event_count < MAX_EVENTS)
        terminal->events[terminal->event_count++] = event;
}

static void terminal_announce(Terminal *terminal, TermEventType type)
{
    terminal_queue(terminal, (TermEvent){ .type = type, .time = clock_now() });
}

static void terminal_quit(Terminal *terminal)
{
    if (!terminal->quitting)
        terminal_announce(terminal, TERM_QUIT);
    terminal->quitting = true;
}

static void terminal_resize(Terminal *terminal)
{
    int width = 0;
    int height = 0;
    tty_size(&width, &height);
    canvas_resize(terminal->canvas, width, height);
    display_forget(terminal->display);
    terminal_announce(terminal, TERM_RESIZE);
}

/* After a stop that could not be caught, the modes are only put in force again. */
static void terminal_suspend(Terminal *terminal, bool stop)
{
    tty_leave();
    if (stop)
        signals_stop_job();
    if (signals_take(SIGNAL_QUIT)) {
        terminal_quit(terminal);
        return;
    }
    tty_enter();
    signals_take(SIGNAL_CONTINUED);
    terminal->decoder =
        (Decoder){ .protocol = terminal->decoder.protocol, .unproven = terminal->decoder.unproven };
    flow_restart(&terminal->flow);
    terminal_resize(terminal);
    terminal_announce(terminal, TERM_RESUMED);
}

/* Without the physical key, a foreign layout's Ctrl-C is just another letter. As plain text it is
 * Ctrl-C again. */
static void terminal_check_layout(Terminal *terminal, const TermEvent *event)
{
    if (terminal->decoder.protocol != PROTOCOL_KITTY || event->no_release ||
        !key_is_foreign_letter(event->key))
        return;
    terminal_use_protocol(terminal, PROTOCOL_PLAIN);
    terminal_notify(terminal, "This terminal does not say where your layout's keys are, so held "
                              "keys are off. Use a Latin layout, or rebind in Settings.");
}

/* In raw mode no key raises a signal, and in held mode none could. */
static void terminal_take_event(Terminal *terminal, TermEvent event)
{
    terminal_check_layout(terminal, &event);
    if (key_is_ctrl(&event, 'c'))
        terminal_quit(terminal);
    else if (key_is_ctrl(&event, 'z'))
        terminal_suspend(terminal, true);
    else if (key_is_ctrl(&event, 'l'))
        display_forget(terminal->display);
    else
        terminal_queue(terminal, event);
}

static void terminal_take_report(Terminal *terminal, const TermReport *report, Micros now)
{
    switch (report->type) {
    case REPORT_EVENT:
        terminal_take_event(terminal, report->event);
        break;
    case REPORT_STATUS:
        flow_status_arrived(&terminal->flow, now);
        break;
    case REPORT_ATTRIBUTES:
        terminal->answered = true;
        tty_expect_answers();
        flow_attributes_arrived(&terminal->flow);
        break;
    case REPORT_HAS_KITTY_KEYS:
        terminal->offered = PROTOCOL_KITTY;
        break;
    case REPORT_HAS_SOME_KITTY_KEYS:
        terminal->offered_part = true;
        break;
    case REPORT_HAS_WIN32_KEYS:
        if (terminal->offered == PROTOCOL_PLAIN)
            terminal->offered = PROTOCOL_WIN32;
        break;
    case REPORT_HAS_SYNCHRONIZED_OUTPUT:
        terminal->synchronized = true;
        break;
    case REPORT_LIGHT_BACKGROUND:
        terminal->palette.light = true;
        break;
    default:
        break;
    }
}

static void terminal_decode(Terminal *terminal)
{
    const Micros now = clock_now();
    TermReport report;
    while (terminal->event_count < MAX_EVENTS && decoder_next(&terminal->decoder, now, &report))
        terminal_take_report(terminal, &report, now);
}

static void terminal_read(Terminal *terminal)
{
    char bytes[DECODER_SIZE];
    const size_t room = decoder_room(&terminal->decoder);
    const ssize_t length = room > 0 ? read(STDIN_FILENO, bytes, room) : 0;
    if (length > 0)
        decoder_feed(&terminal->decoder, bytes, (size_t)length, clock_now());
    else if (room > 0 && (length == 0 || (errno != EINTR && errno != EAGAIN)))
        terminal_quit(terminal);
}

static void terminal_take_signals(Terminal *terminal)
{
    signals_drain();
    if (signals_take(SIGNAL_QUIT))
        terminal_quit(terminal);
    if (signals_take(SIGNAL_RESIZE))
        terminal_resize(terminal);
    const bool stop = signals_take(SIGNAL_SUSPEND);
    if ((stop || signals_take(SIGNAL_CONTINUED)) && !terminal->quitting)
        terminal_suspend(terminal, stop);
}

/* With select, since macOS's poll does not work on a terminal. */
static void terminal_poll(Terminal *terminal, Micros deadline, int extra_fd)
{
    fd_set readable;
    fd_set writable;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    FD_SET(STDIN_FILENO, &readable);
    FD_SET(signals_fd(), &readable);
    if (extra_fd != NONE)
        FD_SET(extra_fd, &readable);
    if (tty_has_backlog())
        FD_SET(tty_output_fd(), &writable);
    const int highest = int_max(int_max(signals_fd(), tty_output_fd()), extra_fd);
    if (decoder_deadline(&terminal->decoder) < deadline)
        deadline = decoder_deadline(&terminal->decoder);
    const Micros now = clock_now();
    const Micros wait = deadline > now && !terminal->quitting ? deadline - now : 0;
    const struct timespec timeout = clock_span(wait);
    const int ready = pselect(highest + 1, &readable, &writable, NULL, &timeout, NULL);

    if (ready > 0 && FD_ISSET(STDIN_FILENO, &readable))
        terminal_read(terminal);
    if (ready < 0 || FD_ISSET(signals_fd(), &readable))
        terminal_take_signals(terminal);
    if (!tty_flush())
        terminal_quit(terminal);
    terminal_decode(terminal);
}

void terminal_wait(Terminal *terminal, Micros deadline, int extra_fd)
{
    terminal_poll(terminal, terminal->next_event < terminal->event_count ? 0 : deadline, extra_fd);
}

bool terminal_next_event(Terminal *terminal, TermEvent *event)
{
    if (terminal->next_event == terminal->event_count) {
        terminal->next_event = terminal->event_count = 0;
        terminal_decode(terminal);
    }
    if (terminal->next_event == terminal->event_count)
        return false;
    *event = terminal->events[terminal->next_event++];
    return true;
}

static bool terminal_try_entry(Terminal *terminal, const char *name)
{
    text_clean(terminal->name, sizeof terminal->name, name);
    terminal->display = display_open(name);
    return terminal->display != NULL;
}

/* A name that is not known here most likely belongs to a new terminal, and those follow xterm. */
static bool terminal_find_entry(Terminal *terminal)
{
    const char *name = getenv("TERM");
    const bool named = name && *name;
    if (named && terminal_try_entry(terminal, name))
        return true;
    char asked[NAME_SIZE];
    text_clean(asked, sizeof asked, named ? name : "");
    terminal->called_dumb = named && display_is_known(name);
    if ((terminal->called_dumb || !terminal_try_entry(terminal, "xterm-256color")) &&
        !terminal_try_entry(terminal, "vt100"))
        return false;
    if (named)
        snprintf(terminal->notice, sizeof terminal->notice, "TERM=%s %s; using %s", asked,
                 terminal->called_dumb ? "cannot draw" : "is unknown here", terminal->name);
    else
        snprintf(terminal->notice, sizeof terminal->notice, "TERM is not set; using %s",
                 terminal->name);
    return true;
}

static void terminal_probe(Terminal *terminal)
{
    const Micros start = clock_now();
    const Micros deadline = start + MILLISECONDS(PROBE_MS);
    tty_write_string(flow_after_frame(&terminal->flow, start));
    tty_write_string(PROBE);
    while (!terminal->answered && !terminal->quitting && terminal->event_count < MAX_EVENTS &&
           clock_now() < deadline)
        terminal_poll(terminal, deadline, NONE);
}

static void terminal_choose_keys(Terminal *terminal, KeyMode wanted)
{
    const bool offered = terminal->offered != PROTOCOL_PLAIN;
    if (offered && (wanted == KEY_MODE_HELD || wanted == KEY_MODE_AUTO)) {
        terminal_use_protocol(terminal, terminal->offered);
    } else if (wanted == KEY_MODE_HELD) {
        terminal_notify(terminal,
                        "This terminal did not offer key releases; keys are taps until one comes");
        terminal->decoder.unproven = true;
        terminal_use_protocol(terminal, PROTOCOL_KITTY);
    } else if (wanted == KEY_MODE_AUTO && terminal->offered_part) {
        terminal_notify(terminal, "This terminal has the kitty keyboard protocol without its key "
                                  "releases, so held keys are off");
    }
}

/* Returns NULL, or why it failed. */
static const char *terminal_start(Terminal *terminal, KeyMode wanted)
{
    if (!terminal_find_entry(terminal))
        return "found no terminal description to draw with; install terminfo (ncurses-base)";
    int width = 0;
    int height = 0;
    tty_size(&width, &height);
    terminal->canvas = canvas_new(width, height, strcmp(nl_langinfo(CODESET), "UTF-8") == 0, false);

    tty_open(display_enter_string(terminal->display), display_leave_string(terminal->display));
    tty_enter();
    terminal_probe(terminal);
    if (terminal->called_dumb && !terminal->answered)
        return "this terminal cannot move its cursor; use another, or set TERM to its real name";
    terminal->palette = display_choose_palette(terminal->display, terminal->palette.light);
    terminal->canvas->colour = terminal->palette.colours > 0;
    terminal->canvas->rich = terminal->palette.colours == PALETTE_FULL;
    terminal_choose_keys(terminal, wanted);
    return NULL;
}

Terminal *terminal_open(KeyMode wanted, const char **error)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        *error = "this needs a terminal for input and output; over SSH, connect with `ssh -t`";
        return NULL;
    }
    glyph_use_locale();
    if (!signals_open()) {
        *error = "too many files are open";
        return NULL;
    }
    Terminal *terminal = memory_new(1, sizeof *terminal);
    atexit(tty_leave);
    *error = terminal_start(terminal, wanted);
    if (!*error)
        return terminal;
    terminal_close(terminal);
    return NULL;
}

void terminal_close(Terminal *terminal)
{
    if (!terminal)
        return;
    if (terminal->canvas)
        tty_close();
    if (terminal->display)
        display_close(terminal->display);
    signals_close();
    canvas_free(terminal->canvas);
    free(terminal);
}

bool terminal_may_draw(Terminal *terminal)
{
    return !terminal->quitting && !tty_has_backlog() && flow_may_draw(&terminal->flow, clock_now());
}

size_t terminal_present(Terminal *terminal)
{
    const Text *frame = display_render(terminal->display, terminal->canvas);
    if (frame->length == 0 || terminal->quitting)
        return 0;
    tty_write_string(terminal->synchronized ? TTY_FRAME_BEGIN : "");
    tty_write(frame->bytes, frame->length);
    tty_write_string(terminal->synchronized ? TTY_FRAME_END : "");
    tty_write_string(flow_after_frame(&terminal->flow, clock_now()));
    if (!tty_flush())
        terminal_quit(terminal);
    return frame->length;
}

void terminal_bell(Terminal *terminal)
{
    if (!terminal->quitting && !tty_has_backlog())
        tty_write_string("\a");
}

bool terminal_has_releases(const Terminal *terminal)
{
    return terminal->decoder.protocol != PROTOCOL_PLAIN;
}

const char *terminal_take_notice(Terminal *terminal)
{
    const bool fresh = terminal->notice[0] && !terminal->notice_given;
    terminal->notice_given = true;
    return fresh ? terminal->notice : NULL;
}

Canvas *terminal_canvas(Terminal *terminal)
{
    return terminal->canvas;
}

bool terminal_quitting(const Terminal *terminal)
{
    return terminal->quitting;
}

TerminalInfo terminal_info(const Terminal *terminal)
{
    return (TerminalInfo){
        .name = terminal->name,
        .protocol = PROTOCOL_NAMES[terminal->offered],
        .colours = terminal->palette.colours,
        .light = terminal->palette.light,
        .round_trip = terminal->flow.answers ? terminal->flow.round_trip : NONE,
    };
}
