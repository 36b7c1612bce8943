/* Everything that one fighter can show, each clip with the timing that it has in play. */
#ifndef UI_CLIP_LIST_H
#define UI_CLIP_LIST_H

#include "base/text.h"
#include "draw/figure.h"
#include "load/game_data.h"

typedef struct {
    const char *name; /* as it is asked for; the clip that stands in for it may have another */
    const ArtClip *clip;
    bool loops;
    Ticks length;
    Ticks hit_frame;     /* or NONE */
    uint64_t later_hits; /* as in PoseCue */
    Fixed reach;         /* or 0 */
} TimedClip;

/* It points into the data that it was made from. */
typedef struct {
    const ArtSheet *figure;
    ArtVariant variant;
    TimedClip *clips; /* idle, its moves, its other states, and then the rest */
    int count;
    int capacity;
} ClipList;

/* A look is one pairing of a form with a boss's phase. Most fighters have one. */
int clip_list_look_count(const GameData *data, int fighter);

ClipList clip_list_new(const GameData *data, int fighter, int look);
void clip_list_free(ClipList *list);

ArtShot clip_list_shot(const ClipList *list, const TimedClip *take, Ticks frame);

/* Adds "28 ticks, strikes on 7" or the like. */
void clip_list_describe(const TimedClip *take, Text *text);

/* Adds every pose of every take as text, side by side within `width` columns. */
void clip_list_print(const ClipList *list, int width, Text *text);

#endif
