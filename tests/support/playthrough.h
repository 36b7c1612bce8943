/* A bot's run through a level, for the tests and for the measure of difficulty. */
#ifndef TESTS_SUPPORT_PLAYTHROUGH_H
#define TESTS_SUPPORT_PLAYTHROUGH_H

#include "support/rover.h"

enum {
    PLAYTHROUGH_TICKS = 5 * 60 * TICKS_PER_SECOND /* a bot that needs longer is stuck */
};

/* One life, until the players win or lose. The rover plays the first `players` seats. */
void playthrough_live(const Rules *rules, const Setup *setup, RoverStyle style, int players,
                      World *world);

/* From the checkpoint before the level's last arena. */
Setup playthrough_last_fight(const Rules *rules, int32_t level, uint64_t seed);

typedef struct {
    int32_t kind;
    Ticks ticks[MAX_BOSS_PHASES + 1]; /* by phase */
    int moves[MAX_BOSS_PHASES + 1];   /* that it started */
} BossFight;

/* What the level's last enemy shows of each phase: the mean over the seeds that the bot wins. */
BossFight playthrough_boss(const Rules *rules, int32_t level, RoverStyle style, int seeds);

/* The seeds, of 1 to `seeds`, on which one life reaches the goal. */
int playthrough_wins(const Rules *rules, Setup setup, RoverStyle style, int seeds);

#endif
