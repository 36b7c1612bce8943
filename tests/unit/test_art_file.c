#include "base/text.h"
#include "support/drawn.h"
#include "support/frozen.h"
#include "support/problems.h"
#include "support/scratch.h"
#include "support/test.h"
#include "view/pose.h"

#include <ctype.h>

static const ArtVariant PLAIN_VARIANT = { 0 };

/* The frozen data, with this for the dragon's art in a --data layer. */
static const GameData *load(const char *art)
{
    scratch_write("art/dragon.txt", art);
    return frozen_load((DataOptions){ .folder = scratch_folder() });
}

static void assert_refused(const char *message)
{
    static Problems problems;
    const DataOptions options = { .shipped = FROZEN_FOLDER, .folder = scratch_folder() };
    ck_assert_ptr_null(game_data_load(&options, &problems));
    assert_problem(&problems, message);
}

static Drawn idle_of(const char *art, FigureLook look)
{
    const ArtShot shot = drawn_shot(load(art), "dragon", "idle", PLAIN_VARIANT);
    return drawn(&shot, look);
}

#define ASSERT_DRAWN(picture, expected)                                                            \
    do {                                                                                           \
        const Drawn result = (picture);                                                            \
        ck_assert_str_eq(result.text, expected);                                                   \
    } while (0)

static const char *const SAME_FILES[] = {
    "format 1\nclip idle\n|       o\n| /\\\n",
    "format 1\r\nclip idle\r\n|       o\r\n| /\\\r\n",
    "format 1\rclip idle\r|       o\r| /\\",
    "\357\273\277FORMAT 1\nClip IDLE\n|       o\n| /\\\n",
    "format\t1.0  \n\nclip idle # a comment\n|\to  \t \n| /\\   \n\n\n",
    "# a comment\n  format 1\n  clip idle\n\t|       o\n  |\xC2\xA0/\\\n",
};

TEST_EACH(file_gives_the_same_art_however_it_was_saved, COUNT_OF(SAME_FILES))
{
    ASSERT_DRAWN(idle_of(SAME_FILES[row], (FigureLook){ 0 }), "       o\n /\\\n");
}

TEST(utf16_file_gives_the_same_art)
{
    char bytes[128] = { '\xFF', '\xFE' };
    size_t length = 2;
    for (const char *at = SAME_FILES[1]; *at; at++, length += 2)
        bytes[length] = *at;
    scratch_write_bytes("art/Dragon.TXT", bytes, length);
    const GameData *data = frozen_load((DataOptions){ .folder = scratch_folder() });
    const ArtShot shot = drawn_shot(data, "dragon", "idle", PLAIN_VARIANT);
    ASSERT_DRAWN(drawn(&shot, (FigureLook){ 0 }), "       o\n /\\\n");
}

