#include "support/frozen.h"
#include "support/problems.h"
#include "support/test.h"

#include "base/colour.h"
#include "load/find.h"

static const Move *find_move(const GameData *data, const char *fighter, const char *id)
{
    const int32_t move = rules_find_move(&data->rules, frozen_fighter(data, fighter), id);
    ck_assert_int_ne(move, NONE);
    return &data->rules.moves[move];
}

static const Stage *first_stage(const GameData *data, const char *fighter, const char *id)
{
    return &data->rules.stages[find_move(data, fighter, id)->first_stage];
}

static const Hitbox *first_hitbox(const GameData *data, const char *fighter, const char *id)
{
    return &data->rules.hitboxes[first_stage(data, fighter, id)->first_hitbox];
}

static void assert_punch(const GameData *data, const char *fighter, const char *id, Ticks commit,
                         Ticks hit_frame, Ticks reaction)
{
    ck_assert_int_eq(first_stage(data, fighter, id)->length, commit);
    ck_assert_int_eq(first_hitbox(data, fighter, id)->first_frame, hit_frame);
    ck_assert_int_eq(first_hitbox(data, fighter, id)->blow.stun, reaction);
}

TEST(a_punch_lands_on_the_floor_of_commit_times_ratio)
{
    assert_punch(frozen_data(), "dragon", "jab", 28, 7, 12);
    assert_punch(frozen_data(), "dragon", "cross", 31, 7, 12);
    assert_punch(frozen_data(), "bull", "uppercut", 37, 9, 12);
    assert_punch(frozen_data_with("timing.commit_frames.uppercut=100", "timing.startup_ratio=0.29"),
                 "dragon", "uppercut", 100, 29, 12);
}

TEST(one_punch_can_have_its_own_hit_frame_and_reaction)
{
    const GameData *data =
        frozen_data_with("timing.startup_frames.jab=3", "timing.hit_frames.jab=20");
    assert_punch(data, "dragon", "jab", 28, 3, 20);
    assert_punch(data, "dragon", "hook", 34, 8, 12);
}

TEST(punch_speed_divides_the_commit_down_to_four)
{
    const GameData *data =
        frozen_data_with("timing.scale_by_punch_speed=true", "fighters.bull.punch_speed=10",
                         "fighters.viper.punch_speed=1.5");
    assert_punch(data, "viper", "jab", 18, 4, 12);
    assert_punch(data, "bull", "jab", 4, 1, 12);
}

TEST(commits_out_of_order_load_with_a_warning)
{
    Problems problems = { 0 };
    const GameData *data = frozen_try_set(frozen_data(), "timing.commit_frames.jab=31", &problems);
    ck_assert_ptr_nonnull(data);
    assert_problem(&problems, "warning: timing.commit_frames.cross: commits should grow");
    game_data_release(data);
}

TEST_EACH(reach_ends_a_box_half_a_unit_short, 2)
{
    const GameData *data =
        frozen_data_with(row == 0 ? "fighters.dragon.moves.jab.stages.0.hitboxes.0.reach=2.6"
                                  : "fighters.dragon.moves.jab.stages.0.hitboxes.0.reach=2.6001");
    const Shape *box = &first_hitbox(data, "dragon", "jab")->shape;
    ck_assert_int_eq(box->at.x + box->width / 2, 21000 + row);
}

TEST(animation_frames_are_four_ticks_counted_from_one)
{
    const GameData *data =
        frozen_data_with("fighters.blade.moves.slash.stages=[{\"length\":20,\"hitboxes\":"
                         "[{\"animation\":{\"start\":2,\"end\":4},\"reach\":2,\"damage\":3}]}]");
    const Hitbox *hitbox = first_hitbox(data, "blade", "slash");
    ck_assert_int_eq(hitbox->first_frame, 4);
    ck_assert_int_eq(hitbox->active, 12);
}

TEST(blocking_costs_the_moves_stamina_or_else_its_damage)
{
    ck_assert_int_eq(first_hitbox(frozen_data(), "dragon", "uppercut")->blow.block_cost, 2500);
    ck_assert_int_eq(first_hitbox(frozen_data(), "blade", "slash")->blow.block_cost, 1000);
}

