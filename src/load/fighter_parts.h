/* The parts of a fighter's file. Each function is in the source file that its name starts with. */
#ifndef LOAD_FIGHTER_PARTS_H
#define LOAD_FIGHTER_PARTS_H

#include "load/loader.h"

enum {
    BODY_MIDDLE = FIXED_ONE * 22 / 10, /* the height at which hitboxes and shots start */
    MAX_STORED_STAMINA = MAX_STAMINA * HUNDRED,
    USUAL_RADIUS = FIXED_ONE / 2,
    USUAL_HEIGHT = FIXED_ONE * 16 / 10, /* of a box */
    SMALLEST = FIXED_ONE / 100,
    MAX_HITSTOP = 60,
    MAX_CANCEL_NAMES = 16,
    MAX_ALTERNATIVES = 8, /* in one "input" */
};

extern const Field SPEED_FIELDS[]; /* of a Point */

#define AT_BLOW(start, member) ((start) + offsetof(Blow, member)), sizeof(((Blow *)0)->member)

/* The keys of a Blow at the offset `start` in a struct, to put among that struct's own. */
/* clang-format off */
#define BLOW_FIELDS(start, usually_parriable)                                                      \
    { "damage", FIELD_INT, AT_BLOW(start, damage), 0, MAX_DAMAGE, REQUIRED,                        \
      .help = "damage, before power and defence" },                                                \
    { "stun", FIELD_TICKS, AT_BLOW(start, stun), 0, MAX_ACTION_TICKS, UNCHANGED,                   \
      .help = "length of the victim's reaction, 0 if absent; a punch's is in timing.json" },       \
    { "knockback", FIELD_OBJECT, AT_BLOW(start, knockback), .fields = SPEED_FIELDS,                \
      .help = "speed given to the victim, with x away from the attacker" },                        \
    { "push", FIELD_FIXED, AT_BLOW(start, push), 0, MAX_DISTANCE, 0,                               \
      .help = "distance that the victim slides over the reaction" },                               \
    { "block_cost", FIELD_HUNDREDTHS, AT_BLOW(start, block_cost), 0, MAX_STORED_STAMINA,           \
      UNCHANGED, .help = "stamina that blocking costs; the move's stamina, or else the damage" },  \
    { "parriable", FIELD_BOOL, AT_BLOW(start, parriable), .fallback = (usually_parriable),         \
      .help = "whether a parry stops it" },                                                        \
    { "knocks_down", FIELD_BOOL, AT_BLOW(start, knocks_down),                                      \
      .help = "whether it knocks the victim down" },                                               \
    { "effect", FIELD_REFERENCE, AT_BLOW(start, effect), .read = loader_read_effect,               \
      .help = "the effect shown on contact" },                                                     \
    { "guard", FIELD_CHOICE, AT_BLOW(start, guard), .names = BLOW_GUARD_NAMES,                     \
      .help = "what stops it" },                                                                   \
    { "block_stun", FIELD_TICKS, AT_BLOW(start, block_stun), 0, MAX_ACTION_TICKS, UNCHANGED,       \
      .help = "how long it holds a blocker; timing.json's block_frames if absent" },               \
    { "block_push", FIELD_FIXED, AT_BLOW(start, block_push), 0, MAX_DISTANCE, 0,                   \
      .help = "distance that a blocker slides" },                                                  \
    { "chip", FIELD_INT, AT_BLOW(start, chip), 0, MAX_DAMAGE, UNCHANGED,                           \
      .help = "damage through a block; match.json's share if absent, but 0 in a table" },          \
    { "hitstop", FIELD_TICKS, AT_BLOW(start, hitstop), 0, MAX_HITSTOP, UNCHANGED,                  \
      .help = "how long the contact freezes; timing.json's hitstop_frames if absent" },            \
    { "block_hitstop", FIELD_TICKS, AT_BLOW(start, block_hitstop), 0, MAX_HITSTOP, UNCHANGED,      \
      .help = "the same when it is guarded; hitstop if absent" },                                  \
    { "counter", FIELD_HUNDREDTHS, AT_BLOW(start, counter), 0, MAX_MULTIPLIER, UNCHANGED,          \
      .help = "damage factor on a counter hit; match.json's for a punch or a table, or else 1" },  \
    { "counter_stun", FIELD_TICKS, AT_BLOW(start, counter_stun), 0, MAX_ACTION_TICKS, UNCHANGED,   \
      .help = "stun added on a counter hit; match.json's if absent" },                             \
    { "meter", FIELD_INT, AT_BLOW(start, meter), 0, MAX_METER, UNCHANGED,                          \
      .help = "meter that a hit gains, in place of its fighter's usual gain" },                    \
    { "drain", FIELD_HUNDREDTHS, AT_BLOW(start, drain), 0, MAX_STORED_STAMINA, 0,                  \
      .help = "stamina that a hit takes from the victim" },                                        \
    { "knockdown", FIELD_TICKS, AT_BLOW(start, knockdown), 0, MAX_ACTION_TICKS, 0,                 \
      .help = "time on the floor, once the stun is over and the victim has landed" },              \
    { "quick_rise", FIELD_BOOL, AT_BLOW(start, quick_rise), .fallback = true,                      \
      .help = "whether the victim may cut that time short" },                                      \
    { "hits_down", FIELD_BOOL, AT_BLOW(start, hits_down),                                          \
      .help = "whether it reaches a fighter on the floor" },                                       \
    { "juggle", FIELD_INT, AT_BLOW(start, juggle), 0, HUNDRED, 1,                                  \
      .help = "juggle points that it uses on a launched or floored fighter" },                     \
    { "breakable", FIELD_BOOL, AT_BLOW(start, breakable), .fallback = true,                        \
      .help = "false makes a throw a command grab" },                                              \
    { "swaps_sides", FIELD_BOOL, AT_BLOW(start, swaps_sides),                                      \
      .help = "a throw puts its victim behind the thrower" }

