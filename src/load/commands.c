/* "input": reading numpad notation, and putting a fighter's commands in order. */
#include "load/fighter_parts.h"

#include <ctype.h>
#include <string.h>

static bool commands_take(const char **at, const char *word)
{
    const bool there = text_starts_with(*at, word);
    *at += there ? strlen(word) : 0;
    return there;
}

static int32_t commands_take_direction(const char **at)
{
    return **at >= '1' && **at <= '9' ? *(*at)++ - '0' : 0;
}

static const char *commands_parse_directions(const char **at, MoveCommand *command)
{
    if (commands_take(at, "[")) {
        command->charge = commands_take_direction(at);
        if (command->charge == 0 || command->charge == NEUTRAL || !commands_take(at, "]"))
            return "a charge is one direction in brackets, as in [4]6a1";
    }
    for (int32_t step; (step = commands_take_direction(at));) {
        if (command->step_count == MAX_COMMAND_STEPS)
            return "a motion has at most 8 directions";
        command->steps[command->step_count++] = step;
    }
    if (command->charge && command->step_count == 0)
        return "a charge needs a direction after it, as in [4]6a1";
    if (command->step_count == 1 && command->steps[0] == NEUTRAL && !command->charge)
        command->step_count = command->steps[0] = 0;
    return NULL;
}

static const char *commands_parse_buttons(const char **at, MoveCommand *command)
{
    commands_take(at, "+");
    command->release = commands_take(at, "]");
    do {
        int button = FIRST_COMMAND_BUTTON;
        while (button < BUTTON_COUNT && !commands_take(at, BUTTON_NAMES[button]))
            button++;
        if (button == BUTTON_COUNT)
            return "the buttons are a1 to a6, dash and block";
        if (command->buttons & BUTTON_BIT(button))
            return "it names a button twice";
        command->buttons |= BUTTON_BIT(button);
    } while (!command->release && commands_take(at, "+"));
    if (command->release && !commands_take(at, "["))
        return "a release is one button in turned brackets, as in ]a1[";
    return **at ? "directions come first, and buttons are joined by +" : NULL;
}

const char *commands_parse(const char *text, MoveCommand *command)
{
    char bare[COMMAND_TEXT_SIZE] = "";
    size_t length = 0;
    *command = (MoveCommand){ 0 };
    for (; *text; text++) {
        if (length == sizeof bare - 1)
            return "it is too long";
        if (*text != ' ')
            bare[length++] = (char)tolower((unsigned char)*text);
    }
    const char *at = bare;
    command->follows = commands_take(&at, ">");
    if (commands_take(&at, "j.") || commands_take(&at, "j"))
        command->where = WHERE_AIR;
    const char *fault = commands_parse_directions(&at, command);
    if (fault)
        return fault;
    if (*at == '\0')
        return command->step_count + (command->charge != 0) < 2 ||
                       command->steps[command->step_count - 1] == NEUTRAL
                   ? "it needs a button, or a motion such as 66"
                   : NULL;
    fault = commands_parse_buttons(&at, command);
    command->plain = !command->follows && !command->release && command->step_count == 0 &&
                     command->buttons == BUTTON_BIT(command_button(command)) &&
                     (command->buttons & ATTACK_BUTTONS);
    return fault;
}

static void commands_add(Loader *loader, const Json *value, int32_t index, const Move *move,
                         Commands *commands)
{
    MoveCommand command;
    const bool scalar = value->type == JSON_STRING || value->type == JSON_NUMBER;
    const char *fault = scalar ? commands_parse(value->text, &command) : "expected text";
    if (fault) {
        json_error(loader->problems, value,
                   "not a command such as 5a1, j.a2, 236a1, a1+a2 or 66: %s", fault);
    } else if (commands->count == MAX_COMMANDS_PER_FIGHTER) {
        json_error(loader->problems, value, "over the limit of %d commands for one fighter",
                   MAX_COMMANDS_PER_FIGHTER);
    } else {
        command.move = index;
        if (command.where != WHERE_AIR)
            command.where = move->where;
        commands->items[commands->count++] = (Spelt){ command, value };
    }
}

