#include "term/bindings.h"

#include <string.h>

static const char RESERVED_KEYS[] = " .,?\x1B\r\t0123456789-=[]~";

const char *const CONTROL_LABELS[CONTROL_COUNT] = {
    "left",     "right",    "jump",     "crouch",   "block",    "dash", "attack 1",
    "attack 2", "attack 3", "attack 4", "attack 5", "attack 6", "stop", "hold attack",
};

Bindings bindings_default(void)
{
    /* In control order: four directions, block, dash, six attacks, stop, hold. */
    return (Bindings){ {
        { 'a', 'd', 'w', 's', 'e', 'q', 'f', 'g', 'r', 't', 'v', 'b', 'x', 'c' },
        { KEYS_LEFT, KEYS_RIGHT, KEYS_UP, KEYS_DOWN, 'j', 'u', 'k', 'l', 'i', 'o', 'n', 'm', 'p',
          'h' },
    } };
}

Bindings bindings_of_first_player(const Bindings *bindings)
{
    Bindings first = { 0 };
    memcpy(first.keys[0], bindings->keys[0], sizeof first.keys[0]);
    return first;
}

const char *bindings_control_name(int control)
{
    if (control < BUTTON_COUNT)
        return BUTTON_NAMES[control];
    return control == CONTROL_STOP ? "stop" : "hold";
}

Binding bindings_find(const Bindings *bindings, Key key)
{
    for (int player = 0; key != KEYS_NONE && player < MAX_SEATS; player++)
        for (int control = 0; control < CONTROL_COUNT; control++)
            if (bindings->keys[player][control] == key)
                return (Binding){ player, control };
    return (Binding){ NONE, NONE };
}

bool bindings_has_player(const Bindings *bindings, int player)
{
    for (int control = 0; control < CONTROL_COUNT; control++)
        if (bindings->keys[player][control] != KEYS_NONE)
            return true;
    return false;
}

bool bindings_key_allowed(Key key)
{
    return key == KEYS_NONE || key > '~' || !strchr(RESERVED_KEYS, (int)key);
}

Binding bindings_set(Bindings *bindings, Binding target, Key key)
{
    Key *slot = &bindings->keys[target.player][target.control];
    const Binding other = bindings_find(bindings, *slot == key ? KEYS_NONE : key);
    if (other.player != NONE)
        bindings->keys[other.player][other.control] = *slot;
    *slot = key;
    return other;
}
