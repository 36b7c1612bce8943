#include "support/mesh.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    MILLI = 1000,
    TICK_MICROS = 16667,
    DRIFT_MICROS = 8, /* clocks differ by up to a thousandth */
    HOUR_MS = 3600 * 1000,
};

static bool mesh_chance(Mesh *mesh, int percent)
{
    return rng_below(&mesh->rng, 100) < percent;
}

static void mesh_post(Mesh *mesh, const Node *from, const Node *to, int64_t due, const Text *bytes)
{
    mesh->parcels =
        memory_grow(mesh->parcels, mesh->parcel_count, &mesh->parcel_capacity, sizeof(Parcel));
    int at = mesh->parcel_count++;
    for (; at > 0 && mesh->parcels[at - 1].due > due; at--)
        mesh->parcels[at] = mesh->parcels[at - 1];
    mesh->parcels[at] = (Parcel){ due, from->index, to->index, { 0 } };
    text_add_bytes(&mesh->parcels[at].bytes, text_string(bytes), bytes->length);
}

static int64_t mesh_arrival(Mesh *mesh, const Weather *weather)
{
    const int jitter = rng_below(&mesh->rng, 2 * weather->jitter * MILLI + 1);
    return mesh->now +
           int_max(weather->round_trip * MILLI / 2 + jitter - weather->jitter * MILLI, 0);
}

/* A reliable message that is lost comes later, and holds up those behind it. */
static void mesh_send(void *self, int link, const void *data, size_t size, bool reliable)
{
    Node *from = self;
    Mesh *mesh = from->mesh;
    const int way = from->index != 0;
    Node *guest = way ? from : &mesh->nodes[link + 1];
    const Node *to = way ? &mesh->nodes[0] : guest;
    const Weather *weather = &guest->weather;
    Text bytes = { 0 };
    text_add_bytes(&bytes, data, size);
    if (mesh->tamper)
        mesh->tamper(mesh, from, to, &bytes);
    guest->bytes[way] += (int64_t)size;
    guest->packets[way]++;
    int64_t due = mesh_arrival(mesh, weather);
    if (reliable && weather->loss < 100) {
        while (mesh_chance(mesh, weather->loss))
            due += (int64_t)(weather->round_trip + 2 * weather->jitter) * MILLI;
        if (due > guest->last_reliable[way])
            guest->last_reliable[way] = due;
        mesh_post(mesh, from, to, guest->last_reliable[way], &bytes);
    } else if (!mesh_chance(mesh, weather->loss)) {
        mesh_post(mesh, from, to, due, &bytes);
        if (mesh_chance(mesh, weather->duplicates))
            mesh_post(mesh, from, to, mesh_arrival(mesh, weather), &bytes);
    }
    text_free(&bytes);
}

static void mesh_drop(void *self, int link)
{
    (void)self;
    (void)link;
}

Node *mesh_join(Mesh *mesh, const GameData *data, RoomOptions options, Weather weather)
{
    Node *node = &mesh->nodes[mesh->count];
    const Millis now = mesh->now / MILLI;
    *node = (Node){ .mesh = mesh, .index = mesh->count++, .weather = weather, .fights = 1 };
    node->bot.spec = (CpuSpec){ CPU_RUSHDOWN, 50 + rng_below(&mesh->rng, 51) };
    node->next_tick = mesh->now + rng_below(&mesh->rng, TICK_MICROS);
    node->period = TICK_MICROS - DRIFT_MICROS + rng_below(&mesh->rng, 2 * DRIFT_MICROS + 1);
    node->room = room_new(&options, data, (Carrier){ node, mesh_send, mesh_drop }, now);
    if (node->index > 0) {
        room_connected(mesh->nodes[0].room, node->index - 1, now);
        room_connected(node->room, 0, now);
    }
    return node;
}

