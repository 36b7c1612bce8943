#include "base/geometry.h"

const char *const SHAPE_NAMES[SHAPE_COUNT + 1] = { "box", "circle", "capsule", NULL };

enum {
    RIGHT_ANGLE = 90,
    HALF_TURN = 180,
    FULL_TURN = 360,
    UNIT = 1 << 16
};

static int64_t wide_abs(int64_t value)
{
    return value < 0 ? -value : value;
}

static int64_t squared_distance(Point a, Point b)
{
    const int64_t dx = a.x - b.x;
    const int64_t dy = a.y - b.y;
    return dx * dx + dy * dy;
}

int32_t int_sqrt(int64_t value)
{
    if (value <= 0)
        return 0;
    /* Newton's method falls to the root from any guess above it. */
    int64_t root = (int64_t)1 << ((65 - __builtin_clzll((uint64_t)value)) / 2);
    for (;;) {
        const int64_t better = (root + value / root) / 2;
        if (better >= root)
            return (int32_t)root;
        root = better;
    }
}

/* In UNITs, by its Taylor series. Folding into one quadrant first keeps it symmetric. */
static int32_t sine(int32_t degrees)
{
    const int64_t one = (int64_t)1 << 30;
    const int64_t one_degree = 18740330;
    const int32_t turned = (degrees % FULL_TURN + FULL_TURN) % FULL_TURN;
    const int64_t angle = (RIGHT_ANGLE - int_abs(turned % HALF_TURN - RIGHT_ANGLE)) * one_degree;
    int64_t term = angle;
    int64_t sum = angle;
    for (int64_t n = 2; n <= 10; n += 2) {
        term = -(term * angle / one) * angle / one / (n * (n + 1));
        sum += term;
    }
    const int32_t size = (int32_t)((sum * UNIT + one / 2) / one);
    return turned < HALF_TURN ? size : -size;
}

Point point_at_angle(Fixed length, int32_t degrees)
{
    return (Point){ int_scale(length, sine(degrees + RIGHT_ANGLE), UNIT),
                    int_scale(length, sine(degrees), UNIT) };
}

Fixed point_distance(Point a, Point b)
{
    return int_sqrt(squared_distance(a, b));
}

Point point_resized(Point point, Fixed length)
{
    const Fixed now = point_distance(point, (Point){ 0, 0 });
    if (now == 0)
        return point;
    return (Point){ int_scale(point.x, length, now), int_scale(point.y, length, now) };
}

Point point_between(Point from, Point to, int32_t share)
{
    return (Point){ from.x + int_scale(to.x - from.x, share, SWEEP_END),
                    from.y + int_scale(to.y - from.y, share, SWEEP_END) };
}

Point box_nearest(Box box, Point point)
{
    return (Point){ int_clamp(point.x, box.left, box.right),
                    int_clamp(point.y, box.bottom, box.top) };
}

Box box_grown(Box box, Fixed margin)
{
    return (Box){ box.left - margin, box.right + margin, box.bottom - margin, box.top + margin };
}

/* Narrows [enter, leave] to the part of a path that lies between low and high on one axis. */
static void sweep_axis(Fixed from, Fixed to, Fixed low, Fixed high, int32_t *enter, int32_t *leave)
{
    const Fixed travel = int_abs(to - from);
    const Fixed near = to > from ? low - from : from - high;
    const Fixed far = near + (high - low);
    if (near > 0)
        *enter = int_max(*enter, int_scale(near, SWEEP_END, travel));
    if (far < travel)
        *leave = int_min(*leave, int_scale(far, SWEEP_END, travel));
}

int32_t box_sweep(Box box, Point from, Point to)
{
    if (int_max(from.x, to.x) < box.left || int_min(from.x, to.x) > box.right ||
        int_max(from.y, to.y) < box.bottom || int_min(from.y, to.y) > box.top)
        return SWEEP_MISS;
    int32_t enter = 0;
    int32_t leave = SWEEP_END;
    sweep_axis(from.x, to.x, box.left, box.right, &enter, &leave);
    sweep_axis(from.y, to.y, box.bottom, box.top, &enter, &leave);
    return enter <= leave ? enter : SWEEP_MISS;
}

