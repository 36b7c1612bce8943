/* "table": a move as a row of a published frame table, turned into one stage. Such tables count
 * frames from 1, include the first active frame in the start-up, and give stuns as advantages. */
#include "load/fighter_parts.h"

enum {
    USUAL_REACH = FIXED_ONE * 24 / 10,
    THROW_REACH = FIXED_ONE * 17 / 10,
    THROW_KNOCKDOWN = 30,
    FALL_TICKS = 16,   /* from a blow to the floor, unless an advantage says otherwise */
    AIR_RECOVERY = 40, /* about a jump: the landing usually ends it */
};

typedef struct {
    Ticks startup, active, recovery, on_hit, on_block;
    Fixed reach;
    Ticks invincible[2];
    int32_t invincible_count;
    int32_t cancel_count;
    int32_t cost;
    char clip[ID_SIZE];
    Stage stage;
    Hitbox hitbox;
} Row;

static const Field FRAME = { NULL, FIELD_TICKS,      ITEM(Ticks),
                             1,    MAX_ACTION_TICKS, .help = "a frame, counted from 1" };

const Field TABLE_FIELDS[] = {
    { "startup", FIELD_TICKS, AT(Row, startup), 1, MAX_ACTION_TICKS, REQUIRED,
      .help = "the first active frame, counted from 1" },
    { "active", FIELD_TICKS, AT(Row, active), 1, MAX_ACTION_TICKS, REQUIRED,
      .help = "how many frames can hit" },
    { "recovery", FIELD_TICKS, AT(Row, recovery), 0, MAX_ACTION_TICKS, UNCHANGED,
      .help = "the frames after those; only a move in the air may leave it out" },
    { "on_hit", FIELD_TICKS, AT(Row, on_hit), -MAX_ACTION_TICKS, MAX_ACTION_TICKS, UNCHANGED,
      .help = "advantage after a hit on the first active frame; timing.json's stun if absent" },
    { "on_block", FIELD_TICKS, AT(Row, on_block), -MAX_ACTION_TICKS, MAX_ACTION_TICKS, UNCHANGED,
      .help = "the same after a block" },
    { "reach", FIELD_FIXED, AT(Row, reach), USUAL_RADIUS + SMALLEST, MAX_DISTANCE, UNCHANGED,
      .help = "the farthest centre that it hits; 2.4 if absent, or 1.7 for a throw" },
    { "y", FIELD_FIXED, AT(Row, hitbox.shape.at.y), -MAX_DISTANCE, MAX_DISTANCE, UNCHANGED,
      .help = "its box's centre, above the owner's feet; by stance and guard if absent" },
    { "height", FIELD_FIXED, AT(Row, hitbox.shape.height), SMALLEST, MAX_DISTANCE, UNCHANGED,
      .help = "its box's height; by stance and guard if absent" },
    { "cancel", FIELD_LIST, NOT_STORED, 0, MAX_CANCEL_NAMES, .item = &CANCEL_NAME,
      .count_offset = offsetof(Row, cancel_count), .read = loader_read_count,
      .help = "the moves that may cut in on a hit or a block, by id or by tag" },
    { "invincible", FIELD_LIST, AT(Row, invincible), 2, 2, .item = &FRAME,
      .count_offset = offsetof(Row, invincible_count),
      .help = "the first and last frames on which nothing hits it" },
    { "cost", FIELD_INT, AT(Row, cost), 0, MAX_METER, UNCHANGED,
      .help = "meter paid as it starts, in place of the move's" },
    { "clip", FIELD_ID, AT(Row, clip),
      .help = "its clip in the art; the move's id, or else a stock clip, if absent" },
    { "lunge", FIELD_OBJECT, AT(Row, stage.lunge), .fields = SPEED_FIELDS,
      .help = "x is driven for lunge_ticks, and y is a leap on the first frame" },
    { "lunge_ticks", FIELD_TICKS, AT(Row, stage.lunge_ticks), 0, MAX_ACTION_TICKS, 10,
      .help = "how long the lunge is driven" },
    BLOW_FIELDS(offsetof(Row, hitbox.blow), true),
    { 0 },
};

/* Each reaches a crouching body, and a low passes under a jump at once. */
static void table_shape(const Json *table, const Move *move, Row *row)
{
    Shape *shape = &row->hitbox.shape;
    const int32_t guard = row->hitbox.blow.guard;
    Fixed bottom = BODY_MIDDLE - USUAL_HEIGHT / 2;
    Fixed top = BODY_MIDDLE + USUAL_HEIGHT / 2;
    if (move->where == WHERE_AIR) {
        bottom = -FIXED_ONE / 2;
        top = USUAL_HEIGHT;
    } else if (guard == BLOW_LOW) {
        bottom = 0;
        top = FIXED_ONE;
    } else if (move->stance == STANCE_CROUCHING) {
        bottom = USUAL_HEIGHT / 2;
        top = bottom + FIXED_ONE;
    } else if (guard != BLOW_MID) {
        bottom = FIXED_ONE;
    }
    if (!json_given(table, "y"))
        shape->at.y = (bottom + top) / 2;
    if (!json_given(table, "height"))
        shape->height = top - bottom;
    if (row->reach == 0)
        row->reach = guard == BLOW_THROW ? THROW_REACH : USUAL_REACH;
    hitboxes_reach(shape, row->reach);
}

