/* What a lone player has earned, as numbers by id, saved under the XDG state folder. */
#ifndef UI_RECORDS_H
#define UI_RECORDS_H

#include "json/user_file.h"

enum {
    RECORDS_FORMAT = 1,
    RECORD_ID_SIZE = 96,
    MAX_RECORD_IDS = JSON_MAX_KEYS, /* of all kinds together */
    MAX_RECORD_VALUE = 999999999,
};

typedef enum {
    RECORD_LESSONS,       /* times passed, by the lesson's id */
    RECORD_TRIALS,        /* times passed, by the trial's id */
    RECORD_WINS,          /* matches won against the CPU, by fighter */
    RECORD_LADDER_CLEARS, /* by fighter */
    RECORD_LADDER_SCORES, /* the best, by fighter */
    RECORD_KIND_COUNT
} RecordKind;

typedef struct {
    RecordKind kind;
    char id[RECORD_ID_SIZE]; /* any text, in any letter case */
    int32_t value;
    int32_t unsaved; /* the part of it that the file does not have yet */
} Record;

typedef struct {
    Record list[MAX_RECORD_IDS];
    int32_t count;
} Records;

extern const UserFile RECORDS_FILE; /* of a Records */

/* Where writing is forbidden, as in an arcade, records start empty and stay in memory. */
bool records_load(Records *records, Problems *problems);

/* 0 for an id that has no record. */
int32_t records_get(const Records *records, RecordKind kind, const char *id);

/* Adds to a count, or offers a score, and saves that over whatever another copy of the game has
 * saved meanwhile. The change holds in `records` even if it cannot be saved, and is written with
 * the next. */
bool records_earn(Records *records, RecordKind kind, const char *id, int32_t amount,
                  Problems *problems);

#endif
