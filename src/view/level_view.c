#include "view/level_view.h"

#include "sim/level_party.h"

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

void level_view_build(const Rules *rules, const World *world, Snapshot *snapshot)
{
    snapshot->in_level = world->level != NONE;
    snapshot->block_count = 0;
    if (!snapshot->in_level)
        return;
    const Level *level = level_of(rules, world);
    const LevelNames *names = &rules->names.levels[world->level];
    const Course *course = &world->course;
    LevelView *view = &snapshot->level;
    *view = (LevelView){
        .number = world->level + 1,
        .name = names->name,
        .scenery = names->scenery,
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