TEST(absent_parts_refer_to_nothing)
{
    const GameData *data = frozen_data();
    const FighterKind *dragon = &data->rules.fighters[frozen_fighter(data, "dragon")];
    ck_assert(dragon->shield_strength == 0 && dragon->shield_counter == NONE);
    ck_assert(dragon->form_count == 1 && dragon->brain.choice_count == 0);
    ck_assert_int_eq(find_move(data, "dragon", "jab")->form, NONE);
    ck_assert_int_eq(first_stage(data, "dragon", "jab")->warp.ticks, 0);
}

TEST(an_enemy_counts_forms_from_one_and_names_its_moves)
{
    const GameData *data = frozen_data_with(
        "fighters.robot={\"extends\":\"dragon\",\"enemy\":true,\"phases\":[50,20],"
        "\"forms\":[{},{\"hover\":2}],\"shield\":{\"strength\":10,\"counter\":\"hook\"},"
        "\"ai\":{\"choices\":[{\"form\":2,\"move\":\"cross\"},{\"do\":\"wait\"}]}}");
    const FighterKind *robot = &data->rules.fighters[frozen_fighter(data, "robot")];
    ck_assert(robot->form_count == 2 && robot->hover[1] == 2 * FIXED_ONE);
    ck_assert_str_eq(data->rules.names.moves[robot->shield_counter].id, "hook");
    const Choice *choices = robot->brain.choices;
    ck_assert_ptr_eq(&data->rules.moves[choices[0].move], find_move(data, "robot", "cross"));
    ck_assert(choices[0].form == 1 && choices[1].form == NONE && choices[1].move == NONE);
}

TEST(effects_are_looked_up_by_id)
{
    const GameData *data = frozen_data_with("effects.punch.colour=pink");
    ck_assert_int_eq(data->rules.effects[first_hitbox(data, "dragon", "jab")->blow.effect].colour,
                     COLOUR_PINK);
}

#define JAB "fighters.dragon.moves.jab."
#define SLASH "fighters.blade.moves.slash.stages.0."
#define SLASH_BOX SLASH "hitboxes.0."
#define SAPPER "fighters.sapper."

