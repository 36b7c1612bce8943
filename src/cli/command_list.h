/* Every command, one line each: COMMAND(x) stands for command_x in cmd_x.c. */
COMMAND(bench)
COMMAND(check)
COMMAND(frames)
COMMAND(init)
COMMAND(keys)
COMMAND(poses)
COMMAND(trace)
