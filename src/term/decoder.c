#include "term/decoder.h"

#include "base/text.h"

#include <string.h>

enum {
    ESC = 0x1B,
    MAX_SEQUENCE = 96,
    ABANDON_MS = 2000,  /* a sequence or a paste that stalls this long will not be finished */
    LATE_TAIL_MS = 500, /* how long after a lone ESC the rest of its sequence may still come */
    NEED_MORE = 0,
};

static const char PASTE_END[] = "\x1B[201~";

size_t decoder_room(const Decoder *decoder)
{
    return DECODER_SIZE - 1 - (decoder->end - decoder->start);
}

void decoder_feed(Decoder *decoder, const char *bytes, size_t length, Micros now)
{
    if (length > decoder_room(decoder))
        length = decoder_room(decoder);
    if (length == 0)
        return;
    decoder->end -= decoder->start;
    memmove(decoder->bytes, decoder->bytes + decoder->start, decoder->end);
    decoder->start = 0;

    /* The ESC was no key after all. Put it back, so that "[D" is not read as two more keys. */
    if (decoder->escaped_at && now - decoder->escaped_at < MILLISECONDS(LATE_TAIL_MS) &&
        decoder->end == 0 && length > 1 && bytes[0] == '[')
        decoder->bytes[decoder->end++] = ESC;
    decoder->escaped_at = 0;

    memcpy(decoder->bytes + decoder->end, bytes, length);
    decoder->end += length;
    decoder->bytes[decoder->end] = '\0';
    decoder->arrived = now;
}

/* Each of the cutters below returns the bytes that it used, or NEED_MORE. */

static size_t decoder_cut_paste(Decoder *decoder, const char *bytes, size_t length)
{
    const size_t whole = strlen(PASTE_END);
    if (memcmp(bytes, PASTE_END, length < whole ? length : whole) != 0)
        return 1;
    if (length < whole)
        return NEED_MORE;
    decoder->pasting = false;
    return whole;
}

static size_t decoder_cut_text(const char *bytes, size_t length, TermReport *report)
{
    enum {
        LEAD_OF_2 = 0xC2,
        LEAD_OF_3 = 0xE0,
        LEAD_OF_4 = 0xF0,
        TOP_BITS = 0xC0,
        CONTINUATION = 0x80,
    };
    const unsigned char lead = (unsigned char)bytes[0];
    if (lead < CONTINUATION) {
        *report = report_from_text(lead);
        return 1;
    }
    const size_t whole = 1U + (lead >= LEAD_OF_2) + (lead >= LEAD_OF_3) + (lead >= LEAD_OF_4);
    for (size_t i = 1; i < whole; i++) {
        if (i == length)
            return NEED_MORE;
        if (((unsigned char)bytes[i] & TOP_BITS) != CONTINUATION)
            return i;
    }
    const uint32_t text = utf8_next(&bytes);
    if (text != BROKEN_CODEPOINT)
        *report = report_from_text(text);
    return whole;
}

/* Copies out what follows the two-byte introducer. One that is too long comes out empty. */
static const char *decoder_body(char body[MAX_SEQUENCE], const char *bytes, size_t end)
{
    const size_t length = end - 2 < MAX_SEQUENCE ? end - 2 : 0;
    memcpy(body, bytes + 2, length);
    body[length] = '\0';
    return body;
}

/* A control code breaks a sequence off, so that Ctrl-C always gets through. */
static size_t decoder_cut_csi(const char *bytes, size_t length, TermReport *report)
{
    char body[MAX_SEQUENCE];
    for (size_t i = 2; i < length; i++) {
        if (bytes[i] < ' ' || bytes[i] > '~')
            return i;
        if (bytes[i] >= '@' && (i > 2 || bytes[i] != '[')) {
            *report = report_from_csi(decoder_body(body, bytes, i + 1));
            return i + 1;
        }
    }
    return NEED_MORE;
}

/* It ends with BEL, or with ESC \, which is then cut and dropped as a sequence of its own. */
static size_t decoder_cut_osc(const char *bytes, size_t length, TermReport *report)
{
    char body[MAX_SEQUENCE];
    for (size_t i = 2; i < length; i++) {
        if (bytes[i] == ESC && i + 1 == length)
            return NEED_MORE;
        if ((unsigned char)bytes[i] < ' ') {
            *report = report_from_osc(decoder_body(body, bytes, i));
            return i + (bytes[i] == '\a');
        }
    }
    return NEED_MORE;
}

