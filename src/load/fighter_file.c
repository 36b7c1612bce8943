/* fighters/ID.json: a fighter's own numbers and combos, and the order of the roster. */
#include "base/number.h"
#include "load/fighter_parts.h"

#include <string.h>

enum {
    USUAL_ORDER = 100,
    LAST_ORDER = 1000,
    TALLEST = 10 * FIXED_ONE,
};

typedef struct {
    char name[NAME_SIZE];
    Fixed hover;
} Form;

typedef struct {
    FighterKind kind;
    Label label;
    char about[ABOUT_SIZE];
    char plan[ABOUT_SIZE];
    int32_t difficulty;
    char extends[ID_SIZE];
    Form forms[MAX_FORMS];
} FighterDraft;

typedef struct {
    Combo combo;
    Label label;
} ComboDraft;

static const char *const GUARD_NAMES[] = { "held", "timed", "none", NULL };

static const Field COMBO_STEP = { NULL, FIELD_REFERENCE, ITEM(int32_t), .read = loader_read_move };

static const Field COMBO_FIELDS[] = {
    { "name", FIELD_STRING, AT(ComboDraft, label.name),
      .help = "its name on screen; the id if absent" },
    { "sequence", FIELD_LIST, AT(ComboDraft, combo.moves), 2, MAX_COMBO_LENGTH, REQUIRED,
      .item = &COMBO_STEP, .count_offset = offsetof(ComboDraft, combo.length),
      .help = "the punches that must land in one chain" },
    { "bonus", FIELD_HUNDREDTHS, AT(ComboDraft, combo.bonus), 1, MAX_MULTIPLIER, REQUIRED,
      .help = "damage factor for the hit that completes it" },
    { 0 },
};

static const Field COMBO = { NULL, FIELD_OBJECT, .fields = COMBO_FIELDS };

static const Field SHIELD_FIELDS[] = {
    { "strength", FIELD_INT, AT(FighterKind, shield_strength), 1, MAX_DAMAGE, REQUIRED,
      .help = "a hit from the front of this much or less does nothing" },
    { "counter", FIELD_REFERENCE, AT(FighterKind, shield_counter), .read = loader_read_move,
      .help = "the move that answers such a hit" },
    { 0 },
};

static const Field STUN_METER_FIELDS[] = {
    { "limit", FIELD_INT, AT(FighterKind, stagger_limit), 1, 1000, REQUIRED,
      .help = "it is stunned at this many points" },
    { "hit", FIELD_INT, AT(FighterKind, stagger_hit), 0, 1000, 5, .help = "points for being hit" },
    { "parry", FIELD_INT, AT(FighterKind, stagger_parry), 0, 1000, 25,
      .help = "points for being parried" },
    { 0 },
};

#define METER_GAIN(key, usual, text)                                                               \
    {                                                                                              \
#key, FIELD_INT, AT(Meter, key), 0, MAX_METER, usual, .help = (text)                       \
    }

static const Field METER_FIELDS[] = {
    { "bars", FIELD_INT, AT(Meter, bars), 1, MAX_METER / HUNDRED, 1,
      .help = "how many bars of 100 it holds" },
    METER_GAIN(hit, 10, "gained by landing a blow"),
    METER_GAIN(blocked, 4, "gained when one of its blows is blocked"),
    METER_GAIN(block, 4, "gained by blocking"),
    METER_GAIN(hurt, 5, "gained by being hit"),
    METER_GAIN(parry, 10, "gained by a parry or a counter"),
    { "drain_delay", FIELD_TICKS, AT(Meter, drain_delay), 0, MAX_WAIT_TICKS, 0,
      .help = "how long after the last gain it starts to drain" },
    { "drain_per_second", FIELD_INT, AT(Meter, drain_per_second), 0, 1000, 0,
      .help = "how fast it drains" },
    { "pays_out", FIELD_BOOL, AT(Meter, pays_out),
      .help = "once full, it empties into health or a stronger hit, as match.json says" },
    { "lost_on_hit", FIELD_BOOL, AT(Meter, lost_on_hit), .help = "being hit empties it" },
    { "carries", FIELD_BOOL, AT(Meter, carries), .fallback = true,
      .help = "it lasts into the next round" },
    { 0 },
};

static const Field METER = { NULL, FIELD_OBJECT, AT(FighterDraft, kind.meter),
                             .fields = METER_FIELDS };

