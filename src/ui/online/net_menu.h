/* The menu's way into a net game: host, join or watch, and where. */
#ifndef UI_ONLINE_NET_MENU_H
#define UI_ONLINE_NET_MENU_H

#include "ui/app.h"

void net_menu_run(App *app);

#endif
