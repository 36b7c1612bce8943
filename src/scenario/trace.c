#include "scenario/trace.h"

#include "sim/fields.h"
#include "sim/windows.h"
#include "view/fighter_view.h"
#include "view/snapshot.h"

#include <string.h>

/* Each row's function below gives its values in the order of these columns. */
static const TraceColumn WORLD_COLUMNS[] = {
    { "tick", TRACE_NUMBER, .scale = 1 },
    { "hash", TRACE_TEXT, .names = NULL },
    { "phase", TRACE_TEXT, .names = PHASE_NAMES },
    { "round", TRACE_NUMBER, .scale = 1 },
    { "clock", TRACE_NUMBER, .scale = 1 },
    { "winner", TRACE_NUMBER, .scale = 1 },
    { "freeze", TRACE_NUMBER, .scale = 1, .optional = true },
    { 0 },
};

static const TraceColumn FIGHTER_COLUMNS[] = {
    { "seat", TRACE_NUMBER, .scale = 1 },
    { "id", TRACE_TEXT, .names = NULL },
    { "state", TRACE_TEXT, .names = STATE_NAMES },
    { "move", TRACE_TEXT, .names = NULL },
    { "stage", TRACE_NUMBER, .scale = 1 },
    { "frame", TRACE_NUMBER, .scale = 1 },
    { "progress", TRACE_FRACTION, .scale = FIXED_ONE },
    { "pose", TRACE_TEXT, .names = NULL },
    { "buffered", TRACE_TEXT, .names = NULL },
    { "hp", TRACE_NUMBER, .scale = 1 },
    { "stamina", TRACE_NUMBER, .scale = HUNDRED },
    { "meter", TRACE_NUMBER, .scale = SIXTY },
    { "x", TRACE_NUMBER, .scale = FIXED_ONE },
    { "y", TRACE_NUMBER, .scale = FIXED_ONE },
    { "facing", TRACE_NUMBER, .scale = 1 },
    { "crouching", TRACE_FLAG, .optional = true },
    { "invincible", TRACE_TEXT, .names = ATTACK_SET_NAMES, .optional = true },
    { "throwable", TRACE_FLAG, .optional = true },
    { "combo_hits", TRACE_NUMBER, .scale = 1, .optional = true },
    { "combo_damage", TRACE_NUMBER, .scale = 1, .optional = true },
    { "juggle_points", TRACE_NUMBER, .scale = 1, .optional = true },
    { 0 },
};

static const TraceColumn ENTITY_COLUMNS[] = {
    { "kind", TRACE_TEXT, .names = NULL },
    { "owner", TRACE_NUMBER, .scale = 1 },
    { "x", TRACE_NUMBER, .scale = FIXED_ONE },
    { "y", TRACE_NUMBER, .scale = FIXED_ONE },
    { 0 },
};

static const TraceColumn EVENT_COLUMNS[] = {
    { "type", TRACE_TEXT, .names = EVENT_NAMES },
    { "by", TRACE_NUMBER, .scale = 1, .optional = true },
    { "to", TRACE_NUMBER, .scale = 1, .optional = true },
    { "move", TRACE_TEXT, .optional = true },
    { "stage", TRACE_NUMBER, .scale = 1, .optional = true },
    { "damage", TRACE_NUMBER, .scale = 1, .optional = true },
    { "counter", TRACE_FLAG, .optional = true },
    { "enhanced", TRACE_FLAG, .optional = true },
    { "armoured", TRACE_FLAG, .optional = true },
    { "kind", TRACE_TEXT, .optional = true },
    { "x", TRACE_NUMBER, .scale = FIXED_ONE, .optional = true },
    { "y", TRACE_NUMBER, .scale = FIXED_ONE, .optional = true },
    { "winner", TRACE_NUMBER, .scale = 1, .optional = true },
    { "hits", TRACE_NUMBER, .scale = 1, .optional = true },
    { "guard", TRACE_TEXT, .names = BLOW_GUARD_NAMES, .optional = true },
    { "wrong_guard", TRACE_FLAG, .optional = true },
    { "cross_up", TRACE_FLAG, .optional = true },
    { "juggle", TRACE_FLAG, .optional = true },
    { "from", TRACE_TEXT, .optional = true },
    { "quick", TRACE_FLAG, .optional = true },
    { 0 },
};

const TraceColumn *const TRACE_COLUMNS[TRACE_TABLE_COUNT] = { WORLD_COLUMNS, FIGHTER_COLUMNS,
                                                              ENTITY_COLUMNS, EVENT_COLUMNS };

static TraceValue trace_number_if(bool present, int32_t number)
{
    return (TraceValue){ .present = present, .number = number };
}

static TraceValue trace_number(int32_t number)
{
    return trace_number_if(true, number);
}

