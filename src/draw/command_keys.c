#include "draw/command_keys.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    CommandKeys spelt;
    const Key *keys;
    int32_t facing;
    bool after_word; /* the last key's label is longer than one character */
    bool after_key;
} Speller;

static void command_keys_add(Speller *speller, const char *text)
{
    char *all = speller->spelt.text;
    const size_t length = strlen(all);
    snprintf(all + length, sizeof speller->spelt.text - length, "%s", text);
    speller->after_key = false;
}

/* Letters run together, and "Home" and "End" do not. */
static void command_keys_add_key(Speller *speller, int control)
{
    const KeyName label = key_label(speller->keys[control]);
    const bool word = label.text[1] && (unsigned char)label.text[0] <= '~';
    if (speller->after_key && (word || speller->after_word))
        command_keys_add(speller, " ");
    command_keys_add(speller, label.text);
    speller->after_word = word;
    speller->after_key = true;
}

static void command_keys_add_direction(Speller *speller, int32_t step)
{
    const int across = direction_x(step) * speller->facing;
    const int upward = direction_y(step);
    if (upward)
        command_keys_add_key(speller, upward > 0 ? BUTTON_UP : BUTTON_DOWN);
    if (upward && across)
        command_keys_add(speller, "+");
    if (across)
        command_keys_add_key(speller, across > 0 ? BUTTON_RIGHT : BUTTON_LEFT);
}

/* A diagonal within a motion may be skipped, and one at its end needs only the key that is new. */
static void command_keys_add_steps(Speller *speller, const MoveCommand *command)
{
    for (int i = 0; i < command->step_count; i++) {
        const int32_t step = command->steps[i];
        const int across = direction_x(step);
        const bool rolled = i > 0 && direction_is_diagonal(step);
        if (!rolled)
            command_keys_add_direction(speller, step);
        else if (i == command->step_count - 1)
            command_keys_add_direction(
                speller, direction_x(command->steps[i - 1]) ? step - across : NEUTRAL + across);
    }
}

CommandKeys command_keys_spell(const MoveCommand *command, const Key *keys, int32_t facing)
{
    Speller speller = { .keys = keys, .facing = facing };
    if (!keys) {
        char notation[COMMAND_TEXT_SIZE];
        command_keys_add(&speller, command_format(command, notation));
        return speller.spelt;
    }
    if (command->charge) {
        command_keys_add(&speller, "[");
        command_keys_add_direction(&speller, command->charge);
        command_keys_add(&speller, "]");
    }
    command_keys_add_steps(&speller, command);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if (!(command->buttons & BUTTON_BIT(button)))
            continue;
        command_keys_add(&speller, speller.spelt.text[0] ? "+" : "");
        command_keys_add(&speller, command->release ? "[" : "");
        command_keys_add_key(&speller, button);
        command_keys_add(&speller, command->release ? "]" : "");
    }
    return speller.spelt;
}
