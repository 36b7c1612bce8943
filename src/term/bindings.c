#include "term/bindings.h"

#include "base/file.h"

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

const Field BINDINGS_FILE_FIELDS[] = {
    { "p1", FIELD_OTHER, NOT_STORED, .help = "the first player's keys" },
    { "p2", FIELD_OTHER, NOT_STORED, .help = "the second player's keys" },
    { "p3", FIELD_OTHER, NOT_STORED, .help = "the third player's keys" },
    { "p4", FIELD_OTHER, NOT_STORED, .help = "the fourth player's keys" },
    { 0 },
};

static bool bindings_file_read_key(const Json *value, const Bindings *taken, Key *key,
                                   Problems *problems)
{
    char name[ID_SIZE];
    if (!json_string(value, name, sizeof name, problems))
        return false;
    if (!key_from_name(name, key))
        return json_error(problems, value,
                          "\"%s\" is not a key; use one character, left, right, up, down, home, "
                          "end, pgup, pgdn, insert, delete, backspace, f1 to f12, pad0 to pad9 "
                          "or none",
                          name);
    if (!bindings_key_allowed(*key))
        return json_error(problems, value,
                          "\"%s\" is reserved, as are space, escape, enter, tab, the digits and "
                          ". , ? - = [ ] ~",
                          name);
    const Binding other = bindings_find(taken, *key);
    if (other.player != NONE)
        return json_error(problems, value, "\"%s\" is already the key of p%d.%s", name,
                          other.player + 1, bindings_control_name(other.control));
    return true;
}

/* Reads the keys that the file names into `named`, and takes those controls out of `defaults`. */
static void bindings_file_read_player(const Json *object, int player, Bindings *named,
                                      Bindings *defaults, Problems *problems)
{
    Field fields[CONTROL_COUNT + 1] = { { 0 } };
    for (int control = 0; control < CONTROL_COUNT; control++)
        fields[control] = (Field){ .key = bindings_control_name(control), .type = FIELD_OTHER };
    if (!object || object->type == JSON_NULL)
        return;
    fields_read(fields, object, named, problems);

    for (int control = 0; control < CONTROL_COUNT; control++) {
        const Json *value = json_get(object, fields[control].key);
        Key key = KEYS_NONE;
        if (!value || value->type == JSON_NULL)
            continue;
        if (bindings_file_read_key(value, named, &key, problems))
            named->keys[player][control] = key;
        defaults->keys[player][control] = KEYS_NONE;
    }
}

/* A control that the file leaves out keeps its default, unless the file uses that key. */
static void bindings_file_fill_in(Bindings *named, const Bindings *defaults, const char *path,
                                  Problems *problems)
{
    for (int player = 0; player < MAX_SEATS; player++) {
        for (int control = 0; control < CONTROL_COUNT; control++) {
            const Key key = defaults->keys[player][control];
            const KeyName name = key_name(key);
            if (bindings_find(named, key).player != NONE)
                problems_warning(problems, IN_FILE(path), NULL,
                                 "p%d.%s has no key, since its default \"%s\" is taken", player + 1,
                                 bindings_control_name(control), name.text);
            else if (key != KEYS_NONE)
                named->keys[player][control] = key;
        }
    }
}

static void bindings_file_reset(void *bindings)
{
    *(Bindings *)bindings = bindings_default();
}

static bool bindings_file_read(const Json *root, void *bindings, Problems *problems)
{
    const int errors_before = problems->errors;
    Bindings *named = bindings;
    Bindings defaults = bindings_default();
    *named = (Bindings){ 0 };
    fields_read(BINDINGS_FILE_FIELDS, root, named, problems);
    for (int player = 0; player < MAX_SEATS; player++)
        bindings_file_read_player(json_get(root, BINDINGS_FILE_FIELDS[player].key), player, named,
                                  &defaults, problems);
    if (problems->errors > errors_before)
        return false;
    bindings_file_fill_in(named, &defaults, root->place.file, problems);
    return true;
}

const UserFile BINDINGS_FILE = { "keys.json",      file_config_path,    KEYS_FORMAT,       64 * KIB,
                                 sizeof(Bindings), bindings_file_reset, bindings_file_read };

static void bindings_file_write(const Bindings *bindings, Text *text)
{
    const Bindings defaults = bindings_default();
    text_printf(text, "{\n  \"format\": %d", KEYS_FORMAT);
    for (int player = 0; player < MAX_SEATS; player++) {
        if (!bindings_has_player(bindings, player) && !bindings_has_player(&defaults, player))
            continue;
        text_printf(text, ",\n  \"%s\": {", BINDINGS_FILE_FIELDS[player].key);
        for (int control = 0; control < CONTROL_COUNT; control++) {
            const KeyName name = key_name(bindings->keys[player][control]);
            text_printf(text, "%s\n    \"%s\": ", control ? "," : "",
                        bindings_control_name(control));
            text_add_json(text, name.text);
        }
        text_add(text, "\n  }");
    }
    text_add(text, "\n}\n");
}

typedef struct {
    const Bindings *before;
    Bindings *bindings;
} Rebinding;

static bool bindings_file_merge(void *file, void *context, Text *text, Problems *problems)
{
    Bindings *stored = file;
    const Rebinding *change = context;
    for (int player = 0; stored && player < MAX_SEATS; player++) {
        for (int control = 0; control < CONTROL_COUNT; control++) {
            const Key key = change->bindings->keys[player][control];
            if (key != change->before->keys[player][control])
                bindings_set(stored, (Binding){ player, control }, key);
        }
    }
    if (stored && memcmp(stored, change->bindings, sizeof *stored) != 0) {
        problems_warning(problems, NOWHERE, NULL,
                         "keys.json was changed elsewhere; these are its keys with your change");
        *change->bindings = *stored;
    }
    bindings_file_write(change->bindings, text);
    return true;
}

bool bindings_file_save(const Bindings *before, Bindings *bindings, Problems *problems)
{
    return user_file_update(&BINDINGS_FILE, bindings_file_merge, &(Rebinding){ before, bindings },
                            problems);
}
