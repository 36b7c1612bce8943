#include "view/pose.h"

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

ArtShot pose_choose(const ArtSheet *figure, const PoseCue *cue)
{
    ArtShot shot = art_loop(figure, ART_CLIP, cue->clip, cue->variant, cue->tick);
    if (shot.clip && cue->length > 0)
        shot.pose = pose_of_one_shot(shot.clip, cue);
    return shot;
}
