/* A stage of a move, with its shots and its warp. */
#include "load/fighter_parts.h"

typedef struct {
    Stage stage;
    Shot shots[MAX_SHOTS_PER_STAGE];
    char clip[ID_SIZE];
    int32_t unused_count;
} StageDraft;

static const char *const AIM_NAMES[] = { "fixed", "target", "mark", "above", NULL };

static const Field SHOT_FIELDS[] = {
    { "frame", FIELD_TICKS, AT(Shot, frame), 0, MAX_ACTION_TICKS - 1, REQUIRED,
      .help = "the stage's frame on which it is fired" },
    { "projectile", FIELD_REFERENCE, AT(Shot, projectile), .fallback = REQUIRED,
      .read = loader_read_projectile, .help = "one of the fighter's projectiles" },
    { "x", FIELD_FIXED, AT(Shot, offset.x), -MAX_DISTANCE, MAX_DISTANCE, 0,
      .help = "where it starts, ahead of the owner" },
    { "y", FIELD_FIXED, AT(Shot, offset.y), -MAX_DISTANCE, MAX_DISTANCE, BODY_MIDDLE,
      .help = "where it starts, above the owner's feet" },
    { "velocity", FIELD_OBJECT, AT(Shot, velocity), .fields = SPEED_FIELDS,
      .help = "its speed as it leaves" },
    { "aim", FIELD_CHOICE, AT(Shot, aim), .names = AIM_NAMES, .help = "how it is aimed" },
    { "angle", FIELD_INT, AT(Shot, angle), 1, 80, 30,
      .help = "degrees above the level at which it is lobbed onto a mark" },
    { 0 },
};

static const Field SHOT = { NULL, FIELD_OBJECT, ITEM(Shot), .fields = SHOT_FIELDS };

static const Field WARP_FIELDS[] = {
    { "frame", FIELD_TICKS, AT(Warp, frame), 0, MAX_ACTION_TICKS - 1, 0,
      .help = "the stage's frame on which it starts" },
    WARP_SHARED_FIELDS,
    { 0 },
};

#define AT_STAGE(member) AT(StageDraft, stage.member)

#define WINDOW_LIST(key, kind, text)                                                               \
    {                                                                                              \
        key, FIELD_LIST, NOT_STORED, 0, MAX_WINDOWS_OF_A_KIND,                                     \
            .item = &WINDOWS[kind], .count_offset = offsetof(StageDraft, unused_count),            \
            .read = loader_read_count, .help = (text)                                              \
    }

static const Field STAGE_FIELDS[] = {
    { "length", FIELD_TICKS, AT_STAGE(length), 1, MAX_ACTION_TICKS, UNCHANGED,
      .help = "how long it lasts; a punch's is in timing.json" },
    { "clip", FIELD_ID, AT(StageDraft, clip),
      .help = "its clip in the art; the move's id if absent" },
    { "chain_window", FIELD_TICKS, AT_STAGE(chain_window), 0, MAX_ACTION_TICKS, 0,
      .help = "in this many last ticks, a press starts a chain's next stage" },
    { "lunge", FIELD_OBJECT, AT_STAGE(lunge), .fields = SPEED_FIELDS,
      .help = "x is driven for lunge_ticks, and y is a leap on frame 0" },
    { "lunge_ticks", FIELD_TICKS, AT_STAGE(lunge_ticks), 0, MAX_ACTION_TICKS, 10,
      .help = "how long the lunge is driven" },
    { "coast", FIELD_HUNDREDTHS, AT_STAGE(coast), 0, HUNDRED, 85,
      .help = "share of its speed that the fighter keeps each tick after the lunge" },
    { "movement", FIELD_OBJECT, AT_STAGE(movement), .fields = SPEED_FIELDS,
      .help = "added on every tick; with a y, gravity is off" },
    { "turns", FIELD_BOOL, AT_STAGE(turns), .help = "whether the fighter may turn during it" },
    { "warp", FIELD_OBJECT, AT_STAGE(warp), .fallback = UNCHANGED, .fields = WARP_FIELDS,
      .help = "closes on the nearest opponent" },
    { "hitboxes", FIELD_LIST, NOT_STORED, 0, MAX_HITBOXES_PER_STAGE, .item = &HITBOX,
      .count_offset = offsetof(StageDraft, stage.hitbox_count), .read = loader_read_count,
      .help = "where and when it hits" },
    { "shots", FIELD_LIST, AT(StageDraft, shots), 0, MAX_SHOTS_PER_STAGE, .item = &SHOT,
      .count_offset = offsetof(StageDraft, stage.shot_count), .help = "the projectiles it fires" },
    WINDOW_LIST("hurtboxes", WINDOW_HURTBOX, "where else it can be hit, and when"),
    WINDOW_LIST("invincible", WINDOW_INVINCIBLE, "when attacks pass through it"),
    WINDOW_LIST("armour", WINDOW_ARMOUR, "when hits hurt it but do not stop it"),
    WINDOW_LIST("counters", WINDOW_COUNTER, "when it catches a blow and answers it"),
    WINDOW_LIST("cancels", WINDOW_CANCEL, "when another move may cut it short"),
    WINDOW_LIST("travel", WINDOW_TRAVEL, "movement on some of its frames"),
    { 0 },
};

