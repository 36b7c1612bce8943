/* A hitbox: when it is active, its shape, and its blow. */
#include "load/fighter_parts.h"

enum {
    TICKS_PER_ANIMATION_FRAME = 4,
    MAX_ANIMATION_FRAME = MAX_ACTION_TICKS / TICKS_PER_ANIMATION_FRAME,
};

typedef struct {
    int32_t start, end;
} Animation;

typedef struct {
    Hitbox hitbox;
    Animation animation;
    Fixed reach;
    bool same_hit;
} HitboxDraft;

const Field SPEED_FIELDS[] = {
    { "x", FIELD_FIXED, AT(Point, x), -MAX_SPEED, MAX_SPEED, 0, .help = "forward, in a tick" },
    { "y", FIELD_FIXED, AT(Point, y), -MAX_SPEED, MAX_SPEED, 0, .help = "upward, in a tick" },
    { 0 },
};

static const Field ANIMATION_FIELDS[] = {
    { "start", FIELD_INT, AT(Animation, start), 1, MAX_ANIMATION_FRAME, REQUIRED,
      .help = "the first animation frame, counted from 1" },
    { "end", FIELD_INT, AT(Animation, end), 1, MAX_ANIMATION_FRAME, REQUIRED,
      .help = "the last animation frame" },
    { 0 },
};

#define AT_SHAPE(member) AT(HitboxDraft, hitbox.shape.member)

static const Field HITBOX_FIELDS[] = {
    { "first_frame", FIELD_TICKS, AT(HitboxDraft, hitbox.first_frame), 0, MAX_ACTION_TICKS - 1,
      UNCHANGED, .help = "the stage's frame on which it appears, counted from 0" },
    { "active", FIELD_TICKS, AT(HitboxDraft, hitbox.active), 1, MAX_ACTION_TICKS, UNCHANGED,
      .help = "how long it lasts; 1 if absent" },
    { "animation", FIELD_OBJECT, AT(HitboxDraft, animation), .fields = ANIMATION_FIELDS,
      .help = "first_frame and active, given as frames of 4 ticks" },
    { "shape", FIELD_CHOICE, AT_SHAPE(kind), .names = SHAPE_NAMES, .help = "its shape" },
    { "reach", FIELD_FIXED, AT(HitboxDraft, reach), USUAL_RADIUS + SMALLEST, MAX_DISTANCE,
      UNCHANGED, .help = "a box's x and width, given as the farthest centre that it hits" },
    { "x", FIELD_FIXED, AT_SHAPE(at.x), -MAX_DISTANCE, MAX_DISTANCE, UNCHANGED,
      .help = "its centre or a capsule's start, ahead of the owner; 0 if absent" },
    { "y", FIELD_FIXED, AT_SHAPE(at.y), -MAX_DISTANCE, MAX_DISTANCE, BODY_MIDDLE,
      .help = "its centre or a capsule's start, above the owner's feet" },
    { "width", FIELD_FIXED, AT_SHAPE(width), SMALLEST, MAX_DISTANCE, UNCHANGED,
      .help = "a box's width" },
    { "height", FIELD_FIXED, AT_SHAPE(height), SMALLEST, MAX_DISTANCE, UNCHANGED,
      .help = "a box's height; 1.6 if absent" },
    { "angle", FIELD_INT, AT_SHAPE(angle), -180, 180, UNCHANGED,
      .help = "a box's tilt, in degrees anticlockwise; 0 if absent" },
    { "radius", FIELD_FIXED, AT_SHAPE(radius), SMALLEST, MAX_DISTANCE, UNCHANGED,
      .help = "radius of a circle or a capsule" },
    { "end_x", FIELD_FIXED, AT_SHAPE(end.x), -MAX_DISTANCE, MAX_DISTANCE, UNCHANGED,
      .help = "a capsule's end, ahead of the owner" },
    { "end_y", FIELD_FIXED, AT_SHAPE(end.y), -MAX_DISTANCE, MAX_DISTANCE, UNCHANGED,
      .help = "a capsule's end, above the owner's feet; y if absent" },
    BLOW_FIELDS(offsetof(HitboxDraft, hitbox.blow), true),
    { "interruptible", FIELD_BOOL, AT(HitboxDraft, hitbox.interruptible), .fallback = true,
      .help = "false on a stage's first hitbox gives the stage super armour" },
    { "same_hit", FIELD_BOOL, AT(HitboxDraft, same_hit),
      .help = "it and the hitbox before it hit a fighter only once between them" },
    { 0 },
};

const Field HITBOX = { NULL, FIELD_OBJECT, .fields = HITBOX_FIELDS };

static bool hitboxes_need(Loader *loader, const Json *object, const char *key, const char *message)
{
    return json_given(object, key) || json_error(loader->problems, object, "%s", message);
}

void hitboxes_reach(Shape *shape, Fixed reach)
{
    /* An odd width would lose its last step when halved. */
    shape->at.x = (reach - USUAL_RADIUS + 1) / 2;
    shape->width = 2 * (reach - USUAL_RADIUS - shape->at.x);
}

static bool hitboxes_shape_box(Loader *loader, const Json *object, HitboxDraft *draft)
{
    Shape *shape = &draft->hitbox.shape;
    if (shape->height == 0)
        shape->height = USUAL_HEIGHT;
    if (!loader_forbid(loader, object, KEYS("radius", "end_x", "end_y"),
                       "not for a box; set \"shape\" to \"circle\" or \"capsule\""))
        return false;
    if (draft->reach == 0)
        return hitboxes_need(loader, object, "width", "a box needs \"width\" or \"reach\"");
    hitboxes_reach(shape, draft->reach);
    return loader_forbid(loader, object, KEYS("x", "width"), "\"reach\" already sets this");
}

