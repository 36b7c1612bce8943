/* Stages: their files, their paint, and what is drawn where paint cannot be shown. At 80x24 the
 * sky is rows 2 to 10, the band 11 to 20 and the floor 21. */
#include "base/file.h"
#include "draw/stage.h"
#include "draw/widgets.h"
#include "support/fight.h"
#include "support/frozen.h"
#include "support/picture.h"
#include "support/problems.h"
#include "support/scratch.h"
#include "support/test.h"
#include "term/palette.h"

#include <stdlib.h>
#include <string.h>

static Problems problems;

static const GameData *with_file(const char *name, const char *text)
{
    scratch_write(name, text);
    const DataOptions options = { .shipped = FROZEN_FOLDER, .folder = scratch_path("mine") };
    return game_data_load(&options, &problems);
}

static const char *sample(void)
{
    static Text text;
    ck_assert(file_read_text(SOURCE_DIR "/tests/formats/stage-1.txt", KIB, &text, &problems));
    return text_string(&text);
}

static View *view_on(const GameData *data, const char *id, int width, int height)
{
    Match *match = fight_new(data, MODE_ROUND, "dragon", "tiger");
    fight_wait(match, 40);
    View *view = view_of(match, width, height);
    match_free(match);
    view->canvas->rich = true;
    view->scene.scenery = data->art->stage;
    view->scene.stage = backdrop_choose(&data->art->backdrops, id, 0);
    view_draw(view);
    return view;
}

/* The number of the upper pixel's colour. */
static int paint_at(const View *view, int x, int y)
{
    return (int)canvas_get(view->canvas, x, y).style.bg - COLOUR_NUMBERED;
}

static void assert_shows_the_sample(const GameData *data)
{
    assert_no_problems(&problems);
    const View *view = view_on(data, "Mine", 80, 24);
    ck_assert_str_eq(view->scene.stage->name, "Café");
    ck_assert_int_eq(paint_at(view, 20, 3), 21);
    ck_assert_int_eq(paint_at(view, 20, 8), 51);
    ck_assert_int_eq(paint_at(view, 40, 6), 226);
    ck_assert_int_eq(paint_at(view, 3, 7), 46);
    ck_assert_int_eq(paint_at(view, 10, 21), 94);
    ck_assert_int_eq(canvas_find(view->canvas, "OPEN").x, 62);
    ck_assert_int_eq(canvas_get(view->canvas, 0, 0).ground, NUMBERED(17));
    ck_assert_int_eq(canvas_get(view->canvas, 0, 23).ground, NUMBERED(52));
}

TEST(a_stage_of_format_1_is_painted_as_it_says)
{
    const GameData *data = with_file("mine/art/stages/mine.txt", sample());
    assert_shows_the_sample(data);
    game_data_release(data);
}

TEST(a_stage_as_windows_saves_it_is_the_same)
{
    Text text = { 0 };
    text_add(&text, "\xEF\xBB\xBF\r\n");
    for (const char *at = sample(); *at; at++)
        *at == '\n' ? text_add(&text, " \t\r\n  ") : text_add_bytes(&text, at, 1);
    *strstr(text.bytes, "zone floor") = 'Z';
    const GameData *data = with_file("mine/art/stages/Mine.TXT", text.bytes);
    assert_shows_the_sample(data);
    game_data_release(data);
    text_free(&text);
}

static const struct {
    const char *text, *problem;
} BAD[] = {
    { "", "the file is empty" },
    { "fade 0 100 17", "1:1: error: a stage starts with the line" },
    { "format 2", "needs a newer Ringside" },
    { "format 1\nfaed 0 100 17", "2:1: error: unknown word (a row starts with |) \"faed\"; did" },
    { "format 1\nfade 0 100 red", "2:12: error: a colour takes a whole number from 16 to 255" },
    { "format 1\nshape 17 0 0 9 9 5 5 1", "2:23: error: a place or size takes" },
    { "format 1\ndisc 17 0 0 9 9", "2:15: error: expected the end of the line" },
    { "format 1\nscatter 17 0 9 9", "expected some text" },
    { "format 1\ntext 17 0 9 é", "2:13: error: U+00E9 cannot be drawn" },
    { "format 1\n|xx", "2:1: error: expected a picture line" },
    { "format 1\npicture 0 0\n|.x", "3:3: error: x has no colour" },
    { "format 1\nsketch moon", "2:8: error: art/scenery.txt has no sprite \"moon_far\"" },
};

TEST_EACH(a_bad_stage_names_its_place, COUNT_OF(BAD))
{
    ck_assert_ptr_null(with_file("mine/art/stages/bad.txt", BAD[row].text));
    assert_problem(&problems, BAD[row].problem);
}

TEST(a_copy_that_a_file_manager_named_is_only_a_warning)
{
    const GameData *data = with_file("mine/art/stages/rooftop copy.txt", "format 1");
    ck_assert_ptr_nonnull(data);
    assert_problem(&problems, "warning: this file is not read");
    game_data_release(data);
}

