/* The one suite that reads data/. Users edit it, so only validity and invariants are checked. */
#include "load/find.h"
#include "load/game_data.h"
#include "support/problems.h"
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
    DataOptions options = { .shipped = SOURCE_DIR "/data" };
    const int count = data_options_rule_sets(&options, names);
    for (int i = 0; i < count; i++) {
        Problems problems = { 0 };
        options.rules = names[i];
        options.set_count = 0;
        game_data_release(game_data_load(&options, &problems));
        assert_no_errors(&problems);

        /* Scaling may round two commits to one length. */
        options.sets[options.set_count++] = "timing.scale_by_punch_speed=false";
        const GameData *data = game_data_load(&options, &problems);
        assert_no_errors(&problems);
        check_punches(&data->rules, 0);
        game_data_release(data);
    }
}
