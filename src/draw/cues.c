#include "draw/cues.h"

#include "draw/bursts.h"
#include "draw/lettering.h"
#include "draw/stage.h"
#include "draw/widgets.h"

#include <stdio.h>

enum {
    WORD_TICKS = 40,
    LABEL_SIZE = NAME_SIZE + 64,
    LABEL_LANES = 8,
    COMBO_WIDTH = 17,
};

typedef enum {
    OWNER_BY,
    OWNER_TO
} Owner;

typedef enum {
    AT_CONTACT, /* where the blow landed; the newest such cue between two fighters is the only one
                 */
    AT_OWNER,
    AT_EVENT,
} Anchor;

typedef struct {
    const char *word;  /* or NULL */
    const char *sides; /* what stands before and after it */
    Colour colour;
    Burst burst;
    Owner owner;
    Anchor anchor;
} CueLook;

static const CueLook LOOKS[CUE_KIND_COUNT] = {
    [CUE_HIT] = { "HIT", "**", COLOUR_YELLOW, BURST_STAR, OWNER_BY, AT_CONTACT },
    [CUE_BLOCK] = { "BLOCK", "[]", COLOUR_CYAN, BURST_SHIELD, OWNER_TO, AT_CONTACT },
    [CUE_PARRY] = { "PARRY", "()", COLOUR_GREEN, BURST_DIAMOND, OWNER_TO, AT_CONTACT },
    [CUE_GUARD_BREAK] = { "GUARD BROKEN", "\\/", COLOUR_ORANGE, BURST_SHARDS, OWNER_TO,
                          AT_CONTACT },
    [CUE_GRAB] = { "GRAB", "><", COLOUR_PURPLE, BURST_JAWS, OWNER_BY, AT_CONTACT },
    [CUE_THROW_BREAK] = { "THROW BREAK", "<>", COLOUR_GREEN, BURST_SHARDS, OWNER_TO, AT_CONTACT },
    [CUE_CAUGHT] = { "CAUGHT IT", "()", COLOUR_PINK, BURST_DIAMOND, OWNER_TO, AT_CONTACT },
    [CUE_KO] = { "KNOCKED OUT", "##", COLOUR_RED, BURST_NONE, OWNER_TO, AT_OWNER },
    [CUE_TIRED] = { "no stamina", "", COLOUR_GREY, BURST_NONE, OWNER_BY, AT_OWNER },
    [CUE_HEAL] = { "HEAL", "++", COLOUR_GREEN, BURST_NONE, OWNER_TO, AT_OWNER },
    [CUE_ENHANCED] = { "POWER UP!", "", COLOUR_YELLOW, BURST_TWINKLE, OWNER_TO, AT_OWNER },
    [CUE_STAGGER] = { "STAGGERED!", "", COLOUR_YELLOW, BURST_NONE, OWNER_TO, AT_OWNER },
    [CUE_CANCEL] = { "CANCEL", ">>", COLOUR_WHITE, BURST_NONE, OWNER_BY, AT_OWNER },
    [CUE_REVERSAL] = { "REVERSAL", "^^", COLOUR_ORANGE, BURST_TWINKLE, OWNER_BY, AT_OWNER },
    [CUE_EVADED] = { "INVINCIBLE", "~~", COLOUR_WHITE, BURST_TWINKLE, OWNER_TO, AT_OWNER },
    [CUE_QUICK_RISE] = { "quick rise", "", COLOUR_GREY, BURST_NONE, OWNER_TO, AT_OWNER },
    [CUE_SUPER] = { NULL, "", COLOUR_CYAN, BURST_SHOCK, OWNER_BY, AT_OWNER },
    [CUE_CLASH] = { "CLASH", "><", COLOUR_WHITE, BURST_CROSS, OWNER_BY, AT_EVENT },
    [CUE_KNOCKDOWN] = { NULL, "", COLOUR_TAN, BURST_DUST, OWNER_TO, AT_EVENT },
    [CUE_PHASE] = { NULL, "", COLOUR_PURPLE, BURST_SHOCK, OWNER_TO, AT_EVENT },
    [CUE_PUFF] = { NULL, "", COLOUR_DEFAULT, BURST_DUST, OWNER_BY, AT_EVENT },
    [CUE_COMBO] = { NULL, "", COLOUR_DEFAULT, BURST_NONE, OWNER_BY, AT_EVENT },
    [CUE_BLAST] = { NULL, "", COLOUR_DEFAULT, BURST_NONE, OWNER_BY, AT_EVENT },
};

