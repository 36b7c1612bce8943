/* The hall's matches: their results, the ratings that follow, and their replays. Either player may
 * report a match, any number of times, and the first report is the one that counts. */
#ifndef HALL_RESULTS_H
#define HALL_RESULTS_H

#include "hall/visit.h"
#include "match/match.h"

enum {
    ELO_K = 32,
    MAX_LISTED = 100,
};

typedef enum {
    RESULT_PLAYED,
    RESULT_FORFEIT, /* the loser left */
    RESULT_VOID,    /* the two went out of step, and it counts for nothing */
} ResultKind;

/* Notes that a room's fight of that number has begun. Returns its id, or 0 if the hall is busy. */
int64_t results_open(Visit *visit, const Visitor players[2], int64_t room, int number,
                     const Match *match);

/* `winner` is a seat, or NONE for a draw. The oldest replays go until the rest fit in `disk_bytes`.
 * False if the hall is busy, and then it should be tried again. */
bool results_settle(Visit *visit, int64_t id, ResultKind kind, int winner, const Match *match,
                    int64_t disk_bytes);

/* What the match did to this visit's rating. False if it was unrated. */
bool results_points(Visit *visit, int64_t id, int *points);

typedef struct {
    int64_t id;
    char handles[2][HANDLE_SIZE];
    char fighters[2][ID_SIZE];
    int winner; /* a seat, or NONE */
    bool forfeit;
    int64_t started;
} KeptMatch;

/* The latest that still have a replay. */
int results_kept(Visit *visit, KeptMatch matches[MAX_LISTED]);

typedef struct {
    int64_t player;
    char handle[HANDLE_SIZE];
    int rating;
    int64_t wins, losses, draws;
} Ranked;

/* The players with a rated match, best first, from the place `first` on. Returns how many. */
int results_ranking(Database *database, int64_t first, Ranked ranking[MAX_LISTED]);

#endif
