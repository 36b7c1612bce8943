/* A fighter's projectiles and explosions, which can set each other off. */
#include "load/fighter_parts.h"

typedef struct {
    ProjectileKind kind;
    Label label;
    char sprite[ID_SIZE];
} ProjectileDraft;

typedef struct {
    ExplosionKind kind;
    Label label;
} ExplosionDraft;

static const Field FORCE_FIELDS[] = {
    { "x", FIELD_FIXED, AT(Point, x), -FIXED_ONE, FIXED_ONE, 0, .help = "forward speed a tick" },
    { "y", FIELD_FIXED, AT(Point, y), -FIXED_ONE, FIXED_ONE, 0, .help = "upward speed a tick" },
    { 0 },
};

static const Field CONTACT_FIELDS[] = { BLOW_FIELDS(0, true), { 0 } };
static const Field PULL_FIELDS[] = { WARP_SHARED_FIELDS, { 0 } };

#define AT_PROJECTILE(member) AT(ProjectileDraft, kind.member)

static const Field PROJECTILE_FIELDS[] = {
    { "name", FIELD_STRING, AT(ProjectileDraft, label.name),
      .help = "its name on screen; the id if absent" },
    { "sprite", FIELD_ID, AT(ProjectileDraft, sprite),
      .help = "its sprite in the art; the id if absent" },
    { "radius", FIELD_FIXED, AT_PROJECTILE(radius), 0, 5 * FIXED_ONE, FIXED_ONE * 3 / 10,
      .help = "its size" },
    { "gravity", FIELD_FIXED, AT_PROJECTILE(gravity), 0, FIXED_ONE, 0,
      .help = "downward speed that it gains each tick" },
    { "force", FIELD_OBJECT, AT_PROJECTILE(force), .fields = FORCE_FIELDS,
      .help = "further speed that it gains each tick" },
    { "lifetime", FIELD_TICKS, AT_PROJECTILE(lifetime), 1, MAX_LIFETIME_TICKS, 120,
      .help = "how long it lasts, which is also an explosive's fuse" },
    { "hitbox", FIELD_OBJECT, AT_PROJECTILE(blow), .fields = CONTACT_FIELDS,
      .help = "what touching a fighter does" },
    { "explosion", FIELD_REFERENCE, AT_PROJECTILE(explosion), .read = loader_read_explosion,
      .help = "one of the fighter's explosions" },
    { "explosive", FIELD_BOOL, AT_PROJECTILE(explosive),
      .help = "explodes on expiry, on terrain unless it bounces, and on a fighter unless it "
              "pierces" },
    { "bounce", FIELD_BOOL, AT_PROJECTILE(bounce),
      .help = "bounces off terrain, and off fighters unless piercing or explosive" },
    { "bounciness", FIELD_HUNDREDTHS, AT_PROJECTILE(bounciness), 0, HUNDRED, 50,
      .help = "share of its speed that a bounce off terrain leaves; at 0 it lands" },
    { "piercing", FIELD_BOOL, AT_PROJECTILE(piercing), .help = "passes through fighters" },
    { "pull", FIELD_OBJECT, AT_PROJECTILE(pull), .fallback = UNCHANGED, .fields = PULL_FIELDS,
      .help = "attaches to a fighter, draws its owner in, and then explodes" },
    { "effect", FIELD_REFERENCE, AT_PROJECTILE(effect), .read = loader_read_effect,
      .help = "gives it its colour and the mark that it leaves" },
    { "clash", FIELD_INT, AT_PROJECTILE(clash), 0, HUNDRED, 0,
      .help = "its strength against an opposing projectile; at 0 they pass each other" },
    { "limit", FIELD_INT, AT_PROJECTILE(limit), 0, POOL_SIZE, 0,
      .help = "a move that fires it cannot start with this many out; 0 for no limit" },
    { 0 },
};

const Field PROJECTILE = { NULL, FIELD_OBJECT, .fields = PROJECTILE_FIELDS };

static const Field CHAINED_FIELDS[] = {
    { "explosion", FIELD_REFERENCE, AT(ChainedExplosion, explosion), .fallback = REQUIRED,
      .read = loader_read_explosion, .help = "the explosion that is set off" },
    { "delay", FIELD_TICKS, AT(ChainedExplosion, delay), 1, MAX_LIFETIME_TICKS, 6,
      .help = "how much later" },
    { "x", FIELD_FIXED, AT(ChainedExplosion, offset.x), -MAX_DISTANCE, MAX_DISTANCE, 0,
      .help = "how far ahead" },
    { "y", FIELD_FIXED, AT(ChainedExplosion, offset.y), -MAX_DISTANCE, MAX_DISTANCE, 0,
      .help = "how far above" },
    { 0 },
};

static const Field CHAINED = { NULL, FIELD_OBJECT, ITEM(ChainedExplosion),
                               .fields = CHAINED_FIELDS };

