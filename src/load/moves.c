/* A fighter's moves: their buttons, behaviours and lists of stages. */
#include "base/names.h"
#include "base/number.h"
#include "load/fighter_parts.h"

enum {
    USUAL_CHARGE_THRESHOLD = 45,
    MAX_BEHAVIOURS = 64,
};

typedef struct {
    Ticks threshold, limit;
    char clip[ID_SIZE];
} Charge;

typedef struct {
    Move move;
    Label label;
    Charge charge;
} MoveDraft;

#define ATTACK_BUTTON_NAMES (BUTTON_NAMES + BUTTON_A1)

static const char *const WHERE_NAMES[] = { "ground", "air", "any", NULL };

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

#define AT_MOVE(member) AT(MoveDraft, move.member)

static const Field MOVE_FIELDS[] = {
    { "name", FIELD_STRING, AT(MoveDraft, label.name),
      .help = "its name on screen; the id if absent" },
    { "button", FIELD_CHOICE, AT_MOVE(button), .fallback = REQUIRED, .names = ATTACK_BUTTON_NAMES,
      .help = "the button that starts it" },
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
      .help = "share of gravity that acts during it" },
    { "effect", FIELD_REFERENCE, AT_MOVE(effect), .read = loader_read_effect,
      .help = "the effect shown as it starts" },
    { "behaviour", FIELD_REFERENCE, AT_MOVE(behaviour), .fallback = UNCHANGED,
      .read = moves_read_behaviour, .help = "the code that runs it; \"plain\" if absent" },
    { "params", FIELD_MAP, .item = &PARAM, .help = "the numbers that its behaviour takes" },
    { "charge", FIELD_OBJECT, AT(MoveDraft, charge), .fields = CHARGE_FIELDS,
      .help = "holding the button, for a behaviour that charges or aims" },
    { "stages", FIELD_LIST, NOT_STORED, 1, MAX_STAGES_PER_MOVE, REQUIRED, .item = &STAGE,
      .count_offset = offsetof(MoveDraft, move.stage_count), .read = stages_read_count,
      .help = "its stages, in order" },
    { "charged_stages", FIELD_LIST, NOT_STORED, 0, MAX_STAGES_PER_MOVE, .item = &STAGE,
      .count_offset = offsetof(MoveDraft, move.charged_stage_count), .read = stages_read_count,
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
    const Json *button = json_given(move, "button");
    const Json *where = json_given(move, "where");
    const Json *form = json_given(move, "form");
    int64_t number = 0;
    if (!form || number_parse(form->text, 1, &number) != NUMBER_OK || number > MAX_FORMS ||
        number < 0)
        number = 0;
    const int place =
        (button ? names_find(ATTACK_BUTTON_NAMES, button->text) : 0) * COUNT_OF(WHERE_NAMES) +
        (where ? names_find(WHERE_NAMES, where->text) : 0);
    return place * (MAX_FORMS + 1) + (int)number;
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

static void moves_load_stages(Loader *loader, const Json *object, const FighterKind *fighter,
                              Move *move)
{
    PunchTiming punch = { 0 };
    const MoveContext context = { object->key, move->stamina, BEHAVIOURS[move->behaviour],
                                  move->punch ? &punch : NULL };
    if (move->punch && (move->stage_count != 1 || move->behaviour != 0)) {
        json_error(loader->problems, json_given(object, "punch"),
                   "a punch has one stage and no behaviour");
        return;
    }
    if (move->punch && !timing_file_time_punch(loader, object->key, fighter->punch_speed, &punch))
        return;
    move->first_stage = loader->rules->stage_count;
    JSON_EACH (stage, json_given(object, "stages"))
        stages_load(loader, stage, &context);
    move->first_charged_stage = loader->rules->stage_count;
    JSON_EACH (stage, json_given(object, "charged_stages"))
        stages_load(loader, stage, &context);
}

static void moves_check_button(Loader *loader, int index)
{
    const Move *moves = &loader->rules->moves[loader->moves.first];
    const Move *move = &moves[index];
    for (int i = 0; i < index; i++) {
        const Move *other = &moves[i];
        if (other->button == move->button &&
            (other->where == move->where || other->where == WHERE_ANY ||
             move->where == WHERE_ANY) &&
            (other->form == move->form || other->form == NONE || move->form == NONE))
            json_error(loader->problems, json_given(loader->moves.members[index], "button"),
                       "\"%s\" and \"%s\" both answer to %s; move one, or remove it with null",
                       loader->moves.ids[i], loader->moves.ids[index], BUTTON_NAMES[move->button]);
    }
}

void moves_load(Loader *loader, const FighterKind *fighter)
{
    Rules *rules = loader->rules;
    for (int i = 0; i < loader->moves.count; i++) {
        const Json *object = loader->moves.members[i];
        const int32_t index = loader->moves.first + i;
        MoveDraft draft = { 0 };
        const bool ok = loader_read(loader, MOVE_FIELDS, object, &draft) &&
                        moves_index_form(loader, object, fighter, &draft.move.form);
        if (ok) {
            draft.move.button += BUTTON_A1;
            moves_read_params(loader, object, &draft.move);
            moves_settle_charge(loader, object, &draft);
            moves_load_stages(loader, object, fighter, &draft.move);
        } else {
            draft.move.button = NONE;
        }
        loader_label(&draft.label, object->key);
        rules->moves[index] = draft.move;
        rules->names.moves[index] = draft.label;
        text_clean(rules->names.charge_clips[index], ID_SIZE,
                   draft.charge.clip[0] ? draft.charge.clip : "charge");
        if (ok)
            moves_check_button(loader, i);
    }
}