const Field STAGE = { NULL, FIELD_OBJECT, .fields = STAGE_FIELDS };

static bool stages_settle_length(Loader *loader, const Json *object, const MoveContext *move,
                                 Stage *stage)
{
    const Json *length = json_given(object, "length");
    if (!move->punch)
        return length ||
               (!move->unsure && json_error(loader->problems, object, "a stage needs \"length\""));
    stage->length = move->punch->commit;
    if (length)
        return json_error(loader->problems, length, "a punch takes this from timing.json");
    return stage->hitbox_count == 1 ||
           json_error(loader->problems, loader_place(object, "hitboxes"), "a punch has one hitbox");
}

static void stages_check_frame(Loader *loader, const Json *object, Ticks frame, const Stage *stage)
{
    if (frame >= stage->length)
        json_error(loader->problems, loader_place(object, "frame"),
                   "frame %d is outside its stage, whose last frame is %d", frame,
                   stage->length - 1);
}

static void stages_add_shots(Loader *loader, const Json *list, StageDraft *draft)
{
    Rules *rules = loader->rules;
    Stage *stage = &draft->stage;
    stage->first_shot =
        loader_claim(loader, list, "shots", &rules->shot_count, stage->shot_count, MAX_SHOTS);
    for (int i = 0; i < stage->shot_count && stage->first_shot != NONE; i++) {
        const Shot *shot = &draft->shots[i];
        const Json *object = json_at(list, i);
        stages_check_frame(loader, object, shot->frame, stage);
        if (shot->aim == AIM_MARK && rules->projectiles[shot->projectile].gravity <= 0)
            json_error(loader->problems, json_given(object, "aim"),
                       "a projectile lobbed onto a mark needs gravity");
        rules->shots[stage->first_shot + i] = *shot;
    }
}

/* Its windows are those that were added since `first_window` was noted. */
void stages_add(Loader *loader, const Json *object, Stage *stage, const char *clip)
{
    Rules *rules = loader->rules;
    stage->window_count = rules->window_count - stage->first_window;
    const int32_t index =
        loader_claim(loader, object, "stages", &rules->stage_count, 1, MAX_STAGES);
    if (index == NONE)
        return;
    rules->stages[index] = *stage;
    text_clean(rules->names.stage_clips[index], ID_SIZE, clip);
}

static void stages_check(Loader *loader, const Json *object, const MoveContext *move,
                         const Stage *stage)
{
    if (stage->chain_window > stage->length)
        json_error(loader->problems, json_given(object, "chain_window"),
                   "must be at most the stage's length, %d", stage->length);
    if (stage->chain_window > 0 && !move->behaviour->chains && !move->unsure)
        json_error(loader->problems, json_given(object, "chain_window"),
                   "the behaviour \"%s\" does not chain", move->behaviour->name);
    stages_check_frame(loader, loader_place(object, "warp"), stage->warp.frame, stage);
}

static void stages_load_windows(Loader *loader, const Json *object, const MoveContext *move,
                                Ticks length)
{
    for (const Field *field = STAGE_FIELDS; field->key; field++) {
        for (WindowKind kind = 0; kind < WINDOW_KIND_COUNT; kind++) {
            JSON_EACH (window,
                       field->item == &WINDOWS[kind] ? loader_list(object, field->key) : NULL)
                windows_load(loader, window, kind, move, length);
        }
    }
}

/* After an error it still reads what is inside, so that one run names every fault. */
void stages_load(Loader *loader, const Json *object, const MoveContext *move)
{
    StageDraft draft = { 0 };
    Stage *stage = &draft.stage;
    if (loader_read(loader, STAGE_FIELDS, object, &draft) &&
        stages_settle_length(loader, object, move, stage)) {
        stages_check(loader, object, move, stage);
        stages_add_shots(loader, loader_place(object, "shots"), &draft);
    }
    if (stage->length == 0)
        stage->length = MAX_ACTION_TICKS;

    stage->first_hitbox = loader->rules->hitbox_count;
    stage->first_window = loader->rules->window_count;
    JSON_EACH (hitbox, loader_list(object, "hitboxes"))
        hitboxes_load(loader, hitbox, move, stage);
    stages_load_windows(loader, object, move, stage->length);
    stages_add(loader, object, stage, draft.clip[0] ? draft.clip : move->id);
}
