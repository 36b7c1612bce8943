#include "ui/ladder/climb.h"

#include "base/names.h"
#include "base/rng.h"
#include "load/find.h"
#include "sim/query.h"
#include "ui/records.h"
#include "ui/select.h"

#include <stdio.h>
#include <string.h>

static bool climb_is_taken(const Climb *climb, const char *id)
{
    for (int i = 0; i < climb->ladder->rung_count; i++)
        if (names_equal(climb->ladder->rungs[i].fighter, id))
            return true;
    return names_equal(climb->player, id);
}

Climb climb_start(const Ladder *ladder, const Rules *rules, const char *player, uint64_t seed)
{
    Climb climb = { .ladder = ladder, .continues = ladder->continues };
    snprintf(climb.player, sizeof climb.player, "%s", player);

    int32_t roster[MAX_KINDS];
    const char *pool[MAX_KINDS] = { climb.player }; /* if nobody else is left, a mirror match */
    const int roster_count = select_roster(rules, roster);
    int count = 0;
    Rng rng = rng_stream(seed, MAX_SEATS);
    for (int i = 0; i < roster_count; i++) {
        const char *id = rules->names.fighters[roster[i]].id;
        if (climb_is_taken(&climb, id))
            continue;
        const int place = rng_below(&rng, count + 1);
        pool[count++] = pool[place];
        pool[place] = id;
    }
    for (int i = 0, drawn = 0; i < ladder->rung_count; i++) {
        const char *id = ladder->rungs[i].fighter;
        if (rules_find_fighter(rules, id) == NONE)
            id = pool[drawn++ % int_max(count, 1)];
        memmove(climb.opponents[i], id, ID_SIZE);
    }
    return climb;
}

Lineup climb_begin_match(Climb *climb)
{
    Lineup lineup = lineup_default();
    memcpy(lineup.seats[0].id, climb->player, ID_SIZE);
    memcpy(lineup.seats[1].id, climb->opponents[climb->rung], ID_SIZE);
    lineup.seats[1].cpu = true;
    lineup.seats[1].spec = climb->ladder->rungs[climb->rung].cpu;
    memset(climb->bonuses, 0, sizeof climb->bonuses);
    return lineup;
}

static void climb_add(int32_t *points, int64_t more)
{
    *points = *points + more < MAX_RECORD_VALUE ? (int32_t)(*points + more) : MAX_RECORD_VALUE;
}

void climb_watch(Climb *climb, const Rules *rules, const World *world, const Events *events)
{
    const LadderPoints *points = &climb->ladder->points;
    const Fighter *player = &world->fighters[0];
    for (int i = 0; i < events->count; i++) {
        if (events->list[i].type != EVENT_ROUND_OVER || events->list[i].detail != player->team)
            continue;
        const int32_t full = fighter_kind(rules, player)->hp;
        const int64_t seconds = int_max(world->clock, 0) / TICKS_PER_SECOND;
        climb_add(&climb->bonuses[BONUS_HEALTH], points->health * (HUNDRED * player->hp / full));
        climb_add(&climb->bonuses[BONUS_TIME], points->second * seconds);
        climb_add(&climb->bonuses[BONUS_PERFECT], player->hp >= full ? points->perfect : 0);
    }
}

bool climb_end_match(Climb *climb, const World *world)
{
    const LadderPoints *points = &climb->ladder->points;
    if (world_match_winner(world) != world->fighters[0].team)
        return false;
    climb->rung++;
    climb->bonuses[BONUS_WIN] = points->win * climb->rung;
    if (climb_is_at_top(climb))
        climb->bonuses[BONUS_CONTINUES] = points->spare_continue * climb->continues;
    for (int i = 0; i < BONUS_COUNT; i++)
        climb_add(&climb->score, climb->bonuses[i]);
    return true;
}

void climb_continue(Climb *climb)
{
    climb->continues--;
    climb->score /= 2;
}
