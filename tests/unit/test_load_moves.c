/* Loading commands, windows and tables: what is refused, who wins a command, and the limits. */
#include "load/fighter_parts.h"
#include "sim/chain.h"
#include "support/problems.h"
#include "support/scratch.h"
#include "support/spar.h"
#include "support/test.h"

#include <stdio.h>

#define MOVES "fighters.master.moves."
#define REKKA MOVES "rekka.stages.0."

static const char *const SPELLINGS[][2] = {
    { "5a1", "a1" },        { " 236 + A1", "236a1" },   { "J2a3", "j.2a3" },  { "a2+a1", "a1+a2" },
    { "[4]6a1", "[4]6a1" }, { "6]a1[", "6]a1[" },       { ">j.a4", ">j.a4" }, { "656", "656" },
    { "4Dash", "4dash" },   { "a1+block", "block+a1" },
};

TEST_EACH(a_command_has_one_clean_spelling, COUNT_OF(SPELLINGS))
{
    MoveCommand command;
    char text[COMMAND_TEXT_SIZE];
    ck_assert_pstr_eq(commands_parse(SPELLINGS[row][0], &command), NULL);
    ck_assert_str_eq(command_format(&command, text), SPELLINGS[row][1]);
}

static const char *const REFUSED[][2] = {
    { MOVES "jab.input=236lp", "jab.input: not a command such as 5a1" },
    { MOVES "jab.input=a7", "the buttons are a1 to a6" },
    { MOVES "jab.input=6", "it needs a button" },
    { MOVES "jab.input=\"\"", "it needs a button" },
    { MOVES "jab.input=a1+a1", "a button twice" },
    { MOVES "jab.input=a12", "directions come first" },
    { MOVES "jab.input=\"[4a1\"", "a charge is one direction" },
    { MOVES "jab.input=\"[4]a1\"", "needs a direction after it" },
    { MOVES "jab.input=]a1", "a release is one button" },
    { MOVES "jab.input=123456789a1", "at most 8 directions" },
    { MOVES "jab.input=[]", "expected 1 to 8 items" },
    { MOVES "jab.input=[\"a1\",{}]", "jab.input.1: not a command" },
    { MOVES "jab.input=null", "missing key \"button\", or \"input\"" },
    { MOVES "chop.input=2a2", "\"chop\" and \"low_kick\" both answer to 2a2" },
    { MOVES "elbow.within=null", "\"elbow\" and \"long_kick\" both answer to a2" },
    { MOVES "jab.table=null", "missing key \"stages\", or \"table\"" },
    { MOVES "jab={\"stages\":[{\"length\":5}],\"table\":{\"active\":1}}",
      "jab.table: a move has a table or \"stages\", and not both" },
    { MOVES "jab.table.cancel=[\"specail\"]",
      "cancel.0: no move has the id or the tag \"specail\"; did you mean \"special\"?" },
    { MOVES "jab.table.cancel=[\"uppercut\"]", "no move has the id or the tag \"uppercut\"" },
    { MOVES "jab.table.on_hit=-9", "on_hit: no stun gives an advantage of -9; with these frames "
                                   "it can be -8 to +591" },
    { MOVES "jab.table.on_block=592", "on_block: no stun gives an advantage of +592" },
    { MOVES "sweep.table.on_hit=13", "it can be +14 to" },
    { MOVES "jab.table.stun=9", "stun: \"on_hit\" already sets this" },
    { MOVES "jab.table.recovery=null", "needs \"recovery\"" },
    { MOVES "jab.table.recovery=595", "the move is 601 ticks long" },
    { MOVES "jab.table.invincible=[1,13]", "invincible: frames 1 to 13 are outside the move" },
    { MOVES "jab.table.swaps_sides=true", "swaps_sides: only a throw has this" },
    { REKKA "cancels.0.active=17", "cancels.0: open on frames 10 to 26, outside its stage" },
    { REKKA "cancels.0.first_frame=-1", "open on frames -1 to 6, outside its stage" },
    { REKKA "armour=[{\"first_frame\":26}]", "armour.0: open on frames 26 to 26, outside" },
    { REKKA "cancels.0.on=[\"blok\"]", "did you mean \"block\"?" },
    { REKKA "hurtboxes=[{}]", "a hurtbox needs \"width\" or \"reach\"" },
    { REKKA "counters=[{\"move\":\"jab\",\"to\":[\"throws\"]}]", "no counter catches a throw" },
    { REKKA "counters=[{\"move\":\"jib\"}]", "unknown move \"jib\"" },
    { REKKA "hitboxes.0.same_hit=true", "no hitbox comes before it" },
    { "fighters.master.projectiles.ball.hitbox.guard=throw", "only a stage's hitbox" },
};