/* The stun that gives an advantage. `least` is what a stun of one tick gives. */
static Ticks table_stun(Loader *loader, const Json *table, const char *key, const char *stun_key,
                        Ticks advantage, Ticks least)
{
    const Ticks stun = advantage - least + 1;
    if (json_given(table, stun_key))
        json_error(loader->problems, json_given(table, stun_key), "\"%s\" already sets this", key);
    else if (stun < 1 || stun > MAX_ACTION_TICKS)
        json_error(loader->problems, json_given(table, key),
                   "no stun gives an advantage of %+d; with these frames it can be %+d to %+d",
                   advantage, least, least + MAX_ACTION_TICKS - 1);
    return stun;
}

static void table_blow(Loader *loader, const Json *table, const MoveContext *move, Row *row)
{
    const Rules *rules = loader->rules;
    Blow *blow = &row->hitbox.blow;
    const Ticks left = row->active + row->recovery; /* from the contact until its owner acts */
    if (blow->guard == BLOW_THROW && !json_given(table, "knockdown") &&
        !json_given(table, "on_hit") && !json_given(table, "stun"))
        blow->knockdown = THROW_KNOCKDOWN;
    const Ticks floored = blow->knockdown ? blow->knockdown + rules->knockdown.rise_ticks : 0;
    const Ticks usual = floored ? FALL_TICKS : timing_file_reaction(loader, move->id);
    if (json_given(table, "on_hit"))
        blow->stun = table_stun(loader, table, "on_hit", "stun", row->on_hit, floored + 1 - left);
    else if (!json_given(table, "stun"))
        blow->stun = usual == NONE ? int_min(left, MAX_ACTION_TICKS) : usual;

    hitboxes_finish_blow(rules, blow, table, move->stamina);
    if (json_given(table, "on_block"))
        blow->block_stun =
            table_stun(loader, table, "on_block", "block_stun", row->on_block, 1 - left);
    if (!json_given(table, "block_cost"))
        blow->block_cost = move->stamina;
    if (!json_given(table, "counter"))
        blow->counter = rules->damage.counter;
    blow->chip = int_max(blow->chip, 0);
}

/* The limb can be hit, and the move cancelled, from its first active frame to the middle of its
 * recovery. */
static void table_add_windows(Loader *loader, const Json *table, const Row *row)
{
    const Ticks first = row->startup - 1;
    const Ticks last = first + row->active + row->recovery / 2 - 1;
    windows_add(loader, table,
                &(Window){ WINDOW_HURTBOX, first, last, .box = shape_bounds(&row->hitbox.shape) });
    if (row->cancel_count > 0) {
        Window cancel = { WINDOW_CANCEL, first, last, .on = CONTACT_HIT | CONTACT_BLOCK };
        windows_read_names(loader, json_given(table, "cancel"), &cancel);
        windows_add(loader, table, &cancel);
    }
    if (row->invincible_count == 0)
        return;
    const Ticks *frames = row->invincible;
    if (frames[0] > frames[1] || frames[1] > row->stage.length)
        json_error(loader->problems, json_given(table, "invincible"),
                   "frames %d to %d are outside the move, whose frames are 1 to %d", frames[0],
                   frames[1], row->stage.length);
    windows_add(loader, table,
                &(Window){ WINDOW_INVINCIBLE, frames[0] - 1, frames[1] - 1, .to = ATTACK_ANY });
}

void table_load(Loader *loader, const Json *table, const MoveContext *context, Move *move)
{
    Row row = { .recovery = AIR_RECOVERY, .cost = move->cost, .hitbox.interruptible = true };
    Stage *stage = &row.stage;
    stage->coast = fields_find(STAGE.fields, "coast")->fallback;
    if (!loader_read(loader, TABLE_FIELDS, table, &row))
        return;
    if (!json_given(table, "recovery") && move->where != WHERE_AIR && !context->unsure)
        json_error(loader->problems, table, "a move on the ground needs \"recovery\"");
    stage->length = row.startup - 1 + row.active + row.recovery;
    if (stage->length > MAX_ACTION_TICKS) {
        json_error(loader->problems, table, "the move is %d ticks long, and the limit is %d",
                   stage->length, MAX_ACTION_TICKS);
        return;
    }
    move->cost = row.cost;
    move->stage_count = 1;
    move->tabled = true;
    if (move->where == WHERE_AIR && move->landing == NONE)
        move->landing = loader->rules->movement.land_ticks;

    row.hitbox.first_frame = row.startup - 1;
    row.hitbox.active = row.active;
    table_shape(table, move, &row);
    table_blow(loader, table, context, &row);
    stage->first_hitbox = loader->rules->hitbox_count;
    stage->hitbox_count = 1;
    stage->first_window = loader->rules->window_count;
    hitboxes_add(loader, table, &row.hitbox);
    table_add_windows(loader, table, &row);
    stages_add(loader, table, stage, row.clip[0] ? row.clip : context->id);
}