static const struct {
    const char *art;
    const char *message;
} FAULTS[] = {
    { "", "dragon.txt: error: the file is empty" },
    { "clip idle\n|o", "dragon.txt:1:1: error: an art file starts with" },
    { "format 3", ":1:8: error: format 3 needs a newer" },
    { "format 1\ncolour solid #", ":2:8: error: unknown colour \"solid\"" },
    { "format 1\npart torso under", ":2:12: error: \"under\" needs format 2" },
    { "format 2\nclip idle under", ":2:11: error: only a part can be under" },
    { "format 1\nclap idle", ":2:1: error: unknown word (a row starts with |) \"clap\"; did you" },
    { "format 1\nbody yelow", ":2:6: error: unknown colour \"yelow\"; did you mean" },
    { "format 1\nbody red red red red x", ":2:22: error: expected the end of the line" },
    { "format 1\ncolour", ":2:7: error: missing colour" },
    { "format 1\n|o", ":2:1: error: expected a clip" },
    { "format 1\nclip", ":2:5: error: expected the name of a clip" },
    { "format 1\nclip idle", ":2:1: error: idle: this pose is blank" },
    { "format 1\nclip idle\npose\n|  \npose\n|o", ":3:1: error: idle: this pose is blank" },
    { "format 1\nclip idle ticks 0", ":2:17: error: ticks takes a whole number from 1 to 600" },
    { "format 1\nclip idle\npose hold 1.5", ":3:11: error: hold takes a whole number" },
    { "format 1\nclip idle behind", ":2:11: error: only a part can be behind" },
    { "format 1\nclip idle size 2", ":2:11: error: only a part can be redrawn" },
    { "format 1\nclip idle\n| \xC3\xA9", ":3:3: error: U+00E9 cannot be drawn" },
    { "format 1\nclip idle\n|\x1B[2J", ":3:2: error: U+001B cannot be drawn" },
    { "format 1\nclip idle\n|o\nclip idle\n|o",
      ":4:1: error: idle: this clip is already on line 2" },
    { "format 1\nclip idle\npose a\n|o\npose A\n|o", ":5:1: error: idle: two poses are named" },
    { "format 1\nclip jab\npose strike\n|o", ":3:1: error: jab: the strike needs a pose before" },
    { "format 1\nclip idle\n+^", ":3:1: error: a ruler goes once" },
    { "format 1\nclip idle\n|o\n+^\n|o", ":5:1: error: a ruler ends its pose" },
    { "format 1\nclip idle\n|o\n+--", "error: a ruler needs a ^" },
    { "format 1\nclip idle\n|o\n+^^", ":4:3: error: a ruler holds only" },
    { "format 1\nclip idle\n|oooo\n+^~-~", ":4:5: error: a ruler has one unbroken run" },
    { "format 1\nclip idle\n|oo\n+~^", ":4:2: error: the columns that stretch come after" },
    { "format 1\nclip idle\n|o\n+^~", ":4:3: error: this ~ is past the end" },
    { "format 1\nclip idle\n>o\n>o", ":4:1: error: a pose has one anchor row" },
    { "format 1\nclip idle = nothing", ":2:1: error: idle: \"nothing\" is not drawn" },
    { "format 1\nclip idle = walk\nclip walk = idle", ":2:1: error: idle: \"walk\" is not drawn" },
    { "format 1\n\nmark Q hat", ":3:1: error: no part \"hat\" for the marker Q" },
    { "format 1\nmark head", ":2:6: error: a marker is one glyph" },
    { "format 1\npart eye\n|H", "holds its own marker" },
};

TEST_EACH(fault_is_named_with_its_place, COUNT_OF(FAULTS))
{
    scratch_write("art/dragon.txt", FAULTS[row].art);
    assert_refused(FAULTS[row].message);
}

static const struct {
    const char *start, *repeated;
    int most;
    const char *message;
} LIMITS[] = {
    { "clip idle\n|", "o", ART_MAX_WIDTH, ":3:66: error: a pose has at most 64 columns" },
    { "clip idle\n", "|o\n", ART_MAX_HEIGHT, ":35:1: error: a pose has at most 32 rows" },
    { "clip idle\n", "pose\n|o\n", ART_MAX_POSES, ":131:1: error: a clip has at most 64 poses" },
};

TEST_EACH(limit_is_allowed_and_one_more_is_refused, COUNT_OF(LIMITS))
{
    Text art = { 0 };
    text_printf(&art, "format 1\n%s", LIMITS[row].start);
    for (int i = 0; i < LIMITS[row].most; i++)
        text_add(&art, LIMITS[row].repeated);
    load(text_string(&art));
    text_add(&art, LIMITS[row].repeated);
    scratch_write("art/dragon.txt", text_string(&art));
    text_free(&art);
    assert_refused(LIMITS[row].message);
}

TEST(fighter_with_no_art_looks_like_the_one_it_extends)
{
    scratch_write("fighters/pupil.json", "{\"extends\": \"dragon\"}");
    const GameData *data = frozen_load((DataOptions){ .folder = scratch_folder() });
    const ArtShot pupil = drawn_shot(data, "pupil", "jab", PLAIN_VARIANT);
    const ArtShot dragon = drawn_shot(data, "dragon", "jab", PLAIN_VARIANT);
    const Drawn expected = drawn(&dragon, (FigureLook){ 0 });
    ASSERT_DRAWN(drawn(&pupil, (FigureLook){ 0 }), expected.text);
}