Shape shape_placed(const Shape *shape, Point feet, int32_t facing)
{
    Shape placed = *shape;
    placed.at = (Point){ feet.x + shape->at.x * facing, feet.y + shape->at.y };
    placed.end = (Point){ feet.x + shape->end.x * facing, feet.y + shape->end.y };
    placed.angle = shape->angle * facing;
    return placed;
}

static bool circle_touches(Point centre, Fixed radius, Box box)
{
    return squared_distance(centre, box_nearest(box, centre)) <= (int64_t)radius * radius;
}

static bool capsule_side_touches(const Shape *capsule, Point point)
{
    const int64_t length = squared_distance(capsule->at, capsule->end);
    const int64_t along = (int64_t)(point.x - capsule->at.x) * (capsule->end.x - capsule->at.x) +
                          (int64_t)(point.y - capsule->at.y) * (capsule->end.y - capsule->at.y);
    if (along <= 0 || along >= length)
        return false;
    const Point nearest =
        point_between(capsule->at, capsule->end, (int32_t)(along * SWEEP_END / length));
    return squared_distance(nearest, point) <= (int64_t)capsule->radius * capsule->radius;
}

static bool capsule_touches(const Shape *capsule, Box box)
{
    if (box_sweep(box_grown(box, capsule->radius), capsule->at, capsule->end) == SWEEP_MISS)
        return false;
    return box_sweep(box, capsule->at, capsule->end) != SWEEP_MISS ||
           circle_touches(capsule->at, capsule->radius, box) ||
           circle_touches(capsule->end, capsule->radius, box) ||
           capsule_side_touches(capsule, (Point){ box.left, box.top }) ||
           capsule_side_touches(capsule, (Point){ box.right, box.top }) ||
           capsule_side_touches(capsule, (Point){ box.left, box.bottom }) ||
           capsule_side_touches(capsule, (Point){ box.right, box.bottom });
}

/* Two boxes touch unless one of their four axes separates them. Doubling keeps halves exact. */
static bool box_touches(const Shape *shape, Box box)
{
    const int64_t dx = 2 * (int64_t)shape->at.x - box.left - box.right;
    const int64_t dy = 2 * (int64_t)shape->at.y - box.bottom - box.top;
    const int64_t width = box.right - box.left;
    const int64_t height = box.top - box.bottom;
    if (shape->angle == 0)
        return wide_abs(dx) <= shape->width + width && wide_abs(dy) <= shape->height + height;

    const Point axis = point_at_angle(UNIT, shape->angle);
    const int64_t c = int_abs(axis.x);
    const int64_t s = int_abs(axis.y);
    return wide_abs(dx) * UNIT <= width * UNIT + shape->width * c + shape->height * s &&
           wide_abs(dy) * UNIT <= height * UNIT + shape->width * s + shape->height * c &&
           wide_abs(dx * axis.x + dy * axis.y) <=
               (int64_t)shape->width * UNIT + width * c + height * s &&
           wide_abs(dy * axis.x - dx * axis.y) <=
               (int64_t)shape->height * UNIT + width * s + height * c;
}

bool shape_touches(const Shape *shape, Box box)
{
    switch (shape->kind) {
    case SHAPE_CIRCLE:
        return circle_touches(shape->at, shape->radius, box);
    case SHAPE_CAPSULE:
        return capsule_touches(shape, box);
    default:
        return box_touches(shape, box);
    }
}

Box shape_bounds(const Shape *shape)
{
    if (shape->kind == SHAPE_BOX) {
        Point half = { shape->width / 2, shape->height / 2 };
        if (shape->angle != 0) {
            const Point along = point_at_angle(half.x, shape->angle);
            const Point across = point_at_angle(half.y, shape->angle);
            half.x = int_abs(along.x) + int_abs(across.y);
            half.y = int_abs(along.y) + int_abs(across.x);
        }
        return (Box){ shape->at.x - half.x, shape->at.x + half.x, shape->at.y - half.y,
                      shape->at.y + half.y };
    }
    const Point end = shape->kind == SHAPE_CAPSULE ? shape->end : shape->at;
    return (Box){ int_min(shape->at.x, end.x) - shape->radius,
                  int_max(shape->at.x, end.x) + shape->radius,
                  int_min(shape->at.y, end.y) - shape->radius,
                  int_max(shape->at.y, end.y) + shape->radius };
}
