#include "net/address.h"
#include "net/wire.h"
#include "support/problems.h"
#include "support/test.h"

#include <string.h>

/* Protocol 1, laid out by hand. */
static const unsigned char INPUTS[] = {
    8,    0x34, 0x12, 0,    0,    0,      /* type, stamp, no echo */
    0,    0,    12,   0,    0,    126,    /* fight 1, position 12, advantage -2 */
    0,    9,    0,    0,    0,            /* two seats; the first has 9 known and none sent */
    14,   0,    0,    4,    10,   0,   0, /* the second has 14 known, and 4 sent from tick 10 */
    0x11, 2,    0,                        /* three that hold right */
    0x06, 0x40, 0,    0xFF, 0x7F,         /* one that presses a1 and aims at -1 */
    7,    0,    0,    1,    8,    0,   0, /* 7 hashes agreed; one sent, of tick 8 */
    0xEF, 0xBE, 0xAD, 0xDE,
};

TEST(a_packet_of_inputs_has_the_documented_bytes)
{
    Message message;
    Text bytes = { 0 };
    ck_assert(wire_read(INPUTS, sizeof INPUTS, &message));
    const Inputs *inputs = &message.inputs;
    const InputRun *run = &inputs->runs[1];
    ck_assert(message.stamp == 0x1234 && message.echo == NONE && inputs->advantage == -2);
    ck_assert(run->first == 10 && run->count == 4 && inputs->hashes[0] == 0xDEADBEEF);
    ck_assert(run->inputs[2].held == BUTTON_BIT(BUTTON_RIGHT) && run->inputs[2].pressed == 0);
    ck_assert(run->inputs[3].pressed == BUTTON_BIT(BUTTON_A1) && run->inputs[3].aim == -1);
    wire_write(&message, &bytes);
    ck_assert_uint_eq(bytes.length, sizeof INPUTS);
    ck_assert_mem_eq(bytes.bytes, INPUTS, sizeof INPUTS);
    text_free(&bytes);
}

TEST(a_packet_that_is_short_or_out_of_range_is_refused)
{
    static const unsigned char FAULTS[][2] = {
        { 0, 9 }, { 12, 3 }, { 20, 241 }, { 24, 0x21 }, { 26, 0x10 }, { 10, 0xFF }, { 35, 2 },
    };
    Message message;
    for (size_t size = 0; size < sizeof INPUTS; size++)
        ck_assert(!wire_read(INPUTS, size, &message));
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        unsigned char bytes[sizeof INPUTS];
        memcpy(bytes, INPUTS, sizeof bytes);
        bytes[FAULTS[i][0]] = FAULTS[i][1];
        ck_assert_msg(!wire_read(bytes, sizeof bytes, &message), "fault %d", i);
    }
}

TEST(the_versions_of_any_later_protocol_can_be_read)
{
    static const char HELLO[] = "\0RING\x07\0\x09\0and whatever it sends";
    Message message;
    ck_assert(wire_read(HELLO, sizeof HELLO, &message));
    ck_assert(message.hello.versions.protocol == 7 && message.hello.versions.engine == 9);
}

static const char *const ADDRESSES[][2] = {
    { "10.0.0.2", "10.0.0.2:7464" }, { " gym.example:80\n", "gym.example:80" },
    { "::1", "IPv4 only" },          { "[fe80::1]:7464", "IPv4 only" },
    { "", "not an address" },        { "300.1.1.1", "not an address" },
    { "7464", "not an address" },    { "udp://gym:1", "not an address" },
    { "a b", "not an address" },     { "gym:0", "not a port" },
    { "gym:65536", "not a port" },   { "gym:", "not a port" },
};

TEST_EACH(an_address_is_read_or_refused_in_plain_words, COUNT_OF(ADDRESSES))
{
    static Problems problems;
    Address address = { .port = DEFAULT_PORT };
    char text[ADDRESS_TEXT_SIZE];
    problems_clear(&problems);
    if (address_parse(ADDRESSES[row][0], &address, &problems))
        ck_assert_str_eq(address_format(&address, text), ADDRESSES[row][1]);
    else
        assert_problem(&problems, ADDRESSES[row][1]);
}
