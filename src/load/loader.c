#include "load/loader.h"

#include "base/names.h"

#include <string.h>

const Json *loader_place(const Json *object, const char *key)
{
    const Json *member = json_given(object, key);
    return member ? member : object;
}

const Json *loader_list(const Json *object, const char *key)
{
    const Json *list = json_given(object, key);
    return list && list->type == JSON_ARRAY ? list : NULL;
}

bool loader_is_users(const Loader *loader, const Json *value)
{
    const Source *source = tree_source(loader->tree, value);
    return !source || (source->layer != LAYER_SHIPPED && source->layer != LAYER_RULES);
}

/* When any part of a value of the current fighter was last written; higher is later. */
static int loader_lateness(const Loader *loader, const Json *value)
{
    const Source *source = tree_source(loader->tree, value);
    char mount[SOURCE_NAME_SIZE];
    if (!source || !tree_mount(source, mount))
        return INT32_MAX; /* a --set */
    int lateness = (int)source->layer;
    const Json *fighter = loader->fighter;
    while (fighter && !names_equal(mount + strlen("fighters."), fighter->key)) {
        char parent[ID_SIZE];
        const Json *extends = json_given(fighter, "extends");
        fighter = extends && json_id(extends, parent, loader->problems)
                      ? json_given(fighter->parent, parent)
                      : NULL;
        lateness -= LAYER_COUNT;
    }
    JSON_EACH (child, value)
        lateness = int_max(lateness, loader_lateness(loader, child));
    return lateness;
}

const Json *loader_later(const Loader *loader, const Json *object, const char *usual,
                         const char *other)
{
    const Json *first = json_given(object, usual);
    const Json *second = json_given(object, other);
    if (!first || !second)
        return first ? first : second;
    return loader_lateness(loader, second) > loader_lateness(loader, first) ? second : first;
}

bool loader_forbid(Loader *loader, const Json *object, const char *const keys[], const char *reason)
{
    bool ok = true;
    JSON_EACH (member, object) {
        if (member->type != JSON_NULL && names_find(keys, member->key) != NONE)
            ok = json_error(loader->problems, member, "%s", reason);
    }
    return ok;
}

bool loader_read(Loader *loader, const Field fields[], const Json *object, void *draft)
{
    return fields_read_with(&loader->reader, fields, object, draft);
}

int32_t loader_claim(Loader *loader, const Json *value, const char *what, int32_t *count,
                     int32_t amount, int32_t limit)
{
    if (*count + amount > limit) {
        json_error(loader->problems, value, "over the limit of %d %s for all fighters together",
                   limit, what);
        return NONE;
    }
    *count += amount;
    return *count - amount;
}

bool loader_group(Loader *loader, const Json *object, int limit, int (*rank)(const Json *member),
                  Group *group)
{
    int ranks[MAX_GROUP];
    char id[ID_SIZE];
    *group = (Group){ 0 };
    if (!object)
        return true;
    if (!json_expect(object, JSON_OBJECT, loader->problems))
        return false;
    JSON_EACH (member, object) {
        if (member->type == JSON_NULL)
            continue;
        if (!json_key_id(member, id, loader->problems))
            return false;
        if (group->count == limit)
            return json_error(loader->problems, member, "over the limit of %d %s", limit,
                              object->key);
        const int own = rank ? rank(member) : 0;
        int at = group->count++;
        for (; at > 0; at--) {
            if (ranks[at - 1] < own ||
                (ranks[at - 1] == own && strcmp(group->ids[at - 1], member->key) < 0))
                break;
            ranks[at] = ranks[at - 1];
            group->ids[at] = group->ids[at - 1];
            group->members[at] = group->members[at - 1];
        }
        ranks[at] = own;
        group->ids[at] = member->key;
        group->members[at] = member;
    }
    return true;
}

void loader_label(Label *label, const char *id)
{
    text_clean(label->id, sizeof label->id, id);
    if (label->name[0] == '\0')
        text_clean(label->name, sizeof label->name, id);
}

static bool loader_refer(FieldReader *reader, const Group *group, const char *what,
                         const Field *field, const Json *value, void *base)
{
    char id[ID_SIZE];
    char hint[NAMES_HINT_SIZE];
    if (!json_id(value, id, reader->problems))
        return false;
    const int index = names_find(group->ids, id);
    if (index == NONE)
        return json_error(reader->problems, value, "unknown %s \"%s\"; %s", what, id,
                          names_hint(group->ids, id, hint));
    field_store(field, base, group->first + index);
    return true;
}

bool loader_read_effect(FieldReader *reader, const Field *field, const Json *value, void *base)
{
    return loader_refer(reader, &((Loader *)reader)->effects, "effect", field, value, base);
}

bool loader_read_move(FieldReader *reader, const Field *field, const Json *value, void *base)
{
    return loader_refer(reader, &((Loader *)reader)->moves, "move", field, value, base);
}

bool loader_read_projectile(FieldReader *reader, const Field *field, const Json *value, void *base)
{
    return loader_refer(reader, &((Loader *)reader)->projectiles, "projectile", field, value, base);
}

bool loader_read_explosion(FieldReader *reader, const Field *field, const Json *value, void *base)
{
    return loader_refer(reader, &((Loader *)reader)->explosions, "explosion", field, value, base);
}

bool loader_read_count(FieldReader *reader, const Field *field, const Json *list, void *base)
{
    static const Field UNREAD = { NULL, FIELD_OTHER, NOT_STORED, .help = "" };
    Field counted = *field;
    counted.item = &UNREAD;
    return field_read(reader, &counted, list, base);
}

bool loader_read_later(FieldReader *reader, const Field *field, const Json *value, void *base)
{
    (void)reader, (void)field, (void)value, (void)base;
    return true;
}
