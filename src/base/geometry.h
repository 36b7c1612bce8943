/* Points, boxes and hitbox shapes in integers. Every answer is the same for a mirror image. */
#ifndef BASE_GEOMETRY_H
#define BASE_GEOMETRY_H

#include "base/units.h"

typedef struct {
    Fixed x;
    Fixed y;
} Point;

typedef struct {
    Fixed left;
    Fixed right;
    Fixed bottom;
    Fixed top;
} Box;

typedef enum {
    SHAPE_BOX,
    SHAPE_CIRCLE,
    SHAPE_CAPSULE,
    SHAPE_COUNT
} ShapeKind;

extern const char *const SHAPE_NAMES[SHAPE_COUNT + 1];

typedef struct {
    int32_t kind;  /* ShapeKind */
    Point at;      /* the centre, or where a capsule starts */
    Point end;     /* capsule */
    Fixed radius;  /* circle, capsule */
    Fixed width;   /* box */
    Fixed height;  /* box */
    int32_t angle; /* box: degrees anticlockwise */
} Shape;

enum {
    SWEEP_END = 1 << 16,
    SWEEP_MISS = SWEEP_END + 1
};

/* A shape given facing right from its owner's feet, as it stands in the world. */
Shape shape_placed(const Shape *shape, Point feet, int32_t facing);

/* Touching counts. A box of no size asks about one point. */
bool shape_touches(const Shape *shape, Box box);

Box shape_bounds(const Shape *shape);

Point box_nearest(Box box, Point point);
Box box_grown(Box box, Fixed margin);

/* How far from `from` to `to` a point first touches the box: 0 to SWEEP_END, or SWEEP_MISS. */
int32_t box_sweep(Box box, Point from, Point to);

/* `share` runs from 0 to SWEEP_END. */
Point point_between(Point from, Point to, int32_t share);

Fixed point_distance(Point a, Point b);

/* The point at `length` from the origin, `degrees` anticlockwise from the right. */
Point point_at_angle(Fixed length, int32_t degrees);

/* The same direction at another length. The origin stays where it is. */
Point point_resized(Point point, Fixed length);

/* Rounded down. */
int32_t int_sqrt(int64_t value);

#endif
