#include "support/hands.h"

#include "support/typist.h"
#include "ui/seating.h"

Hands *hands_new(KeyMode mode)
{
    static Hands hands;
    const Bindings bindings = bindings_default();
    hands = (Hands){ .delay_ms = 660, .repeat_ms = 40, .now = MICROS_PER_SECOND };
    hands.decoder.protocol = mode == KEY_MODE_HELD ? PROTOCOL_KITTY : PROTOCOL_PLAIN;
    keyboard_init(&hands.keyboard, &bindings, mode);
    return &hands;
}

static void hands_send(Hands *hands, Key key, TermEventType type, Micros time)
{
    Text bytes = { 0 };
    typist_encode(&bytes, hands->decoder.protocol, key, type);
    decoder_feed(&hands->decoder, text_string(&bytes), bytes.length, time);
    text_free(&bytes);
    for (TermReport report; decoder_next(&hands->decoder, time, &report);)
        keyboard_event(&hands->keyboard, &report.event);
}

void hands_press(Hands *hands, int player, int control)
{
    hands->repeating = hands->keyboard.bindings.keys[player][control];
    hands->next_repeat = hands->now + MILLISECONDS(hands->delay_ms);
    hands_send(hands, hands->repeating, TERM_KEY_PRESS, hands->now);
}

void hands_release(Hands *hands, int player, int control)
{
    const Key key = hands->keyboard.bindings.keys[player][control];
    if (key == hands->repeating)
        hands->repeating = KEYS_NONE;
    hands_send(hands, key, TERM_KEY_RELEASE, hands->now);
}

void hands_tap(Hands *hands, int player, int control)
{
    hands_press(hands, player, control);
    hands_release(hands, player, control);
}

void hands_take(Hands *hands, const Rules *rules, const World *world, Input inputs[MAX_SEATS])
{
    keyboard_update(&hands->keyboard, hands->now);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        inputs[seat] = (Input){ 0 };
        if (seat < world->seat_count)
            inputs[seat] =
                seating_steer(&hands->keyboard.sticks[seat], rules, &world->fighters[seat]);
    }
    hands->now += MICROS_PER_SECOND / TICKS_PER_SECOND + 1;
    for (; hands->repeating != KEYS_NONE && hands->next_repeat <= hands->now;
         hands->next_repeat += MILLISECONDS(hands->repeat_ms))
        hands_send(hands, hands->repeating, TERM_KEY_REPEAT, hands->next_repeat);
}

void hands_play(Hands *hands, Spar *spar, Ticks ticks)
{
    for (Ticks tick = 0; tick < ticks; tick++) {
        hands_take(hands, spar->rules, &spar->world, spar->script[spar->world.tick]);
        spar_run_to(spar, spar->world.tick);
    }
}
