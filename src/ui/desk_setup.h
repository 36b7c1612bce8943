/* The lab's settings: who fights, what the dummy does, and which slots are used. */
#ifndef UI_DESK_SETUP_H
#define UI_DESK_SETUP_H

#include "ui/desk.h"

void desk_setup_run(Desk *desk);

#endif
