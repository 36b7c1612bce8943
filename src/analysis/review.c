#include "analysis/review.h"

#include "base/memory.h"
#include "measure/follow_up.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_TALLIES = 256,
    MAX_SEARCHES = 64, /* for punishes, so that the results come up at once after any match */
};

/* In the order in which they are told. */
typedef enum {
    LESSON_MISSED,   /* the seat blocked a move, and let a sure punish go */
    LESSON_TAKEN,    /* a move hit the seat */
    LESSON_PUNISHED, /* the seat was hit while it recovered from its own */
    LESSON_DEALT,    /* a move of the seat's hit */
    LESSON_COUNT
} Lesson;

/* All the cases of one lesson about one move. Names outlast a reload in mid-match. */
typedef struct {
    Lesson lesson;
    int seat;
    char move[NAME_SIZE];
    int count;
    int32_t damage;

    /* Of the costliest case. */
    int32_t worst;
    Ticks position;
    int32_t flags;          /* HIT_ bits */
    char answer[NAME_SIZE]; /* the first move of the punish */
    bool answer_goes_on;
} Tally;

/* A chance to punish opens with a block, and closes when the attacker is free or has been hit. */
typedef struct {
    int attacker; /* or NONE */
    int32_t move;
    Ticks position; /* at which the blocker could first act, or NONE before that */
    World world;    /* there */
} Chance;

typedef struct {
    unsigned seats;
    const Rules *rules;
    Tally tallies[MAX_TALLIES];
    int tally_count;
    int searches;
    Ticks position;
    Chance chances[MAX_SEATS];
    int32_t recovering[MAX_SEATS]; /* from this move as the tick began, or NONE */
    int32_t paying[MAX_SEATS];     /* the move that the present combo punishes, or NONE */
} Reviewer;

/* A case of no count only adds its damage. Returns the tally if this is its costliest case. */
static Tally *review_add(Reviewer *reviewer, Tally one, int32_t move)
{
    if (!(reviewer->seats >> one.seat & 1) || move == NONE)
        return NULL;
    memcpy(one.move, reviewer->rules->names.moves[move].name, NAME_SIZE);
    Tally *tally = reviewer->tallies;
    const Tally *end = tally + reviewer->tally_count;
    while (tally < end && (tally->lesson != one.lesson || tally->seat != one.seat ||
                           strcmp(tally->move, one.move) != 0))
        tally++;
    if (tally == end && reviewer->tally_count == MAX_TALLIES)
        return NULL;
    if (tally == end) {
        reviewer->tally_count++;
        *tally = one;
        tally->count = tally->damage = 0;
        tally->worst = NONE;
    }
    tally->count += one.count;
    tally->damage += one.damage;
    if (one.count == 0 || one.damage <= tally->worst)
        return NULL;
    tally->worst = one.damage;
    tally->position = one.position;
    tally->flags = one.flags;
    return tally;
}

static void review_hit(Reviewer *reviewer, const Event *event)
{
    Tally one = {
        .count = 1, .damage = event->damage, .position = reviewer->position, .flags = event->flags
    };
    one.lesson = LESSON_DEALT;
    one.seat = event->by;
    review_add(reviewer, one, event->move);
    one.lesson = LESSON_TAKEN;
    one.seat = event->to;
    review_add(reviewer, one, event->move);

    one.lesson = LESSON_PUNISHED;
    one.count = reviewer->recovering[event->to] != NONE && !(event->flags & HIT_ARMOURED);
    if (one.count)
        reviewer->paying[event->to] = reviewer->recovering[event->to];
    reviewer->recovering[event->to] = NONE;
    review_add(reviewer, one, reviewer->paying[event->to]);

    /* A chance is gone once it is taken, or once the move's later hit lands. */
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (seat == event->to || reviewer->chances[seat].attacker == event->to)
            reviewer->chances[seat].attacker = NONE;
}

static void review_missed(Reviewer *reviewer, int seat, const Chance *chance)
{
    const Fighter *fighters = chance->world.fighters;
    Route route;
    if (fighter_target(&chance->world, &fighters[seat]) != &fighters[chance->attacker] ||
        reviewer->searches++ >= MAX_SEARCHES ||
        !follow_up_find(reviewer->rules, &chance->world, seat, &route))
        return;
    const Tally one = { .lesson = LESSON_MISSED,
                        .seat = seat,
                        .count = 1,
                        .damage = route.damage,
                        .position = chance->position };
    Tally *costliest = review_add(reviewer, one, chance->move);
    if (!costliest)
        return;
    memcpy(costliest->answer, reviewer->rules->names.moves[route.links[0].move].name, NAME_SIZE);
    costliest->answer_goes_on = route.count > 1;
}

