/* The picture of a fight. At 80x24 a unit is 7 columns up close, and 2.5 rows, and x = 0 is
 * column 40. */
#include "draw/action.h"
#include "draw/hud.h"
#include "draw/widgets.h"
#include "support/fight.h"
#include "support/frozen.h"
#include "support/picture.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

/* Past the opening banner. */
static Match *settled(const char *first, const char *second)
{
    Match *match = fight_new(frozen_data(), MODE_ROUND, first, second);
    fight_wait(match, 40);
    return match;
}

static View *view_settled(const char *first, const char *second)
{
    Match *match = settled(first, second);
    View *view = view_of(match, 80, 24);
    match_free(match);
    return view;
}

/* Two dragons on the tick that the first one's jab lands. */
static View *view_of_a_jab(void)
{
    Match *match = settled("dragon", "dragon");
    fight_tap(match, 0, BUTTON_A1);
    fight_wait(match, 7);
    View *view = view_of(match, 80, 24);
    match_free(match);
    return view;
}

static const struct {
    int width, height;
    ArtScale scale;
} WINDOWS[] = {
    { 80, 24, SCALE_SMALL },   { 240, 24, SCALE_SMALL },  { 80, 70, SCALE_SMALL },
    { 114, 30, SCALE_MEDIUM }, { 120, 36, SCALE_MEDIUM }, { 152, 38, SCALE_LARGE },
    { 240, 70, SCALE_LARGE },
};

TEST_EACH(a_larger_window_has_larger_figures_and_the_whole_ring_when_they_are_far_apart,
          COUNT_OF(WINDOWS))
{
    Match *match = settled("dragon", "dragon");
    View *view = view_of(match, WINDOWS[row].width, WINDOWS[row].height);
    ck_assert_int_eq(camera_columns(&view->scene.camera, 2 * FIXED_ONE),
                     7 * (int)WINDOWS[row].scale);
    view->snapshot.fighters[0].at.x = view->snapshot.left;
    view->snapshot.fighters[1].at.x = view->snapshot.right;
    view_draw(view);
    ck_assert_int_eq(view->scene.camera.scale, WINDOWS[row].scale);
    ck_assert_int_ge(camera_column(&view->scene.camera, view->snapshot.left), 6);
    ck_assert_int_le(camera_column(&view->scene.camera, view->snapshot.right),
                     WINDOWS[row].width - 6);
    match_free(match);
}

TEST_EACH(left_and_right_fall_alike_and_a_cell_holds_its_own_middle, COUNT_OF(WINDOWS))
{
    const Snapshot *snapshot = &view_settled("dragon", "dragon")->snapshot;
    const int middle = WINDOWS[row].width / 2;
    const Camera camera =
        camera_frame((Area){ 0, 0, WINDOWS[row].width, WINDOWS[row].height }, snapshot);
    for (Fixed x = 0; x < 7 * FIXED_ONE; x += 500)
        ck_assert_int_eq(camera_column(&camera, x) - middle, middle - camera_column(&camera, -x));
    for (int cell = 0; cell < WINDOWS[row].height; cell++) {
        const Point point = camera_point(&camera, cell, cell);
        ck_assert_int_eq(camera_column(&camera, point.x), cell);
        ck_assert_int_eq(camera_row(&camera, point.y), cell);
    }
}

TEST(a_wide_arena_scrolls_as_far_as_its_wall_and_points_to_a_fighter_out_of_view)
{
    View *view = view_settled("dragon", "dragon");
    view->snapshot.left = -30 * FIXED_ONE;
    view->snapshot.right = 30 * FIXED_ONE;
    view->snapshot.fighters[0].at.x = 28 * FIXED_ONE;
    view->snapshot.fighters[1].at.x = 30 * FIXED_ONE;
    view_draw(view);
    ck_assert_int_eq(camera_column(&view->scene.camera, view->snapshot.right), 70);
    ASSERT_LACKS(view->canvas, "◀P1");

    view->snapshot.fighters[0].at.x = 0;
    view_draw(view);
    ck_assert_int_eq(canvas_find(view->canvas, "P2▶").x, 77);
    ASSERT_SHOWS(view->canvas, "◀P1");
}

