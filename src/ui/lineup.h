/* Who is to fight: each seat's fighter, team and player. Ids outlast a reload of the data. */
#ifndef UI_LINEUP_H
#define UI_LINEUP_H

#include "ai/spec.h"
#include "sim/world.h"
#include "term/bindings.h"

typedef struct {
    char id[ID_SIZE]; /* empty, or no longer in the data, means the default fighter */
    int32_t team;     /* from 1; 0 fights alone */
    bool cpu;
    CpuSpec spec;
} LineupSeat;

typedef struct {
    int seat_count;
    LineupSeat seats[MAX_SEATS];
} Lineup;

/* Two people, with the default fighter. */
Lineup lineup_default(void);

int32_t lineup_kind(const Lineup *lineup, const Rules *rules, int seat);
void lineup_set_kind(Lineup *lineup, const Rules *rules, int seat, int32_t kind);

/* The team from 0, as the world will number it. */
int32_t lineup_team(const Lineup *lineup, int seat);

/* Whether there are at least two sides. */
bool lineup_has_rivals(const Lineup *lineup);

Setup lineup_setup(const Lineup *lineup, const Rules *rules, uint64_t seed);

/* Whose keys play each seat: its own, or else a set that a CPU has left free, or else NONE. */
void lineup_players(const Lineup *lineup, const Bindings *bindings, int players[MAX_SEATS]);

#endif
