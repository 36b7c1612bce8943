/* The parts of a fighter's file. Each function is in the source file that its name starts with. */
#ifndef LOAD_FIGHTER_PARTS_H
#define LOAD_FIGHTER_PARTS_H

#include "load/loader.h"

enum {
    BODY_MIDDLE = FIXED_ONE * 22 / 10, /* the height at which hitboxes and shots start */
    MAX_STORED_STAMINA = MAX_STAMINA * HUNDRED,
    USUAL_RADIUS = FIXED_ONE / 2,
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
      .help = "the effect shown on contact" }

/* What a stage's warp and a projectile's pull have in common. */
#define WARP_SHARED_FIELDS                                                                         \
    { "ticks", FIELD_TICKS, AT(Warp, ticks), 1, MAX_ACTION_TICKS, 12,                              \
      .help = "the longest that it lasts" },                                                       \
    { "share", FIELD_HUNDREDTHS, AT(Warp, share), 1, HUNDRED, 30,                                  \
      .help = "share of the distance that it closes each tick" },                                  \
    { "range", FIELD_FIXED, AT(Warp, range), 0, MAX_DISTANCE, FIXED_ONE * 3 / 2,                   \
      .help = "it stops this far from its target's centre" }
/* clang-format on */

/* Gives the blow its block cost, if its object has none. */
void hitboxes_finish_blow(Blow *blow, const Json *object, Hundredths stamina);

typedef struct {
    Ticks commit, hit_frame, reaction;
} PunchTiming;

bool timing_file_time_punch(Loader *loader, const char *id, Hundredths speed, PunchTiming *punch);

/* What a stage needs to know of its move. */
typedef struct {
    const char *id;
    Hundredths stamina;
    const Behaviour *behaviour;
    const PunchTiming *punch; /* NULL for any other move */
} MoveContext;

extern const Field HITBOX;
extern const Field STAGE;
extern const Field MOVE;
extern const Field PROJECTILE;
extern const Field EXPLOSION;

/* Each adds to Rules. */
void hitboxes_load(Loader *loader, const Json *object, const MoveContext *move, Ticks length);
void stages_load(Loader *loader, const Json *object, const MoveContext *move);
void moves_load(Loader *loader, const FighterKind *fighter);
void projectiles_load(Loader *loader);

/* Orders moves by button, then ground before air, then form. */
int moves_rank(const Json *move);

/* The `read` of a list whose items are loaded later, one by one: it checks only the count. */
bool stages_read_count(FieldReader *reader, const Field *field, const Json *list, void *base);

/* Turns a form as the data counts it, or 0 for all, into an index or NONE. */
bool moves_index_form(Loader *loader, const Json *object, const FighterKind *fighter,
                      int32_t *form);

extern const Field BRAIN_FIELDS[];
void enemy_ai_finish(Loader *loader, const Json *ai, FighterKind *fighter);

#endif
