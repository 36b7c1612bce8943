/* Three steps, each from the snapshot alone:
 *
 * 1. Room. The last few columns of an approach are drawn shorter, so that two guards stop apart. It
 *    goes by distance and not by pose, so nobody jitters.
 * 2. Reach. A strike is fitted to its hitbox, or to the outline of the one that it meets. The arm
 *    takes most of the change, and a step takes the rest.
 * 3. Clearance. Where two poses would still touch, one gives way.
 */
#include "draw/spacing.h"

#include "draw/figure.h"

/* Lengths are in cells of art as typed. */
enum {
    CLOSEST = 12,                /* between the centres of two bodies that touch */
    EASED = 18,                  /* from here out, distances are true */
    ROOM_HEIGHT = 2 * FIXED_ONE, /* a jumper this far above needs no room */
    LONGEST_STEP = 4,
    DEEPEST_DIP = 2, /* rows */
    OVERREACH = 9,   /* past its hitbox, after one who has been pushed or has reeled away */
    CONTACT_TICKS = 24,
};

Area actor_span(const Actor *actor, int row, unsigned roles)
{
    return figure_placed(picture_span(&actor->picture, row - actor->y, roles), actor->x, actor->y,
                         actor->fighter->facing);
}

static bool actor_is_left_of(const Actor *a, const Actor *b)
{
    const Fixed apart = b->fighter->at.x - a->fighter->at.x;
    return apart != 0 ? apart > 0 : a->fighter->facing > b->fighter->facing;
}

int actor_gap(const Actor *a, unsigned a_roles, const Actor *b, unsigned b_roles)
{
    const Area area = a->picture.area;
    int gap = GAP_CLEAR;
    for (int row = a->y + area.y; row < a->y + area.y + area.height; row++) {
        const Area ours = actor_span(a, row, a_roles);
        const Area theirs = ours.width > 0 ? actor_span(b, row, b_roles) : ours;
        if (theirs.width > 0)
            gap = int_min(gap, actor_is_left_of(a, b) ? theirs.x - ours.x - ours.width
                                                      : ours.x - theirs.x - theirs.width);
    }
    return gap;
}

static int spacing_cells(const Scene *scene, int typed)
{
    return typed * (int)scene->camera.scale / SCALE_SMALL;
}

/* In a level a figure that moved aside could seem to stand in a wall or over a pit. */
static bool spacing_is_free(const Scene *scene)
{
    return !scene->exact && !scene->snapshot->in_level;
}

/* How far each of two moves back. It fades out as one passes over or through the other. */
static Fixed spacing_room(const FighterView *a, const FighterView *b)
{
    const Fixed closest = CLOSEST * FIXED_ONE / ART_CLOSE_COLUMNS_PER_UNIT;
    const Fixed eased = EASED * FIXED_ONE / ART_CLOSE_COLUMNS_PER_UNIT;
    const Fixed touching = int_max(a->radius + b->radius, 1);
    const Fixed apart = int_abs(a->at.x - b->at.x);
    const Fixed above = int_abs(a->at.y - b->at.y);
    if (touching >= closest || apart >= eased || above >= ROOM_HEIGHT)
        return 0;
    const Fixed extra = apart < touching
                            ? int_scale(closest - touching, apart, touching)
                            : int_scale(closest - touching, eased - apart, eased - touching);
    return int_scale(extra, ROOM_HEIGHT - above, 2 * ROOM_HEIGHT);
}

static int spacing_column(const Scene *scene, const FighterView *fighter)
{
    const Snapshot *snapshot = scene->snapshot;
    Fixed x = fighter->at.x;
    for (int i = 0; i < snapshot->fighter_count && spacing_is_free(scene); i++) {
        const FighterView *other = &snapshot->fighters[i];
        if (other->present)
            x += int_sign(fighter->at.x - other->at.x) * spacing_room(fighter, other);
    }
    return camera_column(&scene->camera, x);
}

static int spacing_victim(const Snapshot *snapshot, int index)
{
    const ArtShot *shot = &snapshot->fighters[index].shot;
    if (!shot->pose || !shot->pose->strikes || snapshot->fighters[index].reach <= 0)
        return NONE;
    for (int i = 0; i < snapshot->fighter_count; i++)
        if (snapshot->fighters[i].present && snapshot->fighters[i].held_by == index)
            return i;
    for (int i = snapshot->cue_count - 1; i >= 0; i--) {
        const Cue *cue = &snapshot->cues[i];
        if (cue->by == index && cue->to != NONE && cue->age < CONTACT_TICKS &&
            (cue->kind == CUE_HIT || cue->kind == CUE_BLOCK) && snapshot->fighters[cue->to].present)
            return cue->to;
    }
    return NONE;
}

