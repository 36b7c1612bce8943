/* What a player sees of a level: the camera, the paint and the parry lesson. */
#include "sim/level.h"
#include "support/frozen.h"
#include "support/picture.h"
#include "support/rover.h"
#include "support/scratch.h"
#include "support/test.h"
#include "term/bindings.h"

enum {
    LEVELS = 5
};

static Match *start(const GameData *data, int32_t level)
{
    const Setup setup = level_setup(&data->rules, level, 1);
    return match_new(data, &setup);
}

static View *painted(const Match *match, int width, int height)
{
    View *view = view_of(match, width, height);
    view->canvas->rich = true;
    view->scene.scenery = match_data(match)->art->stage;
    view_draw(view);
    return view;
}

static View *first_frame(const GameData *data, int width, int height)
{
    Match *match = start(data, 0);
    for (int tick = 0; tick < 100; tick++)
        match_step(match, (Input[MAX_SEATS]){ 0 });
    View *view = painted(match, width, height);
    match_free(match);
    return view;
}

/* The bot's run, with a second jump at the top of every first. */
SLOW_TEST_EACH(at_80x24_the_player_and_all_the_ground_stay_in_view_under_the_hud, LEVELS)
{
    static Snapshot snapshot;
    const GameData *data = shipped_data(NULL);
    const Rover rover = rover_new(0, ROVER_PARRIER, 1);
    Match *match = start(data, row);
    const World *world = match_world(match);
    int squashed = 0;
    while (world->phase == PHASE_FIGHT && world->tick < 3000) {
        const Fighter *player = &world->fighters[0];
        Input inputs[MAX_SEATS] = { rover_input(&rover, &data->rules, world) };
        if (player->airborne && player->velocity.y <= 0 && !world->course.locked)
            inputs[0].pressed |= BUTTON_BIT(BUTTON_UP);
        match_step(match, inputs);
        match_snapshot(match, &snapshot);
        Scene scene = { .snapshot = &snapshot };
        fight_frame(&scene, (Area){ 0, 0, 80, 24 });
        const Camera *camera = &scene.camera;
        squashed += camera->squash > 0;
        if (camera_feet_row(camera, 0) + 1 >= camera->area.y + camera->area.height ||
            camera_feet_row(camera, player->at.y) - 8 < camera->area.y)
            ck_abort_msg("out of view on tick %d", world->tick);
    }
    ck_assert_int_gt(squashed, 0);
    match_free(match);
}

TEST(no_jump_covers_the_hud_and_the_tag_marks_the_landing_place)
{
    char calm[256];
    char jumping[256];
    View *view = first_frame(frozen_data(), 80, 24);
    const Area tag = { 0, camera_feet_row(&view->scene.camera, 0) + 1, 80, 1 };
    canvas_row(view->canvas, 1, calm, sizeof calm);
    FighterView *player = &view->snapshot.fighters[0];
    for (int step = 0; step < 8; step++) {
        player->at.y += 2 * FIXED_ONE;
        player->hurtbox.bottom += 2 * FIXED_ONE;
        player->hurtbox.top += 2 * FIXED_ONE;
        view_draw(view);
        ck_assert_str_eq(canvas_row(view->canvas, 1, jumping, sizeof jumping), calm);
        ck_assert_int_eq(canvas_count(view->canvas, tag, 'P'), 1);
    }
}

static const struct {
    int width, height, units;
} WINDOWS[] = {
    { 80, 24, 16 }, { 120, 40, 24 }, { 150, 50, 30 }, { 180, 50, 24 }, { 260, 70, 26 }
};

TEST_EACH(a_larger_window_shows_more_of_the_level, COUNT_OF(WINDOWS))
{
    const View *view = first_frame(frozen_data(), WINDOWS[row].width, WINDOWS[row].height);
    ck_assert_int_eq(camera_columns(&view->scene.camera, WINDOWS[row].units * FIXED_ONE),
                     WINDOWS[row].width);
}

static Colour ground_paint(const View *view)
{
    return canvas_get(view->canvas, 70, camera_feet_row(&view->scene.camera, 0) + 1).style.bg;
}

TEST(a_level_is_painted_by_the_stage_of_its_scenerys_name)
{
    scratch_write("mine/art/stages/hills.txt",
                  "format 1\nfade 0 100 21\ncolour 46 g\ncolour 201 p\n"
                  "picture 0 0 prop\n|pp\n|pp\nzone floor\npicture 0 0\n|g\n");
    const View *view =
        first_frame(frozen_load((DataOptions){ .folder = scratch_path("mine") }), 120, 24);
    const Camera *camera = &view->scene.camera;
    const int prop = camera_column(camera, view->snapshot.level.props[0].x);
    ck_assert_int_eq(canvas_get(view->canvas, 0, 6).style.bg, NUMBERED(21));
    ck_assert_int_eq(ground_paint(view), NUMBERED(46));
    ck_assert_int_eq(canvas_get(view->canvas, prop, camera->ground_row).style.bg, NUMBERED(201));
    ck_assert_int_eq(canvas_get(view->canvas, 0, 10).style.bg, NUMBERED(233));
}

TEST(a_user_who_redrew_the_scenery_sees_it)
{
    scratch_write("mine/art/scenery.txt", "format 1\nsprite hills_near\n|MY HILLS");
    const View *view =
        first_frame(frozen_load((DataOptions){ .folder = scratch_path("mine") }), 80, 24);
    ASSERT_SHOWS(view->canvas, "MY HILLS");
    ck_assert_int_eq(ground_paint(view), COLOUR_DEFAULT);
}

TEST(the_keys_call_a_parry_a_parry)
{
    Bindings bindings;
    BINDINGS_FILE.reset(&bindings);
    View *view = first_frame(frozen_data(), 80, 24);
    view->scene.seats[0].keys = bindings.keys[0];
    view->look.teach = true;
    view_draw(view);
    ASSERT_SHOWS(view->canvas, " parry");
    ASSERT_LACKS(view->canvas, "block");
}

TEST(a_lesson_shows_its_count_and_its_verdict)
{
    View *view = first_frame(frozen_data(), 80, 24);
    view->snapshot.level.lesson =
        (ParryLessonView){ .asked = 3, .made = 1, .verdict = VERDICT_EARLY, .error = 7 };
    view_draw(view);
    ASSERT_SHOWS(view->canvas, "Parries 1 of 3");
    ASSERT_SHOWS(view->canvas, "EARLY by 7 frames");
    view->snapshot.level.lesson.verdict = VERDICT_LATE;
    view->snapshot.level.lesson.error = 1;
    view_draw(view);
    ASSERT_SHOWS(view->canvas, "LATE by 1 frame:");
}

SLOW_TEST(a_press_as_soon_as_the_lesson_says_now_is_a_parry)
{
    const GameData *data = shipped_data(NULL);
    Setup setup = level_setup(&data->rules, 0, 1);
    setup.checkpoint = 1;
    Match *match = match_new(data, &setup);
    const World *world = match_world(match);
    while (world->course.lesson.verdict == VERDICT_NONE && world->tick < 600) {
        Input inputs[MAX_SEATS] = { 0 };
        if (!world->course.locked)
            inputs[0].held = BUTTON_BIT(BUTTON_RIGHT);
        else if (canvas_find(view_of(match, 80, 24)->canvas, " NOW ").width > 0)
            inputs[0].pressed = BUTTON_BIT(BUTTON_BLOCK);
        match_step(match, inputs);
    }
    ck_assert_int_eq(world->course.lesson.verdict, VERDICT_PARRIED);
    match_free(match);
}
