#include "view/snapshot.h"

#include "base/snapshot.h"
#include "sim/level_party.h"
#include "sim/move_rules.h"
#include "sim/projectile_contacts.h"
#include "sim/world.h"
#include "view/fighter_view.h"

/* The part of a snapshot that shows a level. */

_Static_assert((int)SNAPSHOT_BLOCKS == MAX_BLOCKS && (int)SNAPSHOT_FLAGS == MAX_CHECKPOINTS &&
                   (int)SNAPSHOT_ARENAS == MAX_ARENAS,
               "a snapshot holds a whole level");

static Ticks level_view_age(const World *world, Ticks tick)
{
    return tick == NONE ? NONE : world->tick - 1 - tick;
}

/* An arena's prompt is about its fight, so it shows only while that is on. */
static PromptView level_view_prompt(const Level *level, const LevelNames *names, const World *world)
{
    const Fighter *leader = party_leader(world);
    const int32_t arena = world->course.arena;
    const Fixed cleared = arena > 0 ? level->arenas[arena - 1].right : 0;
    PromptView view = { 0 };
    for (int i = 0; leader && world->phase == PHASE_FIGHT && i < names->prompt_count; i++) {
        const Prompt *prompt = &names->prompts[i];
        bool in_arena = false;
        for (int j = 0; j < level->arena_count; j++)
            in_arena |=
                prompt->at.x > level->arenas[j].left && prompt->at.x < level->arenas[j].right;
        if (in_arena == (world->course.locked != 0) && leader->at.x >= prompt->from &&
            leader->at.x < prompt->until && prompt->at.x > view.at.x && prompt->at.x > cleared)
            view = (PromptView){ prompt->text, prompt->latched[0] ? prompt->latched : prompt->text,
                                 prompt->at };
    }
    return view;
}

static ParryLessonView level_view_lesson(const Rules *rules, const World *world)
{
    const LevelProgress *course = &world->course;
    return (ParryLessonView){
        .asked = course->locked ? level_of(rules, world)->arenas[course->arena].parries : 0,
        .made = course->lesson.parries,
        .window = rules->guard.parry_ticks,
        .verdict = (Verdict)course->lesson.verdict,
        .error = course->lesson.error,
        .age = level_view_age(world, course->lesson.tick),
    };
}

static void level_view_build(const GameData *data, const World *world, Snapshot *snapshot)
{
    const Rules *rules = &data->rules;
    const Backdrops *stages = &data->art->backdrops;
    snapshot->in_level = world->level != NONE;
    snapshot->block_count = 0;
    if (!snapshot->in_level)
        return;
    const Level *level = level_of(rules, world);
    const LevelNames *names = &rules->names.levels[world->level];
    const LevelProgress *course = &world->course;
    LevelView *view = &snapshot->level;
    *view = (LevelView){
        .number = world->level + 1,
        .name = names->name,
        .scenery = names->scenery,
        .stage = stages->own_scenery ? NULL : backdrop_find(stages, names->scenery),
        .colour = (Colour)names->colour,
        .width = level->width,
        .focus = course->focus,
        .ticks = course->tally.ticks,
        .fresh = course->tally.ticks == world->tick,
        .won = world->winner == LEVEL_PLAYERS,
        .flag_count = level->checkpoint_count,
        .flags_passed = course->checkpoint + 1,
        .flag_age = level_view_age(world, course->checkpoint_tick),
        .goal = level->goal,
        .arena_count = level->arena_count,
        .arena = course->arena,
        .locked = course->locked,
        .gate_age = level_view_age(world, course->gate_tick),
        .wave = course->wave,
        .wave_count = course->locked ? level->arenas[course->arena].wave_count : 0,
        .arrival_ticks = rules->campaign.arrival_ticks,
        .lesson = level_view_lesson(rules, world),
        .prompt = level_view_prompt(level, names, world),
        .props = names->props,
        .prop_count = names->prop_count,
    };
    for (int i = 0; i < level->checkpoint_count; i++)
        view->flags[i] = level->checkpoints[i];
    for (int i = 0; i < level->arena_count; i++)
        view->arenas[i] = (ArenaView){ level->arenas[i].left, level->arenas[i].right };
    snapshot->block_count = level->block_count;
    for (int i = 0; i < level->block_count; i++)
        snapshot->blocks[i] = (BlockView){ level->blocks[i].box, (BlockKind)level->blocks[i].kind };
}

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
    const ArtSheet *figure = data->art->figures[snapshot_maker(rules, projectile)];
    const Ticks age = projectile->resting && !kind->explosive ? 0 : projectile->age;
    view.shot = art_loop(figure, ART_SPRITE, rules->names.sprites[projectile->kind],
                         (ArtVariant){ 0 }, age);
    if (!view.shot.pose)
        view.shot = art_loop(figure, ART_SPRITE, ART_PLAIN_SPRITE, (ArtVariant){ 0 }, age);
    return view;
}

static void snapshot_round(const Rules *rules, const World *world, Snapshot *snapshot)
{
    snapshot->tick = world->tick - 1;
    snapshot->freeze = world->freeze;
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

void snapshot_build_bare(const GameData *data, const World *world, Snapshot *snapshot)
{
    snapshot_round(&data->rules, world, snapshot);
    level_view_build(data, world, snapshot);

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
}

void snapshot_build(const GameData *data, const World *world, const Recent *recent,
                    Snapshot *snapshot)
{
    snapshot_build_bare(data, world, snapshot);
    for (int i = 0; i < world->fighter_count; i++) {
        if (snapshot->fighters[i].present)
            fighter_view_add_moves(&data->rules, world, &world->fighters[i],
                                   &snapshot->fighters[i]);
    }
    if (recent)
        recent_show(recent, &data->rules, snapshot);
}