/* The first of a hit's traits that has a colour gives it its look. The others add their word. */
static const CueLook TRAITS[TRAIT_COUNT] = {
    [TRAIT_ARMOURED] = { "ARMOUR", "==", COLOUR_TAN, BURST_PLATE, OWNER_TO, AT_CONTACT },
    [TRAIT_COUNTER] = { "COUNTER", "XX", COLOUR_PINK, BURST_CROSS, OWNER_BY, AT_CONTACT },
    [TRAIT_PUNISH] = { "PUNISH", "!!", COLOUR_ORANGE, BURST_STAR, OWNER_BY, AT_CONTACT },
    [TRAIT_THROW] = { "THROW", "><", COLOUR_PURPLE, BURST_JAWS, OWNER_BY, AT_CONTACT },
    [TRAIT_CROSS_UP] = { .word = "CROSS-UP" },
    [TRAIT_LOW] = { .word = "▼LOW" },
    [TRAIT_OVERHEAD] = { .word = "▲OVERHEAD" },
    [TRAIT_JUGGLE] = { .word = "JUGGLE" },
    [TRAIT_ENHANCED] = { .word = "POWER" },
};

/* The labels drawn so far, so that later ones can step out of their way. */
typedef struct {
    Area taken[SNAPSHOT_CUES];
    int count;
} Labels;

static CueLook cues_look(const Cue *cue)
{
    CueLook look = LOOKS[cue->kind];
    for (Trait trait = TRAIT_COUNT; cue->kind == CUE_HIT && trait-- > 0;)
        if (cue->traits[trait] && TRAITS[trait].colour != COLOUR_DEFAULT)
            look = TRAITS[trait];
    if (cue->traits[TRAIT_LETHAL])
        look.burst = BURST_SHOCK;
    if (look.colour == COLOUR_DEFAULT)
        look.colour = cue->colour;
    return look;
}

static bool cues_is_present(const Snapshot *snapshot, int fighter)
{
    return fighter >= 0 && fighter < snapshot->fighter_count && snapshot->fighters[fighter].present;
}

static int cues_owner(const Cue *cue, const CueLook *look)
{
    return look->owner == OWNER_TO ? cue->to : cue->by;
}

/* Stale news would be read as this moment's. Blows that trade are of one age, and both stay. */
static bool cues_is_outdated(const Snapshot *snapshot, int index)
{
    const Cue *cue = &snapshot->cues[index];
    const Anchor anchor = LOOKS[cue->kind].anchor;
    for (int i = index + 1; i < snapshot->cue_count; i++) {
        const Cue *newer = &snapshot->cues[i];
        const bool answered = newer->to == cue->by && newer->age < cue->age;
        if (anchor == AT_CONTACT && LOOKS[newer->kind].anchor == AT_CONTACT &&
            (newer->to == cue->to || answered))
            return true;
        const bool same = anchor == AT_OWNER ? newer->by == cue->by && newer->to == cue->to
                                             : cue->kind == CUE_CLASH && newer->age == cue->age;
        if (newer->kind == cue->kind && same)
            return true;
    }
    return false;
}

/* A guard break names only its victim, so its attacker is that of the block just before it. */
static const Cue *cues_blow(const Snapshot *snapshot, const Cue *cue)
{
    for (const Cue *blow = snapshot->cues; cue->by == NONE && blow < cue; blow++)
        if (blow->kind == CUE_BLOCK && blow->to == cue->to && blow->age == cue->age)
            return blow;
    return cue;
}

/* Figures may be drawn apart from their true places, so a contact follows its victim's. */
static void cues_place_contact(const Scene *scene, const Cue *blow, BurstShot *shot)
{
    const Snapshot *snapshot = scene->snapshot;
    shot->y = camera_row(&scene->camera, blow->at.y);
    if (!cues_is_present(snapshot, blow->to) || !cues_is_present(snapshot, blow->by))
        return;
    const Spot *victim = &scene->spots[blow->to];
    const Spot *attacker = &scene->spots[blow->by];
    const int body = (int)scene->camera.scale * 2;
    shot->facing = victim->x < attacker->x ? -1 : 1;
    shot->x = victim->x - shot->facing * body;
    if (attacker->striking && int_abs(attacker->blow_x - victim->x) <= 2 * body) {
        shot->x = attacker->blow_x - shot->facing;
        shot->y = attacker->blow_y;
    }
}

