#include "draw/camera.h"

enum {
    COLUMN_DIVISOR = HUNDRED * FIXED_ONE,
    ROW_DIVISOR = 4 * COLUMN_DIVISOR, /* scales are in halves, and so are rows */

    VIEW_WIDTH = 152 * FIXED_ONE / 10,
    VIEW_HEIGHT = 6 * FIXED_ONE,       /* most of a boxer at the top of one jump */
    FULL_HEIGHT = 68 * FIXED_ONE / 10, /* all of it */
    STILL_RANGE = 2 * FIXED_ONE, /* the fight moves this far from the centre before the view does */
    WALL_COLUMNS = 10,           /* of art as typed: the most that shows beyond a wall */
    BACK_COLUMNS = 8,            /* and the least behind a fighter */
    FOREGROUND_SHARE = 3,        /* of the rows to spare */
    MAX_FOREGROUND_ROWS = 9,

    LEVEL_WIDTH = 21 * FIXED_ONE, /* what a level shows before its figures grow */
    LEVEL_HEIGHT = 10 * FIXED_ONE,
    LEAST_GROUND_ROWS = 2,
    DEEPEST_DROP = 4 * FIXED_ONE, /* ground this far under a player's ledge stays in view */
    MOST_SQUASH = 70,
    JOLT_TICKS = 3,
    LEAST_SHAKE = 4, /* a light hit's is less than a column */
    SHAKE_PER_COLUMN = 12,
    MAX_JOLT = 3,
};

static int32_t camera_row_density(const Camera *camera)
{
    return ART_COLUMNS_PER_UNIT * (int32_t)camera->scale * (HUNDRED - camera->squash);
}

static Hundredths camera_enlarged(const Camera *camera, int columns)
{
    return columns * HUNDRED * (int32_t)camera->scale / SCALE_SMALL;
}

static Fixed camera_length(const Camera *camera, Hundredths columns)
{
    return int_scale(columns, FIXED_ONE, camera->density);
}

/* Halves round away from zero, so that left and right agree. */
static int camera_nearest(int64_t value, int64_t divisor)
{
    return (int)((value + (value < 0 ? -divisor : divisor) / 2) / divisor);
}

int camera_columns(const Camera *camera, Fixed length)
{
    return camera_nearest((int64_t)length * camera->density, COLUMN_DIVISOR);
}

int camera_rows(const Camera *camera, Fixed length)
{
    return camera_nearest((int64_t)length * camera_row_density(camera), ROW_DIVISOR);
}

static int camera_middle(const Camera *camera)
{
    return camera->area.x + camera->area.width / 2 + camera->jolt -
           camera_columns(camera, camera->focus.x);
}

int camera_column(const Camera *camera, Fixed x)
{
    return camera_middle(camera) + camera_columns(camera, x);
}

int camera_feet_row(const Camera *camera, Fixed y)
{
    return camera->ground_row + camera_rows(camera, camera->focus.y) - camera_rows(camera, y);
}

int camera_row(const Camera *camera, Fixed y)
{
    const int64_t scaled = (int64_t)y * camera_row_density(camera);
    const int64_t rows = (scaled < 0 ? scaled - ROW_DIVISOR + 1 : scaled) / ROW_DIVISOR;
    return camera_feet_row(camera, 0) - (int)rows;
}

Point camera_point(const Camera *camera, int column, int row)
{
    const int half_rows = 2 * (camera_feet_row(camera, 0) - row) + 1;
    return (Point){ int_scale(column - camera_middle(camera), COLUMN_DIVISOR, camera->density),
                    int_scale(half_rows, ROW_DIVISOR / 2, camera_row_density(camera)) };
}

Area camera_cells(const Camera *camera, Box box)
{
    const int x = camera_column(camera, box.left + 1);
    const int y = camera_feet_row(camera, box.top) + 1;
    return (Area){ x, y, int_max(camera_column(camera, box.right - 1) - x + 1, 1),
                   int_max(camera_feet_row(camera, box.bottom) - y + 1, 1) };
}

Area camera_shape_cells(const Camera *camera, const Shape *shape)
{
    const Point end = shape->kind == SHAPE_CAPSULE ? shape->end : shape->at;
    const Fixed margin =
        shape->kind == SHAPE_BOX ? (shape->width + shape->height) / 2 : shape->radius;
    const Area view = camera->area;
    const int left = int_max(camera_column(camera, int_min(shape->at.x, end.x) - margin), view.x);
    const int right = int_min(camera_column(camera, int_max(shape->at.x, end.x) + margin),
                              view.x + view.width - 1);
    const int top = int_max(camera_row(camera, int_max(shape->at.y, end.y) + margin), view.y);
    const int bottom =
        int_min(camera_row(camera, int_min(shape->at.y, end.y) - margin), view.y + view.height - 1);
    return (Area){ left, top, right - left + 1, bottom - top + 1 };
}

/* A shape thinner than a cell must still show, so the test is against most of the cell. */
bool camera_covers(const Camera *camera, const Shape *shape, int column, int row)
{
    const Point middle = camera_point(camera, column, row);
    const Fixed across = COLUMN_DIVISOR / camera->density * 2 / 5;
    const Fixed up = ROW_DIVISOR / camera_row_density(camera) * 2 / 5;
    return shape_touches(
        shape, (Box){ middle.x - across, middle.x + across, middle.y - up, middle.y + up });
}

