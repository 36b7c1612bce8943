/* What a net game adds to the picture. */
#ifndef UI_ONLINE_NET_DRAW_H
#define UI_ONLINE_NET_DRAW_H

#include "net/netplay.h"
#include "term/canvas.h"

/* The whole screen, until every seat is taken. */
void net_draw_waiting(Canvas *canvas, const Netplay *netplay, Ticks ticks);

/* The last row: in a fight, and between fights. */
void net_draw_status(Canvas *canvas, const Netplay *netplay);
void net_draw_lobby_line(Canvas *canvas, const Room *room, bool rematch);

/* Boxes over the rest. The first draws nothing while everyone keeps up. */
void net_draw_awaited(Canvas *canvas, const Room *room);
void net_draw_question(Canvas *canvas, const Netplay *netplay);
void net_draw_ending(Canvas *canvas, const Netplay *netplay);

#endif
