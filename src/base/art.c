#include "base/art.h"

#include <stdio.h>
#include <string.h>

const char *const CLIP_NAMES[CLIP_COUNT] = {
    "idle",          "walk",    "walk_back", "run",         "block",
    "crouch",        "stunned", "dance",     "fall",        "charge",
    "block_low",     "hit",     "ko",        "jump",        "double_jump",
    "land",          "dash",    "knockback", "knockdown",   "block_hit",
    "block_low_hit", "hit_low", "pre_jump",  "back_dash",   "launched",
    "down",          "rise",    "thrown",    "throw_break", "parry",
    "guard_recover",
};

const char ART_PLAIN_SPRITE[] = "plain_shot";

/* Every clip that the first art files did not know, and the older one that stands in for it. */
static const struct {
    const char *clip, *older;
} FALLBACKS[] = {
    { "pre_jump", "land" },
    { "back_dash", "dash" },
    { "block_low", "crouch" },
    { "block_low_hit", "block_low" },
    { "hit_low", "hit" },
    { "launched", "knockback" },
    { "thrown", "hit" },
    { "throw_break", "block_hit" },
    { "down", "knockdown" },
    { "rise", "crouch" },
    { "strike_crouch", "strike" },
    { "strike_low", "strike_crouch" },
    { "strike_overhead", "strike" },
    { "strike_air", "strike" },
    { "throw", "strike" },
    { "cast", "strike" },
    { "super", "strike" },
};

/* Higher is better and NONE is unusable. A form or mood must match; a phase or twin carries on
 * until a later one replaces it. */
static int art_fit(const ArtClip *clip, ArtVariant wanted, const char *mood)
{
    const ArtVariant offered = clip->variant;
    const bool by_mood = clip->kind == ART_PART && clip->mood[0];
    if ((offered.form != 0 && offered.form != wanted.form) || offered.phase > wanted.phase ||
        offered.twin > wanted.twin || (offered.size != 0 && offered.size != wanted.size) ||
        (by_mood && strcmp(clip->mood, mood) != 0))
        return NONE;
    return (by_mood ? 1 << 24 : 0) + (offered.form << 16) + (offered.phase << 8) + offered.twin;
}

/* A user's format 1 clip for a whole family beats a shipped clip for one of it, which came later.
 */
static bool art_outranks(const ArtClip *clip, const ArtClip *nearer)
{
    return nearer && clip->kind == ART_CLIP && nearer->sheet->shipped && !clip->sheet->shipped &&
           clip->sheet->role == SHEET_FIGHTER && clip->sheet->format < nearer->sheet->format;
}

static const ArtClip *art_find_entry(const ArtSheet *figure, ArtKind kind, const char *name,
                                     ArtVariant variant, const char *mood)
{
    const ArtClip *best = NULL;
    int best_fit = NONE;
    const size_t bucket = art_bucket(name);
    for (const ArtSheet *sheet = figure; sheet; sheet = sheet->under) {
        for (const ArtClip *clip = sheet->buckets[bucket]; clip; clip = clip->next_in_bucket) {
            if (clip->kind != kind || strcmp(clip->name, name) != 0)
                continue;
            const int fit = art_fit(clip, variant, mood);
            /* A redrawn size replaces only its own file's drawing, never a nearer file's. */
            const bool redrawn = best && best->sheet == sheet && clip->variant.size != 0;
            if (fit > best_fit || (fit == best_fit && (redrawn || art_outranks(clip, best)))) {
                best = clip;
                best_fit = fit;
            }
        }
    }
    return best;
}

const ArtClip *art_find(const ArtSheet *figure, ArtKind kind, const char *name, ArtVariant variant,
                        const char *mood)
{
    for (int depth = 0; depth <= ART_MAX_NESTING; depth++) {
        const ArtClip *clip = art_find_entry(figure, kind, name, variant, mood ? mood : "");
        if (!clip || !clip->same_as[0])
            return clip;
        name = clip->same_as;
    }
    return NULL;
}