static ArenaView camera_span_of_seats(const Snapshot *snapshot)
{
    bool any_stands = false;
    for (int seat = 0; seat < snapshot->seat_count; seat++)
        any_stands |= snapshot->fighters[seat].present && snapshot->fighters[seat].hp > 0;
    Fixed left = snapshot->right;
    Fixed right = snapshot->left;
    for (int seat = 0; seat < snapshot->seat_count; seat++) {
        const FighterView *fighter = &snapshot->fighters[seat];
        if (fighter->present &&
            (fighter->hp > 0 || !any_stands || snapshot->phase != PHASE_FIGHT)) {
            left = int_min(left, fighter->at.x);
            right = int_max(right, fighter->at.x);
        }
    }
    return (ArenaView){ left, right };
}

/* A view that followed every step would slide the one who stands still, and cost bytes. */
static void camera_aim_in_ring(Camera *camera, const Snapshot *snapshot)
{
    const ArenaView seats = camera_span_of_seats(snapshot);
    const Hundredths width = camera->area.width * HUNDRED;
    const Hundredths back = camera_enlarged(camera, BACK_COLUMNS);
    camera->density = int_clamp(
        int_scale(width - 2 * back, FIXED_ONE, int_max(seats.right - seats.left, FIXED_ONE)),
        camera->density, camera_enlarged(camera, ART_CLOSE_COLUMNS_PER_UNIT));

    const Fixed half_view = camera_length(camera, width / 2);
    const Fixed middle = (seats.left + seats.right) / 2;
    const Fixed centre = (snapshot->left + snapshot->right) / 2;
    const Fixed slack = half_view - camera_length(camera, back) - (seats.right - seats.left) / 2;
    const Fixed range = int_clamp(slack, 0, STILL_RANGE);
    const Fixed x = middle - int_clamp(middle - centre, -range, range);

    const Fixed beyond = camera_length(camera, camera_enlarged(camera, WALL_COLUMNS));
    const Fixed least = snapshot->left - beyond + half_view;
    const Fixed most = snapshot->right + beyond - half_view;
    camera->focus.x = least >= most ? centre : int_clamp(x, least, most);
}

/* The height of the ledge that a point is over. Ledges slope away past their ends, so that it
 * never jumps as the point moves. */
static Fixed camera_support(const Snapshot *snapshot, Point at)
{
    Fixed support = 0;
    for (int i = 0; i < snapshot->block_count; i++) {
        const Box box = snapshot->blocks[i].box;
        const Fixed beyond = int_max(0, int_max(box.left - at.x, at.x - box.right));
        if (box.bottom <= at.y + DEEPEST_DROP)
            support = int_max(support, int_min(box.top, at.y) - beyond);
    }
    return support;
}

/* A double jump is taller than a small window, and a view that rose with it would lose the ground.
 * So the ground stays put and heights are squashed, while figures keep their size. */
static void camera_fit_heights(Camera *camera, const Snapshot *snapshot)
{
    int room = camera->ground_row - camera->area.y + 1;
    int tallest = 0;
    Fixed highest = 0;
    Fixed lowest = INT32_MAX;
    for (int seat = 0; seat < snapshot->seat_count; seat++) {
        const FighterView *player = &snapshot->fighters[seat];
        if (!player->present || player->hp <= 0)
            continue;
        tallest = int_max(tallest, camera_rows(camera, player->hurtbox.top -
                                                           player->hurtbox.bottom + FIXED_ONE / 2));
        highest = int_max(highest, player->at.y);
        lowest = int_min(lowest, camera_support(snapshot, player->at));
    }
    room -= tallest;
    camera->focus.y = lowest == INT32_MAX ? 0 : int_max(0, lowest - DEEPEST_DROP);
    while (camera->squash < MOST_SQUASH &&
           camera_feet_row(camera, highest) < camera->ground_row - room)
        camera->squash++;
}

static void camera_aim_in_level(Camera *camera, const Snapshot *snapshot)
{
    const Area area = camera->area;
    const LevelView *level = &snapshot->level;
    const Fixed half_view =
        int_scale(area.width, FIXED_ONE * HUNDRED / 2, camera_columns(camera, FIXED_ONE * HUNDRED));
    camera->ground_row = int_min(camera->ground_row, area.y + area.height - 1 - LEAST_GROUND_ROWS);
    camera->focus.x = level->width <= 2 * half_view
                          ? level->width / 2
                          : int_clamp(level->focus, half_view, level->width - half_view);
    camera_fit_heights(camera, snapshot);
}

Camera camera_frame(Area area, const Snapshot *snapshot)
{
    const Fixed width = snapshot->in_level ? LEVEL_WIDTH : VIEW_WIDTH;
    const Fixed height = snapshot->in_level ? LEVEL_HEIGHT : VIEW_HEIGHT;
    Camera camera = { .area = area, .scale = SCALE_LARGE };
    for (;; camera.scale--) {
        camera.density = camera_enlarged(&camera, ART_COLUMNS_PER_UNIT);
        if (camera.scale == SCALE_SMALL || (camera_columns(&camera, width) <= area.width &&
                                            camera_rows(&camera, height) < area.height))
            break;
    }
    const int spare = area.height - 1 - camera_rows(&camera, FULL_HEIGHT);
    const int foreground = int_clamp(spare / FOREGROUND_SHARE, 0, MAX_FOREGROUND_ROWS);
    camera.ground_row = area.y + area.height - 2 - foreground;
    if (snapshot->in_level)
        camera_aim_in_level(&camera, snapshot);
    else
        camera_aim_in_ring(&camera, snapshot);
    return camera;
}

void camera_shake(Camera *camera, const Snapshot *snapshot)
{
    if (snapshot->shake < LEAST_SHAKE)
        return;
    const int columns = int_min(1 + snapshot->shake / SHAKE_PER_COLUMN, MAX_JOLT);
    camera->jolt = snapshot->tick / JOLT_TICKS % 2 ? columns : -columns;
}
