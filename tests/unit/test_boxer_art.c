#include "support/drawn.h"
#include "support/frozen.h"
#include "support/test.h"
#include "ui/clip_list.h"

#include <string.h>

static const char *const CLASSES[] = { "dragon", "tiger",    "phoenix", "viper",  "crane",
                                       "monkey", "tortoise", "bull",    "leopard" };
static const char *const PUNCHES[] = { "jab", "cross", "hook", "uppercut" };
static const ArtVariant PLAIN_VARIANT = { 0 };

enum {
    WIDTH = 160,
    HEIGHT = 30,
    FLOOR = HEIGHT - 2,
};

static bool look_alike(ArtShot a, ArtShot b, ArtScale scale)
{
    const FigureLook look = { .scale = scale };
    return strcmp(drawn(&a, look).text, drawn(&b, look).text) == 0;
}

static ArtShot with_pose(ArtShot shot, int index)
{
    shot.pose = &shot.clip->poses[index];
    return shot;
}

static int distinct_poses(ArtShot shot)
{
    int count = 0;
    for (int i = 0; i < shot.clip->pose_count; i++) {
        bool repeated = false;
        for (int j = 0; j < i; j++)
            repeated |= look_alike(with_pose(shot, i), with_pose(shot, j), SCALE_SMALL);
        count += !repeated;
    }
    return count;
}

TEST_EACH(clips_have_enough_distinct_poses, COUNT_OF(CLASSES))
{
    static const struct {
        const char *clip;
        int poses;
    } LEAST[] = { { "jab", 5 },   { "cross", 5 },   { "hook", 5 }, { "uppercut", 5 },
                  { "hit", 3 },   { "ko", 5 },      { "idle", 2 }, { "walk", 2 },
                  { "block", 2 }, { "stunned", 2 }, { "dance", 2 } };
    const GameData *data = frozen_data();
    for (int i = 0; i < COUNT_OF(LEAST); i++)
        ck_assert_msg(distinct_poses(drawn_shot(data, CLASSES[row], LEAST[i].clip,
                                                PLAIN_VARIANT)) >= LEAST[i].poses,
                      "%s %s", CLASSES[row], LEAST[i].clip);
}

static int rows_above_the_floor(const ArtShot *shot, ArtScale scale)
{
    return 1 - figure_bounds(shot, &(FigureLook){ .scale = scale }).y;
}

/* One that stoops is a row shorter. */
TEST_EACH(boxer_stands_nine_or_ten_rows_and_crouches_to_six, COUNT_OF(CLASSES))
{
    const GameData *data = frozen_data();
    const ArtShot walk = drawn_shot(data, CLASSES[row], "walk", PLAIN_VARIANT);
    const ArtShot crouch = drawn_shot(data, CLASSES[row], "crouch", PLAIN_VARIANT);
    const int rows = rows_above_the_floor(&walk, SCALE_SMALL);
    ck_assert(rows == 9 || rows == 10);
    ck_assert_int_eq(rows_above_the_floor(&crouch, SCALE_SMALL), 6);
    ck_assert_int_le(int_abs(rows_above_the_floor(&walk, SCALE_MEDIUM) - rows * 3 / 2), 1);
    ck_assert_int_eq(rows_above_the_floor(&walk, SCALE_LARGE), rows * 2);
}

static bool is_glyph(const Canvas *canvas, int x, int y)
{
    return canvas_get(canvas, x, y).code > ' ';
}

static ArtShot strike_of(const GameData *data, const char *id, const char *punch)
{
    const ArtShot shot = drawn_shot(data, id, punch, PLAIN_VARIANT);
    ck_assert_int_ne(shot.clip->strike, NONE);
    return with_pose(shot, shot.clip->strike);
}

static int outline_difference(ArtShot a, ArtShot b)
{
    Canvas *first = canvas_new(WIDTH, HEIGHT, false, false);
    Canvas *second = canvas_new(WIDTH, HEIGHT, false, false);
    figure_draw(first, WIDTH / 2, FLOOR, &a, &(FigureLook){ 0 });
    figure_draw(second, WIDTH / 2, FLOOR, &b, &(FigureLook){ 0 });
    int cells = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            cells += is_glyph(first, x, y) != is_glyph(second, x, y);
    canvas_free(first);
    canvas_free(second);
    return cells;
}

TEST(each_punch_has_its_own_silhouette)
{
    const GameData *data = frozen_data();
    for (int i = 0; i < COUNT_OF(PUNCHES); i++)
        for (int j = 0; j < i; j++)
            ck_assert_int_ge(outline_difference(strike_of(data, "dragon", PUNCHES[i]),
                                                strike_of(data, "dragon", PUNCHES[j])),
                             15);
}

TEST_EACH(each_class_has_its_own_silhouette_as_it_walks, COUNT_OF(CLASSES))
{
    const GameData *data = frozen_data();
    for (int i = 0; i < row; i++)
        ck_assert_int_ge(outline_difference(drawn_shot(data, CLASSES[row], "walk", PLAIN_VARIANT),
                                            drawn_shot(data, CLASSES[i], "walk", PLAIN_VARIANT)),
                         30);
}

TEST_EACH(classes_and_twins_differ_without_colour_in_every_pose, COUNT_OF(CLASSES))
{
    const GameData *data = frozen_data();
    ClipList list = clip_list_new(data, frozen_fighter(data, CLASSES[row]), 0);
    for (int take = 0; take < list.count; take++) {
        const ArtShot shot = clip_list_shot(&list, &list.clips[take], 0);
        for (int pose = 0; shot.clip->kind == ART_CLIP && pose < shot.clip->pose_count; pose++) {
            const ArtShot ours = with_pose(shot, pose);
            const ArtScale scale = (ArtScale)(SCALE_SMALL + (take + pose) % 3);
            ArtShot other = ours;
            for (other.variant.twin = 1; other.variant.twin < MAX_SEATS; other.variant.twin++)
                ck_assert_msg(!look_alike(ours, other, scale), "twins in %s", shot.clip->name);
            other = ours;
            for (int i = 0; i < row; i++) {
                other.figure = data->art->figures[frozen_fighter(data, CLASSES[i])];
                ck_assert_msg(!look_alike(ours, other, scale), "%s and %s in %s", CLASSES[i],
                              CLASSES[row], shot.clip->name);
            }
        }
    }
    clip_list_free(&list);
}

TEST(no_frame_of_any_fighter_is_blank)
{
    const GameData *data = frozen_data();
    for (int fighter = 0; fighter < data->rules.fighter_count; fighter++) {
        ClipList list = clip_list_new(data, fighter, 0);
        ck_assert_int_ge(list.count, CLIP_FIRST_GUARD);
        for (const TimedClip *take = list.clips; take < list.clips + list.count; take++) {
            for (Ticks frame = 0; frame <= take->length; frame++) {
                const ArtShot shot = clip_list_shot(&list, take, frame);
                const Drawn text = drawn(&shot, (FigureLook){ 0 });
                ck_assert_msg(text.text[strspn(text.text, " \n")] != '\0', "%s", take->name);
            }
        }
        clip_list_free(&list);
    }
}
