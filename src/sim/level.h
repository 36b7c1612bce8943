/* A level's part of the step: checkpoints, arenas, waves, pits, the goal and the tally. */
#ifndef SIM_LEVEL_H
#define SIM_LEVEL_H

#include "sim/step.h"

/* For world_start, on a world that has only its mode and its seats' kinds. */
void level_start(const Rules *rules, World *world, const Setup *setup);

/* After a tick's contacts, and before its round is judged. */
void level_step(Step *step, const Input inputs[]);

/* The level's hero in two seats, from the start. The second waits for its player. */
Setup level_setup(const Rules *rules, int32_t level, uint64_t seed);

/* Makes a setup carry on from the world's last checkpoint, with its tally and its players. */
void level_resume(const World *world, Setup *setup);

#endif
