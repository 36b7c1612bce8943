/* A stage's windows: hurtboxes, invincibility, armour, counters, cancels and travel. */
#include "base/names.h"
#include "load/fighter_parts.h"

#include <string.h>

enum {
    MAX_CLASSES = 4
};

typedef struct {
    Window window;
    Ticks active;
    Shape shape;
    Fixed reach;
    int32_t classes[MAX_CLASSES]; /* of "to" or of "on" */
    int32_t class_count;
    int32_t name_count;
} WindowDraft;

/* Each in the order of its bits. */
static const char *const ATTACK_NAMES[] = { "strikes", "throws", "projectiles", "air", NULL };
static const char *const CONTACT_NAMES[] = { "hit", "block", "miss", NULL };

static const Field ATTACK = { NULL, FIELD_CHOICE, ITEM(int32_t), .names = ATTACK_NAMES };
static const Field CONTACT = { NULL, FIELD_CHOICE, ITEM(int32_t), .names = CONTACT_NAMES };
const Field CANCEL_NAME = { NULL, FIELD_ID, NOT_STORED, .help = "a move's id, or a tag" };

#define AT_WINDOW(member) AT(WindowDraft, window.member)

/* clang-format off */
#define FRAME_FIELDS                                                                               \
    { "first_frame", FIELD_TICKS, AT_WINDOW(first), 1 - MAX_ACTION_TICKS, MAX_ACTION_TICKS - 1, 0, \
      .help = "the stage's frame on which it opens; in a punch, counted from the hit frame" },     \
    { "active", FIELD_TICKS, AT(WindowDraft, active), 1, MAX_ACTION_TICKS, UNCHANGED,              \
      .help = "how long it lasts; to the end of its stage if absent" }

#define CLASS_LIST(key, each, text)                                                                \
    { key, FIELD_LIST, AT(WindowDraft, classes), 1, MAX_CLASSES, .item = &(each),                  \
      .count_offset = offsetof(WindowDraft, class_count), .help = (text) }
/* clang-format on */

static const Field HURTBOX_FIELDS[] = {
    FRAME_FIELDS,
    { "reach", FIELD_FIXED, AT(WindowDraft, reach), USUAL_RADIUS + SMALLEST, MAX_DISTANCE,
      UNCHANGED, .help = "its x and width, as a hitbox of that reach has them" },
    { "x", FIELD_FIXED, AT(WindowDraft, shape.at.x), -MAX_DISTANCE, MAX_DISTANCE, UNCHANGED,
      .help = "its centre, ahead of the owner; 0 if absent" },
    { "y", FIELD_FIXED, AT(WindowDraft, shape.at.y), -MAX_DISTANCE, MAX_DISTANCE, BODY_MIDDLE,
      .help = "its centre, above the owner's feet" },
    { "width", FIELD_FIXED, AT(WindowDraft, shape.width), SMALLEST, MAX_DISTANCE, UNCHANGED,
      .help = "its width" },
    { "height", FIELD_FIXED, AT(WindowDraft, shape.height), SMALLEST, MAX_DISTANCE, USUAL_HEIGHT,
      .help = "its height" },
    { "replaces_body", FIELD_BOOL, AT_WINDOW(replaces_body),
      .help = "the body itself cannot be struck meanwhile" },
    { 0 },
};

static const Field INVINCIBLE_FIELDS[] = {
    FRAME_FIELDS,
    CLASS_LIST("to", ATTACK, "what passes through it; everything if absent"),
    { 0 },
};

static const Field ARMOUR_FIELDS[] = {
    FRAME_FIELDS,
    { "hits", FIELD_INT, AT_WINDOW(hits), 1, HUNDRED, 1, .help = "how many hits it takes" },
    { 0 },
};

static const Field COUNTER_FIELDS[] = {
    FRAME_FIELDS,
    CLASS_LIST("to", ATTACK, "what it catches; strikes if absent"),
    { "move", FIELD_REFERENCE, AT_WINDOW(move), .fallback = REQUIRED, .read = loader_read_move,
      .help = "the move that answers" },
    { 0 },
};

static const Field CANCEL_FIELDS[] = {
    FRAME_FIELDS,
    CLASS_LIST("on", CONTACT, "after which contacts; a hit or a block if absent"),
    { "into", FIELD_LIST, NOT_STORED, 1, MAX_CANCEL_NAMES, REQUIRED, .item = &CANCEL_NAME,
      .count_offset = offsetof(WindowDraft, name_count), .read = loader_read_count,
      .help = "the moves that may cut in, by id or by tag" },
    { 0 },
};

static const Field TRAVEL_FIELDS[] = {
    FRAME_FIELDS,
    { "x", FIELD_FIXED, AT_WINDOW(speed.x), -MAX_SPEED, MAX_SPEED, 0,
      .help = "forward, in a tick" },
    { "y", FIELD_FIXED, AT_WINDOW(speed.y), -MAX_SPEED, MAX_SPEED, 0,
      .help = "upward, in a tick, with gravity off" },
    { 0 },
};

const Field WINDOWS[WINDOW_KIND_COUNT] = {
    [WINDOW_HURTBOX] = { NULL, FIELD_OBJECT, .fields = HURTBOX_FIELDS },
    [WINDOW_INVINCIBLE] = { NULL, FIELD_OBJECT, .fields = INVINCIBLE_FIELDS },
    [WINDOW_ARMOUR] = { NULL, FIELD_OBJECT, .fields = ARMOUR_FIELDS },
    [WINDOW_COUNTER] = { NULL, FIELD_OBJECT, .fields = COUNTER_FIELDS },
    [WINDOW_CANCEL] = { NULL, FIELD_OBJECT, .fields = CANCEL_FIELDS },
    [WINDOW_TRAVEL] = { NULL, FIELD_OBJECT, .fields = TRAVEL_FIELDS },
};

