/* Every command, one line each: COMMAND(x) stands for command_x in cmd_x.c. */
COMMAND(check)
COMMAND(init)
COMMAND(keys)
COMMAND(poses)