TEST(a_health_bar_shows_what_is_left_and_what_was_just_lost)
{
    Canvas *canvas = canvas_new(10, 2, false, false);
    const FighterView fighter = { .hp = 40, .max_hp = 80, .recent_damage = 16 };
    hud_draw_health(canvas, (Area){ 0, 0, 10, 1 }, &fighter, false);
    hud_draw_health(canvas, (Area){ 0, 1, 10, 1 }, &fighter, true);
    ck_assert_str_eq(canvas_screen(canvas), "#####::---\n---::#####\n");
    canvas_free(canvas);
}

TEST(a_bar_is_empty_only_at_zero_and_full_only_when_full)
{
    ck_assert_int_eq(widget_share(0, 1000, 10), 0);
    ck_assert_int_eq(widget_share(1, 1000, 10), 1);
    ck_assert_int_eq(widget_share(999, 1000, 10), 9);
    ck_assert_int_eq(widget_share(1000, 1000, 10), 10);
}

TEST(the_hud_shows_the_buffered_punch_what_is_latched_and_the_mode)
{
    Match *match = settled("dragon", "bull");
    fight_tap(match, 0, BUTTON_A1);
    fight_tap(match, 0, BUTTON_A3);
    View *view = view_of(match, 80, 24);
    const Bindings bindings = bindings_default();
    view->scene.key_mode = KEY_MODE_LATCHED;
    view->scene.seats[1] =
        (SeatView){ .keys = bindings.keys[1], .latched = BUTTON_BIT(BUTTON_BLOCK) };
    view_draw(view);
    ASSERT_SHOWS(view->canvas, "next: hook");
    ASSERT_SHOWS(view->canvas, "latched");
    ASSERT_SHOWS(view->canvas, "K Jab  L Cross  I Hook  O Uppercut");
    ck_assert_int_gt(canvas_find(view->canvas, "[block]").x, 40);
    match_free(match);
}

/* The mine lasts 20 ticks, and then cools for 30. */
TEST(a_cooldown_runs_down_beside_the_moves_name)
{
    Match *match = settled("sapper", "dragon");
    fight_tap(match, 0, BUTTON_A4);
    fight_wait(match, 34);
    ASSERT_SHOWS(view_of(match, 80, 24)->canvas, "▄ Mine");
    fight_wait(match, 15);
    ASSERT_SHOWS(view_of(match, 80, 24)->canvas, "  Mine");
    match_free(match);
}

TEST(teams_can_be_told_apart_without_colour)
{
    const Setup setup = { .seat_count = 4,
                          .seats = { { .team = 1 }, { .team = 2 }, { .team = 2 }, { .team = 1 } } };
    Match *match = match_new(frozen_data(), &setup);
    const View *view = view_of(match, 80, 24);
    const char *const tags[] = { " P1:A ", " P2:B", " P3:B ", " P4:A" };
    for (int seat = 0; seat < 4; seat++)
        ASSERT_SHOWS(view->canvas, tags[seat]);
    match_free(match);
}

TEST_EACH(a_tall_fighter_does_not_hide_the_line_under_a_banner, 2)
{
    Match *match = fight_new(frozen_data(), MODE_MATCH, "sapper", "wrecker");
    Setup setup = *match_setup(match);
    setup.skip_countdown = false;
    for (; setup.seat_count < 2 + row; setup.seat_count++)
        setup.seats[setup.seat_count] =
            (Entrant){ .kind = frozen_fighter(frozen_data(), "warden"), .has_x = true };
    match_restart(match, &setup);
    for (int tick = 0; tick < 90; tick += 10) {
        fight_wait(match, 10);
        const View *view = view_of(match, 80, 24);
        ASSERT_SHOWS(view->canvas, "Get ready");
    }
    match_free(match);
}

TEST(a_completed_sequence_shows_its_name)
{
    Match *match = settled("dragon", "dragon");
    fight_tap(match, 0, BUTTON_A1);
    fight_tap(match, 0, BUTTON_A2);
    fight_wait(match, 33);
    ASSERT_LACKS(view_of(match, 80, 24)->canvas, "One-Two");
    fight_wait(match, 1);
    ASSERT_SHOWS(view_of(match, 80, 24)->canvas, "One-Two");
    ASSERT_SHOWS(view_of(match, 80, 24)->canvas, "* HIT");
    match_free(match);
}

static int count_of_colour(const View *view, Colour colour)
{
    int count = 0;
    for (int i = 0; i < view->canvas->width * view->canvas->height; i++)
        count += view->canvas->cells[i].style.fg == colour;
    return count;
}

