/* A fight with its whole history, which can be stepped, rewound, branched and run again.
 *
 * A position is a number of steps taken, so the step made at position T is tick T, and position
 * T + 1 shows its result. Whatever changes the fight at a position before the end (a step, a
 * reload, a restart) first drops the history after it. */
#ifndef MATCH_MATCH_H
#define MATCH_MATCH_H

#include "base/snapshot.h"
#include "match/bout.h"
#include "match/timeline.h"

typedef struct Match Match;

/* It retains the data. Every seat takes given inputs until it has a source. */
Match *match_new(const GameData *data, const Setup *setup);
void match_free(Match *match); /* takes NULL */

/* An independent twin, with its history, sources and position. This is a saved state: to load
 * it, carry on with a copy of it. */
Match *match_copy(const Match *match);

void match_set_source(Match *match, int seat, InputSource source);

/* The present. Pointers last until the match next changes. */
const GameData *match_data(const Match *match);
const Setup *match_setup(const Match *match);
const Bout *match_bout(const Match *match);
const World *match_world(const Match *match);
const Events *match_events(const Match *match); /* of the step that led here */
void match_snapshot(const Match *match, Snapshot *snapshot);
Ticks match_position(const Match *match);
Ticks match_length(const Match *match);        /* the last position */
Ticks match_attempt_start(const Match *match); /* where it last started afresh */
const Timeline *match_timeline(const Match *match);

/* One new step. `given` has an input for each seat, used where there is no source; or is NULL. */
void match_step(Match *match, const Input given[]);

/* Changes the rules from here on. If ids were added or removed, the round restarts. False, with
 * nothing changed, if the new rules lack a fighter that is in play. */
bool match_reload(Match *match, const GameData *data, Problems *problems);

/* Starts afresh as part of the same history. Sources go back to how they were set. */
void match_restart(Match *match, const Setup *setup);

/* Moving along the history, with the rules that were in force. The first two are false at its
 * ends, and a seek is clamped to them. */
bool match_forward(Match *match);
bool match_back(Match *match);
void match_seek(Match *match, Ticks position);

/* Goes forward to `until`, and calls `visit` after each step, before any reload or restart that
 * followed it. Stops early, and returns false, when `visit` does. */
typedef bool MatchVisit(const Match *match, void *context);
bool match_play(Match *match, Ticks until, MatchVisit *visit, void *context);

/* Drops the history after the present. */
void match_cut(Match *match);

/* Makes seeks to here, or just after, as cheap as a copy: for rollback. There is one pin. */
void match_pin(Match *match);

/* A new match, at the same position and with the same sources, in which the recorded inputs and
 * restarts ran from tick 0 under other rules. NULL if those lack a fighter that was in play. */
Match *match_rerun(const Match *match, const GameData *data, Problems *problems);

/* The same, but it plays only from one start to a later one, or to the end. The result keeps all
 * the inputs. It can be moved within those positions, run again or freed, and nothing else. */
Match *match_rerun_between(const Match *match, const GameData *data, Ticks from, Ticks to,
                           Problems *problems);

/* For the one recorder that follows a match: how much of the history has stayed the same since
 * the last call. Nothing has, at the first call on a new match or a copy. */
TimelineMark match_take_unchanged(Match *match);

#endif
