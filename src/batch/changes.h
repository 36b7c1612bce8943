/* What differs between two sets of data: the values as written, and the frame data as measured. */
#ifndef BATCH_CHANGES_H
#define BATCH_CHANGES_H

#include "base/memory.h"
#include "batch/batch.h"
#include "report/report.h"

/* `a` and `b` are JSON text, and "null" on the side that lacks the thing. */
typedef struct {
    const char *fighter; /* these two are NULL for a value */
    const char *move;    /* as in "flame", "flame, charged" or "chain, stage 2" */
    const char *key;     /* a frames field, or a value's path as --set takes it */
    const char *a, *b;
} Change;

/* Start from `= { 0 }`. */
typedef struct {
    Change *items;
    int count;
    int capacity;
    Arena strings;
} Changes;

void changes_add(Changes *changes, Change change); /* copies its strings */
void changes_of_values(Changes *changes, const GameData *a, const GameData *b);

/* Marks those of `a`'s fighters that a differing value belongs to; all, for one that is nobody's.
 */
void changes_reach(const GameData *a, const GameData *b, bool kinds[MAX_KINDS]);

/* For the batch's fighters, which both must have. A move's changes are next to each other. */
void changes_of_frames(Changes *changes, const GameData *a, const GameData *b, const Batch *batch);

/* As a list in JSON. */
void changes_report(Report *report, const char *key, const Changes *changes);

/* As items on a page. Fighters whose move changed in the same way share one. */
void changes_page_values(Report *report, const Changes *values, int limit);
void changes_page_frames(Report *report, const Changes *frames);

void changes_free(Changes *changes);

#endif
