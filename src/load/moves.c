/* A fighter's moves: their commands, behaviours and lists of stages. */
#include "base/names.h"
#include "base/number.h"
#include "load/fighter_parts.h"

#include <stdio.h>
#include <string.h>

enum {
    USUAL_CHARGE_THRESHOLD = 45,
    MAX_BEHAVIOURS = 64,
    MAX_TAGS = TAGS_SIZE / ID_SIZE,
};

typedef struct {
    Ticks threshold, limit;
    char clip[ID_SIZE];
} Charge;

typedef struct {
    Move move;
    Label label;
    Charge charge;
    char tags[MAX_TAGS][ID_SIZE];
    int32_t tag_count;
} MoveDraft;

#define ATTACK_BUTTON_NAMES (BUTTON_NAMES + BUTTON_A1)

static const char *const WHERE_NAMES[] = { "ground", "air", "any", NULL };
static const char *const STANCE_NAMES[] = { "standing", "crouching", NULL };

static bool moves_read_behaviour(FieldReader *reader, const Field *field, const Json *value,
                                 void *base)
{
    const char *names[MAX_BEHAVIOURS + 1] = { 0 };
    for (int i = 0; i < int_min(BEHAVIOUR_COUNT, MAX_BEHAVIOURS); i++)
        names[i] = BEHAVIOURS[i]->name;
    int32_t index = 0;
    const bool ok = json_choice(value, names, &index, reader->problems);
    field_store(field, base, index);
    return ok;
}

static const Field CHARGE_FIELDS[] = {
    { "threshold", FIELD_TICKS, AT(Charge, threshold), 1, MAX_ACTION_TICKS, UNCHANGED,
      .help = "held this long, the move uses its charged stages; 45, or the limit, if absent" },
    { "limit", FIELD_TICKS, AT(Charge, limit), 1, MAX_ACTION_TICKS, 90,
      .help = "held this long, the move fires by itself" },
    { "clip", FIELD_ID, AT(Charge, clip),
      .help = "the clip shown while held; \"charge\" if absent" },
    { 0 },
};

static const Field PARAM = { NULL,       FIELD_FIXED, NOT_STORED,
                             -INT32_MAX, INT32_MAX,   .help = "its range is the behaviour's" };

static const Field TAG = { NULL, FIELD_ID, 0, ID_SIZE, .help = "a word that cancels can name" };
static const Field INPUT = { NULL, FIELD_STRING, 0, COMMAND_TEXT_SIZE, .help = "a command" };
static const Field INPUTS = { NULL, FIELD_LIST, NOT_STORED, 1, MAX_ALTERNATIVES, .item = &INPUT };

#define AT_MOVE(member) AT(MoveDraft, move.member)

static const Field MOVE_FIELDS[] = {
    { "name", FIELD_STRING, AT(MoveDraft, label.name),
      .help = "its name on screen; the id if absent" },
    { "input", FIELD_STRING, 0, COMMAND_TEXT_SIZE, .fallback = UNCHANGED, .otherwise = &INPUTS,
      .read = loader_read_later, .help = "its command in numpad notation, or a list of them" },
    { "button", FIELD_CHOICE, AT_MOVE(button), .fallback = UNCHANGED, .names = ATTACK_BUTTON_NAMES,
      .help = "the button that starts it, in any direction" },
    { "within", FIELD_FIXED, AT_MOVE(within), SMALLEST, MAX_DISTANCE, UNCHANGED,
      .help = "it starts only with an opponent's centre this near" },
    { "tags", FIELD_LIST, AT(MoveDraft, tags), 0, MAX_TAGS, .item = &TAG,
      .count_offset = offsetof(MoveDraft, tag_count), .help = "words by which cancels name it" },
    { "stance", FIELD_CHOICE, AT_MOVE(stance), .fallback = UNCHANGED, .names = STANCE_NAMES,
      .help = "its stance on the ground; crouching if absent and its input is down and a button" },
    { "cost", FIELD_INT, AT_MOVE(cost), 0, MAX_METER, 0,
      .help = "meter paid as it starts, at 100 to a bar" },
    { "freeze", FIELD_TICKS, AT_MOVE(freeze), 0, MAX_ACTION_TICKS, 0,
      .help = "the fight stands still this long as it starts" },
    { "landing", FIELD_TICKS, AT_MOVE(landing), 0, MAX_ACTION_TICKS, UNCHANGED,
      .help = "touching down ends it, with a landing this long" },
    { "where", FIELD_CHOICE, AT_MOVE(where), .names = WHERE_NAMES, .help = "where it can start" },
    { "form", FIELD_INT, AT_MOVE(form), 1, MAX_FORMS, UNCHANGED,
      .help = "the one form that has it, counted from 1" },
    { "punch", FIELD_BOOL, AT_MOVE(punch),
      .help = "whether it is a committed punch, timed by timing.json under its id" },
    { "stamina", FIELD_HUNDREDTHS, AT_MOVE(stamina), 0, MAX_STORED_STAMINA, 0,
      .help = "stamina paid as it starts" },
    { "cooldown", FIELD_TICKS, AT_MOVE(cooldown), 0, MAX_WAIT_TICKS, 0,
      .help = "wait from its end until it can start again" },
    { "air_gravity", FIELD_HUNDREDTHS, AT_MOVE(air_gravity), 0, MAX_MULTIPLIER, 20,
      .help = "share of gravity that acts during it; 1 if absent and its input starts with j." },
    { "effect", FIELD_REFERENCE, AT_MOVE(effect), .read = loader_read_effect,
      .help = "the effect shown as it starts" },
    { "behaviour", FIELD_REFERENCE, AT_MOVE(behaviour), .fallback = UNCHANGED,
      .read = moves_read_behaviour, .help = "the code that runs it; \"plain\" if absent" },
    { "params", FIELD_MAP, .item = &PARAM, .help = "the numbers that its behaviour takes" },
    { "charge", FIELD_OBJECT, AT(MoveDraft, charge), .fields = CHARGE_FIELDS,
      .help = "holding the button, for a behaviour that charges or aims" },
    { "table", FIELD_OBJECT, NOT_STORED, .fields = TABLE_FIELDS, .read = loader_read_later,
      .help = "its row of a frame table, in place of stages" },
    { "stages", FIELD_LIST, NOT_STORED, 1, MAX_STAGES_PER_MOVE, .item = &STAGE,
      .count_offset = offsetof(MoveDraft, move.stage_count), .read = loader_read_count,
      .help = "its stages, in order" },
    { "charged_stages", FIELD_LIST, NOT_STORED, 0, MAX_STAGES_PER_MOVE, .item = &STAGE,
      .count_offset = offsetof(MoveDraft, move.charged_stage_count), .read = loader_read_count,
      .help = "the stages used instead once it is charged" },
    { 0 },
};