static const Field FORM_FIELDS[] = {
    { "name", FIELD_STRING, AT(Form, name), .help = "its name on screen" },
    { "hover", FIELD_FIXED, AT(Form, hover), 0, TALLEST, 0, .help = "height above the floor" },
    { 0 },
};

static const Field FORM = { NULL, FIELD_OBJECT, ITEM(Form), .fields = FORM_FIELDS };
static const Field PHASE = { NULL, FIELD_INT, ITEM(int32_t),
                             1,    MAX_HP,    .help = "the next phase begins below this health" };

#define AT_KIND(member) AT(FighterDraft, kind.member)

const Field FIGHTER_FILE_FIELDS[] = {
    { "extends", FIELD_ID, AT(FighterDraft, extends),
      .help = "the fighter or template that it starts from" },
    { "template", FIELD_BOOL, NOT_STORED, .fallback = UNCHANGED,
      .help = "true for a file that exists only to be extended" },
    { "name", FIELD_STRING, AT(FighterDraft, label.name),
      .help = "its name on screen; the id if absent" },
    { "about", FIELD_STRING, AT(FighterDraft, about), .help = "one line for character select" },
    { "plan", FIELD_STRING, AT(FighterDraft, plan), .help = "one line on how to win with it" },
    { "difficulty", FIELD_INT, AT(FighterDraft, difficulty), 0, MAX_DIFFICULTY,
      .help = "how hard it is to play, from 1 to 3; 0 does not say" },
    { "order", FIELD_INT, AT_KIND(order), 0, LAST_ORDER, USUAL_ORDER,
      .help = "its place in the roster; the first is the default fighter" },
    { "enemy", FIELD_BOOL, AT_KIND(enemy), .help = "leaves it out of select and round robins" },
    { "boss", FIELD_BOOL, AT_KIND(boss), .help = "marks it as a boss" },
    { "hp", FIELD_INT, AT_KIND(hp), 1, MAX_HP, 100, .help = "health" },
    { "power", FIELD_HUNDREDTHS, AT_KIND(power), 1, MAX_MULTIPLIER, HUNDRED,
      .help = "multiplies the damage that it does" },
    { "defence", FIELD_HUNDREDTHS, AT_KIND(defence), 1, MAX_MULTIPLIER, HUNDRED,
      .help = "divides the damage that it takes" },
    { "punch_speed", FIELD_HUNDREDTHS, AT_KIND(punch_speed), 1, MAX_MULTIPLIER, HUNDRED,
      .help = "divides its commits, under scale_by_punch_speed" },
    { "move", FIELD_HUNDREDTHS, AT_KIND(move_speed), 0, MAX_MULTIPLIER, 180,
      .help = "walking speed, in walk_units" },
    { "stamina", FIELD_HUNDREDTHS, AT_KIND(stamina), HUNDRED, MAX_STORED_STAMINA, 100 * HUNDRED,
      .help = "full stamina" },
    { "regen", FIELD_HUNDREDTHS, AT_KIND(regen), 0, 100 * HUNDRED, 35,
      .help = "stamina regained in a tick" },
    { "radius", FIELD_FIXED, AT_KIND(radius), FIXED_ONE / 10, 4 * FIXED_ONE, USUAL_RADIUS,
      .help = "half its body's width" },
    { "height", FIELD_FIXED, AT_KIND(height), FIXED_ONE / 2, TALLEST, FIXED_ONE * 34 / 10,
      .help = "its body's height" },
    { "crouch_height", FIELD_FIXED, AT_KIND(crouch_height), FIXED_ONE / 2, TALLEST, 2 * FIXED_ONE,
      .help = "its body's height in a crouch" },
    { "jump_speed", FIELD_FIXED, AT_KIND(jump_speed), 0, MAX_SPEED, FIXED_ONE * 33 / 100,
      .help = "upward speed as a jump starts" },
    { "jumps", FIELD_INT, AT_KIND(jumps), 0, 5, 2, .help = "jumps before it must land" },
    { "guard", FIELD_CHOICE, AT_KIND(guard), .names = GUARD_NAMES,
      .help = "what the block button does" },
    { "meter", FIELD_BOOL, AT_KIND(has_meter), .otherwise = &METER,
      .help = "true for the meter in match.json, or the settings of its own" },
    { "back_guard", FIELD_BOOL, AT_KIND(back_guard),
      .help = "holding away from a blow guards against it" },
    { "back_move", FIELD_HUNDREDTHS, AT_KIND(back_move), 0, MAX_MULTIPLIER, UNCHANGED,
      .help = "speed of walking backward, in walk_units; move x back_walk if absent" },
    { "hurt_radius", FIELD_FIXED, AT_KIND(hurt_radius), FIXED_ONE / 10, 4 * FIXED_ONE, UNCHANGED,
      .help = "half the width that can be hit; radius if absent" },
    { "crouches", FIELD_BOOL, AT_KIND(crouches), .fallback = true,
      .help = "whether down makes it crouch" },
    { "dashes", FIELD_BOOL, AT_KIND(dashes), .fallback = true,
      .help = "whether the dash button makes it dash" },
    { "parry_stun", FIELD_TICKS, AT_KIND(parry_stun), 0, MAX_ACTION_TICKS, 30,
      .help = "how long being parried stuns it" },
    { "poise", FIELD_BOOL, AT_KIND(poise), .help = "no hit interrupts or moves it" },
    { "shield", FIELD_OBJECT, AT(FighterDraft, kind), .fields = SHIELD_FIELDS,
      .help = "a shield that covers its front" },
    { "stun_meter", FIELD_OBJECT, AT(FighterDraft, kind), .fields = STUN_METER_FIELDS,
      .help = "hits and parries add up to a stun" },
    { "forms", FIELD_LIST, AT(FighterDraft, forms), 1, MAX_FORMS, .item = &FORM,
      .count_offset = offsetof(FighterDraft, kind.form_count),
      .help = "the forms that it takes in turn" },
    { "phases", FIELD_LIST, AT_KIND(phase_hp), 0, MAX_BOSS_PHASES, .item = &PHASE,
      .count_offset = offsetof(FighterDraft, kind.phase_count),
      .help = "the healths, falling, at which a boss changes phase" },
    { "ai", FIELD_OBJECT, AT_KIND(brain), .fields = BRAIN_FIELDS,
      .help = "how an enemy chooses what to do" },
    { "moves", FIELD_MAP, .item = &MOVE, .help = "its moves, by id" },
    { "combos", FIELD_MAP, .item = &COMBO, .help = "its punch sequences, by id" },
    { "projectiles", FIELD_MAP, .item = &PROJECTILE, .help = "what its moves fire, by id" },
    { "explosions", FIELD_MAP, .item = &EXPLOSION, .help = "its projectiles' blasts, by id" },
    { 0 },
};

