/* Packets, divided as fuzz_next_part does. The first byte picks who gets them, and when: before
 * the handshake, in the lobby, in a fight or after it. Honest traffic goes on around them. */
#include "base/encoding.h"
#include "base/text.h"
#include "fuzz/exercise.h"
#include "fuzz/fuzz.h"
#include "support/mesh.h"

enum {
    MAX_PACKETS = 64,
    BETWEEN_MS = 20
};

static const GameData *net_data(void)
{
    static const GameData *data;
    static const char *const SETS[] = { "match.rounds_to_win=1", "match.round_seconds=1",
                                        "match.countdown_ticks=0", "match.round_pause_ticks=10" };
    if (data)
        return data;
    Sources sources = { 0 };
    exercise_add_frozen(&sources, "dragon sapper");
    for (int i = 0; i < COUNT_OF(SETS); i++)
        sources_add_set(&sources, SETS[i], fuzz_problems());
    data = game_data_from_sources(&sources, fuzz_problems());
    fuzz_require(data != NULL, "a short match can be set");
    return data;
}

bool fuzz_net(const Text *input)
{
    static const int WAITS_MS[] = { 0, 200, 1000, 2500 };
    const unsigned first = (unsigned char)input->bytes[0];
    const unsigned who = first % 4; /* the host from its guest or its spectator, or those two */
    Mesh *mesh = mesh_new(net_data(), (RoomOptions){ .seat_count = 2, .delay = NONE }, 1);
    for (Role role = ROLE_GUEST; role <= ROLE_WATCHER; role++)
        mesh_join(mesh, net_data(), (RoomOptions){ .role = role, .delay = NONE }, (Weather){ 0 });
    for (int i = 0; i < mesh->count; i++)
        mesh->nodes[i].fights = 2;
    mesh_run(mesh, WAITS_MS[first / 4 % 4]);

    Room *room = mesh->nodes[who < 2 ? 0 : who - 1].room;
    Text packet = { 0 };
    size_t at = 1;
    for (int i = 0; i < MAX_PACKETS && fuzz_next_part(input, &at, &packet); i++) {
        room_received(room, who == 1, text_string(&packet), packet.length, mesh->now / 1000);
        mesh_run(mesh, BETWEEN_MS);
    }
    mesh_run(mesh, 10 * BETWEEN_MS);
    for (const char *letter = room->ending; *letter;)
        fuzz_require(utf8_is_printable(utf8_next(&letter)), "messages are plain text");
    Snapshot snapshot;
    if (room->match)
        rollback_snapshot(&room->rollback, &snapshot);
    const bool accepted = room->tally.dropped == 0;
    text_free(&packet);
    mesh_free(mesh);
    return accepted;
}