static const char *art_older_clip(const char *name)
{
    for (int i = 0; i < COUNT_OF(FALLBACKS); i++)
        if (FALLBACKS[i].clip[0] == name[0] && strcmp(FALLBACKS[i].clip, name) == 0)
            return FALLBACKS[i].older;
    return NULL;
}

/* Whether a clip is built on a torso or legs that the stock clips would match. */
static bool art_has_stock_build(const ArtSheet *figure, const ArtClip *clip)
{
    const ArtPose *pose = clip->poses;
    for (int i = 0; i < pose->width * pose->height; i++) {
        const char *name = art_marker(clip, pose->cells[i]);
        const ArtClip *part = name ? art_find(figure, ART_PART, name, clip->variant, NULL) : NULL;
        if (part && part->depth == DEPTH_UNDER)
            return true;
    }
    return false;
}

/* The first blow in the nearest file that draws one. */
static const ArtClip *art_own_strike(const ArtSheet *figure, ArtVariant variant)
{
    for (const ArtSheet *sheet = figure; sheet && sheet->role == SHEET_FIGHTER;
         sheet = sheet->under)
        for (const ArtClip *clip = sheet->clips; clip; clip = clip->next)
            if (clip->kind == ART_CLIP && clip->pose_count > 0 && clip->strike != NONE)
                return art_find(figure, ART_CLIP, clip->name, variant, NULL);
    return NULL;
}

const ArtClip *art_find_clip(const ArtSheet *figure, const char *name, ArtVariant variant)
{
    const ArtClip *found = art_find(figure, ART_CLIP, name, variant, NULL);
    /* A figure that is drawn another way would turn into the stock body for the length of a stock
     * clip, so an older clip of its own suits it better. */
    while (name && (!found || found->sheet->role == SHEET_STOCK)) {
        const bool any_blow = strcmp(name, "strike") == 0;
        name = art_older_clip(name);
        const ArtClip *older = name ? art_find(figure, ART_CLIP, name, variant, NULL) : NULL;
        older = any_blow ? art_own_strike(figure, variant) : older;
        if (!found ||
            (older && older->sheet->role != SHEET_STOCK && !art_has_stock_build(figure, older)))
            found = older;
    }
    return found ? found : art_find(figure, ART_CLIP, CLIP_NAMES[CLIP_IDLE], variant, NULL);
}

static int art_holds(const ArtPose *poses, int count)
{
    int holds = 0;
    for (int i = 0; i < count; i++)
        holds += poses[i].hold;
    return holds;
}

const ArtPose *art_pose_within(const ArtPose *poses, int count, Ticks elapsed, Ticks span)
{
    if (elapsed >= span)
        return &poses[count - 1];
    int hold = elapsed > 0 ? int_scale(art_holds(poses, count), elapsed, span) : 0;
    while (hold >= poses->hold)
        hold -= poses++->hold;
    return poses;
}

Ticks art_loop_ticks(const ArtClip *clip)
{
    return art_holds(clip->poses, clip->pose_count) * clip->pose_ticks;
}

const ArtPose *art_loop_pose(const ArtClip *clip, Ticks tick)
{
    const Ticks period = int_max(art_loop_ticks(clip), 1);
    return art_pose_within(clip->poses, clip->pose_count, (tick % period + period) % period,
                           period);
}

ArtShot art_loop(const ArtSheet *figure, ArtKind kind, const char *name, ArtVariant variant,
                 Ticks tick)
{
    const ArtClip *clip = art_find(figure, kind, name, variant, NULL);
    return (ArtShot){ figure, clip, clip ? art_loop_pose(clip, tick) : NULL, variant, tick };
}

const char *art_marker(const ArtClip *clip, ArtCell cell)
{
    return clip->sheet->marks[(unsigned char)cell.glyph];
}

void art_shot_name(const ArtShot *shot, char name[POSE_NAME_SIZE])
{
    name[0] = '\0';
    _Static_assert(POSE_NAME_SIZE >= sizeof shot->clip->name + sizeof shot->pose->name,
                   "both names fit");
    if (shot->pose)
        stpcpy(stpcpy(stpcpy(name, shot->clip->name), "."), shot->pose->name);
}
