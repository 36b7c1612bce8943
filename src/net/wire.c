#include "net/wire.h"

#include "base/bytes.h"
#include "net/rollback.h"

#include <string.h>

/* A run of equal inputs is one byte, for its length and the fields that changed, then those. */
enum {
    RUN_HELD = 1,
    RUN_PRESSED = 2,
    RUN_AIM = 4,
    RUN_SHIFT = 3,
    LONGEST_RUN = 32,
};

/* Each layout below is written once, and serves to read and to write. */
typedef struct {
    Text *out; /* NULL when reading */
    ByteReader in;
    bool bad;
} Wire;

static void wire_bits(Wire *wire, uint64_t *value, int size)
{
    if (wire->out)
        bytes_put(wire->out, *value, size);
    else
        *value = bytes_take(&wire->in, size);
}

/* As its distance from `low`, in as few bytes as the range needs. */
static void wire_number(Wire *wire, int32_t *value, int32_t low, int32_t high)
{
    const uint64_t range = (uint64_t)(high - low);
    int size = 1;
    while (range >> (8 * size))
        size++;
    uint64_t bits = wire->out ? (uint64_t)(*value - low) : 0;
    wire_bits(wire, &bits, size);
    wire->bad |= bits > range;
    if (!wire->out)
        *value = bits > range ? low : low + (int32_t)bits;
}

static void wire_tick(Wire *wire, Ticks *tick)
{
    wire_number(wire, tick, 0, WIRE_MAX_TICKS + ROLLBACK_MAX_AHEAD);
}

static void wire_rest(Wire *wire, Blob *blob, size_t limit)
{
    if (wire->out) {
        text_add_bytes(wire->out, blob->bytes, blob->size);
        return;
    }
    blob->bytes = wire->in.at;
    blob->size = wire->in.left;
    wire->in.left = 0;
    wire->bad |= blob->size == 0 || blob->size > limit;
}

bool wire_same_versions(Versions versions)
{
    return versions.protocol == PROTOCOL_VERSION && versions.engine == ENGINE_VERSION;
}

/* Returns whether the rest of the message is of this protocol. */
static bool wire_versions(Wire *wire, Versions *versions)
{
    static const uint64_t MAGIC = 0x474E4952; /* "RING" */
    uint64_t magic = MAGIC;
    wire_bits(wire, &magic, 4);
    wire->bad |= magic != MAGIC;
    wire_number(wire, &versions->protocol, 0, UINT16_MAX);
    wire_number(wire, &versions->engine, 0, UINT16_MAX);
    if (!wire_same_versions(*versions))
        wire->in.left = 0;
    return wire_same_versions(*versions);
}

static void wire_hello(Wire *wire, Hello *hello)
{
    if (!wire_versions(wire, &hello->versions))
        return;
    wire_number(wire, &hello->watches, 0, 1);
    wire_bits(wire, &hello->data_hash, 8);
    for (int i = 0; i < WIRE_CODE_SIZE - 1; i++) {
        int32_t letter = (unsigned char)hello->code[i];
        wire_number(wire, &letter, 0, UINT8_MAX);
        hello->code[i] = (char)letter;
    }
}

static void wire_bye(Wire *wire, Bye *bye)
{
    if (!wire_versions(wire, &bye->versions))
        return;
    wire_number(wire, &bye->reason, 0, BYE_REASON_COUNT - 1);
    wire_number(wire, &bye->seat, NONE, MAX_SEATS - 1);
    wire_tick(wire, &bye->tick);
}

static void wire_welcome(Wire *wire, Welcome *welcome)
{
    if (!wire_versions(wire, &welcome->versions))
        return;
    wire_number(wire, &welcome->seat_count, 2, MAX_SEATS);
    wire_number(wire, &welcome->seat, NONE, welcome->seat_count - 1);
    wire->bad |= welcome->seat == 0;
    wire_number(wire, &welcome->fight, 0, WIRE_MAX_FIGHTS);
    wire_number(wire, &welcome->data_size, 0, MAX_BUNDLE_BYTES);
    wire_bits(wire, &welcome->rules_hash, 8);
}

static void wire_start(Wire *wire, Start *start)
{
    wire_number(wire, &start->fight, 1, WIRE_MAX_FIGHTS);
    wire_bits(wire, &start->seed, 8);
    wire_number(wire, &start->delay, 0, ROLLBACK_MAX_DELAY);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        wire_number(wire, &start->kinds[seat], 0, MAX_KINDS - 1);
        wire_number(wire, &start->teams[seat], 0, MAX_SEATS);
    }
}

static void wire_lobby(Wire *wire, Lobby *lobby)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        wire_number(wire, &lobby->seats[seat].state, SEAT_EMPTY, SEAT_READY);
        wire_number(wire, &lobby->seats[seat].kind, 0, MAX_KINDS - 1);
        wire_number(wire, &lobby->seats[seat].team, 0, MAX_SEATS);
        wire_number(wire, &lobby->seats[seat].ping, 0, WIRE_MAX_PING);
        wire_number(wire, &lobby->matches_won[seat], 0, WIRE_MAX_FIGHTS);
    }
    wire_number(wire, &lobby->watchers, 0, WIRE_MAX_WATCHERS);
}

