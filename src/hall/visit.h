/* One visitor's stay in the hall: who they are, who else is there, and how two are paired. The hall
 * is the working folder. Nothing runs it but its visitors, who share only the database. */
#ifndef HALL_VISIT_H
#define HALL_VISIT_H

#include "base/text.h"
#include "hall/database.h"

enum {
    MAX_HANDLE = 16, /* characters */
    HANDLE_SIZE = MAX_HANDLE * UTF8_LONGEST + 1,
    MAX_VISITORS = 500,
    CHALLENGE_SECONDS = 30,    /* that one stands */
    CHALLENGE_GAP_SECONDS = 5, /* between two from one visitor */
    SOCKET_NAME_SIZE = 64,
};

typedef struct {
    Database database;
    int presence; /* a file in which each visit locks one byte, until its process ends */
    int64_t id;
    int64_t player;
    bool guest; /* it has no identity, so nothing of it is kept */
    bool named; /* it has picked its handle */
} Visit;

/* Another visit, or this one, as the hall shows it. */
typedef struct {
    int64_t id;
    int64_t player;
    char handle[HANDLE_SIZE];
    int rating; /* NONE for a guest */
    bool queued;
    bool foreign;       /* it runs another release, and cannot be met */
    int64_t challenges; /* a visit, or 0 */
    int64_t room;       /* that it has a seat in, or 0 */
    int seat;
    int64_t opponent;
} Visitor;

/* The SSH key that logged in, or else the Unix account. Empty for a login with no key. */
void visit_identity(Text *identity);

/* False after an error, as when `most` visitors are there already. */
bool visit_begin(Visit *visit, const char *identity, int most, Problems *problems);
void visit_end(Visit *visit);

/* False with the reason, as for one that is taken. */
bool visit_set_handle(Visit *visit, const char *handle, Problems *problems);

/* Everyone who is there, in order of arrival; or NONE if the database is busy. It clears away
 * those whose process has died. */
int visit_list(Visit *visit, Visitor visitors[MAX_VISITORS]);

void visit_queue(Visit *visit, bool queued);

/* Two who challenge each other are paired. False if the last challenge was too recent. */
bool visit_challenge(Visit *visit, int64_t other);

/* Gives the two a room if they still want to meet, with this visit as its host in seat 0. Its
 * socket must be open already. */
bool visit_pair(Visit *visit, int64_t other, int64_t room);
void visit_leave_room(Visit *visit);

/* A number for the next room that this visit hosts, and where any room's socket is. */
int64_t visit_room_number(const Visit *visit, int count);
const char *visit_socket(int64_t room, char name[SOCKET_NAME_SIZE]);

/* Where the replay of the match with that id is. */
const char *visit_replay(int64_t match, char path[SOCKET_NAME_SIZE]);

#endif
