/* Where the world falls on a rectangle of cells, and how large. */
#ifndef DRAW_CAMERA_H
#define DRAW_CAMERA_H

#include "base/snapshot.h"
#include "term/canvas.h"

typedef struct {
    Area area;
    ArtScale scale;     /* of the figures, and of heights */
    Hundredths density; /* columns to a unit */
    Hundredths squash;  /* the share of their rows that heights have lost */
    int ground_row;     /* of the soles of a fighter at the focus's height */
    Point focus;        /* its x is at the area's middle column */
    int jolt;           /* columns of shake */
} Camera;

/* The largest scale at which the ring and a jump fit the area, which needs 10 rows or more. In the
 * ring it stays close and still, and pans or draws back only to keep the standing seats in view.
 * In a level, room goes first to showing more of it. */
Camera camera_frame(Area area, const Snapshot *snapshot);

void camera_shake(Camera *camera, const Snapshot *snapshot);

/* A length in cells, to the nearest. */
int camera_columns(const Camera *camera, Fixed length);
int camera_rows(const Camera *camera, Fixed length);

/* The cell that holds a point. */
int camera_column(const Camera *camera, Fixed x);
int camera_row(const Camera *camera, Fixed y);

/* The row of the soles of a body that stands at this height. */
int camera_feet_row(const Camera *camera, Fixed y);

/* The middle of a cell. */
Point camera_point(const Camera *camera, int column, int row);

/* The cells of a box, and at least one. */
Area camera_cells(const Camera *camera, Box box);

/* The cells in view that a shape may cover, and whether it covers one. */
Area camera_shape_cells(const Camera *camera, const Shape *shape);
bool camera_covers(const Camera *camera, const Shape *shape, int column, int row);

#endif