static bool actor_faces(const Actor *actor, const Actor *other)
{
    return other->fighter && other != actor &&
           actor_is_left_of(actor, other) == (actor->fighter->facing > 0);
}

/* The columns by which a blow as typed falls short of where it should end. A blow that has not
 * landed stops one column before anyone in its way. */
static int spacing_shortfall(const Scene *scene, Actor actors[], Actor *actor)
{
    const FighterView *fighter = actor->fighter;
    const int end = picture_strike_end(&fighter->shot, scene->camera.scale);
    const int tip = camera_column(&scene->camera, fighter->at.x + fighter->facing * fighter->reach);
    int shortfall = (tip - actor->x) * fighter->facing - end;
    if (actor->victim != NONE) {
        const Actor *victim = &actors[actor->victim];
        const int gap = actor_gap(actor, ROLE_BLOW, victim, ROLE_FIGURE);
        if (actor_faces(actor, victim) && gap <= shortfall + spacing_cells(scene, OVERREACH))
            return gap;
        actor->victim = NONE;
    }
    for (const Actor *other = actors; other < actors + MAX_FIGHTERS; other++)
        if (actor_faces(actor, other) && other->fighter->team != fighter->team)
            shortfall = int_min(shortfall, actor_gap(actor, ROLE_BLOW, other, ROLE_FIGURE) - 1);
    return shortfall;
}

/* The rows by which a blow must dip to meet a victim who is crouching under its tip. */
static int spacing_dip(const Scene *scene, const Actor *actor, const Actor *victim)
{
    if (actor->fighter->at.y != victim->fighter->at.y &&
        actor_gap(actor, ROLE_BLOW, victim, ROLE_FIGURE) < GAP_CLEAR)
        return 0;
    const int top = victim->y + picture_bounds(&victim->picture, ROLE_FIGURE).y;
    return int_clamp(top - actor->y - picture_blow_tip(&actor->picture).y, 0,
                     spacing_cells(scene, DEEPEST_DIP));
}

/* How far it may step in, or must step back, for its body to stay clear of its victim's. */
static int spacing_longest_step(const Scene *scene, const Actor *actor, const Actor *victim,
                                int typed)
{
    if (scene->exact)
        return 0;
    const int longest = spacing_cells(scene, typed);
    if (!victim)
        return longest;
    const int clear = actor_gap(actor, ROLE_FIGURE, victim, ROLE_FIGURE) - 1;
    return int_clamp(clear, spacing_is_free(scene) ? -spacing_cells(scene, OVERREACH) : 0, longest);
}

static void spacing_fit_blow(const Scene *scene, Actor actors[], Actor *actor)
{
    const FighterView *fighter = actor->fighter;
    if (fighter->reach <= 0 || picture_blow_tip(&actor->picture).width == 0) {
        actor->victim = NONE;
        return;
    }
    const int dip = actor->victim != NONE ? spacing_dip(scene, actor, &actors[actor->victim]) : 0;
    picture_lower_blow(&actor->picture, dip);
    const int shortfall = spacing_shortfall(scene, actors, actor);
    const Actor *victim = actor->victim != NONE ? &actors[actor->victim] : NULL;
    if (fighter->shot.pose->stretch_run > 0) {
        const int step = int_min(int_max(shortfall / 2, 0),
                                 spacing_longest_step(scene, actor, victim, LONGEST_STEP));
        const int scale = (int)scene->camera.scale;
        const int halves = (shortfall - step) * SCALE_SMALL;
        picture_free(&actor->picture);
        actor->picture = picture_new(&fighter->shot, scene->camera.scale,
                                     (halves - (halves < 0 ? scale - 1 : 0)) / scale);
        picture_lower_blow(&actor->picture, dip);
        actor->x += fighter->facing * step;
    }
    if (victim) {
        const int gap = actor_gap(actor, ROLE_BLOW, victim, ROLE_FIGURE);
        actor->x += fighter->facing *
                    int_max(0, int_min(gap, spacing_longest_step(scene, actor, victim, OVERREACH)));
    }
}