TEST(shake_and_flashes_show_only_when_they_are_on)
{
    View *view = view_of_a_jab();
    const int flashing = count_of_colour(view, COLOUR_WHITE);
    view->scene.flashes = false;
    view_draw(view);
    ck_assert_int_lt(count_of_colour(view, COLOUR_WHITE), flashing);

    char *still = memory_string(canvas_screen(view->canvas));
    view->snapshot.shake = 10;
    view_draw(view);
    ck_assert_str_eq(canvas_screen(view->canvas), still);
    view->look.shake = true;
    view_draw(view);
    ck_assert_str_ne(canvas_screen(view->canvas), still);
    free(still);
}

TEST(a_tint_lies_under_each_body_in_its_sides_colour)
{
    View *view = view_settled("dragon", "dragon");
    const int waist = view->scene.camera.ground_row - 4;
    ck_assert_int_eq(canvas_get(view->canvas, 31, waist).style.bg, COLOUR_DEFAULT);
    view->scene.tint = true;
    view_draw(view);
    ck_assert_int_eq(canvas_get(view->canvas, 31, waist).style.bg, COLOUR_RED);
    ck_assert_int_eq(canvas_get(view->canvas, 49, waist).style.bg, COLOUR_BLUE);
}

/* The cells of one colour, on a stage with no fighters drawn. */
static Area extent_of(const View *view, Colour colour)
{
    int left = INT32_MAX;
    int right = 0;
    int top = INT32_MAX;
    int bottom = 0;
    for (int y = 0; y < view->canvas->height; y++) {
        for (int x = 0; x < view->canvas->width; x++) {
            if (canvas_get(view->canvas, x, y).style.fg != colour)
                continue;
            left = int_min(left, x);
            right = int_max(right, x);
            top = int_min(top, y);
            bottom = int_max(bottom, y);
        }
    }
    return (Area){ left, top, right - left + 1, bottom - top + 1 };
}

TEST(a_blast_is_drawn_at_its_radius_in_its_colour)
{
    View *view = view_settled("dragon", "dragon");
    view->snapshot.fighter_count = 0;
    view->snapshot.cue_count = 1;
    view->snapshot.cues[0] = (Cue){ .kind = CUE_BLAST,
                                    .at = { 2 * FIXED_ONE, 3 * FIXED_ONE },
                                    .radius = 2 * FIXED_ONE,
                                    .colour = COLOUR_PINK,
                                    .by = NONE,
                                    .to = NONE };
    view_draw(view);
    const Area blast = extent_of(view, COLOUR_PINK);
    ck_assert_int_eq(blast.x, 40);
    ck_assert_int_eq(blast.width, 29);
    ck_assert_int_eq(blast.height, 11);
}

TEST(a_flame_fills_its_hitbox)
{
    View *view = view_settled("dragon", "crane");
    FighterView *fighter = &view->snapshot.fighters[0];
    fighter->hitbox_count = 1;
    fighter->hitboxes[0] = (HitboxView){ .shape = { .kind = SHAPE_CAPSULE,
                                                    .at = { 3 * FIXED_ONE, 2 * FIXED_ONE },
                                                    .end = { 5 * FIXED_ONE, 2 * FIXED_ONE },
                                                    .radius = 4 * FIXED_ONE / 10 },
                                         .style = STYLE_FLAME,
                                         .colour = COLOUR_PINK };
    view_draw(view);
    const Area flame = extent_of(view, COLOUR_PINK);
    ck_assert_int_eq(flame.x, 58);
    ck_assert_int_eq(flame.width, 21);
    ck_assert_int_eq(flame.height, 2);
}

TEST(an_aimed_throw_shows_its_arc_and_its_mark)
{
    Match *match = settled("sapper", "dragon");
    const Buttons bomb = BUTTON_BIT(BUTTON_A3);
    match_step(match, (Input[MAX_SEATS]){ { bomb, bomb, 600 } });
    match_step(match, (Input[MAX_SEATS]){ { bomb, 0, 600 } });
    const View *view = view_of(match, 80, 24);
    ck_assert_int_eq(canvas_find(view->canvas, ">X<").x + 1, 40 + 7 * (-1 + 6));
    ck_assert_int_gt(canvas_count(view->canvas, widget_whole(view->canvas), U'•'), 8);
    match_free(match);
}

