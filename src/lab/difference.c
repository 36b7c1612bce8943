/* An attack is known by its start, so one that merely lands sooner is still the same attack. */
#include "lab/difference.h"

#include "base/snapshot.h"

#include <stdio.h>
#include <string.h>

enum {
    START_SLACK = MAX_ACTION_TICKS, /* how far an edit can move a start */
    RETURN_SLACK = 30,              /* and the landing of a shot that a parry sent back */
    LONGEST_FLIGHT = 2 * MAX_LIFETIME_TICKS,
};

typedef enum {
    FATE_HITS,
    FATE_WRONG_GUARD,
    FATE_COUNTER_HITS,
    FATE_JUGGLES,
    FATE_THROWS,
    FATE_BROKEN,
    FATE_CAUGHT,
    FATE_ARMOURED,
    FATE_KNOCKS_OUT,
    FATE_BLOCKED,
    FATE_BREAKS_GUARD,
    FATE_PARRIED,
    FATE_MISSES,
    FATE_EVADED,
    FATE_CLASHES,
    FATE_CANCELLED,
    FATE_INTERRUPTED,
    FATE_NOT_STARTED,
    FATE_PENDING,
} AttackFate;

static const char *const FATE_WORDS[][2] = {
    [FATE_HITS] = { "hit", "hits" },
    [FATE_WRONG_GUARD] = { "beat the wrong guard", "beats the wrong guard" },
    [FATE_COUNTER_HITS] = { "counter-hit", "counter-hits" },
    [FATE_JUGGLES] = { "juggled", "juggles" },
    [FATE_THROWS] = { "threw", "throws" },
    [FATE_BROKEN] = { "was broken", "is broken" },
    [FATE_CAUGHT] = { "was caught by a counter", "is caught by a counter" },
    [FATE_ARMOURED] = { "hit armour", "hits armour" },
    [FATE_KNOCKS_OUT] = { "knocked out", "knocks out" },
    [FATE_BLOCKED] = { "was blocked", "is blocked" },
    [FATE_BREAKS_GUARD] = { "broke the guard", "breaks the guard" },
    [FATE_PARRIED] = { "was parried", "is parried" },
    [FATE_MISSES] = { "missed", "misses" },
    [FATE_EVADED] = { "met invincibility", "meets invincibility" },
    [FATE_CLASHES] = { "lost a clash", "loses a clash" },
    [FATE_CANCELLED] = { "was cancelled", "is cancelled" },
    [FATE_INTERRUPTED] = { "was interrupted", "is interrupted" },
    [FATE_NOT_STARTED] = { "did not come out", "does not come out" },
    [FATE_PENDING] = { "had not landed yet", "has not landed yet" },
};

static const char *const ACTIVITY_WORDS[METER_ABSENT + 1] = {
    [ACTIVITY_FREE] = "free",
    [ACTIVITY_STARTUP] = "in startup",
    [ACTIVITY_ACTIVE] = "active",
    [ACTIVITY_RECOVERY] = "in recovery",
    [ACTIVITY_HIT_STUN] = "in hit stun",
    [ACTIVITY_BLOCK] = "blocking",
    [ACTIVITY_ARMOUR] = "armoured",
    [ACTIVITY_PARRY] = "parrying",
    [ACTIVITY_CHARGE] = "charging",
    [ACTIVITY_MOVEMENT] = "dashing, jumping or landing",
    [ACTIVITY_HITSTOP] = "in hitstop",
    [ACTIVITY_DOWN] = "down",
    [ACTIVITY_INVINCIBLE] = "invincible",
    [ACTIVITY_THROWN] = "in a throw",
    [ACTIVITY_FLOORED] = "knocked down",
    [METER_ABSENT] = "absent",
};

/* One run, over the ticks that are compared. */
typedef struct {
    const FrameMeter *meter;
    Ticks from, to;
} Span;

static AttackFate difference_fate(const Note *contact)
{
    const Event *event = &contact->event;
    if (event->flags & HIT_LETHAL)
        return FATE_KNOCKS_OUT;
    if (event->type == EVENT_PARRIED)
        return FATE_PARRIED;
    if (event->type == EVENT_BLOCKED)
        return contact->breaks_guard ? FATE_BREAKS_GUARD : FATE_BLOCKED;
    if (event->type != EVENT_HIT)
        return event->type == EVENT_CAUGHT ? FATE_CAUGHT : FATE_BROKEN;
    if (event->flags & HIT_ARMOURED)
        return FATE_ARMOURED;
    if (event->flags & HIT_THROW)
        return FATE_THROWS;
    if (event->flags & HIT_WRONG_GUARD)
        return FATE_WRONG_GUARD;
    /* Data that keeps no combos has no juggles, and its counter hits change only the damage. */
    if (event->hits > 0 && (event->flags & (HIT_JUGGLE | HIT_COUNTER)))
        return event->flags & HIT_JUGGLE ? FATE_JUGGLES : FATE_COUNTER_HITS;
    return FATE_HITS;
}

