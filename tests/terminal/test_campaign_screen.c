/* The campaign as a player meets it. */
#include "support/scratch.h"
#include "support/test.h"
#include "terminal/session.h"

#include <string.h>

#define SAVE ".local/state/ringside/campaign.json"
#define HEADING "format 1\nhero blade\nname Yard\n"

/* With latched keys, so that one tap walks to the end. */
static Session *play_own(const char *level, const char *option)
{
    scratch_write("mine/levels/yard.txt", level);
    return SESSION(.args = WORDS("campaign", "--data", "mine", "--level", "yard", "--keys",
                                 "latched", option));
}

TEST(the_menu_leads_to_the_levels_and_later_ones_are_locked)
{
    Session *game = SESSION(.args = (const char *const[]){ NULL });
    EXPECT_SCREEN(game, "Campaign");
    for (int i = 0; i < 4; i++)
        session_tap(game, KEYS_RIGHT);
    session_tap(game, KEYS_ENTER);
    EXPECT_MATCH(game, "2  Return Fire +locked");
    session_tap(game, KEYS_DOWN);
    session_tap(game, KEYS_ENTER);
    EXPECT_SCREEN(game, "Clear level 1 first");
    session_close(game);
}

SLOW_TEST(a_prompt_names_each_players_own_keys_for_this_terminal)
{
    Session *game = SESSION(.args = WORDS("campaign", "--level", "1"));
    EXPECT_SCREEN(game, "Tap A or D to walk. X stops.");
    session_type(game, "k");
    EXPECT_SCREEN(game, "Tap A/← or D/→ to walk. X/P stops.");
    session_close(game);

    scratch_write(".config/ringside/keys.json", "{\"p1\": {\"left\": \"z\"}}");
    game = SESSION(.args = WORDS("campaign", "--level", "1"), .kind = TERMINAL_KITTY);
    EXPECT_SCREEN(game, "Hold Z or D to walk.");
    session_close(game);
}

SLOW_TEST(a_clear_shows_the_ending_and_the_summary_and_is_saved)
{
    Session *game =
        play_own(HEADING "ending All is quiet.\nstretch\n|..@.>....\n|#########\n", NULL);
    EXPECT_SCREEN(game, "6  Yard");
    session_type(game, "d");
    EXPECT_SCREEN(game, "All is quiet.");
    ck_assert_ptr_nonnull(strstr(scratch_read(SAVE), "\"cleared\": true"));
    while (!session_shows(game, "this run")) {
        session_tap(game, KEYS_ENTER);
        session_run_for(game, 100);
    }
    EXPECT_MATCH(game, "Time +0:0[0-9]\\.[0-9]");
    EXPECT_MATCH(game, "Parries +0");
    EXPECT_MATCH(game, "Damage taken +0");
    session_close(game);
}

SLOW_TEST(enter_retries_from_the_checkpoint_which_outlasts_the_program)
{
    Session *game = play_own(HEADING "stretch\n|..@.!..........>\n|######........###\n",
                             "--set=match.campaign.fall_damage=100");
    EXPECT_SCREEN(game, "6  Yard");
    session_type(game, "d");
    EXPECT_SCREEN(game, "try again from the checkpoint");
    session_tap(game, KEYS_ENTER);
    EXPECT_SCREEN(game, "Blade 100");
    session_close(game);

    game = SESSION(.args = WORDS("campaign", "--data", "mine"));
    EXPECT_SCREEN(game, "First Steps");
    session_tap(game, KEYS_UP);
    EXPECT_MATCH(game, "Yard .*from checkpoint 1");
    session_close(game);
}

TEST(debug_mode_steps_shows_an_enemys_mind_and_reloads_the_map)
{
    Session *game = play_own(
        HEADING "stretch\n|..@......a.....>\n|#################\nenemy warden a\n", "--debug");
    EXPECT_SCREEN(game, "PAUSED");
    session_type(game, "]]]]]]]");
    EXPECT_SCREEN(game, "tick 69");
    EXPECT_MATCH(game, "aggression 5 .*chose shot");
    EXPECT_SCREEN(game, " Warden ");
    session_type(game, "[,");
    EXPECT_SCREEN(game, "tick 58");
    EXPECT_GONE(game, "chose");

    scratch_write("mine/levels/yard.txt", HEADING "stretch\n|..@.?..>\n|########\n");
    EXPECT_SCREEN(game, "yard.txt:5:6");
    scratch_write("mine/levels/yard.txt", HEADING "stretch\n|..@....>\n|########\n");
    EXPECT_SCREEN(game, "GOAL");
    session_close(game);
}

TEST(the_second_set_of_keys_plays_the_hero_of_someone_who_steers_with_it)
{
    Session *game = play_own(HEADING "stretch\n|..@............>\n|#################\n", "--debug");
    EXPECT_SCREEN(game, "PAUSED");
    session_tap(game, KEYS_RIGHT);
    session_type(game, ".");
    EXPECT_SCREEN(game, "P1 walk");
    session_type(game, "k.");
    EXPECT_SCREEN(game, "P1 attack slash");
    EXPECT_THAT(game, !session_shows(game, "P2"));
    session_close(game);
}

SLOW_TEST(a_damaged_save_is_reported_on_screen_and_kept)
{
    scratch_write(SAVE, "{\"levels\": [");
    Session *game = SESSION(.args = WORDS("campaign"));
    EXPECT_SCREEN(game, "campaign.json:1:13:");
    ck_assert_str_eq(scratch_read(SAVE), "{\"levels\": [");
    session_close(game);
}

TEST(the_campaign_leaves_the_tournament_rules_but_keeps_a_users_own)
{
    static const char *const RULES[][2] = { { "tournament", "Blade 100" }, { "mine", "Blade 77" } };
    scratch_write("mine/rules/tournament/fighters/blade.json", "{\"hp\": 77}");
    scratch_write("mine/rules/mine/fighters/blade.json", "{\"hp\": 77}");
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        Session *game = SESSION(.args = WORDS("campaign", "--level", "1", "--data", "mine",
                                              "--rules", RULES[i][0]));
        EXPECT_SCREEN(game, RULES[i][1]);
        session_close(game);
    }
}
