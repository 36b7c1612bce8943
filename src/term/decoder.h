/* Cuts a terminal's bytes into reports, however they were split on the way. It never waits. */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include "term/report.h"

enum {
    DECODER_SIZE = 4096,
    DECODER_ESCAPE_MS = 30, /* an ESC that nothing follows for this long is the Escape key */
};

#define DECODER_NO_DEADLINE INT64_MAX

typedef enum {
    PROTOCOL_PLAIN, /* no key releases */
    PROTOCOL_KITTY,
    PROTOCOL_WIN32,
} KeyProtocol;

/* Start from `= { 0 }`. */
typedef struct {
    KeyProtocol protocol; /* the one that the terminal was asked for */
    bool unproven;        /* it did not offer that one, and has sent no release yet */

    char bytes[DECODER_SIZE + 1];
    size_t start, end;
    Micros arrived;    /* when the latest bytes did */
    Micros escaped_at; /* when a lone ESC was taken for the key, or 0 */
    bool pasting;
    Key last_down;
} Decoder;

/* The most that decoder_feed will take. */
size_t decoder_room(const Decoder *decoder);
void decoder_feed(Decoder *decoder, const char *bytes, size_t length, Micros now);

/* False when it needs more bytes, or more time. */
bool decoder_next(Decoder *decoder, Micros now, TermReport *report);

/* When to call decoder_next again, even if no more bytes come. */
Micros decoder_deadline(const Decoder *decoder);

#endif
