#include "batch/policy.h"
#include "load/find.h"
#include "match/bout.h"
#include "support/frozen.h"
#include "support/test.h"

#include <string.h>

enum {
    TICKS = 6 * TICKS_PER_SECOND
};

static int32_t move_of(const Rules *rules, int32_t kind, const char *id)
{
    const FighterKind *fighter = &rules->fighters[kind];
    for (int32_t move = fighter->first_move; move < fighter->first_move + fighter->move_count;
         move++) {
        if (strcmp(rules->names.moves[move].id, id) == 0)
            return move;
    }
    ck_abort_msg("no move %s", id);
    return NONE;
}

/* How often the policy, in seat 0, causes such an event with a move, against one or nothing. */
static int count_events(const Rules *rules, const Policy *policy, const Policy *other, int type,
                        int32_t move)
{
    static Bout bout;
    const Entrant entrant = { .kind = policy->kind, .hp = MAX_HP, .refills = REFILL_METER };
    bout_start(&bout, rules,
               &(Setup){ .mode = MODE_TRAINING, .seat_count = 2, .seats = { entrant, entrant } });
    bout.sources[0] = policy_source(policy);
    if (other)
        bout.sources[1] = policy_source(other);
    int count = 0;
    while (bout.position < TICKS) {
        bout_step(&bout);
        for (const Event *event = bout.events.list; event < bout.events.list + bout.events.count;
             event++)
            count += event->type == type && event->by == 0 && event->move == move;
    }
    return count;
}

TEST(a_policy_performs_every_move_by_its_command)
{
    const Rules *rules = &mechanics_data()->rules;
    const int32_t kind = rules_find_fighter(rules, "master");
    const FighterKind *master = &rules->fighters[kind];
    for (int32_t move = master->first_move; move < master->first_move + master->move_count;
         move++) {
        Policy policy = { kind, 12 * FIXED_ONE / 10, TRIGGER_IN_RANGE, move, false, NONE };
        if (!policy_is_possible(&policy, rules))
            policy.trigger = TRIGGER_JUMP;
        ck_assert_int_eq(policy_is_possible(&policy, rules), rules->moves[move].places != 0);
        if (rules->moves[move].places == 0)
            continue;
        /* Up close, a command may mean another move. */
        int starts = count_events(rules, &policy, NULL, EVENT_START, move);
        policy.spacing = 3 * FIXED_ONE;
        starts += count_events(rules, &policy, NULL, EVENT_START, move);
        ck_assert_msg(starts > 0, "%s never started", rules->names.moves[move].id);
    }
}

TEST(a_policy_waits_for_its_trigger)
{
    const Rules *rules = &frozen_data()->rules;
    const int32_t kind = rules_find_fighter(rules, "dragon");
    const int32_t jab = move_of(rules, kind, "jab");
    const int32_t cross = move_of(rules, kind, "cross");
    const Policy attacker = { kind, 2 * FIXED_ONE, TRIGGER_IN_RANGE, cross, false, jab };
    ck_assert_int_gt(count_events(rules, &attacker, NULL, EVENT_HIT, jab), 0);
    for (Trigger trigger = TRIGGER_ATTACKED; trigger <= TRIGGER_BLOCKED; trigger++) {
        const Policy policy = { kind, 23 * FIXED_ONE / 10, trigger, jab, false, NONE };
        ck_assert_int_eq(count_events(rules, &policy, NULL, EVENT_START, jab), 0);
        ck_assert_int_gt(count_events(rules, &policy, &attacker, EVENT_START, jab), 0);
    }
    Text rule = { 0 };
    policy_describe(&rule, &attacker, rules);
    ck_assert_str_eq(rule.bytes, "stay 2.0 away and press cross, then jab");
    text_free(&rule);
}
