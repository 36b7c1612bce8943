/* What a player enters to start a move. Directions are in numpad notation, facing right:
 *
 *     7 8 9
 *     4 5 6
 *     1 2 3
 */
#ifndef BASE_COMMAND_H
#define BASE_COMMAND_H

#include "base/input.h"

enum {
    NEUTRAL = 5,
    MAX_COMMAND_STEPS = 8,
    COMMAND_TEXT_SIZE = 64,
    FIRST_COMMAND_BUTTON = BUTTON_BLOCK,
    COMMAND_BUTTON_COUNT = BUTTON_COUNT - FIRST_COMMAND_BUTTON,
    DIRECTION_BUTTONS = (1 << FIRST_COMMAND_BUTTON) - 1,
    COMMAND_BUTTONS = ALL_BUTTONS - DIRECTION_BUTTONS,
};

typedef enum {
    WHERE_GROUND,
    WHERE_AIR,
    WHERE_ANY
} MoveWhere;

typedef struct {
    int32_t move;    /* index into Rules.moves */
    int32_t follows; /* ">": it works only in a cancel window that names its move */
    int32_t where;   /* MoveWhere; "j." is the air */
    int32_t charge;  /* "[4]": the direction that is held first, or 0 */
    int32_t steps[MAX_COMMAND_STEPS];
    int32_t step_count; /* one is a direction to hold, and more are a motion */
    int32_t buttons;    /* Buttons, pressed together; none in "66" */
    int32_t release;    /* "]a1[": the button is held and then let go */
    int32_t plain;      /* one attack button and nothing else */
} MoveCommand;

/* -1, 0 or 1: forward, and up. */
static inline int32_t direction_x(int32_t direction)
{
    return (direction - 1) % 3 - 1;
}

static inline int32_t direction_y(int32_t direction)
{
    return (direction - 1) / 3 - 1;
}

static inline bool direction_is_diagonal(int32_t direction)
{
    return direction_x(direction) != 0 && direction_y(direction) != 0;
}

Buttons direction_buttons(int32_t direction, int32_t facing);

/* Its lowest attack button, or else block or dash; dash if it has no button. */
Button command_button(const MoveCommand *command);

/* A diagonal in the middle of a motion, which a keyboard may leave out. */
bool command_may_skip(const MoveCommand *command, int32_t step);

/* Returns `text`, filled as the data spells it: "j.236a1". */
const char *command_format(const MoveCommand *command, char text[COMMAND_TEXT_SIZE]);

#endif
