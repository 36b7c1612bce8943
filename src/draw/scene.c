#include "draw/scene.h"

#include "base/rng.h"
#include "draw/widgets.h"

enum {
    FLASH_TICKS = 5,
};

bool scene_has_keys(const Scene *scene)
{
    for (int seat = 0; seat < scene->snapshot->seat_count; seat++)
        if (scene->seats[seat].keys)
            return true;
    return false;
}

static bool scene_has_teams(const Snapshot *snapshot)
{
    for (int seat = 1; seat < snapshot->seat_count && !snapshot->in_level; seat++)
        for (int other = 0; other < seat; other++)
            if (snapshot->fighters[seat].team == snapshot->fighters[other].team)
                return true;
    return false;
}

bool scene_is_flashing(const Scene *scene)
{
    const Snapshot *snapshot = scene->snapshot;
    for (int i = 0; scene->flashes && i < snapshot->cue_count; i++) {
        const Cue *cue = &snapshot->cues[i];
        if (cue->age < FLASH_TICKS && (cue->kind == CUE_PARRY || cue->kind == CUE_KO))
            return true;
    }
    return false;
}

Tag scene_tag(const Snapshot *snapshot, int fighter)
{
    Tag tag = tag_of(fighter, snapshot->seat_count);
    if (fighter < snapshot->seat_count && scene_has_teams(snapshot)) {
        tag.text[2] = ':';
        tag.text[3] = (char)('A' + snapshot->fighters[fighter].team);
    }
    return tag;
}

Colour scene_colour(const Snapshot *snapshot, int fighter)
{
    if (fighter < 0 || fighter >= snapshot->seat_count)
        return widget_team_colour(NONE);
    return widget_team_colour(snapshot->in_level ? fighter : snapshot->fighters[fighter].team);
}

void scene_put_behind(Canvas *canvas, int x, int y, Style style, uint32_t code)
{
    const Cell cell = canvas_get(canvas, x, y);
    const bool empty = cell.code == ' ' && !(cell.style.flags & STYLE_WASH);
    if (empty || cell.style.fg == COLOUR_DARK || (cell.style.flags & (STYLE_DIM | STYLE_PAINT)))
        canvas_put(canvas, x, y, style, code);
}

uint32_t scene_noise(uint32_t seed, int a, int b)
{
    return rng_mix(rng_mix(seed + (uint32_t)a * 0x9e3779b9U) + (uint32_t)b);
}
