/* "ai": the ordered choices of a fighter that decides for itself. */
#include "load/fighter_parts.h"

static const char *const RANGE_NAMES[] = { "any", "close", "middle", "far", NULL };
static const char *const GATE_NAMES[] = { "always", "threshold", "roll", NULL };

static const Field CHOICE_FIELDS[] = {
    { "range", FIELD_CHOICE, AT(Choice, range), .names = RANGE_NAMES,
      .help = "only with its target at this range" },
    { "hp_below", FIELD_INT, AT(Choice, hp_below), 0, MAX_HP, 0,
      .help = "only below this health; 0 for any" },
    { "form", FIELD_INT, AT(Choice, form), 1, MAX_FORMS, UNCHANGED,
      .help = "only in this form, counted from 1" },
    { "gate", FIELD_CHOICE, AT(Choice, gate), .names = GATE_NAMES,
      .help = "what its aggression must pass" },
    { "above", FIELD_INT, AT(Choice, above), 0, 100, 0,
      .help = "a threshold gate fires above this aggression" },
    { "do", FIELD_CHOICE, AT(Choice, act), .names = ACT_NAMES, .help = "what it does" },
    { "move", FIELD_REFERENCE, AT(Choice, move), .read = loader_read_move,
      .help = "the move that it starts" },
    { "ticks", FIELD_TICKS, AT(Choice, ticks), 1, MAX_ACTION_TICKS, 45,
      .help = "how long anything but a move lasts" },
    { 0 },
};

static const Field CHOICE = { NULL, FIELD_OBJECT, ITEM(Choice), .fields = CHOICE_FIELDS };

const Field BRAIN_FIELDS[] = {
    { "close", FIELD_FIXED, AT(Brain, close), 0, MAX_DISTANCE, 3 * FIXED_ONE,
      .help = "a target this near is close" },
    { "far", FIELD_FIXED, AT(Brain, far), 0, MAX_DISTANCE, 8 * FIXED_ONE,
      .help = "a target beyond this is far; at least close" },
    { "choices", FIELD_LIST, AT(Brain, choices), 0, MAX_CHOICES, .item = &CHOICE,
      .count_offset = offsetof(Brain, choice_count), .help = "tried in order whenever it is free" },
    { 0 },
};

void enemy_ai_finish(Loader *loader, const Json *ai, FighterKind *fighter)
{
    Brain *brain = &fighter->brain;
    if (brain->far < brain->close)
        json_error(loader->problems, loader_place(ai, "far"), "far must be at least close");
    for (int i = 0; i < brain->choice_count; i++) {
        Choice *choice = &brain->choices[i];
        const Json *object = json_at(json_get(ai, "choices"), i);
        moves_index_form(loader, object, fighter, &choice->form);
        if (choice->act == ACT_MOVE && choice->move == NONE)
            json_error(loader->problems, object,
                       "a choice needs a \"move\", or something to \"do\"");
        if (choice->act != ACT_MOVE && choice->move != NONE)
            json_error(loader->problems, json_given(object, "move"),
                       "a choice that does \"%s\" starts no move", ACT_NAMES[choice->act]);
    }
}