static void cues_draw_burst(Canvas *canvas, const Scene *scene, const Cue *cue)
{
    const CueLook look = cues_look(cue);
    const int owner = cues_owner(cue, &look);
    BurstShot shot = { look.burst,
                       look.colour,
                       camera_column(&scene->camera, cue->at.x),
                       camera_row(&scene->camera, cue->at.y),
                       1,
                       cue->age };
    if (look.anchor == AT_CONTACT) {
        cues_place_contact(scene, cues_blow(scene->snapshot, cue), &shot);
    } else if (look.anchor == AT_OWNER && cues_is_present(scene->snapshot, owner)) {
        const Spot *spot = &scene->spots[owner];
        shot.x = spot->x;
        shot.y = spot->area.y + spot->area.height / 3;
    } else if (cue->kind == CUE_KNOCKDOWN) {
        shot.y = camera_feet_row(&scene->camera, 0);
    }
    shot.x -= scene->camera.jolt;
    burst_draw(canvas, scene, &shot);
}

static bool cues_is_taken(const Scene *scene, const Labels *labels, Area area)
{
    for (int i = 0; i < labels->count; i++) {
        const Area other = labels->taken[i];
        if (other.y == area.y && other.x <= area.x + area.width && area.x <= other.x + other.width)
            return true;
    }
    return scene_meets_face(scene, area);
}

/* The nearest free row above, or else the nearest free place along the highest. */
static bool cues_find_room(const Scene *scene, Labels *labels, Area *area)
{
    const Area view = scene->camera.area;
    const int last = view.x + view.width - area->width;
    const int x = int_clamp(area->x, view.x, last);
    const int y = int_max(area->y, view.y);
    const int lanes = int_min(y - view.y, LABEL_LANES);
    for (int step = 0; step < lanes + view.width; step++) {
        const int along = int_max(step - lanes, 0);
        area->y = y - int_min(step, lanes);
        area->x = int_clamp(x + (along % 2 ? -along : along) / 2, view.x, last);
        if (!cues_is_taken(scene, labels, *area)) {
            labels->taken[labels->count++] = *area;
            return true;
        }
    }
    return false;
}

static void cues_spell(const Cue *cue, const CueLook *look, char text[LABEL_SIZE])
{
    int length =
        snprintf(text, LABEL_SIZE, " %.1s%s%s", look->sides, look->sides[0] ? " " : "", look->word);
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        if (cue->traits[trait] && TRAITS[trait].word && TRAITS[trait].word != look->word &&
            (cue->kind == CUE_HIT || trait == TRAIT_LOW || trait == TRAIT_OVERHEAD))
            length +=
                snprintf(text + length, (size_t)(LABEL_SIZE - length), " %s", TRAITS[trait].word);
    if (cue->amount > 0)
        length +=
            snprintf(text + length, (size_t)(LABEL_SIZE - length), " %s%d",
                     look->owner == OWNER_TO && cue->kind != CUE_HEAL ? "-" : "", cue->amount);
    snprintf(text + length, (size_t)(LABEL_SIZE - length), " %s%s",
             look->sides[0] ? look->sides + 1 : "", look->sides[0] ? " " : "");
}

/* The owner's tag and the word, over the owner's head. It stays still, to be read. */
static void cues_draw_label(Canvas *canvas, const Scene *scene, Labels *labels, const Cue *cue)
{
    const Snapshot *snapshot = scene->snapshot;
    const Camera *camera = &scene->camera;
    const CueLook look = cues_look(cue);
    const int owner = look.anchor == AT_EVENT ? NONE : cues_owner(cue, &look);
    if (!look.word || cue->age >= WORD_TICKS || snapshot->freeze > 0)
        return;
    char tag[sizeof(Tag) + 2] = "";
    char text[LABEL_SIZE];
    if (owner != NONE)
        snprintf(tag, sizeof tag, " %s ", scene_tag(snapshot, owner).text);
    cues_spell(cue, &look, text);
    const int width = canvas_text_width(canvas, tag) + canvas_text_width(canvas, text);
    const int x = camera_column(camera, cue->at.x) - camera->jolt;
    Area area = { x - width / 2, stage_band_row(camera) - 1, width, 1 };
    if (snapshot->in_level)
        area.y = camera_row(camera, cue->at.y + 2 * FIXED_ONE) - 1;
    const int other = owner == cue->by ? cue->to : cue->by;
    if (cues_is_present(snapshot, owner) && cues_is_present(snapshot, other) && other != owner &&
        int_abs(scene->spots[owner].x - scene->spots[other].x) < camera->area.width / 3)
        area.x = scene->spots[owner].x < scene->spots[other].x ? x - width - 2 : x + 2;
    if (!cues_find_room(scene, labels, &area))
        return;
    area.x += canvas_text(canvas, area.x, area.y, BADGE(scene_colour(snapshot, owner)), tag);
    canvas_text(canvas, area.x, area.y, BADGE(look.colour), text);
}