const char *difference_verb(const Note *contact)
{
    return FATE_WORDS[difference_fate(contact)][1];
}

/* Walks the notes of the contact's move, from `*index`, that are not after tick `last`. */
static const Note *difference_next(Span span, const Note *contact, int *index, Ticks last)
{
    while (*index < span.meter->note_count) {
        const Note *note = &span.meter->notes[(*index)++];
        if (note->tick > last || note->tick >= span.to)
            break;
        if (note->event.by == contact->event.by && strcmp(note->move, contact->move) == 0)
            return note;
    }
    return NULL;
}

static Ticks difference_nearest_start(Span span, const Note *contact, Ticks tick)
{
    Ticks nearest = NONE;
    int index = frame_meter_note_from(span.meter, int_max(span.from, tick - START_SLACK));
    for (const Note *note; (note = difference_next(span, contact, &index, tick + START_SLACK));) {
        if (note->event.type == EVENT_START && note->event.stage == contact->stage &&
            (nearest == NONE || int_abs(note->tick - tick) < int_abs(nearest - tick)))
            nearest = note->tick;
    }
    return nearest;
}

/* Two starts are the same one if each is the other's nearest. */
static Ticks difference_twin_start(Span own, Span other, const Note *contact)
{
    const Ticks start = contact->started == NONE
                            ? NONE
                            : difference_nearest_start(other, contact, contact->started);
    return start != NONE && difference_nearest_start(own, contact, start) == contact->started
               ? start
               : NONE;
}

static const Note *difference_twin(Span other, const Note *contact, Ticks start)
{
    const bool returned = contact->started == NONE;
    if (!returned && start == NONE)
        return NULL;
    const Note *twin = NULL;
    const Ticks last = returned ? contact->tick + RETURN_SLACK : start + LONGEST_FLIGHT;
    int index = frame_meter_note_from(other.meter, returned ? contact->tick - RETURN_SLACK : start);
    for (const Note *note; (note = difference_next(other, contact, &index, last));) {
        if (note->event.type == EVENT_START && note->tick > start && !returned)
            break;
        if (event_is_contact(&note->event) && note->event.to == contact->event.to &&
            note->started == start && note->nth == contact->nth &&
            !(returned && ((note->event.flags ^ contact->event.flags) & HIT_BLAST)) &&
            (!twin || int_abs(note->tick - contact->tick) < int_abs(twin->tick - contact->tick)))
            twin = note;
    }
    return twin;
}

/* Most contacts are the same in both runs, tick and all. */
static bool difference_has_copy(Span other, const Note *contact)
{
    int index = frame_meter_note_from(other.meter, contact->tick);
    for (const Note *note; (note = difference_next(other, contact, &index, contact->tick));)
        if (event_is_contact(&note->event) && note->event.to == contact->event.to &&
            note->event.damage == contact->event.damage &&
            note->event.hits == contact->event.hits &&
            difference_fate(note) == difference_fate(contact))
            return true;
    return false;
}

/* What became of an attack that reached nobody. */
static AttackFate difference_failure(Span span, const Note *contact, Ticks start)
{
    if (start == NONE)
        return contact->started == NONE ? FATE_MISSES : FATE_NOT_STARTED;
    int index = frame_meter_note_from(span.meter, start + 1);
    const Note *next = difference_next(span, contact, &index, start + LONGEST_FLIGHT);
    if (next && next->event.type == EVENT_EVADED)
        return FATE_EVADED;
    if (next && next->event.type == EVENT_CLASH)
        return FATE_CLASHES;
    const Ticks cancelled = next && next->event.type == EVENT_CANCEL ? next->tick : NONE;
    bool came_out = false;
    for (Ticks tick = start; tick < span.to; tick++) {
        const int activity = meter_activity(&span.meter->ticks[tick], contact->event.by);
        if (tick == cancelled)
            return came_out ? FATE_MISSES : FATE_CANCELLED;
        came_out |= activity == ACTIVITY_ACTIVE;
        if (activity == ACTIVITY_HIT_STUN || activity == ACTIVITY_THROWN ||
            activity == ACTIVITY_DOWN)
            return came_out ? FATE_MISSES : FATE_INTERRUPTED;
        if (activity == ACTIVITY_RECOVERY || activity == ACTIVITY_FREE)
            return FATE_MISSES;
    }
    return FATE_PENDING;
}

