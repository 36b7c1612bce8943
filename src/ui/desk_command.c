#include "ui/desk_command.h"

const DeskCommand *desk_command_find(const DeskCommand table[], const TermEvent *event)
{
    const Key key = key_from_text(key_typed(event));
    for (const DeskCommand *command = table; key != KEYS_NONE && command->run; command++)
        if (command->key == key)
            return command;
    return NULL;
}

void desk_command_run(Desk *desk, const DeskCommand *command, const TermEvent *event)
{
    if (event->type != TERM_KEY_PRESS && !(command->flags & COMMAND_REPEATS))
        return;
    app_dismiss_notice(desk->app);
    command->run(desk, command->argument);
    desk_report(desk);
}
