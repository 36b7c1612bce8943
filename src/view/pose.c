#include "view/pose.h"

#include "sim/windows.h"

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

/* The wind-up shares the frames before the hit, and the strike with its recovery shares the rest,
 * so the strike begins on the hit frame whatever the timing. */
static const ArtPose *pose_of_one_shot(const ArtClip *clip, const PoseCue *cue)
{
    const int strike = clip->strike;
    const Ticks hit = cue->hit_frame;
    if (strike == NONE || hit < 0)
        return art_pose_within(clip->poses, clip->pose_count, cue->frame, cue->length);
    if (cue->frame < hit)
        return art_pose_within(clip->poses, strike, cue->frame, hit);
    if (cue->frame == hit)
        return &clip->poses[strike];
    return art_pose_within(&clip->poses[strike], clip->pose_count - strike, cue->frame - hit,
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
