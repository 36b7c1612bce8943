/* --arcade: the process as a stranger may be given it. ringside-keys(7) has the recipe. */
#ifndef CLI_ARCADE_H
#define CLI_ARCADE_H

/* Drops whatever the player could have chosen, and gives up writing files and suspending. Call it
 * before anything reads the environment. It cannot be undone. */
void arcade_enter(void);

/* Its first half, for a command that has files of its own to set up. */
void arcade_reset_environment(void);

#endif
