/* The trace line, as rows of named values. Printing and a scenario's expectations both read them,
 * so whatever a trace shows can be expected. */
#ifndef SCENARIO_TRACE_H
#define SCENARIO_TRACE_H

#include "match/match.h"
#include "report/report.h"

typedef enum {
    TRACE_NUMBER,
    TRACE_FRACTION,
    TRACE_TEXT,
    TRACE_FLAG
} TraceType;

typedef struct {
    const char *key; /* NULL past the last column */
    TraceType type;
    int32_t scale;            /* of a number */
    const char *const *names; /* all that a text can be, where the engine fixes that */
    bool optional;            /* left out of the line, not null, where it has no value */
} TraceColumn;

typedef enum {
    TRACE_WORLD,
    TRACE_FIGHTER,
    TRACE_ENTITY,
    TRACE_EVENT,
    TRACE_TABLE_COUNT
} TraceTable;

enum {
    MAX_TRACE_COLUMNS = 24
};

extern const TraceColumn *const TRACE_COLUMNS[TRACE_TABLE_COUNT];

typedef struct {
    bool present;
    int32_t number; /* a scaled number, a flag, or a fraction's numerator */
    int32_t total;  /* a fraction's denominator */
    const char *text;
} TraceValue;

/* Its texts may point into it, so pass it by address. */
typedef struct {
    TraceValue values[MAX_TRACE_COLUMNS];
    char spelled[POSE_NAME_SIZE];
} TraceRow;

/* One tick, just after its step. */
typedef struct {
    const Bout *bout;
    Snapshot snapshot;
} TraceTick;

void trace_take(TraceTick *tick, const GameData *data, const Bout *bout);

int trace_row_count(const TraceTick *tick, TraceTable table);

/* False for a level's empty slot. */
bool trace_row(const TraceTick *tick, TraceTable table, int index, TraceRow *row);

/* The line's members, into an open object. */
void trace_report(Report *report, const TraceTick *tick);

/* These add JSON. The line ends with a newline. */
void trace_add_value(Text *text, const TraceColumn *column, const TraceValue *value);
void trace_add_line(Text *text, const TraceTick *tick);

#endif