static bool decoder_has_releases(const Decoder *decoder)
{
    return decoder->protocol != PROTOCOL_PLAIN && !decoder->unproven;
}

/* ESC, ESC O and ESC ] may each be the Escape key. Where releases are reported it has a code. */
static bool decoder_may_be_escape(const Decoder *decoder)
{
    const char *bytes = decoder->bytes + decoder->start;
    const size_t length = decoder->end - decoder->start;
    return !decoder->pasting && !decoder_has_releases(decoder) && length > 0 && bytes[0] == ESC &&
           (length == 1 || (length == 2 && bytes[1] != '['));
}

static size_t decoder_cut_escape(const char *bytes, size_t length, TermReport *report)
{
    if (length == 1 || (length == 2 && (bytes[1] == 'O' || bytes[1] == ']')))
        return NEED_MORE;
    if (bytes[1] == '[')
        return decoder_cut_csi(bytes, length, report);
    if (bytes[1] == ']' && bytes[2] >= '0' && bytes[2] <= '9')
        return decoder_cut_osc(bytes, length, report);
    if (bytes[1] == '\\')
        return 2;
    if (bytes[1] == 'O' && bytes[2] >= '@' && bytes[2] <= '~') {
        *report = report_from_ss3(bytes[2]);
        return 3;
    }
    /* With two people typing, ESC and a letter is more likely two keys than an Alt chord. */
    *report = report_from_text(ESC);
    return 1;
}

Micros decoder_deadline(const Decoder *decoder)
{
    if (decoder_may_be_escape(decoder))
        return decoder->arrived + MILLISECONDS(DECODER_ESCAPE_MS);
    if (decoder->pasting || decoder->start < decoder->end)
        return decoder->arrived + MILLISECONDS(ABANDON_MS);
    return DECODER_NO_DEADLINE;
}

static size_t decoder_give_up(Decoder *decoder, Micros now, TermReport *report)
{
    const char *bytes = decoder->bytes + decoder->start;
    const size_t length = decoder->end - decoder->start;
    if (decoder_may_be_escape(decoder) || (!decoder->pasting && length == 1 && *bytes == ESC)) {
        decoder->escaped_at = length == 1 ? now : 0;
        *report = report_from_text(ESC);
        return 1;
    }
    decoder->pasting = false;
    return length;
}

static size_t decoder_cut(Decoder *decoder, Micros now, TermReport *report)
{
    const char *bytes = decoder->bytes + decoder->start;
    const size_t length = decoder->end - decoder->start;
    size_t used = NEED_MORE;
    if (decoder->pasting)
        used = decoder_cut_paste(decoder, bytes, length);
    else if (length > 0 && bytes[0] == ESC)
        used = decoder_cut_escape(bytes, length, report);
    else if (length > 0)
        used = decoder_cut_text(bytes, length, report);
    if (used == NEED_MORE && (now >= decoder_deadline(decoder) || decoder_room(decoder) == 0))
        used = decoder_give_up(decoder, now, report);
    return used;
}

/* Win32 mode marks no repeats, but only the last key that went down can repeat. */
static void decoder_finish_event(Decoder *decoder, TermEvent *event)
{
    event->time = decoder->arrived;
    decoder->unproven &= event->type != TERM_KEY_RELEASE;
    event->no_release = event->no_release || !decoder_has_releases(decoder);
    if (event->type == TERM_KEY_PRESS && decoder->protocol == PROTOCOL_WIN32 &&
        !event->no_release) {
        if (event->key == decoder->last_down)
            event->type = TERM_KEY_REPEAT;
        decoder->last_down = event->key;
    } else if (event->type == TERM_FOCUS_LOST ||
               (event->type == TERM_KEY_RELEASE && event->key == decoder->last_down)) {
        decoder->last_down = KEYS_NONE;
    }
}

bool decoder_next(Decoder *decoder, Micros now, TermReport *report)
{
    for (;;) {
        *report = (TermReport){ .type = REPORT_NONE };
        const size_t used = decoder_cut(decoder, now, report);
        if (used == NEED_MORE)
            return false;
        decoder->start += used;
        if (report->type == REPORT_EVENT)
            decoder_finish_event(decoder, &report->event);
        if (report->type == REPORT_PASTE_START)
            decoder->pasting = true;
        else if (report->type != REPORT_NONE)
            return true;
    }
}