const Field MOVE = { NULL, FIELD_OBJECT, .fields = MOVE_FIELDS };

void tables_params(const Behaviour *behaviour, Field fields[MAX_MOVE_PARAMS + 1])
{
    size_t count = 0;
    for (; count < MAX_MOVE_PARAMS && behaviour->params[count].key; count++) {
        const BehaviourParam *param = &behaviour->params[count];
        fields[count] = (Field){
            .key = param->key,
            .type = param->type == PARAM_TICKS ? FIELD_TICKS : FIELD_FIXED,
            .offset = count * sizeof(int32_t),
            .size = sizeof(int32_t),
            .min = param->low,
            .max = param->high,
            .fallback = param->fallback,
            .help = param->about,
        };
    }
    fields[count] = (Field){ 0 };
}

int moves_rank(const Json *move)
{
    const Json *input = json_given(move, "input");
    const Json *where = json_given(move, "where");
    const Json *form = json_given(move, "form");
    const Json *first = input ? input : json_given(move, "button");
    MoveCommand command = { .plain = true };
    if (first)
        commands_parse((first->first ? first->first : first)->text, &command);
    int64_t number = 0;
    if (!form || number_parse(form->text, 1, &number) != NUMBER_OK || number > MAX_FORMS ||
        number < 0)
        number = 0;
    if (where && command.where != WHERE_AIR)
        command.where = names_find(WHERE_NAMES, where->text);
    const int length = int_min(command.step_count + (command.charge != 0), 2);
    const int group = command.plain ? 0 : 1 + 3 * command.follows + length;
    const int button = group * BUTTON_COUNT + (int)command_button(&command);
    return (button * COUNT_OF(WHERE_NAMES) + command.where) * (MAX_FORMS + 1) + (int)number;
}

bool moves_index_form(Loader *loader, const Json *object, const FighterKind *fighter, int32_t *form)
{
    if (*form > fighter->form_count)
        return json_error(loader->problems, json_given(object, "form"),
                          "the fighter has no form %d; list its \"forms\"", *form);
    *form = *form == 0 ? NONE : *form - 1;
    return true;
}

static void moves_read_params(Loader *loader, const Json *object, Move *move)
{
    Field fields[MAX_MOVE_PARAMS + 1];
    tables_params(BEHAVIOURS[move->behaviour], fields);
    const Json *params = json_given(object, "params");
    if (params)
        loader_read(loader, fields, params, move->params);
    else
        fields_reset(fields, move->params);
}

static void moves_settle_charge(Loader *loader, const Json *object, MoveDraft *draft)
{
    const Charge *charge = &draft->charge;
    Move *move = &draft->move;
    const Behaviour *behaviour = BEHAVIOURS[move->behaviour];
    const Json *needs_charging =
        json_given(object, move->charged_stage_count > 0 ? "charged_stages" : "charge");
    if (needs_charging && !behaviour->charges)
        json_error(loader->problems, needs_charging, "the behaviour \"%s\" does not charge",
                   behaviour->name);
    if (charge->threshold > charge->limit)
        json_error(loader->problems, json_find(object, "charge.threshold"),
                   "must be at most the limit, %d", charge->limit);
    move->charge_limit = charge->limit;
    move->charge_threshold =
        charge->threshold ? charge->threshold : int_min(USUAL_CHARGE_THRESHOLD, charge->limit);
}

