#include "base/geometry.h"
#include "base/rng.h"
#include "support/test.h"

#include <math.h>

static const Box BODY = { 1000, 2000, 0, 3000 };

TEST(square_roots_round_down)
{
    const int64_t roots[] = { 1, 2, 3, 255, 256, 46341, 2000000000 };
    for (int i = 0; i < COUNT_OF(roots); i++) {
        ck_assert_int_eq(int_sqrt(roots[i] * roots[i]), roots[i]);
        ck_assert_int_eq(int_sqrt(roots[i] * roots[i] - 1), roots[i] - 1);
    }
}

TEST(angles_agree_with_the_maths_library)
{
    for (int degrees = -360; degrees <= 360; degrees++) {
        const Point point = point_at_angle(10000, degrees);
        ck_assert_double_eq_tol(point.x, 10000 * cos(degrees * M_PI / 180), 1.2);
        ck_assert_double_eq_tol(point.y, 10000 * sin(degrees * M_PI / 180), 1.2);
    }
}

TEST(a_circle_is_round_at_a_corner)
{
    Shape circle = { .kind = SHAPE_CIRCLE, .at = { 700, 3400 }, .radius = 500 };
    ck_assert(shape_touches(&circle, BODY));
    circle.radius = 499;
    ck_assert(!shape_touches(&circle, BODY));
}

TEST(a_capsule_touches_with_its_ends_its_side_and_its_middle)
{
    Shape capsule = {
        .kind = SHAPE_CAPSULE, .at = { -900, 1000 }, .end = { 800, 1000 }, .radius = 200
    };
    ck_assert(shape_touches(&capsule, BODY));
    capsule.radius = 199;
    ck_assert(!shape_touches(&capsule, BODY));
    capsule.end.x = 9000;
    ck_assert(shape_touches(&capsule, BODY));

    /* This one passes the top left corner at 1000 / sqrt(2). */
    Shape slanted = {
        .kind = SHAPE_CAPSULE, .at = { -1000, 2000 }, .end = { 2000, 5000 }, .radius = 709
    };
    ck_assert(shape_touches(&slanted, BODY));
    slanted.radius = 705;
    ck_assert(!shape_touches(&slanted, BODY));
}

TEST(a_box_s_angle_turns_it)
{
    Shape plank = { .kind = SHAPE_BOX, .at = { 500, 3500 }, .width = 3000, .height = 100 };
    ck_assert(!shape_touches(&plank, BODY));
    plank.angle = -45;
    ck_assert(shape_touches(&plank, BODY));
    plank.angle = 45;
    ck_assert(!shape_touches(&plank, BODY));
}

TEST(a_sweep_finds_a_box_that_both_of_its_ends_miss)
{
    ck_assert_int_eq(box_sweep(BODY, (Point){ 0, 100 }, (Point){ 4000, 100 }), SWEEP_END / 4);
    ck_assert_int_eq(box_sweep(BODY, (Point){ 4000, 100 }, (Point){ 0, 100 }), SWEEP_END / 2);
    ck_assert_int_eq(box_sweep(BODY, (Point){ 0, 2500 }, (Point){ 2000, 4500 }), SWEEP_MISS);
}

TEST(a_mirrored_shape_touches_the_mirrored_body)
{
    const Box mirrored = { -BODY.right, -BODY.left, BODY.bottom, BODY.top };
    Rng rng = 1;
    int touches = 0;
    for (int i = 0; i < 20000; i++) {
        Shape shape = { .kind = i % SHAPE_COUNT };
        Fixed *sizes[] = { &shape.at.x,  &shape.at.y,  &shape.end.x,
                           &shape.end.y, &shape.width, &shape.height };
        for (int j = 0; j < COUNT_OF(sizes); j++)
            *sizes[j] = rng_below(&rng, 5000);
        shape.radius = rng_below(&rng, 900);
        shape.angle = rng_below(&rng, 361) - 180;
        const Shape left = shape_placed(&shape, (Point){ 0, 0 }, -1);
        touches += shape_touches(&shape, BODY);
        if (shape_touches(&shape, BODY) != shape_touches(&left, mirrored))
            ck_abort_msg("shape %d differs in a mirror", i);
    }
    ck_assert_int_gt(touches, 5000);
    ck_assert_int_lt(touches, 15000);
}