/* The columns that two must part by: bodies keep one between them, and a blow may touch. One who
 * is passing over the other parts from it less and less. */
static int spacing_overlap(const Actor *a, const Actor *b)
{
    const int bodies = actor_gap(a, ROLE_FIGURE, b, ROLE_FIGURE) - 1;
    const int blows =
        int_min(actor_gap(a, ROLE_BLOW, b, ROLE_FIGURE), actor_gap(a, ROLE_FIGURE, b, ROLE_BLOW));
    const int overlap = int_max(0, -int_min(bodies, blows));
    const Fixed touching = (a->fighter->radius + b->fighter->radius) * 9 / 10;
    return int_scale(overlap, int_min(int_abs(a->fighter->at.x - b->fighter->at.x), touching),
                     int_max(touching, 1));
}

/* How far a figure can move this way and stay in view; below 0 if it is already cut off. */
static int spacing_leeway(const Scene *scene, const Actor *actor, int way)
{
    const Area view = scene->camera.area;
    const Area area = figure_placed(picture_bounds(&actor->picture, ROLE_FIGURE), actor->x,
                                    actor->y, actor->fighter->facing);
    const int centre = camera_column(&scene->camera, actor->fighter->at.x);
    if (centre < view.x || centre >= view.x + view.width)
        return GAP_CLEAR;
    return way < 0 ? area.x - view.x : view.x + view.width - area.x - area.width;
}

/* The one whose own move has brought it forward gives way. */
static int spacing_intrusion(const Actor *actor)
{
    return 2 * (actor->fighter->state == STATE_ATTACK) + (actor->fighter->at.y > 0);
}

static bool spacing_part(const Scene *scene, Actor *left, Actor *right)
{
    const int overlap = spacing_overlap(left, right);
    if (overlap == 0)
        return false;
    const int lead = spacing_intrusion(left) - spacing_intrusion(right);
    int leftward = lead == 0 ? (overlap + 1) / 2 : (lead > 0) * overlap;
    int rightward = lead == 0 ? leftward : overlap - leftward;
    const int left_cut = int_clamp(leftward - spacing_leeway(scene, left, -1), 0, leftward);
    const int right_cut = int_clamp(rightward - spacing_leeway(scene, right, 1), 0, rightward);
    leftward += right_cut - left_cut;
    rightward += left_cut - right_cut;
    left->x -= leftward;
    right->x += rightward;
    return true;
}

/* In a crowd, parting two may close up on a third. */
static void spacing_clear(const Scene *scene, Actor actors[])
{
    const int count = scene->snapshot->fighter_count;
    bool moved = true;
    for (int pass = 0; moved && pass <= (count - 2) * count * 2; pass++) {
        moved = false;
        for (Actor *a = actors; a < actors + count; a++)
            for (Actor *b = actors; a->fighter && b < actors + count; b++)
                if (b->fighter && actor_is_left_of(a, b))
                    moved |= spacing_part(scene, a, b);
    }
}

void spacing_place(const Scene *scene, Actor actors[MAX_FIGHTERS])
{
    const Snapshot *snapshot = scene->snapshot;
    for (int i = 0; i < MAX_FIGHTERS; i++) {
        const FighterView *fighter = &snapshot->fighters[i];
        Actor *actor = &actors[i];
        *actor = (Actor){ .victim = NONE };
        if (i >= snapshot->fighter_count || !fighter->present)
            continue;
        *actor =
            (Actor){ fighter, picture_new(&fighter->shot, scene->camera.scale, 0),
                     spacing_column(scene, fighter), camera_feet_row(&scene->camera, fighter->at.y),
                     spacing_victim(snapshot, i) };
        for (int way = -1; way <= 1 && spacing_is_free(scene); way += 2)
            actor->x += way * int_min(0, spacing_leeway(scene, actor, way));
    }
    for (int i = 0; i < MAX_FIGHTERS; i++)
        if (actors[i].fighter)
            spacing_fit_blow(scene, actors, &actors[i]);
    if (spacing_is_free(scene))
        spacing_clear(scene, actors);
}

void spacing_free(Actor actors[MAX_FIGHTERS])
{
    for (int i = 0; i < MAX_FIGHTERS; i++)
        picture_free(&actors[i].picture);
}
