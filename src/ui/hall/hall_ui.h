/* What the hall's screens share. */
#ifndef UI_HALL_HALL_UI_H
#define UI_HALL_HALL_UI_H

#include "hall/results.h"
#include "ui/screen.h"

typedef struct {
    bool quick;          /* straight into the queue */
    const char *fighter; /* an id to be ready with, or NULL */
    int idle_seconds;
    int64_t disk_bytes;
} HallOptions;

typedef enum {
    HALL_QUEUE,
    HALL_ALONE,
    HALL_TRAINING,
    HALL_REPLAYS,
    HALL_HANDLE,
    HALL_LEAVE,
    HALL_ENTRIES
} HallEntry;

typedef struct {
    App *app;
    Visit *visit;
    HallOptions options;
    Screen screen;

    /* As last read. */
    Visitor visitors[MAX_VISITORS];
    int count;
    Ranked ranking[MAX_LISTED];
    int ranked;
    Micros next_read;

    int64_t chosen;     /* the visit under the cursor, or 0 while that is in the menu */
    int entry;          /* HallEntry */
    int64_t challenger; /* the last that was announced */
    int rooms;          /* that it has hosted */
    bool queued;        /* it has asked for a fight, and not had it yet */
    bool away;          /* another screen is showing */
    bool idle;
} HallUi;

/* NULL for one who has gone. */
static inline const Visitor *hall_visitor(const HallUi *hall, int64_t id)
{
    for (int i = 0; i < hall->count; i++)
        if (hall->visitors[i].id == id)
            return &hall->visitors[i];
    return NULL;
}

/* Returns whether the visitor was sent away for being idle. */
bool hall_screen_run(App *app, Visit *visit, const HallOptions *options);

/* In hall_draw.c. */
void hall_draw(App *app, void *self, Canvas *canvas);

/* In hall_room.c. Each runs a room to its end: one that this visitor opens for itself and another,
 * one that it has been given a seat in, or one that it watches. */
void hall_room_host(HallUi *hall, const Visitor *other);
void hall_room_enter(HallUi *hall, const Visitor *player, bool watches);

static inline void hall_queue(HallUi *hall, bool queued)
{
    hall->queued = queued;
    visit_queue(hall->visit, queued);
}

/* Quits the app once no key has come for too long. */
static inline void hall_mind_idleness(HallUi *hall)
{
    hall->idle |=
        clock_now() - hall->app->last_key > (Micros)hall->options.idle_seconds * MICROS_PER_SECOND;
    if (hall->idle)
        app_quit(hall->app);
}

#endif