/* Gives the members of one of the fighter's objects their indexes, so that ids can be looked up. */
static bool fighter_file_claim(Loader *loader, const Json *fighter, const char *key, int limit,
                               int (*rank)(const Json *), int32_t *total, int32_t total_limit,
                               Group *group)
{
    if (!loader_group(loader, json_given(fighter, key), limit, rank, group))
        return false;
    group->first = loader_claim(loader, fighter, key, total, group->count, total_limit);
    return group->first != NONE;
}

static int fighter_file_rank_combo(const Json *combo)
{
    return loader_place(combo, "sequence")->count;
}

static void fighter_file_load_combos(Loader *loader, const Group *combos)
{
    Rules *rules = loader->rules;
    for (int i = 0; i < combos->count; i++) {
        ComboDraft draft = { 0 };
        if (!loader_read(loader, COMBO_FIELDS, combos->members[i], &draft))
            continue;
        for (int step = 0; step < draft.combo.length; step++) {
            if (!rules->moves[draft.combo.moves[step]].punch)
                json_error(loader->problems,
                           json_at(json_get(combos->members[i], "sequence"), step),
                           "a combo is made of punches, and this move is not one");
        }
        loader_label(&draft.label, combos->ids[i]);
        rules->combos[combos->first + i] = draft.combo;
        rules->names.combos[combos->first + i] = draft.label;
    }
}

/* `true` stands for the one bar that match.json describes. */
static void fighter_file_settle_meter(const MeterRules *usual, const Json *meter, FighterKind *kind)
{
    if (meter && meter->type == JSON_OBJECT)
        kind->has_meter = true;
    else
        kind->meter = (Meter){ .bars = 1,
                               .hit = usual->hit,
                               .parry = usual->parry,
                               .drain_delay = usual->drain_delay,
                               .drain_per_second = usual->drain_per_second,
                               .pays_out = kind->has_meter,
                               .lost_on_hit = true };
}