const MoveCommand *commands_read(Loader *loader, const Json *object, int32_t index,
                                 const Move *move, Commands *commands)
{
    const int first = commands->count;
    const Json *input = loader_later(loader, object, "input", "button");
    if (input && input == json_given(object, "button") && move->button == NONE)
        return NULL; /* it has been refused already */
    if (input && input->type == JSON_ARRAY) {
        if (input->count < 1 || input->count > MAX_ALTERNATIVES)
            json_error(loader->problems, input, "expected 1 to %d items, not %d", MAX_ALTERNATIVES,
                       input->count);
        JSON_EACH (value, input)
            commands_add(loader, value, index, move, commands);
    } else if (input) {
        commands_add(loader, input, index, move, commands);
    }
    return commands->count > first ? &commands->items[first].command : NULL;
}

/* Two follow-ups may share a command, since each works only where a cancel names it. */
static bool commands_collide(const Rules *rules, const MoveCommand *a, const MoveCommand *b)
{
    const Move *x = &rules->moves[a->move];
    const Move *y = &rules->moves[b->move];
    return x != y && !a->follows && !b->follows && a->buttons == b->buttons &&
           a->release == b->release && a->charge == b->charge &&
           memcmp(a->steps, b->steps, sizeof a->steps) == 0 && x->within == y->within &&
           (a->where == b->where || a->where == WHERE_ANY || b->where == WHERE_ANY) &&
           (x->form == y->form || x->form == NONE || y->form == NONE);
}

/* A user's move takes the command from one that we ship, which is marked by having no value. */
static void commands_settle(Loader *loader, Spelt *earlier, Spelt *later)
{
    const Label *labels = loader->rules->names.moves;
    char text[COMMAND_TEXT_SIZE];
    command_format(&later->command, text);
    const bool users = loader_is_users(loader, later->value);
    if (users == loader_is_users(loader, earlier->value)) {
        json_error(loader->problems, later->value,
                   "\"%s\" and \"%s\" both answer to %s; move one, or remove it with null",
                   labels[earlier->command.move].id, labels[later->command.move].id, text);
        return;
    }
    const Spelt *winner = users ? later : earlier;
    Spelt *loser = users ? earlier : later;
    json_warning(loader->problems, winner->value,
                 "\"%s\" takes %s from the shipped move \"%s\"; to keep both, give one of them "
                 "another \"input\"",
                 labels[winner->command.move].id, text, labels[loser->command.move].id);
    loser->value = NULL;
}

/* Higher is more specific. Follow-ups come first, and a motion with no button last. Between them it
 * goes by the steps that cannot be skipped, a release, the buttons, and a lone direction. */
static int commands_rank(const MoveCommand *command)
{
    const bool motion = command->step_count > 1 || command->charge;
    int steps = 2 * (command->charge != 0);
    for (int i = 0; motion && i < command->step_count; i++)
        steps += !command_may_skip(command, i);
    const int32_t lone = command->step_count == 1 ? command->steps[0] : NEUTRAL;
    const int parts[] = { command->follows,
                          command->buttons != 0,
                          steps,
                          command->release,
                          __builtin_popcount((unsigned)command->buttons),
                          2 * (direction_y(lone) != 0) + (direction_x(lone) != 0) };
    int rank = 0;
    for (int i = 0; i < COUNT_OF(parts); i++)
        rank = rank * 2 * MAX_COMMAND_STEPS + parts[i];
    return rank;
}

/* Of two that rank alike, the one that needs the closer range. */
static bool commands_precedes(const Rules *rules, const MoveCommand *a, const MoveCommand *b)
{
    const Fixed near = rules->moves[a->move].within;
    const Fixed far = rules->moves[b->move].within;
    if (commands_rank(a) != commands_rank(b))
        return commands_rank(a) > commands_rank(b);
    return near != 0 && (far == 0 || near < far);
}

void commands_load(Loader *loader, Commands *commands, FighterKind *fighter)
{
    Rules *rules = loader->rules;
    Spelt *items = commands->items;
    for (int i = 0; i < commands->count; i++) {
        for (int j = 0; j < i && items[i].value; j++) {
            if (items[j].value && commands_collide(rules, &items[j].command, &items[i].command))
                commands_settle(loader, &items[j], &items[i]);
        }
    }
    fighter->first_command = rules->command_count;
    MoveCommand *sorted = &rules->commands[fighter->first_command];
    for (int i = 0; i < commands->count; i++) {
        if (!items[i].value)
            continue;
        int at = fighter->command_count++;
        for (; at > 0 && commands_precedes(rules, &items[i].command, &sorted[at - 1]); at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = items[i].command;
    }
    rules->command_count += fighter->command_count;
}