/* What a stage's warp and a projectile's pull have in common. */
#define WARP_SHARED_FIELDS                                                                         \
    { "ticks", FIELD_TICKS, AT(Warp, ticks), 1, MAX_ACTION_TICKS, 12,                              \
      .help = "the longest that it lasts" },                                                       \
    { "share", FIELD_HUNDREDTHS, AT(Warp, share), 1, HUNDRED, 30,                                  \
      .help = "share of the distance that it closes each tick" },                                  \
    { "range", FIELD_FIXED, AT(Warp, range), 0, MAX_DISTANCE, FIXED_ONE * 3 / 2,                   \
      .help = "it stops this far from its target's centre" }
/* clang-format on */

/* Gives the blow what its object, which may be NULL, leaves out. */
void hitboxes_finish_blow(const Rules *rules, Blow *blow, const Json *object, Hundredths stamina);

bool hitboxes_check_throw_keys(Loader *loader, const Json *object, const Blow *blow);

/* Sets a box's x and width, so that it touches a usual body whose centre is that far away. */
void hitboxes_reach(Shape *shape, Fixed reach);

typedef struct {
    Ticks commit, hit_frame, reaction;
} PunchTiming;

bool timing_file_time_punch(Loader *loader, const char *id, Hundredths speed, PunchTiming *punch);

/* The stun that timing.json has for a move of that id, or NONE. */
Ticks timing_file_reaction(const Loader *loader, const char *id);

/* What a stage needs to know of its move. */
typedef struct {
    const char *id;
    Hundredths stamina;
    const Behaviour *behaviour;
    const PunchTiming *punch; /* NULL for any other move */
    bool unsure;              /* it has errors, so any of the above may be wrong */
} MoveContext;

extern const Field HITBOX;
extern const Field STAGE;
extern const Field MOVE;
extern const Field PROJECTILE;
extern const Field EXPLOSION;

extern const Field TABLE_FIELDS[];
extern const Field WINDOWS[WINDOW_KIND_COUNT];
extern const Field CANCEL_NAME;

/* A command, and the value that it was read from. */
typedef struct {
    MoveCommand command;
    const Json *value;
} Spelt;

/* Those of one fighter. */
typedef struct {
    Spelt items[MAX_COMMANDS_PER_FIGHTER];
    int count;
} Commands;

/* NULL, or what is wrong with the text. */
const char *commands_parse(const char *text, MoveCommand *command);

/* Adds those of a move's "input", or else of its "button". Returns the first, or NULL. */
const MoveCommand *commands_read(Loader *loader, const Json *object, int32_t index,
                                 const Move *move, Commands *commands);

/* Turns a list of ids and tags into a set of the fighter's moves. */
void windows_read_names(Loader *loader, const Json *list, Window *cancel);

/* Each adds to Rules. */
void commands_load(Loader *loader, Commands *commands, FighterKind *fighter);
void hitboxes_add(Loader *loader, const Json *object, const Hitbox *hitbox);
void hitboxes_load(Loader *loader, const Json *object, const MoveContext *move, const Stage *stage);
void windows_add(Loader *loader, const Json *object, const Window *window);
void windows_load(Loader *loader, const Json *object, WindowKind kind, const MoveContext *move,
                  Ticks length);
void stages_add(Loader *loader, const Json *object, Stage *stage, const char *clip);
void stages_load(Loader *loader, const Json *object, const MoveContext *move);
void table_load(Loader *loader, const Json *table, const MoveContext *context, Move *move);
void moves_load(Loader *loader, FighterKind *fighter);
void projectiles_load(Loader *loader);

/* Orders moves on a lone button by button, ground before air, and form; then the others. */
int moves_rank(const Json *move);

/* Turns a form as the data counts it, or 0 for all, into an index or NONE. */
bool moves_index_form(Loader *loader, const Json *object, const FighterKind *fighter,
                      int32_t *form);

extern const Field BRAIN_FIELDS[];
void enemy_ai_finish(Loader *loader, const Json *ai, FighterKind *fighter);

#endif