/* What its first command says of it, where the data is silent. */
static void moves_settle_command(const Json *object, const MoveCommand *command, Move *move)
{
    move->button = (int32_t)command_button(command);
    if (!json_given(object, "stance") && command->step_count == 1 && !command->charge &&
        direction_y(command->steps[0]) < 0 && command->where != WHERE_AIR)
        move->stance = STANCE_CROUCHING;
    if (command->where == WHERE_AIR && move->where != WHERE_AIR) {
        move->where = WHERE_AIR;
        if (!json_given(object, "air_gravity"))
            move->air_gravity = HUNDRED;
    }
}

static void moves_load_stages(Loader *loader, const Json *object, const FighterKind *fighter,
                              bool unsure, Move *move)
{
    PunchTiming punch = { 0 };
    const MoveContext context = { object->key, move->stamina, BEHAVIOURS[move->behaviour],
                                  move->punch ? &punch : NULL, unsure };
    const Json *table = json_given(object, "table");
    move->first_stage = loader->rules->stage_count;
    if (table && table == loader_later(loader, object, "table", "stages")) {
        if (json_given(object, "stages") == loader_later(loader, object, "stages", "table"))
            json_error(loader->problems, table, "a move has a table or \"stages\", and not both");
        table_load(loader, table, &context, move);
    } else if (!json_given(object, "stages")) {
        if (!unsure)
            json_error(loader->problems, object, "missing key \"stages\", or \"table\"");
    } else if (move->punch && (move->stage_count > 1 || move->behaviour != 0)) {
        json_error(loader->problems, json_given(object, "punch"),
                   "a punch has one stage and no behaviour");
    } else if (!move->punch ||
               timing_file_time_punch(loader, object->key, fighter->punch_speed, &punch)) {
        JSON_EACH (stage, loader_list(object, "stages"))
            stages_load(loader, stage, &context);
    }
    move->first_charged_stage = loader->rules->stage_count;
    JSON_EACH (stage, move->punch ? NULL : loader_list(object, "charged_stages"))
        stages_load(loader, stage, &context);
}

static void moves_add(Rules *rules, int32_t index, const MoveDraft *draft)
{
    rules->moves[index] = draft->move;
    rules->names.moves[index] = draft->label;
    text_clean(rules->names.charge_clips[index], ID_SIZE,
               draft->charge.clip[0] ? draft->charge.clip : "charge");
    char *tags = rules->names.tags[index];
    for (int i = 0; i < draft->tag_count; i++)
        snprintf(tags + strlen(tags), TAGS_SIZE - strlen(tags), i ? " %s" : "%s", draft->tags[i]);
}

/* After an error it still reads what is inside, so that one run names every fault. */
static void moves_load_one(Loader *loader, const Json *object, int32_t index,
                           const FighterKind *fighter, Commands *commands)
{
    Rules *rules = loader->rules;
    MoveDraft draft = { .move = { .button = NONE, .landing = NONE, .kind = rules->fighter_count } };
    Move *move = &draft.move;
    bool ok = loader_read(loader, MOVE_FIELDS, object, &draft);
    ok &= moves_index_form(loader, object, fighter, &move->form);
    const int before = commands->count;
    const MoveCommand *command = commands_read(loader, object, index, move, commands);
    if (command)
        moves_settle_command(object, command, move);
    else if (ok && !json_given(object, "input"))
        json_error(loader->problems, object, "missing key \"button\", or \"input\"");
    if (ok) {
        moves_read_params(loader, object, move);
        moves_settle_charge(loader, object, &draft);
    } else {
        commands->count = before; /* what it would collide with is not known */
    }
    if (object->type == JSON_OBJECT)
        moves_load_stages(loader, object, fighter, !ok || !command, move);
    if (ok && move->cost > (fighter->has_meter ? fighter->meter.bars * HUNDRED : 0))
        json_warning(loader->problems, object, "it costs %d, which %s's \"meter\" cannot hold",
                     move->cost, loader->fighter->key);
    loader_label(&draft.label, object->key);
    moves_add(rules, index, &draft);
}

void moves_load(Loader *loader, FighterKind *fighter)
{
    Commands commands = { .count = 0 };
    int punches = 0;
    for (int i = 0; i < loader->moves.count; i++) {
        const Json *object = loader->moves.members[i];
        moves_load_one(loader, object, loader->moves.first + i, fighter, &commands);
        if (loader->rules->moves[loader->moves.first + i].punch &&
            ++punches > MAX_PUNCHES_PER_FIGHTER)
            json_error(loader->problems, object, "over the limit of %d punches for one fighter",
                       MAX_PUNCHES_PER_FIGHTER);
    }
    commands_load(loader, &commands, fighter);
}
