#include "view/pose.h"

#include "sim/windows.h"

enum {
    LATEST_HIT = 63, /* the last bit of PoseCue.later_hits */
};

Progress action_progress(const Fighter *fighter)
{
    switch (fighter->state) {
    case STATE_ATTACK:
    case STATE_HIT:
    case STATE_KNOCKBACK:
    case STATE_KO:
    case STATE_DASH:
    case STATE_LAND:
    case STATE_PRE_JUMP:
    case STATE_THROWN:
    case STATE_THROW_BREAK:
    case STATE_DOWN:
    case STATE_RISE:
        return (Progress){ int_clamp(fighter->frame, 0, fighter->length),
                           int_max(fighter->length, 1) };
    default:
        return (Progress){ 0, 1 };
    }
}

static Activity attack_activity(const Rules *rules, const Fighter *fighter)
{
    if (fighter_is_striking(fighter))
        return ACTIVITY_ACTIVE;
    if (fighter_invincibility(rules, fighter))
        return ACTIVITY_INVINCIBLE;
    if (rules->stages[fighter->stage].armoured || fighter_has_armour_left(rules, fighter))
        return ACTIVITY_ARMOUR;
    return fighter->frame < fighter->strike ? ACTIVITY_STARTUP : ACTIVITY_RECOVERY;
}

static Activity guard_activity(GuardPhase phase)
{
    if (phase == GUARD_PARRYING)
        return ACTIVITY_PARRY;
    return phase == GUARD_RECOVERING ? ACTIVITY_RECOVERY : ACTIVITY_BLOCK;
}

Activity action_activity(const Rules *rules, const Fighter *fighter)
{
    if (fighter->frozen)
        return ACTIVITY_HITSTOP;
    switch (fighter->state) {
    case STATE_ATTACK:
        return attack_activity(rules, fighter);
    case STATE_BLOCK:
        return guard_activity(fighter_guard_phase(rules, fighter));
    case STATE_CHARGE:
        return ACTIVITY_CHARGE;
    case STATE_HIT:
    case STATE_STUNNED:
    case STATE_KNOCKBACK:
        return ACTIVITY_HIT_STUN;
    case STATE_THROWN:
    case STATE_THROW_BREAK:
        return ACTIVITY_THROWN;
    case STATE_DOWN:
    case STATE_RISE:
        return ACTIVITY_FLOORED;
    case STATE_KO:
        return ACTIVITY_DOWN;
    default:
        return fighter->length != 0 ? ACTIVITY_MOVEMENT : ACTIVITY_FREE;
    }
}

uint64_t pose_later_hits(const Rules *rules, int32_t stage)
{
    const Stage *own = &rules->stages[stage];
    uint64_t hits = 0;
    for (int i = 0; i < own->hitbox_count; i++) {
        const Ticks delay = rules->hitboxes[own->first_hitbox + i].first_frame - own->strike;
        if (delay > 0 && delay <= LATEST_HIT)
            hits |= UINT64_C(1) << delay;
    }
    return hits;
}

/* The frame of the first hit after `frame`, or NONE. */
static Ticks pose_next_hit(const PoseCue *cue, Ticks frame)
{
    for (Ticks delay = frame - cue->hit_frame + 1; delay <= LATEST_HIT; delay++)
        if (cue->later_hits >> delay & 1)
            return cue->hit_frame + delay;
    return NONE;
}

/* The wind-up shares the frames before the hit, and each strike with the poses after it shares
 * those up to the next hit, so a strike begins on its hit frame whatever the timing. */
static const ArtPose *pose_of_one_shot(const ArtClip *clip, const PoseCue *cue)
{
    int first = clip->strike;
    Ticks hit = cue->hit_frame;
    if (first == NONE || hit < 0)
        return art_pose_within(clip->poses, clip->pose_count, cue->frame, cue->length);
    if (cue->frame < hit)
        return art_pose_within(clip->poses, first, cue->frame, hit);
    for (int i = first + 1; i < clip->pose_count; i++) {
        const Ticks next = clip->poses[i].strikes ? pose_next_hit(cue, hit) : NONE;
        if (next == NONE)
            continue;
        if (cue->frame < next)
            return art_pose_within(&clip->poses[first], i - first, cue->frame - hit, next - hit);
        first = i;
        hit = next;
    }
    if (cue->frame == hit)
        return &clip->poses[first];
    return art_pose_within(&clip->poses[first], clip->pose_count - first, cue->frame - hit,
                           cue->length - hit);
}

const char *pose_stage_clip(const Rules *rules, const ArtSheet *figure, ArtVariant variant,
                            int32_t move, int32_t stage)
{
    const char *named = rules->names.stage_clips[stage];
    if (art_find(figure, ART_CLIP, named, variant, NULL))
        return named;
    const Stage *own = &rules->stages[stage];
    const int32_t guard =
        own->hitbox_count > 0 ? rules->hitboxes[own->first_hitbox].blow.guard : BLOW_MID;
    if (guard == BLOW_THROW)
        return "throw";
    if (rules->moves[move].freeze > 0)
        return "super";
    if (rules->moves[move].where == WHERE_AIR)
        return "strike_air";
    if (guard == BLOW_LOW)
        return "strike_low";
    if (guard == BLOW_OVERHEAD)
        return "strike_overhead";
    if (rules->moves[move].stance == STANCE_CROUCHING)
        return "strike_crouch";
    return own->hitbox_count > 0 ? "strike" : "cast";
}

ArtShot pose_choose(const ArtSheet *figure, const PoseCue *cue)
{
    const ArtClip *clip = art_find_clip(figure, cue->clip, cue->variant);
    const ArtPose *pose =
        cue->length > 0 ? pose_of_one_shot(clip, cue) : art_loop_pose(clip, cue->tick);
    return (ArtShot){ figure, clip, pose, cue->variant, cue->tick };
}
