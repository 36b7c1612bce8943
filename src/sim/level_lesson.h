/* An arena that teaches the parry: it counts the players' parries and judges each try. */
#ifndef SIM_LEVEL_LESSON_H
#define SIM_LEVEL_LESSON_H

#include "sim/step.h"

/* Call it at the end of each step that such an arena is locked for. */
void level_lesson_step(Step *step, const Input inputs[], int32_t parries_asked);

#endif
