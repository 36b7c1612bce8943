/* A terminal's bytes. The first byte picks the protocol, and how the rest is split and delayed. */
#include "base/rng.h"
#include "fuzz/fuzz.h"
#include "term/decoder.h"
#include "term/keyboard.h"

static bool keys_drain(Decoder *decoder, Keyboard *keyboard, Micros now)
{
    bool any = false;
    TermReport report;
    for (int count = 0; decoder_next(decoder, now, &report); count++) {
        fuzz_require(count <= 2 * DECODER_SIZE, "every report uses up bytes");
        if (report.type != REPORT_EVENT)
            continue;
        any = true;
        keyboard_event(keyboard, &report.event);
        key_label(key_typed(&report.event));
        key_name(report.event.key);
    }
    keyboard_update(keyboard, now);
    for (int player = 0; player < MAX_SEATS; player++)
        stick_take(&keyboard->sticks[player]);
    return any;
}

bool fuzz_keys(const Text *input)
{
    const unsigned first = (unsigned char)input->bytes[0];
    const Bindings bindings = bindings_default();
    Decoder decoder = { .protocol = (KeyProtocol)(first % 3) };
    Keyboard keyboard;
    const KeyMode plain = first % 2 ? KEY_MODE_LATCHED : KEY_MODE_TAP;
    keyboard_init(&keyboard, &bindings, decoder.protocol == PROTOCOL_PLAIN ? plain : KEY_MODE_HELD);
    Rng rng = rng_stream(first, 0);
    Micros now = 1;
    bool any = false;
    for (size_t at = 1; at < input->length;) {
        const int wanted = first & 0x80 ? 1 + rng_below(&rng, 8) : DECODER_SIZE;
        const size_t length = (size_t)int_min(int_min(wanted, (int)decoder_room(&decoder)),
                                              (int)(input->length - at));
        fuzz_require(length > 0, "a drained decoder has room");
        decoder_feed(&decoder, input->bytes + at, length, now);
        at += length;
        now += MILLISECONDS(rng_below(&rng, DECODER_ESCAPE_MS + 5));
        any |= keys_drain(&decoder, &keyboard, now);
    }
    any |= keys_drain(&decoder, &keyboard, now + MILLISECONDS(60000));
    fuzz_require(decoder_deadline(&decoder) > now + MILLISECONDS(60000),
                 "a drained decoder asks for no time that has passed");
    return any;
}