/* Seats and teams count from 1 in a trace. */
static TraceValue trace_ordinal(int32_t index)
{
    return trace_number_if(index != NONE, index + 1);
}

static TraceValue trace_flag(int32_t bits)
{
    return trace_number_if(bits != 0, bits != 0);
}

static TraceValue trace_text(const char *text)
{
    return (TraceValue){ .present = text != NULL, .text = text };
}

static void trace_world(const TraceTick *tick, TraceRow *row)
{
    const Snapshot *snapshot = &tick->snapshot;
    uint64_t hash = world_hash(&tick->bout->world);
    row->spelled[2 * sizeof(hash)] = '\0';
    for (size_t i = 2 * sizeof(hash); i-- > 0; hash /= 16)
        row->spelled[i] = "0123456789abcdef"[hash % 16];
    const TraceValue values[] = {
        trace_number(tick->bout->position - 1),
        trace_text(row->spelled),
        trace_text(PHASE_NAMES[snapshot->phase]),
        trace_number(snapshot->round),
        trace_number_if(snapshot->clock != NONE, snapshot->clock),
        trace_ordinal(snapshot->winner),
        trace_number_if(tick->bout->rules->general, tick->bout->world.freeze),
    };
    _Static_assert(COUNT_OF(values) + 1 == COUNT_OF(WORLD_COLUMNS), "a value for each column");
    memcpy(row->values, values, sizeof(values));
}

static void trace_fighter(const TraceTick *tick, int index, TraceRow *row)
{
    const FighterView *fighter = &tick->snapshot.fighters[index];
    const Rules *rules = tick->bout->rules;
    const Fighter *body = &tick->bout->world.fighters[index];
    art_shot_name(&fighter->shot, row->spelled);
    const TraceValue values[] = {
        trace_ordinal(index),
        trace_text(fighter->id),
        trace_text(STATE_NAMES[fighter->state]),
        trace_text(fighter->move),
        trace_number(int_max(0, fighter->stage)),
        trace_number(fighter->frame),
        { true, fighter->progress.done, fighter->progress.total, NULL },
        trace_text(row->spelled),
        trace_text(fighter->buffered),
        trace_number(fighter->hp),
        trace_number(fighter->stamina),
        trace_number(fighter->meter),
        trace_number(fighter->at.x),
        trace_number(fighter->at.y),
        trace_number(fighter->facing),
        trace_flag(rules->general && fighter_is_crouching(body)),
        trace_text(fighter->invincible),
        trace_flag(rules->general && fighter_can_be_thrown(rules, &tick->bout->world, body)),
        trace_number_if(rules->general, body->combo.hits),
        trace_number_if(rules->general, body->combo.damage),
        trace_number_if(rules->general, body->combo.juggle),
    };
    _Static_assert(COUNT_OF(values) + 1 == COUNT_OF(FIGHTER_COLUMNS), "a value for each column");
    memcpy(row->values, values, sizeof(values));
}

static void trace_entity(const EntityView *entity, TraceRow *row)
{
    const TraceValue values[] = {
        trace_text(entity->kind),
        trace_ordinal(entity->owner),
        trace_number(entity->at.x),
        trace_number(entity->at.y),
    };
    _Static_assert(COUNT_OF(values) + 1 == COUNT_OF(ENTITY_COLUMNS), "a value for each column");
    memcpy(row->values, values, sizeof(values));
}

static const char *trace_event_kind(const Names *names, const Event *event)
{
    if (event->detail == NONE)
        return NULL;
    switch (event->type) {
    case EVENT_EXPLOSION:
        return names->explosions[event->detail].id;
    case EVENT_COMBO:
        return names->combos[event->detail].id;
    case EVENT_SHOT:
    case EVENT_IMPACT:
    case EVENT_CLASH:
        return names->projectiles[event->detail].id;
    default:
        return NULL;
    }
}

static const char *trace_guard(int flags)
{
    if (flags & HIT_THROW)
        return BLOW_GUARD_NAMES[BLOW_THROW];
    if (flags & HIT_LOW)
        return BLOW_GUARD_NAMES[BLOW_LOW];
    return flags & HIT_OVERHEAD ? BLOW_GUARD_NAMES[BLOW_OVERHEAD] : NULL;
}

