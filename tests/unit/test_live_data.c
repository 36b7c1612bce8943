/* Users edit data/, so `make check` asks only that it loads. */
#include "load/find.h"
#include "support/frozen.h"
#include "support/test.h"

static void check_punches(const Rules *rules, int fighter)
{
    static const char *const IN_ORDER[] = { "jab", "cross", "hook", "uppercut" };
    Ticks previous = 0;
    for (int i = 0; i < COUNT_OF(IN_ORDER); i++) {
        const int32_t move = rules_find_move(rules, fighter, IN_ORDER[i]);
        if (move == NONE)
            continue;
        const Stage *stage = &rules->stages[rules->moves[move].first_stage];
        ck_assert_msg(
            stage->length > previous,
            "commit_frames must keep jab < cross < hook < uppercut, but %s is %d after %d",
            IN_ORDER[i], stage->length, previous);
        ck_assert_msg(stage->strike >= 0 && stage->strike < stage->length,
                      "the hit frame of %s is outside its commit", IN_ORDER[i]);
        previous = stage->length;
    }
}

TEST(the_shipped_data_is_valid_under_every_set_of_rules)
{
    char names[MAX_RULE_SETS][ID_SIZE];
    const int count =
        data_options_rule_sets(&(DataOptions){ .shipped = SOURCE_DIR "/data" }, names);
    for (int i = 0; i < count; i++)
        ck_assert_int_gt(shipped_data(names[i])->rules.fighter_count, 0);
}

SLOW_TEST_EACH(the_shipped_punches_keep_their_order, 2)
{
    check_punches(&shipped_data(row ? "tournament" : NULL)->rules, 0);
}
