#include "draw/banner.h"

#include "draw/lettering.h"
#include "draw/stage.h"
#include "draw/widgets.h"

#include <stdio.h>
#include <string.h>

enum {
    GO_TICKS = 30,
    WORDS_SIZE = 24,
    LINE_SIZE = MAX_SEATS * (NAME_SIZE + 8) + 32,
};

typedef struct {
    Colour colour;
    char words[WORDS_SIZE];
    char line[LINE_SIZE];
} Banner;

/* The rows above the fighters' heads. */
static int banner_room(const Camera *camera)
{
    return stage_band_row(camera) - camera->area.y;
}

static int banner_size(const Camera *camera, const char *words)
{
    return lettering_size(words, camera->area.width, banner_room(camera) - 3);
}

static int banner_top(const Camera *camera, int size)
{
    return camera->area.y + int_max(0, banner_room(camera) - LETTERING_ROWS * size - 1) / 2;
}

static int banner_line_row(const Camera *camera, const char *words)
{
    const int room = banner_room(camera);
    if (room <= LETTERING_ROWS)
        return camera->area.y + 1;
    const int size = banner_size(camera, words);
    return int_min(banner_top(camera, size) + LETTERING_ROWS * size + 1, camera->area.y + room - 1);
}

static void banner_put_line(Canvas *canvas, const Camera *camera, const char *words,
                            const char *line)
{
    const int width = canvas_text_width(canvas, line) + 4;
    const Area plate = { camera->area.x + camera->area.width / 2 - width / 2,
                         banner_line_row(camera, words), width, 1 };
    canvas_erase(canvas, plate, GROUND_BLACK);
    canvas_text(canvas, plate.x + 2, plate.y, LOOK_STRONG, line);
}

void banner_show(Canvas *canvas, const Camera *camera, Colour colour, const char *words,
                 const char *line)
{
    const Area view = camera->area;
    const int centre = view.x + view.width / 2;
    const int room = banner_room(camera);
    if (room > LETTERING_ROWS) {
        const int size = banner_size(camera, words);
        /* Line art would tangle with the letters, while paint sets them off. */
        if (canvas_get(canvas, centre, view.y).ground == COLOUR_DEFAULT)
            canvas_fill(canvas, (Area){ view.x, view.y, view.width, room }, LOOK_TEXT, ' ');
        lettering_draw(canvas, centre, banner_top(camera, size), &(Lettering){ colour, size },
                       words);
    } else {
        canvas_text_centred(canvas, centre, view.y, BADGE(colour), words);
    }
    if (line)
        banner_put_line(canvas, camera, words, line);
}

static Banner banner_of_round(const Scene *scene)
{
    const Snapshot *snapshot = scene->snapshot;
    int on_match_point = 0;
    for (int team = 0; team < MAX_SEATS; team++)
        on_match_point +=
            snapshot->wins[team] > 0 && snapshot->wins[team] == snapshot->rounds_to_win - 1;
    Banner banner = { .colour = COLOUR_WHITE };
    snprintf(banner.words, sizeof banner.words, "ROUND %d", snapshot->round);
    const char *line = "Get ready";
    if (on_match_point > 0)
        line = on_match_point > 1 ? "Winner takes all" : "Match point";
    else if (scene->key_mode == KEY_MODE_TAP && scene_has_keys(scene))
        line = "Tap to step, keep tapping to walk. A block stays up";
    else if (scene->key_mode == KEY_MODE_LATCHED && scene_has_keys(scene))
        line = "Tap to walk or block: it lasts until your next key";
    snprintf(banner.line, sizeof banner.line, "%s", line);
    return banner;
}

