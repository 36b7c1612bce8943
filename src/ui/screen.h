/* The one loop that every screen runs in. */
#ifndef UI_SCREEN_H
#define UI_SCREEN_H

#include "ui/app.h"
#include "ui/key_sheet.h"

/* Only `draw` is required. A callback may run another screen, which returns when it is left. */
typedef struct {
    void *self;

    /* Every key event and loss of focus. True uses it up; otherwise `?` opens the key sheet. */
    bool (*event)(App *app, void *self, const TermEvent *event);
    void (*tick)(App *app, void *self); /* 60 times a second */
    void (*draw)(App *app, void *self, Canvas *canvas);

    /* The player was taken away, by Ctrl-Z or by a window that is too small. */
    void (*interrupted)(App *app, void *self);

    /* `app->data` is new. Retain the old one if you need it beyond this call. */
    void (*reloaded)(App *app, void *self);

    /* Called on every pass of the loop. Returns a descriptor to wake up for, or NONE. */
    int (*poll)(App *app, void *self);

    const KeyHelp *help; /* for the key sheet */
    bool player_keys;    /* the key sheet lists each player's keys too */
    bool unstoppable;    /* it ticks on behind the key sheet and in a window that is too small */
    bool frozen_data;    /* no reloading while it shows */
} Screen;

/* Runs the screen until it calls app_leave or the user quits. */
void screen_run(App *app, const Screen *screen);

#endif
