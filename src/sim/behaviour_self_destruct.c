/* A move that costs its owner the fight, unless something interrupts it. */
#include "sim/behaviour.h"
#include "sim/interrupt.h"

const Behaviour BEHAVIOUR_SELF_DESTRUCT = {
    .name = "self_destruct",
    .end = fighter_knock_out,
};