Mesh *mesh_new(const GameData *data, RoomOptions host, uint64_t seed)
{
    Mesh *mesh = memory_new(1, sizeof *mesh);
    mesh->rng = rng_stream(seed, 0);
    host.role = ROLE_HOST;
    host.seed = seed;
    mesh_join(mesh, data, host, (Weather){ 0 });
    return mesh;
}

void mesh_free(Mesh *mesh)
{
    for (int i = 0; i < mesh->count; i++) {
        room_free(mesh->nodes[i].room);
        track_free(&mesh->nodes[i].given);
    }
    for (int i = 0; i < mesh->parcel_count; i++)
        text_free(&mesh->parcels[i].bytes);
    free(mesh->parcels);
    free(mesh);
}

static Input mesh_input(const Room *room, void *context)
{
    Node *node = context;
    if (node->bot.fight != room->start.fight)
        track_free(&node->given);
    const Input input = bot_input(room, &node->bot);
    *track_reach(&node->given, int_max(node->given.length, room->rollback.delay)) = input;
    return input;
}

static void mesh_deliver(Mesh *mesh, int64_t until)
{
    while (mesh->parcel_count > 0 && mesh->parcels[0].due <= until) {
        Parcel parcel = mesh->parcels[0];
        const Node *to = &mesh->nodes[parcel.to];
        memmove(mesh->parcels, mesh->parcels + 1, (size_t)--mesh->parcel_count * sizeof(Parcel));
        mesh->now = parcel.due;
        if (!to->frozen)
            room_received(to->room, parcel.to == 0 ? parcel.from - 1 : 0, parcel.bytes.bytes,
                          parcel.bytes.length, mesh->now / MILLI);
        text_free(&parcel.bytes);
    }
    mesh->now = until;
}

void mesh_step(Mesh *mesh)
{
    Node *next = &mesh->nodes[0];
    for (int i = 1; i < mesh->count; i++)
        if (mesh->nodes[i].next_tick < next->next_tick)
            next = &mesh->nodes[i];
    mesh_deliver(mesh, next->next_tick);
    next->next_tick += next->period;
    if (next->frozen)
        return;
    if (next->fights > 0)
        bot_attend(next->room, next->fights);
    room_tick(next->room, mesh->now / MILLI, mesh_input, next);
}

void mesh_run(Mesh *mesh, int milliseconds)
{
    const int64_t end = mesh->now + (int64_t)milliseconds * MILLI;
    while (mesh->now < end)
        mesh_step(mesh);
}

bool mesh_finish(Mesh *mesh)
{
    const int64_t end = mesh->now + (int64_t)HOUR_MS * MILLI;
    for (int i = 0; i < mesh->count; i++)
        while (!mesh->nodes[i].frozen && mesh->nodes[i].room->phase != ROOM_ENDED &&
               mesh->now < end)
            mesh_step(mesh);
    return mesh->now < end;
}

bool mesh_matches_offline(const Mesh *mesh)
{
    const Room *host = mesh->nodes[0].room;
    if (!host->match)
        return false;
    Bout *bout = memory_new(1, sizeof *bout);
    bout_start(bout, &host->data->rules, match_setup(host->match));
    for (int i = 0; i < mesh->count; i++)
        if (mesh->nodes[i].room->seat != NONE)
            bout->sources[mesh->nodes[i].room->seat] = source_track(&mesh->nodes[i].given);
    bool same = true;
    while (same && bout->world.phase != PHASE_MATCH_OVER) {
        bout_step(bout);
        const uint64_t hash = world_hash(&bout->world);
        for (int i = 0; i < mesh->count; i++) {
            const Rollback *rollback = &mesh->nodes[i].room->rollback;
            same = same && rollback->confirmed >= bout->position &&
                   rollback_hash(rollback, bout->position - 1) == hash;
        }
    }
    for (int i = 0; same && i < mesh->count; i++) {
        const Room *room = mesh->nodes[i].room;
        same = match_length(room->match) - room->rollback.base == bout->position;
    }
    free(bout);
    return same;
}
