/* A CPU player: it looks at the world and answers with an ordinary input. */
#ifndef AI_CPU_H
#define AI_CPU_H

#include "ai/spec.h"
#include "sim/world.h"

/* Flat, made only of 32-bit integers, and saved by a copy. Only ai/ looks past `spec`. */
typedef struct {
    int32_t seat; /* index into World.fighters */
    CpuSpec spec;
    Rng rng;
} Cpu;

/* Seats count from 0, and the level runs from 0 to CPU_TOP_LEVEL. Seats may share a seed. */
void cpu_start(Cpu *cpu, int32_t seat, int32_t level, CpuStyle style, uint64_t seed);

/* Call it once before each step. The rules, and the seat's fighter, may change between calls. */
Input cpu_input(Cpu *cpu, const Rules *rules, const World *world);

#endif
