/* What one control sequence from a terminal means: a key, or the answer to a question. */
#ifndef TERM_REPORT_H
#define TERM_REPORT_H

#include "term/key.h"

typedef enum {
    REPORT_NONE,  /* nothing that the game uses */
    REPORT_EVENT, /* a key, or a loss of focus */
    REPORT_PASTE_START,
    REPORT_STATUS,     /* the answer to CSI 5n */
    REPORT_ATTRIBUTES, /* the answer to CSI c */
    REPORT_HAS_KITTY_KEYS,
    REPORT_HAS_SOME_KITTY_KEYS, /* it knows the protocol, but will not send every release */
    REPORT_HAS_WIN32_KEYS,
    REPORT_HAS_SYNCHRONIZED_OUTPUT,
    REPORT_LIGHT_BACKGROUND,
} ReportType;

typedef struct {
    ReportType type;
    TermEvent event;
} TermReport;

/* A character that arrived on its own, control codes included. */
TermReport report_from_text(uint32_t text);

/* Each takes what follows the introducer: "1;5D" after ESC [, 'D' after ESC O, "11;rgb:..." */
TermReport report_from_csi(const char *body);
TermReport report_from_ss3(char final);
TermReport report_from_osc(const char *body);

#endif