static void wire_choice(Wire *wire, SeatChoice *choice)
{
    wire_number(wire, &choice->received, 0, MAX_BUNDLE_BYTES);
    wire_number(wire, &choice->loaded, 0, 1);
    wire_number(wire, &choice->kind, 0, MAX_KINDS - 1);
    wire_number(wire, &choice->ready_for, 0, WIRE_MAX_FIGHTS + 1);
}

static int32_t wire_run_head(const Input *inputs, int count, Input before)
{
    int length = 1;
    while (length < int_min(count, LONGEST_RUN) &&
           memcmp(&inputs[length], inputs, sizeof(Input)) == 0)
        length++;
    return (length - 1) << RUN_SHIFT | (inputs->held != before.held ? RUN_HELD : 0) |
           (inputs->pressed != before.pressed ? RUN_PRESSED : 0) |
           (inputs->aim != before.aim ? RUN_AIM : 0);
}

static Input wire_input(Wire *wire, int32_t head, Input input)
{
    int32_t held = input.held;
    int32_t pressed = input.pressed;
    int32_t aim = input.aim;
    if (head & RUN_HELD)
        wire_number(wire, &held, 0, ALL_BUTTONS);
    if (head & RUN_PRESSED)
        wire_number(wire, &pressed, 0, ALL_BUTTONS);
    if (head & RUN_AIM)
        wire_number(wire, &aim, INT16_MIN, INT16_MAX);
    return (Input){ (Buttons)held, (Buttons)pressed, (int16_t)aim };
}

static void wire_run(Wire *wire, InputRun *run)
{
    wire_tick(wire, &run->known);
    wire_number(wire, &run->count, 0, WIRE_MAX_INPUTS);
    if (run->count > 0)
        wire_tick(wire, &run->first);
    Input input = { 0 };
    for (int at = 0; at < run->count;) {
        int32_t head = wire->out ? wire_run_head(&run->inputs[at], run->count - at, input) : 0;
        wire_number(wire, &head, 0, UINT8_MAX);
        input = wire_input(wire, head, wire->out ? run->inputs[at] : input);
        const int end = at + (head >> RUN_SHIFT) + 1;
        wire->bad |= end > run->count;
        while (at < int_min(end, run->count))
            run->inputs[at++] = input;
    }
}

static void wire_inputs(Wire *wire, Inputs *inputs)
{
    wire_number(wire, &inputs->fight, 1, WIRE_MAX_FIGHTS);
    wire_tick(wire, &inputs->position);
    wire_number(wire, &inputs->advantage, INT8_MIN, INT8_MAX);
    wire_number(wire, &inputs->seat_count, 2, MAX_SEATS);
    for (int seat = 0; seat < inputs->seat_count; seat++)
        wire_run(wire, &inputs->runs[seat]);
    wire_tick(wire, &inputs->agreed);
    wire_number(wire, &inputs->hash_count, 0, WIRE_MAX_HASHES);
    if (inputs->hash_count > 0)
        wire_tick(wire, &inputs->first_hash);
    for (int i = 0; i < inputs->hash_count; i++) {
        uint64_t hash = inputs->hashes[i];
        wire_bits(wire, &hash, 4);
        inputs->hashes[i] = (uint32_t)hash;
    }
}

static void wire_message(Wire *wire, Message *message)
{
    wire_number(wire, &message->type, 0, MESSAGE_TYPE_COUNT - 1);
    if (message->type >= MESSAGE_LOBBY) {
        wire_number(wire, &message->stamp, 0, UINT16_MAX);
        wire_number(wire, &message->echo, NONE, UINT16_MAX);
    }
    switch (message->type) {
    case MESSAGE_HELLO:
        wire_hello(wire, &message->hello);
        break;
    case MESSAGE_BYE:
        wire_bye(wire, &message->bye);
        break;
    case MESSAGE_WELCOME:
        wire_welcome(wire, &message->welcome);
        break;
    case MESSAGE_PIECE:
        wire_rest(wire, &message->blob, WIRE_PIECE_BYTES);
        break;
    case MESSAGE_START:
        wire_start(wire, &message->start);
        break;
    case MESSAGE_WORLD:
        wire_number(wire, &message->blob.fight, 1, WIRE_MAX_FIGHTS);
        wire_tick(wire, &message->blob.tick);
        wire_rest(wire, &message->blob, WORLD_PACKED_MAX);
        break;
    case MESSAGE_LOBBY:
        wire_lobby(wire, &message->lobby);
        break;
    case MESSAGE_CHOICE:
        wire_choice(wire, &message->choice);
        break;
    default:
        wire_inputs(wire, &message->inputs);
    }
}

void wire_write(Message *message, Text *bytes)
{
    text_clear(bytes);
    wire_message(&(Wire){ .out = bytes }, message);
}

bool wire_read(const void *bytes, size_t size, Message *message)
{
    Wire wire = { .in = { bytes, size, false } };
    memset(message, 0, sizeof *message);
    wire_message(&wire, message);
    return !wire.bad && !wire.in.overrun && wire.in.left == 0;
}