static void assert_warned(const char *message)
{
    static Problems problems;
    const DataOptions options = { .shipped = FROZEN_FOLDER, .folder = scratch_folder() };
    game_data_release(game_data_load(&options, &problems));
    assert_no_errors(&problems);
    assert_problem(&problems, message);
}

static const ArtClip *clip_of(const GameData *data, const char *id, const char *name)
{
    return art_find_clip(data->art->figures[frozen_fighter(data, id)], name, PLAIN_VARIANT);
}

TEST(fighter_with_no_art_that_extends_nothing_has_the_stock_body)
{
    scratch_write("fighters/blob.json", "{}");
    const GameData *data = frozen_load((DataOptions){ .folder = scratch_folder() });
    for (int i = 0; i < CLIP_FIRST_GUARD; i++) {
        ck_assert_str_eq(clip_of(data, "blob", CLIP_NAMES[i])->name, CLIP_NAMES[i]);
        ck_assert_int_eq(clip_of(data, "blob", CLIP_NAMES[i])->sheet->role, SHEET_STOCK);
    }
}

TEST(users_shared_clip_serves_their_own_fighter_and_leaves_the_shipped_alone)
{
    scratch_write("fighters/blob.json", "{}");
    scratch_write("art/shared.txt", "format 1\nclip walk\n|o");
    const GameData *data = frozen_load((DataOptions){ .folder = scratch_folder() });
    ck_assert_int_eq(clip_of(data, "blob", "walk")->sheet->role, SHEET_SHARED);
    ck_assert_int_eq(clip_of(data, "dragon", "walk")->sheet->role, SHEET_STOCK);
}

TEST(clip_or_sprite_that_is_named_and_not_drawn_is_only_a_warning)
{
    scratch_write("fighters/dragon.json",
                  "{\"projectiles\": {\"pebble\": {}}, \"moves\": {\"toss\": {\"button\": \"a5\", "
                  "\"stages\": [{\"length\": 9, \"clip\": \"jav\", "
                  "\"shots\": [{\"frame\": 2, \"projectile\": \"pebble\"}]}]}}}");
    assert_warned("no sprite \"pebble\"");
    assert_warned("no clip \"jav\" for the move toss");
}

TEST(users_format_1_clip_for_all_boxers_beats_a_classs_shipped_one)
{
    scratch_write("art/boxer.txt", "format 1\nclip idle\n|o");
    const ArtShot tiger = drawn_shot(load("format 1"), "tiger", "idle", PLAIN_VARIANT);
    ASSERT_DRAWN(drawn(&tiger, (FigureLook){ 0 }), "o\n");
}

TEST(newer_clip_falls_back_to_an_older_one_that_the_figure_drew_in_its_own_way)
{
    const GameData *data = load("format 1\nclip hit\n|o\nclip jab\npose load\n|o\npose strike\n|o");
    ck_assert_str_eq(clip_of(data, "dragon", "thrown")->name, "hit");
    ck_assert_str_eq(clip_of(data, "dragon", "strike_low")->name, "jab");
    ck_assert_str_eq(clip_of(data, "brawler", "launched")->name, "hit");
    ck_assert_str_eq(clip_of(data, "blade", "throw_break")->name, "throw_break");
}

TEST(format_1_has_the_markers_that_it_had_and_no_others)
{
    ASSERT_DRAWN(idle_of("format 1\nclip idle\n|E1INZ=", (FigureLook){ 0 }), "o1INZ=\n");
    scratch_write("art/sapper.txt", "format 1\nclip idle\n|E%GS");
    const ArtShot sapper = drawn_shot(load("format 1"), "sapper", "idle", PLAIN_VARIANT);
    ASSERT_DRAWN(drawn(&sapper, (FigureLook){ 0 }), "o%GS\n");
}

TEST(file_that_no_fighter_uses_draws_a_warning)
{
    scratch_write("art/dargon.txt", "format 1");
    assert_warned("dargon.txt: warning: no fighter uses this file");
}