static void trace_event(const Names *names, const Event *event, TraceRow *row)
{
    const int type = event->type;
    const bool hurts = type == EVENT_HIT || type == EVENT_BLOCKED;
    const bool placed = type == EVENT_EXPLOSION || type == EVENT_SHOT || type == EVENT_IMPACT;
    const bool decides = type == EVENT_ROUND_OVER || type == EVENT_MATCH_OVER;
    const int flags = hurts ? event->flags : 0;
    const TraceValue values[] = {
        trace_text(EVENT_NAMES[type]),
        trace_ordinal(event->by),
        trace_ordinal(event->to),
        trace_text(event->move == NONE ? NULL : names->moves[event->move].id),
        trace_number_if(type == EVENT_START && event->stage != NONE, event->stage),
        trace_number_if(hurts || type == EVENT_HEAL || type == EVENT_FALL, event->damage),
        trace_flag(flags & HIT_COUNTER),
        trace_flag(flags & HIT_ENHANCED),
        trace_flag(flags & HIT_ARMOURED),
        trace_text(trace_event_kind(names, event)),
        trace_number_if(placed, event->at.x),
        trace_number_if(placed, event->at.y),
        trace_ordinal(decides ? event->detail : NONE),
        trace_number_if(type == EVENT_HIT && event->hits > 0, event->hits),
        trace_text(trace_guard(flags)),
        trace_flag(flags & HIT_WRONG_GUARD),
        trace_flag(flags & HIT_CROSS_UP),
        trace_flag(flags & HIT_JUGGLE),
        trace_text(type == EVENT_CANCEL ? names->moves[event->detail].id : NULL),
        trace_flag(type == EVENT_RISE && event->detail == 1),
    };
    _Static_assert(COUNT_OF(values) + 1 == COUNT_OF(EVENT_COLUMNS), "a value for each column");
    memcpy(row->values, values, sizeof(values));
}

void trace_take(TraceTick *tick, const GameData *data, const Bout *bout)
{
    tick->bout = bout;
    snapshot_build_bare(data, &bout->world, &tick->snapshot);
}

int trace_row_count(const TraceTick *tick, TraceTable table)
{
    const int counts[TRACE_TABLE_COUNT] = { 1, tick->snapshot.fighter_count,
                                            tick->snapshot.entity_count, tick->bout->events.count };
    return counts[table];
}

bool trace_row(const TraceTick *tick, TraceTable table, int index, TraceRow *row)
{
    switch (table) {
    case TRACE_FIGHTER:
        if (!tick->snapshot.fighters[index].present)
            return false;
        trace_fighter(tick, index, row);
        break;
    case TRACE_ENTITY:
        trace_entity(&tick->snapshot.entities[index], row);
        break;
    case TRACE_EVENT:
        trace_event(&tick->bout->rules->names, &tick->bout->events.list[index], row);
        break;
    default:
        trace_world(tick, row);
    }
    return true;
}

static void trace_report_value(Report *report, const char *key, const TraceColumn *column,
                               const TraceValue *value)
{
    if (column->type == TRACE_FLAG)
        report_flag(report, key, value->number);
    else if (!value->present)
        report_null(report, key);
    else if (column->type == TRACE_TEXT)
        report_text(report, key, value->text);
    else
        report_scaled(report, key, value->number,
                      column->type == TRACE_FRACTION ? value->total : column->scale);
}

void trace_add_value(Text *text, const TraceColumn *column, const TraceValue *value)
{
    trace_report_value(&(Report){ .text = text, .format = FORMAT_JSON }, NULL, column, value);
}

static void trace_report_row(Report *report, const TraceColumn *columns, const TraceValue *values,
                             int count)
{
#pragma GCC unroll 32
    for (int i = 0; i < count; i++) {
        if (!columns[i].optional || values[i].present)
            trace_report_value(report, columns[i].key, &columns[i], &values[i]);
    }
}

static void trace_report_table(Report *report, const char *key, const TraceTick *tick,
                               TraceTable table, int columns)
{
    report_list(report, key);
    for (int i = 0; i < trace_row_count(tick, table); i++) {
        TraceRow row;
        if (!trace_row(tick, table, i, &row))
            continue;
        report_object(report, NULL);
        trace_report_row(report, TRACE_COLUMNS[table], row.values, columns);
        report_end(report);
    }
    report_end(report);
}

/* Built as one function with its rows unrolled, every key is a constant and costs no call. */
__attribute__((flatten)) void trace_report(Report *report, const TraceTick *tick)
{
    const int leading = 2; /* the tick and its hash; the round's state comes last */
    TraceRow world;
    trace_world(tick, &world);
    trace_report_row(report, WORLD_COLUMNS, world.values, leading);
    trace_report_table(report, "fighters", tick, TRACE_FIGHTER, COUNT_OF(FIGHTER_COLUMNS) - 1);
    trace_report_table(report, "entities", tick, TRACE_ENTITY, COUNT_OF(ENTITY_COLUMNS) - 1);
    trace_report_table(report, "events", tick, TRACE_EVENT, COUNT_OF(EVENT_COLUMNS) - 1);
    trace_report_row(report, WORLD_COLUMNS + leading, world.values + leading,
                     COUNT_OF(WORLD_COLUMNS) - 1 - leading);
}

void trace_add_line(Text *text, const TraceTick *tick)
{
    Report report = { .text = text, .format = FORMAT_JSON };
    report_object(&report, NULL);
    trace_report(&report, tick);
    report_end(&report);
}