TEST(a_charge_says_when_it_has_passed_its_threshold)
{
    Match *match = settled("sapper", "dragon");
    const Buttons flame = BUTTON_BIT(BUTTON_A2);
    for (int frame = 0; frame <= 45; frame++) {
        ASSERT_LACKS(view_of(match, 80, 24)->canvas, "CHARGED");
        match_step(match, (Input[MAX_SEATS]){ { flame, frame == 0 ? flame : 0, 0 } });
    }
    ASSERT_SHOWS(view_of(match, 80, 24)->canvas, "CHARGED");
    match_free(match);
}

TEST(the_overlay_gives_each_fighters_figures_and_shapes)
{
    View *view = view_of_a_jab();
    view->look.overlay = true;
    view_draw(view);
    ASSERT_SHOWS(view->canvas, "P1 attack jab 7/28 hit frame 7");
    ASSERT_SHOWS(view->canvas, "progress 0.2500 pose jab.strike");
    ASSERT_SHOWS(view->canvas, "P2 hit 0/12");
    ck_assert_int_eq(canvas_count(view->canvas, widget_whole(view->canvas), U'└'), 2);

    /* The jab's box ends 2.1 ahead of x = -1, at a height of 2.2. */
    const int y = view->scene.camera.ground_row - 5;
    ck_assert(canvas_get(view->canvas, 47, y).style.flags & STYLE_REVERSE);
    ck_assert(!(canvas_get(view->canvas, 49, y).style.flags & STYLE_REVERSE));
}

TEST(the_overlay_shows_what_an_enemy_is_thinking)
{
    View *view = view_settled("dragon", "shooter");
    FighterView *enemy = &view->snapshot.fighters[1];
    enemy->thinks = true;
    enemy->aggression = 37 * SIXTY;
    enemy->last_roll = 12;
    enemy->last_choice = "shot";
    view->look.overlay = true;
    view_draw(view);
    ASSERT_SHOWS(view->canvas, "aggression 37 roll 12 chose shot");
}

TEST(a_step_back_shows_the_same_picture_as_before)
{
    Match *match = fight_between_cpus(frozen_data(), "sapper", "wrecker", 200);
    for (int visit = 0; visit < 20; visit++) {
        char *before = memory_string(canvas_screen(view_of(match, 80, 24)->canvas));
        fight_wait(match, 23);
        match_seek(match, match_position(match) - 23);
        ck_assert_msg(strcmp(canvas_screen(view_of(match, 80, 24)->canvas), before) == 0,
                      "position %d differs", match_position(match));
        match_seek(match, match_length(match));
        free(before);
    }
    match_free(match);
}

TEST(a_scene_stays_inside_its_rectangle_whoever_fights)
{
    const GameData *data = frozen_data();
    const Area area = { 5, 6, 70, 12 };
    Canvas *canvas = canvas_new(80, 24, false, false);
    static Snapshot snapshot;
    for (int kind = 0; kind < data->rules.fighter_count; kind++) {
        Match *match =
            fight_between_cpus(data, data->rules.names.fighters[kind].id, "wrecker", 100);
        for (int visit = 0; visit < 30; visit++) {
            fight_wait(match, 17);
            match_snapshot(match, &snapshot);
            const Scene scene = { .snapshot = &snapshot,
                                  .camera = camera_frame(area, &snapshot),
                                  .scenery = data->art->stage };
            canvas_clear(canvas);
            action_draw_on_stage(canvas, &scene);
            const int inside = area.width * area.height - canvas_count(canvas, area, ' ');
            ck_assert_int_gt(inside, 0);
            ck_assert_int_eq(80 * 24 - canvas_count(canvas, widget_whole(canvas), ' '), inside);
        }
        match_free(match);
    }
    canvas_free(canvas);
}

TEST(the_backdrop_keeps_out_of_the_rows_that_fighters_stand_in)
{
    View *view = view_settled("dragon", "dragon");
    const Area rows = { 0, view->scene.camera.ground_row - 8, 80, 9 };
    const int blanks = canvas_count(view->canvas, rows, ' ');
    const int all_blanks = canvas_count(view->canvas, widget_whole(view->canvas), ' ');
    view->scene.scenery = frozen_data()->art->stage;
    view_draw(view);
    ck_assert_int_eq(canvas_count(view->canvas, rows, ' '), blanks);
    ck_assert_int_lt(canvas_count(view->canvas, widget_whole(view->canvas), ' '), all_blanks);
}
