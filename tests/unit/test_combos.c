#include "analysis/combos.h"
#include "measure/frames.h"
#include "sim/query.h"
#include "support/frozen.h"
#include "support/test.h"

#include <string.h>

static const Rules *rules;
static ComboList list;

static void search(const GameData *data, const char *id, const char *against, bool sequences)
{
    rules = &data->rules;
    combo_list_free(&list);
    const ComboQuery query = { frozen_fighter(data, id), frozen_fighter(data, against), 4,
                               sequences };
    combos_search(rules, &query, &list);
}

/* By its moves' ids, as in "jab cross"; or NULL. */
static const Finding *listed(const char *moves)
{
    const Finding *found = NULL;
    Text text = { 0 };
    for (int index = 0; list.findings && index < list.count && !found; index++) {
        const Route *route = &list.findings[index].route;
        text_clear(&text);
        for (int i = 0; i < route->count; i++)
            text_printf(&text, "%s%s", i > 0 ? " " : "",
                        rules->names.moves[route->links[i].move].id);
        found = strcmp(text_string(&text), moves) == 0 ? &list.findings[index] : NULL;
    }
    text_free(&text);
    return found;
}

TEST(no_boxer_has_a_link_under_the_default_rules)
{
    const GameData *data = frozen_data();
    int boxers = 0;
    for (int i = 0; i < data->rules.fighter_count; i++) {
        if (!data->rules.moves[data->rules.fighters[i].first_move].punch)
            continue;
        search(data, data->rules.names.fighters[i].id, "dragon", true);
        ck_assert_int_eq(list.count, 0);
        boxers++;
    }
    ck_assert_int_eq(boxers, 9);
}

TEST(the_sappers_chain_is_found)
{
    search(frozen_data(), "sapper", "sapper", false);
    const Finding *chain = listed("chain chain chain");
    ck_assert_ptr_nonnull(chain);
    ck_assert_int_eq(chain->route.damage, 4 + 5 + 10);
    ck_assert_int_eq(chain->route.loop, 0);
    ck_assert_int_eq(list.depth, 4);
}

TEST(a_link_needs_its_hit_a_tick_before_the_defender_is_free)
{
    /* The cross lands 28 + 7 - 7 ticks after the jab, and a block on that tick would stop it. */
    search(frozen_data_with("timing.hit_frames=28"), "dragon", "dragon", false);
    ck_assert_int_eq(list.count, 0);
    search(frozen_data_with("timing.hit_frames=29"), "dragon", "dragon", false);
    ck_assert_ptr_nonnull(listed("jab cross"));
    ck_assert_int_eq(listed("jab cross")->route.damage, 5 + 14);
    ck_assert_ptr_null(listed("jab hook"));
}

TEST(a_jab_that_links_into_itself_is_an_infinite)
{
    search(frozen_data_with("timing.hit_frames=29"), "dragon", "dragon", false);
    ck_assert_int_eq(listed("jab jab")->route.loop, 1);
    ck_assert(listed("jab jab")->corner); /* in the middle, the push ends it */
    ck_assert(listed("jab jab")->needs_stamina);
    search(frozen_data_with("timing.hit_frames=29", "fighters.boxer.moves.jab.stamina=0"), "dragon",
           "dragon", false);
    ck_assert_int_eq(listed("jab jab")->route.loop, 1);
    ck_assert(!listed("jab jab")->needs_stamina);
}

TEST(a_cooldown_makes_a_loop_of_two_moves)
{
    search(frozen_data_with("timing.hit_frames=32", "fighters.boxer.moves.jab.cooldown=20",
                            "fighters.boxer.moves.cross.cooldown=20"),
           "dragon", "dragon", false);
    ck_assert_ptr_null(listed("jab jab"));
    ck_assert_int_eq(list.findings[0].route.loop, 2);
}

