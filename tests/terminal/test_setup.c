/* The rules on which the match set-up opens. */
#include "support/scratch.h"
#include "support/test.h"
#include "terminal/session.h"

#define SETTINGS ".config/ringside/settings.json"

static Session *open_setup(const char *const args[])
{
    Session *game = SESSION(.args = args);
    EXPECT_SCREEN(game, "Versus");
    session_type(game, "\r");
    EXPECT_SCREEN(game, "Match set-up");
    return game;
}

SLOW_TEST(it_opens_on_the_tournament_rules_and_then_on_the_last_choice)
{
    scratch_write(SETTINGS, "{ \"format\": 1, \"sound\": false }");
    Session *game = open_setup(WORDS("menu"));
    EXPECT_MATCH(game, "Rules .*tournament");
    EXPECT_SCREEN(game, "Hits lead to combos.");
    session_tap(game, KEYS_DOWN);
    session_tap(game, KEYS_RIGHT);
    EXPECT_MATCH(game, "Rules .*default");
    EXPECT_GONE(game, "Hits lead to combos.");
    session_close(game);

    game = open_setup(WORDS("menu"));
    EXPECT_MATCH(game, "Rules .*default");
    session_close(game);

    game = open_setup(WORDS("menu", "--rules", "tournament"));
    EXPECT_MATCH(game, "Rules .*tournament");
    session_close(game);
}

SLOW_TEST(a_remembered_rule_set_that_is_gone_is_passed_over)
{
    scratch_write(SETTINGS, "{ \"rules\": \"gone\" }");
    Session *game = open_setup(WORDS("menu"));
    EXPECT_MATCH(game, "Rules .*tournament");
    session_close(game);
}

SLOW_TEST_EACH(only_an_unmarked_copy_opens_on_the_default_rules, 2)
{
    scratch_write("mine/timing.json", "{ \"hit_frames\": 12 }");
    if (row == 1)
        scratch_write("mine/copy.json", "{ \"whole\": true }");
    Session *game = open_setup(WORDS("menu", "--data", "mine"));
    EXPECT_MATCH(game, row == 1 ? "Rules .*tournament" : "Rules .*default");
    session_close(game);
}

SLOW_TEST(the_rest_of_the_menu_keeps_the_default_rules)
{
    scratch_write("mine/rules/tournament/match.json", "{ \"round_seconds\": 5 }");
    Session *game = open_setup(WORDS("menu", "--data", "mine"));
    session_tap(game, KEYS_ESCAPE);
    EXPECT_GONE(game, "Match set-up");
    /* The reload would fail if this file were still in use. */
    scratch_write("mine/rules/tournament/match.json", "broken");
    scratch_write("mine/timing.json", "{ \"ko_frames\": 9 }");
    EXPECT_SCREEN(game, "Data reloaded");
    session_close(game);
}