static const char *const REFUSED[][2] = {
    { "timing.startup_ratio=1", "hit frame of \"jab\", 28, must come before" },
    { "timing.startup_frames.jab=28", "timing.startup_frames.jab: the hit frame" },
    { "timing.commit_frames.jab=0", "from 1 to 600" },
    { "timing.commit_frames.jabb=20", "no fighter has this punch; did you mean \"jab\"?" },
    { "timing.commit_frames.hook=null", "no value for the punch \"hook\"" },
    { "timing.commit_frames=28", "expected an object" },
    { "timing.hit_frames=[12]", "from 1 to 600, not a list" },
    { "timing.buffer=always", "expected one of: whole_window, after_hit_frame, off" },
    { "timing=null", "the data has no timing.json" },
    { "timing={\"scale_by_punch_speed\":true,\"commit_frames\":{\"uppercut\":600}}",
      "scaled by a punch_speed" },
    { "match.movement.knockback_loss=999", "must be at most knockback_parts" },
    { "match.aggression.roll_max=1", "must be at least roll_min" },
    { "match.guard.effect=pary", "unknown effect \"pary\"; did you mean \"parry\"?" },
    { "match.damage.stale=[]", "expected 1 to 8 items" },
    { "fighters=3", "fighters: expected an object" },
    { "fighters.dragon=3", "fighters.dragon: expected an object" },
    { "fighters.dragon.defence=0", "from 0.01 to 10" },
    { "fighters.dragon.extends=boxr", "unknown fighter \"boxr\"; did you mean \"boxer\"?" },
    { "fighters.boxer.extends=dragon", "in a circle" },
    { "fighters.dragon.extends=dragon", "in a circle" },
    { "fighters.dragon.phases=[20,50]", "phases.1: must be below" },
    { "fighters.dragon.ai={\"close\":9}", "far must be at least close" },
    { "fighters.dragon.ai.choices=[{}]", "choices.0: a choice needs a \"move\"" },
    { "fighters.dragon.ai.choices=[{\"do\":\"jump\",\"move\":\"jab\"}]", "starts no move" },
    { "fighters.dragon.ai.choices=[{\"move\":\"kick\"}]", "unknown move \"kick\"" },
    { "fighters.dragon.moves.hook=null", "unknown move \"hook\"" },
    { "fighters.dragon.moves.a b={}", "is not an id" },
    { "fighters.blade.combos.x={\"sequence\":[\"slash\",\"slash\"],\"bonus\":2}",
      "made of punches" },
    { "fighters.blade.moves={\"a\":{\"button\":\"a2\"},\"b\":{\"button\":\"a2\"}}",
      "\"a\" and \"b\" both answer to a2" },
    { JAB "button=block", "expected one of: a1, a2" },
    { JAB "form=2", "the fighter has no form 2" },
    { JAB "behaviour=chain", "a punch has one stage and no behaviour" },
    { JAB "behaviour=chian", "did you mean \"chain\"?" },
    { JAB "stages.0.length=20", "length: a punch takes this from timing.json" },
    { JAB "stages.0.hitboxes=[]", "a punch has one hitbox" },
    { JAB "stages.0.hitboxes.0.stun=5", "stun: a punch takes this from timing.json" },
    { JAB "charge.limit=30", "the behaviour \"plain\" does not charge" },
    { JAB "stages.0.chain_window=3", "the behaviour \"plain\" does not chain" },
    { SLASH "length=null", "a stage needs \"length\"" },
    { SLASH "length=7", "hitboxes.0: active on frames 5 to 7, outside its stage" },
    { SLASH "chain_window=21", "must be at most the stage's length, 20" },
    { SLASH "warp.frame=20", "warp.frame: frame 20 is outside its stage" },
    { SLASH_BOX "first_frame=null", "needs \"first_frame\" or \"animation\"" },
    { SLASH_BOX "animation={\"start\":2,\"end\":1}", "must be at least start" },
    { SLASH_BOX "animation={\"start\":1,\"end\":2}", "\"animation\" already sets this" },
    { SLASH_BOX "reach=null", "a box needs \"width\" or \"reach\"" },
    { SLASH_BOX "width=1", "\"reach\" already sets this" },
    { SLASH_BOX "radius=1", "not for a box" },
    { SLASH_BOX "shape=circle", "only a box has this" },
    { SAPPER "moves.flame.stages.0.hitboxes.0.end_x=null", "a capsule needs \"end_x\"" },
    { SAPPER "moves.flame.charge.threshold=91", "must be at most the limit, 90" },
    { SAPPER "moves.chain.params.bufer_ticks=3", "did you mean \"buffer_ticks\"?" },
    { SAPPER "moves.bomb.stages.0.shots.0.frame=599", "frame 599 is outside its stage" },
    { SAPPER "projectiles.bomb=null", "unknown projectile \"bomb\"" },
    { SAPPER "projectiles.bomb.gravity=0", "lobbed onto a mark needs gravity" },
    { SAPPER "projectiles.bomb.explosion=null", "needs an \"explosion\"" },
    { SAPPER "projectiles.bomb.lifetime=1801", "from 1 to 1800" },
    { SAPPER "explosions.bomb.chain=[{\"explosion\":\"bomb\"}]",
      "chain.0.explosion: this sets off \"bomb\" again, so it chains without end" },
    { SAPPER "explosions.mine.ring={\"projectile\":\"mine\",\"count\":2}",
      "ring.projectile: this sets off \"mine\" again" },
};

TEST_EACH(bad_data_is_refused_at_its_place, COUNT_OF(REFUSED))
{
    Problems problems = { 0 };
    ck_assert_ptr_null(frozen_try_set(frozen_data(), REFUSED[row][0], &problems));
    assert_problem(&problems, REFUSED[row][1]);
}
