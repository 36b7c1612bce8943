/* Every move of the shipped tournament is drawn, and its blow is seen to land. */
#include "draw/spacing.h"
#include "measure/frames.h"
#include "support/frozen.h"
#include "support/test.h"
#include "view/snapshot.h"

#include <stdlib.h>
#include <string.h>

static const char *const FIGHTERS[] = { "dragon",  "tiger",  "phoenix",  "viper",
                                        "crane",   "monkey", "tortoise", "bull",
                                        "leopard", "sapper", "wrecker",  "blade" };
static const ArtVariant PLAIN_VARIANT = { 0 };

static void check_stage(const GameData *data, int fighter, int32_t move, int32_t stage)
{
    const Rules *rules = &data->rules;
    const ArtSheet *figure = data->art->figures[fighter];
    const Stage *own = &rules->stages[stage];
    const char *name = rules->names.stage_clips[stage];
    const ArtClip *clip = art_find(figure, ART_CLIP, name, PLAIN_VARIANT, NULL);
    ck_assert_msg(clip, "%s has no clip %s", figure->path, name);
    if (strstr(rules->names.tags[move], "special") || rules->moves[move].cost > 0)
        ck_assert_msg(clip->sheet == figure, "%s borrows %s", figure->path, name);
    ck_assert_msg(own->hitbox_count == 0 || clip->strike != NONE, "%s never strikes", name);
    for (int i = 0; i < own->shot_count; i++) {
        const char *sprite = rules->names.sprites[rules->shots[own->first_shot + i].projectile];
        ck_assert_msg(art_find(figure, ART_SPRITE, sprite, PLAIN_VARIANT, NULL),
                      "%s has no sprite %s", figure->path, sprite);
    }
}

SLOW_TEST(every_tournament_move_has_a_clip_and_no_special_or_super_shares_one)
{
    const GameData *data = shipped_data("tournament");
    for (int i = 0; i < COUNT_OF(FIGHTERS); i++) {
        const int fighter = frozen_fighter(data, FIGHTERS[i]);
        const FighterKind *kind = &data->rules.fighters[fighter];
        ck_assert_int_gt(kind->move_count, 10);
        for (int index = kind->first_move; index < kind->first_move + kind->move_count; index++) {
            const Move *move = &data->rules.moves[index];
            for (int stage = 0; stage < move->stage_count; stage++)
                check_stage(data, fighter, index, move->first_stage + stage);
            for (int stage = 0; stage < move->charged_stage_count; stage++)
                check_stage(data, fighter, index, move->first_charged_stage + stage);
        }
    }
}

/* The columns between the blow and its victim, or NONE if the pose is no strike that has met it. */
static int gap_at_contact(const GameData *data, const World *world, Snapshot *snapshot)
{
    snapshot_build(data, world, NULL, snapshot);
    snapshot->cues[snapshot->cue_count++] = (Cue){ .kind = CUE_HIT, .by = 0, .to = 1 };
    const Scene scene = { .snapshot = snapshot,
                          .camera = camera_frame((Area){ 0, 0, 80, 19 }, snapshot) };
    Actor actors[MAX_FIGHTERS];
    spacing_place(&scene, actors);
    const int gap = actor_gap(&actors[0], ROLE_BLOW, &actors[1], ROLE_FIGURE);
    const bool met = actors[0].victim != NONE;
    spacing_free(actors);
    return met ? int_max(gap, 0) : NONE;
}

/* Returns the contacts that it checked. Shots and flames are not part of a pose, and have none. */
static int check_contacts(const GameData *data, const Probe *probe, Text *faults)
{
    static Rig rig;
    static Snapshot snapshot;
    int checked = 0;
    probe_start(&rig, &data->rules, probe);
    const int contacts = probe_finish(&rig)->contacts;
    probe_start(&rig, &data->rules, probe);
    for (Ticks tick = 0, seen = 0; seen < contacts; tick++) {
        probe_run_to(&rig, tick);
        if (rig.result.contacts == seen)
            continue;
        seen = rig.result.contacts;
        const int gap = gap_at_contact(data, &rig.world, &snapshot);
        const FighterView *attacker = &snapshot.fighters[0];
        if (attacker->reach <= 0 || attacker->hitbox_count == 0)
            continue;
        checked++;
        if (gap == NONE || gap > 1)
            text_printf(faults, "%s.%s on %s from %d: %d; ", attacker->shot.clip->name,
                        attacker->shot.pose->name, snapshot.fighters[1].id, probe->distance, gap);
    }
    return checked;
}

SLOW_TEST_EACH(every_hit_shows_a_strike_that_touches_from_near_and_far, COUNT_OF(FIGHTERS))
{
    const GameData *data = shipped_data("tournament");
    FrameData *frames =
        frames_against(&data->rules, frozen_fighter(data, FIGHTERS[row]),
                       frozen_fighter(data, FIGHTERS[(row + 5) % COUNT_OF(FIGHTERS)]));
    Text faults = { 0 };
    int checked = 0;
    for (const FrameRow *way = frames->rows; way < frames->rows + frames->count; way++) {
        Probe probe = way->probe;
        if (way->hits == 0)
            continue;
        checked += check_contacts(data, &probe, &faults);
        probe.distance = way->reach;
        checked += check_contacts(data, &probe, &faults);
    }
    free(frames);
    ck_assert_msg(text_string(&faults)[0] == '\0', "%s: %s", FIGHTERS[row], text_string(&faults));
    ck_assert_int_ge(checked, 12);
    text_free(&faults);
}