static bool windows_move_answers_to(const Json *move, const char *name)
{
    bool found = names_equal(move->key, name);
    JSON_EACH (tag, loader_list(move, "tags"))
        found |= names_equal(tag->text, name);
    return found;
}

/* A cancel that a fighter did not write itself may name what only its relatives have: it must not
 * stop a user's fighter from loading when that one drops or lacks a special move. */
static bool windows_excuse(const Loader *loader, const Json *value, const char *name)
{
    const Source *source = tree_source(loader->tree, value);
    char mount[SOURCE_NAME_SIZE];
    if (loader_is_users(loader, value) &&
        (!source || !tree_mount(source, mount) ||
         strcmp(mount + strlen("fighters."), loader->fighter->key) == 0))
        return false;
    JSON_EACH (fighter, loader->fighter->parent) {
        JSON_EACH (move, json_given(fighter, "moves")) {
            if (move->key && windows_move_answers_to(move, name))
                return true;
        }
    }
    return false;
}

static void windows_refuse_name(Loader *loader, const Json *value, const char *name)
{
    const char *names[2 * MAX_MOVES_PER_FIGHTER + 1] = { 0 };
    char hint[NAMES_HINT_SIZE];
    int count = 0;
    for (int i = 0; i < loader->moves.count; i++) {
        JSON_EACH (tag, loader_list(loader->moves.members[i], "tags")) {
            if (count < MAX_MOVES_PER_FIGHTER && names_find(names, tag->text) == NONE)
                names[count++] = tag->text;
        }
    }
    for (int i = 0; i < loader->moves.count; i++)
        names[count++] = loader->moves.ids[i];
    json_error(loader->problems, value, "no move has the id or the tag \"%s\"; %s", name,
               names_hint(names, name, hint));
}

void windows_read_names(Loader *loader, const Json *list, Window *cancel)
{
    JSON_EACH (value, list) {
        char name[ID_SIZE];
        if (!json_id(value, name, loader->problems))
            continue;
        bool found = false;
        for (int i = 0; i < loader->moves.count; i++) {
            if (windows_move_answers_to(loader->moves.members[i], name)) {
                set_add(cancel->into, i);
                found = true;
            }
        }
        if (!found && !windows_excuse(loader, value, name))
            windows_refuse_name(loader, value, name);
    }
}

/* A punch's are clamped, so that no edit of timing.json can stop it from loading. */
static void windows_time(Loader *loader, const Json *object, const MoveContext *move, Ticks length,
                         WindowDraft *draft)
{
    Window *window = &draft->window;
    window->first += move->punch ? move->punch->hit_frame : 0;
    window->last =
        draft->active ? window->first + draft->active - 1 : int_max(window->first, length - 1);
    if (move->punch) {
        window->first = int_clamp(window->first, 0, length - 1);
        window->last = int_clamp(window->last, window->first, length - 1);
    } else if ((window->first < 0 && !move->unsure) || window->last >= length) {
        json_error(loader->problems, object,
                   "open on frames %d to %d, outside its stage, whose frames are 0 to %d",
                   window->first, window->last, length - 1);
    }
}

static void windows_shape(Loader *loader, const Json *object, WindowDraft *draft)
{
    if (draft->reach != 0) {
        hitboxes_reach(&draft->shape, draft->reach);
        loader_forbid(loader, object, KEYS("x", "width"), "\"reach\" already sets this");
    } else if (draft->shape.width == 0) {
        json_error(loader->problems, object, "a hurtbox needs \"width\" or \"reach\"");
    }
    draft->window.box = shape_bounds(&draft->shape);
}

static int32_t windows_classes(const WindowDraft *draft, int32_t usual)
{
    int32_t bits = 0;
    for (int i = 0; i < draft->class_count; i++)
        bits |= 1 << draft->classes[i];
    return bits ? bits : usual;
}

static void windows_settle(Loader *loader, const Json *object, WindowDraft *draft)
{
    Window *window = &draft->window;
    if (window->kind == WINDOW_HURTBOX) {
        windows_shape(loader, object, draft);
    } else if (window->kind == WINDOW_INVINCIBLE) {
        window->to = windows_classes(draft, ATTACK_ANY);
    } else if (window->kind == WINDOW_COUNTER) {
        window->to = windows_classes(draft, ATTACK_STRIKE);
        if (window->to & ATTACK_THROW)
            json_error(loader->problems, json_given(object, "to"), "no counter catches a throw");
    } else if (window->kind == WINDOW_CANCEL) {
        window->on = windows_classes(draft, CONTACT_HIT | CONTACT_BLOCK);
        windows_read_names(loader, loader_list(object, "into"), window);
    }
}

void windows_add(Loader *loader, const Json *object, const Window *window)
{
    Rules *rules = loader->rules;
    const int32_t index =
        loader_claim(loader, object, "windows", &rules->window_count, 1, MAX_WINDOWS);
    if (index != NONE)
        rules->windows[index] = *window;
}

void windows_load(Loader *loader, const Json *object, WindowKind kind, const MoveContext *move,
                  Ticks length)
{
    WindowDraft draft = { .window.kind = (int32_t)kind };
    if (!loader_read(loader, WINDOWS[kind].fields, object, &draft))
        return;
    windows_time(loader, object, move, length, &draft);
    windows_settle(loader, object, &draft);
    windows_add(loader, object, &draft.window);
}
