/* A net game on the screen: the wait, character select, the fight, its results and its end. */
#ifndef UI_ONLINE_NET_SCREEN_H
#define UI_ONLINE_NET_SCREEN_H

#include "net/netplay.h"
#include "ui/app.h"

/* Returns when the room has ended and its player has seen why. */
void net_screen_run(App *app, Netplay *netplay);

/* The time, as rooms count it. */
static inline Millis net_now(void)
{
    return clock_now() / MILLISECONDS(1);
}

#endif
