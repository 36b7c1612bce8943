#include "view/snapshot.h"

#include "sim/move_rules.h"
#include "sim/projectile_contacts.h"
#include "view/fighter_view.h"
#include "view/level_view.h"

_Static_assert(SNAPSHOT_ENTITIES == MAX_FIGHTERS * POOL_SIZE, "a snapshot holds every projectile");

/* The fighter whose move fired it, and whose art has its sprite. A level may have given that
 * fighter's slot to another since. */
static int32_t snapshot_maker(const Rules *rules, const Projectile *projectile)
{
    int32_t kind = 0;
    while (projectile->move < rules->fighters[kind].first_move ||
           projectile->move >= rules->fighters[kind].first_move + rules->fighters[kind].move_count)
        kind++;
    return kind;
}

static EntityView snapshot_entity(const GameData *data, const Projectile *projectile)
{
    const Rules *rules = &data->rules;
    EntityView view = {
        .owner = projectile->owner,
        .at = projectile->at,
        .velocity = projectile->velocity,
        .facing = projectile->facing,
        .ticks_left = int_max(0, projectile->lifetime - projectile->age),
        .harmful = projectile_is_live(rules, projectile),
        .reflected = projectile->homing != NONE,
    };
    if (projectile->kind == NONE) {
        view.kind = rules->names.explosions[projectile->explosion].id;
        return view;
    }
    const ProjectileKind *kind = &rules->projectiles[projectile->kind];
    const int32_t effect = view.reflected ? rules->guard.effect : kind->effect;
    view.kind = rules->names.projectiles[projectile->kind].id;
    view.radius = kind->radius;
    view.colour = effect == NONE ? COLOUR_WHITE : (Colour)rules->effects[effect].colour;
    view.parriable = !kind->has_blow || kind->blow.parriable;
    view.tethered = kind->pull.ticks != 0;
    view.shot = art_loop(data->art->figures[snapshot_maker(rules, projectile)], ART_SPRITE,
                         rules->names.sprites[projectile->kind], (ArtVariant){ 0 },
                         projectile->resting && !kind->explosive ? 0 : projectile->age);
    return view;
}

static void snapshot_round(const Rules *rules, const World *world, Snapshot *snapshot)
{
    snapshot->tick = world->tick - 1;
    snapshot->phase = (RoundPhase)world->phase;
    snapshot->phase_age = world->tick - world->phase_start;
    snapshot->countdown_ticks = rules->round.countdown_ticks;
    snapshot->round = world->round;
    snapshot->rounds_to_win = world->mode == MODE_MATCH ? rules->round.rounds_to_win : 1;
    snapshot->clock = world->clock;
    snapshot->winner = world->winner;
    snapshot->by_bell = world->clock == 0;
    for (int i = 0; i < MAX_SEATS; i++)
        snapshot->wins[i] = world->wins[i];
    snapshot->left = world->left;
    snapshot->right = world->right;
}

void snapshot_build(const GameData *data, const World *world, const Recent *recent,
                    Snapshot *snapshot)
{
    snapshot_round(&data->rules, world, snapshot);
    level_view_build(&data->rules, world, snapshot);

    snapshot->seat_count = world->seat_count;
    snapshot->fighter_count = world->fighter_count;
    snapshot->entity_count = 0;
    for (int i = 0; i < world->fighter_count; i++) {
        fighter_view_build(data, world, i, &snapshot->fighters[i]);
        for (int j = 0; j < world->fighters[i].projectile_count; j++)
            snapshot->entities[snapshot->entity_count++] =
                snapshot_entity(data, &world->pools[i][j]);
    }

    snapshot->cue_count = 0;
    snapshot->mark_count = 0;
    snapshot->shake = 0;
    if (recent)
        recent_show(recent, &data->rules, snapshot);
}