TEST_EACH(a_bad_move_is_refused_at_its_place, COUNT_OF(REFUSED))
{
    Problems problems = { 0 };
    ck_assert_ptr_null(frozen_try_set(mechanics_data(), REFUSED[row][0], &problems));
    assert_problem(&problems, REFUSED[row][1]);
    ck_assert_int_eq(problems.errors, 1);
}

static const GameData *load_scratch(const char *shipped, const char *rules, Problems *problems)
{
    const DataOptions options = { .shipped = shipped, .rules = rules, .folder = scratch_folder() };
    return game_data_load(&options, problems);
}

TEST(an_unknown_key_does_not_hide_the_faults_inside_it)
{
    Problems problems = { 0 };
    scratch_write("fighters/typo.json",
                  "{\"moves\":{\"kick\":{\"button\":\"a5\",\"stamena\":1,\"stages\":[{"
                  "\"lenght\":21,\"armour\":[{\"hit\":1}],"
                  "\"hitboxes\":[{\"first_frame\":4,\"reach\":3,\"damage\":6,\"psh\":1}]}]},"
                  "\"poke\":{\"imput\":\"a1\",\"table\":{\"startup\":1,\"active\":1,"
                  "\"recovery\":1,\"damage\":1,\"onhit\":1}}}}");
    ck_assert_ptr_null(load_scratch(FROZEN_FOLDER, NULL, &problems));
    static const char *const TYPOS[] = { "stamena", "lenght", "0.hit:", "psh", "imput", "onhit" };
    for (int i = 0; i < COUNT_OF(TYPOS); i++)
        assert_problem(&problems, TYPOS[i]);
    ck_assert_int_eq(problems.errors, COUNT_OF(TYPOS));
}

#define ROW_WITH(more) "\"table\":{\"startup\":5,\"active\":1,\"recovery\":9,\"damage\":1" more "}"

TEST(a_user_s_move_takes_its_command_from_a_shipped_one)
{
    Problems problems = { 0 };
    scratch_write(
        "fighters/mine.json",
        "{\"extends\":\"crane\",\"moves\":{\"kick\":{\"button\":\"a2\"," ROW_WITH("") "}}}");
    const GameData *data = load_scratch(FROZEN_FOLDER, "tournament", &problems);
    assert_no_errors(&problems);
    assert_problem(&problems, "warning: fighters.mine.moves.kick.button: \"kick\" takes a2 from "
                              "the shipped move \"cross\"");
    Spar *spar = spar_start(data, "mine", "crane", 8);
    spar_keys(spar, 0, 0, "5a2");
    spar_keys(spar, 1, 0, "5a2");
    ck_assert_str_eq(spar_move_on(spar, 0, 0), "kick");
    ck_assert_str_eq(spar_move(spar, 1), "cross");
    game_data_release(data);
}

TEST(the_later_of_a_table_and_stages_or_of_an_input_and_a_button_wins)
{
    Problems problems = { 0 };
    scratch_write("fighters/row.json", "{\"extends\":\"dragon\",\"moves\":{\"jab\":{"
                                       "\"input\":\"2a5\"," ROW_WITH("") "}}}");
    scratch_write("fighters/long.json",
                  "{\"extends\":\"row\",\"moves\":{\"jab\":{\"button\":\"a6\",\"stages\":[{"
                  "\"hitboxes\":[{\"reach\":2,\"damage\":1}]}]}}}");
    const GameData *data = load_scratch(FROZEN_FOLDER, NULL, &problems);
    assert_no_errors(&problems);
    Spar *spar = spar_start(data, "row", "long", 8);
    spar_keys(spar, 0, 0, "2a5");
    spar_keys(spar, 1, 0, "5a6");
    spar_run_to(spar, 0);
    ck_assert_int_eq(spar->a->length, 14);
    ck_assert_int_eq(spar->b->length, 28);
    game_data_release(data);
}

