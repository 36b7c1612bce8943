/* A move's command, spelt in the keys of the player who will press them. */
#ifndef DRAW_COMMAND_KEYS_H
#define DRAW_COMMAND_KEYS_H

#include "base/command.h"
#include "term/bindings.h"

typedef struct {
    char text[96];
} CommandKeys;

/* With the first player's default keys, facing right: "F", "S+F" for 2a1, "SD+F" for 236a1, "DD",
 * "F+G", "[A]D+F" for a charge and "[F]" for a release. Without `keys`, which are by control, it
 * gives the notation of the data. */
CommandKeys command_keys_spell(const MoveCommand *command, const Key *keys, int32_t facing);

#endif
