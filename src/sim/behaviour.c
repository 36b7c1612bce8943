#include "sim/behaviour.h"

extern const Behaviour BEHAVIOUR_CHAIN;
extern const Behaviour BEHAVIOUR_CHARGE;
extern const Behaviour BEHAVIOUR_AIMED_THROW;
extern const Behaviour BEHAVIOUR_TELEPORT;
extern const Behaviour BEHAVIOUR_SELF_DESTRUCT;

static const Behaviour BEHAVIOUR_PLAIN = { .name = "plain" };

const Behaviour *const BEHAVIOURS[] = {
    &BEHAVIOUR_PLAIN,       &BEHAVIOUR_CHAIN,    &BEHAVIOUR_CHARGE,
    &BEHAVIOUR_AIMED_THROW, &BEHAVIOUR_TELEPORT, &BEHAVIOUR_SELF_DESTRUCT,
};

const int32_t BEHAVIOUR_COUNT = COUNT_OF(BEHAVIOURS);
