#include "draw/scene.h"

#include "base/rng.h"
#include "draw/widgets.h"

#include <stdio.h>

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

ArtShot scene_sketch(const Scene *scene, const char *layer)
{
    if (!scene->scenery)
        return (ArtShot){ 0 };
    const char *sketch = scene->stage ? scene->stage->sketch : "ring";
    char name[POSE_NAME_SIZE];
    snprintf(name, sizeof name, "%s_%s",
             scene->snapshot->in_level ? scene->snapshot->level.scenery : sketch, layer);
    return art_loop(scene->scenery, ART_SPRITE, name, (ArtVariant){ 0 }, scene->snapshot->tick);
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

bool scene_meets_face(const Scene *scene, Area area)
{
    for (int i = 0; i < scene->snapshot->fighter_count; i++) {
        const Area face = scene->spots[i].face;
        if (face.width > 0 && face.x < area.x + area.width && area.x < face.x + face.width &&
            face.y < area.y + area.height && area.y < face.y + face.height)
            return true;
    }
    return false;
}

/* A figure is an outline, and pixels in the blanks inside it would hide its pose. */
static bool scene_meets_trunk(const Scene *scene, int x, int y)
{
    for (int i = 0; i < scene->snapshot->fighter_count; i++) {
        const Spot *spot = &scene->spots[i];
        const int middle = spot->face.width > 0 ? spot->face.x + spot->face.width / 2 : spot->x;
        if (y >= spot->area.y && y < spot->area.y + spot->area.height &&
            int_abs(x - middle) < 2 * (int)scene->camera.scale)
            return true;
    }
    return false;
}

static bool scene_is_backdrop(Cell cell)
{
    const bool empty =
        cell.code == ' ' && cell.style.bg == COLOUR_DEFAULT && !(cell.style.flags & STYLE_REVERSE);
    return empty || cell.style.fg == COLOUR_DARK || (cell.style.flags & (STYLE_DIM | STYLE_PAINT));
}

void scene_put_behind(Canvas *canvas, int x, int y, Style style, uint32_t code)
{
    if (scene_is_backdrop(canvas_get(canvas, x, y)))
        canvas_put(canvas, x, y, style, code);
}

bool scene_is_open(const Canvas *canvas, const Scene *scene, int x, int y)
{
    const bool above_floor = scene->snapshot->in_level || y <= scene->camera.ground_row;
    return scene_is_backdrop(canvas_get(canvas, x, y)) && above_floor &&
           !scene_meets_trunk(scene, x, y) && !scene_meets_face(scene, (Area){ x, y, 1, 1 });
}

uint32_t scene_noise(uint32_t seed, int a, int b)
{
    return rng_mix(rng_mix(seed + (uint32_t)a * 0x9e3779b9U) + (uint32_t)b);
}

const Backdrop *scene_painted(const Canvas *canvas, const Scene *scene)
{
    const Snapshot *snapshot = scene->snapshot;
    const Backdrop *stage = snapshot->in_level ? snapshot->level.stage : scene->stage;
    return canvas->rich && scene->scenery && stage && stage->layers ? stage : NULL;
}
