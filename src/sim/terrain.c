#include "sim/terrain.h"

#include "base/state.h"

static bool block_is_across(const Block *block, Fixed x, Fixed radius)
{
    return x + radius > block->box.left && x - radius < block->box.right;
}

Fixed terrain_floor(const Rules *rules, const World *world, Point feet, Fixed radius)
{
    if (world->level == NONE)
        return 0;
    const Level *level = level_of(rules, world);
    Fixed floor = TERRAIN_PIT;
    for (int i = 0; i < level->block_count; i++) {
        const Block *block = &level->blocks[i];
        if (block->box.top <= feet.y && block_is_across(block, feet.x, int_max(radius, 1)))
            floor = int_max(floor, block->box.top);
    }
    return floor;
}

Fixed terrain_headroom(const Rules *rules, const World *world, const Fighter *fighter)
{
    if (world->level == NONE)
        return TERRAIN_SKY;
    const Level *level = level_of(rules, world);
    const FighterKind *kind = fighter_kind(rules, fighter);
    Fixed highest = TERRAIN_SKY;
    for (int i = 0; i < level->block_count; i++) {
        const Block *block = &level->blocks[i];
        const Fixed limit = block->box.bottom - kind->height;
        if (block->kind == BLOCK_SOLID && limit >= fighter->at.y &&
            block_is_across(block, fighter->at.x, kind->radius))
            highest = int_min(highest, limit);
    }
    return highest;
}

static Fixed level_slide(const Level *level, const FighterKind *kind, Point feet, Fixed x)
{
    for (int i = 0; i < level->block_count; i++) {
        const Box *box = &level->blocks[i].box;
        if (level->blocks[i].kind != BLOCK_SOLID || box->top <= feet.y ||
            box->bottom >= feet.y + kind->height)
            continue;
        if (feet.x <= box->left - kind->radius)
            x = int_min(x, box->left - kind->radius);
        else if (feet.x >= box->right + kind->radius)
            x = int_max(x, box->right + kind->radius);
    }
    return x;
}

Fixed terrain_slide(const Rules *rules, const World *world, const Fighter *fighter, Fixed x)
{
    if (world->level != NONE)
        x = level_slide(level_of(rules, world), fighter_kind(rules, fighter), fighter->at, x);
    return int_clamp(x, world->left, world->right);
}

const Block *terrain_ledge(const Level *level, Point point)
{
    for (int i = 0; i < level->block_count; i++) {
        if (level->blocks[i].box.top == point.y && block_is_across(&level->blocks[i], point.x, 1))
            return &level->blocks[i];
    }
    return NULL;
}

Fixed terrain_unbury(const Level *level, Point point)
{
    for (int i = 0; i < level->block_count; i++) {
        const Block *block = &level->blocks[i];
        if (block->kind == BLOCK_SOLID && block_is_across(block, point.x, 0) &&
            point.y >= block->box.bottom && point.y < block->box.top)
            return block->box.top;
    }
    return point.y;
}

/* The face of a block that a path runs into, having touched it at `at`. */
static Surface block_face(const Block *block, Point from, Point to, Point *at)
{
    /* A sweep rounds toward its start, so the touch may fall this short of the face. */
    const Fixed slack = 4;
    const Box *box = &block->box;
    if (to.y < from.y && from.y >= box->top && at->y <= box->top + slack &&
        at->y >= box->top - slack) {
        at->y = box->top;
        return SURFACE_FLOOR;
    }
    if (block->kind != BLOCK_SOLID)
        return SURFACE_NONE;
    if ((to.x > from.x && from.x <= box->left) || (to.x < from.x && from.x >= box->right)) {
        const Fixed side = to.x > from.x ? box->left : box->right;
        if (int_abs(at->x - side) <= slack && at->y < box->top) {
            at->x = side;
            return SURFACE_WALL;
        }
    }
    if (to.y > from.y && from.y <= box->bottom) {
        at->y = box->bottom;
        return SURFACE_CEILING;
    }
    return SURFACE_NONE;
}

static Surface level_trace(const Level *level, Point from, Point *to)
{
    Surface surface = SURFACE_NONE;
    for (int i = 0; i < level->block_count; i++) {
        const int32_t share = box_sweep(level->blocks[i].box, from, *to);
        if (share == SWEEP_MISS)
            continue;
        Point at = point_between(from, *to, share);
        const Surface face = block_face(&level->blocks[i], from, *to, &at);
        if (face != SURFACE_NONE) {
            surface = face;
            *to = at;
        }
    }
    return surface;
}

Surface terrain_trace(const Rules *rules, const World *world, Point from, Point *to)
{
    Surface surface = SURFACE_NONE;
    const Fixed x =
        int_clamp(to->x, world->left - TERRAIN_WALL_GAP, world->right + TERRAIN_WALL_GAP);
    if (x != to->x) {
        const Fixed travel = int_abs(to->x - from.x);
        const Fixed covered = travel - int_abs(to->x - x);
        *to = (Point){ x, from.y + (covered > 0 ? int_scale(to->y - from.y, covered, travel) : 0) };
        surface = SURFACE_WALL;
    }
    if (world->level != NONE) {
        const Surface face = level_trace(level_of(rules, world), from, to);
        return face != SURFACE_NONE ? face : surface;
    }
    if (to->y <= 0 && to->y < from.y) {
        *to =
            (Point){ from.x + (from.y > 0 ? int_scale(to->x - from.x, from.y, from.y - to->y) : 0),
                     0 };
        return SURFACE_FLOOR;
    }
    return surface;
}
