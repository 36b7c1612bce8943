#include "draw/buttons.h"

#include <stdio.h>

const MoveView *buttons_move(const FighterView *fighter, Button button)
{
    const MoveView *found = NULL;
    for (int i = 0; i < fighter->move_count; i++) {
        const MoveCommand *command = fighter->moves[i].command;
        if (command && command->plain && command->buttons == BUTTON_BIT(button) &&
            (!found || found->in_air_only))
            found = &fighter->moves[i];
    }
    return found;
}

/* Which of several moves a button starts depends on the directions, so it keeps its own name. */
static const char *buttons_name(const FighterView *fighter, Button button)
{
    const MoveView *move = buttons_move(fighter, button);
    int rivals = 0;
    for (int i = 0; move && i < fighter->move_count; i++)
        rivals += fighter->moves[i].button == button &&
                  fighter->moves[i].in_air_only == move->in_air_only;
    return rivals == 1 && button >= BUTTON_A1 ? move->id : BUTTON_NAMES[button];
}

const char *buttons_text(const FighterView *fighter, Buttons buttons, char text[BUTTONS_TEXT_SIZE])
{
    int length = 0;
    text[0] = '\0';
    for (Button button = 0; button < BUTTON_COUNT && length < BUTTONS_TEXT_SIZE; button++) {
        if (buttons & BUTTON_BIT(button))
            length += snprintf(text + length, (size_t)(BUTTONS_TEXT_SIZE - length), "%s%s",
                               length ? "+" : "", buttons_name(fighter, button));
    }
    return text;
}