static bool difference_claim(Finding *finding, Ticks tick, int32_t by, int32_t to)
{
    if (finding->tick != NONE && finding->tick <= tick)
        return false;
    *finding = (Finding){ .tick = tick, .by = by, .to = to };
    return true;
}

PRINTF_LIKE(3, 4)
static void difference_report(Finding *finding, const Note *contact, const char *format, ...)
{
    if (!difference_claim(finding, contact->tick, contact->event.by, contact->event.to))
        return;
    char words[DIFFERENCE_TEXT_SIZE / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    snprintf(finding->why, sizeof finding->why, "tick %d: %.32s %s (%s)", contact->tick,
             contact->move, words, contact->sides);
}

/* `runs` is the old and the new, and the contact is from the one at `side`. */
static void difference_judge(Difference *difference, const Span runs[2], int side,
                             const Note *contact)
{
    const Ticks start = difference_twin_start(runs[side], runs[!side], contact);
    const Note *twin = difference_twin(runs[!side], contact, start);
    AttackFate fates[2];
    fates[side] = difference_fate(contact);
    fates[!side] = twin ? difference_fate(twin) : difference_failure(runs[!side], contact, start);
    if (!twin || fates[0] != fates[1]) {
        difference_report(&difference->outcome, contact, "%s, now %s", FATE_WORDS[fates[0]][0],
                          FATE_WORDS[fates[1]][1]);
        return;
    }
    const Note *old = side ? twin : contact;
    const Note *new = side ? contact : twin;
    const Ticks shift = int_abs(new->tick - old->tick);
    if (old->event.hits > 0 && new->event.hits > 0 &&
        (old->event.hits > 1) != (new->event.hits > 1))
        difference_report(&difference->outcome, contact, "%s",
                          new->event.hits > 1 ? "did not combo, now does"
                                              : "comboed, now does not");
    else if (old->event.damage != new->event.damage)
        difference_report(&difference->outcome, contact, "dealt %d, now deals %d",
                          old->event.damage, new->event.damage);
    else if (shift > 0)
        difference_report(&difference->timing, contact, "lands %d tick%s %s", shift,
                          shift == 1 ? "" : "s", new->tick < old->tick ? "sooner" : "later");
}

static void difference_in_contacts(Difference *difference, const Span runs[2], int side)
{
    const FrameMeter *meter = runs[side].meter;
    for (int i = frame_meter_note_from(meter, runs[side].from); i < meter->note_count; i++) {
        const Note *note = &meter->notes[i];
        const Ticks found = difference->outcome.tick;
        if (note->tick >= (found == NONE ? runs[side].to : found))
            return;
        if (event_is_contact(&note->event) && !difference_has_copy(runs[!side], note))
            difference_judge(difference, runs, side, note);
    }
}

static void difference_in_cells(Finding *finding, const Span runs[2], Ticks to, int seat_count)
{
    for (Ticks tick = runs[0].from; tick < to; tick++) {
        for (int i = 0; i < MAX_FIGHTERS; i++) {
            const int old = meter_activity(&runs[0].meter->ticks[tick], i);
            const int new = meter_activity(&runs[1].meter->ticks[tick], i);
            if (old == new)
                continue;
            if (difference_claim(finding, tick, i, NONE))
                snprintf(finding->why, sizeof finding->why, "tick %d: %s was %s, now is %s", tick,
                         tag_of(i, seat_count).text, ACTIVITY_WORDS[old], ACTIVITY_WORDS[new]);
            return;
        }
    }
}

Difference difference_find(const FrameMeter *old, const FrameMeter *new, Ticks from, Ticks to,
                           int seat_count)
{
    to = int_min(to, int_min(old->length, new->length));
    const Span runs[2] = { { old, from, to }, { new, from, to } };
    const Finding nothing = { .tick = NONE, .by = NONE, .to = NONE };
    Difference difference = { nothing, nothing };
    difference_in_contacts(&difference, runs, 0);
    difference_in_contacts(&difference, runs, 1);
    const Ticks end = difference.outcome.tick == NONE ? to : difference.outcome.tick;
    if (difference.timing.tick >= end)
        difference.timing = nothing;
    difference_in_cells(&difference.timing, runs, end, seat_count);
    return difference;
}
