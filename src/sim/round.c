#include "sim/round.h"

#include "sim/fighter.h"
#include "sim/query.h"

void round_start(const Rules *rules, World *world, bool countdown)
{
    const RoundRules *round = &rules->round;
    world->round++;
    world->phase = countdown && round->countdown_ticks > 0 ? PHASE_COUNTDOWN : PHASE_FIGHT;
    world->winner = NONE;
    world->freeze = 0;
    world->left = -round->arena_limit;
    world->right = round->arena_limit;
    world->clock = round->round_seconds > 0 && world->mode != MODE_TRAINING
                       ? round->round_seconds * TICKS_PER_SECOND
                       : NONE;

    for (int i = 0; i < world->seat_count; i++) {
        Fighter *fighter = &world->fighters[i];
        const Fighter last = *fighter;
        const Point at = { int_clamp(world->start_x[i], world->left, world->right), 0 };
        fighter_place(rules, fighter, last.kind, last.team, at);
        fighter->refills = last.refills;
        fighter->meter = rules->fighters[last.kind].meter.carries ? last.meter : 0;
        fighter->mind.active = last.mind.active;
        fighter->mind.rng = last.mind.rng;
        for (int j = 0; j < last.projectile_count; j++)
            world->pools[i][j] = (Projectile){ 0 };
    }
    for (int i = 0; i < world->seat_count; i++)
        fighter_face_target(world, &world->fighters[i]);
}

static void round_enter(Step *step, RoundPhase phase, EventType type, int32_t detail)
{
    step->world->phase = (int32_t)phase;
    step->world->phase_start = step->world->tick + 1;
    events_add(step->events, type, NONE, NONE)->detail = (int16_t)detail;
}

/* The team with the largest share of its health, or NONE if that is shared or nothing. */
static int32_t round_leader(const Rules *rules, const World *world)
{
    int64_t hp[MAX_SEATS] = { 0 };
    int64_t full[MAX_SEATS] = { 0 };
    for (int i = 0; i < world->seat_count; i++) {
        hp[world->fighters[i].team] += world->fighters[i].hp;
        full[world->fighters[i].team] += fighter_kind(rules, &world->fighters[i])->hp;
    }
    int32_t best = NONE;
    bool shared = false;
    for (int team = 0; team < MAX_SEATS; team++) {
        if (hp[team] == 0)
            continue;
        const int64_t lead = best == NONE ? 1 : hp[team] * full[best] - hp[best] * full[team];
        if (lead >= 0) {
            shared = lead == 0;
            best = team;
        }
    }
    return shared ? NONE : best;
}

static int32_t round_team_count(const World *world, bool only_standing)
{
    unsigned teams = 0;
    for (int i = 0; i < world->seat_count; i++) {
        if (!only_standing || fighter_stands(&world->fighters[i]))
            teams |= 1U << world->fighters[i].team;
    }
    return __builtin_popcount(teams);
}

/* Draws cannot drag a match on: it has as many rounds as it could need without them. */
static bool round_was_last(const Rules *rules, const World *world)
{
    const int32_t needed = rules->round.rounds_to_win;
    return world->mode != MODE_MATCH ||
           (world->winner != NONE && world->wins[world->winner] >= needed) ||
           world->round > round_team_count(world, false) * (needed - 1);
}

void round_decide(Step *step, int32_t winner)
{
    World *world = step->world;
    world->winner = winner;
    if (world->winner != NONE)
        world->wins[world->winner]++;
    round_enter(step, PHASE_ROUND_OVER, EVENT_ROUND_OVER, world->winner);
}

__attribute__((noinline)) static void round_wait(Step *step)
{
    const Rules *rules = step->rules;
    World *world = step->world;
    const Ticks waited = world->tick + 1 - world->phase_start;
    if (world->phase == PHASE_COUNTDOWN && waited >= rules->round.countdown_ticks) {
        round_enter(step, PHASE_FIGHT, EVENT_FIGHT, NONE);
    } else if (world->phase == PHASE_ROUND_OVER && waited >= rules->round.round_pause_ticks) {
        if (round_was_last(rules, world)) {
            world->winner = world_match_winner(world);
            round_enter(step, PHASE_MATCH_OVER, EVENT_MATCH_OVER, world->winner);
        } else {
            round_start(rules, world, true);
            world->phase_start = world->tick + 1;
        }
    }
}

void round_judge(Step *step)
{
    World *world = step->world;
    if (world->phase != PHASE_FIGHT) {
        round_wait(step);
        return;
    }
    const bool bell = world->clock > 0 && --world->clock == 0;
    if (bell || (step->knockout && world->level == NONE && round_team_count(world, true) <= 1))
        round_decide(step, round_leader(step->rules, world));
}