void cues_draw(Canvas *canvas, const Scene *scene)
{
    const Snapshot *snapshot = scene->snapshot;
    Labels labels = { .count = 0 };
    for (int i = 0; i < snapshot->cue_count; i++)
        if (!cues_is_outdated(snapshot, i))
            cues_draw_burst(canvas, scene, &snapshot->cues[i]);
    for (Anchor anchor = AT_CONTACT; anchor <= AT_EVENT; anchor++)
        for (int i = 0; i < snapshot->cue_count; i++)
            if (LOOKS[snapshot->cues[i].kind].anchor == anchor && !cues_is_outdated(snapshot, i))
                cues_draw_label(canvas, scene, &labels, &snapshot->cues[i]);
}

/* The seat's newest cue of a kind, among hits only those that are part of a combo; or NULL. */
static const Cue *cues_newest(const Snapshot *snapshot, int seat, CueKind kind)
{
    for (int i = snapshot->cue_count; i-- > 0;) {
        const Cue *cue = &snapshot->cues[i];
        if (cue->by == seat && cue->kind == kind)
            return kind != CUE_HIT || cue->combo_hits > 1 ? cue : NULL;
    }
    return NULL;
}

/* The count, in large digits if the area has the rows. Returns whether it has. */
static bool cues_draw_counter(Canvas *canvas, const Scene *scene, Area area, const Cue *hit)
{
    const Colour colour = scene_colour(scene->snapshot, hit->by);
    const int centre = area.x + area.width / 2;
    const bool large = area.height > LETTERING_ROWS;
    char text[LABEL_SIZE];
    if (large) {
        snprintf(text, sizeof text, "%d", hit->combo_hits);
        const Lettering look = { colour, lettering_size(text, area.width, area.height - 1) };
        area.y += area.height > LETTERING_ROWS * look.size + 1;
        area.y += lettering_draw(canvas, centre, area.y, &look, text).height;
    }
    /* With more than two seats, the side of the screen does not say whose it is. */
    const bool tagged = scene->snapshot->seat_count > 2;
    snprintf(text, sizeof text, "%.*s %d HITS for %d ", tagged ? 2 : 0,
             scene_tag(scene->snapshot, hit->by).text, hit->combo_hits, hit->combo_damage);
    canvas_text_centred(canvas, centre, area.y, BADGE(colour), text);
    return large;
}

static void cues_draw_combo(Canvas *canvas, const Scene *scene, int seat)
{
    const Snapshot *snapshot = scene->snapshot;
    const Area view = scene->camera.area;
    const int width = COMBO_WIDTH * (int)scene->camera.scale / 2;
    const bool duel = snapshot->seat_count <= 2 && !snapshot->in_level;
    Area area = { seat % 2 ? view.x + view.width - width : view.x, view.y + seat / 2 * 2, width,
                  1 };
    /* With no scenery it is the lab or the debugger, whose own figures fill the top corners. */
    if (duel && scene->scenery)
        area.height = stage_band_row(&scene->camera) - view.y - 1;
    else if (duel)
        area.y = scene->camera.ground_row;
    const Cue *hit = cues_newest(snapshot, seat, CUE_HIT);
    const Cue *named = cues_newest(snapshot, seat, CUE_COMBO);
    const bool large = hit && cues_draw_counter(canvas, scene, area, hit);
    if (!named)
        return;
    char text[LABEL_SIZE];
    snprintf(text, sizeof text, " ★ %s ★ ", named->text);
    const int inset = large ? width * 4 / 5 : 1;
    if (seat % 2)
        widget_text_right(canvas, area.x + width - inset, area.y + 1, BADGE(COLOUR_YELLOW), text);
    else
        canvas_text(canvas, area.x + inset, area.y + 1, BADGE(COLOUR_YELLOW), text);
}

void cues_draw_combos(Canvas *canvas, const Scene *scene)
{
    for (int seat = 0; seat < scene->snapshot->seat_count && scene->snapshot->freeze == 0; seat++)
        cues_draw_combo(canvas, scene, seat);
}
