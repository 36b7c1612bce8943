#include "net/netplay.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

static Netplay *netplay_open_local(const NetplayOptions *options, const GameData *data, Millis now,
                                   Problems *problems)
{
    LocalTransport *local = local_open(options->socket, options->room.role == ROLE_HOST, problems);
    if (!local)
        return NULL;
    Netplay *netplay = memory_new(1, sizeof *netplay);
    netplay->options = *options;
    netplay->options.room.address = options->handles[0];
    netplay->local = local;
    netplay->room = room_new(&netplay->options.room, data, local_carrier(local), now);
    return netplay;
}

Netplay *netplay_open(const NetplayOptions *options, const GameData *data, Millis now,
                      Problems *problems)
{
    if (options->socket)
        return netplay_open_local(options, data, now, problems);
    const bool hosts = options->room.role == ROLE_HOST;
    Recorder *recorder = options->record ? recorder_open(options->record, problems) : NULL;
    if (options->record && !recorder)
        return NULL;
    Transport *transport = hosts ? transport_listen(&options->address, problems)
                                 : transport_connect(&options->address, problems);
    if (!transport) {
        recorder_close(recorder, NULL, problems);
        return NULL;
    }
    Netplay *netplay = memory_new(1, sizeof *netplay);
    netplay->options = *options;
    netplay->transport = transport;
    netplay->recorder = recorder;
    netplay->bot.spec = options->spec;
    const Address address = hosts ? transport_bound(transport) : options->address;
    const Address reachable = hosts ? transport_reachable(transport) : address;
    address_format(&reachable, netplay->reachable);
    RoomOptions *room = &netplay->options.room;
    room->address = address_format(&address, netplay->address);
    room->one_history = recorder != NULL;
    netplay->room = room_new(room, data, transport_carrier(transport), now);
    return netplay;
}

static void netplay_wind_up(Netplay *netplay, bool keep_replay)
{
    const Room *room = netplay->room;
    if (room->phase != ROOM_ENDED || netplay->wound_up)
        return;
    netplay->wound_up = true;
    const bool played = room->match && match_length(room->match) > 0;
    if (netplay->recorder) {
        problems_clear(&netplay->problems); /* closing tries a failed recording again */
        recorder_close(netplay->recorder, room->match, &netplay->problems);
        if (played)
            snprintf(netplay->replay, sizeof netplay->replay, "%s", netplay->options.record);
    } else if (played && keep_replay && room->cut_short) {
        recorder_save_new(room->match, netplay->replay, &netplay->problems);
    }
    if (netplay->problems.errors > 0)
        netplay->replay[0] = '\0';
    netplay->recorder = NULL;
}

void netplay_poll(Netplay *netplay, Millis now)
{
    if (netplay->local)
        local_poll(netplay->local, netplay->room, now);
    else
        transport_poll(netplay->transport, netplay->room, now);
    netplay_wind_up(netplay, !netplay->local);
}

void netplay_tick(Netplay *netplay, Millis now, RoomInput *input, void *context)
{
    Room *room = netplay->room;
    netplay_poll(netplay, now);
    if (netplay->options.cpu)
        room_tick(room, now, bot_input, &netplay->bot);
    else
        room_tick(room, now, input, context);
    netplay_poll(netplay, now);
    if (netplay->recorder && room->match)
        recorder_follow(netplay->recorder, room->match, &netplay->problems);
}

void netplay_leave(Netplay *netplay)
{
    if (netplay->before_leaving && netplay->room->phase != ROOM_ENDED)
        netplay->before_leaving(netplay->owner);
    room_leave(netplay->room);
    netplay_wind_up(netplay, false);
}

void netplay_close(Netplay *netplay)
{
    if (!netplay)
        return;
    netplay_leave(netplay);
    transport_close(netplay->transport);
    local_close(netplay->local);
    room_free(netplay->room);
    free(netplay);
}
