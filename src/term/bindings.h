/* Which key does what for each player at this keyboard. */
#ifndef TERM_BINDINGS_H
#define TERM_BINDINGS_H

#include "base/input.h"
#include "term/key.h"
#include "json/field.h"
#include "json/user_file.h"

/* A control is a Button, or one of these two, which stand in for releases. */
enum {
    CONTROL_STOP = BUTTON_COUNT,
    CONTROL_HOLD,
    CONTROL_COUNT
};

/* Players count from 0. The third and fourth have no keys until someone binds them. */
typedef struct {
    Key keys[MAX_SEATS][CONTROL_COUNT];
} Bindings;

typedef struct {
    int player; /* NONE if the key is not bound */
    int control;
} Binding;

/* What each does, for the screen. */
extern const char *const CONTROL_LABELS[CONTROL_COUNT];

Bindings bindings_default(void);

/* The same with no keys for the other players, where one person has the keyboard. */
Bindings bindings_of_first_player(const Bindings *bindings);

/* "left" to "a6", "stop" and "hold". */
const char *bindings_control_name(int control);

Binding bindings_find(const Bindings *bindings, Key key);

/* Whether the player has any key at all. */
bool bindings_has_player(const Bindings *bindings, int player);

/* False for the keys that menus, the debugger and the lab use, and for `~`. */
bool bindings_key_allowed(Key key);

/* Binds an allowed key. A control that had it gets this one's old key, and is returned. */
Binding bindings_set(Bindings *bindings, Binding target, Key key);

/* The user's saved keys: keys.json in the XDG config folder. */

enum {
    KEYS_FORMAT = 1
};

extern const Field BINDINGS_FILE_FIELDS[];
extern const UserFile BINDINGS_FILE; /* of a Bindings */

/* Saves what has changed since `before`. If another instance has changed other keys meanwhile,
 * `bindings` gets those too, with a warning. */
bool bindings_file_save(const Bindings *before, Bindings *bindings, Problems *problems);

#endif