TEST(later_layer_changes_only_its_own_clips)
{
    const ArtShot before = drawn_shot(frozen_data(), "dragon", "walk", PLAIN_VARIANT);
    const ArtShot after = drawn_shot(load(SAME_FILES[0]), "dragon", "walk", PLAIN_VARIANT);
    const Drawn expected = drawn(&before, (FigureLook){ 0 });
    ASSERT_DRAWN(drawn(&after, (FigureLook){ 0 }), expected.text);
}

TEST(stand_in_follows_the_clip_of_the_fighter_that_is_drawn)
{
    const ArtShot shot =
        drawn_shot(load("format 1\nclip block\n|o"), "dragon", "parry", PLAIN_VARIANT);
    ASSERT_DRAWN(drawn(&shot, (FigureLook){ 0 }), "o\n");
}

TEST(form_must_match_and_phase_carries_on)
{
    const GameData *data =
        load("format 1\nclip idle\n|1\nclip idle phase 2\n|2\nclip idle form 2\n|3");
    static const ArtVariant WANTED[] = {
        { 0 }, { .phase = 1 }, { .phase = 2 }, { .form = 1, .phase = 1 }, { .form = 2 }
    };
    for (int i = 0; i < COUNT_OF(WANTED); i++)
        ck_assert_int_eq(drawn_shot(data, "dragon", "idle", WANTED[i]).pose->cells[0].glyph,
                         "12231"[i]);
}

TEST(mood_of_a_pose_picks_its_parts)
{
    ASSERT_DRAWN(idle_of("format 1\nclip idle mood out\n|(E)", (FigureLook){ 0 }), "(x)\n");
}

TEST(replaced_part_is_not_hidden_by_an_inherited_larger_drawing)
{
    ASSERT_DRAWN(
        idle_of("format 1\npart head\n|8\nclip idle\n|H", (FigureLook){ .scale = SCALE_LARGE }),
        "88\n88\n");
}

TEST(part_behind_shows_only_around_the_body)
{
    ASSERT_DRAWN(
        idle_of("format 1\npart tail behind\n|~~~~~~~\n+^\nclip idle\n|T ( )", (FigureLook){ 0 }),
        "~~( )~~\n");
}

TEST(part_in_front_covers_a_later_part)
{
    ASSERT_DRAWN(idle_of("format 1\npart head\n|hhh\n|hhh\npart glove front\n|g\n"
                         "clip idle\n|G\n| H",
                         (FigureLook){ 0 }),
                 "ghh\nhhh\n");
}

TEST(later_twins_take_the_last_body_colour_given)
{
    const GameData *data = load("format 1\nbody green pink\nclip idle\n|o");
    Canvas *canvas = canvas_new(1, 1, false, true);
    for (int twin = 0; twin < MAX_FIGHTERS; twin++) {
        const ArtShot shot = drawn_shot(data, "dragon", "idle", (ArtVariant){ .twin = twin });
        figure_draw(canvas, 0, 0, &shot, &(FigureLook){ 0 });
        ck_assert_int_eq(canvas_get(canvas, 0, 0).style.fg, twin ? COLOUR_PINK : COLOUR_GREEN);
    }
    canvas_free(canvas);
}

TEST(facing_left_mirrors_the_glyphs)
{
    ASSERT_DRAWN(idle_of("format 1\nclip idle\n|(o/>\n|,d8P\n|Y", (FigureLook){ .facing = -1 }),
                 "<\\o)\nY8b.\n   Y\n");
}

TEST(enlarged_lines_stay_thin_and_textures_fill)
{
    ASSERT_DRAWN(idle_of("format 1\nclip idle\n|/#\\", (FigureLook){ .scale = SCALE_LARGE }),
                 " /##\\\n/ ## \\\n");
}

TEST_EACH(enlarging_shows_each_letter_of_a_word_once, 2)
{
    const Drawn sign = idle_of("format 1\nmark T\nclip idle\n|[ TNT ] WoMAN",
                               (FigureLook){ .scale = SCALE_MEDIUM + row });
    char letters[16] = "";
    for (size_t from = 0, to = 0; sign.text[from] && to < sizeof letters - 1; from++)
        if (isalpha((unsigned char)sign.text[from]))
            letters[to++] = sign.text[from];
    ck_assert_str_eq(letters, "TNTWoMAN");
}

