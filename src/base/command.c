#include "base/command.h"

#include <string.h>

Buttons direction_buttons(int32_t direction, int32_t facing)
{
    const int32_t x = direction_x(direction) * facing;
    const int32_t y = direction_y(direction);
    return (Buttons)((x < 0) << BUTTON_LEFT | (x > 0) << BUTTON_RIGHT | (y > 0) << BUTTON_UP |
                     (y < 0) << BUTTON_DOWN);
}

Button command_button(const MoveCommand *command)
{
    const int32_t attacks = command->buttons & ATTACK_BUTTONS;
    if (command->buttons == 0)
        return BUTTON_DASH;
    return (Button)__builtin_ctz((unsigned)(attacks ? attacks : command->buttons));
}

bool command_may_skip(const MoveCommand *command, int32_t step)
{
    return step > 0 && step < command->step_count - 1 &&
           direction_is_diagonal(command->steps[step]);
}

static char *command_append(char *end, const char *word)
{
    const size_t length = strlen(word);
    memcpy(end, word, length + 1);
    return end + length;
}

const char *command_format(const MoveCommand *command, char text[COMMAND_TEXT_SIZE])
{
    char *end = command_append(text, command->follows ? ">" : "");
    end = command_append(end, command->where == WHERE_AIR ? "j." : "");
    if (command->charge)
        end = command_append(end, (char[]){ '[', (char)('0' + command->charge), ']', '\0' });
    for (int i = 0; i < command->step_count; i++)
        *end++ = (char)('0' + command->steps[i]);
    const char *before = command->release ? "]" : "";
    for (int button = FIRST_COMMAND_BUTTON; button < BUTTON_COUNT; button++) {
        if (command->buttons & BUTTON_BIT(button)) {
            end = command_append(command_append(end, before), BUTTON_NAMES[button]);
            before = "+";
        }
    }
    command_append(end, command->release ? "[" : "");
    return text;
}