static bool hitboxes_shape(Loader *loader, const Json *object, HitboxDraft *draft)
{
    Shape *shape = &draft->hitbox.shape;
    if (shape->kind == SHAPE_BOX)
        return hitboxes_shape_box(loader, object, draft);
    if (!loader_forbid(loader, object, KEYS("reach", "width", "height", "angle"),
                       "only a box has this") ||
        !hitboxes_need(loader, object, "radius", "this shape needs \"radius\""))
        return false;
    if (shape->kind == SHAPE_CIRCLE)
        return loader_forbid(loader, object, KEYS("end_x", "end_y"), "only a capsule has this");
    if (!json_given(object, "end_y"))
        shape->end.y = shape->at.y;
    return hitboxes_need(loader, object, "end_x", "a capsule needs \"end_x\"");
}

static bool hitboxes_time(Loader *loader, const Json *object, const MoveContext *move,
                          HitboxDraft *draft)
{
    Hitbox *hitbox = &draft->hitbox;
    const Animation animation = draft->animation;
    const PunchTiming *punch = move->punch;
    if (punch) {
        hitbox->active = int_min(hitbox->active, punch->commit - punch->hit_frame);
        hitbox->first_frame = punch->hit_frame;
        hitbox->blow.stun = punch->reaction;
        return loader_forbid(loader, object, KEYS("first_frame", "animation", "stun"),
                             "a punch takes this from timing.json");
    }
    if (animation.start == 0)
        return move->unsure || hitboxes_need(loader, object, "first_frame",
                                             "a hitbox needs \"first_frame\" or \"animation\"");
    if (animation.end < animation.start)
        return json_error(loader->problems, json_find(object, "animation.end"),
                          "must be at least start, %d", animation.start);
    hitbox->first_frame = TICKS_PER_ANIMATION_FRAME * (animation.start - 1);
    hitbox->active = TICKS_PER_ANIMATION_FRAME * (animation.end - animation.start + 1);
    return loader_forbid(loader, object, KEYS("first_frame", "active"),
                         "\"animation\" already sets this");
}

void hitboxes_finish_blow(const Rules *rules, Blow *blow, const Json *object, Hundredths stamina)
{
    if (!json_given(object, "block_cost"))
        blow->block_cost = stamina > 0 ? stamina : blow->damage * HUNDRED;
    if (!json_given(object, "block_stun"))
        blow->block_stun = rules->timing.block_frames;
    if (!json_given(object, "hitstop"))
        blow->hitstop = rules->timing.hitstop_frames;
    if (!json_given(object, "block_hitstop"))
        blow->block_hitstop = blow->hitstop;
    if (!json_given(object, "chip"))
        blow->chip = NONE;
    if (!json_given(object, "counter"))
        blow->counter = HUNDRED;
    if (!json_given(object, "counter_stun"))
        blow->counter_stun = rules->combo.counter_stun;
    if (!json_given(object, "meter"))
        blow->meter = NONE;
    if (blow->knockdown != 0 || blow->guard == BLOW_THROW)
        blow->stun = int_max(blow->stun, 1);
    blow->knocks_down |= blow->knockdown != 0;
}

bool hitboxes_check_throw_keys(Loader *loader, const Json *object, const Blow *blow)
{
    return blow->guard == BLOW_THROW || (blow->breakable && !blow->swaps_sides) ||
           json_error(loader->problems,
                      loader_place(object, blow->swaps_sides ? "swaps_sides" : "breakable"),
                      "only a throw has this");
}

void hitboxes_add(Loader *loader, const Json *object, const Hitbox *hitbox)
{
    Rules *rules = loader->rules;
    hitboxes_check_throw_keys(loader, object, &hitbox->blow);
    const int32_t index =
        loader_claim(loader, object, "hitboxes", &rules->hitbox_count, 1, MAX_HITBOXES);
    if (index != NONE)
        rules->hitboxes[index] = *hitbox;
}

void hitboxes_load(Loader *loader, const Json *object, const MoveContext *move, const Stage *stage)
{
    const Rules *rules = loader->rules;
    HitboxDraft draft = { .hitbox.active = 1 };
    Hitbox *hitbox = &draft.hitbox;
    if (!loader_read(loader, HITBOX_FIELDS, object, &draft))
        return;
    hitboxes_shape(loader, object, &draft);
    if (hitboxes_time(loader, object, move, &draft) &&
        hitbox->first_frame + hitbox->active > stage->length)
        json_error(loader->problems, object,
                   "active on frames %d to %d, outside its stage, whose last frame is %d",
                   hitbox->first_frame, hitbox->first_frame + hitbox->active - 1,
                   stage->length - 1);
    hitboxes_finish_blow(rules, &hitbox->blow, object, move->stamina);
    if (move->punch && !json_given(object, "counter"))
        hitbox->blow.counter = rules->damage.counter;

    hitbox->hit = rules->hitbox_count - stage->first_hitbox;
    if (draft.same_hit && object == object->parent->first)
        json_error(loader->problems, json_given(object, "same_hit"), "no hitbox comes before it");
    else if (draft.same_hit && hitbox->hit > 0)
        hitbox->hit = rules->hitboxes[rules->hitbox_count - 1].hit;
    hitboxes_add(loader, object, hitbox);
}
