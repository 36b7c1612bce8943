/* Character select, where every seat chooses at once. It is a piece of a screen, and its state is
 * plain, so that a peer's choices can be written into it. */
#ifndef UI_SELECT_H
#define UI_SELECT_H

#include "ui/lineup.h"

typedef struct {
    Lineup lineup; /* each seat's id is where its cursor is */
    int players[MAX_SEATS];
    bool remote[MAX_SEATS]; /* chosen elsewhere: no key here moves it */
    bool ready[MAX_SEATS];
    bool undecided[MAX_SEATS]; /* its cursor is on the random pick, after the last fighter */
    int last_seat;             /* the roster scrolls to keep its cursor in view */
} Select;

enum {
    SELECT_COLUMNS = 7
};

Select select_start(const Lineup *lineup, const Bindings *bindings);

/* Returns false if the event was Esc with nothing left to take back. */
bool select_event(Select *select, const Rules *rules, const Bindings *bindings,
                  const TermEvent *event);

bool select_is_done(const Select *select);

/* The seat that a player's keys steer now, or NONE. Player NONE stands for Enter and the arrows. */
int select_seat_of(const Select *select, int player);

/* Where a seat's cursor is in the roster. The place after the last fighter is the random pick. */
int select_place(const Select *select, const Rules *rules, int seat);

/* The kinds that can be chosen, in order. Returns how many. */
int select_roster(const Rules *rules, int32_t kinds[MAX_KINDS]);

#endif