TEST(random_goes_through_every_painted_stage_and_no_stage_changes_the_rules)
{
    const GameData *data = with_file("mine/art/stages/mine.txt", sample());
    ck_assert_uint_eq(data->rules_hash, frozen_data()->rules_hash);
    const Backdrops *stages = &data->art->backdrops;
    int picks[MAX_BACKDROPS] = { 0 };
    for (int seed = 0; seed < stages->count; seed++)
        picks[backdrop_choose(stages, "", (uint64_t)seed) - stages->list]++;
    for (int i = 0; i < stages->count; i++)
        ck_assert_int_eq(picks[i] > 0, stages->list[i].layers != NULL);
    game_data_release(data);
}

TEST(a_user_who_redrew_the_ring_sees_it_unless_a_stage_is_named)
{
    const GameData *data = with_file("mine/art/stage.txt", "format 1\nsprite ring_near\n|MY RING");
    ASSERT_SHOWS(view_on(data, "", 80, 24)->canvas, "MY RING");
    ASSERT_SHOWS(view_on(data, "classic", 80, 24)->canvas, "MY RING");
    ASSERT_LACKS(view_on(data, "temple", 80, 24)->canvas, "MY RING");
    game_data_release(data);
}

static int brightness(int number)
{
    const int rgb = colour_rgb(NUMBERED(number));
    return ((rgb >> 16) + 2 * (rgb >> 8 & 0xFF) + (rgb & 0xFF)) / 4;
}

static const struct {
    int width, height;
} WINDOWS[] = { { 80, 24 }, { 121, 37 }, { 240, 70 } };

SLOW_TEST_EACH(each_stage_fills_the_window_with_colour_around_a_dark_band, COUNT_OF(WINDOWS))
{
    const Backdrops *stages = &frozen_data()->art->backdrops;
    for (int i = 0; i < stages->count; i++) {
        if (!stages->list[i].layers)
            continue;
        const View *view =
            view_on(frozen_data(), stages->list[i].id, WINDOWS[row].width, WINDOWS[row].height);
        const Camera *camera = &view->scene.camera;
        bool seen[LAST_COLOUR_NUMBER + 1] = { 0 };
        int colours = 0;
        for (int cell = 0; cell < view->canvas->width * view->canvas->height; cell++) {
            const int y = cell / view->canvas->width;
            const int number = paint_at(view, cell % view->canvas->width, y);
            ck_assert(view->canvas->cells[cell].ground != COLOUR_DEFAULT);
            if (number < 0)
                continue;
            colours += !seen[number];
            seen[number] = true;
            if (y >= stage_band_row(camera) && y <= camera->ground_row)
                ck_assert_int_lt(brightness(number), 40);
        }
        ck_assert_int_ge(colours, 12);
    }
}

TEST(without_256_colours_each_stage_is_its_sketch)
{
    const Backdrops *stages = &frozen_data()->art->backdrops;
    for (int i = 0; i < stages->count; i++) {
        View *view = view_on(frozen_data(), stages->list[i].id, 80, 24);
        view->canvas->rich = false;
        view_draw(view);
        ck_assert_int_lt(canvas_count(view->canvas, (Area){ 0, 3, 80, 8 }, ' '), 80 * 8 - 100);
        for (int cell = 0; cell < 80 * 24; cell++)
            if (view->canvas->cells[cell].ground || paint_at(view, cell % 80, cell / 80) >= 0)
                ck_abort_msg("%s has paint", stages->list[i].id);
    }
}

TEST(text_on_any_paint_is_light_on_dark_whatever_the_theme)
{
    Canvas *canvas = canvas_new(1, 1, true, true);
    for (int number = FIRST_COLOUR_NUMBER; number <= LAST_COLOUR_NUMBER; number++) {
        canvas_paint(canvas, 0, 0, NUMBERED(number), NUMBERED(number));
        canvas_put(canvas, 0, 0, LOOK_TEXT, 'x');
        const TermInk ink = palette_cell_ink((Palette){ PALETTE_FULL, true }, canvas->cells[0]);
        ck_assert_int_gt(brightness(ink.fg) - brightness(ink.bg), 150);
    }
    canvas_free(canvas);
}

TEST_EACH(a_knockout_relights_the_stage_for_a_moment_if_flashes_are_on, 2)
{
    View *view = view_on(frozen_data(), "harbour", 80, 24);
    const int day = paint_at(view, 2, 5);
    view->scene.flashes = row;
    view->snapshot.phase = PHASE_ROUND_OVER;
    view->snapshot.phase_age = KNOCKOUT_TICKS - 1;
    view_draw(view);
    ck_assert_int_eq(paint_at(view, 2, 5) != day, row);
    view->snapshot.by_bell = true;
    view_draw(view);
    ck_assert_int_eq(paint_at(view, 2, 5), day);
}

TEST(a_stage_that_is_edited_is_painted_anew)
{
    static const char *const TEXTS[] = { "format 1\nfade 0 100 21\n", "format 1\nfade 0 100 46\n" };
    const GameData *first = with_file("mine/art/stages/own.txt", TEXTS[0]);
    View *view = view_on(first, "own", 80, 24);
    ck_assert_int_eq(paint_at(view, 40, 6), 21);
    const GameData *edited = with_file("mine/art/stages/own.txt", TEXTS[1]);
    view->scene.stage = backdrop_choose(&edited->art->backdrops, "own", 0);
    view_draw(view);
    ck_assert_int_eq(paint_at(view, 40, 6), 46);
    game_data_release(first);
    game_data_release(edited);
}