TEST(an_inherited_cancel_may_name_what_only_a_relative_has)
{
    Problems problems = { 0 };
    scratch_write("fighters/base.json",
                  "{\"template\":true,\"moves\":{\"poke\":{\"input\":\"a1\"," ROW_WITH(
                      ",\"cancel\":[\"special\"]") "}}}");
    scratch_write("fighters/plain.json", "{\"extends\":\"base\"}");
    ck_assert_ptr_null(load_scratch(FROZEN_FOLDER, NULL, &problems));
    assert_problem(&problems, "no move has the id or the tag \"special\"");

    problems_clear(&problems);
    scratch_write("fighters/fancy.json",
                  "{\"extends\":\"base\",\"moves\":{\"spin\":{"
                  "\"input\":\"a2\",\"tags\":[\"special\"]," ROW_WITH("") "}}}");
    game_data_release(load_scratch(FROZEN_FOLDER, NULL, &problems));
    assert_no_problems(&problems);
}

TEST(a_cost_that_the_meter_cannot_hold_is_a_warning)
{
    Problems problems = { 0 };
    game_data_release(frozen_try_set(mechanics_data(), MOVES "super.cost=201", &problems));
    assert_no_errors(&problems);
    assert_problem(&problems, "it costs 201, which master's \"meter\" cannot hold");
}

/* Moves on every pair of directions with each button, which all rank after the punches. */
static void add_moves(Text *text, int count)
{
    for (int i = 0; i < count; i++) {
        text_printf(text, "%s\"m%d\":{\"input\":\"%d%da%d\",\"stages\":[{\"length\":30",
                    i ? "," : "", i, 2 + i / 24 * 2, 2 + i / 6 % 4 * 2, 1 + i % 6);
        for (int box = 0; box < 4; box++)
            text_printf(text,
                        "%s{\"first_frame\":%d,\"active\":2,\"reach\":2,\"damage\":1,"
                        "\"stun\":9,\"y\":2}",
                        box ? "," : ",\"hitboxes\":[", 2 * box);
        for (int box = 0; box < 4; box++)
            text_printf(text, "%s{\"first_frame\":%d,\"active\":2,\"reach\":2,\"y\":2}",
                        box ? "," : "],\"hurtboxes\":[", 2 * box);
        text_add(text, "]}]}");
    }
}

SLOW_TEST(sixty_four_fighters_of_sixty_four_moves_load)
{
    Problems problems = { 0 };
    Text text = { 0 };
    text_add(&text, "{\"template\":true,\"moves\":{");
    add_moves(&text, MAX_MOVES_PER_FIGHTER);
    text_add(&text, "}}");
    scratch_write("fighters/base.json", text_string(&text));
    text_free(&text);
    for (int i = 0; i < 64; i++) {
        char name[64];
        snprintf(name, sizeof name, "fighters/f%d.json", i);
        scratch_write(name, "{\"extends\":\"base\"}");
    }
    const GameData *data = load_scratch(SOURCE_DIR "/data", "tournament", &problems);
    assert_no_errors(&problems);
    Spar *spar = spar_start(data, "f63", "f0", 1.6);
    spar_keys(spar, 0, 0, "6 4a4");
    spar_run_to(spar, 40);
    ck_assert_str_eq(data->rules.names.moves[spar_event(spar, EVENT_HIT, 3)->event.move].id, "m57");
    game_data_release(data);
}

TEST(a_sequence_works_for_a_punch_late_in_a_long_list_of_moves)
{
    Problems problems = { 0 };
    Text text = { 0 };
    text_add(&text, "{\"extends\":\"dragon\",\"moves\":{\"cross\":{\"input\":\"236a6\"},");
    add_moves(&text, 40);
    text_add(&text, "}}");
    scratch_write("fighters/many.json", text_string(&text));
    text_free(&text);
    const GameData *data = load_scratch(FROZEN_FOLDER, NULL, &problems);
    assert_no_errors(&problems);
    Spar *spar = spar_start(data, "many", "dragon", 1.6);
    spar_keys(spar, 0, 0, "5a1 5*20 2 3 6a6");
    const Event *combo = &spar_await(spar, EVENT_COMBO, 0)->event;
    ck_assert_int_ge(combo->move - fighter_kind(spar->rules, spar->a)->first_move, 1 << CHAIN_BITS);
    ck_assert_str_eq(data->rules.names.combos[combo->detail].id, "one_two");
    game_data_release(data);
}