static const Field RING_FIELDS[] = {
    { "projectile", FIELD_REFERENCE, AT(ExplosionKind, ring_projectile), .fallback = REQUIRED,
      .read = loader_read_projectile, .help = "one of the fighter's projectiles" },
    { "count", FIELD_INT, AT(ExplosionKind, ring_count), 1, MAX_RING, REQUIRED,
      .help = "how many, evenly spaced" },
    { "speed", FIELD_FIXED, AT(ExplosionKind, ring_speed), 0, MAX_SPEED, FIXED_ONE / 5,
      .help = "how fast they leave" },
    { "y", FIELD_FIXED, AT(ExplosionKind, ring_height), -MAX_DISTANCE, MAX_DISTANCE,
      FIXED_ONE * 6 / 10, .help = "how far above the blast they start" },
    { 0 },
};

static const Field EXPLOSION_FIELDS[] = {
    { "name", FIELD_STRING, AT(ExplosionDraft, label.name),
      .help = "its name on screen; the id if absent" },
    { "radius", FIELD_FIXED, AT(ExplosionDraft, kind.radius), FIXED_ONE / 10, MAX_DISTANCE,
      REQUIRED, .help = "damage and knockback fade to nothing at this distance" },
    BLOW_FIELDS(offsetof(ExplosionDraft, kind.blow), false),
    { "launches_owner", FIELD_BOOL, AT(ExplosionDraft, kind.launches_owner),
      .help = "its owner takes the knockback too, with no damage or stun" },
    { "chain", FIELD_LIST, AT(ExplosionDraft, kind.chain), 0, MAX_CHAINED_EXPLOSIONS,
      .item = &CHAINED, .count_offset = offsetof(ExplosionDraft, kind.chain_count),
      .help = "other explosions that it sets off" },
    { "ring", FIELD_OBJECT, AT(ExplosionDraft, kind), .fields = RING_FIELDS,
      .help = "projectiles that it throws out" },
    { 0 },
};

const Field EXPLOSION = { NULL, FIELD_OBJECT, .fields = EXPLOSION_FIELDS };

static bool projectiles_finish_blow(Loader *loader, Blow *blow, const Json *object)
{
    hitboxes_finish_blow(loader->rules, blow, object, 0);
    if (blow->guard == BLOW_THROW)
        return json_error(loader->problems, json_given(object, "guard"),
                          "only a stage's hitbox can be a throw");
    return hitboxes_check_throw_keys(loader, object, blow);
}

static bool projectiles_load_one(Loader *loader, const Json *object, int32_t index)
{
    ProjectileDraft draft = { 0 };
    ProjectileKind *kind = &draft.kind;
    bool ok = loader_read(loader, PROJECTILE_FIELDS, object, &draft);
    const Json *hitbox = json_given(object, "hitbox");
    kind->has_blow = hitbox != NULL;
    ok &= projectiles_finish_blow(loader, &kind->blow, hitbox);
    if (ok && kind->explosive && kind->explosion == NONE)
        ok = json_error(loader->problems, json_given(object, "explosive"),
                        "an explosive projectile needs an \"explosion\"");

    Rules *rules = loader->rules;
    loader_label(&draft.label, object->key);
    rules->projectiles[index] = *kind;
    rules->names.projectiles[index] = draft.label;
    text_clean(rules->names.sprites[index], ID_SIZE, draft.sprite[0] ? draft.sprite : object->key);
    return ok;
}

static bool projectiles_load_explosion(Loader *loader, const Json *object, int32_t index)
{
    ExplosionDraft draft = { 0 };
    bool ok = loader_read(loader, EXPLOSION_FIELDS, object, &draft);
    ok &= projectiles_finish_blow(loader, &draft.kind.blow, object);
    loader_label(&draft.label, object->key);
    loader->rules->explosions[index] = draft.kind;
    loader->rules->names.explosions[index] = draft.label;
    return ok;
}

typedef enum {
    UNSEEN,
    ON_PATH,
    ENDS
} Visit;

/* `link` is the value that sets this explosion off. */
static void projectiles_check_end(Loader *loader, int32_t index, const Json *link, Visit visits[])
{
    if (index == NONE || visits[index] == ENDS)
        return;
    const Json *object = loader->explosions.members[index - loader->explosions.first];
    if (visits[index] == ON_PATH) {
        json_error(loader->problems, link, "this sets off \"%s\" again, so it chains without end",
                   object->key);
        return;
    }
    visits[index] = ON_PATH;
    const ExplosionKind *kind = &loader->rules->explosions[index];
    for (int i = 0; i < kind->chain_count; i++)
        projectiles_check_end(loader, kind->chain[i].explosion,
                              json_get(json_at(json_get(object, "chain"), i), "explosion"), visits);
    if (kind->ring_count > 0)
        projectiles_check_end(loader, loader->rules->projectiles[kind->ring_projectile].explosion,
                              json_find(object, "ring.projectile"), visits);
    visits[index] = ENDS;
}

void projectiles_load(Loader *loader)
{
    const Group *projectiles = &loader->projectiles;
    const Group *explosions = &loader->explosions;
    bool ok = true;
    for (int i = 0; i < projectiles->count; i++)
        ok &= projectiles_load_one(loader, projectiles->members[i], projectiles->first + i);
    for (int i = 0; i < explosions->count; i++)
        ok &= projectiles_load_explosion(loader, explosions->members[i], explosions->first + i);

    Visit visits[MAX_EXPLOSION_KINDS] = { UNSEEN };
    for (int i = 0; ok && i < explosions->count; i++)
        projectiles_check_end(loader, explosions->first + i, explosions->members[i], visits);
}