TEST(diagonal_stays_straight_at_one_and_a_half_times_the_size)
{
    ASSERT_DRAWN(idle_of("format 1\nclip idle\n|   /\n|  /\n| /\n|/\n+^",
                         (FigureLook){ .scale = SCALE_MEDIUM }),
                 "     /\n    /\n   /\n  /\n /\n/\n");
}

TEST(arm_stretches_to_the_reach_and_leaves_the_legs_alone)
{
    ArtShot shot = drawn_shot(load("format 1\nclip jab\n|o\npose strike\n|o---@\n|/_\\\n+^~~~"),
                              "dragon", "jab", PLAIN_VARIANT);
    shot.pose++;
    /* Up close a unit is 7 columns. */
    ASSERT_DRAWN(drawn(&shot, (FigureLook){ .reach = 10000 }), "o------@\n/_\\\n");
    ASSERT_DRAWN(drawn(&shot, (FigureLook){ .reach = 3000 }), "o-@\n/_\\\n");
}

TEST(inside_hides_the_backdrop_and_colours_go_by_region)
{
    const ArtShot shot = drawn_shot(load("format 1\nbody pink\ncolour side @\nclip idle\n"
                                         "    | __\n    |(  @\ncyan| --\n    |/  \\\n    +^"),
                                    "dragon", "idle", PLAIN_VARIANT);
    Canvas *canvas = canvas_new(4, 4, false, true);
    canvas_fill(canvas, (Area){ 0, 0, 4, 4 }, (Style){ 0 }, '.');
    figure_draw(canvas, 0, 3, &shot, &(FigureLook){ .side = COLOUR_BLUE });
    char text[32];
    ck_assert_str_eq(canvas_row(canvas, 1, text, sizeof text), "(  @");
    ck_assert_str_eq(canvas_row(canvas, 3, text, sizeof text), "/..\\");
    ck_assert_int_eq(canvas_get(canvas, 0, 1).style.fg, COLOUR_PINK);
    ck_assert_int_eq(canvas_get(canvas, 3, 1).style.fg, COLOUR_BLUE);
    ck_assert_int_eq(canvas_get(canvas, 1, 2).style.fg, COLOUR_CYAN);

    figure_draw(canvas, 0, 3, &shot, &(FigureLook){ .side = COLOUR_BLUE, .tint = COLOUR_WHITE });
    ck_assert_int_eq(canvas_get(canvas, 3, 1).style.fg, COLOUR_WHITE);
    canvas_free(canvas);
}

TEST(sample_of_format_1_still_loads)
{
    static Problems problems;
    Text sample = { 0 };
    ck_assert(file_read_text(SOURCE_DIR "/tests/formats/art-1.txt", MIB, &sample, &problems));
    const Drawn idle = idle_of(text_string(&sample), (FigureLook){ 0 });
    text_free(&sample);
    ck_assert_str_eq(idle.text, "  .-.\n~(o o)@\n  / \\\n");
}

TEST(sample_of_format_2_still_loads)
{
    static Problems problems;
    Text sample = { 0 };
    ck_assert(file_read_text(SOURCE_DIR "/tests/formats/art-2.txt", MIB, &sample, &problems));
    const ArtShot shot = drawn_shot(load(text_string(&sample)), "dragon", "idle", PLAIN_VARIANT);
    text_free(&sample);
    ASSERT_DRAWN(drawn(&shot, (FigureLook){ 0 }), " o  #\n-/ \\=\n");

    for (int coloured = 0; coloured < 2; coloured++) {
        Canvas *canvas = canvas_new(5, 2, false, coloured);
        figure_draw(canvas, 2, 1, &shot, &(FigureLook){ .side = COLOUR_BLUE });
        const Style flat = canvas_get(canvas, 4, 0).style;
        ck_assert_int_eq(flat.fg, COLOUR_BLUE);
        ck_assert(coloured ? flat.bg == COLOUR_BLUE : flat.flags == STYLE_REVERSE);
        ck_assert_int_eq(canvas_get(canvas, 4, 1).style.fg, coloured ? COLOUR_WHITE : COLOUR_BLUE);
        canvas_free(canvas);
    }
}