TEST(a_sequences_stun_opens_a_combo_only_when_asked_for)
{
    /* 36 - (31 - 7) is +12 after the one-two. Its hook is floor(12 x 1.24 x 1.65). */
    const GameData *data = frozen_data_with("timing.stun_frames=36");
    search(data, "dragon", "dragon", false);
    ck_assert_int_eq(list.count, 0);
    search(data, "dragon", "dragon", true);
    ck_assert_int_eq(listed("jab cross hook")->route.lead, 1);
    ck_assert_int_eq(listed("jab cross hook")->route.damage, 14 + 24);
}

TEST_EACH(every_link_in_the_frame_data_is_listed, 2)
{
    const char *id = row == 0 ? "viper" : "wrecker";
    const GameData *data = frozen_data_with("timing.hit_frames=36");
    search(data, id, id, false);
    const FrameData *frames = frames_of(rules, frozen_fighter(data, id));
    const FighterKind *kind = &rules->fighters[frames->fighter];
    for (const FrameRow *first = frames->rows; first < frames->rows + frames->count; first++) {
        for (int i = 0; i < kind->move_count; i++) {
            Text moves = { 0 };
            text_printf(&moves, "%s %s", rules->names.moves[first->move].id,
                        rules->names.moves[kind->first_move + i].id);
            ck_assert_msg(!(first->links & MOVE_BIT(i)) || listed(moves.bytes), "%s", moves.bytes);
            text_free(&moves);
        }
    }
}

/* Played as a match, with no help from the search's own checks. */
static void assert_true_combo(const GameData *data, const Finding *finding)
{
    const Route *route = &finding->route;
    Match *match = finding_match(data, finding);
    int damage = 0;
    match_seek(match, route->first_hit);
    while (damage < route->damage) {
        ck_assert(match_forward(match));
        ck_assert(fighter_is_reeling(&match_world(match)->fighters[COMBO_DEFENDER]));
        const Events *events = match_events(match);
        for (int i = 0; i < events->count; i++)
            damage += events->list[i].type == EVENT_HIT ? events->list[i].damage : 0;
    }
    ck_assert_int_eq(damage, route->damage);
    match_free(match);
}

TEST_EACH(every_listed_combo_plays_out_against_a_defender_who_tries_to_block, 4)
{
    const char *const pairs[][2] = {
        { "sapper", "blade" }, { "wrecker", "wrecker" }, { "tiger", "blade" }, { "dragon", "bull" }
    };
    const GameData *data = frozen_data_with("timing.hit_frames=31", "timing.stun_frames=36",
                                            "timing.hitstop_frames=4");
    search(data, pairs[row][0], pairs[row][1], true);
    ck_assert_int_gt(list.count, 2);
    for (int i = 0; i < list.count; i++)
        assert_true_combo(data, &list.findings[i]);
}

SLOW_TEST(cancels_juggles_counter_hits_and_meter_are_found)
{
    const GameData *data = mechanics_data();
    search(data, "master", "master", false);
    ck_assert(listed("low_kick fireball")->route.links[1].cancel);
    ck_assert_int_eq(listed("low_kick fireball")->route.damage, 6 + 10);
    ck_assert_ptr_nonnull(listed("low_kick shoulder")); /* charged through the kick */
    ck_assert(listed("launcher rising_fist")->route.links[1].juggle);
    ck_assert_int_eq(listed("low_kick super")->cost, 100);

    /* The elbow is +3, and +5 on a counter hit: just enough for a start-up of 5. */
    ck_assert_int_ne(listed("elbow low_kick")->bait.move, NONE);
    ck_assert_int_eq(listed("jab low_kick")->bait.move, NONE);
    ck_assert_ptr_null(listed("elbow sweep"));

    for (int i = 0; i < list.count; i++) {
        const Route *route = &list.findings[i].route;
        ck_assert_int_eq(route->loop, 0);
        for (int k = 0; k < route->count; k++)
            ck_assert_int_eq(route->links[k].scaling, k < 2 ? 100 : k == 2 ? 80 : 50);
        assert_true_combo(data, &list.findings[i]);
    }
}

SLOW_TEST(without_a_limit_on_juggles_there_is_an_infinite)
{
    search(mechanics_data_with("match.combo.juggle_points=null"), "master", "master", false);
    ck_assert_int_gt(list.findings[0].route.loop, 0);
}