static void review_follow_chance(Reviewer *reviewer, const World *world, int seat)
{
    Chance *chance = &reviewer->chances[seat];
    if (chance->attacker == NONE)
        return;
    const Fighter *attacker = &world->fighters[chance->attacker];
    const bool in_move = attacker->state == STATE_ATTACK && attacker->move == chance->move;
    if (in_move && fighter_ticks_until_free(attacker) > 1) {
        if (chance->position == NONE && fighter_ticks_until_free(&world->fighters[seat]) == 1) {
            chance->position = reviewer->position;
            chance->world = *world;
        }
        return;
    }
    /* A move that was cancelled, or cut short by the bell, left no chance. */
    if (in_move && chance->position != NONE && world->phase == PHASE_FIGHT)
        review_missed(reviewer, seat, chance);
    chance->attacker = NONE;
}

static void review_forget(Reviewer *reviewer)
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        reviewer->chances[seat].attacker = reviewer->recovering[seat] = reviewer->paying[seat] =
            NONE;
}

static bool review_visit(const Match *match, void *context)
{
    Reviewer *reviewer = context;
    const World *world = match_world(match);
    const Events *events = match_events(match);
    if (reviewer->rules != &match_data(match)->rules)
        review_forget(reviewer);
    reviewer->rules = &match_data(match)->rules;
    reviewer->position = match_position(match);
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->list[i];
        if (event->by < 0 || event->to < 0 || event->by == event->to ||
            int_max(event->by, event->to) >= world->seat_count)
            continue;
        if (event->type == EVENT_HIT)
            review_hit(reviewer, event);
        Chance *chance = &reviewer->chances[event->to];
        if (event->type == EVENT_BLOCKED && (reviewer->seats >> event->to & 1)) {
            chance->attacker = event->by;
            chance->move = event->move;
            chance->position = NONE;
        }
    }
    for (int seat = 0; seat < world->seat_count; seat++) {
        const Fighter *fighter = &world->fighters[seat];
        review_follow_chance(reviewer, world, seat);
        reviewer->recovering[seat] = fighter_is_recovering(fighter) ? fighter->move : NONE;
        if (!fighter_is_reeling(fighter) || fighter_ticks_until_free(fighter) == 1)
            reviewer->paying[seat] = NONE;
    }
    return true;
}

static const char *review_advice(int32_t flags)
{
    if (flags & HIT_THROW)
        return ": a throw beats any block";
    if (flags & HIT_LOW)
        return ": block it low";
    if (flags & HIT_OVERHEAD)
        return ": block it standing";
    return flags & HIT_COUNTER ? ": it beat your own attack" : "";
}

static Fact review_tell(const Tally *tally, bool first)
{
    Fact fact = { .seat = tally->seat, .position = tally->position };
    char times[ID_SIZE] = "once";
    if (tally->count > 1)
        snprintf(times, sizeof times, "%d times", tally->count);
    if (tally->lesson == LESSON_MISSED)
        snprintf(fact.text, FACT_SIZE, "You let a blocked %s go %s: %s%s punishes it for %d",
                 tally->move, times, tally->answer, tally->answer_goes_on ? "'s combo" : "",
                 tally->worst);
    else if (tally->lesson == LESSON_TAKEN)
        snprintf(fact.text, FACT_SIZE, "%s hurt you %s, %s for %d%s", tally->move,
                 first ? "most" : "too", times, tally->damage, review_advice(tally->flags));
    else if (tally->lesson == LESSON_PUNISHED)
        snprintf(fact.text, FACT_SIZE, "Your %s was punished %s, for %d", tally->move, times,
                 tally->damage);
    else
        snprintf(fact.text, FACT_SIZE, "Your %s did %s, landing %s for %d", tally->move,
                 first ? "the most" : "well too", times, tally->damage);
    return fact;
}

/* Of those that are yet to be told. */
static Tally *review_costliest(Reviewer *reviewer, Lesson lesson, int seat)
{
    Tally *best = NULL;
    for (Tally *tally = reviewer->tallies; tally < reviewer->tallies + reviewer->tally_count;
         tally++)
        if (tally->lesson == lesson && tally->seat == seat && tally->count > 0 &&
            (!best || tally->damage > best->damage))
            best = tally;
    return best;
}

/* One more fact of each kind for each seat, while there is room. */
static void review_gather(Reviewer *reviewer, bool first, Review *review)
{
    for (Lesson lesson = 0; lesson < LESSON_COUNT; lesson++) {
        for (int seat = 0; seat < MAX_SEATS && review->count < MAX_FACTS; seat++) {
            Tally *tally = review_costliest(reviewer, lesson, seat);
            if (!tally)
                continue;
            review->facts[review->count++] = review_tell(tally, first);
            tally->count = 0;
        }
    }
}

Review review_match(const Match *match, unsigned seats)
{
    Reviewer *reviewer = memory_new(1, sizeof *reviewer);
    reviewer->seats = seats;
    Match *rerun = match_copy(match);
    match_seek(rerun, match_attempt_start(match));
    match_play(rerun, match_position(match), review_visit, reviewer);
    match_free(rerun);

    Review review = { .count = 0 };
    for (int round = 0; round < MAX_FACTS; round++)
        review_gather(reviewer, round == 0, &review);
    free(reviewer);
    return review;
}