static void fighter_file_finish(Loader *loader, const Json *object, FighterKind *kind)
{
    if (!json_given(object, "back_move"))
        kind->back_move = int_scale(kind->move_speed, loader->rules->movement.back_walk, HUNDRED);
    if (!json_given(object, "hurt_radius"))
        kind->hurt_radius = kind->radius;
    kind->back_guard &= kind->guard != GUARD_TIMED; /* which has no block stun to go into */
    if (!json_given(object, "crouch_height"))
        kind->crouch_height = int_min(kind->crouch_height, kind->height);
    for (int i = 1; i < kind->phase_count; i++) {
        if (kind->phase_hp[i] >= kind->phase_hp[i - 1])
            json_error(loader->problems, json_at(json_get(object, "phases"), i),
                       "must be below the health before it, %d", kind->phase_hp[i - 1]);
    }
    enemy_ai_finish(loader, loader_place(object, "ai"), kind);
}

static void fighter_file_add(Rules *rules, const char *id, FighterDraft *draft)
{
    const int32_t index = rules->fighter_count++;
    for (int i = 0; i < MAX_FORMS; i++) {
        draft->kind.hover[i] = draft->forms[i].hover;
        memcpy(rules->names.forms[index][i], draft->forms[i].name, NAME_SIZE);
    }
    loader_label(&draft->label, id);
    rules->fighters[index] = draft->kind;
    rules->names.fighters[index] = draft->label;
    memcpy(rules->names.abouts[index], draft->about, ABOUT_SIZE);
    memcpy(rules->names.plans[index], draft->plan, ABOUT_SIZE);
    rules->names.difficulties[index] = draft->difficulty;
}

static void fighter_file_load(Loader *loader, const Json *object)
{
    Rules *rules = loader->rules;
    Group combos;
    loader->fighter = object;
    if (!fighter_file_claim(loader, object, "moves", MAX_MOVES_PER_FIGHTER, moves_rank,
                            &rules->move_count, MAX_MOVES, &loader->moves) ||
        !fighter_file_claim(loader, object, "combos", MAX_COMBOS_PER_FIGHTER,
                            fighter_file_rank_combo, &rules->combo_count, MAX_COMBOS, &combos) ||
        !fighter_file_claim(loader, object, "projectiles", MAX_GROUP, NULL,
                            &rules->projectile_count, MAX_PROJECTILE_KINDS, &loader->projectiles) ||
        !fighter_file_claim(loader, object, "explosions", MAX_GROUP, NULL, &rules->explosion_count,
                            MAX_EXPLOSION_KINDS, &loader->explosions))
        return;

    FighterDraft draft = { 0 };
    FighterKind *kind = &draft.kind;
    const bool ok = loader_read(loader, FIGHTER_FILE_FIELDS, object, &draft);
    kind->form_count = int_max(kind->form_count, 1);
    kind->first_move = loader->moves.first;
    kind->move_count = loader->moves.count;
    kind->first_combo = combos.first;
    kind->combo_count = combos.count;
    fighter_file_settle_meter(&rules->meter, json_given(object, "meter"), kind);
    if (ok)
        fighter_file_finish(loader, object, kind);
    projectiles_load(loader);
    moves_load(loader, kind);
    fighter_file_load_combos(loader, &combos);
    fighter_file_add(rules, object->key, &draft);
}

static int fighter_file_rank(const Json *fighter)
{
    const Json *order = json_given(fighter, "order");
    int64_t number = 0;
    const bool valid = order && number_parse(order->text, 1, &number) == NUMBER_OK && number >= 0 &&
                       number <= LAST_ORDER;
    return valid ? (int)number : USUAL_ORDER;
}

void fighter_file_load_all(Loader *loader, const Json *fighters)
{
    const int errors = loader->problems->errors;
    Group roster;
    loader_group(loader, fighters, MAX_FIGHTER_FILES, fighter_file_rank, &roster);
    for (int i = 0; i < roster.count; i++) {
        const Json *template = json_given(roster.members[i], "template");
        bool is_template = false;
        if (template && (!json_bool(template, &is_template, loader->problems) || is_template))
            continue;
        if (loader->rules->fighter_count < MAX_KINDS)
            fighter_file_load(loader, roster.members[i]);
        else
            json_error(loader->problems, roster.members[i], "over the limit of %d fighters",
                       MAX_KINDS);
    }

    bool playable = false;
    for (int i = 0; i < loader->rules->fighter_count; i++)
        playable |= !loader->rules->fighters[i].enemy;
    if (!playable && loader->problems->errors == errors)
        problems_error(loader->problems, NOWHERE, "fighters",
                       "the data needs a fighter that is neither a template nor an enemy");
}