static Banner banner_of_winner(const Snapshot *snapshot)
{
    const char *prize = snapshot->phase == PHASE_MATCH_OVER ? "match" : "round";
    Banner banner = { COLOUR_WHITE, "DRAW", "" };
    int length = 0;
    int winners = 0;
    bool perfect = snapshot->phase == PHASE_ROUND_OVER;
    for (int seat = 0; seat < snapshot->seat_count; seat++) {
        const FighterView *fighter = &snapshot->fighters[seat];
        if (fighter->team != snapshot->winner)
            continue;
        length += snprintf(banner.line + length, sizeof banner.line - (size_t)length, "%s%s",
                           winners++ ? " and " : "", fighter->name);
        perfect &= fighter->hp == fighter->max_hp;
        snprintf(banner.words, sizeof banner.words, "P%d WINS", seat + 1);
    }
    if (winners > 1)
        snprintf(banner.words, sizeof banner.words, "TEAM %c WINS", 'A' + snapshot->winner);
    snprintf(banner.line + length, sizeof banner.line - (size_t)length, "%s take%s the %s%s",
             winners ? "" : "Nobody", winners > 1 ? "" : "s", prize,
             winners && perfect ? " without a scratch" : "");
    if (winners > 0)
        banner.colour = widget_team_colour(snapshot->winner);
    return banner;
}

static bool banner_names_winner(const Snapshot *snapshot)
{
    return snapshot->phase == PHASE_MATCH_OVER ||
           (snapshot->phase == PHASE_ROUND_OVER && snapshot->phase_age >= KNOCKOUT_TICKS);
}

/* The move's name, in large letters if it can be. */
static Banner banner_of_super(const Scene *scene, const Cue *cue)
{
    const Snapshot *snapshot = scene->snapshot;
    Banner banner = { scene_colour(snapshot, cue->by), "SUPER", "" };
    const int width = lettering_width(cue->text);
    if (width != NONE && width + 4 <= scene->camera.area.width && strlen(cue->text) < WORDS_SIZE)
        snprintf(banner.words, sizeof banner.words, "%s", cue->text);
    snprintf(banner.line, sizeof banner.line, "★ %s %s: %s ★", scene_tag(snapshot, cue->by).text,
             snapshot->fighters[cue->by].name, cue->text);
    return banner;
}

static const Cue *banner_find_super(const Snapshot *snapshot)
{
    for (int i = snapshot->cue_count; snapshot->freeze > 0 && i-- > 0;)
        if (snapshot->cues[i].kind == CUE_SUPER)
            return &snapshot->cues[i];
    return NULL;
}

/* False when the phase has no banner with a line. */
static bool banner_of_phase(const Scene *scene, Banner *banner)
{
    const Snapshot *snapshot = scene->snapshot;
    const Cue *super = banner_find_super(snapshot);
    if (super)
        *banner = banner_of_super(scene, super);
    else if (snapshot->phase == PHASE_COUNTDOWN)
        *banner = banner_of_round(scene);
    else if (banner_names_winner(snapshot))
        *banner = banner_of_winner(snapshot);
    else
        return false;
    return true;
}

void banner_draw_line(Canvas *canvas, const Scene *scene)
{
    Banner banner;
    if (banner_of_phase(scene, &banner))
        banner_put_line(canvas, &scene->camera, banner.words, banner.line);
}

void banner_draw(Canvas *canvas, const Scene *scene)
{
    const Snapshot *snapshot = scene->snapshot;
    const Ticks age = snapshot->phase_age;
    Banner banner;
    if (banner_of_phase(scene, &banner))
        banner_show(canvas, &scene->camera, banner.colour, banner.words, banner.line);
    else if (snapshot->phase == PHASE_FIGHT && age < GO_TICKS)
        banner_show(canvas, &scene->camera, COLOUR_YELLOW, "FIGHT!", NULL);
    else if (snapshot->phase == PHASE_ROUND_OVER && age >= BANNER_DELAY_TICKS)
        banner_show(canvas, &scene->camera, COLOUR_YELLOW, snapshot->by_bell ? "TIME" : "K.O.",
                    NULL);
}
