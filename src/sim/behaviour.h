/* The code that a move can choose by name, for what data alone cannot say. */
#ifndef SIM_BEHAVIOUR_H
#define SIM_BEHAVIOUR_H

#include "sim/move_rules.h"
#include "sim/step.h"

typedef enum {
    PARAM_TICKS,
    PARAM_FIXED
} ParamType;

typedef struct {
    const char *key; /* NULL past the last one */
    ParamType type;
    int32_t low;
    int32_t high;
    int32_t fallback;
    const char *about;
} BehaviourParam;

/* Any function may be NULL. */
typedef struct {
    const char *name;
    bool charges; /* holding its button roots the fighter in `charge` */
    bool chains;  /* it starts the stage after one that has a chain window */
    bool aims;    /* it keeps an aim mark */
    BehaviourParam params[MAX_MOVE_PARAMS];

    /* On the tick of the press. Without it, the move starts on its first stage. */
    void (*start)(Step *step, Fighter *fighter, Input input);
    /* On every later tick. It returns the presses that it has used up. */
    Buttons (*tick)(Step *step, Fighter *fighter, Input input);
    /* Whether `tick` would use a press of this button. It does not run in hitstop, so the buffer
     * then keeps such a press for it, even when it is otherwise off. */
    bool (*awaits)(const Rules *rules, const Fighter *fighter, int32_t button);
    /* When the last stage runs out, and never on an interruption. */
    void (*end)(Step *step, Fighter *fighter);
} Behaviour;

/* "plain", which has no code, comes first. New ones go last: worlds are hashed by index. */
extern const Behaviour *const BEHAVIOURS[];
extern const int32_t BEHAVIOUR_COUNT;

#endif
