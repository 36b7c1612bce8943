/* What the readers of the rules share while they turn the layered tree into Rules. Each reads its
 * part into a draft through a field table, checks the draft as a whole, and adds it. */
#ifndef LOAD_LOADER_H
#define LOAD_LOADER_H

#include "load/layers.h"
#include "load/tables.h"
#include "sim/rules.h"

enum {
    MAX_GROUP = MAX_FIGHTER_FILES
};

/* The members of an object of ids, in an order that does not depend on how they were written. */
typedef struct {
    const Json *members[MAX_GROUP];
    const char *ids[MAX_GROUP + 1];
    int32_t count;
    int32_t first; /* the first one's index in Rules */
} Group;

typedef struct {
    FieldReader reader; /* first, so that a field's `read` can get back to the loader */
    const Tree *tree;
    Rules *rules;
    Problems *problems;

    const Json *timing; /* NULL if it has errors */
    Fixed startup_ratio;
    bool scale_by_punch_speed;

    Group effects;
    const Json *fighter;
    Group moves, projectiles, explosions; /* the current fighter's */
} Loader;

bool loader_read(Loader *loader, const Field fields[], const Json *object, void *draft);

/* A member, or the object itself if it has none: the best place for an error about it. */
const Json *loader_place(const Json *object, const char *key);

/* Its items, or NULL if the member is absent or is not a list. */
const Json *loader_list(const Json *object, const char *key);

/* Whether a value was written by a user, and not shipped. */
bool loader_is_users(const Loader *loader, const Json *value);

/* Of two keys that say the same thing in different ways, the member that was written later: by a
 * later layer, or by a fighter over what it extends. `usual` wins a tie. NULL if neither is there.
 */
const Json *loader_later(const Loader *loader, const Json *object, const char *usual,
                         const char *other);

/* A key that would do nothing is a mistake worth hearing of. False after an error. */
bool loader_forbid(Loader *loader, const Json *object, const char *const keys[],
                   const char *reason);
#define KEYS(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* Takes `amount` more of one of the arrays in Rules. Returns the first index, or NONE if full. */
int32_t loader_claim(Loader *loader, const Json *value, const char *what, int32_t *count,
                     int32_t amount, int32_t limit);

/* Sorts by `rank`, which may be NULL, and then by id. False after an error. */
bool loader_group(Loader *loader, const Json *object, int limit, int (*rank)(const Json *member),
                  Group *group);

/* Sets a label's id, and its name too if it has none. */
void loader_label(Label *label, const char *id);

/* The `read` of each kind of FIELD_REFERENCE. */
bool loader_read_effect(FieldReader *reader, const Field *field, const Json *value, void *base);
bool loader_read_move(FieldReader *reader, const Field *field, const Json *value, void *base);
bool loader_read_projectile(FieldReader *reader, const Field *field, const Json *value, void *base);
bool loader_read_explosion(FieldReader *reader, const Field *field, const Json *value, void *base);

/* The `read` of a value that is loaded later. For a list, the first checks the count. */
bool loader_read_count(FieldReader *reader, const Field *field, const Json *list, void *base);
bool loader_read_later(FieldReader *reader, const Field *field, const Json *value, void *base);

/* Each is in the file that its name starts with. */
void timing_file_load(Loader *loader, const Json *timing);
void timing_file_check_punches(Loader *loader);
void match_file_load(Loader *loader, const Json *match);
void effects_file_load(Loader *loader, const Json *effects);
void fighter_file_load_all(Loader *loader, const Json *fighters);

#endif
