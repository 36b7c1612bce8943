#include "match/setup.h"

#include "load/find.h"
#include "sim/move_rules.h"
#include "json/field.h"

const char *const MODE_NAMES[] = { "match", "round", "training", "level", NULL };

/* A new member of Setup or Entrant needs only a row here. Its fallback is what it means in the
 * replays that were written before it. */
static const Field ENTRANT_FIELDS[] = {
    { "kind", FIELD_INT, AT(Entrant, kind), 0, MAX_KINDS - 1, .fallback = REQUIRED },
    { "team", FIELD_INT, AT(Entrant, team), 0, MAX_SEATS, .fallback = 0 },
    { "has_x", FIELD_BOOL, AT(Entrant, has_x), .fallback = false },
    { "x", FIELD_INT, AT(Entrant, x), -MAX_DISTANCE, MAX_DISTANCE, .fallback = 0 },
    { "hp", FIELD_INT, AT(Entrant, hp), 0, MAX_HP, .fallback = 0 },
    { "has_stamina", FIELD_BOOL, AT(Entrant, has_stamina), .fallback = false },
    { "stamina", FIELD_INT, AT(Entrant, stamina), 0, MAX_STAMINA *HUNDRED, .fallback = 0 },
    { "meter", FIELD_INT, AT(Entrant, meter), 0, MAX_METER *SIXTY, .fallback = 0 },
    { "thinks", FIELD_BOOL, AT(Entrant, thinks), .fallback = false },
    { "refills", FIELD_INT, AT(Entrant, refills), 0, REFILL_HEALTH | REFILL_STAMINA | REFILL_METER,
      .fallback = 0 },
    { "waits", FIELD_BOOL, AT(Entrant, waits), .fallback = false },
    { 0 },
};

const Field TALLY_FIELDS[] = {
    { "ticks", FIELD_INT, AT(LevelTally, ticks), 0, MAX_TALLY, .fallback = 0 },
    { "parries", FIELD_INT, AT(LevelTally, parries), 0, MAX_TALLY, .fallback = 0 },
    { "dealt", FIELD_INT, AT(LevelTally, dealt), 0, MAX_TALLY, .fallback = 0 },
    { "taken", FIELD_INT, AT(LevelTally, taken), 0, MAX_TALLY, .fallback = 0 },
    { "retries", FIELD_INT, AT(LevelTally, retries), 0, MAX_TALLY, .fallback = 0 },
    { 0 },
};

static const Field ENTRANT = { NULL, FIELD_OBJECT, ITEM(Entrant), .fields = ENTRANT_FIELDS };

static const Field SETUP_FIELDS[] = {
    { "mode", FIELD_CHOICE, AT(Setup, mode), .fallback = REQUIRED, .names = MODE_NAMES },
    { "seed", FIELD_UNSIGNED, AT(Setup, seed), .fallback = REQUIRED },
    { "seats", FIELD_LIST, AT(Setup, seats), 1, MAX_SEATS, REQUIRED, .item = &ENTRANT,
      .count_offset = offsetof(Setup, seat_count) },
    { "skip_countdown", FIELD_BOOL, AT(Setup, skip_countdown), .fallback = false },
    { "level", FIELD_INT, AT(Setup, level), 0, MAX_LEVELS - 1, .fallback = 0 },
    { "checkpoint", FIELD_INT, AT(Setup, checkpoint), 0, MAX_CHECKPOINTS - 1, .fallback = 0 },
    { "tally", FIELD_OBJECT, AT(Setup, tally), .fields = TALLY_FIELDS },
    { 0 },
};

void setup_write(const Setup *setup, Text *text)
{
    fields_write(SETUP_FIELDS, setup, text);
}

static bool setup_fits(const char *origin, const Setup *setup, const Rules *rules,
                       Problems *problems)
{
    for (int seat = 0; seat < setup->seat_count; seat++) {
        if (setup->seats[seat].kind >= rules->fighter_count)
            return problems_error(problems, IN_FILE(origin), NULL,
                                  "seat %d has a fighter that the rules lack", seat + 1);
    }
    if (setup->mode == MODE_LEVEL && setup->level >= rules->level_count)
        return problems_error(problems, IN_FILE(origin), NULL, "the rules lack its level");
    return true;
}

bool setup_read(const char *origin, const char *text, const Rules *rules, Setup *setup,
                Problems *problems)
{
    *setup = (Setup){ 0 };
    Json *root = json_parse(origin, text, problems);
    const bool read = root && fields_read(SETUP_FIELDS, root, setup, problems);
    json_free(root);
    return read && setup_fits(origin, setup, rules, problems);
}

bool setup_remap(Setup *setup, const Rules *from, const Rules *to, Problems *problems)
{
    for (int seat = 0; seat < setup->seat_count; seat++) {
        const char *id = from->names.fighters[setup->seats[seat].kind].id;
        setup->seats[seat].kind = rules_find_fighter(to, id);
        if (setup->seats[seat].kind == NONE)
            return problems_error(
                problems, NOWHERE, NULL,
                "the new rules have no fighter \"%s\", who is in seat %d; the old "
                "rules stay",
                id, seat + 1);
    }
    if (setup->mode != MODE_LEVEL)
        return true;
    const char *id = from->names.levels[setup->level].id;
    setup->level = rules_find_level(to, id);
    return setup->level != NONE ||
           problems_error(problems, NOWHERE, NULL,
                          "the new rules have no level \"%s\"; the old rules stay", id);
}
