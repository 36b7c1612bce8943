#include "sim/separation.h"

#include "sim/query.h"
#include "sim/terrain.h"

/* Fighters from left to right, and the room that each needs from each one before it. */
typedef struct {
    int count;
    Fighter *fighters[MAX_FIGHTERS];
    Fixed room[MAX_FIGHTERS][MAX_FIGHTERS];
} Line;

/* Going by where they were keeps a fast body from passing through another. On one spot, the one
 * that faces right is to the left. */
static int32_t separation_order(const Fighter *fighter)
{
    return fighter->before.x * 4 - fighter->facing;
}

/* 0 for two that may overlap. That includes two on one spot that face the same way, between whom
 * only their seats could choose. */
static Fixed separation_room(const Step *step, const Fighter *a, const Fighter *b)
{
    const Rules *rules = step->rules;
    if (!fighter_stands(a) || !fighter_stands(b) ||
        int_abs(a->at.y - b->at.y) >= rules->movement.solid_height ||
        separation_order(a) == separation_order(b) ||
        (a->team == b->team && step->world->level != NONE))
        return 0;
    return fighter_kind(rules, a)->radius + fighter_kind(rules, b)->radius;
}

/* How far two bodies are into each other, going by their widths alone. */
static Fixed separation_overlap(const Rules *rules, const Fighter *a, const Fighter *b)
{
    const Fixed gap = a->at.x - b->at.x;
    return fighter_kind(rules, a)->radius + fighter_kind(rules, b)->radius -
           (separation_order(a) > separation_order(b) ? gap : -gap);
}

static bool separation_is_needed(const Step *step, int count)
{
    const Fighter *fighters = step->world->fighters;
    for (int i = 1; i < count; i++) {
        for (int j = 0; j < i; j++) {
            if (separation_overlap(step->rules, &fighters[i], &fighters[j]) > 0 &&
                separation_room(step, &fighters[i], &fighters[j]) != 0)
                return true;
        }
    }
    return false;
}

/* What a line of two comes to in the open ring. False, with nothing changed, at a wall. */
static bool separation_part_pair(const Step *step, Fighter *a, Fighter *b)
{
    const World *world = step->world;
    const Fixed share = (separation_overlap(step->rules, a, b) + 1) / 2;
    Fighter *left = separation_order(a) < separation_order(b) ? a : b;
    Fighter *right = left == a ? b : a;
    if (world->level != NONE || left->at.x - share < world->left ||
        right->at.x + share > world->right)
        return false;
    left->at.x -= share;
    right->at.x += share;
    return true;
}

static void line_build(const Step *step, Line *line)
{
    line->count = step->world->fighter_count;
    for (int i = 0; i < line->count; i++) {
        Fighter *fighter = &step->world->fighters[i];
        int place = i;
        for (; place > 0 && separation_order(line->fighters[place - 1]) > separation_order(fighter);
             place--)
            line->fighters[place] = line->fighters[place - 1];
        line->fighters[place] = fighter;
    }
    for (int i = 1; i < line->count; i++) {
        for (int j = 0; j < i; j++)
            line->room[i][j] = separation_room(step, line->fighters[i], line->fighters[j]);
    }
}

static void line_push_right(const Line *line, Fixed x[], Fixed wall)
{
    for (int i = 0; i < line->count; i++) {
        x[i] = int_max(x[i], wall);
        for (int j = 0; j < i; j++) {
            if (line->room[i][j] != 0)
                x[i] = int_max(x[i], x[j] + line->room[i][j]);
        }
    }
}

static void line_push_left(const Line *line, Fixed x[], Fixed wall)
{
    for (int i = line->count - 1; i >= 0; i--) {
        x[i] = int_min(x[i], wall);
        for (int j = i + 1; j < line->count; j++) {
            if (line->room[j][i] != 0)
                x[i] = int_min(x[i], x[j] - line->room[j][i]);
        }
    }
}

/* Pushing everyone right makes room, and so does pushing everyone left; so their mean does too,
 * and it is the same in a mirror. */
static void line_spread(const Line *line, Fixed x[], Fixed left, Fixed right, bool walls)
{
    Fixed rightward[MAX_FIGHTERS];
    Fixed leftward[MAX_FIGHTERS];
    for (int i = 0; i < line->count; i++)
        rightward[i] = leftward[i] = x[i];
    line_push_right(line, rightward, left);
    line_push_left(line, leftward, right);
    if (walls) {
        line_push_left(line, rightward, right);
        line_push_right(line, leftward, left);
    }
    for (int i = 0; i < line->count; i++) {
        const Fixed twice = rightward[i] + leftward[i] - 2 * x[i];
        x[i] += (twice + int_sign(twice)) / 2;
    }
}

SELDOM static void separation_apply(Step *step)
{
    const World *world = step->world;
    Line line;
    Fixed x[MAX_FIGHTERS];
    line_build(step, &line);
    for (int i = 0; i < line.count; i++)
        x[i] = line.fighters[i]->at.x;

    line_spread(&line, x, world->left, world->right, false);
    bool past_a_wall = false;
    for (int i = 0; i < line.count; i++)
        past_a_wall |= x[i] < world->left || x[i] > world->right;
    if (past_a_wall)
        line_spread(&line, x, world->left, world->right, true);

    for (int i = 0; i < line.count; i++)
        line.fighters[i]->at.x = terrain_slide(step->rules, world, line.fighters[i], x[i]);
}

void separation_step(Step *step, int count)
{
    Fighter *fighters = step->world->fighters;
    if (separation_is_needed(step, count) &&
        !(count == 2 && separation_part_pair(step, &fighters[0], &fighters[1])))
        separation_apply(step);
}
