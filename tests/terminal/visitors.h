/* Several visitors to the hall in the scratch folder, whose screens are all read while the test
 * waits on one. A hall plays the shipped data, so these are for slow tests. */
#ifndef TESTS_TERMINAL_VISITORS_H
#define TESTS_TERMINAL_VISITORS_H

#include "terminal/session.h"

/* Options under which the first jab wins the match. */
#define SUDDEN_DEATH                                                                               \
    "--fighter=dragon --set=fighters.dragon.hp=1 --set=match.rounds_to_win=1 "                     \
    "--set=match.start_gap=1 --set=match.countdown_ticks=1 --set=match.round_pause_ticks=10"

/* Runs a shell command as one more visitor. */
Session *visitor_run(const char *command);
void visitor_close(Session *visitor);

bool visitor_waits_for(Session *visitor, const char *text);
#define EXPECT_SEEN(visitor, text) EXPECT_THAT(visitor, visitor_waits_for(visitor, text))

/* Jabs until the text shows. */
void visitor_jabs_until(Session *visitor, const char *text);

/* The first value that the query gives. */
int64_t hall_number(const char *sql);

#endif
